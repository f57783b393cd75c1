#pragma once

#include "model/battle/play.h"

/// Who touches whom, and who stands beside whom. Melees are worked out from the contacts.
namespace adjutant {

/// The enemy's edge. Its key may be changed; it defaults to the front.
const Choice<Edge>& edgeFact();
/// "flank", "left", "right" and "rear", for quick entry.
QList<OrderWord> edgeWords(const QString& key);

/// Null if they do not touch.
const Contact* contactBetween(const Battle& battle, const UnitId& one, const UnitId& other);
/// The oldest first.
QList<Contact> contactsOf(const Battle& battle, const UnitId& unit);
UnitIds enemiesTouching(const Battle& battle, const UnitId& unit);

/// Where a pair goes in the list of a melee that it joins. Rules take their order of dice from that list.
enum class Listed : std::uint8_t { First, Last };

/// Brings `unit` against that edge of `enemy`, and makes one melee of any that either was in. Returns that melee.
EngagementId touch(Play& play, const UnitId& unit, const UnitId& enemy, Edge edge = Edge::Front,
                   Listed listed = Listed::First);
/// After these a melee may be empty or in pieces. It keeps its id and fields until the action ends.
void part(Play& play, const UnitId& one, const UnitId& other);
void withdraw(Play& play, const UnitId& unit);
void disengage(Play& play, const EngagementId& fight);
/// `heir` takes over the contacts of `unit` and its place in the line, as a rider does from his dead mount.
void takePlaceOf(Play& play, const UnitId& heir, const UnitId& unit);

/// The friends on either hand in a line, as the board draws it; empty where there is none.
UnitId leftOf(const Battle& battle, const UnitId& unit);
UnitId rightOf(const Battle& battle, const UnitId& unit);
/// Stands friends side by side, from left to right. An empty id is a gap.
void standInLine(Play& play, const UnitIds& places);
void leaveLine(Play& play, const UnitId& unit);
/// All that are linked to it by contacts and neighbours, itself first.
UnitIds battleLineOf(const Battle& battle, const UnitId& unit);

/// Drops contacts and neighbours that cannot be, and makes the melees match the rest.
void regroup(Play& play);

/// What turns the melees of version 1 of the battle format, which are only lists of units, into contacts.
QList<Effect> pairingsFor(const RuleSet& rules, const Battle& battle);
/// The battle with those applied. A Play starts from this.
Battle paired(const RuleSet& rules, Battle battle);

} // namespace adjutant
