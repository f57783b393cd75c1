#include "model/base/language.h"
#include "model/roster/printing.h"
#include "tests/model/roster/rosters.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(TextRoster, ReadsCountsAndPointsHoweverTheyAreWritten) {
    for (const char* line : {"24 Spearmen - 144",
                             "24x Spearmen: 144",
                             "24 x Spearmen (144)",
                             "x24 Spearmen [144 pts]",
                             "Spearmen x24 ........ 144",
                             "Spearmen (x24) – 144pts",
                             "Spearmen (24) - 144",
                             "Spearmen (24) 144",
                             "24 Spearmen\n- Level 4\n- Banner (+1 Movement)\n= 144pts",
                             "Spearmen [24] [144pts]",
                             "Spearmen 24 @ 6 = 120 + 24 = 144",
                             "Spearmen: 24 @ 6 = 144",
                             "24 Spearmen @ 6",
                             "24 Spearmen at 6 pts each",
                             "Spearmen, 24 models, 144 points.",
                             "144 - 24 Spearmen",
                             "144 pts: 24 Spearmen",
                             "24 Spearmen 144",
                             "24 Spearmen\t144",
                             "24 Spearmen (120), shields (24)",
                             "24 Spearmen, shields (144 pts)",
                             "24 Spearmen @ 5 = 120, shields @ 1 = 24",
                             "Spearmen 24 x 6 = 144",
                             "24×Spearmen = 144",
                             "[*][b]24 Spearmen[/b] - [color=red]144[/color]",
                             "- **24 Spearmen** — *144 pts*",
                             "2. 24 Spearmen - 144",
                             "> 24 Spearmen, Leader, Musician, Standard bearer - 144",
                             "### 24 Spearmen - 144",
                             "Spearmen: 24 men with shields - 144",
                             "24 Spearmen,\nshields, musician - 144",
                             "Spearmen\n24 @ 6 = 144",
                             "Spearmen, 24, 144 pts",
                             "Spearmen (24 figures, 144 pts)",
                             "Spearmen (24)\nShields\nPoints: 144",
                             "Spearmen\nModels: 24\nEquipment: shields\nCost: 144",
                             "Spearmen\n- 24 models\n- Shields\n- 144 pts",
                             "24 Spearmen (120)\n  shields (19)\n  musician (5)",
                             "Spearmen [144pts]\n. Spearman Champion: Shield\n. 23x Spearman: 23x Shield"}) {
        const QByteArray text = "Prince - 160\n\n" + QByteArray(line) + "\n\n9 Scouts - 54\n";
        EXPECT_EQ(refusalOf(text), "accepted: Prince 1 160; Spearmen 24 144; Scouts 9 54") << line;
    }
    EXPECT_EQ(refusalOf("2 x 24 Spearmen - 288\n1st Cohort [1,012pts]: 99x Legionary\n"),
              "accepted: Spearmen 24 144; Spearmen 24 144; 1st Cohort 99 1012");
}

TEST(TextRoster, TellsUnitsFromTitlesHeadingsAndTalk) {
    for (const char* text :
         {"10-08-2010, 16:22\nHi all, here is my list for Saturday\n\nPrince - 160\n24 Pikes - 240\n9 Scouts - "
          "54\nTotal: 454\n\n"
          "3 things worry me about it\nAny thoughts?",
          "[size=150]Kessim 500 pts[/size]\n[u]Characters (160)[/u]\nPrince - 160\n[u]Infantry - 294[/u]\n"
          "24 Pikes - 240\n9 Scouts - 54\n454 points",
          "# Kessim\n## Characters\n* Prince - 160\nSubtotal: 160\n## The line\n* 24 Pikes - 240\n* 9 Scouts - 54\n"
          "Subtotal: 294\n**Total 454 / 500**",
          "Kessim\n\nPrince (150)\nHeavy armour (10)\nTotal: 160\n\n24 Pikes (240)\nTotal: 240\n\n9 Scouts (45)\n"
          "Bows (9)\nTotal: 54\n\nArmy total: 454",
          "Kessim - 500pts\n[list]\n[*]Prince: 160\n[*]24 Pikes: 240\n[*]0 Spare - 0\n[*]9 Scouts: 54\n[/list]\nTotal "
          "454",
          "Prince - 160\nTHE LINE - 294\n24 Pikes - 240\n9 Scouts - 54\n454 pts total",
          "Prince - 150\n- heavy armour - 10\n24 Pikes - 240\n9 Scouts - 45\n- bows - 9\nTotal - 454",
          "| Unit | Models | Points |\n|---|---|---|\n| Prince | 1 | 160 |\n| Pikes | 24 | 240 |\n| Scouts | 9 | 54 |\n"
          "| **Total** | | **454** |\n"}) {
        ASSERT_EQ(refusalOf(text), "accepted: Prince 1 160; Pikes 24 240; Scouts 9 54") << text;
        EXPECT_EQ(imported(text).statedPoints, Points(454)) << text;
    }
    EXPECT_THAT(warningsOf(imported("24 Pikes - 240\nTotal: 250\nAny thoughts?")),
                testing::AllOf(HasSubstr("states a total of 250"), HasSubstr("“Any thoughts?” (line 3)")));
}

