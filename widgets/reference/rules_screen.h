#pragma once

#include "widgets/common/shell.h"
#include "widgets/reference/try_panel.h"

class QLineEdit;
class QListWidget;

namespace adjutant::ui {

/// Every rule of every set: to search, to read, and to try.
class RulesScreen : public QWidget {
public:
    /// With a `battle`, its rule set is shown with that battle's charts and options, and its sheet is on offer.
    RulesScreen(Shell& shell, const QString& ruleSet, const QString& rule, std::optional<Battle> battle = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Place {
        QString ruleSet;
        QString rule;
    };

    QWidget* header();
    QWidget* index();
    RulesInForce inForce(const QString& ruleSet) const;
    void goTo(const Place& place);
    void list();
    void read(const Place& place);

    Shell& shell_;
    std::optional<Battle> battle_;
    QList<std::shared_ptr<const RuleSet>> sets_;
    Place open_;

    QLineEdit* search_ = nullptr;
    QComboBox* set_ = nullptr;
    QListWidget* rules_ = nullptr;
    QLabel* count_ = nullptr;
    QScrollArea* page_ = nullptr;
    QBoxLayout* columns_;
    QVBoxLayout* reading_;
    QVBoxLayout* trying_;
    TryPanel* try_ = nullptr;
};

/// These ask where, and tell what came of it.
void saveRuleSheet(Shell& shell, const Battle& battle);
void printRuleSheet(Shell& shell, const Battle& battle, QWidget* parent);

} // namespace adjutant::ui
