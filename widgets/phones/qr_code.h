#pragma once

#include <QImage>
#include <QWidget>

namespace adjutant::ui {

/// Black on white in either theme, with whole pixels to a module, since that is what cameras read best.
class QrCode : public QWidget {
public:
    explicit QrCode(const QString& text);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_; ///< a pixel each, with the quiet border
};

} // namespace adjutant::ui
