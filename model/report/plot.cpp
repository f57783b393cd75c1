#include "model/report/plot.h"

#include "model/base/text.h"
#include "model/print/paging.h"
#include "model/print/svg.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace adjutant {
namespace {

using Look = Plot::Look;

struct Scale {
    double bottom = 0;
    double top = 1;
    QList<std::pair<double, QString>> ticks;
};

QString valueWording(const Plot& plot, double value) {
    if (!plot.percent)
        return Text::number(std::round(value * 10) / 10).toString();
    const int percent = qRound(value * 100);
    if (percent == 0 && value > 0)
        return words("<1%");
    return percent == 100 && value < 1 - 1e-9 ? words(">99%") : words("%1%", percent);
}

/// The height of each category's tallest bar or stack.
QList<double> peaks(const Plot& plot) {
    QList<double> tallest(plot.categories.size());
    QList<double> stack = tallest;
    for (const Plot::Series& series : plot.series) {
        const bool stands = plot.stacked && series.look != Look::Reference;
        for (qsizetype at = 0; at < std::min(tallest.size(), series.values.size()); ++at) {
            stack[at] += stands ? series.values[at] : 0;
            tallest[at] = std::max({tallest[at], stack[at], series.values[at]});
        }
    }
    return tallest;
}

Scale scaleOf(const Plot& plot, int mostTicks) {
    if (!plot.levels.isEmpty()) {
        Scale scale{static_cast<double>(plot.levels.size()) - 0.7, -0.3, {}};
        for (qsizetype level = 0; level < plot.levels.size(); ++level)
            scale.ticks.append({static_cast<double>(level), plot.levels[level]});
        return scale;
    }
    double lowest = 0;
    double highest = plot.percent ? 0.01 : 1;
    for (const double peak : peaks(plot))
        highest = std::max(highest, peak);
    for (const Plot::Series& series : plot.series)
        for (const double value : series.values)
            lowest = std::min(lowest, value);
    const double rough = std::max((highest - lowest) / mostTicks, plot.percent ? 0.01 : 1);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * decade;
    for (const double round : {5.0, 2.0, 1.0})
        step = round * decade >= rough ? round * decade : step;
    const int first = static_cast<int>(std::floor(lowest / step));
    const int last = static_cast<int>(std::ceil(highest / step - 1e-9));
    Scale scale{first * step, last * step, {}};
    for (int tick = first; tick <= last; ++tick)
        scale.ticks.append({tick * step, valueWording(plot, tick * step)});
    return scale;
}

/// Separate segments are smoothed far faster than one long path. A level run is one segment, so that dashes keep step.
QList<QLineF> segmentsThrough(const QPolygonF& points, bool stepped) {
    QList<QLineF> segments;
    const auto add = [&segments](QPointF from, QPointF to) {
        if (!segments.isEmpty() && segments.last().dy() == 0 && from.y() == to.y())
            segments.last().setP2(to);
        else if (from != to)
            segments << QLineF(from, to);
    };
    for (qsizetype at = 1; at < points.size(); ++at) {
        const QPointF corner = stepped ? QPointF(points[at].x(), points[at - 1].y()) : points[at - 1];
        if (stepped)
            add(points[at - 1], corner);
        add(corner, points[at]);
    }
    return segments;
}

double middleOf(double category, const Plot& plot, const QRectF& field) {
    return field.left() + (category + 0.5) * (field.width() / static_cast<double>(plot.categories.size()));
}

class Drawing {
public:
    Drawing(QPainter& painter, const QRectF& area, const Plot& plot, const PlotStyle& style)
        : painter_(painter), plot_(plot), style_(style), metrics_(style.font), line_(metrics_.height()), area_(area) {}

    QRectF paint() {
        paintTitle();
        paintLegend();
        if (plot_.categories.isEmpty() || area_.height() < 3 * line_)
            return {};
        paintScale();
        paintCategories();
        plot_.kind == Plot::Kind::Bars ? paintBars() : paintLines();
        return field_;
    }

private:
    QColor colour(Plot::Ink ink) const { return style_.inks.at(static_cast<std::size_t>(ink)); }
    double slot() const { return field_.width() / static_cast<double>(plot_.categories.size()); }
    double x(double category) const { return middleOf(category, plot_, field_); }
    double y(double value) const {
        return field_.bottom() - (value - scale_.bottom) / (scale_.top - scale_.bottom) * field_.height();
    }
    double widthOf(const QString& text) const { return metrics_.horizontalAdvance(text); }

    /// `at` is the middle of the text's left edge.
    void write(QPointF at, const QString& text, const QColor& ink) {
        painter_.setPen(ink);
        painter_.drawText(QPointF(at.x(), at.y() + metrics_.capHeight() / 2), text);
    }

