#include "model/table/board_json.h"

#include "model/base/json.h"

namespace adjutant {
namespace {

template <class Item, class Write>
QJsonArray each(const QList<Item>& items, Write write) {
    QJsonArray written;
    for (const Item& item : items)
        written << write(item);
    return written;
}

template <class Enum, std::size_t size>
QString spelling(Enum value, const std::array<const char*, size>& spellings) {
    return spellings.at(static_cast<std::size_t>(value));
}

QString toneId(Tone tone) {
    return spelling(tone, std::array{"plain", "good", "bad"});
}

QJsonObject labelJson(const UnitLabel& unit) {
    return {{"id", unit.id}, {"tag", unit.tag}, {"name", unit.name}};
}

QJsonObject counterJson(const Counter& counter) {
    QJsonObject written = labelJson(counter);
    written["side"] = counter.side;
    json::put(written, "hidden", counter.hidden);
    if (counter.hidden)
        return written;
    written["left"] = counter.left;
    if (counter.outOf > 0)
        written["out-of"] = counter.outOf;
    json::put(written, "pips", counter.pips);
    json::put(written, "in-reserve", counter.inReserve);
    written["flags"] = each(counter.flags, [](const CounterFlag& flag) {
        return QJsonObject{{"text", flag.text}, {"tone", toneId(flag.tone)}};
    });
    json::put(written, "characters", each(counter.characters, labelJson));
    return written;
}

QJsonObject gaugeJson(const BoardGauge& gauge) {
    QJsonObject written{{"kind", spelling(gauge.kind, std::array{"ladder", "meter", "score", "fact"})},
                        {"label", gauge.label},
                        {"figure", gauge.figure},
                        {"reading", gauge.reading},
                        {"value", gauge.value},
                        {"limit", gauge.limit},
                        {"tone", toneId(gauge.tone)}};
    json::put(written, "steps", QJsonArray::fromStringList(gauge.steps));
    return written;
}

QJsonObject commandJson(const BoardCommand& command) {
    return {{"id", command.id},
            {"name", command.name},
            {"state", command.state},
            {"note", command.note},
            {"player", command.player},
            {"strength", command.strength},
            {"start-strength", command.startStrength},
            {"counters", each(command.counters, counterJson)},
            {"lost", each(command.lost, labelJson)}};
}

QJsonObject sideJson(const BoardSide& side) {
    return {{"id", side.id},
            {"name", side.name},
            {"player", side.player},
            {"gauges", each(side.gauges, gaugeJson)},
            {"commands", each(side.commands, commandJson)}};
}

QJsonObject fighterJson(const Fighter& fighter) {
    QJsonObject written = counterJson(fighter.counter);
    written["column"] = fighter.column;
    written["row"] = fighter.row;
    written["span"] = fighter.span;
    written["facing"] = spelling(fighter.facing, std::array{"down", "left", "up", "right"});
    written["against"] = QJsonArray::fromStringList(fighter.against);
    json::put(written, "overlaps", fighter.overlaps);
    return written;
}

QJsonObject fightJson(const Fight& fight) {
    return {{"melees", QJsonArray::fromStringList(respelt<QString>(fight.melees))},
            {"state", spelling(fight.state, std::array{"waiting", "to-fight", "fought"})},
            {"columns", fight.columns},
            {"rows", fight.rows},
            {"counters", each(fight.fighters, fighterJson)}};
}

template <class Place>
QJsonArray linesJson(const QList<CardLine<Place>>& lines, const char* key) {
    return each(lines, [key](const CardLine<Place>& line) {
        return QJsonObject{{key, line.place}, {"text", line.text}};
    });
}

} // namespace

QJsonObject toJson(const Board& board) {
    return {{"sides", QJsonArray{sideJson(board.sides[0]), sideJson(board.sides[1])}},
            {"fights", each(board.fights, fightJson)}};
}

QJsonObject toJson(const UnitCard& card) {
    const auto figureJson = [](const CardFigure& figure) {
        return QJsonObject{{"label", figure.label}, {"value", figure.value}};
    };
    const auto actionJson = [](const CardAction& action) {
        return QJsonObject{{"title", action.title}, {"held", action.held}, {"request", toJson(action.request)}};
    };
    return {{"counter", counterJson(card.counter)},
            {"belongs-to", card.belongsTo},
            {"strength", card.strength},
            {"profile", each(card.profile, figureJson)},
            {"figures", each(card.figures, figureJson)},
            {"special-rules", linesJson(card.specialRules, "rule")},
            {"enemies", linesJson(card.enemies, "unit")},
            {"company", linesJson(card.company, "unit")},
            {"notes", QJsonArray::fromStringList(card.notes)},
            {"history", linesJson(card.history, "entry")},
            {"actions", each(card.actions, actionJson)}};
}

} // namespace adjutant
