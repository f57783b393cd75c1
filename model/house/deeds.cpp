// What a roll's effects do to a battle.
#include "model/battle/contact.h"
#include "model/battle/play_face.h"
#include "model/house/consequences.h"
#include "model/house/rolling.h"
#include "model/house/sentences.h"

namespace adjutant::house {
namespace {

void doDeed(Play& play, const Rulebook& book, const ReadRoll& roll, const Deed& deed, const Unit& unit,
            const UnitId& other) {
    using Does = Upshot::Kind;
    const Upshot& upshot = deed.upshot;
    const PlayFace& face = play.rules().play();
    const Text said = msg("%1: %2", unit, wordingOf(book, deed));
    if (upshot.kind == Does::Lose) {
        face.lose(play, unit.id, deed.amount);
        return;
    }
    if (upshot.kind == Does::Count) {
        if (const Counter* counter = itemWithId(book.sheet.counters, upshot.what))
            moveCounter(play, *counter, counter->eachSide ? RecordId(unit.side) : RecordId(wholeBattle), deed.amount);
        return;
    }
    if (upshot.kind == Does::Part) {
        if (other.isEmpty())
            withdraw(play, unit.id);
        else if (contactBetween(play.battle(), unit.id, other))
            part(play, unit.id, other);
        else
            return;
    }
    if (!unit.onTable()) // it has just been destroyed
        return;
    play.detail(said);
    if (upshot.kind == Does::Mark) {
        face.suffer(play, unit.id, StatusId(upshot.what));
        if (!play.unit(unit.id).onTable())
            play.turningPoint();
        return;
    }
    if (upshot.kind == Does::Regain)
        face.regain(play, unit.id, deed.amount);
    else if (upshot.kind == Does::Unmark)
        play.clear(unit.id, StatusId(upshot.what));
    else if (const Table* table = itemWithId(book.sheet.tables, upshot.what); upshot.kind == Does::Roll)
        play.fallsDue(procedureOf(upshot.what), table && !table->forUnit ? UnitId() : unit.id, toText(roll.rule.name));
    play.announce(upshot.kind == Does::Say ? Gravity::Notable : Gravity::Routine, said, unit.id);
}

} // namespace

Text wordingOf(const Rulebook& book, const Deed& deed) {
    using Does = Upshot::Kind;
    const Upshot& upshot = deed.upshot;
    Text object = objectOf(book, upshot);
    switch (upshot.kind) {
    case Does::Lose:
        return msg("%1 lost", deed.amount);
    case Does::Regain:
        return msg("%1 regained", deed.amount);
    case Does::Mark:
        return object;
    case Does::Unmark:
        return msg("no longer %1", object);
    case Does::Say:
        return upshot.amount.trimmed().isEmpty() ? object : msg("%1 %2##words, then an amount", object, deed.amount);
    case Does::Part:
        return msg("out of contact");
    case Does::Roll:
        return msg("must roll for %1", object);
    case Does::Count:
        break;
    }
    return msg("%1 %2##words, then an amount", object, Text::signedNumber(deed.amount));
}

void carryOut(Play& play, const Rulebook& book, const ReadRoll& roll, const Situation& situation,
              const QList<Deed>& deeds) {
    for (const Deed& deed : deeds) {
        const UnitId id(situation.actors.at(deed.actor).id);
        if (id.isEmpty())
            continue;
        const auto ofEffect = play.scope("effect-" + QString::number(deed.number));
        const auto ofUnit = play.scope(id);
        doDeed(play, book, roll, deed, play.unit(id), UnitId(situation.actors.at(1 - deed.actor).id));
    }
}

} // namespace adjutant::house
