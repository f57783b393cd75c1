#include "model/army/army_face.h"

namespace adjutant {

Points ArmyFace::points(const Unit& unit, const Army& army) const {
    return unit.fields.contains(field::statedPoints.key) ? Points::fromDouble(unit.get(field::statedPoints))
                                                         : cost(unit, army);
}

Points ArmyFace::points(const Army& army) const {
    Points total = otherCosts(army);
    for (const Unit& unit : army.units)
        total += points(unit, army);
    return total;
}

} // namespace adjutant
