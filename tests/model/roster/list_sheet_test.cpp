#include "model/lists/list_face.h"
#include "tests/model/roster/list_files.h"

namespace adjutant::test {
namespace {

TEST(ListSheet, ATypedTableGivesEntriesOptionsAndShares) {
    const lists::ArmyList list = listIn({listFixture("typed.csv")});
    EXPECT_EQ(list.notRead.join(u' ').toStdString(), "");
    EXPECT_EQ(list.entries.size(), 3);
    EXPECT_EQ(list.categories.value(0).limits, (QList<lists::Limit>{{.mostShare = lists::Share{1, 4}}}));
    EXPECT_EQ(entryCalled(list, "Hoplites").limits, (QList<lists::Limit>{{.units = {2, 8}}}));
    EXPECT_EQ(entryCalled(list, "Hoplites").models, (lists::Span{10, 40}));
    const QStringList keys{"troops", "role", "weapon", "armour", "ld", "stated-points"};
    EXPECT_EQ(valuesOf(unitFrom(list, "Hoplites", 20, {"Light armour", "Heavy armour", "Musician"}), keys),
              "- - spear heavy 7 245");
    EXPECT_EQ(valuesOf(unitFrom(list, "Strategos", 0, {"Horse"}), keys), "cavalry general - - 9 148");
    EXPECT_EQ(valuesOf(unitFrom(list, "Thessaliens d'élite", 6, {"Hardy"}), keys), "cavalry - - - 7 115");
}

TEST(ListSheet, FrenchCellsWithATitleAndRowsOfOptions) {
    const lists::ArmyList list = listIn(
        {"Gaulois\n\nNom\tCoût\tMini\tMaxi\tPériode\tGroupe\nInfanterie\n"
         "Guerriers\t5,5\t1\t\tAvant César\n+ Armure légère\t2\t\t1\t\tArmure\n+ Armure lourde\t3\t\t\t\tArmure\n"});
    EXPECT_EQ(list.name, "Gaulois");
    EXPECT_EQ(list.variants.value(0).name, "Avant César");
    EXPECT_EQ(entryCalled(list, "Guerriers").categories, QStringList{list.categories.value(0).id});
    EXPECT_EQ(
        valuesOf(unitFrom(list, "Guerriers", 10, {"Armure lourde", "Armure légère"}), {"armour", "stated-points"}),
        "light 75");
}

TEST(ListSheet, LinesOfTextNeedNoHeadings) {
    const lists::ArmyList list = listIn({listFixture("pasted.txt")}, "adlg");
    EXPECT_EQ(list.name, "Island Greeks");
    EXPECT_EQ(entryCalled(list, "Hoplites").limits, (QList<lists::Limit>{{.units = {4, 12}}}));
    EXPECT_EQ(entryCalled(list, "Psiloi").limits, (QList<lists::Limit>{{.units = {std::nullopt, 6}}}));
    EXPECT_EQ(valuesOf(unitFrom(list, "Hoplites", 0, {"Elite"}), {"troops", "quality", "stated-points"}),
              "heavy-spearmen elite 10");
}

TEST(ListSheet, WhatIsDoubtfulIsRefusedByItsPlace) {
    const QList<std::pair<QByteArray, const char*>> files{
        {"Name,Points\nSlingers,cheap\n", "Row 2: Points: “cheap” is not a number"},
        {"Name;Points\nSlingers;1.200\n", "may be thousands or decimals"},
        {"Name,Points,Limit\nSlingers,4,2024-02-06\n", "made a date of it"},
        {"Name,Points,Min,Max\nSlingers,4,6,2\n", "minimum is above its maximum"},
        {"Unit,Models,Points\nSlingers,12,48\n", "a model's or the unit's"},
        {"Name,Points\n+ Shield,1\n", "beneath its entry"},
        {"24 Hoplites 216 pts\n", "as an army does"},
        {"Dear Ann,\nsee you on Friday\n", "not an army list"},
        {"Name,Points,Restriction\nSlingers,4,Only with Cretans\n",
         "accepted: These columns were not read: Restriction"}};
    for (const auto& [bytes, cause] : files)
        EXPECT_THAT(listRefusal({bytes}), testing::HasSubstr(cause));
}

TEST(ListSheet, AListComesBackUnchanged) {
    QList<lists::ArmyList> all = lists::faceOf(*ruleSet("wab")).shipped() + lists::faceOf(*ruleSet("adlg")).shipped();
    lists::ArmyList odd = listIn({listFixture("typed.csv")});
    odd.name = "=1+1";
    odd.entries[0].name = " <b>50%1 & \"x\"; ";
    odd.entries[1].points = Points::fromDouble(1.125);
    odd.entries[1].options[0].points = -3;
    odd.categories[0].name = "Horse; foot";
    odd.categories[0].limits << lists::Limit{
        .leastShare = lists::Share{1, 7}, .mostShare = lists::Share{1, 3}, .when = {.years = {-300, 20}}};
    odd.notRead << "One thing";
    for (const lists::ArmyList& list : all << odd)
        EXPECT_EQ(listIn({roster::csvOf(list, *ruleSet(list.rules))}, list.rules), list) << list.name.toStdString();
}

TEST(Lances, AreARidersOwnAndASpearOnFoot) {
    const Army army =
        imported("Unit,Models,Points,Equipment\nKnights,5,150,\"warhorse, lance\"\n"
                 "Noble cavalry,5,150,lances\nLanciers,20,120,\"lance, bouclier\"\nGaulois,5,90,\"cheval, lance\"\n")
            .army;
    EXPECT_EQ(valuesOf(army.units[0], {"weapon"}), "lance");
    EXPECT_EQ(valuesOf(army.units[1], {"weapon"}), "lance");
    EXPECT_EQ(valuesOf(army.units[2], {"weapon"}), "spear");
    EXPECT_EQ(valuesOf(army.units[3], {"weapon"}), "spear"); // as the French say
}

} // namespace
} // namespace adjutant::test
