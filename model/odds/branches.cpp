#include "model/odds/branches.h"

#include "model/odds/distribution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace adjutant {
namespace {

double waysToShare(int dice, std::size_t bands) {
    double ways = 1;
    for (int band = 1; band < static_cast<int>(bands); ++band)
        ways = ways * (dice + band) / band;
    return ways;
}

} // namespace

std::optional<Branches> Branches::of(const Dice& dice, std::size_t most) {
    Branches branches;
    if (dice.use == DiceUse::Sum || dice.use == DiceUse::Successes) {
        const Distribution values = Distribution::of(dice);
        for (int value = values.lowest(); value <= values.highest(); ++value) {
            if (values.at(value) > 0) {
                branches.values_.push_back(value);
                branches.chances_.push_back(values.at(value));
            }
        }
        return branches.chances_.size() <= most ? std::optional(std::move(branches)) : std::nullopt;
    }
    const std::vector<Band> bands = bandsOf(dice);
    const double ways =
        dice.use == DiceUse::Faces ? std::pow(bands.size(), dice.count) : waysToShare(dice.count, bands.size());
    if (ways * dice.count > static_cast<double>(most)) // each keeps all its faces
        return {};
    if (dice.use == DiceUse::Faces)
        branches.addEveryOrder(bands, dice.count, {}, 1);
    else
        branches.addEveryCount(bands, dice.count, {}, 1);
    return branches;
}

Roll Branches::roll(const Dice& dice, int branch) const {
    Roll roll{dice, {}, value(branch), RollSource::Program};
    if (!faces_.empty())
        roll.faces = faces_[branch];
    else if (dice.use == DiceUse::Sum && dice.count == 1)
        roll.faces = {roll.value};
    return roll;
}

std::vector<Branches::Band> Branches::bandsOf(const Dice& dice) {
    const auto bandOf = [&](int face) -> qsizetype {
        return dice.use == DiceUse::Faces ? face
                                          : std::ranges::lower_bound(dice.bandTops, face) - dice.bandTops.begin();
    };
    const auto faces = facesOf(dice.die);
    std::vector<Band> bands;
    for (const int face : faces) {
        if (bands.empty() || bandOf(bands.back().face) != bandOf(face))
            bands.push_back({face, 0});
        bands.back().chance += 1.0 / static_cast<double>(faces.size());
    }
    return bands;
}

void Branches::addFaces(const QList<int>& faces, double chance) {
    chances_.push_back(chance);
    values_.push_back(std::accumulate(faces.begin(), faces.end(), 0));
    faces_.push_back(faces);
}

void Branches::addEveryOrder(std::span<const Band> bands, int dice, const QList<int>& faces, double chance) {
    if (dice == 0) {
        addFaces(faces, chance);
        return;
    }
    for (const Band& band : bands)
        addEveryOrder(bands, dice - 1, faces + QList{band.face}, chance * band.chance);
}

void Branches::addEveryCount(std::span<const Band> bands, int dice, const QList<int>& faces, double chance) {
    const Band& band = bands.front();
    if (bands.size() == 1) {
        addFaces(faces + QList<int>(dice, band.face), chance);
        return;
    }
    double left = 0;
    for (const Band& other : bands)
        left += other.chance;
    const Distribution counts = Distribution::binomial(dice, band.chance / left);
    for (int count = counts.lowest(); count <= counts.highest(); ++count)
        addEveryCount(bands.subspan(1), dice - count, faces + QList<int>(count, band.face), chance * counts.at(count));
}

} // namespace adjutant
