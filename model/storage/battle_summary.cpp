#include "model/storage/battle_summary.h"

#include "model/base/json.h"

namespace adjutant {
namespace {

void setField(BattleSummary& summary, const effect::SetField& set) {
    if (set.record == wholeBattle && set.key == "name")
        summary.title = set.value.toString();
    for (SideSummary& side : summary.sides) {
        if (set.record == side.id && set.key == "name")
            side.name = set.value.toString();
        else if (set.record == side.id && set.key == field::player.key)
            side.player = set.value.toString();
    }
}

QString writtenTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime readTime(const QJsonObject& json, const char* key) {
    return QDateTime::fromString(json::string(json, key, QString()), Qt::ISODateWithMs).toLocalTime();
}

SideSummary readSide(const QJsonObject& json) {
    return {json::string(json, "id"), json::string(json, "name"), json::string(json, "player"),
            json::string(json, "army")};
}

} // namespace

BattleSummary BattleSummary::of(const Scenario& scenario, const Battle& battle) {
    BattleSummary summary{.title = battle.name,
                          .rules = battle.rules,
                          .turn = battle.now.turn,
                          .lastTurn = battle.lastTurn,
                          .over = battle.over,
                          .winner = battle.winner,
                          .result = battle.result};
    for (const Side& side : battle.sides)
        summary.sides << SideSummary{side.id, side.name, side.get(field::player),
                                     scenario.armies.value(summary.sides.size()).id};
    return summary;
}

void BattleSummary::apply(const Entry& entry) {
    for (const Effect& change : entry.effects) {
        if (const auto* set = std::get_if<effect::SetField>(&change)) {
            setField(*this, *set);
        } else if (const auto* move = std::get_if<effect::SetMoment>(&change)) {
            turn = move->moment.turn;
        } else if (const auto* end = std::get_if<effect::SetResult>(&change)) {
            over = end->over;
            winner = end->winner;
            result = end->result;
        }
    }
}

QJsonObject toJson(const BattleSummary& summary) {
    QJsonArray sides;
    for (const SideSummary& side : summary.sides)
        sides << QJsonObject{{"id", side.id}, {"name", side.name}, {"player", side.player}, {"army", side.army}};
    QJsonObject json{{"title", summary.title},
                     {"rules", summary.rules},
                     {"sides", sides},
                     {"turn", summary.turn},
                     {"last-turn", summary.lastTurn}};
    json::put(json, "started", writtenTime(summary.started));
    json::put(json, "last-played", writtenTime(summary.lastPlayed));
    if (summary.entries > 0)
        json.insert("entries", summary.entries);
    json::put(json, "over", summary.over);
    json::put(json, "winner", summary.winner);
    json::put(json, "result", summary.result.toJson());
    return json;
}

BattleSummary summaryFromJson(const QJsonObject& json) {
    return {.title = json::string(json, "title"),
            .rules = json::string(json, "rules"),
            .sides = json::list(json, "sides", readSide),
            .started = readTime(json, "started"),
            .lastPlayed = readTime(json, "last-played"),
            .entries = json::integer(json, "entries", 0),
            .turn = json::integer(json, "turn"),
            .lastTurn = json::integer(json, "last-turn"),
            .over = json::flag(json, "over"),
            .winner = json::string(json, "winner", QString()),
            .result = json::text(json, "result")};
}

} // namespace adjutant
