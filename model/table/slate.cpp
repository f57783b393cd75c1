#include "model/table/slate.h"

#include "model/dice/dice_source.h"
#include "model/table/mask.h"

#include <algorithm>
#include <atomic>

namespace adjutant {
namespace {

/// How many boxes could be seen before any die was typed. The rest follow from the dice.
qsizetype boxesKnownAhead(const QList<Box>& boxes) {
    bool inHandfuls = false;
    for (qsizetype place = 0; place < boxes.size(); ++place) {
        const bool isHandful = !boxes[place].handful.isEmpty();
        if (inHandfuls && !isHandful)
            return place;
        if (boxes[place].dice)
            return place + 1;
        inHandfuls = isHandful;
    }
    return boxes.size();
}

/// A figure from the book is asked in the first ruling that wants it. The others then find it in the chart.
class FiguresAsked {
public:
    FiguresAsked(const RuleSet& rules, RunMode mode) : rules_(rules), mode_(mode) {}

    bool repeats(const Box& box, Slate::Ruling& ruling) {
        if (!box.fromBook || box.state != Box::State::Empty || !box.question)
            return false;
        for (Figure& figure : asked_)
            if (figure.question.label == box.question->label && figure.question.hint == box.question->hint &&
                spares(figure, ruling, box.key()))
                return ruling.awaitsFigure = true;
        if (!ruling.passed && !ruling.lapsed)
            asked_ << Figure{*box.question, &ruling};
        return false;
    }

private:
    struct Figure {
        Question question;
        const Slate::Ruling* askedBy = nullptr;
        std::optional<Charts> onceRead;
    };

    /// It is tried with any answer. Another cell may be worded alike, and a figure that is only offered keeps its box.
    bool spares(Figure& figure, const Slate::Ruling& later, const QString& key) const {
        if (!figure.onceRead) {
            const Question& question = figure.question;
            Request answered = figure.askedBy->request();
            answered.answers.facts.insert(question.key, question.alternatives.isEmpty()
                                                            ? Value(static_cast<int>(question.minimum))
                                                            : Value(question.alternatives.first().id));
            figure.onceRead = playOut(rules_, figure.askedBy->before, answered, mode_).battle.charts;
        }
        Battle then = later.before;
        then.charts = *figure.onceRead;
        return std::ranges::none_of(playOut(rules_, then, later.request(), mode_).outcome.boxes,
                                    [&](const Box& box) { return box.fromBook && box.key() == key; });
    }

