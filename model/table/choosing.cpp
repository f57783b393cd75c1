#include "model/table/choosing.h"

#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/procedure/matching.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

std::optional<Value> picksIn(const Question& question, const QString& typed, const Battle& battle) {
    static const QRegularExpression separators("[\\s,]+");
    QStringList ids;
    const QString plain = folded(typed);
    if (plain == u"-" || plain == folded(words("None")) || plain == folded(words("nobody##quick entry")))
        return ids;
    if (plain == folded(words("all##quick entry"))) {
        for (const Alternative& alternative : question.alternatives)
            ids << alternative.id;
        return ids;
    }
    for (const QString& word : plain.split(separators, Qt::SkipEmptyParts)) {
        const QStringList named = respelt<QString>(unitsTagged(battle, word).value_or(UnitIds{UnitId(word)}));
        const qsizetype before = ids.size();
        std::ranges::copy_if(named, std::back_inserter(ids),
                             [&](const QString& id) { return question.indexOf(id) >= 0; });
        if (ids.size() > before)
            continue;
        const Matches whole = match(typed, question.alternatives, battle.hiddenUnits());
        return whole.certain ? std::optional<Value>(QStringList{whole.found.first().id}) : std::nullopt;
    }
    return question.checked(ids);
}

} // namespace

Choosing::Choosing(Question question, const Value& answer) : question_(std::move(question)), shown_(all()) {
    const Value usual = answer.isNone() ? question_.fallback : answer;
    ticked_ = usual.toList();
    for (int index = 0; index < shown_.size(); ++index)
        if (!usual.isNone() && valueOf(shown_[index]) == usual)
            current_ = index;
}

QList<Alternative> Choosing::all() const {
    return question_.kind == AnswerKind::YesNo ? QList<Alternative>{{"yes", msg("Yes")}, {"no", msg("No")}}
                                               : question_.alternatives;
}

Value Choosing::valueOf(const Alternative& option) const {
    return question_.kind == AnswerKind::YesNo ? Value(option.id == u"yes") : Value(option.id);
}

void Choosing::search(const QString& typed, const QSet<QString>& hiddenUnits) {
    if (question_.kind == AnswerKind::Picks)
        return;
    shown_ = match(typed, all(), hiddenUnits).found;
    current_ = shown_.isEmpty() || typed.trimmed().isEmpty() ? -1 : 0;
}

void Choosing::move(int step) {
    const int count = static_cast<int>(shown_.size());
    if (count > 0)
        current_ = current_ < 0 ? (step > 0 ? 0 : count - 1) : (current_ + step + count) % count;
}

std::optional<Value> Choosing::choose(int index) {
    if (index < 0)
        index = current_;
    if (index < 0 || index >= shown_.size())
        return {};
    current_ = index;
    if (question_.kind != AnswerKind::Picks)
        return valueOf(shown_[index]);
    if (!ticked_.removeOne(shown_[index].id))
        ticked_ << shown_[index].id;
    return {};
}

std::optional<Value> Choosing::choose(const QString& id) {
    shown_ = all();
    return offers(id) ? choose(static_cast<int>(question_.indexOf(id))) : std::nullopt;
}

std::optional<Value> Choosing::take(const QString& typed, const Battle& battle) const {
    if (question_.kind == AnswerKind::Picks) {
        const auto named = typed.trimmed().isEmpty() ? Value(QStringList()) : picksIn(question_, typed, battle);
        if (!named)
            throw Error(msg("“%1” names none of these", typed));
        return question_.checked(ticked_ + named->toList());
    }
    if (hasOptions())
        return current_ < 0 ? std::nullopt : std::optional(valueOf(shown_[current_]));
    if (typed.isEmpty())
        return question_.fallback.isNone() ? std::nullopt : std::optional(question_.fallback);
    Question named = question_;
    named.key = battle.say(question_.label);
    return named.parse(typed);
}

view::Choices Choosing::view(const QSet<QString>& hiddenUnits, const Battle& battle) const {
    view::Choices choices{.question = question_.label.toString(hiddenUnits),
                          .hint = question_.hint.toString(hiddenUnits),
                          .current = current_,
                          .several = question_.kind == AnswerKind::Picks,
                          .ofUnits = battle.findUnit(UnitId(question_.alternatives.value(0).id)) != nullptr};
    for (const Alternative& option : shown_)
        choices.options << view::Option{option.label.toString(hiddenUnits), option.hint.toString(hiddenUnits),
                                        option.closedBecause.toString(hiddenUnits), ticked_.contains(option.id)};
    return choices;
}

std::optional<Value> answerIn(const Question& question, const QString& typed, const Battle& battle) {
    if (typed.trimmed().isEmpty())
        return {};
    if (question.kind == AnswerKind::Picks)
        return picksIn(question, typed, battle);
    if (question.kind == AnswerKind::Choice || question.kind == AnswerKind::Pick) {
        const Matches named = match(typed, question.alternatives, battle.hiddenUnits());
        if (named.certain)
            return named.found.first().id;
        // "s" is Shaken, though it is in "Retire shaken" too.
        QList<Alternative> begun = question.kind == AnswerKind::Choice ? question.alternatives : QList<Alternative>();
        begun.removeIf(
            [&](const Alternative& each) { return !folded(battle.say(each.label)).startsWith(folded(typed)); });
        return begun.size() == 1 ? std::optional<Value>(begun.first().id) : std::nullopt;
    }
    if (question.kind == AnswerKind::YesNo)
        for (const bool yes : {true, false})
            if (folded(question.describe(yes).toString()).startsWith(folded(typed)))
                return yes;
    try {
        return question.parse(typed);
    } catch (const Error&) {
        return {};
    }
}

std::optional<UnitIds> unitsTagged(const Battle& battle, const QString& word) {
    static const QRegularExpression range(R"(^(\D+)(\d{1,4})\.{2,3}(?:\1)?(\d{1,4})$)");
    QStringList tags{word};
    if (const auto parts = range.match(word); parts.hasMatch()) {
        const int last = parts.captured(3).toInt();
        int number = parts.captured(2).toInt();
        for (tags = QStringList{parts.captured(1) + QString::number(number)}; number != last;)
            tags << parts.captured(1) + QString::number(number += number < last ? 1 : -1);
    }
    UnitIds ids;
    for (const QString& tag : std::as_const(tags)) {
        const auto unit = std::ranges::find_if(
            battle.units, [&](const Unit& each) { return each.tag.compare(tag, Qt::CaseInsensitive) == 0; });
        if (unit == battle.units.end())
            return {};
        ids << unit->id;
    }
    return ids;
}

} // namespace adjutant
