#pragma once

#include "model/rules/wab/wounds.h"

/// One round of close combat as plain data, which the dice and the forecast both work through.
namespace adjutant::wab {

/// One handful of attacks.
struct Strike {
    QString key;
    Text name;
    Text order;      ///< why it comes when it does
    int speed = 0;   ///< the highest strike first, and equals together
    int striker = 0; ///< its place in the Targets
    int carrier = 0; ///< the same for the unit or beast that it falls with
    Aim aim;
    int targetWs = 0;
    Blow blow;
    int models = 0;
    int spare = 0; ///< losses that fall on others before they cost this strike a model
    int attacksEach = 0;
    int extraAttacks = 0;
    bool impact = false;                  ///< `models` D6 and `extraAttacks` hits, with no roll to hit
    QList<std::pair<Text, int>> fromBook; ///< figures that went into it
    QStringList rolledBy;
};

/// A unit that may have to test.
struct Fighter {
    UnitId unit;
    int side = 0;
    int body = 0; ///< its place in the Targets
    bool elephant = false;
    bool rankAndFile = false;
    Leadership leadership;
    bool nearStandard = false;
};

/// What the rules do to a unit that has lost.
enum class Ordeal : std::uint8_t { Stampedes, TooFew, Tests };

struct Round {
    QList<SideId> sides;
    Targets targets;
    QList<Fighter> fighters;
    QList<Strike> strikes; ///< in order
    Tallies tallies;       ///< with only the wounds that were typed in beforehand
    bool spara = false;
    int fewestModels = 0;
    int fallBackRatio = 0;

    int attacksOf(const Strike& strike, const Wounds& lost) const;
    int woundsCausedBy(int side, const Wounds& lost) const;
    int modelsOf(int side, const Wounds& lost) const;
    int modelsOf(const Fighter& fighter, const Wounds& lost) const;
    Ordeal ordealOf(const Fighter& loser, const Wounds& lost) const;
    /// Whether a side's numbers turn a failed test into falling back in good order.
    bool fallsBack(int side, const Wounds& lost) const;
};

/// Asks all that the round needs before its first die. With `withStrikes` false the casualties are to be typed.
Round planRound(Play& play, const Engagement& fight, bool withStrikes);
QList<Question> roundFacts();
QList<FactScope> roundScopes();

/// The chances of the whole round.
QList<Forecast> forecastRound(const Round& round, const Fields& options, const Charts& charts);

} // namespace adjutant::wab
