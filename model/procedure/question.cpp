#include "model/procedure/question.h"

#include "model/base/error.h"
#include "model/base/limits.h"

#include <QRegularExpression>

#include <cmath>

namespace adjutant {
namespace {

[[noreturn]] void refuse(const Question& question, const Value& value, const Text& expected) {
    const QString shown = value.spelling().left(40);
    const bool quoted = value.type() == Value::Type::String;
    throw Error(msg("%1: expected %2, not %3", question.key, expected, quoted ? "“" + shown + "”" : shown));
}

QString checkedAlternative(const Question& question, const Value& value) {
    const bool isId = value.type() == Value::Type::String;
    // A pick with nobody listed is a declaration: its candidates are known only when it is asked.
    if (isId && question.alternatives.isEmpty())
        return value.toString();
    const auto index = isId ? question.indexOf(value.toString()) : -1;
    if (index >= 0)
        return question.alternatives[index].id;
    QStringList ids;
    for (const Alternative& alternative : question.alternatives)
        ids << alternative.id;
    refuse(question, value, msg("one of %1", ids.join(", ")));
}

Value checkedNumber(const Question& question, const Value& value) {
    const double number = value.toDouble();
    const bool whole = question.kind == AnswerKind::Count;
    const bool inRange = number >= question.minimum && number <= question.maximum;
    if (value.type() != Value::Type::Number || !inRange || (whole && number != std::floor(number)))
        refuse(question, value,
               whole ? msg("a whole number from %1 to %2", question.minimum, question.maximum)
                     : msg("a number from %1 to %2", question.minimum, question.maximum));
    return value;
}

QStringList splitIds(const QString& typed) {
    static const QRegularExpression separators("[\\s,]+");
    return typed.split(separators, Qt::SkipEmptyParts);
}

Value checkedPicks(const Question& question, const Value& value) {
    if (value.type() != Value::Type::List && value.type() != Value::Type::String)
        refuse(question, value, msg("a list"));
    QStringList ids;
    for (const QString& id : value.toList() + splitIds(value.toString()))
        ids << checkedAlternative(question, id);
    ids.removeDuplicates();
    return ids;
}

} // namespace

Value Question::checked(const Value& value) const {
    switch (kind) {
    case AnswerKind::YesNo:
        if (value.type() != Value::Type::Bool)
            refuse(*this, value, msg("true or false"));
        return value;
    case AnswerKind::Count:
    case AnswerKind::Measure:
        return checkedNumber(*this, value);
    case AnswerKind::Choice:
    case AnswerKind::Pick:
        return checkedAlternative(*this, value);
    case AnswerKind::Picks:
        return checkedPicks(*this, value);
    case AnswerKind::Words:
        break;
    }
    if (value.type() != Value::Type::String || value.toString().size() > limits::textLength)
        refuse(*this, value, msg("a text within the limit of %1 characters", limits::textLength));
    return value;
}

Value Question::parse(const QString& typed) const {
    QString plain = typed.trimmed().toLower();
    if (kind == AnswerKind::YesNo) {
        if (QStringList{"yes", "y", "true", "on", "1", words("Yes").toLower()}.contains(plain))
            return true;
        if (QStringList{"no", "n", "false", "off", "0", words("No").toLower()}.contains(plain))
            return false;
    } else if (kind == AnswerKind::Count || kind == AnswerKind::Measure) {
        bool isNumber = false;
        const double number = plain.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
        if (isNumber)
            return checked(number);
    }
    return checked(kind == AnswerKind::Words ? typed : typed.trimmed());
}

Text Question::describe(const Value& value) const {
    if (value.type() == Value::Type::Bool)
        return value.toBool() ? msg("Yes") : msg("No");
    if (value.type() == Value::Type::Number)
        return minimum < 0 && kind == AnswerKind::Count ? Text::signedNumber(value.toInt())
                                                        : Text::number(value.toDouble());
    if (value.type() == Value::Type::List) {
        QList<Text> names;
        for (const QString& id : value.toList())
            names << describe(id);
        return names.isEmpty() ? msg("None") : Text::list(names);
    }
    const auto index = indexOf(value.toString());
    return index >= 0 ? alternatives[index].label : Text::verbatim(value.toString());
}

qsizetype Question::indexOf(const QString& alternative) const {
    for (qsizetype index = 0; index < alternatives.size(); ++index)
        if (const QString& id = alternatives[index].id;
            id.size() == alternative.size() && id.compare(alternative, Qt::CaseInsensitive) == 0)
            return index;
    return -1;
}

YesNo::YesNo(QString name, Text wording) : TypedQuestion(AnswerKind::YesNo, std::move(name), std::move(wording)) {
    fallback = false;
}

Count::Count(QString name, Text wording, int lowest, int highest)
    : TypedQuestion(AnswerKind::Count, std::move(name), std::move(wording)) {
    minimum = lowest;
    maximum = highest;
    if (lowest <= 0 && highest >= 0)
        fallback = 0;
}

Measure::Measure(QString name, Text wording, double lowest, double highest)
    : TypedQuestion(AnswerKind::Measure, std::move(name), std::move(wording)) {
    minimum = lowest;
    maximum = highest;
}

Words::Words(QString name, Text wording) : TypedQuestion(AnswerKind::Words, std::move(name), std::move(wording)) {}

OneOf::OneOf(QString name, Text wording, QList<Alternative> offered)
    : TypedQuestion(AnswerKind::Choice, std::move(name), std::move(wording)) {
    alternatives = std::move(offered);
}

const Question* findQuestion(const QList<Question>& questions, const QString& key) {
    for (const Question& question : questions)
        if (question.key == key)
            return &question;
    return nullptr;
}

} // namespace adjutant
