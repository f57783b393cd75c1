#include "widgets/armies/add_field.h"

#include "model/army/army_face.h"
#include "model/roster/columns.h"
#include "model/roster/traits.h"
#include "widgets/armies/army_table.h"
#include "widgets/common/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QListWidget>

namespace adjutant::ui {
namespace {

QListWidgetItem* itemFor(const roster::Addition& offer, const OpenArmy& open) {
    const RuleSetInfo& info = open.rules().info();
    const Unit& unit = offer.unit;
    const lists::ListEntry* entry =
        open.tally() ? open.tally()->list().findEntry(unit.get(lists::entryField)) : nullptr;
    QStringList parts;
    if (offer.isCommand) {
        parts << info.commandName.toString() << roster::describe(unit, info.commandFields);
    } else if (!entry && unit.type.isEmpty() && !unit.fields.contains(roster::loreOf(open.rules()).troopsKey)) {
        parts << words("A new unit of no troop type");
    } else {
        parts << words("%1: %2", info.strengthName, unit.strength());
        if (info.hasPoints || (entry && entry->points))
            parts << words("%1 pts", open.rules().army().points(unit, open.army()) * offer.copies);
        parts << (entry ? chosenNames(unit, *entry) : QStringList()) << roster::describe(unit, open.rules());
        parts.removeDuplicates();
    }
    if (entry && !entry->limitsOnly && !open.tally()->fitting().differences(unit, *entry).isEmpty())
        parts.prepend(words("Not as the list has it"));
    else if (!entry && !offer.isCommand && open.tally() && !open.tally()->list().entries.isEmpty())
        parts.prepend(words("Not from the list"));
    if (!offer.unknown.isEmpty())
        parts.prepend(words("Not understood: %1", offer.unknown.join(", ")));
    auto* item = new QListWidgetItem(offer.copies > 1 ? words("%1 × %2", offer.copies, unit.name) : unit.name);
    item->setData(Qt::AccessibleDescriptionRole, parts.join(" · "));
    return item;
}

bool isTable(const QString& pasted) {
    return pasted.trimmed().contains(u'\n') || pasted.contains(u'\t');
}

} // namespace

AddField::AddField(OpenArmy& open, QWidget* host) : open_(open), list_(new QListWidget(host)) {
    setAccessibleName(words("Add units"));
    showExample();
    open.onChange([this] { showExample(); });
    setToolTip(plainTip(words("Ctrl+K. A few letters of each word are enough. Add traits after the troop type, “x3” "
                              "for three such units, and a name of your own before a colon.")));
    setMaxLength(200);
    setAcceptDrops(false);
    list_->setAccessibleName(words("Troop types"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFocusProxy(this);
    list_->setItemDelegate(new TwoLineDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->hide();
    connect(this, &QLineEdit::textChanged, this, [this] { text().isEmpty() ? list_->hide() : offer(); });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { add(index.row()); });
}

void AddField::showExample() {
    QStringList names;
    for (const lists::ListEntry* entry : open_.tally() ? open_.tally()->onOffer() : QList<const lists::ListEntry*>())
        if (entry->models.most != 1)
            names << entry->name;
    for (const TroopType& type : names.isEmpty() ? open_.rules().info().troopTypes : QList<TroopType>())
        names << type.name.toString();
    // The shortest name makes the example that fits.
    const auto shortest = std::ranges::min_element(names, {}, &QString::size);
    setPlaceholderText(shortest == names.end()
                           ? accessibleName()
                           : words("Add units: “%1”, or “/name” for a commander",
                                   (roster::hasProfiles(open_.rules()) ? "24 " : "3 ") + shortest->toLower()));
}

void AddField::toggleList() {
    setFocus();
    list_->isVisible() ? list_->hide() : offer();
}

void AddField::offer() {
    offers_ = roster::readAdditions(text(), open_.rules(), open_.troopTypes(), open_.tally());
    list_->clear();
    for (roster::Addition& offered : offers_) {
        if (offered.isCommand && offered.unit.name.isEmpty())
            offered.unit.name = words("%1 %2", open_.rules().info().commandName, open_.army().commands.size() + 1);
        list_->addItem(itemFor(offered, open_));
    }
    list_->setCurrentRow(0);
    const QPoint corner = mapTo(list_->parentWidget(), rect().bottomLeft()) + QPoint(0, 3);
    const int wanted = qMin(list_->count(), 8) * list_->sizeHintForRow(0) + 2 * list_->frameWidth();
    list_->setGeometry({corner, QSize(width(), qMin(wanted, list_->parentWidget()->height() - corner.y()))});
    list_->raise();
    list_->setVisible(!offers_.isEmpty());
}

void AddField::add(int offered) {
    const roster::Addition addition = offers_.value(offered);
    const bool added = open_.changeAndSelect([&](Army& army) {
        return addition.isCommand ? RecordId(addCommand(army, addition.unit.name, addition.unit.fields))
                                  : RecordId(addUnits(army, addition.unit, addition.copies, open_.selection()));
    });
    if (added)
        clear();
    list_->hide();
}

bool AddField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // An empty field has nothing to undo, and pasted cells are a roster: those keys are the screen's.
        const bool undoes = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        if ((undoes && text().isEmpty()) ||
            (key->matches(QKeySequence::Paste) && isTable(QGuiApplication::clipboard()->text())))
            return false;
        if (key->key() == Qt::Key_Escape && list_->isVisible()) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void AddField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!list_->isVisible() && (key == Qt::Key_Down || (key == Qt::Key_Return && !text().isEmpty()))) {
        offer();
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        list_->setCurrentRow(qMin(qMax(0, list_->currentRow() + (key == Qt::Key_Down ? 1 : -1)), list_->count() - 1));
    } else if (list_->isVisible() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        add(list_->currentRow());
    } else if (key == Qt::Key_Escape) {
        clear();
        list_->hide();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void AddField::focusOutEvent(QFocusEvent* event) {
    list_->hide();
    QLineEdit::focusOutEvent(event);
}

} // namespace adjutant::ui
