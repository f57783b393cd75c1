#include "tests/support/model/two_routes.h"

#include <algorithm>

namespace adjutant::test {
namespace {

constexpr int moves = 150;

QStringList without(QStringList lines, const QStringList& others) {
    for (const QString& line : others)
        lines.removeOne(line);
    return lines;
}

QList<Request> rulingsAtHand(const Session& session, const QString& shot, int move) {
    QList<Request> requests;
    for (const Due& due : session.battle().dues.toList().mid(0, 3))
        requests << Request::forDue(due);
    if (const UnitIds units = session.battle().onTable(); !units.isEmpty())
        requests << request(shot, units[move % units.size()]);
    return requests;
}

} // namespace

QStringList standingOf(const Battle& battle) {
    QStringList lines;
    for (const Unit& unit : battle.units) {
        lines << unit.id + " has " + QString::number(unit.strength());
        for (auto held = unit.statuses.begin(); held != unit.statuses.end(); ++held)
            if (unit.onTable() || held->offTable)
                lines << unit.id + " is " + held.key() + " through " + QString::number(held->throughTurn);
    }
    for (const Contact& contact : battle.contacts)
        lines << contact.unit + " touches " + contact.enemy;
    const auto nameOf = [&](const RecordId& id) {
        const Engagement* fight = battle.findEngagement(id);
        return fight ? "the melee of " + *std::ranges::min_element(fight->units) : QString(id);
    };
    for (const Engagement& fight : battle.engagements)
        lines << nameOf(fight.id) + " has fought " + QString::number(fight.fields.value("rounds-fought").toInt());
    for (const Due& due : battle.dues)
        lines << due.procedure + " is due for " + nameOf(due.subject) + u' ' + due.facts.value("cause").toString();
    lines.sort();
    return lines;
}

QMap<QString, int> compareRoutes(const Scenario& scenario, std::uint64_t seed, const QString& shot,
                                 const Typing& type) {
    Game game(scenario);
    RandomPlayer player(game, seed);
    QMap<QString, int> compared;
    for (int move = 0; move < moves && !testing::Test::HasFailure(); ++move) {
        player.move();
        for (const Request& bare : game.battle().over ? QList<Request>() : rulingsAtHand(game, shot, move)) {
            const auto answered = player.answered(bare);
            if (!answered)
                continue;
            const Played guided = game.preview(*answered, {.interactive = true});
            Session typed(game.sharedRules(), Journal(game.battle()));
            if (!guided.outcome.isDone() || guided.outcome.result("allowed") == Value(false) || !type(typed, guided))
                continue;
            const QStringList byHand = standingOf(typed.battle());
            const QStringList bySlate = standingOf(guided.battle);
            EXPECT_EQ(without(byHand, bySlate), without(bySlate, byHand))
                << bare.procedure.toStdString() << ", seed " << seed << ", move " << move;
            ++compared[bare.procedure];
        }
    }
    return compared;
}

int typeLosses(Session& typed, const Played& guided, const Fields& facts) {
    int losers = 0;
    for (const Unit& unit : Snapshot(typed.battle().units)) {
        Fields all = facts;
        all.insert("amount", unit.strength() - guided.battle.unit(unit.id).strength());
        if (all["amount"].toInt() <= 0)
            continue;
        EXPECT_TRUE(typed.resolve(request("table.lose", unit.id, all)).isDone());
        ++losers;
    }
    return losers;
}

void settleMeleeAloud(Session& typed, const UnitIds& units) {
    for (const Due& due : Snapshot(typed.battle().dues))
        if (const Engagement* fight = typed.battle().findEngagement(due.subject);
            fight && units.contains(fight->units.first()))
            typed.skip({due.id});
}

QMap<QString, bool> scopedFactsAsked(const Scenario& scenario, std::uint64_t seed) {
    Game game(scenario);
    RandomPlayer(game, seed).play(2 * moves);
    QMap<QString, bool> asked;
    for (const Entry& entry : game.journal().entries())
        for (const QString& key : entry.answers.facts.keys())
            if (key.contains(u'/')) {
                const Battle then = game.journal().before(entry.sequence);
                asked[entry.procedure + u' ' + key] =
                    isInScope(game.rules(), *game.rules().findProcedure(entry.procedure), &then, key);
            }
    return asked;
}

} // namespace adjutant::test