TEST(TextRoster, ReadsKitProfilesAndWhatHeadingsSay) {
    const auto read = imported("Characters\nSeer - 60\nRoi, général, destrier - 150\nCavalry\n"
                               "8 Nobles, full command, fear of elephants - 200\n"
                               "[Noble] M(8) WS(4) BS(3) S(3) T(3) W(1) I(3) A(1) Ld(8)\n"
                               "[Horse] M(8) WS(3) BS(0) S(3) T(-) W(-) I(3) A(1) Ld(-)\n"
                               "War elephant, 3 crew - 150\nM WS BS S T W I A Ld\n6 4 0 6 6 5 3 4 4\n");
    const QList<Unit>& units = read.army.units;
    ASSERT_EQ(listed(read.army), "Seer 1 60; Roi 1 150; Nobles 8 200; War elephant 1 150");
    EXPECT_EQ(units[0].fields["role"], Value("character"));
    EXPECT_EQ(units[1].fields["role"], Value("general"));
    EXPECT_EQ(units[1].fields["troops"], Value("cavalry"));
    EXPECT_EQ(units[2].fields["troops"], Value("cavalry"));
    EXPECT_EQ(units[2].fields["musician"], Value(true));
    EXPECT_EQ(profileOf(units[2]), "8 4 3 3 3 1 3 1 8");
    EXPECT_THAT(units[2].get(field::notes).toStdString(), HasSubstr("fear of elephants"));
    EXPECT_THAT(warningsOf(read), HasSubstr("“fear of elephants” (line 5)"));
    EXPECT_EQ(units[3].fields["troops"], Value("elephant"));
    EXPECT_EQ(units[3].fields["crew"], Value(3));
    EXPECT_EQ(profileOf(units[3]), "6 4 0 6 6 5 3 4 4");
}

std::string troopsOf(const QByteArray& words) {
    const Unit unit = imported("2 " + words, "adlg").army.units.last();
    QStringList said;
    for (const char* key : {"troops", "weapon", "quality"})
        said << unit.fields.value(key).spelling();
    for (auto field = unit.fields.begin(); field != unit.fields.end(); ++field)
        if (*field == Value(true))
            said << field.key();
    return said.join(u' ').simplified().toStdString();
}

TEST(TroopWords, AreReadInAnyOrderCutShortOrInFrench) {
    const QList<std::pair<QByteArray, const char*>> words{
        {"Heavy cavalry bow", "heavy-cavalry bow"},
        {"light cavalry javelin", "light-horse javelin"},
        {"LH Jav", "light-horse javelin"},
        {"lc bow elite", "light-horse bow elite"},
        {"LI sling", "light-infantry sling"},
        {"Cretan archers, LI bow", "light-infantry bow"},
        {"LMI bow pavise", "bowmen pavise"},
        {"LMI XB", "crossbowmen"},
        {"LB stakes", "longbowmen stakes"},
        {"archers, arc long", "longbowmen"},
        {"light Chr bow", "light-chariots bow"},
        {"Medium camelry", "medium-camelry"},
        {"LMI Jav", "javelinmen"},
        {"HI spear armour", "heavy-spearmen armour"},
        {"MI sword 2HW impetuous", "medium-swordsmen impetuous two-handed"},
        {"Med Cav, mediocre", "medium-cavalry mediocre"},
        {"HC impact", "heavy-cavalry impact"},
        {"Heavy Kn", "heavy-knights"},
        {"FKn", "foot-knights"},
        {"Cat", "cataphracts"},
        {"El elite", "elephants elite"},
        {"SCh", "scythed-chariots"},
        {"WWg", "war-wagons"},
        {"Heavy Art", "heavy-artillery"},
        {"heavy Chr", "heavy-chariots"},
        {"Horse Guards (heavy spearmen)", "heavy-spearmen"},
        {"Heavy Gallic cavalry, no impact", "heavy-cavalry"},
        {"fantassins moyens impétueux A2M", "medium-swordsmen impetuous two-handed"},
        {"cavaliers lourds arc élite", "heavy-cavalry bow elite"},
        {"phalanges médiocres", "pikemen mediocre"},
        {"arbalétriers", "crossbowmen"},
        {"levées", "levy"},
        {"chevaliers moyens", "medium-knights"},
        {"infanterie légère fronde", "light-infantry sling"}};
    for (const auto& [written, meant] : words)
        EXPECT_EQ(troopsOf(written), meant) << written.constData();
}

TEST(TroopWords, WhatIsUnknownOrOpenIsNamedWithItsLine) {
    const std::string told = warningsOf(imported("2 Heavy cavalry bwo\n2 Cv\n3 Hoplites\n4 Pikemen - 11\n", "adlg"));
    EXPECT_THAT(told, HasSubstr("“bwo” (line 1)"));
    EXPECT_THAT(told, HasSubstr("Line 2: the troop type is not given in full, and was taken as “Medium cavalry”"));
    EXPECT_THAT(told, HasSubstr("Line 3: “Hoplites” names no troop type"));
    EXPECT_THAT(told, HasSubstr("those of one unit, and not of the whole row, for Pikemen"));
}

