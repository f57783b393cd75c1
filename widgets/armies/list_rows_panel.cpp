#include "widgets/armies/list_rows_panel.h"

#include "model/army/army_face.h"
#include "model/base/json.h"
#include "model/storage/library.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_editor.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLineEdit>

namespace adjutant::ui {
namespace {

const QString documentKind = "army-list";

QList<Fields> keptRows(const Library& library, const Army& army, const QString& list) {
    return json::list(library.documents(documentKind, army.rules).value(list), "rows", fieldsFromJson);
}

void keepRows(Library& library, const Army& army, const QString& list) {
    if (const QList<Fields> rows = carriedRows(army, list); rows.isEmpty())
        library.removeDocument(documentKind, army.rules, list);
    else
        library.saveDocument(documentKind, army.rules, list, {{"rows", json::arrayOf(rows)}});
}

void scrollTo(QWidget* card) {
    for (QWidget* outer = card; outer; outer = outer->parentWidget()) {
        // New widgets have no place until each layout around them has run, and each asks for the next in turn.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(card, 0, px(8));
    }
}

} // namespace

void followLists(Army& army, const Army& before, const RuleSet& rules, const Library& library) {
    const auto& lists = rules.army().lists;
    if (!lists)
        return;
    const QStringList earlier = lists->listsOf(before);
    const QStringList now = lists->listsOf(army);
    for (const QString& list : now)
        if (!earlier.contains(list) && carriedRows(army, list).isEmpty())
            carryRows(army, list, keptRows(library, army, list));
    for (const QString& list : earlier)
        if (!now.contains(list) && carriedRows(army, list) == keptRows(library, army, list))
            carryRows(army, list, {});
}

ListRowsPanel::ListRowsPanel(OpenArmy& open, const ArmyLists& lists)
    : open_(open), lists_(lists), layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins(0, px(6), 0, 0);
    layout_->setSpacing(4);
    rebuild();
}

QList<std::pair<QString, ListRowsPanel::Rows>> ListRowsPanel::rowsInArmy() const {
    QList<std::pair<QString, Rows>> all;
    for (const QString& list : lists_.listsOf(open_.army())) {
        Rows rows;
        open_.shell().attempt([&] { rows = lists_.rowsInForce(open_.army(), list); });
        all.append({list, rows});
    }
    return all;
}

void ListRowsPanel::refresh() {
    if (!editing_ && shown_ != rowsInArmy())
        rebuild();
}

void ListRowsPanel::rebuild() {
    if (isAncestorOf(window()->focusWidget()))
        setFocus(); // or hiding the old fields would pass it on to whatever comes next
    clear(layout_);
    firstField_ = nullptr;
    shown_ = rowsInArmy();
    if (shown_.isEmpty())
        layout_->addWidget(paragraph(lists_.form().noList.toString(), Type::Small, Ink::Muted));
    for (const auto& [list, rows] : std::as_const(shown_))
        addList(list, rows);
}

void ListRowsPanel::addList(const QString& list, const Rows& rows) {
    layout_->addWidget(paragraph(lists_.nameOfList(list).toString(), Type::Strong));
    if (rows.isEmpty() || list == openList_)
        layout_->addWidget(paragraph(lists_.form().hint.toString(), Type::Small, Ink::Muted));
    if (list == openList_ && openPlace_ >= 0 && openPlace_ < rows.size())
        layout_->addWidget(buildOpenRow(list, rows[openPlace_]));
    QLayout* chips = flow(4);
    for (qsizetype place = 0; place < rows.size(); ++place) {
        const bool isOpen = list == openList_ && place == openPlace_;
        if (!isOpen)
            chips->addWidget(new Button(
                lists_.describeRow(rows[place]).toString(), [this, list, place] { openRow(list, place); },
                Button::Look::Chip));
    }
    layout_->addWidget(holding(chips));

    layout_->addWidget(holding(buildLibraryLinks(list)));
}

