#include "tests/model/roster/list_files.h"

namespace adjutant::test {
namespace {

using lists::ArmyList;
using lists::Span;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

ArmyList hillTribes() {
    return listIn({listFixture("hill-tribes.cat"), listFixture("ancients.gst")});
}

ArmyList riverKings() {
    return listIn({listFixture("bases.gst"), listFixture("river-kings.cat")}, "adlg");
}

/// Of an army of 1,000 points in that war.
std::string faultsOfTribe(const QString& war, const QList<Unit>& units) {
    const ArmyList list = hillTribes();
    const auto rules = ruleSet("wab");
    Army army{.rules = "wab", .units = units};
    army.fields.insert("points-limit", 1000);
    army.tidy();
    lists::carry(army, list, *rules);
    lists::chooseVariant(army, list, std::ranges::find(list.variants, war, &lists::Variant::name)->id);
    QList<Text> faults;
    for (const Warning& fault : lists::verdictOn(army, *rules, rules->checkedOptions({})).faults)
        faults << fault.text;
    return Text::sentences(faults).toString().toStdString();
}

QByteArrayList catalogueOf(const QByteArray& entries, const QByteArray& shared = {}) {
    return {"<catalogue id='c' name='Test' gameSystemId='g'><selectionEntries><selectionEntry id='u' name='Guard' "
            "type='unit'><costs><cost name='pts' typeId='points' value='50'/></costs>" +
                entries + "</selectionEntry></selectionEntries><sharedSelectionEntries>" + shared +
                "</sharedSelectionEntries></catalogue>",
            "<gameSystem id='g' name='Game'/>"};
}

QByteArray linkTo(const QByteArray& id) {
    return "<entryLinks><entryLink name='Link' targetId='" + id + "'/></entryLinks>";
}

TEST(Catalogue, PricesAreForAModelOrForTheUnit) {
    const ArmyList list = hillTribes();
    EXPECT_EQ(list.notRead.join(u' ').toStdString(), "");
    EXPECT_EQ(list.entries.size(), 4);
    EXPECT_EQ(entryCalled(list, "Warriors").models, (Span{10, 40}));
    EXPECT_EQ(pointsPaid(unitFrom(list, "Warriors", 20)), 100);
    EXPECT_EQ(pointsPaid(unitFrom(list, "Warriors", 20, {"Musician", "Thrusting spears"})), 125);
    EXPECT_EQ(pointsPaid(unitFrom(list, "Warriors", 11, {"Thrusting spears", "Composite bow"})), 71.5);
    EXPECT_EQ(pointsPaid(unitFrom(list, "Warriors", 20, {"Veterans"})), 140);  // written on the model
    EXPECT_EQ(pointsPaid(unitFrom(list, "Noble cavalry", 6, {"Lance"})), 138); // written within it
    EXPECT_EQ(pointsPaid(unitFrom(list, "Army General", 1, {"Ride a horse", "Heavy armour"})), 132);
    EXPECT_EQ(pointsPaid(unitFrom(list, "War elephant", 1)), 116);
    EXPECT_EQ(pointsPaid(unitFrom(list, "War elephant", 1, {"Crew", "Crew", "Crew", "Light armour"})), 130);
}

TEST(Catalogue, KitAndOptionsBecomeTraits) {
    const ArmyList list = hillTribes();
    const QStringList kit{"missile", "shield", "warband", "musician", "ws"};
    EXPECT_EQ(valuesOf(unitFrom(list, "Warriors", 10), kit), "javelin shield true - 3");
    EXPECT_EQ(valuesOf(unitFrom(list, "Warriors", 10, {"Composite bow", "Musician", "Veterans"}), kit),
              "bow shield true true 4");
    const QStringList rider{"role", "troops", "armour", "m"};
    EXPECT_EQ(valuesOf(unitFrom(list, "Army General", 1, {"Ride a horse"}), rider), "general cavalry - 8");
    // The rules slow him themselves.
    EXPECT_EQ(valuesOf(unitFrom(list, "Army General", 1, {"Heavy armour"}), rider), "general - heavy 5");
    EXPECT_EQ(valuesOf(unitFrom(list, "Noble cavalry", 5, {"Lance"}), {"troops", "weapon"}), "cavalry lance");
    EXPECT_EQ(valuesOf(unitFrom(list, "War elephant", 1), {"troops", "strength", "crew", "t", "a"}),
              "elephant 1 2 6 D6");
    EXPECT_THAT(list.notes.toStdString(), AllOf(HasSubstr("Dreadful howl"), Not(HasSubstr("Warband"))));
}

TEST(Catalogue, ACompositionChoosesSharesUnitsAndCategories) {
    const ArmyList list = hillTribes();
    ASSERT_EQ(list.variants.size(), 2); // and not another army's
    const Unit king = unitFrom(list, "Army General", 1);
    const Unit warriors = unitFrom(list, "Warriors", 20);
    const Unit nobles = unitFrom(list, "Noble cavalry", 27);
    const Unit elephant = unitFrom(list, "War elephant", 1);
    EXPECT_EQ(faultsOfTribe("Border war", {king, warriors, unitFrom(list, "Noble cavalry", 16)}), "");
    EXPECT_THAT(faultsOfTribe("Border war", {king, warriors, nobles}), HasSubstr("1/3 at most"));
    EXPECT_EQ(faultsOfTribe("Great revolt", {king, warriors, nobles, elephant}), "");
    EXPECT_THAT(faultsOfTribe("Border war", {king, warriors, elephant}), HasSubstr("Great revolt"));
    EXPECT_THAT(faultsOfTribe("Great revolt", {king, warriors, elephant, elephant, elephant}),
                HasSubstr("War elephant must number at most 2"));
    EXPECT_THAT(faultsOfTribe("Great revolt", {king, nobles}),
                AllOf(HasSubstr("Warriors must"), HasSubstr("Noble cavalry must")));
    const Unit veterans = unitFrom(list, "Warriors", 10, {"Veterans"});
    EXPECT_THAT(faultsOfTribe("Border war", {king, veterans, veterans}), HasSubstr("Veterans must"));
    EXPECT_THAT(faultsOfTribe("Border war", {unitFrom(list, "Army General", 1, {"Barding"}), warriors}),
                HasSubstr("with Ride a horse"));
}

TEST(Catalogue, ACorpsForEachPeriodHoldsLinkedEntries) {
    const ArmyList list = riverKings();
    EXPECT_EQ(list.notRead.join(u' ').toStdString(), "");
    ASSERT_EQ(list.variants.size(), 2);
    EXPECT_EQ(list.variants[0].years, (Span{-2000, -900}));
    EXPECT_EQ(list.variants[1].name, "From 900 BC");
    ASSERT_EQ(list.entries.size(), 2);
    EXPECT_EQ(entryCalled(list, "Town archers").limits, (QList<lists::Limit>{{.units = {4, 12}}}));
    EXPECT_EQ(entryCalled(list, "Town archers").when, lists::Condition());
    EXPECT_EQ(entryCalled(list, "Royal carts").when.any, QStringList{list.variants[1].id});
    const QStringList keys{"troops", "weapon", "quality", "armour", "strength", "stated-points"};
    EXPECT_EQ(valuesOf(unitFrom(list, "Town archers", 0, {"Bowmen"}), keys), "bowmen - - - 3 7");
    EXPECT_EQ(valuesOf(unitFrom(list, "Town archers", 0, {"Elite"}), keys), "light-infantry sling elite - 2 5");
    EXPECT_EQ(valuesOf(unitFrom(list, "Royal carts", 0, {"Elite"}), keys), "heavy-chariots - elite - 3 12");
}

TEST(Catalogue, ItsRanksOfCommanderAreChecked) {
    const QByteArray ranks =
        "<selectionEntries><selectionEntry id='c' name='Commander'><selectionEntries><selectionEntry id='c1' "
        "name='Competent commander'/></selectionEntries></selectionEntry></selectionEntries><entryLinks>";
    const ArmyList list = listIn({listFixture("bases.gst"), listFixture("river-kings.cat")
                                                                .replace("BC Corps\" type=\"upgrade\"><entryLinks>",
                                                                         "BC Corps\" type=\"upgrade\">" + ranks)},
                                 "adlg");
    const auto faultsWith = [&](const QByteArray& rank) {
        Army army = imported("Corps 1: " + rank + "\n4 Town archers\n", "adlg").army;
        lists::carry(army, list, *ruleSet("adlg"));
        return std::ranges::count_if(lists::verdictOn(army, *ruleSet("adlg"), {}).faults, [](const Warning& fault) {
            return fault.text.toString().contains("the list does not allow");
        });
    };
    EXPECT_EQ(faultsWith("competent"), 0);
    EXPECT_EQ(faultsWith("brilliant"), 1);
}

TEST(Catalogue, ARiderMovesAsHisMountDoes) {
    QByteArray cat = listFixture("hill-tribes.cat");
    const qsizetype from = cat.indexOf("<profile id=\"p-Noble\"");
    const QByteArray rider = cat.mid(from, cat.indexOf("</profile>", from) + 10 - from);
    cat.replace(rider, QByteArray(rider).replace(">8<", ">4<") +
                           QByteArray(rider).replace("Noble", "Pony").replace(">7<", ">5<"));
    EXPECT_EQ(valuesOf(unitFrom(listIn({cat, listFixture("ancients.gst")}), "Noble cavalry", 5), {"m", "ld"}), "8 7");
}

TEST(Catalogue, TheOldSchemaIsRead) {
    const ArmyList list = listIn({listFixture("old-schema.cat"), listFixture("old-schema.gst")});
    EXPECT_EQ(list.notRead.join(u' ').toStdString(), "");
    EXPECT_EQ(valuesOf(unitFrom(list, "Cohort", 10, {"Heavy armour"}), {"armour", "ld", "stated-points"}),
              "heavy 8 150");
    EXPECT_EQ(entryCalled(list, "Cohort").limits, (QList<lists::Limit>{{.units = {1, 6}}}));
    EXPECT_EQ(list.categories.value(0).limits, (QList<lists::Limit>{{.leastShare = lists::Share{1, 2}}}));
}

TEST(Catalogue, ZippedFilesAreTheSame) {
    EXPECT_EQ(
        listIn({zipped({{"a.gst", listFixture("ancients.gst")}}), zipped({{"b", listFixture("hill-tribes.cat")}})}),
        hillTribes());
}

TEST(Catalogue, WhatCannotBeCarriedOverIsNamed) {
    const auto changed = [](const char* from, const char* to) {
        return listRefusal({listFixture("hill-tribes.cat").replace(from, to), listFixture("ancients.gst")});
    };
    EXPECT_THAT(changed(R"(field="limit::points" scope="roster" childId="any")",
                        R"(field="selections" scope="force" childId="warriors")"),
                HasSubstr("a count that is not checked: War elephant"));
    EXPECT_THAT(changed(R"(<repeat value="1" repeats="1" field="selections" scope="parent" childId="warrior")",
                        R"(<repeat value="3" repeats="1" field="selections" scope="parent" childId="warrior")"),
                HasSubstr("only the usual one is used: Warriors, Composite bow"));
    EXPECT_THAT(changed(R"(value="40" field="selections")", R"(value="40" field="points")"),
                HasSubstr("not checked: Warriors, Warrior"));
    EXPECT_THAT(listRefusal(catalogueOf(linkTo("lost"))),
                HasSubstr("missing, so it was left out: Guard, “Link” (line 1, to lost)"));
    EXPECT_THAT(listRefusal(catalogueOf(linkTo("a"),
                                        "<selectionEntry id='a' name='Ring'>" + linkTo("a") + "</selectionEntry>")),
                AllOf(HasSubstr("accepted: Links loop"), HasSubstr("Ring")));
}

TEST(Catalogue, FilesThatDoNotBelongTogetherAreRefused) {
    const QByteArray hill = listFixture("hill-tribes.cat");
    const QByteArray system = listFixture("ancients.gst");
    EXPECT_THAT(listRefusal({hill}), HasSubstr("file1 needs its game system"));
    EXPECT_THAT(listRefusal({system}), HasSubstr("file1 is a game system"));
    EXPECT_THAT(listRefusal({hill, listFixture("bases.gst")}), HasSubstr("another game system than “Bases”"));
    EXPECT_THAT(listRefusal({hill, listFixture("river-kings.cat"), system}), HasSubstr("two armies' catalogues"));
    EXPECT_THAT(listRefusal({system, hill.left(900)}), HasSubstr("file2: The file is cut short"));
    EXPECT_THAT(listRefusal({system, QByteArray(hill).replace("\"120\"", "\"lots\"")}),
                HasSubstr("“lots” is not a number"));
    EXPECT_THAT(listRefusal({"<roster/>"}), HasSubstr("This is an army"));
}

TEST(Catalogue, LinksThatMultiplyAreStopped) {
    QByteArray shared = "<selectionEntry id='20'/>";
    for (int level = 0; level < 20; ++level)
        shared += "<selectionEntry id='" + QByteArray::number(level) + "'>" +
                  linkTo(QByteArray::number(level + 1)).repeated(3) + "</selectionEntry>";
    EXPECT_THAT(listRefusal(catalogueOf(linkTo("0"), shared)), HasSubstr("unfold into more than"));
}

TEST(Catalogue, ItComesBackFromASpreadsheetUnchanged) {
    for (const ArmyList& list : {hillTribes(), riverKings()})
        EXPECT_EQ(listIn({roster::csvOf(list, *ruleSet(list.rules))}, list.rules), list);
}

} // namespace
} // namespace adjutant::test
