#pragma once

#include "model/battle/session.h"

#include <QWidget>

namespace adjutant::ui {

/// A second, read-only window to be seen from across the room: turn, phase, gauges and the last roll.
class TvWindow : public QWidget {
public:
    TvWindow(const Session& session, QWidget* owner);

    void present();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    const Entry* lastRoll() const;
    void paintSide(QPainter& painter, const QRect& box, const SideId& side) const;

    const Session& session_;
};

} // namespace adjutant::ui
