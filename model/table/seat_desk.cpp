#include "model/table/seat_desk.h"

#include "model/base/error.h"
#include "model/battle/contact.h"
#include "model/battle/play.h"
#include "model/battle/signature.h"
#include "model/battle/table_actions.h"
#include "model/table/telling.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <algorithm>

namespace adjutant {
namespace {

/// The rest are shown as these are settled, so that a tap costs no more with hundreds due.
constexpr int mostOpenRulings = 60;
constexpr int logLinesOfSeat = 80;
constexpr int digestBytes = 12;

std::array<seat::Army, 2> armiesOf(const Board& board, const Battle& battle, const Viewer& viewer) {
    QHash<UnitId, seat::Piece> fighting;
    for (const Fight& fight : board.fights)
        for (const Fighter& fighter : fight.fighters) {
            seat::Piece piece{fighter.counter};
            for (const Contact& contact : contactsOf(battle, piece.counter.id))
                piece.against << battle.unit(contact.opponentOf(piece.counter.id)).tag;
            fighting.insert(piece.counter.id, piece);
        }
    std::array<seat::Army, 2> armies;
    for (std::size_t place = 0; place < armies.size(); ++place) {
        armies.at(place).label = board.sides.at(place);
        for (const BoardCommand& command : board.sides.at(place).commands) {
            seat::Group group{
                command, viewer.seat == Viewer::Seat::Side && viewer.owns(battle, command.id), {}, command.lost};
            // In the roster's order, so that a counter stays under the same thumb when it comes into contact.
            for (const Unit& unit : battle.unitsOf(command.id)) {
                const auto idle = std::ranges::find(command.counters, unit.id, &Counter::id);
                if (idle != command.counters.end())
                    group.pieces << seat::Piece{*idle};
                else if (fighting.contains(unit.id))
                    group.pieces << fighting[unit.id];
            }
            armies.at(place).commands << group;
        }
    }
    return armies;
}

} // namespace

OpenRulings::OpenRulings(const Session& session) : session_(session) {
    for (int part = 0; part < 2; ++part)
        salt_ += QByteArray::number(QRandomGenerator::system()->generate64());
}

const QList<Slate>& OpenRulings::now() {
    if (journalSize_ == session_.journal().size() && drafts_ == session_.drafts())
        return slates_;
    const Battle& battle = session_.battle();
    QHash<QString, Slate> earlier;
    for (const Slate& slate : std::exchange(slates_, {}))
        earlier.insert(slate.rulings.first().key, slate);
    for (const Business& item : agendaOf(session_, boardOf(session_.rules(), battle, {})))
        if (item.request.corrects == 0 && (item.isDraft || slates_.size() < mostOpenRulings))
            slates_ << makeSlate(session_.rules(), battle, {item}, {}, battle.get(field::dieByDie),
                                 earlier.value(keyOf(item.request)));
    journalSize_ = session_.journal().size();
    drafts_ = session_.drafts();
    return slates_;
}

SeatDesk::SeatDesk(Session& session, OpenRulings& open, const Viewer& viewer)
    : session_(session), open_(open), viewer_(viewer), hidden_(viewer.hiddenUnits(session.battle())), mask_(hidden_) {
    const Journal& journal = session.journal();
    for (phaseBegan_ = journal.size(); phaseBegan_ > 0; --phaseBegan_)
        if (const Entry& entry = journal.entry(phaseBegan_);
            entry.kind == EntryKind::Phase || entry.isMarker() || entry.procedure == action::goTo)
            break;
}

bool SeatDesk::isToPlay() const {
    const SideId& side = battle().now.side;
    return viewer_.seat == Viewer::Seat::Side ? side.isEmpty() || side == viewer_.side : mayAct();
}

QString SeatDesk::digest(const QStringList& parts) const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(open_.salt());
    hash.addData((viewer_.id() + QChar(0) + parts.join(QChar(0))).toUtf8());
    return hash.result().left(digestBytes).toHex();
}

QString SeatDesk::offer(const QStringList& state, const Deed& deed, const QString& task) {
    const QString token = task + u'.' + digest(state);
    deeds_.insert(token, deed);
    return token;
}

seat::View SeatDesk::offers(const UnitId& card) {
    seat::View seen;
    const QList<Slate> slates = open_.now();
    // Rulings of the kind that fell due first come first, as at the laptop: routs wait for all the melees.
    std::optional<ProcedureId> firstKind;
    for (const Slate& slate : slates) {
        std::optional<seat::Task> task = taskOf(slate);
        if (!task)
            continue;
        if (const Request& request = slate.rulings.first().request(); request.due != 0) {
            const Procedure* procedure = rules().findProcedure(request.procedure);
            const ProcedureId kind =
                procedure && !procedure->slateWith.isEmpty() ? procedure->slateWith : request.procedure;
            if (!firstKind)
                firstKind = kind;
            if (kind != *firstKind && !task->begun && task->stand == seat::Task::Stand::Yours)
                task->stand = seat::Task::Stand::Later;
        }
        seen.tasks << *task;
    }
    if (battle().findUnit(card))
        seen.card = cardOf(card);
    if (!mayAct())
        return seen;
    seen.actions = phaseActions();
    seen.next = offerNext();
    seen.takeBack = offerTakeBack();
    seen.note = offerNote({});
    return seen;
}

