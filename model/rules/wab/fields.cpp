#include "model/rules/wab/fields.h"

#include "model/procedure/ruling.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

Count profile(const char* key, const Text& label, const Text& inFull, int highest = 10) {
    return Count{key, label, 0, highest}.required().hinted(inFull);
}

Measure price(const char* key, const Text& label) {
    return Measure{key, label, -9999, 9999}.withDefault(0);
}

bool isOneOf(const QString& key, std::initializer_list<const Question*> fields) {
    return std::ranges::any_of(fields, [&](const Question* question) { return question->key == key; });
}

} // namespace

const Choice<Edition> option::elephantRules =
    choice<Edition>("elephant-rules", msg("Elephant rules"),
                    {{"standard", msg("Standard##elephant rules")},
                     {"rampaging", msg("Rampaging Pachyderms")},
                     {"first-draft", msg("First draft")},
                     {"updated", msg("Updated##elephant rules")}})
        .hinted(msg("Jervis Johnson wrote three optional versions, and only one can be played at a time."));
const YesNo option::elephantLimit = YesNo{"elephant-limit", msg("Elephant limit")}.hinted(
    msg("One elephant to an army, two for Indians, and twice as many if poorly trained."));
const YesNo option::undrilledLanes = YesNo{"undrilled-lanes", msg("Undrilled troops open lanes")}.hinted(
    msg("Infantry that are used to elephants may open lanes for them without being drilled."));
const YesNo option::equalRollCatches = YesNo{"equal-roll-catches", msg("An equal roll catches")}.hinted(
    msg("Pursuers catch a fleeing unit when they match its roll, and not only when they beat it."));

const YesNo option::trophies = YesNo{"trophies", msg("Points for trophies")}.hinted(
    msg("A dead general, a captured standard and a table quarter each score victory points."));

const UnitField<Count> stat::m = profile("m", msg("M##profile"), msg("Movement##profile"), 30);
const UnitField<Count> stat::ws = profile("ws", msg("WS##profile"), msg("Weapon Skill"));
const UnitField<Count> stat::bs = profile("bs", msg("BS##profile"), msg("Ballistic Skill"));
const UnitField<Count> stat::s = profile("s", msg("S##profile"), msg("Strength##profile"));
const UnitField<Count> stat::t = profile("t", msg("T##profile"), msg("Toughness"));
const UnitField<Count> stat::w = profile("w", msg("W##profile"), msg("Wounds##profile"), 20);
const UnitField<Count> stat::i = profile("i", msg("I##profile"), msg("Initiative##profile"));
const UnitField<Count> stat::a = profile("a", msg("A##profile"), msg("Attacks"), 20);
const UnitField<Count> stat::ld = profile("ld", msg("Ld##profile"), msg("Leadership"));

const SideField<Choice<Familiarity>> list::familiarity =
    choice<Familiarity>("familiarity", msg("Familiarity with elephants"),
                        {{"never-met", msg("Never met them")},
                         {"maybe", msg("Met them once")},
                         {"used", msg("Used to them")},
                         {"roll", msg("Roll for it")}})
        .withDefault(Familiarity::Unknown)
        .hinted(msg("For the first draft and the updated elephant rules."));
const SideField<YesNo> list::indian{"indian", msg("Indian army")};
const SideField<Count> list::pointsLimit =
    Count{"points-limit", msg("Points agreed"), 0, 99999}.hinted(msg("0: shares are of the army's own total"));
const SideField<Count> list::charactersAtMost =
    Count{"characters-at-most", msg("Characters, at most (%)"), 0, 100}.hinted(msg("From your list. 0: no limit"));
const SideField<Count> list::commonAtLeast =
    Count{"common-at-least", msg("Common troops, at least (%)"), 0, 100}.hinted(msg("From your list. 0: no limit"));
const SideField<Count> list::uncommonAtMost =
    Count{"uncommon-at-most", msg("Uncommon troops, at most (%)"), 0, 100}.hinted(msg("From your list. 0: no limit"));

const UnitField<Choice<Troops>> trait::troops = choice<Troops>("troops", msg("Troops"),
                                                               {{"infantry", msg("Infantry")},
                                                                {"cavalry", msg("Cavalry")},
                                                                {"elephant", msg("Elephant")},
                                                                {"chariot", msg("Chariot")}});
