#include "widgets/reference/rules_screen.h"

#include "model/base/write_file.h"
#include "model/house/rules_in_force.h"
#include "model/reference/rule_search.h"
#include "model/reference/rule_sheet.h"
#include "model/storage/library.h"
#include "widgets/common/painting.h"
#include "widgets/reference/rule_view.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace adjutant::ui {
namespace {

enum Role : std::uint16_t { SetRole = Qt::UserRole, RuleRole, OriginRole };

/// A rule's number, title and origin; or, with no rule, the name of a set.
class RuleRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {px(100), targetSize()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& c = colours();
        const QString title = index.data().toString();
        QRect room = option.rect.adjusted(px(6), 0, -px(6), 0);
        if (index.data(RuleRole).isNull()) {
            paintText(*painter, room.adjusted(0, px(6), 0, 0), title.toUpper(), Type::Caption, c.muted);
            return;
        }
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen)
            paintBox(*painter, option.rect, c.accentSoft, c.accent, option.widget->hasFocus() ? 2 : 1);
        // The parts of one rule, such as "A22.41", share its number.
        paintText(*painter, QRect(room.topLeft(), QSize(px(32), room.height())),
                  index.data(RuleRole).toString().section(u'.', 0, 0), Type::Caption, c.muted);
        room.adjust(px(34), 0, 0, 0);
        const auto origin = static_cast<Origin>(index.data(OriginRole).toInt());
        const QString name = nameOf(origin).toString();
        if (const int width = pillWidth(name); room.width() > px(220)) {
            paintPill(*painter, QRect(room.right() - width, room.top(), width, room.height()), name, inkOf(origin));
            room.adjust(0, 0, -width, 0);
        }
        paintText(*painter, room, title, chosen ? Type::Strong : Type::Body, c.text);
    }
};

QListWidgetItem* itemFor(const RuleSetInfo& info, const Rule& rule) {
    auto* item = new QListWidgetItem(rule.title.toString());
    item->setData(SetRole, info.id);
    item->setData(RuleRole, rule.id);
    item->setData(OriginRole, static_cast<int>(rule.origin));
    const QString inFull = words("%1 %2 (%3)", rule.id, rule.title, nameOf(rule.origin));
    item->setData(Qt::AccessibleTextRole, inFull);
    item->setToolTip(plainTip(inFull));
    return item;
}

} // namespace

RulesScreen::RulesScreen(Shell& shell, const QString& ruleSet, const QString& rule, std::optional<Battle> battle)
    : shell_(shell), battle_(std::move(battle)), columns_(new QBoxLayout(QBoxLayout::LeftToRight)),
      reading_(new QVBoxLayout), trying_(new QVBoxLayout) {
    for (const QString& id : ruleSetIds()) {
        const auto rules = battle_ && battle_->rules == id ? rulesOf(*battle_) : adjutant::ruleSet(id);
        if (!rules->info().rules.isEmpty())
            sets_ << rules;
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header());
    QHBoxLayout* body = row({index()}, 12);
    body->setContentsMargins(10, 10, 10, 10);
    layout->addLayout(body, 1);

    columns_->setSpacing(12);
    columns_->addLayout(reading_);
    columns_->addLayout(trying_, 5);
    page_ = scrolling(holding(columns_));
    columns_->setContentsMargins(0, 0, 4, 0);
    body->addWidget(holding(row({page_})), 1);

    onKey(this, QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    onKey(this, Qt::CTRL | Qt::Key_T, [this] {
        if (try_)
            try_->takeFocus();
    });
    onKey(this, Qt::Key_Escape, [this] { shell_.back(); });
    setFocusProxy(search_);
    goTo({ruleSet, rule});
}

QWidget* RulesScreen::header() {
    Strip* strip = screenHeader(shell_, words("Rules"));
    if (battle_) {
        strip->line()->addWidget(
            new Button(words("Save the rules sheet…"), [this] { saveRuleSheet(shell_, *battle_); }));
        auto* print = new Button(words("Print the rules sheet…"), [this] { printRuleSheet(shell_, *battle_, this); });
        strip->line()->addWidget(print->setKey(QKeySequence::Print));
    }
    return strip;
}

QWidget* RulesScreen::index() {
    search_ = new QLineEdit;
    search_->setObjectName("search");
    search_->setAccessibleName(words("Search the rules"));
    search_->setPlaceholderText(words("Search the rules"));
    search_->setMaxLength(200);
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textEdited, this, [this] { list(); });

    set_ = new QComboBox;
    set_->setObjectName("rule-set");
    set_->setAccessibleName(words("Rule set"));
    set_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    set_->addItem(words("All rule sets"), QString());
    for (const auto& rules : std::as_const(sets_))
        set_->addItem(rules->info().name.toString(), rules->info().id);
    connect(set_, &QComboBox::activated, this, [this] { list(); });

    rules_ = new QListWidget;
    rules_->setObjectName("rules");
    rules_->setAccessibleName(words("Rules"));
    rules_->setFrameShape(QFrame::NoFrame);
    rules_->setUniformItemSizes(true);
    rules_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rules_->setItemDelegate(new RuleRow(rules_));
    rules_->installEventFilter(this);
    connect(rules_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            read({item->data(SetRole).toString(), item->data(RuleRole).toString()});
    });
    count_ = paragraph({}, Type::Small, Ink::Muted);

    auto* card = new Card;
    card->setFixedWidth(qMin(px(335), 440));
    card->body()->setContentsMargins(10, 10, 10, 8);
    card->body()->addWidget(search_);
    card->body()->addWidget(set_);
    card->body()->addWidget(rules_, 1);
    card->body()->addWidget(count_);
    return card;
}

