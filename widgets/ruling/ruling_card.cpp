#include "widgets/ruling/ruling_card.h"

#include "model/dice/dice_source.h"
#include "model/dice/dice_text.h"
#include "model/procedure/ruling.h"
#include "widgets/ruling/answer_box.h"
#include "widgets/ruling/odds_line.h"
#include "widgets/ruling/working_view.h"

#include <algorithm>

namespace adjutant::ui {
namespace {

constexpr int mostLinesOfWorking = 8;
constexpr int mostFoldedSteps = 6;

class WaivedDice : public DiceSource {
public:
    std::optional<Roll> next(const Dice& dice) override { return Roll::waived(dice); }
};

bool isOwnModifier(const Step& step) {
    return step.question.key.section(u'/', -1) == Ruling::modifierFact().key;
}

/// Whether a fact or roll belongs to another part of a long ruling that has moved on, such as an earlier strike.
bool isBehind(const Outcome& outcome, const QString& key) {
    if (outcome.stageStart == 0 || (!outcome.question && !outcome.dice))
        return false;
    const QString open = (outcome.question ? outcome.question->key : outcome.dice->key).section(u'/', 0, 0);
    const auto isElsewhere = [&](const QString& other) {
        return other.contains(u'/') && other.section(u'/', 0, 0) != open;
    };
    return isElsewhere(key) &&
           std::ranges::any_of(outcome.rolls, [&](const Roll& roll) { return isElsewhere(roll.dice.key); });
}

/// To leave room for a diagram, only the latest steps show, but always those assumed since the last question.
qsizetype firstStepShown(const QList<Step>& steps) {
    qsizetype first = steps.size();
    while (first > 0 && (steps[first - 1].assumed || isOwnModifier(steps[first - 1])))
        --first;
    return qMax<qsizetype>(0, qMin(first, steps.size() - mostFoldedSteps));
}

void setText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

Text resultsOf(const Outcome& outcome) {
    QList<Text> lines;
    for (const Result& result : outcome.results)
        lines << msg("%1: %2", result.question.label, result.question.describe(result.value));
    return Text::sentences(lines);
}

} // namespace

RulingCard::RulingCard()
    : heading_(paragraph({}, Type::Title)), subheading_(paragraph({}, Type::Body, Ink::Muted)),
      steps_(new ButtonSet(4)), working_(new WorkingView), diagram_(new QVBoxLayout),
      prompt_(paragraph({}, Type::Heading)), promptLine_(row({})), hint_(paragraph({}, Type::Small, Ink::Muted)),
      answer_(new AnswerBox), reading_(paragraph({}, Type::Strong)), links_(new ButtonSet(4)) {
    setProminent(true);
    body()->setContentsMargins(20, 14, 20, 6);
    body()->setSpacing(6);
    promptLine_->addWidget(prompt_, 1);
    body()->addWidget(heading_);
    body()->addWidget(subheading_);
    body()->addWidget(working_);
    body()->addLayout(diagram_);
    body()->addWidget(steps_);
    body()->addWidget(divider());
    body()->addLayout(promptLine_);
    body()->addWidget(hint_);
    body()->addWidget(answer_);
    body()->addWidget(reading_);
    body()->addWidget(links_);
    auto* charts = new QWidget;
    odds_ = new OddsLine(charts);
    promptLine_->addWidget(odds_);
    body()->addWidget(charts);

    working_->onRule = [this](const QString& rule) {
        if (onRule)
            onRule(rule);
    };
    answer_->onValue = [this](const Value& value) {
        if (const auto aside = std::exchange(aside_, {}))
            aside->answered(value);
        else
            give(outcome_.question->key, value, true);
    };
    answer_->onRoll = [this](const Roll& roll) {
        Answers answers = answers_;
        answers.give(roll);
        onAnswers(answers, true);
    };
    answer_->onAccept = [this] { onAccept(); };
    answer_->onBack = [this] { goBack(); };
    answer_->onReading = [this](const std::optional<Roll>& roll, const Text& words, Tone tone) {
        showReading(roll, words, tone);
    };
    answer_->onStrayKey = [this](const QString& key) {
        if (onStrayKey)
            onStrayKey(key);
    };
}

void RulingCard::present(const RulingSource& source, const Answers& answers) {
    source_ = source;
    answers_ = answers;
    outcome_ = run(answers);
    aside_.reset();
    showsEarlierStages_ = false;
    setText(heading_, say(outcome_.heading));
    setText(subheading_, say(outcome_.subheading));
    showWorking();
    showSteps();
    showPrompt();
    showLinks();
    odds_->present(source, answers, outcome_);
}

void RulingCard::takeFocus() {
    answer_->takeFocus();
}

bool RulingCard::pick(const QString& id) {
    return answer_->pick(id);
}

void RulingCard::showWorking() {
    const bool folds = !showsEarlierStages_ && (!outcome_.isDone() || outcome_.reasons.size() > mostLinesOfWorking);
    working_->setReasons(outcome_.reasons.mid(folds ? outcome_.stageStart : 0), source_.hiddenUnits);
    clear(diagram_);
    if (outcome_.diagram)
        diagram_->addWidget(new DiagramView(*outcome_.diagram));
}

void RulingCard::showSteps() {
    QList<ButtonSet::Item> items;
    const auto nextKey = [&items] {
        return items.size() < 9 ? QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + items.size())) : QKeySequence();
    };
    const auto isFolded = [this](const QString& key) { return !showsEarlierStages_ && isBehind(outcome_, key); };
    std::optional<Step> modifier;
    qsizetype crowdedOut =
        outcome_.diagram && outcome_.stageStart > 0 && !showsEarlierStages_ ? firstStepShown(outcome_.steps) : 0;
    for (const Step& step : std::as_const(outcome_.steps)) {
        const bool isCrowdedOut = crowdedOut-- > 0;
        if (isFolded(step.question.key))
            continue;
        if (isOwnModifier(step)) {
            modifier = step;
            continue;
        }
        if (isCrowdedOut)
            continue;
        const Question& question = step.question;
        const bool isSwitch = question.kind == AnswerKind::YesNo;
        const Text value = step.value.isNone() ? msg("None") : question.describe(step.value);
        const bool isAsked = question.label.toString().endsWith(u'?');
        const Text title = isSwitch && step.value.toBool() ? question.label
                           : isAsked                       ? msg("%1 %2", question.label, value)
                                                           : msg("%1: %2", question.label, value);
        items << ButtonSet::Item{.title = say(title),
                                 .action = [this, step] { change(step); },
                                 .look = Button::Look::Chip,
                                 .key = nextKey(),
                                 .chosen = isSwitch && step.value.toBool(),
                                 .tip = say(question.hint)};
    }
    for (const Roll& roll : std::as_const(outcome_.rolls))
        if (!isFolded(roll.dice.key))
            items << ButtonSet::Item{.title = say(msg("%1: %2", roll.dice.label, describe(roll))),
                                     .action = [this, key = roll.dice.key] { forget(key); },
                                     .look = Button::Look::Chip,
                                     .key = nextKey(),
                                     .tip = words("Type this roll again")};
    if (modifier)
        items << ButtonSet::Item{.title = modifier->value.toInt() == 0 ? words("+ Add a modifier")
                                                                       : words("Change your modifier"),
                                 .action = [this, step = *modifier] { change(step); },
                                 .look = Button::Look::Link,
                                 .key = Qt::CTRL | Qt::Key_M};
    steps_->setItems(items);
}

