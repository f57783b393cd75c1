#pragma once

#include "widgets/common/button_set.h"
#include "widgets/common/shell.h"

#include <array>

namespace adjutant::ui {

/// Rule set, two armies and optional rules on one screen, all with defaults, so that Start works at once.
class NewBattleScreen : public QWidget {
public:
    NewBattleScreen(Shell& shell, const Scenario& start);

private:
    void chooseRules(const QString& id, const Scenario& start = {});
    void rebuild();
    void showStarts();
    QWidget* armyCard(int index);
    QWidget* optionsCard();
    QWidget* optionSets();
    void showComparisons(QVBoxLayout& layout);
    void showWarnings();
    QList<Scenario> starts() const;
    QList<Army> armiesOnOffer() const;
    Scenario asChosen() const;
    void keep();

    Shell& shell_;
    std::shared_ptr<const RuleSet> rules_;
    Scenario scenario_;
    bool titleIsGiven_ = false; ///< by the players, so that it stays when an army is changed
    QString houseRules_;
    ButtonSet* ruleSets_;
    ButtonSet* starts_;
    QVBoxLayout* form_;
    std::array<QLabel*, 2> warnings_{};
};

} // namespace adjutant::ui
