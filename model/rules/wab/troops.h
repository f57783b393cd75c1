#pragma once

#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/rules/wab/psychology.h"

/// What a battle knows about its troops.
namespace adjutant::wab {

using UnitTest = std::function<bool(const Unit&)>;

/// An elephant or a chariot has none, whatever a form left behind when its kind was changed.
Role roleOf(const Unit& unit);
bool isCharacter(const Unit& unit);
bool mayBeWith(const Unit& character, const Unit& host);
bool isElephant(const Unit& unit);
/// An elephant or a chariot.
bool isMount(const Unit& unit);
bool isCavalry(const Unit& unit);
/// Infantry or cavalry, and no character.
bool isRankAndFile(const Unit& unit);
bool isFormed(const Unit& unit);
/// Neither fleeing nor stampeding.
bool isSteady(const Unit& unit);
/// A trait counts only on troops that can have it: a form may have left it behind when their kind was changed.
bool has(const Unit& unit, const UnitField<YesNo>& trait);

/// A figure of the profile. Where the roster has none, or has text such as "2D6", the players are asked.
int statOf(Play& play, const Unit& unit, const UnitField<Count>& stat);
/// The unit as it stands, with its frontage asked for once if the roster does not say.
Unit withFrontage(Play& play, const Unit& unit);
/// Models in the front rank. All of them, if they are not formed or their frontage is unknown.
int frontOf(const Unit& unit);
/// Full ranks behind the first.
int ranksOf(const Unit& unit);
/// What its kit takes from its M (W49).
int burdenOf(const Charts& charts, const Unit& unit);
/// What statOf() and withFrontage() may ask.
QList<Question> profileFacts();
QList<FactScope> profileScopes();
/// With the players' own modifier.
QStringList keysOf(const QList<Question>& facts);

/// The unit, elephant or chariot that a character is with, if it is on the table.
const Unit* hostOf(const Battle& battle, const Unit& character);
QList<Unit> charactersWith(const Battle& battle, const Unit& host);
/// Those on the table that move and test for themselves. An empty `side` takes both.
UnitIds unitsInPlay(const Battle& battle, const SideId& side, const UnitTest& wanted = {});
/// The same of both sides, with those of the side to play that `likely` accepts in front.
UnitIds likelyToAct(const Battle& battle, const UnitTest& wanted, const UnitTest& likely);
/// The unit that fights, tests and flees for this one.
Unit bodyOf(const Battle& battle, const UnitId& id);
/// The number of that side's next turn.
int nextTurnOf(const Battle& battle, const SideId& side);
/// Bars a unit while the enemy is to play. Before the first turn, players may set up whatever they like.
std::optional<Bar> barOutOfTurn(const Battle& battle, const Unit& unit, Cite cite);
/// Bars a unit that is fleeing, stampeding or fighting.
std::optional<Bar> barUnlessFree(const Battle& battle, const Unit& unit, Cite cite);
/// Makes a Permit's `bar` of one that is about a unit.
decltype(Permit::bar) forUnits(const std::function<std::optional<Bar>(const Battle&, const Unit&)>& bar);
/// Gives the result `allowed`, which programs read, for a ruling that its permit has let through.
void reportAllowed(Play& play);

/// Living or dead.
bool hasElephants(const Battle& battle, const SideId& side);
bool isPoorlyTrained(const Battle& battle, const Unit& unit);
/// Unknown if it has not been rolled, or these rules have none.
Familiarity familiarityOf(const Battle& battle, const SideId& side);
bool fearsTheUnknown(const Battle& battle, const SideId& side);
bool isIndian(const Battle& battle, const Unit& unit);
/// Warband rule 1.
bool isWarband(const Battle& battle, const Unit& unit);
/// Warband rule 2, which Indians are spared.
bool isImpetuous(const Battle& battle, const Unit& unit);
Bearing bearingOf(const Battle& battle, const Unit& unit);

} // namespace adjutant::wab
