#include "model/base/language.h"
#include "model/house/rulebook.h"
#include "tests/support/model/game.h"

#include <QScopeGuard>

namespace adjutant::test {
namespace {

using house::Phrase;
using testing::HasSubstr;

class Phrases : public testing::Test {
protected:
    static house::Rulebook bookOfWells() {
        const house::Sheet sheet = house::sheetFromJson(example("wells").sheet);
        return {house::withOwnUnits(ruleSet("blank"), sheet.mechanics), sheet};
    }
    Phrase read(const QString& typed, Phrase::Wanted wanted = Phrase::Wanted::Anything) const {
        return {typed, wanted, house::known::unit | house::known::other | house::known::answers, book.vocabulary};
    }
    /// For five shaken stands with muskets, against a gun of two.
    int valueOf(const QString& typed) const {
        const std::array<Fields, 2> units{
            Fields{{"strength", 5}, {"strength-lost", 3}, {"morale", 8}, {"weapon", 1}, {"shaken", 1}, {"range", 1}},
            Fields{{"strength", 2}, {"weapon", 2}}};
        return read(typed).value({[&](const auto& term, bool ofOther) {
            return units.at(ofOther ? 1 : 0).value(term.question.key).toInt();
        }});
    }
    std::string faultOf(const QString& typed, Phrase::Wanted wanted = Phrase::Wanted::Anything) const {
        return read(typed, wanted).fault().toString().toStdString();
    }

    house::Rulebook book = bookOfWells();
};

TEST_F(Phrases, AmountsAreWorkedOutAsAPlayerWouldReadThem) {
    for (const auto& [typed, wanted] :
         QList<std::pair<QString, int>>{{"Stands", 5},
                                        {"morale-stands lost", 5},
                                        {"its morale − losses + 1", 6},
                                        {"2 + 3 x 4", 14},
                                        {"(2 + 3) * 4", 20},
                                        {"stands / 2", 2},
                                        {"half stands, rounded up", 3},
                                        {"-stands / 2", -3},
                                        {"stands × 3 up to 12", 12},
                                        {"4 if gun, otherwise stands", 5},
                                        {"4 if the target's weapon is gun else stands", 4},
                                        {"2 if square", 0},
                                        {"stands / enemy stands", 2},
                                        {"score", 6},
                                        {"target score", 3}})
        EXPECT_EQ(valueOf(typed), wanted) << typed.toStdString();
}

TEST_F(Phrases, ConditionsHoldAsAPlayerWouldReadThem) {
    for (const char* typed : {"shaken", "it is shaken and not in square", "musket", "weapon is not none",
                              "target is not shaken", "square and fanatic or shaken", "stands at least 5",
                              "stands is more than target stands", "long", "stands <= 5", "not (square or gun)"})
        EXPECT_EQ(valueOf(typed), 1) << typed;
    for (const char* typed : {"square and (fanatic or shaken)", "enemy shaken", "stands less than 5", "morale is 9"})
        EXPECT_EQ(valueOf(typed), 0) << typed;
}

TEST_F(Phrases, AMistakeIsNamed) {
    for (const auto& [typed, fault] :
         QList<std::pair<QString, const char*>>{{"moral - 1", "Did you mean “morale”?"},
                                                {"system(\"ls\")", "“system” is not a value"},
                                                {"stands +", "something must follow “+”"},
                                                {"stands stands", "“stands” cannot follow “stands”"},
                                                {"(stands + 1", "a bracket is not closed"},
                                                {"stands / 0", "it divides by zero"},
                                                {"6 / (morale - 7)", "something that can be zero"},
                                                {"6 / stands lost", "something that can be zero"},
                                                {"weapon is spear", "one of Rifle, Musket, Gun and None"},
                                                {"hits / 2", "“hits” cannot be known here"},
                                                {"shaken + 1", "“shaken” is not a number"},
                                                {"D6", "dice cannot be rolled here"},
                                                {"1.5", "only whole numbers"},
                                                {"5000", "limit of 999"},
                                                {QString("(").repeated(5000), "limit of 60 words"}})
        EXPECT_THAT(faultOf(typed), HasSubstr(fault)) << typed.left(40).toStdString();
    EXPECT_THAT(faultOf("weapon", Phrase::Wanted::Condition), HasSubstr("as in “weapon is rifle”"));
    EXPECT_THAT(faultOf("stands at least 2", Phrase::Wanted::Amount), HasSubstr("a number is wanted"));
    EXPECT_EQ(valueOf("999 * 999 * 999 * 999"), 1000000);
}

TEST_F(Phrases, EveryTemplatesPhraseIsShownInEachLanguageAndReadBackTheSame) {
    const auto english = qScopeGuard([] { useLanguage("en"); });
    for (const char* language : {"en", "fr"}) {
        useLanguage(language);
        for (const Scenario& scenario : examples()) {
            const house::Sheet sheet = house::sheetFromJson(scenario.sheet);
            const house::Rulebook game(house::withOwnUnits(ruleSet(scenario.rules), sheet.mechanics), sheet);
            QList<std::pair<Phrase, house::Knowledge>> phrases{{game.lastScore, house::knownToEndings}};
            for (const house::ReadEnding& ending : game.endings)
                phrases << std::pair(ending.amount, house::knownToEndings)
                        << std::pair(ending.reaches, house::knownToEndings);
            for (const house::ReadRoll& roll : game.rolls)
                for (const Phrase& phrase : roll.phrases())
                    phrases << std::pair(phrase, house::RollKnowledge(roll.rule).after | house::known::dice);
            for (const auto& [phrase, knowledge] : std::as_const(phrases)) {
                const Phrase back(phrase.shown(), Phrase::Wanted::Anything, knowledge, game.vocabulary);
                EXPECT_EQ(phrase.fault(), Text());
                EXPECT_EQ(back.fault(), Text()) << phrase.shown().toStdString();
                EXPECT_EQ(back.stored(), phrase.stored());
            }
        }
    }
}

TEST_F(Phrases, OneThatIsStoredOutlastsARenaming) {
    const QString stored = read("Morale - stands lost").stored();
    house::Sheet sheet = book.sheet;
    sheet.mechanics.strengthName = "Figures";
    sheet.mechanics.values[0].name = "Pluck";
    book = house::Rulebook(house::withOwnUnits(ruleSet("blank"), sheet.mechanics), sheet);
    EXPECT_EQ(read(stored).shown(), "pluck − figures lost");
}

TEST(OwnValues, WhatTheyCanBeIsReadAndOptionsKeepTheirIds) {
    house::OwnValue value;
    value.hold("-1 to 3");
    EXPECT_EQ(std::pair(value.lowest, value.highest), std::pair(-1, 3));
    value.hold("Light horse, foot");
    value.hold("Hussars, foot");
    value.hold("guns, foot, Hussars");
    EXPECT_THAT(house::idsOf(value.options), testing::ElementsAre("guns", "foot", "light-horse"));
    for (const char* typed : {"9 to 6", "rifle", "a, A", "1, 2"})
        EXPECT_NE(errorOf([&] { value.hold(typed); }), "") << typed;
    EXPECT_EQ(value.holds(), "guns, foot, Hussars");
}

} // namespace
} // namespace adjutant::test
