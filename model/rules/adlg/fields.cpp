// What a roster holds, and what follows from it.
#include "model/base/folding.h"
#include "model/rules/adlg/adlg.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::adlg {
namespace {

template <class Enum>
Choice<Enum> choice(const char* key, const Text& label, Enum usual, const QList<Alternative>& alternatives) {
    return Choice<Enum>{key, label, alternatives}.withDefault(usual);
}

Words optionalWords(const char* key, const Text& label, const Text& hint) {
    return Words{key, label}.withDefault({}).hinted(hint);
}

/// The lists that the amendments name.
const QList<Alternative>& namedLists() {
    static const QList<Alternative> lists{{"41", msg("Early Successors")},
                                          {"60", msg("Classical Greek")},
                                          {"61", msg("Hellenistic Greek")},
                                          {"75", msg("Early Arab")},
                                          {"85", msg("Middle Imperial Roman")},
                                          {"86", msg("Late Imperial Roman")},
                                          {"101", msg("Romano-British")},
                                          {"116", msg("Hsiung-Nu")},
                                          {"117", msg("Han Chinese")},
                                          {"137", msg("Khurasanian")},
                                          {"142", msg("Lombards")},
                                          {"146", msg("Welsh")},
                                          {"151", msg("Feudal Irish")},
                                          {"178", msg("Anglo-Irish")},
                                          {"187", msg("Later Crusader")},
                                          {"189", msg("Eastern Latin Empire")},
                                          {"218", msg("Mongol Empire")},
                                          {"220", msg("Swiss")},
                                          {"223", msg("Medieval Irish")},
                                          {"226", msg("Hundred Years War French")},
                                          {"236", msg("Wars of the Roses")},
                                          {"255", msg("Ilkhanid Mongol")},
                                          {"ordonnance", msg("French Ordonnance")}};
    return lists;
}

} // namespace

const YesNo weightedOption = YesNo{"weighted-demoralisation", msg("Weighted demoralisation")}.hinted(
    msg("Each unit counts for its weight, and double once it is eliminated. It needs the weight of each troop type "
        "from your book, and asks for them at deployment."));
const YesNo countingOption = YesNo{"count-command-points", msg("Count command points")}.hinted(
    msg("Contacts, charges and rallies spend the points that their corps has rolled."));

const SideField<Count> budget =
    Count{"budget", msg("Budget"), 10, 2000}.withDefault(standardBudget).hinted(msg("100, 200, 300 or 400 points."));
const SideField<Words> armyList =
    optionalWords("list", msg("Army list"), msg("Its number in the book, such as 60, or its name."));
const SideField<Measure> year =
    Measure{"year", msg("Year"), -4000, 2000}.withDefault(0).hinted(msg("Negative for BC. 0 if it does not matter."));
const SideField<Choice<Camp>> camp =
    choice("camp", msg("Camp"), Camp::Plain, {{"plain", msg("Unfortified")}, {"fortified", msg("Fortified")}});
const SideField<Count> scouting =
    Count{"scouting", msg("Scouting"), 0, 4}.hinted(msg("What its light troops add to initiative, from your book."));
const SideField<Choice<Terrain>> terrain = choice("terrain", msg("Home terrain"), Terrain::None,
                                                  {{"none", msg("Not stated")},
                                                   {"plains", msg("Plains")},
                                                   {"forest", msg("Forest")},
                                                   {"mountains", msg("Mountains")},
                                                   {"steppes", msg("Steppes")},
                                                   {"desert", msg("Desert")}});

const SideField<Choice<Role>> role{
    "role", msg("Attacker or defender"), {{"attacker", msg("Attacker")}, {"defender", msg("Defender")}}};
const SideField<YesNo> campLost{"camp-lost", msg("The camp is lost")};
const SideField<Count> campValue{"camp-value", msg("Demoralisation points for the camp"), 0, 40};

const CommandField<Choice<Rank>> rank = choice("commander", msg("Commander"), Rank::Ordinary,
                                               {{"ordinary", msg("Ordinary")},
                                                {"competent", msg("Competent")},
                                                {"brilliant", msg("Brilliant")},
                                                {"strategist", msg("Strategist")}});
const CommandField<YesNo> inChief = YesNo{"commander-in-chief", msg("Commander-in-chief")}.hinted(
    msg("If none is marked, he leads the first corps that is not allied."));
