#pragma once

#include "model/rules/wab/troops.h"

/// Panic, terror, flight and rallies.
namespace adjutant::wab {

QList<Procedure> moraleProcedures();

/// An elephant stampedes instead. `news` is announced: "Gauls flee" if it is empty.
void takeFlight(Play& play, const UnitId& unit, const Text& news = {});
/// What follows a failed panic or terror test, rolled or typed.
void loseNerve(Play& play, const Unit& unit, const Text& test);
void regainNerve(Play& play, const Unit& unit);
void leaveTable(Play& play, const Unit& unit);

/// The dice of a unit's flight or pursuit.
int runningDice(const Charts& charts, const Unit& unit, int move);
struct Run {
    QString key;
    Text label;
    int diceFewer = 0;
    int needs = 0; ///< for a pursuit: what catches
};
/// Rolls a flight or a pursuit, in inches.
int rollRun(Play& play, const Unit& unit, const Run& run);
/// A fleeing unit is caught: its standard and any character in it are lost with it.
void loseAllWith(Play& play, const Unit& unit);
void runDown(Play& play, const UnitId& unit);
bool isTooFew(const Battle& battle, const Unit& unit);

enum class Alarm : std::uint8_t { Shot, Outflanked, GeneralDead };
/// A panic test, or an elephant's own.
void callForPanic(Play& play, const UnitId& unit, Alarm alarm);
/// Drops the test, once its cause has been taken back.
void callOffPanic(Play& play, const UnitId& unit, Alarm alarm);
void panicAtBroken(Play& play, const Unit& broken);

void callForStartOfTurn(Play& play);
void callForRallies(Play& play);
void callForCompulsoryMoves(Play& play);

} // namespace adjutant::wab
