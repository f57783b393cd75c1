// Which screen each of the Shell's show… functions makes.
#include "widgets/window/main_window.h"

#include "model/storage/battle_file.h"
#include "widgets/armies/armies_screen.h"
#include "widgets/home/home_screen.h"
#include "widgets/home/new_battle_screen.h"
#include "widgets/home/settings_screen.h"
#include "widgets/house/house_screen.h"
#include "widgets/phones/phones_screen.h"
#include "widgets/reference/rules_screen.h"
#include "widgets/review/battles_screen.h"
#include "widgets/review/review_screen.h"

namespace adjutant::ui {

void MainWindow::showHome() {
    whenBattleIsSafe([this](const Text& rescue) {
        leaveBattle();
        push([this] { return homeScreen(*this); }, true);
        if (!rescue.isEmpty())
            tell(rescue, Tone::Bad);
    });
}

void MainWindow::showNewBattle(const Scenario& start) {
    push([this, start] { return new NewBattleScreen(*this, start); });
}

void MainWindow::showSettings() {
    push([this] { return settingsScreen(*this, [this] { applySettings(); }); });
}

void MainWindow::showPhones() {
    if (table_)
        push([this] { return new PhonesScreen(*this, *table_, phones_); });
}

void MainWindow::showArmies() {
    push([this] { return new ArmiesScreen(*this); });
}

void MainWindow::showBattles() {
    push([this] { return battlesScreen(*this); });
}

void MainWindow::showReview(const QString& path) {
    if (push([this, path] { return new ReviewScreen(*this, path); }))
        return;
    attempt([&] {
        try {
            readBattle(path);
        } catch (const FileError& error) {
            offer(error.text(), Tone::Bad, waysOut(path, error));
        }
    });
}

void MainWindow::showRules(const QString& ruleSet, const QString& rule) {
    push([this, ruleSet, rule] {
        return new RulesScreen(*this, ruleSet, rule,
                               playing_ ? std::optional(playing_->session.battle()) : std::nullopt);
    });
}

void MainWindow::showHouseRules(const QString& ruleSet) {
    push([this, ruleSet] { return houseRulesScreen(*this, ruleSet); });
}

} // namespace adjutant::ui
