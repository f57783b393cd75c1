#pragma once

#include "widgets/common/controls.h"

namespace adjutant::ui {

/// Widgets side by side, or one under another where `roomNeeded` (at normal text size) is lacking.
class Columns : public QWidget {
public:
    explicit Columns(int roomNeeded, int spacing = 16) : roomNeeded_(roomNeeded), line_(new QHBoxLayout(this)) {
        line_->setContentsMargins({});
        line_->setSpacing(spacing);
        line_->setSizeConstraint(QLayout::SetNoConstraint);
    }

    QBoxLayout* line() const { return line_; }
    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        line_->setDirection(width() >= px(roomNeeded_) ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }

private:
    int roomNeeded_;
    QBoxLayout* line_;
};

} // namespace adjutant::ui
