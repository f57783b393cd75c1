// What a unit adds to its die in a melee (A25, A30, A35), and what scythed chariots take away (A1, A2).
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Set if the enemy of the one at `place` is a scythed chariot.
std::optional<ScythedFight> scythesAgainst(const Fight& fight, int place) {
    const Fighter& us = fight.sides.at(place);
    if (!fight.sides.at(1 - place).isScythed())
        return {};
    return ScythedFight{us.kind.value_or(Class::HeavyInfantry), fight.isFirstRound(), !us.onFlank, fight.rough};
}

bool isOutflankedByFormedTroops(const Fighter& us, const Fighter& them) {
    const auto isFormed = [](const Unit& unit) { return !kindOf(unit) || !isLight(*kindOf(unit)); };
    const auto flanks = [&](const Supporter& it) { return it.edge != Edge::Front && isFormed(it.unit); };
    return us.isFlanked && ((them.onFlank && isFormed(them.unit)) || std::ranges::any_of(them.supporters, flanks));
}

bool bracesAgainst(const Fighter& us, const Fighter& them) {
    return hasSpears(us.unit) && them.kind && isMounted(*them.kind) && them.charged && !them.onFlank;
}

/// One side of the fight, with the modifiers that it has been given so far.
struct Reckoning {
    Ruling& ruling;
    const Fight& fight;
    const Fighter& us;
    const Fighter& them;
    std::optional<ScythedFight> scythes;
    Combatant made;

    void add(Cite cite, int amount, const Text& what) {
        made.factor += ruling.modifier(cite, amount, msg("%1: %2", us.unit.tag, what));
    }
    void addNoted(Cite cite, int amount, const Text& what, Text (*caveat)(const Text&) = nullptr) {
        add(cite, amount, caveat ? caveat(what) : what);
        made.notes << what;
    }
    void addCharted(Cite cite, const QString& row, const Text& what, Text (*caveat)(const Text&) = nullptr) {
        addNoted(cite, chartFigure(ruling, chart::melee, row), what, caveat);
    }
    void explain(Cite cite, const Text& what) const { ruling.because(cite, msg("%1: %2", us.unit.tag, what)); }
};

void addBasicFactor(Reckoning& side) {
    const Fighter& us = side.us;
    if (us.isScythed())
        side.add(A1, 0, msg("a scythed chariot has no factor"));
    else if (isOutflankedByFormedTroops(us, side.them))
        side.addNoted(A25, 0, msg("flanked, no factor"));
    else if (side.scythes && !side.scythes->enemyKeepsFactor())
        side.addNoted(A1, 0, msg("no factor against scythes"));
    else if (!classOf(us.unit) || !side.them.kind)
        side.add(A25.as(Origin::Book), us.bookFactor.value_or(0), msg("basic factor"));
    else
        side.add(
            side.scythes && side.scythes->cutsThrough() ? A1 : A25,
            chartFigure(side.ruling, chart::factors, factorCell(us.unit, *side.them.kind, side.fight.isFirstRound())),
            msg("%1 against %2", troops.nameOf(us.unit.get(troops)), troopClass.nameOf(*side.them.kind)));
}

void firstRound(Reckoning& side) {
    const Fighter& us = side.us;
    const Fighter& them = side.them;
    const bool braces = bracesAgainst(us, them);
    const bool cutDown = side.scythes && !side.scythes->enemyKeepsImpact();
    const bool stopped = bracesAgainst(them, us);
    if ((hasImpact(us.unit) || braces) && cutDown)
        side.add(A1, 0, msg("no impact against the scythes"));
    else if (hasImpact(us.unit) && stopped)
        side.add(A35, 0, msg("spears cancel its impact"));

    if (hasImpact(us.unit) && !cutDown && !stopped)
        side.addCharted(A25, "impact", msg("impact"));
    else if (braces && !cutDown)
        side.addCharted(A35, "impact", msg("spears against a charge"));
    else if (hasJavelins(us.unit))
        side.addCharted(side.scythes ? A1 : A25, "javelin", msg("javelins"));

    const bool looseFoot = them.kind && (them.kind == Class::MediumInfantry || isLightMedium(*them.kind));
    if (us.kind == Class::Cavalry && !hasImpact(us.unit) && looseFoot)
        side.addCharted(A35, "cavalry", msg("cavalry against medium foot"));
    if (us.isUncontrolled)
        side.addCharted(A25, "uncontrolled", msg("uncontrolled"));
}

