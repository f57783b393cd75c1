#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

#include <cstdint>

namespace adjutant::roster::catalogue {

/// Why something in a catalogue was not carried over. The gravest come first.
enum class Omission : std::uint8_t {
    NoSystem,
    NoCatalogue,
    MissingLink,
    Loop,
    NoTroops,
    Price,
    Number,
    Size,
    Offer,
    Constraint,
    Category,
    Slots,
    Profile,
    Commanders,
    OtherCost,
};

/// Gathers the places, so that each cause gets one sentence.
class Omissions {
public:
    void add(Omission cause, const QString& place);
    QStringList sentences() const;

private:
    QMap<Omission, QStringList> places_;
    QSet<std::pair<int, QString>> seen_;
};

} // namespace adjutant::roster::catalogue
