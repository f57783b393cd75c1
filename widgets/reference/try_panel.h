#pragma once

#include "model/battle/rule_set.h"
#include "widgets/ruling/ruling_card.h"

#include <memory>

class QComboBox;

namespace adjutant::ui {

/// A rule set as the reference shows it: with the figures and options of a battle, or else the players' own.
struct RulesInForce {
    std::shared_ptr<const RuleSet> rules;
    Charts charts;
    Fields options;
};

/// Any ruling of one rule set, tried with no battle. Nothing is kept.
class TryPanel : public QWidget {
public:
    TryPanel(RulesInForce inForce, const std::function<void(const QString& rule)>& onRule);

    /// Opens the ruling that best shows this rule, unless the open one does.
    void follow(const QString& rule);
    void takeFocus();
    const RulesInForce& inForce() const { return inForce_; }

private:
    void open(const Procedure* procedure);
    void present(const Answers& answers);
    void scrollToFocus();

    RulesInForce inForce_;
    const Procedure* procedure_ = nullptr;
    Answers answers_;
    QComboBox* chooser_;
    QLabel* none_;
    RulingCard* card_;
};

} // namespace adjutant::ui
