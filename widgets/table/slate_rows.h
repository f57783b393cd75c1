#pragma once

#include "widgets/table/send.h"
#include "widgets/table/slate_layout.h"

#include <QWidget>

namespace adjutant::ui {

class PinnedHeading;
class SlateBox;

/// The rows of a slate. The words are painted; each box is a widget, so that it has a name, a role and the focus.
class SlateRows : public QWidget {
public:
    /// With no `send`, the boxes take no input.
    explicit SlateRows(Send send);

    void present(const QList<view::Row>& rows, const QStringList& armies, const QHash<int, QString>& odds);
    /// Null if no box has the cursor.
    QWidget* cursorBox() const;
    /// The row with the cursor and the next one. With no cursor, the last once a box has been filled, and else the
    /// first.
    QRect partToShow() const;
    bool showsOddsOf(int ruling) const { return arrangement().oddsShownOf.contains(ruling); }

    void setDense(bool dense);
    int heightAs(bool dense, int width) const;
    int heightForWidth(int width) const override { return heightAs(dense_, width); }
    /// Lays out for that width, takes the height that it needs, and repaints what has changed.
    void fit(int width);
    /// Keeps the headings of the rows at that height in view.
    void scrolledTo(int top);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const SlateLayout& layOut(bool dense, int width) const;
    const SlateLayout& arrangement() const { return layouts_.at(dense_ ? 1 : 0).second; }
    const SlateLayout::Heading* headingAbove(int top) const;

    Send send_;
    QList<view::Row> rows_;
    QStringList armies_;
    QHash<int, QString> odds_;
    bool dense_ = false;
    mutable std::array<std::pair<int, SlateLayout>, 2>
        layouts_;        ///< roomy and dense, each with the width that it is for
    SlateLayout fitted_; ///< the one that is painted
    QList<SlateBox*> boxes_;
    PinnedHeading* pinned_;
};

} // namespace adjutant::ui
