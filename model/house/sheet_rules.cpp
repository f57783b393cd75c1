// A scenario sheet, as a copy of a rule set with some of its hooks wrapped.
#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/battle/permit.h"
#include "model/battle/play_face.h"
#include "model/house/consequences.h"
#include "model/house/mechanics_rules.h"

#include <algorithm>

namespace adjutant::house {
namespace {

const Count needsScore{"needs", msg("Needs"), -highestNumber, highestNumber};
const YesNo happens{"happens", msg("It happens")};
const Count step = Count{"step", msg("Change it by"), -highestNumber, highestNumber};

/// Whether a once-only thing has happened, or a threshold has been announced.
OwnedField<YesNo> doneFlag(const Item& item) {
    return {procedureOf(item.id) + ".done", {}};
}

ProcedureId thresholdProcedure(const Counter& counter) {
    return procedureOf(counter.id + ".threshold");
}

RecordId ownerOf(const RecordId& subject) {
    return subject.isEmpty() ? RecordId(wholeBattle) : subject;
}

bool isReached(const Battle& battle, const Counter& counter, const RecordId& owner) {
    return counter.isReachedAt(valueOf(battle, owner, fieldOf(counter)));
}

QString scoresOf(const TableRow& row, QChar dash) {
    return QString::number(row.from) + (row.to == row.from ? QString() : dash + QString::number(row.to));
}

Text wordingOf(const Table& table) {
    QList<Text> lines;
    for (const TableRow& row : table.rows)
        lines << msg("%1: %2", scoresOf(row, u'–'), row.text);
    return Text::sentences(lines);
}

Text wordingOf(const Event& event) {
    if (!event.dice)
        return msg("On turn %1", event.turn);
    return event.eases == 0
               ? msg("From turn %1, on %2 or more with %3", event.turn, event.needs, event.dice->spelling())
               : msg("On turn %1 it needs %2 with %3, and %4 less each turn after", event.turn, event.needs,
                     event.dice->spelling(), event.eases);
}

void rollOnTable(Play& play, const Sheet& sheet, const Table& table) {
    play.heading(table.forUnit ? msg("%1: %2", play.unit(), table.name) : toText(table.name));
    if (table.rows.isEmpty())
        Ruling::refuse(msg("there is a gap: no row covers a score of %1", table.dice.lowest()));
    const UnitId aimedAt = aim(play, {table.rows.begin(), table.rows.end()});
    play.row({.who = table.forUnit ? Party{play.subject()} : Party{.name = toText(table.name)}, .against = {aimedAt}});
    const int modifier = play.ownModifier() + table.dice.plus;
    // A modified score beyond either end of the table counts as that end.
    const int score = std::max(std::ranges::min(table.rows, {}, &TableRow::from).from,
                               std::min(std::ranges::max(table.rows, {}, &TableRow::to).to,
                                        play.roll(table.dice.call("table", toText(table.name))) + modifier));
    OneOf result{"result", msg("Result")};
    QString rolled;
    for (const TableRow& row : table.rows) {
        result.alternatives << Alternative{scoresOf(row, u'-'), toText(row.text)};
        if (score >= row.from && score <= row.to)
            rolled = result.alternatives.last().id;
    }
    if (rolled.isEmpty())
        Ruling::refuse(msg("there is a gap: no row covers a score of %1", score));
    const TableRow& row = table.rows[result.indexOf(play.report(result, rolled))];
    play.verdict(toText(row.text), row.effects.isEmpty() ? Tone::Plain : Tone::Bad);
    play.announce(row.effects.isEmpty() ? Gravity::Routine : Gravity::Notable,
                  table.forUnit ? msg("%1: %2", play.unit(), row.text) : toText(row.text), play.subject());
    play.footnote(msg("%1: %2", table.name, score));
    carryOut(play, sheet, row);
}

bool comesAbout(Play& play, const Event& event) {
    if (!event.dice)
        return true;
    const int eased = event.needs - event.eases * std::max(0, play.turn() - event.turn);
    const int score = play.report(needsScore, std::max(event.dice->lowest(), eased));
    if (score <= event.dice->lowest())
        return play.report(happens, true);
    const Dice dice = event.dice->call("event", toText(event.name)).atLeast(score - event.dice->plus);
    play.row({.who = {.name = toText(event.name)}, .scores = {{needsScore.label, msg("%1+", dice.goal.score)}}});
    const bool made = play.report(happens, dice.goal.metBy(play.roll(dice)));
    play.verdict(made ? msg("it happens") : msg("not this turn"));
    return made;
}

void happen(Play& play, const Sheet& sheet, const Text& headline, const Happening& happening) {
    play.turningPoint();
    play.announce(Gravity::Grave, headline, play.subject());
    play.instruct(toText(happening.text));
    if (!happening.text.isEmpty())
        play.soFar(toText(happening.text));
    carryOut(play, sheet, happening);
}

std::optional<Bar> barToRepeating(const Battle& battle, const RecordId& subject, const Item& item) {
    if (valueOf(battle, ownerOf(subject), doneFlag(item)))
        return Bar{playersOwn, msg("It has happened already")};
    return {};
}

void happenOnce(Play& play, const Sheet& sheet, const Item& item, const Happening& happening) {
    play.set(ownerOf(play.subject()), doneFlag(item), true);
    happen(play, sheet, toText(item.name), happening);
}

bool isAwaited(const Battle& battle, const Event& event) {
    return battle.now.turn >= event.turn && !battle.get(doneFlag(event)) &&
           !hasActed(battle, {}, procedureOf(event.id), Often::OnceATurn);
}

/// Adds a sheet's items to a rule set's description, each as a rule to cite and a procedure.
class Describer {
public:
    Describer(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet)
        : base_(base), info_(base->info()), sheet_(std::make_shared<Sheet>(sheet)) {
        if (sheet.lastTurn > 0)
            info_.lastTurn = sheet.lastTurn;
        for (const SheetReminder& reminder : sheet.reminders)
            addRule(msg("Reminder %1", rules_ + 1), toText(reminder.text));
        for (const Table& table : sheet.tables)
            addTable(table);
        for (const Event& event : sheet.events)
            addEvent(event);
        for (const Action& action : sheet.actions)
            addAction(action);
        for (const Counter& counter : sheet.counters)
            addCounter(counter);
    }

