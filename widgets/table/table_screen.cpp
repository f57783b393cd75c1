#include "widgets/table/table_screen.h"

#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "widgets/reference/rules_screen.h"
#include "widgets/table/desk.h"
#include "widgets/table/key_map.h"
#include "widgets/table/log_view.h"
#include "widgets/table/quick_entry_field.h"
#include "widgets/table/roster_view.h"
#include "widgets/table/top_bar.h"
#include "widgets/table/tv_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QTimer>

namespace adjutant::ui {
namespace {

QString battleFiles() {
    return words("Battles (*.adjutant)");
}

QString withSuffix(const QString& path) {
    return path.isEmpty() || path.endsWith(battleSuffix) ? path : path + battleSuffix;
}

} // namespace

TableScreen::TableScreen(Shell& shell, std::shared_ptr<OpenBattle> battle)
    : open_(std::move(battle)), table_{shell, open_->session,
                                       [this](const std::function<void()>& action) { return attempt(action); },
                                       [this] { refresh(); }} {
    top_ = new TopBar(table_, {.undo = [this] { table_.act([this] { table_.session.undo(); }); },
                               .redo = [this] { table_.act([this] { table_.session.redo(); }); },
                               .next = [this] { next(); },
                               .menu = [this] { showMenu(); },
                               .goTo = [this](const Moment& moment) { goTo(moment); }});
    buildPanels();
    columns_ = row({roster_, deskArea_, logCard_}, 14);
    columns_->setStretchFactor(deskArea_, 1);
    foot_ = new QVBoxLayout;
    foot_->setContentsMargins(10, 7, 10, 6);
    foot_->setSpacing(6);
    foot_->addWidget(tabs_);
    foot_->addLayout(columns_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(top_);
    layout->addLayout(foot_, 1);
    bindKeys();
}

void TableScreen::buildPanels() {
    const auto review = [this] { table_.shell.showReview(open_->file->path()); };
    tabs_ = new ButtonSet;

    roster_ = new RosterView;
    roster_->onClick = [this](const QString& id) { return desk_->pick(id); };
    roster_->onOpen = [this](const QString& id) {
        panel_ = Panel::Desk;
        desk_->offerActions(id);
        takeFocus();
    };
    roster_->onStep = [this](const QString& unit, int change) {
        stepping_ = true;
        desk_->run({change < 0 ? action::lose : action::recover, RecordId(unit), {.facts = {{"amount", 1}}}});
    };
    roster_->onGauge = [this](const SideId& side) {
        panel_ = Panel::Desk;
        desk_->showGauges(side);
    };
    peek_ = new Button(words("Hold to peek at hidden units"), {}, Button::Look::Link);
    peek_->setToolTip("F8");
    connect(peek_, &QPushButton::pressed, this, [this] { setPeeking(true); });
    connect(peek_, &QPushButton::released, this, [this] { setPeeking(false); });
    roster_->body()->addWidget(peek_);

    desk_ = new Desk(table_);
    desk_->onStrayKey = [this](const QString& key) { strayKey(key); };
    desk_->onNext = [this] { next(); };
    desk_->onReview = review;
    deskArea_ = scrolling(desk_);

    logCard_ = new Card;
    logCard_->body()->setContentsMargins(10, 4, 10, 10);
    logCard_->body()->setSpacing(4);
    logCard_->body()->addLayout(row({label(words("Log"), Type::Heading), nullptr,
                                     new Button(words("Review the battle"), review, Button::Look::Link)}));
    emptyLog_ = paragraph(words("Every ruling and roll will be here, saved as you play. Press ? for the keys."),
                          Type::Small, Ink::Muted);
    logCard_->body()->addWidget(emptyLog_);
    log_ = new LogView;
    log_->onOpen = [this](int sequence) {
        panel_ = Panel::Desk;
        desk_->showEntry(sequence);
        takeFocus();
    };
    logCard_->body()->addWidget(log_, 1);
    quick_ = new QuickEntryField(table_);
    quick_->onRequest = [this](const Request& request) { desk_->run(request); };
    quick_->onStrayKey = [this](const QString& key) { strayKey(key); };
    logCard_->body()->addWidget(quick_);
}

void TableScreen::bindKeys() {
    // A key that is held down must not run through the turn.
    const auto onOnePress = [this](QKeyCombination key, const std::function<void()>& action) {
        auto* shortcut = new QShortcut(key, this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, action);
    };
    for (const QKeyCombination key : {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter})
        onOnePress(key, [this] { next(); });
    onOnePress(Qt::Key_PageDown, [this] {
        if (auto* list = qobject_cast<QAbstractScrollArea*>(QApplication::focusWidget()))
            list->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
        else
            next();
    });
    onKey(this, Qt::CTRL | Qt::Key_Z, [this] { table_.act([this] { table_.session.undo(); }); });
    for (const QKeyCombination key : {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})
        onKey(this, key, [this] { table_.act([this] { table_.session.redo(); }); });
    onKey(this, Qt::Key_Escape, [this] { escape(); });
    onKey(this, Qt::CTRL | Qt::Key_Down, [this] { desk_->openNextDue(1); });
    onKey(this, Qt::CTRL | Qt::Key_Up, [this] { desk_->openNextDue(-1); });
    onKey(this, Qt::CTRL | Qt::Key_G, [this] { desk_->open({action::goTo}); });
    onKey(this, Qt::CTRL | Qt::Key_E, [this] { desk_->open({action::set}); });
    onKey(this, Qt::CTRL | Qt::Key_S,
          [this] { table_.shell.tell(msg("Every action is saved as you take it, in %1", open_->file->path())); });
    onKey(this, Qt::Key_F1, [this] { strayKey("?"); });
    onKey(this, Qt::Key_F2, [this] { showPanel(Panel::Armies); });
    onKey(this, Qt::Key_F3, [this] { showPanel(Panel::Log); });
    onKey(this, Qt::Key_F4, [this] { showPanel(Panel::Desk); });
    onKey(this, Qt::Key_F5, [this] { roster_->onGauge(table_.battle().sides[gaugeSide_ ^= 1].id); });
    onKey(this, Qt::Key_F10, [this] { showMenu(); });
}

bool TableScreen::attempt(const std::function<void()>& action) {
    table_.shell.hush();
    try {
        action();
        return true;
    } catch (const FileError& error) {
        table_.shell.tell(msg("That was not saved, so nothing has changed. %1", error.text()), Tone::Bad,
                          msg("Continue in a copy…"), [this] { continueInCopy(); });
    } catch (const Error& error) {
        table_.shell.tell(error.text(), Tone::Bad);
    }
    return false;
}

void TableScreen::refresh() {

    top_->present();
    roster_->present(table_.session.rules(), table_.battle(), peeking_);
    peek_->setHidden(table_.battle().hiddenUnits().isEmpty());
    desk_->present();
    roster_->highlight(desk_->subject());
    showLog();
    if (tv_)
        tv_->present();
    // − and + on a row may be pressed again, unless they have brought something up.
    if (std::exchange(stepping_, false) && !desk_->isOpen())
        return;
    panel_ = Panel::Desk;
    arrange();
    if (!quick_->isBeingTyped())
        takeFocus();
}

void TableScreen::showLog() {
    const Journal& journal = table_.session.journal();
    if (std::exchange(loggedTo_, journal.size()) == journal.size())
        return;
    QList<int> shown = journal.inForce();
    shown.removeIf([&](int sequence) { return !LogView::isWorthShowing(journal.entry(sequence)); });
    emptyLog_->setVisible(shown.isEmpty());
    log_->present(journal, shown, table_.battle().hiddenUnits());
    log_->showLast();
}

void TableScreen::takeFocus() {
    if (!desk_->takeFocus()) {
        quick_->begin();
        return;
    }
    // Once the new ruling has been laid out.
    QTimer::singleShot(0, this, [this] {
        if (QWidget* focused = QApplication::focusWidget(); desk_->isAncestorOf(focused))
            deskArea_->ensureWidgetVisible(focused, 0, px(40));
    });
}

void TableScreen::showPanel(Panel panel) {
    if (panel == Panel::Keys && !keys_) {
        keys_ = keyMap([this] { showPanel(Panel::Desk); });
        columns_->addWidget(keys_, 1);
    }
    panel_ = panel;
    arrange();
    if (panel == Panel::Armies) {
        roster_->takeFocus();
    } else if (panel == Panel::Log) {
        log_->setFocus();
        log_->setCurrentIndex(log_->model()->index(log_->model()->rowCount() - 1, 0));
    } else if (panel == Panel::Keys) {
        keys_->setFocus();
    } else {
        takeFocus();
    }
}

void TableScreen::arrange() {
    const bool roomy = isRoomy(this);
    const auto shows = [&](Panel panel) { return panel_ == panel || (roomy && panel_ != Panel::Keys); };
    roster_->setVisible(shows(Panel::Armies));
    deskArea_->setVisible(shows(Panel::Desk));
    logCard_->setVisible(shows(Panel::Log));
    if (keys_)
        keys_->setVisible(panel_ == Panel::Keys);
    const int side = qMax(px(290), width() * 255 / 1000);
    for (QWidget* column : std::initializer_list<QWidget*>{roster_, logCard_}) {
        column->setMinimumWidth(roomy ? side : 0);
        column->setMaximumWidth(roomy ? side : QWIDGETSIZE_MAX);
    }
    if (QBoxLayout* home = roomy ? logCard_->body() : foot_; home->indexOf(quick_) < 0)
        home->addWidget(quick_);
    QList<ButtonSet::Item> tabs;
    if (!roomy)
        for (const auto& [panel, title] : {std::pair(Panel::Armies, words("Armies")),
                                           std::pair(Panel::Desk, words("Table")), std::pair(Panel::Log, words("Log"))})
            tabs << ButtonSet::Item{
                .title = title, .action = [this, shown = panel] { showPanel(shown); }, .chosen = panel == panel_};
    tabs_->setItems(tabs, 3);
}

void TableScreen::showEvent(QShowEvent* /*event*/) {
    // Coming back from the rules must leave a half-typed roll where it is; the review may have added a note.
    if (loggedTo_ != table_.session.journal().size()) {
        refresh();
    } else {
        top_->present();
        takeFocus();
    }
}

void TableScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    top_->present();
}

void TableScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F8)
        setPeeking(true);
    else if (!event->text().isEmpty() && event->text().front().isPrint() && event->key() != Qt::Key_Space)
        strayKey(event->text());
}

