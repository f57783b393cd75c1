#include "model/dice/dice_source.h"

#include "model/base/error.h"
#include "model/dice/seeding.h"

namespace adjutant {

Roller::Roller() : Roller(freshSeed()) {}

int Roller::face(Die die) {
    // uniform_int_distribution differs between libraries, so the uneven tail is rejected here.
    const auto faces = facesOf(die);
    const std::uint64_t evenPart = std::mt19937_64::max() - (std::mt19937_64::max() % faces.size());
    std::uint64_t drawn = engine_();
    while (drawn >= evenPart)
        drawn = engine_();
    return faces[drawn % faces.size()];
}

Roll Roller::roll(const Dice& dice) {
    QList<int> faces;
    for (int rolled = 0; rolled < dice.count; ++rolled)
        faces << face(dice.die);
    return Roll::ofFaces(dice, faces, RollSource::Program);
}

std::optional<Roll> GivenFaces::next(const Dice& dice) {
    if (faces_.size() < dice.count) {
        Dice part = dice; // an impossible face is an error even among too few
        part.count = static_cast<int>(faces_.size());
        Roll::ofFaces(part, faces_, RollSource::Typed);
        return {};
    }
    Roll roll = Roll::ofFaces(dice, faces_.first(dice.count), RollSource::Typed);
    faces_.remove(0, dice.count);
    return roll;
}

void GivenFaces::checkAllUsed() const {
    if (!faces_.isEmpty())
        throw Error(plural(faces_.size(), "%n die is left over", "%n dice are left over"));
}

} // namespace adjutant
