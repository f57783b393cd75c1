#include "widgets/armies/list_picker.h"

#include "model/lists/wording.h"
#include "model/roster/columns.h"
#include "model/roster/traits.h"
#include "model/storage/kept_lists.h"
#include "widgets/armies/list_choice.h"
#include "widgets/armies/options_panel.h"
#include "widgets/common/field_editor.h"
#include "widgets/common/painting.h"

#include <QListWidget>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace adjutant::ui {
namespace {

enum PickerRole : std::uint16_t { PickedId = Qt::UserRole, PriceTag, StandingInk, IsCategory };

class PickerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& c = colours();
        const bool isCategory = index.data(IsCategory).toBool();
        painter->save();
        if (isCategory || option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, isCategory ? c.window : c.accentSoft);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, option.rect, Qt::transparent, c.accent, 2, px(4));
        QRect room = option.rect.adjusted(px(6), px(1), -px(6), -px(1));
        if (const QString below = index.data(Qt::AccessibleDescriptionRole).toString(); !below.isEmpty()) {
            paintText(*painter, room.adjusted(0, room.height() / 2, 0, 0), below, Type::Small,
                      colourOf(static_cast<Ink>(index.data(StandingInk).toInt())));
            room.setHeight(room.height() / 2);
        }
        if (const QString price = index.data(PriceTag).toString(); !price.isEmpty()) {
            paintText(*painter, room, price, Type::Body, c.accent, Qt::AlignRight);
            room.adjust(0, 0, -textWidth(price, Type::Body) - px(8), 0);
        }
        paintText(*painter, room, index.data().toString(), isCategory ? Type::Strong : Type::Body, c.text);
        painter->restore();
    }

    /// All alike, so that nothing moves under the pointer as units are added.
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {px(80), px(38)};
    }
};

/// A quick second click adds a second unit.
class EntryList : public QListWidget {
protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
};

} // namespace

struct ListPicker::Row {
    QString id; ///< empty for a category
    QString name;
    QString price;
    lists::Standing standing;
    QString tip;
};

ListPicker::ListPicker(OpenArmy& open)
    : open_(open), top_(new QVBoxLayout), heading_(paragraph({}, Type::Small, Ink::Muted)), chooser_(new Button({})),
      variants_(new QVBoxLayout), entries_(new EntryList), links_(flow(4)) {
    chooser_->setAction([this] { popUpLists(chooser_, open_, ally()); });
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chooser_->setToolTip(plainTip(words("Choose another list")));
    entries_->setAccessibleName(words("Pick from the list"));
    entries_->setFrameShape(QFrame::NoFrame);
    entries_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    entries_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    entries_->setMouseTracking(true);
    entries_->setMinimumHeight(px(40));
    entries_->setItemDelegate(new PickerDelegate(entries_));
    connect(entries_, &QListWidget::clicked, this, [this](const QModelIndex& index) { pick(index.row()); });
    new QShortcut(
        QKeySequence(Qt::Key_Return), entries_, this, [this] { pick(entries_->currentRow()); }, Qt::WidgetShortcut);
    new QShortcut(
        QKeySequence(Qt::Key_Enter), entries_, this, [this] { pick(entries_->currentRow()); }, Qt::WidgetShortcut);
    variants_->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    top_->addWidget(chooser_, 1);
    top_->addWidget(heading_, 1);
    top_->addLayout(variants_, 1);
    layout->addLayout(top_);
    layout->addWidget(entries_, 1);
    layout->addWidget(holding(links_));
    open_.onChange([this] {
        if (isVisible())
            refresh();
    });
}

void ListPicker::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload();
}

void ListPicker::reload() {
    onOffer_ = listsOnOffer(open_.shell(), open_.rules());
    refresh();
}

void ListPicker::focusEntries() {
    entries_->setFocus();
}

CommandId ListPicker::ally() const {
    const auto found = std::ranges::find(open_.army().commands, open_.selectedCommand(), &Command::id);
    return found != open_.army().commands.end() && lists::hasOwnList(*found, open_.rules()) ? found->id : CommandId();
}

