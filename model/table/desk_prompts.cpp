// Questions that are put aside from the slate: assumptions, overrules, and the list of actions.
#include "model/base/error.h"
#include "model/battle/signature.h"
#include "model/battle/table_actions.h"
#include "model/dice/dice_source.h"
#include "model/procedure/ruling.h"
#include "model/table/desk.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Lets a ruling run to its results, for the players to decide them.
class WaivedDice : public DiceSource {
public:
    std::optional<Roll> next(const Dice& dice) override { return Roll::waived(dice); }
};

Text wordingOf(const Step& step) {
    const Question& question = step.question;
    const Text value = step.value.isNone() ? msg("None") : question.describe(step.value);
    return question.label.toString().endsWith(u'?') ? msg("%1 %2", question.label, value)
                                                    : msg("%1: %2", question.label, value);
}

/// Whose it is, where a ruling has many rows.
Text ownerOf(const Step& step, const Outcome& outcome, const Battle& battle) {
    if (step.row < 0 || outcome.rows.size() < 2)
        return {};
    const Party who = rowOf(step, outcome).who;
    return who.name.isEmpty() ? battle.labelOf(who.id) : who.name;
}

} // namespace

void Desk::prompt(const Text& heading, const Question& question, bool numbered,
                  std::function<void(const Value&)> answered) {
    closeAsides();
    state_.prompt = Prompt{heading, Choosing(question), std::move(answered), numbered};
}

void Desk::change(const Request& request, const Step& step) {
    const auto give = [this, request, key = step.question.key](const Value& value) {
        Request changed = request;
        changed.answers.facts.insert(key, value);
        unsign(changed.answers, key);
        save({changed});
    };
    if (step.question.kind == AnswerKind::YesNo) {
        give(!step.value.toBool());
        return;
    }
    Question question = step.question;
    question.fallback = step.value;
    prompt(msg("Change…"), question, question.kind == AnswerKind::Choice, give);
}

void Desk::on(const ask::Change& /*change*/) {
    const Outcome& outcome = ruling().outcome();
    QList<Step> steps = outcome.steps;
    steps.removeIf([](const Step& step) { return !step.assumed; });
    QList<Alternative> offered;
    for (const Step& step : std::as_const(steps))
        offered << Alternative{"#" + QString::number(offered.size()), wordingOf(step),
                               ownerOf(step, outcome, battle())};
    if (offered.isEmpty())
        throw Error(msg("Nothing was assumed here"));
    prompt(outcome.heading, OneOf("step", msg("What is not as assumed?"), offered), true,
           [this, steps, request = ruling().request()](const Value& chosen) {
               change(request, steps[chosen.toString().mid(1).toInt()]);
           });
}

void Desk::on(const ask::AddModifier& /*add*/) {
    const QList<Step>& steps = ruling().outcome().steps;
    const auto own = std::find_if(steps.crbegin(), steps.crend(), [](const Step& step) {
        return step.question.key.section(u'/', -1) == Ruling::modifierFact().key;
    });
    if (own == steps.crend())
        throw Error(msg("This ruling takes no modifier"));
    change(ruling().request(), *own);
}

void Desk::on(const ask::Overrule& /*overrule*/) {
    const Slate::Ruling open = ruling();
    WaivedDice waived;
    RunMode mode = slate_.mode();
    mode.dice = &waived;
    const Outcome trial = playOut(rules(), open.before, open.request(), mode).outcome;
    QList<Result> results = trial.results;
    const auto isSettled = [&](const Result& result) { return result.afterRolls <= open.outcome().rolls.size(); };
    if (!std::ranges::all_of(results, isSettled))
        results.removeIf(isSettled);
    if (results.isEmpty())
        throw Error(msg("Answer this first, or skip the ruling and set the values yourselves"));
    const auto decide = [this, trial, request = open.request()](const Result& result) {
        Question question = result.question;
        question.label = msg("Your decision. %1", question.label);
        question.fallback = {};
        prompt(trial.heading, question, question.kind == AnswerKind::Choice || question.kind == AnswerKind::YesNo,
               [this, trial, request, result](const Value& value) {
                   Request decided = request;
                   for (const Roll& roll : trial.rolls.first(result.afterRolls))
                       decided.answers.give(roll);
                   decided.answers.keyed.clear();
                   decided.answers.overrules.insert(result.question.key, value);
                   state_.cursor = {.cell = {keyOf(decided)}};
                   save({decided});
               });
    };
    QList<Alternative> offered;
    for (const Result& result : std::as_const(results))
        offered << Alternative{"#" + QString::number(offered.size()), result.question.label};
    if (results.size() == 1)
        decide(results.first());
    else
        prompt(trial.heading, OneOf("result", msg("Which result do you decide?"), offered), true,
               [decide, results](const Value& chosen) { decide(results[chosen.toString().mid(1).toInt()]); });
}

QList<const Slot*> Desk::testsToPass() const {
    QList<const Slot*> tests;
    for (const Slot& slot : slate_.boxes) {
        const Slate::Ruling& owner = slate_.rulings[slot.ruling];
        const bool isTest = slot.box.dice && slot.box.dice->use == DiceUse::Sum && slot.box.dice->goal.isSet();
        if (isTest && slot.isWanting() && slot.id.die <= 0 && owner.outcome().rolls.isEmpty() && !owner.passed &&
            !owner.request().subject.isEmpty())
            tests << &slot;
    }
    return tests.size() < 2 ? QList<const Slot*>() : tests;
}

void Desk::on(const ask::PassAllExcept& /*pass*/) {
    QList<Request> passing;
    RecordIds subjects;
    for (const Slot* test : testsToPass()) {
        passing << slate_.rulings[test->ruling].request();
        passing.last().answers.give(Roll::waived(*test->box.dice));
        passing.last().answers.keyed.clear();
        if (!subjects.contains(passing.last().subject))
            subjects << passing.last().subject;
    }
    if (passing.isEmpty())
        throw Error(msg("There are no tests to pass here"));
    const Picks failed = Picks("failed", msg("Who did not pass?"))
                             .hinted(msg("The others are logged as passed. These stay due, for their numbers."))
                             .among(battle().choices(subjects));
    prompt(msg("All passed except…"), failed, false, [this, passing](const Value& named) {
        QList<Request> passed = passing;
        passed.removeIf([&](const Request& request) { return named.toList().contains(request.subject); });
        on(ask::Order{passed});
    });
}

QList<const Procedure*> Desk::actionsOn(const RecordId& subject) const {
    QList<const Procedure*> actions;
    for (const QList<Procedure>* procedures : {&rules().info().procedures, &tableActions()})
        for (const Procedure& procedure : *procedures)
            if (procedure.isOffered(battle()) &&
                (subject.isEmpty() || procedure.id == action::set || procedure.candidates(battle()).contains(subject)))
                actions << &procedure;
    return actions;
}

void Desk::on(const ask::OfferActions& offer) {
    QList<Alternative> offered;
    for (const Procedure* procedure : actionsOn(offer.subject))
        offered << Alternative{procedure->id, procedure->title, procedure->summary};
    prompt(offer.subject.isEmpty() ? msg("Any action") : battle().labelOf(offer.subject),
           OneOf("action", msg("What happens?"), offered), false, [this, subject = offer.subject](const Value& chosen) {
               on(ask::Open{{ProcedureId(chosen.toString()), subject}});
           });
}

} // namespace adjutant
