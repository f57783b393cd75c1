#include "model/roster/typed_units.h"

#include "model/base/folding.h"
#include "model/roster/cells.h"
#include "model/roster/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// Takes from the front of `typed` the words that begin words of `name`, in their order. Returns how many of the
/// name's words were passed over before the first, or nothing if no word fits.
std::optional<qsizetype> consume(QStringList& typed, const QStringList& name) {
    std::optional<qsizetype> first;
    for (qsizetype index = 0; index < name.size() && !typed.isEmpty(); ++index) {
        if (name[index].startsWith(typed.first())) {
            typed.removeFirst();
            first = first.value_or(index);
        }
    }
    return first;
}

Addition readCommand(const QString& line, const RuleSet& rules) {
    const Vocabulary vocabulary = Vocabulary::ofCommands(rules);
    const Reading reading = vocabulary.read(line.section(u':', 1), Care::Typing);
    Addition command{.isCommand = true};
    vocabulary.apply(reading.fields, command.unit);
    const bool whole = reading.unknown.isEmpty() && command.unit.fields == reading.fields;
    command.unit.name = (whole ? line.section(u':', 0, 0) : line).trimmed();
    if (!whole)
        command.unit.fields.clear();
    return command;
}

/// The troop types whose names the words begin, with the other words as their traits. The likeliest come first.
QList<Unit> findByName(const QStringList& typed, const QList<TroopType>& troopTypes, const Vocabulary& vocabulary,
                       const QString& troopsKey) {
    QList<std::pair<std::tuple<qsizetype, qsizetype, bool>, Unit>> found;
    for (const TroopType& type : troopTypes) {
        Unit unit = type.muster();
        const QStringList own = wordsOf(unit.name);
        // Traits may come before the troop type as well as after it.
        for (qsizetype before = 0; before < qMax<qsizetype>(1, typed.size()); ++before) {
            QStringList after = typed.mid(before);
            const auto skipped = consume(after, own);
            if (!skipped && !typed.isEmpty())
                continue;
            const Reading traits = vocabulary.read((typed.first(before) + after).join(u' '), Care::Typing, type.fields);
            // Javelinmen cannot also be cavalry.
            if (!traits.unknown.isEmpty() || (traits.namesTroops && type.fields.contains(troopsKey)))
                continue;
            vocabulary.apply(traits.fields, unit);
            const qsizetype asTraits = before + after.size();
            found.append({{asTraits, skipped.value_or(0), own.size() != typed.size() - asTraits}, unit});
            break;
        }
    }
    std::ranges::stable_sort(found, [](const auto& one, const auto& other) { return one.first < other.first; });
    QList<Unit> units;
    for (const auto& [miss, unit] : std::as_const(found))
        if (std::get<0>(miss) == std::get<0>(found.first().first)) // the rest only fit by far-fetched traits
            units << unit;
    return units;
}

/// What the words say in full, as they would in a list: "LH bow", "lanciers lourds".
std::optional<Addition> readAsListed(const QString& typed, const RuleSet& rules, const Vocabulary& vocabulary) {
    Reading reading = vocabulary.read(typed, Care::Loose);
    if (const Reading completed = vocabulary.read(typed, Care::Typing); !reading.isWhole() && completed.isWhole())
        reading = completed;
    auto unit = musterAs(reading.fields, rules);
    if (!unit)
        return {};
    vocabulary.apply(reading.fields, *unit);
    if (!reading.unknown.isEmpty())
        unit->name = typed;
    return Addition{.unit = *unit, .unknown = reading.unknown, .isGuess = !reading.doubts.isEmpty()};
}

/// Takes from the front of `typed` the option that the most words begin, with a count before it if it is counted.
bool takeOption(QStringList& typed, const lists::ListEntry& entry, const lists::Tally& list, lists::Choices& choices) {
    const int times = typed.first().size() <= 3 ? typed.first().toInt() : 0;
    const lists::ListOption* best = nullptr;
    std::tuple<qsizetype, bool, bool, qsizetype> bestFit;
    for (const lists::ListOption& option : entry.options) {
        const QStringList own = wordsOf(option.name);
        QStringList rest = typed.mid(times > 0 && option.most > 1 ? 1 : 0);
        const auto skipped = consume(rest, own);
        const lists::ListOption* host = lists::hostOf(entry, option.within);
        const bool isAtHand = (!host || choices.contains(host->id)) && list.holds(option.when, &entry, choices);
        if (const std::tuple fit(typed.size() - rest.size(), isAtHand, skipped == 0, -own.size());
            skipped && (!best || fit > bestFit)) {
            best = &option;
            bestFit = fit;
        }
    }
    if (!best)
        return false;
    choices = lists::choosing(entry, choices, best->id, best->most > 1 ? qMax(1, times) : 1);
    typed.remove(0, std::get<0>(bestFit));
    return true;
}

/// A unit of that entry with the words as its options, or else as traits, which the verdict will then object to.
std::optional<Unit> withOptions(QStringList typed, const lists::ListEntry& entry, const lists::Tally& list,
                                const Vocabulary& vocabulary) {
    Unit unit = list.newUnit(entry);
    lists::Choices choices = lists::choicesOf(unit);
    QStringList others;
    while (!typed.isEmpty())
        if (!takeOption(typed, entry, list, choices))
            others << typed.takeFirst();
    lists::equip(unit, entry, list.rules(), choices);
    if (others.isEmpty())
        return unit;
    const Reading traits = vocabulary.read(others.join(u' '), Care::Typing, unit.fields);
    if (!traits.unknown.isEmpty() || (traits.namesTroops && unit.fields.contains(loreOf(list.rules()).troopsKey)))
        return {};
    vocabulary.apply(traits.fields, unit);
    if (!list.fitting().differences(unit, entry).isEmpty())
        return list.fitting().fitted(unit, entry);
    lists::reprice(unit, entry, list.rules());
    return unit;
}

