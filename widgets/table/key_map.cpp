#include "widgets/table/key_map.h"

#include "widgets/common/columns.h"
#include "widgets/table/table_keys.h"

#include <QGridLayout>

namespace adjutant::ui {
namespace {

using Keys = QList<std::pair<QString, QString>>;

QWidget* group(const QString& title, const Keys& keys) {
    auto* card = new Card;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, px(104));
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    for (const auto& [key, meaning] : keys) {
        const int line = grid->rowCount();
        grid->addWidget(paragraph(key, Type::Strong, Ink::Accent), line, 0, Qt::AlignTop);
        grid->addWidget(paragraph(meaning), line, 1, Qt::AlignTop);
    }
    card->body()->addWidget(label(title, Type::Heading));
    card->body()->addLayout(grid);
    card->body()->addStretch(1);
    return card;
}

QString either(QKeyCombination one, QKeyCombination other) {
    return nameOf(one) + ", " + nameOf(other);
}

Keys onASlate() {
    return {{"3 5 2", words("A digit fills a box and moves on")},
            {"+12, 4+3", words("A count above 9; the faces of a total")},
            {words("Enter##key"), words("Settle what is full, or take the marked answer")},
            {words("Tab##key"), words("Pass this row")},
            {words("Backspace##key"), words("Go back one box")},
            {"← → ↑ ↓", words("Another box, or another answer")},
            {nameOf(shortcut::change), words("Change what was assumed")},
            {either(shortcut::roll, shortcut::rollTheRest), words("Roll this box; roll the rest")},
            {nameOf(shortcut::passAll), words("All passed except…")},
            {nameOf(shortcut::dieByDie), words("Die by die")},
            {either(shortcut::why, shortcut::odds), words("Why? The working; all the odds")},
            {either(shortcut::modifier, shortcut::overrule), words("Add a modifier; overrule")},
            {nameOf(shortcut::rule), words("Show the rule")},
            {nameOf(shortcut::discard), words("Skip or cancel it")},
            {words("Esc##key"), words("Park it, or close what is open")}};
}

Keys inATurn() {
    return {
        {words("PgDown##key") + ", " + words("Ctrl+Enter##key"), words("On to the next phase with something to do")},
        {either(shortcut::undo, shortcut::redo), words("Undo, redo")},
        {words("Alt+letter##key"), words("An action of this phase, as on its button")},
        {nameOf(shortcut::anyAction), words("Every action, in any phase")},
        {either(Qt::CTRL | Qt::Key_Down, Qt::CTRL | Qt::Key_Up), words("Another thing that is due")},
        {nameOf(Qt::CTRL | Qt::Key_G), words("Go to turn and phase")},
        {nameOf(Qt::CTRL | Qt::Key_E), words("Set a value")},
        {nameOf(shortcut::log), words("The log: Enter opens an entry, to star or correct it")},
        {"*", words("Star the last entry for the report")},
        {nameOf(Qt::Key_F2), words("The board: arrows move, Enter opens a card, − and + change strength")},
        {nameOf(Qt::Key_F5), words("What makes up each side's gauges")},
        {nameOf(Qt::Key_F8), words("Hold to peek at hidden units")},
        {nameOf(Qt::Key_F10), words("Menu")},
        {either(Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Minus), words("Larger or smaller text")},
        {"?, " + nameOf(Qt::Key_F1), words("These keys")}};
}

Keys inQuickEntry() {
    return {{"a … z, /", words("Begin a line. What it will do shows before Enter")},
            {"r2", words("A unit's card")},
            {"r2 m1", words("This phase's attack: a charge, a contact or a shot")},
            {words("r3 m1 flank##key map"), words("The same, with whatever is not usual")},
            {"e1..5 c1..5", words("Five contacts, side by side")},
            {"e6 e7 v c8", words("Several shooters at one target")},
            {"k1 -2, +1, =7", words("Lose, regain or set strength")},
            {words("k1 shaken##key map"), words("Any status; “not” before it clears it")},
            {words("c1 join c4##key map"), words("Any action by its name")},
            {words("Tab##key"), words("Complete a unit or an outcome")},
            {"…", words("Anything else is offered as a note")}};
}

} // namespace

QWidget* keyMap(const std::function<void()>& close) {
    auto* columns = new Columns(1000, 12);
    columns->line()->addWidget(group(words("On a slate"), onASlate()), 1);
    columns->line()->addWidget(group(words("In a turn"), inATurn()), 1);
    columns->line()->addWidget(group(words("Quick entry"), inQuickEntry()), 1);
    auto* closing = new Button(words("Close"), close);
    closing->setDetail(words("Esc##key"));
    auto* layout = new QVBoxLayout;
    layout->addLayout(row({label(words("Keys"), Type::Title), nullptr, closing}));
    layout->addWidget(columns, 1);
    QWidget* page = scrolling(holding(layout));
    page->setFocusPolicy(Qt::StrongFocus);
    page->setAccessibleName(words("Keys"));
    return page;
}

} // namespace adjutant::ui
