#include "model/procedure/ruling.h"

#include "model/base/error.h"
#include "model/dice/dice_source.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Unwinds a procedure that has come to a question with no answer.
struct Stopped : std::exception {};

bool fits(const Question& question, const Value& value) {
    const bool listed = question.kind == AnswerKind::Pick || question.kind == AnswerKind::Choice;
    if (listed && !question.alternatives.isEmpty())
        return question.indexOf(value.toString()) >= 0;
    try {
        question.checked(value);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// A remembered default may have lapsed, as when last turn's target has left the table.
Value usableDefault(const Question& question) {
    if (question.fallback.isNone())
        return {};
    if (question.kind == AnswerKind::Picks) {
        QStringList present = question.fallback.toList();
        present.removeIf([&](const QString& id) { return question.indexOf(id) < 0; });
        return present;
    }
    return fits(question, question.fallback) ? question.fallback : Value();
}

} // namespace

Ruling::Ruling(const Fields& options, const Charts& charts, const Answers& answers, RunMode mode)
    : options_(options), charts_(charts), answers_(answers), mode_(mode) {}

Outcome Ruling::run(const QList<Question>& declared, const std::function<void()>& procedure) {
    try {
        if (!mode_.interactive && !mode_.resultsOnly)
            checkFacts(declared);
        procedure();
    } catch (const Stopped&) {
        outcome_.status = Outcome::Status::Needs;
    } catch (const Error& error) {
        outcome_.status = Outcome::Status::Invalid;
        outcome_.problem = error.text();
    }
    return std::move(outcome_);
}

void Ruling::checkFacts(const QList<Question>& declared) const {
    for (auto fact = answers_.facts.begin(); fact != answers_.facts.end(); ++fact) {
        const QString key = fact.key().section(u'/', -1);
        const Question* question = findQuestion(declared, key);
        if (!question && key == modifierFact().key)
            question = &modifierFact();
        if (!question) {
            QStringList keys;
            for (const Question& known : declared)
                keys << known.key;
            refuse(keys.isEmpty() ? msg("unknown fact “%1”: this procedure takes none", fact.key())
                                  : msg("unknown fact “%1” (known: %2)", fact.key(), keys.join(", ")));
        }
        if (!fact->isNone())
            question->checked(*fact);
    }
}

Question Ruling::scoped(const Question& question) const {
    Question copy = question;
    copy.key = scoped(question.key);
    return copy;
}

Value Ruling::answerTo(const Question& question, Asking asking) {
    const QString key = scoped(question.key);
    Value value = answers_.facts.value(key);
    // At the table an answer goes stale when an earlier one is changed, and is then asked again.
    if (mode_.interactive && !value.isNone() && !fits(question, value))
        value = {};
    const bool given = !value.isNone();
    if (given) {
        value = question.checked(value);
    } else if (const auto known = known_.constFind(key); known != known_.cend()) {
        return *known;
    } else {
        value = usableDefault(question);
        const bool nobodyToPick = question.kind == AnswerKind::Picks && question.alternatives.isEmpty();
        if (question.kind == AnswerKind::Pick && question.alternatives.isEmpty() && asking != Asking::Optional)
            refuse(msg("%1: there is nobody to choose", question.label));
        if (nobodyToPick)
            return QStringList();
        if (asking != Asking::Optional && (value.isNone() || (asking == Asking::Stop && mode_.interactive))) {
            outcome_.question = scoped(question);
            outcome_.question->fallback = value;
            throw Stopped();
        }
    }
    const auto sameKey = [&](const Step& step) { return step.question.key == key; };
    if (!mode_.resultsOnly && std::ranges::none_of(outcome_.steps, sameKey)) {
        outcome_.steps << Step{scoped(question), value, asking != Asking::Stop};
        if (given)
            outcome_.answered << key;
    }
    return value;
}

void Ruling::know(const Fields& facts) {
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        known_.insert(scoped(fact.key()), *fact);
}

Value Ruling::bookAnswer(Question question, const QString& chart, const QString& cell, Asking onceKept) {
    const Value kept = charts_.at(chart, cell);
    question.fallback = kept;
    if (question.hint.isEmpty())
        question.hint = kept.isNone() ? msg("Read it from your book. It is kept for this battle.")
                                      : msg("As you read it from your book before.");
    Value value = answerTo(question, kept.isNone() ? Asking::Stop : onceKept);
    if (value != kept)
        keepBookFigure(chart, cell, value);
    return value;
}

const Count& Ruling::modifierFact() {
    static const Count fact{"modifier", msg("Your own modifier"), -20, 20};
    return fact;
}

int Ruling::ownModifier() {
    const int amount = assume(modifierFact());
    return amount == 0 ? 0 : modifier(playersOwn, amount, modifierFact().label);
}

Value Ruling::chart(const QString& id, const QString& cell) {
    Value value = charts_.at(id, cell);
    if (value.isNone())
        refuse(msg("This battle's chart “%1” has no figure for “%2”", id, cell));
    if (!charts_.houseCells.isEmpty() && charts_.isHouse(id, cell)) {
        const Reason reason{{}, Origin::House, msg("A figure from your own chart"), Question().describe(value)};
        if (!outcome_.reasons.contains(reason))
            outcome_.reasons << reason;
    }
    return value;
}

Roll Ruling::rollInFull(const Dice& dice) {
    if (dice.count == 0)
        return {dice};
    Dice asked = dice;
    asked.key = scoped(dice.key);
    if (const QString side = rollingSide(); asked.sides.isEmpty() && !side.isEmpty())
        asked.sides << side;
    std::optional<Roll> roll;
    for (const Roll& given : answers_.rolls)
        if (given.dice.key == asked.key)
            roll = given.fittedTo(asked);
    if (!roll && mode_.dice)
        roll = mode_.dice->next(asked);
    if (!roll) {
        outcome_.dice = asked;
        throw Stopped();
    }
    outcome_.rolls << *roll;
    if (!mode_.resultsOnly)
        outcome_.answered << asked.key;
    return *roll;
}

bool Ruling::test(const Dice& dice) {
    const Roll rolled = rollInFull(dice);
    const bool passed = rolled.source == RollSource::Waived || dice.goal.metBy(rolled.value);
    if (passed)
        verdict(msg("passes"), Tone::Good);
    else
        verdict(msg("fails by %1", qAbs(rolled.value - dice.goal.score)), Tone::Bad);
    return passed;
}

void Ruling::dependsOnlyOn(std::initializer_list<int> state) {
    if (mode_.dice && !mode_.dice->goOnFrom(state))
        throw Stopped();
}

Value Ruling::reported(const Question& question, const Value& value) {
    Result result{scoped(question), value, outcome_.rolls.size()};
    if (const Value decided = answers_.overrules.value(result.question.key); !decided.isNone()) {
        result.value = question.checked(decided);
        result.overruled = true;
        because(playersOwn, msg("Overruled. %1: %2", question.label, question.describe(result.value)));
    }
    outcome_.results << std::move(result);
    return outcome_.results.constLast().value;
}

bool Ruling::allow(bool allowed, Cite cite, const Text& whyNot) {
    static const YesNo allowedResult{"allowed", msg("Allowed")};
    if (!allowed)
        because(cite, whyNot);
    const bool goOn = allowed || goOnRegardless(whyNot);
    outcome_.results.removeIf(
        [key = scoped(allowedResult.key)](const Result& earlier) { return earlier.question.key == key; });
    return report(allowedResult, goOn);
}

void Ruling::refuse(const Text& why) {
    throw Error(why);
}

void Ruling::addReason(Cite cite, const Text& text, const Text& amount) {
    if (!mode_.resultsOnly)
        outcome_.reasons << Reason{cite.rule, cite.origin, text, amount};
}

void Ruling::because(Cite cite, const Text& text) {
    addReason(cite, text, {});
}

int Ruling::figure(Cite cite, int amount, const Text& text) {
    addReason(cite, text, Text::number(amount));
    return amount;
}

int Ruling::modifier(Cite cite, int amount, const Text& text) {
    addReason(cite, text, Text::signedNumber(amount));
    return amount;
}

void Ruling::verdict(const Text& text, Tone tone) {
    if (!mode_.resultsOnly)
        outcome_.verdicts << Verdict{text, tone, outcome_.rolls.size()};
}

void Ruling::heading(const Text& heading, const Text& subheading) {
    outcome_.heading = heading;
    if (!subheading.isEmpty())
        outcome_.subheading = subheading;
}

void Ruling::stage(const Text& name) {
    outcome_.subheading = name;
    outcome_.stageStart = outcome_.reasons.size();
    outcome_.diagram.reset();
}

Ruling::Scope::Scope(Ruling& ruling, const QString& name) : ruling_(ruling), outerLength_(ruling.prefix_.size()) {
    ruling.prefix_ += name + u'/';
}

} // namespace adjutant
