// The Phones screen, and real browsers beside the real window. Only loopback is ever chosen.
#include "model/battle/signature.h"
#include "phone/host.h"
#include "tests/support/model/pattern.h"
#include "tests/support/widgets/player.h"
#include "widgets/phones/qr_code.h"

#include <QProcess>
#include <QTimer>

#include <qrcodegen/qrcodegen.hpp>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

void turnPhonesOn(Player& player) {
    player.chooseInMenu("Phones");
    player.click("This computer only");
}

QString linkOf(Player& player, const QString& seat) {
    player.click(seat);
    return player.find<QLineEdit>("Link").text();
}

bool isListening(const QString& link) {
    const auto port = static_cast<quint16>(QUrl(link).port());
    const auto refuse = [](const phone::HttpRequest&) { return phone::HttpResponse{phone::Code::NotFound}; };
    return !errorOf([&] { phone::Listener({}, port, {refuse, refuse}); }).empty();
}

TEST(PhonesScreen, PhonesAreOffUntilAskedForAndStopWithTheBattle) {
    Player player(example("zama"));
    player.chooseInMenu("Phones");
    EXPECT_THAT(player.screenText(), testing::AllOf(HasSubstr("Phones are off"), HasSubstr("hotspot")));
    EXPECT_FALSE(QDir(phone::linksFolder(player.library().path())).exists());
    player.click("This computer only");
    const QString link = linkOf(player, "Rome");
    EXPECT_THAT(link.toStdString(), hasPattern(R"(^http://127.0.0.1:[0-9]+/#[-_A-Za-z0-9]{27}\z)"));
    player.press("Esc");
    player.press("Ctrl++"); // which makes every screen again
    EXPECT_TRUE(isListening(link));
    player.leaveTheBook();
    player.chooseInMenu("Home");
    EXPECT_FALSE(isListening(link));
}

TEST(PhonesScreen, ALinkOutlastsARestartUntilItIsRevoked) {
    Player player(example("zama"));
    const auto secretOf = [&](const QString& seat) { return QUrl(linkOf(player, seat)).fragment(); };
    turnPhonesOn(player);
    const QString rome = secretOf("Rome");
    const QString umpire = secretOf("Umpire");
    EXPECT_NE(rome, umpire);
    player.click("Revoke it");
    player.restart();
    player.leaveTheBook();
    turnPhonesOn(player);
    EXPECT_EQ(secretOf("Rome"), rome);
    EXPECT_NE(secretOf("Umpire"), umpire);
    player.click("Turn phones off");
    EXPECT_THAT(player.screenText(), HasSubstr("given out before lead here"));
}

TEST(PhonesScreen, TheCodeThatIsPaintedIsTheLinks) {
    Player player(example("zama"));
    turnPhonesOn(player);
    const QByteArray link = linkOf(player, "Carthage").toUtf8();
    const auto code = qrcodegen::QrCode::encodeText(link.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const QImage painted = player.find<ui::QrCode>().grab().toImage();
    const int step = std::min(painted.width(), painted.height()) / (code.getSize() + 8);
    ASSERT_GE(step, 6);
    const QPoint corner = painted.rect().center() - QPoint(step, step) * (code.getSize() - 1) / 2;
    for (int y = -4; y < code.getSize() + 4; ++y)
        for (int x = -4; x < code.getSize() + 4; ++x)
            ASSERT_EQ(painted.pixelColor(corner + QPoint(x, y) * step), code.getModule(x, y) ? Qt::black : Qt::white);
}

TEST(PhonesScreen, APlayerNamedAtSetUpHasASeat) {
    Player player;
    player.window().showNewBattle(example("zama"));
    Player::settle();
    player.find<QLineEdit>("Player of Mercenaries").setFocus();
    player.type("Ann\t");
    player.click("Start");
    player.leaveTheBook();
    turnPhonesOn(player);
    player.click("Carthage · Ann");
    EXPECT_THAT(player.screenText(), HasSubstr("Acts for Mercenaries"));
}

#ifdef Q_OS_LINUX
struct TwoPhones : testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(TwoPhones, PlayAWholeTurnWithTheWindowOpen) {
    const auto [battle, combat] = GetParam();
    Player player(example(battle));
    turnPhonesOn(player);
    const QList<Side> sides = player.battle().sides;
    const QStringList links{linkOf(player, sides[0].name), linkOf(player, sides[1].name)};
    QProcess browsers;
    QEventLoop waiting;
    browsers.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&browsers, &QProcess::finished, &waiting, &QEventLoop::quit);
    // Back to the Table, with a line half typed, once the screen has shown somebody connected.
    QTimer watch;
    watch.callOnTimeout([&] {
        if (player.screenText().find("1 phone is connected") == std::string::npos)
            return;
        watch.stop();
        player.type("{Esc}half a note");
    });
    watch.start(200);
    // Debian's own Python is the one that has its selenium.
    browsers.start("/usr/bin/python3", QStringList{"-B", "tests/phone/whole_turn.py", battle} + links);
    ASSERT_TRUE(browsers.waitForStarted());
    waiting.exec();
    ASSERT_EQ(browsers.exitCode(), 0) << browsers.readAll().toStdString();

    EXPECT_EQ(player.view().heading.turn.left(6), "Turn 2");
    EXPECT_EQ(player.view().quickEntry.text, "half a note");
    const QList<Entry> entries = readBattle(player.window().playing()->file->path()).journal.entries();
    EXPECT_TRUE(std::ranges::any_of(entries, [&, combat = combat](const Entry& entry) {
        return entry.procedure == QLatin1String(combat) && isSignedBy(entry, sides[0].id) &&
               isSignedBy(entry, sides[1].id);
    }));
    EXPECT_TRUE(std::ranges::none_of(entries, [](const Entry& entry) {
        return entry.kind == EntryKind::Skip || signaturesOf(entry.answers).isEmpty();
    }));
}

INSTANTIATE_TEST_SUITE_P(Chromium, TwoPhones,
                         testing::Values(std::pair("zama", "wab.combat"), std::pair("leuctra", "adlg.melee")),
                         [](const auto& tested) { return tested.param.first; });
#endif

} // namespace
} // namespace adjutant::test
