#include "model/table/desk.h"

#include "model/base/error.h"
#include "model/battle/aim.h"
#include "model/battle/contact.h"
#include "model/battle/correction.h"
#include "model/battle/play.h"
#include "model/battle/table_actions.h"
#include "model/table/scripted.h"
#include "model/table/telling.h"

#include <QScopeGuard>

#include <algorithm>

namespace adjutant {
namespace {

/// The rest wait for the next slate, so that a key costs no more with hundreds due.
constexpr int mostRulings = 40;

} // namespace

Desk::Desk(Session& session)
    : session_(session), state_{.moment = session.battle().now, .journalSize = session.journal().size()} {
    // What was being typed when the battle was last open is open again.
    if (session.drafts().isEmpty() || session.drafts().last().corrects != 0)
        return;
    const QList<Business> agenda = agendaOf(session, board(battle().hiddenUnits()));
    const QString last = keyOf(session.drafts().last());
    const auto wasOrdered = [](const Business& item) {
        return item.isDraft && item.request.corrects == 0 &&
               (item.source == Business::Source::Begun ||
                (item.source == Business::Source::Offer && item.request.answers.facts.contains(targetKey)));
    };
    const Business& open = *std::ranges::find(agenda, last, [](const Business& item) { return keyOf(item.request); });
    state_.slate = open.slate;
    for (const Business& item : agenda)
        if (wasOrdered(open) && wasOrdered(item) && item.slate == open.slate)
            state_.ordered << item.request;
}

Reply Desk::take(const TableCommand& command) {
    const bool isScripted = std::holds_alternative<ask::Resolve>(command) ||
                            std::holds_alternative<ask::Amend>(command) ||
                            std::holds_alternative<ask::Advance>(command) || std::holds_alternative<ask::Skip>(command);
    if (!isScripted)
        catchUp();
    const State before = state_;
    state_.warning.reset();
    state_.warnedOfNext &= std::holds_alternative<ask::Next>(command);
    if (!std::holds_alternative<ask::Type>(command))
        state_.lastTotal.reset();
    const auto stale = qScopeGuard([this] { upToDate_ = false; });
    try {
        return std::visit(
            [this](const auto& kind) -> Reply {
                if constexpr (requires { carryOut(session_, kind); }) {
                    return carryOut(session_, kind);
                } else {
                    on(kind);
                    return {};
                }
            },
            command);
    } catch (const Error&) {
        state_ = before;
        throw;
    }
}

void Desk::catchUp() {
    const int size = session_.journal().size();
    if (upToDate_ && state_.journalSize == size && draftsSeen_ == session_.drafts())
        return;
    if (std::exchange(state_.moment, battle().now) != battle().now) {
        state_.parked.clear();
        state_.passed.clear();
    }
    if (std::exchange(state_.journalSize, size) != size) {
        // After an action, only what is under way keeps its place.
        const auto isUnderWay = [this](const Request& request) {
            return std::ranges::any_of(session_.drafts(),
                                       [&](const Request& draft) { return isSameRuling(draft, request); });
        };
        state_.ordered.removeIf(std::not_fn(isUnderWay));
        state_.slate.clear();
        state_.correcting.reset();
        state_.prompt.reset();
        state_.cursor = {};
        state_.dieByDie.reset();
        state_.digitsWait = false;
        const Card* card = std::get_if<Card>(&state_.aside);
        if (!card || !battle().findUnit(card->unit))
            state_.aside = {};
    }
    chooseSlate();
    placeCursor();
    draftsSeen_ = session_.drafts();
    upToDate_ = true;
}

void Desk::chooseSlate() {
    agenda_ = agendaOf(session_, board(battle().hiddenUnits()));
    const bool dieByDie = state_.dieByDie.value_or(battle().get(field::dieByDie));
    if (state_.correcting) {
        const Battle then = battleForReplacement(rules(), session_.journal(), *state_.correcting);
        slate_ = makeSlate(rules(), then, {{*state_.correcting->replacement}}, {}, dieByDie, slate_);
        return;
    }
    QList<Business> items;
    for (const Request& request : std::as_const(state_.ordered)) {
        const auto known = std::ranges::find_if(
            agenda_, [&](const Business& item) { return item.isDraft && isSameRuling(item.request, request); });
        items << (known == agenda_.end() ? Business{{request.procedure, request.subject, {}, request.due}} : *known);
        items.last().source = request.due != 0 ? Business::Source::Due : Business::Source::Begun;
    }
    if (items.isEmpty()) {
        items = agenda_;
        items.removeIf([this](const Business& item) {
            return item.request.corrects != 0 || state_.parked.contains(keyOf(item.request));
        });
        if (std::ranges::count(items, state_.slate, &Business::slate) == 0)
            state_.slate = items.value(0).slate;
        items.removeIf([this](const Business& item) { return item.slate != state_.slate; });
    }
    slate_ = makeSlate(rules(), battle(), items.mid(0, mostRulings), state_.passed, dieByDie, slate_);
}

void Desk::placeCursor() {
    Cursor& cursor = state_.cursor;
    const int known = slate_.placeOf(cursor.cell);
    if (cursor.place == Cursor::Place::At && known >= 0) {
        cursor_ = known;
    } else if (cursor.place == Cursor::Place::After && known >= 0) {
        cursor_ = slate_.stopFrom(known + 1);
    } else {
        const auto first =
            std::ranges::find_if(slate_.boxes, [&](const Slot& slot) { return slot.id.ruling == cursor.cell.ruling; });
        cursor_ = slate_.stopFrom(first == slate_.boxes.end() ? 0 : first - slate_.boxes.begin());
    }
    const Slot* slot = slotAtCursor();
    if (!slot || slot->kind != Slot::Kind::Choice)
        state_.choosing.reset();
    else if (!state_.choosing || state_.choosingAt != slot->id ||
             state_.choosing->question().alternatives.size() != slot->box.question->alternatives.size())
        state_.choosing.emplace(*slot->box.question, slot->isWanting() ? Value() : slot->box.value);
    state_.choosingAt = slot ? slot->id : CellId();
}

void Desk::closeAsides() {
    state_.prompt.reset();
    state_.aside = {};
    state_.line = {};
    state_.digitsWait = false;
}

void Desk::warn(const Text& text, const std::optional<view::Action>& action) {
    state_.warning = {battle().say(text), action};
}

void Desk::putAside() {
    for (const Slate::Ruling& ruling : std::as_const(slate_.rulings))
        if (ruling.business.isDraft || ruling.business.source != Business::Source::Begun)
            state_.parked << ruling.key;
    state_.ordered.clear();
    state_.correcting.reset();
    state_.cursor = {};
}

void Desk::on(const ask::Open& open) {
    closeAsides();
    const Journal& journal = session_.journal();
    if (const int target = open.request.corrects; target != 0) {
        if (!canCorrect(journal, target)) {
            session_.dropDraft(open.request);
            return;
        }
        Correction correction = usualCorrection(journal, target);
        correction.replacement = open.request;
        on(ask::PrepareCorrection{correction});
        return;
    }
    if (!rules().findProcedure(open.request.procedure))
        throw Error(msg("unknown procedure “%1”", open.request.procedure));
    const Request request = session_.matched(open.request);
    if (!request.answers.isEmpty())
        session_.commit({}, withDraft(session_.drafts(), request));
    const auto known =
        std::ranges::find_if(agenda_, [&](const Business& item) { return isSameRuling(item.request, request); });
    state_.ordered.clear();
    state_.correcting.reset();
    state_.cursor = {.cell = {keyOf(request)}};
    if (known == agenda_.end()) {
        state_.ordered << request;
        return;
    }
    state_.slate = known->slate;
    state_.passed.remove(keyOf(request));
    for (const Business& item : std::as_const(agenda_))
        if (item.slate == known->slate)
            state_.parked.remove(keyOf(item.request));
}

void Desk::on(const ask::Order& order) {
    const auto isToConfirm = [](const Box& box) { return box.fromBook && box.state == Box::State::Suggested; };
    Battle state = battle();
    QList<Entry> entries;
    QList<Request> drafts = session_.drafts();
    for (const Request& request : order.requests) {
        const Played played = playOut(rules(), state, request, runAhead);
        if (played.outcome.status == Outcome::Status::Invalid)
            throw Error(played.outcome.problem);
        if (!played.outcome.isDone() || std::ranges::any_of(played.outcome.boxes, isToConfirm)) {
            putOnSlate(order.requests);
            return;
        }
        entries << played.entry;
        state = played.battle;
        drafts = withoutDraft(drafts, request);
    }
    if (!entries.isEmpty())
        session_.commit(entries, drafts);
    // A card stays open for another − or +, unless this one has brought something up.
    const Aside aside = std::exchange(state_.aside, {});
    catchUp();
    if (std::holds_alternative<Card>(aside) && slate_.isEmpty())
        state_.aside = aside;
}

void Desk::putOnSlate(const QList<Request>& requests) {
    QList<Request> drafts = session_.drafts();
    QSet<QString> keys;
    for (const Request& request : requests) {
        if (keys.contains(keyOf(request)))
            throw Error(
                msg("%1 has something to ask, so give its orders one at a time", battle().labelOf(request.subject)));
        keys << keyOf(request);
        drafts = withDraft(drafts, request);
    }
    if (drafts != session_.drafts())
        session_.commit({}, drafts);
    closeAsides();
    state_.ordered = requests;
    state_.correcting.reset();
    state_.cursor = {};
    state_.parked -= keys;
    state_.passed -= keys;
}

void Desk::on(const ask::OpenNextDue& next) {
    QStringList slates;
    QList<Request> firsts;
    for (const Business& item : std::as_const(agenda_))
        if (!slates.contains(item.slate) && item.request.corrects == 0) {
            slates << item.slate;
            firsts << Request{item.request.procedure, item.request.subject, {}, item.request.due};
        }
    if (slates.isEmpty())
        return;
    const qsizetype open = slate_.isEmpty() ? -1 : slates.indexOf(slate_.rulings.first().business.slate);
    on(ask::Open{firsts[open < 0 ? 0 : (open + next.step % slates.size() + slates.size()) % slates.size()]});
}

void Desk::on(const ask::Point& point) {
    if (state_.prompt && state_.prompt->choosing.offers(point.at)) {
        answerPrompt(state_.prompt->choosing.choose(point.at));
        return;
    }
    const bool slateIsShown = !state_.prompt && std::holds_alternative<std::monostate>(state_.aside);
    if (slateIsShown && state_.choosing && state_.choosing->offers(point.at)) {
        state_.line = {};
        if (const auto picked = state_.choosing->choose(point.at))
            answer(*slotAtCursor(), *picked);
        return;
    }
    // "Who is within 12 inches?" is answered by clicks, although the cursor does not rest there.
    QList<Slot> offering = slateIsShown && cursor_ < 0 ? slate_.boxes : QList<Slot>();
    offering.removeIf([&](const Slot& slot) {
        const auto& question = slot.box.question;
        return !question || question->kind != AnswerKind::Picks || question->indexOf(point.at) < 0;
    });
    for (const Slot& slot : std::as_const(offering)) {
        if (slot.ruling != rulingAtCursor() && offering.size() > 1)
            continue;
        QStringList picked = slot.box.value.toList();
        if (!picked.removeOne(point.at))
            picked << point.at;
        state_.line = {};
        answer(slot, picked);
        return;
    }
    closeAsides();
    if (battle().findUnit(point.at))
        state_.aside = Card{UnitId(point.at)};
    else if (battle().sideOf(point.at) == point.at)
        state_.aside = Gauges{SideId(point.at)};
    else if (battle().find(point.at))
        on(ask::OfferActions{point.at});
}

void Desk::on(const ask::Drag& drag) {
    closeAsides();
    // A second shooter at the target of the shot that is open joins that shot.
    QStringList tags;
    for (const Request& open : std::as_const(state_.ordered)) {
        const Fields facts = session_.resumed({open.procedure, open.subject}).answers.facts;
        const QString& helpers = rules().findProcedure(open.procedure)->attack.helpersFact;
        if (!helpers.isEmpty() && facts.value(targetKey) == Value(drag.onto))
            tags << open.subject << facts.value(helpers).toList();
    }
    tags << drag.unit << drag.onto;
    tags.removeDuplicates();
    if (drag.edge != Edge::Front)
        tags << edgeFact().write(drag.edge).toString();
    on(ask::EditLine{tags.join(u' ')});
    pressInLine(ask::Key::Enter);
}

void Desk::on(const ask::Arrange& arrange) {
    Played played = playOut(rules(), battle(), EntryKind::Ruling, [&](Play& play) {
        play.set(wholeBattle, field::boardOrder, arrange.order);
        play.title(msg("The board is rearranged"));
        play.passQuietly();
    });
    played.entry.procedure = action::set;
    played.entry.subject = wholeBattle;
    session_.commit({played.entry}, session_.drafts());
}

void Desk::on(const ask::ShowEntry& show) {
    if (show.sequence < 1 || show.sequence > session_.journal().size())
        throw Error(msg("there is no entry %1: this battle has %2", show.sequence, session_.journal().size()));
    closeAsides();
    state_.aside = OldEntry{show.sequence};
}

void Desk::on(const ask::PrepareCorrection& prepare) {
    battleForReplacement(rules(), session_.journal(), prepare.correction); // which refuses what cannot be corrected
    closeAsides();
    state_.cursor = {};
    if (prepare.correction.replacement)
        state_.correcting = prepare.correction;
    else
        state_.aside = prepare.correction;
}

void Desk::on(const ask::Correct& correct) {
    session_.correct(correct.correction);
}

void Desk::on(const ask::Star& star) {
    const Journal& journal = session_.journal();
    const QList<int>& inForce = journal.inForce();
    const auto last = std::find_if(inForce.crbegin(), inForce.crend(),
                                   [&](int sequence) { return isWorthShowing(journal.entry(sequence)); });
    session_.toggleStar(star.sequence != 0 || last == inForce.crend() ? star.sequence : *last);
}

void Desk::on(const ask::Note& note) {
    session_.note(note.text, note.about);
}

void Desk::on(const ask::Set& set) {
    session_.set(set.record, set.key, set.value);
}

} // namespace adjutant
