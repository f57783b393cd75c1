// Two windows on one library keep each other's work.
#include "model/army/army_edit.h"
#include "model/base/json.h"
#include "model/storage/library.h"
#include "model/storage/merge.h"
#include "tests/support/model/game.h"

#include <QTemporaryDir>

namespace adjutant::test {
namespace {

std::string mergedText(const char* base, const char* ours, const char* theirs) {
    const auto parsed = [](const char* text) { return json::parseObject(QByteArray(text).replace('\'', '"')); };
    return json::compact(merged(parsed(base), parsed(ours), parsed(theirs))).replace('"', '\'').toStdString();
}

TEST(Merge, KeepsBothChangesAndOursWhereTheyMeet) {
    EXPECT_EQ(mergedText("{'a':1,'b':1,'c':1,'d':1}", "{'a':2,'b':1,'c':2,'d':1}", "{'a':1,'b':3,'c':3,'e':3}"),
              "{'a':2,'b':3,'c':2,'e':3}");
}

TEST(Merge, WhatOneRemovedAndTheOtherChangedIsKeptWhole) {
    const char* base = "{'list':[{'id':'a','n':1,'o':1},{'id':'b'}]}";
    const char* changed = "{'list':[{'id':'a','n':2,'o':1},{'id':'b'}]}";
    EXPECT_EQ(mergedText(base, "{}", changed), "{'list':[{'id':'a','n':2,'o':1}]}");
    EXPECT_EQ(mergedText(base, changed, "{'list':[{'id':'b'}]}"), changed);
}

TEST(Merge, AnIdThatBothAddedIsChangedInOursWithWhatRefersToIt) {
    EXPECT_EQ(mergedText("{}", "{'list':[{'id':'a','n':1,'name':'a'}],'uses':'a'}", "{'list':[{'id':'a','n':2}]}"),
              "{'list':[{'id':'a','n':2},{'id':'a-2','n':1,'name':'a'}],'uses':'a-2'}");
}

TEST(Merge, ListsWithoutIdsGoByPlaceOrByValue) {
    EXPECT_EQ(mergedText("{'l':[{'a':1,'b':1},2]}", "{'l':[{'a':5,'b':1},2]}", "{'l':[{'a':1,'b':6},7]}"),
              "{'l':[{'a':5,'b':6},7]}");
    EXPECT_EQ(mergedText("{'l':[1,1,2]}", "{'l':[1,1,2,3]}", "{'l':[1,2,4,5]}"), "{'l':[1,2,4,5,3]}");
}

TEST(Merge, AMoveByEitherSurvivesAnAdditionByTheOther) {
    const char* base = "{'l':[{'id':'a'},{'id':'b'}]}";
    const char* moved = "{'l':[{'id':'b'},{'id':'a'}]}";
    const char* added = "{'l':[{'id':'c'},{'id':'a'},{'id':'b'}]}";
    EXPECT_EQ(mergedText(base, moved, added), "{'l':[{'id':'c'},{'id':'b'},{'id':'a'}]}");
    EXPECT_EQ(mergedText(base, added, moved), "{'l':[{'id':'c'},{'id':'b'},{'id':'a'}]}");
}

struct TwoLibraries : testing::Test {
    QTemporaryDir folder;
    Library one{folder.filePath("library.sqlite")};
    Library other{one.path()};
};

TEST_F(TwoLibraries, UnitsAddedInEachAreAllKeptWithIdsAndTagsOfTheirOwn) {
    Army before = example("plassey").armies[0];
    one.saveArmy(before);
    Army ours = before;
    Army theirs = before;
    addUnits(theirs, {{{"Theirs"}}}, 2, {});
    other.saveArmy(theirs, before);
    addUnits(ours, {{{"Ours"}}}, 1, {});
    ours.name = "Renamed";
    one.saveArmy(ours, before);

    EXPECT_EQ(other.army(before.id), ours);
    EXPECT_EQ(ours.name, "Renamed");
    EXPECT_EQ(ours.units.first(theirs.units.size()), theirs.units);
    ASSERT_EQ(ours.units.size(), before.units.size() + 3);
    EXPECT_EQ(ours.units.last().name, "Ours");
    EXPECT_EQ(std::ranges::count(ours.units, ours.units.last().tag, &Unit::tag), 1);
}

TEST_F(TwoLibraries, OnlyTheChartCellsThatChangedAreWritten) {
    const QMap<QString, Fields> before{{"fire", {{"a", 1}, {"b", 1}}}};
    one.setChartCells("bfe", before);
    other.setChartCell("bfe", "fire", "a", 2);
    one.setChartCells("bfe", {{"fire", {{"a", 1}, {"c", 3}}}}, before);
    EXPECT_EQ(other.chartCells("bfe"), (QMap<QString, Fields>{{"fire", {{"a", 2}, {"c", 3}}}}));
}

} // namespace
} // namespace adjutant::test
