// How keys and the board reach the Table.
#include "widgets/table/table_screen.h"

#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "widgets/board/board_widget.h"
#include "widgets/table/line_field.h"
#include "widgets/table/phase_panel.h"
#include "widgets/table/prompt_card.h"
#include "widgets/table/quick_entry_bar.h"
#include "widgets/table/slate_view.h"
#include "widgets/table/table_body.h"
#include "widgets/table/table_keys.h"
#include "widgets/table/whole_log.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>

namespace adjutant::ui {

void TableScreen::bindKeys() {
    // A key that is held down must not run through the turn.
    const auto on = [this](QKeyCombination key, const std::function<void()>& action) {
        auto* shortcut = new QShortcut(key, this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    const QList<std::pair<QKeyCombination, TableCommand>> commands{{Qt::CTRL | Qt::Key_Return, ask::Next{}},
                                                                   {Qt::CTRL | Qt::Key_Enter, ask::Next{}},
                                                                   {shortcut::change, ask::Change{}},
                                                                   {shortcut::dieByDie, ask::ToggleDieByDie{}},
                                                                   {shortcut::roll, ask::RollDice{}},
                                                                   {shortcut::rollTheRest, ask::RollDice{true}},
                                                                   {shortcut::passAll, ask::PassAllExcept{}},
                                                                   {shortcut::modifier, ask::AddModifier{}},
                                                                   {shortcut::overrule, ask::Overrule{}},
                                                                   {shortcut::discard, ask::Discard{}},
                                                                   {shortcut::anyAction, ask::OfferActions{}},
                                                                   {Qt::CTRL | Qt::Key_Down, ask::OpenNextDue{1}},
                                                                   {Qt::CTRL | Qt::Key_Up, ask::OpenNextDue{-1}},
                                                                   {Qt::CTRL | Qt::Key_G, ask::Open{{action::goTo}}},
                                                                   {Qt::CTRL | Qt::Key_E, ask::Open{{action::set}}}};
    for (const auto& bound : commands)
        on(bound.first, [this, command = bound.second] { send(command); });
    onKey(this, shortcut::undo, [this] { send(ask::Undo{}); });
    for (const QKeyCombination key : {shortcut::redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})
        onKey(this, key, [this] { send(ask::Redo{}); });
    on(Qt::Key_PageDown, [this] {
        if (auto* list = qobject_cast<QAbstractScrollArea*>(QApplication::focusWidget()))
            list->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
        else
            send(ask::Next{});
    });

    for (const QKeyCombination key : {shortcut::why, shortcut::odds})
        on(key, [this, key] {
            if (slate_ && slate_->isVisible())
                slate_->toggleWhy(key == shortcut::odds);
        });
    on(shortcut::rule, [this] { ruleShower()(view_.slate ? view_.slate->rule : QString()); });
    on(Qt::CTRL | Qt::Key_S,
       [this] { shell_.tell(msg("Every action is saved as you take it, in %1", open_->file->path())); });
    on(Qt::Key_F1, [this] { turnTo(Page::Keys); });
    on(Qt::Key_F2, [this] {
        if (page_ == Page::WideBoard) {
            turnTo(Page::Board);
            return;
        }
        showPage(body_->isTight() ? Page::WideBoard : Page::Board);
        board_->setFocus(Qt::TabFocusReason);
    });
    for (const QKeyCombination key : {shortcut::log, QKeyCombination(Qt::Key_F3)})
        on(key, [this] { turnTo(Page::Log); });
    on(Qt::Key_F4, [this] { turnTo(Page::Board); });
    on(Qt::Key_F5, [this] { send(ask::Point{table_.battle().sides[gaugeSide_ ^= 1].id}); });
    on(Qt::Key_F10, [this] { showMenu(); });
}

void TableScreen::bindBoard() {
    board_->onClick = [this](const RecordId& record) { send(ask::Point{record}); };
    board_->dropsOn = [this](const UnitId& held, const UnitId& onto) {
        return dropsOf(open_->session.rules(), table_.battle(), view_.board, held, onto);
    };
    board_->onCommand = [this](const TableCommand& command) {
        browsing_ = std::holds_alternative<ask::Arrange>(command) && (board_->hasFocus() || page_ == Page::WideBoard);
        send(command);
    };
    board_->onStep = [this](const UnitId& unit, int change) {
        browsing_ = true;
        send(ask::Order{{Request{change < 0 ? action::lose : action::recover, unit, {.facts = {{"amount", 1}}}}}});
    };
}

QWidget* TableScreen::keyTaker() {
    if (view_.quickEntry.isOpen || !panel_ || panel_->focusPolicy() == Qt::NoFocus || panel_->isHidden())
        return view_.prompt && prompt_ && !view_.quickEntry.isOpen ? prompt_->field() : body_->quickEntry().field();
    return panel_ == slate_ ? slate_->keyTaker() : panel_;
}

void TableScreen::takeFocus() {
    if (page_ == Page::Book || page_ == Page::Keys) {
        (page_ == Page::Book ? book_ : keys_)->setFocus();
        return;
    }
    QWidget* taker = keyTaker();
    taker->installEventFilter(this);
    if (isVisible())
        taker->setFocus();
}

bool TableScreen::wantsDigit(const QKeyEvent& key) const {
    static const QRegularExpression number("^[-+]?[0-9.,]*$");
    if (view_.quickEntry.isOpen)
        return !view_.quickEntry.text.isEmpty() && view_.quickEntry.text.contains(number);
    if (!view_.prompt)
        return view_.slate && panel_ == slate_;
    // AZERTY's minus is on the 6, and a modifier may begin with one.
    const bool isSign = view_.prompt->text.isEmpty() && key.text() == "-";
    return view_.prompt->numbered ||
           (view_.prompt->choices.options.isEmpty() && view_.prompt->text.contains(number) && !isSign);
}

bool TableScreen::takeWithAlt(const QKeyEvent& key) {
    const QChar place = key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9 ? QChar(key.key()) : topRowDigit(key);
    if (key.isAutoRepeat())
        return true;
    if (place.digitValue() > 0) {
        if (!view_.prompt && view_.slate && view_.slate->canChange)
            send(ask::Change{});
        if (view_.prompt && place.digitValue() <= view_.prompt->choices.options.size())
            send(ask::Choose{place.digitValue() - 1});
    } else if (const auto command = body_->phase().actionOn(key.key())) {
        send(*command);
        return true; // on a Mac the key would also type a letter such as å
    }
    // Even if this phase has no action for it: a field would type the letter.
    return key.text().isEmpty() || key.text().front().unicode() < 128 || !place.isNull();
}

bool TableScreen::takeOwnKey(const QKeyEvent& key) {
    const bool isWriting = view_.quickEntry.isOpen || view_.prompt;
    const bool isAway = page_ != Page::Board || board_->hasFocus();
    if (key.key() == Qt::Key_F8) {
        setPeeking(true);
    } else if (key.key() == Qt::Key_Escape && isAway && !isWriting && !view_.notice && !view_.card) {
        turnTo(Page::Board);
    } else if (key.text() == "?" && !isWriting) {
        turnTo(Page::Keys);
    } else if (key.text() == "*" && !isWriting) {
        const int entry = page_ == Page::Log ? log_->currentEntry() : 0;
        browsing_ = entry > 0;
        send(ask::Star{entry});
    } else {
        return false;
    }
    return true;
}

bool TableScreen::take(const QKeyEvent& key) {
    if ((key.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == Qt::AltModifier)
        return takeWithAlt(key);
    if (takeOwnKey(key))
        return true;
    const std::optional<TableCommand> command = commandFor(key, wantsDigit(key));
    if (!command)
        return false;
    const auto* press = std::get_if<ask::Press>(&*command);
    const bool isWriting = view_.quickEntry.isOpen || (view_.prompt && !view_.prompt->numbered);
    if (press && press->key == ask::Key::Tab && !view_.quickEntry.isOpen && (!view_.slate || panel_ != slate_))
        return false;
    // A held key must not settle slate after slate, nor fill every box with one digit.
    const bool mayRepeat =
        press ? press->key != ask::Key::Enter && press->key != ask::Key::Tab && press->key != ask::Key::Escape
              : isWriting;
    // Nor does a key act on a slate that is out of sight.
    const bool isUnseen =
        panel_ && panel_->isHidden() && (press || key.text().isEmpty() || !key.text().front().isLetter());
    if (isUnseen) {
        turnTo(Page::Board);
    } else if (mayRepeat || !key.isAutoRepeat()) {
        typing_ = typing_ || std::holds_alternative<ask::Type>(*command);
        send(*command);
    }
    return true;
}

void TableScreen::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(take(*event));
}

bool TableScreen::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (type == QEvent::WindowDeactivate ||
        (type == QEvent::KeyRelease && key->key() == Qt::Key_F8 && !key->isAutoRepeat()))
        setPeeking(false);
    const auto* field = dynamic_cast<const LineField*>(watched);
    if (!key || !isVisible() || (!field && watched != keyTaker()))
        return false;
    // A field would keep Ctrl+Z and the like for itself.
    if (type == QEvent::ShortcutOverride)
        return true;
    const bool isTheFields = field && field->keeps(*key) && !key->modifiers().testFlag(Qt::AltModifier);
    return type == QEvent::KeyPress && !isTheFields && take(*key);
}

} // namespace adjutant::ui
