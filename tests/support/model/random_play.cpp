#include "tests/support/model/random_play.h"

#include "model/base/error.h"
#include "model/battle/correction.h"
#include "model/battle/table_actions.h"
#include "tests/support/model/game.h"

#include <algorithm>

namespace adjutant::test {
namespace {

constexpr std::array<std::pair<Move, int>, 14> weights{{{Move::Due, 24},
                                                        {Move::Procedure, 24},
                                                        {Move::TableAction, 10},
                                                        {Move::Grid, 3},
                                                        {Move::Next, 14},
                                                        {Move::Skip, 2},
                                                        {Move::Note, 2},
                                                        {Move::Set, 2},
                                                        {Move::Star, 2},
                                                        {Move::Park, 3},
                                                        {Move::Unpark, 3},
                                                        {Move::Correct, 3},
                                                        {Move::Undo, 5},
                                                        {Move::Redo, 10}}};

QList<Move> weightedMoves() {
    QList<Move> moves;
    for (const auto& [move, weight] : weights)
        moves << QList<Move>(weight, move);
    return moves;
}

} // namespace

Move RandomPlayer::move() {
    static const QList<Move> moves = weightedMoves();
    if (session_.battle().over && oneIn(3) && resolve(Request{action::resume}))
        return Move::TableAction;
    Move chosen = oneOf(moves);
    while (!attempt(chosen))
        chosen = oneOf(moves);
    return chosen;
}

void RandomPlayer::play(int moves) {
    for (int made = 0; made < moves; ++made)
        move();
}

bool RandomPlayer::attempt(Move move) {
    const Journal& journal = session_.journal();
    const auto when = [](bool possible, const auto& action) {
        if (possible)
            action();
        return possible;
    };
    switch (move) {
    case Move::Due:
        return resolve(anyDue());
    case Move::Procedure:
        return resolve(anyOffered(session_.rules().info().procedures));
    case Move::TableAction:
        return resolve(anyOffered(tableActions()));
    case Move::Grid:
        return grid();
    case Move::Next:
        return next();
    case Move::Skip:
        return when(!session_.battle().dues.isEmpty(), [&] { session_.skip({anyDue()->due}); });
    case Move::Note: {
        const int about = oneIn(2) ? below(journal.size() + 1) : 0;
        session_.note(oneOf(awkwardTexts), about);
        return true;
    }
    case Move::Set:
        return set();
    case Move::Star:
        return when(!journal.inForce().isEmpty(), [&] { session_.toggleStar(oneOf(journal.inForce())); });
    case Move::Park:
        return park();
    case Move::Unpark:
        return unpark();
    case Move::Correct:
        return correct();
    case Move::Undo:
        return when(journal.undoTarget().has_value(), [&] { session_.undo(); });
    case Move::Redo:
        break;
    }
    return when(journal.redoTarget().has_value(), [&] { session_.redo(); });
}

Value RandomPlayer::answerTo(const Question& question) {
    if (!question.fallback.isNone() && oneIn(2))
        return question.fallback;
    switch (question.kind) {
    case AnswerKind::YesNo:
        return oneIn(2);
    case AnswerKind::Count:
    case AnswerKind::Measure: {
        // Small numbers, as at a table: large ones would end the battle at once.
        const double least = std::clamp(-2.0, question.minimum, question.maximum);
        const int steps = below(oneIn(4) ? 25 : 7);
        return std::min(least + steps * (question.kind == AnswerKind::Count ? 1.0 : 1.5), question.maximum);
    }
    case AnswerKind::Choice:
    case AnswerKind::Pick:
        return question.alternatives.isEmpty() ? Value() : Value(oneOf(question.alternatives).id);
    case AnswerKind::Picks: {
        QStringList ids;
        for (const Alternative& alternative : question.alternatives)
            if (oneIn(static_cast<int>(question.alternatives.size()) / 2 + 2))
                ids << alternative.id;
        return ids;
    }
    case AnswerKind::Words:
        break;
    }
    return oneOf(awkwardTexts);
}

Roll RandomPlayer::rollFor(const Dice& dice) {
    Roll rolled = roller_.roll(dice);
    const int way = below(8);
    if (way == 0 && dice.use == DiceUse::Sum && dice.goal.isSet())
        return Roll::waived(dice);
    if (way <= 2 && (dice.use == DiceUse::Sum || dice.use == DiceUse::Successes))
        return Roll::ofValue(dice, rolled.value);
    return way <= 4 ? Roll::ofFaces(dice, rolled.faces, RollSource::Typed) : rolled;
}

std::optional<Request> RandomPlayer::answered(Request request, int most) {
    return answered(session_.battle(), std::move(request), most);
}

std::optional<Request> RandomPlayer::answered(const Battle& battle, Request request, int most) {
    bool meddled = !oneIn(4);
    for (int asked = 0; asked < most; ++asked) {
        const Outcome outcome = playOut(session_.rules(), battle, request, {.interactive = true}).outcome;
        if (outcome.status == Outcome::Status::Invalid)
            return {};
        if (outcome.question) {
            request.answers.facts.insert(outcome.question->key, answerTo(*outcome.question));
        } else if (outcome.dice) {
            request.answers.give(rollFor(*outcome.dice));
        } else if (std::exchange(meddled, true)) {
            return request;
        } else if (!outcome.results.isEmpty() && oneIn(4)) {
            const Question result = oneOf(outcome.results).question;
            if (const Value decided = answerTo(result); !decided.isNone())
                request.answers.overrules.insert(result.key, decided);
        } else if (!outcome.steps.isEmpty()) { // such as a switch that was assumed
            const Question fact = oneOf(outcome.steps).question;
            if (const Value changed = answerTo(fact); !changed.isNone())
                request.answers.facts.insert(fact.key, changed);
        }
    }
    if (most == mostQuestions)
        throw Error(Text::verbatim(request.procedure + " never stops asking"));
    return request;
}

std::optional<Request> RandomPlayer::anyOffered(const QList<Procedure>& procedures) {
    const Battle& battle = session_.battle();
    const bool inPhase = oneIn(2);
    QList<ProcedureId> offered;
    for (const Procedure& procedure : procedures) {
        const bool jumps = procedure.id == action::end || procedure.id == action::goTo;
        const bool belongs = procedure.phases.isEmpty() || procedure.phases.contains(battle.now.phase);
        if ((belongs || !inPhase) && (!jumps || oneIn(4)) && procedure.isOffered(battle))
            offered << procedure.id;
    }
    return offered.isEmpty() ? std::nullopt : std::optional(Request{oneOf(offered)});
}

std::optional<Request> RandomPlayer::anyDue() {
    const QList<Due> dues = session_.battle().dues.toList();
    return dues.isEmpty() ? std::nullopt : std::optional(Request::forDue(oneOf(dues)));
}

bool RandomPlayer::resolve(const std::optional<Request>& request) {
    const auto whole = request ? answered(session_.resumed(*request)) : std::nullopt;
    return whole && session_.resolve(*whole, {.interactive = true}).isDone();
}

/// As a slate does: those that are done are one action, and the others stay as drafts.
bool RandomPlayer::grid() {
    QList<Entry> entries;
    QList<Request> drafts = session_.drafts();
    Battle state = session_.battle();
    bool any = false;
    for (const Due& due : session_.battle().dues) {
        const auto request = answered(Request::forDue(due), oneIn(4) ? 1 : mostQuestions);
        if (!request)
            continue;
        any = true;
        const Played played = playOut(session_.rules(), state, *request, {.interactive = true});
        drafts = withoutDraft(drafts, *request);
        if (played.outcome.isDone()) {
            entries << played.entry;
            state = played.battle;
        } else {
            drafts << *request;
        }
    }
    if (any)
        session_.commit(entries, drafts);
    return any;
}

bool RandomPlayer::next() {
    const bool skipping = !session_.battle().dues.isEmpty();
    if (session_.battle().over || (skipping && !oneIn(3)))
        return false;
    session_.next(skipping);
    return true;
}

bool RandomPlayer::set() {
    const Battle& battle = session_.battle();
    if (battle.units.isEmpty() || oneIn(3)) {
        const RecordId record = oneIn(3) ? RecordId(wholeBattle) : oneOf(battle.sides).id;
        const QString key = record == wholeBattle || oneIn(2) ? "name" : field::player.key;
        session_.set(record, key, oneOf(awkwardTexts));
    } else if (const Unit unit = oneOf(battle.units.toList()); oneIn(3)) {
        session_.set(unit.id, "name", oneOf(awkwardTexts));
    } else {
        return resolve(Request{action::set, unit.id});
    }
    return true;
}

bool RandomPlayer::park() {
    const auto request = oneIn(2) ? anyDue() : anyOffered(session_.rules().info().procedures);
    const auto half = request ? answered(*request, 1 + below(3)) : std::nullopt;
    if (half)
        keepDraft(session_, *half);
    return half.has_value();
}

bool RandomPlayer::unpark() {
    if (session_.drafts().isEmpty())
        return false;
    const Request draft = oneOf(session_.drafts());
    if (oneIn(3) || !resolve(draft))
        session_.dropDraft(draft);
    return true;
}

bool RandomPlayer::correct() {
    const Journal& journal = session_.journal();
    const QList<int> recent = journal.inForce().last(std::min<qsizetype>(30, journal.inForce().size()));
    if (recent.isEmpty())
        return false;
    Correction correction{oneOf(recent)};
    if (!canCorrect(journal, correction.target))
        return false;
    for (const Dependent& later : dependentsOf(journal, correction.target))
        if (oneIn(4) != later.caused)
            correction.alsoReverse << later.sequence;
    if (const Entry& old = journal.entry(correction.target); old.kind == EntryKind::Ruling && !oneIn(3)) {
        Request request = replacementFor(session_.rules(), journal, correction.target);
        if (!request.answers.facts.isEmpty())
            request.answers.forget(oneOf(request.answers.facts.keys()));
        const Battle then = battleForReplacement(session_.rules(), journal, correction);
        correction.replacement = answered(then, request, mostQuestions);
    }
    session_.correct(correction);
    return true;
}

} // namespace adjutant::test
