#pragma once

#include <QList>
#include <QString>

#include <array>
#include <optional>

namespace adjutant::phone {

/// An IPv4 address of this computer. A code for an IPv6 one would be twice as dense, and no club network needs it.
struct Address {
    std::array<quint8, 4> bytes{127, 0, 0, 1};

    /// Nothing unless it is four numbers with dots between.
    static std::optional<Address> from(const QString& dotted);
    QString toString() const;
    bool isLoopback() const { return bytes[0] == 127; }
    bool operator==(const Address&) const = default;
};

struct Network {
    Address address;
    QString name; ///< the system's: "wlan0", "Wi-Fi"
};

/// Those that are up, with loopback last. It asks the system, and sends nothing. With ADJUTANT_LOOPBACK_ONLY set there
/// is no other, so that a test which clicks at random can open no port to the outside.
QList<Network> networks();

} // namespace adjutant::phone
