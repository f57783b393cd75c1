#include "widgets/house/house_choice.h"

#include "model/house/house_rules.h"
#include "model/house/prices.h"
#include "model/rules/registry.h"
#include "model/storage/library.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_editor.h"

#include <QComboBox>

namespace adjutant::ui {
namespace {

class HouseChoice : public QWidget {
public:
    HouseChoice(Shell& shell, const Scenario& scenario, QString chosen, std::function<void(const QString&)> changed)
        : shell_(shell), rules_(scenario.rules), chosen_(std::move(chosen)), changed_(std::move(changed)) {
        const bool hasOwn = !scenario.sheet.isEmpty() || !scenario.phases.isEmpty() || !scenario.chartCells.isEmpty();
        const OneOf question{"house-rules",
                             msg("House rules"),
                             {{{}, hasOwn ? msg("As kept with this scenario") : msg("No house rules")}}};
        list_ = static_cast<QComboBox*>(fieldEditor(question, QString(), [this](const Value& name) {
            chosen_ = name.toString();
            shell_.attempt([this] { apply(); });
        }));
        auto* edit = new Button(
            words("Edit…"), [this] { shell_.showHouseRules(rules_); }, Button::Look::Link);
        edit->setAccessibleName(words("Edit the house rules"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(label(question.label.toString(), Type::Small, Ink::Muted));
        QHBoxLayout* line = row({list_, edit});
        line->setStretch(0, 1);
        layout->addLayout(line);
        layout->addWidget(note_);
    }

protected:
    /// They may have been edited on the screen above this one.
    void showEvent(QShowEvent* /*event*/) override {
        shell_.attempt([this] {
            const QSignalBlocker quiet(list_);
            kept_ = shell_.library().documents(house::documentKind, rules_);
            while (list_->count() > 1)
                list_->removeItem(1);
            for (const QString& name : kept_.keys())
                list_->addItem(name, name);
            if (!kept_.contains(chosen_))
                chosen_.clear();
            list_->setCurrentIndex(static_cast<int>(kept_.keys().indexOf(chosen_)) + 1);
            apply();
        });
    }

private:
    void apply() {
        const int lastTurn = chosen_.isEmpty() ? 0 : house::houseRulesFromJson(kept_.value(chosen_)).sheet.lastTurn;
        note_->setText(words("They end the battle after turn %1.", lastTurn));
        note_->setVisible(lastTurn > 0);
        changed_(chosen_);
    }

    Shell& shell_;
    QString rules_;
    QString chosen_;
    std::function<void(const QString&)> changed_;
    QMap<QString, QJsonObject> kept_;
    QComboBox* list_ = nullptr;
    QLabel* note_ = paragraph({}, Type::Small, Ink::Muted);
};

} // namespace

QWidget* houseRulesChoice(Shell& shell, const Scenario& scenario, const QString& chosen,
                          const std::function<void(const QString&)>& changed) {
    return new HouseChoice(shell, scenario, chosen, changed);
}

std::shared_ptr<const RuleSet> pricedUnder(const Library& library, const Scenario& scenario, const QString& chosen) {
    QMap<QString, Fields> cells = scenario.chartCells;
    QJsonObject sheet = scenario.sheet;
    if (!chosen.isEmpty())
        if (const QJsonObject kept = library.documents(house::documentKind, scenario.rules).value(chosen);
            !kept.isEmpty()) {
            cells = house::laidOver(cells, house::houseRulesFromJson(kept).chartCells);
            sheet = kept["sheet"].toObject();
        }
    return forArmies(pricedWith(ruleSet(scenario.rules), cells), sheet);
}

QList<OwnUnitRules> ownUnitRulesIn(const Library& library) {
    QList<OwnUnitRules> found;
    for (const QString& id : ruleSetIds()) {
        const auto kept = library.documents(house::documentKind, id);
        for (auto document = kept.begin(); document != kept.end(); ++document)
            if (const auto rules = forArmies(ruleSet(id), document->value("sheet").toObject()); rules != ruleSet(id))
                found << OwnUnitRules{document.key(), rules};
    }
    return found;
}

Scenario withChosenHouseRules(const Library& library, const Scenario& scenario, const QString& chosen) {
    if (chosen.isEmpty())
        return scenario;
    const QJsonObject kept = library.documents(house::documentKind, scenario.rules).value(chosen);
    return house::withHouseRules(scenario, house::houseRulesFromJson(kept));
}

} // namespace adjutant::ui
