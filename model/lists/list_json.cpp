#include "model/lists/list_json.h"

#include "model/base/json.h"

#include <QJsonDocument>

#include <algorithm>

namespace adjutant::lists {
namespace {

constexpr int listFileVersion = 1;
constexpr const char* listFileFormat = "adjutant-list";

/// Each kind of thing names its members once, to a Writer or to a Reader.
template <class Io>
void members(Io& io, Span& span) {
    io("least", span.least);
    io("most", span.most);
}

template <class Io>
void members(Io& io, Condition& when) {
    io("all", when.all);
    io("any", when.any);
    io("none", when.none);
    io("years", when.years);
    io("points", when.points);
}

template <class Io>
void members(Io& io, Limit& limit) {
    members(io, limit.units);
    io("least-share", limit.leastShare);
    io("most-share", limit.mostShare);
    io("per-points", limit.perPoints);
    io("when", limit.when);
}

template <class Io>
void members(Io& io, OptionGroup& group) {
    io("id", group.id);
    io("name", group.name);
    io("within", group.within);
    members(io, group.choices);
    io("most-points", group.mostPoints);
}

template <class Io>
void members(Io& io, ListOption& option) {
    io("id", option.id);
    io("name", option.name);
    io("within", option.within);
    io("points-each", option.pointsEach);
    io("points", option.points);
    io("least", option.least);
    io("most", option.most, 1);
    io("preset", option.isPreset);
    io("models", option.models);
    io("sets", option.sets);
    io("adds", option.adds);
    io("when", option.when);
    io("for-each", option.forEach);
    io("limits", option.limits);
    io("same-as", option.sameAs);
    io("categories", option.categories);
    io("notes", option.notes);
}

template <class Io>
void members(Io& io, ListEntry& entry) {
    io("id", entry.id);
    io("name", entry.name);
    io("categories", entry.categories);
    io("categories-in", entry.categoriesIn);
    io("fields", entry.fields);
    io("points", entry.points);
    io("unit-points", entry.unitPoints);
    io("models", entry.models);
    io("limits", entry.limits);
    io("when", entry.when);
    io("groups", entry.groups);
    io("options", entry.options);
    io("limits-only", entry.limitsOnly);
    io("takes-in", entry.takesIn);
    io("notes", entry.notes);
}

template <class Io>
void members(Io& io, ListCategory& category) {
    io("id", category.id);
    io("name", category.name);
    io("limits", category.limits);
}

template <class Io>
void members(Io& io, Variant& variant) {
    io("id", variant.id);
    io("name", variant.name);
    io("set", variant.set);
    io("years", variant.years);
}

template <class Io>
void members(Io& io, Ally& ally) {
    io("name", ally.name);
    io("when", ally.when);
}

template <class Io>
void members(Io& io, ArmyList& list) {
    io("id", list.id);
    io("name", list.name);
    io("rules", list.rules);
    io("years", list.years);
    io("variants", list.variants);
    io("categories", list.categories);
    io("entries", list.entries);
    io("allies", list.allies);
    io("allows", list.allows);
    io("not-read", list.notRead);
    io("notes", list.notes);
}

/// Leaves out whatever has its usual value.
struct Writer {
    QJsonObject object;

    template <class T>
    void operator()(const char* key, const T& value, const T& usual = {}) {
        if (value != usual)
            object.insert(QLatin1String(key), written(value));
    }

    static QJsonValue written(bool yes) { return yes; }
    static QJsonValue written(int number) { return number; }
    static QJsonValue written(const QString& text) { return text; }
    static QJsonValue written(Points points) { return points.toDouble(); }
    static QJsonValue written(Share share) { return share.spelling(); }
    static QJsonValue written(const Value& value) { return value.toJson(); }
    template <class T>
    static QJsonValue written(const std::optional<T>& value) {
        return value ? written(*value) : QJsonValue();
    }
    template <class T>
    static QJsonValue written(const QList<T>& items) {
        QJsonArray array;
        for (const T& item : items)
            array << written(item);
        return array;
    }
    template <class T>
    static QJsonValue written(const QMap<QString, T>& items) {
        QJsonObject map;
        for (auto item = items.begin(); item != items.end(); ++item)
            map.insert(item.key(), written(*item));
        return map;
    }
    template <class T>
    static QJsonValue written(T whole) {
        Writer inner;
        members(inner, whole);
        return inner.object;
    }
};

struct Reader {
    QJsonObject object;
    qsizetype found = 0;
    QList<const char*> known;

