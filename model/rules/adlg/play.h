#pragma once

#include "model/battle/contact.h"
#include "model/battle/display_face.h"
#include "model/rules/adlg/adlg.h"

/// The rulings, and the steps that they share.
namespace adjutant::adlg {

namespace procedure {
inline const ProcedureId initiative{"adlg.initiative"};
inline const ProcedureId commandPoints{"adlg.command-points"};
inline const ProcedureId charge{"adlg.charge"};
inline const ProcedureId evade{"adlg.evade"};
inline const ProcedureId shooting{"adlg.shooting"};
inline const ProcedureId melee{"adlg.melee"};
inline const ProcedureId rout{"adlg.rout"};
inline const ProcedureId rampage{"adlg.rampage"};
inline const ProcedureId commanderLost{"adlg.commander-lost"};
inline const ProcedureId campLost{"adlg.camp-lost"};
} // namespace procedure

/// The phase that the battle is in, even while a correction runs at an earlier moment.
QString phaseInHand(const Battle& battle);

// figures.cpp
int figureIn(const Charts& charts, const ChartId& chart, const QString& cell);
int chartFigure(Ruling& ruling, const ChartId& chart, const QString& row, const QString& column = {});
/// In the chart of factors, for a unit that has a troop type.
QString factorCell(const Unit& unit, Class enemy, bool firstRound = false);
std::optional<int> moveOf(const Charts& charts, const Unit& unit);
int armourOf(const Charts& charts, const Unit& unit);

// setup.cpp
QList<Procedure> setupProcedures();
/// With the scouting that the players have given it.
int initiativeOf(const Army& army, const Charts& charts);

// weights.cpp
QList<Procedure> weightProcedures();
/// The option is on, and no unit has been given a weight.
bool lacksWeights(const Battle& battle);

// contact.cpp
struct Charge {
    Unit unit;
    Unit target;
    Edge edge = Edge::Front;
    bool isUncontrolled = false;
    bool inRough = false;
};
QList<Procedure> contactProcedures();
std::optional<Bar> barToCharging(const Battle& battle, const RecordId& id);
/// With whatever is usual, unless the players have said otherwise.
Charge assumeCharge(Play& play, const Unit& unit, const Unit& enemy);
QList<Question> assumedChargeFacts();
/// Warns of what the battle knows to be against the rules, and pays for the order.
bool mayCharge(Play& play, const Charge& charge);
void makeContact(Play& play, const Charge& charge);
/// Whether it is light infantry that would then touch two enemies, one of them heavy.
bool touchesTwoEnemies(const Battle& battle, const Unit& unit, const Unit& another);
/// Those not yet in melee first.
UnitIds enemiesOf(const Battle& battle, const Unit& unit);
Unit askEnemy(Play& play, const Unit& unit, const UnitPick& question);
/// The side to play first, and those not in melee before the rest.
UnitIds freeToCharge(const Battle& battle);
void reveal(Play& play, const Unit& unit);

// command.cpp
QList<Procedure> commandProcedures();
void callForCommandRolls(Play& play);
void endMovement(Play& play);
/// An attack on one of its units ends a corps's hesitation.
void provoke(Play& play, const Unit& attacked);
std::optional<Bar> barOutOfTurn(const Battle& battle, const RecordId& subject);

// orders.cpp
QList<Procedure> orderProcedures();
/// These two spend nothing unless command points are counted. False if the players drew back.
bool payForCharge(Play& play, const Charge& charge);
bool payForRally(Play& play, const Unit& unit, const QString& nearness);
QList<Question> chargeOrderFacts();
QList<Question> rallyOrderFacts();
QList<OrderWord> chargeOrderWords();

// charge_steps.cpp
QList<Procedure> chargeStepProcedures();
QList<Question> chargeStepFacts();
extern const YesNo clearTerrain;
extern const YesNo endsInTerrain;
extern const YesNo zoneAhead;
extern const YesNo supportsFriend;
extern const Count lightInfantryContacted;
extern const YesNo alreadyInMelee;
Choice<Class> finalOpponent();
/// `allowance` is the charger's, where the battle knows it.
bool isInChargeRange(Ruling& ruling, std::optional<int> allowance = {});
bool isZoneExerted(Ruling& ruling);
bool mayChargeUncontrolled(Ruling& ruling, bool endsInPenalisingTerrain);
bool mustContinue(Ruling& ruling, bool isImpetuous);
bool stopsBeforeZone(Ruling& ruling);
void explainMenace(Ruling& ruling, bool coversFront);
bool mayLightInfantryFight(Ruling& ruling, bool charging, std::optional<Class> likelyOpponent);
/// How many of those contacted are moved away; nothing if none is destroyed.
std::optional<int> rideDownLightInfantry(Ruling& ruling, bool inTheOpen);

// charge.cpp
QList<Procedure> chargeProcedures();
extern const YesNo evades;
/// After the target evades: the contact that the charge ends in, if any.
std::optional<Charge> chase(Play& play, Charge charge);
QList<Question> chaseFacts();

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

/// One side of a melee or a shot, as the dice need it.
struct Combatant {
    Text name;
    SideId side;
    int factor = 0;
    Quality quality = Quality::Ordinary;
    /// Names in the chart of modifiers, for what it adds once the dice have shown who is losing.
    QString ifLosing;
    bool twoHanded = false;
    bool furious = false;
    QList<Text> notes; ///< for its row of the slate
};
struct Clash {
    std::array<int, 2> scores{};
    std::optional<int> loser; ///< 0 or 1
    int cohesionLost = 0;
    bool outright = false; ///< the whole unit, whatever its cohesion
};
/// A die each, with its quality and its factor.
std::array<int, 2> rollOpposed(Ruling& ruling, const QString& key, Cite cite, const std::array<Combatant, 2>& pair);
Clash rollMelee(Ruling& ruling, const std::array<Combatant, 2>& pair);

// shooting.cpp
QList<Procedure> shootingProcedures();
/// Nothing where it is Book.
std::optional<int> rangeOf(const Charts& charts, const Unit& unit);
bool anybodyMayShoot(const Battle& battle);

// rally.cpp
QList<Procedure> rallyProcedures();
QList<Question> rallyFacts();
void regainCohesion(Play& play, const UnitId& unit, int amount);
void rallyAloud(Play& play, const UnitId& unit);

// routs.cpp
QList<Procedure> routProcedures();
/// Every loss comes through here, so that the same routs and rampages fall due.
void loseCohesion(Play& play, const UnitId& unit, int amount);
void routUnit(Play& play, const UnitId& unit);
/// "C1 loses 2", "C1 routs".
Text describeLoss(const Unit& unit, int amount);
/// Those of the shooting and the melees wait for the rout phase.
void callForRouts(Play& play);
/// Its commander's fate has been decided, and need not fall due.
void settleFate(Play& play, const CommandId& corps);
/// Whether a rout or rampage that is yet to be carried out could cost that side anything.
bool routsMayHarm(const Battle& battle, const SideId& side);

// pursuit.cpp
enum class Pursuit : std::uint8_t { None, May, Must };
QList<Procedure> pursuitProcedures();
/// Call it while the loser still has its contacts.
void noteVictory(Play& play, const UnitId& loser);
Pursuit pursuitOf(const Battle& battle, const Unit& unit);
bool anybodyMayPursue(const Battle& battle);
void pursue(Play& play, const UnitId& unit);
void endPursuits(Play& play);

// display.cpp
DisplayFace displayFace();
QList<StatusKind> ownStatuses();
/// "elite · overlap P2".
Text dotted(const QList<Text>& parts);
/// For the working: a rule that we found only for that edition, and a figure that no source confirms.
Text fourthEdition(const Text& reason);
Text unconfirmed(const Text& reason);
Party partyOf(const Unit& unit, const Combatant& combatant);
QList<Text> qualityNotes(const Unit& unit);
/// "7 to 3", with the first army's score first, as its die is. `first` is the side of `scores[0]`.
Text scoresInOrder(const Battle& battle, const SideId& first, std::array<int, 2> scores);

// demoralisation.cpp
QList<Procedure> demoralisationProcedures();
Gauge demoralisationGauge(const Battle& battle, const SideId& side);
/// In a due for a commander's fate: the routed unit that he was with.
extern const Reference<UnitId> fellWith;
Text demoralisationSoFar(const Battle& battle);
/// Whether the chart of camps has a cell for it, to be read from the book.
bool isCampValueInBook(const Battle& battle, const Side& side);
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
