#include "widgets/table/table_screen.h"

#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "widgets/board/board_widget.h"
#include "widgets/board/unit_card_widget.h"
#include "widgets/table/ending_view.h"
#include "widgets/table/key_map.h"
#include "widgets/table/line_field.h"
#include "widgets/table/notice_card.h"
#include "widgets/table/prompt_card.h"
#include "widgets/table/quick_entry_bar.h"
#include "widgets/table/slate_view.h"
#include "widgets/table/table_body.h"
#include "widgets/table/table_keys.h"
#include "widgets/table/top_bar.h"
#include "widgets/table/tv_window.h"
#include "widgets/table/whole_log.h"

#include <QApplication>

namespace adjutant::ui {

TableScreen::TableScreen(Shell& shell, std::shared_ptr<OpenBattle> battle, std::shared_ptr<Table> table,
                         std::function<void()> showPhones)
    : shell_(shell), open_(std::move(battle)), heldTable_(std::move(table)), table_(*heldTable_),
      showPhones_(std::move(showPhones)), changes_(table_.onChange([this] { follow(table_.lastCause()); })),
      bookKeeper_(shell, open_->session), top_(new TopBar(open_->session.journal(), sender(), [this] { showMenu(); })),
      board_(new BoardWidget), body_(new TableBody(sender(), ruleShower(), open_->session.rules(), board_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(top_);
    layout->addWidget(body_, 1);
    body_->quickEntry().field()->installEventFilter(this);
    body_->onResized = [this] { showLinks(); };
    bindKeys();
    bindBoard();
    if (open_->session.journal().size() == 0 && open_->session.drafts().isEmpty() &&
        BookForm(open_->session).missing() > 0)
        showPage(Page::Book);
}

Send TableScreen::sender() {
    return [this](const TableCommand& command) { send(command); };
}

ShowRule TableScreen::ruleShower() {
    return [this](const QString& rule) { shell_.showRules(table_.battle().rules, rule); };
}

void TableScreen::send(const TableCommand& command) {
    shell_.hush();
    refusal_.reset();
    typing_ = typing_ && !std::holds_alternative<ask::Focus>(command);
    if (page_ == Page::Keys || page_ == Page::Book)
        showPage(Page::Board);
    try {
        // A copy, since the button that holds it is about to be given another.
        table_.send(TableCommand(command));
        return;
    } catch (const FileError& error) {
        shell_.tell(msg("That was not saved, so nothing has changed. %1", error.text()), Tone::Bad,
                    msg("Continue in a copy…"), [this] {
                        if (shell_.continueInCopy())
                            takeFocus();
                    });
    } catch (const Error& error) {
        refusal_ = view::Warning{table_.battle().say(error.text())};
    }
    refresh();
}

void TableScreen::follow(Table::Cause cause) {
    // A phone turns no page here, and takes the focus from none.
    if (cause == Table::Cause::Tap)
        browsing_ = board_->hasFocus() || page_ != Page::Board;
    refresh();
}

void TableScreen::refresh() {
    const bool hadNotice = view_.notice.has_value();
    view_ = table_.view({peeking_ ? Viewer::Seat::Umpire : Viewer::Seat::Laptop});
    if (refusal_)
        view_.warning = refusal_;
    const bool needsThePanel = view_.prompt || view_.card || view_.notice || view_.quickEntry.isOpen;
    const bool hidesThePanel = body_->isWide() && (page_ == Page::WideBoard || page_ == Page::Log);
    const bool hidesTheBoard = page_ == Page::Log && view_.slate && !view_.notice && hadNotice;
    if (hidesTheBoard || (hidesThePanel && (needsThePanel || !browsing_)))
        showPage(Page::Board);
    browsing_ = browsing_ && !needsThePanel;

    top_->present(view_);
    board_->present(view_.board, view_.outlined);
    if (page_ == Page::Log)
        log_->present(open_->session.journal());
    showPanel();
    showLinks();
    body_->present(view_, slate_ && panel_ == slate_ && slate_->mustStayStill());
    if (!std::exchange(browsing_, false))
        takeFocus();
    body_->speakNews();
    bookKeeper_.follow();
    if (tv_)
        tv_->present();
}

void TableScreen::showPanel() {
    if (view_.prompt) {
        prompt_ = prompt_ ? prompt_ : new PromptCard(sender());
        prompt_->present(*view_.prompt);
        panel_ = prompt_;
    } else if (view_.card) {
        showCard(view_.card->unit);
    } else if (view_.notice) {
        notice_ = notice_ ? notice_ : new NoticeCard(sender(), ruleShower());
        notice_->present(*view_.notice, view_.hiddenUnits);
        panel_ = notice_;
    } else if (view_.slate) {
        if (!slate_) {
            slate_ = new SlateView(sender(), ruleShower());
            slate_->onReshaped = [this] { body_->arrange(); };
        }
        slate_->present(view_, !typing_);
        panel_ = slate_;
    } else if (view_.over) {
        showEnding();
    } else {
        panel_ = nullptr;
    }
    body_->setPanel(panel_, panel_ && (panel_ == card_ || panel_ == ending_));
}

void TableScreen::showCard(const UnitId& unit) {
    if (!card_) {
        card_ = new UnitCardWidget;
        card_->setFocusPolicy(Qt::StrongFocus);
        card_->onRequest = [this](const Request& request) { send(ask::Order{{request}}); };
        card_->onUnit = [this](const UnitId& other) { send(ask::Point{other}); };
        card_->onRule = ruleShower();
        card_->onEntry = [this](int sequence) { send(ask::ShowEntry{sequence}); };
        card_->onClose = [this] { send(ask::Press{ask::Key::Escape}); };
    }
    card_->present(unitCardOf(open_->session.rules(), open_->session.journal(), unit, view_.hiddenUnits, peeking_));
    panel_ = card_;
}

void TableScreen::showEnding() {
    if (!ending_) {
        ending_ = new EndingView;
        ending_->onReview = [this] { review(); };
        ending_->onVerdict = [this] { send(ask::Open{{action::end}}); };
        ending_->onPlayOn = [this] { send(ask::Order{{Request{action::resume}}}); };
        ending_->onHome = [this] { shell_.showHome(); };
    }
    ending_->present(open_->session);
    panel_ = ending_;
}

void TableScreen::showPage(Page page) {
    if (std::exchange(page_, page) == page)
        return;
    const auto close = [this] { turnTo(Page::Board); };
    if (page == Page::Log) {
        log_ = log_ ? log_
                    : new WholeLog(
                          sender(), [this] { review(); }, close);
        log_->present(open_->session.journal());
    } else if (page == Page::Keys && !keys_) {
        keys_ = keyMap(close);
    }
    // The Book page takes the whole screen, and writes to the session itself.
    discard(std::exchange(book_, nullptr));
    if (page == Page::Book) {
        book_ = new BookPage(shell_, open_->session, bookKeeper_, [this] {
            showPage(Page::Board);
            refresh();
        });
        static_cast<QBoxLayout*>(layout())->addWidget(book_, 1);
        book_->show();
    }
    top_->setHidden(book_ != nullptr);
    body_->setHidden(book_ != nullptr);
    body_->cover(page == Page::Log ? log_ : page == Page::Keys ? keys_ : nullptr);
    body_->setWide(page == Page::Keys || page == Page::WideBoard || (page == Page::Log && body_->isTight()));
    showLinks();
    body_->arrange();
    if (page == Page::Log)
        log_->takeFocus();
    else if (page != Page::WideBoard)
        takeFocus();
}

void TableScreen::turnTo(Page page) {
    showPage(page_ == page ? Page::Board : page);
    if (page_ == Page::Board)
        takeFocus();
}

void TableScreen::showLinks() {
    QList<ButtonSet::Item> links;
    const auto add = [&](const QString& title, QKeyCombination key, const std::function<void()>& action) {
        links << ButtonSet::Item{.title = title,
                                 .action = action,
                                 .look = Button::Look::Link,
                                 .detail = body_->isTight() ? QString() : nameOf(key),
                                 .tip = nameOf(key)};
    };
    if (peeking_ || !view_.hiddenUnits.isEmpty())
        add(peeking_ ? words("Hide") : words("Peek"), Qt::Key_F8, [this] { setPeeking(!peeking_); });
    if (body_->isTight() || page_ == Page::WideBoard)
        add(page_ == Page::WideBoard ? words("Back") : words("Board"), Qt::Key_F2, [this] { turnTo(Page::WideBoard); });
    add(words("Actions"), shortcut::anyAction, [this] { send(ask::OfferActions{}); });
    add(words("Log"), shortcut::log, [this] { turnTo(Page::Log); });
    body_->quickEntry().setLinks(links);
}

void TableScreen::setPeeking(bool peeking) {
    if (std::exchange(peeking_, peeking) == peeking)
        return;
    // The key may come up in any widget, or in another program, and a peek must never outlast it.
    if (peeking)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    browsing_ = board_->hasFocus() || page_ != Page::Board;
    refresh();
}

void TableScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace adjutant::ui