void ListPicker::refresh() {
    const lists::Tally* tally = open_.tally();
    QStringList said;
    if (!tally)
        said << (onOffer_.isEmpty() ? words("Load or make a list, to pick units from it and have the army checked.")
                                    : words("Choose a list, to pick units from it and have the army checked."));
    else if (!tally->part().ally.isEmpty())
        said << tally->part().name.toString();
    if (tally && tally->list().isPartlyChecked())
        said << words("Partly checked");
    if (tally && !isRoomy(this)) // the totals are on another pane
        said << words("%1 pts", open_.rules().army().points(open_.army()));
    top_->setDirection(isRoomy(this) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    heading_->setText(said.join(" · "));
    heading_->setVisible(!said.isEmpty());
    chooser_->setVisible(tally);
    chooser_->setTitle(tally ? tally->list().name + "  ▾" : QString());
    showVariants(tally);
    showLinks(tally ? lists::listOf(open_.army(), tally->part().ally, open_.rules()) : nullptr);
    QList<Row> rows;
    for (const lists::ArmyList& list : tally ? QList<lists::ArmyList>() : onOffer_)
        rows << Row{
            list.id, list.name, {}, {.text = plural(list.entries.size(), "%n entry", "%n entries")}, list.notes};
    showRows(tally ? rowsOf(*tally) : rows);
}

void ListPicker::showVariants(const lists::Tally* tally) {
    const CommandId owner = ally();
    Record chooser = *findRecord(open_.army(), owner);
    chooser.fields.insert(lists::yearField.key, open_.army().get(lists::yearField));
    QList<std::pair<OneOf, QString>> sets;
    QStringList shape{owner};
    for (const lists::Variant& chosen : tally ? variantsOf(chooser, tally->list()) : QList<lists::Variant>()) {
        OneOf set{"variant", chosen.set.isEmpty() ? msg("Period or variant") : toText(chosen.set)};
        for (const lists::Variant& variant : tally->list().variants) {
            if (variant.set != chosen.set)
                continue;
            set.alternatives << Alternative{variant.id, toText(variant.name)};
            shape << variant.id << variant.name;
        }
        sets.append({set, chosen.id});
        shape << chosen.id;
    }
    if (std::exchange(variantsShown_, shape) == shape)
        return;
    const QWidget* focused = window()->focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->accessibleName() : QString();
    clear(variants_);
    for (const auto& [set, chosen] : std::as_const(sets)) {
        QWidget* editor = fieldEditor(set, chosen, [this, owner, list = tally->list()](const Value& variant) {
            open_.change([&](Army& army) {
                if (Record* record = findRecord(army, owner))
                    chooseVariant(*record, list, variant.toString());
            });
        });
        editor->setToolTip(plainTip(set.label.toString()));
        variants_->addWidget(editor);
        if (editor->accessibleName() == focusedName)
            editor->setFocus();
    }
}

void ListPicker::showLinks(const lists::SharedList& list) {
    QList<std::pair<QString, std::function<void()>>> wanted;
    const CommandId owner = ally();
    const auto kept =
        list ? std::ranges::find(std::as_const(onOffer_), list->id, &lists::ArmyList::id) : onOffer_.cend();
    if (list)
        wanted.append({words("Mend the list"), [this, list, owner] { showLists(*list, owner); }});
    wanted.append({list ? words("All lists") : words("Load or make a list"), [this] { showLists({}, {}); }});
    if (kept != onOffer_.cend() && *kept != *list)
        wanted.append(
            {words("Use the library's version"), [this, newer = *kept, owner] { chooseList(open_, newer, owner); }});
    if (list && kept == onOffer_.cend() && !list->id.isEmpty())
        wanted.append({words("Keep it in the library"), [this, list] {
                           lists::ArmyList copy = *list;
                           open_.shell().attempt([&] { keepList(open_.shell().library(), open_.rules(), copy); });
                           reload();
                       }});
    QStringList titles;
    for (const auto& [title, action] : std::as_const(wanted))
        titles << title;
    if (std::exchange(linksShown_, titles) != titles) {
        clear(links_);
        for (const QString& title : std::as_const(titles))
            links_->addWidget(link(title, {}));
    }
    for (int index = 0; index < wanted.size(); ++index)
        static_cast<Button*>(links_->itemAt(index)->widget())->setAction(wanted[index].second);
}

QList<ListPicker::Row> ListPicker::rowsOf(const lists::Tally& tally) {
    const lists::ArmyList& list = tally.list();
    const RuleSet& rules = open_.rules();
    if (std::exchange(pricedBy_, &rules) != &rules || priced_ != list.entries)
        prices_.clear();
    priced_ = list.entries;
    QList<Row> rows;
    QList<const lists::ListEntry*> left = tally.onOffer();
    const auto addEntries = [&](const std::function<bool(const QString&)>& isUnder) {
        for (const lists::ListEntry* entry : std::exchange(left, {})) {
            if (!isUnder(tally.categoriesOf(*entry).value(0))) {
                left << entry;
                continue;
            }
            if (!prices_.contains(entry->id))
                prices_.insert(entry->id, priceTag(*entry, rules).toString());
            const QString traits = roster::describe(Unit{{{entry->name, entry->fields}}}, rules).join(" · ");
            rows << Row{entry->id, entry->name, prices_[entry->id], standingOf(tally, entry->id, entry->limits),
                        (traits + u'\n' + entry->notes.left(600)).trimmed()};
        }
    };
    addEntries([&](const QString& first) { return !list.findCategory(first); });
    for (const lists::ListCategory& category : list.categories) {
        const qsizetype place = rows.size();
        addEntries([&](const QString& first) { return first == category.id; });
        const bool isLimited = tally.allowance(category.limits) != lists::Limit();
        lists::Standing standing = standingOf(tally, category.id, category.limits);
        if (!isLimited)
            standing.text = tally.taken(category.id) > 0 ? msg("%1 pts", tally.spent(category.id)) : Text();
        // One with no entries of its own matters only once it is in use, or must be.
        if (rows.size() > place || (isLimited && (tally.taken(category.id) > 0 || standing.fill == lists::Fill::Short)))
            rows.insert(place, {{}, category.name, {}, standing});
    }
    return rows;
}

void ListPicker::showRows(const QList<Row>& rows) {
    while (entries_->count() > rows.size())
        delete entries_->takeItem(entries_->count() - 1);
    for (int index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        QListWidgetItem* item = index < entries_->count() ? entries_->item(index) : new QListWidgetItem(entries_);
        item->setText(row.name);
        item->setFlags(row.id.isEmpty() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setData(PickedId, row.id);
        item->setData(PriceTag, row.price);
        item->setData(IsCategory, row.id.isEmpty());
        item->setData(StandingInk, static_cast<int>(inkOf(row.standing.fill)));
        item->setData(Qt::AccessibleDescriptionRole, row.standing.text.toString());
        item->setData(Qt::AccessibleTextRole, (row.name + u' ' + row.price).trimmed());
        item->setToolTip(plainTip((row.name + u'\n' + row.tip).trimmed()));
    }
}

void ListPicker::pick(int row) {
    const QString id = entries_->item(row) ? entries_->item(row)->data(PickedId).toString() : QString();
    const lists::Tally* tally = open_.tally();
    if (const lists::ListEntry* entry = tally ? tally->list().findEntry(id) : nullptr) {
        Unit unit = tally->newUnit(*entry);
        // Bases come in runs of like ones.
        if (entry == open_.selectedEntry() && roster::loreOf(open_.rules()).unitIsOneBase)
            equip(unit, *entry, open_.rules(), lists::choicesOf(*findUnit(open_.army(), open_.selection())));
        open_.changeAndSelect([&](Army& army) { return addUnits(army, unit, 1, open_.selection()); });
    } else if (const auto list = std::ranges::find(std::as_const(onOffer_), id, &lists::ArmyList::id);
               !tally && list != onOffer_.cend()) {
        chooseList(open_, lists::ArmyList(*list), ally());
    }
}

} // namespace adjutant::ui
