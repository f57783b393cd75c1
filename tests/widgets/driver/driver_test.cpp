// Random keys and clicks on every screen crash nothing and spoil no file. It is worth most under the sanitizers.
// ADJUTANT_DRIVER_STEPS and ADJUTANT_DRIVER_SEED lengthen and vary it, and ADJUTANT_DRIVER_TRACE prints each step.
#include "model/dice/dice_source.h"
#include "model/report/sample.h"
#include "tests/widgets/driver/driver.h"

#include <QDirIterator>

namespace adjutant::test {
namespace {

constexpr int usualSteps = 100;
/// It may wander anywhere, and is brought back after this many steps.
constexpr int outing = 50;

struct Start {
    QString name;
    std::function<void(Driver&)> go;
};

void PrintTo(const Start& start, std::ostream* out) { // NOLINT(readability-identifier-naming): GoogleTest's name
    *out << start.name.toStdString();
}

/// Goes back to the battle that it began, so that the game gets somewhere.
Start battleOf(const QString& rules) {
    return {"Table_" + rules, [rules](Driver& driver) {
                const QString path = driver.path("driven.adjutant");
                QList<Scenario> all = examples();
                all.removeIf([&](const Scenario& scenario) { return scenario.rules != rules; });
                const QList<Army> armies = example("plassey").armies;
                if (!QFile::exists(path))
                    startBattle(path, all.value(0, {.rules = rules, .title = rules, .armies = armies}));
                driver.window().openBattle(path);
            }};
}

void keepSample(Driver& driver) {
    if (const QString path = driver.path("sample.adjutant"); !QFile::exists(path))
        driver.library().noteBattle(BattleFile::create(path, {sampleScenario(), sampleBattle()})->summary());
}

void keepArmies(Driver& driver) {
    for (const Scenario& scenario : driver.library().armies().isEmpty() ? examples() : QList<Scenario>()) {
        Army army = scenario.armies.first();
        army.rules = scenario.rules;
        driver.library().saveArmy(army);
    }
}

std::vector<Start> starts() {
    std::vector<Start> all{{"Home", [](Driver&) {}},
                           {"NewBattle", [](Driver& driver) { driver.window().showNewBattle(); }},
                           {"Armies",
                            [](Driver& driver) {
                                keepArmies(driver);
                                driver.window().showArmies();
                            }},
                           {"Battles",
                            [](Driver& driver) {
                                keepSample(driver);
                                driver.window().showBattles();
                            }},
                           {"Review",
                            [](Driver& driver) {
                                keepSample(driver);
                                driver.window().showReview(driver.path("sample.adjutant"));
                            }},
                           {"Rules", [](Driver& driver) { driver.window().showRules(); }},
                           {"HouseRules", [](Driver& driver) { driver.window().showHouseRules(); }},
                           {"Settings", [](Driver& driver) { driver.window().showSettings(); }}};
    all.push_back({"Phones", [](Driver& driver) {
                       battleOf("plassey").go(driver);
                       driver.leaveTheBook();
                       driver.chooseInMenu("Phones");
                   }});
    for (const QString& rules : ruleSetIds())
        all.push_back(battleOf(rules));
    return all;
}

void expectWhatIsShownToBeOnDisk(Driver& driver) {
    ASSERT_TRUE(driver.window().screen());
    if (const OpenBattle* open = driver.window().playing()) {
        const StoredBattle stored = readBattle(open->file->path());
        EXPECT_TRUE(stored.journal.entries() == open->session.journal().entries());
        EXPECT_TRUE(stored.drafts == open->session.drafts());
    }
}

void drive(Driver& driver, const Start& start, int steps) {
    for (int taken = 0; taken < steps && !testing::Test::HasFailure(); ++taken) {
        if (taken % outing == 0) {
            driver.regainWindow();
            driver.window().showHome();
            start.go(driver);
            Player::settle();
        }
        driver.step();
        if (taken % outing == outing - 1)
            expectWhatIsShownToBeOnDisk(driver);
    }
}

using Driven = testing::TestWithParam<Start>;

TEST_P(Driven, NothingCrashesAndEveryFileStillReads) {
    const int asked = qEnvironmentVariableIntValue("ADJUTANT_DRIVER_STEPS");
    const std::uint64_t seed = qEnvironmentVariableIntValue("ADJUTANT_DRIVER_SEED");
    Driver driver(seed << 16 | qChecksum(GetParam().name.toUtf8()));
    drive(driver, GetParam(), asked > 0 ? asked : usualSteps);

    driver.library().backUp(); // which reads every record
    EXPECT_FALSE(QFile::exists(driver.library().path() + ".damaged"));
    for (QDirIterator battles(driver.library().battlesFolder(), {"*.adjutant"}, QDir::Files); battles.hasNext();)
        EXPECT_EQ(errorOf([&] { readBattle(battles.next()); }), "");
    if (HasFailure())
        ADD_FAILURE() << "The last steps:\n"
                      << driver.trace().mid(driver.trace().size() - outing).join(u'\n').toStdString();
}

INSTANTIATE_TEST_SUITE_P(, Driven, testing::ValuesIn(starts()), testing::PrintToStringParamName());

TEST(Driver, PlaysTheGameAndASeedRepeatsItsStepsAndItsDice) {
    const auto play = [] {
        Driver driver(1757);
        drive(driver, battleOf("plassey"), usualSteps);
        QList<Entry> entries = readBattle(driver.path("driven.adjutant")).journal.entries();
        for (Entry& entry : entries)
            entry.time = 0;
        return std::tuple(driver.trace(), entries, Roller().roll({.count = 20}).faces);
    };
    const auto [steps, entries, dice] = play();
    const auto [stepsAgain, entriesAgain, diceAgain] = play();
    EXPECT_EQ(steps, stepsAgain);
    EXPECT_FALSE(entries.isEmpty());
    EXPECT_TRUE(entries == entriesAgain);
    EXPECT_EQ(dice, diceAgain);
}

} // namespace
} // namespace adjutant::test
