#include "model/table/viewer.h"

#include "model/base/error.h"

namespace adjutant {

Viewer Viewer::inSeat(const Battle& battle, const QString& seat) {
    if (seat == u"umpire")
        return {Seat::Umpire};
    if (seat == u"spectator")
        return {Seat::Spectator};
    QStringList known;
    for (const Side& side : battle.sides) {
        if (side.id == seat)
            return {Seat::Side, side.id};
        known << side.id;
    }
    throw Error(msg("unknown seat “%1” (known: %2)", seat,
                    (known << "umpire"
                           << "spectator")
                        .join(", ")));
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
