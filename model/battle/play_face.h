#pragma once

#include "model/battle/play.h"
#include "model/battle/survivors.h"

namespace adjutant {

/// What happens in a game whose rules say nothing more.
namespace usual {
void nothing(Play& play);
void judge(Play& play);
void lose(Play& play, const UnitId& unit, int amount);
/// Up to the starting strength.
void regain(Play& play, const UnitId& unit, int amount);
void suffer(Play& play, const UnitId& unit, const StatusId& status);
void rally(Play& play, const UnitId& unit);
/// Each unit touches the front of the first enemy listed.
QList<Contact> inferContacts(const Battle& battle, const Engagement& fight);
} // namespace usual

/// The part of a Book chart that a battle can call for. No rows, or no columns, means all of them.
struct BookNeed {
    ChartId chart;
    QStringList rows;
    QStringList columns;
};

/// How a rule set plays. Hooks that take a Play change the battle through it, inside the action in hand.
struct PlayFace {
    /// These five must not ask or roll: they make a ruling fall due instead.
    std::function<void(Play&)> begin = usual::nothing;
    std::function<void(Play&)> enterPhase = usual::nothing;
    std::function<void(Play&)> leavePhase = usual::nothing;
    /// After every action, before `settle`, while units that have just left the table still have their contacts.
    std::function<void(Play&)> aftermath = usual::nothing;
    /// After every action, corrections included: draws the consequences of the state, whatever led to it.
    std::function<void(Play&)> settle = usual::nothing;
    /// When the last turn ends, or the players stop and leave the verdict to the rules. It must end the battle.
    std::function<void(Play&)> judge = usual::judge;

    /// Typed outcomes come through these, and must run the same code as the guided rulings. They may ask.
    std::function<void(Play&, const UnitId&, int amount)> lose = usual::lose;
    std::function<void(Play&, const UnitId&, int amount)> regain = usual::regain;
    std::function<void(Play&, const UnitId&, const StatusId&)> suffer = usual::suffer;
    std::function<void(Play&, const UnitId&)> rally = usual::rally;
    /// What keeps a character from joining that unit, or with no unit from leaving the one that he is with.
    std::function<std::optional<Bar>(const Battle&, const Unit& character, const UnitId& host)> barToJoining;

    /// Who touches whom in a melee from version 1 of the battle format, which is only a list of units.
    std::function<QList<Contact>(const Battle&, const Engagement&)> inferContacts = usual::inferContacts;

    /// Asked in a phase in which nothing is due. Words such as "no rallies" let the Table pass it; none stop there.
    std::function<Text(const Battle&)> idleBecause = [](const Battle&) { return Text(); };
    /// For the page of Book figures before play. If empty, every Book chart in full.
    std::function<QList<BookNeed>(const Battle&)> bookNeeds;

    /// What a loss and a recovery are, between the battles of a campaign.
    std::function<Survivors(const Battle& fought, const SideId&, Restoring)> survivors = usual::survivors;
    /// Moves an army on to its next battle, after its survivors have been counted.
    std::function<void(Army&, const Battle& fought)> campaign = [](Army&, const Battle&) {};
};

} // namespace adjutant
