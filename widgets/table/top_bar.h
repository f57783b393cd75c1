#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/table.h"

class QTimer;

namespace adjutant::ui {

class PhaseBar;

/// The turn, the side to play, the phases in order, and the buttons that are always there.
class TopBar : public Strip {
public:
    struct Actions {
        std::function<void()> undo, redo, next, menu;
        std::function<void(const Moment&)> goTo;
    };

    TopBar(const Table& table, const Actions& actions);

    void present();
    QWidget* menuButton() const { return menu_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showClock();

    const Table& table_;
    QLabel* turn_;
    QLabel* title_;
    PhaseBar* phases_;
    Button* undo_;
    Button* redo_;
    Button* next_;
    Button* menu_;
    QTimer* tick_; ///< runs only while the battle has a clock
};

Text turnOf(const Battle& battle);

} // namespace adjutant::ui
