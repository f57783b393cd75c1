#include "model/rules/wab/display.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/morale.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

class Reminders {
public:
    explicit Reminders(const Battle& battle)
        : battle_(battle), own_(battle.now.side), enemy_(battle.enemyOf(battle.now.side)) {}

    QList<Reminder> forPhase() {
        const QString& now = battle_.now.phase;
        if (now == phase::deployment)
            deployment();
        else if (now == phase::start)
            startOfTurn();
        else if (now == phase::charges)
            charges();
        else if (now == phase::rally)
            add(any(own_, [&](const Unit& unit) { return unit.is(fleeing) && isTooFew(battle_, unit); }), W31,
                msg("A unit of fewer than %1 models cannot rally.",
                    figureOf(battle_.charts, chart::morale, "fewest-models")));
        else if (now == phase::compulsory)
            add(any(own_, std::not_fn(isSteady)), W36,
                msg("A unit that runs off the table gives the enemy all its points."));
        else if (now == phase::chargers)
            add(!battle_.engagements.isEmpty(), W26,
                msg("A charge is a double move. If one does not reach, press “A charge falls short”."));
        else if (now == phase::moves)
            moves();
        else if (now == phase::shooting)
            shooting();
        else if (now == phase::combat)
            combat();
        return list_;
    }

private:
    void add(bool applies, Cite cite, const Text& text) {
        if (applies)
            list_ << Reminder{cite.rule, text};
    }

    /// A hidden unit must not give itself away. An empty `side` takes both.
    bool any(const SideId& side, const UnitTest& wanted) const {
        return std::ranges::any_of(battle_.units, [&](const Unit& unit) {
            return (side.isEmpty() || unit.side == side) && unit.onTable() && !unit.is(status::hidden) && wanted(unit);
        });
    }
    bool any(const SideId& side, const UnitField<YesNo>& wanted) const {
        return any(side, [&](const Unit& unit) { return has(unit, wanted); });
    }
    bool anyHorses(const SideId& side) const {
        return any(side, [&](const Unit& unit) { return bearingOf(battle_, unit).cavalry; });
    }

    void deployment() {
        add(any({}, [&](const Unit& unit) { return isCharacter(unit) && !hostOf(battle_, unit); }), W8,
            msg("To put a character in a unit, in a chariot or on an elephant, drag his counter onto it."));
        add(any({}, isCharacter), W25,
            msg("Units within %1\" of their general use his Leadership.",
                figureOf(battle_.charts, chart::distances, "general")));
        add(any({}, isElephant) && anyHorses({}), W1,
            msg("Cavalry can never charge elephants, and only Indian cavalry stand against them."));
    }

    void startOfTurn() {
        add(any(enemy_, isElephant) && fearsTheUnknown(battle_, own_), W19,
            msg("Your infantry suffer terror of elephants until a unit stands through a round against one."));
        add(any(own_, std::bind_front(isImpetuous, std::cref(battle_))), W45,
            msg("An impetuous warband that rolls a 1 goes forward, and charges if it can."));
        add(any(own_, [&](const Unit& unit) { return isFormed(unit) && isIndian(battle_, unit); }), W14,
            msg("Indian foot and horse add their ranks to Ld, but are not impetuous and have no ferocious charge."));
    }

    void charges() {
        add(isWatchingScare(battle_, own_), W17, msg("The army may neither charge nor march this turn."));
        add(hasScareTactic(battle_, own_) && battle_.side(own_).get(state::scareTurn) == 0 &&
                battle_.side(own_).get(state::chargeTurn) != battle_.now.turn && any(enemy_, isElephant),
            W17, msg("This is the moment for your scare tactic. It costs all your charges and marches this turn."));
        add(any(enemy_, isElephant) && anyHorses(own_), W1, msg("Cavalry and chariots cannot charge an elephant."));
        add(any(enemy_, trait::phalanx) && anyHorses(own_), W34, msg("Cavalry cannot charge the front of a phalanx."));
        add((any(own_, isElephant) || any(own_, trait::scythed)) && any(enemy_, trait::drilled), W2,
            msg("Drilled troops may open lanes for an elephant or a scythed chariot that charges their front."));
    }

    void moves() {
        const bool watching = isWatchingScare(battle_, own_);
        add(watching, W17, msg("The army may neither charge nor march this turn."));
        add(!watching && any(own_, trait::drilled), W12,
            msg("A drilled unit may change formation for free and still march."));
    }

    void shooting() {
        QList<Text> ranges;
        for (const Alternative& missile : trait::missile.alternatives.mid(1))
            if (any(own_,
                    [&](const Unit& unit) { return unit.fields.value(trait::missile.key).toString() == missile.id; }))
                ranges << msg("%1 %2\"", missile.label,
                              figureOf(battle_.charts, chart::missiles, cellKey(missile.id, "range")));
        add(!ranges.isEmpty(), W28, msg("Ranges: %1.", Text::list(ranges)));
        add(!ranges.isEmpty() && any(enemy_, isElephant), W35,
            msg("An elephant that shooting wounds must test, or stampede."));
        add(any(own_, trait::persianVolleys), W13,
            msg("Persians who stand still shoot with two ranks, and half of the rest."));
    }

    void combat() {
        const auto fighting = [&](const UnitTest& wanted) {
            return any({}, [&](const Unit& unit) { return wanted(unit) && battle_.engagementOf(unit.id); });
        };
        add(fighting(isElephant), W7, msg("An elephant cancels its enemy's rank bonus, in the combat result only."));
        add(!battle_.engagements.isEmpty(), W30,
            msg("Settled it aloud? Type the losses, such as “m1 -3”, and the combat counts them."));
    }

    const Battle& battle_;
    SideId own_;
    SideId enemy_;
    QList<Reminder> list_;
};

} // namespace

QList<Reminder> remindersFor(const Battle& battle) {
    return Reminders(battle).forPhase();
}

} // namespace adjutant::wab
