#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

class Reminders {
public:
    explicit Reminders(const Battle& battle) : battle_(battle) {}

    void add(bool applies, Cite cite, const Text& text) {
        if (applies)
            list_ << Reminder{cite.rule, text};
    }
    /// Hidden units are left out, or the reminder would give them away.
    bool anyOwn(const std::function<bool(const Unit&)>& wanted) const {
        return !battle_
                    .onTable([&](const Unit& unit) {
                        return (battle_.now.side.isEmpty() || unit.side == battle_.now.side) &&
                               !unit.is(status::hidden) && wanted(unit);
                    })
                    .isEmpty();
    }
    template <class Q>
    bool anyOwn(const Q& field, typename Q::Type value) const {
        return anyOwn([&](const Unit& unit) { return unit.get(field) == value; });
    }
    const QList<Reminder>& list() const { return list_; }

private:
    const Battle& battle_;
    QList<Reminder> list_;
};

void ofWeather(const Battle& battle, Reminders& reminders) {
    const bool awaited = battle.option(option::rain) && battle.get(rainTurn) == 0;
    reminders.add(awaited, P14, msg("Rain is rolled for from turn 8, and is certain on turn 13."));
    reminders.add(battle.get(rainTurn) == battle.now.turn, P15,
                  msg("The Company's units can be rallied in their command phase."));
    reminders.add(battle.now.turn == battle.lastTurn, P14, msg("This is the last turn."));
}

void ofFiring(const Battle& battle, Reminders& reminders) {
    reminders.add(battle.option(option::fixedFire), P7,
                  msg("Nobody rolls to fire except rockets: the die counts as 3."));
    reminders.add(reminders.anyOwn(troops, Troops::Rockets), P1, msg("Rockets reach 8\", and never fire in a group."));
    reminders.add(reminders.anyOwn(weapon, Weapon::OxenArtillery), P6,
                  msg("Oxen guns have no close-range modifier, and may move 3 and fire."));
    reminders.add(reminders.anyOwn(weapon, Weapon::Jingals), P4,
                  msg("Jingals may fire over a unit that the elephants touch."));
    reminders.add(battle.option(option::redoubt) && reminders.anyOwn(weapon, Weapon::SiegeArtillery), P11,
                  msg("The redoubt's siege guns ignore cover."));
    reminders.add(true, P8, msg("Artillery always brings a morale test; small arms only at strength 8 or less."));
}

void ofCommand(const Battle& battle, Reminders& reminders) {
    reminders.add(reminders.anyOwn(troops, Troops::Rockets), P1, msg("Rockets move as skirmishers."));
    reminders.add(reminders.anyOwn(weapon, Weapon::OxenArtillery), P6,
                  msg("Oxen guns move at speed 3, even if they fired."));
    reminders.add(reminders.anyOwn([](const Unit& unit) { return unit.is(wet); }), P15,
                  msg("A wet battery cannot be rallied."));
    reminders.add(!battle.commands.isEmpty(), P19, msg("What moves and rallies cost in points is in your book."));
}

} // namespace

QList<Reminder> remindersFor(const Battle& battle) {
    Reminders reminders(battle);
    const QString& now = battle.now.phase;
    if (now == phase::weather)
        ofWeather(battle, reminders);
    else if (now == phase::firing)
        ofFiring(battle, reminders);
    else if (now == phase::command)
        ofCommand(battle, reminders);
    reminders.add(now == phase::charges, P8, msg("A charged unit tests morale only at strength 8 or less."));
    const bool elephants = !battle
                                .onTable([](const Unit& unit) {
                                    return unit.get(troops) == Troops::Elephants && !unit.is(status::hidden);
                                })
                                .isEmpty();
    reminders.add(now == phase::melee && elephants, P3,
                  msg("Elephants fight mounted as gallopers and foot as “others”, and shake both."));
    for (const Command& command : battle.commands)
        reminders.add(strengthOf(battle, command.id).isHalved(), P9,
                      msg("%1 is at half strength: Hold or Retire only.", command));
    return reminders.list();
}

} // namespace adjutant::plassey
