#pragma once

#include "model/base/text.h"

#include <QStringList>

namespace adjutant::roster {

enum class RowKind : std::uint8_t {
    Unit,
    // These three belong to the unit above.
    Kit,    ///< its points are added
    Models, ///< so is its count
    Cost,   ///< its points are the whole unit's
    Command,
    Commander,
    Section, ///< a heading, such as "Cavalry"
    Army,    ///< its camp, its list
    Total,
    Other, ///< never taken
};

inline bool isPart(RowKind kind) {
    return kind == RowKind::Kit || kind == RowKind::Models || kind == RowKind::Cost;
}

/// One line of a roster, as text.
struct Row {
    int number = 0; ///< as a spreadsheet would show it
    QStringList cells;
    bool taken = true; ///< false for a total, a setting, or whatever else is no unit
    /// Why its cells cannot be trusted. It stops the import until the row is corrected or left out.
    Text fault;
    /// What was guessed about it. It is a warning until the row is corrected or left out.
    Text doubt;
    RowKind kind = RowKind::Unit;
    QString source; ///< the line of text that the cells were cut from
    /// A line that may have been meant as part of the list. It is a warning while it is left out.
    bool isStray = false;
    bool hidden = false;
    bool indented = false; ///< with spaces

    QString cell(qsizetype column) const { return cells.value(column); }
};

/// Cells before anything is known of their meaning. Blank rows are left out.
struct Sheet {
    QString name;
    QList<Row> rows;
    QChar separator;          ///< null for a workbook
    bool endsMidLine = false; ///< its last line has no line end, so it may have been cut short
    QList<Text> warnings;
    /// Why it is no roster, if it has more rows or columns than any army. No more are then added.
    Text excess;

    void add(int number, const QStringList& cells, bool hidden = false);
};

constexpr int widestSheet = 500;

/// Throws the Error that names the limit on units.
[[noreturn]] void refuseAsTooManyUnits();

/// Reads UTF-8, UTF-16, UTF-32 and the Western code pages. Throws an Error if the bytes are not text.
QString decodeText(const QByteArray& bytes, QList<Text>& warnings);

/// Throws an Error, naming the row, for a quotation that never closes, unless only the text's start is `sampled`.
Sheet readDelimited(const QString& text, QChar separator, bool sampled = false);

} // namespace adjutant::roster