/// The entries whose names the words begin. Options may come before the name as well as after it.
QList<Addition> findInList(const QStringList& typed, const lists::Tally& list, const Vocabulary& vocabulary) {
    QList<std::pair<std::tuple<qsizetype, qsizetype, qsizetype>, Unit>> found;
    for (const lists::ListEntry* entry : list.onOffer()) {
        const QStringList own = wordsOf(entry->name);
        for (qsizetype before = 0; before < qMax<qsizetype>(1, typed.size()); ++before) {
            QStringList after = typed.mid(before);
            const auto skipped = consume(after, own);
            const auto unit = skipped || typed.isEmpty()
                                  ? withOptions(typed.first(before) + after, *entry, list, vocabulary)
                                  : std::nullopt;
            if (!unit)
                continue;
            found.append(
                {{before + after.size(), before + skipped.value_or(0), typed.isEmpty() ? 0 : own.size()}, *unit});
            break;
        }
    }
    std::ranges::stable_sort(found, [](const auto& one, const auto& other) { return one.first < other.first; });
    QList<Addition> additions;
    for (const auto& [miss, unit] : std::as_const(found))
        additions << Addition{unit};
    return additions;
}

/// Puts the list's entries before what the words mean without it.
void preferList(QList<Addition>& additions, const QString& typed, const lists::Tally& list,
                const Vocabulary& vocabulary) {
    QList<Addition> listed = findInList(wordsOf(typed), list, vocabulary);
    // "4 heavy spearmen" are the list's hoplites.
    for (const Addition& plain : listed.isEmpty() ? additions.mid(0, 1) : QList<Addition>()) {
        if (const lists::ListEntry* entry = list.fitting().entryFor(plain.unit, list.onOffer())) {
            listed << plain;
            listed.last().unit = list.fitting().fitted(plain.unit, *entry);
            listed.last().unit.name = plain.unknown.isEmpty() ? entry->name : plain.unit.name;
        }
    }
    additions = typed.isEmpty() && !listed.isEmpty() ? listed : listed + additions;
}

} // namespace

QList<Addition> readAdditions(const QString& line, const RuleSet& rules, const QList<TroopType>& troopTypes,
                              const lists::Tally* list) {
    if (line.startsWith(u'/'))
        return {readCommand(line.mid(1), rules)};
    const auto colon = line.indexOf(u':');
    const QString name = line.left(qMax<qsizetype>(0, colon)).trimmed();
    QString rest = line.mid(colon + 1).simplified();

    const auto take = [&](const QRegularExpression& pattern) {
        const auto match = pattern.match(rest);
        rest = match.hasMatch() ? rest.remove(match.capturedStart(), match.capturedLength()).trimmed() : rest;
        return (match.captured(1) + match.captured(2)).toInt();
    };
    static const QRegularExpression times(R"(^(\d{1,3}) ?[x×*](?: |$)|(?:^| )[x×*] ?(\d{1,3})(?= |$))");
    static const QRegularExpression bare(R"(^(\d{1,3})(?: |$|(?=\p{L})(?!(?:st|nd|rd|th|e|er|re)\b)))");
    const int copies = take(times);
    const int number = take(bare);
    const bool countsModels = hasProfiles(rules) || copies > 0;

    const Vocabulary vocabulary = Vocabulary::ofUnits(rules);
    QList<Addition> additions;
    for (const Unit& unit : findByName(wordsOf(rest), troopTypes, vocabulary, loreOf(rules).troopsKey))
        additions << Addition{unit};
    if (const auto listed = readAsListed(rest, rules, vocabulary)) {
        const bool plain = vocabulary.read(rest).isWhole() && !listed->isGuess;
        const bool offered = std::ranges::any_of(
            additions, [&](const Addition& other) { return other.unit.fields == listed->unit.fields; });
        if (additions.isEmpty() || (plain && !offered))
            additions.prepend(*listed);
    }
    if (list)
        preferList(additions, rest, *list, vocabulary);
    if (!rest.isEmpty() || !name.isEmpty()) {
        Addition& unnamed = additions.emplace_back();
        unnamed.unit.name = rest;
        unnamed.unit.set(field::strength, 1);
    }
    for (Addition& addition : additions) {
        addition.unit.name = name.isEmpty() ? addition.unit.name : name;
        if (!name.isEmpty() && (!addition.unknown.isEmpty() || &addition == &additions.last()) && !rest.isEmpty())
            addition.unit.set(field::notes, rest); // or the name would take the place of words that meant nothing
        if (countsModels && number > 0)
            addition.unit.set(field::strength, number);
        if (const auto* entry = list ? list->list().findEntry(addition.unit.get(lists::entryField)) : nullptr)
            lists::reprice(addition.unit, *entry, rules);
        addition.copies = qMax(1, countsModels ? copies : number);
    }
    return additions;
}

} // namespace adjutant::roster
