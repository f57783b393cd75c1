// The laptop's desk while phones write to the same battle.
#include "model/table/desk.h"

#include <algorithm>

namespace adjutant {

void Desk::undisturbedBy(const std::function<void()>& seatWrites) {
    catchUp();
    const QList<Request> drafts = session_.drafts();
    const std::optional<Slot> box = slotAtCursor() ? std::optional(*slotAtCursor()) : std::nullopt;
    const Request open = slate_.isEmpty() ? Request() : ruling().request();
    const bool isTyping = state_.cursor.place != Cursor::Place::First;
    seatWrites();

    const auto isAmong = [](const QList<Request>& requests, const Request& request) {
        return std::ranges::any_of(requests, [&](const Request& each) { return isSameRuling(each, request); });
    };
    state_.warnedOfNext = false;
    if (state_.moment == battle().now) {
        state_.journalSize = session_.journal().size();
        state_.ordered.removeIf([&](const Request& request) {
            return request.due != 0 ? !battle().findDue(request.due)
                                    : isAmong(drafts, request) && !isAmong(session_.drafts(), request);
        });
        // What a player begins on his phone is in reach from the laptop, but takes none of its keys.
        for (const Request& draft : session_.drafts())
            if (draft.due == 0 && !isAmong(drafts, draft) &&
                std::ranges::count(slate_.rulings, keyOf(draft), &Slate::Ruling::key) == 0)
                state_.parked << keyOf(draft);
        if (const Card* card = std::get_if<Card>(&state_.aside); card && !battle().findUnit(card->unit))
            state_.aside = {};
        if (isTyping && box)
            state_.cursor = {Cursor::Place::At, box->id};
    }
    upToDate_ = false;
    catchUp();

    // A prompt holds its ruling's answers as they were, and would write them back.
    const auto same = std::ranges::find(slate_.rulings, keyOf(open), &Slate::Ruling::key);
    if (open != Request() && (same == slate_.rulings.end() || same->request() != open))
        state_.prompt.reset();
    const Slot* now = slotAtCursor();
    const bool isAsItWas = box ? now && now->id == box->id && now->state == box->state : !now;
    if (!isTyping || isAsItWas)
        return;
    // The next digit was meant for a box that has been filled, or has gone.
    state_.cursor = box ? Cursor{Cursor::Place::After, box->id} : Cursor();
    state_.lastTotal.reset();
    upToDate_ = false;
    catchUp();
    state_.digitsWait = slotAtCursor() != nullptr;
    if (state_.digitsWait) {
        warn(msg("A phone has changed this slate. Press Enter, and type on."));
        state_.warning->isRefusal = false;
    }
}

} // namespace adjutant
