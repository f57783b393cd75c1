#include "model/rules/wab/psychology.h"

#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Affects : std::uint8_t { PoorlyTrained, All };
enum class MeasuredFrom : std::uint8_t { StandardOrMusician, UnengagedFoot };

constexpr int highestWarbandLd = 10;
constexpr int warbandRanks = 3;
constexpr int lightWarbandRanks = 2;

const Count ld{"ld", msg("Leadership"), 1, 10};
const Count generalLd{"general-ld", msg("Ld of a general within reach"), 1, 10};
const YesNo generalIsWarband = YesNo{"general-warband", msg("The general is a warband leader")}.withDefault(true);
const Count rearRanks{"rank-bonus", msg("Ranks behind the first"), 0, 99};
const auto whoTookRanks =
    choice<RanksLostTo>("ranks-lost-to", msg("Rank bonus lost to"),
                        {{"none", msg("Nothing")}, {"elephant", msg("An elephant")}, {"other", msg("Something else")}});
const Count elephantLd = Count{"elephant-ld", msg("Elephant's Ld"), 0, 10}.withDefault(4);
const YesNo mahoutAlive = YesNo{"mahout-alive", msg("The mahout is alive")}.withDefault(true);
const YesNo ownsElephants{"has-elephants", msg("The army has elephants of its own")};
const Count battlesFought = Count{"battles-fought", msg("Battles fought against elephants"), 0, 999}.required();
const YesNo fearOfUnknown{"fear-of-unknown", msg("Fear of the unknown")};
const Choice<Troops> footOrHorse{"troops", msg("Troops"), {{"infantry", msg("Infantry")}, {"cavalry", msg("Cavalry")}}};
const Choice<Threat> threat{
    "threat", msg("Threat"), {{"elephant", msg("Elephant")}, {"scythed-chariot", msg("Scythed chariot")}}};
const YesNo frontal = YesNo{"frontal", msg("From the front, or a stampede")}.withDefault(true);
const YesNo enemyPoorlyTrained{"enemy-poorly-trained", msg("The enemy has poorly trained elephants")};
const YesNo alreadyUsed{"already-used", msg("It has been used already")};

const Count testedLd{"ld", msg("Leadership"), 0, 10};
const YesNo passed{"passed", msg("Passes the test")};
const YesNo stampedes{"stampede", msg("Stampedes")};
const YesNo scares{"scare-tactic", msg("Has a scare tactic")};
const Choice<Psychology> psychology{
    "psychology", msg("Psychology"), {{"none", msg("No fear")}, {"fear", msg("Fear")}, {"terror", msg("Terror")}}};
const YesNo mayStand{"may-stand", msg("May stand when charged")};
const YesNo mayCharge{"may-charge", msg("May charge an elephant")};
const YesNo lanes{"lanes", msg("Lanes open")};
const Count range{"range", msg("Reach, in inches"), 0, 99};
const Choice<Affects> affects{
    "affects", msg("It scares"), {{"poorly-trained", msg("Poorly trained elephants")}, {"all", msg("All elephants")}}};
const Choice<MeasuredFrom> measuredFrom{"measured-from",
                                        msg("It is measured from"),
                                        {{"standard-or-musician", msg("A standard or musician on foot")},
                                         {"unengaged-foot", msg("Any unengaged model on foot")}}};

/// The army's field without its "roll for it".
Choice<Familiarity> knownFamiliarity() {
    Choice<Familiarity> known = list::familiarity.required().hinted({});
    known.alternatives.removeLast();
    return known;
}

Familiarity askFamiliarity(Ruling& ruling) {
    if (!hasFamiliarity(ruling.option(option::elephantRules)))
        return Familiarity::Unknown;
    return ruling.maybe(knownFamiliarity()).value_or(Familiarity::Unknown);
}

bool rollUnder(Ruling& ruling, const QString& key, const Text& name, const Nerve& nerve, const Tester& tester = {}) {
    const int own = ruling.ownModifier();
    const int needs = nerve.ld + own;
    const Dice dice = Dice::sum(key, name, 2).atMost(needs);
    if (!tester.unit.isEmpty())
        ruling.row(
            {.who = {.id = tester.unit, .note = dotted({name, nerve.why, own == 0 ? Text() : Text::signedNumber(own)})},
             .scores = {{msg("Needs"), needs < dice.lowest() ? dash() : msg("%1 or less", needs)}}});
    return ruling.test(tester.side.isEmpty() ? dice : dice.rolledBy({tester.side}));
}

/// W6: what ranks add to a warband's Leadership.
int warbandBonus(const Leadership& facts, const Lender& whose) {
    if (!whose.warband || facts.ranksLostTo == RanksLostTo::Other)
        return 0;
    return std::clamp(highestWarbandLd - whose.ld, 0,
                      std::min(facts.ranks, facts.light ? lightWarbandRanks : warbandRanks));
}

