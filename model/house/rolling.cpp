#include "model/house/rolling.h"

#include "model/battle/contact.h"
#include "model/battle/wording.h"
#include "model/house/sentences.h"

namespace adjutant::house {
namespace {

using Shown = Term::Source;
using RollKind = OwnRoll::Kind;
using To = Modifier::To;

const Count diceRolled{"dice", msg("Dice"), 0, mostInPool};
const Measure scoreNeeded{"needs", msg("Needs"), -1e7, 1e7};
const Count hitsScored{"hits", msg("Hits"), 0, mostInPool};
const Count woundsScored{"wounds", msg("Wounds"), 0, mostInPool};
const Count strengthLost{"lost", msg("Losses"), 0, 9999};
const YesNo testPassed{"passed", msg("Passed")};

Text scoreWording(int score, bool orLess) {
    return orLess ? msg("≤%1", score) : msg("%1+", score);
}

/// Works through one roll. With no Play it only gives its results.
class RollInHand {
public:
    RollInHand(Ruling& ruling, Play* play, const Rulebook& book, const ReadRoll& roll, Situation& situation)
        : ruling_(ruling), play_(play), book_(book), roll_(roll), rule_(roll.rule), now_(situation) {}

    /// Every effect is worked out before any is applied, so that their order makes no difference.
    QList<Deed> run() {
        if (rule_.kind == RollKind::Opposed) {
            contest();
            return deeds_;
        }
        QList<int> rollers{0};
        if (rule_.who == OwnRoll::Who::Pair) {
            rollers = firstArmyFirst();
            rollers.removeIf([&](int actor) { return !now_.holds(roll_.only, actor); });
        }
        for (const int actor : std::as_const(rollers))
            rollFor(actor);
        ruling_.awaitBoxes();
        if (deeds_.isEmpty() && rule_.kind == RollKind::Pool && ruling_.isAhead())
            ruling_.verdict(msg("no effect"), Tone::Plain, told_.value(told_.size() - 1));
        return deeds_;
    }

    /// How the dice fell, for the log.
    const QList<Text>& told() const { return told_; }

private:
    RecordId idOf(int actor) const { return now_.actors.at(actor).id; }
    QString sideOf(int actor) const { return play_ ? QString(play_->battle().sideOf(idOf(actor))) : QString(); }
    Text nameOf(int actor) const { return play_ ? play_->battle().nameOf(idOf(actor)) : now_.shortName(actor); }
    int& shown(int actor, Shown what) { return now_.actors.at(actor).shown[what]; }
    QList<int> firstArmyFirst() const {
        return play_ && sideOf(0) != play_->battle().sides.first().id ? QList{1, 0} : QList{0, 1};
    }
    template <class Q>
    Q own(const Q& question, int actor) const {
        return question.keyed(now_.keyOf(question.key, actor));
    }
    Dice diceOf(Dice dice, int actor) const {
        dice.key = now_.keyOf(dice.key, actor);
        dice.die = rule_.dice.die;
        return play_ ? dice.rolledBy({sideOf(actor)}) : dice;
    }
    Text forActor(int actor, const Text& text) const {
        return now_.isMutual ? msg("%1: %2", now_.shortName(actor), text) : text;
    }

    int figure(int actor, const Text& what, const Phrase& phrase) {
        const int amount = now_.value(phrase, actor);
        const bool isPlain = !what.isEmpty() && phrase.gives().minimum == phrase.gives().maximum;
        return ruling_.figure(roll_.cite(), amount,
                              forActor(actor, isPlain          ? what
                                              : what.isEmpty() ? toText(phrase.shown())
                                                               : msg("%1: %2", what, phrase.shown())));
    }

    /// Those that apply, each as a line of the working.
    int modifiers(int actor, To to) {
        int sum = 0;
        for (const auto& modifier : roll_.modifiers) {
            if (modifier.to != to || !now_.applies(modifier, modifier.condition, actor))
                continue;
            const int amount = now_.value(modifier.howMuch, actor);
            const Text name = reasonFor(modifier, modifier.condition, modifier.howMuch);
            if (to == To::DiceInstead)
                shown(actor, Shown::Pool) =
                    ruling_.figure(roll_.cite(), amount, forActor(actor, msg("%1: %2", diceRolled.label, name)));
            else if (amount != 0)
                sum += ruling_.modifier(roll_.cite(), amount, forActor(actor, placed(to, name)));
            if ((amount != 0 || to == To::DiceInstead) && !notes_.at(actor).contains(name))
                notes_.at(actor) << name;
        }
        return sum;
    }

