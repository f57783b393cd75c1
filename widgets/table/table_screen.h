#pragma once

#include "model/table/table.h"
#include "widgets/common/shell.h"
#include "widgets/table/book_page.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class BoardWidget;
class EndingView;
class NoticeCard;
class PromptCard;
class SlateView;
class TableBody;
class TopBar;
class TvWindow;
class UnitCardWidget;
class WholeLog;

/// The battle being played. It draws the Table's view and sends it commands, and decides only what is in sight.
class TableScreen : public QWidget {
public:
    TableScreen(Shell& shell, std::shared_ptr<OpenBattle> battle, std::shared_ptr<Table> table,
                std::function<void()> showPhones);

    Table& table() { return table_; }
    /// What is on the screen.
    const view::View& shown() const { return view_; }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What is on the left.
    enum class Page : std::uint8_t { Board, WideBoard, Log, Keys, Book };

    Send sender();
    ShowRule ruleShower();
    void send(const TableCommand& command);
    void follow(Table::Cause cause);
    void refresh();
    void showPanel();
    void showCard(const UnitId& unit);
    void showEnding();
    void showPage(Page page);
    /// Back to the board if that page is showing already.
    void turnTo(Page page);
    void showLinks();
    void setPeeking(bool peeking);

    // In table_input.cpp.
    void bindKeys();
    void bindBoard();
    QWidget* keyTaker();
    void takeFocus();
    bool wantsDigit(const QKeyEvent& key) const;
    bool take(const QKeyEvent& key);
    bool takeWithAlt(const QKeyEvent& key);
    bool takeOwnKey(const QKeyEvent& key);

    // In table_menu.cpp.
    void showMenu();
    void review();
    void showTv();

    Shell& shell_;
    std::shared_ptr<OpenBattle> open_;
    std::shared_ptr<Table> heldTable_;
    Table& table_;
    std::function<void()> showPhones_;
    Table::Subscription changes_;
    BookKeeper bookKeeper_;
    view::View view_;
    std::optional<view::Warning> refusal_; ///< of the last command
    Page page_ = Page::Board;
    bool peeking_ = false;
    bool browsing_ = false; ///< the focus is on the board or in the log, and stays there
    bool typing_ = false;   ///< the players are at the keyboard, so a slate needs no keypad until a box is clicked
    int gaugeSide_ = 1;

    TopBar* top_;
    BoardWidget* board_;
    TableBody* body_;
    QWidget* panel_ = nullptr; ///< one of the next five, which are made when they are first needed
    SlateView* slate_ = nullptr;
    PromptCard* prompt_ = nullptr;
    NoticeCard* notice_ = nullptr;
    UnitCardWidget* card_ = nullptr;
    EndingView* ending_ = nullptr;
    WholeLog* log_ = nullptr;
    QWidget* keys_ = nullptr;
    QWidget* book_ = nullptr;
    TvWindow* tv_ = nullptr;
};

} // namespace adjutant::ui
