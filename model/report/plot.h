#pragma once

#include <QColor>
#include <QFont>
#include <QImage>
#include <QRectF>
#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

class QPainter;

/// The product's few charts. One painter serves the screen, PDF, SVG and PNG.
namespace adjutant {

/// A chart as data, with its words already in the reader's language.
struct Plot {
    enum class Kind : std::uint8_t {
        Bars,
        Lines,
        Steps, ///< lines that hold their value until the next category
    };
    enum class Ink : std::uint8_t { FirstSide, SecondSide, Accent, Plain };
    enum class Look : std::uint8_t {
        Solid,
        Hollow,    ///< an outlined bar, so that two series differ by more than colour
        Reference, ///< what the rest is measured against: a dashed line, or a rule across each bar
    };
    struct Series {
        QString name;         ///< for the legend; empty leaves it out
        QList<double> values; ///< one for each category. A line may stop short.
        Ink ink = Ink::Accent;
        Look look = Look::Solid;

        bool operator==(const Series&) const = default;
    };

    Kind kind = Kind::Bars;
    QString id;    ///< a plain word, for a file's name
    QString title; ///< may be empty
    QString
        caption;   ///< what it shows, in a sentence. It is not painted: put it beneath, and give it to screen readers.
    QString topic; ///< a word or two that like charts share
    QStringList categories;
    QList<Series> series;

    bool stacked = false;         ///< bars stand on each other, and not side by side
    bool percent = false;         ///< values are shares from 0 to 1
    bool labelsBars = false;      ///< each bar has its value above it, where that fits
    QStringList levels;           ///< names of the values 0, 1, 2…, from the top down, in place of a scale
    std::optional<double> cursor; ///< a place among the categories, counted from 0

    bool operator==(const Plot&) const = default;
};

/// A plain bar chart of chances: {"0", 0.25}, {"1", 0.5}…
Plot distributionPlot(const QString& title, const QList<std::pair<QString, double>>& chances);

/// The defaults are for paper. All sizes follow the font's.
struct PlotStyle {
    QFont font = paperFont();
    QColor paper{0xff, 0xff, 0xff};
    QColor text{0x22, 0x25, 0x2a};
    QColor muted{0x5c, 0x63, 0x70};
    QColor grid{0xe0, 0xde, 0xd6};
    /// In the order of Plot::Ink.
    std::array<QColor, 4> inks{QColor(0xa8, 0x32, 0x2a), QColor(0x2b, 0x6e, 0x47), QColor(0x1f, 0x4e, 0x79),
                               QColor(0x22, 0x25, 0x2a)};

    /// Sized in pixels and unhinted, so that it measures the same on every device.
    static QFont paperFont(int pixels = 13);
};

/// These need a QGuiApplication, for its fonts. The background is left to the caller, except in an image.
/// Returns the field inside the axes, which is empty if there was no room for one.
QRectF paintPlot(QPainter& painter, const QRectF& area, const Plot& plot, const PlotStyle& style = {});
/// The cursor alone, over a plot that was painted without one.
void paintCursor(QPainter& painter, const QRectF& field, const Plot& plot, const PlotStyle& style);
/// With `scale` pixels to each of `size`.
QImage plotImage(const Plot& plot, QSize size, double scale = 2);
/// An <svg> element with no prologue, to stand in a page or in a file.
QString plotSvg(const Plot& plot, QSize size);

} // namespace adjutant
