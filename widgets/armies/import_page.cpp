#include "widgets/armies/import_page.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/roster/printing.h"
#include "model/roster/roster_file.h"
#include "model/rules/registry.h"
#include "widgets/armies/note_list.h"
#include "widgets/common/field_editor.h"
#include "widgets/common/painting.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace adjutant::ui {
namespace {

using roster::Column;
using roster::Preview;

/// These follow a roster's own columns in the table, wherever they are shown.
enum class Extra : std::uint8_t { Kind = 1, Source, Outcome };

int columnOf(Extra extra, const Preview& preview) {
    return static_cast<int>(preview.columns.size()) + static_cast<int>(extra);
}

/// Chooses what a row is. The item holds the kind's place in the list as its user data.
class KindDelegate : public QStyledItemDelegate {
public:
    KindDelegate(QStringList names, QObject* parent) : QStyledItemDelegate(parent), names_(std::move(names)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* chooser = new QComboBox(parent);
        chooser->setAccessibleName(words("What the row is"));
        chooser->addItems(names_);
        auto* self = const_cast<KindDelegate*>(this);
        connect(chooser, &QComboBox::activated, self, [self, chooser] { Q_EMIT self->commitData(chooser); });
        return chooser;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::UserRole).toInt());
    }
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex(), Qt::UserRole);
    }

private:
    QStringList names_;
};

QTableWidgetItem* fixedItem(const QString& text) {
    auto* item = new QTableWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    item->setToolTip(text.isEmpty() ? text : plainTip(text));
    return item;
}

} // namespace

ImportPage::ImportPage(QByteArray bytes, QString fallbackName, const QString& likelyRules, QList<OwnUnitRules> own)
    : bytes_(std::move(bytes)), fallbackName_(std::move(fallbackName)), own_(std::move(own)) {
    read(ruleSet(roster::likeliestRules(bytes_, likelyRules)));
    for (const OwnUnitRules& each : std::as_const(own_))
        if (roster::fitsBetter(bytes_, *each.rules, *rules_))
            read(each.rules);

    auto* card = new Card;
    card->body()->addLayout(buildTop());
    table_ = new QTableWidget;
    table_->setAccessibleName(words("Rows of the roster"));
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setMinimumHeight(px(90));
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(px(34));
    table_->horizontalHeader()->setFont(ui::font(Type::Caption));
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    connect(table_, &QTableWidget::cellChanged, this, [this](int row, int column) { edited(row, column); });
    connect(table_, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (row < firstRow() || column != columnOf(Extra::Kind, preview()))
            return;
        table_->editItem(table_->item(row, column));
        if (auto* chooser = qobject_cast<QComboBox*>(table_->cellWidget(row, column)))
            chooser->showPopup();
    });
    card->body()->addWidget(table_, 4);

    notes_ = new NoteList;
    notes_->reveal = [this](const QString& place) {
        table_->setCurrentCell(place.section(u' ', 0, 0).toInt() + firstRow(), place.section(u' ', 1).toInt() + 1);
        table_->setFocus();
    };
    card->body()->addWidget(notes_, 1);
    summary_ = paragraph({}, Type::Strong);
    auto* cancel = new Button(words("Cancel"), [this] { cancelled(); });
    play_ = new Button(words("Add and start a battle"), [this] { accept(true); });
    accept_ = new Button(
        words("Add to the library"), [this] { accept(false); }, Button::Look::Primary);
    // With large text the buttons need the whole line.
    QHBoxLayout* foot = row({nullptr, cancel, play_, accept_->setKey(Qt::CTRL | Qt::Key_Return)});
    if (textPercent() > 125)
        card->body()->addWidget(summary_);
    else
        foot->insertWidget(0, summary_, 1000);
    card->body()->addLayout(foot);
    setLayout(row({card}));
    setFocusProxy(table_);
    fill();
}

void ImportPage::accept(bool toPlay) {
    accept_->setFocus(); // takes in a cell that is still being typed
    imported_.army.name = name_->text();
    if (imported_.problems.isEmpty())
        accepted(imported_.army, toPlay);
}

QString ImportPage::houseRules() const {
    const auto found = std::ranges::find(own_, rules_, &OwnUnitRules::rules);
    return found == own_.end() ? QString() : found->name;
}

void ImportPage::read(const std::shared_ptr<const RuleSet>& rules) {
    previews_ = roster::previewsOf(bytes_, *rules, fallbackName_);
    rules_ = rules;
    sheet_ = qMin(sheet_, previews_.size() - 1);
}

