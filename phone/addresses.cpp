#include "phone/addresses.h"

#include <QStringList>

namespace adjutant::phone {

std::optional<Address> Address::from(const QString& dotted) {
    const QStringList parts = dotted.split(u'.');
    Address address;
    for (std::size_t place = 0; place < address.bytes.size(); ++place)
        address.bytes.at(place) = static_cast<quint8>(parts.value(static_cast<qsizetype>(place)).toUInt());
    return address.toString() == dotted ? std::optional(address) : std::nullopt;
}

QString Address::toString() const {
    QStringList parts;
    for (const quint8 part : bytes)
        parts << QString::number(part);
    return parts.join(u'.');
}

} // namespace adjutant::phone
