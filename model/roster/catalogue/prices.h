#pragma once

#include "model/roster/catalogue/allowances.h"

namespace adjutant::roster::catalogue {

struct Price {
    double once = 0;
    double each = 0;
    const Item* per = nullptr; ///< what `each` is for: the body, or a counted option such as crew
    bool isSure = true;

    bool operator==(const Price&) const = default;
};

/// Of an entry with no option, or what one option adds to its unit, whichever item the catalogue puts that on.
Price priceOf(const Item& entry, const Item& item, const Context& context);

/// Notes the options whose price changes with another option.
void notePricesThatInteract(Item& entry, const Context& context);

} // namespace adjutant::roster::catalogue
