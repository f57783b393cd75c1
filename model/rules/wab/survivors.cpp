#include "model/rules/wab/survivors.h"

#include "model/rules/wab/troops.h"

namespace adjutant::wab {

Survivors survivors(const Battle& fought, const SideId& side, Restoring share) {
    Survivors army = usual::survivors(fought, side, share);
    army.rule = Text::sentences({msg("A loss is a model: wounds heal, and crews are replaced."), army.rule});
    for (const Unit& unit : fought.unitsOf(side))
        if (isCharacter(unit) && unit.is(status::destroyed) && !unit.is(status::hidden))
            army.notes << (share == Restoring::All ? msg("%1 fell, but full strength brings him back.", unit)
                                                   : msg("%1 fell, and does not return.", unit));
    return army;
}

} // namespace adjutant::wab