    void paintTitle() {
        if (!plot_.title.isEmpty()) {
            QFont bold = style_.font;
            bold.setBold(true);
            painter_.setFont(bold);
            write({area_.left(), area_.top() + line_ / 2},
                  QFontMetricsF(bold).elidedText(plot_.title.simplified(), Qt::ElideRight, area_.width()), style_.text);
            area_.setTop(area_.top() + line_ * 1.25);
        }
        painter_.setFont(style_.font);
    }

    void paintLegend() {
        const double key = line_ * 1.2;
        double left = area_.left();
        for (const Plot::Series& series : plot_.series) {
            if (series.name.isEmpty())
                continue;
            const QString name = metrics_.elidedText(series.name.simplified(), Qt::ElideRight, area_.width() - 2 * key);
            const double width = key * 1.25 + widthOf(name);
            if (left > area_.left() && left + width > area_.right()) {
                left = area_.left();
                area_.setTop(area_.top() + line_ * 1.1);
            }
            const double middle = area_.top() + line_ / 2;
            if (plot_.kind == Plot::Kind::Bars && series.look != Look::Reference) {
                paintBar(series, QRectF(left + key * 0.3, middle - line_ * 0.3, key * 0.7, line_ * 0.6));
            } else {
                painter_.setPen(penOf(series));
                painter_.drawLine(QLineF(left, middle, left + key, middle));
                paintMarker(series, {left + key / 2, middle});
            }
            write({left + key * 1.25, middle}, name, style_.muted);
            left += width + line_ * 0.8;
        }
        if (left > area_.left())
            area_.setTop(area_.top() + line_ * 1.1);
    }

    void paintScale() {
        field_ = area_.adjusted(0, line_ * (plot_.labelsBars ? 1.1 : 0.6), -line_ / 4, -line_ * 1.3);
        scale_ = scaleOf(plot_, std::clamp(static_cast<int>(field_.height() / (line_ * 1.5)), 1, 5));
        double margin = 0;
        for (auto& tick : scale_.ticks) {
            tick.second = metrics_.elidedText(tick.second, Qt::ElideRight, area_.width() / 3);
            margin = std::max(margin, widthOf(tick.second));
        }
        field_.setLeft(area_.left() + margin + line_ / 2);
        for (const auto& [value, label] : std::as_const(scale_.ticks)) {
            painter_.setPen(QPen(style_.grid, 1));
            painter_.drawLine(QLineF(field_.left(), y(value), field_.right(), y(value)));
            write({area_.left() + margin - widthOf(label), y(value)}, label, style_.muted);
        }
    }

    /// Names are shortened to fit. Numbers never are: every second or fifth is written instead.
    void paintCategories() {
        constexpr qsizetype fewCategories = 6;
        constexpr qsizetype mostMeasured = 24;
        double widest = 0;
        // Measuring is slow, and of very many labels, which are numbers, the last is the widest.
        for (const QString& label : plot_.categories.last(std::min(plot_.categories.size(), mostMeasured)))
            widest = std::max(widest, widthOf(label));
        const bool few = plot_.categories.size() <= fewCategories;
        const qsizetype every = few ? 1 : std::max(1, static_cast<int>(std::ceil((widest + line_ / 2) / slot())));
        for (qsizetype at = 0; at < plot_.categories.size(); at += every) {
            QString label = plot_.categories[at].simplified();
            if (few)
                label = metrics_.elidedText(label, Qt::ElideRight, slot() - 2);
            const double left =
                std::min(x(static_cast<double>(at)) - widthOf(label) / 2, area_.right() - widthOf(label));
            write({left, field_.bottom() + line_ * 0.8}, label, style_.muted);
        }
    }

    QPen penOf(const Plot::Series& series) const {
        if (series.look != Look::Reference)
            return {colour(series.ink), line_ / 7, Qt::SolidLine, Qt::SquareCap};
        return {colour(series.ink), line_ / 10, plot_.kind == Plot::Kind::Bars ? Qt::SolidLine : Qt::DashLine,
                Qt::FlatCap};
    }

