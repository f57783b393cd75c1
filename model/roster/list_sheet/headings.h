#pragma once

#include "model/roster/columns.h"
#include "model/roster/sheet.h"

/// An army list as a table. docs/army-lists.md describes its rows and columns.
namespace adjutant::roster::list_sheet {

/// Heads the first column of the tables that we write, which holds each row's kind.
inline const QString ownHeading = "Adjutant list 1";

/// In the order in which we write them. Those from Field on are only read.
enum class Holds : std::uint8_t {
    Kind,
    Name,
    Category,
    Points,
    UnitPoints,
    Least,
    Most,
    LeastModels,
    MostModels,
    Traits,
    Group,
    Period,
    Notes,
    Id,
    Other,
    Field,
    Limit, ///< "4–12"
    Size,  ///< "10–40", "10+"
    Options,
    Unknown,
};

struct Heading {
    Holds holds = Holds::Unknown;
    QString text;
    QString field;
    bool saysEach = false; ///< of Points: they are plainly those of one model
};

struct Headings {
    qsizetype row = -1;
    QList<Heading> columns;
    qsizetype known = 0;
};

QString headingOf(Holds holds);
/// Among the first rows, the one that has a name and most other headings. Its `row` is -1 if there is none.
Headings findListHeadings(const QList<Row>& rows, const RuleSet& rules);

} // namespace adjutant::roster::list_sheet
