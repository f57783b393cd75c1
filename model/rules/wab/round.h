#pragma once

#include "model/rules/wab/combat_result.h"
#include "model/rules/wab/wounds.h"

/// One round of close combat as plain data, which the dice and the odds both work through.
namespace adjutant::wab {

/// A rule that went into a strike.
struct Clause {
    Cite cite;
    Text text;
    int amount = 0;
};

/// One handful of attacks.
struct Strike {
    QString key;
    UnitId unit;
    Text name;
    Text who;          ///< "4 in contact + leader"
    QList<Text> notes; ///< "pila"
    QList<Clause> working;
    int speed = 0;     ///< the highest strike first, and equals together
    int striker = 0;   ///< its place in the Targets
    int carrier = 0;   ///< the same for the unit or beast that it falls with
    int face = nobody; ///< the flank or rear that it strikes from, if that is counted apart
    int onto = nobody; ///< and the enemy's that it strikes at
    Aim aim;
    int targetWs = 0;
    Blow blow;
    int models = 0;
    int spare = 0; ///< losses that fall on others before they cost this strike a model
    int attacksEach = 0;
    int extraAttacks = 0;
    bool impact = false; ///< `models` D6 and `extraAttacks` hits, with no roll to hit
};

/// A flank or rear on which a unit fights besides its front. Its losses there cost it no attack elsewhere.
struct Face {
    int body = 0;
    UnitId foe;
};

/// A unit that scores in the result, and may have to test.
struct Fighter {
    UnitId unit;
    int side = 0;
    int body = 0;        ///< its place in the Targets
    int heirTo = nobody; ///< for a character: the unit or mount in whose place he stands once it is dead
    QList<int> foes;     ///< the bodies that it touches
    Tally brings;
    int ranks = 0; ///< that it keeps, for a warband's Leadership
    bool elephant = false;
    bool rankAndFile = false;
    bool stubborn = false;      ///< and has yet to use it
    bool mayTestAnyway = false; ///< stubborn, against a break with no test
    bool ferocious = false;     ///< an impetuous warband, in the round of its charge
    int ld = 0;                 ///< as far as the battle knows, for the odds
    bool nearStandard = false;
};

/// What the rules do to a unit that has lost.
enum class Ordeal : std::uint8_t { Stampedes, TooFew, Overrun, Tests };

/// Its Wounds have a place for each target, and then for each face.
struct Round {
    QList<SideId> sides;
    Targets targets;
    QList<Face> faces;
    QList<Fighter> fighters;
    QList<Strike> strikes; ///< in order
    Tallies ground;        ///< names, high ground, and the wounds that were typed in beforehand
    bool spara = false;
    int fewestModels = 0;
    int fallBackRatio = 0;
    Charts charts;

    Wounds unhurt() const { return Wounds(targets.size() + faces.size()); }
    /// Adds what a strike dealt, as far as there is anybody left to take it.
    void suffer(Wounds& lost, const Strike& strike, const ByPart& dealt) const;
    /// How many of a strike's models have fallen before their turn.
    int fallenOf(const Strike& strike, const Wounds& lost) const;
    int attacksOf(const Strike& strike, const Wounds& lost) const;

    int modelsOf(int side, const Wounds& lost) const;
    int modelsOf(const Fighter& fighter, const Wounds& lost) const;
    int woundsCausedBy(int side, const Wounds& lost) const;
    /// What those who are left bring to the result, without the wounds of `lost`.
    Tallies talliesOf(const Wounds& lost) const;
    bool touches(const Fighter& fighter, const Fighter& foe, const Wounds& lost) const;
    bool overruns(const Fighter& winner, const Wounds& lost) const;
    Ordeal ordealOf(const Fighter& loser, const Wounds& lost) const;
    /// Whether a side's numbers turn a failed test into falling back in good order.
    bool fallsBack(int side, const Wounds& lost) const;
};

/// The chances of the whole round.
QList<Forecast> forecastRound(const Round& round, const Fields& options);

} // namespace adjutant::wab
