#include "model/base/json.h"
#include "tests/model/roster/rosters.h"

#include <QDir>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

QByteArray saved(const QString& name) {
    return roster::readRosterFile(fixture("rosters/" + name));
}

TEST(AsSaved, EveryFileGivesItsAnswer) {
    const QJsonObject answers = json::parseObject(saved("answers.json"));
    ASSERT_EQ(answers.size() + 1, QDir(fixture("rosters")).entryList(QDir::Files).size());
    for (const QString& name : answers.keys()) {
        SCOPED_TRACE(name.toStdString());
        const QJsonObject answer = answers[name].toObject();
        const QString rules = answer["rules"].toString();
        const std::string refusal = refusalOf(saved(name), rules);
        const bool accepted = refusal.starts_with("accepted");
        if (answer.contains("mentions")) {
            EXPECT_THAT(accepted ? warningsOf(imported(saved(name), rules)) : refusal,
                        HasSubstr(answer["mentions"].toString().toStdString()));
            continue;
        }
        ASSERT_TRUE(accepted) << refusal;
        const roster::Imported read = imported(saved(name), rules);
        ASSERT_EQ(read.army.units.size(), answer["units"].toInt()) << refusal;
        EXPECT_EQ(ruleSet(rules)->army().points(read.army).toDouble(), answer["points"].toDouble()) << refusal;
        EXPECT_THAT(warningsOf(read), testing::Not(HasSubstr("states a total")));
        const Fields first = fieldsFromJson(answer["first"].toObject());
        for (auto field = first.begin(); field != first.end(); ++field)
            EXPECT_EQ(read.army.units[0].fields[field.key()], *field) << field.key().toStdString();
        EXPECT_EQ(roster::likeliestRules(saved(name), rules == "wab" ? "adlg" : "wab"), rules);
    }
}

TEST(AsSaved, NamesAndCountsAreRightToo) {
    const QList<std::tuple<const char*, const char*, const char*>> files{
        {"bs-text-a.txt", "Kingdom of Orvessa",
         "Satrap 1 165; River Spearmen 24 255; Palace Guard 21 372; Marsh Riders 10 220"},
        {"forum-text-b.txt", "Ost de Valbrune", "Roi des collines 1 145; Lanciers du gué 20 190; Frondeurs 12 48"},
        {"nr-text-a.txt", "League of Pellara - Spring levy",
         "Polemarch 1 153; City Hoplites 24 298; Harbour Archers 20 145"},
        {"nr-text-b.txt", "Dune Raiders", "Raid Leader 1 130; Camel Riders 8 168; Well Guards 12 72; Herd Boys 12 48"},
        {"owb-text-b.txt", "Copper Coast Muster",
         "Harbour King 1 170; Dock Pikemen 24 274; Cliff Slingers 10 50; War Elephant 1 215"},
        {"sub-rows-a.csv", "Garde de Mirande", "Consul 1 152; Piquiers du port 20 225"},
        {"nicknames.tsv", "file",
         R"("Old Guard" Triarii 12 168; Hastati 24 240; Legio X "Equestris" 10 50; Equites 8 160)"},
        {"nr-json-a.json", "Host of Maruk", "Overlord 1 152; Gate Spearmen 24 202; Canal Slingers 10 40"},
        {"bs114-a.ros", "Sons of Harrad", "Chieftain 1 120; Shield Kin 20 180"}};
    for (const auto& [file, name, units] : files) {
        const Army army = imported(saved(file)).army;
        EXPECT_EQ(army.name, name);
        EXPECT_EQ(listed(army), units);
    }
}

TEST(AsSaved, CorpsKeepTheirCommandersAndArmiesTheirLimits) {
    for (const char* file : {"adlg-text-b.txt", "adlg-ros-a.ros", "adlg-sheet-a.xlsx"}) {
        const Army army = imported(saved(file), "adlg").army;
        ASSERT_EQ(army.commands.size(), 2) << file;
        EXPECT_EQ(army.commands[0].fields["commander"], Value("brilliant")) << file;
        EXPECT_EQ(army.units.last().command, army.commands[1].id) << file;
    }
    const Army sheet = imported(saved("adlg-sheet-a.xlsx"), "adlg").army;
    EXPECT_EQ(sheet.name, "Satrapy of Zerrin");
    EXPECT_EQ(sheet.fields["terrain"], Value("plains"));
    EXPECT_EQ(imported(saved("adlg-ros-a.ros"), "adlg").army.units[0].fields["troops"], Value("heavy-spearmen"));
    for (const char* file : {"nr-json-a.json", "bs114-a.ros"})
        EXPECT_EQ(imported(saved(file)).army.fields["points-limit"], Value(1000)) << file;
    EXPECT_EQ(imported(saved("xlsx-template-a.xlsx")).statedPoints, Points(367));
}

} // namespace
} // namespace adjutant::test