void RulingCard::showPrompt() {
    const std::optional<Question> question = aside_ ? aside_->question : outcome_.question;
    const bool invalid = !aside_ && outcome_.status == Outcome::Status::Invalid;
    setInk(prompt_, invalid ? Ink::Bad : Ink::Text);
    setText(hint_, question ? say(question->hint) : QString());
    if (question) {
        setText(prompt_, say(question->label));
        answer_->ask(*question, source_.hiddenUnits);
    } else if (outcome_.dice) {
        setText(prompt_, say(outcome_.dice->call()));
        answer_->ask(*outcome_.dice, source_.rollForUs);
    } else if (invalid || source_.acceptTitle.isEmpty()) {
        setText(prompt_, say(invalid ? outcome_.problem : resultsOf(outcome_)));
        answer_->askNothing();
    } else {
        setText(prompt_, {});
        answer_->offer(source_.acceptTitle);
    }
}

void RulingCard::showLinks() {
    QList<ButtonSet::Item> items;
    if (aside_ || !outcome_.answered.isEmpty())
        items << ButtonSet::Item{
            .title = words("Back"), .action = [this] { goBack(); }, .tip = words("Backspace##key")};
    items << links;
    if (outcome_.dice || (outcome_.isDone() && !outcome_.results.isEmpty()))
        items << ButtonSet::Item{
            .title = words("Overrule"), .action = [this] { overrule(); }, .key = Qt::CTRL | Qt::Key_O};
    if (outcome_.stageStart > 0 && !showsEarlierStages_)
        items << ButtonSet::Item{words("All the working"), [this] {
                                     showsEarlierStages_ = true;
                                     showWorking();
                                     showSteps();
                                     showLinks();
                                 }};
    if (onRule && !source_.rule.isEmpty())
        items << ButtonSet::Item{
            .title = words("Show the rule"), .action = [this] { onRule(source_.rule); }, .key = Qt::CTRL | Qt::Key_I};
    for (ButtonSet::Item& item : items)
        item.look = Button::Look::Link;
    links_->setItems(items);
}

