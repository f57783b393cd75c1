#include "widgets/home/home_screen.h"

#include "model/rules/registry.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/columns.h"
#include "widgets/home/welcome.h"
#include "widgets/review/battles_screen.h"

#include <QFileInfo>
#include <QLocale>

namespace adjutant::ui {
namespace {

constexpr int mostRecent = 4;

QString describe(const BattleSummary& battle) {
    const Text state = battle.over           ? battle.result
                       : battle.lastTurn > 0 ? msg("Turn %1 of %2", battle.turn, battle.lastTurn)
                                             : msg("Turn %1", battle.turn);
    return words("%1 against %2", battle.sides.value(0).name, battle.sides.value(1).name) + u'\n' +
           words("%1 · %2", state, QLocale().toString(battle.lastPlayed.toLocalTime(), QLocale::ShortFormat));
}

QList<BattleSummary> recentBattles(Shell& shell) {
    QList<BattleSummary> found;
    QList<BattleSummary> all;
    shell.attempt([&] { all = shell.library().recentBattles(); });
    for (const BattleSummary& noted : std::as_const(all)) {
        if (found.size() == mostRecent || (!QFileInfo::exists(noted.path) && backupsOfBattle(noted.path).isEmpty()))
            continue;
        // After a crash the file is ahead of the list. One that cannot be read says why when it is clicked.
        try {
            found << readSummary(noted.path);
        } catch (const Error&) {
            found << noted;
        }
    }
    return found;
}

QWidget* battlesColumn(Shell& shell, QWidget*& first) {
    const QList<BattleSummary> recent = recentBattles(shell);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addWidget(caption(words("Your battles")));
    const auto add = [&](Button* button) {
        button->setMinimumHeight(px(42));
        layout->addWidget(button);
        first = first ? first : button;
    };
    if (!recent.isEmpty() && !recent.first().over)
        add(new Button(
            words("Continue %1", recent.first().title),
            [&shell, path = recent.first().path] { shell.openBattle(path); }, Button::Look::Primary));
    add(new Button(
        words("New battle"), [&shell] { shell.showNewBattle(); }, first ? Button::Look::Plain : Button::Look::Primary));
    const auto open = [&shell] {
        if (const QString path = shell.askFileToOpen(words("Open a battle"), words("Battles (*.adjutant)"));
            !path.isEmpty())
            shell.openBattle(path);
    };
    layout->addLayout(row({new Button(words("Open a file…"), open),
                           new Button(words("All battles"), [&shell] { shell.showBattles(); })}));
    layout->addWidget(new Button(words("Review the sample battle"), [&shell] { reviewSample(shell); }));
    layout->addSpacing(8);
    if (recent.isEmpty())
        layout->addWidget(welcomeCard(shell));
    else
        layout->addWidget(caption(words("Recent")));
    for (const BattleSummary& battle : recent) {
        const auto show = [&shell, battle] {
            battle.over ? shell.showReview(battle.path) : shell.openBattle(battle.path);
        };
        layout->addWidget((new Button(battle.title, show, Button::Look::Tile))->setDetail(describe(battle)));
    }
    layout->addStretch(1);
    return holding(layout);
}

QWidget* examplesColumn(Shell& shell) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    const QList<Scenario> all = examples();
    for (const QString& id : ruleSetIds()) {
        auto* tiles = new Columns(560, 8);
        for (const Scenario& scenario : all)
            if (scenario.rules == id)
                tiles->line()->addWidget(
                    (new Button(
                         scenario.title, [&shell, scenario] { shell.startBattle(scenario); }, Button::Look::Tile))
                        ->setDetail(scenario.summary),
                    1);
        if (tiles->line()->isEmpty()) {
            delete tiles;
            continue;
        }
        const auto setUp = [&shell, id] { shell.showNewBattle({.rules = id}); };
        layout->addLayout(row({caption(words("Examples · %1", ruleSet(id)->info().name)), nullptr,
                               new Button(words("Change names and options first"), setUp, Button::Look::Link)}));
        layout->addWidget(tiles);
    }
    layout->addStretch(1);
    return holding(layout);
}

} // namespace

QWidget* homeScreen(Shell& shell) {
    auto* strip = new Strip;
    strip->line()->addWidget(label("Adjutant", Type::Title, Ink::Accent));
    strip->line()->addStretch(1);
    strip->line()->addWidget(new Button(words("Armies"), [&shell] { shell.showArmies(); }));
    strip->line()->addWidget(new Button(words("Rules"), [&shell] { shell.showRules(); }));
    strip->line()->addWidget(new Button(words("House rules"), [&shell] { shell.showHouseRules(); }));
    strip->line()->addWidget(new Button(words("Settings"), [&shell] { shell.showSettings(); }));

    QWidget* first = nullptr;
    auto* columns = new Columns(900, 32);
    columns->line()->setContentsMargins(24, 16, 24, 16);
    columns->line()->addWidget(battlesColumn(shell, first), 2);
    columns->line()->addWidget(examplesColumn(shell), 5);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    layout->addWidget(strip);
    layout->addWidget(scrolling(columns), 1);
    QWidget* screen = holding(layout);
    screen->setFocusProxy(first);
    return screen;
}

} // namespace adjutant::ui
