#include "model/army/army_edit.h"
#include "model/base/limits.h"
#include "model/lists/list_json.h"
#include "model/lists/wording.h"
#include "model/roster/army_file.h"
#include "model/roster/list_grid.h"
#include "model/roster/list_terms.h"
#include "model/roster/roster_file.h"
#include "model/roster/typed_units.h"
#include "model/storage/kept_lists.h"
#include "model/storage/library.h"
#include "model/storage/merge.h"
#include "tests/support/model/game.h"

#include <QTemporaryDir>

namespace adjutant::lists {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Building : public testing::Test {
protected:
    Building() {
        carry(army, list, *rules);
        add("chief");
    }

    const ListEntry& entry(const char* id) const { return *list.findEntry(id); }
    Unit made(const char* id, const QStringList& options = {}, int models = 0) const {
        Choices choices = presetChoices(entry(id));
        for (const QString& option : options)
            choices = choosing(entry(id), choices, option);
        return muster(entry(id), *rules, choices, models);
    }
    UnitId add(const char* id, const QStringList& options = {}, int models = 0) {
        return addUnits(army, made(id, options, models), 1, {});
    }
    double cost(const Unit& unit) const { return rules->army().points(unit, army).toDouble(); }
    ArmyVerdict verdict() const { return verdictOn(army, *rules, rules->checkedOptions({})); }
    static std::vector<std::string> said(const QList<Warning>& warnings) {
        std::vector<std::string> lines;
        for (const Warning& warning : warnings)
            lines.push_back(warning.text.toString().toStdString());
        return lines;
    }
    std::vector<std::string> faults() const { return said(verdict().faults); }

    std::shared_ptr<const RuleSet> rules = ruleSet("wab");
    ArmyList list = listOfFile(roster::readRosterFile("tests/fixtures/lists/version-1.json"));
    Army army{{{"Ours", {{"points-limit", 300}}}}, "wab"};
};

TEST_F(Building, OptionsArePricedAModelOrAUnitAndGiveTheirTraits) {
    EXPECT_EQ(cost(made("band")), 55); // the cheapest of what must be chosen
    EXPECT_EQ(basePrice(entry("band"), *rules).toDouble(), 5.5);
    Unit band = made("band", {"axe", "champion"}, 20);
    EXPECT_EQ(band.strength(), 21);
    EXPECT_EQ(cost(band), 20 * 5 + 21 * 2 + 12);
    EXPECT_THAT(chosenNames(band, entry("band")), ElementsAre("Great axe", "Champion"));
    equip(band, entry("band"), *rules, {{"spear", 1}});
    EXPECT_EQ(band, made("band", {}, 20));

    Unit chief = made("chief", {"barding"});
    EXPECT_EQ(cost(chief), 115);
    EXPECT_EQ(chief.fields["ld"], Value(8));
    equip(chief, entry("chief"), *rules, choosing(entry("chief"), choicesOf(chief), "horse", 0));
    EXPECT_EQ(chief, made("chief"));
}

TEST_F(Building, AThirdIsLegalAndAPointMoreIsNot) {
    EXPECT_EQ(verdict().legality(), Legality::Legal);
    army.fields["points-limit"] = 299;
    EXPECT_THAT(faults(), ElementsAre("Lords: 100 points, 33.4% of the 299 agreed. The list allows 1/3 at most"));
    EXPECT_EQ(verdict().faults[0].record, army.units[0].id);
}

TEST_F(Building, EachFaultNamesItsUnit) {
    army.fields["points-limit"] = 1000;
    army.units[0] = made("chief", {"lance", "torc", "horn"});
    army.tidy();
    add("band", {"champion"}, 9);
    const UnitId second = add("band", {"champion"});
    add("riders");
    findRecord(army, second)->fields["armour"] = "heavy";
    EXPECT_THAT(faults(),
                ElementsAre("Champion must number at most 1, not 2", "Chief: Lance is only on offer with Horse",
                            "Chief: it has 35 points of Relics, and may have 30",
                            "Warriors: its models must number 10–30, not 9",
                            "Warriors: the list does not give it Armour (Heavy armour)",
                            "Riders: Riders is only on offer with Late"));
    for (const Warning& fault : verdict().faults)
        EXPECT_NE(findUnit(army, fault.record), nullptr);
}

TEST_F(Building, LimitsFollowThePointsThePeriodAndTheYear) {
    for (int count = 0; count < 3; ++count)
        add("band");
    EXPECT_THAT(faults(), IsEmpty());
    EXPECT_EQ(standingOf(*tallyOf(army, *rules), "band", entry("band").limits).text.toString(), "3 of 3, 0 left");
    army.fields["year"] = 100;
    EXPECT_THAT(faults(), ElementsAre("Warriors must number at most 1, not 3"));
    chooseVariant(army, list, "early");
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("outside the dates of Early")));
}

