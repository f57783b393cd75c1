#include "widgets/table/key_map.h"

#include "widgets/common/columns.h"

#include <QGridLayout>

namespace adjutant::ui {
namespace {

using Keys = QList<std::pair<QString, QString>>;

QString named(QKeyCombination key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QWidget* group(const QString& title, const Keys& keys) {
    auto* card = new Card;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, px(104));
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(9);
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

Keys inARuling() {
    return {{words("Enter##key"), words("Take what is typed, or the answer that is marked")},
            {"12", words("One number is the total, or the successes")},
            {"4 3", words("Faces are typed with spaces")},
            {"1 … 9", words("Choose that answer; for yes or no, its first letter too")},
            {named(Qt::CTRL | Qt::Key_R), words("Roll for me")},
            {words("Backspace##key"), words("Go back one answer")},
            {named(Qt::ALT | Qt::Key_1) + " … 9", words("Change a fact, in the order shown")},
            {named(Qt::CTRL | Qt::Key_M), words("Add a modifier")},
            {named(Qt::CTRL | Qt::Key_O), words("Overrule")},
            {named(Qt::CTRL | Qt::Key_I), words("Show the rule")},
            {named(Qt::CTRL | Qt::Key_B), words("Chart all the odds")},
            {named(Qt::CTRL | Qt::Key_D), words("Skip or cancel it")},
            {words("Esc##key"), words("Park it, or close what is open")}};
}

Keys inATurn() {
    return {
        {words("PgDown##key") + ", " + words("Ctrl+Enter##key"), words("Next phase; a second time skips what is due")},
        {named(Qt::CTRL | Qt::Key_Z) + ", " + named(Qt::CTRL | Qt::Key_Y), words("Undo, redo")},
        {words("Alt+letter##key"), words("An action of this phase, as on its button")},
        {named(Qt::CTRL | Qt::Key_K), words("Every action, in any phase")},
        {named(Qt::CTRL | Qt::Key_Down) + ", " + named(Qt::CTRL | Qt::Key_Up), words("Another thing that is due")},
        {named(Qt::CTRL | Qt::SHIFT | Qt::Key_R), words("Roll the rest")},
        {named(Qt::CTRL | Qt::Key_P), words("All passed except…")},
        {named(Qt::CTRL | Qt::Key_G), words("Go to turn and phase")},
        {named(Qt::CTRL | Qt::Key_E), words("Set a value")},
        {"*", words("Star the last entry for the report")},
        {named(Qt::Key_F10), words("Menu")},
        {named(Qt::CTRL | Qt::Key_Plus) + ", " + named(Qt::CTRL | Qt::Key_Minus), words("Larger or smaller text")}};
}

Keys elsewhere() {
    return {{"/", words("Quick entry. Where a number is wanted, just start typing")},
            {"k1 -2, +1, =7", words("Lose, regain or set strength")},
            {words("k1 shaken##key map"), words("Any status; “not” before it clears it")},
            {words("Tab##key"), words("Complete a unit or an outcome")},
            {named(Qt::Key_F2), words("The armies: arrows move, − and + change strength, Enter offers actions")},
            {named(Qt::Key_F3), words("The log: Enter opens an entry, to star or correct it")},
            {named(Qt::Key_F4), words("Back to the open ruling")},
            {named(Qt::Key_F5), words("What makes up each side's gauges")},
            {named(Qt::Key_F8), words("Hold to peek at hidden units")},
            {"?, " + named(Qt::Key_F1), words("These keys")}};
}

} // namespace

QWidget* keyMap(const std::function<void()>& close) {
    auto* columns = new Columns(1000, 12);
    columns->line()->addWidget(group(words("In a ruling"), inARuling()), 1);
    columns->line()->addWidget(group(words("In a turn"), inATurn()), 1);
    columns->line()->addWidget(group(words("Quick entry, armies and log"), elsewhere()), 1);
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
