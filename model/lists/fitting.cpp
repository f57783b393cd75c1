#include "model/lists/fitting.h"

#include "model/army/roster_lore.h"
#include "model/base/folding.h"
#include "model/lists/list_face.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::lists {
namespace {

bool isTakenIn(const Unit& unit, const ListEntry& entry) {
    for (auto wanted = entry.takesIn.begin(); wanted != entry.takesIn.end(); ++wanted)
        if (!wanted->contains(unit.fields.value(wanted.key()).spelling()))
            return false;
    return !entry.takesIn.isEmpty();
}

/// An importer leaves in the notes whatever kit is no trait.
QStringList itemsInNotes(const Unit& unit) {
    static const QRegularExpression separator("[,;:\n]");
    QStringList items;
    for (const QString& item : unit.get(field::notes).split(separator))
        items << foldedWords(item);
    items.removeAll(QString());
    return items;
}

} // namespace

QString stemOfName(const QString& name) {
    QString stem = folded(name.left(name.indexOf(u'(', 1))).trimmed();
    if (stem.size() > 3 && stem.endsWith(u's'))
        stem.chop(1);
    return stem;
}

Fitting::Fitting(const ArmyList& list, const RuleSet& rules) : rules_(rules) {
    for (const QString& key : faceOf(rules).kitKeys)
        decided_ << key;
    for (const ListEntry& entry : list.entries)
        for (const ListOption& option : entry.options)
            for (const Fields* given : {&option.sets, &option.adds})
                for (auto key = given->keyBegin(); key != given->keyEnd(); ++key)
                    decided_ << *key;
}

bool Fitting::decides(const ListEntry& entry, const QString& key) const {
    return decided_.contains(key) || (faceOf(rules_).kitKeys.isEmpty() && entry.fields.contains(key));
}

QList<Question> Fitting::differences(const Unit& unit, const ListEntry& entry, const Choices& choices) const {
    const Unit made = muster(entry, rules_, choices);
    QList<Question> differing;
    for (const Question& field : rules_.info().unitFields) {
        const Value own = unit.fields.value(field.key, field.fallback);
        // A roster gives the rider's own move, where a list gives his mount's.
        if (const auto& lore = rules_.army().lore;
            lore && field.key == lore->moveKey && own.toInt() > 0 && own.toInt() < made.fields.value(field.key).toInt())
            continue;
        if (own != made.fields.value(field.key, field.fallback) && decides(entry, field.key) &&
            rules_.army().applies(unit, field.key) && !entry.takesIn.value(field.key).contains(own.spelling()))
            differing << field;
    }
    return differing;
}

QList<Question> Fitting::differences(const Unit& unit, const ListEntry& entry) const {
    return differences(unit, entry, choicesOf(unit));
}

Choices Fitting::choicesShownBy(const Unit& unit, const ListEntry& entry) const {
    Choices best = completed(entry, {});
    const QStringList noted = itemsInNotes(unit);
    QSet<QString> namesTaken;
    const auto takeNoted = [&] {
        for (const ListOption& option : noted.isEmpty() ? QList<ListOption>() : entry.options) {
            const ListOption* host = hostOf(entry, option.within);
            const QString name = foldedWords(option.name);
            const auto counted = std::ranges::find_if(noted, [&](const QString& item) {
                return item.startsWith(name + " x") && item.mid(name.size() + 2).toInt() > 0;
            });
            const int times = counted != noted.end() ? qMin(counted->mid(name.size() + 2).toInt(), option.most)
                              : noted.contains(name) ? 1
                                                     : 0;
            if (times > 0 && !namesTaken.contains(name) && (!host || best.contains(host->id))) {
                best = choosing(entry, best, option.id, qMax(times, option.least));
                namesTaken << name;
            }
        }
    };
    takeNoted();
    QList<Question> left = differences(unit, entry, best);
    while (!left.isEmpty()) {
        const Choices from = best;
        const QList<Question> before = left;
        for (const ListOption& option : entry.options) {
            const auto helps = [&](const Question& field) {
                return option.sets.contains(field.key) || option.adds.contains(field.key);
            };
            // An option that gives nothing itself may bring others that do.
            const bool isBare = option.sets.isEmpty() && option.adds.isEmpty();
            if (isBare ? std::ranges::count(entry.options, option.id, &ListOption::within) == 0
                       : std::ranges::none_of(before, helps))
                continue;
            constexpr int mostTried = 20;
            for (int times = 1; times <= (option.adds.isEmpty() ? 1 : qMin(option.most, mostTried)); ++times) {
                const Choices tried = choosing(entry, from, option.id, times);
                if (const auto rest = differences(unit, entry, tried); rest.size() < left.size()) {
                    best = tried;
                    left = rest;
                }
            }
        }
        if (best == from)
            break;
    }
    takeNoted(); // a banner, now that its bearer is known
    return best;
}

Unit Fitting::fitted(const Unit& unit, const ListEntry& entry) const {
    Unit made = unit;
    detach(made);
    equip(made, entry, rules_, choicesShownBy(unit, entry));
    for (auto own = unit.fields.begin(); own != unit.fields.end(); ++own)
        if (own.key() == field::strength.key || findQuestion(rules_.info().unitFields, own.key()))
            made.fields.insert(own.key(), *own);
    for (const QString& key : entry.points ? faceOf(rules_).priceKeys : QStringList())
        made.fields.remove(key);
    reprice(made, entry, rules_);
    return made;
}

const ListEntry* Fitting::entryNamedBy(const Unit& unit, const QList<const ListEntry*>& among) const {
    const QString named = unit.fields.value(faceOf(rules_).entryNameKey).spelling().trimmed();
    const QString name = folded(named.isEmpty() ? unit.name : named);
    const ListEntry* best = nullptr;
    std::tuple<bool, qsizetype, bool> bestFit{false, 0, false};
    for (const ListEntry* entry : among) {
        if (!stems_.contains(entry->name))
            stems_.insert(entry->name, stemOfName(entry->name));
        const QString stem = stems_[entry->name];
        const std::tuple fit{named.isEmpty() && unit.type == entry->id, name.contains(stem) ? stem.size() : 0,
                             named.isEmpty() && isTakenIn(unit, *entry)};
        if (fit > bestFit) {
            best = entry;
            bestFit = fit;
        }
    }
    return best;
}

const ListEntry* Fitting::entryFor(const Unit& unit, const QList<const ListEntry*>& among) const {
    if (const ListEntry* named = entryNamedBy(unit, among))
        return named;
    const auto found = std::ranges::find_if(among, [&](const ListEntry* entry) {
        const bool saysAnything = !entry->fields.isEmpty() || !entry->options.isEmpty();
        return saysAnything && differences(unit, *entry, choicesShownBy(unit, *entry)).isEmpty();
    });
    return found == among.end() ? nullptr : *found;
}

} // namespace adjutant::lists