const UnitField<Choice<Role>> trait::role = choice<Role>("role", msg("Role"),
                                                         {{"troops", msg("Rank and file")},
                                                          {"general", msg("General")},
                                                          {"army-standard", msg("Army standard")},
                                                          {"character", msg("Other character")}});
const UnitField<Choice<Category>> trait::category = choice<Category>(
    "category", msg("Category"),
    {{"common", msg("Common troops")}, {"uncommon", msg("Uncommon troops")}, {"allies", msg("Allies and others")}});
const UnitField<Count> trait::files = Count{"files", msg("Frontage"), 0, 200}.hinted(msg("Models in the front rank"));
const UnitField<Measure> trait::pointsEach = price("points-each", msg("Points a model"));
const UnitField<Measure> trait::upgradesEach = price("upgrades-each", msg("Upgrades, a model"));
const UnitField<Measure> trait::upgrades = price("upgrades", msg("Upgrades, the unit"));
const UnitField<Choice<Armour>> trait::armour =
    choice<Armour>("armour", msg("Armour"),
                   {{"none", msg("No armour")}, {"light", msg("Light armour")}, {"heavy", msg("Heavy armour")}});
const UnitField<Choice<Shield>> trait::shield =
    choice<Shield>("shield", msg("Shield"),
                   {{"none", msg("No shield")}, {"shield", msg("Shield")}, {"large-shield", msg("Large shield")}});
const UnitField<Choice<Weapon>> trait::weapon = choice<Weapon>("weapon", msg("Weapon"),
                                                               {{"hand-weapon", msg("Hand weapon")},
                                                                {"spear", msg("Spear")},
                                                                {"pike", msg("Pike")},
                                                                {"pilum", msg("Pilum")},
                                                                {"throwing-spear", msg("Throwing spear")},
                                                                {"kontos", msg("Kontos")},
                                                                {"lance", msg("Lance")},
                                                                {"halberd", msg("Halberd")},
                                                                {"two-handed", msg("Two-handed weapon")}});
const UnitField<Choice<Missile>> trait::missile = choice<Missile>("missile", msg("Missiles"),
                                                                  {{"none", msg("No missiles")},
                                                                   {"javelin", msg("Javelins")},
                                                                   {"sling", msg("Sling")},
                                                                   {"short-bow", msg("Short bow")},
                                                                   {"bow", msg("Bow")},
                                                                   {"longbow", msg("Longbow")}});
const UnitField<YesNo> trait::leader{"leader", msg("Leader")};
const UnitField<YesNo> trait::standard{"standard", msg("Standard bearer")};
const UnitField<YesNo> trait::musician{"musician", msg("Musician")};
const UnitField<YesNo> trait::drilled{"drilled", msg("Drilled")};
const UnitField<YesNo> trait::light{"light", msg("Light troops")};
const UnitField<YesNo> trait::skirmishers{"skirmishers", msg("Skirmishers")};
const UnitField<YesNo> trait::warband{"warband", msg("Warband")};
const UnitField<YesNo> trait::impetuous = YesNo{"impetuous", msg("Impetuous warband")}.hinted(
    msg("Warband rule 2: it may surge forward, and its charge is ferocious."));
const UnitField<YesNo> trait::feignedFlight{"feigned-flight", msg("Feigned flight")};
const UnitField<YesNo> trait::countsRanks =
    YesNo{"counts-ranks", msg("Counts ranks")}.hinted(msg("For cavalry whose list gives them a rank bonus."));
const UnitField<YesNo> trait::barding{"barding", msg("Barding")};
const UnitField<YesNo> trait::phalanx{"phalanx", msg("Phalanx")};
const UnitField<YesNo> trait::stubborn{"stubborn", msg("Stubborn")};
const UnitField<YesNo> trait::spara{"spara", msg("Spara barricade")};
const UnitField<YesNo> trait::persianVolleys{"persian-volleys", msg("Persian volleys")};
const UnitField<YesNo> trait::usedToElephants{"used-to-elephants", msg("Used to elephants")};
const UnitField<YesNo> trait::indian{"indian", msg("Indian troops")};
const UnitField<Count> trait::crew =
    Count{"crew", msg("Crew"), 0, 20}.hinted(msg("Not counting a mahout or a character"));
