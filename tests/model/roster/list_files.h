#pragma once

#include "model/lists/carried.h"
#include "model/lists/choices.h"
#include "model/lists/verdict.h"
#include "model/roster/list_file.h"
#include "tests/model/roster/rosters.h"

/// What the tests of army lists' files share.
namespace adjutant::test {

inline QByteArray listFixture(const QString& name) {
    return roster::readRosterFile("tests/fixtures/lists/" + name);
}

inline lists::ArmyList listIn(const QByteArrayList& files, const QString& rules = "wab") {
    QList<roster::ListSource> sources;
    for (const QByteArray& bytes : files)
        sources << roster::ListSource{"file" + QString::number(sources.size() + 1), bytes};
    return roster::readList(sources, *ruleSet(rules));
}

inline std::string listRefusal(const QByteArrayList& files, const QString& rules = "wab") {
    try {
        return "accepted: " + listIn(files, rules).notRead.join(u' ').toStdString();
    } catch (const Error& error) {
        return error.what();
    }
}

inline lists::ListEntry entryCalled(const lists::ArmyList& list, const QString& name) {
    const auto found = std::ranges::find(list.entries, name, &lists::ListEntry::name);
    EXPECT_NE(found, list.entries.end()) << name.toStdString();
    return found == list.entries.end() ? lists::ListEntry() : *found;
}

/// An option that is named twice is taken twice.
inline Unit unitFrom(const lists::ArmyList& list, const QString& name, int models, const QStringList& options = {}) {
    const lists::ListEntry entry = entryCalled(list, name);
    lists::Choices choices;
    for (const QString& wanted : options) {
        const auto option = std::ranges::find(entry.options, wanted, &lists::ListOption::name);
        EXPECT_NE(option, entry.options.end()) << wanted.toStdString();
        if (option != entry.options.end())
            choices = lists::choosing(entry, choices, option->id, static_cast<int>(options.count(wanted)));
    }
    return lists::muster(entry, *ruleSet(list.rules), choices, models);
}

inline double pointsPaid(const Unit& unit) {
    return unit.get(field::statedPoints);
}

/// "javelin shield true".
inline std::string valuesOf(const Unit& unit, const QStringList& keys) {
    QStringList values;
    for (const QString& key : keys)
        values << unit.fields.value(key, "-").spelling();
    return values.join(u' ').toStdString();
}

} // namespace adjutant::test
