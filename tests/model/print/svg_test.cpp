#include "model/print/svg.h"

#include <QPainter>
#include <QXmlStreamReader>
#include <gmock/gmock.h>

namespace adjutant {
namespace {

using testing::HasSubstr;

std::string drawnAsSvg(const std::function<void(QPainter&)>& draw) {
    return svgOf({200, 100}, draw).toStdString();
}

TEST(Svg, AShapeKeepsItsPlaceColourAndTransparency) {
    const std::string svg = drawnAsSvg([](QPainter& painter) {
        painter.translate(5, 7);
        painter.fillRect(QRectF(1, 2, 10, 20), QColor(255, 0, 0, 51));
    });
    EXPECT_THAT(svg, HasSubstr(R"(viewBox="0 0 200 100")"));
    EXPECT_THAT(svg, HasSubstr(R"(<path d="M1 2L11 2L11 22L1 22L1 2Z" fill="#ff0000" fill-opacity="0.2")"));
    EXPECT_THAT(svg, HasSubstr(R"svg(transform="matrix(1 0 0 1 5 7)")svg"));
}

TEST(Svg, ALineIsNeverFilledAndItsDashesGrowWithItsWidth) {
    const std::string svg = drawnAsSvg([](QPainter& painter) {
        painter.setBrush(Qt::green);
        painter.setPen(QPen(Qt::blue, 2, Qt::DashLine));
        painter.drawLine(QPointF(0, 0), QPointF(10, 5));
    });
    EXPECT_THAT(svg, HasSubstr(R"(d="M0 0L10 5" fill="none" stroke="#0000ff" stroke-width="2")"));
    EXPECT_THAT(svg, HasSubstr(R"(stroke-dasharray="8 4")"));
}

TEST(Svg, APlayersTextStaysText) {
    const QString name = "<b>50%1 & \"x\"";
    QXmlStreamReader reader(svgOf({200, 100}, [&](QPainter& painter) { painter.drawText(QPointF(3, 40), name); }));
    QString read;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::Characters)
            read += reader.text();
    EXPECT_FALSE(reader.hasError());
    EXPECT_EQ(read, name);
}

} // namespace
} // namespace adjutant
