#include "model/lists/tally.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class AdlgArmy : public testing::Test {
protected:
    AdlgArmy() {
        for (const char* name : {"Chief", "Second", "Third"})
            army.commands << Command{{{name}, CommandId(name)}};
    }

    void add(int count, const QString& corps, const char* troops, Fields fields = {}, const QString& name = "Unit") {
        fields.insert("troops", troops);
        Unit unit{{{name, fields}}};
        unit.command = CommandId(corps);
        army.units << QList<Unit>(count, unit);
    }
    std::vector<std::string> said(const QString& rule, bool advice = false) const {
        std::vector<std::string> lines;
        for (const Warning& warning : lists::verdictOn(army, *rules, {}).warnings())
            if (warning.rule == rule && warning.isAdvice == advice)
                lines.push_back(warning.text.toString().toStdString());
        return lines;
    }
    void greeks(const char* list, const char* chief, const char* second, const char* third) {
        army.fields.insert("list", list);
        army.commands[0].fields.insert("origin", chief);
        army.commands[1].fields.insert("origin", second);
        army.commands[2].fields.insert("origin", third);
    }
    /// Whether that list's erratum objects to the ally in that year.
    bool forbids(const QString& list, const char* ally, int year) {
        army.fields = {{"list", list}, {"year", year}};
        army.commands[2].fields = {{"ally-list", ally}};
        return !said("A22." + list).empty();
    }
    double costOf(const char* troops, Fields fields = {}) const {
        fields.insert("troops", troops);
        return rules->army().points(Unit{{{.fields = fields}}}, army).toDouble();
    }

    std::shared_ptr<const RuleSet> rules = ruleSet("adlg");
    Army army{.rules = "adlg"};
};

TEST_F(AdlgArmy, UpgradesArePricedByTroopType) {
    EXPECT_EQ(costOf("heavy-swordsmen", {{"quality", "elite"}, {"armour", true}, {"impact", true}}), 13);
    EXPECT_EQ(costOf("light-horse", {{"quality", "elite"}, {"weapon", "bow"}}), 7);
    EXPECT_EQ(costOf("heavy-cavalry", {{"weapon", "bow"}}), 11);
    EXPECT_EQ(costOf("elephants", {{"quality", "elite"}, {"impact", true}}), 16);
    EXPECT_EQ(costOf("pikemen", {{"quality", "mediocre"}}), 8);
    EXPECT_EQ(costOf("levy", {{"quality", "mediocre"}}), 2);
    EXPECT_EQ(costOf("other", {{"extra-points", 8}}), 8);
}

TEST_F(AdlgArmy, A29CommandersCampBudgetAndCorps) {
    army.fields = {{"budget", 300}, {"camp", "fortified"}};
    army.commands[0].fields = {{"commander", "strategist"}};
    army.commands[1].fields = {{"commander", "brilliant"}, {"allied", true}};
    EXPECT_EQ(rules->army().otherCosts(army), Points(9 + 10 + 3));
    add(1, "Chief", "scythed-chariots");
    add(12, "Second", "pikemen");
    add(13, "Third", "pikemen");
    EXPECT_THAT(said("A29"), ElementsAre("Corps at 300 points: 4 are called for, and the army has 3"));
    EXPECT_EQ(rules->army().totals(army)[1].toString(), "Break point: 26");
    army.units.last().fields.insert("extra-points", 1);
    EXPECT_THAT(said("A29"), Contains("The army costs 301, over its budget of 300"));
}

TEST_F(AdlgArmy, A21TheSourcesSpartanAllyInList61) {
    greeks("61", "athenian", "athenian", "spartan");
    EXPECT_THAT(said("A21"), Contains("Third, allied: Cavalry must number 1 to 2, not 0"));
    EXPECT_THAT(said("A21"), Contains("Third, allied: Thureophoroi must number 3 to 12, not 0"));
    EXPECT_THAT(said("A21"), Contains("Third, allied: Light infantry with bows or slings must number 1 to 2, not 0"));
    add(1, "Third", "heavy-cavalry");
    add(3, "Third", "medium-spearmen");
    add(1, "Third", "light-infantry", {{"weapon", "sling"}});
    EXPECT_THAT(said("A21"), Not(Contains(HasSubstr("Third"))));
}

TEST_F(AdlgArmy, A21TheSourcesThebanAllyInList60) {
    greeks("60", "athenian", "athenian", "theban");
    EXPECT_THAT(said("A21"), Contains("Third, allied: Cavalry must number 1 to 2, not 0"));
    add(2, "Third", "medium-cavalry");
    EXPECT_THAT(said("A21"), Not(Contains(HasSubstr("Cavalry"))));
}

