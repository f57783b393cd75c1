#include "phone/host.h"

#include "model/battle/signature.h"
#include "model/storage/battle_file.h"

namespace adjutant::phone {
namespace {

constexpr quint16 usualPort = 8470;

} // namespace

Host::Host(Table& table, OpenBattle& battle, const QString& folder, const Address& address, std::optional<quint16> port)
    : table_(table), address_(address), links_(folder, battle.file->path(), battle.session.journal()),
      service_(table, [&battle](int entry, const QByteArray& image, const QString& caption) {
          battle.file->addPhotograph(entry, image, caption);
      }) {
    const Listener::Handler handler{[this](const HttpRequest& request) { return service_.gate().refusal(request); },
                                    [this](const HttpRequest& request) { return service_.answer(request); }};
    try {
        listener_.emplace(address, port.value_or(links_.port() == 0 ? usualPort : links_.port()), handler);
    } catch (const Error&) {
        if (port)
            throw;
        listener_.emplace(address, 0, handler);
    }
    hasMoved_ = links_.address() && (links_.address() != address || links_.port() != listener_->port());
    followSeats();
    links_.setPlace(address, listener_->port());
    changes_ = table.onChange([this] {
        try {
            followSeats();
        } catch (const Error& error) { // the action itself is saved, and play goes on
            qWarning("The phones' links were not kept: %s", error.what());
        }
    });
    service_.gate().setPlace(place());
}

Host::~Host() {
    service_.stop();
    listener_.reset();
}

QString Host::place() const {
    return address_.toString() + u':' + QString::number(listener_->port());
}

void Host::followSeats() {
    links_.follow(table_.session().journal());
    service_.gate().setSecrets(links_.secrets());
}

QList<SeatLink> Host::seats() const {
    const Battle& battle = table_.battle();
    QList<SeatLink> seats;
    // The secret follows the "#", which a browser puts in no request and no Referer.
    for (const Viewer& seat : Viewer::seatsOf(battle))
        if (const QString secret = links_.secrets().value(seat.id()); !secret.isEmpty())
            seats << SeatLink{seat.id(),
                              nameOfSeat(battle, seat.id()),
                              seat.commands(battle),
                              placeOfSide(battle, seat.side),
                              "http://" + place() + "/#" + secret,
                              service_.phonesOn(seat.id())};
    return seats;
}

void Host::revoke(const QString& seat) {
    links_.revoke(seat);
    followSeats();
    service_.wake();
}

} // namespace adjutant::phone