    const RuleSet& rules_;
    RunMode mode_;
    QList<Figure> asked_;
};

/// With several rulings, consequences go below all of them, so that no box comes between two that were in view.
void layOut(Slate& slate, const RuleSet& rules, const Battle& battle) {
    struct Draft {
        Slate::Line line;
        QList<Box> boxes;
    };
    QList<Draft> ahead;
    QList<Draft> below;
    FiguresAsked figures(rules, slate.mode());
    for (int index = 0; index < slate.rulings.size(); ++index) {
        const Outcome& outcome = slate.rulings[index].outcome();
        const bool splits = slate.rulings.size() > 1 && !slate.dieByDie;
        const qsizetype known = splits ? boxesKnownAhead(outcome.boxes) : outcome.boxes.size();
        for (int row = -1; row < outcome.rows.size(); ++row) {
            Draft first{{index, row}};
            Draft later{{.ruling = index, .row = row, .follows = true}};
            for (qsizetype place = 0; place < outcome.boxes.size(); ++place)
                if (outcome.boxes[place].row == row && !figures.repeats(outcome.boxes[place], slate.rulings[index]))
                    (place < known ? first : later).boxes << outcome.boxes[place];
            if (!later.boxes.isEmpty())
                below << later;
            const bool isShown = row >= 0 ? later.boxes.isEmpty() : outcome.rows.isEmpty();
            if (first.boxes.isEmpty() && !isShown)
                continue;
            // Facts that no row explains need a line each, for their labels.
            const bool apart =
                row < 0 && first.boxes.size() > 1 &&
                std::ranges::any_of(first.boxes, [](const Box& box) { return box.question.has_value(); });
            for (const Box& box : apart ? first.boxes : QList<Box>())
                ahead << Draft{first.line, {box}};
            if (!apart)
                ahead << first;
        }
    }
    for (Draft& draft : ahead << below) {
        const Slate::Ruling& ruling = slate.rulings[draft.line.ruling];
        for (const Box& box : std::as_const(draft.boxes))
            for (Slot slot : slotsOf(box, ruling.request().answers, battle)) {
                slot.id.ruling = ruling.key;
                // A roll and the fact that is read from it may share a key, but a click must tell them apart.
                if (box.fromBook && slate.placeOf(slot.id) >= 0)
                    slot.id.die = -2;
                slot.ruling = draft.line.ruling;
                draft.line.places << static_cast<int>(slate.boxes.size());
                slate.boxes << slot;
            }
        slate.lines << draft.line;
    }
}

} // namespace

int Slate::placeOf(const CellId& cell) const {
    const auto found = std::ranges::find(boxes, cell, &Slot::id);
    return found == boxes.end() ? -1 : static_cast<int>(found - boxes.begin());
}

int Slate::stopFrom(qsizetype place) const {
    for (; place < boxes.size(); ++place) {
        const Slot& slot = boxes[place];
        const Ruling& ruling = rulings[slot.ruling];
        const bool waits = slot.isWanting() || !keysIn(slot, ruling.request().answers).isEmpty();
        if (!ruling.passed && (waits || (slot.state == Box::State::Suggested && slot.takesDigits())))
            return static_cast<int>(place);
    }
    return -1;
}

Slate makeSlate(const RuleSet& rules, const Battle& battle, const QList<Business>& items, const QSet<QString>& passed,
                bool dieByDie, const Slate& earlier) {
    static std::atomic<int> runs;
    Slate slate{.after = battle, .dieByDie = dieByDie};
    for (const Business& item : items) {
        Slate::Ruling ruling{item, keyOf(item.request)};
        const Request& request = item.request;
        const Unit* unit = battle.findUnit(request.subject);
        const bool isLost = unit && unit->onTable() && !slate.after.unit(unit->id).onTable();
        ruling.passed = passed.contains(ruling.key);
        ruling.lapsed = request.due != 0 ? battle.findDue(request.due) && !slate.after.findDue(request.due) : isLost;
        // A row that has lapsed keeps its boxes, since the players may be typing in rhythm.
        ruling.before = ruling.lapsed ? battle : slate.after;
        const auto same = std::ranges::find(earlier.rulings, ruling.key, &Slate::Ruling::key);
        if (same != earlier.rulings.end() && earlier.dieByDie == dieByDie && same->request() == request &&
            same->before == ruling.before) {
            ruling.played = same->played;
            ruling.version = same->version;
        } else {
            ruling.played = playOut(rules, ruling.before, request, slate.mode());
            ruling.version = ++runs;
        }
        if (ruling.isFull())
            slate.after = ruling.played.battle;
        else if (!ruling.passed && !ruling.lapsed && ruling.outcome().status == Outcome::Status::Needs)
            slate.after.charts = ruling.played.battle.charts;
        slate.rulings << ruling;
    }
    layOut(slate, rules, battle);
    return slate;
}

Request rolledFor(const RuleSet& rules, const Slate& slate, const Slot& slot, bool theRest, Roller& roller) {
    const Slate::Ruling& owner = slate.rulings[slot.ruling];
    Request request = owner.request();
    // The other dice of that roll have been typed.
    for (const Slot& die : slate.boxes) {
        const bool isBegun = die.ruling == slot.ruling && die.isOfBegunRoll(request.answers);
        if (isBegun && die.isWanting() && (theRest || die.id == slot.id))
            keyInto(die, QString::number(roller.face(die.box.dice->die)).front(), owner.outcome(), request.answers);
    }
    if (!theRest && request != owner.request())
        return request;
    const QString box = slot.box.handful.isEmpty() ? slot.box.key() : slot.box.handful;
    RunMode mode = slate.mode();
    mode.dice = &roller;
    mode.rollsBox = theRest ? QStringView() : QStringView(box);
    request.answers.keyed.remove(slot.box.key());
    for (const Roll& made : playOut(rules, owner.before, request, mode).outcome.rolls)
        request.answers.give(made);
    return request;
}

Row rowOf(const Step& step, const Outcome& outcome) {
    Row row = outcome.rows.value(step.row);
    const QString scope = step.question.key.contains(u'/') ? step.question.key.section(u'/', 0, 0) : QString();
    if (scope.isEmpty() || row.who.id == scope)
        return row;
    const auto own = std::ranges::find_if(outcome.rows, [&](const Row& each) { return each.who.id == scope; });
    return own == outcome.rows.end() ? row : *own;
}

bool isSecret(const Slate::Ruling& ruling, const Mask& mask) {
    const auto namesOne = [&](const Row& row) { return mask.hides(row.who.id) || mask.hides(row.against.id); };
    const Engagement* fight = ruling.before.findEngagement(ruling.request().namedSubject());
    return mask.isSecret(ruling.played.entry) || mask.hides(ruling.request().namedSubject()) ||
           mask.isNamedIn(ruling.outcome().heading) || std::ranges::any_of(ruling.outcome().rows, namesOne) ||
           (fight && std::ranges::any_of(fight->units, [&](const UnitId& unit) { return mask.hides(unit); }));
}

std::optional<Request> typedFor(const RuleSet& rules, const Battle& before, const Entry& entry, bool evenIfNone) {
    Request request{entry.procedure, entry.subject, entry.answers, entry.due};
    const Outcome whole = playOut(rules, before, request, runAhead).outcome;
    const auto wasKeyed = [](const Box& box) {
        return box.state == Box::State::Filled && (box.dice || box.question->kind == AnswerKind::Count);
    };
    if (!evenIfNone && std::ranges::none_of(whole.boxes, wasKeyed))
        return {};
    // An assumption that is kept as an answer would no longer follow the boxes above it.
    const Fields all = std::exchange(request.answers.facts, {});
    for (const Box& box : whole.boxes)
        if (all.contains(box.key()))
            request.answers.facts.insert(box.key(), all[box.key()]);
    for (qsizetype tries = 0; tries <= all.size(); ++tries) {
        const Outcome outcome = playOut(rules, before, request, runAhead).outcome;
        const auto differs = std::ranges::find_if(outcome.steps, [&](const Step& step) {
            return all.contains(step.question.key) && all[step.question.key] != step.value;
        });
        QString key = differs == outcome.steps.end() ? QString() : differs->question.key;
        if (key.isEmpty() && outcome.question)
            key = outcome.question->key;
        if (!all.contains(key))
            break;
        request.answers.facts.insert(key, all[key]);
    }
    return request;
}

} // namespace adjutant