void RulingCard::showReading(const std::optional<Roll>& roll, const Text& words, Tone tone) {
    Text reading = words;
    const bool recalls = !roll && words.isEmpty() && !aside_ && !outcome_.rolls.isEmpty();
    if (roll || recalls) {
        // What the roll in the field would mean, or else what the last one meant.
        Answers trial = answers_;
        if (roll)
            trial.give(*roll);
        const Roll& shown = roll ? *roll : outcome_.rolls.constLast();
        QList<Text> meanings;
        for (const Verdict& verdict : roll ? run(trial).verdicts : outcome_.verdicts) {
            if (verdict.afterRolls == outcome_.rolls.size() + (roll ? 1 : 0)) {
                meanings << verdict.text;
                tone = verdict.tone;
            }
        }
        reading = meanings.isEmpty() ? describe(shown) : msg("%1: %2", describe(shown), Text::sentences(meanings));
        if (recalls)
            reading = msg("%1 · %2", shown.dice.label, reading);
    }
    setInk(reading_, tone == Tone::Plain && !roll ? Ink::Muted : inkOf(tone));
    // Kept in the layout when empty, so that nothing jumps as the player types.
    reading_->setText(reading.isEmpty() ? " " : say(reading));
}

void RulingCard::askAside(const Question& question, const std::function<void(const Value&)>& answered) {
    aside_ = {question, answered};
    odds_->withdraw();
    showPrompt();
    showLinks();
    takeFocus();
}

void RulingCard::change(const Step& step) {
    if (step.question.kind == AnswerKind::YesNo) {
        give(step.question.key, !step.value.toBool(), false);
        return;
    }
    Question question = step.question;
    question.fallback = step.value;
    askAside(question, [this, key = question.key](const Value& value) { give(key, value, false); });
}

void RulingCard::give(const QString& key, const Value& value, bool forward) {
    Answers answers = answers_;
    answers.facts.insert(key, value);
    onAnswers(answers, forward);
}

void RulingCard::forget(const QString& key) {
    Answers answers = answers_;
    answers.forget(key);
    answers.overrules.clear();
    onAnswers(answers, false);
}

void RulingCard::goBack() {
    if (aside_) {
        present(RulingSource(source_), Answers(answers_));
        takeFocus();
        return;
    }
    // Going back over the program's dice keeps them, so that Back is no way to roll again.
    QStringList keys = outcome_.answered;
    for (const Roll& roll : std::as_const(outcome_.rolls))
        if (roll.source == RollSource::Program)
            keys.removeAll(roll.dice.key);
    if (!keys.isEmpty())
        forget(keys.last());
}

void RulingCard::overrule() {
    WaivedDice waived;
    const Outcome trial = source_.run(answers_, {.interactive = true, .dice = &waived});
    QList<Result> results = trial.results;
    const auto isSettled = [&](const Result& result) { return result.afterRolls <= outcome_.rolls.size(); };
    if (!std::ranges::all_of(results, isSettled))
        results.removeIf(isSettled);
    if (results.isEmpty()) {
        showReading({}, msg("Answer this first, or skip the ruling and set the values yourselves"), Tone::Plain);
        return;
    }
    const auto decide = [this, trial](const Result& result) {
        Question question = result.question;
        question.label = msg("Your decision. %1", question.label);
        question.fallback = {};
        askAside(question, [this, trial, result](const Value& value) {
            Answers answers = answers_;
            for (const Roll& roll : trial.rolls.first(result.afterRolls))
                answers.give(roll);
            answers.overrules.insert(result.question.key, value);
            onAnswers(answers, true);
        });
    };
    QList<Alternative> offered;
    for (const Result& result : std::as_const(results))
        offered << Alternative{QString::number(offered.size()), result.question.label};
    if (results.size() == 1)
        decide(results.first());
    else
        askAside(OneOf("result", msg("Which result do you decide?"), offered),
                 [decide, results](const Value& index) { decide(results[index.toString().toInt()]); });
}

} // namespace adjutant::ui
