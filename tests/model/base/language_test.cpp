#include "model/base/language.h"

#include "model/base/json.h"
#include "model/battle/battle_json.h"
#include "tests/support/model/game.h"

#include <QCoreApplication>

namespace adjutant::test {
namespace {

class French : public testing::Test {
protected:
    French() { useLanguage("fr"); }
    ~French() override {
        useLanguage("en");
        QLocale::setDefault(before_);
    }

private:
    QLocale before_;
};

QString diceLeft(int count) {
    return plural(count, "%n die is left over", "%n dice are left over").toString();
}

TEST_F(French, CountsZeroAndOneAsSingular) {
    EXPECT_EQ(diceLeft(0), "Il y a 0 dé en trop");
    EXPECT_EQ(diceLeft(1), "Il y a 1 dé en trop");
    EXPECT_EQ(diceLeft(2), "Il y a 2 dés en trop");
}

TEST_F(French, WritesDecimalCommas) {
    EXPECT_EQ(words("%1 of %2", 12.5, 2000), "12,5 sur 2000");
}

TEST_F(French, GivesWayToEnglishWhileRunning) {
    EXPECT_EQ(currentLanguage(), "fr");
    useLanguage("en");
    EXPECT_EQ(currentLanguage(), "en");
    EXPECT_EQ(diceLeft(0), "0 dice are left over");
    EXPECT_EQ(diceLeft(1), "1 die is left over");
    EXPECT_EQ(words("%1 of %2", 12.5, 2000), "12.5 of 2000");
}

TEST_F(French, CoversQtsOwnDialogs) {
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Annuler");
}

TEST_F(French, ReadsALogThatWasWrittenInEnglish) {
    useLanguage("en");
    Game game("plassey");
    game.play("table.status", "k1", {{"status", "routed"}});
    game.skip({game.battle().dues.last().id});
    const Entry written = game.journal().entries().last();
    ASSERT_TRUE(written.title.toString().startsWith("Skipped: "));
    const QByteArray stored = json::compact(toJson(written));

    useLanguage("fr");
    EXPECT_TRUE(entryFromJson(json::parseObject(stored)).title.toString().startsWith("Passé\u00a0: "));
}

TEST_F(French, KeepsTheTagsAndIdsOfEveryExample) {
    const auto ids = [] {
        QStringList found;
        for (const Scenario& scenario : examples())
            for (const Unit& unit : muster(scenario).units)
                found << unit.id << unit.tag << unit.command << unit.side;
        return found;
    };
    const QStringList inFrench = ids();
    useLanguage("en");
    EXPECT_EQ(inFrench, ids());
}

TEST(Language, IsTheFirstOfTheUsersThatWeHave) {
    EXPECT_EQ(bestLanguage({"de-DE", "fr-CA", "en"}), "fr");
    EXPECT_EQ(bestLanguage({"en-US", "fr"}), "en");
    EXPECT_EQ(bestLanguage({"de-DE"}), "en");
    EXPECT_EQ(bestLanguage({"C"}), "en");
}

} // namespace
} // namespace adjutant::test