    const RuleSetInfo& info() const { return info_; }
    /// Reminders come first.
    static QString ruleId(int number) { return "H" + QString::number(number); }

private:
    using Body = std::function<void(Play&, const Sheet&)>;

    void addRule(const Text& title, const Text& text) {
        info_.rules << Rule{ruleId(++rules_), Origin::House, title, text};
    }

    /// It cites the rule added last.
    Procedure& addProcedure(const ProcedureId& id, const Item& item, const Body& body) {
        const Rule& rule = info_.rules.constLast();
        const auto inBattle = [body, sheet = sheet_, cited = rule.id.toUtf8(), text = rule.text](Play& play) {
            play.because({cited.constData(), Origin::House}, text);
            body(play, *sheet);
        };
        info_.procedures << Procedure{.id = id,
                                      .title = toText(item.name),
                                      .summary = msg("From your scenario sheet."),
                                      .rules = {rule.id},
                                      .facts = consequenceFacts() + info_.quickFacts,
                                      .scopes = consequenceScopes(info_),
                                      .inBattle = inBattle,
                                      .who = msg("For which side?")};
        return info_.procedures.last();
    }

    void addTable(const Table& table) {
        addRule(toText(table.name), wordingOf(table));
        Procedure& made = addProcedure(procedureOf(table.id), table,
                                       [table](Play& play, const Sheet& sheet) { rollOnTable(play, sheet, table); });
        made.always = table.phase.isEmpty();
        if (!made.always)
            made.phases = QStringList{table.phase};
        if (!table.forUnit)
            return;
        made.subject = Subject::Unit;
        made.who = msg("Which unit?");
        made.permit.bar = [base = base_, troops = table.troops](const Battle& battle, const RecordId& id) {
            const bool suits = isOfKind(*base, battle, battle.unit(UnitId(id)), troops);
            return suits ? std::nullopt : std::optional(Bar{playersOwn, msg("This table is for other troops")});
        };
        made.subjects = among([base = base_, troops = table.troops](const Battle& battle) {
            return battle.likelyFirst(
                battle.onTable([&](const Unit& unit) { return isOfKind(*base, battle, unit, troops); }),
                [&](const Unit& unit) { return unit.side == battle.now.side; });
        });
    }

    void addEvent(const Event& event) {
        addRule(toText(event.name), Text::sentences({wordingOf(event), event.dice ? Text() : toText(event.text)}));
        Procedure& made = addProcedure(procedureOf(event.id), event, [event](Play& play, const Sheet& sheet) {
            play.allow(true, playersOwn, {});
            if (comesAbout(play, event)) {
                happenOnce(play, sheet, event, event);
                return;
            }
            play.title(msg("%1: not this turn", event.name));
            play.announce(Gravity::Routine, msg("%1: not this turn", event.name));
        });
        made.permit.often = Often::OnceATurn;
        made.permit.bar = [event](const Battle& battle, const RecordId&) -> std::optional<Bar> {
            if (battle.now.turn < event.turn)
                return Bar{playersOwn, msg("Not before turn %1", event.turn)};
            return barToRepeating(battle, {}, event);
        };
        made.offered = [event](const Battle& battle) { return isAwaited(battle, event); };
    }

