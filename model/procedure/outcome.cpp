#include "model/procedure/outcome.h"

#include "model/base/json.h"

namespace adjutant {

void Answers::give(const Roll& roll) {
    rolls.removeIf([&](const Roll& given) { return given.dice.key == roll.dice.key; });
    rolls << roll;
}

void Answers::forget(const QString& key) {
    facts.remove(key);
    rolls.removeIf([&](const Roll& given) { return given.dice.key == key; });
}

Value Outcome::result(const QString& key) const {
    return resultFields().value(key);
}

Fields Outcome::resultFields() const {
    Fields fields;
    for (const Result& reported : results)
        fields.insert(reported.question.key, reported.value);
    return fields;
}

QJsonObject toJson(const Answers& answers) {
    QJsonObject json;
    json::put(json, "facts", toJson(answers.facts));
    json::put(json, "rolls", json::arrayOf(answers.rolls));
    json::put(json, "overrules", toJson(answers.overrules));
    json::put(json, "keyed", toJson(answers.keyed));
    return json;
}

Answers answersFromJson(const QJsonObject& json) {
    return {json::fields(json, "facts"), json::list(json, "rolls", rollFromJson), json::fields(json, "overrules"),
            json::fields(json, "keyed")};
}

} // namespace adjutant
