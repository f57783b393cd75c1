#include "widgets/window/main_window.h"

#include "model/base/language.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "widgets/home/settings_screen.h"
#include "widgets/table/table_screen.h"

#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QStandardPaths>

#include <spdlog/spdlog.h>

namespace adjutant::ui {

MainWindow::MainWindow(Library& library) : library_(library), layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
    // No screen may push the window off a small laptop's display.
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(640, 400);
    resize(1366, 768);
    setWindowTitle("Adjutant");
    for (const QKeyCombination key : {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal})
        onKey(this, key, [this] { stepTextSize(setting::textStep); });
    onKey(this, Qt::CTRL | Qt::Key_Minus, [this] { stepTextSize(-setting::textStep); });
    onKey(this, Qt::CTRL | Qt::Key_Q, [this] { close(); });
    onKey(this, Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    applySettings();
}

MainWindow::~MainWindow() {
    leaveBattle();
    // Screens use the Shell until they go, so they must go before it does.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::applySettings() {
    useLanguage(library_.setting(setting::language).toString());
    applyTheme(library_.setting(setting::dark).toBool(), library_.setting(setting::textSize, 100).toInt());
    setPalette(QApplication::palette());
    setFont(ui::font());
    buildNotice();
    for (Screen& screen : stack_)
        discard(screen);
    if (!stack_.isEmpty())
        showTop();
}

void MainWindow::stepTextSize(int percent) {
    if (attempt([&] { library_.setSetting(setting::textSize, qBound(100, textPercent() + percent, 200)); }))
        applySettings();
}

void MainWindow::buildNotice() {
    ui::discard(notice_);
    notice_ = new Strip;
    notice_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    noticeText_ = paragraph({}, Type::Strong);
    noticeText_->setObjectName("notice");
    noticeAction_ = new Button({}, {}, Button::Look::Primary);
    noticeAction_->setKey(Qt::Key_F9);
    notice_->line()->addWidget(noticeText_, 1);
    notice_->line()->addWidget(noticeAction_);
    notice_->line()->addWidget(new Button(
        words("Dismiss"), [this] { hush(); }, Button::Look::Link));
    notice_->hide();
    layout_->addWidget(notice_);
}

void MainWindow::tell(const Text& message, Tone tone, const Text& actionTitle, const std::function<void()>& action) {
    const QString said = playing_ ? playing_->session.battle().say(message) : message.toString();
    if (tone == Tone::Bad)
        spdlog::warn("{}", said.toStdString());
    noticeText_->setText(said);
    setInk(noticeText_, tone == Tone::Plain ? Ink::Accent : inkOf(tone));
    noticeAction_->setTitle(actionTitle.toString());
    noticeAction_->setAction(action);
    noticeAction_->setVisible(action != nullptr);
    notice_->show();
    QAccessibleEvent alert(noticeText_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MainWindow::hush() {
    notice_->hide();
}

void MainWindow::discard(Screen& screen) {
    ui::discard(std::exchange(screen.widget, nullptr));
}

void MainWindow::push(const std::function<QWidget*()>& make, bool isFresh) {
    hush();
    QWidget* made = nullptr;
    if (!attempt([&] { made = make(); }))
        return;
    if (!stack_.isEmpty() && stack_.last().isFresh)
        discard(stack_.last());
    else if (screen())
        screen()->hide();
    stack_ << Screen{make, made, isFresh};
    showTop();
}

void MainWindow::showTop() {
    Screen& top = stack_.last();
    if (!top.widget && !attempt([&] { top.widget = top.make(); }))
        return;
    QWidget* widget = top.widget;
    if (layout_->indexOf(widget) < 0)
        layout_->insertWidget(0, widget, 1);
    widget->show();
    if (!widget->isAncestorOf(focusWidget()))
        (widget->focusWidget() ? widget->focusWidget() : widget)->setFocus();
}

void MainWindow::back() {
    if (stack_.size() < 2) {
        showHome();
        return;
    }
    hush();
    discard(stack_.last());
    stack_.removeLast();
    showTop();
}

void MainWindow::leaveBattle() {
    for (Screen& screen : stack_)
        discard(screen);
    stack_.clear();
    setWindowTitle("Adjutant");
    if (!playing_)
        return;
    try {
        library_.noteBattle(playing_->file->summary());
    } catch (const Error& error) {
        spdlog::warn("The list of battles was not updated: {}", error.what());
    }
    // The Table screen lives on until the event in hand is over, but the file must be free now.
    playing_->session.setStore({});
    playing_->file.reset();
    playing_.reset();
}

void MainWindow::play(OpenBattle battle) {
    leaveBattle();
    playing_ = std::make_shared<OpenBattle>(std::move(battle));
    spdlog::info("Playing {}", playing_->file->path().toStdString());
    setWindowTitle(words("%1 – Adjutant", playing_->session.battle().name).replace("[*]", "[*][*]"));
    push([this] { return new TableScreen(*this, playing_); });
    attempt([this] { library_.noteBattle(playing_->file->summary()); });
}

void MainWindow::startBattle(const Scenario& scenario) {
    attempt([&] {
        // What was read from the book before is not asked again.
        Scenario started = scenario;
        const QMap<QString, Fields> kept = library_.chartCells(scenario.rules);
        for (auto chart = kept.begin(); chart != kept.end(); ++chart) {
            started.chartCells[chart.key()] = *chart;
            started.chartCells[chart.key()].insert(scenario.chartCells.value(chart.key()));
        }
        play(adjutant::startBattle(library_.newBattlePath(scenario.title), started));
    });
}

void MainWindow::openBattle(const QString& path) {
    openBattle(path, {});
}

void MainWindow::openBattle(const QString& path, ReadAhead ahead) {
    if (playing_ && playing_->file->path() == QFileInfo(path).absoluteFilePath()) {
        while (stack_.size() > 1)
            back();
        return;
    }
    try {
        play(adjutant::openBattle(path, std::move(ahead)));
    } catch (const FileError& error) {
        if (error.fault() == Fault::Damaged) {
            tell(error.text(), Tone::Bad, msg("Recover what can be read"), [this, path] { recover(path); });
        } else if (error.fault() == Fault::InUse || error.fault() == Fault::ReadOnly) {
            const auto copy = [this, path] {
                const auto original = BattleFile::openForReading(path);
                const QString copyPath = library_.newBattlePath(original->summary().title);
                original->sendCopy(copyPath);
                openBattle(copyPath);
            };
            tell(error.text(), Tone::Bad, msg("Play on in a copy"), [this, copy] { attempt(copy); });
        } else {
            tell(error.text(), Tone::Bad);
        }
    } catch (const Error& error) {
        tell(error.within(path).text(), Tone::Bad);
    }
}

void MainWindow::recover(const QString& path) {
    attempt([&] {
        const QString newPath = library_.newBattlePath(words("%1 (recovered)", QFileInfo(path).completeBaseName()));
        const Recovery recovery = recoverBattle(path, newPath);
        play(adjutant::openBattle(newPath));
        tell(recovery.describe());
    });
}

QString MainWindow::askFileToOpen(const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(this, title, {}, filter);
}

QString MainWindow::askFileToSave(const QString& title, const QString& suggestedName, const QString& filter) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QFileDialog::getSaveFileName(
        this, title, (documents.exists() ? documents : QDir::home()).filePath(suggestedName), filter);
}

} // namespace adjutant::ui
