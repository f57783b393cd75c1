#include "model/print/svg.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace adjutant {

QString svgOf(QSize size, const std::function<void(QPainter&)>& draw) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRect({}, size));
    QPainter painter(&generator);
    draw(painter);
    painter.end();
    // Qt writes a title of its own, a group for every change of pen, and one font that a reader may not have.
    static const QRegularExpression clutter("<title>.*?</title>|<desc>.*?</desc>|<g [^>]*>\\s*</g>");
    // Each group repeats every setting, though each text has its own font, and most of the rest are the defaults.
    static const QRegularExpression groupFont(R"((<g [^>]*?) font-family=[^>]*>)");
    static const QRegularExpression repeated(
        R"re((?: font-family="[^"]*"| (?:fill|stroke)-opacity="1"| font-style="normal"| transform="matrix\(1,0,0,1,0,0\)")(?=[^<>]*>))re");
    const QString svg = QString::fromUtf8(buffer.data());
    return svg.mid(svg.indexOf("<svg"))
        .remove(clutter)
        .replace(groupFont, "\\1>")
        .remove(repeated)
        .insert(4, " font-family=\"Inter, Noto Sans, Liberation Sans, Arial, sans-serif\"")
        .simplified();
}

} // namespace adjutant
