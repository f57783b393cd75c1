#include "model/battle/play.h"

#include <algorithm>

namespace adjutant {

Play::Play(const RuleSet& rules, const Battle& battle, const Answers& answers, RunMode mode)
    : WorkingBattle{battle}, Ruling(working.options, working.charts, answers, mode), rules_(rules), before_(battle) {
    entry_.moment = battle.now;
    entry_.side = battle.now.side;
}

void Play::setSubject(const QString& id) {
    entry_.subject = id;
    if (const QString side = working.sideOf(id); !side.isEmpty())
        entry_.side = side;
}

void Play::apply(const Effect& change) {
    applyEffect(working, change);
    entry_.effects << change;
}

void Play::setValue(const QString& record, const QString& key, const Value& value) {
    if (fieldOf(working, record, key) != value)
        apply(effect::SetField{record, key, value});
}

void Play::add(const QString& record, const Count& field, int amount) {
    if (amount == 0)
        return;
    if (fieldOf(working, record, field.key).isNone() && field.fallback.toInt() != 0)
        setValue(record, field.key, field.fallback);
    apply(effect::AddToField{record, field.key, amount});
}

int Play::reduce(const QString& unit, int amount) {
    const Unit victim = working.unit(unit);
    const int lost = std::clamp(amount, 0, std::max(0, victim.strength()));
    if (lost == 0)
        return 0;
    add(unit, field::strength, -lost);
    const int left = victim.strength() - lost;
    if (victim.is(status::hidden))
        detail(msg("%1: %2 lost", victim, lost));
    else
        detail(msg("%1: %2 → %3", victim, victim.strength(), left));
    if (left == 0) {
        give(unit, status::destroyed);
        detail(msg("Destroyed"));
        turningPoint();
    }
    return lost;
}

void Play::give(const QString& unit, const QString& status, int throughTurn) {
    const StatusKind* kind = rules_.findStatus(status);
    if (!kind)
        refuse(msg("unknown status “%1”", status));
    const Status given{throughTurn, kind->offTable};
    const Unit holder = working.unit(unit);
    if (!holder.is(status) || holder.statuses[status] != given)
        apply(effect::SetStatus{unit, status, given});
}

void Play::clear(const QString& unit, const QString& status) {
    if (working.unit(unit).is(status))
        apply(effect::SetStatus{unit, status, std::nullopt});
}

void Play::fallsDue(const QString& procedure, const QString& subject, const Text& why, const Fields& facts) {
    const bool already = std::ranges::any_of(std::as_const(working.dues), [&](const Due& due) {
        return due.procedure == procedure && due.subject == subject && due.facts == facts && due.why == why;
    });
    if (!already)
        apply(effect::AddDue{{working.lastId + 1, procedure, subject, facts, why}});
}

QString Play::engage(const QStringList& units, const Fields& fields) {
    QString id = "melee-" + QString::number(working.lastId + 1);
    apply(effect::PutEngagement{{{id, {}, fields}, units}});
    return id;
}

void Play::disengage(const QString& engagement) {
    if (working.find(engagement))
        apply(effect::ClearEngagement{engagement});
}

void Play::endBattle(const QString& winner, const Text& result) {
    if (working.over && working.winner == winner && working.result == result)
        return;
    apply(effect::SetResult{true, winner, result});
    detail(result);
    turningPoint();
}

void Play::settle() {
    dropLapsed();
    rules_.settle(*this);
    dropLapsed();
}

void Play::dropLapsed() {
    const auto isGone = [this](const QString& id) {
        const Unit* member = working.findUnit(id);
        return member ? !member->onTable() : !working.find(id);
    };
    for (Engagement fight : QList(working.engagements)) {
        const bool thinned = fight.units.removeIf(isGone) > 0;
        QSet<QString> sides;
        for (const QString& id : std::as_const(fight.units))
            sides << working.sideOf(id);
        if (sides.size() < 2)
            disengage(fight.id);
        else if (thinned)
            apply(effect::PutEngagement{fight});
    }
    for (const Due& due : QList(working.dues)) {
        const Procedure* procedure = rules_.findProcedure(due.procedure);
        const bool exists = due.subject.isEmpty() || working.find(due.subject);
        const bool stands = procedure && procedure->stillDue ? exists && procedure->stillDue(working, due)
                                                             : due.subject.isEmpty() || !isGone(due.subject);
        if (!stands || working.over)
            apply(effect::ClearDue{due.id});
    }
}

Entry Play::entry() const {
    Entry made = entry_;
    made.details = Text::sentences(details_);
    return made;
}

void Play::keepBookFigure(const QString& chart, const QString& cell, const Value& value) {
    apply(effect::SetChartCell{chart, cell, value});
}

bool Play::goOnRegardless(const Text& warning) {
    const QString key = ++warnings_ == 1 ? "go-on" : "go-on-" + QString::number(warnings_);
    const bool goOn = ask(YesNo{key, msg("The rules do not allow this. Go on regardless?")}.hinted(warning));
    detail(goOn ? msg("Against the rules, by the players' leave") : msg("Not allowed: %1", warning));
    return goOn;
}

} // namespace adjutant
