#include "widgets/armies/army_editor.h"

#include "model/army/army_face.h"
#include "model/roster/army_file.h"
#include "model/roster/printing.h"
#include "widgets/armies/add_field.h"
#include "widgets/armies/army_table.h"
#include "widgets/armies/detail_pane.h"
#include "widgets/armies/list_choice.h"
#include "widgets/armies/note_list.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMenu>

namespace adjutant::ui {
namespace {

using roster::Printout;

void save(const OpenArmy& open, const QString& name, const QString& suffix, const std::function<QByteArray()>& bytes) {
    exportFile(open.shell(), words("Export the army"), name, suffix, bytes);
}

void print(const OpenArmy& open, Printout printout) {
    open.shell().print(open.army().name, [&] { return roster::pagesOf(open.army(), open.rules(), printout); });
}

/// Short ones share a line.
QString totalsText(const QList<Text>& totals) {
    constexpr int longest = 34;
    QString text;
    bool followsShort = false;
    for (const Text& total : totals) {
        const bool isShort = total.toString().size() <= longest;
        text += (std::exchange(followsShort, isShort) && isShort ? "  ·  " : "\n") + total.toString();
    }
    return text.trimmed();
}

} // namespace

ArmyEditor::ArmyEditor(Shell& shell, const Army& army) : open_(shell, army) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(units_ = buildUnits(), 0, 0);
    layout->addWidget(standing_ = buildStanding(), 1, 0, 1, 2);
    layout->addWidget(details_ = new DetailPane(open_), 0, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);

    for (const auto& [key, up] : {std::pair(Qt::Key_Up, true), std::pair(Qt::Key_Down, false)})
        onKey(this, Qt::ALT | key,
              [this, up = up] { open_.change([&](Army& edited) { nudgeRecord(edited, open_.selection(), up); }); });
    onKey(this, Qt::CTRL | Qt::Key_D, [this] { details_->duplicate(); });
    onKey(this, Qt::CTRL | Qt::Key_K, [this] { focusAddField(); });
    onKey(this, QKeySequence::Undo, [this] { open_.undo(); });
    onKey(this, QKeySequence::Redo, [this] { open_.redo(); });
    open_.onChange([this] { refresh(); });
    refresh();
}

QWidget* ArmyEditor::buildUnits() {
    auto* card = new Card;
    card->body()->setContentsMargins(10, 10, 10, 6);
    card->body()->setSpacing(2);
    add_ = new AddField(open_, this);
    const Text commandName = open_.rules().info().commandName;
    QHBoxLayout* line = row(
        {add_, link(words("Troop types"), [this] { add_->toggleList(); }),
         link("+ " + commandName.toString(),
              [this, commandName] {
                  open_.changeAndSelect([&](Army& army) {
                      return addCommand(army, words("%1 %2", commandName, army.commands.size() + 1));
                  });
              }),
         undo_ = link(words("Undo"), [this] { open_.undo(); }), redo_ = link(words("Redo"), [this] { open_.redo(); })},
        6);
    line->setStretch(0, 1);
    card->body()->addLayout(line);
    card->body()->addWidget(table_ = new ArmyTable(open_), 1);
    return card;
}

QWidget* ArmyEditor::buildStanding() {
    auto* card = new Card;
    card->body()->setContentsMargins(14, 8, 8, 6);
    auto* sums = new QVBoxLayout;
    sums->setSpacing(0);
    points_ = label({}, Type::Heading);
    verdict_ = label({}, Type::Strong);
    totals_ = paragraph({}, Type::Small, Ink::Muted);
    totals_->setAlignment(Qt::AlignTop);
    QScrollArea* totals = scrolling(totals_);
    totals->setAccessibleName(words("Totals"));
    totals->setFocusPolicy(Qt::TabFocus);
    totals->setMinimumHeight(px(16));
    sums->addLayout(row({points_, verdict_, remedy_ = link({}, {}), nullptr}, 12));
    sums->addWidget(totals, 1);
    warnings_ = new NoteList;
    warnings_->reveal = [this](const QString& record) { open_.select(RecordId(record)); };
    warnings_->explain = [this](const QString& rule) { open_.shell().showRules(open_.army().rules, rule); };
    QHBoxLayout* line = row({holding(sums), warnings_}, 12);
    // The points and the verdict are never shortened: the notes beside them scroll.
    for (QWidget* part : std::initializer_list<QWidget*>{points_, verdict_, remedy_})
        part->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    line->setStretch(0, 3);
    line->setStretch(1, 5);
    card->body()->addLayout(line);
    return card;
}

void ArmyEditor::showPanes(Panes panes) {
    auto* grid = static_cast<QGridLayout*>(layout());
    const bool both = panes == Panes::Both;
    grid->removeWidget(details_);
    grid->setHorizontalSpacing(both ? 8 : 0);
    grid->addWidget(details_, 0, both ? 1 : 0, 1, 1);
    units_->setVisible(panes != Panes::Details);
    details_->setVisible(panes != Panes::Units);
    details_->setMinimumWidth(both ? px(330) : 0);
    details_->setMaximumWidth(both ? px(330) : QWIDGETSIZE_MAX);
    standing_->setFixedHeight(px(both ? 120 : 71));
}

