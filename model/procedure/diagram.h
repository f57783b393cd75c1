#pragma once

#include "model/base/text.h"

#include <QLineF>

namespace adjutant {

/// A small drawing for where words are slow. A rule set describes it, and the window paints it in the theme's colours.
struct Diagram {
    enum class Kind : std::uint8_t {
        Base, ///< a filled box, with a heavier front edge where `facing` says
        Zone, ///< a tinted box with a dashed outline
        Arrow,
        Line,  ///< dashed
        Label, ///< text alone, centred in its box
    };
    enum class Ink : std::uint8_t { Own, Enemy, Neutral };
    enum class Facing : std::uint8_t { None, Up, Down, Left, Right };

    struct Shape {
        Kind kind = Kind::Base;
        QLineF span; ///< a box's opposite corners, or a line's ends; y grows downwards
        Ink ink = Ink::Neutral;
        Text label;
        Facing facing = Facing::None;
    };

    /// In any unit. It is shown about 130 px high and up to 560 px wide.
    double width = 0;
    double height = 0;
    QList<Shape> shapes;
    Text caption; ///< also what a screen reader says
};

} // namespace adjutant