/// Its own Leadership, which has no name, or a better one that it may borrow.
Lender bestOf(const Leadership& facts) {
    const auto worth = [&](const Lender& whose) { return std::pair(whose.ld + warbandBonus(facts, whose), whose.ld); };
    Lender best{facts.own, facts.warband};
    for (const Lender& lender : facts.lenders)
        if (worth(lender) > worth(best))
            best = lender;
    return best;
}

void leadershipAlone(Ruling& ruling) {
    Leadership facts{.own = ruling.ask(ld)};
    const std::optional<int> general = ruling.maybe(generalLd);
    facts.warband = ruling.assume(trait::warband);
    if (general)
        facts.lenders << Lender{*general, facts.warband && ruling.assume(generalIsWarband), msg("The general")};
    if (facts.warband) {
        facts.ranks = ruling.ask(rearRanks);
        facts.light = ruling.assume(trait::light);
        facts.ranksLostTo = ruling.assume(whoTookRanks);
    }
    leadershipTest(ruling, msg("Leadership test"), leadership(ruling, facts));
}

void elephantTestAlone(Ruling& ruling) {
    const bool alive = ruling.ask(mahoutAlive);
    const int own = alive ? ruling.assume(trait::mahoutLd) : ruling.assume(elephantLd);
    elephantStampedes(ruling, elephantLeadership(ruling, own, alive ? std::optional(own) : std::nullopt));
}

void familiarityAlone(Ruling& ruling) {
    if (!ruling.allow(hasFamiliarity(ruling.option(option::elephantRules)), W16,
                      msg("These elephant rules have no familiarity roll")))
        return;
    const bool own = ruling.ask(ownsElephants);
    const std::optional<int> fought = own ? std::nullopt : ruling.maybe(battlesFought);
    settleFamiliarity(ruling, own,
                      fought ? static_cast<Familiarity>(std::min(*fought, static_cast<int>(Familiarity::Used)))
                             : Familiarity::Unknown);
}

Bearing askBearing(Ruling& ruling) {
    Bearing troops{.cavalry = ruling.ask(footOrHorse) == Troops::Cavalry};
    troops.indian = ruling.assume(trait::indian);
    troops.usedToElephants = troops.indian || ruling.assume(trait::usedToElephants);
    return troops;
}

void facingAlone(Ruling& ruling) {
    Bearing troops = askBearing(ruling);
    if (!troops.cavalry) {
        troops.armyIsUsed = askFamiliarity(ruling) == Familiarity::Used;
        if (troops.armyIsUsed) {
            troops.drilled = ruling.assume(trait::drilled);
            troops.lightOrSkirmishing = ruling.assume(trait::light) || ruling.assume(trait::skirmishers);
        } else if (ruling.option(option::elephantRules) == Edition::Updated) {
            troops.fearOfUnknown = ruling.assume(fearOfUnknown);
        }
    }
    facingElephants(ruling, troops);
    ruling.report(mayStand, troops.mayStand());
    ruling.report(mayCharge, !troops.cavalry);
}

void lanesAlone(Ruling& ruling) {
    const Threat coming = ruling.ask(threat);
    Bearing troops = askBearing(ruling);
    troops.drilled = ruling.ask(trait::drilled);
    const auto [cite, whyNot] = lanesBarred(ruling, coming, troops, ruling.assume(frontal));
    if (!ruling.allow(whyNot.isEmpty(), cite, whyNot))
        return;
    const Nerve needs{ruling.figure(W25, ruling.ask(ld), ld.label)};
    if (coming == Threat::Elephant && !troops.isUsed()) {
        ruling.because(W2.reading(), msg("Not used to elephants: a fear test comes first"));
        if (!rollUnder(ruling, "fear", msg("Fear test"), needs)) {
            ruling.report(lanes, false);
            return;
        }
    }
    opensLanes(ruling, coming, needs);
}

void scareAlone(Ruling& ruling) {
    const Familiarity familiarity = askFamiliarity(ruling);
    const bool poor = ruling.option(option::elephantRules) == Edition::Rampaging && ruling.ask(enemyPoorlyTrained);
    scareRange(ruling, familiarity, poor, ruling.assume(alreadyUsed));
}

Text whyNoScareTactic(Edition edition) {
    if (edition == Edition::Standard)
        return msg("The standard elephant rules have no scare tactic");
    return edition == Edition::Rampaging ? msg("Only an army that faces poorly trained elephants has a scare tactic")
                                         : msg("Only an army that has met elephants before has a scare tactic");
}

} // namespace

Nerve nerveOf(const Leadership& facts) {
    const Lender whose = bestOf(facts);
    const int bonus = warbandBonus(facts, whose);
    const Text base = whose.name.isEmpty() ? msg("Ld %1", whose.ld) : msg("Ld %1 from %2", whose.ld, whose.name);
    return {whose.ld + bonus, bonus == 0 ? base : plural(bonus, "%1 + %n rank", "%1 + %n ranks", base)};
}

