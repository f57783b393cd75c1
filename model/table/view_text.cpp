#include "model/table/view_text.h"

#include "model/base/json.h"
#include "model/table/board_json.h"
#include "model/table/telling.h"

namespace adjutant {
namespace {

QJsonObject written(const view::Party& party) {
    QJsonObject json;
    json::put(json, "id", party.id);
    json::put(json, "tag", party.tag);
    json::put(json, "name", party.name);
    json::put(json, "note", party.note);
    json::put(json, "factor", party.factor);
    return json;
}

QJsonObject written(const view::Cell& cell) {
    constexpr std::array kinds{"face", "total", "count", "book", "choice", "text"};
    constexpr std::array states{"empty", "stale", "suggested", "filled", "moot"};
    return {{"key", cell.id.box},
            {"kind", kinds.at(static_cast<std::size_t>(cell.kind))},
            {"state", states.at(static_cast<std::size_t>(cell.state))},
            {"meaning", cell.meaning},
            {"text", cell.text},
            {"cursor", cell.hasCursor}};
}

QJsonObject written(const view::Row& row) {
    QJsonArray scores;
    for (const auto& [heading, figure] : row.scores)
        scores << QJsonObject{{"name", heading}, {"figure", figure}};
    QJsonArray boxes;
    for (const view::Cell& cell : row.cells)
        boxes << written(cell);
    QJsonObject json{{"who", written(row.who)}, {"scores", scores}, {"boxes", boxes}};
    json::put(json, "against", written(row.against));
    json::put(json, "result", row.result);
    json::put(json, "remark", row.remark);
    json::put(json, "passed", row.passed);
    return json;
}

QString joined(QStringList parts, const QString& separator = " ") {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString inWords(const view::Party& party) {
    return joined({party.tag, party.name, party.factor, party.note.isEmpty() ? QString() : u'(' + party.note + u')'});
}

} // namespace

QJsonObject toJson(const view::Slate& slate) {
    QJsonArray rows;
    for (const view::Row& row : slate.rows)
        rows << written(row);
    QJsonArray scores;
    for (const view::Score& score : slate.scores)
        scores << QJsonObject{{"name", score.name}, {"score", score.score}, {"parts", score.parts}};
    QJsonObject json{{"title", slate.title}, {"rows", rows}, {"ready", slate.isReady}};
    json::put(json, "subtitle", slate.subtitle);
    json::put(json, "scores", scores);
    json::put(json, "so-far", slate.soFar);
    json::put(json, "call", slate.call);
    json::put(json, "problem", slate.problem);
    QStringList choices;
    for (const view::Option& option : slate.choices.value_or(view::Choices()).options)
        choices << option.label;
    json::put(json, "choices", QJsonArray::fromStringList(choices));
    return json;
}

QJsonObject toJson(const view::View& table) {
    return {{"board", toJson(table.board)},
            {"slate", table.slate ? QJsonValue(toJson(*table.slate)) : QJsonValue()},
            {"announcement", spoken(table.announcement)}};
}

QList<QStringList> rowsOf(const view::Slate& slate) {
    QList<QStringList> rows;
    for (const view::Row& row : slate.rows) {
        QStringList scores;
        for (const auto& [heading, figure] : row.scores)
            scores << heading + u' ' + figure;
        QStringList boxes;
        for (const view::Cell& cell : row.cells) {
            const QString text = cell.state == Box::State::Moot ? QString("–") : cell.text;
            const QString inside = joined(
                {cell.initial.isEmpty() ? cell.meaning : cell.initial, text.isEmpty() ? QString("_") : text}, ": ");
            boxes << (cell.hasCursor ? u'<' + inside + u'>' : u'[' + inside + u']');
        }
        rows << QStringList{inWords(row.who), scores.join(", "), boxes.join(u' '), inWords(row.against),
                            joined({row.result, row.remark}, " · ")};
    }
    return rows;
}

QStringList linesUnder(const view::Slate& slate) {
    QStringList lines;
    for (const view::Score& score : slate.scores)
        lines << joined({words("%1: %2", score.name, score.score), score.parts}, " · ");
    lines << slate.soFar << slate.call << slate.problem;
    QStringList options;
    for (const view::Option& option : slate.choices.value_or(view::Choices()).options)
        options << (options.size() == slate.choices->current ? u'<' + option.label + u'>' : option.label);
    lines << options.join(" | ");
    lines.removeAll(QString());
    return lines;
}

} // namespace adjutant
