#include "widgets/armies/list_editor.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/lists/list_face.h"
#include "model/roster/list_terms.h"

#include <QLineEdit>

namespace adjutant::ui {

using roster::ListPart;

ListEditor::ListEditor(std::function<bool(const ListTable::Edit&)> change)
    : change_(std::move(change)), table_(new ListTable(change_)), inner_(new ListTable(change_)),
      hint_(paragraph({}, Type::Small, Ink::Muted)) {
    table_->setAccessibleName(words("Rows of the list"));
    inner_->setAccessibleName(words("Options of the entry"));
    table_->moved = [this](const QString& hint) {
        refreshOptions();
        hint_->setText(hint);
    };
    inner_->moved = [this](const QString& hint) { hint_->setText(hint); };
    hint_->setMinimumHeight(px(18));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(holding(buildHeading()));
    layout->addWidget(buildTabs(
        {ListPart::Entries, ListPart::Categories, ListPart::Variants, ListPart::Allies, ListPart::NotRead}, table_));
    layout->addWidget(table_, 3);
    layout->addWidget(innerTabs_ = buildTabs({ListPart::Options, ListPart::Groups}, inner_));
    layout->addWidget(inner_, 2);
    layout->addWidget(hint_);
}

QLayout* ListEditor::buildHeading() {
    QHBoxLayout* line = row({}, 6);
    const auto addField = [&](const QString& title, const QString& hint, int stretch,
                              const std::function<void(lists::ArmyList&, const QString&)>& set) {
        auto* field = new QLineEdit;
        field->setAccessibleName(title);
        field->setPlaceholderText(hint);
        field->setToolTip(plainTip(hint));
        field->setMaxLength(limits::textLength);
        field->setAcceptDrops(false);
        connect(field, &QLineEdit::editingFinished, this, [this, field, set] {
            if (!field->isModified())
                return;
            field->setModified(false);
            change_([&](lists::ArmyList& list) { set(list, field->text().trimmed()); });
        });
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        column->addWidget(label(title, Type::Small, Ink::Muted));
        column->addWidget(field);
        line->addWidget(holding(column), stretch);
        return field;
    };
    name_ =
        addField(words("Name of the list"), words("With its number first, if it has one"), 3,
                 [](lists::ArmyList& list, const QString& typed) { list.name = typed.isEmpty() ? list.name : typed; });
    years_ = addField(words("Years"), words("Such as 500 BC..20 or 1066.."), 2,
                      [](lists::ArmyList& list, const QString& typed) { list.years = roster::readYears(typed); });
    allowed_ =
        addField(words("Terrains, camps, commanders"), words("Any, unless you name some"), 2,
                 [this](lists::ArmyList& list, const QString& typed) { roster::readAllowed(list, *rules_, typed); });
    notes_ = addField(words("Notes"), {}, 3, [](lists::ArmyList& list, const QString& typed) { list.notes = typed; });
    return line;
}

QWidget* ListEditor::buildTabs(const QList<ListPart>& parts, ListTable* table) {
    QLayout* tabs = flow(4);
    for (const ListPart part : parts)
        tabs->addWidget(tabs_[part] = new Button(
                            {}, [this, part] { showPart(part); }, Button::Look::Chip));
    tabs->addWidget(link(words("Up"), [table] { table->moveCurrent(-1); }));
    tabs->addWidget(link(words("Down"), [table] { table->moveCurrent(1); }));
    tabs->addWidget(
        link(table == table_ ? words("Remove the row") : words("Remove it"), [table] { table->removeCurrent(); }));
    return holding(tabs);
}

void ListEditor::display(const lists::ArmyList& list, const RuleSet& rules) {
    list_ = list;
    rules_ = &rules;
    refresh();
}

void ListEditor::showPart(ListPart part) {
    const bool isInner = part == ListPart::Options || part == ListPart::Groups;
    (isInner ? innerPart_ : part_) = part;
    refresh();
    (isInner ? inner_ : table_)->setFocus();
}

void ListEditor::focusName() {
    name_->setFocus();
    name_->selectAll();
}

void ListEditor::refresh() {
    const QList<std::pair<QLineEdit*, QString>> texts{{name_, list_.name},
                                                      {years_, roster::yearsText(list_.years)},
                                                      {allowed_, roster::allowedText(list_, *rules_)},
                                                      {notes_, list_.notes}};
    for (const auto& [field, text] : texts) {
        if (field->text() != text && !field->isModified()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    allowed_->parentWidget()->setVisible(!lists::faceOf(*rules_).chiefKey.isEmpty() || !list_.allows.isEmpty());
    tabs_[ListPart::Entries]->setTitle(words("Entries (%1)", list_.entries.size()));
    tabs_[ListPart::Categories]->setTitle(words("Categories (%1)", list_.categories.size()));
    tabs_[ListPart::Variants]->setTitle(words("Periods and variants (%1)", list_.variants.size()));
    tabs_[ListPart::Allies]->setTitle(words("Allies (%1)", list_.allies.size()));
    tabs_[ListPart::NotRead]->setTitle(words("Left out (%1)", list_.notRead.size()));
    for (auto tab = tabs_.begin(); tab != tabs_.end(); ++tab)
        (*tab)->setChosen(tab.key() == part_ || tab.key() == innerPart_);
    table_->display(list_, roster::ListGrid::of(part_, *rules_));
    refreshOptions();
}

void ListEditor::refreshOptions() {
    const lists::ListEntry entry = list_.entries.value(table_->currentIndex().row());
    const QString name = entry.name.size() > 30 ? entry.name.left(29) + u'…' : entry.name;
    tabs_[ListPart::Options]->setTitle(entry.id.isEmpty() ? words("Options")
                                                          : words("Options of %1 (%2)", name, entry.options.size()));
    tabs_[ListPart::Groups]->setTitle(words("Their groups (%1)", entry.groups.size()));
    for (QWidget* part : {innerTabs_, static_cast<QWidget*>(inner_)}) {
        part->setVisible(part_ == ListPart::Entries);
        part->setEnabled(!entry.id.isEmpty());
    }
    inner_->display(list_, roster::ListGrid::of(innerPart_, *rules_, entry.id));
}

} // namespace adjutant::ui
