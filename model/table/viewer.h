#pragma once

#include "model/battle/battle.h"

namespace adjutant {

/// Who is looking.
struct Viewer {
    enum class Seat : std::uint8_t {
        Laptop, ///< both players: hidden units are not named, but their rulings can be made
        Side,
        Umpire,
        Spectator,
    };
    Seat seat = Seat::Laptop;
    SideId side;

    /// From a side's id, "umpire" or "spectator". Throws an Error for anything else.
    static Viewer inSeat(const Battle& battle, const QString& seat);

    QSet<QString> hiddenUnits(const Battle& battle) const;
    /// Whether whatever would give a hidden unit away is kept from this viewer, and not only its name.
    bool isStranger() const { return seat == Seat::Side || seat == Seat::Spectator; }
};

/// 0 for the first army and what is in it, 1 for the second, and -1 for anything else.
int placeOfSide(const Battle& battle, const RecordId& record);

} // namespace adjutant