QLayout* ImportPage::buildTop() {
    name_ = new QLineEdit;
    name_->setAccessibleName(words("Name of the army"));
    name_->setPlaceholderText(words("Name of the army"));
    OneOf choice{"rules", msg("Rule set")};
    QList<OwnUnitRules> offered;
    for (const QString& id : ruleSetIds())
        offered << OwnUnitRules{ruleSet(id)->info().name.toString(), ruleSet(id)};
    for (const OwnUnitRules& each : offered << own_)
        choice.alternatives << Alternative{QString::number(choice.alternatives.size()), toText(each.name)};
    const QString chosen = QString::number(std::ranges::find(offered, rules_, &OwnUnitRules::rules) - offered.begin());
    QWidget* rules = fieldEditor(choice, chosen, [this, offered](const Value& place) {
        rules_ = offered[place.toString().toInt()].rules;
        try {
            read(rules_);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): its headings mean nothing to these rules, so the
                                 // columns stay
        }
        fill();
    });
    rules->setEnabled(preview().rules.isEmpty());
    sheets_ = new QComboBox;
    sheets_->setAccessibleName(words("Sheet"));
    for (const Preview& sheet : std::as_const(previews_))
        sheets_->addItem(sheet.name.left(40));
    connect(sheets_, &QComboBox::currentIndexChanged, this, [this](int index) {
        sheet_ = qMin<qsizetype>(index, previews_.size() - 1);
        fill();
    });
    QHBoxLayout* line = row({label(words("Import"), Type::Heading), name_, rules, sheets_});
    line->setStretch(1, 3);
    line->setStretch(2, 2);
    if (previews_.size() == 1)
        sheets_->hide();
    return line;
}

QComboBox* ImportPage::columnChooser(int column) {
    const auto choices = roster::columnChoices(*rules_);
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(words("What column %1 holds", column + 1));
    chooser->setMaxVisibleItems(16);
    for (const auto& [meaning, name] : choices)
        chooser->addItem(name.toString());
    chooser->view()->setMinimumWidth(px(220));
    connect(chooser, &QComboBox::activated, this, [this, column, choices](int index) {
        // Arrow keys pass through other meanings, which must not be taken from their columns for good.
        if (std::exchange(choosing_, column) != column)
            columnsBefore_ = preview().columns;
        preview().columns = columnsBefore_;
        preview().setColumn(column, choices[index].first);
        judge();
    });
    return chooser;
}

void ImportPage::fill() {
    const QSignalBlocker quiet(table_);
    const Preview& shown = preview();
    const int columns = static_cast<int>(shown.columns.size());
    name_->setText(shown.name);
    choosers_.clear();
    choosing_ = -1;
    table_->setRowCount(0);
    table_->setColumnCount(0);
    table_->setColumnCount(shown.exact ? columns + 1 : columnOf(Extra::Outcome, shown) + 1);
    table_->setRowCount(static_cast<int>(shown.rows.size()) + firstRow());
    table_->setHorizontalHeaderLabels(QStringList{shown.isText ? words("Line##of text") : words("Row")} +
                                      shown.headings);
    table_->setColumnWidth(0, px(72));
    for (int index = 0; index < shown.rows.size(); ++index) {
        auto* taken = new QTableWidgetItem(QString::number(shown.rows[index].number));
        taken->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        taken->setCheckState(shown.rows[index].taken ? Qt::Checked : Qt::Unchecked);
        table_->setItem(index + firstRow(), 0, taken);
        for (int column = 0; column < columns; ++column)
            if (const QString text = shown.rows[index].cell(column); !text.isEmpty())
                table_->setItem(index + firstRow(), column + 1, new QTableWidgetItem(text));
    }
    if (!shown.exact)
        addExtraColumns();
    QWidget* before = sheets_;
    for (int column = 0; column < columns && !shown.exact; ++column) {
        choosers_ << columnChooser(column);
        table_->setCellWidget(0, column + 1, choosers_.last());
        setTabOrder(std::exchange(before, choosers_.last()), choosers_.last());
    }
    if (!shown.exact) {
        table_->setItem(0, 0, new QTableWidgetItem(words("Holds")));
        table_->item(0, 0)->setFlags(Qt::NoItemFlags);
    }
    table_->setCurrentCell(firstRow(), 0);
    judge();
}

/// A line of text is shown beside what was made of it. In a sheet, the cells are the source.
void ImportPage::addExtraColumns() {
    const Preview& shown = preview();
    QStringList kinds;
    int kindWidth = 0;
    for (const auto& [kind, name] : roster::rowKinds(*rules_)) {
        kinds << name.toString();
        kindWidth = qMax(kindWidth, textWidth(kinds.last(), Type::Body) + px(32));
    }
    const int kind = columnOf(Extra::Kind, shown);
    const int source = columnOf(Extra::Source, shown);
    const int outcome = columnOf(Extra::Outcome, shown);
    table_->setHorizontalHeaderItem(kind, new QTableWidgetItem(words("Taken for")));
    table_->setHorizontalHeaderItem(source, new QTableWidgetItem(words("As written")));
    table_->setHorizontalHeaderItem(outcome, new QTableWidgetItem(words("As read")));
    table_->setItemDelegateForColumn(std::exchange(kindColumn_, kind), nullptr);
    table_->setItemDelegateForColumn(kind, new KindDelegate(kinds, table_));
    table_->setColumnWidth(kind, kindWidth);
    table_->setColumnWidth(source, px(280));
    table_->setColumnWidth(outcome, px(320));
    table_->setColumnHidden(source, !shown.isText);
    table_->setRowHidden(0, shown.isText); // its columns are our own
    table_->setWordWrap(shown.isText);
    table_->verticalHeader()->setDefaultSectionSize(px(shown.isText ? 40 : 34));
    QHeaderView* header = table_->horizontalHeader();
    for (const int column : shown.isText ? QList<int>{kind, outcome, source} : QList<int>{kind})
        header->moveSection(header->visualIndex(column), 1);
    for (const int column : {kind, source, outcome})
        table_->setItem(0, column, fixedItem({}));
    for (int index = 0; index < shown.rows.size(); ++index) {
        table_->setItem(index + 1, kind, new QTableWidgetItem);
        table_->setItem(index + 1, source, fixedItem(QString(shown.rows[index].source).replace(u'\t', "  ")));
    }
}

