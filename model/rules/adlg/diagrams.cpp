// The small drawings. Each is 13 units high, and a base is 5 wide.
#include "model/rules/adlg/play.h"

namespace adjutant::adlg::diagram {
namespace {

using Kind = Diagram::Kind;
using Ink = Diagram::Ink;
using Facing = Diagram::Facing;
using Shape = Diagram::Shape;

constexpr double height = 13;
constexpr double baseWidth = 5;
constexpr double baseDepth = 2.4;

Shape base(double x, double y, Ink ink, Facing facing, const Text& label = {}) {
    const bool sideways = facing == Facing::Left || facing == Facing::Right;
    return {Kind::Base,
            {x, y, x + (sideways ? baseDepth : baseWidth), y + (sideways ? baseWidth : baseDepth)},
            ink,
            label,
            facing};
}

Shape zoneShape(const QLineF& box, Ink ink, const Text& label = {}) {
    return {Kind::Zone, box, ink, label};
}

Shape arrow(const QLineF& line, Ink ink = Ink::Own) {
    return {Kind::Arrow, line, ink};
}

Shape label(const QLineF& box, const Text& text) {
    return {Kind::Label, box, Ink::Neutral, text};
}

} // namespace

Diagram deployment() {
    QList<Shape> shapes{zoneShape({1, 4, 18, 12.5}, Ink::Own, msg("Left wing")),
                        zoneShape({19.5, 4, 36.5, 12.5}, Ink::Own, msg("Centre##corps")),
                        zoneShape({38, 4, 55, 12.5}, Ink::Own, msg("Right wing")),
                        label({14, 0, 42, 3.5}, msg("Deployment, facing the enemy"))};
    for (const double x : {9.5, 46.5})
        shapes << arrow({x, 3.7, x, 0.5}, Ink::Neutral);
    return {56, height, shapes, msg("Three rectangles side by side, none behind another.")};
}

Diagram ambushes() {
    return {56,
            height,
            {zoneShape({0, 0, 14, 6.5}, Ink::Enemy, msg("Side sector")),
             zoneShape({14, 0, 42, 3}, Ink::Enemy, msg("The defender's ambushes")),
             zoneShape({42, 0, 56, 6.5}, Ink::Enemy, msg("Side sector")),
             zoneShape({0, 10, 56, 13}, Ink::Own, msg("The attacker's ambushes")),
             {Kind::Line, {0, 6.5, 56, 6.5}},
             arrow({24, 6.5, 24, 3}, Ink::Neutral),
             arrow({24, 6.5, 24, 10}, Ink::Neutral),
             label({24.5, 3.3, 29.5, 6.2}, msg("5 UD")),
             label({24.5, 6.8, 29.5, 9.7}, msg("5 UD")),
             label({40, 6.6, 56, 8.6}, msg("Middle of the table"))},
            msg("Ambushes stay 5 UD from the middle line, but for the defender's in the side sectors.")};
}

Diagram chargeRange() {
    return {56,
            height,
            {base(26, 0.5, Ink::Enemy, Facing::Down),
             base(17, 10, Ink::Own, Facing::Up),
             {Kind::Line, {22, 10, 26, 2.9}},
             label({24.5, 5, 37, 8}, msg("Closest points")),
             arrow({19.5, 9.7, 19.5, 4}),
             label({5, 5, 19, 8}, msg("Move and wheels"))},
            msg("Both the gap and the move that makes contact must be within the allowance.")};
}

Diagram mostMenacing() {
    return {56,
            height,
            {zoneShape({21, 2.9, 26, 7.9}, Ink::Enemy), zoneShape({26.5, 8, 31.5, 13}, Ink::Enemy),
             base(23, 7, Ink::Own, Facing::Up), base(21, 0.5, Ink::Enemy, Facing::Down, Text::number(1)),
             base(31.5, 8, Ink::Enemy, Facing::Left, Text::number(2)),
             label({7, 0, 20.5, 3.5}, msg("First: the front")),
             label({34.5, 8.5, 50, 12.5}, msg("Then: flank or rear"))},
            msg("An enemy whose zone covers the front edge comes first, however near another is.")};
}

Diagram stopBeforeZone() {
    return {56,
            height,
            {zoneShape({20, 2.4, 25, 7}, Ink::Enemy), base(20, 0, Ink::Enemy, Facing::Down),
             base(21, 10.5, Ink::Own, Facing::Up), base(26, 10.5, Ink::Own, Facing::Up), arrow({23.5, 10.3, 23.5, 7.1}),
             arrow({28.5, 10.3, 28.5, 3.5}), label({8, 6.5, 22.5, 10}, msg("Stops at the zone")),
             label({29, 3.5, 42, 7}, msg("The rest go on"))},
            msg("A charger stops before the zone of a new enemy that it cannot reach.")};
}

Diagram lightInfantryContact() {
    return {56,
            height,
            {base(21, 3, Ink::Enemy, Facing::Down), base(26, 3, Ink::Enemy, Facing::Down),
             base(23, 5.5, Ink::Own, Facing::Up), label({8, 2.5, 20.5, 6}, msg("A heavy unit")),
             label({31.5, 2.5, 46, 6}, msg("A second enemy")), label({14, 8.5, 37, 12}, msg("Light infantry"))},
            msg("What counts is the enemy that it faces after conforming.")};
}

Diagram conforming() {
    return {56,
            height,
            {base(6, 1.5, Ink::Enemy, Facing::Down), base(6, 4, Ink::Own, Facing::Up), arrow({13.5, 7.5, 8.5, 7.5}),
             label({0, 9.5, 17, 13}, msg("Front")), base(24.5, 5, Ink::Enemy, Facing::Down),
             base(29.6, 2.4, Ink::Own, Facing::Left), arrow({33.2, 1, 33.2, 6}), label({19, 9.5, 37, 13}, msg("Flank")),
             base(45, 5, Ink::Enemy, Facing::Down), base(45, 2.5, Ink::Own, Facing::Down),
             arrow({52.5, 1.3, 47.5, 1.3}), label({39, 9.5, 56, 13}, msg("Rear"))},
            msg("Slide up to 1 UD to line up the corners, then pivot.")};
}

Diagram rampage(std::optional<int> direction) {
    const QList<std::pair<Shape, Shape>> ways{
        {arrow({28, 5, 28, 0.5}), label({28.5, 0.5, 38, 3.5}, msg("1: ahead"))},
        {arrow({25.2, 6.5, 19, 6.5}), label({9, 5, 18.5, 8}, msg("2: left"))},
        {arrow({30.8, 6.5, 37, 6.5}), label({37.5, 5, 47, 8}, msg("3: right"))},
        {arrow({28, 8, 28, 12.5}), label({28.5, 9.5, 40, 12.5}, msg("4–6: rear"))}};
    QList<Shape> shapes{base(25.5, 5.3, Ink::Own, Facing::Up)};
    for (int way = 0; way < ways.size(); ++way)
        if (direction.value_or(way) == way)
            shapes << ways[way].first << ways[way].second;
    return {56, height, shapes, msg("The elephants run 1 UD the way that the die says.")};
}

Diagram rout() {
    return {56,
            height,
            {zoneShape({22, 4, 27, 9}, Ink::Neutral), base(22, 1.5, Ink::Own, Facing::Up),
             base(24.5, 7.5, Ink::Own, Facing::Up), label({27.5, 1, 42, 4.5}, msg("The routed unit")),
             label({30, 7, 42, 10.5}, msg("Loses a point")), label({16, 5, 21.5, 8}, msg("1 UD"))},
            msg("Friends within 1 UD behind the routed unit lose a point.")};
}

} // namespace adjutant::adlg::diagram
