#include "model/roster/list_terms.h"

#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/lists/wording.h"
#include "model/roster/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

template <class Bound>
QString boundsText(const std::optional<Bound>& least, const std::optional<Bound>& most, QString (*spelt)(Bound)) {
    if (least && most)
        return *least == *most ? spelt(*least) : spelt(*least) + u'–' + spelt(*most);
    if (least)
        return spelt(*least) + u'+';
    return most ? "≤ " + spelt(*most) : QString();
}

/// The two ends as they were typed. An open one is empty.
std::pair<QString, QString> boundsIn(const QString& typed) {
    static const QRegularExpression atMost(R"(^(?:≤|<=|max\w*\.?|at most|au plus) ?(.+)$)");
    static const QRegularExpression atLeast(R"(^(?:≥|>=|min\w*\.?|at least|au moins) ?(.+)$|^(.+?) ?\+$)");
    static const QRegularExpression between(R"(^(.*?) ?(?:-|\.\.| to | a ) ?(.*)$)");
    const QString plain = folded(typed);
    if (const auto match = atMost.match(plain); match.hasMatch())
        return {{}, match.captured(1)};
    if (const auto match = atLeast.match(plain); match.hasMatch())
        return {match.captured(1) + match.captured(2), {}};
    if (const auto match = between.match(plain); match.hasMatch())
        return {match.captured(1), match.captured(2)};
    return {plain, plain};
}

QString idNamed(const QString& typed, const TermScope& scope) {
    const QString name = folded(unquotedName(typed));
    const auto among = [&](const auto& items) {
        const auto found = std::ranges::find(items, name, [](const auto& item) { return folded(item.name); });
        return found == items.end() ? nullptr : &*found;
    };
    const lists::ArmyList& list = scope.list;
    if (const auto* option = scope.entry ? among(scope.entry->options) : nullptr)
        return option->id;
    if (const auto* variant = among(list.variants))
        return variant->id;
    if (const auto* entry = among(list.entries))
        return entry->id;
    if (const auto* category = among(list.categories))
        return category->id;
    for (const lists::ListEntry& entry : list.entries)
        if (const auto* option = among(entry.options))
            return option->kind();
    const Question* origin = findQuestion(scope.rules.info().commandFields, lists::originSet);
    for (const Alternative& each : origin ? origin->alternatives : QList<Alternative>())
        if (folded(each.label.toString()) == name && !list.findVariant(each.id))
            return scope.list.variants.emplace_back(lists::Variant{each.id, each.label.toString(), lists::originSet})
                .id;
    throw Error(msg("The list has no option, period, entry or category called “%1”", unquotedName(typed).left(80)));
}

/// Whether the item is a field's label, perhaps with a value or an amount to add, or one of its alternatives.
bool readLabelledTrait(const QString& item, Fields& sets, Fields& adds, const QList<Question>& among) {
    static const QRegularExpression form(R"(^(.+?) ?(?:: ?(.+)| ([+-]\d{1,4}(?:\.\d+)?)| (\d{1,4}))?$)");
    const auto match = form.match(folded(item));
    for (const Question& field : among) {
        const auto named = [&](const QString& name) {
            return std::ranges::find(field.alternatives, name,
                                     [](const Alternative& each) { return folded(each.label.toString()); });
        };
        const bool isLabel = folded(field.label.toString()) == match.captured(1);
        const QString value = match.captured(2) + match.captured(4);
        const bool isNumber = field.kind == AnswerKind::Count || field.kind == AnswerKind::Measure;
        if (const auto choice = named(isLabel && !value.isEmpty() ? value : folded(item));
            choice != field.alternatives.end())
            sets.insert(field.key, choice->id);
        else if (isLabel && isNumber && match.hasCaptured(3))
            adds.insert(field.key, match.captured(3).toDouble());
        else if (isLabel && !value.isEmpty())
            sets.insert(field.key,
                        field.kind == AnswerKind::YesNo && value == folded(field.describe(false).toString())
                            ? Value(false)
                            : field.parse(field.kind == AnswerKind::Words ? item.section(u':', 1).trimmed() : value));
        else if (isLabel && field.kind == AnswerKind::YesNo)
            sets.insert(field.key, true);
        else
            continue;
        return true;
    }
    return false;
}

} // namespace

