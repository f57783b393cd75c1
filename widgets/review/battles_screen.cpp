#include "widgets/review/battles_screen.h"

#include "model/base/folding.h"
#include "model/procedure/matching.h"
#include "model/rules/registry.h"
#include "model/storage/army_record.h"
#include "model/storage/library.h"
#include "widgets/common/controls.h"
#include "widgets/review/reviewed_battle.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace adjutant::ui {
namespace {

QString nameOfRules(const QString& id) {
    return ruleSetIds().contains(id) ? ruleSet(id)->info().name.toString() : id;
}

/// A battle may have been played on elsewhere since the library noted it.
BattleSummary upToDate(const BattleSummary& noted) {
    constexpr int slackInSeconds = 5;
    if (QFileInfo(noted.path).lastModified() < noted.lastPlayed.addSecs(slackInSeconds))
        return noted;
    try {
        return readSummary(noted.path);
    } catch (const Error&) {
        return noted; // opening it will say what is wrong
    }
}

QString resultOf(const BattleSummary& battle) {
    if (!QFileInfo::exists(battle.path))
        return words("Its file has been moved or deleted");
    return battle.over ? battle.result.toString() : words("Unfinished, on turn %1", battle.turn);
}

QStringList cellsOf(const BattleSummary& battle) {
    QStringList sides;
    for (const SideSummary& side : battle.sides)
        sides << (side.player.isEmpty() ? side.name : words("%1 (%2)", side.name, side.player));
    return {battle.title.simplified() + u'\n' + nameOfRules(battle.rules), sides.join(u'\n'),
            QLocale().toString(battle.started.date(), "d MMM yyyy"), resultOf(battle)};
}

QTreeWidget* table(const QString& name, const QStringList& columns) {
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(name);
    tree->setHeaderLabels(columns);
    tree->setRootIsDecorated(false);
    tree->setAllColumnsShowFocus(true);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree->setWordWrap(true);
    tree->header()->setFont(font(Type::Small));
    tree->header()->setSectionsMovable(false);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    return tree;
}

QTreeWidgetItem* addRow(QTreeWidget* tree, const QStringList& cells) {
    auto* item = new QTreeWidgetItem(tree, cells);
    for (int column = 0; column < cells.size(); ++column) {
        item->setToolTip(column, plainTip(cells[column]));
        item->setSizeHint(column, {QFontMetrics(font()).horizontalAdvance(cells[column]) + px(20), px(50)});
    }
    return item;
}

class BattlesScreen : public QWidget {
public:
    explicit BattlesScreen(Shell& shell) : shell_(shell) {
        Strip* header = screenHeader(shell, words("Battles"));
        header->line()->addWidget(new Button(words("Open a file…"), [this] { openFile(); }));
        header->line()->addWidget(new Button(words("Review the sample battle"), [&shell] { reviewSample(shell); }));
        auto* page = new QVBoxLayout(this);
        page->setContentsMargins({});
        page->setSpacing(0);
        page->addWidget(header);
        columns_ = row({battlesCard(), recordsCard()}, 10);
        columns_->setStretch(0, 5);
        columns_->setStretch(1, 2);
        QWidget* body = holding(columns_);
        columns_->setContentsMargins(10, 10, 10, 10);
        page->addWidget(scrolling(body), 1);
        setFocusProxy(search_);
        onKey(this, QKeySequence::Find, [this] { search_->setFocus(); });
    }

protected:
    /// Whatever was on top of this screen may have changed the list.
    void showEvent(QShowEvent* /*event*/) override { read(); }
    void resizeEvent(QResizeEvent* /*event*/) override {
        columns_->setDirection(isRoomy(this) ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }

private:
    QWidget* battlesCard() {
        search_ = new QLineEdit;
        search_->setPlaceholderText(words("Search by title, rules, army, player, date or result"));
        search_->setAccessibleName(words("Search the battles"));
        connect(search_, &QLineEdit::textChanged, this, [this] { list(); });
        connect(search_, &QLineEdit::returnPressed, this, [this] { actions_.first()->click(); });
        battles_ = table(words("Battles"), {words("Battle"), words("Armies"), words("Date"), words("Result")});
        battles_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
        battles_->setMinimumHeight(px(150));
        connect(battles_, &QTreeWidget::itemActivated, this, [this] { actions_.first()->click(); });
        nothing_ = paragraph({}, Type::Body, Ink::Muted);
        actions_ = {new Button(
                        words("Review##verb"), [this] { shell_.showReview(chosen()); }, Button::Look::Primary),
                    new Button(words("Open at the table"), [this] { shell_.openBattle(chosen()); }),
                    new Button(words("Take off the list"), [this] { forget(); })};
        QLayout* buttons = flow();
        for (Button* action : std::as_const(actions_))
            buttons->addWidget(action);
        auto* card = new Card;
        card->body()->addWidget(search_);
        card->body()->addWidget(nothing_);
        card->body()->addWidget(battles_, 1);
        card->body()->addWidget(holding(buttons));
        return card;
    }

    QWidget* recordsCard() {
        records_ = table(words("Each army's record"),
                         {words("Army"), words("Won##record"), words("Drawn##record"), words("Lost##record")});
        records_->setSelectionMode(QAbstractItemView::NoSelection);
        records_->setMinimumHeight(px(150));
        for (const int column : {1, 2, 3}) {
            records_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
            records_->headerItem()->setTextAlignment(column, Qt::AlignCenter);
        }
        auto* card = new Card;
        card->body()->addWidget(label(words("Each army's record"), Type::Heading));
        card->body()->addWidget(
            paragraph(words("Over the finished battles in this list. One with no verdict counts as drawn."),
                      Type::Small, Ink::Muted));
        card->body()->addWidget(records_, 1);
        return card;
    }

    QString chosen() const {
        return battles_->currentItem() ? battles_->currentItem()->data(0, Qt::UserRole).toString() : QString();
    }

    void read() {
        all_.clear();
        shell_.attempt([this] {
            for (const BattleSummary& noted : shell_.library().recentBattles())
                all_ << upToDate(noted);
        });
        std::ranges::stable_sort(all_, std::greater(), &BattleSummary::started);
        list();
    }

    void list() {
        const QString was = chosen();
        battles_->clear();
        QList<BattleSummary> found;
        for (const BattleSummary& battle : std::as_const(all_)) {
            const QStringList cells = cellsOf(battle);
            const QString longDate = QLocale().toString(battle.started.date(), "MMMM yyyy-MM-dd");
            if (!holdsEveryWord(folded(cells.join(u' ') + u' ' + longDate + u' ' + battle.rules), search_->text()))
                continue;
            found << battle;
            QTreeWidgetItem* item = addRow(battles_, cells);
            item->setData(0, Qt::UserRole, battle.path);
            if (found.size() == 1 || battle.path == was)
                battles_->setCurrentItem(item);
        }
        nothing_->setText(
            all_.isEmpty() ? words("The battles that you play will be listed here. Until then, try the sample battle.")
                           : words("No battle fits that search."));
        nothing_->setVisible(found.isEmpty());
        for (Button* action : std::as_const(actions_))
            action->setEnabled(!found.isEmpty());
        records_->clear();
        for (const ArmyRecord& record : recordsOf(found)) {
            QTreeWidgetItem* item = addRow(records_, {record.name.simplified() + u'\n' + nameOfRules(record.rules),
                                                      QString::number(record.won), QString::number(record.drawn),
                                                      QString::number(record.lost)});
            for (const int column : {1, 2, 3})
                item->setTextAlignment(column, Qt::AlignCenter);
        }
    }

    void openFile() {
        const QString path = shell_.askFileToOpen(words("Open a battle"), words("Battles (%1)", u'*' + battleSuffix));
        if (!path.isEmpty() && shell_.attempt([&] { shell_.library().noteBattle(readSummary(path)); }))
            shell_.showReview(path);
    }

    void forget() {
        const QString path = chosen();
        if (!shell_.attempt([&] { shell_.library().forgetBattle(path); }))
            return;
        read();
        shell_.tell(msg("It is off the list. Its file is left alone: %1", path));
    }

    Shell& shell_;
    QList<BattleSummary> all_;
    QBoxLayout* columns_;
    QLineEdit* search_ = nullptr;
    QLabel* nothing_ = nullptr;
    QTreeWidget* battles_ = nullptr;
    QList<Button*> actions_;
    QTreeWidget* records_ = nullptr;
};

} // namespace

QWidget* battlesScreen(Shell& shell) {
    return new BattlesScreen(shell);
}

void reviewSample(Shell& shell) {
    shell.attempt([&shell] { shell.showReview(samplePath(shell.library())); });
}

} // namespace adjutant::ui
