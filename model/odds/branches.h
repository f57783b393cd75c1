#pragma once

#include "model/dice/dice.h"

#include <vector>

namespace adjutant {

/// The ways that one roll can fall, as far as its use tells them apart: 61 for sixty dice that count successes.
class Branches {
public:
    /// Nothing if there would be more than `most`.
    static std::optional<Branches> of(const Dice& dice, std::size_t most);

    int size() const { return static_cast<int>(chances_.size()); }
    double chance(int branch) const { return chances_[branch]; }
    /// The total or the successes.
    int value(int branch) const { return values_[branch]; }
    /// One of the rolls that fall this way.
    Roll roll(const Dice& dice, int branch) const;

private:
    /// Faces that the rule does not tell apart.
    struct Band {
        int face = 0;
        double chance = 0;
    };

    static std::vector<Band> bandsOf(const Dice& dice);
    void addFaces(const QList<int>& faces, double chance);
    void addEveryOrder(std::span<const Band> bands, int dice, const QList<int>& faces, double chance);
    void addEveryCount(std::span<const Band> bands, int dice, const QList<int>& faces, double chance);

    std::vector<double> chances_;
    std::vector<int> values_;
    std::vector<QList<int>> faces_; // only where each die matters
};

} // namespace adjutant
