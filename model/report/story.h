#pragma once

#include "model/report/plot.h"
#include "model/report/report.h"
#include "model/table/board.h"

/// A battle told for a reader, in plain text that each format escapes and lays out in its own way.
namespace adjutant {

/// One line of a list.
struct StoryLine {
    enum class Kind : std::uint8_t { Event, Starred, Quotation };
    Kind kind = Kind::Event;
    QString lead; ///< in bold
    QString text;
};

struct StoryTable {
    struct Row {
        QStringList cells;
        bool isHeading = false; ///< a command's line, or a total
    };
    QStringList header;
    QList<int> numberColumns;
    QList<Row> rows;
};

struct StoryBlock {
    enum class Kind : std::uint8_t {
        Title,
        Byline,
        Result,
        Heading,
        Subheading,
        Paragraph,
        Aside, ///< a quieter paragraph
        Lines,
        Table,
        Plots, ///< one, or two side by side
        Photograph,
        Board, ///< with `text` as its caption
    };
    Kind kind = Kind::Paragraph;
    QString text; ///< or a photograph's caption
    QList<StoryLine> lines;
    StoryTable table;
    QList<Plot> plots;
    ReportPhotograph photograph;
    Board board;
    int side = -1; ///< whose subheading it is, if anybody's
};

using Story = QList<StoryBlock>;

Story storyOf(const RuleSet& rules, const Journal& journal, const ReportOptions& options);

/// Upright, no larger than `largest`, and without what the camera noted in the file, such as where it was. Null if it
/// cannot be read.
QImage pictureOf(QByteArray bytes, QSize largest);
/// Upright, from its header alone. Empty if it cannot be read.
QSize pictureSizeOf(QByteArray bytes);

/// How it ended, or how far it has got.
Text resultOf(const Battle& battle);
/// "East India Company (Anna)".
Text sideWithPlayer(const Side& side);
/// "Morale: 12", for each roll.
QString diceOf(const Entry& entry);

} // namespace adjutant
