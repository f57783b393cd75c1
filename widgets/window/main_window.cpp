#include "widgets/window/main_window.h"

#include "model/base/file_name.h"
#include "model/base/language.h"
#include "model/base/write_file.h"
#include "model/print/paging.h"
#include "model/print/paper.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "phone/host.h"
#include "widgets/common/speech.h"
#include "widgets/home/settings_screen.h"
#include "widgets/table/table_screen.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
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
    // Later, so that the screen which met it cannot hush it.
    library_.onMishap = [this] {
        QMetaObject::invokeMethod(
            this, [this] { tellMishap(); }, Qt::QueuedConnection);
    };
    library_.onMishap();
    applySettings();
}

MainWindow::~MainWindow() {
    library_.onMishap = {};
    try {
        rescueBattle();
    } catch (const Error& error) {
        spdlog::warn("The battle was not rescued: {}", error.what());
    }
    leaveBattle();
    // Screens use the Shell until they go, so they must go before it does.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::applySettings() {
    const auto kept = [this](const QString& key) {
        try {
            return library_.setting(key);
        } catch (const Error& error) { // the window must open all the same
            spdlog::warn("A setting is passed over: {}", error.what());
            return Value();
        }
    };
    useLanguage(kept(setting::language).toString());
    applyTheme(kept(setting::dark).toBool(), kept(setting::textSize).toInt());
    choosePaper(kept(setting::paper).toString());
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
    setRole(noticeText_, QAccessible::Notification);
    notice_->line()->addWidget(noticeText_, 1);
    noticeActions_ = {(new Button({}, {}, Button::Look::Primary))->setKey(Qt::Key_F9),
                      (new Button({}))->setKey(Qt::SHIFT | Qt::Key_F9)};
    for (Button* action : noticeActions_)
        notice_->line()->addWidget(action);
    notice_->line()->addWidget(new Button(
        words("Dismiss"), [this] { hush(); }, Button::Look::Link));
    notice_->hide();
    layout_->addWidget(notice_);
}

void MainWindow::tell(const Text& message, Tone tone, const Text& actionTitle, const std::function<void()>& action) {
    offer(message, tone, action ? QList{Offer{actionTitle, action}} : QList<Offer>());
}

void MainWindow::offer(const Text& message, Tone tone, const QList<Offer>& offers) {
    const QString said = playing_ ? playing_->session.battle().say(message) : message.toString();
    if (tone == Tone::Bad)
        spdlog::warn("{}", said.toStdString());
    noticeText_->setText(said);
    noticeText_->setAccessibleName(said);
    setInk(noticeText_, tone == Tone::Plain ? Ink::Accent : inkOf(tone));
    for (qsizetype place = 0; Button * button : noticeActions_) {
        const Offer offered = offers.value(place++);
        button->setTitle(offered.title.toString());
        button->setAction(offered.action);
        button->setVisible(offered.action != nullptr);
    }
    notice_->show();
    speak(noticeText_);
}

void MainWindow::hush() {
    notice_->hide();
}

void MainWindow::discard(Screen& screen) {
    ui::discard(std::exchange(screen.widget, nullptr));
}

bool MainWindow::push(const std::function<QWidget*()>& make, bool isFresh) {
    hush();
    QWidget* made = nullptr;
    if (!attempt([&] { made = make(); }))
        return false;
    if (!stack_.isEmpty() && stack_.last().isFresh)
        discard(stack_.last());
    else if (screen())
        screen()->hide();
    stack_ << Screen{make, made, isFresh};
    showTop();
    return true;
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
    phones_.reset();
    table_.reset();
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
    whenBattleIsSafe([this, next = std::make_shared<OpenBattle>(std::move(battle))](const Text& rescue) {
        leaveBattle();
        playing_ = std::make_shared<OpenBattle>(std::move(*next));
        spdlog::info("Playing {}", playing_->file->path().toStdString());
        setWindowTitle(words("%1 – Adjutant", playing_->session.battle().name).replace("[*]", "[*][*]"));
        table_ = std::make_shared<Table>(playing_->session);
        push([this] { return new TableScreen(*this, playing_, table_, [this] { showPhones(); }); });
        attempt([this] {
            playing_->file->beginSitting();
            library_.noteBattle(playing_->file->summary());
        });
        if (!rescue.isEmpty())
            tell(rescue, Tone::Bad);
    });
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
    open(path, std::move(ahead), DoubtfulLock::Respect);
}

QString MainWindow::askFileToOpen(const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(this, title, {}, filter);
}

QString MainWindow::askFileToSave(const QString& title, const QString& suggestedName, const QString& filter) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QString name = suggestedName;
    name.removeIf([](QChar mark) { return mark.category() == QChar::Other_Format; }); // see isolated()
    return QFileDialog::getSaveFileName(this, title, (documents.exists() ? documents : QDir::home()).filePath(name),
                                        filter);
}

void MainWindow::print(const QString& title, const std::function<QList<PageBlock>()>& pages) {
    QPrinter printer(QPrinter::HighResolution);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS) // whose dialogs, with no printer to offer, do not open at all
    if (printer.outputFormat() == QPrinter::PdfFormat) {
        const QString path =
            askFileToSave(words("There is no printer: save as a PDF"), portableFileName(title) + ".pdf", "PDF (*.pdf)");
        if (!path.isEmpty() && attempt([&] { writeFile(path, pdfOf(title, pages())); }))
            tell(msg("Written to %1", path), Tone::Good);
        return;
    }
#endif
    printer.setDocName(title);
    if (chosenPaper() || printer.outputFormat() == QPrinter::PdfFormat)
        printer.setPageSize(paper());
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted)
        attempt([&] { printPages(printer, title, pages()); });
}

} // namespace adjutant::ui
