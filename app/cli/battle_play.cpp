#include "app/cli/battle_play.h"

#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/battle/correction.h"
#include "model/storage/file_error.h"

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

QJsonObject next(Session& session, Line line) {
    const bool skip = json::flag(line, "skip");
    if (const auto owed = session.battle().dues.size(); owed > 0 && !skip) {
        const Text why = plural(owed, "%n thing is still due", "%n things are still due");
        return {{"status", "needs"}, {"question", QJsonObject{{"kind", "due"}, {"text", why.toString()}}}};
    }
    session.next(skip);
    return done();
}

/// Runs the request without keeping it. If it is done, its rolls are added to it.
Played rehearse(const RuleSet& rules, const Battle& battle, Request& request, Line line) {
    RequestDice dice(line);
    Played played = playOut(rules, battle, request, {.dice = dice.source()});
    dice.check(played.outcome, request.answers);
    if (played.outcome.isDone())
        request.answers.rolls = played.outcome.rolls;
    return played;
}

QJsonObject resolve(Session& session, Line line) {
    Request request =
        session.matched({ProcedureId(json::string(line, "procedure")),
                         subjectIn(line, session.battle()),
                         {.facts = json::fields(line, "facts"), .overrules = json::fields(line, "overrules")}});
    Outcome outcome = rehearse(session.rules(), session.battle(), request, line).outcome;
    if (outcome.isDone())
        outcome = session.resolve(request);
    return replyFor(outcome, session.battle().hiddenUnits());
}

QJsonObject set(Session& session, Line line) {
    const RecordId record = subjectIn(line, session.battle());
    const Value value = Value::fromJson(line["value"]);
    if (record.isEmpty() || value.isNone())
        throw Error(msg("“%1” is missing", QString(record.isEmpty() ? "unit" : "value")));
    session.set(record, json::string(line, "field"), value);
    return done();
}

QJsonObject note(Session& session, Line line) {
    session.note(json::string(line, "text"), entryIn(line, session.journal(), 0));
    return done();
}

QJsonObject skip(Session& session, Line line) {
    const QString procedure = json::string(line, "procedure", QString());
    const RecordId subject = subjectIn(line, session.battle());
    QList<int> dues;
    for (const Due& due : session.battle().dues)
        if ((procedure.isEmpty() || due.procedure == procedure) && (subject.isEmpty() || due.subject == subject))
            dues << due.id;
    if (dues.isEmpty())
        throw Error(msg("Nothing of that kind is due"));
    session.skip(dues);
    return done();
}

QJsonObject star(Session& session, Line line) {
    const Journal& journal = session.journal();
    int last = 0;
    for (const int sequence : journal.inForce())
        if (journal.entry(sequence).kind != EntryKind::Star)
            last = sequence;
    session.toggleStar(entryIn(line, journal, last));
    return done();
}

/// The old ruling with the line's changes, run where Session::correct will run it.
Played rehearseReplacement(const Session& session, const Correction& correction, Line line) {
    const Journal& journal = session.journal();
    const Entry& old = journal.entry(correction.target);
    if (old.kind != EntryKind::Ruling)
        throw Error(msg("Entry %1 is not a ruling, so it can only be taken back", old.sequence));
    const Battle then = battleForReplacement(session.rules(), journal, correction);
    Request request{old.procedure, old.subject, old.answers, old.due, old.sequence};
    if (const RecordId subject = subjectIn(line, then); !subject.isEmpty() && subject != old.subject) {
        request.subject = subject;
        request.due = 0;
    }
    request.answers.facts.insert(json::fields(line, "facts"));
    if (line.contains(QLatin1String("overrules")))
        request.answers.overrules = json::fields(line, "overrules");
    if (line.contains(QLatin1String("dice")))
        request.answers.rolls.clear();
    return rehearse(session.rules(), then, request, line);
}

QJsonObject correct(Session& session, Line line) {
    Correction correction{entryIn(line, session.journal()), json::integers(line, "also")};
    QList<int> kept;
    for (const Dependent& later : dependentsOf(session.journal(), correction.target)) {
        if (later.caused && !line.contains(QLatin1String("also")))
            correction.alsoReverse << later.sequence;
        else if (!correction.alsoReverse.contains(later.sequence))
            kept << later.sequence;
    }
    QJsonObject reply = done();
    const QStringList changes{"unit", "subject", "facts", "dice", "overrules"};
    if (std::ranges::any_of(changes, [&](const QString& key) { return line.contains(key); })) {
        const Played played = rehearseReplacement(session, correction, line);
        reply = replyFor(played.outcome, session.battle().hiddenUnits());
        if (!played.outcome.isDone())
            return reply;
        const Entry& entry = played.entry;
        correction.replacement = Request{entry.procedure, entry.subject, entry.answers, entry.due, correction.target};
    }
    session.correct(correction);
    reply.insert("reversed", json::arrayOf(correction.alsoReverse));
    reply.insert("kept", json::arrayOf(kept));
    return reply;
}

QJsonObject undo(Session& session, Line /*line*/) {
    session.undo();
    return done();
}

QJsonObject redo(Session& session, Line /*line*/) {
    session.redo();
    return done();
}

struct Action {
    QJsonObject (*run)(Session&, Line) = nullptr;
    QStringList fields;
};

const QMap<QString, Action> actions{
    {"next", {next, {"skip"}}},
    {"resolve", {resolve, {"procedure", "unit", "subject", "facts", "dice", "seed", "overrules"}}},
    {"set", {set, {"unit", "subject", "field", "value"}}},
    {"note", {note, {"text", "entry"}}},
    {"skip", {skip, {"procedure", "unit", "subject"}}},
    {"star", {star, {"entry"}}},
    {"correct", {correct, {"entry", "also", "unit", "subject", "facts", "dice", "seed", "overrules"}}},
    {"undo", {undo}},
    {"redo", {redo}},
};

QJsonObject carryOut(Session& session, const QByteArray& bytes) {
    try {
        const QJsonObject line = json::parseObject(bytes);
        const QString name = json::string(line, "do");
        const auto action = actions.find(name);
        if (action == actions.end())
            throw Error(msg("unknown action “%1” (known: %2)", name, actions.keys().join(", ")));
        json::refuseOtherKeys(line, QStringList{"do"} + action->fields);
        return action->run(session, line);
    } catch (const FileError& error) {
        return {{"status", "failed"}, {"message", error.text().toString()}};
    } catch (const Error& error) {
        return invalidReply(Text::verbatim(session.battle().say(error.text())));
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

QJsonObject playReply(Session& session, const QByteArray& line) {
    QJsonObject reply = carryOut(session, line);
    const QJsonObject standing = standingOf(session.battle());
    for (auto field = standing.begin(); field != standing.end(); ++field)
        reply.insert(field.key(), field.value());
    reply.insert("entry", session.journal().size());
    return reply;
}

} // namespace adjutant::cli
