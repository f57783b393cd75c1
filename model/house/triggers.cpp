#include "model/house/triggers.h"

#include "model/battle/aim.h"
#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/house/consequences.h"

namespace adjutant::house {
namespace {

using Trigger = Term::Source;

const ProcedureId nearbyId{"sheet.friends.nearby"};
const UnitPicks nearbyUnits = UnitPicks{"units", msg("Which friends were near?")}.withDefault({});
/// A correction runs at an old moment, but what it makes due belongs to the present one.
const QString presentKey = "sheet.present";

bool isPairs(const OwnRoll& rule) {
    return rule.who == OwnRoll::Who::Pair;
}

Battle atPresent(Battle battle) {
    if (const QStringList kept = battle.fields.value(presentKey).toList(); !kept.isEmpty())
        battle.now = {kept.value(0).toInt(), kept.value(1), SideId(kept.value(2))};
    return battle;
}

/// A due knows when it was raised, since a correction may bring it back long after.
Fields raisedNow(const Battle& battle, Fields facts = {}) {
    facts.insert(presentKey, battle.fields.value(presentKey));
    return facts;
}

/// Under which a roll that falls due counts as made.
ProcedureId markFor(const OwnRoll& rule, const RecordId& enemy) {
    return ProcedureId(procedureOf(rule.id) + u'/' + (isPairs(rule) ? QString(enemy) : QString("due")));
}

Often spanOf(const OwnRoll& rule) {
    return rule.limit == OwnRoll::Limit::OnceATurn     ? Often::OnceATurn
           : rule.limit == OwnRoll::Limit::OnceABattle ? Often::OnceABattle
                                                       : Often::OnceAPhase;
}

bool mayFight(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const UnitId& unit,
              const UnitId& enemy) {
    Situation pair(book, &battle, nullptr, roll.rule.id, unit, enemy);
    return roll.only.isEmpty() || pair.valueOrNothing(roll.only, 0) != 0 || pair.valueOrNothing(roll.only, 1) != 0;
}

bool isOwnCondition(const Phrase& only) {
    return !only.isEmpty() && (only.needs() & ~known::unit) == 0;
}

bool isTriggered(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const UnitId& unit) {
    Situation alone(book, &battle, nullptr, roll.rule.id, unit);
    return alone.valueOrNothing(roll.due) != 0 && (!isOwnCondition(roll.only) || alone.valueOrNothing(roll.only) != 0);
}

/// What has happened to it since it last made this roll, of what the roll is for. That is worth another.
Text newsFor(const ReadRoll& roll, const Unit& unit) {
    const QString& id = roll.rule.id;
    if (const int lost = lossesOf(unit) - unit.get(kept::lossesSeen(id));
        lost > 0 && roll.due.mentions(Trigger::NewLosses))
        return msg("%1 lost", lost);
    const bool friendLost = unit.get(kept::friendLost(id, false)) || unit.get(kept::friendLost(id, true));
    return friendLost ? msg("A friend is lost") : Text();
}

void callForPairs(Play& play, const Rulebook& book, const ReadRoll& roll, const Battle& present) {
    const ProcedureId id = procedureOf(roll.rule.id);
    for (const Contact& contact : present.contacts)
        if (!hasActed(present, contact.unit, markFor(roll.rule, contact.enemy), spanOf(roll.rule)) &&
            mayFight(book, roll, present, contact.unit, contact.enemy))
            play.fallsDue(id, contact.unit, {}, raisedNow(present, {{targetKey, contact.enemy}}));
}

void callForUnits(Play& play, const Rulebook& book, const ReadRoll& roll, const Battle& present) {
    const ProcedureId id = procedureOf(roll.rule.id);
    for (const Unit& unit : present.units) {
        if (!unit.onTable() || present.isDue(id, unit.id) || !isTriggered(book, roll, present, unit.id))
            continue;
        const Text news = newsFor(roll, unit);
        const bool mayRepeat = !news.isEmpty() && roll.rule.limit == OwnRoll::Limit::None;
        if (mayRepeat || !hasActed(present, unit.id, markFor(roll.rule, {}), spanOf(roll.rule)))
            play.fallsDue(id, unit.id, news, raisedNow(present));
    }
}

void tellFriends(Play& play, const Rulebook& book, const UnitIds& friends, bool nearby) {
    for (const ReadRoll& roll : book.rolls)
        if (roll.mentions(nearby ? Trigger::FriendLostNearby : Trigger::FriendLost))
            for (const UnitId& unit : friends)
                play.set(unit, kept::friendLost(roll.rule.id, nearby), true);
}

UnitIds friendsOnTable(const Battle& battle, const SideId& side) {
    return battle.onTable([&](const Unit& unit) { return unit.side == side; });
}

void noteLostUnits(Play& play, const Rulebook& book) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const Unit* was = unit.onTable() ? nullptr : play.before().findUnit(unit.id);
        if (!was || !was->onTable() || !isLost(unit))
            continue;
        const UnitIds friends = friendsOnTable(play.battle(), unit.side);
        tellFriends(play, book, friends, false);
        if (!friends.isEmpty() && play.rules().findProcedure(nearbyId))
            play.fallsDue(nearbyId, unit.side, msg("%1: lost", unit));
    }
}

