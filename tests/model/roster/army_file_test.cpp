#include "model/army/army_edit.h"
#include "model/base/csv.h"
#include "model/lists/carried.h"
#include "model/roster/army_file.h"
#include "model/roster/printing.h"
#include "tests/model/roster/rosters.h"

#if __has_include(<rapidcheck.h>)
#include <rapidcheck.h>
#endif

#include <numeric>
#include <random>

namespace adjutant::test {
namespace {

using roster::Printout;
using testing::HasSubstr;
using testing::Not;

void expectToComeBack(const Army& army) {
    EXPECT_EQ(roster::jsonOf(imported(roster::jsonOf(army), army.rules).army).toStdString(),
              roster::jsonOf(army).toStdString());
    EXPECT_EQ(roster::jsonOf(imported(roster::csvOf(army, *ruleSet(army.rules)), army.rules).army).toStdString(),
              roster::jsonOf(army).toStdString());
}

Army epirus() {
    return imported(roster::readRosterFile(fixture("armies/version-1.json"))).army;
}

TEST(ArmyFile, TheFirstVersionStillOpens) {
    const Army army = epirus();
    EXPECT_EQ(army.name, "Épire");
    ASSERT_EQ(listed(army), "Pyrrhus 1 150; Phalanx 24 245; =1+1 9 49.5");
    EXPECT_EQ(army.commands[1].name, "Milo");
    EXPECT_EQ(army.units[2].command, army.commands[1].id);
    EXPECT_EQ(army.units[2].tag, "M7");
    EXPECT_EQ(army.units[2].get(field::notes), "In the wood,\n\"quietly\"");
    EXPECT_EQ(imported(roster::readRosterFile(fixture("armies/version-1.csv"))).army, army);
}

TEST(ArmyFile, EveryExampleArmyComesBackUnchanged) {
    for (const Scenario& scenario : examples()) {
        for (Army army : scenario.armies) {
            army.rules = scenario.rules;
            army.tidy();
            expectToComeBack(army);
        }
    }
}

constexpr std::array awkwardPieces{"=", "'", "\"", ",", ";",     "\t",      "\r",       "\n",
                                   " ", "-", "3",  "é", "Total", "<b>50%1", "command-1"};

Army withTexts(Army army, const std::function<std::string()>& text, int eighths) {
    for (const char* id : {"", "command-1", "command-2", "unit-2"}) {
        Record& record = *findRecord(army, RecordId(id));
        record.name = QString::fromStdString(text());
        for (const char* key : {"notes", "a", "armour", "from-a-later-version"})
            record.fields.insert(key, QString::fromStdString(text()));
    }
    army.units[0].fields.insert("upgrades", eighths / 8.0);
    return army;
}

#if __has_include(<rapidcheck.h>)
TEST(ArmyFile, AnyTextComesBackUnchanged) {
    const auto text = rc::gen::map(
        rc::gen::resize(4, rc::gen::container<std::vector<const char*>>(rc::gen::elementOf(awkwardPieces))),
        [](const std::vector<const char*>& pieces) {
            return std::accumulate(pieces.begin(), pieces.end(), std::string());
        });
    const Army start = epirus();
    EXPECT_TRUE(rc::check([&] {
        const Army army = withTexts(
            start, [&] { return *text; }, *rc::gen::inRange(-4000, 4000));
        RC_ASSERT(imported(roster::jsonOf(army)).army == army);
        RC_ASSERT(imported(roster::csvOf(army, *ruleSet("wab"))).army == army);
    }));
}
#else
/// The same property, though a case that fails is not shrunk.
TEST(ArmyFile, AnyTextComesBackUnchanged) {
    std::mt19937 random(1757);
    const auto text = [&] {
        std::string joined;
        for (auto count = random() % 5; count > 0; --count)
            joined += awkwardPieces.at(random() % awkwardPieces.size());
        return joined;
    };
    const Army start = epirus();
    for (int round = 0; round < 100; ++round) {
        const Army army = withTexts(start, text, static_cast<int>(random() % 8000) - 4000);
        ASSERT_TRUE(imported(roster::jsonOf(army)).army == army) << round;
        ASSERT_TRUE(imported(roster::csvOf(army, *ruleSet("wab"))).army == army) << round;
    }
}
#endif

TEST(ArmyFile, AFormulaReachesASpreadsheetAsText) {
    EXPECT_THAT(roster::csvOf(epirus(), *ruleSet("wab")).toStdString(), HasSubstr("unit,'=1+1,"));
    EXPECT_EQ(csvRow({"@SUM(A1)", " +1", -3, "a,b"}), "'@SUM(A1),' +1,-3,\"a,b\"\r\n");
}

TEST(ArmyFile, ARowAddedInASpreadsheetBecomesAUnit) {
    const Army army =
        imported(roster::csvOf(epirus(), *ruleSet("wab")) + ",Slingers,,Milo,8\r\n,Paint these first\r\n").army;
    EXPECT_EQ(army.units.last().name, "Slingers");
    EXPECT_EQ(army.units.last().strength(), 8);
    EXPECT_EQ(army.units.last().command, "command-2");
}

TEST(ArmyFile, ATotalAddedInASpreadsheetIsNoUnit) {
    const QByteArray csv = roster::csvOf(epirus(), *ruleSet("wab"));
    for (const char* total : {"Total,,,,65\r\n", ",TOTAL,,,65\r\n"})
        EXPECT_EQ(imported(csv + total).army.units, imported(csv).army.units);
}

TEST(ArmyFile, RefusesWithTheCause) {
    const QByteArray json = roster::jsonOf(epirus());
    const QByteArray csv = roster::csvOf(epirus(), *ruleSet("wab"));
    EXPECT_THAT(refusalOf(json, "adlg"), HasSubstr("for the rules “wab”, not “adlg”"));
    const QList<std::pair<QByteArray, const char*>> files{
        {json.chopped(60), "not JSON"},
        {csv.chopped(5), "cut short"},
        {R"({"name": "package"})", "not a roster"},
        {QByteArray(json).replace("\"version\": 1", "\"version\": 2"), "newer Adjutant"},
        {QByteArray(csv).replace("army 1", "army 2"), "newer Adjutant"},
        {QByteArray(json).replace("\"strength\": 24", "\"strength\": -24"), "strength: expected a whole number"},
        {QByteArray(json).replace("\"units\"", "\"untis\""), "unknown field “untis”"},
        {QByteArray(json).replace("\"Phalanx\"", "7"), "units[2]: name"}};
    for (const auto& [bytes, cause] : files)
        EXPECT_THAT(refusalOf(bytes), HasSubstr(cause));
}

std::string printed(const Army& army, Printout printout) {
    QString html;
    for (const PageBlock& block : roster::pagesOf(army, *ruleSet(army.rules), printout))
        html += block.html;
    return html.toStdString();
}

TEST(Printing, TheOpponentsCopyKeepsSecrets) {
    Army army = epirus();
    army.units[1].set(field::notes, "Refuse the flank");
    army.units[1].set(field::arrives, 3);
    for (const char* secret : {"Refuse the flank", "Arrives on turn 3", "=1+1", "Milo", "444.5"}) {
        EXPECT_THAT(printed(army, Printout::Roster), HasSubstr(secret));
        EXPECT_THAT(printed(army, Printout::OpponentsCopy), Not(HasSubstr(secret)));
    }
    EXPECT_THAT(printed(army, Printout::OpponentsCopy), HasSubstr("Phalanx"));
}

TEST(Printing, ANameStaysText) {
    Army army = epirus();
    army.units[0].name = "<b>50%1 & {x}";
    EXPECT_THAT(printed(army, Printout::Roster), HasSubstr("&lt;b&gt;50%1 &amp; {x}"));
}

TEST(Printing, ForumTextListsUnitsWithoutNotes) {
    const std::string text = roster::forumText(epirus(), *ruleSet("wab"), roster::HiddenUnits::Shown).toStdString();
    EXPECT_THAT(text, HasSubstr("- P2 Phalanx · Models: 24 · M 4  WS 3"));
    EXPECT_THAT(text, HasSubstr("3 units · 444.5 pts"));
    EXPECT_THAT(text, Not(HasSubstr("quietly")));
}

TEST(Printing, ForumTextLeavesHiddenUnitsOutUnlessAsked) {
    const QString text = roster::forumText(epirus(), *ruleSet("wab"));
    for (const char* secret : {"=1+1", "Milo", "444.5", "3 units"})
        EXPECT_THAT(text.toStdString(), Not(HasSubstr(secret)));
    EXPECT_EQ(imported(text.toUtf8()).army.units.size(), 2);
}

Army twentyThreeUnits() {
    Army army = imported("Romans\nCorps 1: brilliant\n4 heavy swordsmen elite\n2 heavy spearmen\n2 LI javelin\n"
                         "Corps 2: competent\n4 heavy swordsmen\n2 javelinmen\n2 LI sling\n"
                         "Corps 3: ordinary\n3 medium cavalry\n3 LH javelin\n1 elephant\n",
                         "adlg")
                    .army;
    army.set(field::player, "Ann <b>");
    army.set(lists::yearField, -202);
    army.units[0].set(field::startsHidden, true);
    army.units[1].set(field::notes, "Refuse the flank");
    return army;
}

qsizetype pageCount(const Army& army, Printout printout) {
    return pdfOf("Title", roster::pagesOf(army, *ruleSet(army.rules), printout)).count("/Type /Page\n");
}

TEST(Printing, TheTournamentSheetGroupsLikeUnitsOnOnePage) {
    Army army = twentyThreeUnits();
    ASSERT_EQ(army.units.size(), 23);
    const std::string sheet = printed(army, Printout::TournamentSheet);
    const std::string firstFour = (army.units[0].tag + "–" + army.units[3].tag).toStdString();
    for (const char* wanted : {"Ann &lt;b&gt;", "202 BC", "Initiative: 1", "Break point: 23", "Camp: Unfortified",
                               "Commander: Brilliant", "Commander: Ordinary", firstFour.c_str()})
        EXPECT_THAT(sheet, HasSubstr(wanted));
    for (const char* secret : {"Refuse the flank", "hidden"})
        EXPECT_THAT(sheet, Not(HasSubstr(secret)));
    EXPECT_EQ(pageCount(army, Printout::TournamentSheet), 1);
    for (Unit& unit : army.units) // no two alike
        unit.name += " of the household of " + unit.tag;
    EXPECT_EQ(pageCount(army, Printout::TournamentSheet), 1);
}

TEST(Printing, EveryExampleUnitHasItsCardAndEveryArmyOneSheet) {
    for (const Scenario& scenario : examples()) {
        for (const Army& army : scenario.armies) {
            const QString cards = QString::fromStdString(printed(army, Printout::UnitCards));
            EXPECT_EQ(cards.count("font-size:15px;font-weight:bold"), army.units.size());
            EXPECT_EQ(pageCount(army, Printout::TournamentSheet), 1) << army.name.toStdString();
        }
    }
}

TEST(Printing, ACardShowsWhatTheTableWorksOut) {
    const std::string cards = printed(twentyThreeUnits(), Printout::UnitCards);
    for (const char* wanted : {"Protection", "Cohesion: 4 of 4", "Heavy swordsmen"})
        EXPECT_THAT(cards, HasSubstr(wanted));
    EXPECT_THAT(cards, Not(HasSubstr("Refuse the flank")));
}

TEST(Printing, ColumnHeadingsAreRepeatedOnTheNextPage) {
    int headings = 0;
    const PageBlock tall{.draw = [](QPainter&, const QRectF&) {}, .height = 600};
    pdfOf("Title",
          {{.draw = [&](QPainter&, const QRectF&) { ++headings; }, .height = 20, .repeats = true}, tall, tall});
    EXPECT_EQ(headings, 2);
}

TEST(Printing, WhatIsKeptTogetherIsNeverSplitBetweenPages) {
    QList<double> tops;
    const auto draw = [&](QPainter&, const QRectF& area) { tops << area.top(); };
    const QByteArray pdf = pdfOf("Title", {{.draw = draw, .height = 800},
                                           {.draw = draw, .height = 100, .keepWithNext = true},
                                           {.draw = draw, .height = 200}});
    EXPECT_EQ(tops, (QList<double>{0, 0, 100}));
    EXPECT_EQ(pdf.count("/Type /Page\n"), 2);
}

} // namespace
} // namespace adjutant::test
