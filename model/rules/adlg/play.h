#pragma once

#include "model/battle/contact.h"
#include "model/battle/display_face.h"
#include "model/rules/adlg/adlg.h"

/// The rulings, and the steps that they share.
namespace adjutant::adlg {

namespace procedure {
inline const ProcedureId initiative{"adlg.initiative"};
inline const ProcedureId commandPoints{"adlg.command-points"};
inline const ProcedureId melee{"adlg.melee"};
inline const ProcedureId rout{"adlg.rout"};
inline const ProcedureId rampage{"adlg.rampage"};
inline const ProcedureId commanderLost{"adlg.commander-lost"};
inline const ProcedureId campLost{"adlg.camp-lost"};
} // namespace procedure

inline int chartFigure(Ruling& ruling, const ChartId& chart, const QString& row, const QString& column = {}) {
    return ruling.chart(chart, cellKey(row, column)).toInt();
}

// setup.cpp
QList<Procedure> setupProcedures();

// command.cpp
QList<Procedure> commandProcedures();
void callForCommandRolls(Play& play);
void endMovement(Play& play);
/// An attack on one of its units ends a corps's hesitation.
void provoke(Play& play, const Unit& attacked);

// charge_steps.cpp
QList<Procedure> chargeStepProcedures();
QList<Question> chargeStepFacts();
QList<Question> rideDownFacts();
extern const YesNo clearTerrain;
/// `allowance` is the charger's, where the battle knows it.
bool isInChargeRange(Ruling& ruling, std::optional<int> allowance = {});
bool isZoneExerted(Ruling& ruling);
bool mayChargeUncontrolled(Ruling& ruling);
bool mustContinue(Ruling& ruling, bool isImpetuous);
bool stopsBeforeZone(Ruling& ruling);
void explainMenace(Ruling& ruling, bool coversFront);
bool mayLightInfantryFight(Ruling& ruling, bool charging, std::optional<Class> likelyOpponent);
/// How many of those contacted are moved away; nothing if none is destroyed.
std::optional<int> rideDownLightInfantry(Ruling& ruling, bool inTheOpen, int likelyCount);

// charge.cpp
QList<Procedure> chargeProcedures();

// combat.cpp
QList<Procedure> combatProcedures();
QList<Question> loneMeleeFacts();
void loneMelee(Ruling& ruling);

struct ScythedFight {
    Class enemy = Class::HeavyInfantry;
    bool firstRound = true;
    bool frontal = true;
    bool rough = false;

    bool cutsThrough() const { return firstRound && frontal; }
    bool isFurious() const { return cutsThrough() && !rough; }
    bool enemyKeepsFactor() const { return !cutsThrough() || isLightMedium(enemy) || enemy == Class::WarWagons; }
    bool enemyKeepsImpact() const { return firstRound && (!frontal || enemy == Class::Elephants); }
    bool enemyKeepsArmour() const { return isMounted(enemy) || !isFurious(); }
};
constexpr int scythesInRough = -2;

/// One side of a melee, as the dice need it.
struct Combatant {
    Text name;
    SideId side;
    int factor = 0;
    Quality quality = Quality::Ordinary;
    /// Names in the chart of modifiers, for what it adds once the dice have shown who is losing.
    QString ifLosing;
    bool twoHanded = false;
    bool furious = false;
};
struct Clash {
    std::array<int, 2> scores{};
    std::optional<int> loser; ///< 0 or 1
    int cohesionLost = 0;
    bool outright = false; ///< the whole unit, whatever its cohesion
};
Clash rollMelee(Ruling& ruling, const std::array<Combatant, 2>& pair);

// engagements.cpp
/// What a melee remembers for one of its sides.
template <class Q>
Q ofSide(const Q& field, const SideId& side) {
    return field.keyed(side + u'/' + field.key);
}
extern const EngagementField<YesNo> flanked;
extern const EngagementField<YesNo> uncontrolled;
extern const EngagementField<YesNo> commanderFights;
/// A side's units in a melee. The first fights, and the others support it.
QList<Unit> membersOf(const Battle& battle, const Engagement& fight, const SideId& side);
bool isCommanderInMelee(const Battle& battle, const CommandId& corps);
bool isCommanderWith(const Battle& battle, const Unit& unit);
/// Asks for an enemy, with those not yet in melee first.
Unit askEnemy(Play& play, const Unit& unit, const UnitPick& question);
/// The side to play first, and those not in melee before the rest.
UnitIds freeToCharge(const Battle& battle);
/// Starts a melee or joins one, and returns its id.
EngagementId makeContact(Play& play, const Unit& charger, const Unit& target, Edge edge, bool isUncontrolled = false);
void reveal(Play& play, const Unit& unit);

// melee.cpp
QList<Procedure> meleeProcedures();

// shooting.cpp
QList<Procedure> shootingProcedures();
void regainCohesion(Play& play, const UnitId& unit);

// routs.cpp
QList<Procedure> routProcedures();
/// Every loss comes through here, so that the same routs and rampages fall due.
void loseCohesion(Play& play, const UnitId& unit, int amount);
void routUnit(Play& play, const UnitId& unit);

// demoralisation.cpp
QList<Procedure> demoralisationProcedures();
Gauge demoralisationGauge(const Battle& battle, const SideId& side);
int breakPoint(const Army& army, const Charts& charts, bool weighted);
void watchDemoralisation(Play& play);
void judgeBattle(Play& play);

// diagrams.cpp
namespace diagram {
Diagram deployment();
Diagram ambushes();
Diagram chargeRange();
Diagram mostMenacing();
Diagram stopBeforeZone();
Diagram lightInfantryContact();
Diagram conforming();
/// With the arrow of one direction alone, once it is known: 0 ahead, 1 left, 2 right, 3 to the rear.
Diagram rampage(std::optional<int> direction = {});
Diagram rout();
} // namespace diagram

// reminders.cpp
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::adlg
