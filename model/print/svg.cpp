#include "model/print/svg.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

namespace adjutant {
namespace {

QString svgNumbers(std::initializer_list<double> values) {
    QStringList numbers;
    for (const double value : values)
        numbers << QString::number(value, 'g', 6);
    return numbers.join(u' ');
}

QString svgAttribute(const QString& name, const QString& value) {
    return u' ' + name + "=\"" + value + u'"';
}

QString svgAttribute(const QString& name, double value) {
    return svgAttribute(name, svgNumbers({value}));
}

QString svgColour(const QString& role, const QColor& colour) {
    return svgAttribute(role, colour.name()) +
           (colour.alpha() == 255 ? QString() : svgAttribute(role + "-opacity", colour.alphaF()));
}

QString svgFill(const QBrush& brush) {
    return brush.style() == Qt::NoBrush ? svgAttribute("fill", "none") : svgColour("fill", brush.color());
}

QString svgStroke(const QPen& pen) {
    if (pen.style() == Qt::NoPen)
        return {};
    const double width = pen.widthF() > 0 ? pen.widthF() : 1;
    QString stroke = svgColour("stroke", pen.color()) + svgAttribute("stroke-width", width);
    if (pen.capStyle() != Qt::FlatCap)
        stroke += svgAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
    if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
        stroke += svgAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
    QStringList dashes;
    for (const double length : pen.dashPattern())
        dashes << svgNumbers({length * width});
    return dashes.isEmpty() ? stroke : stroke + svgAttribute("stroke-dasharray", dashes.join(u' '));
}

QString svgOutline(const QPainterPath& path) {
    QString outline;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element step = path.elementAt(index);
        outline += QChar::fromLatin1("MLC "[step.type]) + svgNumbers({step.x, step.y});
        if (step.isMoveTo())
            start = step;
        else if (start == step && (index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()))
            outline += u'Z';
    }
    return outline;
}

/// QPainter reduces all that it is asked for to paths, text and pictures. Clipping is left out, since the reader's
/// font may be wider than ours.
class SvgEngine : public QPaintEngine {
public:
    SvgEngine() : QPaintEngine(AllFeatures) {}

    const QString& elements() const { return elements_; }

    Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*changes*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (item.text().isEmpty()) { // glyphs that have lost their letters
            QPaintEngine::drawTextItem(baseline, item);
            return;
        }
        const QFont font = item.font();
        elements_ +=
            "<text" + svgAttribute("x", baseline.x()) + svgAttribute("y", baseline.y()) +
            svgAttribute("font-size", QFontInfo(font).pixelSize()) + svgAttribute("font-weight", font.weight()) +
            (font.italic() ? svgAttribute("font-style", "italic") : QString()) +
            svgColour("fill", state->pen().color()) + placing() + u'>' + item.text().toHtmlEscaped() + "</text>";
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
        QBuffer png;
        pixmap.copy(part.toRect()).save(&png, "PNG");
        elements_ += "<image" + svgAttribute("x", area.x()) + svgAttribute("y", area.y()) +
                     svgAttribute("width", area.width()) + svgAttribute("height", area.height()) +
                     svgAttribute("preserveAspectRatio", "none") + placing() +
                     svgAttribute("href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64())) + "/>";
    }

private:
    void addPath(const QPainterPath& path, const QBrush& brush) {
        const bool hasHoles = brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill;
        elements_ += "<path" + svgAttribute("d", svgOutline(path)) + svgFill(brush) +
                     (hasHoles ? svgAttribute("fill-rule", "evenodd") : QString()) + svgStroke(state->pen()) +
                     placing() + "/>";
    }

    QString placing() const {
        QString attributes = state->opacity() < 1 ? svgAttribute("opacity", state->opacity()) : QString();
        if (const QTransform to = state->transform(); !to.isIdentity())
            attributes += svgAttribute(
                "transform", "matrix(" + svgNumbers({to.m11(), to.m12(), to.m21(), to.m22(), to.dx(), to.dy()}) + u')');
        return attributes;
    }

    QString elements_;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QSize size, SvgEngine& engine) : size_(size), engine_(engine) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        constexpr int pointsInInch = 72;
        switch (metric) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDepth:
            return 32;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return pointsInInch;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 0;
        }
    }

private:
    QSize size_;
    SvgEngine& engine_;
};

} // namespace

QString svgOf(QSize size, const std::function<void(QPainter&)>& draw) {
    SvgEngine engine;
    SvgDevice device(size, engine);
    QPainter painter(&device);
    draw(painter);
    painter.end();
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve")" +
           svgAttribute("viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height())) +
           svgAttribute("font-family", "Inter, Noto Sans, Liberation Sans, Arial, sans-serif") + u'>' +
           engine.elements() + "</svg>";
}

} // namespace adjutant
