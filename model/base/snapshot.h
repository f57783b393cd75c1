#pragma once

#include <utility>

namespace adjutant {

/// A list as it is now, for a loop that may change the original. A plain copy would do, but a range-for over one
/// copies every item, and this shares them.
template <class List>
class Snapshot {
public:
    explicit Snapshot(List items) : items_(std::move(items)) {}

    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

private:
    List items_;
};

} // namespace adjutant