    void addAction(const Action& action) {
        addRule(toText(action.name),
                Text::sentences({action.eachSide ? msg("Once a battle for each side") : msg("Once a battle"),
                                 toText(action.text)}));
        Procedure& made = addProcedure(procedureOf(action.id), action, [action](Play& play, const Sheet& sheet) {
            if (action.eachSide)
                play.heading(msg("%1: %2", play.battle().nameOf(play.subject()), action.name));
            play.allow(true, playersOwn, {});
            happenOnce(play, sheet, action, action);
        });
        made.permit.bar = [action](const Battle& battle, const RecordId& side) {
            return barToRepeating(battle, side, action);
        };
        const auto yetToUse = [action](const Battle& battle) {
            RecordIds owners = ownersOf(battle, action.eachSide);
            owners.removeIf([&](const RecordId& owner) { return valueOf(battle, owner, doneFlag(action)); });
            return owners;
        };
        made.always = true;
        made.offered = [yetToUse](const Battle& battle) { return !yetToUse(battle).isEmpty(); };
        if (action.eachSide) {
            made.subject = Subject::Side;
            made.subjects = yetToUse;
        }
    }

    void addCounter(const Counter& counter) {
        const Subject subject = counter.eachSide ? Subject::Side : Subject::None;
        addRule(toText(counter.name),
                Text::sentences({msg("Counts from %1 to %2", counter.start, counter.threshold), toText(counter.text)}));
        Procedure& move = addProcedure(procedureOf(counter.id), counter, [counter](Play& play, const Sheet&) {
            const int by = play.assume(step.withDefault(counter.threshold > counter.start ? 1 : -1));
            const RecordId owner = counter.eachSide ? play.subject() : RecordId(wholeBattle);
            const int was = valueOf(play.battle(), owner, fieldOf(counter));
            play.row({.who = {.name = toText(counter.name), .note = Text::signedNumber(by)}});
            play.verdict(msg("%1 → %2", was, was + by));
            moveCounter(play, counter, owner, by);
        });
        move.facts << step;
        move.subject = subject;
        move.always = true;

        Procedure& reach =
            addProcedure(thresholdProcedure(counter), counter, [counter](Play& play, const Sheet& sheet) {
                happen(play, sheet, msg("%1 reaches %2", counter.name, counter.threshold), counter);
            });
        reach.title = msg("%1 reaches %2", counter.name, counter.threshold);
        reach.subject = subject;
        // It is never barred when it is due.
        reach.permit.bar = [](const Battle&, const RecordId&) {
            return Bar{playersOwn, msg("Its threshold has not just been reached")};
        };
        reach.offered = [id = reach.id](const Battle& battle) { return battle.isDue(id); };
        reach.stillDue = [counter](const Battle& battle, const Due& due) {
            return isReached(battle, counter, ownerOf(due.subject));
        };
        if (counter.eachSide)
            info_.sideState << fieldOf(counter);
    }