void ImportPage::showOutcomes() {
    const QSignalBlocker quiet(table_);
    const Preview& shown = preview();
    const auto kinds = roster::rowKinds(*rules_);
    for (int index = 0; index < shown.rows.size() && !shown.exact; ++index) {
        const roster::Row& row = shown.rows[index];
        const roster::RowOutcome& outcome = imported_.outcomes[index];
        const auto found = std::ranges::find(kinds, row.kind, &std::pair<roster::RowKind, Text>::first);
        QTableWidgetItem* kind = table_->item(index + 1, columnOf(Extra::Kind, shown));
        kind->setText(found->second.toString());
        kind->setData(Qt::UserRole, static_cast<int>(found - kinds.begin()));
        kind->setForeground(colourOf(row.taken ? Ink::Accent : Ink::Muted));
        table_->item(index + 1, 0)->setCheckState(row.taken ? Qt::Checked : Qt::Unchecked);
        QTableWidgetItem* made = fixedItem(roster::describeOutcome(outcome, imported_.army, *rules_));
        made->setForeground(colourOf(outcome.unknown.isEmpty() ? Ink::Text : Ink::Warning));
        table_->setItem(index + 1, columnOf(Extra::Outcome, shown), made);
    }
}

void ImportPage::edited(int row, int column) {
    const QTableWidgetItem* item = table_->item(row, column);
    if (row < firstRow() || !item)
        return;
    const int index = row - firstRow();
    const bool ticked = item->checkState() == Qt::Checked;
    if (column == columnOf(Extra::Kind, preview()))
        preview().setKind(index, roster::rowKinds(*rules_)[item->data(Qt::UserRole).toInt()].first);
    else if (column > 0)
        preview().setCell(index, column - 1, item->text());
    else if (ticked && preview().rows[index].kind == roster::RowKind::Other)
        preview().setKind(index, roster::RowKind::Unit);
    else
        preview().rows[index].taken = ticked;
    const QSignalBlocker quiet(table_);
    for (int cell = 0; cell < preview().columns.size(); ++cell) // a change of kind may have moved its words
        if (const QTableWidgetItem* shown = table_->item(row, cell + 1);
            cell + 1 != column && preview().rows[index].cell(cell) != (shown ? shown->text() : QString()))
            table_->setItem(row, cell + 1, new QTableWidgetItem(preview().rows[index].cell(cell)));
    judge();
}

void ImportPage::judge() {
    const Preview& shown = preview();
    const auto choices = roster::columnChoices(*rules_);
    for (int column = 0; column < shown.columns.size(); ++column) {
        int width = textWidth(shown.headings.value(column), Type::Caption) + px(16);
        for (const roster::Row& row : shown.rows.mid(0, 40))
            width = qMax(width, textWidth(row.cell(column).left(60), Type::Body) + px(16));
        if (QComboBox* chooser = choosers_.value(column)) {
            const auto found = std::ranges::find(choices, shown.columns[column], &std::pair<Column, Text>::first);
            chooser->setCurrentIndex(found == choices.end() ? 0 : static_cast<int>(found - choices.begin()));
            width = qMax(width, shown.isText ? 0 : textWidth(chooser->currentText(), Type::Body) + px(36));
        }
        table_->setColumnWidth(column + 1, qBound(px(48), width, px(shown.isText ? 160 : 230)));
    }

    imported_ = roster::interpret(shown, *rules_);
    showOutcomes();
    QList<NoteList::Note> notes;
    for (const roster::Problem& problem : std::as_const(imported_.problems))
        notes << NoteList::Note{words("To correct"),
                                Ink::Bad,
                                problem.text.toString(),
                                {},
                                problem.row < 0 ? QString() : QString("%1 %2").arg(problem.row).arg(problem.column)};
    for (const Text& warning : std::as_const(imported_.warnings))
        notes << NoteList::Note{words("Warning"), Ink::Warning, warning.toString()};
    notes << NoteList::Note{words("Note"), Ink::Muted,
                            words("Type over any cell to correct it, click what a row was taken for to change that, "
                                  "and untick a row to leave it out.")};
    notes_->setNotes(notes);
    const bool sound = imported_.problems.isEmpty();
    summary_->setText(
        sound ? roster::headline(imported_.army, *rules_)
              : plural(imported_.problems.size(), "%n thing to correct", "%n things to correct").toString());
    accept_->setEnabled(sound);
    play_->setEnabled(sound);
}

} // namespace adjutant::ui
