#include "model/roster/typed_units.h"

#include "model/base/folding.h"
#include "model/roster/cells.h"
#include "model/roster/columns.h"
#include "model/roster/traits.h"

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

/// Whether every word was understood.
bool applyTraits(QStringList typed, const QList<Trait>& traits, Record& record) {
    while (!typed.isEmpty()) {
        const Trait* best = nullptr;
        QStringList bestRest;
        std::tuple<qsizetype, qsizetype, bool, bool> bestMiss;
        for (const Trait& trait : traits) {
            for (const QString& name : trait.names) {
                QStringList rest = typed;
                const auto skipped = consume(rest, name.split(u' '));
                // After "cavalry", "el" is elite and not elephants: what is settled already comes last.
                const std::tuple miss(rest.size(), skipped.value_or(0), name != typed.first(),
                                      record.fields.contains(trait.field));
                if (skipped && (!best || miss < bestMiss))
                    std::tie(best, bestRest, bestMiss) = std::tuple(&trait, rest, miss);
            }
        }
        if (!best)
            return false;
        record.fields.insert(best->field, best->value);
        typed = bestRest;
    }
    return true;
}

QStringList wordsOf(const QString& text) {
    return foldedWords(text).split(u' ', Qt::SkipEmptyParts);
}

Addition readCommand(const QString& line, const RuleSet& rules) {
    Addition command{{{{.name = line.section(u':', 0, 0).trimmed()}}}, 1, true};
    if (!applyTraits(wordsOf(line.section(u':', 1)), traitsOf(rules.info().commandFields), command.unit))
        command.unit = {{{.name = line.trimmed()}}};
    return command;
}

} // namespace

QList<Addition> readAdditions(const QString& line, const RuleSet& rules, const QList<TroopType>& troopTypes) {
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
    const auto finished = [&](Unit unit) {
        unit.name = name.isEmpty() ? unit.name : name;
        if (countsModels && number > 0)
            unit.set(field::strength, number);
        return Addition{unit, qMax(1, countsModels ? copies : number)};
    };

    const QStringList typed = wordsOf(rest);
    const auto traits = traitsOf(rules.info().unitFields);
    QList<std::pair<std::tuple<qsizetype, qsizetype, bool>, Addition>> found;
    for (const TroopType& type : troopTypes) {
        Unit unit = type.muster();
        const QStringList own = wordsOf(unit.name);
        // Traits may come before the troop type as well as after it.
        for (qsizetype before = 0; before < qMax<qsizetype>(1, typed.size()); ++before) {
            QStringList after = typed.mid(before);
            const auto skipped = consume(after, own);
            unit.fields = type.fields;
            if (typed.isEmpty() || (skipped && applyTraits(typed.first(before) + after, traits, unit))) {
                const qsizetype asTraits = before + after.size();
                found.append({{asTraits, skipped.value_or(0), own.size() != typed.size() - asTraits}, finished(unit)});
                break;
            }
        }
    }
    std::ranges::stable_sort(found, [](const auto& one, const auto& other) { return one.first < other.first; });
    QList<Addition> additions;
    for (const auto& [miss, addition] : std::as_const(found))
        if (std::get<0>(miss) == std::get<0>(found.first().first)) // the rest only fit by far-fetched traits
            additions << addition;
    if (!rest.isEmpty() || !name.isEmpty())
        additions << finished({{{.name = rest, .fields = {{field::strength.key, 1}}}}});
    return additions;
}

} // namespace adjutant::roster
