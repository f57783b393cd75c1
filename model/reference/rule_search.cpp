#include "model/reference/rule_search.h"

#include "model/base/folding.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

QString wordingOf(const RuleSetInfo& rules, const Rule& rule) {
    QList<Text> parts{rules.name, nameOf(rule.origin), rule.title, rule.text, rule.reading};
    if (!rule.reading.isEmpty())
        parts << nameOf(Origin::Reading);
    for (const Chart& chart : rules.charts)
        if (chart.rule == rule.id)
            parts << chart.title << chart.note;
    for (const Option& option : rules.options)
        if (option.rules.contains(rule.id))
            parts << option.question.label;
    return folded(Text::sentences(parts).toString());
}

} // namespace

QList<Rule> findRules(const RuleSetInfo& rules, const QString& query) {
    const QStringList wanted = folded(query).simplified().split(u' ', Qt::SkipEmptyParts);
    QList<Rule> named;
    QList<Rule> others;
    for (const Rule& rule : rules.rules) {
        const QString id = folded(rule.id);
        const auto isIn = [&](const QString& text) {
            return std::ranges::all_of(wanted, [&](const QString& word) {
                return word == id || id.startsWith(word + u'.') || text.contains(word);
            });
        };
        if (isIn(folded(rule.title.toString())))
            named << rule;
        else if (isIn(wordingOf(rules, rule)))
            others << rule;
    }
    return named + others;
}

Text citationOf(const RuleSetInfo& rules, const Rule& rule) {
    if (rule.origin != Origin::Published && rule.origin != Origin::Reading)
        return {};
    return rule.pages.isEmpty() ? msg("Source: %1", rules.source)
                                : msg("Source: %1 (rulebook p. %2)", rules.source, rule.pages);
}

} // namespace adjutant
