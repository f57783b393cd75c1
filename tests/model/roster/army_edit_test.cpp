#include "model/army/army_edit.h"
#include "model/base/error.h"
#include "model/roster/traits.h"
#include "model/roster/typed_units.h"
#include "model/rules/registry.h"

#include <gmock/gmock.h>

namespace adjutant::test {
namespace {

/// A1 A2 under Ajax, and B1 under Bias.
Army twoCommands() {
    Army army;
    addUnits(army, {{{.name = "Spears"}}}, 2, addCommand(army, "Ajax"));
    addUnits(army, {{{.name = "Bows"}}}, 1, addCommand(army, "Bias"));
    return army;
}

std::string order(const Army& army) {
    QStringList parts;
    for (const Command& command : army.commands) {
        parts << command.name;
        for (const Unit& unit : unitsOf(army, command.id))
            parts << unit.tag;
    }
    return parts.join(u' ').toStdString();
}

TEST(ArmyEdit, CopiesFollowTheirUnitWithTagsOfTheirOwn) {
    Army army = twoCommands();
    const UnitId last = addUnits(army, army.units[0], 2, UnitId("unit-1"));
    EXPECT_EQ(order(army), "Ajax A1 A3 A4 A2 Bias B1");
    EXPECT_EQ(findUnit(army, last)->tag, "A4");
    retag(army);
    EXPECT_EQ(order(army), "Ajax A1 A2 A3 A4 Bias B1");
    EXPECT_THROW(addUnits(army, {}, 1996, {}), Error);
}

TEST(ArmyEdit, UnitsStepAcrossCommandsAndStopAtTheEnds) {
    Army army = twoCommands();
    nudgeRecord(army, UnitId("unit-1"), true);
    EXPECT_EQ(order(army), "Ajax A1 A2 Bias B1");
    nudgeRecord(army, UnitId("unit-2"), false);
    EXPECT_EQ(order(army), "Ajax A1 Bias A2 B1");
    nudgeRecord(army, CommandId("command-2"), true);
    EXPECT_EQ(order(army), "Bias A2 B1 Ajax A1");
    moveRecord(army, UnitId("unit-1"), UnitId("unit-3"));
    EXPECT_EQ(order(army), "Bias A2 A1 B1 Ajax");
    moveRecord(army, UnitId("unit-2"), CommandId("command-1"));
    EXPECT_EQ(order(army), "Bias A1 B1 Ajax A2");
}

TEST(ArmyEdit, NobodyStaysWithAUnitThatIsRemoved) {
    Army army = twoCommands();
    army.units[2].set(field::joined, UnitId("unit-1"));
    removeRecord(army, CommandId("command-1"));
    EXPECT_EQ(order(army), "Bias B1");
    EXPECT_EQ(army.units[0].get(field::joined), "");
}

TEST(ArmyEdit, TagsAreUniqueAndCanBeTyped) {
    Army army = twoCommands();
    setTag(army, UnitId("unit-1"), " k9 ");
    EXPECT_EQ(army.units[0].tag, "K9");
    EXPECT_THROW(setTag(army, UnitId("unit-2"), "K9"), Error);
    EXPECT_THROW(setTag(army, UnitId("unit-2"), "-3"), Error);
}

std::string reading(const QString& rulesId, const QString& line) {
    const auto rules = ruleSet(rulesId);
    const roster::Addition first = roster::readAdditions(line, *rules, rules->info().troopTypes).first();
    const QStringList traits = first.isCommand ? roster::describe(first.unit, rules->info().commandFields)
                                               : QStringList{first.unit.type, QString::number(first.unit.strength()),
                                                             first.unit.fields.value("quality").spelling()};
    return QString("%1 × %2: %3")
        .arg(QString::number(first.copies), first.unit.name, traits.join(u' '))
        .trimmed()
        .toStdString();
}

TEST(TypedUnits, ReadsALineAsAPlayerMeansIt) {
    EXPECT_EQ(reading("adlg", "4 h sp"), "4 × Heavy spearmen: heavy-spearmen 4");
    EXPECT_EQ(reading("adlg", "4pike"), "4 × Pikemen: pikemen 4");
    EXPECT_EQ(reading("adlg", "Spartans: 2 elite heavy spear"), "2 × Spartans: heavy-spearmen 4 elite");
    EXPECT_EQ(reading("adlg", "heavy cav el x3"), "3 × Heavy cavalry: heavy-cavalry 3 elite");
    EXPECT_EQ(reading("adlg", "/Pelopidas: bril"), "1 × Pelopidas: Commander: Brilliant");
    EXPECT_EQ(reading("adlg", "2 light cavalry javelin"), "2 × Light horse with javelins: light-horse-javelins 2");
    EXPECT_EQ(reading("adlg", "2 light cav jav"), "2 × Light horse with javelins: light-horse-javelins 2");
    EXPECT_EQ(reading("adlg", "3 LI bow"), "3 × Light infantry with bows: light-bows 2");
    EXPECT_EQ(reading("adlg", "2 El"), "2 × Elephants: elephants 3");
    EXPECT_EQ(reading("adlg", "2 lanciers lourds élite"), "2 × Heavy spearmen: heavy-spearmen 4 elite");
    EXPECT_EQ(reading("adlg", "2 HC frisky"), "2 × HC frisky: heavy-cavalry 3");
    EXPECT_EQ(reading("wab", "24 hast"), "1 × Hastati: hastati 24");
    EXPECT_EQ(reading("wab", "2x 12 triarii"), "2 × Triarii: triarii 12");
    EXPECT_EQ(reading("plassey", "39th Foot"), "1 × 39th Foot:  1");
}

} // namespace
} // namespace adjutant::test
