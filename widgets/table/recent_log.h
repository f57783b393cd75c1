#pragma once

#include "widgets/table/send.h"

#include <QWidget>

namespace adjutant::ui {

/// As many of the last entries as it has room for, a line each. A click opens one.
class RecentLog : public QWidget {
public:
    explicit RecentLog(Send send);

    void present(const QList<view::LogLine>& lines);
    static int heightOf(qsizetype lines);
    qsizetype lineCount() const { return lines_.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Empty for one that has no room.
    QRect placeOf(qsizetype line) const;

    Send send_;
    QList<view::LogLine> lines_;
};

} // namespace adjutant::ui
