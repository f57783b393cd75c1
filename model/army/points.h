#pragma once

#include "model/base/text.h"

#include <cmath>
#include <compare>

namespace adjutant {

/// A cost in thousandths, so that halves are exact and shares are compared without rounding.
class Points {
public:
    constexpr Points() = default;
    constexpr Points(int whole) : thousandths_(whole * scale) {}
    static Points fromDouble(double points) { return ofThousandths(std::llround(points * scale)); }

    double toDouble() const { return static_cast<double>(thousandths_) / scale; }
    constexpr Points half() const { return ofThousandths(thousandths_ / 2); }
    constexpr Points roundedUp() const {
        return ofThousandths((thousandths_ > 0 ? thousandths_ + scale - 1 : thousandths_) / scale * scale);
    }

    constexpr Points operator+(Points other) const { return ofThousandths(thousandths_ + other.thousandths_); }
    constexpr Points operator-(Points other) const { return ofThousandths(thousandths_ - other.thousandths_); }
    constexpr Points operator*(int times) const { return ofThousandths(thousandths_ * times); }
    constexpr Points& operator+=(Points other) { return *this = *this + other; }
    constexpr auto operator<=>(const Points&) const = default;

private:
    static constexpr std::int64_t scale = 1000;

    static constexpr Points ofThousandths(std::int64_t thousandths) {
        Points points;
        points.thousandths_ = thousandths;
        return points;
    }

    std::int64_t thousandths_ = 0;
};

inline Text toText(Points points) {
    return Text::number(points.toDouble());
}

} // namespace adjutant
