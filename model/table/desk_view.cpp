// The Table as one viewer sees it.
#include "model/base/language.h"
#include "model/battle/contact.h"
#include "model/battle/table_actions.h"
#include "model/table/desk.h"
#include "model/table/notices.h"
#include "model/table/telling.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr int logLines = 8;

QString passedOnTheWay(const Journal& journal) {
    const QList<int>& inForce = journal.inForce();
    for (auto sequence = inForce.crbegin(); sequence != inForce.crend(); ++sequence) {
        const Entry& entry = journal.entry(*sequence);
        if (entry.kind != EntryKind::Phase)
            continue;
        const QString passed =
            entry.moment == journal.battle().now ? entry.announcement.footnote.toString() : QString();
        return passed.left(1).toUpper() + passed.mid(1);
    }
    return {};
}

view::Heading headingOf(const Journal& journal) {
    const Battle& battle = journal.battle();
    const Moment& now = battle.now;
    view::Heading heading{.turn = battle.lastTurn > 0 ? words("Turn %1 of %2", now.turn, battle.lastTurn)
                                                      : words("Turn %1", now.turn),
                          .title = battle.name,
                          .side = placeOfSide(battle, now.side),
                          .sideName = now.side.isEmpty() ? QString() : battle.side(now.side).name,
                          .passed = passedOnTheWay(journal),
                          .canUndo = journal.undoTarget().has_value(),
                          .canRedo = journal.redoTarget().has_value()};
    const QList<Moment> moments = battle.momentsOf(now.turn);
    const qsizetype place = moments.indexOf(now);
    // In a phase that is neither side's, those of the side that plays next, or that played last.
    SideId side;
    for (qsizetype index = 0; index < moments.size(); ++index)
        if (!moments[index].side.isEmpty() && (side.isEmpty() || index <= place))
            side = moments[index].side;
    const auto firstOwn = std::ranges::find_if(moments, [](const Moment& moment) { return !moment.side.isEmpty(); });
    const bool playsFirst = firstOwn == moments.end() || firstOwn->side == side;
    for (qsizetype index = 0; index < moments.size(); ++index) {
        const Moment& moment = moments[index];
        const bool isBefore = index < firstOwn - moments.begin();
        if (moment.side.isEmpty() ? isBefore != playsFirst && index != place : moment.side != side)
            continue;
        using State = view::PhaseStep::State;
        const State other = index < place ? State::Past : State::Ahead;
        heading.phases << view::PhaseStep{moment, battle.phaseName(moment.phase).toString(),
                                          index == place ? State::Now : other};
    }
    return heading;
}

view::Action actionFor(const Procedure& procedure) {
    return {.label = procedure.title.toString(),
            .command = ask::Open{{procedure.id}},
            .tip = procedure.summary.toString(),
            .procedure = procedure.id};
}

bool isOfPhase(const Procedure& procedure, const Battle& battle) {
    return !battle.over && (procedure.always || procedure.phases.contains(battle.now.phase));
}

/// A line that would work now, made of this battle's own tags.
QString exampleLine(const RuleSet& rules, const Battle& battle) {
    const SideId side = battle.now.side.isEmpty() ? battle.sides.first().id : battle.now.side;
    const auto tagOf = [&](bool ours) {
        const auto unit = std::ranges::find_if(battle.units, [&](const Unit& each) {
            return each.onTable() && (each.side == side) == ours && each.get(field::joined).isEmpty();
        });
        return unit == battle.units.end() ? QString() : unit->tag.toLower();
    };
    const QString ours = tagOf(true);
    const QString theirs = tagOf(false);
    if (ours.isEmpty() && theirs.isEmpty())
        return {};
    const bool attacks = std::ranges::any_of(rules.info().procedures, [&](const Procedure& procedure) {
        return procedure.attack.phases.contains(battle.now.phase);
    });
    return attacks && !ours.isEmpty() && !theirs.isEmpty()
               ? words("%1 %2 · %2 -1 · or a note", ours, theirs)
               : words("%1 · %1 -1 · or a note", ours.isEmpty() ? theirs : ours);
}

