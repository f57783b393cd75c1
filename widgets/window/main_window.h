#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

#include <array>
#include <memory>

namespace adjutant {
class FileError;
class ReadAhead;
class Table;
struct Backup;
enum class DoubtfulLock : std::uint8_t;
namespace phone {
class Host;
}
} // namespace adjutant

namespace adjutant::ui {

/// The one window: a stack of screens, and a line for messages.
class MainWindow : public QWidget, public Shell {
public:
    /// Applies the library's settings. It shows no screen until it is told to.
    explicit MainWindow(Library& library);
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Library& library() override { return library_; }
    OpenBattle* playing() override { return playing_.get(); }

    void back() override;
    void showHome() override;
    void showNewBattle(const Scenario& start = {}) override;
    void showArmies() override;
    void showBattles() override;
    void showReview(const QString& path) override;
    void showRules(const QString& ruleSet = {}, const QString& rule = {}) override;
    void showHouseRules(const QString& ruleSet = {}) override;
    void showSettings() override;
    void startBattle(const Scenario& scenario) override;
    void openBattle(const QString& path) override;
    void openBattle(const QString& path, ReadAhead ahead);

    void sendCopy() override;
    bool continueInCopy() override;

    void tell(const Text& message, Tone tone = Tone::Plain, const Text& actionTitle = {},
              const std::function<void()>& action = {}) override;
    void hush() override;
    QString askFileToOpen(const QString& title, const QString& filter) override;
    QString askFileToSave(const QString& title, const QString& suggestedName, const QString& filter) override;
    void print(const QString& title, const std::function<QList<PageBlock>()>& pages) override;

    /// The screen on top.
    QWidget* screen() const { return stack_.isEmpty() ? nullptr : stack_.last().widget; }

protected:
    /// A battle that is only in memory is put in a file first, and the players are asked again.
    void closeEvent(QCloseEvent* event) override;

private:
    struct Offer {
        Text title;
        std::function<void()> action;
    };

    struct Screen {
        std::function<QWidget*()> make;
        QWidget* widget = nullptr; ///< made when it comes to the top
        /// Made afresh each time that it comes to the top, because the screens above change what it lists.
        bool isFresh = false;
    };

    /// Returns whether it could be made.
    bool push(const std::function<QWidget*()>& make, bool isFresh = false);
    void showTop();
    static void discard(Screen& screen);
    void showPhones();
    void leaveBattle();
    void play(OpenBattle battle);
    void offer(const Text& message, Tone tone, const QList<Offer>& offers);

    // In mishaps.cpp.
    void open(const QString& path, ReadAhead ahead, DoubtfulLock doubtful);
    QList<Offer> waysOut(const QString& path, const FileError& error);
    void recover(const QString& path);
    void playOnInCopy(const QString& path);
    /// Continues the battle in the library's folder if its own file is no longer it. Returns what to tell, if anything.
    Text rescueBattle();
    /// Runs `leave` unless that would lose the battle, in which case the players are asked what to do.
    void whenBattleIsSafe(const std::function<void(const Text& rescue)>& leave);
    void tellMishap();

    void applySettings();
    void stepTextSize(int percent);
    void buildNotice();

    Library& library_;
    std::shared_ptr<OpenBattle> playing_;
    std::shared_ptr<Table> table_;        ///< of that battle: it outlasts the screens, for the phones' sake
    std::unique_ptr<phone::Host> phones_; ///< null while they are off
    QList<Screen> stack_;
    QVBoxLayout* layout_;
    Strip* notice_ = nullptr;
    QLabel* noticeText_ = nullptr;
    std::array<Button*, 2> noticeActions_{};
};

} // namespace adjutant::ui