const CommandField<YesNo> allied{"allied", msg("Allied")};
const CommandField<YesNo> unreliable{"unreliable", msg("Unreliable")};
const CommandField<Choice<Homeland>> homeland =
    choice("origin", msg("Greek origin"), Homeland::None,
           {{"none", msg("Not stated")},
            {"athenian", msg("Athenian")},
            {"spartan", msg("Spartan")},
            {"theban", msg("Theban")},
            {"thessalian", msg("Thessalian")},
            {"other-1", msg("Other origin %1", 1)},
            {"other-2", msg("Other origin %1", 2)},
            {"other-3", msg("Other origin %1", 3)}})
        .hinted(msg("Lists 60 and 61: a corps of another origin than the commander-in-chief's is allied."));
const CommandField<Words> allyList =
    optionalWords("ally-list", msg("Ally's list"), msg("For an allied corps from another list."));
const CommandField<Count> commandPoints{"points", msg("Command points"), 0, 12};
const CommandField<Count> pointsRolled{"points-rolled", {}, 0, 12};
const CommandField<YesNo> freePoint{"free-point", msg("The commander has his own point")};
const CommandField<Choice<Resolve>> resolve =
    choice("hesitation", msg("Hesitation"), Resolve::Untested,
           {{"untested", msg("Yet to roll")}, {"hesitant", msg("Hesitant")}, {"committed", msg("No longer in doubt")}});
const CommandField<YesNo> inMeleeAtStart{"commander-in-melee-at-start", msg("Commander in melee as the phase began")};
const CommandField<YesNo> commanderLost{"commander-lost", msg("The commander is lost")};

const UnitField<Choice<Troops>> troops = choice("troops", msg("Troops"), Troops::Other,
                                                {{"other", msg("Other troops")},
                                                 {"light-infantry", msg("Light infantry")},
                                                 {"javelinmen", msg("Javelinmen")},
                                                 {"bowmen", msg("Bowmen")},
                                                 {"longbowmen", msg("Longbowmen")},
                                                 {"crossbowmen", msg("Crossbowmen")},
                                                 {"medium-swordsmen", msg("Medium swordsmen")},
                                                 {"medium-spearmen", msg("Medium spearmen")},
                                                 {"heavy-swordsmen", msg("Heavy swordsmen")},
                                                 {"heavy-spearmen", msg("Heavy spearmen")},
                                                 {"foot-knights", msg("Foot knights")},
                                                 {"pikemen", msg("Pikemen")},
                                                 {"levy", msg("Levy")},
                                                 {"war-wagons", msg("War wagons")},
                                                 {"light-artillery", msg("Light artillery")},
                                                 {"medium-artillery", msg("Medium artillery")},
                                                 {"heavy-artillery", msg("Heavy artillery")},
                                                 {"light-horse", msg("Light horse")},
                                                 {"light-camelry", msg("Light camelry")},
                                                 {"light-chariots", msg("Light chariots")},
                                                 {"medium-camelry", msg("Medium camelry")},
                                                 {"medium-cavalry", msg("Medium cavalry")},
                                                 {"heavy-cavalry", msg("Heavy cavalry")},
                                                 {"heavy-chariots", msg("Heavy chariots")},
                                                 {"cataphracts", msg("Cataphracts")},
                                                 {"medium-knights", msg("Medium knights")},
                                                 {"heavy-knights", msg("Heavy knights")},
                                                 {"elephants", msg("Elephants")},
                                                 {"scythed-chariots", msg("Scythed chariots")}});
const UnitField<Choice<Quality>> quality =
    choice("quality", msg("Quality"), Quality::Ordinary,
           {{"mediocre", msg("Mediocre")}, {"ordinary", msg("Ordinary")}, {"elite", msg("Elite")}});
const UnitField<Choice<Weapon>> weapon =
    choice("weapon", msg("Missile weapon"), Weapon::None,
           {{"none", msg("None")}, {"javelin", msg("Javelin")}, {"bow", msg("Bow")}, {"sling", msg("Sling")}});
const UnitField<YesNo> impact{"impact", msg("Impact")};
const UnitField<YesNo> armour = YesNo{"armour", msg("Armour")}.hinted(msg("Beyond what its troop type has."));
const UnitField<YesNo> twoHanded{"two-handed", msg("Two-handed weapons")};
const UnitField<YesNo> impetuous{"impetuous", msg("Impetuous")};
const UnitField<YesNo> furiousCharge =
    YesNo{"furious-charge", msg("Furious charge")}.hinted(msg("Elephants and impetuous swordsmen have it already."));