/// An army that has lost all that it had, in a battle that its rules have not ended. Null if there is none.
const Side* wipedOut(const Battle& battle) {
    const auto hasNobodyLeft = [&](const Side& side) {
        const auto isOfIt = [&](const Unit& unit) { return unit.side == side.id; };
        return std::ranges::none_of(
                   battle.units,
                   [&](const Unit& unit) { return isOfIt(unit) && (unit.onTable() || unit.is(status::reserve)); }) &&
               std::ranges::any_of(battle.units, isOfIt);
    };
    const auto side = std::ranges::find_if(battle.sides, hasNobodyLeft);
    return battle.over || side == battle.sides.end() ? nullptr : &*side;
}

/// A drag cannot say "flees", so the charge that it has just made can be reopened at what was assumed.
bool hasJustMadeContact(const RuleSet& rules, const Journal& journal) {
    if (journal.size() == 0 || journal.entries().last().joined || journal.entries().last().kind != EntryKind::Ruling)
        return false;
    const Procedure* procedure = rules.findProcedure(journal.entries().last().procedure);
    return procedure && procedure->attack.kind == Attack::Kind::Contact && !journal.battle().over;
}

QString idleText(const RuleSet& rules, const Battle& battle, bool anyWaiting) {
    if (battle.over)
        return battle.say(battle.result);
    for (const Procedure& procedure : rules.info().procedures)
        if (procedure.attack.phases.contains(battle.now.phase) && isOfPhase(procedure, battle))
            return words("%1: type the two tags, or drag one counter onto the other.", procedure.title);
    return anyWaiting ? words("What is due is parked, until you want it.")
                      : words("Nothing is due. Play this phase on the table, and type what happens.");
}

/// They are saved only when the box is left, and till then it would say "Nobody".
void showTicksInBox(view::Slate& slate) {
    QList<Text> ticked;
    for (const view::Option& option : std::as_const(slate.choices->options))
        if (option.ticked)
            ticked << toText(option.label);
    for (view::Row& row : slate.rows)
        for (view::Cell& cell : row.cells)
            if (cell.hasCursor && !ticked.isEmpty())
                cell.text = Text::list(ticked).toString();
}

} // namespace

const Board& Desk::board(const QSet<QString>& hiddenUnits) {
    if (const std::tuple wanted(session_.journal().size(), hiddenUnits, wordingLocale()); wanted != boardIsOf_) {
        board_ = boardOf(rules(), paired(rules(), battle()), hiddenUnits);
        boardIsOf_ = wanted;
    }
    return board_;
}

view::View Desk::view(const Viewer& viewer) {
    catchUp();
    const Journal& journal = session_.journal();
    const Battle shown = paired(rules(), battle());
    const QSet<QString> hidden = viewer.hiddenUnits(shown);
    view::View seen{.heading = headingOf(journal),
                    .board = board(hidden),
                    .outlined = outlined(),
                    .announcement = announcementOf(journal, viewer),
                    .slate = slateView(viewer),
                    .over = shown.over,
                    .waiting = waiting(hidden),
                    .reminders = shown.over ? QList<Reminder>() : rules().display().reminders(shown),
                    .log = lastLines(journal, viewer, logLines),
                    .hiddenUnits = hidden};
    if (const Side* beaten = wipedOut(shown)) {
        seen.idle = words("%1: nobody is left on the table. End the battle, unless more are to come.", *beaten);
        seen.actions << actionFor(*rules().findProcedure(action::end));
    } else {
        seen.idle = idleText(rules(), shown, !seen.waiting.isEmpty());
    }
    for (const QList<Procedure>* procedures : {&rules().info().procedures, &tableActions()})
        for (const Procedure& procedure : *procedures)
            if (isOfPhase(procedure, shown) && procedure.isOffered(shown))
                seen.actions << actionFor(procedure);
    // The rest is what somebody is doing at the laptop's keys.
    if (viewer.isStranger())
        return seen;
    if (hasJustMadeContact(rules(), journal))
        seen.actions << view::Action{.label = words("Change that…"),
                                     .command = ask::Undo{.toChange = true},
                                     .tip = words("Reopens that charge, for another reaction or edge.")};
    seen.notice = noticeView(viewer);
    seen.warning = state_.warning;
    if (const auto& open = state_.prompt) {
        const Question& question = open->choosing.question();
        seen.prompt = {open->heading.toString(hidden), open->choosing.view(hidden, shown),
                       open->numbered && open->text.isEmpty(), open->text,
                       open->choosing.hasOptions() || question.fallback.isNone()
                           ? QString()
                           : question.describe(question.fallback).toString(hidden)};
    }
    if (const Card* card = std::get_if<Card>(&state_.aside))
        seen.card = {card->unit};
    seen.quickEntry = {
        state_.line.isOpen, state_.line.text, exampleLine(rules(), shown), {.current = state_.line.current}};
    for (const Suggestion& suggestion : std::as_const(state_.line.reading.suggestions))
        seen.quickEntry.meanings.options << view::Option{suggestion.label.toString(hidden)};
    return seen;
}

