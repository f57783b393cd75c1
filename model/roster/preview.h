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
    Fields armyFields;

    /// Known from the file's format, or from the numbers that leave no doubt.
    QChar decimalMark;
    /// What the file's separator suggests.
    QChar likelyDecimalMark;
    /// It has no headings that we know.
    bool columnsGuessed = false;
    /// We wrote it, so its text is taken as it stands.
    bool exact = false;
    /// Its rows were cut from lines of text.
    bool isText = false;
    /// It is our text for a forum, so what it does not say of a unit is not so.
    bool describesInFull = false;
    /// A unit's points already take in those on the rows of its kit.
    bool totalsIncludeKit = false;

    qsizetype columnOf(Role role) const { return columns.indexOf(Column{role}); }
    /// Whatever else held that meaning gives it up.
    void setColumn(qsizetype index, const Column& column);
    void setCell(qsizetype row, qsizetype column, const QString& text);
    void setKind(qsizetype row, RowKind kind);
};

/// All that a player may say that a row is, with its name.
QList<std::pair<RowKind, Text>> rowKinds(const RuleSet& rules);

/// What must be corrected or left out before a roster can be imported.
struct Problem {
    Text text;
    qsizetype row = -1; ///< in Preview::rows
    qsizetype column = -1;
};

/// What became of a row.
struct RowOutcome {
    qsizetype firstUnit = -1; ///< in Army::units
    int units = 0;
    qsizetype command = -1; ///< that it describes
    QStringList unknown;    ///< its words that were not understood
};

struct Imported {
    Army army;
    std::optional<Points> statedPoints;
    QList<Text> warnings; ///< all that was left out, guessed or odd
    QList<Problem> problems;
    QList<RowOutcome> outcomes; ///< one for each row
    /// How much sense the rule set made of it, for comparison with another's.
    int fit = 0;
};

/// The army that a preview stands for.
Imported interpret(const Preview& preview, const RuleSet& rules);

/// "4 × Heavy spearmen, Elite · 40 pts".
QString describeOutcome(const RowOutcome& outcome, const Army& army, const RuleSet& rules);

/// Throws an Error for a strength or a stated cost that is not one. Any other odd value only earns a warning.
void checkVitalFields(const Fields& fields);

/// A cell as the value of a field, if it can be one. A figure of a profile may also be words, such as "2D6".
std::optional<Value> readField(const Question& field, const QString& cell, bool ofProfile = false);

} // namespace adjutant::roster