const UnitField<Count> trait::mahoutLd = Count{"mahout-ld", msg("Mahout's Ld"), 0, 10}.withDefault(7);
const UnitField<YesNo> trait::poorlyTrained{"poorly-trained", msg("Poorly trained")};
const UnitField<YesNo> trait::howdah{"howdah", msg("Howdah")};
const UnitField<YesNo> trait::scythed{"scythed", msg("Scythed")};
const UnitField<YesNo> trait::shieldBearer{"shield-bearer", msg("Shield bearer")};
const UnitField<YesNo> trait::footModel =
    YesNo{"foot-model", msg("Has a model on foot")}.hinted(msg("Without one he is lost with his elephant or chariot."));

const SideField<Count> state::otherVictoryPoints{"other-victory-points", msg("Other victory points"), -9999, 9999};
const SideField<Count> state::quarters{"quarters", msg("Table quarters held"), 0, 4};
const SideField<Count> state::scareTurn =
    Count{"scare-turn", msg("Turn of the scare tactic"), 0, 999}.hinted(msg("0: not used yet"));
const SideField<YesNo> state::fearOvercome{"fear-overcome", msg("Fear of the unknown is over")};
const SideField<Count> state::chargeTurn{"charge-turn", {}, 0, 999};
const SideField<YesNo> state::generalMourned{"general-mourned", {}};
const SideField<YesNo> state::armyBroken{"army-broken", {}};
const UnitField<Count> state::woundsTaken{"wounds-taken", msg("Wounds taken"), 0, 20};
const UnitField<Count> state::crewLost{"crew-lost", msg("Crew lost"), 0, 20};
const UnitField<YesNo> state::ranksLost{"ranks-lost", msg("Rank bonus lost")};
const UnitField<YesNo> state::nearGeneral{"near-general", {}};
const UnitField<YesNo> state::nearStandard{"near-standard", {}};
const UnitField<YesNo> state::longRange{"long-range", msg("Long range")};
const UnitField<Choice<Cover>> state::cover = choice<Cover>(
    "cover", msg("Cover"), {{"none", msg("In the open")}, {"soft", msg("Soft cover")}, {"hard", msg("Hard cover")}});
const UnitField<Count> state::shotDown{"shot-down", {}, 0, 9999};
const UnitField<YesNo> state::terrorTested{"terror-tested", msg("Has tested for terror nearby")};
const UnitField<YesNo> state::stubbornSpent{"stubborn-spent", msg("Has used its stubbornness")};
const UnitField<YesNo> state::standardTaken{"standard-taken", msg("Its standard is captured")};
const UnitField<Count> state::restsOnTurn{"rests-on-turn", {}, 0, 999};
const UnitField<Count> state::surgesOnTurn{"surges-on-turn", {}, 0, 999};
const UnitField<Reference<UnitId>> state::pursuedInto{"pursued-into", {}};
const UnitField<YesNo> state::charging{"charging", msg("Charged this turn")};
const UnitField<YesNo> state::afraid{"afraid", msg("Hits only on 6")};
const UnitField<YesNo> state::ranksBroken{"ranks-broken", {}};
const UnitField<YesNo> state::leftSpara{"left-spara", {}};
const UnitField<Choice<Facing>> state::facing =
    choice<Facing>("facing", msg("Strikes the enemy's"),
                   {{"front", msg("Front##of a unit")}, {"flank", msg("Flank")}, {"rear", msg("Rear##of a unit")}});
const UnitField<Count> state::inContact{"in-contact", msg("Models in contact"), 0, 200};
const UnitField<Count> state::woundsThisRound{"wounds-this-round", {}, 0, 9999};
const EngagementField<Count> state::roundsFought{"rounds-fought", {}, 0, 999};
const EngagementField<YesNo> state::acrossSpara{"spara", msg("Across a spara barricade")};
const EngagementField<Words> state::highGround = Words{"high-ground", {}}.withDefault({});

const EngagementField<Words> state::challenge = Words{"challenge", {}}.withDefault({});

EngagementField<Count> state::woundsOfTheFallen(const SideId& side) {
    return {"fallen/" + side, {}, 0, 9999};
}