QWidget* ListRowsPanel::buildOpenRow(const QString& list, const Fields& row) {
    auto* card = new Card;
    card->setProminent(true);
    card->body()->setContentsMargins(8, 6, 8, 2);
    auto* grid = new QGridLayout;
    card->body()->addLayout(grid);
    int cell = 0;
    for (Question column : lists_.form().columns) {
        const Text hint = std::exchange(column.hint, {});
        QWidget* field =
            labelledField(column, row.value(column.key), [this, list, key = column.key](const Value& value) {
                edit(
                    list, [&](Rows& rows) { rows[openPlace_].insert(key, value); },
                    list + u'/' + QString::number(openPlace_) + u'/' + key);
            });
        field->setToolTip(plainTip(hint.toString()));
        // Numbers sit two to a line.
        const int span = column.kind == AnswerKind::Count ? 1 : 2;
        cell += span == 2 ? cell % 2 : 0;
        grid->addWidget(field, cell / 2, cell % 2, 1, span);
        cell += span;
        if (auto* typed = field->findChild<QLineEdit*>()) {
            firstField_ = firstField_ ? firstField_ : typed;
            connect(typed, &QLineEdit::returnPressed, this, [this, list] { addRow(list); });
        }
    }
    QLayout* buttons = flow(4);
    buttons->addWidget(link(words("Close the row"), [this] { openRow({}, -1); }));
    buttons->addWidget(link(words("Remove the row"), [this, list] {
        edit(list, [&](Rows& rows) { rows.removeAt(openPlace_); });
        openRow({}, -1);
    }));
    card->body()->addWidget(holding(buttons));
    return card;
}

QLayout* ListRowsPanel::buildLibraryLinks(const QString& list) {
    QLayout* buttons = flow(4);
    buttons->addWidget(link(words("+ Add a row"), [this, list] { addRow(list); }));
    Shell& shell = open_.shell();
    Rows kept;
    Rows carried;
    shell.attempt([&] {
        kept = keptRows(shell.library(), open_.army(), list);
        carried = carriedRows(open_.army(), list);
    });
    if (!kept.isEmpty() && kept != carried)
        buttons->addWidget(link(words("Use the library's rows"), [this, list, kept] {
            open_.change([&](Army& army) { carryRows(army, list, kept); });
            openRow({}, -1);
        }));
    if (!carried.isEmpty() && kept != carried)
        buttons->addWidget(link(words("Keep these rows in the library"), [this, list] {
            open_.shell().attempt([&] { keepRows(open_.shell().library(), open_.army(), list); });
            openRow({}, -1);
        }));
    return buttons;
}

void ListRowsPanel::openRow(const QString& list, qsizetype place) {
    openList_ = list;
    openPlace_ = place;
    rebuild();
    if (!firstField_)
        return;
    firstField_->setFocus();
    QMetaObject::invokeMethod(
        firstField_, [field = firstField_] { scrollTo(field->parentWidget()->parentWidget()); }, Qt::QueuedConnection);
}

void ListRowsPanel::addRow(const QString& list) {
    qsizetype place = -1;
    edit(list, [&](Rows& rows) {
        rows.removeAll(Fields());
        place = rows.size();
        rows << Fields();
    });
    openRow(list, place);
}

void ListRowsPanel::edit(const QString& list, const std::function<void(Rows&)>& change, const QString& subject) {
    Shell& shell = open_.shell();
    bool inStep = false;
    editing_ = true;
    const bool changed = open_.change(
        [&](Army& army) {
            const Rows kept = keptRows(shell.library(), army, list);
            inStep = kept.isEmpty() || kept == carriedRows(army, list);
            Rows rows = lists_.rowsInForce(army, list);
            change(rows);
            carryRows(army, list, rows);
        },
        subject);
    editing_ = false;
    if (!changed) {
        rebuild();
        return;
    }
    shown_ = rowsInArmy();
    if (inStep)
        shell.attempt([&] { keepRows(shell.library(), open_.army(), list); });
}

} // namespace adjutant::ui