TEST_F(AdlgArmy, A21TheSourcesThessalianPeltastsReplaceTheCommonOnes) {
    greeks("60", "thessalian", "thessalian", "thessalian");
    add(8, "Third", "javelinmen");
    EXPECT_THAT(said("A21"), Not(Contains(HasSubstr("Peltasts"))));
    add(1, "Second", "javelinmen");
    EXPECT_THAT(said("A21"), Contains("Main army: Peltasts must number 4 to 8, not 9"));
    greeks("60", "athenian", "athenian", "thessalian");
    EXPECT_THAT(said("A21"), Contains("Third, allied: Peltasts must number 2 to 4, not 8"));
}

TEST_F(AdlgArmy, A21TwoAlliesTakeAtMostSixtyPerCentWithTheirCommanders) {
    greeks("60", "athenian", "spartan", "theban");
    army.commands[1].fields.insert("commander", "competent");
    army.commands[2].fields.insert("commander", "competent");
    add(7, "Second", "heavy-spearmen");
    add(8, "Third", "heavy-spearmen");
    EXPECT_THAT(said("A21"), Not(Contains(HasSubstr("60%"))));
    army.commands[2].fields.insert("commander", "brilliant");
    EXPECT_THAT(said("A21"), Contains("The allied corps cost 123 together, over 60% of the budget (120)"));
}

TEST_F(AdlgArmy, RowsOfTheFirstVersionAreScaledAndTravelWithTheArmy) {
    army.fields = {{"list", "53 Republican Roman"}, {"budget", 300}};
    EXPECT_THAT(said("A29", true), Contains(HasSubstr("has no list")));
    army.fields["list-rows/53"] = QStringList{R"({"name":"Légionnaires","minimum":4,"maximum":8})",
                                              R"({"name":"Triarii","troops":"heavy-spearmen","maximum":1})"};
    add(5, "Chief", "heavy-swordsmen", {}, "legionnaire");
    add(3, "Second", "heavy-spearmen");
    EXPECT_THAT(said("A29"), Contains("Main army: Légionnaires must number 6 to 12, not 5"));
    EXPECT_THAT(said("A29"), Contains("Main army: Triarii must number 0 to 2, not 3"));
    army.units.last().fields.insert("row", "Légionnaires");
    EXPECT_THAT(said("A29"), Not(Contains(HasSubstr("must number"))));

    Scenario scenario = example("magnesia");
    scenario.armies[1] = armyFromJson(toJson(army));
    const Battle battle = muster(scenario);
    EXPECT_EQ(lists::listOf(armyOf(battle, battle.sides[1].id), *rules)->entries.size(), 2);
}

TEST_F(AdlgArmy, DamagedRowsLeaveItUnchecked) {
    army.fields = {{"list", "53"}, {"list-rows/53", QStringList{"{"}}};
    EXPECT_THAT(said("A29", true), Contains(HasSubstr("list-rows/53")));
}

TEST_F(AdlgArmy, A22EachOfTheSixteenErrataIsShownWithItsListAlone) {
    for (const char* list : {"41", "75", "85", "86", "101", "117", "137", "142", "151", "178", "187", "189", "220",
                             "226", "236", "ordonnance"}) {
        EXPECT_THAT(said(QString("A22.") + list, true), IsEmpty());
        army.fields.insert("list", list);
        EXPECT_THAT(said(QString("A22.") + list, true), ElementsAre(HasSubstr("Erratum"))) << list;
    }
    for (const Value& typed : {Value(220), Value("List #220"), Value("swiss")}) {
        army.fields.insert("list", typed);
        EXPECT_THAT(said("A22.220", true), ElementsAre(HasSubstr("1400")));
    }
}

TEST_F(AdlgArmy, A22AlliesByYear) {
    EXPECT_TRUE(forbids("101", "146", 579));
    EXPECT_FALSE(forbids("101", "146", 581));
    EXPECT_FALSE(forbids("101", "146", 0));
    EXPECT_TRUE(forbids("117", "116", -54));
    EXPECT_FALSE(forbids("117", "116", -53));
    EXPECT_TRUE(forbids("178", "151", 1301));
    EXPECT_FALSE(forbids("178", "151", 1299));
    EXPECT_TRUE(forbids("178", "223", 1299));
    EXPECT_TRUE(forbids("187", "218", 0));
    EXPECT_FALSE(forbids("187", "255", 0));
    EXPECT_TRUE(forbids("226", "Écossais", 1430));
    EXPECT_TRUE(forbids("226", "Scots", 1418));
    EXPECT_FALSE(forbids("226", "Scots", 1419));
}

TEST_F(AdlgArmy, A22CountsTerrainAndTraits) {
    add(3, "Chief", "cataphracts");
    add(3, "Chief", "pikemen", {{"quality", "elite"}});
    add(1, "Chief", "medium-swordsmen", {}, "Followers");
    army.fields = {{"list", "86"}};
    EXPECT_THAT(said("A22.86"), ElementsAre("Cataphracts: at most 2, not 3"));
    army.fields = {{"list", "41"}};
    EXPECT_THAT(said("A22.41"), IsEmpty());
    army.name = "Lysimachus and Seleucus";
    EXPECT_THAT(said("A22.41"), ElementsAre("Elite pikemen: at most 2, not 3"));
    army.fields = {{"list", "137"}, {"terrain", "desert"}};
    EXPECT_THAT(said("A22.137"), ElementsAre(HasSubstr("Desert")));
    army.fields = {{"list", "142"}};
    EXPECT_THAT(said("A22.142"), ElementsAre(HasSubstr("impetuous")));
}

