#include "app/cli/subcommand.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "phone/host.h"

#include <QEventLoop>

namespace adjutant::cli {
namespace {

std::pair<phone::Address, std::optional<quint16>> placeToListen(const Call& call) {
    if (!call.has("listen"))
        return {};
    const QString place = call.value("listen");
    const auto address = phone::Address::from(place.section(u':', 0, 0));
    bool isPort = false;
    const quint16 port = place.section(u':', 1).toUShort(&isPort);
    if (!address || !isPort)
        throw UsageError(
            msg("--listen takes an IPv4 address and a port, such as 192.168.1.20:8470, and not “%1”", place));
    return {*address, port};
}

void serveBattle(const Call& call) {
    const auto [address, port] = placeToListen(call);
    OpenBattle open =
        openBattle(call.arguments[0], {}, call.has("anyway") ? DoubtfulLock::Break : DoubtfulLock::Respect);
    open.file->beginSitting();
    Table table(open.session);
    phone::Host host(table, open, phone::linksFolder(Library::defaultPath()), address, port);
    for (const QString& seat : call.flags.value("revoke"))
        host.revoke(Viewer::inSeat(table.battle(), seat).id());
    QJsonArray seats;
    QList<QStringList> rows;
    for (const phone::SeatLink& link : host.seats()) {
        seats << QJsonObject{{"seat", link.seat}, {"url", link.url}};
        rows << QStringList{link.name.toString(), link.url};
    }
    if (call.wantsJson()) {
        call.printJson({{"seats", seats}});
    } else {
        call.printTable(rows, 0);
        call.print(address.isLoopback() ? words("Only this computer can open these. Ctrl+C ends it.")
                                        : words("Whoever has a link has its seat. Ctrl+C ends it."));
        call.write({});
    }
    // Each tap is on disk before it is acknowledged, so a signal may end it at any moment.
    QEventLoop().exec();
}

} // namespace

QList<Subcommand> serveCommands() {
    return {
        {"battle serve",
         "FILE [--listen ADDRESS:PORT] [--revoke SEAT]…",
         msg("Give each player the Table on his phone, with no window."),
         1,
         1,
         {{"listen", "ADDRESS:PORT", msg("Where to listen; port 0 takes a free one. Without it, this computer only.")},
          {"revoke", "SEAT", msg("Give that seat a new link, so that its old one opens nothing.")},
          {"anyway", {}, msg("Play even if another computer or user seems to have the battle open.")}},
         serveBattle}};
}

} // namespace adjutant::cli