    static Text placed(To to, const Text& name) {
        return to == To::Roll    ? name
               : to == To::Score ? msg("%1, to the score needed", name)
               : to == To::Dice  ? msg("%1, to the dice", name)
                                 : msg("%1, to the score to save", name);
    }

    int playersModifier(int actor) {
        const int amount =
            now_.isMutual
                ? ruling_.assume(
                      own(Ruling::modifierFact(), actor).labelled(forActor(actor, Ruling::modifierFact().label)))
                : ruling_.ownModifier();
        return now_.isMutual && amount != 0
                   ? ruling_.modifier(playersOwn, amount, forActor(actor, Ruling::modifierFact().label))
                   : amount;
    }

    /// What the bare dice must show. The players' own modifier always helps.
    int needed(int actor) {
        int score = figure(actor, scoreNeeded.label, roll_.needs);
        score += modifiers(actor, To::Score);
        score -= modifiers(actor, To::Roll) + rule_.dice.plus;
        score += playersModifier(actor) * (rule_.orLess ? 1 : -1);
        return static_cast<int>(ruling_.report(own(scoreNeeded, actor), score));
    }

    int added(int actor) {
        int sum = rule_.dice.plus +
                  (roll_.adds.isEmpty() ? 0 : figure(actor, now_.isMutual ? Text() : msg("Adds"), roll_.adds));
        sum += modifiers(actor, To::Roll);
        return sum + playersModifier(actor);
    }

    Party partyOf(int actor) const {
        QList<Text> notes;
        for (const auto& [question, answer] : now_.answers.at(actor))
            if (question.kind == AnswerKind::Choice)
                notes << question.describe(answer);
            else if (answer == Value(true))
                notes << question.label;
        for (const Text& note : notes_.at(actor))
            if (std::ranges::none_of(notes, [&](const Text& said) {
                    return said.toString().compare(note.toString(), Qt::CaseInsensitive) == 0;
                }))
                notes << note;
        return {.id = idOf(actor), .name = play_ ? Text() : now_.shortName(actor), .note = withCommas(notes)};
    }

    void startRow(int actor, const QList<std::pair<Text, Text>>& scores) {
        ruling_.row({.who = partyOf(actor), .against = {idOf(1 - actor)}, .scores = scores});
    }

    void rollFor(int actor) {
        Text outcome;
        Tone tone = Tone::Plain;
        if (rule_.kind == RollKind::Pool) {
            outcome = pool(actor);
        } else if (rule_.kind == RollKind::Test) {
            outcome = test(actor);
            tone = shown(actor, Shown::Passed) != 0 ? Tone::Good : Tone::Bad;
        } else if (rule_.kind == RollKind::LookUp) {
            const int adds = added(actor);
            askWhatChartsNeed(actor);
            startRow(actor, adds == 0 ? QList<std::pair<Text, Text>>()
                                      : QList<std::pair<Text, Text>>{{msg("Adds"), Text::signedNumber(adds)}});
            shown(actor, Shown::Total) =
                ruling_.roll(diceOf(rule_.dice.call("roll", toText(rule_.name)), actor)) + adds;
            outcome = lookUp(actor);
        } else {
            startRow(actor, {});
        }
        QList<Deed> deeds;
        for (int number = 1; const auto& upshot : roll_.upshots)
            gather(deeds, upshot, number++, actor, upshot.whom == Upshot::Whom::Target ? 1 - actor : actor);
        const bool hurtsTarget = std::ranges::any_of(rule_.upshots, [](const Upshot& upshot) {
            return upshot.kind == Upshot::Kind::Lose && upshot.whom == Upshot::Whom::Target;
        });
        reportLosses(deeds, own(strengthLost, actor), hurtsTarget ? 1 - actor : actor);
        conclude(deeds, outcome, tone, rule_.who == OwnRoll::Who::Unit);
        if (!outcome.isEmpty())
            told_ << forActor(actor, outcome);
    }