const UnitField<YesNo> missileSupport{"missile-support", msg("Missile support")};
const UnitField<YesNo> pavise{"pavise", msg("Pavise")};
const UnitField<YesNo> stakes{"stakes", msg("Stakes")};
const UnitField<YesNo> expendable =
    YesNo{"expendable", msg("Expendable")}.hinted(msg("It counts for nothing in demoralisation."));
const UnitField<YesNo> includesCommander{"includes-commander", msg("Commander included")};
const UnitField<Words> listRow =
    optionalWords("row", msg("List row"), msg("Needed only if its name and troops do not tell which row it is from."));
const UnitField<Count> weight =
    Count{"weight", msg("Weight"), 0, 20}.withDefault(1).hinted(msg("For weighted demoralisation."));
const Field<Count, UnitId, CommandId> extraPoints =
    Count{"extra-points", msg("Extra points"), -50, 50}.hinted(msg("Added to our price, where your book's differs."));

const UnitField<Choice<Class>> troopClass{"class",
                                          msg("Troops"),
                                          {{"light-infantry", msg("Light infantry")},
                                           {"bowmen", msg("Bowmen")},
                                           {"crossbowmen", msg("Crossbowmen")},
                                           {"javelinmen", msg("Javelinmen")},
                                           {"medium-infantry", msg("Medium infantry")},
                                           {"heavy-infantry", msg("Heavy infantry")},
                                           {"war-wagons", msg("War wagons")},
                                           {"artillery", msg("Artillery")},
                                           {"light-horse", msg("Light horse")},
                                           {"cavalry", msg("Cavalry")},
                                           {"knights", msg("Knights")},
                                           {"elephants", msg("Elephants")},
                                           {"scythed-chariots", msg("Scythed chariots")}}};

std::optional<Class> classOf(const Unit& unit) {
    // Each class is a run of troop types, given here by its last.
    static constexpr std::array<std::pair<Troops, Class>, 13> runs{{{Troops::LightInfantry, Class::LightInfantry},
                                                                    {Troops::Javelinmen, Class::Javelinmen},
                                                                    {Troops::Longbowmen, Class::Bowmen},
                                                                    {Troops::Crossbowmen, Class::Crossbowmen},
                                                                    {Troops::MediumSpearmen, Class::MediumInfantry},
                                                                    {Troops::Levy, Class::HeavyInfantry},
                                                                    {Troops::WarWagons, Class::WarWagons},
                                                                    {Troops::HeavyArtillery, Class::Artillery},
                                                                    {Troops::LightCamelry, Class::LightHorse},
                                                                    {Troops::HeavyCavalry, Class::Cavalry},
                                                                    {Troops::HeavyKnights, Class::Knights},
                                                                    {Troops::Elephants, Class::Elephants},
                                                                    {Troops::ScythedChariots, Class::ScythedChariots}}};
    const Troops type = unit.get(troops);
    if (type == Troops::Other)
        return {};
    return std::ranges::find_if(runs, [type](const auto& run) { return type <= run.first; })->second;
}

std::optional<Class> kindOf(const Unit& unit) {
    if (!classOf(unit) && unit.fields.contains(troopClass.key))
        return unit.get(troopClass);
    return classOf(unit);
}

bool isMounted(Class kind) {
    return kind >= Class::LightHorse && kind <= Class::ScythedChariots;
}

bool isLight(Class kind) {
    return kind == Class::LightInfantry || kind == Class::LightHorse;
}

bool isLightMedium(Class kind) {
    return kind == Class::Bowmen || kind == Class::Crossbowmen || kind == Class::Javelinmen;
}

bool isHeavy(const Unit& unit) {
    const auto kind = classOf(unit);
    return kind && (isLightMedium(*kind) || kind == Class::MediumInfantry || kind == Class::HeavyInfantry ||
                    kind == Class::Cavalry || kind == Class::Knights);
}

bool has(const Unit& unit, const UnitField<YesNo>& upgrade) {
    return unit.get(upgrade) && fieldApplies(unit, upgrade.key);
}

bool isDisordered(const Unit& unit) {
    return unit.strength() < unit.startStrength();
}

bool ridesCamels(const Unit& unit) {
    return unit.get(troops) == Troops::LightCamelry || unit.get(troops) == Troops::MediumCamelry;
}