void forgetOldMelees(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units))
        for (auto field = unit.fields.begin(); field != unit.fields.end(); ++field)
            if (const UnitId enemy = kept::enemyIn(field.key());
                !enemy.isEmpty() && !contactBetween(play.battle(), unit.id, enemy))
                play.setValue(unit.id, field.key(), {});
}

void markAsMade(Play& play, const OwnRoll& rule, const UnitId& unit, const UnitId& enemy) {
    const ProcedureId mark = markFor(rule, enemy);
    const Battle present = atPresent(play.battle());
    // A correction must not hide a later roll.
    if (present.now == play.battle().now || !hasActed(present, unit, mark, Often::OnceAPhase))
        markActed(play, unit, mark);
}

} // namespace

Procedure nearbyProcedure(const std::shared_ptr<const Rulebook>& book) {
    const auto ask = [book](Play& play) {
        const Battle& battle = play.battle();
        const UnitIds near = play.ask(nearbyUnits.among(battle.choices(friendsOnTable(battle, play.side().id))));
        tellFriends(play, *book, near, true);
        if (near.isEmpty())
            play.passQuietly();
        for (const UnitId& unit : near)
            play.detail(msg("%1: near a lost friend", play.unit(unit)));
    };
    return {.id = nearbyId,
            .title = msg("Friends nearby"),
            .summary = msg("From your scenario sheet."),
            .facts = {nearbyUnits},
            .inBattle = ask,
            .subject = Subject::Side,
            .who = msg("For which side?"),
            .offered = [](const Battle& battle) { return battle.isDue(nearbyId); }};
}

std::optional<Bar> barToRolling(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const UnitId& unit) {
    const OwnRoll& rule = roll.rule;
    if (isPairs(rule))
        return contactsOf(battle, unit).isEmpty() ? std::optional(Bar{roll.cite(), msg("It is not in contact")})
                                                  : std::nullopt;
    const SideId side = battle.sideOf(unit);
    if (!rule.eitherSide && !rule.isTriggered() && !battle.now.side.isEmpty() && side != battle.now.side)
        return Bar{roll.cite(), msg("It is not the turn of %1", battle.nameOf(side))};
    if (isOwnCondition(roll.only) && Situation(book, &battle, nullptr, rule.id, unit).valueOrNothing(roll.only) == 0)
        return Bar{roll.cite(), msg("Only if %1", roll.only.shown())};
    return {};
}

std::optional<Bar> barOnceAimed(const Play& play, const ReadRoll& roll, Situation& situation) {
    const OwnRoll& rule = roll.rule;
    if (play.isCorrecting())
        return {};
    if (isPairs(rule) &&
        hasActed(play.battle(), situation.actors[0].id, markFor(rule, situation.actors[1].id), spanOf(rule)))
        return Bar{roll.cite(), msg("These two have fought already")};
    const bool isMet = isPairs(rule) ? situation.holds(roll.only, 0) || situation.holds(roll.only, 1)
                                     : isOwnCondition(roll.only) || situation.holds(roll.only);
    return isMet ? std::nullopt : std::optional(Bar{roll.cite(), msg("Only if %1", roll.only.shown())});
}

