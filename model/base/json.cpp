#include "model/base/json.h"

#include "model/base/limits.h"

#include <QFile>
#include <QJsonDocument>

#include <cmath>
#include <limits>

namespace adjutant::json {
namespace {

QString excerpt(const QJsonValue& value) {
    const QString written = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return written.mid(1, written.size() - 2).left(40);
}

template <class Result, class Convert>
Result field(const QJsonObject& object, const char* key, const std::optional<Result>& fallback, Convert convert) {
    const QJsonValue value = object.value(QLatin1String(key));
    if (value.isUndefined() || value.isNull()) {
        if (!fallback)
            throw Error(msg("“%1” is missing", QString(key)));
        return *fallback;
    }
    try {
        return convert(value);
    } catch (const Error& error) {
        throw error.within(key);
    }
}

double asNumber(const QJsonValue& value) {
    if (!value.isDouble())
        throw Error(msg("expected a number, not %1", excerpt(value)));
    return value.toDouble();
}

QJsonArray asArray(const QJsonValue& value) {
    if (!value.isArray())
        throw Error(msg("expected a list, not %1", excerpt(value)));
    return value.toArray();
}

template <class Item>
QList<Item> items(const QJsonObject& object, const char* key, Item (*convert)(const QJsonValue&)) {
    return field<QList<Item>>(object, key, QList<Item>(), [convert](const QJsonValue& value) {
        QList<Item> read;
        for (const auto& item : asArray(value))
            read << convert(item);
        return read;
    });
}

void checkNesting(const QByteArray& bytes) {
    int depth = 0;
    bool quoted = false;
    bool escaped = false;
    for (const char byte : bytes) {
        if (escaped)
            escaped = false;
        else if (byte == '"')
            quoted = !quoted;
        else if (quoted)
            escaped = byte == '\\';
        else if (byte == '}' || byte == ']')
            --depth;
        else if ((byte == '{' || byte == '[') && ++depth > limits::nesting)
            throw Error(msg("nested deeper than the limit of %1", limits::nesting));
    }
}

} // namespace

QJsonObject parseObject(const QByteArray& bytes) {
    if (bytes.size() > limits::fileBytes)
        throw Error(msg("larger than the limit of %1 MB", limits::fileBytes >> 20));
    checkNesting(bytes);
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error(msg("not JSON: %1 at character %2", failure.errorString(), failure.offset));
    if (!document.isObject())
        throw Error(msg("expected a JSON object"));
    return document.object();
}

QJsonObject readResource(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(msg("%1: %2", path, file.errorString()));
    try {
        return parseObject(file.readAll());
    } catch (const Error& error) {
        throw error.within(path);
    }
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString asString(const QJsonValue& value) {
    if (!value.isString())
        throw Error(msg("expected a text, not %1", excerpt(value)));
    QString read = value.toString();
    if (read.size() > limits::textLength)
        throw Error(msg("longer than the limit of %1 characters", limits::textLength));
    return read;
}

int asInteger(const QJsonValue& value) {
    const double read = value.toDouble();
    if (!value.isDouble() || read != std::floor(read) || std::abs(read) > std::numeric_limits<int>::max())
        throw Error(msg("expected a whole number, not %1", excerpt(value)));
    return static_cast<int>(read);
}

QJsonObject asObject(const QJsonValue& value) {
    if (!value.isObject())
        throw Error(msg("expected an object, not %1", excerpt(value)));
    return value.toObject();
}

QString string(const QJsonObject& object, const char* key, const std::optional<QString>& fallback) {
    return field(object, key, fallback, asString);
}

int integer(const QJsonObject& object, const char* key, std::optional<int> fallback) {
    return field(object, key, fallback, asInteger);
}

double number(const QJsonObject& object, const char* key, std::optional<double> fallback) {
    return field(object, key, fallback, asNumber);
}

bool flag(const QJsonObject& object, const char* key) {
    return field<bool>(object, key, false, [](const QJsonValue& value) {
        if (!value.isBool())
            throw Error(msg("expected true or false, not %1", excerpt(value)));
        return value.toBool();
    });
}

QJsonObject object(const QJsonObject& object, const char* key) {
    return field<QJsonObject>(object, key, QJsonObject(), asObject);
}

QJsonArray array(const QJsonObject& object, const char* key) {
    return field<QJsonArray>(object, key, QJsonArray(), asArray);
}

QStringList strings(const QJsonObject& object, const char* key) {
    return items(object, key, asString);
}

QList<int> integers(const QJsonObject& object, const char* key) {
    return items(object, key, asInteger);
}

Fields fields(const QJsonObject& object, const char* key) {
    return field<Fields>(object, key, Fields(),
                         [](const QJsonValue& value) { return fieldsFromJson(asObject(value)); });
}

Text text(const QJsonObject& object, const char* key) {
    return field<Text>(object, key, Text(), Text::fromJson);
}

Text message(const QJsonObject& object, const char* key) {
    return Text::message(string(object, key, QString()).toUtf8());
}

int indexOf(const QJsonObject& object, const char* key, std::span<const char* const> names) {
    const QString name = string(object, key);
    for (std::size_t index = 0; index < names.size(); ++index)
        if (name == QLatin1String(names[index]))
            return static_cast<int>(index);
    throw Error(msg("“%1” is not one of: %2", name, QStringList(names.begin(), names.end()).join(", "))).within(key);
}

void refuseOtherKeys(const QJsonObject& object, const QStringList& known) {
    for (const QString& key : object.keys())
        if (!known.contains(key))
            throw Error(msg("unknown field “%1” (known: %2)", key, known.join(", ")));
}

void put(QJsonObject& object, const char* key, const QJsonValue& value) {
    const bool empty = value.isNull() || value == false || (value.isString() && value.toString().isEmpty()) ||
                       (value.isArray() && value.toArray().isEmpty()) ||
                       (value.isObject() && value.toObject().isEmpty());
    if (!empty)
        object.insert(QLatin1String(key), value);
}

QJsonArray arrayOf(const QList<int>& numbers) {
    QJsonArray written;
    for (const int item : numbers)
        written << item;
    return written;
}

} // namespace adjutant::json