bool hasSpears(const Unit& unit) {
    const Troops type = unit.get(troops);
    return type == Troops::MediumSpearmen || type == Troops::HeavySpearmen || type == Troops::Pikemen;
}

bool hasFuriousCharge(const Unit& unit) {
    const Troops type = unit.get(troops);
    const bool swordsmen = type == Troops::MediumSwordsmen || type == Troops::HeavySwordsmen;
    return type == Troops::Elephants || type == Troops::ScythedChariots || (swordsmen && unit.get(impetuous)) ||
           has(unit, furiousCharge);
}

bool mayEvade(const Unit& unit) {
    const auto kind = classOf(unit);
    return !kind || isLight(*kind) || kind == Class::Javelinmen ||
           (kind == Class::Cavalry && !hasImpact(unit) && !unit.get(impetuous));
}

bool hasJavelins(const Unit& unit) {
    return unit.get(troops) == Troops::Javelinmen ||
           (unit.get(weapon) == Weapon::Javelin && fieldApplies(unit, weapon.key));
}

bool hasImpact(const Unit& unit) {
    return unit.get(troops) == Troops::Elephants || has(unit, impact);
}

bool isExpendable(const Unit& unit) {
    return unit.get(troops) == Troops::ScythedChariots || unit.get(expendable);
}

bool canShoot(const Unit& unit) {
    const auto kind = classOf(unit);
    return kind && (isLightMedium(*kind) || kind == Class::Artillery ||
                    (unit.get(weapon) != Weapon::None && fieldApplies(unit, weapon.key)));
}

bool fieldApplies(const Unit& unit, const QString& key) {
    const auto kind = classOf(unit);
    if (!kind)
        return true;
    const bool scythed = kind == Class::ScythedChariots;
    const bool closeFoot = kind == Class::MediumInfantry || kind == Class::HeavyInfantry;
    if (key == weapon.key)
        return !isLightMedium(*kind) && kind != Class::Artillery && kind != Class::Elephants && !scythed;
    if (key == impact.key)
        return kind != Class::Artillery && kind != Class::Elephants && !scythed;
    if (key == twoHanded.key || key == pavise.key || key == stakes.key)
        return closeFoot || isLightMedium(*kind);
    if (key == missileSupport.key)
        return closeFoot;
    if (key == impetuous.key || key == furiousCharge.key)
        return kind != Class::Artillery && kind != Class::WarWagons && (!scythed || key == impetuous.key);
    if (key == armour.key || key == expendable.key || key == includesCommander.key || key == weight.key)
        return !scythed;
    return true;
}

QString listNamedBy(const Record& record, const Words& field) {
    // A file written by hand may well give a list's number as a number.
    return record.fields.value(field.key).spelling().trimmed();
}

QString listKey(const QString& typed) {
    static const QRegularExpression leadingNumber(R"(^(?:liste? ?)?(?:#|n°|no\.?)? ?0*(\d{1,3})\b)");
    QString plain = folded(typed);
    if (plain.isEmpty())
        return plain;
    if (plain.contains("ordonnance") && (plain.contains("french") || plain.contains("franc")))
        return "ordonnance";
    if (const auto match = leadingNumber.match(plain); match.hasMatch())
        return match.captured(1);
    for (const Alternative& list : namedLists())
        if (plain == folded(list.label.toString()) || plain == folded(list.label.toJson()[0].toString()))
            return list.id;
    return plain;
}

Text listTitle(const QString& key) {
    const auto found = std::ranges::find(namedLists(), key, &Alternative::id);
    return found == namedLists().end() ? Text() : found->label;
}

bool isGreek(const Record& army) {
    const QString key = listKey(listNamedBy(army, armyList));
    return key == "60" || key == "61";
}

Command chiefOf(const QList<Command>& corps) {
    auto found = std::ranges::find_if(corps, [](const Command& each) { return each.get(inChief); });
    if (found == corps.end())
        found = std::ranges::find_if(
            corps, [](const Command& each) { return !each.get(allied) && listNamedBy(each, allyList).isEmpty(); });
    return found == corps.end() ? corps.value(0) : *found;
}

bool isAllied(const Command& corps, const Record& army, const QList<Command>& allCorps) {
    if (corps.get(allied) || !listNamedBy(corps, allyList).isEmpty())
        return true;
    return corps.get(homeland) != Homeland::None && isGreek(army) &&
           corps.get(homeland) != chiefOf(allCorps).get(homeland);
}

} // namespace adjutant::adlg
