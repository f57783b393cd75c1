#include "model/rules/wab/round.h"

#include "model/base/limits.h"

#include <algorithm>

namespace adjutant::wab {

void Round::suffer(Wounds& lost, const Strike& strike, const ByPart& dealt) const {
    for (std::size_t part = 0; part < dealt.size(); ++part) {
        if (dealt.at(part) == 0)
            continue;
        const int place = strike.aim.targets.at(part);
        const int taken = std::min(dealt.at(part), targets[place].wounds - lost[place]);
        lost[place] += taken;
        if (strike.onto != nobody)
            lost[targets.size() + strike.onto] += taken;
    }
}

int Round::fallenOf(const Strike& strike, const Wounds& lost) const {
    const Target& striker = targets[strike.striker];
    const auto fallenOn = [&](int face) { return lost[targets.size() + face] / striker.woundsEach; };
    if (strike.face != nobody)
        return std::min(strike.models, fallenOn(strike.face));
    int fallen = striker.modelsLeft(0) - striker.modelsLeft(lost[strike.striker]) - strike.spare;
    for (int face = 0; face < faces.size(); ++face)
        fallen -= faces[face].body == strike.striker ? fallenOn(face) : 0;
    return std::clamp(fallen, 0, strike.models);
}

int Round::attacksOf(const Strike& strike, const Wounds& lost) const {
    const auto isDead = [&](int place) { return lost[place] >= targets[place].wounds; };
    if (isDead(strike.striker) || isDead(strike.carrier) || isDead(strike.aim.at(Part::Body)))
        return 0;
    const int models = strike.models - fallenOf(strike, lost);
    return models > 0 ? std::min(models * strike.attacksEach + strike.extraAttacks, limits::diceInRoll) : 0;
}

int Round::modelsOf(const Fighter& fighter, const Wounds& lost) const {
    const bool waits = fighter.heirTo != nobody && lost[fighter.heirTo] < targets[fighter.heirTo].wounds;
    return waits ? 0 : targets[fighter.body].modelsLeft(lost[fighter.body]);
}

int Round::modelsOf(int side, const Wounds& lost) const {
    int models = 0;
    for (const Fighter& fighter : fighters)
        models += fighter.side == side ? modelsOf(fighter, lost) : 0;
    return models;
}

int Round::woundsCausedBy(int side, const Wounds& lost) const {
    int wounds = 0;
    for (int place = 0; place < targets.size(); ++place)
        wounds += targets[place].side != sides[side] ? lost[place] : 0;
    return wounds;
}

bool Round::touches(const Fighter& fighter, const Fighter& foe, const Wounds& lost) const {
    return fighter.foes.contains(foe.heirTo == nobody ? foe.body : foe.heirTo) && modelsOf(fighter, lost) > 0 &&
           modelsOf(foe, lost) > 0;
}

Tallies Round::talliesOf(const Wounds& lost) const {
    Tallies tallies = ground;
    // Ranks that an elephant cancels are kept only for want of others, to be shown as cancelled.
    const auto worth = [this](const Tally& tally) {
        const int bonus = rankBonus(charts, tally.ranks, tally.light);
        return std::pair(tally.facesElephant ? 0 : bonus, bonus);
    };
    for (const Fighter& fighter : fighters) {
        if (modelsOf(fighter, lost) == 0)
            continue;
        Tally own = fighter.brings;
        own.facesElephant = std::ranges::any_of(
            fighters, [&](const Fighter& foe) { return foe.elephant && touches(fighter, foe, lost); });
        Tally& tally = tallies.at(fighter.side);
        if (worth(own) > worth(tally)) {
            tally.ranks = own.ranks;
            tally.light = own.light;
            tally.facesElephant = own.facesElephant;
        }
        for (bool Tally::*mark : {&Tally::standard, &Tally::musician, &Tally::flank, &Tally::rear, &Tally::outflanked})
            tally.*mark = tally.*mark || own.*mark;
    }
    return tallies;
}

bool Round::overruns(const Fighter& winner, const Wounds& lost) const {
    return winner.ferocious && modelsOf(winner.side, lost) > modelsOf(1 - winner.side, lost);
}

Ordeal Round::ordealOf(const Fighter& loser, const Wounds& lost) const {
    if (loser.elephant)
        return Ordeal::Stampedes;
    if (std::ranges::any_of(fighters,
                            [&](const Fighter& foe) { return overruns(foe, lost) && touches(loser, foe, lost); }))
        return Ordeal::Overrun;
    return loser.rankAndFile && modelsOf(loser, lost) < fewestModels ? Ordeal::TooFew : Ordeal::Tests;
}

bool Round::fallsBack(int side, const Wounds& lost) const {
    return modelsOf(side, lost) > fallBackRatio * modelsOf(1 - side, lost);
}

} // namespace adjutant::wab
