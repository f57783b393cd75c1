#pragma once

#include <QFont>
#include <QList>
#include <QRectF>
#include <QString>

#include <functional>

class QIODevice;
class QPagedPaintDevice;
class QPainter;

namespace adjutant {

/// Players' text as HTML, with its line breaks, and set apart if it reads from the right.
QString escaped(const QString& text);

/// A font's cosmetic substitutes for "+" or ":" cannot be searched for or copied out of a PDF, so this has it make
/// none, unless `text` is in a script such as Arabic, whose letters must be joined.
QFont fontToPrint(QFont font, const QString& text);

/// A part of a printed document. It is split between pages only if it is taller than a page.
/// Lengths are in 96ths of an inch, so give font sizes in px.
struct PageBlock {
    QString html; ///< Qt's rich text: escape what players typed

    /// In place of `html`: a drawing as wide as the page.
    std::function<void(QPainter&, const QRectF&)> draw;
    double height = 0; ///< of the drawing

    bool keepWithNext = false; ///< a heading
    bool startsPage = false;
    bool repeats = false; ///< column headings: shown again at the top of each page, until the next such block
};

/// Lays the blocks out on a printer or a PDF, with the title and the page's number at the foot of each page. The
/// device's margins are widened if they are narrower than ours.
/// Needs a QGuiApplication. Throws an Error if the device cannot be written to.
void printPages(QPagedPaintDevice& device, const QString& title, const QList<PageBlock>& blocks);
/// printPages() on paper().
void writePdf(QIODevice& output, const QString& title, const QList<PageBlock>& blocks);
QByteArray pdfOf(const QString& title, const QList<PageBlock>& blocks);

} // namespace adjutant
