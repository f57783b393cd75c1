// What the players may change before a round of melee, and the little that they must be asked.
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const Count roundNumber = Count{"round", msg("Round"), 1, 999}.withDefault(1);
const OneOf flankVictim{"flanked", msg("Attacked in flank or rear")};
const OneOf uphill{"uphill", msg("Higher ground")};
const UnitPicks supportedBy{"supporters", msg("Supported by")};
const Count supports{"supports", msg("Supports"), 0, 6};
const YesNo frontal{"frontal", msg("The enemy is on the chariot's front")};
const Count roughModifier{"rough-modifier", msg("Modifier in rough terrain"), -4, 0};

struct Which {
    bool a = false;
    bool b = false;
};

Which assumeWhich(Play& play, const Fight& fight, const OneOf& question, Which usual, bool mayBeBoth) {
    QList<Alternative> offered{
        {"none", msg("Neither")}, {"a", toText(fight.sides[0].unit.tag)}, {"b", toText(fight.sides[1].unit.tag)}};
    if (mayBeBoth)
        offered << Alternative{"both", msg("Both")};
    QString answer = usual.b ? "b" : "none";
    if (usual.a)
        answer = usual.b && mayBeBoth ? "both" : "a";
    answer = play.assume(question.among(offered).withDefault(answer));
    return {answer == "a" || answer == "both", answer == "b" || answer == "both"};
}

void gatherSupporters(Play& play, Fighter& us, const Fighter& them) {
    const Battle& battle = play.battle();
    const UnitIds usual = idsOf(us.supporters);
    const UnitIds friends = battle.onTable([&](const Unit& unit) {
        return unit.side == us.unit.side && unit.id != us.unit.id &&
               (isFreeToOverlap(battle, unit.id) || contactBetween(battle, unit.id, them.unit.id));
    });
    const UnitPicks offered =
        supportedBy.labelled(msg("%1: supported by", us.unit.tag))
            .among(battle.choices(battle.likelyFirst(friends, [&](const Unit& it) { return usual.contains(it.id); })));
    if (const UnitIds named = play.assume(offered.withDefault(usual)); named != usual)
        us.supporters = supportersNamed(battle, us, them, named);

    // A bare number may still be given, and is shown only once it has been.
    const auto byName = static_cast<int>(us.supporters.size());
    const int total = std::clamp(byName + us.otherSupports, 0, static_cast<int>(supports.maximum));
    if (us.otherSupports == 0)
        play.know(supports, byName);
    us.otherSupports = play.assume(supports.labelled(msg("%1: supports", us.unit.tag)).withDefault(total)) - byName;
}

void gatherSwitches(Play& play, Fighter& us, const Fighter& them) {
    const Battle& battle = play.battle();
    const QString& tag = us.unit.tag;
    if (!battle.command(us.unit.command).get(commanderLost) && !us.isScythed())
        us.hasCommander = play.assume(kept::commander.labelled(msg("%1: commander", tag)).withDefault(us.hasCommander));
    const auto frightens = [&](const Unit& unit) {
        return unit.side == them.unit.side && !unit.is(status::hidden) && isPanickedBy(us.unit, unit);
    };
    if (us.isPanicked || !battle.onTable(frightens).isEmpty())
        us.isPanicked = play.assume(kept::panicked.labelled(msg("%1: panic", tag)).withDefault(us.isPanicked));
}

void askBookFactor(Play& play, Fighter& us) {
    const Count asked = kept::bookFactor.labelled(msg("Basic factor of %1", play.battle().labelOf(us.unit.id)))
                            .hinted(msg("Read it from your book, or give both units their troops with “Set a value”."));
    us.bookFactor = us.bookFactor ? play.assume(asked.withDefault(*us.bookFactor)) : play.ask(asked);
}

void askRoughModifier(Play& play, Fighter& us) {
    const Troops type = us.unit.get(troops);
    const Count asked = roughModifier.labelled(msg("Modifier in rough terrain: %1", troops.nameOf(type)));
    us.inRough = classOf(us.unit) ? play.fromBook(asked, chart::rough, idOf(troops, type))
                                  : play.confirmFromBook(asked, chart::rough, idOf(troops, type));
}

void gatherScythes(Play& play, Fight& fight, int place) {
    const Fighter& chariot = fight.sides.at(place);
    Fighter& enemy = fight.sides.at(1 - place);
    if (chariot.isFlanked && fight.isFirstRound())
        enemy.onFlank = !play.assume(frontal.withDefault(!enemy.onFlank));
    if (!enemy.kind) {
        enemy.kind = play.ask(troopClass.labelled(msg("What does %1 count as?", play.battle().labelOf(enemy.unit.id))));
        play.set(enemy.unit.id, troopClass, *enemy.kind);
    }
}

} // namespace

QList<Question> gatheredFacts() {
    return {kept::rough,     flankVictim,    uphill,  roundNumber,      supportedBy,   supports,
            kept::commander, kept::panicked, frontal, kept::bookFactor, roughModifier, troopClass};
}

QList<FactScope> gatheredScopes() {
    const QStringList keys{supportedBy.key,      supports.key,      kept::commander.key, kept::panicked.key,
                           kept::bookFactor.key, roughModifier.key, troopClass.key};
    return {{"a", keys}, {"b", keys}};
}

void gatherGround(Play& play, Fight& fight) {
    fight.rough = play.assume(kept::rough.withDefault(fight.rough));
}

void gatherPosition(Play& play, Fight& fight) {
    auto& [a, b] = fight.sides;
    const auto eachSide = [&](const std::function<void(Fighter&, int)>& gather) {
        for (int place = 0; place < 2; ++place) {
            const auto scope = play.scope(place == 0 ? "a" : "b");
            gather(fight.sides.at(place), place);
        }
    };
    eachSide([&](Fighter& us, int place) {
        gatherSupporters(play, us, fight.sides.at(1 - place));
        gatherSwitches(play, us, fight.sides.at(1 - place));
    });
    const Which flanked = assumeWhich(play, fight, flankVictim, {a.isFlanked, b.isFlanked}, true);
    setFlanked(fight, 0, flanked.a);
    setFlanked(fight, 1, flanked.b);
    const Which higher = assumeWhich(play, fight, uphill, {a.isHigher, b.isHigher}, false);
    a.isHigher = higher.a;
    b.isHigher = higher.b;
    fight.round = play.assume(roundNumber.withDefault(fight.round));
    // Only the difference between the two scores matters, so one number serves both sides.
    a.ownModifier = play.assume(Ruling::modifierFact()
                                    .labelled(msg("%1: your own modifier", a.unit.tag))
                                    .hinted(msg("A minus favours %1. It is kept for the next round.", b.unit.tag))
                                    .withDefault(a.ownModifier));

    for (int place = 0; place < 2; ++place)
        if (fight.sides.at(place).isScythed())
            gatherScythes(play, fight, place);
    eachSide([&](Fighter& us, int place) {
        if (hasFactor(fight, place) && (!classOf(us.unit) || !fight.sides.at(1 - place).kind))
            askBookFactor(play, us);
        if (fight.rough && !us.isScythed())
            askRoughModifier(play, us);
    });
}

} // namespace adjutant::adlg
