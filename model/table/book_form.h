#pragma once

#include "model/battle/session.h"

/// The Book figures that a battle's two armies can need, to be filled in before play.
namespace adjutant {

/// One chart as the page shows it. A chart that turns a margin or score into a result is turned round: it has a row for
/// each case and a column for each result, and a cell holds a range such as "1–3" or "7+".
struct BookGrid {
    QString title;
    QString note;
    QStringList rows;
    QStringList columns;
    QList<QStringList> cells;
    QStringList options; ///< what a cell may hold, if that is no number
};

class BookForm {
public:
    /// The session must outlive it.
    explicit BookForm(Session& session);

    int size() const { return static_cast<int>(parts_.size()); }
    BookGrid grid(int index) const;
    int needed() const;
    int missing() const;

    /// Each is one entry in the log. It throws an Error that names the cell, and has then changed nothing.
    /// Typing nothing empties a cell.
    void type(int index, int row, int column, const QString& typed);
    void paste(int index, int row, int column, const QString& pasted);

private:
    struct Part {
        Chart whole;
        Chart needed;
        bool inRanges = false;
    };

    Fields figuresOf(const Part& part) const { return session_.battle().charts.cells.value(part.whole.id); }
    void enter(const Part& part, const Fields& cells);

    Session& session_;
    QList<Part> parts_;
};

/// The Book figures of `now` that differ from `before`. One that was emptied has no value.
QMap<QString, Fields> changedBookFigures(const RuleSet& rules, const Charts& before, const Charts& now);

} // namespace adjutant
