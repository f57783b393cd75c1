#pragma once

#include "model/base/id.h"
#include "model/base/text.h"
#include "model/base/value.h"

#include <initializer_list>
#include <optional>

namespace adjutant {

enum class AnswerKind : std::uint8_t { YesNo, Count, Measure, Choice, Words, Pick, Picks };

struct Alternative {
    QString id;
    Text label;
    Text hint;
    /// Why the rules do not allow it now. It is shown with the reason, and the players may still take it.
    Text closedBecause;
};

/// A named, typed and labelled value, declared once. The same declaration serves as a fact to ask, a result to report,
/// an optional rule, and a field of a unit, so no form or table needs to know a rule set.
struct Question {
    AnswerKind kind = AnswerKind::YesNo;
    QString key;
    Text label;
    Text hint;
    Value fallback; ///< none if an answer is required
    double minimum = 0;
    double maximum = 0;
    QList<Alternative> alternatives; ///< for a pick, the likeliest first

    /// Throws an Error that names the key if `value` is of the wrong type or out of range.
    Value checked(const Value& value) const;
    /// Reads typed text ("yes", "7,5", "rout", "k1 k2"), then checks it.
    Value parse(const QString& typed) const;
    /// The value as a player would say it.
    Text describe(const Value& value) const;
    qsizetype indexOf(const QString& alternative) const;
};

/// Each of these returns a changed copy, so one declaration can be fitted to the moment at which it is asked.
template <class Self, class Answer>
struct TypedQuestion : Question {
    using Type = Answer;

    Self withDefault(const Answer& answer) const {
        Self copy = self();
        copy.fallback = copy.write(answer);
        return copy;
    }
    Self required() const { return with(&Question::fallback, Value()); }
    Self keyed(QString other) const { return with(&Question::key, std::move(other)); }
    Self labelled(Text other) const { return with(&Question::label, std::move(other)); }
    Self hinted(Text other) const { return with(&Question::hint, std::move(other)); }

    Answer in(const Fields& fields) const { return self().read(fields.value(key, fallback)); }
    Value write(const Answer& answer) const { return answer; }

protected:
    TypedQuestion(AnswerKind answerKind, QString name, Text wording)
        : Question{.kind = answerKind, .key = std::move(name), .label = std::move(wording)} {}

    template <class Member>
    Self with(Member Question::*member, Member value) const {
        Self copy = self();
        copy.*member = std::move(value);
        return copy;
    }
    const Self& self() const { return static_cast<const Self&>(*this); }
};

/// Defaults to no.
struct YesNo : TypedQuestion<YesNo, bool> {
    YesNo(QString name, Text wording);
    static bool read(const Value& value) { return value.toBool(); }
};

/// Defaults to 0 if its range holds 0.
struct Count : TypedQuestion<Count, int> {
    Count(QString name, Text wording, int lowest, int highest);
    Count upTo(int highest) const { return with(&Question::maximum, static_cast<double>(highest)); }
    static int read(const Value& value) { return value.toInt(); }
};

/// A distance, or another number that need not be whole.
struct Measure : TypedQuestion<Measure, double> {
    Measure(QString name, Text wording, double lowest, double highest);
    static double read(const Value& value) { return value.toDouble(); }
};

struct Words : TypedQuestion<Words, QString> {
    Words(QString name, Text wording);
    static QString read(const Value& value) { return value.toString(); }
};

/// One of an enum's values. The alternatives are listed in the enum's order, from 0.
template <class Enum>
struct Choice : TypedQuestion<Choice<Enum>, Enum> {
    Choice(QString name, Text wording, QList<Alternative> inEnumOrder)
        : TypedQuestion<Choice, Enum>(AnswerKind::Choice, std::move(name), std::move(wording)) {
        this->alternatives = std::move(inEnumOrder);
    }

    Choice closing(Enum answer, Text because) const {
        Choice copy = *this;
        copy.alternatives[static_cast<int>(answer)].closedBecause = std::move(because);
        return copy;
    }
    Text nameOf(Enum answer) const { return this->alternatives[static_cast<int>(answer)].label; }
    Enum read(const Value& value) const {
        return static_cast<Enum>(qMax<qsizetype>(0, this->indexOf(value.toString())));
    }
    Value write(Enum answer) const { return this->alternatives[static_cast<int>(answer)].id; }
};

/// A choice whose alternatives are known only when it is asked.
struct OneOf : TypedQuestion<OneOf, QString> {
    OneOf(QString name, Text wording, QList<Alternative> offered = {});
    OneOf among(QList<Alternative> offered) const { return with(&Question::alternatives, std::move(offered)); }
    static QString read(const Value& value) { return value.toString(); }
};

/// One unit, command or the like, found by tag or name: target.among(battle.choices(ids)).
template <class IdType>
struct PickOf : TypedQuestion<PickOf<IdType>, IdType> {
    PickOf(QString name, Text wording)
        : TypedQuestion<PickOf, IdType>(AnswerKind::Pick, std::move(name), std::move(wording)) {}
    PickOf among(QList<Alternative> offered) const { return this->with(&Question::alternatives, std::move(offered)); }
    static IdType read(const Value& value) { return IdType(value.toString()); }
};
using Pick = PickOf<QString>;
using UnitPick = PickOf<UnitId>;

/// Any number of them, or none: "who is within 8 inches?".
template <class IdType>
struct PicksOf : TypedQuestion<PicksOf<IdType>, QList<IdType>> {
    PicksOf(QString name, Text wording)
        : TypedQuestion<PicksOf, QList<IdType>>(AnswerKind::Picks, std::move(name), std::move(wording)) {}
    PicksOf among(QList<Alternative> offered) const { return this->with(&Question::alternatives, std::move(offered)); }
    static QList<IdType> read(const Value& value) { return respelt<IdType>(value.toList()); }
    Value write(const QList<IdType>& ids) const { return respelt<QString>(ids); }
};
using Picks = PicksOf<QString>;
using UnitPicks = PicksOf<UnitId>;

/// An id that a field holds. It defaults to none.
template <class IdType>
struct Reference : TypedQuestion<Reference<IdType>, IdType> {
    Reference(QString name, Text wording)
        : TypedQuestion<Reference, IdType>(AnswerKind::Words, std::move(name), std::move(wording)) {
        this->fallback = QString();
    }
    static IdType read(const Value& value) { return IdType(value.toString()); }
};

const Question* findQuestion(const QList<Question>& questions, const QString& key);

} // namespace adjutant