TEST_F(Building, AnAllyIsCountedByItsOwnListAndMustBeOnOffer) {
    const CommandId ally = addCommand(army, "Friend");
    ArmyList theirs{.name = "Neighbours", .entries = {entry("band")}};
    theirs.entries[0].limits = {{.units = {1, 2}}};
    carry(army, theirs, *rules, ally);
    EXPECT_THAT(faults(), ElementsAre("Friend: Neighbours is only on offer with Late",
                                      "Friend, allied: Warriors must number 1 to 2, not 0"));
    chooseVariant(army, list, "late");
    add("band");
    add("band");
    EXPECT_EQ(verdict().legality(), Legality::Legal);
}

TEST_F(Building, WhatWasNotCheckedIsNeverLegal) {
    const auto missing = [&] {
        return verdict().legality() == Legality::NotChecked ? said(verdict().unchecked)[0] : "";
    };
    const Army sound = army;
    list.notRead << "A rule was skipped.";
    carry(army, list, *rules);
    EXPECT_THAT(missing(), HasSubstr("partly checked"));
    army.fields[carriedKey] = QStringList{"{"};
    EXPECT_THAT(missing(), HasSubstr("cannot be read"));
    dropList(army, *rules);
    EXPECT_THAT(missing(), HasSubstr("no list"));
    army = sound;
    addUnits(army, Unit{{{"Stray", {{"strength", 1}}}}}, 1, {});
    EXPECT_THAT(missing(), HasSubstr("in no entry"));
}

TEST_F(Building, PointsMoveOnlyWhenAsked) {
    const Unit typed{{{"Old warriors", {{"strength", 10}, {"points-each", 4}, {"weapon", "two-handed"}}}}};
    addUnits(army, typed, 1, {});
    list.entries[0].points = 90;
    Army before = army;
    carry(army, list, *rules);
    army.units[0].fields["notes"] = "Bold";
    followEdit(army, before, *rules);
    EXPECT_EQ(rules->army().points(army), Points(140));
    EXPECT_TRUE(verdict().wantsPricing);
    priceByList(army, *rules);
    EXPECT_EQ(rules->army().points(army), Points(90 + 70));
    EXPECT_EQ(verdict().legality(), Legality::Legal);
    before = army;
    army.units[1].set(field::strength, 12);
    followEdit(army, before, *rules);
    EXPECT_EQ(cost(army.units[1]), 84);
}

TEST_F(Building, ALongListTravelsInEveryFormAndIsNeverMixedWithAnother) {
    list.notes = QString("😀é\"").repeated(limits::textLength / 4);
    list.entries[0].notes = list.notes;
    carry(army, list, *rules);
    for (const QByteArray& file : {roster::jsonOf(army), roster::csvOf(army, *rules)})
        EXPECT_EQ(*listOf(roster::importRoster(file, *rules).army, *rules), list);
    Army ours = army;
    Army theirs = army;
    ArmyList changed = list;
    changed.notes.prepend("Longer").chop(10);
    carry(theirs, changed, *rules);
    ours.name = "Renamed";
    EXPECT_EQ(*listOf(merged(army, ours, theirs), *rules), changed);
    list.entries[0].points = 1;
    carry(ours, list, *rules);
    EXPECT_EQ(*listOf(merged(army, ours, theirs), *rules), list);
}

TEST_F(Building, TheLibraryKeepsTwoWindowsChangesAndPassesOverDamage) {
    const QTemporaryDir folder;
    Library library(folder.filePath("library.sqlite"));
    keepList(library, *rules, list);
    ArmyList first = list;
    ArmyList second = list;
    first.entries[0].points = 120;
    second.entries.removeLast();
    keepList(library, *rules, first, list);
    keepList(library, *rules, second, list);
    EXPECT_EQ(second.entries.size(), 2);
    EXPECT_EQ(second.entries[0].points, Points(120));
    library.saveDocument("army-list", "wab", "bad", {{"name", "Bad"}, {"entries", 3}});
    EXPECT_THAT(keptLists(library, *rules).lists, ElementsAre(second));
    EXPECT_THAT(keptLists(library, *rules).unreadable.value(0).toString().toStdString(), HasSubstr("“Bad”"));
}

