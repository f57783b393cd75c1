#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

class QTimer;

namespace adjutant::ui {

class PhaseBar;

/// The turn, the side to play, the phases in order, and the buttons that are always there.
class TopBar : public Strip {
public:
    /// The journal is for the clock.
    TopBar(const Journal& journal, const Send& send, const std::function<void()>& showMenu);

    void present(const view::View& view);
    QWidget* menuButton() const { return menu_; }

protected:
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitButtons();
    void showClock();

    const Journal& journal_;
    view::Heading heading_;
    QLabel* turn_;
    QLabel* title_;
    PhaseBar* phases_;
    Button* undo_;
    Button* redo_;
    Button* next_;
    Button* menu_;
    QTimer* tick_; ///< runs only while the battle has a clock
};

} // namespace adjutant::ui
