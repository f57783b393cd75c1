#include "widgets/review/log_pane.h"

#include "model/table/telling.h"
#include "widgets/common/field_editor.h"
#include "widgets/table/log_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace adjutant::ui {
namespace {

constexpr int filterWidth = 156;

QList<Alternative> recordsOf(const Battle& battle) {
    QList<Alternative> records{{{}, msg("All units")}};
    for (const Command& command : battle.commands) {
        records << Alternative{command.id, toText(command)};
        for (const Unit& unit : battle.unitsOf(command.id))
            if (!unit.is(status::hidden))
                records << Alternative{unit.id, battle.labelOf(unit.id)};
    }
    return records;
}

} // namespace

LogPane::LogPane(const ReviewedBattle& battle) : battle_(battle), search_(new QLineEdit), log_(new LogView) {
    search_->setPlaceholderText(words("Search the log"));
    search_->setAccessibleName(words("Search the log"));
    search_->setFixedWidth(px(filterWidth));
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& typed) {
        filter_.text = typed.trimmed();
        refresh();
    });
    const Battle& now = battle.journal().battle();
    const QList<Alternative> records = recordsOf(now);
    const QList<Alternative> sides =
        QList<Alternative>{{{}, msg("Both sides")}} + now.choices({now.sides[0].id, now.sides[1].id});
    // In the order of LogFilter::Kind.
    const QList<Alternative> kinds{{{}, msg("All kinds")},
                                   {"turning-points", msg("Turning points")},
                                   {"starred", msg("Starred moments")},
                                   {"dice", msg("Dice")},
                                   {"losses", msg("Losses")},
                                   {"notes", msg("Notes and photographs")},
                                   {"mended", msg("Skips, overrules and corrections")}};
    QLayout* filters = flow(6);
    filters->addWidget(search_);
    records_ =
        chooser(msg("Unit"), records, [this, records](int index) { filter_.record = RecordId(records[index].id); });
    filters->addWidget(records_);
    filters->addWidget(
        chooser(msg("Side"), sides, [this, sides](int index) { filter_.side = SideId(sides[index].id); }));
    filters->addWidget(chooser(msg("Kind of entry"), kinds,
                               [this](int index) { filter_.kind = static_cast<LogFilter::Kind>(index); }));
    takenBack_ = new Button(
        words("Undone and corrected"),
        [this] {
            filter_.takenBack = !filter_.takenBack;
            takenBack_->setChosen(filter_.takenBack);
            refresh();
        },
        Button::Look::Chip);
    everything_ = new Button(
        words("Show all"), [this] { showEverything(); }, Button::Look::Link);
    filters->addWidget(takenBack_);
    filters->addWidget(everything_);
    nothing_ = paragraph({}, Type::Body, Ink::Muted);
    log_->onOpen = [this](int sequence) { onOpen(sequence); };
    body()->setContentsMargins(10, 10, 6, 6);
    body()->setSpacing(4);
    body()->addWidget(holding(filters));
    body()->addWidget(nothing_);
    body()->addWidget(log_, 1);
}

QComboBox* LogPane::chooser(const Text& name, const QList<Alternative>& alternatives,
                            const std::function<void(int)>& chosen) {
    const OneOf question{"filter", name, alternatives};
    auto* box = static_cast<QComboBox*>(fieldEditor(question, QString(), [this, question, chosen](const Value& value) {
        chosen(static_cast<int>(question.indexOf(value.toString())));
        refresh();
    }));
    box->setFixedWidth(px(filterWidth));
    box->view()->setMinimumWidth(px(260));
    choosers_ << box;
    return box;
}

void LogPane::refresh() {
    const Journal& journal = battle_.journal();
    shown_ = battle_.index().select(filter_);
    if (filter_.kind != LogFilter::Kind::Notes && filter_.kind != LogFilter::Kind::Starred)
        shown_.removeIf([&](int sequence) { return !isWorthShowing(journal.entry(sequence)); });
    log_->present(journal, shown_, journal.battle().hiddenUnits());
    log_->showEntry(entry_);
    nothing_->setText(filter_.narrows() ? words("No entry fits these filters.") : words("Nothing has happened yet."));
    nothing_->setVisible(shown_.isEmpty());
    everything_->setVisible(filter_.narrows());
    if (onFiltered)
        onFiltered();
}

void LogPane::showEntry(int sequence) {
    entry_ = sequence;
    log_->showEntry(sequence);
}

void LogPane::follow(const QString& record) {
    records_->setCurrentIndex(record == filter_.record ? 0 : std::max(0, records_->findData(record)));
}

void LogPane::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void LogPane::showEverything() {
    if (everything_->hasFocus())
        log_->setFocus();
    search_->clear();
    for (QComboBox* box : std::as_const(choosers_))
        box->setCurrentIndex(0);
}

int LogPane::neighbourOf(int sequence, int direction) const {
    const auto at = direction > 0 ? std::ranges::upper_bound(shown_, sequence) - shown_.begin()
                                  : std::ranges::lower_bound(shown_, sequence) - shown_.begin() - 1;
    return shown_.value(at, sequence);
}

} // namespace adjutant::ui