    Text pool(int actor) {
        shown(actor, Shown::Pool) = figure(actor, diceRolled.label, roll_.pool);
        modifiers(actor, To::DiceInstead);
        const int wanted = std::max(0, shown(actor, Shown::Pool) + modifiers(actor, To::Dice));
        require(wanted <= mostInPool, msg("%1: %2 dice is more than the limit of %3", rule_.name, wanted, mostInPool));
        const int dice = shown(actor, Shown::Pool) = ruling_.report(own(diceRolled, actor), wanted);
        const auto step = [&](const char* key, const Text& label, int score, int roller) {
            Dice call = diceOf(Dice::successes(key, label, 1, score), actor);
            call.sides = play_ ? QStringList{sideOf(roller)} : QStringList();
            return rule_.orLess ? call.atMost(score) : call;
        };
        const Dice toHit = step("to-hit", msg("To hit"), needed(actor), actor);
        std::optional<Dice> toWound;
        std::optional<Dice> toSave;
        if (!roll_.wound.isEmpty())
            toWound = step("to-wound", msg("To wound"), figure(actor, msg("To wound"), roll_.wound), actor);
        if (!roll_.save.isEmpty()) {
            const int save = figure(actor, msg("To save"), roll_.save);
            toSave = step("to-save", msg("To save"), save + modifiers(actor, To::Save),
                          rule_.who == OwnRoll::Who::Unit ? actor : 1 - actor);
        }
        QList<std::pair<Text, Text>> scores{{diceRolled.label, Text::number(dice)}};
        for (const auto& [heading, call] : {std::pair{msg("Hit##a column of scores"), std::optional(toHit)},
                                            {msg("Wound##a column of scores"), toWound},
                                            {msg("Save##a column of scores"), toSave}})
            if (call)
                scores.append({heading, call->highest() == 0 ? Text::verbatim("–")
                                                             : scoreWording(call->goal.score, rule_.orLess)});
        startRow(actor, scores);

        const auto successes = [&](Dice call, int count) {
            call.count = count;
            return call.highest() == 0 ? 0 : ruling_.roll(call);
        };
        const bool twoSteps = rule_.hasSecondStep();
        const bool hopeless =
            toHit.highest() == 0 || (toWound && toWound->highest() == 0) || (toSave && toSave->lowest() == 1);
        const Count end = own(twoSteps ? woundsScored : hitsScored, actor);
        const int count = ruling_.report(end, ruling_.handful(end.upTo(hopeless ? 0 : dice), [&] {
            int left = successes(toHit, dice);
            left = toWound ? successes(*toWound, left) : left;
            return toSave ? left - successes(*toSave, left) : left;
        }));
        shown(actor, twoSteps ? Shown::Wounds : Shown::Hits) = count;
        return twoSteps ? plural(count, "%n wound", "%n wounds") : plural(count, "%n hit", "%n hits");
    }

    Text test(int actor) {
        const int score = needed(actor);
        const Dice plain = diceOf(rule_.dice.call("test", toText(rule_.name)), actor);
        const Dice dice = rule_.orLess ? plain.atMost(score) : plain.atLeast(score);
        startRow(actor, {{scoreNeeded.label, scoreWording(score, rule_.orLess)}});
        bool made = false;
        if (roll_.mentions(Shown::Margin) || roll_.mentions(Shown::Total)) {
            const Roll rolled = ruling_.rollInFull(dice);
            const bool waived = rolled.source == RollSource::Waived;
            made = waived || dice.goal.metBy(rolled.value);
            shown(actor, Shown::Total) = waived ? score : rolled.value;
            shown(actor, Shown::Margin) = waived ? 0 : qAbs(rolled.value - score);
        } else {
            made = ruling_.test(dice);
        }
        made = ruling_.report(own(testPassed, actor), made);
        shown(actor, Shown::Passed) = made ? 1 : 0;
        shown(actor, Shown::Failed) = made ? 0 : 1;
        return made ? testPassed.label : msg("Failed");
    }

    /// So that they are on the slate before the dice, though a chart is read only after them.
    void askWhatChartsNeed(int actor) {
        if ((roll_.result.needs() & known::answers) != 0)
            now_.valueOrNothing(roll_.result, actor);
    }

    Text lookUp(int actor) {
        if (roll_.result.isEmpty())
            return rule_.kind == RollKind::LookUp ? Text::number(shown(actor, Shown::Total)) : Text();
        const int cell = now_.value(roll_.result, actor);
        const Question holds = roll_.result.gives();
        const QString key = rule_.kind == RollKind::Opposed ? "result" : now_.keyOf("result", actor);
        if (holds.kind != AnswerKind::Choice)
            return Text::number(
                now_.decide(roll_.rule.chart, actor,
                            ruling_.report(Count{key, msg("Result"), -highestNumber, highestNumber}, cell)));
        const OneOf result{key, msg("Result"), holds.alternatives};
        const QString decided = ruling_.report(result, holds.alternatives[cell].id);
        now_.decide(roll_.rule.chart, actor, static_cast<int>(result.indexOf(decided)));
        return result.describe(decided);
    }

