// What a seat may not see is never sent to it, whatever is played.
#include "tests/phone/unplugged.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"
#include "tests/support/model/tapper.h"

namespace adjutant::test {
namespace {

QString secretName(const Unit& unit) {
    return "Veiled-" + unit.tag + "-x";
}

QString secretNote(const Unit& unit) {
    return "Whisper-" + unit.tag + "-x";
}

Scenario withSecrets(Scenario scenario) {
    for (Army& army : scenario.armies)
        for (int place = 0; Unit & unit : army.units) {
            unit.set(field::notes, secretNote(unit));
            if (++place % 3 != 0)
                continue;
            unit.name = secretName(unit);
            unit.set(field::startsHidden, true);
        }
    return scenario;
}

struct PhoneSecrecy : testing::TestWithParam<QString> {
    Game game{withSecrets(example(GetParam()))};
    Table table{game};
    Unplugged laptop{table};
    /// Units that have been in the open or have changed hands, so that what was said of them then may stand.
    QSet<UnitId> given;
    int secretsKept = 0;
    int ownSeen = 0;

    void check(const QString& seat, const QByteArray& sent) {
        for (const Unit& start : game.journal().start().units) {
            const Unit* unit = game.battle().findUnit(start.id);
            if (!unit || unit->side != start.side || given.contains(start.id)) {
                given << start.id;
                continue;
            }
            const bool named = start.is(status::hidden) && sent.contains(secretName(start).toUtf8());
            const bool noted = sent.contains(secretNote(start).toUtf8());
            if (seat == start.side) {
                ownSeen += named && noted ? 1 : 0;
                continue;
            }
            ASSERT_FALSE(noted) << sent.toStdString();
            ASSERT_FALSE(named && unit->is(status::hidden)) << start.id.toStdString() << sent.toStdString();
            secretsKept += unit->is(status::hidden) ? 1 : 0;
        }
    }

    /// Nor is anything of a hidden unit's sent under its tag.
    void checkCard(const QString& seat, const Unit& unit, const QByteArray& sent) {
        if (!unit.is(status::hidden) || unit.side == seat)
            return;
        const QJsonObject card = json::parseObject(sent)["view"].toObject()["card"].toObject();
        ASSERT_EQ(card["strength"].toString("?"), "");
        for (const char* key : {"profile", "figures", "rules", "flags", "history", "rulings", "losses", "statuses"})
            ASSERT_EQ(card[key], QJsonArray()) << key;
    }
};

TEST_P(PhoneSecrecy, HiddenUnitsAndPrivateNotesReachOnlyTheirSide) {
    const QStringList seats{game.battle().sides[0].id, game.battle().sides[1].id, "spectator"};
    std::mt19937_64 engine(std::max(1, qEnvironmentVariableIntValue("ADJUTANT_SEED")));
    RandomPlayer atLaptop(game, engine());
    for (int move = 0; move < 45; ++move) {
        const QString& player = seats[move % 2];
        if (move % 3 == 0) {
            atLaptop.move();
            laptop.service.wake();
        }
        try {
            Tapper(table, player).tapAnything(engine);
        } catch (const Error& refusal) {
            const QSet<QString> hidden = Viewer::inSeat(game.battle(), player).hiddenUnits(game.battle());
            ASSERT_NO_FATAL_FAILURE(check(player, refusal.text().toString(hidden).toUtf8()));
        }
        QList<Unit> units = game.battle().units.toList();
        if (move % 2 == 0 && !game.battle().hiddenUnits().isEmpty())
            units.removeIf([](const Unit& each) { return !each.is(status::hidden); });
        const Unit unit = units[static_cast<qsizetype>(engine() % units.size())];
        for (const QString& seat : seats) {
            SCOPED_TRACE(seat.toStdString() + " after move " + std::to_string(move));
            const auto reply = laptop.send(Unplugged::request(seat.toUtf8(), "/view", {{"card", unit.id.toUtf8()}}));
            ASSERT_EQ(reply.code, phone::Code::Ok) << reply.body.toStdString();
            ASSERT_NO_FATAL_FAILURE(check(seat, reply.body));
            ASSERT_NO_FATAL_FAILURE(checkCard(seat, unit, reply.body));
        }
    }
    EXPECT_GT(secretsKept, 100);
    EXPECT_GT(ownSeen, 0);
    EXPECT_GT(game.journal().size(), 8);
}

QStringList examplesToServe() {
    QStringList ids;
    for (const Scenario& scenario : examples())
        ids << scenario.id;
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Example, PhoneSecrecy, testing::ValuesIn(examplesToServe()),
                         [](const auto& tested) { return tested.param.toStdString(); });

} // namespace
} // namespace adjutant::test
