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
    /// The row with the cursor and the next one; or the last, when every box is full.
    QRect partToShow() const;
    bool showsOddsOf(int ruling) const { return layout_.oddsShownOf.contains(ruling); }

    int heightForWidth(int width) const override;
    /// Lays out for that width, and takes the height that it needs.
    void fit(int width);
    /// Keeps the headings of the rows at that height in view.
    void scrolledTo(int top);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(int width) const;
    const SlateLayout::Heading* headingAbove(int top) const;

    Send send_;
    QList<view::Row> rows_;
    QStringList armies_;
    QHash<int, QString> odds_;
    mutable SlateLayout layout_;
    mutable int laidOutFor_ = -1;
    QList<SlateBox*> boxes_;
    PinnedHeading* pinned_;
};

} // namespace adjutant::ui
