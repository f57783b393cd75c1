// The keys on the slate. Digits never land in the wrong box: wherever that could happen, they wait.
#include "model/base/error.h"
#include "model/battle/signature.h"
#include "model/dice/dice_source.h"
#include "model/table/desk.h"

#include <algorithm>

namespace adjutant {

using ask::Key;

int Desk::rulingAtCursor() const {
    if (slate_.isEmpty())
        throw Error(msg("No ruling is open"));
    if (cursor_ >= 0)
        return slate_.boxes[cursor_].ruling;
    const auto last = std::ranges::find(slate_.rulings, state_.cursor.cell.ruling, &Slate::Ruling::key);
    return last == slate_.rulings.end() ? 0 : static_cast<int>(last - slate_.rulings.begin());
}

void Desk::save(const QList<Request>& requests) {
    QList<Request> drafts = session_.drafts();
    for (const Request& request : requests) {
        drafts = withDraft(drafts, request);
        state_.passed.remove(keyOf(request));
        if (state_.correcting)
            state_.correcting->replacement = request;
    }
    if (drafts != session_.drafts())
        session_.commit({}, drafts);
    upToDate_ = false;
}

void Desk::tellIfNotAsCalled(const Slot& slot, const Value& value) {
    const auto called = std::ranges::find_if(
        slate_.boxes, [this](const Slot& each) { return each.ruling == rulingAtCursor() && each.isUnaskedPick(); });
    const QStringList& picked = value.toList();
    if (called == slate_.boxes.end() || picked.size() <= slot.box.value.toList().size() ||
        called->box.question->indexOf(picked.last()) >= 0)
        return;
    warn(msg("%1 cannot be an answer to “%2”, and has gone to “%3”", battle().labelOf(RecordId(picked.last())),
             called->box.question->label, slot.box.question->label));
    state_.warning->isRefusal = false;
}

void Desk::answer(const Slot& slot, const Value& value) {
    Request request = slate_.rulings[slot.ruling].request();
    request.answers.facts.insert(slot.box.key(), value);
    unsign(request.answers, slot.box.key());
    if (cursor_ < 0 && slot.ruling != rulingAtCursor())
        tellIfNotAsCalled(slot, value);
    const bool isAside = slot.state == Box::State::Suggested && slot.id != state_.choosingAt;
    if (!isAside)
        state_.cursor = {Cursor::Place::After, slot.id};
    state_.choosing.reset();
    state_.digitsWait = false;
    save({request});
}

void Desk::keyOnSlate(QChar key) {
    if (state_.digitsWait) {
        warn(msg("Digits wait. Press Backspace or Enter, and then type on."));
        return;
    }
    if (keyAfterTotal(key))
        return;
    const Slot* slot = slotAtCursor();
    if (slot && slot->kind == Slot::Kind::Words && key != u' ') {
        on(ask::EditLine{key});
    } else if (slot && slot->takesDigits()) {
        keyAtCursor(key);
    } else if (key == u' ' && state_.choosing && slot->box.question->kind == AnswerKind::Picks) {
        state_.choosing->choose(-1);
    } else if (key.isDigit() && slot) {
        warn(Text::sentences({msg("Digits wait for this answer: %1", slot->box.question->label),
                              msg("Choose with ↓ and Enter, or type it.")}));
    } else if (key.isDigit()) {
        warn(slate_.isEmpty() ? msg("No dice are wanted now")
                              : msg("Every box is full. Enter settles it, and Backspace goes back."));
    }
}

bool Desk::keyAfterTotal(QChar key) {
    const auto last = std::exchange(state_.lastTotal, {});
    const int place = last ? slate_.placeOf(last->cell) : -1;
    if (place < 0 || key == u'-' || (key.isDigit() && !last->spaced))
        return false;
    if (key == u' ') {
        state_.lastTotal = {last->cell, last->digit, true};
        return true;
    }
    const Slot total = slate_.boxes[place];
    const auto reopen = [this, total, face = last->digit] {
        Request request = slate_.rulings[total.ruling].request();
        reopenAsFaces(total, face, request.answers);
        state_.cursor = {Cursor::Place::At, total.id};
        save({request});
        catchUp();
    };
    if (key == u'+') {
        reopen();
        return true;
    }
    if (std::ranges::count(facesOf(total.box.dice->die), key.digitValue()) == 0)
        return false;
    const OneOf which{"meant",
                      msg("Were %1 and %2 the faces of one roll?", last->digit, key.digitValue()),
                      {{"faces", msg("Yes: %1 + %2", last->digit, key.digitValue())},
                       {"total", msg("No: %1 was the total", last->digit)}}};
    prompt(total.box.dice->label, which, false, [this, reopen, key](const Value& meant) {
        if (meant == Value("faces"))
            reopen();
        keyOnSlate(key);
    });
    state_.prompt->ignoresDigits = true;
    return true;
}

void Desk::keyAtCursor(QChar key) {
    const Slot slot = *slotAtCursor();
    Request request = ruling().request();
    const bool isFirstKey = keysIn(slot, request.answers).isEmpty();
    Keyed keyed = Keyed::Ignored;
    try {
        keyed = keyInto(slot, key, ruling().outcome(), request.answers);
    } catch (const Error& refusal) {
        state_.digitsWait = true;
        warn(Text::sentences({refusal.text(), msg("Press Backspace, and type it again.")}));
    }
    if (keyed == Keyed::Ignored)
        return;
    const QList<Slot> seen = slate_.boxes;
    state_.cursor = {keyed == Keyed::Filled ? Cursor::Place::After : Cursor::Place::At, slot.id};
    save({request});
    if (keyed != Keyed::Filled)
        return;
    if (slot.kind == Slot::Kind::Total && isFirstKey &&
        std::ranges::count(facesOf(slot.box.dice->die), key.digitValue()) > 0)
        state_.lastTotal = {slot.id, key.digitValue()};
    catchUp();
    // A Book figure that the dice have only now called for must not swallow the next die.
    if (const Slot* next = slotAtCursor();
        next && next->kind == Slot::Kind::Book && std::ranges::count(seen, next->id, &Slot::id) == 0) {
        state_.digitsWait = true;
        warn(msg("Now a figure from your book. Press Enter, and type it."),
             view::Action{.label = words("Give it##a figure"), .command = ask::Focus{next->id}});
        state_.warning->isRefusal = false;
    }
}

void Desk::pressOnSlate(Key key) {
    if (slate_.isEmpty())
        return;
    if (std::exchange(state_.digitsWait, false) && (key == Key::Enter || key == Key::Backspace || key == Key::Escape)) {
        const Slot* slot = slotAtCursor();
        if (slot && !keysIn(*slot, ruling().request().answers).isEmpty())
            goBack();
        return;
    }
    const int step = key == Key::Left || key == Key::Up ? -1 : 1;
    if (key == Key::Enter)
        enter();
    else if (key == Key::Escape)
        putAside();
    else if (key == Key::Tab)
        passRow();
    else if (key == Key::Backspace)
        goBack();
    else if (state_.choosing && (slotAtCursor()->isWanting() || key == Key::Up || key == Key::Down))
        state_.choosing->move(step);
    else
        moveCursor(step, key == Key::Up || key == Key::Down);
}

void Desk::enter() {
    if (const Slot* slot = slotAtCursor(); slot && !keysIn(*slot, ruling().request().answers).isEmpty()) {
        keyAtCursor(u' ');
        catchUp();
        if (state_.digitsWait)
            return;
    } else if (slot && slot->canBeRolled() && battle().get(field::rollForUs)) {
        on(ask::RollDice{true});
        return;
    } else if (slot && !slot->takesDigits()) {
        const Value usual = slot->isWanting() ? slot->box.question->fallback : slot->box.value;
        const auto taken = state_.choosing ? state_.choosing->take({}, battle())
                                           : (usual.isNone() ? std::nullopt : std::optional(usual));
        if (taken) {
            answer(*slot, *taken);
            catchUp();
            if (const Slot* next = slotAtCursor(); next && next->isWanting())
                return;
        }
    }
    settle();
}

void Desk::settle() {
    if (state_.correcting && ruling().isFull()) {
        Correction correction = *state_.correcting;
        correction.replacement->subject = ruling().played.entry.subject;
        correction.replacement->answers = ruling().played.entry.answers;
        session_.correct(correction);
        return;
    }
    QList<Entry> entries;
    QList<Request> drafts = session_.drafts();
    bool passedAny = false;
    for (const Slate::Ruling& ruling : std::as_const(slate_.rulings)) {
        if (ruling.isFull())
            entries << ruling.played.entry;
        if (ruling.isFull() || ruling.lapsed || (ruling.passed && ruling.request().due == 0))
            drafts = withoutDraft(drafts, ruling.request());
        if (ruling.passed)
            state_.parked << ruling.key;
        passedAny |= ruling.passed;
    }
    if (entries.isEmpty() && !passedAny) {
        const Slot* slot = slotAtCursor();
        const Outcome& outcome = ruling().outcome();
        if (outcome.status == Outcome::Status::Invalid)
            warn(outcome.problem);
        else
            warn(slot && !slot->takesDigits() ? msg("This has no usual answer. Choose with ↓ and Enter, or type it.")
                                              : msg("Nothing is full yet"));
        state_.cursor = slot ? state_.cursor : Cursor();
        return;
    }
    if (!entries.isEmpty() || drafts != session_.drafts())
        session_.commit(entries, drafts);
    state_.ordered.removeIf([this](const Request& request) { return state_.passed.contains(keyOf(request)); });
    state_.cursor = {};
}

void Desk::goBack() {
    // The program's dice are passed over, so that going back is no way to roll again.
    for (qsizetype place = cursor_ < 0 ? slate_.boxes.size() - 1 : cursor_; place >= 0; --place) {
        const Slot slot = slate_.boxes[place];
        const Slate::Ruling& owner = slate_.rulings[slot.ruling];
        Request request = owner.request();
        const bool isTyped = slot.state == Box::State::Filled || slot.state == Box::State::Stale ||
                             !keysIn(slot, request.answers).isEmpty();
        if (!owner.passed && (!isTyped || slot.wasRolledByProgram(owner.outcome())))
            continue;
        if (!owner.passed)
            emptySlot(slot, request.answers);
        state_.cursor = {owner.passed ? Cursor::Place::First : Cursor::Place::At, slot.id};
        state_.choosing.reset();
        if (owner.passed)
            state_.passed.remove(owner.key);
        else
            save({request});
        return;
    }
}

void Desk::passRow() {
    if (state_.correcting)
        return;
    state_.passed << ruling().key;
    const Slot* slot = slotAtCursor();
    state_.cursor = slot ? Cursor{Cursor::Place::After, slot->id}
                         : Cursor{.cell = {slate_.rulings.value(rulingAtCursor() + 1).key}};
    const auto isPassed = [this](const Slate::Ruling& each) { return state_.passed.contains(each.key); };
    if (std::ranges::all_of(slate_.rulings, isPassed)) {
        upToDate_ = false;
        catchUp();
        settle();
    }
}

void Desk::moveCursor(int step, bool byLine) {
    const auto lineOf = [this](qsizetype place) {
        return std::ranges::find_if(slate_.lines, [&](const Slate::Line& line) { return line.places.contains(place); });
    };
    // With no cursor, going back starts from the last box and going on from the first.
    const qsizetype nowhere = step < 0 ? slate_.boxes.size() : -1;
    const qsizetype from = cursor_ < 0 ? nowhere : cursor_;
    for (qsizetype place = from + step; place >= 0 && place < slate_.boxes.size(); place += step) {
        if (slate_.boxes[place].state == Box::State::Moot || (byLine && lineOf(place) == lineOf(from)))
            continue;
        on(ask::Focus{slate_.boxes[byLine ? lineOf(place)->places.first() : place].id});
        return;
    }
}

void Desk::on(const ask::Focus& focus) {
    const int place = slate_.placeOf(focus.cell);
    if (place < 0 || slate_.boxes[place].state == Box::State::Moot)
        return;
    // What was ticked stays ticked when the cursor goes elsewhere.
    if (const Slot* left = slotAtCursor(); left && state_.choosing && left->box.question->kind == AnswerKind::Picks)
        if (const auto ticked = state_.choosing->take({}, battle());
            ticked && ticked->toList() != left->box.value.toList())
            answer(*left, *ticked);
    closeAsides();
    state_.cursor = {Cursor::Place::At, focus.cell};
}

void Desk::on(const ask::Discard& /*discard*/) {
    const Slate::Ruling open = ruling();
    if (open.request().due != 0 && !state_.correcting)
        session_.skip({open.request().due});
    else
        session_.dropDraft(open.request());
    if (open.business.source == Business::Source::Offer)
        state_.parked << open.key;
    state_.ordered.removeIf([&](const Request& request) { return isSameRuling(request, open.request()); });
    state_.correcting.reset();
    state_.cursor = {};
    closeAsides();
}

void Desk::on(const ask::RollDice& roll) {
    Roller roller;
    closeAsides();
    QList<Request> requests;
    QSet<int> done;
    for (const Slot& slot : std::as_const(slate_.boxes)) {
        const bool wanted = roll.theRest ? !slate_.rulings[slot.ruling].passed : &slot == slotAtCursor();
        if (!wanted || !slot.canBeRolled() || done.contains(slot.ruling))
            continue;
        done << slot.ruling;
        requests << rolledFor(rules(), slate_, slot, roll.theRest, roller);
        state_.cursor = roll.theRest ? Cursor() : Cursor{Cursor::Place::After, slot.id};
    }
    if (requests.isEmpty())
        warn(msg("There are no dice to roll here"));
    save(requests);
}

void Desk::on(const ask::ToggleDieByDie& /*toggle*/) {
    state_.dieByDie = !slate_.dieByDie;
    state_.cursor = {};
}

} // namespace adjutant
