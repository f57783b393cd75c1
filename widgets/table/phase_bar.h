#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class PhaseChip;

/// The side to play, and its phases by name. Where they do not all fit, those far from the present one go into a menu.
class PhaseBar : public QWidget {
public:
    explicit PhaseBar(Send send);

    void present(const view::Heading& heading);
    /// With every phase named, as close as they can stand.
    int tightWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int sideWidth() const;
    int widthOf(qsizetype first, qsizetype end, int padding) const;
    void arrange();
    void showAll();

    Send send_;
    QList<view::PhaseStep> phases_;
    int side_ = -1;
    QString sideName_;
    QList<PhaseChip*> chips_;
    Button* rest_;
};

} // namespace adjutant::ui
