#pragma once

#include <QLayout>

namespace adjutant::ui {

/// Lays widgets out like words in a paragraph. Its height follows from the width asked about, and never from the width
/// that it has: a scroll area tries several, and would not come to rest otherwise.
class FlowLayout : public QLayout {
public:
    FlowLayout() { setContentsMargins({}); }
    FlowLayout(const FlowLayout&) = delete;
    FlowLayout& operator=(const FlowLayout&) = delete;
    ~FlowLayout() override { qDeleteAll(items_); }

    /// Gives the widgets one width, that many to a line where there is room. 0 leaves each its own.
    void setColumns(int columns);

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override;
    QSize minimumSize() const override { return {}; }
    void setGeometry(const QRect& rect) override;

private:
    int arrange(const QRect& area, bool place) const;

    QList<QLayoutItem*> items_;
    int columns_ = 0;
};

} // namespace adjutant::ui
