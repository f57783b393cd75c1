#pragma once

#include "model/rules/wab/troops.h"

/// The rulings of a battle, and what they call on in each other.
namespace adjutant::wab {

namespace due {
inline const QString familiarity = "wab.familiarity";
inline const QString elephantTest = "wab.elephant-test";
inline const QString stampede = "wab.stampede";
inline const QString terrorNearby = "wab.terror-nearby";
inline const QString panicNearby = "wab.panic-nearby";
inline const QString terror = "wab.terror";
inline const QString panic = "wab.panic";
inline const QString rally = "wab.rally";
inline const QString flight = "wab.flight";
inline const QString combat = "wab.combat";
inline const QString armyBroken = "wab.army-broken";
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
void takeFlight(Play& play, const QString& unit);
/// Rolls a flight or a pursuit, in inches.
int rollRun(Play& play, const Unit& unit, const QString& key, const Text& label, int diceFewer = 0);
/// Destroys a fleeing unit, with any character in it.
void runDown(Play& play, const QString& unit);
bool isTooFew(const Battle& battle, const Unit& unit);
void callForPanic(Play& play, const QString& unit, const Text& why);
void panicAtBroken(Play& play, const Unit& broken);
void callForStartOfTurn(Play& play);
void callForRallies(Play& play);
void callForCompulsoryMoves(Play& play);

// elephants.cpp
QList<Procedure> elephantProcedures();
void callForFamiliarity(Play& play);
int elephantLeadership(Play& play, const Unit& elephant);
void startStampede(Play& play, const QString& elephant);
void overcomeFear(Play& play, const QString& side);
bool hasScareTactic(const Battle& battle, const QString& side);
/// Whether its scare tactic bars its charges and marches now.
bool isWatchingScare(const Battle& battle, const QString& side);

// charge.cpp
QList<Procedure> chargeProcedures();
QList<Question> reactionFacts();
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
QList<Gauge> gaugesOf(const Battle& battle, const QString& side);
void watchBreakPoints(Play& play);
void giveVerdict(Play& play);

// reminders.cpp
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::wab
