// A scenario sheet, as a rule set that decorates another.
#include "model/house/consequences.h"

#include <algorithm>

namespace adjutant::house {
namespace {

const Count needsScore{"needs", msg("Needs"), -highestNumber, highestNumber};
const YesNo happens{"happens", msg("It happens")};
const Count step = Count{"step", msg("Change it by"), -highestNumber, highestNumber};

/// Whether a once-only thing has happened, or a threshold has been announced.
YesNo doneFlag(const Item& item) {
    return {procedureOf(item.id) + ".done", {}};
}

QString thresholdProcedure(const Counter& counter) {
    return procedureOf(counter.id) + ".threshold";
}

QString ownerOf(const QString& subject) {
    return subject.isEmpty() ? wholeBattle : subject;
}

bool isReached(const Battle& battle, const Counter& counter, const QString& owner) {
    const Record* record = battle.find(owner);
    return record && counter.isReachedAt(record->get(fieldOf(counter)));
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
    aim(play, {table.rows.begin(), table.rows.end()});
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
    play.verdict(toText(row.text));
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
    const bool made = play.report(happens, dice.goal.metBy(play.roll(dice)));
    play.verdict(made ? msg("it happens") : msg("not this turn"));
    return made;
}

void happenOnce(Play& play, const Sheet& sheet, const Item& item, const Happening& happening) {
    play.set(ownerOf(play.subject()), doneFlag(item), true);
    play.turningPoint();
    carryOut(play, sheet, happening);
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
    Procedure& addProcedure(const QString& id, const Item& item, const Body& body) {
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
        made.subjects = [base = base_, troops = table.troops](const Battle& battle) {
            return battle.likelyFirst(
                battle.onTable([&](const Unit& unit) { return isOfKind(*base, battle, unit, troops); }),
                [&](const Unit& unit) { return unit.side == battle.now.side; });
        };
    }

    void addEvent(const Event& event) {
        addRule(toText(event.name), Text::sentences({wordingOf(event), event.dice ? Text() : toText(event.text)}));
        Procedure& made = addProcedure(procedureOf(event.id), event, [event](Play& play, const Sheet& sheet) {
            if (!play.allow(!play.battle().get(doneFlag(event)), playersOwn, msg("It has happened already")))
                return;
            if (comesAbout(play, event))
                happenOnce(play, sheet, event, event);
            else
                play.title(msg("%1: not this turn", event.name));
        });
        made.offered = [event](const Battle& battle) {
            return battle.now.turn >= event.turn && !battle.get(doneFlag(event));
        };
    }

    void addAction(const Action& action) {
        addRule(toText(action.name),
                Text::sentences({action.eachSide ? msg("Once a battle for each side") : msg("Once a battle"),
                                 toText(action.text)}));
        Procedure& made = addProcedure(procedureOf(action.id), action, [action](Play& play, const Sheet& sheet) {
            if (action.eachSide)
                play.heading(msg("%1: %2", play.battle().nameOf(play.subject()), action.name));
            const bool used = play.battle().find(ownerOf(play.subject()))->get(doneFlag(action));
            if (play.allow(!used, playersOwn, msg("It has happened already")))
                happenOnce(play, sheet, action, action);
        });
        const auto yetToUse = [action](const Battle& battle) {
            QStringList owners = ownersOf(battle, action.eachSide);
            owners.removeIf([&](const QString& owner) { return battle.find(owner)->get(doneFlag(action)); });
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
            const int by = play.ask(step.withDefault(counter.threshold > counter.start ? 1 : -1));
            moveCounter(play, counter, counter.eachSide ? play.subject() : wholeBattle, by);
        });
        move.facts << step;
        move.subject = subject;
        move.always = true;

        Procedure& reach =
            addProcedure(thresholdProcedure(counter), counter, [counter](Play& play, const Sheet& sheet) {
                play.turningPoint();
                carryOut(play, sheet, counter);
            });
        reach.title = msg("%1 reaches %2", counter.name, counter.threshold);
        reach.subject = subject;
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

class SheetRules : public RuleSet {
public:
    SheetRules(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet)
        : RuleSet(Describer(base, sheet).info()), base_(base), sheet_(sheet) {}

    void enterPhase(Play& play) const override {
        base_->enterPhase(play);
        const Battle& battle = play.battle();
        for (const Event& event : sheet_.events) {
            const bool itsTurn = event.dice ? play.turn() >= event.turn : play.turn() == event.turn;
            if (itsTurn && !battle.get(doneFlag(event)) && isItsMoment(battle, event))
                play.fallsDue(procedureOf(event.id), {}, {});
        }
        for (const Table& table : sheet_.tables)
            if (table.fallsDue && table.phase == battle.now.phase)
                for (const QString& unit : table.forUnit ? unitsToPlay(battle, table.troops) : QStringList(1))
                    play.fallsDue(procedureOf(table.id), unit, {});
    }

    void settle(Play& play) const override {
        base_->settle(play);
        for (const Counter& counter : sheet_.counters)
            for (const QString& owner : ownersOf(play.battle(), counter.eachSide)) {
                const bool reached = isReached(play.battle(), counter, owner);
                if (reached == play.battle().find(owner)->get(doneFlag(counter)))
                    continue;
                play.set(owner, doneFlag(counter), reached);
                if (reached)
                    play.fallsDue(thresholdProcedure(counter), counter.eachSide ? owner : QString(), {});
            }
    }

    QList<Gauge> gauges(const Battle& battle, const QString& side) const override {
        QList<Gauge> all = base_->gauges(battle, side);
        for (const Counter& counter : sheet_.counters) {
            if (!counter.eachSide)
                continue;
            const int value = battle.side(side).get(fieldOf(counter));
            const int limit = std::max(counter.start, counter.threshold);
            all << Gauge{.kind = Gauge::Kind::Meter,
                         .label = toText(counter.name),
                         .value = static_cast<double>(value),
                         .limit = static_cast<double>(limit)};
        }
        return all;
    }

    QList<Reminder> reminders(const Battle& battle) const override {
        QList<Reminder> all;
        for (int number = 1; const SheetReminder& reminder : sheet_.reminders) {
            // A hidden unit brings no reminder, which would give it away.
            const auto isSeen = [&](const QString& id) { return !battle.unit(id).is(status::hidden); };
            if ((reminder.phase.isEmpty() || reminder.phase == battle.now.phase) &&
                (reminder.troops.isEveryone() || std::ranges::any_of(unitsToPlay(battle, reminder.troops), isSeen)))
                all << Reminder{Describer::ruleId(number), toText(reminder.text)};
            ++number;
        }
        for (const Counter& counter : sheet_.counters)
            if (!counter.eachSide)
                all << Reminder{findProcedure(procedureOf(counter.id))->rules.first(),
                                msg("%1 stands at %2. Its threshold is %3.", counter.name, battle.get(fieldOf(counter)),
                                    counter.threshold)};
        return all + base_->reminders(battle);
    }

    void begin(Play& play) const override { base_->begin(play); }
    void leavePhase(Play& play) const override { base_->leavePhase(play); }
    void judge(Play& play) const override { base_->judge(play); }
    void lose(Play& play, const QString& unit, int amount) const override { base_->lose(play, unit, amount); }
    void suffer(Play& play, const QString& unit, const QString& id) const override { base_->suffer(play, unit, id); }
    void regain(Play& play, const QString& unit, int amount) const override { base_->regain(play, unit, amount); }
    void rally(Play& play, const QString& unit) const override { base_->rally(play, unit); }
    CommandSummary summary(const Battle& battle, const Command& command) const override {
        return base_->summary(battle, command);
    }
    QList<Badge> badges(const Battle& battle, const Unit& unit) const override { return base_->badges(battle, unit); }
    bool applies(const Unit& unit, const QString& key) const override { return base_->applies(unit, key); }
    Points cost(const Unit& unit, const Army& army) const override { return base_->cost(unit, army); }
    Points otherCosts(const Army& army) const override { return base_->otherCosts(army); }
    QList<Text> totals(const Army& army) const override { return base_->totals(army); }
    QList<Warning> check(const Army& army, const Fields& options) const override { return base_->check(army, options); }
    void campaign(Army& army, const Battle& fought) const override { base_->campaign(army, fought); }

private:
    /// Of both sides, in a phase that belongs to neither.
    QStringList unitsToPlay(const Battle& battle, const Troops& troops) const {
        return battle.onTable([&](const Unit& unit) {
            return (battle.now.side.isEmpty() || unit.side == battle.now.side) && isOfKind(*this, battle, unit, troops);
        });
    }

    std::shared_ptr<const RuleSet> base_;
    Sheet sheet_;
};

} // namespace

std::shared_ptr<const RuleSet> withSheet(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet) {
    return std::make_shared<SheetRules>(base, sheet);
}

} // namespace adjutant::house