Nerve leadership(Ruling& ruling, const Leadership& facts) {
    const Lender whose = bestOf(facts);
    ruling.figure(W25, whose.ld, whose.name.isEmpty() ? ld.label : msg("%1: Leadership", whose.name));
    if (facts.warband && facts.ranks > 0 && !whose.warband) {
        ruling.because(W6.as(Origin::Base), msg("Ranks add nothing to the Ld of a leader who is no warband himself"));
    } else if (whose.warband && facts.ranks > 0 && facts.ranksLostTo == RanksLostTo::Other) {
        ruling.because(W6, msg("A warband that loses its rank bonus loses it for Leadership too"));
    } else if (whose.warband && facts.ranks > 0) {
        ruling.modifier(whose.name.isEmpty() ? W6 : W6.reading(), warbandBonus(facts, whose),
                        msg("Warband's ranks, up to Ld 10"));
        if (facts.ranksLostTo == RanksLostTo::Elephant)
            ruling.because(W7, msg("Elephants do not take this bonus away"));
    }
    const Nerve nerve = nerveOf(facts);
    return {ruling.report(testedLd, nerve.ld), nerve.why};
}

Nerve elephantLeadership(Ruling& ruling, int beast, std::optional<int> livingMahout) {
    const int value = livingMahout ? ruling.figure(W5, *livingMahout, msg("The mahout's Ld, never the general's"))
                                   : ruling.figure(W5, beast, msg("The beast's own Ld: its mahout is dead"));
    return {ruling.report(testedLd, value),
            livingMahout ? msg("mahout's Ld %1", value) : msg("Ld %1, with no mahout", value)};
}

bool leadershipTest(Ruling& ruling, const Text& name, const Nerve& nerve, const Tester& tester) {
    return ruling.report(passed, rollUnder(ruling, "test", name, nerve, tester));
}

bool elephantStampedes(Ruling& ruling, const Nerve& nerve, const Tester& tester) {
    return ruling.report(stampedes, !rollUnder(ruling, "test", msg("Elephant test"), nerve, tester));
}

Familiarity settleFamiliarity(Ruling& ruling, bool hasElephants, Familiarity settled) {
    const Edition edition = ruling.option(option::elephantRules);
    if (hasElephants) {
        ruling.because(W16, msg("An army with elephants of its own is used to them"));
        settled = Familiarity::Used;
    } else if (settled == Familiarity::Unknown) {
        ruling.because(edition == Edition::Updated ? W16.reading() : W16,
                       msg("1: never met them. 2–3: met them once. 4–6: used to them"));
        const Roll roll = ruling.rollInFull(Dice::bands("familiarity-roll", msg("Familiarity"), 1, {1, 3, 6}));
        settled = static_cast<Familiarity>(roll.bandCounts().indexOf(1));
        ruling.verdict(list::familiarity.nameOf(settled));
    } else {
        ruling.because(edition == Edition::Updated ? W16 : W16.reading(), msg("The scenario or the campaign decides"));
    }
    settled = ruling.report(knownFamiliarity(), settled);
    ruling.report(scares, hasScareTactic(edition, settled, false));
    ruling.report(fearOfUnknown, fearsTheUnknown(edition, settled));
    return settled;
}

bool fearsTheUnknown(Edition edition, Familiarity familiarity) {
    return edition == Edition::Updated && (familiarity == Familiarity::NeverMet || familiarity == Familiarity::Maybe);
}

bool hasScareTactic(Edition edition, Familiarity familiarity, bool facesPoorlyTrained) {
    if (hasFamiliarity(edition))
        return familiarity == Familiarity::Maybe || familiarity == Familiarity::Used;
    return edition == Edition::Rampaging && facesPoorlyTrained;
}

std::optional<int> scareRange(Ruling& ruling, Familiarity familiarity, bool facesPoorlyTrained, bool alreadyUsed,
                              const std::function<void()>& announce) {
    const Edition edition = ruling.option(option::elephantRules);
    const bool has = hasScareTactic(edition, familiarity, facesPoorlyTrained);
    if (!ruling.allow(has && !alreadyUsed, W17,
                      has ? msg("A scare tactic works once in a battle") : whyNoScareTactic(edition)))
        return {};
    const bool all = edition == Edition::FirstDraft;
    ruling.because(W18,
                   all ? msg("It reaches any elephant within 3D6\" of a model on foot that is not in combat")
                       : msg("It reaches poorly trained elephants within 3D6\" of a standard or musician on foot"));
    ruling.report(affects, all ? Affects::All : Affects::PoorlyTrained);
    ruling.report(measuredFrom, all ? MeasuredFrom::UnengagedFoot : MeasuredFrom::StandardOrMusician);
    if (announce)
        announce();
    const int inches = ruling.roll(Dice::sum("reach", msg("Scare tactic"), 3));
    ruling.verdict(msg("reaches %1\"", inches));
    return ruling.report(range, inches);
}

