#include "model/table/viewer.h"

#include "model/base/error.h"
#include "model/battle/signature.h"

#include <algorithm>

namespace adjutant {

QList<Viewer> Viewer::seatsOf(const Battle& battle) {
    QList<Viewer> seats;
    for (const Side& side : battle.sides) {
        QStringList players{QString()};
        for (const Command& command : battle.commandsOf(side.id))
            players << field::player.in(command.fields).trimmed();
        players.removeDuplicates();
        for (const QString& player : std::as_const(players))
            seats << Viewer{Seat::Side, side.id, player};
    }
    return seats << Viewer{Seat::Umpire} << Viewer{Seat::Spectator};
}

Viewer Viewer::inSeat(const Battle& battle, const QString& seat) {
    QStringList known;
    for (const Viewer& viewer : seatsOf(battle)) {
        if (viewer.id() == seat)
            return viewer;
        known << viewer.id();
    }
    throw Error(msg("unknown seat “%1” (known: %2)", seat, known.join(", ")));
}

QString Viewer::id() const {
    if (seat == Seat::Side)
        return player.isEmpty() ? QString(side) : side + u':' + player;
    return seat == Seat::Umpire ? umpireSeat : seat == Seat::Spectator ? spectatorSeat : QString();
}

Text Viewer::commands(const Battle& battle) const {
    QList<Text> names;
    for (const Command& command : player.isEmpty() ? QList<Command>() : battle.commandsOf(side))
        if (owns(battle, command.id))
            names << toText(command.name);
    return Text::list(names);
}

bool Viewer::owns(const Battle& battle, const RecordId& record) const {
    if (seat != Seat::Side)
        return seat != Seat::Spectator;
    if (battle.sideOf(record) != side)
        return false;
    if (player.isEmpty() || record == side)
        return true;
    const Unit* unit = battle.findUnit(record);
    return field::player.in(battle.command(unit ? unit->command : CommandId(record)).fields).trimmed() == player;
}

bool Viewer::ownsAny(const Battle& battle, const RecordIds& records) const {
    return std::ranges::any_of(records, [&](const RecordId& record) { return owns(battle, record); });
}

QSet<QString> Viewer::hiddenUnits(const Battle& battle) const {
    QSet<QString> hidden = seat == Seat::Umpire ? QSet<QString>() : battle.hiddenUnits();
    if (seat == Seat::Side)
        hidden.removeIf([&](const QString& unit) { return battle.sideOf(UnitId(unit)) == side; });
    return hidden;
}

int placeOfSide(const Battle& battle, const RecordId& record) {
    const SideId side = battle.sideOf(record);
    if (side.isEmpty())
        return -1;
    return side == battle.sides.first().id ? 0 : 1;
}

} // namespace adjutant