QString spanText(const lists::Span& span) {
    return boundsText<int>(span.least, span.most, [](int number) { return QString::number(number); });
}

lists::Span readSpan(const QString& typed) {
    const auto number = [&](const QString& end) -> std::optional<int> {
        bool isNumber = false;
        if (const int read = end.toInt(&isNumber); isNumber && read >= 0)
            return read;
        if (!end.isEmpty())
            throw Error(msg("“%1” is not a number or a range, such as 4-12, 4+ or max 12", typed.left(80)));
        return {};
    };
    const auto [least, most] = boundsIn(typed);
    const lists::Span span{number(least), number(most)};
    if (span.least && span.most && *span.least > *span.most)
        throw Error(msg("%1: its minimum is above its maximum", typed.trimmed()));
    return span;
}

QString yearsText(const lists::Span& years) {
    const auto end = [](std::optional<int> year) { return year ? QString::number(*year) : QString(); };
    return years.isOpen() ? QString() : end(years.least) + ".." + end(years.most);
}

lists::Span readYears(const QString& typed) {
    static const QString year = R"((?:(?:ad ?)?(-?\d{1,5}) ?(?:(bce?|av[a-z. -]*?)|ad|ce)?)?)";
    static const QRegularExpression form(u'^' + year + R"( ?(?:\.\.\.?| to | a |(?<=[\dce])-| - ) ?)" + year + u'$');
    const auto match = form.match(folded(typed));
    if (!match.hasMatch() && !typed.trimmed().isEmpty())
        throw Error(msg("“%1” is not two years, such as 500 BC..20 or 1066..", typed.left(80)));
    const auto end = [&](int group) {
        return match.hasCaptured(group)
                   ? std::optional(match.captured(group).toInt() * (match.hasCaptured(group + 1) ? -1 : 1))
                   : std::nullopt;
    };
    lists::Span years{end(1), end(3)};
    if (match.hasCaptured(4) && years.least > 0) // "500-300 BC"
        years.least = -years.least.value_or(0);
    if (years.least && years.most && *years.least > *years.most)
        throw Error(msg("%1: the first year is after the last", typed.trimmed()));
    return years;
}

