#pragma once

#include "model/base/text.h"

#include <QJsonObject>

#include <array>

namespace adjutant {

/// How far a ruling can be trusted.
enum class Origin : std::uint8_t {
    Published, ///< stated in the source
    Reading,   ///< the source is silent or contradicts itself, and we chose
    Base,      ///< a core mechanic known from summaries; its numbers are in a chart that players can change
    Book,      ///< read by the players from their own book
    House,     ///< the players' own rule, chart or decision
};

inline constexpr std::array originIds{"published", "reading", "base", "book", "house"};
QString idOf(Origin origin);
Text nameOf(Origin origin);
Text meaningOf(Origin origin);

/// Points at a rule: constexpr Cite P1{"P1", Origin::Published}.
struct Cite {
    const char* rule;
    Origin origin;

    /// For the part of a published rule that is our reading.
    constexpr Cite reading() const { return {rule, Origin::Reading}; }
    constexpr Cite as(Origin other) const { return {rule, other}; }
};

constexpr Cite playersOwn{"", Origin::House};

/// One line of a ruling's working.
struct Reason {
    QString rule;
    Origin origin = Origin::Published;
    Text text;
    Text amount; ///< "9", "−2", or nothing

    bool operator==(const Reason&) const = default;
};

QJsonObject toJson(const Reason& reason);
Reason reasonFromJson(const QJsonObject& json);

} // namespace adjutant
