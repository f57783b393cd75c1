// The request handler, with no socket.
#include "model/base/language.h"
#include "model/storage/battle_file.h"
#include "phone/links.h"
#include "tests/phone/any_request.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/tapper.h"

#include <QBuffer>
#include <QImage>

namespace adjutant::test {
namespace {

using phone::Code;
using testing::HasSubstr;
using testing::Not;

struct PhoneService : testing::Test {
    Game game{"zama"};
    Table table{game};
    Unplugged laptop{table};

    phone::HttpRequest loseOne(const QByteArray& id) {
        const QString token = Tapper(table, "rome").view("r2").card->losses.first().token;
        return Unplugged::request("rome", "/tap", {{"id", id}, {"token", token.toUtf8()}, {"card", "r2"}}, "{}");
    }
    int lost() const { return game.unit("r2").startStrength() - game.unit("r2").strength(); }
};

TEST_F(PhoneService, ATapThatComesTwiceCountsOnce) {
    phone::HttpRequest tap = loseOne("a");
    EXPECT_EQ(laptop.send(tap).code, Code::Ok);
    EXPECT_EQ(laptop.send(tap).code, Code::Ok);
    tap.query["id"] = "b";
    const phone::HttpResponse stale = laptop.send(tap);
    EXPECT_EQ(stale.code, Code::Refused);
    EXPECT_THAT(stale.body.toStdString(), HasSubstr("moved on"));
    EXPECT_EQ(lost(), 1);
}

TEST_F(PhoneService, ATapThatCannotBeSavedIsNotAcknowledged) {
    struct FullDisk : JournalStore {
        void save(const QList<Entry>& /*entries*/, const QList<Request>& /*drafts*/) override {
            throw FileError(Fault::ReadOnly, "/home/ann/zama.adjutant", msg("this file is read-only"));
        }
    };
    const phone::HttpRequest tap = loseOne("a");
    game.setStore(std::make_shared<FullDisk>());
    const phone::HttpResponse reply = laptop.send(tap);
    EXPECT_EQ(reply.code, Code::NotSaved);
    EXPECT_THAT(reply.body.toStdString(), Not(HasSubstr("/home")));
    EXPECT_EQ(lost(), 0);
    game.setStore({});
    EXPECT_EQ(laptop.send(tap).code, Code::Ok);
    EXPECT_EQ(lost(), 1);
}

TEST_F(PhoneService, EachPhoneHasItsOwnLanguage) {
    phone::HttpRequest look = Unplugged::request("umpire", "/view");
    look.headers["accept-language"] = "de, fr-CA;q=0.8, en;q=0.5";
    EXPECT_THAT(laptop.send(look).body.toStdString(), HasSubstr("Arbitre"));
    EXPECT_EQ(words("Umpire"), "Umpire");
    useLanguage("fr");
    look.headers["accept-language"] = "en-US";
    const QByteArray english = laptop.send(look).body;
    useLanguage("en");
    EXPECT_THAT(english.toStdString(), HasSubstr("Umpire"));
}

TEST_F(PhoneService, APhotographIsAPictureFromAPlayer) {
    QByteArray png;
    QBuffer buffer(&png);
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    picture.save(&buffer, "png");
    const QByteArray token = Tapper(table, "rome").view("r2").card->photograph.toUtf8();
    const auto send = [&](const QByteArray& seat, const QByteArray& id, const QByteArray& bytes) {
        return laptop
            .send(Unplugged::request(seat, "/photograph", {{"id", id}, {"token", token}, {"card", "r2"}}, bytes))
            .code;
    };
    EXPECT_EQ(send("rome", "a", "<svg/>"), Code::Malformed);
    EXPECT_EQ(send("spectator", "a", png), Code::Refused);
    EXPECT_EQ(send("rome", "a", png), Code::Ok);
    EXPECT_EQ(send("rome", "a", png), Code::Ok);
    EXPECT_THAT(laptop.captions, testing::ElementsAre("R2 Hastati I, by Rome"));
}

TEST_F(PhoneService, OneSeatsFloodCostsNoOtherItsTurn) {
    phone::Gate& gate = laptop.service.gate();
    const phone::Gate::Clock::time_point now;
    const auto admitted = [&](const QByteArray& seat, auto when) {
        int count = 0;
        while (gate.refusal(Unplugged::request(seat, "/view"), when).value_or(phone::HttpResponse()).code !=
               Code::TooOften)
            ++count;
        return count;
    };
    EXPECT_EQ(admitted("no such link", now), phone::limit::allowanceSaved);
    EXPECT_EQ(admitted("spectator", now), phone::limit::allowanceSaved);
    EXPECT_EQ(admitted("rome", now), phone::limit::allowanceSaved);
    EXPECT_EQ(admitted("rome", now + std::chrono::seconds(1)), phone::limit::allowanceASecond);
}

TEST_F(PhoneService, ThePageIsSmallAndNamesNoOtherPlace) {
    qsizetype bytes = phone::pageFile("/adjutant.png").value().body.size();
    for (const QString& name : QDir(":/phone").entryList()) {
        const QByteArray file = phone::pageFile(name == "index.html" ? "/" : '/' + name.toUtf8()).value().body;
        EXPECT_FALSE(file.contains("://")) << name.toStdString();
        bytes += file.size();
    }
    EXPECT_GT(bytes, 10'000);
    EXPECT_LT(bytes, 150'000);
}

TEST_F(PhoneService, ThePageIsSentEveryPhraseThatItDeclares) {
    const QString declared = QString::fromUtf8(bytesOf("phone/page/wire.d.ts")).section("type Phrase", 1);
    QStringList phrases;
    for (const auto& found : QRegularExpression("\"(\\w+)\"").globalMatch(declared))
        phrases << found.captured(1);
    EXPECT_THAT(json::parseObject(laptop.send(Unplugged::request("", "/words")).body).keys(),
                testing::UnorderedElementsAreArray(phrases));
}

TEST_F(PhoneService, MangledRequestsChangeNothingUnlessTheyAreAPlayersAndAreTaken) {
    QList<QByteArray> seeds;
    for (const QFileInfo& file : QDir("tests/fuzz/seeds/phones").entryInfoList(QDir::Files))
        seeds << bytesOf(file.filePath());
    ASSERT_FALSE(seeds.isEmpty());
    std::mt19937_64 engine(20 + qEnvironmentVariableIntValue("ADJUTANT_SEED"));
    const auto below = [&](qsizetype bound) {
        return static_cast<qsizetype>(engine() % std::max<qsizetype>(1, bound));
    };
    QSet<int> codes;
    for (int round = 0; round < 250; ++round) {
        QByteArray bytes = seeds[below(seeds.size())];
        bytes.replace("#0", '#' + QByteArray::number(below(20))).replace("id=0", "id=" + QByteArray::number(round));
        for (qsizetype edits = below(3); edits > 0; --edits) {
            const QByteArray& other = seeds[below(seeds.size())];
            const qsizetype from = below(other.size());
            const QByteArray piece = below(2) == 0 ? QByteArray(1, static_cast<char>(engine())) : other.mid(from, 6);
            const qsizetype at = below(bytes.size());
            bytes.replace(at, below(4), piece);
        }
        const phone::HttpRequest request = anyRequest(bytes, laptop, bytes.startsWith("spec") ? "umpire" : "");
        const std::pair before(game.journal().size(), game.drafts());
        const phone::HttpResponse reply = laptop.send(request);
        codes << static_cast<int>(reply.code);
        const QString seat = laptop.service.gate().seatOf(request);
        if (reply.code != Code::Ok || request.method != "POST" || seat.isEmpty() || seat == "spectator") {
            ASSERT_TRUE(before == std::pair(game.journal().size(), game.drafts())) << bytes.toStdString();
        }
        ASSERT_TRUE(!seat.isEmpty() || !reply.body.contains("Hastati")) << bytes.toStdString();
    }
    EXPECT_THAT(codes, testing::IsSupersetOf({200, 400, 401, 403, 404, 405, 409}));
    EXPECT_GT(game.journal().size(), 5);
}

TEST(PhoneLinks, AnotherBattleAtTheSamePathHasOtherSecrets) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("zama.adjutant");
    overwrite(path, "a battle");
    const auto secretsOf = [&](const Game& game) {
        phone::Links links(folder.filePath("phones"), path, game.journal());
        links.follow(game.journal());
        return links.secrets();
    };
    Game first("zama");
    const auto secrets = secretsOf(first);
    EXPECT_EQ(QByteArray::fromBase64(secrets["rome"].toUtf8(), QByteArray::Base64UrlEncoding).size(), 20);
    first.note("It begins");
    EXPECT_EQ(secretsOf(first), secrets);
    const auto others = secretsOf(Game("zama"));
    EXPECT_NE(others["rome"], secrets["rome"]);
    overwrite(QDir(folder.filePath("phones")).entryInfoList(QDir::Files).first().filePath(), "{");
    EXPECT_NE(secretsOf(Game("zama"))["rome"], others["rome"]);
}

} // namespace
} // namespace adjutant::test
