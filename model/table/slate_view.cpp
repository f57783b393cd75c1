// A slate in words, for one viewer.
#include "model/battle/wording.h"
#include "model/dice/dice_text.h"
#include "model/table/mask.h"
#include "model/table/row_odds.h"
#include "model/table/slate.h"

#include <algorithm>

namespace adjutant {
namespace {

using Kind = Slot::Kind;

Text shortName(const Dice& dice, int count) {
    const Text die = dice.die == Die::Average ? msg("Av##the average die") : msg("D%1", facesOf(dice.die).size());
    return count == 1 ? die : msg("%1%2##a number of dice", count, die);
}

Text scoreOf(const Dice& dice) {
    return dice.goal.kind == Goal::Kind::AtMost ? msg("≤%1", dice.goal.score) : msg("%1+", dice.goal.score);
}

Text meaningOf(const Slot& slot) {
    if (slot.box.question)
        return slot.box.question->label;
    if (slot.kind == Kind::Count)
        return msg("%1: how many", slot.box.dice->label);
    return slot.kind == Kind::Total ? msg("%1 total", shortName(*slot.box.dice, slot.box.dice->count))
                                    : shortName(*slot.box.dice, 1);
}

/// Of "The column" and "The tribes", C and T.
QString initialOf(const Battle& battle, const SideId& side) {
    const QString name = battle.side(side).name;
    const bool isShared = battle.side(battle.enemyOf(side)).name.startsWith(name.left(1), Qt::CaseInsensitive);
    return (isShared ? name.section(u' ', -1) : name).left(1).toUpper();
}

class SlateTeller {
public:
    SlateTeller(const Slate& slate, const Session& session, const Viewer& viewer, int cursor)
        : slate_(slate), session_(session), battle_(session.battle()), mask_(viewer.hiddenUnits(battle_)),
          stranger_(viewer.isStranger()), cursor_(cursor) {}

    view::Slate tell(int current) const {
        view::Slate shown{.ruling = current};
        const Slate::Ruling& ruling = slate_.rulings[current];
        const Outcome& outcome = ruling.outcome();
        const Procedure* procedure = session_.rules().findProcedure(ruling.request().procedure);
        addTitles(shown, procedure);
        for (const Slate::Line& line : slate_.lines)
            shown.rows << rowOf(line);
        for (int index = 0; index < slate_.rulings.size(); ++index)
            shown.rulings << oddsOf(index);
        shown.rule = procedure ? procedure->rules.value(0) : QString();
        if (!isSecret(ruling))
            addWorking(shown, outcome);
        shown.isReady = std::ranges::any_of(slate_.rulings, &Slate::Ruling::isFull);
        shown.doneLabel = ruling.request().corrects != 0 ? words("Log the correction") : words("Done");
        shown.isDue = ruling.business.source == Business::Source::Due;
        shown.canChange = std::ranges::any_of(outcome.steps, &Step::assumed);
        shown.canAddModifier = std::ranges::any_of(outcome.steps, [](const Step& step) {
            return step.question.key.section(u'/', -1) == Ruling::modifierFact().key;
        });
        shown.canOverrule = outcome.dice || !outcome.results.isEmpty();
        shown.canRoll = std::ranges::any_of(slate_.boxes, &Slot::canBeRolled);
        if (slate_.dieByDie ||
            std::ranges::any_of(slate_.boxes, [](const Slot& slot) { return !slot.box.handful.isEmpty(); }))
            shown.dieByDie = slate_.dieByDie;
        return shown;
    }

private:
    QString say(const Text& text) const { return mask_.say(text); }

    bool isSecret(const Slate::Ruling& ruling) const { return stranger_ && adjutant::isSecret(ruling, mask_); }

    void addTitles(view::Slate& shown, const Procedure* procedure) const {
        const Slate::Ruling& first = slate_.rulings.first();
        if (slate_.rulings.size() == 1) {
            shown.title = isSecret(first) ? words("A hidden unit is involved") : say(first.outcome().heading);
            shown.subtitle = isSecret(first) ? QString() : say(first.outcome().subheading);
            return;
        }
        const Procedure* leading = procedure && !procedure->slateWith.isEmpty()
                                       ? session_.rules().findProcedure(procedure->slateWith)
                                       : procedure;
        if (leading)
            shown.title = say(leading->slateTitle.isEmpty() ? leading->title : leading->slateTitle);
        if (std::ranges::all_of(slate_.rulings, [this](const Slate::Ruling& ruling) { return isSecret(ruling); }))
            shown.title = words("A hidden unit is involved");
        const bool offered = std::ranges::any_of(slate_.rulings, [&](const Slate::Ruling& ruling) {
            return ruling.business.source == Business::Source::Offer && leading && leading->offers;
        });
        if (std::ranges::any_of(slate_.boxes, &Slot::isOpposed))
            shown.subtitle = words("First the die of %1, then that of %2", battle_.sides[0], battle_.sides[1]);
        else if (offered)
            shown.subtitle = words("As last time. Tab passes a row.");
        else if (first.business.source == Business::Source::Due)
            shown.subtitle = words("Tab passes a row, which stays due.");
    }