TEST_F(AdlgArmy, A22FrancsArchersCostSeven) {
    army.fields = {{"list", "French Ordonnance"}, {"year", 1470}};
    add(1, "Chief", "heavy-swordsmen", {{"quality", "mediocre"}, {"two-handed", true}});
    EXPECT_THAT(said("A22.ordonnance"), IsEmpty());
    army.units[0].fields.insert("stated-points", 9);
    army.fields.insert("year", 1480);
    EXPECT_THAT(said("A22.ordonnance"), ElementsAre(HasSubstr("cost 7, not 9"), HasSubstr("before 1480")));
}

TEST_F(AdlgArmy, A22ErrataThatAllowSomethingMendTheList) {
    using namespace lists;
    army.fields = {{"year", 1460}, {"terrain", "forest"}};
    // Each list is tried under another number first, where the same army must be at fault.
    const auto isMended = [&](const char* number, ArmyList list, const char* complaint) {
        list.giveIds();
        QList<bool> complains;
        for (const char* name : {"1", number}) {
            list.name = name;
            carry(army, list, *rules);
            Army priced = army;
            priceByList(priced, *rules);
            complains << std::ranges::any_of(verdictOn(priced, *rules, {}).faults, [&](const Warning& fault) {
                return fault.text.toString().contains(complaint);
            });
        }
        return complains;
    };
    const QList<bool> forgiven{true, false};
    EXPECT_EQ(isMended("85", {.allows = {{"terrain", {"plains"}}}}, "Forest"), forgiven);

    carry(army, {.name = "172 Norman", .years = {911, 1071}}, *rules, CommandId("Third"));
    EXPECT_EQ(isMended("151", {.allies = {{"172"}}}, "dates"), forgiven);
    EXPECT_EQ(isMended("75", {.allies = {{"172", {.years = {0, 100}}}}}, "172"), forgiven);

    add(1, "Chief", "heavy-knights", {{"includes-commander", true}}, "Frankish knights");
    const ListEntry knights{.name = "Frankish knights", .fields = {{"troops", "heavy-knights"}}};
    const ListEntry guard{.name = "Guard", .options = {{.name = "General", .sets = {{"includes-commander", true}}}}};
    EXPECT_EQ(isMended("189", {.entries = {knights, guard}}, "Commander included"), forgiven);

    army.units[0].name = "Royal bodyguards";
    army.units[0].fields["list-entry"] = "royal-bodyguards";
    army.fields["list-variants"] = QStringList{"y"};
    EXPECT_EQ(isMended("236",
                       {.variants = {{"l", "Lancastrians"}, {"y", "Yorkists"}},
                        .entries = {{.name = "Royal bodyguards", .when = {.all = {"l"}}}}},
                       "only on offer"),
              forgiven);
    EXPECT_EQ(isMended("220", {.entries = {{.name = "Royal bodyguards", .notes = "Seulement jusqu’en 1400"}}}, "1400"),
              (QList<bool>{false, true}));
}

TEST_F(AdlgArmy, A23InitiativeIsAmongTheTotals) {
    army.fields = {{"scouting", 1}};
    army.commands[0].fields = {{"commander", "strategist"}};
    army.commands[1].fields = {{"commander", "brilliant"}};
    EXPECT_EQ(rules->army().totals(army)[2].toString(), "Initiative: 4");
}

TEST_F(AdlgArmy, TheExamplesAreLegalAndSpendTheirBudgets) {
    for (const char* id : {"leuctra", "magnesia"}) {
        for (Army each : example(id).armies) {
            each.tidy();
            for (const Warning& warning : lists::verdictOn(each, *rules, {}).warnings())
                EXPECT_TRUE(warning.isAdvice)
                    << each.name.toStdString() << ": " << warning.text.toString().toStdString();
            EXPECT_GE(rules->army().points(each).toDouble(), each.fields["budget"].toInt() - 3)
                << each.name.toStdString();
        }
    }
}

TEST_F(AdlgArmy, EveryTroopTypeHasItsChartsCohesion) {
    for (const TroopType& type : rules->info().troopTypes) {
        army.units << type.muster();
        EXPECT_GT(rules->army().points(army.units.last(), army), Points()) << type.id.toStdString();
    }
    EXPECT_THAT(said("A25"), IsEmpty());
    army.units[0].fields.insert("strength", 3);
    EXPECT_THAT(said("A25"), ElementsAre(HasSubstr("cohesion of 2, not 3")));
}

} // namespace
} // namespace adjutant::test