    template <class T>
    void operator()(const char* key, T& value, const T& /*usual*/ = {}) {
        known << key;
        const QJsonValue given = object.value(QLatin1String(key));
        found += given.isUndefined() ? 0 : 1;
        if (!given.isUndefined() && !given.isNull())
            readAt(QLatin1String(key), given, value);
    }

    template <class T>
    static void readAt(const QString& place, const QJsonValue& given, T& value) {
        try {
            read(given, value);
        } catch (const Error& error) {
            throw error.within(place);
        }
    }

    static void read(const QJsonValue& given, bool& yes) {
        if (!given.isBool())
            throw Error(msg("expected true or false"));
        yes = given.toBool();
    }
    static void read(const QJsonValue& given, int& number) { number = json::asInteger(given); }
    static void read(const QJsonValue& given, QString& text) { text = json::asString(given); }
    static void read(const QJsonValue& given, Points& points) {
        if (!given.isDouble())
            throw Error(msg("expected a number of points"));
        points = Points::fromDouble(std::clamp(given.toDouble(), -1e9, 1e9));
    }
    static void read(const QJsonValue& given, Share& share) { share = Share::parse(Value::fromJson(given).spelling()); }
    static void read(const QJsonValue& given, Value& value) { value = Value::fromJson(given); }
    template <class T>
    static void read(const QJsonValue& given, std::optional<T>& value) {
        read(given, value.emplace());
    }
    template <class T>
    static void read(const QJsonValue& given, QList<T>& items) {
        if (!given.isArray())
            throw Error(msg("expected a list in square brackets"));
        for (const auto& item : given.toArray()) {
            const QString name = item.toObject().value("name").toString().left(60);
            const QString place = name.isEmpty() ? QString::number(items.size() + 1) : name;
            readAt(place, item, items.emplace_back());
        }
    }
    template <class T>
    static void read(const QJsonValue& given, QMap<QString, T>& items) {
        const QJsonObject map = json::asObject(given);
        for (auto item = map.begin(); item != map.end(); ++item)
            readAt(item.key(), item.value(), items[item.key()]);
    }
    template <class T>
    static void read(const QJsonValue& given, T& whole) {
        Reader inner{json::asObject(given)};
        members(inner, whole);
        if (inner.found < inner.object.size())
            json::refuseOtherKeys(inner.object, QStringList(inner.known.begin(), inner.known.end()));
    }
};

} // namespace

QJsonObject toJson(const ArmyList& list) {
    return Writer::written(list).toObject();
}

ArmyList listFromJson(const QJsonObject& json) {
    ArmyList list;
    Reader::read(json, list);
    list.giveIds();
    list.validate();
    return list;
}

QByteArray fileOf(const ArmyList& list) {
    return QJsonDocument(QJsonObject{{"format", listFileFormat}, {"version", listFileVersion}, {"list", toJson(list)}})
        .toJson();
}

bool isListFile(const QByteArray& bytes) {
    return bytes.left(16).contains('{') && bytes.contains(QByteArray("\"") + listFileFormat + '"');
}

ArmyList listOfFile(const QByteArray& bytes) {
    const QJsonObject file = json::parseObject(bytes);
    if (file.value("format") != listFileFormat)
        throw Error(msg("This is JSON, but not an army list that Adjutant wrote"));
    if (const int stated = json::integer(file, "version"); stated > listFileVersion)
        throw Error(
            msg("This list was written by a newer Adjutant (format %1; this one reads %2)", stated, listFileVersion));
    return listFromJson(json::object(file, "list"));
}

} // namespace adjutant::lists