    std::array<int, 2> opposedDice() {
        const QList<int> order = firstArmyFirst();
        std::array<int, 2> rolled{};
        if (rule_.dice.dice > 1) {
            for (const int actor : order)
                rolled.at(actor) = ruling_.roll(
                    diceOf(rule_.dice.call("roll", msg("%1: %2", now_.shortName(actor), rule_.name)), actor));
            return rolled;
        }
        Dice dice = Dice::faces("roll", toText(rule_.name), 2);
        dice.die = rule_.dice.die;
        const Roll both = ruling_.rollInFull(play_ ? dice.rolledBy({sideOf(order[0]), sideOf(order[1])}) : dice);
        rolled.at(order[0]) = both.faces.value(0);
        rolled.at(order[1]) = both.faces.value(1);
        return rolled;
    }

    void contest() {
        std::array<int, 2> totals{};
        std::array<Party, 2> parties;
        for (const int actor : firstArmyFirst()) {
            totals.at(actor) = added(actor);
            askWhatChartsNeed(actor);
            parties.at(actor) = partyOf(actor);
            parties.at(actor).factor =
                totals.at(actor) == 0 ? Text::verbatim("+0") : Text::signedNumber(totals.at(actor));
        }
        const int first = firstArmyFirst().first();
        ruling_.row({.who = parties.at(first), .against = parties.at(1 - first)});
        const std::array<int, 2> rolled = opposedDice();
        for (const int actor : {0, 1})
            shown(actor, Shown::Total) = totals.at(actor) += rolled.at(actor);
        OneOf loser{"loser", msg("Loser")};
        for (const int actor : {0, 1})
            loser.alternatives << Alternative{play_        ? QString(idOf(actor))
                                              : actor == 0 ? "unit"
                                                           : "enemy",
                                              nameOf(actor)};
        loser.alternatives << Alternative{"none", msg("Neither")};
        const int beaten = static_cast<int>(loser.indexOf(
            ruling_.report(loser, loser.alternatives[totals[0] == totals[1]  ? 2
                                                     : totals[0] < totals[1] ? 0
                                                                             : 1]
                                      .id)));
        for (const int actor : {0, 1}) {
            shown(actor, Shown::Margin) = qAbs(totals[0] - totals[1]);
            shown(actor, Shown::Tied) = beaten == 2 ? 1 : 0;
            shown(actor, Shown::Beaten) = beaten == actor ? 1 : 0;
            shown(actor, Shown::Won) = beaten == 1 - actor ? 1 : 0;
            shown(actor, Shown::Doubled) = beaten == actor && totals.at(1 - actor) >= 2 * totals.at(actor) ? 1 : 0;
        }
        const Text result = beaten == 2 ? Text() : lookUp(beaten);
        QList<Deed> deeds;
        for (int number = 1; const auto& upshot : roll_.upshots) {
            using Whom = Upshot::Whom;
            for (const int actor : firstArmyFirst())
                if (upshot.whom == Whom::Both || upshot.whom == (actor == 0 ? Whom::Unit : Whom::Target) ||
                    (beaten < 2 && upshot.whom == (actor == beaten ? Whom::Loser : Whom::Winner)))
                    gather(deeds, upshot, number, actor, actor);
            ++number;
        }
        reportLosses(deeds, strengthLost, beaten);
        const Text scores = msg("%1 to %2##the scores of a combat", totals.at(first), totals.at(1 - first));
        conclude(deeds, scores, Tone::Plain, false);
        if (!result.isEmpty()) // which says it in fewer words than its effects do
            ruling_.verdict(msg("%1: %2", now_.shortName(beaten), result), Tone::Plain, scores);
        told_ << (beaten == 2
                      ? msg("A tie, at %1", totals[0])
                      : msg("%1 win by %2 to %3", nameOf(1 - beaten), totals.at(1 - beaten), totals.at(beaten)));
    }