void ArmyEditor::focusAddField() {
    add_->setFocus();
}

void ArmyEditor::refresh() {
    const Army& army = open_.army();
    const RuleSet& rules = open_.rules();
    const lists::ArmyVerdict verdict = lists::verdictOn(army, rules, open_.options());
    QSet<QString> atFault;
    QList<NoteList::Note> notes;
    const auto note = [&](const QList<Warning>& warnings, const QString& kind, Ink ink) {
        for (const Warning& warning : warnings)
            notes << NoteList::Note{kind, ink, warning.text.toString(), warning.rule, warning.record};
    };
    note(verdict.faults, words("Fault"), Ink::Bad);
    note(verdict.unchecked, words("Missing##for a check"), Ink::Warning);
    note(verdict.notes, words("Note"), Ink::Muted);
    for (const Warning& fault : verdict.faults)
        atFault << fault.record;

    points_->setText(hasPoints(army, rules) ? words("%1 pts", rules.army().points(army))
                                            : plural(army.units.size(), "%n unit", "%n units").toString());
    verdict_->setText(toText(verdict.legality()).toString());
    setInk(verdict_, std::array{Ink::Good, Ink::Bad, Ink::Warning}.at(static_cast<std::size_t>(verdict.legality())));
    offerRemedy(verdict.wantsPricing);
    totals_->setText(totalsText(rules.army().totals(army)));
    warnings_->setNotes(notes);
    undo_->setEnabled(open_.canUndo());
    redo_->setEnabled(open_.canRedo());
    table_->refresh(atFault);
    details_->refresh();
}

void ArmyEditor::offerRemedy(bool wantsPricing) {
    remedy_->setVisible(wantsPricing || !open_.tally());
    remedy_->setTitle(wantsPricing ? words("Price by the list") : words("Choose a list"));
    if (!wantsPricing) {
        remedy_->setAction([this] { wantsList(); });
        return;
    }
    remedy_->setAction([this] {
        const Army before = open_.army();
        if (!open_.change([this](Army& army) { lists::priceByList(army, open_.rules()); }))
            return;
        const ArmyFace& face = open_.rules().army();
        open_.shell().tell(
            open_.army() == before
                ? msg("No other unit fits an entry. Give it an entry's name, or pick it again from the list.")
                : msg("The army cost %1, and by its list costs %2. Ctrl+Z takes that back.", face.points(before),
                      face.points(open_.army())));
    });
}

void ArmyEditor::addExports(QMenu* menu) {
    struct Output {
        Printout printout;
        QString printed;
        QString saved;
        Text (*fileName)(const Army&);
    };
    const QList<Output> outputs{
        {Printout::Roster, words("Print the roster…"), words("Roster as PDF…"),
         [](const Army& army) { return toText(army); }},
        {Printout::TournamentSheet, words("Print the tournament sheet…"), words("Tournament sheet as PDF…"),
         [](const Army& army) { return msg("%1 (tournament)", army); }},
        {Printout::OpponentsCopy, words("Print the opponent's copy…"), words("Opponent's copy as PDF…"),
         [](const Army& army) { return msg("%1 (opponent's copy)", army); }},
        {Printout::UnitCards, words("Print unit cards…"), words("Unit cards as PDF…"),
         [](const Army& army) { return msg("%1 (cards)", army); }},
        {Printout::BaseLabels, words("Print base labels…"), words("Base labels as PDF…"),
         [](const Army& army) { return msg("%1 (labels)", army); }}};
    for (const Output& output : outputs)
        menu->addAction(output.printed, this, [this, output] { print(open_, output.printout); });
    menu->addSeparator();
    for (const Output& output : outputs)
        menu->addAction(output.saved, this, [this, output] {
            const Army& army = open_.army();
            save(open_, output.fileName(army).toString(), "pdf",
                 [&] { return pdfOf(army.name, roster::pagesOf(army, open_.rules(), output.printout)); });
        });
    menu->addSeparator();
    menu->addAction(words("Copy as text for a forum"), this, [this] {
        QGuiApplication::clipboard()->setText(roster::forumText(open_.army(), open_.rules()));
        open_.shell().tell(msg("The army is on the clipboard, without your notes or hidden units"), Tone::Good);
    });
    menu->addAction(words("Copy as text, with hidden units"), this, [this] {
        QGuiApplication::clipboard()->setText(
            roster::forumText(open_.army(), open_.rules(), roster::HiddenUnits::Shown));
        open_.shell().tell(msg("The army is on the clipboard, without your notes"), Tone::Good);
    });
    menu->addAction(words("CSV for a spreadsheet…"), this, [this] {
        save(open_, open_.army().name, "csv", [&] { return roster::csvOf(open_.army(), open_.rules()); });
    });
    menu->addAction(words("JSON for another Adjutant…"), this,
                    [this] { save(open_, open_.army().name, "json", [&] { return roster::jsonOf(open_.army()); }); });
}

} // namespace adjutant::ui