bool isStillDue(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const Due& due) {
    const UnitId unit(due.subject);
    const UnitId enemy(due.facts.value(targetKey).toString());
    if (!battle.findUnit(unit) || !battle.findUnit(unit)->onTable())
        return false;
    if (isPairs(roll.rule) && enemy.isEmpty())
        return !contactsOf(battle, unit).isEmpty();
    // One that another roll called for, or that a correction has brought back, stands whatever its trigger says now.
    if (due.facts.value(presentKey) != battle.fields.value(presentKey))
        return true;
    const Battle present = atPresent(battle);
    if (isPairs(roll.rule))
        return contactBetween(present, unit, enemy) &&
               !hasActed(present, unit, markFor(roll.rule, enemy), spanOf(roll.rule));
    return isTriggered(book, roll, present, unit);
}

void noteAsRolled(Play& play, const ReadRoll& roll, const Situation& situation) {
    const OwnRoll& rule = roll.rule;
    for (int actor = 0; actor < (isPairs(rule) ? 2 : 1); ++actor) {
        const Unit unit = play.unit(UnitId(situation.actors.at(actor).id));
        const UnitId enemy(situation.actors.at(1 - actor).id);
        if (isPairs(rule) || rule.isTriggered())
            markAsMade(play, rule, unit.id, enemy);
        if (isPairs(rule))
            play.add(unit.id, kept::rounds(enemy), 1);
        if (roll.mentions(Trigger::NewLosses))
            play.add(unit.id, kept::lossesSeen(rule.id), lossesOf(unit) - unit.get(kept::lossesSeen(rule.id)));
        for (const bool nearby : {false, true})
            play.unset(unit.id, kept::friendLost(rule.id, nearby));
        for (const auto& [question, answer] : situation.answers.at(actor))
            if (rule.who != OwnRoll::Who::Unit)
                play.setValue(unit.id, kept::answerKey(rule.id, question.key, isPairs(rule) ? enemy : UnitId()),
                              answer == question.fallback ? Value() : answer);
    }
}

void noteAsSkipped(Play& play, const Rulebook& book, const ReadRoll& roll) {
    UnitId enemy;
    for (const Due& due : play.before().dues)
        if (!play.battle().findDue(due.id))
            enemy = UnitId(due.facts.value(targetKey).toString());
    if (play.battle().findUnit(play.subject()) && (!isPairs(roll.rule) || play.battle().findUnit(enemy)))
        noteAsRolled(play, roll, Situation(book, &play.battle(), nullptr, roll.rule.id, play.subject(), enemy));
}

void notePhase(Play& play, const Rulebook& book) {
    const Moment now = play.battle().now;
    if (!book.rolls.isEmpty())
        play.setValue(wholeBattle, presentKey, QStringList{QString::number(now.turn), now.phase, now.side});
    // A loss may have been taken back since its test.
    for (const UnitId& unit : play.battle().onTable())
        noteRecovery(play, book, unit);
}

void noteRecovery(Play& play, const Rulebook& book, const UnitId& unit) {
    const Unit recovered = play.unit(unit);
    for (const ReadRoll& roll : book.rolls)
        if (const auto seen = kept::lossesSeen(roll.rule.id);
            recovered.get(seen) > lossesOf(recovered) || recovered.get(seen) < 0)
            play.set(unit, seen, std::clamp(recovered.get(seen), 0, lossesOf(recovered)));
}

void callForOwnRolls(Play& play, const Rulebook& book) {
    if (book.rolls.isEmpty())
        return;
    forgetOldMelees(play);
    noteLostUnits(play, book);
    const Battle present = atPresent(play.battle());
    for (const ReadRoll& roll : book.rolls) {
        if (present.over || (!roll.rule.phase.isEmpty() && roll.rule.phase != present.now.phase))
            continue;
        if (isPairs(roll.rule))
            callForPairs(play, book, roll, present);
        else if (roll.rule.isTriggered())
            callForUnits(play, book, roll, present);
    }
}

} // namespace adjutant::house
