#include "widgets/phones/qr_code.h"

#include <QPainter>

#include <qrcodegen/qrcodegen.hpp>

namespace adjutant::ui {
namespace {

constexpr int quietModules = 4;
constexpr int usualSide = 380;
constexpr int leastSide = 180;

} // namespace

QrCode::QrCode(const QString& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * quietModules;
    modules_ = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            modules_.setPixelColor(x, y, code.getModule(x - quietModules, y - quietModules) ? Qt::black : Qt::white);
    setMinimumSize(leastSide, leastSide);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize QrCode::sizeHint() const {
    return {usualSide, usualSide};
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    const int side = std::min(width(), height()) / modules_.width() * modules_.width();
    QPainter(this).drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side), modules_);
}

} // namespace adjutant::ui