QStringList partedBy(QChar mark, const QString& typed) {
    QStringList items{QString()};
    bool isQuoted = false;
    for (const QChar character : typed) {
        isQuoted = isQuoted != (character == u'"');
        if (character == mark && !isQuoted)
            items << QString();
        else
            items.last() += character;
    }
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

QString quotedName(const QString& name) {
    static const QRegularExpression parting(R"([,;:|]|\.\.|^(?:not|sans) )", QRegularExpression::CaseInsensitiveOption);
    return name.contains(parting) ? u'"' + name + u'"' : name;
}

QString unquotedName(const QString& typed) {
    const QString name = typed.trimmed();
    return name.size() > 1 && name.startsWith(u'"') && name.endsWith(u'"') ? name.mid(1, name.size() - 2) : name;
}

QString conditionText(const lists::Condition& when, const TermScope& scope) {
    const auto names = [&](const QStringList& ids) {
        QStringList named;
        for (const QString& id : ids)
            named << quotedName(lists::nameIn(scope.list, scope.entry, id));
        return named;
    };
    QStringList terms = names(when.all) << names(when.any).join(" | ");
    for (const QString& name : names(when.none))
        terms << words("not %1##a condition", name);
    terms << yearsText(when.years) << (when.points.isOpen() ? QString() : yearsText(when.points) + " pts");
    terms.removeAll(QString());
    return terms.join(", ");
}

lists::Condition readCondition(const QString& typed, const TermScope& scope) {
    static const QRegularExpression negation(R"(^(?:not|sans) (.+)$)", QRegularExpression::CaseInsensitiveOption);
    lists::Condition when;
    for (const QString& term : partedBy(u',', typed)) {
        const QStringList either = partedBy(u'|', term);
        if (const auto negated = negation.match(term); negated.hasMatch()) {
            for (const QString& name : partedBy(u'|', negated.captured(1)))
                when.none << idNamed(name, scope);
        } else if (either.size() > 1) {
            if (!when.any.isEmpty())
                throw Error(msg("A condition may have only one choice with |"));
            for (const QString& name : either)
                when.any << idNamed(name, scope);
        } else if (term.contains("..") && !term.startsWith(u'"')) {
            (term.endsWith("pts") ? when.points : when.years) =
                readYears(term.endsWith("pts") ? term.chopped(3) : term);
        } else {
            when.all << idNamed(term, scope);
        }
    }
    return when;
}

QString limitsText(const QList<lists::Limit>& limits, const TermScope& scope) {
    QStringList items;
    for (const lists::Limit& limit : limits) {
        const QString when = conditionText(limit.when, scope);
        const QString units = limit.perPoints > 0 && !limit.units.isOpen()
                                  ? words("%1 per %2##points", spanText(limit.units), QString::number(limit.perPoints))
                                  : spanText(limit.units);
        for (const QString& bounds :
             {units, boundsText<lists::Share>(limit.leastShare, limit.mostShare,
                                              [](lists::Share share) { return share.spelling(); })})
            if (!bounds.isEmpty())
                items << (when.isEmpty() ? bounds : when + ": " + bounds);
    }
    return items.join("; ");
}

QList<lists::Limit> readLimits(const QString& typed, const TermScope& scope) {
    static const QRegularExpression perPoints(R"( (?:per|par) (\d{1,5})(?: ?pts| points)?$)");
    QList<lists::Limit> limits;
    for (const QString& item : partedBy(u';', typed)) {
        QStringList halves = partedBy(u':', item);
        QString bounds = folded(halves.isEmpty() ? item : halves.takeLast());
        lists::Limit limit{.when = readCondition(halves.join(u','), scope)};
        limit.perPoints = perPoints.match(bounds).captured(1).toInt();
        bounds.remove(perPoints);
        if (bounds.contains(u'%') || bounds.contains(u'/')) {
            const auto [least, most] = boundsIn(bounds);
            // Nobody means exactly a quarter.
            limit.leastShare =
                least.isEmpty() || least == most ? std::nullopt : std::optional(lists::Share::parse(least));
            limit.mostShare = most.isEmpty() ? std::nullopt : std::optional(lists::Share::parse(most));
        } else {
            limit.units = readSpan(bounds);
        }
        limits << limit;
    }
    return limits;
}

QString traitsText(const Fields& sets, const Fields& adds, const QList<Question>& among) {
    QStringList items;
    for (const Question& field : among) {
        const QString label = field.label.toString();
        if (const Value value = sets.value(field.key); value == Value(true))
            items << label;
        else if (const QString name = field.describe(value).toString();
                 field.kind == AnswerKind::Choice && !value.isNone() && name.size() > 2)
            items << name;
        else if (!value.isNone())
            items << label + ": " + (value.type() == Value::Type::Number ? value.spelling() : name);
        if (const Value added = adds.value(field.key); !added.isNone())
            items << label + (added.toDouble() < 0 ? " " : " +") + added.spelling();
    }
    for (QString& item : items)
        item = item.contains(u',') ? u'"' + item + u'"' : item;
    return items.join(", ");
}

void readTraits(const QString& typed, Fields& sets, Fields& adds, const QList<Question>& among, const RuleSet& rules) {
    Fields newSets;
    Fields newAdds;
    QStringList others;
    for (const QString& item : partedBy(u',', typed))
        if (!readLabelledTrait(unquotedName(item), newSets, newAdds, among))
            others << item;
    if (!others.isEmpty()) {
        const Vocabulary vocabulary = Vocabulary::ofUnits(rules);
        const Reading reading = vocabulary.read(others.join(", "), Care::Loose, newSets);
        if (!reading.unknown.isEmpty())
            throw Error(msg("Not understood: %1", reading.unknown.join(", ")));
        Record said{.fields = newSets};
        vocabulary.apply(reading.fields, said);
        newSets = said.fields;
    }
    for (const Question& field : among) {
        sets.remove(field.key);
        adds.remove(field.key);
    }
    sets.insert(newSets);
    adds.insert(newAdds);
}

} // namespace adjutant::roster
