#pragma once

#include "model/rules/wab/fighting.h"
#include "model/rules/wab/troops.h"

#include <vector>

/// Who can be wounded in a battle, and what wounds do to them. Shooting and close combat share it.
namespace adjutant::wab {

/// A unit's own models, an elephant's crew, or a character who is with a unit.
struct Target {
    UnitId unit;
    SideId side;
    Part part = Part::Body;
    Text name;
    int wounds = 0; ///< that it has left
    int woundsEach = 1;
    int toughness = 0;
    std::optional<int> save; ///< unknown while an elephant's or chariot's has yet to be read from the book

    int modelsLeft(int woundsLost) const { return (wounds - woundsLost + woundsEach - 1) / woundsEach; }
};
using Targets = QList<Target>;
/// Wounds lost so far, for each of some Targets.
using Wounds = std::vector<int>;

/// Where hits on one model may land: places in some Targets, by Part.
struct Aim {
    static constexpr int nobody = -1;
    ByPart targets{nobody, nobody, nobody};

    int at(Part part) const { return targets.at(static_cast<std::size_t>(part)); }
    bool reaches(Part part, const Targets& all, const Wounds& lost) const {
        return at(part) != nobody && lost[at(part)] < all[at(part)].wounds;
    }
};

/// Adds the unit, its crew and its characters. `armed` also finds their T and saves, which may take questions.
/// Returns where missiles land. Only an elephant shares out blows in the same way.
Aim addTargets(Play& play, Targets& targets, const Unit& unit, bool armed);
/// Asks for it if it is unknown.
int saveOf(Play& play, const Target& target);
/// Where W21 and W22 bear on an attack on this unit.
std::optional<Duel> duelOf(const Battle& battle, const Unit& attacker, const Unit& defender);
/// The blow as it falls on one part: skirmishers find weak spots only in the beast.
Blow blowOn(Part part, Blow blow);
/// Shares out the hits among those alive in `before`, rolls wounds and saves, and takes the casualties off.
void resolveHits(Play& play, const Targets& targets, const Aim& aim, int hits, const Blow& blow, const Wounds& before,
                 Wounds& lost, const QStringList& rolledBy = {});
/// The same from a count that the players type.
void askCasualties(Play& play, const Targets& targets, Wounds& lost);
/// Takes wounds off, and raises no test.
void wound(Play& play, const Target& target, int wounds);
int crewmenLeft(const Unit& elephant);
/// A figure from the players' book, asked for once in a battle.
int bookFigure(Play& play, const ChartId& id, const QString& row);
/// Characters follow their unit off the table, and lose or leave a dead one.
void settleCharacters(Play& play);

extern const YesNo byHand;
/// What the functions above may ask.
QList<Question> woundFacts();
QList<FactScope> woundScopes();

} // namespace adjutant::wab
