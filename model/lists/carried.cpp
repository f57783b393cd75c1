#include "model/lists/carried.h"

#include "model/army/army_edit.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/lists/list_json.h"
#include "model/lists/tally.h"

#include <algorithm>
#include <mutex>

namespace adjutant::lists {
namespace {

const QString variantsKey = "list-variants";

QStringList piecesOf(const ArmyList& list) {
    const QString whole = QString::fromUtf8(json::compact(toJson(list)));
    QStringList pieces;
    for (qsizetype from = 0; from < whole.size(); from += pieces.last().size()) {
        pieces << whole.mid(from, limits::textLength);
        if (pieces.last().size() > 1 && pieces.last().back().isHighSurrogate())
            pieces.last().chop(1);
    }
    return pieces;
}

/// It is asked for at every key, so the last few are kept as they were read.
SharedList carriedBy(const Record& record) {
    constexpr int mostKept = 8;
    static QList<std::pair<QStringList, SharedList>> kept;
    static std::mutex guard;
    const QStringList pieces = record.fields.value(carriedKey).toList();
    if (pieces.isEmpty())
        return {};
    const std::scoped_lock lock(guard);
    for (const auto& [known, list] : std::as_const(kept))
        if (known == pieces)
            return list;
    try {
        kept.prepend(
            {pieces, std::make_shared<ArmyList>(listFromJson(json::parseObject(pieces.join(QString()).toUtf8())))});
    } catch (const Error& error) {
        throw Error(msg("The army's copy of its list cannot be read: %1", error.text()));
    }
    kept.resize(qMin<qsizetype>(kept.size(), mostKept));
    return kept.first().second;
}

SharedList carriedOrImplied(const Army& army, const Command* ally, const RuleSet& rules) {
    if (SharedList list = carriedBy(ally ? static_cast<const Record&>(*ally) : army))
        return list;
    const auto implied = faceOf(rules).implied ? faceOf(rules).implied(army, ally) : std::nullopt;
    return implied ? std::make_shared<ArmyList>(*implied) : nullptr;
}

/// Takes off the list and what names it.
Record* bared(Army& army, const RuleSet& rules, const CommandId& ally) {
    const ArmyLists& face = faceOf(rules);
    Record* record = findRecord(army, ally);
    for (const QString& key :
         face.retiredKeys + QStringList{carriedKey, ally.isEmpty() ? face.nameKey : face.allyNameKey})
        if (record)
            record->fields.remove(key);
    return record;
}

void priceContingent(Army& army, const RuleSet& rules, const CommandId& ally) {
    const auto tally = tallyOf(army, rules, ally);
    if (!tally)
        return;
    const auto onOffer = tally->onOffer();
    for (const Tally::Placed& placed : tally->units()) {
        Unit unit = placed.asListed;
        if (placed.entry && placed.unit.get(entryField) == placed.entry->id) {
            for (const QString& key : placed.entry->limitsOnly ? QStringList() : placed.entry->fields.keys())
                if (tally->fitting().decides(*placed.entry, key) && key != field::strength.key)
                    unit.fields.remove(key);
            equip(unit, *placed.entry, rules, choicesOf(unit));
        } else if (const ListEntry* entry = placed.entry ? nullptr : tally->fitting().entryFor(unit, onOffer)) {
            unit = tally->fitting().fitted(unit, *entry);
        }
        findRecord(army, unit.id)->fields = unit.fields;
    }
}

qsizetype complaintsAbout(const Army& army, const RuleSet& rules) {
    const ArmyVerdict verdict = verdictOn(army, rules, rules.checkedOptions({}));
    return verdict.faults.size() + verdict.unchecked.size();
}

void keepOneChief(Army& army, const Army& before, const QString& key) {
    if (before.commands.isEmpty() && !army.commands.isEmpty())
        army.commands.first().fields.insert(key, true);
    const auto promoted = std::ranges::find_if(std::as_const(army.commands), [&](const Command& command) {
        const Record* was = findRecord(before, command.id);
        return command.fields.value(key).toBool() && !(was && was->fields.value(key).toBool());
    });
    if (promoted == army.commands.cend())
        return;
    const CommandId chief = promoted->id;
    for (Command& command : army.commands)
        if (command.id != chief)
            command.fields.remove(key);
}

} // namespace

SharedList listOf(const Army& army, const RuleSet& rules) {
    return carriedOrImplied(army, nullptr, rules);
}

SharedList listOf(const Army& army, const CommandId& command, const RuleSet& rules) {
    const auto found = std::ranges::find(army.commands, command, &Command::id);
    return carriedOrImplied(army, found != army.commands.end() && hasOwnList(*found, rules) ? &*found : nullptr, rules);
}

bool hasOwnList(const Command& command, const RuleSet& rules) {
    return command.fields.contains(carriedKey) ||
           !command.fields.value(faceOf(rules).allyNameKey).spelling().trimmed().isEmpty();
}

void carry(Army& army, const ArmyList& list, const RuleSet& rules, const CommandId& ally) {
    list.validate();
    Record* record = bared(army, rules, ally);
    if (!record)
        return;
    record->fields.insert(carriedKey, piecesOf(list));
    if (const QString& key = ally.isEmpty() ? faceOf(rules).nameKey : faceOf(rules).allyNameKey; !key.isEmpty())
        record->fields.insert(key, list.name);
    carriedBy(*record); // so that no army is given what it could not read again
}

void dropList(Army& army, const RuleSet& rules, const CommandId& ally) {
    if (Record* record = bared(army, rules, ally))
        record->fields.remove(variantsKey);
}

void followEdit(Army& army, const Army& before, const RuleSet& rules) {
    if (!faceOf(rules).chiefKey.isEmpty())
        keepOneChief(army, before, faceOf(rules).chiefKey);
    for (Unit& unit : army.units) {
        const Unit* was = unit.fields.contains(entryField.key) ? findUnit(before, unit.id) : nullptr;
        if (!was || was->fields == unit.fields)
            continue;
        SharedList list;
        try {
            list = listOf(army, unit.command, rules);
        } catch (const Error&) {
            continue; // the verdict says so, and the army can still be edited
        }
        const ListEntry* entry = list ? list->findEntry(unit.get(entryField)) : nullptr;
        if (entry && priceOf(unit, *entry, rules) != priceOf(*was, *entry, rules))
            reprice(unit, *entry, rules);
    }
}

void priceByList(Army& army, const RuleSet& rules) {
    army.tidy();
    const auto priced = [&](Army each) {
        for (const Contingent& part : contingentsOf(each, rules))
            priceContingent(each, rules, part.ally);
        return each;
    };
    // A roster does not say its period, so it takes the one that suits it best.
    const SharedList list = listOf(army, rules);
    if (list && !army.fields.contains(variantsKey) && army.get(yearField) == 0 && !army.units.isEmpty()) {
        constexpr int mostTried = 12;
        qsizetype fewest = list->variants.isEmpty() ? 0 : complaintsAbout(priced(army), rules);
        for (const Variant& variant : list->variants.mid(0, mostTried)) {
            Army tried = army;
            chooseVariant(tried, *list, variant.id);
            if (fewest == 0 || variant.set == originSet)
                continue;
            if (const qsizetype complaints = complaintsAbout(priced(tried), rules); complaints < fewest) {
                fewest = complaints;
                army = tried;
            }
        }
    }
    army = priced(army);
}

Army withShippedList(const Army& army, const RuleSet& rules) {
    for (const ArmyList& list : faceOf(rules).shipped()) {
        Army tried = army;
        carry(tried, list, rules);
        priceByList(tried, rules);
        const ArmyVerdict verdict = verdictOn(tried, rules, rules.checkedOptions({}));
        if (verdict.unchecked.isEmpty() &&
            std::ranges::all_of(tried.units, [](const Unit& unit) { return !unit.get(entryField).isEmpty(); }))
            return tried;
    }
    return army;
}

QList<Variant> variantsOf(const Record& army, const ArmyList& list) {
    const QStringList chosen = army.fields.value(variantsKey).toList();
    const int year = army.fields.value(yearField.key).toInt();
    const auto claim = [&](const Variant& variant) {
        return std::pair(chosen.contains(variant.id),
                         year != 0 && !variant.years.isOpen() && variant.years.holds(year));
    };
    QList<Variant> inForce;
    for (const Variant& variant : list.variants) {
        if (variant.set == originSet)
            continue;
        const auto rival = std::ranges::find(inForce, variant.set, &Variant::set);
        if (rival == inForce.end())
            inForce << variant;
        else if (claim(variant) > claim(*rival))
            *rival = variant;
    }
    return inForce;
}

void chooseVariant(Record& army, const ArmyList& list, const QString& variant) {
    const Variant* wanted = list.findVariant(variant);
    if (!wanted)
        return;
    QStringList chosen = army.fields.value(variantsKey).toList();
    chosen.removeIf(
        [&](const QString& id) { return !list.findVariant(id) || list.findVariant(id)->set == wanted->set; });
    army.fields.insert(variantsKey, chosen << variant);
}

} // namespace adjutant::lists
