#include "widgets/home/settings_screen.h"

#include "model/base/language.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/columns.h"

namespace adjutant::ui {
namespace {

using Apply = std::function<void()>;

void addChoice(Card& card, Shell& shell, const Apply& apply, const QString& title, const QString& key,
               const QList<std::pair<QString, Value>>& choices) {
    const Value now = shell.library().setting(key, choices.first().second);
    QList<ButtonSet::Item> items;
    for (const auto& choice : choices) {
        const auto choose = [&shell, apply, key, value = choice.second] {
            if (shell.attempt([&] { shell.library().setSetting(key, value); }))
                apply();
        };
        items << ButtonSet::Item{
            .title = choice.first, .action = choose, .look = Button::Look::Chip, .chosen = choice.second == now};
    }
    auto* buttons = new ButtonSet;
    card.body()->addWidget(label(title, Type::Heading));
    card.body()->addWidget(buttons);
    card.body()->addSpacing(10);
    buttons->setItems(items);
}

QWidget* looks(Shell& shell, const Apply& apply) {
    auto* card = new Card;
    addChoice(*card, shell, apply, words("Theme"), setting::dark,
              {{words("Light##theme"), false}, {words("Dark##theme"), true}});
    QList<std::pair<QString, Value>> sizes;
    for (int percent = 100; percent <= 200; percent += setting::textStep)
        sizes << std::pair(words("%1%##percent", percent), Value(percent));
    addChoice(*card, shell, apply, words("Text size"), setting::textSize, sizes);
    QList<std::pair<QString, Value>> tongues{{words("As the system"), ""}};
    for (const Language& language : languages())
        tongues << std::pair(language.name, Value(language.code));
    addChoice(*card, shell, apply, words("Language"), setting::language, tongues);
    addChoice(*card, shell, apply, words("Paper"), setting::paper,
              {{words("As usual here##paper"), ""}, {words("A4"), "a4"}, {words("Letter##paper"), "letter"}});
    card->body()->addStretch(1);
    return card;
}

QWidget* backups(Shell& shell, const Apply& apply) {
    Library& library = shell.library();
    auto* card = new Card;
    card->body()->addWidget(label(words("Backups of the library"), Type::Heading));
    card->body()->addWidget(paragraph(
        words("Your armies, house rules and settings are backed up each day that you use them. Restoring backs up the "
              "present library first, and never touches a battle."),
        Type::Body, Ink::Muted));
    for (const Backup& backup : library.backups()) {
        const QString when = whenMade(backup);
        auto* restore = new Button(words("Restore"), [&shell, apply, backup, when] {
            if (!shell.attempt([&] { shell.library().restore(backup); }))
                return;
            apply();
            shell.tell(msg("The library is as it was on %1.", when));
        });
        restore->setAccessibleName(words("Restore the backup of %1", when));
        card->body()->addLayout(row({label(when), nullptr, restore}));
    }
    const auto backUp = [&shell, apply] {
        if (shell.attempt([&] { shell.library().backUp(); }))
            apply();
    };
    card->body()->addLayout(row({new Button(words("Back up now"), backUp), nullptr}));
    card->body()->addWidget(
        paragraph(words("Library: %1\nBattles: %2", library.path(), library.battlesFolder()), Type::Small, Ink::Muted));
    card->body()->addStretch(1);
    return card;
}

} // namespace

QWidget* settingsScreen(Shell& shell, const Apply& apply) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    layout->addWidget(screenHeader(shell, words("Settings")));
    auto* columns = new Columns(900);
    columns->line()->setContentsMargins(16, 16, 16, 16);
    columns->line()->addWidget(looks(shell, apply), 1);
    columns->line()->addWidget(backups(shell, apply), 1);
    layout->addWidget(scrolling(columns), 1);
    return holding(layout);
}

} // namespace adjutant::ui
