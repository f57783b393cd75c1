#include "model/storage/merge.h"

#include "model/lists/carried.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace adjutant {
namespace {

QJsonValue mergedValue(const QJsonValue& base, const QJsonValue& ours, const QJsonValue& theirs);

QString idOf(const QJsonValue& item) {
    return item["id"].toString();
}

/// Of the items of every list within.
void collectIds(const QJsonValue& value, QSet<QString>& ids) {
    for (const auto& member : value.toObject())
        collectIds(member, ids);
    for (const auto& item : value.toArray()) {
        if (!idOf(item).isEmpty())
            ids << idOf(item);
        collectIds(item, ids);
    }
}

QSet<QString> idsIn(const QJsonObject& object) {
    QSet<QString> ids;
    collectIds(object, ids);
    return ids;
}

/// Wherever an id stands, so that what refers to an item follows it.
QJsonValue renamed(const QJsonValue& value, const QHash<QString, QString>& names) {
    if (value.isString())
        return names.value(value.toString(), value.toString());
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items << renamed(item, names);
        return items;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        if (key != "name")
            object.insert(key, renamed(object.value(key), names));
    return value.isObject() ? object : value;
}

QJsonObject withoutClashes(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs) {
    QSet<QString> taken = idsIn(base) | idsIn(ours) | idsIn(theirs);
    QHash<QString, QString> names;
    for (const QString& id : (idsIn(ours) & idsIn(theirs)) - idsIn(base)) {
        QString free = id;
        for (int number = 2; taken.contains(free); ++number)
            free = id + u'-' + QString::number(number);
        taken << free;
        names.insert(id, free);
    }
    return names.isEmpty() ? ours : renamed(ours, names).toObject();
}

/// A list whose items have names to be known by: an id, or else their place or their whole value.
struct Keyed {
    QStringList order;
    QJsonObject items;

    Keyed(const QJsonArray& list, bool byPlace) {
        for (const auto& item : list) {
            QString key = byPlace ? QString::number(order.size()) : idOf(item);
            if (key.isEmpty())
                key = QString::fromUtf8(QJsonDocument(QJsonArray{item}).toJson(QJsonDocument::Compact));
            while (items.contains(key))
                key += u'+';
            order << key;
            items.insert(key, item);
        }
    }

    QStringList sharedWith(const Keyed& other) const {
        QStringList shared = order;
        shared.removeIf([&](const QString& key) { return !other.items.contains(key); });
        return shared;
    }
};

QJsonObject mergedMembers(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs) {
    QJsonObject both;
    for (const QString& key : ours.keys() + theirs.keys())
        if (!both.contains(key)) // inserting an undefined value leaves the key out
            both.insert(key, mergedValue(base[key], ours[key], theirs[key]));
    return both;
}

QJsonArray mergedItems(const QJsonArray& baseList, const QJsonArray& ourList, const QJsonArray& theirList) {
    const bool byPlace =
        ourList.size() == baseList.size() && theirList.size() == baseList.size() && idOf(baseList.at(0)).isEmpty();
    const Keyed base(baseList, byPlace);
    const Keyed ours(ourList, byPlace);
    const Keyed theirs(theirList, byPlace);
    const bool weMovedSome = ours.sharedWith(base) != base.sharedWith(ours);
    const Keyed& leading = weMovedSome ? ours : theirs;
    QStringList order = leading.order;
    qsizetype place = 0;
    for (const QString& key : (weMovedSome ? theirs : ours).order) {
        if (leading.items.contains(key)) {
            place = order.indexOf(key) + 1;
            continue;
        }
        while (place < order.size() && !base.items.contains(order[place]))
            ++place;
        order.insert(place++, key);
    }
    const QJsonObject items = mergedMembers(base.items, ours.items, theirs.items);
    QJsonArray both;
    for (const QString& key : std::as_const(order))
        if (items.contains(key))
            both << items[key];
    return both;
}

QJsonValue mergedValue(const QJsonValue& base, const QJsonValue& ours, const QJsonValue& theirs) {
    if (ours == base)
        return theirs;
    if (theirs == base || theirs == ours)
        return ours;
    // An empty list is not written at all, so one that is missing may only have lost its last item.
    if (ours.isArray() || theirs.isArray())
        return mergedItems(base.toArray(), ours.toArray(), theirs.toArray());
    const bool isRemovedItem = (ours.isUndefined() || theirs.isUndefined()) && !idOf(base).isEmpty();
    if ((ours.isObject() || theirs.isObject()) && !isRemovedItem)
        return mergedMembers(base.toObject(), ours.toObject(), theirs.toObject());
    return ours.isUndefined() ? theirs : ours;
}

Army withListsChanged(Army army, const std::function<Value(const Value&)>& change) {
    const auto changeIn = [&](Record& record) {
        if (record.fields.contains(lists::carriedKey))
            record.fields.insert(lists::carriedKey, change(record.fields[lists::carriedKey]));
    };
    changeIn(army);
    for (Command& command : army.commands)
        changeIn(command);
    return army;
}

} // namespace

QJsonObject merged(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs) {
    return theirs == base ? ours : mergedMembers(base, withoutClashes(base, ours, theirs), theirs);
}

Army merged(const Army& base, const Army& ours, const Army& theirs) {
    if (theirs == base)
        return ours;
    // The pieces of two lists must not be mixed, so each list goes through as a number.
    QList<Value> carried;
    const auto numbered = [&](const Army& army) {
        return toJson(withListsChanged(army, [&](const Value& list) {
            if (!carried.contains(list))
                carried << list;
            return static_cast<int>(carried.indexOf(list));
        }));
    };
    Army both = withListsChanged(armyFromJson(merged(numbered(base), numbered(ours), numbered(theirs))),
                                 [&](const Value& number) { return carried.value(number.toInt()); });
    both.tidy();
    return both;
}

} // namespace adjutant
