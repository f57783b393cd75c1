#pragma once

#include "widgets/armies/open_army.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace adjutant::ui {

/// Paints a line, with a smaller one below it if the item has an accessible description.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

class ArmyModel;

/// The army, then each command with its units. What is compared down a roster is a column, and can be typed over;
/// the rest is summed up under the name.
class ArmyTable : public QTableView {
public:
    explicit ArmyTable(OpenArmy& open);

    /// `atFault` holds the ids that have a warning.
    void refresh(const QSet<QString>& atFault);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void sizeColumns();

    OpenArmy& open_;
    int columnsSized_ = 0;
    ArmyModel* model_;
    bool refreshing_ = false;
    int dragged_ = -1;
    int dropRow_ = -1;
};

} // namespace adjutant::ui