std::optional<view::Slate> Desk::slateView(const Viewer& viewer) const {
    if (slate_.isEmpty())
        return {};
    view::Slate shown = viewOf(slate_, session_, viewer, cursor_, rulingAtCursor());
    shown.canPassAll = !testsToPass().isEmpty();
    const Slot* slot = slotAtCursor();
    if (slot && !state_.digitsWait)
        shown.keys = slot->kind == Slot::Kind::Words ? QString("0123456789.") : slot->keys(ruling().request().answers);
    if (state_.choosing && !shown.call.isEmpty())
        shown.choices = state_.choosing->view(viewer.hiddenUnits(battle()), battle());
    if (shown.choices && shown.choices->several)
        showTicksInBox(shown);
    return shown;
}

std::optional<view::Notice> Desk::noticeView(const Viewer& viewer) const {
    if (const auto* old = std::get_if<OldEntry>(&state_.aside))
        return noticeOfEntry(session_.journal(), old->sequence, viewer);
    if (const auto* correction = std::get_if<Correction>(&state_.aside))
        return noticeOfCorrection(session_, *correction, viewer);
    if (const auto* gauges = std::get_if<Gauges>(&state_.aside))
        return noticeOfGauges(rules(), battle(), gauges->side, viewer);
    return {};
}

QList<view::Action> Desk::waiting(const QSet<QString>& hidden) const {
    QSet<QString> onSlate;
    for (const Slate::Ruling& open : slate_.rulings)
        onSlate << open.key;
    QList<Business> firsts;
    QHash<QString, int> counts;
    for (const Business& item : agenda_) {
        const QString key = keyOf(item.request);
        const bool lapsed = item.source == Business::Source::Offer && state_.passed.contains(key);
        if (!onSlate.contains(key) && !lapsed && counts[item.slate]++ == 0)
            firsts << item;
    }
    QList<view::Action> actions;
    for (const Business& item : std::as_const(firsts)) {
        const Request& request = item.request;
        const int count = counts[item.slate];
        Text label = describe(rules(), battle(), request.procedure, count > 1 ? RecordId() : request.namedSubject());
        if (count > 1)
            label = msg("%1 × %2", count, label);
        if (item.source == Business::Source::Begun)
            label = msg("Parked: %1", label);
        actions << view::Action{
            label.toString(hidden),
            ask::Open{request.corrects != 0 ? request : Request{request.procedure, request.subject, {}, request.due}}};
    }
    return actions;
}

RecordIds Desk::outlined() const {
    if (const Card* card = std::get_if<Card>(&state_.aside))
        return {card->unit};
    if (const auto* old = std::get_if<OldEntry>(&state_.aside))
        return {session_.journal().entry(old->sequence).subject};
    if (slate_.isEmpty())
        return {};
    const Slate::Ruling& open = ruling();
    RecordIds ids{open.request().namedSubject(), RecordId(open.played.entry.answers.facts.value("target").toString())};
    if (const Engagement* fight = battle().findEngagement(ids.first()))
        ids << respelt<RecordId>(fight->units);
    for (const Row& row : open.outcome().rows)
        ids << row.who.id << row.against.id;
    RecordIds once;
    for (const RecordId& id : std::as_const(ids))
        if (!id.isEmpty() && !once.contains(id))
            once << id;
    return once;
}

} // namespace adjutant
