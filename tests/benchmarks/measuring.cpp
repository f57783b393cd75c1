#include "tests/benchmarks/measuring.h"

#include "model/storage/battle_file.h"
#include "tests/support/model/game.h"

#include <algorithm>
#include <cmath>

namespace adjutant::test {

void writeLongBattle(const QString& path, int entries) {
    constexpr int turns = 20;
    const Scenario scenario = example("plassey");
    Game game(scenario);
    const QList<Unit> targets = game.battle().unitsOf(RecordId("indian"));
    for (int shot = 0; game.journal().size() < entries; ++shot) {
        while (game.battle().now.turn <= game.journal().size() * turns / entries)
            game.next(true);
        const Unit& target = targets[shot % targets.size()];
        game.play("plassey.fire", "k4", {{"target", target.id}, {"losses", 1}, {"go-on", true}});
        game.play("plassey.morale", target.id, {}, {1});
        game.set(target.id, "strength", target.strength());
    }
    QList<int> dues;
    for (const Due& due : game.battle().dues)
        dues << due.id;
    if (!dues.isEmpty())
        game.skip(dues);
    BattleFile::create(path, {scenario, game.journal(), {}});
}

double percentile(QList<double> samples, double share) {
    std::ranges::sort(samples);
    return samples[static_cast<qsizetype>(std::ceil(share * static_cast<double>(samples.size()))) - 1];
}

} // namespace adjutant::test
