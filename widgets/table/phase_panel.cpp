#include "widgets/table/phase_panel.h"

#include "model/base/folding.h"
#include "model/battle/display_face.h"
#include "model/battle/table_actions.h"
#include "model/procedure/matching.h"
#include "model/storage/library.h"
#include "widgets/ruling/working_view.h"

namespace adjutant::ui {
namespace {

/// The first free initial of its words, or else any free letter.
QChar freeLetter(const Text& title, const QString& taken) {
    const QString plain = folded(title.toString()).toUpper();
    QString letters;
    for (const QString& word : plain.split(u' ', Qt::SkipEmptyParts))
        letters += word.front();
    for (const QChar letter : letters + plain)
        if (letter >= u'A' && letter <= u'Z' && !taken.contains(letter))
            return letter;
    return {};
}

bool shareAPhase(const Procedure& one, const Procedure& other) {
    return one.always || other.always ||
           std::ranges::any_of(one.phases, [&](const QString& phase) { return other.phases.contains(phase); });
}

/// An action has the same key in every phase, so that the fingers can learn it.
QHash<QString, QChar> lettersOf(const QList<Procedure>& procedures) {
    QHash<QString, QChar> letters;
    for (const Procedure& procedure : procedures) {
        if (!procedure.always && procedure.phases.isEmpty())
            continue;
        QString taken;
        for (const Procedure& earlier : procedures)
            if (letters.contains(earlier.id) && shareAPhase(procedure, earlier))
                taken += letters[earlier.id];
        if (const QChar letter = freeLetter(procedure.title, taken); !letter.isNull())
            letters.insert(procedure.id, letter);
    }
    return letters;
}

} // namespace

PhasePanel::PhasePanel(const Table& table)
    : table_(table), letters_(lettersOf(table.session.rules().info().procedures + tableActions())),
      actions_(new ButtonSet), remember_(caption(words("Remember"))), card_(new Card), reminders_(new WorkingView),
      diagrams_(new QVBoxLayout) {
    table_.shell.attempt([this] { keptCells_ = table_.shell.library().chartCells(table_.battle().rules); });
    reminders_->onRule = [this](const QString& rule) { table_.shell.showRules(table_.battle().rules, rule); };
    card_->body()->setContentsMargins(20, 8, 20, 8);
    card_->body()->addWidget(reminders_);
    card_->body()->addLayout(diagrams_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(caption(words("In this phase")));
    layout->addWidget(actions_);
    layout->addSpacing(8);
    layout->addWidget(remember_);
    layout->addWidget(card_);
}

void PhasePanel::present() {
    showActions();
    showReminders();
}

QMap<QString, Fields> PhasePanel::withBookFigures(QMap<QString, Fields> cells) const {
    for (const Chart& chart : table_.session.rules().info().charts)
        if (const Fields read = table_.battle().charts.cells.value(chart.id);
            chart.origin == Origin::Book && !read.isEmpty())
            cells[chart.id].insert(read);
    return cells;
}

void PhasePanel::showActions() {
    const Battle& battle = table_.battle();
    QList<ButtonSet::Item> items;
    for (const QList<Procedure>* procedures : {&table_.session.rules().info().procedures, &tableActions()})
        for (const Procedure& procedure : *procedures)
            if (!battle.over && (procedure.always || procedure.phases.contains(battle.now.phase)) &&
                procedure.isOffered(battle))
                items << ButtonSet::Item{.title = procedure.title.toString(),
                                         .action = [this, id = procedure.id] { onStart(id); },
                                         .key = letters_.contains(procedure.id)
                                                    ? QKeySequence(Qt::ALT | Qt::Key(letters_[procedure.id].unicode()))
                                                    : QKeySequence(),
                                         .tip = procedure.summary.toString()};
    items << ButtonSet::Item{.title = words("More…"),
                             .action = [this] { onMore(); },
                             .key = Qt::CTRL | Qt::Key_K,
                             .tip = words("Every action, in any phase")};
    if (withBookFigures(keptCells_) != keptCells_) {
        const auto keep = [this] {
            Library& library = table_.shell.library();
            const QMap<QString, Fields> cells = withBookFigures(library.chartCells(table_.battle().rules));
            library.setChartCells(table_.battle().rules, cells);
            keptCells_ = cells;
            showActions();
            table_.shell.tell(msg("Your book's figures are kept, and new battles will not ask for them."));
        };
        items << ButtonSet::Item{words("Keep book figures for later battles"),
                                 [this, keep] { table_.shell.attempt(keep); }, Button::Look::Link};
    }
    actions_->setItems(items);
}

void PhasePanel::showReminders() {
    const RuleSet& rules = table_.session.rules();
    const QList<Reminder> reminders =
        table_.battle().over ? QList<Reminder>() : rules.display().reminders(table_.battle());
    QList<Reason> lines;
    for (const Reminder& reminder : reminders) {
        const Rule* rule = rules.findRule(reminder.rule);
        lines << Reason{reminder.rule, rule ? rule->origin : Origin::House, reminder.text};
    }
    remember_->setHidden(lines.isEmpty());
    card_->setHidden(lines.isEmpty());
    if (std::exchange(shown_, lines) == lines)
        return;
    reminders_->setReasons(lines, table_.battle().hiddenUnits());
    clear(diagrams_);
    for (const Reminder& reminder : reminders)
        if (reminder.diagram)
            diagrams_->addWidget(new DiagramView(*reminder.diagram));
}

} // namespace adjutant::ui
