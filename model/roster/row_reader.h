#pragma once

#include "model/roster/preview.h"
#include "model/roster/vocabulary.h"

namespace adjutant::roster {

/// Reads the cells of one row of a preview at a time, and names that row in whatever it has to say of them.
class RowReader {
public:
    RowReader(const Preview& preview, const RuleSet& rules, Imported& read);

    void moveTo(qsizetype index) { index_ = index; }
    qsizetype index() const { return index_; }
    const Row& row() const { return preview_.rows[index_]; }
    QString cell(Role role) const { return row().cell(preview_.columnOf(role)); }
    /// Those that are filled.
    QStringList cells(Role role) const;
    QString headingOf(qsizetype column) const;
    /// "Row 4", or in text "Line 4".
    Text place() const;

    /// Nothing if the cell is blank, or has been refused.
    std::optional<double> number(Role role, const Question& range);
    /// Refuses a spreadsheet's error, and warns of a date.
    QString name();
    /// The columns of notes and of single fields.
    void readFields(Record& record, const QList<Question>& fields);
    /// Keeps words that meant nothing where the player will see them.
    void keepUnknown(Record& record, const QStringList& unknown, bool inNotes = true);

    /// These two put the row's place before the words.
    void warn(const Text& text);
    void refuse(const Text& cause, qsizetype column = -1);
    /// The warnings about all the rows together.
    void sumUp();

private:
    /// "“red cloaks” (line 4)".
    QString placed(const QString& quoted) const;
    void readOtherFields(Record& record, const QList<Question>& fields);
    void readValue(Record& record, const Question* field, qsizetype column);
    void warnOfOddValue(const Question& field, const QString& text);

    const Preview& preview_;
    Imported& read_;
    QStringList profile_;
    QStringList unknown_;
    QSet<QString> unknownSeen_;
    qsizetype index_ = 0;
};

bool fits(const Question& field, const Value& value);
void addNote(Record& record, const QString& note);
/// "A, B and 7 others".
Text firstFew(const QStringList& names);

} // namespace adjutant::roster
