#include "model/base/json.h"
#include "model/battle/table_actions.h"
#include "model/report/campaign.h"
#include "model/report/figures.h"
#include "model/report/sample.h"
#include "model/report/story.h"
#include "model/storage/battle_file.h"
#include "tests/support/model/game.h"
#include "tests/support/model/pictures.h"
#include "tests/support/model/random_play.h"

#include <QBuffer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocument>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array allFormats{ReportFormat::Html, ReportFormat::Pdf, ReportFormat::Markdown, ReportFormat::Csv,
                                ReportFormat::Json};

QString textOfPdf(const QByteArray& pdf) {
    QProcess reader;
    reader.start("pdftotext", {"-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    if (!reader.waitForFinished() || reader.exitCode() != 0)
        throw std::runtime_error("pdftotext, from poppler-utils, could not read the report");
    return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

/// The file as it is, or the words on a PDF's pages.
QString sourceOf(const Game& game, ReportFormat format) {
    const QByteArray bytes = reportOf(game.rules(), game.journal(), format, {.fullLog = true});
    return format == ReportFormat::Pdf ? textOfPdf(bytes) : QString::fromUtf8(bytes);
}

/// What a reader sees.
QString readingOf(const Game& game, ReportFormat format) {
    QString source = sourceOf(game, format);
    QTextDocument document;
    if (format == ReportFormat::Html)
        document.setHtml(source);
    else if (format == ReportFormat::Markdown)
        document.setMarkdown(source);
    else
        return source;
    return document.toPlainText();
}

QString everythingIn(const QJsonValue& json) {
    QString text = json.toString();
    for (const auto& part : json.toObject())
        text += everythingIn(part) + u'\n';
    for (const auto& part : json.toArray())
        text += everythingIn(part) + u'\n';
    return text;
}

TEST(Report, TellsTheSampleAsAStory) {
    const std::string story = reportOf(*ruleSet("plassey"), sampleBattle(), ReportFormat::Markdown).toStdString();
    EXPECT_THAT(story, HasSubstr("**Victory for East India Company, by concession**"));
    EXPECT_THAT(story, HasSubstr("Optional rules: Rain,"));
    EXPECT_THAT(story, HasSubstr("### Turn 9\n\n- ★ **Rain falls.**"));
    EXPECT_THAT(story, HasSubstr("**Elephants rout.** Under fire from Howitzers."));
    EXPECT_THAT(story, HasSubstr("| M4 Elephants | 10 | 10 | 0 | Routed"));
    EXPECT_THAT(story, HasSubstr("The least likely rolls"));
    EXPECT_THAT(story, HasSubstr("## Afterwards"));
    EXPECT_THAT(story, Not(HasSubstr("Coote has")));
    EXPECT_THAT(reportOf(*ruleSet("plassey"), sampleBattle(), ReportFormat::Markdown, {.fullLog = true}).toStdString(),
                HasSubstr("Coote has"));
}

TEST(Report, LeadsWithTheGamesOwnMeasureAndNamesLikeUnitsTogether) {
    Game game("leuctra");
    for (const char* unit : {"j1", "j2", "j3", "j4"})
        game.play(action::lose, unit, {{"amount", 4}});
    game.toggleStar(game.journal().size());
    const std::string story = readingOf(game, ReportFormat::Markdown).toStdString();
    EXPECT_THAT(story.substr(0, story.find("The forces")), testing::ContainsRegex("Demoralisation\n8 of 26\n0 of 27"));
    EXPECT_THAT(story, HasSubstr("Thebans lost 16: the whole of four units of Hoplites (J1 to J4)."));
    EXPECT_THAT(story, HasSubstr("Three units of Hoplites (J1 to J3)"));
    EXPECT_THAT(story, Not(HasSubstr("J4 J4")));
    EXPECT_THAT(story, HasSubstr("★ J4 Hoplites"));
    EXPECT_THAT(story, HasSubstr("Sacred Band (P1; Heavy spearmen, 4)"));
    EXPECT_THAT(story, HasSubstr("Epaminondas (Strategist"));

    const QByteArray slip = reportOf(game.rules(), game.journal(), ReportFormat::Pdf, {.slip = true});
    EXPECT_TRUE(slip.contains("/Count 1\n"));
    EXPECT_THAT(textOfPdf(slip).toStdString(), testing::AllOf(HasSubstr("8 of 26"), HasSubstr("Agreed by")));
}

TEST(Report, HasTheBoardAsItStoodAtTheEndOfEachTurn) {
    Game game("plassey");
    game.play(action::lose, "k1", {{"amount", 2}});
    game.reach(2, "firing");
    game.play(action::lose, "k1", {{"amount", 3}});
    game.play("plassey.charge", "k2", {{"target", "m1"}});
    QList<int> strengths;
    for (const StoryBlock& block : storyOf(game.rules(), game.journal(), {}))
        if (block.kind == StoryBlock::Kind::Board)
            strengths << block.board.counter(UnitId("k1"))->left;
    EXPECT_EQ(strengths, QList({13, 10}));
    EXPECT_EQ(sourceOf(game, ReportFormat::Html).count(">K1</text>"), 2);
    EXPECT_THAT(sourceOf(game, ReportFormat::Markdown).toStdString(), HasSubstr("Still fighting: K2 against M1."));
}

TEST(Report, PlayersTextStaysTextInEveryFormat) {
    const QStringList typed{"<b>50%1 & {x}",          "=1+1",          "<script>alert(1)</script>", "a|b\\c *d* `e`",
                            "![x](y) \"><img src=z>", "# 1. &amp; _f_"};
    Scenario scenario = example("plassey");
    scenario.title = typed[2];
    scenario.armies[0].name = typed[4];
    scenario.armies[0].set(field::player, typed[0]);
    scenario.armies[0].commands[0].name = typed[5];
    scenario.armies[0].units[0].name = typed[1];
    scenario.armies[0].units[1].name = typed[3];
    Game game(scenario);
    game.play("plassey.morale", "k1", {}, {3});
    game.play(action::lose, "k2");
    for (const QString& text : typed)
        game.note(text);
    for (const ReportFormat format : allFormats) {
        QString read = readingOf(game, format);
        if (format == ReportFormat::Json)
            read = everythingIn(json::parseObject(read.toUtf8()));
        else if (format == ReportFormat::Csv)
            read.replace("\"\"", "\"");
        for (const QString& text : typed)
            EXPECT_THAT(read.toStdString(), HasSubstr(text.toStdString())) << reportFormatIds.at(std::size_t(format));
    }
    const QString html = sourceOf(game, ReportFormat::Html);
    EXPECT_FALSE(html.contains(QRegularExpression("<(script|img|b>50)")));
    EXPECT_FALSE(sourceOf(game, ReportFormat::Markdown).contains(QRegularExpression(R"((?<!\\)[<\[`])")));
    EXPECT_FALSE(sourceOf(game, ReportFormat::Csv).contains(QRegularExpression("[,\n]\"?=")));
}

TEST(Report, AHiddenUnitStaysHiddenInEveryFormatUntilRevealed) {
    Scenario scenario = example("plassey");
    Unit& secret = scenario.armies[1].units[3];
    secret.name = "Zanzibar tuskers";
    secret.tag = "QQ7";
    secret.set(field::startsHidden, true);
    secret.set(field::strength, 977);
    scenario.armies[0].units[0].set(field::notes, "Private plan");
    Game game(scenario);
    game.play("plassey.fire", "k4", {{"target", "qq7"}, {"losses", 0}});
    game.play("plassey.morale", "qq7", {}, {3});
    game.toggleStar(game.journal().size());
    game.play("plassey.stampede", "qq7", {{"units", QStringList{"k2"}}}, {2});
    game.correct({game.journal().size()});
    game.play("plassey.charge", "qq7", {{"target", "k1"}});
    game.play("plassey.melee", game.battle().engagements.first().id, {{"qq7/losses", 0}, {"k1/losses", 2}});
    game.set("qq7", "name", "Zanzibar giants");
    game.play(action::reveal, "qq7");
    game.undo();
    game.reach(2, "firing");

    const QRegularExpression giveaway(R"(Zanzibar|qq7|(?<![\d.])977\b|stampede|gallopers|Private plan|jingals)",
                                      QRegularExpression::CaseInsensitiveOption);
    for (const ReportFormat format : allFormats) {
        const QString source = sourceOf(game, format);
        const auto found = giveaway.match(source);
        EXPECT_FALSE(found.hasMatch()) << source.mid(qMax(0, int(found.capturedStart()) - 200), 400).toStdString();
        EXPECT_THAT(source.toStdString(), HasSubstr("39th Foot: 15 → 13")) << "what befell the others is still told";
    }
    EXPECT_EQ(turnsOf(game.rules(), game.journal()).last().sides[1].strength, 244);
    game.play(action::reveal, "qq7");
    for (const ReportFormat format : allFormats)
        EXPECT_THAT(sourceOf(game, format).toStdString(), HasSubstr("Zanzibar"));
}

TEST(Report, CsvAndJsonHoldEveryEntryWithItsStanding) {
    Game game("plassey");
    game.play("plassey.morale", "k1", {}, {3});
    game.play(action::lose, "k1");
    game.undo();
    game.correct({1});
    const QJsonArray entries = json::parseObject(sourceOf(game, ReportFormat::Json).toUtf8())["entries"].toArray();
    QStringList standings;
    for (const auto& entry : entries)
        standings << entry[u"standing"].toString();
    EXPECT_EQ(standings, QStringList({"corrected", "undone", "marker", "in-force"}));
    EXPECT_EQ(entries[0][u"title"], "39th Foot stand firm");
    EXPECT_EQ(entries[0][u"rolls"][0][u"faces"], QJsonArray{3});
    const QStringList rows = sourceOf(game, ReportFormat::Csv).split("\r\n", Qt::SkipEmptyParts);
    ASSERT_EQ(rows.size(), 5);
    EXPECT_THAT(rows[1].toStdString(),
                HasSubstr("corrected,false,plassey.morale,K1 39th Foot,39th Foot stand firm,,Morale: 3"));
}

TEST(Report, HoldsItsPhotographsAtTheirTurnAndLoadsNothing) {
    Game game("plassey");
    game.reach(2, "firing");
    const int inTurnTwo = game.journal().size();
    game.reach(3, "firing");
    QImage picture(3000, 1500, QImage::Format_RGB32);
    picture.fill(Qt::darkGreen);
    QBuffer png;
    picture.save(&png, "PNG");
    const ReportOptions options{.photographs = {{inTurnTwo, "The \"grove\"", [&] { return png.data(); }},
                                                {0, "Junk", [] { return QByteArray("not a picture"); }}}};
    const QString html = reportOf(game.rules(), game.journal(), ReportFormat::Html, options);
    const auto found =
        QRegularExpression(
            R"re(Turn 2</h3>\s*<figure><img alt="The &quot;grove&quot;" src="data:image/jpeg;base64,([^"]+)")re")
            .match(html);
    ASSERT_TRUE(found.hasMatch());
    EXPECT_EQ(QImage::fromData(QByteArray::fromBase64(found.captured(1).toLatin1())).size(), QSize(1400, 700));
    EXPECT_FALSE(html.contains(QRegularExpression(R"((src|href)="(?!data:)|url\(|@import)")));
    EXPECT_TRUE(reportOf(game.rules(), game.journal(), ReportFormat::Pdf, options).contains("/Subtype /Image"));
}

TEST(Report, ReadsNoPhotographThatItDoesNotShowAndCanBeStopped) {
    const Game game("plassey");
    int reads = 0;
    const auto image = [&] {
        ++reads;
        return phonePhotograph();
    };
    ReportOptions options{.photographs = QList<ReportPhotograph>(5, {0, "The grove", image})};
    EXPECT_EQ(reportOf(game.rules(), game.journal(), ReportFormat::Markdown, options).count("The grove"), 5);
    reportOf(game.rules(), game.journal(), ReportFormat::Json, options);
    EXPECT_EQ(reads, 0);
    for (const ReportFormat format : {ReportFormat::Html, ReportFormat::Pdf}) {
        int steps = 0;
        options.onPhotograph = [&] {
            if (++steps == 3)
                throw Error(Text::verbatim("stopped"));
        };
        EXPECT_EQ(errorOf([&] { reportOf(game.rules(), game.journal(), format, options); }), "stopped");
    }
}

TEST(Report, APhotographIsUprightAndDoesNotSayWhereItWasTaken) {
    const Game game("plassey");
    for (const QByteArray& image : {phonePhotograph(), screenshot()}) {
        const QByteArray html = reportOf(game.rules(), game.journal(), ReportFormat::Html,
                                         {.photographs = {{0, {}, [&] { return image; }}}});
        const qsizetype start = html.indexOf("base64,") + 7;
        const QByteArray jpeg = QByteArray::fromBase64(html.mid(start, html.indexOf('"', start) - start));
        EXPECT_EQ(QImage::fromData(jpeg).size(), image == screenshot() ? QSize(40, 30) : QSize(30, 40));
        EXPECT_FALSE(jpeg.contains(secretPlace));
    }
}

TEST(Report, WritesChartsAsPictures) {
    const QTemporaryDir folder;
    const QStringList paths = writeChartImages(*ruleSet("plassey"), sampleBattle(), folder.filePath("day.png"));
    EXPECT_THAT(paths, testing::Contains(folder.filePath("day-strength.png")));
    for (const QString& path : paths)
        EXPECT_GT(QImage(path).convertToFormat(QImage::Format_Indexed8).colorCount(), 3) << path.toStdString();
}

/// An example of each rule set.
QList<Scenario> oneOfEach() {
    QMap<QString, Scenario> byRules;
    for (const Scenario& scenario : examples())
        byRules.insert(scenario.rules, scenario);
    return byRules.values();
}

TEST(Replay, TheStateAtEveryEntryIsTheStateThatTheLiveBattleHadThen) {
    QSet<QString> ruleSets;
    for (const Scenario& scenario : oneOfEach()) {
        const QTemporaryDir folder;
        const std::uint64_t seed = qChecksum(scenario.id.toUtf8());
        Game game(scenario);
        RandomPlayer player(game, seed);
        QMap<int, Battle> live{{0, game.battle()}};
        for (int move = 0; move < 200; ++move) {
            player.move();
            live.insert(game.journal().size(), game.battle());
        }
        BattleFile::create(folder.filePath("b.adjutant"), {scenario, game.journal()});
        const StoredBattle stored = readBattle(folder.filePath("b.adjutant"));
        for (auto then = live.cbegin(); then != live.cend(); ++then)
            ASSERT_TRUE(stored.journal.after(then.key()) == *then) << scenario.id.toStdString() << " at " << then.key();
        ruleSets << scenario.rules;
    }
    EXPECT_THAT(ruleSets, testing::IsSupersetOf({"plassey", "wab", "adlg", "bfe"}));
}

TEST(Report, OfAnyGameAddsUpAndGivesNoHiddenUnitAway) {
    for (Scenario scenario : oneOfEach()) {
        SCOPED_TRACE(scenario.id.toStdString());
        for (Army& army : scenario.armies)
            army.units[1].set(field::startsHidden, true);
        Game game(scenario);
        RandomPlayer(game, 8).play(150);
        QStringList secrets;
        for (const Unit& unit : game.journal().start().units)
            if (unit.is(status::hidden) && game.battle().findUnit(unit.id)) {
                game.set(unit.id, status::hidden, true);
                secrets << u'"' + unit.id + u'"' << u'"' + unit.id + u'/';
            }
        const QString json = sourceOf(game, ReportFormat::Json);
        for (const QString& secret : secrets)
            EXPECT_FALSE(json.contains(secret))
                << json.mid(qMax(0, int(json.indexOf(secret)) - 300), 500).toStdString();

        const QList<TurnRecord> turns = turnsOf(game.rules(), game.journal());
        int standing = 0;
        for (const Unit& unit : game.battle().units)
            standing += unit.is(status::hidden) ? 0 : standingStrength(unit);
        EXPECT_EQ(turns.last().sides[0].strength + turns.last().sides[1].strength, standing);
        EXPECT_EQ(turns.last().turn, game.battle().now.turn);
        EXPECT_THAT(sourceOf(game, ReportFormat::Html).toStdString(), HasSubstr("The butcher"));
        const auto next = [&] {
            return nextBattle(game.rules(), game.journal(),
                              recoveredStrengths(game.rules(), game.battle(), Restoring::All), "Next");
        };
        // Random play can send a small army over to the enemy, to the last man.
        const auto hasNobody = [&](const Side& side) { return game.battle().unitsOf(side.id).isEmpty(); };
        if (std::ranges::any_of(game.battle().sides, hasNobody))
            EXPECT_THAT(errorOf(next), HasSubstr("has no unit left"));
        else
            EXPECT_EQ(muster(next()).now.turn, 1);
    }
}

} // namespace
} // namespace adjutant::test
