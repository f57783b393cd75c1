#pragma once

#include "model/rules/wab/round.h"

/// Who strikes in a round, with what and when. The facts are gathered in round_facts.cpp; here are only the rules.
namespace adjutant::wab {

/// An enemy unit or character that can be struck.
struct Mark {
    UnitId unit;
    Aim aim;
    int ws = 0;
    Facing on = Facing::Front; ///< the striker's own side that it touches
    Facing at = Facing::Front; ///< and the side of it that he touches
    bool phalanx = false;      ///< the front of one
    std::optional<Duel> duel;
    int face = nobody; ///< these two as in a Strike
    int onto = nobody;
    int models = 0; ///< of the striker's that touch it, or that turn on it
};

/// The rank and file of a unit, a beast, a chariot, its crew or a character: all that strike with one profile.
struct Warrior {
    QString key;
    UnitId unit;
    Text name;
    int place = 0;
    int carrier = 0;
    int ws = 0;
    int strength = 0;
    int initiative = 0;
    int attacks = 0;
    int models = 1; ///< all that it has
    int spare = 0;
    Weapon weapon = Weapon::Hand;
    std::optional<int> ownFigure; ///< for its weapon, from the players' book: it takes the place of W40 and W41
    int leaderAttacks = 0;
    bool rankAndFile = false;
    bool formedFoot = false;
    bool mounted = false;
    bool skirmishing = false;
    bool phalanx = false;
    bool scythed = false;

    bool charging = false;
    bool firstRound = false;
    bool afraid = false;
    bool outflanked = false;
    QList<Mark> marks; ///< its main one first
};

/// In the order in which their dice are taken.
QList<Strike> strikesOf(Ruling& ruling, const QList<Warrior>& warriors);

} // namespace adjutant::wab
