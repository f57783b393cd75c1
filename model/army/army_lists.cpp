#include "model/army/army_lists.h"

#include "model/base/json.h"

namespace adjutant {
namespace {

/// Its value is a list with one JSON object a row.
QString fieldFor(const QString& list) {
    return "list-rows/" + list;
}

} // namespace

QList<Fields> ArmyLists::rowsInForce(const Army& army, const QString& list) const {
    const QList<Fields> own = carriedRows(army, list);
    return own.isEmpty() ? knownRows(list) : own;
}

QList<Fields> carriedRows(const Record& army, const QString& list) {
    QList<Fields> rows;
    const Value stored = army.fields.value(fieldFor(list));
    try {
        for (const QString& row : stored.toList())
            rows << fieldsFromJson(json::parseObject(row.toUtf8()));
    } catch (const Error& error) {
        throw error.within(fieldFor(list));
    }
    return rows;
}

Record withoutRows(Record army) {
    for (const QString& key : army.fields.keys())
        if (key.startsWith(fieldFor({})))
            army.fields.remove(key);
    return army;
}

void carryRows(Record& army, const QString& list, const QList<Fields>& rows) {
    QStringList stored;
    for (const Fields& row : rows)
        stored << QString::fromUtf8(json::compact(toJson(row)));
    if (stored.isEmpty())
        army.fields.remove(fieldFor(list));
    else
        army.fields.insert(fieldFor(list), stored);
}

} // namespace adjutant
