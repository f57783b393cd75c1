#pragma once

#include "phone/links.h"
#include "phone/listener.h"
#include "phone/service.h"

namespace adjutant {
struct OpenBattle;
}

namespace adjutant::phone {

struct SeatLink {
    QString seat;
    Text name;
    Text commands; ///< of a player who has only some
    int side = -1;
    QString url;
    int phones = 0; ///< that are following it now
};

/// Phones are on for as long as this lives. It needs the event loop of the thread that made it.
class Host {
public:
    /// The Table and the battle must outlive it, and `folder` is where links are kept. With no port it takes the one
    /// that the links had, or another if that is taken. Throws an Error if it cannot listen, or keep the links.
    Host(Table& table, OpenBattle& battle, const QString& folder, const Address& address,
         std::optional<quint16> port = {});
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    const Address& address() const { return address_; }
    /// Whether links that were given out before lead to another address or port.
    bool hasMoved() const { return hasMoved_; }
    QList<SeatLink> seats() const;
    /// The seat gets a new link, and the old one opens nothing from now on.
    void revoke(const QString& seat);

private:
    QString place() const;
    void followSeats();

    Table& table_;
    Address address_;
    Links links_;
    Service service_;
    Table::Subscription changes_;
    std::optional<Listener> listener_;
    bool hasMoved_ = false;
};

} // namespace adjutant::phone
