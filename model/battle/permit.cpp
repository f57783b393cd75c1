#include "model/battle/permit.h"

namespace adjutant {
namespace {

QString markOf(const ProcedureId& procedure) {
    return "acted/" + procedure;
}

RecordId holderOf(const RecordId& subject) {
    return subject.isEmpty() ? RecordId(wholeBattle) : subject;
}

std::optional<Moment> lastActed(const Battle& battle, const RecordId& subject, const ProcedureId& procedure) {
    const Record* holder = battle.find(holderOf(subject));
    const QStringList mark = holder ? holder->fields.value(markOf(procedure)).toList() : QStringList();
    if (mark.isEmpty())
        return {};
    return Moment{mark.value(0).toInt(), mark.value(1), SideId(mark.value(2))};
}

Text limitOf(Often often) {
    switch (often) {
    case Often::OnceAPhase:
        return msg("That has been done already in this phase");
    case Often::OnceASequence:
    case Often::OnceATurn:
        return msg("That has been done already this turn");
    case Often::Freely:
    case Often::OnceABattle:
        break;
    }
    return msg("That can be done only once a battle");
}

} // namespace

std::optional<Bar> barTo(const Procedure& procedure, const Battle& battle, const RecordId& subject) {
    const Permit& permit = procedure.permit;
    const Unit* unit = procedure.subject == Subject::Unit ? battle.findUnit(subject) : nullptr;
    if (unit && !unit->onTable() && !permit.offTable)
        return Bar{permit.cite, msg("%1: not on the table", *unit)};
    if (!permit.phases.isEmpty() && !permit.phases.contains(battle.now.phase)) {
        QList<Text> names;
        for (const QString& phase : permit.phases)
            names << battle.phaseName(phase);
        return Bar{permit.cite, msg("That belongs to another phase: %1", Text::list(names))};
    }
    if (const SideId side = battle.sideOf(subject); permit.ownTurn && !side.isEmpty() && side != battle.now.side)
        return Bar{permit.cite, msg("It is not the turn of %1", battle.nameOf(side))};
    if (hasActed(battle, subject, permit.countsAs.isEmpty() ? procedure.id : permit.countsAs, permit.often))
        return Bar{permit.cite, limitOf(permit.often)};
    return permit.bar ? permit.bar(battle, subject) : std::nullopt;
}

QList<Alternative> subjectChoices(const Procedure& procedure, const Battle& battle) {
    QList<Alternative> free;
    QList<Alternative> barred;
    for (Alternative choice : battle.choices(procedure.candidates(battle))) {
        const RecordId subject(choice.id);
        const auto bar = battle.isDue(procedure.id, subject) ? std::nullopt : barTo(procedure, battle, subject);
        if (bar)
            choice.closedBecause = bar->why;
        (bar ? barred : free) << choice;
    }
    return free + barred;
}

bool hasActed(const Battle& battle, const RecordId& subject, const ProcedureId& procedure, Often span) {
    const auto last = span == Often::Freely ? std::nullopt : lastActed(battle, subject, procedure);
    if (!last)
        return false;
    const Moment& now = battle.now;
    if (span == Often::OnceAPhase)
        return *last == now;
    return span == Often::OnceABattle ||
           (last->turn == now.turn && (span == Often::OnceATurn || last->side == now.side));
}

void markActed(Play& play, const RecordId& subject, const ProcedureId& procedure) {
    const Moment& now = play.battle().now;
    // A correction runs at an old moment, and must not hide a later use.
    const auto last = lastActed(play.battle(), subject, procedure);
    const bool isOvertaken = play.isCorrecting() && last && last->turn > now.turn;
    if (play.battle().find(holderOf(subject)) && !isOvertaken)
        play.setValue(holderOf(subject), markOf(procedure),
                      QStringList{QString::number(now.turn), now.phase, now.side});
}

} // namespace adjutant