    /// The second side's is a hollow square and the others' a dot, so that lines differ by more than colour.
    void paintMarker(const Plot::Series& series, QPointF at) {
        if (series.look == Look::Reference)
            return;
        const double radius = line_ / 6;
        const bool square = series.ink == Plot::Ink::SecondSide;
        painter_.setPen(QPen(colour(series.ink), line_ / 12));
        painter_.setBrush(square ? style_.paper : colour(series.ink));
        const QRectF box(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
        square ? painter_.drawRect(box) : painter_.drawEllipse(box);
    }

    void paintBar(const Plot::Series& series, const QRectF& bar) {
        QColor fill = colour(series.ink);
        painter_.setPen(QPen(fill, 1));
        fill.setAlphaF(series.look == Look::Hollow ? 0.2F : 1);
        painter_.setBrush(fill);
        painter_.drawRect(bar);
    }

    void paintBars() {
        const auto isBar = [](const Plot::Series& series) { return series.look != Look::Reference; };
        const auto abreast = plot_.stacked ? 1 : std::max<qsizetype>(1, std::ranges::count_if(plot_.series, isBar));
        const double group = std::min(slot() * 0.72, line_ * 3 * static_cast<double>(abreast));
        const double width = group / static_cast<double>(abreast);
        for (qsizetype at = 0; at < plot_.categories.size(); ++at) {
            const double start = x(static_cast<double>(at)) - group / 2;
            double left = start;
            double base = 0;
            for (const Plot::Series& series : plot_.series) {
                const double value = series.values.value(at);
                if (!isBar(series)) {
                    painter_.setPen(penOf(series));
                    painter_.drawLine(QLineF(start - slot() * 0.08, y(value), start + group + slot() * 0.08, y(value)));
                    continue;
                }
                if (value > 0)
                    paintBar(series, QRectF(QPointF(left, y(base + value)), QPointF(left + width, y(base))));
                const QString label = plot_.labelsBars && !plot_.stacked ? valueWording(plot_, value) : QString();
                if (!label.isEmpty() && widthOf(label) < (abreast == 1 ? slot() : width))
                    write({left + (width - widthOf(label)) / 2, y(value) - line_ * 0.55}, label, style_.text);
                base += plot_.stacked ? value : 0;
                left += plot_.stacked ? 0 : width;
            }
        }
    }

    void paintLines() {
        // Markers would hide a crowded line, so it has one every so often.
        const int every = slot() > line_ * 0.7 ? 1 : static_cast<int>(std::ceil(line_ * 3 / slot()));
        for (const Plot::Series& series : plot_.series) {
            QPolygonF points;
            for (const double value : series.values)
                points << QPointF(x(static_cast<double>(points.size())), y(value));
            QPen pen = penOf(series);
            if (slot() < 6) // a line of very many turns is clearer thin, and several times quicker to draw
                pen.setWidth(1);
            painter_.setPen(pen);
            painter_.drawLines(segmentsThrough(points, plot_.kind == Plot::Kind::Steps));
            for (qsizetype at = 0; at < points.size(); at += every)
                paintMarker(series, points[at]);
        }
    }

    QPainter& painter_;
    const Plot& plot_;
    const PlotStyle& style_;
    QFontMetricsF metrics_;
    double line_;
    QRectF area_;  // what the title and legend have left
    QRectF field_; // inside the axes
    Scale scale_;
};

} // namespace

Plot distributionPlot(const QString& title, const QList<std::pair<QString, double>>& chances) {
    Plot plot{.id = "distribution", .title = title, .series = {{}}, .percent = true, .labelsBars = true};
    QStringList readings;
    for (const auto& [outcome, chance] : chances) {
        plot.categories << outcome;
        plot.series[0].values << chance;
        readings << words("%1: %2", outcome, valueWording(plot, chance));
    }
    plot.caption = readings.join("; ");
    return plot;
}

QFont PlotStyle::paperFont(int pixels) {
    QFont font;
    font.setFamilies({"Inter", "Noto Sans", "Liberation Sans", "Arial", font.family()});
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QRectF paintPlot(QPainter& painter, const QRectF& area, const Plot& plot, const PlotStyle& style) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    PlotStyle fitting = style;
    if (style.font.styleStrategy() == QFont::PreferNoShaping) {
        QString names = plot.title;
        for (const Plot::Series& series : plot.series)
            names += series.name;
        fitting.font = fontToPrint(style.font, names);
    }
    const QRectF field = Drawing(painter, area, plot, fitting).paint();
    painter.restore();
    paintCursor(painter, field, plot, style);
    return field;
}

void paintCursor(QPainter& painter, const QRectF& field, const Plot& plot, const PlotStyle& style) {
    if (!plot.cursor || field.isEmpty())
        return;
    const double line = QFontMetricsF(style.font).height();
    const double at = middleOf(*plot.cursor, plot, field);
    painter.fillRect(QRectF(at - line / 18, field.top() - line / 4, line / 9, field.height() + line / 4),
                     style.inks.at(static_cast<std::size_t>(Plot::Ink::Accent)));
}

QImage plotImage(const Plot& plot, QSize size, double scale) {
    constexpr int margin = 14;
    const PlotStyle style;
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(style.paper);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPlot(painter, QRectF({}, size).adjusted(margin, margin, -margin, -margin), plot, style);
    painter.end();
    return image;
}

QString plotSvg(const Plot& plot, QSize size) {
    return svgOf(size, [&](QPainter& painter) { paintPlot(painter, QRectF({}, size), plot); });
}

} // namespace adjutant
