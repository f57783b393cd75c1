#include "app/cli/battle_play.h"

#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/storage/file_error.h"
#include "model/table/telling.h"
#include "model/table/view_text.h"

#include <algorithm>

namespace adjutant::cli {
namespace {

using Line = const QJsonObject&;

/// The id of what "unit" or "subject" names. A unit may go by its tag, in any case.
RecordId subjectIn(Line line, const Battle& battle) {
    if (line.contains(QLatin1String("unit")) && line.contains(QLatin1String("subject")))
        throw Error(msg("give either “unit” or “subject”, not both"));
    RecordId given(json::string(line, "unit", json::string(line, "subject", QString())));
    if (given.isEmpty() || battle.find(given))
        return given;
    for (const Unit& unit : battle.units)
        if (unit.tag.compare(given, Qt::CaseInsensitive) == 0)
            return unit.id;
    return given;
}

int entryIn(Line line, const Journal& journal, std::optional<int> fallback = {}) {
    const int sequence = json::integer(line, "entry", fallback);
    if (sequence != fallback && (sequence < 1 || sequence > journal.size()))
        throw Error(msg("there is no entry %1: this battle has %2", sequence, journal.size()));
    return sequence;
}

QJsonObject done() {
    return {{"status", "done"}};
}

QJsonObject next(Table& table, Line line) {
    const bool skip = json::flag(line, "skip");
    if (const auto owed = table.battle().dues.size(); owed > 0 && !skip) {
        const Text why = plural(owed, "%n thing is still due", "%n things are still due");
        return {{"status", "needs"}, {"question", QJsonObject{{"kind", "due"}, {"text", why.toString()}}}};
    }
    table.send(ask::Advance{skip});
    return done();
}

ask::ScriptedDice scripted(RequestDice& dice) {
    return {dice.source(), [&dice](const Outcome& outcome, const Answers& answers) { dice.check(outcome, answers); }};
}

QJsonObject resolve(Table& table, Line line) {
    const Request request{ProcedureId(json::string(line, "procedure")),
                          subjectIn(line, table.battle()),
                          {.facts = json::fields(line, "facts"), .overrules = json::fields(line, "overrules")}};
    RequestDice dice(line);
    const Reply reply = table.send(ask::Resolve{request, scripted(dice)});
    return replyFor(*reply.outcome, table.battle().hiddenUnits());
}

/// Why a line came to nothing.
Text refusalIn(const view::View& seen) {
    QStringList meanings;
    for (const view::Option& option : seen.prompt ? seen.prompt->choices.options : seen.quickEntry.meanings.options)
        meanings << option.label;
    if (seen.prompt || seen.quickEntry.isOpen)
        return msg("This line is not certain. It could mean: %1", meanings.join(" | "));
    return toText(seen.warning->text);
}

QJsonObject type(Table& table, Line line) {
    const QString text = json::string(line, "text");
    const auto check = [&table](bool isWhole) {
        const view::View seen = table.view();
        if (seen.prompt || (isWhole ? seen.quickEntry.isOpen : seen.warning && seen.warning->isRefusal))
            throw Error(refusalIn(seen));
    };
    const bool isDice = !text.isEmpty() && !text.front().isLetter() && text.front() != u'/';
    // A program cannot look at the screen, so a line that goes wrong leaves nothing behind.
    table.allOrNothing([&] {
        for (const QChar key : isDice ? text : QString()) {
            table.send(ask::Type{key});
            check(false);
        }
        if (!isDice && !text.isEmpty())
            table.send(ask::EditLine{text.mid(text.startsWith(u'/') ? 1 : 0)});
        table.send(ask::Press{ask::Key::Enter});
        check(true);
        if (table.view().card)
            table.send(ask::Press{ask::Key::Escape});
    });
    const auto slate = table.view().slate;
    return {{"status", "done"}, {"slate", slate ? QJsonValue(toJson(*slate)) : QJsonValue()}};
}

QJsonObject set(Table& table, Line line) {
    const RecordId record = subjectIn(line, table.battle());
    const Value value = Value::fromJson(line["value"]);
    if (record.isEmpty() || value.isNone())
        throw Error(msg("“%1” is missing", QString(record.isEmpty() ? "unit" : "value")));
    table.send(ask::Set{record, json::string(line, "field"), value});
    return done();
}

QJsonObject note(Table& table, Line line) {
    table.send(ask::Note{json::string(line, "text"), entryIn(line, table.session().journal(), 0)});
    return done();
}

QJsonObject skip(Table& table, Line line) {
    table.send(ask::Skip{ProcedureId(json::string(line, "procedure", QString())), subjectIn(line, table.battle())});
    return done();
}

QJsonObject star(Table& table, Line line) {
    const Journal& journal = table.session().journal();
    int last = 0;
    for (const int sequence : journal.inForce())
        if (journal.entry(sequence).kind != EntryKind::Star)
            last = sequence;
    table.send(ask::Star{entryIn(line, journal, last)});
    return done();
}

QJsonObject correct(Table& table, Line line) {
    const auto has = [&line](const QString& key) { return line.contains(key); };
    ask::Amend amend{entryIn(line, table.session().journal())};
    if (has("also"))
        amend.alsoReverse = json::integers(line, "also");
    std::optional<RequestDice> dice;
    if (std::ranges::any_of(QStringList{"unit", "subject", "facts", "dice", "overrules"}, has))
        amend.changes = {subjectIn(line, table.battle()), json::fields(line, "facts"),
                         has("overrules") ? std::optional(json::fields(line, "overrules")) : std::nullopt, has("dice"),
                         scripted(dice.emplace(line))};
    const Reply amended = table.send(amend);
    QJsonObject reply = amended.outcome ? replyFor(*amended.outcome, table.battle().hiddenUnits()) : done();
    if (!amended.outcome || amended.outcome->isDone()) {
        reply.insert("reversed", json::arrayOf(amended.reversed));
        reply.insert("kept", json::arrayOf(amended.kept));
    }
    return reply;
}

QJsonObject undo(Table& table, Line /*line*/) {
    table.send(ask::Undo());
    return done();
}

QJsonObject redo(Table& table, Line /*line*/) {
    table.send(ask::Redo());
    return done();
}

struct Action {
    QJsonObject (*run)(Table&, Line) = nullptr;
    QStringList fields;
};

const QMap<QString, Action> actions{
    {"next", {next, {"skip"}}},
    {"resolve", {resolve, {"procedure", "unit", "subject", "facts", "dice", "seed", "overrules"}}},
    {"type", {type, {"text"}}},
    {"set", {set, {"unit", "subject", "field", "value"}}},
    {"note", {note, {"text", "entry"}}},
    {"skip", {skip, {"procedure", "unit", "subject"}}},
    {"star", {star, {"entry"}}},
    {"correct", {correct, {"entry", "also", "unit", "subject", "facts", "dice", "seed", "overrules"}}},
    {"undo", {undo}},
    {"redo", {redo}},
};

QJsonObject carryOut(Table& table, const QByteArray& bytes) {
    try {
        const QJsonObject line = json::parseObject(bytes);
        const QString name = json::string(line, "do");
        const auto action = actions.find(name);
        if (action == actions.end())
            throw Error(msg("unknown action “%1” (known: %2)", name, actions.keys().join(", ")));
        json::refuseOtherKeys(line, QStringList{"do"} + action->fields);
        return action->run(table, line);
    } catch (const FileError& error) {
        return {{"status", "failed"}, {"message", error.text().toString()}};
    } catch (const Error& error) {
        return invalidReply(Text::verbatim(table.battle().say(error.text())));
    }
}

QJsonValue orNull(const QString& id) {
    return id.isEmpty() ? QJsonValue() : QJsonValue(id);
}

} // namespace

QJsonObject standingOf(const Battle& battle) {
    QJsonArray dues;
    for (const Due& due : battle.dues)
        dues << QJsonObject{{"procedure", due.procedure}, {"unit", orNull(due.subject)}};
    return {{"turn", battle.now.turn}, {"phase", battle.now.phase},       {"side", orNull(battle.now.side)},
            {"over", battle.over},     {"winner", orNull(battle.winner)}, {"due", dues}};
}

QJsonObject playReply(Table& table, const QByteArray& line) {
    QJsonObject reply = carryOut(table, line);
    const QJsonObject standing = standingOf(table.battle());
    for (auto field = standing.begin(); field != standing.end(); ++field)
        reply.insert(field.key(), field.value());
    reply.insert("entry", table.session().journal().size());
    reply.insert("announcement", spoken(announcementOf(table.session().journal(), {})));
    return reply;
}

} // namespace adjutant::cli
