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
    QString player; ///< who has some of the side's commands; empty for the whole side

    /// Each side, followed by the players of its commands, and then the umpire and a spectator.
    static QList<Viewer> seatsOf(const Battle& battle);
    /// From the id of one of those. Throws an Error for anything else.
    static Viewer inSeat(const Battle& battle, const QString& seat);
    /// "rome", "rome:Ann", "umpire", "spectator".
    QString id() const;
    /// The names of a player's commands.
    Text commands(const Battle& battle) const;

    /// Whether it may act for that unit, command or side.
    bool owns(const Battle& battle, const RecordId& record) const;
    bool ownsAny(const Battle& battle, const RecordIds& records) const;

    QSet<QString> hiddenUnits(const Battle& battle) const;
    /// Whether whatever would give a hidden unit away is kept from this viewer, and not only its name.
    bool isStranger() const { return seat == Seat::Side || seat == Seat::Spectator; }
};

/// 0 for the first army and what is in it, 1 for the second, and -1 for anything else.
int placeOfSide(const Battle& battle, const RecordId& record);

} // namespace adjutant
