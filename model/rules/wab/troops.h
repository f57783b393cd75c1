#pragma once

#include "model/battle/contact.h"
#include "model/rules/wab/psychology.h"

/// What a battle knows about its troops.
namespace adjutant::wab {

using UnitTest = std::function<bool(const Unit&)>;

bool isCharacter(const Unit& unit);
bool isElephant(const Unit& unit);
/// An elephant or a chariot.
bool isMount(const Unit& unit);
/// Infantry or cavalry, and no character.
bool isRankAndFile(const Unit& unit);
bool isFormed(const Unit& unit);
/// Neither fleeing nor stampeding.
bool isSteady(const Unit& unit);
/// A trait counts only on troops that can have it: a form may have left it behind when their kind was changed.
bool has(const Unit& unit, const UnitField<YesNo>& trait);

/// A figure of the profile. Where the roster has none, or has text such as "2D6", the players are asked.
int statOf(Play& play, const Unit& unit, const UnitField<Count>& stat);
/// Models in the front rank, asked for once if the roster does not say. All of them, if they are not formed.
int frontOf(Play& play, const Unit& unit);
/// Full ranks behind the first.
int ranksOf(Play& play, const Unit& unit);
RanksLostTo ranksLostTo(const Battle& battle, const Unit& unit);
bool isPhalanx(Play& play, const Unit& unit);
/// What the three functions above may ask.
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
QList<Unit> enemiesInCombat(const Battle& battle, const Unit& unit);
/// Those of them that are on its flank or rear.
bool isOutflanked(const Battle& battle, const Unit& unit);
QList<Contact> inferContacts(const Battle& battle, const Engagement& fight);

/// Living or dead.
bool hasElephants(const Battle& battle, const SideId& side);
bool isPoorlyTrained(const Battle& battle, const Unit& unit);
/// Unknown if it has not been rolled, or these rules have none.
Familiarity familiarityOf(const Battle& battle, const SideId& side);
bool fearsTheUnknown(const Battle& battle, const SideId& side);
bool isIndian(const Battle& battle, const Unit& unit);
Bearing bearingOf(const Battle& battle, const Unit& unit);

/// A Base figure, where there is no ruling to show it in.
int figureOf(const Battle& battle, const ChartId& id, const QString& cell);

} // namespace adjutant::wab
