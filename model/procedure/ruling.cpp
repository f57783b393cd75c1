#include "model/procedure/ruling.h"

#include "model/base/error.h"
#include "model/dice/dice_source.h"

#include <QScopeGuard>

#include <algorithm>

namespace adjutant {
namespace {

/// Unwinds a procedure that has come to a question with no answer.
struct Stopped : std::exception {};
/// Unwinds the steps of a handful for which nobody has dice.
struct NotRolled : std::exception {};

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

/// The answer to a question that has only one.
Value soleAnswer(const Question& question) {
    if (question.kind == AnswerKind::Count && question.minimum == question.maximum)
        return question.minimum;
    const auto isOpen = [](const Alternative& alternative) { return alternative.closedBecause.isEmpty(); };
    if (question.kind == AnswerKind::Picks || std::ranges::count_if(question.alternatives, isOpen) != 1)
        return {};
    return std::ranges::find_if(question.alternatives, isOpen)->id;
}

} // namespace

Ruling::Ruling(const Fields& options, const Charts& charts, const Answers& answers, RunMode mode)
    : options_(options), charts_(charts), answers_(answers), mode_(mode) {}

Outcome Ruling::run(const QList<Question>& declared, const std::function<void()>& procedure) {
    try {
        if (!mode_.interactive && !mode_.resultsOnly)
            checkFacts(declared);
        procedure();
        awaitBoxes();
    } catch (const Stopped&) {
        outcome_.status = Outcome::Status::Needs;
    } catch (const Error& error) {
        outcome_.status = Outcome::Status::Invalid;
        outcome_.problem = error.text();
    }
    if (const auto box = std::ranges::find_if(outcome_.boxes, &Box::isWanting); box != outcome_.boxes.end()) {
        // A refusal that rests on a stand-in is no refusal yet.
        outcome_.status = Outcome::Status::Needs;
        outcome_.question = box->question;
        outcome_.dice = box->dice;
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
    const Value typed = answers_.facts.value(key);
    // At the table an answer goes stale when an earlier one is changed, and is then asked again.
    const bool given = !typed.isNone() && (!mode_.interactive || fits(question, typed));
    if (const auto known = known_.constFind(key); !given && known != known_.cend())
        return *known;
    if (!given && question.alternatives.isEmpty()) {
        if (question.kind == AnswerKind::Pick && asking != Asking::Optional)
            refuse(msg("%1: there is nobody to choose", question.label));
        if (question.kind == AnswerKind::Picks)
            return QStringList();
    }
    Value value = given ? question.checked(typed) : usableDefault(question);
    if (const Value sole = mode_.interactive && asking == Asking::Stop ? soleAnswer(question) : Value();
        !sole.isNone()) {
        asking = Asking::Assume;
        value = given ? value : sole;
    } else if (mode_.ahead && asking == Asking::Stop && question.fallback == Value(QStringList())) {
        asking = Asking::Suggest;
    }
    const bool put = asking == Asking::Stop || asking == Asking::Suggest;
    const bool waits = put && mode_.interactive && (asking == Asking::Stop || !mode_.ahead);
    const bool wanting = !given && asking != Asking::Optional && (value.isNone() || waits);
    const bool first = std::ranges::none_of(outcome_.steps, [&](const Step& step) { return step.question.key == key; });
    if (mode_.ahead && first && (put || wanting)) {
        Box box{
            .state = given ? Box::State::Filled : Box::State::Suggested, .question = scoped(question), .value = value};
        box.question->fallback = usableDefault(question);
        if (wanting) {
            box.state = typed.isNone() ? Box::State::Empty : Box::State::Stale;
            box.value = typed;
        }
        addBox(box);
    }
    if (wanting && (value.isNone() || !mode_.ahead)) {
        outcome_.question = scoped(question);
        outcome_.question->fallback = value;
        throw Stopped();
    }
    if (!mode_.resultsOnly && first) {
        outcome_.steps << Step{scoped(question), value, !put, static_cast<int>(outcome_.rows.size()) - 1};
        if (given)
            outcome_.answered << key;
    }
    return value;
}

void Ruling::addBox(Box box) {
    box.row = static_cast<int>(outcome_.rows.size()) - 1;
    box.fromBook = readingBook_;
    outcome_.boxes << std::move(box);
}

bool Ruling::isWanting() const {
    return std::ranges::any_of(outcome_.boxes, &Box::isWanting);
}

void Ruling::awaitBoxes() {
    if (isWanting())
        throw Stopped();
}

void Ruling::row(Row row) {
    if (!mode_.ahead)
        return;
    // What a scope assumed in order to work out its first row's scores belongs to that row.
    const auto isInScope = [this](const Box& box) { return box.key().startsWith(prefix_); };
    if (isScoped() && std::ranges::none_of(outcome_.boxes, isInScope))
        for (Step& step : outcome_.steps)
            if (step.question.key.startsWith(prefix_))
                step.row = static_cast<int>(outcome_.rows.size());
    outcome_.rows << std::move(row);
}

void Ruling::score(SideScore score) {
    if (mode_.ahead)
        outcome_.scores << std::move(score);
}

void Ruling::soFar(const Text& text) {
    if (mode_.ahead)
        outcome_.soFar = text;
}

void Ruling::know(const Fields& facts) {
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        known_.insert(scoped(fact.key()), *fact);
}

Value Ruling::bookAnswer(Question question, const ChartId& chart, const QString& cell, Asking onceKept) {
    const Value kept = charts_.at(chart, cell);
    question.fallback = kept;
    if (question.hint.isEmpty())
        question.hint = kept.isNone() ? msg("Read it from your book. It is remembered.")
                                      : msg("As you read it from your book before.");
    const auto reading = qScopeGuard([this] { readingBook_ = false; });
    readingBook_ = true;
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
    const auto houseModifiers = std::exchange(houseModifiers_, {});
    const int byHouseRules = houseModifiers ? houseModifiers() : 0;
    const int amount = assume(modifierFact());
    return byHouseRules + (amount == 0 ? 0 : modifier(playersOwn, amount, modifierFact().label));
}

Value Ruling::chart(const ChartId& id, const QString& cell) {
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

std::optional<Roll> Ruling::givenRoll(const Dice& asked) const {
    std::optional<Roll> roll;
    for (const Roll& given : answers_.rolls)
        if (given.dice.key == asked.key)
            roll = given.fittedTo(asked);
    return roll;
}

Roll Ruling::rollInFull(const Dice& dice) {
    if (dice.count == 0)
        return {dice};
    Dice asked = dice;
    asked.key = scoped(dice.key);
    if (const QString side = rollingSide(); asked.sides.isEmpty() && !side.isEmpty())
        asked.sides << side;
    std::optional<Roll> roll = givenRoll(asked);
    if (!roll && mode_.interactive && dice.use == DiceUse::Successes && dice.lowest() == dice.highest())
        return {asked, {}, dice.lowest(), RollSource::Waived};
    const bool mayRoll = mode_.rollsBox.isEmpty()
                             ? !isWanting()
                             : mode_.rollsBox == asked.key || (handful_ && mode_.rollsBox == handful_->key);
    if (!roll && mode_.dice && mayRoll)
        roll = mode_.dice->next(asked);
    if (!roll && handful_ && handful_->firstRoll == outcome_.rolls.size())
        throw NotRolled();
    if (mode_.ahead) {
        const bool typed =
            std::ranges::any_of(answers_.rolls, [&](const Roll& given) { return given.dice.key == asked.key; });
        const Box::State unfilled = typed ? Box::State::Stale : Box::State::Empty;
        addBox({.state = roll ? Box::State::Filled : unfilled, .dice = asked, .roll = roll});
    }
    if (!roll) {
        outcome_.dice = asked;
        throw Stopped();
    }
    outcome_.rolls << *roll;
    if (!mode_.resultsOnly)
        outcome_.answered << asked.key;
    return *roll;
}

bool Ruling::test(const Dice& dice, Margin margin) {
    const bool onLowest = dice.goal.metBy(dice.lowest());
    const bool certain = onLowest == dice.goal.metBy(dice.highest()) && (onLowest || margin == Margin::Ignored);
    const auto isThis = [&](const Roll& given) { return given.dice.key == scoped(dice.key); };
    if (certain && mode_.interactive && std::ranges::none_of(answers_.rolls, isThis)) {
        verdict(onLowest ? msg("cannot fail") : msg("cannot pass"), onLowest ? Tone::Good : Tone::Bad);
        return onLowest;
    }
    const Roll rolled = rollInFull(dice);
    const bool passed = rolled.source == RollSource::Waived || dice.goal.metBy(rolled.value);
    if (passed)
        verdict(msg("passes"), Tone::Good);
    else
        verdict(msg("fails by %1", qAbs(rolled.value - dice.goal.score)), Tone::Bad);
    return passed;
}

std::optional<QList<int>> Ruling::rolledHandful(const QList<Count>& ends, const std::function<QList<int>()>& steps) {
    const qsizetype firstBox = outcome_.boxes.size();
    const auto close = qScopeGuard([this] { handful_.reset(); });
    handful_ = {scoped(ends.first().key), outcome_.rolls.size()};
    QList<int> counts;
    try {
        counts = steps();
    } catch (const NotRolled&) {
        return {};
    }
    QStringList rollKeys;
    for (const Roll& roll : outcome_.rolls.mid(handful_->firstRoll))
        rollKeys << roll.dice.key;
    const auto isDice = [](const Box& box) { return box.dice.has_value(); };
    outcome_.boxes.erase(std::remove_if(outcome_.boxes.begin() + firstBox, outcome_.boxes.end(), isDice),
                         outcome_.boxes.end());
    for (qsizetype index = 0; index < ends.size(); ++index)
        addBox({.state = rollKeys.isEmpty() ? Box::State::Moot : Box::State::Filled,
                .question = scoped(ends[index]),
                .value = counts.value(index),
                .handful = handful_->key,
                .rollKeys = rollKeys});
    return counts;
}

QList<int> Ruling::handful(const QList<Count>& ends, const std::function<QList<int>()>& steps) {
    const auto isMoot = [](const Count& end) { return end.maximum == 0; };
    const auto isTyped = [this](const Count& end) { return answers_.facts.contains(scoped(end.key)); };
    if (std::ranges::none_of(ends, isTyped) && !(mode_.interactive && std::ranges::all_of(ends, isMoot))) {
        if (!mode_.ahead || mode_.dieByDie)
            return steps();
        if (const auto counts = rolledHandful(ends, steps))
            return *counts;
    }
    QList<int> counts;
    for (const Count& end : ends) {
        if (mode_.ahead && isMoot(end))
            addBox({.state = Box::State::Moot, .question = scoped(end), .value = 0});
        counts << (isMoot(end) ? 0 : ask(end));
        if (mode_.ahead && !outcome_.boxes.isEmpty())
            outcome_.boxes.last().handful = scoped(ends.first().key);
    }
    return counts;
}

int Ruling::handful(const Count& end, const std::function<int()>& steps) {
    return handful(QList{end}, [&] { return QList{steps()}; }).first();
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

void Ruling::verdict(const Text& text, Tone tone, const Text& remark) {
    if (!outcome_.rows.isEmpty() && !handful_) {
        Row& open = outcome_.rows.last();
        open.result = text;
        open.remark = remark;
        open.tone = tone;
    }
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
