#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/table.h"

namespace adjutant::ui {

class Desk;
class LogView;
class QuickEntryField;
class RosterView;
class TopBar;
class TvWindow;

/// The battle being played. Where three columns do not fit, it shows one at a time.
class TableScreen : public QWidget {
public:
    TableScreen(Shell& shell, std::shared_ptr<OpenBattle> battle);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Panel : std::uint8_t { Armies, Desk, Log, Keys };

    void buildPanels();
    void bindKeys();
    void refresh();
    void showLog();
    void showPanel(Panel panel);
    void arrange();
    void takeFocus();
    bool attempt(const std::function<void()>& action);

    void next();
    void goTo(const Moment& moment);
    void star();
    void escape();
    void strayKey(const QString& key);
    void setPeeking(bool peeking);
    void showMenu();
    void sendCopy();
    void continueInCopy();
    void showTv();

    std::shared_ptr<OpenBattle> open_;
    Table table_;
    Panel panel_ = Panel::Desk;
    bool peeking_ = false;
    bool stepping_ = false; ///< the action in hand came from − or + on a row
    int warnedAt_ = -1;     ///< the journal's size when Next last warned of what is due
    int loggedTo_ = -1;
    int gaugeSide_ = 1;

    TopBar* top_ = nullptr;
    ButtonSet* tabs_ = nullptr;
    QHBoxLayout* columns_ = nullptr;
    QVBoxLayout* foot_ = nullptr;
    RosterView* roster_ = nullptr;
    Button* peek_ = nullptr;
    Desk* desk_ = nullptr;
    QScrollArea* deskArea_ = nullptr;
    Card* logCard_ = nullptr;
    LogView* log_ = nullptr;
    QLabel* emptyLog_ = nullptr;
    QuickEntryField* quick_ = nullptr;
    QWidget* keys_ = nullptr;
    TvWindow* tv_ = nullptr;
};

} // namespace adjutant::ui
