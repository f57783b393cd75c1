#include "model/army/army_face.h"
#include "tests/model/roster/rosters.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

QByteArray costs(double points) {
    return "<costs><cost name='CP' value='3'/><cost name=' Point(s)' value='" + QByteArray::number(points) +
           "'/></costs>";
}

QByteArray profile(const QByteArray& name, const QByteArray& stats) {
    QByteArray xml = "<profiles><profile name='" + name + "'><characteristics>";
    const QByteArrayList columns{"Mv", "WS", "BS", "S", "T", "W", "I", "A", "LD"};
    for (qsizetype index = 0; index < columns.size(); ++index)
        xml += "<characteristic name='" + columns[index] + "'>" + stats.split(' ')[index] + "</characteristic>";
    return xml + "</characteristics></profile></profiles>";
}

QByteArray selection(const QByteArray& name, const QByteArray& type, int number, double points,
                     const QByteArray& own = {}, const QByteArray& below = {}) {
    return "<selection name='" + name + "' type='" + type + "' number='" + QByteArray::number(number) + "'>" + own +
           "<selections>" + below + "</selections>" + costs(points) + "</selection>";
}

QByteArray force(const QByteArray& selections, const QByteArray& nested = {}) {
    return "<force name='Wing'><selections>" + selections + "</selections><forces>" + nested + "</forces></force>";
}

QByteArray rosterXml(double stated, const QByteArray& forces) {
    return "<?xml version='1.0'?>\n<roster name='Kings &amp; Co' xmlns='urn:roster'>" + costs(stated) + "<forces>" +
           forces + "</forces></roster>";
}

const QByteArray king = selection("King", "unit", 1, 100, profile("King", "4 6 5 4 4 3 6 3 9"),
                                  selection("Horse", "upgrade", 1, 12, profile("Horse", "8 3 0 3 - - 3 1 5")) +
                                      selection("Shield", "upgrade", 1, 2.5));
const QByteArray lancers =
    selection("War Horse Lancers", "unit", 1, 0,
              profile("War Horse", "8 3 0 3 3 1 3 1 5") + profile("Rider", "4 4 3 3 3 1 3 1 8"),
              selection("Captain", "upgrade", 1, 10, profile("Captain", "4 4 3 3 3 1 3 2 9")) +
                  selection("Troopers", "model", 8, 160) + selection("Unwilling", "upgrade", 1, -8));

TEST(BattleScribe, AddsUpEachUnitAndFindsItsRankAndFile) {
    const auto read = imported(rosterXml(276.5, force(king + lancers)));
    EXPECT_EQ(read.army.name, "Kings & Co");
    ASSERT_EQ(listed(read.army), "King 1 114.5; War Horse Lancers 8 162");
    EXPECT_EQ(profileOf(read.army.units[0]), "4 6 5 4 4 3 6 3 9");
    EXPECT_EQ(profileOf(read.army.units[1]), "4 4 3 3 3 1 3 1 8");
    EXPECT_EQ(read.army.units[0].fields["shield"], Value("shield"));
    EXPECT_EQ(read.army.units[1].fields["troops"], Value("cavalry"));
    EXPECT_THAT(read.army.units[0].get(field::notes).toStdString(), HasSubstr("Horse: 8 3 0 3 - - 3 1 5"));
    EXPECT_EQ(warningsOf(read),
              "Not understood, and kept in the name or notes: “Captain” (row 2) and “Unwilling” (row 2)");
}

TEST(BattleScribe, GoesByContentAndNotByWrapping) {
    const QByteArray xml = rosterXml(114.5, force(king));
    EXPECT_EQ(listed(imported(zipped({{"any name", xml}})).army), "King 1 114.5");
    EXPECT_EQ(listed(imported(zipped({{"__MACOSX/._a.ros", "x"}, {"a.ros", "\xEF\xBB\xBF\n" + xml}})).army),
              "King 1 114.5");
}

TEST(BattleScribe, TheStatedTotalTellsWhetherParentsIncludeTheirChildren) {
    EXPECT_EQ(listed(imported(rosterXml(100, force(king))).army), "King 1 100");
    const auto stale = imported(rosterXml(480, force(king)));
    EXPECT_EQ(listed(stale.army), "King 1 114.5");
    EXPECT_EQ(stale.statedPoints, Points(480));
    EXPECT_THAT(warningsOf(stale), HasSubstr("states a total of 480 points, but its units add up to 114.5"));
}

TEST(BattleScribe, NestedForcesBecomeCommands) {
    const Army army = imported(rosterXml(276.5, force(king, force(lancers)))).army;
    ASSERT_EQ(army.commands.size(), 2);
    EXPECT_EQ(army.commands[1].name, "Wing 2");
    EXPECT_EQ(army.units[1].command, army.commands[1].id);
}

TEST(BattleScribe, TellsUnitsFromSettingsWhateverTheirType) {
    const auto read = imported(
        rosterXml(95, force(selection("Battle size", "upgrade", 1, 0, {}, selection("Small", "upgrade", 1, 0)) +
                            selection("Slingers", "upgrade", 1, 0, {}, selection("Slinger", "upgrade", 10, 50)) +
                            selection("Hero", "upgrade", 1, 0, {}, selection("Hero", "model", 1, 45)))));
    EXPECT_EQ(listed(read.army), "Slingers 10 50; Hero 1 45");
    EXPECT_THAT(warningsOf(read), HasSubstr("Left out as settings, with no models and no points: Battle size"));
    EXPECT_THAT(warningsOf(read), HasSubstr("No whole profile"));
}

