#include "widgets/house/reading_pane.h"

#include "model/house/consequences.h"
#include "model/rules/registry.h"
#include "widgets/ruling/ruling_card.h"

namespace adjutant::ui {
namespace {

using namespace house;

/// Its answers outlast a change to the rule, so that the player sees at once what the change does.
class RollTrial : public QWidget {
public:
    RollTrial() {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(caption(words("Try it")));
        layout->addWidget(card_);
        card_->onAnswers = [this](const Answers& answers, bool /*forward*/) {
            answers_ = answers;
            present();
            card_->takeFocus();
        };
    }

    void follow(const HouseRules& house, const QString& roll) {
        rules_ = withSheet(ruleSet(house.rules), house.sheet, phasesInForce(house));
        procedure_ = rules_->findProcedure(procedureOf(roll));
        present();
    }

private:
    void present() {
        card_->links.clear();
        if (!answers_.rolls.isEmpty())
            card_->links << ButtonSet::Item{words("Roll again"), [this] { card_->onAnswers({answers_.facts}, false); }};
        const auto run = [rules = rules_, procedure = procedure_](const Answers& given, RunMode mode) {
            return resolveAlone(*rules, *procedure, {}, {}, given, mode);
        };
        card_->present({.run = run, .rollForUs = true}, answers_);
    }

    std::shared_ptr<const RuleSet> rules_;
    const Procedure* procedure_ = nullptr;
    Answers answers_;
    RulingCard* card_ = new RulingCard;
};

} // namespace

QWidget* readingPane(HouseDesk& desk, const HousePage& page) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    QLabel* heading = caption(words("As it reads"));
    auto* sentences = new QLabel;
    sentences->setTextFormat(Qt::RichText);
    sentences->setWordWrap(true);
    sentences->setObjectName("sentences");
    auto* trial = page.tried ? new RollTrial : nullptr;
    layout->addWidget(heading);
    layout->addWidget(sentences);
    if (trial) {
        layout->addWidget(divider());
        layout->addWidget(trial);
    }
    layout->addStretch(1);
    QWidget* pane = holding(layout);
    desk.follow([&desk, page, sentences, trial] {
        QStringList lines;
        for (const Text& sentence : page.sentences())
            lines << "<p style='margin: 0 0 5px 0'>" + words("%1.##a paragraph", sentence).toHtmlEscaped() + "</p>";
        sentences->setText(lines.isEmpty() ? words("Nothing yet.") : lines.join(QString()));
        if (!trial)
            return;
        const QString roll = page.tried();
        trial->setVisible(!roll.isEmpty());
        if (!roll.isEmpty())
            trial->follow(desk.house, roll);
    });
    return pane;
}

} // namespace adjutant::ui
