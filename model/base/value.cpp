#include "model/base/value.h"

#include "model/base/json.h"

#include <algorithm>

namespace adjutant {

int Value::toInt() const {
    constexpr double bound = 1e9; // a damaged file may hold any number, and the cast must stay defined
    return static_cast<int>(std::clamp(number_, -bound, bound));
}

QString Value::spelling() const {
    switch (type_) {
    case Type::None:
        return {};
    case Type::Bool:
        return toBool() ? "true" : "false";
    case Type::Number:
        return QString::number(number_, 'g', 12);
    case Type::String:
        return string_;
    case Type::List:
        return list_.join(u',');
    }
    return {};
}

QJsonValue Value::toJson() const {
    switch (type_) {
    case Type::None:
        return QJsonValue::Null;
    case Type::Bool:
        return toBool();
    case Type::Number:
        return number_;
    case Type::String:
        return string_;
    case Type::List:
        return QJsonArray::fromStringList(list_);
    }
    return {};
}

Value Value::fromJson(const QJsonValue& json) {
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return json.toDouble();
    if (json.isString())
        return json::asString(json);
    if (json.isArray()) {
        QStringList list;
        for (const auto& item : json.toArray())
            list << json::asString(item);
        return list;
    }
    if (json.isObject())
        throw Error(msg("expected a number, a text, true, false or a list, not an object"));
    return {};
}

bool Value::operator==(const Value& other) const = default;

QJsonObject toJson(const Fields& fields) {
    QJsonObject json;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        json.insert(field.key(), field->toJson());
    return json;
}

Fields fieldsFromJson(const QJsonObject& json) {
    Fields fields;
    for (auto field = json.begin(); field != json.end(); ++field) {
        try {
            fields.insert(fields.cend(), field.key(), Value::fromJson(field.value()));
        } catch (const Error& error) {
            throw error.within(field.key());
        }
    }
    return fields;
}

} // namespace adjutant