TEST(BattleScribe, CountsRankAndFileThatAreTypedAsUpgradesButNotMounts) {
    const QByteArray captain = selection("Captain", "model", 1, 20, profile("Captain", "4 4 3 3 3 1 3 2 8"));
    const QByteArray horses = selection("Horse", "upgrade", 9, 0, profile("Horse", "8 3 0 3 - - 3 1 5"));
    const auto unit = [&](const QByteArray& squad) {
        return imported(rosterXml(100, force(selection("Oath Riders", "unit", 1, 0, {}, captain + squad + horses))))
            .army;
    };
    const Army army = unit(selection("Trooper", "upgrade", 8, 80, profile("Trooper", "4 3 3 3 3 1 3 1 7")));
    EXPECT_EQ(listed(army), "Oath Riders 9 100");
    EXPECT_EQ(profileOf(army.units[0]), "4 3 3 3 3 1 3 1 7");
    EXPECT_EQ(listed(unit(selection("Rider", "upgrade", 8, 80))), "Oath Riders 9 100");
}

TEST(BattleScribe, ACorpsHoldsItsCommanderAndItsBases) {
    const QByteArray corps =
        selection("1400 - 800 BC Corp", "upgrade", 1, 0, {},
                  selection("Archers", "unit", 1, 0, {},
                            selection("Bowmen Mediocre", "unit", 3, 15) +
                                selection("Light Infantry", "unit", 2, 8, {}, selection("Bows", "upgrade", 2, 0))) +
                      selection("Commander", "upgrade", 1, 0, {},
                                selection("Competent Commander", "upgrade", 1, 3) +
                                    selection("Included in Unit", "upgrade", 1, -3)));
    const auto read = imported(rosterXml(29, force(corps + selection("Fortified Camp", "upgrade", 1, 6))), "adlg");
    EXPECT_EQ(listed(read.army), "Archers 3 5; Archers 3 5; Archers 3 5; Archers 2 4; Archers 2 4");
    EXPECT_EQ(read.army.units[4].type, "light-bows");
    EXPECT_EQ(read.army.commands[0].fields["commander"], Value("competent"));
    EXPECT_EQ(ruleSet("adlg")->army().points(read.army), Points(29));
}

TEST(BattleScribe, KeepsOddStatsAndAsksForDoubtfulCountsToBeChecked) {
    const auto read = imported(
        rosterXml(60, force(selection("Onager", "unit", 1, 60, {},
                                      selection("Onager", "model", 1, 0, profile("Onager", "- - - 7 7 3  D6 -")) +
                                          selection("Crew", "model", 3, 0, profile("Crew", "4 3 3 3 3 1 3 1 7"))))));
    EXPECT_EQ(profileOf(read.army.units[0]), "- - - 7 7 3 - D6 -");
    EXPECT_THAT(warningsOf(read), HasSubstr("Onager: check the count"));
    EXPECT_THAT(warningsOf(read), HasSubstr("“D6” is no usual value for A"));
}

TEST(BattleScribe, ReadsTheOldLayoutAndAPlayersOwnNames) {
    const auto read =
        imported(R"(<roster name="Old" points="90.0"><forces><force><categories><category name="Core"><selections>
        <selection name="Spearmen" customName="The Reds" type="unit" points="0"><selections>
        <selection name="Spearman" type="model" number="15" points="90.0"/></selections></selection>
        </selections></category></categories></force></forces></roster>)");
    EXPECT_EQ(listed(read.army), "The Reds 15 90");
    EXPECT_EQ(read.statedPoints, Points(90));
}

TEST(BattleScribe, AnEmptyRosterSaysSo) {
    const auto read = imported("<roster name='None'/>");
    EXPECT_TRUE(read.army.units.isEmpty());
    EXPECT_THAT(warningsOf(read), HasSubstr("no units"));
}

TEST(BattleScribe, RefusesWithTheCause) {
    const auto nested = [](int depth) {
        return rosterXml(0, force(QByteArray("<selection name='A' type='unit'><selections>").repeated(depth) +
                                  QByteArray("</selections></selection>").repeated(depth)));
    };
    const QByteArray whole = rosterXml(114.5, force(king));
    const QList<std::pair<QByteArray, const char*>> files{
        {whole.chopped(40), "cut short"},
        {zipped({{"a.ros", whole}}).chopped(40), "cut short"},
        {QByteArray(whole).replace("</costs>", "</cost>"), "damaged on line 2"},
        {QByteArray(whole).replace("'100'", "'lots'"), "Line 2: “lots” is not a number"},
        {R"({"roster": {"forces": [{"selections": [{"name": "A", "number": "many"}]}]}})", "A: “many” is not a number"},
        {R"({"roster": {"forces": 3}})", "expected a list"},
        {R"({"roster": {"forces": [)" + QByteArray(R"({"selections": [)").repeated(200), "limit of 64"},
        {"<catalogue/>", "data file"},
        {"<html><body/></html>", "not a roster"},
        {"<!DOCTYPE roster [<!ENTITY a 'b'>]><roster name='&a;'/>", "entities"},
        {zipped({{"a.txt", "a"}, {"b.txt", "b"}}), "zip of 2 files"},
        {zipped({{"a.ros", QByteArray(32 * 1024 * 1024 + 1, ' ')}}), "limit of 32 MB"},
        {nested(65), "limit of 64"},
        {"<roster>" + QByteArray("<a>").repeated(100000) + "</roster>", "limit of 64"},
        {rosterXml(0, force(selection("A", "unit", 1, 1).repeated(2001))), "limit of 2000 units"}};
    for (const auto& [bytes, cause] : files)
        EXPECT_THAT(refusalOf(bytes), HasSubstr(cause));
    EXPECT_EQ(refusalOf(nested(64)), "accepted: A 1 0");
}

} // namespace
} // namespace adjutant::test
