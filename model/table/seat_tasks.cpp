// The rulings that are open, as one seat has them: whose box is next, and what a tap does to it.
#include "model/base/error.h"
#include "model/battle/aim.h"
#include "model/battle/signature.h"
#include "model/dice/dice_source.h"
#include "model/table/choosing.h"
#include "model/table/seat_desk.h"

#include <algorithm>
#include <cmath>

namespace adjutant {
namespace {

using Stand = seat::Task::Stand;

/// A default that the laptop passes with Enter is put to a seat, since nothing else would make it look.
bool awaitsTap(const Slot& slot) {
    return slot.isWanting() || slot.state == Box::State::Suggested;
}

/// The first box that waits, with the other dice of its roll. Later boxes may change with its answer, so they wait.
QList<const Slot*> boxesInTurn(const Slate& slate) {
    QList<const Slot*> open;
    for (const Slot& slot : slate.boxes)
        if (awaitsTap(slot) && (open.isEmpty() || open.first()->id.box == slot.id.box))
            open << &slot;
    return open;
}

RecordIds unitsBehind(const Battle& battle, const RecordId& id) {
    const Engagement* fight = battle.findEngagement(id);
    return fight ? respelt<RecordId>(fight->units) : RecordIds{id};
}

/// Any of these may fill the box; with none, the side to play does.
RecordIds ownersOf(const Slate::Ruling& ruling, const Slot& slot) {
    const Battle& battle = ruling.before;
    const Row row = ruling.outcome().rows.value(slot.box.row);
    const SideId side(slot.box.dice ? slot.box.dice->sides.value(slot.isOpposed() ? slot.id.die : 0) : QString());
    for (const RecordId& id : {row.who.id, row.against.id, ruling.request().namedSubject()}) {
        RecordIds owners = unitsBehind(battle, id);
        owners.removeIf([&](const RecordId& each) {
            return battle.sideOf(each).isEmpty() || (!side.isEmpty() && battle.sideOf(each) != side);
        });
        if (!owners.isEmpty())
            return owners;
    }
    return side.isEmpty() ? RecordIds() : RecordIds{side};
}

RecordIds partiesTo(const Slate::Ruling& ruling) {
    RecordIds ids = unitsBehind(ruling.before, ruling.request().namedSubject());
    ids << RecordId(ruling.played.entry.answers.facts.value(targetKey).toString());
    for (const Row& row : ruling.outcome().rows)
        ids << row.who.id << row.against.id;
    ids.removeIf([&](const RecordId& id) { return ruling.before.sideOf(id).isEmpty(); });
    return ids;
}

/// The same in every language.
QString spelling(const Text& text) {
    return json::compact({{"text", text.toJson()}});
}

QStringList spelling(const Question& question) {
    QStringList parts{question.key, spelling(question.label), QString::number(question.minimum),
                      QString::number(question.maximum)};
    for (const Alternative& alternative : question.alternatives)
        parts << alternative.id;
    return parts;
}

/// What the player rolled for: the box, and the row that told him how many dice and what they needed.
QStringList spelling(const Slot& slot, const Outcome& outcome) {
    const Row row = outcome.rows.value(slot.box.row);
    QStringList parts{slot.id.box, QString::number(slot.id.die), row.who.id, row.against.id};
    for (const auto& score : row.scores)
        parts << spelling(score.second);
    if (slot.box.question)
        return parts + spelling(*slot.box.question);
    return parts << spelling(slot.box.dice->label) << spelling(slot.box.dice->call());
}

int wholeNumberIn(const Value& answer, int lowest, int highest) {
    const double number = answer.toDouble();
    if (answer.type() != Value::Type::Number || number != std::floor(number) || number < lowest || number > highest)
        throw Error(msg("This takes a whole number from %1 to %2", lowest, highest));
    return answer.toInt();
}

Value valueTapped(const Question& question, const Value& answer, const Battle& battle) {
    Choosing choosing(question, QStringList());
    const int last = static_cast<int>(choosing.size()) - 1;
    if (question.kind == AnswerKind::Picks) {
        QStringList places = answer.toList();
        places.removeDuplicates();
        for (const QString& place : std::as_const(places)) {
            bool isNumber = false;
            const int index = place.toInt(&isNumber);
            choosing.choose(wholeNumberIn(isNumber ? Value(index) : Value(), 0, last));
        }
        return choosing.take({}, battle).value();
    }
    if (choosing.hasOptions())
        return choosing.choose(wholeNumberIn(answer, 0, last)).value();
    const auto typed = choosing.take(answer.spelling(), battle);
    if (!typed)
        throw Error(msg("“%1” is missing", question.label));
    return *typed;
}

} // namespace

Slate SeatDesk::runAlone(const Battle& state, const Request& request) const {
    return makeSlate(rules(), state, {{request}}, {}, state.get(field::dieByDie), {});
}

bool SeatDesk::owns(const Slate& slate, const Slot& slot) const {
    const RecordIds owners = ownersOf(slate.rulings.first(), slot);
    return owners.isEmpty() ? leads(slate.rulings.first()) : viewer_.ownsAny(battle(), owners);
}

bool SeatDesk::leads(const Slate::Ruling& ruling) const {
    const RecordIds subjects = unitsBehind(battle(), ruling.request().namedSubject());
    return battle().sideOf(subjects.value(0)).isEmpty() ? isToPlay() : viewer_.ownsAny(battle(), subjects);
}

QStringList SeatDesk::stateOf(const Slate::Ruling& ruling) const {
    // The same unit may make the same ruling again, and a due that was taken back returns under its old number.
    const Journal& journal = session_.journal();
    const Request& request = ruling.request();
    int since = journal.size();
    for (; since > phaseBegan_; --since) {
        const Entry& entry = journal.entry(since);
        if (entry.procedure == request.procedure && entry.due == request.due &&
            (request.due != 0 || request.subject.isEmpty() || entry.subject == request.subject))
            break;
    }
    return {ruling.key, QString::number(since), request.namedSubject(),
            request.answers.facts.value(targetKey).spelling()};
}

std::optional<seat::Task> SeatDesk::taskOf(const Slate& slate) {
    const Slate::Ruling& ruling = slate.rulings.first();
    const Outcome& outcome = ruling.outcome();
    const Business& business = ruling.business;
    const bool isOffer = business.source == Business::Source::Offer && !business.isDraft;
    const bool comesToNothing = !business.isDraft && ruling.isFull() && outcome.boxes.isEmpty() &&
                                ruling.played.entry.announcement.gravity == Gravity::Quiet;
    const bool secret = viewer_.isStranger() && isSecret(ruling, mask_);
    const QList<const Slot*> open = boxesInTurn(slate);
    // One die of an opposed roll tells nothing. Any other box would, by its scores or its range.
    const auto own = std::ranges::find_if(
        open, [&](const Slot* slot) { return owns(slate, *slot) && (!secret || slot->isOpposed()); });
    const bool concernsSeat = own != open.end() || leads(ruling) || viewer_.ownsAny(battle(), partiesTo(ruling));
    const bool begunHere =
        std::ranges::count(signaturesOf(ruling.request().answers), viewer_.id(), &Signature::seat) > 0;
    if (comesToNothing || (isOffer && (secret || !leads(ruling))) || (secret && own == open.end() && !begunHere))
        return {};

    const int cursor = own == open.end() ? -1 : slate.placeOf((*own)->id);
    const view::Slate shown = viewOf(slate, session_, viewer_, cursor, 0);
    seat::Task task{.id = digest({ruling.key}),
                    .stand = cursor >= 0 || (open.isEmpty() && leads(ruling)) ? Stand::Yours : Stand::Theirs,
                    .begun = business.isDraft,
                    .concernsSeat = concernsSeat,
                    .title = shown.title,
                    .subtitle = shown.subtitle,
                    .scores = shown.scores,
                    .remark = shown.problem.isEmpty() ? shown.soFar : shown.problem};
    if (!secret)
        task.rows = shown.rows;
    for (int row = 0; row < task.rows.size(); ++row)
        if (std::ranges::any_of(task.rows[row].cells, &view::Cell::hasCursor))
            task.row = row;
    for (const Reason& reason : shown.working)
        task.working << say(reason.amount.isEmpty() ? reason.text : msg("%1: %2", reason.text, reason.amount));
    if (cursor >= 0) {
        addQuestion(task, slate, **own, secret);
        task.question->label = secret ? words("Your die") : shown.call;
    } else if (secret) {
        task.stand = Stand::Theirs;
        task.remark = words("The laptop or the umpire finishes it.");
    } else if (!open.isEmpty()) {
        const SideId side = battle().sideOf(ownersOf(ruling, *open.first()).value(0, battle().now.side));
        task.remark = say(Text::sentences(
            {side == viewer_.side ? msg("Waiting for another player") : msg("Waiting for %1", battle().nameOf(side)),
             toText(task.remark)}));
    }
    if (isOffer)
        task.stand = Stand::Offered;
    if (concernsSeat && !secret)
        addAssumptions(task, ruling);
    if (concernsSeat)
        addButtons(task, slate);
    return task;
}

seat::Question SeatDesk::put(const Question& question, const Value& answer) const {
    using Kind = seat::Question::Kind;
    const view::Choices choices = Choosing(question, answer).view(hidden_, battle());
    seat::Question asked{.kind = choices.several ? Kind::Picks : Kind::Choice,
                         .label = choices.question,
                         .hint = choices.hint,
                         .answer = answer.isNone() ? QString() : say(question.describe(answer)),
                         .options = choices.options};
    for (int place = 0; place < asked.options.size(); ++place) {
        view::Option& option = asked.options[place];
        option.ticked |= !choices.several && place == choices.current;
        if (mask_.hides(question.alternatives.value(place).id))
            option = {option.label, {}, {}, option.ticked};
    }
    if (!choices.several && asked.options.isEmpty())
        asked.kind = question.kind == AnswerKind::Count ? Kind::Number : Kind::Words;
    if (asked.kind == Kind::Number) {
        asked.lowest = static_cast<int>(question.minimum);
        asked.highest = static_cast<int>(question.maximum);
    }
    return asked;
}

void SeatDesk::addQuestion(seat::Task& task, const Slate& slate, const Slot& slot, bool secret) {
    const Slate::Ruling& ruling = slate.rulings.first();
    const QStringList state = stateOf(ruling) + spelling(slot, ruling.outcome());
    seat::Question asked;
    if (slot.box.question)
        asked = put(*slot.box.question, slot.isWanting() ? Value() : slot.box.value);
    else
        std::tie(asked.lowest, asked.highest) = slot.range();
    asked.hint.clear(); // the call has it
    asked.isRoll = slot.canBeRolled();
    asked.fromBook = slot.box.fromBook;
    const auto answered = [this, slot, ruling](Request request, bool rolled) {
        sign(request.answers, {viewer_.id(), slot.id.box, slot.id.die, rolled});
        // After a choice, as of a target, the player has yet to see what is assumed.
        keep(request, slot.takesDigits() || request.due != 0);
    };
    const auto fill = [this, slot, ruling, answered](const seat::Tap& tap) {
        Request request = ruling.request();
        if (slot.takesDigits())
            fillSlot(slot, wholeNumberIn(tap.answer, slot.range().first, slot.range().second), ruling.outcome(),
                     request.answers);
        else
            request.answers.facts.insert(slot.box.key(), valueTapped(*slot.box.question, tap.answer, battle()));
        answered(request, false);
    };
    asked.token = offer(state, fill, task.id);
    task.question = asked;
    if (!slot.canBeRolled() || secret)
        return;
    const auto roll = [this, slate, slot, ruling, answered](const seat::Tap&) {
        Roller roller;
        Request request = ruling.request();
        if (slot.isOpposed())
            fillSlot(slot, roller.face(slot.box.dice->die), ruling.outcome(), request.answers);
        else
            request = rolledFor(rules(), slate, slot, false, roller);
        answered(request, true);
    };
    task.buttons << seat::Button{offer(state + QStringList{"roll"}, roll, task.id), words("Roll for me")};
}

void SeatDesk::addAssumptions(seat::Task& task, const Slate::Ruling& ruling) {
    const Outcome& outcome = ruling.outcome();
    for (const Step& step : outcome.steps) {
        // What is in a row is its units' players' to change, and a target the attacker's. The rest is either side's.
        const Row row = rowOf(step, outcome);
        const bool isOwn = step.question.key == targetKey ? leads(ruling)
                                                          : battle().sideOf(row.who.id).isEmpty() ||
                                                                viewer_.ownsAny(battle(), {row.who.id, row.against.id});
        if (!step.assumed || step.question.key == subjectKey || !isOwn)
            continue;
        seat::Question asked = put(step.question, step.value);
        if (!row.who.id.isEmpty() && outcome.rows.size() > 1)
            asked.hint = say(battle().labelOf(row.who.id));
        const auto change = [this, step, request = ruling.request()](const seat::Tap& tap) {
            Request changed = request;
            changed.answers.facts.insert(step.question.key, valueTapped(step.question, tap.answer, battle()));
            sign(changed.answers, {viewer_.id(), step.question.key});
            keep(changed, false);
        };
        asked.token = offer(stateOf(ruling) + spelling(step.question) << step.value.spelling(), change, task.id);
        task.assumptions << asked;
    }
}

const Slot* SeatDesk::lastOwnAnswer(const Slate& slate) const {
    const QList<Signature> signatures = signaturesOf(slate.rulings.first().request().answers);
    for (qsizetype place = slate.boxes.size() - 1; place >= 0; --place) {
        const Slot& slot = slate.boxes[place];
        const auto signature = std::ranges::find_if(
            signatures, [&](const Signature& each) { return each.box == slot.id.box && each.die == slot.id.die; });
        // The program's dice stand, so that going back is no way to roll again.
        if (slot.state == Box::State::Filled && signature != signatures.end() && signature->seat == viewer_.id())
            return signature->rolled ? nullptr : &slot;
    }
    return nullptr;
}

void SeatDesk::addButtons(seat::Task& task, const Slate& slate) {
    const Slate::Ruling& ruling = slate.rulings.first();
    const Request request = ruling.request();
    const bool secret = viewer_.isStranger() && isSecret(ruling, mask_);
    const auto add = [&](const char* name, const QString& label, const Deed& deed) -> seat::Button& {
        const QStringList state = stateOf(ruling) << name << json::compact(toJson(request));
        return task.buttons.emplace_back(seat::Button{offer(state, deed, task.id), label});
    };
    if (ruling.isFull() && !task.question && task.stand != Stand::Theirs)
        add("done", words("Done"), [this, request](const seat::Tap&) {
            Request whole = request;
            sign(whole.answers, {viewer_.id()});
            keep(whole, true);
        }).primary = true;
    if (const Slot* last = lastOwnAnswer(slate))
        add("back", secret ? words("Back") : words("Take back “%1”", say(last->text)),
            [this, request, slot = *last](const seat::Tap&) {
                Request emptied = request;
                emptySlot(slot, emptied.answers);
                session_.commit({}, withDraft(session_.drafts(), emptied));
            });
    // A melee is not one side's to drop.
    if (!leads(ruling) || (battle().findEngagement(request.subject) && viewer_.isStranger() && request.due != 0))
        return;
    if (request.due != 0)
        add("skip", words("Skip"), [this, request](const seat::Tap&) {
            signedBySeat([&](Session& copy) { copy.skip({request.due}); });
        }).warning = words("It will be logged as skipped.");
    else if (ruling.business.isDraft)
        add("cancel", words("Cancel"), [this, request](const seat::Tap&) { session_.dropDraft(request); });
}

void SeatDesk::keep(const Request& request, bool settleIfFull) {
    const Slate slate = runAlone(battle(), request);
    const Slate::Ruling& ruling = slate.rulings.first();
    if (ruling.outcome().status == Outcome::Status::Invalid)
        throw Error(viewer_.isStranger() && isSecret(ruling, mask_) ? msg("The laptop or the umpire finishes it.")
                                                                    : ruling.outcome().problem);
    if (settleIfFull && ruling.isFull() && boxesInTurn(slate).isEmpty())
        session_.commit({ruling.played.entry}, withoutDraft(session_.drafts(), request));
    else
        session_.commit({}, withDraft(session_.drafts(), request));
}

} // namespace adjutant