seat::View SeatDesk::view(const UnitId& card) {
    seat::View seen = offers(card);
    const Battle shown = paired(rules(), battle());
    const bool isSide = viewer_.seat == Viewer::Seat::Side;
    seen.name = say(nameOfSeat(shown, isSide ? viewer_.side : viewer_.id()));
    seen.side = isSide ? placeOfSide(shown, viewer_.side) : -1;
    seen.commands = say(viewer_.commands(shown));
    seen.battle = shown.name;
    seen.moment = say(shown.describe(shown.now));
    seen.announcement = announcement();
    seen.armies = armiesOf(boardOf(rules(), shown, hidden_), shown, viewer_);
    seen.log = lastLines(session_.journal(), viewer_, logLinesOfSeat);
    if (shown.over)
        seen.result = say(shown.result.isEmpty() ? msg("The battle is over") : shown.result);
    else
        for (const Reminder& reminder : rules().display().reminders(shown))
            if (!mask_.isNamedIn(reminder.text))
                seen.reminders << say(reminder.text);
    return seen;
}

void SeatDesk::take(const seat::Tap& tap) {
    if (!mayAct())
        throw Error(msg("A spectator changes nothing"));
    const QList<seat::Task> tasks = offers(tap.card).tasks;
    if (const Deed deed = deeds_.value(tap.token)) {
        deed(tap);
        return;
    }
    const QString task = tap.token.section(u'.', 0, 0);
    if (task.isEmpty())
        throw Error(msg("The battle moved on before your tap came, so nothing was entered"));
    throw Error(std::ranges::count(tasks, task, &seat::Task::id) == 0
                    ? msg("That ruling is no longer open, so nothing was entered")
                    : msg("That was answered or changed before your tap came, so nothing was entered"));
}

seat::Card SeatDesk::cardOf(const UnitId& unit) {
    const bool readsNotes = viewer_.seat == Viewer::Seat::Umpire ||
                            (viewer_.seat == Viewer::Seat::Side && battle().sideOf(unit) == viewer_.side);
    seat::Card card{unitCardOf(rules(), session_.journal(), unit, hidden_, readsNotes)};
    const QList<CardAction> actions = std::exchange(card.unit.actions, {});
    if (!mayAct())
        return card;
    const Counter& counter = card.unit.counter;
    card.note = offerNote(counter.tag);
    card.photograph = offer({"photograph", unit}, [this, unit](const seat::Tap& tap) {
        if (!tap.keepPhotograph)
            throw Error(msg("This photograph is empty"));
        const Text caption = msg("%1, by %2", battle().labelOf(unit), nameOfSeat(battle(), viewer_.id()));
        const QList<int>& inForce = session_.journal().inForce();
        tap.keepPhotograph(inForce.isEmpty() ? 0 : inForce.last(), battle().say(caption));
    });
    if (!viewer_.owns(battle(), unit))
        return card;
    card.privateNote = offer({"private note", unit},
                             [this, unit](const seat::Tap& tap) { notePrivately(unit, tap.answer.toString()); });
    // The other changes to an army can reach the enemy's units, and are the umpire's.
    const QList<ProcedureId> ownChanges{action::rally, action::reveal, action::arrive, action::join};
    for (const CardAction& each : actions) {
        using Kind = CardAction::Kind;
        if (each.kind == Kind::Change && viewer_.isStranger() && !ownChanges.contains(each.request.procedure))
            continue;
        seat::Button button = opening(each.title, each.request, QString::number(counter.left));
        button.on = each.held;
        button.primary = rules().findProcedure(each.request.procedure)->attack.phases.contains(battle().now.phase);
        (each.kind == Kind::Strength ? card.losses
         : each.kind == Kind::Ruling ? card.rulings
                                     : card.statuses)
            << button;
    }
    return card;
}

seat::Button SeatDesk::opening(const QString& label, const Request& request, const QString& state) {
    const QStringList all{"open", json::compact(toJson(request)), state, QString::number(phaseBegan_)};
    return {offer(all, [this, request](const seat::Tap&) { begin(request); }), label};
}

void SeatDesk::begin(Request request) {
    request = session_.matched(request);
    // A loss or a status says all that there is to say. A ruling waits, so that what it assumes can be changed.
    const bool isWhole = !request.answers.isEmpty() || request.procedure.startsWith("table.");
    if (request.answers.isEmpty())
        request = session_.resumed(request);
    sign(request.answers, {viewer_.id()});
    keep(request, isWhole);
}

QString SeatDesk::offerNote(const QString& tag) {
    return offer({"note", tag}, [this, tag](const seat::Tap& tap) {
        const QString text = tap.answer.toString().trimmed();
        signedBySeat([&](Session& copy) { copy.note(tag.isEmpty() || text.isEmpty() ? text : tag + ": " + text); });
    });
}

void SeatDesk::notePrivately(const UnitId& unit, const QString& text) {
    if (text.trimmed().isEmpty())
        throw Error(msg("A note needs some text"));
    const Value notes = field::notes.checked((battle().unit(unit).get(field::notes) + u'\n' + text).trimmed());
    Played played = playOut(rules(), battle(), EntryKind::Ruling, [&](Play& play) {
        play.setValue(unit, field::notes.key, notes);
        play.title(msg("A private note"));
        play.passQuietly();
    });
    played.entry.procedure = action::set;
    played.entry.subject = unit;
    sign(played.entry.answers, {viewer_.id()});
    session_.commit({played.entry}, session_.drafts());
}

} // namespace adjutant