bool TableScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    if ((key && key->key() == Qt::Key_F8 && !key->isAutoRepeat()) || event->type() == QEvent::WindowDeactivate)
        setPeeking(false);
    return false;
}

void TableScreen::setPeeking(bool peeking) {
    peeking_ = peeking;
    // The key may come up in any widget, or in another program, and a peek must never outlast it.
    if (peeking)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    roster_->present(table_.session.rules(), table_.battle(), peeking);
}

void TableScreen::strayKey(const QString& key) {
    if (key == "?")
        showPanel(panel_ == Panel::Keys ? Panel::Desk : Panel::Keys);
    else if (key == "*")
        star();
    else if (panel_ != Panel::Keys)
        quick_->begin(key == "/" ? QString() : key);
}

void TableScreen::escape() {
    QWidget* focused = QApplication::focusWidget();
    if (quick_->dropText() || panel_ != Panel::Desk || roster_->isAncestorOf(focused) || focused == log_)
        showPanel(Panel::Desk);
    else
        desk_->putAside();
}

void TableScreen::next() {
    const qsizetype due = table_.battle().dues.size();
    const auto advance = [this] { table_.act([this] { table_.session.next(true); }); };
    if (due == 0 || std::exchange(warnedAt_, table_.session.journal().size()) == table_.session.journal().size())
        advance();
    else
        table_.shell.tell(plural(due, "%n thing is still due. Next again logs it as skipped.",
                                 "%n things are still due. Next again logs them as skipped."),
                          Tone::Plain, msg("Skip and go on"), advance);
}

