#include "model/dice/dice.h"

#include "model/base/json.h"
#include "model/base/limits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace adjutant {
namespace {

constexpr std::array dieNames{"d4", "d6", "average", "d20", "d3", "d8", "d10", "d12", "d100"};
constexpr std::array useNames{"sum", "successes", "bands", "faces"};
constexpr std::array sourceNames{"typed", "program", "waived"};

Dice handful(QString key, Text label, int count, DiceUse use) {
    Dice dice = Dice::sum(std::move(key), std::move(label), count);
    dice.use = use;
    return dice;
}

} // namespace

std::span<const int> facesOf(Die die) {
    static constexpr auto numbered = [] {
        std::array<int, 100> faces{};
        std::iota(faces.begin(), faces.end(), 1);
        return faces;
    }();
    static constexpr std::array average{2, 3, 3, 4, 4, 5};
    static constexpr std::array<std::size_t, dieNames.size()> sides{4, 6, 6, 20, 3, 8, 10, 12, 100};
    if (die == Die::Average)
        return average;
    return std::span(numbered).first(sides.at(static_cast<std::size_t>(die)));
}

Dice Dice::sum(QString key, Text label, int count, Die die) {
    if (count < 0 || count > limits::diceInRoll)
        throw Error(msg("%1 dice is outside the limit of %2 dice a roll", count, limits::diceInRoll));
    return {.key = std::move(key), .label = std::move(label), .count = count, .die = die};
}

Dice Dice::successes(QString key, Text label, int count, int atLeast) {
    Dice dice = handful(std::move(key), std::move(label), count, DiceUse::Successes);
    dice.goal = {Goal::Kind::AtLeast, atLeast};
    return dice;
}

Dice Dice::bands(QString key, Text label, int count, QList<int> bandTops) {
    Dice dice = handful(std::move(key), std::move(label), count, DiceUse::Bands);
    dice.bandTops = std::move(bandTops);
    return dice;
}

Dice Dice::faces(QString key, Text label, int count) {
    return handful(std::move(key), std::move(label), count, DiceUse::Faces);
}

Dice Dice::atMost(int score) const {
    Dice dice = *this;
    dice.goal = {Goal::Kind::AtMost, score};
    return dice;
}

Dice Dice::atLeast(int score) const {
    Dice dice = *this;
    dice.goal = {Goal::Kind::AtLeast, score};
    return dice;
}

Dice Dice::rolledBy(QStringList rollingSides) const {
    Dice dice = *this;
    dice.sides = std::move(rollingSides);
    return dice;
}

int Dice::lowest() const {
    if (use == DiceUse::Successes)
        return std::ranges::all_of(facesOf(die), [this](int face) { return goal.metBy(face); }) ? count : 0;
    return count * facesOf(die).front();
}

int Dice::highest() const {
    if (use == DiceUse::Successes)
        return std::ranges::any_of(facesOf(die), [this](int face) { return goal.metBy(face); }) ? count : 0;
    return count * facesOf(die).back();
}

Text Dice::name() const {
    if (die == Die::Average)
        return count == 1 ? msg("an average die") : msg("%1 average dice", count);
    return count == 1 ? msg("a D%1", facesOf(die).size()) : msg("%1D%2", count, facesOf(die).size());
}

Text Dice::call() const {
    if (use == DiceUse::Successes && (die != Die::D6 || goal.kind == Goal::Kind::AtMost))
        return goal.kind == Goal::Kind::AtMost ? msg("%1: %2, each needing %3 or less", label, name(), goal.score)
                                               : msg("%1: %2, each needing %3+", label, name(), goal.score);
    if (use == DiceUse::Successes)
        return plural(count, "%1: %n die, needing %2+", "%1: %n dice, needing %2+", label, goal.score);
    if (goal.kind == Goal::Kind::AtMost)
        return msg("Needs %1 or less on %2", goal.score, name());
    if (goal.kind == Goal::Kind::AtLeast)
        return goal.score == highest() ? msg("Needs %1 on %2", goal.score, name())
                                       : msg("Needs %1 or more on %2", goal.score, name());
    return msg("%1: roll %2", label, name());
}