    void addWorking(view::Slate& shown, const Outcome& outcome) const {
        shown.working = outcome.reasons;
        shown.diagram = outcome.diagram;
        if (outcome.status == Outcome::Status::Invalid)
            shown.problem = say(outcome.problem);
        for (const SideScore& score : outcome.scores)
            shown.scores << view::Score{placeOfSide(battle_, score.side), say(battle_.nameOf(score.side)), score.score,
                                        say(score.parts)};
        std::ranges::stable_sort(shown.scores, {}, &view::Score::side);
        shown.soFar = say(slate_.rulings.size() == 1 ? outcome.soFar : gaugesSoFar());
        if (cursor_ >= 0)
            shown.call = say(callOf(slate_.boxes[cursor_]));
        else
            shown.call = say(callForPicks(shown.ruling));
    }

    /// The cursor passes over a question that usually gets "nobody", so the slate says how to give another answer.
    Text callForPicks(int ruling) const {
        const auto isOpen = [&](const Slot& slot) {
            return slot.ruling == ruling && slot.isUnaskedPick() && !slate_.rulings[ruling].passed;
        };
        const auto open = std::ranges::find_if(slate_.boxes, isOpen);
        if (open == slate_.boxes.end())
            return {};
        const Text how = msg("Click them on the board or type their tags. Enter is nobody.");
        return slate_.rulings.size() > 1 ? Text::sentences({open->box.question->label, how}) : how;
    }

    Text gaugesSoFar() const {
        QList<Text> figures;
        bool moved = false;
        for (const Side& side : slate_.after == battle_ ? QList<Side>() : battle_.sides) {
            const Gauge now = session_.rules().display().gauges(slate_.after, side.id).value(0);
            moved |= now.value != session_.rules().display().gauges(battle_, side.id).value(0).value;
            figures << msg("%1 %2", side, now.figure());
        }
        return moved ? msg("So far: %1", withCommas(figures)) : Text();
    }

    Text callOf(const Slot& slot) const {
        if (slot.box.question)
            return Text::sentences({slot.box.question->label, slot.box.question->hint});
        const Dice& dice = *slot.box.dice;
        if (slot.isOpposed())
            return msg("%1: the die of %2", dice.label, battle_.nameOf(SideId(dice.sides[slot.id.die])));
        const bool named = !dice.goal.isSet() || dice.use == DiceUse::Successes;
        const Text call = named ? dice.call() : Text::sentences({dice.label, dice.call()});
        if (slot.id.die >= 0)
            return Text::sentences({call, msg("Die %1", slot.id.die + 1)});
        return slot.kind == Kind::Count ? Text::sentences({call, msg("Type how many")}) : call;
    }

    view::Cell cellOf(int place, bool secret) const {
        const Slot& slot = slate_.boxes[place];
        const Slate::Ruling& ruling = slate_.rulings[slot.ruling];
        view::Cell cell{.id = slot.id, .kind = slot.kind, .state = slot.state, .hasCursor = place == cursor_};
        if (slot.box.fromBook)
            cell.kind = Kind::Book;
        if (secret)
            return cell;
        const QString keys = keysIn(slot, ruling.request().answers);
        cell.text = keys.isEmpty() || (slot.id.die >= 0 && !cell.hasCursor) ? say(slot.text) : keys;
        if (slot.isUnaskedPick() || slot.box.value == Value(QStringList()))
            cell.text = words("Nobody##picked");
        cell.meaning = say(meaningOf(slot));
        cell.label = say(callOf(slot));
        cell.rolled = slot.wasRolledByProgram(ruling.outcome());
        const QStringList sides = slot.box.dice ? slot.box.dice->sides : QStringList();
        const SideId side(sides.value(slot.isOpposed() ? slot.id.die : 0));
        const RecordId who =
            slot.box.row >= 0 ? ruling.outcome().rows[slot.box.row].who.id : ruling.request().namedSubject();
        cell.side = placeOfSide(battle_, side.isEmpty() ? who : side);
        if (slot.isOpposed())
            cell.initial = initialOf(battle_, side);
        return cell;
    }

    view::Party partyOf(const Party& party, bool secret) const {
        const Unit* unit = battle_.findUnit(party.id);
        const Text own = party.id.isEmpty() ? Text() : battle_.nameOf(party.id);
        view::Party shown{party.id, placeOfSide(battle_, party.id), unit ? unit->tag : QString(),
                          say(secret || party.name.isEmpty() ? own : party.name)};
        if (!secret) {
            shown.note = say(party.note);
            shown.factor = say(party.factor);
        }
        return shown;
    }