void TableScreen::goTo(const Moment& moment) {
    const Battle& battle = table_.battle();
    if (moment == battle.now || battle.over)
        return;
    if (moment == battle.momentAfter(battle.now))
        next();
    else
        desk_->open(goToRequest(moment));
}

void TableScreen::star() {
    const Journal& journal = table_.session.journal();
    const QList<int>& inForce = journal.inForce();
    const auto last = std::find_if(inForce.crbegin(), inForce.crend(),
                                   [&](int sequence) { return LogView::isWorthShowing(journal.entry(sequence)); });
    const int sequence = log_->hasFocus() ? log_->currentEntry() : last == inForce.crend() ? 0 : *last;
    table_.act([&] { table_.session.toggleStar(sequence); });
}

void TableScreen::showMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Shell& shell = table_.shell;
    const auto add = [&](const QString& title, const std::function<void()>& action) {
        QAction* item = menu->addAction(QString(title).replace(u'&', "&&"));
        // Later, since some of these take this screen away.
        connect(item, &QAction::triggered, this, action, Qt::QueuedConnection);
        return item;
    };
    add(words("Keys") + "\t?", [this] { showPanel(Panel::Keys); });
    add(words("Rules"), [this, &shell] { shell.showRules(table_.battle().rules); });
    add(words("Print the rules sheet…"), [this, &shell] { printRuleSheet(shell, table_.battle(), this); });
    add(words("Save the rules sheet…"), [this, &shell] { saveRuleSheet(shell, table_.battle()); });
    add(words("Review the battle"), desk_->onReview);
    add(words("Scoreboard for a second screen"), [this] { showTv(); });
    add(words("Send a copy…"), [this] { sendCopy(); });
    menu->addSeparator();
    for (const BattleField<YesNo>& setting : {field::rollForUs, field::showOdds, field::clock}) {
        const bool on = table_.battle().get(setting);
        QAction* item = add(setting.label.toString(), [this, key = setting.key, on] {
            table_.act([&] { table_.session.set(wholeBattle, key, !on); });
        });
        item->setCheckable(true);
        item->setChecked(on);
    }
    menu->addSeparator();
    add(words("Redo"), [this] {
        table_.act([this] { table_.session.redo(); });
    })->setEnabled(table_.session.journal().redoTarget().has_value());
    for (const ProcedureId& id : {action::set, action::goTo, action::end})
        add(table_.session.rules().findProcedure(id)->title.toString(), [this, id] { desk_->open({id}); });
    menu->addSeparator();
    add(words("Settings"), [&shell] { shell.showSettings(); });
    add(words("Home"), [&shell] { shell.showHome(); });
    const QWidget* button = top_->menuButton();
    menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
}

void TableScreen::sendCopy() {
    const QString name = QFileInfo(open_->file->path()).fileName();
    const QString chosen = table_.shell.askFileToSave(words("Send a copy"), name, battleFiles());
    const QString path = withSuffix(chosen);
    // The dialog has asked about replacing the name that was chosen, and no other.
    if (!path.isEmpty() && table_.shell.attempt([&] { open_->file->sendCopy(path, path == chosen); }))
        table_.shell.tell(msg("A copy of the battle is in %1", path));
}

void TableScreen::continueInCopy() {
    const QString name = words("%1 (copy)", QFileInfo(open_->file->path()).completeBaseName()) + battleSuffix;
    const QString path = withSuffix(table_.shell.askFileToSave(words("Continue in a copy"), name, battleFiles()));
    if (path.isEmpty() || !attempt([&] { open_->continueIn(path); }))
        return;
    table_.shell.tell(msg("The battle goes on in %1. Enter your last action again.", path));
    table_.shell.attempt([this] { table_.shell.library().noteBattle(open_->file->summary()); });
    takeFocus();
}

void TableScreen::showTv() {
    if (!tv_)
        tv_ = new TvWindow(table_.session, this);
    tv_->present();
    tv_->show();
}

} // namespace adjutant::ui
