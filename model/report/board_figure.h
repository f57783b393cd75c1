#pragma once

#include "model/battle/journal.h"
#include "model/print/board_layout.h"

#include <QImage>

/// The board as a picture in the report.
namespace adjutant {

/// As it stood at the end of each turn, without the units that are hidden at the journal's end.
QMap<int, Board> boardsByTurn(const RuleSet& rules, const Journal& journal);
/// Who is fighting whom, in a sentence; empty if nobody is.
Text fightsOn(const Board& board);

/// It needs a QGuiApplication, for its fonts.
class BoardFigure {
public:
    explicit BoardFigure(const Board& board);

    QSize size() const;
    void paint(QPainter& painter) const;
    /// With `scale` pixels to each of size().
    QImage image(double scale) const;

private:
    BoardStyle style_;
    BoardLayout layout_;
};

} // namespace adjutant