RulesInForce RulesScreen::inForce(const QString& ruleSet) const {
    const auto rules = *std::ranges::find(sets_, ruleSet, [](const auto& set) { return set->info().id; });
    if (battle_ && battle_->rules == ruleSet)
        return {rules, battle_->charts, battle_->options};
    RulesInForce found{rules, chartsInForce(rules->info().charts)};
    shell_.attempt([&] { found.charts = chartsInForce(rules->info().charts, shell_.library().chartCells(ruleSet)); });
    return found;
}

void RulesScreen::goTo(const Place& place) {
    search_->clear();
    set_->setCurrentIndex(qMax(0, set_->findData(place.ruleSet)));
    list();
    for (int line = 0; line < rules_->count() && !place.rule.isEmpty(); ++line)
        if (rules_->item(line)->data(RuleRole) == place.rule)
            rules_->setCurrentRow(line);
}

void RulesScreen::list() {
    const QString only = set_->currentData().toString();
    QListWidgetItem* first = nullptr;
    qsizetype shown = 0;
    qsizetype elsewhere = 0;
    {
        const QSignalBlocker quiet(rules_);
        rules_->clear();
    }
    for (const auto& rules : std::as_const(sets_)) {
        const RuleSetInfo& info = rules->info();
        const QList<Rule> found = findRules(info, search_->text());
        const bool wanted = only.isEmpty() || only == info.id;
        (wanted ? shown : elsewhere) += found.size();
        if (only.isEmpty() && !found.isEmpty())
            (new QListWidgetItem(info.name.toString(), rules_))->setFlags(Qt::NoItemFlags);
        for (const Rule& rule : wanted ? found : QList<Rule>()) {
            QListWidgetItem* item = itemFor(info, rule);
            rules_->addItem(item);
            first = first ? first : item;
        }
    }
    if (search_->text().trimmed().isEmpty() || elsewhere == 0)
        count_->setText(shown > 0 ? plural(shown, "%n rule", "%n rules").toString()
                                  : words("No rule has those words."));
    else
        count_->setText(words("Found here: %1. In other rule sets: %2.", shown, elsewhere));
    page_->setVisible(first != nullptr);
    if (first)
        rules_->setCurrentItem(first);
}

void RulesScreen::read(const Place& place) {
    const RulesInForce current = inForce(place.ruleSet);
    if (place.ruleSet != open_.ruleSet) {
        clear(trying_);
        try_ = new TryPanel(current, [this](const QString& rule) { goTo({open_.ruleSet, rule}); });
        trying_->addWidget(try_);
    }
    open_ = place;
    try_->follow(place.rule);
    clear(reading_);
    std::function<void()> editCharts;
    if (!battle_ || battle_->rules != place.ruleSet) // a battle keeps the charts that it began with
        editCharts = [this] { shell_.showHouseRules(open_.ruleSet); };
    Card* card = ruleView(current, *current.rules->findRule(place.rule), editCharts);
    reading_->addWidget(card);
    reading_->addStretch(1);
    page_->verticalScrollBar()->setValue(0);

    QWidget* last = rules_;
    for (const QWidget* part : std::initializer_list<const QWidget*>{card, try_})
        for (QWidget* stop : part->findChildren<QWidget*>())
            if ((stop->focusPolicy() & Qt::TabFocus) != 0 && stop->window() == window())
                setTabOrder(std::exchange(last, stop), stop);
}

bool RulesScreen::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == search_ && (key == Qt::Key_Down || key == Qt::Key_Up)) {
        QApplication::sendEvent(rules_, event);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        QApplication::sendEvent(page_, event);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && try_) {
        try_->takeFocus();
    } else {
        return false;
    }
    return true;
}

void RulesScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool roomy = isRoomy(this);
    columns_->setDirection(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    columns_->setStretch(0, roomy ? 4 : 0);
}

void RulesScreen::showEvent(QShowEvent* event) {
    // The players may be back from changing a chart.
    if (!event->spontaneous() && try_ && inForce(open_.ruleSet).charts != try_->inForce().charts)
        read(std::exchange(open_, {}));
    rules_->scrollToItem(rules_->currentItem());
}

void saveRuleSheet(Shell& shell, const Battle& battle) {
    const RuleSheet sheet(*rulesOf(battle), battle);
    const QString path =
        shell.askFileToSave(words("Save the rules sheet"), words("Rules sheet") + ".pdf", "PDF (*.pdf)");
    if (!path.isEmpty() && shell.attempt([&] { writeFile(path, sheet.pdf()); }))
        shell.tell(msg("The rules sheet is saved as %1", path), Tone::Good);
}

void printRuleSheet(Shell& shell, const Battle& battle, QWidget* /*parent*/) {
    const RuleSheet sheet(*rulesOf(battle), battle);
    shell.print(sheet.title(), [&] { return QList{sheet.page()}; });
}

} // namespace adjutant::ui
