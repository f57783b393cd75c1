#include "widgets/review/sheets.h"

#include "model/battle/play_face.h"
#include "model/report/campaign.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/field_editor.h"

#include <QLineEdit>

namespace adjutant::ui {
namespace {

class CampaignSheet : public Card {
public:
    CampaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy)
        : shell_(shell), battle_(battle), fought_(battle.journal().battle()), shares_(new ButtonSet) {
        body()->addWidget(label(words("Next battle of the campaign"), Type::Heading));
        body()->addWidget(paragraph(
            words("Choose how much of the losses is made good, then change any figure. A unit at 0 stays behind."),
            Type::Body, Ink::Muted));
        body()->addWidget(shares_);
        body()->addWidget(account_);
        restore(Restoring::Half);
        auto* next = new Button(
            words("Set up the next battle"), [this] { shell_.attempt([this] { shell_.showNewBattle(scenario()); }); },
            Button::Look::Primary);
        auto* keep =
            new Button(words("Keep both armies in the library"), [this] { shell_.attempt([this] { keepArmies(); }); });
        QLayout* actions = flow();
        actions->addWidget(next);
        actions->addWidget(keep);
        body()->addWidget(holding(actions));
        auto* armies = new QBoxLayout(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        armies->setSpacing(32);
        body()->addLayout(armies);
        for (const Side& side : fought_.sides)
            armies->addWidget(armyColumn(side), 1);
        body()->addStretch(1);
        setFocusProxy(next);
    }

private:
    QWidget* armyColumn(const Side& side) {
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(label(side.name, Type::Heading));
        for (const Unit& unit : fought_.unitsOf(side.id)) {
            if (!strengths_.contains(unit.id))
                continue;
            const Text name = fought_.labelOf(unit.id);
            if (unit.is(status::hidden)) {
                column->addWidget(label(fought_.say(name)));
                continue;
            }
            const Question question =
                field::strength.labelled(msg("%1: %2", name, battle_.rules().info().strengthName));
            auto* editor = static_cast<QLineEdit*>(
                fieldEditor(question, strengths_[unit.id],
                            [this, id = unit.id](const Value& value) { strengths_[id] = value.toInt(); }));
            editor->setFixedWidth(px(60));
            editor->setAlignment(Qt::AlignRight);
            fields_.insert(unit.id, editor);
            const QString left =
                words("%1 of %2 left", unit.is(status::destroyed) ? 0 : unit.strength(), unit.startStrength());
            column->addLayout(row({editor, label(name.toString()), label(left, Type::Small, Ink::Muted), nullptr}));
        }
        column->addStretch(1);
        return holding(column);
    }

    void restore(Restoring share) {
        strengths_ = recoveredStrengths(battle_.rules(), fought_, share);
        for (auto field = fields_.cbegin(); field != fields_.cend(); ++field) {
            // As if typed, so that a field that was marked as wrong is so no longer.
            (*field)->selectAll();
            (*field)->insert(QString::number(strengths_.value(field.key())));
        }
        QStringList account;
        for (const Side& side : fought_.sides) {
            const Survivors army = battle_.rules().play().survivors(fought_, side.id, share);
            if (account.isEmpty())
                account << army.rule.toString();
            if (!army.notes.isEmpty())
                account << fought_.say(msg("%1: %2", side, Text::sentences(army.notes)));
        }
        account_->setText(account.join(u'\n'));
        const auto chip = [&](const Text& title, Restoring its) {
            return ButtonSet::Item{.title = title.toString(),
                                   .action = [this, its] { restore(its); },
                                   .look = Button::Look::Chip,
                                   .chosen = its == share};
        };
        shares_->setItems({chip(msg("Survivors only"), Restoring::None),
                           chip(msg("Half the losses return"), Restoring::Half),
                           chip(msg("Back to full strength"), Restoring::All)});
    }

    Scenario scenario() const {
        return nextBattle(battle_.rules(), battle_.journal(), strengths_, words("After %1", fought_.name));
    }

    void keepArmies() {
        for (Army army : scenario().armies) {
            army.id.clear();
            army.name = words("%1, after %2", army.name, fought_.name);
            shell_.library().saveArmy(army);
        }
        shell_.tell(msg("Both armies are in the library."), Tone::Good, msg("Armies"),
                    [&shell = shell_] { shell.showArmies(); });
    }

    Shell& shell_;
    const ReviewedBattle& battle_;
    const Battle fought_;
    ButtonSet* shares_;
    QLabel* account_ = paragraph();
    QHash<QString, int> strengths_;
    QHash<QString, QLineEdit*> fields_;
};

} // namespace

QWidget* campaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy) {
    return new CampaignSheet(shell, battle, roomy);
}

} // namespace adjutant::ui
