#pragma once

#include "model/army/army_face.h"
#include "model/roster/columns.h"
#include "model/roster/sheet.h"

namespace adjutant::roster {

/// Any roster, as a table in which the player may correct columns, cells and rows before it becomes an army.
struct Preview {
    QString name;
    QString rules; ///< if the file names its rule set
    QStringList headings;
    QList<Column> columns; ///< one for each heading
    QList<Row> rows;
    std::optional<Points> statedPoints;
    QList<Text> warnings; ///< about the file

    /// Known from the file's format, or from the numbers that leave no doubt.
    QChar decimalMark;
    /// What the file's separator suggests.
    QChar likelyDecimalMark;
    /// It has no headings that we know.
    bool columnsGuessed = false;
    /// We wrote it, so its text is taken as it stands.
    bool exact = false;

    qsizetype columnOf(Role role) const { return columns.indexOf(Column{role}); }
    /// Whatever else held that meaning gives it up.
    void setColumn(qsizetype index, const Column& column);
    void setCell(qsizetype row, qsizetype column, const QString& text);
};

/// What must be corrected or left out before a roster can be imported.
struct Problem {
    Text text;
    qsizetype row = -1; ///< in Preview::rows
    qsizetype column = -1;
};

struct Imported {
    Army army;
    std::optional<Points> statedPoints;
    QList<Text> warnings; ///< all that was left out, guessed or odd
    QList<Problem> problems;
};

/// The army that a preview stands for.
Imported interpret(const Preview& preview, const RuleSet& rules);

/// Throws an Error for a strength or a stated cost that is not one. Any other odd value only earns a warning.
void checkVitalFields(const Fields& fields);

/// A cell as the value of a field, if it can be one. A profile may also hold words, such as "2D6".
std::optional<Value> readField(const Question& field, const QString& cell);

} // namespace adjutant::roster
