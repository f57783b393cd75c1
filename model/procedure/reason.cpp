#include "model/procedure/reason.h"

#include "model/base/json.h"

namespace adjutant {

QString idOf(Origin origin) {
    return originIds.at(static_cast<std::size_t>(origin));
}

Text nameOf(Origin origin) {
    return QList{msg("Published"), msg("Reading"), msg("Base"), msg("Book"), msg("House")}.at(static_cast<int>(origin));
}

Text meaningOf(Origin origin) {
    return QList{msg("Stated in the published amendments."),
                 msg("The source is silent or contradicts itself. This is our reading."),
                 msg("A core mechanic known from public summaries, not from the rulebook."),
                 msg("We do not have this chart. It is read from your book."), msg("Your own rule, chart or decision.")}
        .at(static_cast<int>(origin));
}

QJsonObject toJson(const Reason& reason) {
    QJsonObject json{{"origin", idOf(reason.origin)}, {"text", reason.text.toJson()}};
    json::put(json, "rule", reason.rule);
    json::put(json, "amount", reason.amount.toJson());
    return json;
}

Reason reasonFromJson(const QJsonObject& json) {
    return {json::string(json, "rule", QString()), static_cast<Origin>(json::indexOf(json, "origin", originIds)),
            json::text(json, "text"), json::text(json, "amount")};
}

} // namespace adjutant
