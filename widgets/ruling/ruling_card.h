#pragma once

#include "model/procedure/outcome.h"
#include "widgets/common/button_set.h"

namespace adjutant::ui {

class AnswerBox;
class OddsLine;
class WorkingView;

/// A ruling to show, in a battle or alone.
struct RulingSource {
    /// Must hold what it needs by value: the odds run it on another thread.
    std::function<Outcome(const Answers&, RunMode)> run;
    QSet<QString> hiddenUnits;
    bool rollForUs = false;
    bool showOdds = true;
    QString rule; ///< for "Show the rule"
    /// The button when the ruling is done. If empty, the results are shown and there is no button.
    QString acceptTitle;
    std::function<Text(const QString&)> nameOf; ///< for the odds: see summarise()
};

/// The open ruling: its facts, its working, and the one thing that it needs next. It keeps no answers of its own:
/// it proposes them through `onAnswers`, and its owner, having saved them, presents them again.
class RulingCard : public Card {
public:
    RulingCard();

    void present(const RulingSource& source, const Answers& answers);
    const Outcome& outcome() const { return outcome_; }
    void takeFocus();
    /// See AnswerBox::pick.
    bool pick(const QString& id);

    /// `forward` is true when the open question was answered, and false when something earlier was changed.
    std::function<void(const Answers&, bool forward)> onAnswers;
    std::function<void()> onAccept;
    std::function<void(const QString& rule)> onRule;
    std::function<void(const QString& key)> onStrayKey;
    /// The owner's links, before "Overrule" and "Show the rule". Set them before present().
    QList<ButtonSet::Item> links;

private:
    /// A question out of turn: an earlier answer to change, or a result to overrule.
    struct Aside {
        Question question;
        std::function<void(const Value&)> answered;
    };

    Outcome run(const Answers& answers) const { return source_.run(answers, {.interactive = true}); }
    QString say(const Text& text) const { return text.toString(source_.hiddenUnits); }
    void showSteps();
    void showWorking();
    void showPrompt();
    void showLinks();
    void showReading(const std::optional<Roll>& roll, const Text& words, Tone tone);
    void askAside(const Question& question, const std::function<void(const Value&)>& answered);
    void change(const Step& step);
    void give(const QString& key, const Value& value, bool forward);
    void forget(const QString& key);
    void goBack();
    void overrule();

    RulingSource source_;
    Answers answers_;
    Outcome outcome_;
    std::optional<Aside> aside_;
    bool showsEarlierStages_ = false;

    QLabel* heading_;
    QLabel* subheading_;
    ButtonSet* steps_;
    WorkingView* working_;
    QVBoxLayout* diagram_;
    QLabel* prompt_;
    QHBoxLayout* promptLine_; ///< the prompt, and room for the odds at its right
    QLabel* hint_;
    AnswerBox* answer_;
    QLabel* reading_;
    ButtonSet* links_;
    OddsLine* odds_ = nullptr;
};

} // namespace adjutant::ui