TEST(TextRoster, ReadsCorpsAndTheirCommanders) {
    for (const char* text :
         {"Zerrin 200 pts\nCorps 1: brilliant C-in-C\n4 Pikemen\nCorps 2 (competent, allied)\n2 HC\nFortified camp\n",
          "Zerrin\nC-in-C: Brilliant\n4x Pikemen 44\nAllied competent general\n2x HC 18\n1 Fortified camp 6\nTotal 74",
          "Zerrin\n\nCorps I\n- Général en chef brillant (6)\n- 4 piquiers (44)\n\n2ème corps\n- 2 cavaliers lourds "
          "(18)\n"
          "- Général compétent allié (0)\n\nCamp fortifié\nInitiative : 1\n",
          "++ Army (Zerrin) [74pts] ++\n\nFortified Camp [6pts]\n\nCorps [50pts]\n. Commander: Brilliant Commander\n"
          ". 4x Guard\n. . Pikemen\n\nCorps [18pts]\n. Commander: Competent Commander, Allied\n. 2x Nobles: Heavy "
          "Cavalry\n",
          "Zerrin\nCorps,Commander,Qty,Unit\nI,Brilliant,4,Pikemen\nII,Competent ally,2,HC\n,,,Fortified camp\n",
          "Zerrin\nCorps One- Brilliant Commander, four pikemen\nCorps Two: competent ally; 1 HC + 1x HC\nFortified "
          "camp",
          "Army,Zerrin,List,40\nCorps I,4,,Pts,Pts "
          "Total\nCmdr,1,Brilliant,6,6\n,4,Pikemen,11,44\n,0,Levy,3,0\n,,,,0\nCorps II,2,,Pts,Pts Total\n"
          "Cmdr,1,Competent allied,0,0\n,2,HC,9,18\nCamp,1,Fortified,6,6\n",
          "Zerrin\nQty;Unit;Each;Total\n;Corps 1;;50\n1;Brilliant commander;6;6\n4;Pikemen;11;44\n;Corps 2;;\n"
          ";Competent commander, allied;;\n2;HC;9;18\n;;;0\n1;Fortified camp;6;6\n;Total;;74\n"}) {
        SCOPED_TRACE(text);
        const auto read = imported(text, "adlg");
        EXPECT_EQ(read.army.name, "Zerrin");
        ASSERT_EQ(read.army.commands.size(), 2);
        ASSERT_EQ(read.army.units.size(), 6);
        EXPECT_EQ(read.army.units[4].command, read.army.commands[1].id);
        EXPECT_EQ(ruleSet("adlg")->army().points(read.army), Points(74));
        EXPECT_THAT(warningsOf(read), Not(HasSubstr("states a total")));
    }
    EXPECT_EQ(imported("Command 1\n2 HC\n", "adlg").army.commands[0].name, "Command 1");
    const auto included = imported("Corps 1 - Général compétent inclus\n2 HC\n", "adlg");
    EXPECT_EQ(included.army.units[0].fields["includes-commander"], Value(true));
    EXPECT_FALSE(included.army.units[1].fields.contains("includes-commander"));
    EXPECT_THAT(warningsOf(included), HasSubstr("Line 1: it does not say which unit"));
}

TEST(TextRoster, OurOwnTextComesBackInAnyLanguage) {
    for (const char* language : {"en", "fr"}) {
        for (const Scenario& example : examples()) {
            const auto rules = ruleSet(example.rules);
            for (Army army : example.armies) {
                army.rules = example.rules;
                army.tidy();
                army.units[0].name = "<b>50%1 & {x}, (2) - 3";
                const QString english = roster::forumText(army, *rules, roster::HiddenUnits::Shown);
                useLanguage(language);
                const QByteArray text = roster::forumText(army, *rules, roster::HiddenUnits::Shown).toUtf8();
                useLanguage("en");
                EXPECT_EQ(roster::likeliestRules(text, "blank"), example.rules);
                const Army back = imported(text, example.rules).army;
                EXPECT_EQ(listed(imported(QByteArray(text).replace(" ", "\u00a0"), example.rules).army), listed(back));
                EXPECT_EQ(roster::forumText(back, *rules).toStdString(), english.toStdString());
            }
        }
    }
}

TEST(TextRoster, RefusesWhatIsNoListOrPastALimit) {
    EXPECT_THAT(refusalOf("Dear Sir,\n3 of your figures came broken.\nYours, Ann\n"), HasSubstr("not a roster"));
    EXPECT_THAT(refusalOf(QByteArray("24 Pikes - 240\n").repeated(2001)), HasSubstr("limit of 2000 units"));
    EXPECT_THAT(refusalOf("1 A - 9\n" + QByteArray("- shield\n").repeated(40000)), HasSubstr("limit of 40000 lines"));
    EXPECT_THAT(refusalOf("1 A - 9\n1 B - 9\n" + QByteArray(10001, '(')), HasSubstr("limit of 10000 characters"));
}

} // namespace
} // namespace adjutant::test
