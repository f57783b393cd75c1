#pragma once

#include "model/battle/scenario.h"

#include <QWidget>

namespace adjutant {
class Library;
struct OpenBattle;
struct PageBlock;
} // namespace adjutant

namespace adjutant::ui {

/// What a screen may ask of the window. Screens stack: each show… puts one on top, and back() takes it off.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Library& library() = 0;
    /// The battle on the Table screen, which holds its file for writing; null if there is none.
    virtual OpenBattle* playing() = 0;

    virtual void back() = 0;
    virtual void showHome() = 0;
    /// Anything may be left out of `start`: armies in it are offered first.
    virtual void showNewBattle(const Scenario& start = {}) = 0;
    virtual void showArmies() = 0;
    virtual void showBattles() = 0;
    virtual void showReview(const QString& path) = 0;
    virtual void showRules(const QString& ruleSet = {}, const QString& rule = {}) = 0;
    virtual void showHouseRules(const QString& ruleSet = {}) = 0;
    virtual void showSettings() = 0;
    /// These two go to the Table screen, or say why they cannot.
    virtual void startBattle(const Scenario& scenario) = 0;
    virtual void openBattle(const QString& path) = 0;

    /// For the battle being played. Each asks where, and tells how it went. The second returns whether it was done.
    virtual void sendCopy() = 0;
    virtual bool continueInCopy() = 0;

    /// A line across the foot of the window, with a button if `action` is given. It never takes the focus, and goes
    /// at the next hush() or change of screen.
    virtual void tell(const Text& message, Tone tone = Tone::Plain, const Text& actionTitle = {},
                      const std::function<void()>& action = {}) = 0;
    virtual void hush() = 0;

    /// File dialogs, which tests answer beforehand. Empty if the player cancels.
    virtual QString askFileToOpen(const QString& title, const QString& filter) = 0;
    virtual QString askFileToSave(const QString& title, const QString& suggestedName, const QString& filter) = 0;

    /// Asks for a printer, and prints what `pages` makes. A failure is told.
    virtual void print(const QString& title, const std::function<QList<PageBlock>()>& pages) = 0;

    /// Runs `action`, and tells any Error that it throws. Returns whether it threw none.
    bool attempt(const std::function<void()>& action);
};

class Strip;
/// The top of any screen but Home and the Table: Back (Alt+Left), the title, and a stretch. Add buttons to its line().
Strip* screenHeader(Shell& shell, const QString& title);

} // namespace adjutant::ui
