// The amendments to charges (A5 to A12), each a ruling by itself and a step of the guided charge.
#include "model/army/points.h"
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {

const YesNo clearTerrain{"clear-terrain", msg("The light infantry is in the open")};
const YesNo endsInTerrain{"ends-in-penalising-terrain", msg("Would it end in terrain that penalises it?")};
const YesNo zoneAhead{"unreachable-zoc-ahead", msg("Would it enter the zone of a new enemy that it cannot reach?")};
const YesNo supportsFriend{"supports-friend", msg("After conforming, will it support a friend?")};
const Count lightInfantryContacted = Count{"contacted", msg("How many light infantry units are in contact?"), 0, 9};
const YesNo alreadyInMelee{"already-in-melee", msg("The heavy unit was in melee already")};

namespace {

enum class Menace : std::uint8_t { Front, FlankOrRear, None };
enum class Situation : std::uint8_t { Charged, Charging };

const Measure distance{"distance", msg("UD between the closest points"), 0, 100};
const Measure allowance{"allowance", msg("Movement allowance, in UD"), 0, 100};
const Measure advance{"advance", msg("UD forward to make contact"), 0, 100};
const Measure turnCost = Measure{"turn-cost", msg("UD spent on wheels and turns"), 0, 100}.withDefault(0);
const Measure slide = Measure{"slide", msg("UD of slide"), 0, 100}.withDefault(0);
const YesNo inRange{"in-range", msg("In charge range")};

const YesNo chargesUncontrolled{"uncontrolled-charge", msg("It makes an uncontrolled charge")};
const YesNo continues{"must-continue", msg("It must continue its charge")};
const YesNo stops{"stop-before-zoc", msg("It stops before the zone")};

const YesNo fromTerrain{"from-penalising-terrain", msg("The enemy stands in terrain that penalises it")};
const YesNo intoTerrain{"into-penalising-terrain", msg("Its zone reaches into terrain that penalises it")};
const YesNo exerted{"exerted", msg("The zone of control is exerted")};

const Measure frontDistance{"front-distance", msg("UD to the nearest enemy whose zone covers the front"), 0, 100};
const Measure flankDistance{"flank-distance", msg("UD to the nearest whose zone covers a flank or the rear"), 0, 100};
const Choice<Menace> menace{"enemy",
                            msg("The most menacing enemy"),
                            {{"front", msg("The nearest to the front")},
                             {"flank-or-rear", msg("The nearest to a flank or the rear")},
                             {"none", msg("None")}}};

const Choice<Situation> situation{
    "situation", msg("The light infantry"), {{"charged", msg("Is charged")}, {"charging", msg("Charges")}}};
const Count destroyed{"destroyed", msg("Light infantry destroyed"), 0, 1};
const Count movedAway{"moved-away", msg("Moved 1 UD away"), 0, 9};

void chargeDuties(Ruling& ruling) {
    const bool isImpetuous = ruling.ask(impetuous);
    ruling.report(chargesUncontrolled, isImpetuous && mayChargeUncontrolled(ruling, ruling.ask(endsInTerrain)));
    mustContinue(ruling, isImpetuous);
    stopsBeforeZone(ruling);
}

void mostMenacing(Ruling& ruling) {
    ruling.show(diagram::mostMenacing());
    const bool front = ruling.maybe(frontDistance).has_value();
    const bool elsewhere = ruling.maybe(flankDistance).has_value();
    if (front || elsewhere)
        explainMenace(ruling, front);
    else
        ruling.because(A5, msg("No enemy's zone of control covers the unit"));
    const Menace otherwise = elsewhere ? Menace::FlankOrRear : Menace::None;
    ruling.report(menace, front ? Menace::Front : otherwise);
}

void lightInfantryContact(Ruling& ruling) {
    mayLightInfantryFight(ruling, ruling.ask(situation) == Situation::Charging, {});
}

} // namespace

Choice<Class> finalOpponent() {
    Choice<Class> question = troopClass.keyed("final-opponent").labelled(msg("After conforming, what will it face?"));
    question.alternatives << Alternative{"camp", msg("The camp")};
    return question;
}

bool isInChargeRange(Ruling& ruling, std::optional<int> known) {
    ruling.show(diagram::chargeRange());
    const double move = known ? ruling.assume(allowance.withDefault(*known)) : ruling.ask(allowance);
    const double turns = ruling.assume(turnCost);
    const double gap = ruling.ask(distance);
    if (gap > move) {
        ruling.because(A7, msg("The closest points are %1 UD apart, beyond its allowance of %2", gap, move));
        return ruling.report(inRange, false);
    }
    const double needed = ruling.assume(advance.withDefault(gap)) + turns;
    // Thousandths, so that 0.1 + 0.2 is no more than 0.3.
    const bool reaches = Points::fromDouble(needed) <= Points::fromDouble(move);
    ruling.because(A7, msg("Contact takes %1 UD of its %2, with wheels and turns. A slide is free", needed, move));
    return ruling.report(inRange, reaches);
}

bool isZoneExerted(Ruling& ruling) {
    const bool from = ruling.assume(fromTerrain);
    const bool into = ruling.assume(intoTerrain);
    ruling.because(A6, msg("No zone is exerted in, into or from terrain that penalises the unit in combat"));
    return ruling.report(exerted, !from && !into);
}

bool mayChargeUncontrolled(Ruling& ruling, bool endsInPenalisingTerrain) {
    ruling.because(A10, msg("No uncontrolled charge is made that would end in penalising terrain"));
    return !endsInPenalisingTerrain;
}

bool mustContinue(Ruling& ruling, bool isImpetuous) {
    ruling.because(A8, isImpetuous ? msg("An impetuous unit must continue its charge")
                                   : msg("Continuing the charge is optional"));
    return ruling.report(continues, isImpetuous);
}

bool stopsBeforeZone(Ruling& ruling) {
    ruling.show(diagram::stopBeforeZone());
    const bool blocked = ruling.report(stops, ruling.ask(zoneAhead));
    if (blocked)
        ruling.because(A9, msg("It stops before the zone, even short of its minimum. The rest of its group goes on"));
    return blocked;
}

void explainMenace(Ruling& ruling, bool coversFront) {
    ruling.because(A5, coversFront ? msg("The most menacing enemy is the nearest whose zone covers the front edge")
                                   : msg("With none to the front, it is the nearest that covers a flank or the rear"));
}

bool mayLightInfantryFight(Ruling& ruling, bool charging, std::optional<Class> likelyOpponent) {
    ruling.show(diagram::lightInfantryContact());
    bool allowed = ruling.ask(supportsFriend);
    if (!allowed) {
        const Class foe = ruling.ask(likelyOpponent ? finalOpponent().withDefault(*likelyOpponent) : finalOpponent());
        allowed = foe == Class::LightInfantry || foe == Class::Elephants ||
                  (charging ? foe == Class::WarWagons || foe == Class::Artillery || foe == Class::Camp
                            : foe == Class::LightHorse || foe == Class::ScythedChariots);
    }
    if (charging) {
        if (allowed)
            ruling.because(A11, msg("The light infantry may charge"));
        return ruling.allow(allowed, A11,
                            msg("Light infantry may charge here only to face light infantry, elephants, wagons, "
                                "artillery or the camp, or to support a friend"));
    }
    ruling.because(A11, allowed ? msg("The light infantry need not evade")
                                : msg("Light infantry stands here only to face light troops, elephants or scythed "
                                      "chariots, or to support a friend: it must evade"));
    return ruling.report(YesNo{"allowed", msg("Allowed")}, allowed);
}

std::optional<int> rideDownLightInfantry(Ruling& ruling, bool inTheOpen) {
    int touched = 0;
    if (!inTheOpen) {
        ruling.because(A12, msg("Only light infantry in the open is destroyed by contact"));
    } else if (ruling.assume(alreadyInMelee)) {
        ruling.because(A12, msg("A unit that was in melee already destroys no light infantry by contact"));
    } else {
        ruling.because(A12, msg("The heavy unit conforms, and destroys one light infantry unit with no dice"));
        touched = ruling.ask(lightInfantryContacted);
    }
    const int gone = ruling.report(destroyed, qMin(1, touched));
    const int others = ruling.report(movedAway, qMax(0, touched - 1));
    if (others > 0)
        ruling.because(A12, msg("The others are moved 1 UD away. One more may be destroyed in pursuit"));
    return gone > 0 ? std::optional(others) : std::nullopt;
}

QList<Question> chargeStepFacts() {
    return {distance,       allowance,   advance,     turnCost,       slide,           endsInTerrain,
            zoneAhead,      fromTerrain, intoTerrain, supportsFriend, finalOpponent(), lightInfantryContacted,
            alreadyInMelee, clearTerrain};
}

QList<Procedure> chargeStepProcedures() {
    return {{.id = ProcedureId("adlg.charge-range"),
             .title = msg("Charge range"),
             .summary = msg("Wheels and turns use up the allowance. A slide does not."),
             .rules = {"A7"},
             .facts = {distance, allowance, advance, turnCost, slide},
             .alone = [](Ruling& ruling) { isInChargeRange(ruling); }},
            {.id = ProcedureId("adlg.charge-duties"),
             .title = msg("Uncontrolled and continued charges"),
             .summary = msg("When a charger must go, must go on, or must stop."),
             .rules = {"A8", "A9", "A10"},
             .facts = {impetuous, endsInTerrain, zoneAhead},
             .alone = chargeDuties},
            {.id = ProcedureId("adlg.zone-of-control"),
             .title = msg("Zone of control"),
             .summary = msg("Whether terrain cancels it."),
             .rules = {"A6"},
             .facts = {fromTerrain, intoTerrain},
             .alone = isZoneExerted},
            {.id = ProcedureId("adlg.most-menacing"),
             .title = msg("The most menacing enemy"),
             .summary = msg("The front comes before flank and rear, however near those are."),
             .rules = {"A5"},
             .facts = {frontDistance, flankDistance},
             .alone = mostMenacing},
            {.id = ProcedureId("adlg.light-infantry-contact"),
             .title = msg("Light infantry touching two enemies"),
             .summary = msg("Whether it may charge, or stand when charged."),
             .rules = {"A11"},
             .facts = {situation, finalOpponent(), supportsFriend},
             .alone = lightInfantryContact},
            {.id = ProcedureId("adlg.light-infantry-destroyed"),
             .title = msg("Light infantry caught in the open"),
             .summary = msg("How many a heavy unit destroys."),
             .rules = {"A12"},
             .facts = {lightInfantryContacted, alreadyInMelee, clearTerrain},
             .alone = [](Ruling& ruling) { rideDownLightInfantry(ruling, ruling.ask(clearTerrain)); }}};
}

} // namespace adjutant::adlg