    std::shared_ptr<const RuleSet> base_;
    RuleSetInfo info_;
    std::shared_ptr<const Sheet> sheet_;
    int rules_ = 0;
};

/// An event comes up once a turn, though each side may play its phase.
bool isItsMoment(const Battle& battle, const Event& event) {
    const QList<Moment> moments = battle.momentsOf(battle.now.turn);
    const qsizetype setup = moments.size() - battle.momentsOf(2).size();
    if (event.phase.isEmpty())
        return moments.value(setup) == battle.now;
    const auto first = std::ranges::find(moments, event.phase, &Moment::phase);
    return first != moments.end() && *first == battle.now;
}

/// Of both sides, in a phase that belongs to neither.
UnitIds unitsToPlay(const RuleSet& rules, const Battle& battle, const Troops& troops) {
    return battle.onTable([&](const Unit& unit) {
        return (battle.now.side.isEmpty() || unit.side == battle.now.side) && isOfKind(rules, battle, unit, troops);
    });
}

void callForRolls(Play& play, const Sheet& sheet) {
    const Battle& battle = play.battle();
    for (const Event& event : sheet.events) {
        const bool itsTurn = event.dice ? play.turn() >= event.turn : play.turn() == event.turn;
        if (itsTurn && isAwaited(battle, event) && isItsMoment(battle, event))
            play.fallsDue(procedureOf(event.id), {}, {});
    }
    for (const Table& table : sheet.tables)
        if (table.fallsDue && table.phase == battle.now.phase)
            for (const UnitId& unit : table.forUnit ? unitsToPlay(play.rules(), battle, table.troops) : UnitIds(1))
                play.fallsDue(procedureOf(table.id), unit, {});
}

void watchCounters(Play& play, const Sheet& sheet) {
    for (const Counter& counter : sheet.counters)
        for (const RecordId& owner : ownersOf(play.battle(), counter.eachSide)) {
            const bool reached = isReached(play.battle(), counter, owner);
            if (reached == valueOf(play.battle(), owner, doneFlag(counter)))
                continue;
            play.set(owner, doneFlag(counter), reached);
            if (reached)
                play.fallsDue(thresholdProcedure(counter), counter.eachSide ? owner : RecordId(), {});
        }
}

QList<Gauge> gaugesOf(const Sheet& sheet, const Side& side) {
    QList<Gauge> all;
    for (const Counter& counter : sheet.counters)
        if (counter.eachSide)
            all << Gauge{.kind = Gauge::Kind::Meter,
                         .label = toText(counter.name),
                         .value = static_cast<double>(side.get(fieldOf(counter))),
                         .limit = static_cast<double>(std::max(counter.start, counter.threshold))};
    return all;
}

QList<Reminder> remindersOf(const Sheet& sheet, const RuleSet& base, const Battle& battle) {
    QList<Reminder> all;
    for (int number = 1; const SheetReminder& reminder : sheet.reminders) {
        // A hidden unit brings no reminder, which would give it away.
        const auto isSeen = [&](const UnitId& id) { return !battle.unit(id).is(status::hidden); };
        if ((reminder.phase.isEmpty() || reminder.phase == battle.now.phase) &&
            (reminder.troops.isEveryone() || std::ranges::any_of(unitsToPlay(base, battle, reminder.troops), isSeen)))
            all << Reminder{Describer::ruleId(number), toText(reminder.text)};
        ++number;
    }
    // The counters' rules are numbered last.
    auto number = static_cast<int>(sheet.reminders.size() + sheet.items().size() - sheet.counters.size());
    for (const Counter& counter : sheet.counters) {
        ++number;
        if (!counter.eachSide)
            all << Reminder{Describer::ruleId(number), msg("%1 stands at %2. Its threshold is %3.", counter.name,
                                                           battle.get(fieldOf(counter)), counter.threshold)};
    }
    return all;
}

/// Whether the sheet gives the players something to do or to read in this very phase.
bool hasBusinessNow(const Sheet& sheet, const RuleSet& base, const Battle& battle) {
    const auto isNow = [&](const auto& item) {
        return item.phase == battle.now.phase &&
               (item.troops.isEveryone() || !unitsToPlay(base, battle, item.troops).isEmpty());
    };
    return std::ranges::any_of(sheet.tables, isNow) || std::ranges::any_of(sheet.reminders, isNow);
}

std::shared_ptr<const RuleSet> withItems(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet) {
    PlayFace play = base->play();
    play.enterPhase = [base, sheet](Play& entered) {
        base->play().enterPhase(entered);
        callForRolls(entered, sheet);
    };
    play.settle = [base, sheet](Play& settled) {
        base->play().settle(settled);
        watchCounters(settled, sheet);
    };
    play.idleBecause = [base, sheet](const Battle& battle) {
        return hasBusinessNow(sheet, *base, battle) ? Text() : base->play().idleBecause(battle);
    };
    DisplayFace display = base->display();
    display.gauges = [base, sheet](const Battle& battle, const SideId& side) {
        return base->display().gauges(battle, side) + gaugesOf(sheet, battle.side(side));
    };
    display.reminders = [base, sheet](const Battle& battle) {
        return remindersOf(sheet, *base, battle) + base->display().reminders(battle);
    };
    return std::make_shared<RuleSet>(Describer(base, sheet).info(), play, display, base->army());
}

} // namespace

std::shared_ptr<const RuleSet> withSheet(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet,
                                         const QList<Phase>& phases) {
    if (sheet.mechanics.isEmpty())
        return withItems(base, sheet);
    const auto units = withOwnUnits(base, sheet.mechanics);
    return withMechanics(withItems(units, sheet), std::make_shared<const Rulebook>(units, sheet),
                         phases.isEmpty() ? base->info().phases : phases);
}

} // namespace adjutant::house
