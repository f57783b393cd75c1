#pragma once

#include "model/battle/display_face.h"
#include "model/rules/wab/troops.h"

/// The rulings of a battle, and what they call on in each other.
namespace adjutant::wab {

namespace due {
inline const ProcedureId familiarity{"wab.familiarity"};
inline const ProcedureId elephantTest{"wab.elephant-test"};
inline const ProcedureId stampede{"wab.stampede"};
inline const ProcedureId terrorNearby{"wab.terror-nearby"};
inline const ProcedureId panicNearby{"wab.panic-nearby"};
inline const ProcedureId terror{"wab.terror"};
inline const ProcedureId panic{"wab.panic"};
inline const ProcedureId rally{"wab.rally"};
inline const ProcedureId flight{"wab.flight"};
inline const ProcedureId combat{"wab.combat"};
inline const ProcedureId armyBroken{"wab.army-broken"};
} // namespace due

// morale.cpp
QList<Procedure> moraleProcedures();
QList<Question> moraleFacts();
/// What the battle knows or remembers of a unit's Leadership.
Leadership leadershipFacts(Play& play, const Unit& unit);
/// Lets the players say whether the general is near, and shows the working. An elephant follows W5.
int leadershipOf(Play& play, const Unit& unit, Leadership facts);
int leadershipOf(Play& play, const Unit& unit);
/// The army standard's distance as last told, or a guess. Nothing if there is none to be near.
std::optional<bool> likelyNearStandard(const Battle& battle, const Unit& unit);
/// An elephant stampedes instead.
void takeFlight(Play& play, const UnitId& unit);
/// Rolls a flight or a pursuit, in inches.
int rollRun(Play& play, const Unit& unit, const QString& key, const Text& label, int diceFewer = 0);
/// Destroys a fleeing unit, with any character in it.
void runDown(Play& play, const UnitId& unit);
bool isTooFew(const Battle& battle, const Unit& unit);
void callForPanic(Play& play, const UnitId& unit, const Text& why);
void panicAtBroken(Play& play, const Unit& broken);
void callForStartOfTurn(Play& play);
void callForRallies(Play& play);
void callForCompulsoryMoves(Play& play);

// elephants.cpp
QList<Procedure> elephantProcedures();
void callForFamiliarity(Play& play);
int elephantLeadership(Play& play, const Unit& elephant);
void startStampede(Play& play, const UnitId& elephant);
void overcomeFear(Play& play, const SideId& side);
bool hasScareTactic(const Battle& battle, const SideId& side);
/// Whether its scare tactic bars its charges and marches now.
bool isWatchingScare(const Battle& battle, const SideId& side);

// charge.cpp
QList<Procedure> chargeProcedures();
QList<Question> reactionFacts();
QList<FactScope> reactionScopes();
enum class Meeting : std::uint8_t { Contact, PassesThrough, NoContact };
/// The target's tests and reaction. Enemies that meet are then in a combat.
Meeting receiveCharge(Play& play, const Unit& charger, const Unit& target, Facing facing);

// shooting.cpp
QList<Procedure> shootingProcedures();
QList<Question> shootingFacts();
void shoot(Play& play, const Unit& shooter, const Unit& target, bool atChargers);
/// The tests that follow wounds from missiles.
void afterShooting(Play& play, const Unit& asItWas);

// combat.cpp
QList<Procedure> combatProcedures();
/// Clears what lasts for one round.
void endRoundFor(Play& play, const Unit& unit);
/// A stampeding elephant's attacks on a friend.
void trample(Play& play, const Unit& elephant, const Unit& victim);

// victory.cpp
QList<Procedure> victoryProcedures();
QList<Gauge> gaugesOf(const Battle& battle, const SideId& side);
void watchBreakPoints(Play& play);
void giveVerdict(Play& play);

// reminders.cpp
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::wab
