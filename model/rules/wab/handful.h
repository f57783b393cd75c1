#pragma once

#include "model/rules/wab/wounds.h"

/// One handful of blows or shots, as one row of a slate: all its scores first, then its wounds.
namespace adjutant::wab {

struct Handful {
    Party who;
    Party against;
    SideId side;
    Aim aim;
    Blow blow;
    int dice = 0;
    int hitOn = 0;
    /// For hits that are not rolled for one by one. `dice` is then the most that there can be.
    std::function<int()> hits;
    Text hitsText; ///< "D6+2"
};

/// Where W21 and W22 bear on an attack on this unit.
std::optional<Duel> duelOf(const Battle& battle, const Unit& attacker, const Unit& defender);
/// The blow as it falls on one part: skirmishers find weak spots only in the beast.
Blow blowOn(Part part, Blow blow);

/// The unsaved wounds on each Part, of those alive in `before`. It takes none off.
ByPart rollHandful(Play& play, const Handful& handful, const Targets& targets, const Wounds& before);
/// Takes off what a handful did to one part, under the scope in which it was rolled. Returns how many that was.
int takeWounds(Play& play, const Targets& targets, const Aim& aim, Part part, int wounds);
/// Both, for a handful that falls by itself. Returns the wounds taken.
int strikeHome(Play& play, const Handful& handful, const Targets& targets);

/// With those of wounds.h.
QList<Question> handfulFacts();
QList<FactScope> handfulScopes();

} // namespace adjutant::wab
