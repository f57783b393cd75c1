#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/shell.h"
#include "widgets/review/timeline.h"

class QLineEdit;

namespace adjutant::ui {

class BoardWidget;
class ButtonSet;
class EntryPane;
class LogPane;
class PlotPane;

/// Any battle at any moment of it. Nothing here changes what happened: it only attaches notes, stars and photographs,
/// and a new title.
class ReviewScreen : public QWidget {
public:
    /// Throws an Error for a file that cannot be read.
    ReviewScreen(Shell& shell, const QString& path);
    ~ReviewScreen() override;

    /// To just after that entry; 0 is the start.
    void goTo(int sequence);
    int position() const { return position_; }
    /// What the board shows.
    const Battle& shown() const { return shown_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Pane : std::uint8_t { Board, Charts, Moment, Log };

    QWidget* header();
    QWidget* transport();
    QWidget* panes();
    void step(Timeline::Stride stride, int direction);
    void refresh();
    void showBoard();
    void rename();
    void showPane(Pane pane);
    void showSheet(QWidget* content);

    Shell& shell_;
    ReviewedBattle battle_;
    int position_ = 0;
    Battle shown_;
    Pane pane_ = Pane::Board;  ///< the one in view when there is room for no more
    Pane large_ = Pane::Board; ///< the board or the charts, when there is

    QLabel* title_ = nullptr;
    QLineEdit* newTitle_ = nullptr;
    Button* campaign_ = nullptr;
    QLabel* result_ = nullptr;
    QWidget* replay_ = nullptr;
    QWidget* sheet_ = nullptr;
    Timeline* timeline_ = nullptr;
    QLabel* moment_ = nullptr;
    QList<Button*> wideSteps_;
    std::array<Button*, 2> switches_{};
    ButtonSet* tabs_ = nullptr;
    BoardWidget* board_ = nullptr;
    QWidget* charts_ = nullptr;
    PlotPane* plots_ = nullptr;
    EntryPane* entry_ = nullptr;
    LogPane* log_ = nullptr;
};

} // namespace adjutant::ui
