#pragma once

#include "model/table/view.h"
#include "widgets/table/lettering.h"

#include <QWidget>

namespace adjutant::ui {

/// The last results in large type, the worst first. It takes no input. Its height is 0 while there are none.
class AnnouncementView : public QWidget {
public:
    AnnouncementView();

    /// Returns whether it is news.
    bool present(const QList<view::Said>& announcement);

    /// Takes smaller type if it needs more room than that, since it or the slate would otherwise scroll.
    void fitWithin(QSize room);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(int width) const;

    QList<view::Said> whole_;
    QList<view::Said> said_; ///< as it is painted
    bool compact_ = false;
    mutable int laidOutFor_ = -1;
    mutable Lettering words_;
    mutable QList<int> tops_; ///< of each result
};

} // namespace adjutant::ui
