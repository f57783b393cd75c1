#include "model/battle/survivors.h"

#include <algorithm>

namespace adjutant {

int shareOf(int lost, Restoring share) {
    return share == Restoring::All ? lost : share == Restoring::Half ? lost / 2 : 0;
}

Survivors usual::survivors(const Battle& fought, const SideId& side, Restoring share) {
    Survivors army{.rule = msg("Units that fled come back with what they had. Half is half of what the surviving "
                               "units lost; only full strength raises a destroyed unit.")};
    int owed = 0;
    int lostInView = 0;
    int backInView = 0;
    for (const Unit& unit : fought.unitsOf(side)) {
        if (unit.is(status::merged))
            continue;
        const int left = unit.is(status::destroyed) ? 0 : std::max(0, unit.strength());
        const int lost = std::max(0, unit.startStrength() - left);
        const int restorable = left > 0 || share == Restoring::All ? lost : 0;
        int back = shareOf(restorable, share);
        if (!unit.is(status::hidden)) {
            // An odd loss is carried on to the next unit, or many small losses would bring back nothing.
            back = shareOf(owed + restorable, share) - shareOf(owed, share);
            owed += restorable;
            lostInView += lost;
            backInView += back;
        }
        army.strengths.insert(unit.id, left + back);
    }
    if (lostInView > 0)
        army.notes << msg("Made good: %1 of the %2 lost.", backInView, lostInView);
    return army;
}

} // namespace adjutant
