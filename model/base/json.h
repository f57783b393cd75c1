#pragma once

#include "model/base/error.h"
#include "model/base/value.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <span>

/// Strict reading of JSON. QJsonValue gives 0 for "3", 2.5 or a missing key; these throw an Error that names the field.
namespace adjutant::json {

/// Also enforces the limits on size and nesting.
QJsonObject parseObject(const QByteArray& bytes);
QJsonObject readResource(const QString& path);
QByteArray compact(const QJsonObject& object);

QString asString(const QJsonValue& value);
int asInteger(const QJsonValue& value);
QJsonObject asObject(const QJsonValue& value);

/// With no fallback the field is required.
QString string(const QJsonObject& object, const char* key, const std::optional<QString>& fallback = {});
int integer(const QJsonObject& object, const char* key, std::optional<int> fallback = {});
double number(const QJsonObject& object, const char* key, std::optional<double> fallback = {});

/// These are empty or false when the field is absent.
bool flag(const QJsonObject& object, const char* key);
QJsonObject object(const QJsonObject& object, const char* key);
QJsonArray array(const QJsonObject& object, const char* key);
QStringList strings(const QJsonObject& object, const char* key);
QList<int> integers(const QJsonObject& object, const char* key);
Fields fields(const QJsonObject& object, const char* key);
Text text(const QJsonObject& object, const char* key);
/// A plain string in a resource, which is a message id to translate.
Text message(const QJsonObject& object, const char* key);

/// The place in `names` of the field's value: for enums.
int indexOf(const QJsonObject& object, const char* key, std::span<const char* const> names);

void refuseOtherKeys(const QJsonObject& object, const QStringList& known);

/// Leaves out null, false and empty values, which the readers above restore.
void put(QJsonObject& object, const char* key, const QJsonValue& value);

QJsonArray arrayOf(const QList<int>& numbers);

/// Reads each object of an array, and names the item in any error.
template <class Read>
auto list(const QJsonObject& owner, const char* key, Read read) {
    QList<decltype(read(QJsonObject()))> items;
    for (const auto& item : array(owner, key)) {
        try {
            items << read(asObject(item));
        } catch (const Error& error) {
            throw error.within(QString("%1[%2]").arg(key, QString::number(items.size() + 1)));
        }
    }
    return items;
}

template <class Item>
QJsonArray arrayOf(const QList<Item>& items) {
    QJsonArray written;
    for (const Item& item : items)
        written << toJson(item);
    return written;
}

} // namespace adjutant::json