Roll Roll::ofFaces(const Dice& dice, QList<int> faces, RollSource source) {
    if (faces.size() != dice.count)
        throw Error(plural(faces.size(), "%1 is wanted, and %n face was given", "%1 is wanted, and %n faces were given",
                           dice.name()));
    const auto possible = facesOf(dice.die);
    for (const int face : faces)
        if (face < possible.front() || face > possible.back())
            throw Error(msg("%1 is not a face of %2, which shows %3 to %4", face, Dice{.die = dice.die}.name(),
                            possible.front(), possible.back()));
    const auto value = dice.use == DiceUse::Successes
                           ? std::ranges::count_if(faces, [&](int face) { return dice.goal.metBy(face); })
                           : std::accumulate(faces.begin(), faces.end(), 0);
    return {dice, std::move(faces), static_cast<int>(value), source};
}

Roll Roll::ofValue(const Dice& dice, int value) {
    if (dice.use != DiceUse::Successes && dice.count == 1)
        return ofFaces(dice, {value}, RollSource::Typed);
    if (dice.use == DiceUse::Bands || dice.use == DiceUse::Faces)
        throw Error(msg("Each die matters here: type all %1 faces, with spaces", dice.count));
    if (value < dice.lowest() || value > dice.highest())
        throw Error(dice.use == DiceUse::Sum
                        ? msg("%1 cannot total %2, only %3 to %4", dice.name(), value, dice.lowest(), dice.highest())
                        : msg("These dice give %1 to %2 successes, not %3", dice.lowest(), dice.highest(), value));
    return {dice, {}, value, RollSource::Typed};
}

Roll Roll::waived(const Dice& dice) {
    const auto possible = facesOf(dice.die);
    const int best = dice.goal.kind == Goal::Kind::AtLeast ? possible.back() : possible.front();
    return ofFaces(dice, QList<int>(dice.count, best), RollSource::Waived);
}

std::optional<Roll> Roll::fittedTo(const Dice& asked) const {
    if (source == RollSource::Waived)
        return waived(asked);
    if (asked.die != dice.die || asked.count != dice.count)
        return {};
    if (!faces.isEmpty())
        return ofFaces(asked, faces, source);
    if (asked.use != dice.use || (asked.use == DiceUse::Successes && asked.goal != dice.goal))
        return {};
    return Roll{asked, {}, value, source};
}

QList<int> Roll::bandCounts() const {
    QList<int> counts(dice.bandTops.size());
    for (const int face : faces) {
        const auto band = std::ranges::lower_bound(dice.bandTops, face) - dice.bandTops.begin();
        if (band < counts.size())
            ++counts[band];
    }
    return counts;
}

QJsonObject toJson(const Roll& roll) {
    const Dice& dice = roll.dice;
    QJsonObject json{{"key", dice.key},
                     {"count", dice.count},
                     {"die", dieNames.at(static_cast<std::size_t>(dice.die))},
                     {"use", useNames.at(static_cast<std::size_t>(dice.use))},
                     {"value", roll.value},
                     {"source", sourceNames.at(static_cast<std::size_t>(roll.source))}};
    if (dice.goal.isSet())
        json.insert(dice.goal.kind == Goal::Kind::AtMost ? "at-most" : "at-least", dice.goal.score);
    json::put(json, "label", dice.label.toJson());
    json::put(json, "bands", json::arrayOf(dice.bandTops));
    json::put(json, "sides", QJsonArray::fromStringList(dice.sides));
    json::put(json, "faces", json::arrayOf(roll.faces));
    return json;
}

Roll rollFromJson(const QJsonObject& json) {
    Dice dice = Dice::sum(json::string(json, "key"), json::text(json, "label"), json::integer(json, "count"),
                          static_cast<Die>(json::indexOf(json, "die", dieNames)));
    dice.use = static_cast<DiceUse>(json::indexOf(json, "use", useNames));
    dice.bandTops = json::integers(json, "bands");
    dice.sides = json::strings(json, "sides");
    if (json.contains(QLatin1String("at-most")))
        dice.goal = {Goal::Kind::AtMost, json::integer(json, "at-most")};
    else if (json.contains(QLatin1String("at-least")))
        dice.goal = {Goal::Kind::AtLeast, json::integer(json, "at-least")};
    const auto source = static_cast<RollSource>(json::indexOf(json, "source", sourceNames));
    QList<int> faces = json::integers(json, "faces");
    if (!faces.isEmpty())
        return Roll::ofFaces(dice, std::move(faces), source);
    return {std::move(dice), {}, json::integer(json, "value"), source};
}

} // namespace adjutant