TEST(ReleasedRows, InTheLibraryBecomeAList) {
    const QTemporaryDir folder;
    Library library(folder.filePath("library.sqlite"));
    const QJsonArray rows{QJsonObject{{"name", "Horse"}, {"troops", "cavalry"}, {"maximum", 3}},
                          QJsonObject{{"name", "Horse"}, {"troops", "cavalry"}, {"maximum", 8}, {"origin", "theban"}}};
    library.saveDocument("army-list", "adlg", "60", {{"rows", rows}});
    const auto rules = ruleSet("adlg");
    ArmyList list = keptLists(library, *rules).lists.value(0);
    EXPECT_EQ(list.name, "60 Classical Greek");
    EXPECT_EQ(roster::limitsText(list.entries.value(0).limits, {list, nullptr, *rules}), "0–3; Theban: 0–8");
    const ArmyList before = list;
    list.notes = "Mended";
    keepList(library, *rules, list, before);
    EXPECT_THAT(keptLists(library, *rules).lists, ElementsAre(list));
}

TEST(ShippedLists, HoldEveryExampleArmyLegally) {
    int tried = 0;
    for (const Scenario& scenario : examples()) {
        const auto rules = ruleSet(scenario.rules);
        for (const Army& plain : rules->army().lists ? scenario.armies : QList<Army>()) {
            const ArmyVerdict verdict =
                verdictOn(withShippedList(plain, *rules), *rules, rules->checkedOptions(scenario.options));
            EXPECT_EQ(verdict.legality(), Legality::Legal)
                << plain.name.toStdString() << ": " << verdict.warnings().value(0).text.toString().toStdString();
            ++tried;
        }
    }
    EXPECT_GE(tried, 10);
}

TEST(TypedEntries, PickOptionsByTheirFirstLetters) {
    const auto read = [](const char* set, int list, const char* line) {
        const auto rules = ruleSet(set);
        Army army{.rules = set};
        carry(army, faceOf(*rules).shipped()[list], *rules);
        const auto tally = tallyOf(army, *rules);
        const roster::Addition first = roster::readAdditions(line, *rules, rules->info().troopTypes, &*tally).first();
        return QString("%1 %2 %3")
            .arg(first.copies)
            .arg(first.unit.get(entryField))
            .arg(rules->army().points(first.unit, army).toDouble());
    };
    EXPECT_EQ(read("wab", 0, "24 hast"), "1 hastati 264");
    EXPECT_EQ(read("wab", 0, "24 hast heavy armour"), "1 hastati 360");
    EXPECT_EQ(read("wab", 0, "10 stub hast x2"), "2 hastati 140");
    EXPECT_EQ(read("wab", 0, "eleph 3 crew how"), "1 roman-elephant 164");
    EXPECT_EQ(read("wab", 0, "eleph poorly"), "1 roman-elephant 67");
    EXPECT_EQ(read("adlg", 0, "4 hop el"), "4 hoplites 10");
    EXPECT_EQ(read("adlg", 0, "2 cav h"), "2 cavalry 9");
    EXPECT_EQ(read("adlg", 0, "3 heavy spearmen elite"), "3 hoplites 10");
}

TEST_F(Building, EveryCellReadsAsItIsWritten) {
    using roster::ListPart;
    for (const ListPart part : {ListPart::Entries, ListPart::Categories, ListPart::Variants, ListPart::Allies,
                                ListPart::Options, ListPart::Groups}) {
        for (const char* owner : {"chief", "band"}) {
            const auto grid = roster::ListGrid::of(part, *rules, owner);
            const QList<QStringList> cells = grid->cells(list);
            ASSERT_THAT(cells, testing::Not(IsEmpty()));
            ArmyList retyped = list;
            for (int row = 0; row < cells.size(); ++row)
                for (int column = 0; column < cells[row].size(); ++column)
                    grid->set(retyped, row, column, cells[row][column]);
            EXPECT_EQ(fileOf(retyped).toStdString(), fileOf(list).toStdString());
        }
    }
    EXPECT_EQ(roster::readYears("500-300 BC"), (Span{-500, -300}));
    EXPECT_EQ(roster::readYears("-500..-300"), (Span{-500, -300}));
    EXPECT_EQ(roster::readYears("50 BC to AD 9"), (Span{-50, 9}));
    EXPECT_THROW(roster::readSpan("12-4"), Error);
    EXPECT_THROW(roster::readCondition("Middle", {list, nullptr, *rules}), Error);
    EXPECT_THROW(roster::ListGrid::of(ListPart::Variants, *rules)->remove(list, 1), Error);
}

} // namespace
} // namespace adjutant::lists