    /// For boxes that the procedure put in no row.
    Row plainRow(const Slate::Line& line) const {
        const Slate::Ruling& ruling = slate_.rulings[line.ruling];
        const Outcome& outcome = ruling.outcome();
        const Due* due = battle_.findDue(ruling.request().due);
        Row row{.who = {ruling.request().namedSubject()}};
        if (row.who.id.isEmpty())
            row.who.name = outcome.heading;
        if (slate_.rulings.size() > 1)
            row.who.note = due && !due->why.isEmpty() ? due->why : outcome.heading;
        if (!line.places.isEmpty()) {
            const Box& box = slate_.boxes[line.places.first()].box;
            if (box.question || line.follows)
                row.who.note = box.question ? box.question->label : box.dice->label;
            if (box.dice && box.dice->goal.isSet())
                row.scores = {{msg("Needs"), scoreOf(*box.dice)}};
        }
        if (outcome.rows.isEmpty() && !outcome.verdicts.isEmpty() && isLastOf(line)) {
            row.result = outcome.verdicts.last().text;
            row.tone = outcome.verdicts.last().tone;
        }
        return row;
    }

    bool isLastOf(const Slate::Line& line) const {
        return std::none_of(&line + 1, slate_.lines.constData() + slate_.lines.size(),
                            [&](const Slate::Line& later) { return later.ruling == line.ruling; });
    }

    Row describedRow(const Slate::Line& line) const {
        const Slate::Ruling& ruling = slate_.rulings[line.ruling];
        const auto sharesRow = [&](const Slate::Line& other) {
            return &other != &line && other.ruling == line.ruling && other.row == line.row;
        };
        if (line.row < 0 || (line.follows && std::ranges::any_of(slate_.lines, sharesRow))) {
            Row row = plainRow(line);
            if (line.row >= 0)
                row.who.id = ruling.outcome().rows[line.row].who.id;
            return row;
        }
        return ruling.outcome().rows[line.row];
    }

    view::Row rowOf(const Slate::Line& line) const {
        const Slate::Ruling& ruling = slate_.rulings[line.ruling];
        const Outcome& outcome = ruling.outcome();
        const bool secret = isSecret(ruling);
        Row row = describedRow(line);
        const bool hasResult = !row.result.isEmpty() || std::ranges::any_of(outcome.rows, [](const Row& each) {
            return !each.result.isEmpty();
        });
        const Entry& entry = ruling.played.entry;
        if (ruling.lapsed) {
            row.result = msg("No longer needed");
        } else if (outcome.status == Outcome::Status::Invalid) {
            row.result = outcome.problem;
            row.tone = Tone::Bad;
        } else if (ruling.awaitsFigure && isLastOf(line) && row.result.isEmpty()) {
            row.remark = msg("By the same figure from your book");
        } else if (outcome.isDone() && !hasResult && outcome.soFar.isEmpty() && isLastOf(line)) {
            row.result = entry.announcement.headline.isEmpty() ? entry.details : entry.announcement.headline;
        }
        view::Row shown{.ruling = line.ruling,
                        .who = partyOf(row.who, secret),
                        .against = partyOf(row.against, secret),
                        .passed = ruling.passed || ruling.lapsed};
        for (const int place : line.places)
            shown.cells << cellOf(place, secret);
        shown.opposed = !line.places.isEmpty() && slate_.boxes[line.places.first()].isOpposed();
        if (shown.opposed && shown.who.side == 1 && shown.against.side == 0)
            std::swap(shown.who, shown.against);
        if (secret)
            return shown;
        for (const auto& [heading, figure] : std::as_const(row.scores))
            shown.scores.append({say(heading), say(figure)});
        shown.result = say(row.result);
        shown.remark = say(row.remark);
        shown.tone = row.tone;
        return shown;
    }

    view::RulingOdds oddsOf(int index) const {
        const Slate::Ruling& ruling = slate_.rulings[index];
        view::RulingOdds odds{ruling.version};
        if (!battle_.get(field::showOdds) || ruling.outcome().status != Outcome::Status::Needs || isSecret(ruling))
            return odds;
        odds.line = oddsLineOf(slate_, index, session_.sharedRules());
        // A run knows nothing of a die that waits for its fellow.
        const auto isHalfTyped = [&](const Slot& slot) {
            return slot.ruling == index && slot.isOfBegunRoll(ruling.request().answers);
        };
        if (std::ranges::none_of(slate_.boxes, isHalfTyped))
            odds.run = [rules = session_.sharedRules(), before = ruling.before, request = ruling.request()](
                           RunMode mode) { return playOut(*rules, before, request, mode).outcome; };
        return odds;
    }

    const Slate& slate_;
    const Session& session_;
    const Battle& battle_;
    Mask mask_;
    bool stranger_;
    int cursor_;
};

} // namespace

view::Slate viewOf(const Slate& slate, const Session& session, const Viewer& viewer, int cursor, int ruling) {
    return SlateTeller(slate, session, viewer, cursor).tell(ruling);
}

} // namespace adjutant
