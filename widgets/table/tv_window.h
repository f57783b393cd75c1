#pragma once

#include "model/table/table.h"

#include <QGraphicsView>

class QLabel;

namespace adjutant::ui {

class AnnouncementView;
class BoardWidget;
class EndingView;
class RecentLog;
class SlateView;

/// A second window, to be seen from across the room: the board, the open slate and the announcement as a spectator
/// may see them. It is one page, scaled to fill whatever screen it is on.
class TvWindow : public QGraphicsView {
public:
    /// The table must outlive it.
    TvWindow(const Table& table, QWidget* owner);

    /// Costs nothing while the window is closed.
    void present();
    QWidget& page() const { return *page_; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    const Table& table_;
    QWidget* page_;
    QLabel* turn_;
    QLabel* phase_;
    BoardWidget* board_;
    AnnouncementView* announcement_;
    SlateView* slate_;
    EndingView* ending_;
    RecentLog* log_;
};

} // namespace adjutant::ui