void addSupports(Reckoning& side) {
    const Fighter& us = side.us;
    if (us.supporters.size() + us.otherSupports <= 0)
        return;
    if (side.scythes && side.scythes->cutsThrough()) {
        side.add(A1, 0, msg("no supports against the scythes"));
        return;
    }
    const int each = chartFigure(side.ruling, chart::melee, "support");
    for (const Supporter& helper : us.supporters.first(us.supporters.size() + qMin(0, us.otherSupports))) {
        const QString& tag = helper.unit.tag;
        if (helper.edge == Edge::Front) {
            side.addNoted(A30, each, helper.touches ? msg("support %1", tag) : msg("overlap %1", tag), fourthEdition);
            continue;
        }
        const bool charted = classOf(helper.unit) && side.them.kind;
        if (!charted && !helper.unit.is(status::hidden))
            side.explain(A30.as(Origin::Book), msg("add the basic factor of %1 as your own modifier", tag));
        const bool hasOwn = charted && classOf(helper.unit) != Class::ScythedChariots;
        const int own = hasOwn ? chartFigure(side.ruling, chart::factors, factorCell(helper.unit, *side.them.kind)) : 0;
        side.addNoted(A30, own + each,
                      helper.edge == Edge::Rear ? msg("%1 in the rear", tag) : msg("%1 in the flank", tag),
                      fourthEdition);
    }
    if (us.otherSupports > 0)
        side.addNoted(A25, us.otherSupports * each, plural(us.otherSupports, "%n support", "%n supports"));
}

void addSituation(Reckoning& side) {
    const Fighter& us = side.us;
    if (us.onFlank)
        side.addCharted(A25, "flank", msg("on a flank or the rear"));
    if (us.isHigher)
        side.addCharted(A25, "height", msg("uphill"));
    if (us.hasCommander && !us.isScythed())
        side.addCharted(A25, "commander", msg("commander"));
    if (isDisordered(us.unit))
        side.addCharted(A25, "disorder", msg("disordered"), unconfirmed);
    if (us.isPanicked)
        side.addCharted(A25, "panic", msg("panic"), unconfirmed);
    const auto frightens = [](const Unit& unit) { return classOf(unit) == Class::Elephants || ridesCamels(unit); };
    if (us.isScythed() && std::ranges::any_of(side.them.members, frightens))
        side.add(A2, 0, msg("scythed chariots are not panicked"));
    if (side.fight.rough && us.isScythed())
        side.addNoted(A2, scythesInRough, msg("rough terrain"));
    else if (side.fight.rough && us.inRough != 0)
        side.addNoted(A25.as(Origin::Book), us.inRough, msg("rough terrain"));
    if (us.ownModifier != 0)
        side.addNoted(playersOwn, us.ownModifier, msg("own modifier"));
}

bool chargesFuriously(const Fight& fight, int place) {
    const Fighter& us = fight.sides.at(place);
    const auto scythes = scythesAgainst(fight, 1 - place);
    return scythes ? scythes->isFurious() : fight.isFirstRound() && hasFuriousCharge(us.unit) && !us.isFlanked;
}

bool armourCounts(const Reckoning& side, bool enemyIsFurious) {
    if (armourOf(side.ruling.charts(), side.us.unit) <= armourOf(side.ruling.charts(), side.them.unit))
        return false;
    const bool onFoot = side.us.kind && !isMounted(*side.us.kind);
    if (has(side.them.unit, twoHanded)) {
        side.explain(A25, msg("two-handed weapons cancel its armour"));
        return false;
    }
    if (onFoot && enemyIsFurious) {
        side.explain(side.scythes ? A2 : A2.reading(), msg("the furious charge cancels its armour"));
        return false;
    }
    side.explain(onFoot && side.scythes ? A2.reading() : A25, unconfirmed(msg("better armour, if it loses")));
    return true;
}

/// What counts only once the dice have shown who is losing.
void afterTheDice(Reckoning& side, int place) {
    const Unit& unit = side.us.unit;
    Combatant& made = side.made;
    if (armourCounts(side, chargesFuriously(side.fight, 1 - place))) {
        made.ifLosing = armour.key;
        made.notes << msg("armour");
    } else if (side.fight.isFirstRound() && has(unit, missileSupport)) {
        made.ifLosing = missileSupport.key;
        made.notes << msg("missile support");
    }
    made.twoHanded = has(unit, twoHanded) && !side.scythes;
    if (made.twoHanded)
        made.notes << msg("two-handed");
    else if (has(unit, twoHanded))
        side.explain(A2, msg("two-handed weapons do nothing against a scythed chariot"));
    made.furious = chargesFuriously(side.fight, place);
    if (made.furious) {
        side.explain(side.us.isScythed() ? A2 : A35, unconfirmed(msg("a furious charge, if it wins")));
        made.notes << msg("furious");
    }
}

} // namespace

bool hasFactor(const Fight& fight, int place) {
    const Fighter& us = fight.sides.at(place);
    const auto scythes = scythesAgainst(fight, place);
    return !us.isScythed() && !isOutflankedByFormedTroops(us, fight.sides.at(1 - place)) &&
           (!scythes || scythes->enemyKeepsFactor());
}

Combatant combatantOf(Ruling& ruling, const Fight& fight, int place) {
    const Fighter& us = fight.sides.at(place);
    Reckoning side{ruling,
                   fight,
                   us,
                   fight.sides.at(1 - place),
                   scythesAgainst(fight, place),
                   {.name = toText(us.unit.tag), .side = us.unit.side, .quality = us.unit.get(quality)}};
    side.made.notes << qualityNotes(us.unit);
    addBasicFactor(side);
    if (fight.isFirstRound())
        firstRound(side);
    addSupports(side);
    addSituation(side);
    afterTheDice(side, place);
    return side.made;
}

} // namespace adjutant::adlg
