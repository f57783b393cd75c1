#include "model/army/army_face.h"
#include "model/roster/cells.h"
#include "tests/model/roster/rosters.h"

#include <QStringEncoder>

namespace adjutant::test {
namespace {

using roster::Role;
using testing::HasSubstr;

const QString clean = "Unit,Models,Points,M,WS,BS,S,T,W,I,A,Ld\n"
                      "Pyrrhus,1,150,4,6,5,4,4,3,6,3,9\n"
                      "Phalange d'Épire,96,1056,4,3,3,3,3,1,3,1,7\n"
                      "\"Archers, Crétois\",9,49.5,5,3,4,3,3,1,3,1,6\n";
const std::string cleanUnits = "Pyrrhus 1 150; Phalange d'Épire 96 1056; Archers, Crétois 9 49.5";

QString with(const QList<std::pair<QString, QString>>& changes) {
    QString text = clean;
    for (const auto& [before, after] : changes)
        text.replace(before, after);
    return text;
}

QString separatedBy(const QString& separator) {
    return with({{",", separator}, {"\"Archers" + separator + " Crétois\"", "Archers, Crétois"}});
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool marked) {
    return QStringEncoder(encoding, marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
}

TEST(TypedRoster, ReadsTheSameHoweverItWasSaved) {
    const QList<std::pair<const char*, QByteArray>> files{
        {"clean", clean.toUtf8()},
        {"Windows line ends", with({{"\n", "\r\n"}}).toUtf8()},
        {"old Mac line ends", with({{"\n", "\r"}}).toUtf8()},
        {"no last line end", clean.trimmed().toUtf8()},
        {"marked UTF-8", encoded(clean, QStringConverter::Utf8, true)},
        {"Unicode text", encoded(separatedBy("\t"), QStringConverter::Utf16LE, true)},
        {"unmarked UTF-16", encoded(clean, QStringConverter::Utf16BE, false)},
        {"French Excel", separatedBy(";").replace("49.5", "49,5").replace("1056", "1\u00a0056").toLatin1()},
        {"Excel for Mac", clean.toUtf8().replace("É", "\x83").replace("é", "\x8e")},
        {"German thousands", separatedBy(";").replace("49.5", "49,5").replace("1056", "1.056").toUtf8()},
        {"English thousands", with({{"1056", "\"1,056\""}}).toUtf8()},
        {"separate accents", clean.normalized(QString::NormalizationForm_D).toUtf8()},
        {"a declared separator", ("sep=|\n" + separatedBy("|")).toUtf8()},
        {"units after numbers", with({{"150,4,", "150 pts,4\","}, {",96,", ",x96,"}, {"49.5", "49½"}}).toUtf8()},
        {"padding and blank rows", with({{",", " , "}, {"Archers , ", "Archers,"}, {"\n", "\n\n,,\n"}}).toUtf8()},
        {"French headings",
         with({{"Unit,Models,Points,M,WS,BS,S,T,W,I,A,Ld", "UNITÉ,Figurines,Coût (pts),M,CC,CT,F,E,PV,I,A,Cd"}})
             .toUtf8()},
        {"troops for a heading", with({{"Unit,", "Troops,"}}).toUtf8()},
        {"a title and a total", ("Asculum\n\n" + clean + "TOTAL,106,\"1,255.5\"\n").toUtf8()},
        {"a total with no label", (clean + ",106,1255.5\n").toUtf8()},
        {"a code fence", ("```csv\n" + clean + "```\n").toUtf8()}};
    for (const auto& [quirk, bytes] : files) {
        SCOPED_TRACE(quirk);
        ASSERT_EQ(refusalOf(bytes), "accepted: " + cleanUnits);
        EXPECT_EQ(profileOf(imported(bytes).army.units[2]), "5 3 4 3 3 1 3 1 6");
    }
    EXPECT_EQ(warningsOf(imported(clean.toUtf8())), "");
}

TEST(TypedRoster, ReadsNumbersAsPeopleTypeThem) {
    const QList<std::pair<QString, double>> numbers{
        {"94,5", 94.5}, {"1 200", 1200}, {"1'200.5", 1200.5},    {"1.200,50", 1200.5}, {"120pts", 120}, {"−5", -5},
        {"½", 0.5},     {"1.4E+2", 140}, {"1,234,567", 1234567}, {"１２", 12},         {"0.125", 0.125}};
    for (const auto& [typed, value] : numbers)
        EXPECT_EQ(roster::readNumber(typed).value_or(roster::TypedNumber{-1}).value, value) << typed.toStdString();
    for (const char* other : {"", "-", "2D6", "12 14", "1,2,3", "about 20", "10+5", "NaN", "1e999", "pts"})
        EXPECT_FALSE(roster::readNumber(other)) << other;
}

TEST(TypedRoster, TakesTheTitleAndComparesTheTotal) {
    const auto read = imported(("Asculum,,\n" + clean + "Total,,1300\n").toUtf8());
    EXPECT_EQ(read.army.name, "Asculum");
    EXPECT_EQ(read.statedPoints, Points(1300));
    EXPECT_THAT(warningsOf(read), HasSubstr("states a total of 1300 points, but its units add up to 1255.5"));
}

TEST(TypedRoster, SaysWhatItLeavesOut) {
    const auto read =
        imported("Pts,Painted,Name,Qty\n,,Foot,\n100,yes,Hoplites,10\n100,,Subtotal,10\n60,no,Total Warriors,\n");
    EXPECT_EQ(listed(read.army), "Hoplites 10 100");
    for (const char* left :
         {"Row 2 was left out", "Row 4 was left out", "Row 5 was left out", "“Painted” was left out"})
        EXPECT_THAT(warningsOf(read), HasSubstr(left));
}

TEST(TypedRoster, MultipliesACostByTheModel) {
    EXPECT_EQ(listed(imported("Unit;Figs;Pts/model\nHoplites;24;9,5\n").army), "Hoplites 24 228");
    EXPECT_EQ(listed(imported("Unit;Figs;Cost;Total\nHoplites;24;9;231\n").army), "Hoplites 24 231");
}

TEST(TypedRoster, ReadsCommandsKitAndNotes) {
    const Army army =
        imported(
            "Command,Unit,Models,Equipment,Notes\nLeft,Guard,12,\"Large shields and musician, red cloaks\",Hide them\n"
            ",Levy,20,,\nRight,Horse,6,Cavalry,\n")
            .army;
    ASSERT_EQ(army.commands.size(), 2);
    EXPECT_EQ(army.units[1].command, army.commands[0].id);
    EXPECT_EQ(army.units[2].tag, "R1");
    EXPECT_EQ(army.units[0].fields["shield"], Value("large-shield"));
    EXPECT_EQ(army.units[0].fields["musician"], Value(true));
    EXPECT_EQ(army.units[0].get(field::notes), "red cloaks\nHide them");
}

TEST(TypedRoster, ANameMayTellTheKindOfTroops) {
    EXPECT_EQ(imported("Unit,Models,Ld\nÉléphants de guerre,1,4\n").army.units[0].fields["troops"], Value("elephant"));
}

TEST(TypedRoster, AQuantityCountsUnitsWhereAUnitIsOneBase) {
    const Army army = imported("Name,Type,Qty,Quality\nSacred Band,Heavy spearmen,2,ELITE\n,Levy,1,\n", "adlg").army;
    EXPECT_EQ(listed(army), "Sacred Band 4 10; Sacred Band 4 10; Levy 3 3");
    EXPECT_EQ(listed(imported("Name,Troops\nPhalanx,Pikemen\n", "adlg").army), "Phalanx 4 11");
}

TEST(TypedRoster, NamesTheRowAndTheCauseOfWhatItCannotRead) {
    const QList<std::pair<QByteArray, const char*>> files{
        {"Unit,Models,Points\r\n\r\nA,1,5\r\nB,lots,5\r\n", "Row 4, under “Models”: “lots” is not a whole number"},
        {"Unit,Models,Points\nA,2.5,5\n", "“2.5” is not a whole number"},
        {"Unit,Models,Points\nA,2,#REF!\n", "Row 2, under “Points”: “#REF!” is not a number"},
        {"Unit,Models,Points\nA,2,1.250\n", "“1.250” may be 1250 or 1.25"},
        {"Unit,Models,Points\nA,2,94,5\n", "Row 2: it has more cells than there are headings"},
        {"Unit,Models,Points\nA,2,9\n,3,4\nB,1,1\n", "Row 3, under “Unit”: there is no name"},
        {"Unit,Models,Points\nA,2,9\n\"B,3", "Row 3 opens a quotation that never closes"},
        {"Unit,Models,Points\nA,2,9\nB,3", "Row 3: it stops before the last column"},
        {"Unit,Models,Points\nA,2,9\nBal", "Row 3: it stops before the last column"},
        {"Name,Email,Age\nAnn,ann@example.org,31\n", "not a roster"},
        {"Dear Sir,\nI write to complain.\n", "not a roster"},
        {QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", 20), "not a roster"},
        {" \n", "empty"},
        {"Unit,Models\n" + QByteArray("A,1\n").repeated(2001), "limit of 2000 units"},
        {"Unit,Models\n" + QByteArray(10001, 'A') + ",1\n", "Row 2: longer than the limit of 10000 characters"},
        {QByteArray(32 * 1024 * 1024 + 1, 'A'), "limit of 32 MB"}};
    for (const auto& [bytes, cause] : files)
        EXPECT_THAT(refusalOf(bytes), HasSubstr(cause));
    EXPECT_EQ(imported("Unit,Models\n" + QByteArray("A,1\n").repeated(2000)).army.units.size(), 2000);
}

TEST(TypedRoster, KitMayHaveRowsOfItsOwn) {
    for (const char* rows : {"Guard,,20,9,\n,Shields,20,1,\n,Musician,1,5,\nScouts,,9,6,\n",
                             "Guard,,20,9,205\n,Shields,20,1,\n,Musician,1,5,\nScouts,,9,6,54\n",
                             "Guard,,20,9,205\n,Shields,20,1,20\n,Musician,1,5,5\nScouts,,9,6,54\n",
                             "Guard,,20,9,180\nShields,,20,1,20\n+ Musician,,1,5,5\nScouts,,9,6,54\n",
                             "Guard,,20,9,180\n,Shields,20,1,20\n,Musician,1,5,5\n,,,,205\nScouts,,9,6,54\n,,,,259\n",
                             "Guard,,20,,205\n,Shields,,,\n,Musician,,,\nLevy,,,3,0\nScouts,,9,6,54\n,,,#N/A,#N/A\n"}) {
        const QByteArray sheet = "Unit,Equipment,Number,Cost each,Total\n" + QByteArray(rows);
        ASSERT_EQ(refusalOf(sheet), "accepted: Guard 20 205; Scouts 9 54") << rows;
        EXPECT_EQ(imported(sheet).army.units[0].fields["musician"], Value(true)) << rows;
    }
}

TEST(TypedRoster, ANicknameIsNoQuotationAndAnEncodingIsAGuess) {
    EXPECT_EQ(refusalOf("Unit,Models,Points\n\"Old\" Guard,9,90\n\"A,\n\"\"B\"\" C\",1,5\nThe \"Reds\",2,6\n"),
              R"(accepted: "Old" Guard 9 90; A, "B" C 1 5; The "Reds" 2 6)");
    EXPECT_THAT(warningsOf(imported(clean.toLatin1())), HasSubstr("encoding, so windows-1252 was guessed"));
}

TEST(Preview, ColumnsCellsAndRowsCanBeCorrected) {
    const auto rules = ruleSet("wab");
    roster::Preview preview =
        roster::previewsOf("Hoplites\t216\t24\nPeltasts\t54\tnine\nSpare\t1\t1\n", *rules, {}).first();
    EXPECT_TRUE(preview.columnsGuessed);
    preview.setColumn(2, {Role::Strength});
    preview.setColumn(1, {Role::Points});
    const auto problems = interpret(preview, *rules).problems;
    ASSERT_EQ(problems.size(), 1);
    preview.setCell(problems[0].row, problems[0].column, "9");
    preview.rows[2].taken = false;
    EXPECT_EQ(listed(interpret(preview, *rules).army), "Hoplites 24 216; Peltasts 9 54");
}

QByteArray workbook(const QByteArray& rows) {
    return zipped(
        {{"xl/workbook.xml",
          R"(<workbook xmlns:r="r"><sheets><sheet name="Notes" r:id="a"/><sheet name="Old" state="hidden" r:id="c"/>
                                <sheet name="Army" r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="worksheets/1.xml"/>
            <Relationship Id="b" Target="/xl/worksheets/2.xml"/><Relationship Id="s" Type="x/sharedStrings" Target="text.xml"/></Relationships>)"},
         {"xl/text.xml", R"(<sst><si><t>Unit</t></si><si><t>Models</t></si><si><t>Points</t></si>
            <si><r><t xml:space="preserve">Sacred </t></r><r><rPr><b/></rPr><t>Band_x0021_</t></r><rPh><t>guide</t></rPh></si></sst>)"},
         {"xl/worksheets/1.xml",
          R"(<worksheet><sheetData><row><c t="inlineStr"><is><t>Paint more</t></is></c></row></sheetData></worksheet>)"},
         {"xl/worksheets/2.xml", R"(<worksheet><sheetData><row r="3"><c r="B3" t="s"><v>0</v></c><c t="s"><v>1</v></c>
            <c r="E3" t="s"><v>2</v></c></row>)" +
                                     rows + "</sheetData></worksheet>"}});
}

TEST(Workbook, ReadsTheSheetThatHoldsTheRoster) {
    const auto read = imported(workbook(R"(<row r="5"><c r="B5" t="s"><v>3</v></c><c r="C5"><v>30</v></c>
        <c r="E5"><f>C5*11</f><v>329.99999999999994</v></c></row>
        <row><c r="B6" t="inlineStr"><is><t>Boy</t></is></c><c r="C6"><v>1</v></c><c r="E6"><v>1.125</v></c></row>)"));
    EXPECT_EQ(listed(read.army), "Sacred Band! 30 330; Boy 1 1.125");
    EXPECT_THAT(warningsOf(read), HasSubstr("only “Army” was read"));
}

QByteArray openDocument(const QByteArray& rows) {
    return zipped({{"content.xml", "<document-content><body><spreadsheet><table name='Army'><table-row>"
                                   "<table-cell><p>Unit</p></table-cell><table-cell><p>Models</p></table-cell>"
                                   "<table-cell><p>Points</p></table-cell></table-row>" +
                                       rows + "</table></spreadsheet></body></document-content>"}});
}

TEST(Workbook, ReadsOpenDocumentsWithTheirRepeatsAndHiddenRows) {
    const QByteArray cells =
        "<table-cell><annotation><p>Paint</p></annotation><p>Old<s/><span>Guard</span></p></table-cell>"
        "<table-cell number-columns-repeated='2' value-type='float' value='12'><p>12,00</p></table-cell>";
    const auto read = imported(openDocument("<table-row-group><table-row number-rows-repeated='2'>" + cells +
                                            "</table-row></table-row-group><table-row visibility='collapse'>" + cells +
                                            "</table-row>"));
    EXPECT_EQ(listed(read.army), "Old Guard 12 12; Old Guard 12 12");
    EXPECT_THAT(warningsOf(read), HasSubstr("Row 4 was left out, as it is hidden"));
    const QList<std::pair<QByteArray, const char*>> files{
        {"<table-row number-rows-repeated='1000000'>" + cells + "</table-row>", "limit of 6000 rows"},
        {"<table-row><table-cell number-columns-repeated='9999'><p>A</p></table-cell></table-row>", "500 columns"},
        {"<table-row number-rows-repeated='5000'><table-cell number-columns-repeated='400'><p>" +
             QByteArray(9000, 'A') + "</p></table-cell></table-row>",
         "limit of 32 MB"},
        {QByteArray("<table-row-group>").repeated(200), "limit of 64"},
        {"<table-row><table-cell><p>A</p></table-cell><table-cell date-value='2024-05-07'/></table-row>", "but a date"},
        {"<table-row><table-cell><p>A</p></table-cell><table-cell formula='of:=2*3'/></table-row>", "but a formula"}};
    for (const auto& [rows, cause] : files)
        EXPECT_THAT(refusalOf(openDocument(rows)), HasSubstr(cause));
}

TEST(Workbook, RefusesWhatItCannotRead) {
    EXPECT_THAT(refusalOf(workbook(R"(<row r="7"><c r="B7" t="s"><v>3</v></c><c r="E7"><f>C7*11</f></c></row>)")),
                HasSubstr("Row 7, under “Points”: “=C7*11” is not a number"));
    EXPECT_THAT(refusalOf(workbook(R"(<row><c r="B4" t="s"><v>9</v></c></row>)")), HasSubstr("cell B4"));
    EXPECT_THAT(refusalOf(roster::readRosterFile(fixture("rosters/xls-a.xls")).left(700)), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(workbook({}).chopped(30)), HasSubstr("cut short"));
}

TEST(TypedRoster, CorpsMayStandSideBySide) {
    const Army army = imported("Thebans\nCorps 1: brilliant,,,,Corps 2: competent,,\n"
                               "Qty,Troops,Points,,Qty,Troops,Points\n"
                               "2,Heavy spearmen,16,,1,Medium cavalry,7\n"
                               "1,Javelinmen,7,,,,\n",
                               "adlg")
                          .army;
    EXPECT_EQ(listed(army), "Heavy spearmen 4 8; Heavy spearmen 4 8; Javelinmen 3 7; Medium cavalry 3 7");
    ASSERT_EQ(army.commands.size(), 2);
    EXPECT_EQ(army.units.last().command, army.commands[1].id);
    EXPECT_EQ(army.commands[1].fields.value("commander"), Value("competent"));
}

} // namespace
} // namespace adjutant::test