    void gather(QList<Deed>& deeds, const Conditional<Upshot>& upshot, int number, int viewer, int affected) {
        if (!now_.holds(upshot.condition, viewer))
            return;
        now_.diceKey = "effect-" + QString::number(number);
        const Deed deed{upshot, affected, now_.value(upshot.howMuch, viewer), number};
        const Unit* unit = play_ ? play_->battle().findUnit(idOf(affected)) : nullptr;
        const bool isIdle =
            (upshot.kind == Upshot::Kind::Count ? deed.amount == 0 : upshot.needsAmount() && deed.amount <= 0) ||
            (upshot.kind == Upshot::Kind::Part && unit && contactsOf(play_->battle(), unit->id).isEmpty()) ||
            (upshot.kind == Upshot::Kind::Unmark && unit && !unit->is(StatusId(upshot.what)));
        if (!isIdle)
            deeds << deed;
    }

    /// All that one actor loses, as a single deed and a result that the players may overrule.
    void reportLosses(QList<Deed>& deeds, const Count& result, int actor) {
        if (std::ranges::count(rule_.upshots, Upshot::Kind::Lose, &Upshot::kind) == 0)
            return;
        Deed loss{.actor = actor,
                  .number = static_cast<int>(std::ranges::find(rule_.upshots, Upshot::Kind::Lose, &Upshot::kind) -
                                             rule_.upshots.begin()) +
                            1};
        deeds.removeIf([&](const Deed& deed) {
            const bool isOfIt = deed.upshot.kind == Upshot::Kind::Lose && deed.actor == actor;
            loss.amount += isOfIt ? deed.amount : 0;
            return isOfIt;
        });
        const Unit* unit = play_ && actor < 2 ? play_->battle().findUnit(idOf(actor)) : nullptr;
        loss.amount =
            ruling_.report(result, std::min(loss.amount, unit ? unit->strength() : static_cast<int>(result.maximum)));
        if (loss.amount > 0 && actor < 2)
            deeds.prepend(loss);
    }

    void conclude(QList<Deed> deeds, const Text& outcome, Tone tone, bool isAlone) {
        // A unit that leaves the table needs no other marker.
        for (const Deed& deed : Snapshot(deeds))
            if (const StatusKind* kind = book_.rules->findStatus(StatusId(deed.upshot.what));
                deed.upshot.kind == Upshot::Kind::Mark && kind && kind->offTable)
                deeds.removeIf([&](const Deed& other) {
                    return other.actor == deed.actor && other.number != deed.number &&
                           other.upshot.kind == Upshot::Kind::Mark;
                });
        deeds_ << deeds;
        QList<Text> effects;
        for (const Deed& deed : std::as_const(deeds))
            effects << (isAlone ? wordingOf(book_, deed)
                                : msg("%1: %2", now_.shortName(deed.actor), wordingOf(book_, deed)));
        // An empty count stands in as 0, and that is not yet a miss.
        if (effects.isEmpty() && rule_.kind == RollKind::Pool && ruling_.isAhead())
            return;
        if (effects.isEmpty() && rule_.kind == RollKind::Test)
            ruling_.verdict(outcome, tone);
        else if (effects.isEmpty())
            ruling_.verdict(msg("no effect"), tone, outcome);
        else
            ruling_.verdict(withCommas(effects), tone, outcome);
    }

    Ruling& ruling_;
    Play* play_;
    const Rulebook& book_;
    const ReadRoll& roll_;
    const OwnRoll& rule_;
    Situation& now_;
    std::array<QList<Text>, 2> notes_;
    QList<Deed> deeds_;
    QList<Text> told_;
};

} // namespace

QList<Question> factsOf(const Rulebook& book, const ReadRoll& roll) {
    QList<Question> facts;
    if (roll.rule.who != OwnRoll::Who::Unit)
        facts << rollTarget;
    if (roll.mentions(Term::Source::Answer))
        for (const OwnValue& question : book.sheet.mechanics.questions)
            facts << questionOf(question);
    for (const Modifier& modifier : roll.rule.modifiers)
        if (modifier.isSwitch() && !findQuestion(facts, modifier.key()))
            facts << YesNo{modifier.key(), toText(modifier.name)};
    if (roll.rule.kind == RollKind::Pool)
        facts << (roll.rule.hasSecondStep() ? woundsScored : hitsScored);
    return facts;
}

Rolled workThrough(Ruling& ruling, Play* play, const Rulebook& book, const ReadRoll& roll, Situation& situation) {
    RollInHand hand(ruling, play, book, roll, situation);
    const QList<Deed> deeds = hand.run();
    return {deeds, hand.told()};
}

} // namespace adjutant::house
