#include "widgets/review/review_screen.h"

#include "model/base/limits.h"
#include "model/report/story.h"
#include "model/storage/library.h"
#include "widgets/board/board_widget.h"
#include "widgets/common/button_set.h"
#include "widgets/review/entry_pane.h"
#include "widgets/review/log_pane.h"
#include "widgets/review/plot_pane.h"
#include "widgets/review/sheets.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>

namespace adjutant::ui {
namespace {

using Stride = Timeline::Stride;

constexpr int momentWidth = 300;
constexpr int logWidth = 340;

OpenBattle* inPlayAt(Shell& shell, const QString& path) {
    OpenBattle* playing = shell.playing();
    return playing && QFileInfo(playing->file->path()) == QFileInfo(path) ? playing : nullptr;
}

struct StepButton {
    Text title;
    Text name;
    QKeySequence key;
    Stride stride;
    int direction;
};

QList<StepButton> stepButtons() {
    return {{msg("Start##of the timeline"), msg("To the start"), Qt::Key_Home, Stride::Whole, -1},
            {msg("‹ Turn"), msg("Back a turn"), Qt::CTRL | Qt::Key_Left, Stride::Turn, -1},
            {msg("‹ Phase"), msg("Back a phase"), Qt::SHIFT | Qt::Key_Left, Stride::Phase, -1},
            {msg("‹ Entry"), msg("Back an entry"), Qt::Key_Left, Stride::Entry, -1},
            {msg("Entry ›"), msg("On an entry"), Qt::Key_Right, Stride::Entry, 1},
            {msg("Phase ›"), msg("On a phase"), Qt::SHIFT | Qt::Key_Right, Stride::Phase, 1},
            {msg("Turn ›"), msg("On a turn"), Qt::CTRL | Qt::Key_Right, Stride::Turn, 1},
            {msg("End##of the timeline"), msg("To the end"), Qt::Key_End, Stride::Whole, 1}};
}

} // namespace

ReviewScreen::ReviewScreen(Shell& shell, const QString& path) : shell_(shell), battle_(path, inPlayAt(shell, path)) {
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(header());
    auto* replay = new QVBoxLayout;
    replay->setSpacing(0);
    replay_ = holding(replay);
    page->addWidget(replay_, 1);
    replay->addWidget(transport());
    replay->addWidget(panes(), 1);

    onKey(replay_, QKeySequence::Find, [this] {
        showPane(Pane::Log);
        log_->focusSearch();
    });
    setFocusProxy(timeline_);
    timeline_->present(battle_);
    position_ = timeline_->stepFrom(0, Stride::Whole, 1);
    refresh();
}

/// The panes refer to the battle, and one of them saves a caption as it loses the focus.
ReviewScreen::~ReviewScreen() {
    delete sheet_;
    delete replay_;
}

QWidget* ReviewScreen::header() {
    const Battle& battle = battle_.journal().battle();
    Strip* strip = screenHeader(shell_, battle.name);
    title_ = strip->findChild<QLabel*>();
    newTitle_ = new QLineEdit;
    newTitle_->setAccessibleName(words("Title"));
    newTitle_->setMaxLength(limits::textLength);
    newTitle_->hide();
    connect(newTitle_, &QLineEdit::editingFinished, this, [this] { rename(); });
    strip->line()->insertWidget(strip->line()->count() - 1, newTitle_, 3);
    strip->line()->insertWidget(strip->line()->count() - 1, link(words("Rename"), [this] {
                                    title_->hide();
                                    newTitle_->setText(title_->text());
                                    newTitle_->selectAll();
                                    newTitle_->show();
                                    newTitle_->setFocus();
                                }));
    result_ = label(battle.say(resultOf(battle)), Type::Body, Ink::Muted);
    strip->line()->insertWidget(strip->line()->count() - 1, result_);
    campaign_ = new Button({}, [this] { showSheet(campaignSheet(shell_, battle_, isRoomy(this))); });
    strip->line()->addWidget(campaign_);
    auto* report = new Button(
        words("Report"),
        [this] {
            shell_.attempt([this] { showSheet(reportSheet(shell_, battle_, isRoomy(this), [this] { refresh(); })); });
        },
        Button::Look::Primary);
    strip->line()->addWidget(report->setKey(Qt::CTRL | Qt::Key_E));
    // A long title is shortened before any button is.
    for (QAbstractButton* button : strip->findChildren<QAbstractButton*>())
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return strip;
}

QWidget* ReviewScreen::transport() {
    timeline_ = new Timeline;
    timeline_->onMove = [this](int sequence) { goTo(sequence); };
    switches_ = {new Button(words("Board"), [this] { showPane(Pane::Board); }),
                 new Button(words("Charts##pictures"), [this] { showPane(Pane::Charts); })};
    QHBoxLayout* line = row({switches_[0], switches_[1]}, 4);
    line->addSpacing(12);
    for (const StepButton& kind : stepButtons()) {
        const auto take = [this, stride = kind.stride, direction = kind.direction] { step(stride, direction); };
        auto* button = new Button(kind.title.toString(), take, Button::Look::Chip);
        button->setAccessibleName(kind.name.toString());
        button->setToolTip(plainTip(words("%1 (%2)", kind.name, kind.key.toString(QKeySequence::NativeText))));
        onKey(replay_, kind.key, take);
        line->addWidget(button);
        if (kind.stride != Stride::Entry)
            wideSteps_ << button;
    }
    moment_ = label({}, Type::Heading);
    moment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->addSpacing(12);
    line->addWidget(moment_, 1);
    auto* playOn = new Button(
        words("Play on from here"),
        [this] { shell_.attempt([this] { shell_.openBattle(battle_.branch(shell_.library(), position_)); }); },
        Button::Look::Link);
    playOn->setToolTip(plainTip(words("In a new file. This battle stays as it is.")));
    line->addWidget(playOn);

    auto* both = new QVBoxLayout;
    both->setSpacing(0);
    both->addLayout(line);
    both->addWidget(timeline_);
    QWidget* strip = holding(both);
    both->setContentsMargins(10, 6, 10, 0);
    return strip;
}

QWidget* ReviewScreen::panes() {
    tabs_ = new ButtonSet(2);
    board_ = new BoardWidget;
    plots_ = new PlotPane;
    entry_ = new EntryPane(shell_, battle_);
    log_ = new LogPane(battle_);
    board_->onClick = [this](const RecordId& id) {
        log_->follow(id);
        showPane(Pane::Log);
    };
    board_->installEventFilter(this);
    entry_->onChanged = [this] { refresh(); };
    log_->onFiltered = [this] { showBoard(); };
    log_->onOpen = [this](int sequence) {
        // A note is read beside the moment that it is about.
        const Entry& entry = battle_.journal().entry(sequence);
        const bool isRemark =
            entry.kind == EntryKind::Note && battle_.notesOn(entry.targets.value(0)).contains(sequence);
        goTo(isRemark ? entry.targets.first() : sequence);
        showPane(Pane::Moment);
    };

    charts_ = scrolling(plots_);
    QHBoxLayout* columns = row({tabs_, board_, charts_, entry_, log_}, 10);
    for (QWidget* pane : std::initializer_list<QWidget*>{board_, charts_, entry_, log_})
        columns->setStretchFactor(pane, 1);
    QWidget* body = holding(columns);
    columns->setContentsMargins(10, 4, 10, 10);
    return body;
}

void ReviewScreen::showPane(Pane pane) {
    pane_ = pane;
    large_ = pane == Pane::Board || pane == Pane::Charts ? pane : large_;
    const bool roomy = isRoomy(this);
    const auto tab = [this](const Text& title, Pane its) {
        return ButtonSet::Item{
            .title = title.toString(), .action = [this, its] { showPane(its); }, .chosen = its == pane_};
    };
    tabs_->setFixedWidth(px(112));
    tabs_->setItems({tab(msg("Board"), Pane::Board), tab(msg("Charts##pictures"), Pane::Charts),
                     tab(msg("Moment"), Pane::Moment), tab(msg("Log"), Pane::Log)},
                    1);
    tabs_->setVisible(!roomy);
    board_->setVisible((roomy ? large_ : pane) == Pane::Board);
    charts_->setVisible((roomy ? large_ : pane) == Pane::Charts);
    switches_[0]->setChosen(large_ == Pane::Board)->setVisible(roomy);
    switches_[1]->setChosen(large_ == Pane::Charts)->setVisible(roomy);
    entry_->setVisible(roomy || pane == Pane::Moment);
    log_->setVisible(roomy || pane == Pane::Log);
    for (QWidget* side : std::initializer_list<QWidget*>{entry_, log_}) {
        const int width = px(side == log_ ? logWidth : momentWidth);
        side->setMinimumWidth(roomy ? width : 0);
        side->setMaximumWidth(roomy ? width : QWIDGETSIZE_MAX);
    }
    for (Button* button : std::as_const(wideSteps_))
        button->setVisible(roomy);
    result_->setVisible(roomy);
    campaign_->setTitle(roomy ? words("Next battle of the campaign") : words("Next battle"));
}

void ReviewScreen::showSheet(QWidget* content) {
    discard(std::exchange(sheet_, nullptr));
    replay_->setVisible(content == nullptr);
    if (!content) {
        timeline_->setFocus();
        return;
    }
    auto* close = new Button(
        "‹ " + words("Back to the review"), [this] { showSheet(nullptr); }, Button::Look::Link);
    close->setKey(Qt::Key_Escape)->setAccessibleName(words("Back to the review"));
    auto* page = new QVBoxLayout;
    page->setSpacing(4);
    page->addLayout(row({close, nullptr}));
    page->addWidget(content);
    page->addStretch(1);
    sheet_ = scrolling(holding(page));
    page->setContentsMargins(16, 6, 16, 12);
    static_cast<QVBoxLayout*>(layout())->addWidget(sheet_, 1);
    sheet_->show();
    content->setFocus();
}

void ReviewScreen::refresh() {
    timeline_->present(battle_);
    goTo(position_);
    log_->refresh();
}

void ReviewScreen::goTo(int sequence) {
    position_ = sequence;
    shown_ = battle_.at(sequence);
    timeline_->showEntry(sequence);
    moment_->setText(shown_.describe(shown_.now).toString());
    timeline_->setAccessibleDescription(moment_->text());
    showBoard();
    plots_->present(battle_.figures().all(sequence));
    entry_->present(sequence);
    log_->showEntry(sequence);
}

void ReviewScreen::showBoard() {
    RecordIds outlined{log_->filter().record};
    if (outlined[0].isEmpty() && position_ > 0)
        outlined = Mask(battle_.journal().battle())(battle_.journal().entry(position_)).involved().values();
    outlined.removeIf([this](const RecordId& id) { return !shown_.findUnit(id) && id != log_->filter().record; });
    std::ranges::sort(outlined);
    board_->present(boardOf(battle_.rules(), shown_, shown_.hiddenUnits()), outlined);
}

void ReviewScreen::rename() {
    const QString title = newTitle_->text().simplified();
    const auto keep = [&] {
        battle_.change([&](OpenBattle& open) {
            open.session.set(wholeBattle, "name", title);
            if (std::ranges::count(shell_.library().recentBattles(), open.file->path(), &BattleSummary::path) > 0)
                shell_.library().noteBattle(open.file->summary());
        });
    };
    if (newTitle_->isHidden() || (!title.isEmpty() && title != title_->text() && !shell_.attempt(keep)))
        return;
    newTitle_->hide();
    title_->setText(battle_.journal().battle().name);
    title_->show();
    timeline_->setFocus();
    refresh();
}

void ReviewScreen::step(Stride stride, int direction) {
    // With a filter on, entries are those that it lets through: so a unit's story is read with the arrow keys.
    const bool byLog = stride == Stride::Entry && (log_->filter().narrows() || log_->filter().takenBack);
    goTo(byLog ? log_->neighbourOf(position_, direction) : timeline_->stepFrom(position_, stride, direction));
}

void ReviewScreen::resizeEvent(QResizeEvent* /*event*/) {
    showPane(pane_);
}

/// On the board, the plain arrows go from counter to counter.
bool ReviewScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    event->setAccepted((press->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
                       (press->key() == Qt::Key_Left || press->key() == Qt::Key_Right));
    return event->isAccepted();
}

} // namespace adjutant::ui