int figureOf(const Charts& charts, const ChartId& id, const QString& cell) {
    static const Charts usual = chartsInForce(loadCharts("wab"));
    const Value own = charts.at(id, cell);
    const Value figure = own.isNone() ? usual.at(id, cell) : own;
    if (figure.isNone())
        Ruling::refuse(msg("This battle's chart “%1” has no figure for “%2”", id, cell));
    return figure.toInt();
}

int figureOf(Ruling& ruling, const ChartId& id, const QString& cell) {
    return ruling.charts().at(id, cell).isNone() ? figureOf(ruling.charts(), id, cell) : ruling.chart(id, cell).toInt();
}

QList<Question> profileFields() {
    return {stat::m, stat::ws, stat::bs, stat::s, stat::t, stat::w, stat::i, stat::a, stat::ld};
}

QList<Question> armyFields() {
    using namespace list;
    return {pointsLimit, familiarity, indian, charactersAtMost, commonAtLeast, uncommonAtMost};
}

QList<Question> unitFields() {
    using namespace trait;
    return QList<Question>{troops, pointsEach, files} + profileFields() +
           QList<Question>{
               role,    category, armour,       shield,    weapon,         missile,         upgradesEach, upgrades,
               crew,    mahoutLd, leader,       standard,  musician,       drilled,         light,        skirmishers,
               warband, phalanx,  stubborn,     spara,     persianVolleys, usedToElephants, indian,       poorlyTrained,
               howdah,  scythed,  shieldBearer, footModel, impetuous,      feignedFlight,   countsRanks,  barding};
}

QList<Option> options() {
    const Text no = msg("No");
    const Text yes = msg("Yes");
    const Text metBefore = msg("If it has met elephants");
    const Text poor = msg("Poorly trained elephants");
    const Text standards = msg("A standard or musician on foot");
    return {
        {option::elephantRules,
         {"W15", "W16", "W17", "W18", "W19", "W20", "W21", "W22"},
         {{msg("Poorly trained elephants at half cost"), {no, yes, no, yes}},
          {msg("Familiarity roll"), {no, no, yes, yes}},
          {msg("An army has a scare tactic"), {no, msg("If it faces poorly trained elephants"), metBefore, metBefore}},
          {msg("It scares"), {{}, poor, msg("All elephants"), poor}},
          {msg("It is measured from"), {{}, standards, msg("Any unengaged model on foot"), standards}},
          {msg("Fear of the unknown"), {no, no, no, yes}},
          {msg("Drilled and light foot can be used to elephants"), {no, no, yes, yes}},
          {msg("Practised skirmishers are hit only on 6"), {no, no, yes, yes}},
          {msg("They also ignore the elephant's save"), {no, no, no, yes}}}},
        {option::elephantLimit, {"W23"}},
        {option::undrilledLanes, {"W3"}},
        {option::equalRollCatches, {"W32"}},
        {option::trophies, {"W50"}}};
}

bool fieldApplies(const Unit& unit, const QString& key) {
    using namespace trait;
    const Troops kind = unit.get(troops);
    const bool character = unit.get(role) != Role::Troops;
    const bool men = kind == Troops::Infantry || kind == Troops::Cavalry;
    if (isOneOf(key, {&mahoutLd, &poorlyTrained, &howdah}) || key == stampeding || key == mahoutDead)
        return kind == Troops::Elephant;
    if (key == fleeing)
        return kind != Troops::Elephant;
    if (isOneOf(key, {&scythed, &shieldBearer}))
        return kind == Troops::Chariot;
    if (isOneOf(key, {&crew, &state::crewLost}))
        return !men;
    if (isOneOf(key, {&phalanx, &spara, &persianVolleys}))
        return kind == Troops::Infantry && !character;
    if (isOneOf(key, {&files, &leader, &standard, &musician, &drilled, &light, &skirmishers, &stubborn, &impetuous,
                      &feignedFlight, &state::stubbornSpent, &state::standardTaken, &state::ranksLost}))
        return men && !character;
    if (isOneOf(key, {&barding, &countsRanks}))
        return kind == Troops::Cavalry;
    if (isOneOf(key, {&weapon, &role, &warband}))
        return men;
    if (key == footModel.key)
        return character;
    return key != category.key || !character;
}

} // namespace adjutant::wab
