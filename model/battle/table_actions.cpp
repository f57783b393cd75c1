#include "model/battle/table_actions.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/battle/army_changes.h"
#include "model/battle/contact.h"
#include "model/battle/play_face.h"
#include "model/battle/sequence.h"

namespace adjutant {
namespace {

const Count amount = Count{"amount", msg("How many?"), 1, 9999}.withDefault(1);
const OneOf whichStatus{"status", msg("Which status?")};
const PickOf<RecordId> whichRecord{"record", msg("Change what?")};
const Pick whichField{"field", msg("Which value?")};
const Pick whichFigure{"figure", msg("Which figure?")};
const Count toTurn{"turn", msg("Turn"), 1, 999};
const OneOf toPhase{"phase", msg("Phase")};
const OneOf verdict{"verdict", msg("Who has won?")};
const Words lineUnits =
    Words{"units", msg("One side's tags, from left to right")}.hinted(msg("With - for an empty place."));
const Words lineEnemies = Words{"enemies", msg("The other side's tags")}.withDefault({});
const Words lineNewcomer{"newcomer", msg("Who has just taken a place in it?")};
const YesNo conceded{"conceded", msg("The loser conceded")};

void lose(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: losses", unit));
    const int lost = play.ask(amount);
    play.heading(msg("%1: %2 lost", unit, lost));
    play.rules().play().lose(play, unit.id, lost);
}

void recover(Play& play) {
    const Unit unit = play.unit();
    const int gained = play.ask(amount);
    play.title(msg("%1: %2 regained", unit, gained));
    play.rules().play().regain(play, unit.id, gained);
}

StatusKind askStatus(Play& play, bool held) {
    QList<Alternative> offered;
    for (const StatusKind& kind : play.rules().info().statuses)
        if (held ? play.unit().is(kind.id) : kind.id != status::merged)
            offered << Alternative{kind.id, kind.name};
    if (offered.isEmpty())
        Ruling::refuse(msg("%1: there is no status to clear", play.unit()));
    return *play.rules().findStatus(StatusId(play.ask(whichStatus.among(offered))));
}

void mark(Play& play) {
    const StatusKind kind = askStatus(play, false);
    play.heading(msg("%1: %2", play.unit(), kind.name));
    play.rules().play().suffer(play, play.unit().id, kind.id);
}

void unmark(Play& play) {
    const StatusKind kind = askStatus(play, true);
    play.title(msg("%1: no longer marked “%2”", play.unit(), kind.name));
    play.clear(play.unit().id, kind.id);
}

void rally(Play& play) {
    play.heading(msg("%1: rallied", play.unit()));
    play.rules().play().rally(play, play.unit().id);
}

QList<Question> settable(const RuleSet& rules, const Battle& battle, const RecordId& id) {
    const RuleSetInfo& info = rules.info();
    QList<Question> fields;
    if (const Unit* unit = battle.findUnit(id)) {
        fields = {field::strength.labelled(info.strengthName)};
        fields << info.unitState << info.unitFields;
        fields.removeIf([&](const Question& question) { return !rules.army().applies(*unit, question.key); });
        fields << field::startStrength << field::arrives;
        for (const StatusKind& kind : info.statuses)
            if (!findQuestion(fields, kind.id))
                fields << YesNo{kind.id, kind.name};
    } else if (id == wholeBattle) {
        QList<Alternative> sides;
        for (const Side& side : battle.sides)
            sides << Alternative{side.id, toText(side)};
        fields = {field::rollForUs, field::showOdds,  field::clock,
                  field::dieByDie,  field::callFaces, OneOf(field::firstSide.key, field::firstSide.label, sides)};
    } else if (battle.sideOf(id) == id) {
        fields << info.sideState << info.armyFields << field::player;
    } else if (!battle.sideOf(id).isEmpty()) {
        fields << info.commandState << info.commandFields << field::player;
    } else {
        battle.unit(UnitId(id));
    }
    return fields << Words{"name", msg("Name")};
}

Question settableField(const RuleSet& rules, const Battle& battle, const RecordId& record, const QString& key) {
    const QList<Question> fields = settable(rules, battle, record);
    if (const Question* question = findQuestion(fields, key))
        return *question;
    QStringList keys;
    for (const Question& question : fields)
        keys << question.key;
    throw Error(msg("unknown field “%1” (known: %2)", key, keys.join(", ")));
}

/// A question whose type is known only when it is asked.
struct AnyValue : Question {
    using Type = Value;
    static Value read(const Value& value) { return value; }
};

/// Each kind of answer has its own key, so that all can be declared.
QString valueKey(const Question& question) {
    constexpr std::array keys{"yes", "number", "number", "choice", "text", "choice", "list"};
    return keys.at(static_cast<std::size_t>(question.kind));
}

QList<Question> valueFacts() {
    return {YesNo{"yes", {}}, Measure{"number", {}, -1e9, 1e9}, OneOf{"choice", {}}, Words{"text", {}},
            Picks{"list", {}}};
}

Value askValue(Play& play, const Question& question, const Value& current) {
    AnyValue asked{question};
    asked.key = valueKey(question);
    asked.fallback = current;
    return play.ask(asked);
}

RecordId askRecord(Play& play) {
    const Battle& battle = play.battle();
    RecordIds ids;
    for (const Unit& unit : battle.units)
        ids << unit.id;
    for (const Command& command : battle.commands)
        ids << command.id;
    ids << battle.sides[0].id << battle.sides[1].id << wholeBattle;
    return play.ask(whichRecord.among(battle.choices(ids)));
}

void set(Play& play) {
    if (play.subject().isEmpty())
        play.setSubject(askRecord(play));
    const RecordId id = play.subject();
    const Battle& battle = play.battle();
    const Unit* unit = battle.findUnit(id);
    const bool masked = unit && unit->is(status::hidden);
    const auto isStatus = [&](const Question& question) {
        return unit && question.kind == AnswerKind::YesNo && play.rules().findStatus(StatusId(question.key));
    };
    const auto valueOf = [&](const Question& question) {
        const Value value = isStatus(question) ? unit->is(StatusId(question.key)) : fieldOf(battle, id, question.key);
        return value.isNone() ? question.fallback : value;
    };
    play.heading(msg("%1: set a value", battle.labelOf(id)));
    QList<Alternative> offered;
    for (const Question& question : settable(play.rules(), battle, id))
        offered << Alternative{question.key, question.label, masked ? Text() : question.describe(valueOf(question))};
    const Question question = settableField(play.rules(), battle, id, play.ask(whichField.among(offered)));
    const Value was = valueOf(question);
    const Value value = askValue(play, question, masked ? Value() : was);
    play.title(msg("%1: %2 set", battle.nameOf(id), question.label));
    if (unit && question.key == "name") // so that both are masked if it hides later
        play.detail(msg("%1 → %2", Text::unitName(id, was.toString()), Text::unitName(id, value.toString())));
    else if (!masked)
        play.detail(msg("%1 → %2", question.describe(was), question.describe(value)));
    if (isStatus(question) && value.toBool()) {
        play.give(UnitId(id), StatusId(question.key));
    } else if (isStatus(question)) {
        play.clear(UnitId(id), StatusId(question.key));
    } else if (unit && question.key == field::strength.key) {
        if (value.toInt() > 0 && unit->is(status::merged))
            play.apply(effect::SetStatus{UnitId(id), status::merged, std::nullopt});
        play.setStrength(UnitId(id), value.toInt());
    } else {
        play.setValue(id, question.key, value);
    }
}

void correctBookFigure(Play& play) {
    QList<Alternative> offered;
    QList<std::pair<Chart, QString>> cells;
    for (const Chart& chart : play.rules().info().charts)
        for (const Alternative& row : chart.rows)
            for (const Alternative& column : chart.columns.isEmpty() ? QList<Alternative>(1) : chart.columns) {
                const QString cell = cellKey(row.id, column.id);
                const Value value = play.charts().at(chart.id, cell);
                if (chart.origin != Origin::Book || value.isNone())
                    continue;
                offered << Alternative{chart.id + u':' + cell,
                                       msg("%1: %2", chart.title, Text::list({row.label, column.label})),
                                       chart.cell.describe(value)};
                cells << std::pair(chart, cell);
            }
    if (offered.isEmpty())
        Ruling::refuse(msg("Nothing has been read from the book yet"));
    const Pick question = whichFigure.among(offered);
    const auto index = question.indexOf(play.ask(question));
    const auto [chart, cell] = cells[index];
    const Value value = askValue(play, chart.cell, play.charts().at(chart.id, cell));
    play.apply(effect::SetChartCell{chart.id, cell, value});
    play.title(offered[index].label);
    play.detail(msg("%1 → %2", offered[index].hint, chart.cell.describe(value)));
}

void endMelee(Play& play) {
    play.title(msg("Melee ended: %1", play.battle().nameOf(play.subject())));
    play.instruct(msg("Move them apart"));
    disengage(play, play.engagement().id);
}

void formLine(Play& play) {
    const Battle& battle = play.battle();
    QList<Text> tags;
    for (const Words& rank : {lineUnits, lineEnemies}) {
        UnitIds places;
        for (const QString& tag : play.ask(rank).toLower().split(u' ', Qt::SkipEmptyParts)) {
            places << (tag == u"-" ? UnitId() : play.unit(UnitId(tag)).id);
            if (tag != u"-")
                tags << toText(battle.unit(places.last()).tag);
        }
        standInLine(play, places);
    }
    play.title(msg("A line is formed: %1", Text::list(tags)));
    // A line that is typed with its contacts adds nothing to their news.
    const UnitId newcomer(play.maybe(lineNewcomer).value_or(QString()).toLower());
    QList<Text> neighbours;
    for (const UnitId& unit : {leftOf(battle, newcomer), rightOf(battle, newcomer)})
        if (!newcomer.isEmpty() && !unit.isEmpty())
            neighbours << toText(battle.unit(unit).tag);
    if (neighbours.isEmpty()) {
        play.passQuietly();
        return;
    }
    const Text news = msg("%1 stands beside %2", battle.unit(newcomer).tag, Text::list(neighbours));
    play.title(news);
    play.announce(Gravity::Routine, news, newcomer);
}

QString idOf(const Moment& moment) {
    return moment.side.isEmpty() ? moment.phase : moment.side + u':' + moment.phase;
}

void goTo(Play& play) {
    const Battle& battle = play.battle();
    const int from = battle.now.turn;
    const int turn = play.ask(toTurn.upTo(battle.lastTurn > 0 ? battle.lastTurn : 999).withDefault(from));
    const QList<Moment> moments = battle.momentsOf(turn);
    QList<Alternative> offered;
    for (const Moment& moment : moments)
        offered << Alternative{idOf(moment), moment.side.isEmpty() ? battle.phaseName(moment.phase)
                                                                   : msg("%1: %2", battle.nameOf(moment.side),
                                                                         battle.phaseName(moment.phase))};
    const OneOf question = toPhase.among(offered);
    const Moment to = moments[question.indexOf(play.ask(question))];
    // Going forward passes through each phase, so that what lasts a phase or a turn is cleared. What would have
    // fallen due on the way was settled at the table.
    const auto isAhead = [&] {
        return turn > play.turn() || (turn == play.turn() && moments.indexOf(to) > moments.indexOf(battle.now));
    };
    const int owed = battle.lastId;
    if (!isAhead())
        arriveAt(play, to, false);
    while (isAhead() && !battle.over) {
        for (const Due& due : Snapshot(battle.dues))
            if (due.id > owed && due.procedure != action::arrive)
                play.apply(effect::ClearDue{due.id});
        advance(play);
    }
    play.title(msg("On to %1", battle.describe(battle.now)));
}

void endNow(Play& play) {
    const Battle& battle = play.battle();
    QList<Alternative> offered = battle.choices({battle.sides[0].id, battle.sides[1].id});
    offered << Alternative{"draw", msg("A draw")} << Alternative{"as-it-stands", msg("As the table stands")};
    const QString winner = play.ask(verdict.among(offered));
    play.title(msg("The battle is over"));
    if (winner == "as-it-stands")
        play.rules().play().judge(play);
    else if (winner == "draw")
        play.endBattle({}, msg("A draw, by agreement"));
    else if (play.ask(conceded))
        play.endBattle(SideId(winner), msg("Victory for %1, by concession", battle.nameOf(SideId(winner))));
    else
        play.endBattle(SideId(winner), msg("Victory for %1, by the umpire's verdict", battle.nameOf(SideId(winner))));
}

void resume(Play& play) {
    play.apply(effect::SetResult{.over = false});
    play.title(msg("Play goes on"));
}

UnitIds everyUnit(const Battle& battle) {
    UnitIds ids;
    for (const Unit& unit : battle.units)
        ids << unit.id;
    return battle.likelyFirst(ids, &Unit::onTable);
}

Procedure onUnit(const ProcedureId& id, const Text& title, const Text& summary, const QList<Question>& facts,
                 void (*inBattle)(Play&)) {
    return {.id = id,
            .title = title,
            .summary = summary,
            .facts = facts,
            .inBattle = inBattle,
            .subject = Subject::Unit,
            .who = msg("Which unit?"),
            .subjects = among(everyUnit),
            .permit = {.offTable = true}};
}

QList<Procedure> allActions() {
    const QList<Procedure> actions{
        onUnit(action::lose, msg("Losses"), msg("Losses that you settled yourselves."), {amount}, lose),
        onUnit(action::recover, msg("Regain strength"), msg("Give a unit strength back."), {amount}, recover),
        onUnit(action::mark, msg("Give a status"), msg("Shaken, routed and the like, with what follows."),
               {whichStatus}, mark),
        onUnit(action::unmark, msg("Clear a status"), msg("Take a marker off a unit."), {whichStatus}, unmark),
        onUnit(action::rally, msg("Mark as rallied"), msg("A rally that you settled yourselves."), {}, rally),
        {.id = action::set,
         .title = msg("Set a value"),
         .summary = msg("Change anything about a unit, command or side. No test follows."),
         .facts = QList<Question>{whichRecord, whichField} + valueFacts(),
         .inBattle = set},
        {.id = action::bookFigure,
         .title = msg("Correct a book figure"),
         .summary = msg("Change a figure that was read from your book."),
         .facts = QList<Question>{whichFigure} + valueFacts(),
         .inBattle = correctBookFigure},
        {.id = action::disengage,
         .title = msg("End a melee"),
         .summary = msg("The units are no longer in contact."),
         .inBattle = endMelee,
         .subject = Subject::Engagement,
         .who = msg("Which melee?")},
        {.id = action::line,
         .title = msg("Form a line"),
         .summary = msg("Say who stands beside whom in a fight."),
         .facts = {lineUnits, lineEnemies, lineNewcomer},
         .inBattle = formLine,
         .offered = [](const Battle& battle) { return !battle.engagements.isEmpty(); }},
        {.id = action::goTo,
         .title = msg("Go to turn and phase"),
         .summary = msg("Catch up with the table."),
         .facts = {toTurn, toPhase},
         .inBattle = goTo,
         .offered = [](const Battle& battle) { return !battle.over; }},
        {.id = action::end,
         .title = msg("End now"),
         .summary = msg("A concession, or an umpire's verdict."),
         .facts = {verdict, conceded},
         .inBattle = endNow},
        {.id = action::resume,
         .title = msg("Play on"),
         .summary = msg("Take back the end of the battle."),
         .inBattle = resume,
         .offered = [](const Battle& battle) { return battle.over; }},
    };
    return actions + armyChanges();
}

} // namespace

const QList<Procedure>& tableActions() {
    static const QList<Procedure> actions = allActions();
    return actions;
}

Request goToRequest(const Moment& moment) {
    return {action::goTo, {}, {.facts = {{toTurn.key, moment.turn}, {toPhase.key, idOf(moment)}}}};
}

Request setRequest(const RuleSet& rules, const Battle& battle, const RecordId& record, const QString& key,
                   const Value& value) {
    const Question question = settableField(rules, battle, record, key);
    return {action::set, record, {.facts = {{whichField.key, key}, {valueKey(question), question.checked(value)}}}};
}

} // namespace adjutant
