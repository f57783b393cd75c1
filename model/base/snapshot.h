#pragma once

#include <QList>

namespace adjutant {

/// A list as it is now, for a loop that may change the original. A plain copy would do, but a range-for over one
/// copies every item, and this shares them.
template <class Item>
class Snapshot {
public:
    explicit Snapshot(QList<Item> items) : items_(std::move(items)) {}

    auto begin() const { return items_.cbegin(); }
    auto end() const { return items_.cend(); }

private:
    QList<Item> items_;
};

} // namespace adjutant