Psychology Bearing::psychology() const {
    if (cavalry)
        return isUsed() ? Psychology::Fear : Psychology::Terror;
    if (fearOfUnknown)
        return Psychology::Terror;
    return isUsed() ? Psychology::None : Psychology::Fear;
}

Psychology facingElephants(Ruling& ruling, const Bearing& troops) {
    if (troops.indian)
        ruling.because(W1.reading(), msg("Indian troops count as used to elephants"));
    if (troops.cavalry)
        ruling.because(W1, troops.isUsed() ? msg("Cavalry fear elephants even when used to them")
                                           : msg("Elephants cause terror in cavalry"));
    else if (troops.fearOfUnknown)
        ruling.because(W19, msg("Fear of the unknown: elephants cause terror in all this army's infantry"));
    else if (!troops.isUsed())
        ruling.because(W1, msg("Infantry fear elephants"));
    else if (troops.usedToElephants || troops.indian)
        ruling.because(W1, msg("Infantry that are used to elephants do not fear them"));
    else
        ruling.because(W20, msg("This army's drilled, light and skirmishing foot do not fear elephants"));
    return ruling.report(psychology, troops.psychology());
}

std::pair<Cite, Text> lanesBarred(const Ruling& ruling, Threat threat, const Bearing& troops, bool frontal) {
    if (!troops.mayStand())
        return {threat == Threat::Elephant ? W2 : W2.reading(), msg("Only Indian cavalry can open lanes")};
    if (!frontal)
        return {W2, msg("Lanes open only to a charge in front")};
    if (troops.drilled)
        return {W2, {}};
    if (threat == Threat::ScythedChariot)
        return {W4, msg("Only drilled troops open lanes for scythed chariots")};
    if (troops.isUsed() && ruling.option(option::undrilledLanes))
        return {W3, {}};
    return {troops.isUsed() ? W3 : W2, msg("They are not drilled")};
}

bool opensLanes(Ruling& ruling, Threat threat, const Nerve& nerve, const Tester& tester) {
    ruling.because(threat == Threat::Elephant ? W2 : W4.as(Origin::Base), msg("Lanes open on a Leadership test"));
    return ruling.report(lanes, rollUnder(ruling, "lanes", msg("Open lanes"), nerve, tester));
}

QList<Procedure> psychologyProcedures() {
    return {{.id = ProcedureId("wab.leadership-test"),
             .title = msg("Leadership test"),
             .summary = msg("2D6, with the general and a warband's ranks."),
             .rules = {"W25", "W6", "W7"},
             .facts = {ld, generalLd, generalIsWarband, trait::warband, rearRanks, trait::light, whoTookRanks},
             .alone = leadershipAlone},
            {.id = ProcedureId("wab.elephant-test"),
             .title = msg("Elephant test"),
             .summary = msg("On the mahout's Ld while he lives. Failure is a stampede."),
             .rules = {"W5", "W35"},
             .facts = {elephantLd, trait::mahoutLd, mahoutAlive, generalLd},
             .alone = elephantTestAlone},
            {.id = ProcedureId("wab.familiarity"),
             .title = msg("Familiarity"),
             .summary = msg("How well an army knows elephants."),
             .rules = {"W16", "W17", "W19"},
             .facts = {ownsElephants, battlesFought},
             .alone = familiarityAlone},
            {.id = ProcedureId("wab.facing-elephants"),
             .title = msg("Facing elephants"),
             .summary = msg("Who feels fear or terror, and who may stand or charge."),
             .rules = {"W1", "W19", "W20"},
             .facts = {footOrHorse, trait::usedToElephants, trait::indian, trait::drilled, trait::light,
                       trait::skirmishers, knownFamiliarity(), fearOfUnknown},
             .alone = facingAlone},
            {.id = ProcedureId("wab.form-lanes"),
             .title = msg("Open lanes"),
             .summary = msg("Let an elephant or a scythed chariot pass through."),
             .rules = {"W2", "W3", "W4"},
             .facts = {threat, footOrHorse, trait::drilled, trait::usedToElephants, trait::indian, frontal, ld},
             .alone = lanesAlone},
            {.id = ProcedureId("wab.scare-tactic"),
             .title = msg("Scare tactic"),
             .summary = msg("Once in a battle, in place of all charges and marches."),
             .rules = {"W17", "W18"},
             .facts = {knownFamiliarity(), enemyPoorlyTrained, alreadyUsed},
             .alone = scareAlone}};
}

} // namespace adjutant::wab
