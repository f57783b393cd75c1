#include "model/roster/row_reader.h"

#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int longestExcerpt = 40;
constexpr int mostNamed = 8;

Text whyNoNumber(const Question& range, const QString& cell) {
    const QString text = cell.left(longestExcerpt);
    if (isSheetError(cell))
        return msg("“%1” is not a number but an error in the spreadsheet", text);
    if (isFormula(cell))
        return msg("“%1” is not a number but a formula that was never calculated: open the file in a spreadsheet and "
                   "save it again",
                   text);
    if (isDate(cell))
        return msg("“%1” is not a number but a date, which a spreadsheet may have made of what was typed", text);
    return range.kind == AnswerKind::Count
               ? msg("“%1” is not a whole number from %2 to %3", text, range.minimum, range.maximum)
               : msg("“%1” is not a number of points", text);
}

} // namespace

bool fits(const Question& field, const Value& value) {
    try {
        field.checked(value);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void addNote(Record& record, const QString& note) {
    const QString before = field::notes.in(record.fields);
    record.fields.insert(field::notes.key, (before.isEmpty() ? note : before + u'\n' + note).left(limits::textLength));
}

Text firstFew(const QStringList& names) {
    QList<Text> shown;
    for (const QString& name : names.mid(0, mostNamed))
        shown << toText(name);
    if (names.size() > mostNamed)
        shown << plural(names.size() - mostNamed, "%n other", "%n others");
    return Text::list(shown);
}

RowReader::RowReader(const Preview& preview, const RuleSet& rules, Imported& read)
    : preview_(preview), read_(read), profile_(profileKeys(rules)) {}

QStringList RowReader::cells(Role role) const {
    QStringList found;
    for (qsizetype column = 0; column < preview_.columns.size(); ++column)
        if (preview_.columns[column].role == role && !row().cell(column).isEmpty() && !isDash(row().cell(column)))
            found << row().cell(column).left(limits::textLength);
    return found;
}

QString RowReader::headingOf(qsizetype column) const {
    const QString heading = preview_.headings.value(column).left(longestExcerpt);
    return heading.isEmpty() ? words("Column %1", column + 1) : heading;
}

Text RowReader::place() const {
    return preview_.isText ? msg("Line %1", row().number) : msg("Row %1", row().number);
}

std::optional<double> RowReader::number(Role role, const Question& range) {
    const QString text = cell(role).trimmed();
    if (text.isEmpty() || isDash(text))
        return {};
    const auto typed = readNumber(text);
    double value = typed ? typed->value : 0;
    const QChar mark = typed ? typed->doubtfulMark : QChar();
    if (!mark.isNull() && mark == preview_.decimalMark) {
        value /= 1000;
    } else if (!mark.isNull() && preview_.decimalMark.isNull() && mark == preview_.likelyDecimalMark) {
        refuse(msg("“%1” may be %2 or %3: write it without a thousands separator or with fewer decimals", text, value,
                   value / 1000),
               preview_.columnOf(role));
        return {};
    }
    if (typed && fits(range, value))
        return value;
    refuse(whyNoNumber(range, text), preview_.columnOf(role));
    return {};
}

QString RowReader::name() {
    QString text = cell(Role::Name);
    if (preview_.exact)
        return text;
    if (isSheetError(text))
        refuse(msg("“%1” is not a name but an error in the spreadsheet", text), preview_.columnOf(Role::Name));
    else if (isDate(text))
        warn(msg("the name “%1” is a date, which a spreadsheet may have made of what was typed", text));
    return text.simplified();
}

void RowReader::readFields(Record& record, const QList<Question>& fields) {
    readOtherFields(record, fields);
    for (qsizetype column = 0; column < preview_.columns.size(); ++column) {
        const QString text = row().cell(column);
        const Role role = text.isEmpty() ? Role::Unused : preview_.columns[column].role;
        if (role != Role::OtherFields && text.size() > limits::textLength)
            refuse(msg("longer than the limit of %1 characters", limits::textLength), column);
        else if (role == Role::Notes)
            addNote(record, text);
        else if (role == Role::Field)
            readValue(record, findQuestion(fields, preview_.columns[column].field), column);
    }
}

void RowReader::readOtherFields(Record& record, const QList<Question>& fields) {
    if (cell(Role::OtherFields).isEmpty())
        return;
    try {
        record.fields = fieldsFromJson(json::parseObject(cell(Role::OtherFields).toUtf8()));
        checkVitalFields(record.fields);
    } catch (const Error& error) {
        refuse(error.text(), preview_.columnOf(Role::OtherFields));
    }
    for (const Question& field : fields)
        if (const Value value = record.fields.value(field.key); !value.isNone() && !fits(field, value))
            warnOfOddValue(field, value.spelling());
}

void RowReader::readValue(Record& record, const Question* field, qsizetype column) {
    const QString text = row().cell(column);
    const auto value = field ? readField(*field, text, profile_.contains(field->key)) : std::nullopt;
    if (value) {
        record.fields.insert(field->key, *value);
        if (!fits(*field, *value) && !isDash(text))
            warnOfOddValue(*field, text);
    } else if (!isDash(text) && (preview_.exact || !field || field->kind != AnswerKind::Choice)) {
        // A unit's reader takes such a choice for troop words.
        addNote(record, words("%1: %2", headingOf(column), text));
        warn(msg("“%1” means nothing under “%2”, so it went into the notes", text.left(longestExcerpt),
                 headingOf(column)));
    }
}

void RowReader::warnOfOddValue(const Question& field, const QString& text) {
    warn(msg("“%1” is no usual value for %2, and is kept as it is", text.left(longestExcerpt), field.label));
}

void RowReader::keepUnknown(Record& record, const QStringList& unknown, bool inNotes) {
    if (inNotes && !unknown.isEmpty())
        addNote(record, unknown.join(", "));
    read_.outcomes[index_].unknown += unknown;
    for (const QString& item : unknown) {
        if (!unknownSeen_.contains(item))
            unknown_ << placed(item);
        unknownSeen_ << item;
    }
}

QString RowReader::placed(const QString& quoted) const {
    const QString excerpt = quoted.size() > longestExcerpt ? quoted.left(longestExcerpt) + u'…' : quoted;
    return words("“%1” (%2)", excerpt, place().toString().toLower());
}

void RowReader::warn(const Text& text) {
    read_.warnings << msg("%1: %2", place(), text);
}

void RowReader::refuse(const Text& cause, qsizetype column) {
    read_.problems << Problem{column < 0 ? msg("%1: %2", place(), cause)
                                         : msg("%1, under “%2”: %3", place(), headingOf(column), cause),
                              index_, column};
}

void RowReader::sumUp() {
    for (qsizetype column = 0; column < preview_.columns.size(); ++column)
        if (preview_.columns[column].role == Role::Unused && std::ranges::any_of(preview_.rows, [&](const Row& row) {
                return row.taken && row.kind == RowKind::Unit && !row.cell(column).isEmpty();
            }))
            read_.warnings << msg("The column “%1” was left out", headingOf(column));
    QStringList strays;
    for (index_ = 0; index_ < preview_.rows.size(); ++index_)
        if (row().isStray && !row().taken)
            strays << placed(row().source.trimmed());
    if (!strays.isEmpty())
        read_.warnings << msg("Left out, as no part of the list: %1", firstFew(strays));
    if (!unknown_.isEmpty())
        read_.warnings << msg("Not understood, and kept in the name or notes: %1", firstFew(unknown_));
}

} // namespace adjutant::roster
