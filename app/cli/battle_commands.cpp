#include "app/cli/battle_play.h"
#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/battle/contact.h"
#include "model/battle/display_face.h"
#include "model/house/house_rules.h"
#include "model/house/rules_in_force.h"
#include "model/report/figures.h"
#include "model/storage/battle_file.h"
#include "model/table/telling.h"
#include "model/table/view_text.h"

namespace adjutant::cli {
namespace {

constexpr int logLinesShown = 10;

template <class IdType>
QJsonObject describeRecord(const Identified<IdType>& record) {
    return {{"id", record.id}, {"name", record.name}, {"fields", toJson(record.fields)}};
}

QJsonObject describeUnitInPlay(const Unit& unit, const QSet<QString>& hidden) {
    const bool masked = hidden.contains(unit.id);
    Fields fields = masked ? Fields() : unit.fields;
    fields.remove(field::notes.key);
    return {{"id", unit.id},
            {"tag", unit.tag},
            {"name", toText(unit).toString(hidden)},
            {"side", unit.side},
            {"command", unit.command},
            {"strength", masked ? QJsonValue() : QJsonValue(unit.strength())},
            {"statuses",
             QJsonArray::fromStringList(masked ? QStringList{status::hidden} : respelt<QString>(unit.statuses.keys()))},
            {"fields", toJson(fields)}};
}

QJsonObject describeEngagement(const Battle& battle, const Engagement& fight) {
    QJsonArray contacts;
    for (const Contact& contact : battle.contacts)
        if (fight.units.contains(contact.unit))
            contacts << QJsonObject{{"unit", contact.unit},
                                    {"enemy", contact.enemy},
                                    {"edge", edgeIds.at(static_cast<std::size_t>(contact.edge))}};
    return {{"id", fight.id},
            {"units", QJsonArray::fromStringList(respelt<QString>(fight.units))},
            {"contacts", contacts},
            {"fields", toJson(fight.fields)}};
}

QJsonObject describeBattle(const Battle& battle, const QSet<QString>& hidden) {
    QJsonArray sides;
    for (const Side& side : battle.sides)
        sides << describeRecord(side);
    QJsonArray units;
    for (const Unit& unit : battle.units)
        units << describeUnitInPlay(unit, hidden);
    QJsonArray commands;
    for (const Command& command : battle.commands) {
        QJsonObject json = describeRecord(command);
        json.insert("side", command.side);
        commands << json;
    }
    QJsonArray engagements;
    for (const Engagement& fight : battle.engagements)
        engagements << describeEngagement(battle, fight);
    QJsonObject json = standingOf(battle);
    json.insert("rules", battle.rules);
    json.insert("title", battle.name);
    json.insert("options", toJson(battle.options));
    json.insert("sides", sides);
    json.insert("commands", commands);
    json.insert("units", units);
    json.insert("engagements", engagements);
    json::put(json, "verdict", battle.result.toString(hidden));
    return json;
}

QStringList unitRow(const RuleSet& rules, const Battle& battle, const Unit& unit, const QSet<QString>& hidden) {
    QStringList row{"  " + unit.tag, toText(unit).toString(hidden)};
    if (hidden.contains(unit.id))
        return row;
    QStringList badges;
    for (const Badge& badge : rules.display().badges(battle, unit))
        badges << badge.text.toString(hidden);
    return row << QString::number(unit.strength()) + u'/' + QString::number(unit.startStrength()) << badges.join(", ");
}

QString readingOf(const Gauge& gauge, const QSet<QString>& hidden) {
    const Text figure = gauge.kind == Gauge::Kind::Fact ? Text() : adjutant::readingOf(gauge);
    return Text::sentences({figure, gauge.reading}).toString(hidden);
}

void printSide(const Call& call, const Battle& battle, const Side& side, const QSet<QString>& hidden) {
    const auto rules = rulesOf(battle);
    call.print();
    call.print(side.name);
    for (const Gauge& gauge : rules->display().gauges(battle, side.id))
        call.print("  " + words("%1: %2", gauge.label, readingOf(gauge, hidden)));
    QList<QStringList> rows;
    for (const Command& command : battle.commandsOf(side.id)) {
        const Text state = rules->display().summary(battle, command).state;
        rows << QStringList{state.isEmpty() ? command.name : words("%1: %2", command, state)};
        for (const Unit& unit : battle.unitsOf(command.id))
            rows << unitRow(*rules, battle, unit, hidden);
    }
    call.printTable(rows);
}

void printBattle(const Call& call, const Journal& journal, const QSet<QString>& hidden) {
    const Battle& battle = journal.battle();
    call.print(battle.name);
    call.print(battle.describe(battle.now).toString());
    if (battle.over)
        call.print(Text::sentences({msg("The battle is over"), battle.result}).toString(hidden));
    for (const Side& side : battle.sides)
        printSide(call, battle, side, hidden);

    QList<QStringList> dues;
    for (const Due& due : battle.dues)
        dues << QStringList{due.procedure, battle.labelOf(due.subject).toString(hidden), due.why.toString(hidden)};
    QList<QStringList> log;
    for (const int sequence : journal.inForce().last(qMin<qsizetype>(logLinesShown, journal.inForce().size()))) {
        const Entry& entry = journal.entry(sequence);
        log << QStringList{QString::number(sequence), Text::sentences({entry.title, entry.details}).toString(hidden)};
    }
    call.printSection(words("Due"), dues);
    call.printSection(words("Latest entries"), log);
}

void printBoard(const Call& call, const Board& board) {
    for (const BoardSide& side : board.sides) {
        QList<QStringList> rows;
        for (const BoardCommand& command : side.commands) {
            rows << QStringList{command.spoken()};
            for (const Counter& counter : command.counters)
                rows << QStringList{"  " + counter.spoken()};
        }
        call.printSection(side.spoken(), rows);
    }
    QList<QStringList> fighters;
    for (const Fight& fight : board.fights)
        for (const Fighter& fighter : fight.fighters)
            fighters << QStringList{fighter.counter.spoken(), fighter.against.join("; ")};
    call.printSection(words("Fighting"), fighters);
}

void showTable(const Call& call, Session session) {
    const Viewer unnamed{call.has("reveal") ? Viewer::Seat::Umpire : Viewer::Seat::Spectator};
    const view::View seen =
        Table(session).view(call.has("seat") ? Viewer::inSeat(session.battle(), call.value("seat")) : unnamed);
    if (call.wantsJson()) {
        QJsonObject json = toJson(seen);
        const QJsonObject standing = standingOf(session.battle());
        for (const char* key : {"turn", "phase", "side", "over", "winner"})
            json.insert(key, standing[key]);
        call.printJson(json);
        return;
    }
    call.print(session.battle().describe(session.battle().now).toString());
    printBoard(call, seen.board);
    if (!seen.announcement.isEmpty())
        call.printSection(words("Announcement"), {{spoken(seen.announcement)}});
    if (!seen.slate)
        return;
    call.printSection(seen.slate->subtitle.isEmpty() ? seen.slate->title
                                                     : seen.slate->title + " · " + seen.slate->subtitle,
                      rowsOf(*seen.slate));
    for (const QString& line : linesUnder(*seen.slate))
        call.print(line);
}

void showBattle(const Call& call) {
    const auto at = call.number("at");
    const StoredBattle stored = readBattle(call.arguments[0]);
    const Journal journal = at ? stored.upTo(*at).journal : stored.journal;
    if (call.has("seat") && !call.has("table"))
        throw UsageError(msg("--seat goes with --table"));
    if (call.has("table")) {
        showTable(call, Session(rulesOf(journal.battle()), journal, at ? QList<Request>() : stored.drafts));
        return;
    }
    const QSet<QString> hidden = call.has("reveal") ? QSet<QString>() : journal.battle().hiddenUnits();
    if (call.wantsJson())
        call.printJson(describeBattle(paired(*rulesOf(journal.battle()), journal.battle()), hidden));
    else
        printBattle(call, journal, hidden);
}

void reportMade(const Call& call, const QString& path, QJsonObject more = {}) {
    const BattleSummary summary = readSummary(path);
    more.insert("status", "done");
    more.insert("file", summary.path);
    more.insert("entries", summary.entries);
    if (call.wantsJson())
        call.printJson(more);
    else
        call.print(words("“%1” is in %2", summary.title, path));
}

void create(const Call& call) {
    Scenario scenario = example(call.value("example"));
    if (call.has("house-rules"))
        scenario = house::withHouseRules(scenario, house::readHouseRulesFile(call.value("house-rules")));
    scenario.options.insert(optionsOf(call, *rulesFor(scenario.rules, scenario.sheet)));
    startBattle(call.arguments[0], scenario);
    reportMade(call, call.arguments[0]);
}

void play(const Call& call) {
    OpenBattle open =
        openBattle(call.arguments[0], {}, call.has("anyway") ? DoubtfulLock::Break : DoubtfulLock::Respect);
    open.file->beginSitting();
    Table table(open.session);
    call.answerLines([&](const QByteArray& line) {
        QJsonObject reply = playReply(table, line);
        if (reply.value("status") != "failed")
            return reply;
        // Later lines would count on the one that was not saved.
        call.printJson(reply);
        throw Error(Text::verbatim(reply.value("message").toString()));
    });
}

void copy(const Call& call) {
    const auto at = call.number("at");
    const auto file = BattleFile::openForReading(call.arguments[0]);
    const StoredBattle battle = file->load(); // so that nobody is sent a damaged one
    if (at)
        BattleFile::create(call.arguments[1], battle.upTo(*at), file.get());
    else
        file->sendCopy(call.arguments[1]);
    reportMade(call, call.arguments[1]);
}

void recover(const Call& call) {
    const Recovery recovery = recoverBattle(call.arguments[0], call.arguments[1]);
    if (!call.wantsJson())
        call.print(recovery.describe().toString());
    reportMade(call, call.arguments[1], {{"recovered", recovery.entries}, {"lost", json::arrayOf(recovery.lost)}});
}

} // namespace

QList<Subcommand> battleCommands() {
    const Flag at{"at", "ENTRY", msg("As it stood just after that entry; 0 is the start.")};
    const Flag whichExample{"example", "ID", msg("Which example; the command “rules” lists them.")};
    const Flag anyway{"anyway", {}, msg("Play even if another computer or user seems to have the battle open.")};
    const Flag reveal{"reveal", {}, msg("Show hidden units, for an umpire.")};
    const Flag table{"table", {}, msg("Show the board, the slate and the announcement.")};
    const Flag seat{"seat", "SEAT", msg("As a side sees them, by its id, or as “umpire” or “spectator”.")};
    return {{"battle new",
             "FILE --example ID [--option ID[=VALUE]]… [--house-rules FILE]",
             msg("Start a battle in a new file. It never overwrites."),
             1,
             1,
             {whichExample, optionFlag(), {"house-rules", "FILE", msg("Play with these house rules.")}},
             create},
            {"battle play",
             "FILE",
             msg("Play actions, one JSON object a line, from standard input."),
             1,
             1,
             {anyway},
             play},
            {"battle show",
             "FILE [--at ENTRY] [--table [--seat SEAT]]",
             msg("Show a battle's state."),
             1,
             1,
             {at, reveal, table, seat},
             showBattle},
            {"battle copy",
             "FILE NEW-FILE [--at ENTRY]",
             msg("Make a whole copy, even while the battle is being played."),
             2,
             2,
             {at},
             copy},
            {"battle recover",
             "FILE NEW-FILE",
             msg("Save what can be read of a damaged battle in a new file."),
             2,
             2,
             {},
             recover}};
}

} // namespace adjutant::cli
