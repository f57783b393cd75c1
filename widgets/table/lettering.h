#pragma once

#include "widgets/common/theme.h"

#include <QPainter>

namespace adjutant::ui {

/// Words in one font and colour.
struct Run {
    QString text;
    QFont font;
    QColor ink;

    bool operator==(const Run&) const = default;
};

/// The theme's font at a size, before scaling, that it has no name for.
QFont sizedFont(int pixels, QFont::Weight weight = QFont::Normal);
/// Loads those that every Table uses, which its first frame would otherwise wait for.
void loadTypefaces();
/// Of the first or second army; muted for neither.
QColor armyColour(int side);
/// The same, faint enough to write on.
QColor armyTint(int side);
/// With each figure that stands alone in bold: "Remove 3."
QList<Run> withBoldFigures(const Run& run);

/// Words that have been given their places, ready to paint.
class Lettering {
public:
    Lettering() = default;
    /// The runs one after another, wrapped at `width`. Nothing is cut.
    Lettering(const QList<Run>& runs, int width);

    int height() const { return height_; }

    void place(const Lettering& other, QPoint at);
    /// Below what is there.
    void add(const QList<Run>& runs, int width, int gap = 0);
    /// One line, centred on the box's height, and shortened with "…" if it must be.
    void addLine(const Run& run, const QRect& box, Qt::Alignment alignment = Qt::AlignLeft);
    void paint(QPainter& painter, const QRegion& exposed) const;
    /// What must be repainted where this takes the other's place.
    QRegion changesFrom(const Lettering& other) const;

private:
    struct Piece {
        Run run;
        QRect box;
        Qt::Alignment alignment = Qt::AlignLeft;

        QRect inked() const { return box.adjusted(-2, -2, 2, 2); }
        bool operator==(const Piece& other) const {
            return box == other.box && alignment == other.alignment && run == other.run;
        }
    };

    void endLine(QList<Piece>& line);

    QList<Piece> pieces_;
    int height_ = 0;
};

} // namespace adjutant::ui
