#pragma once

#include "model/battle/request.h"
#include "model/table/board.h"

namespace adjutant {

struct CardFigure {
    QString label;
    QString value;

    bool operator==(const CardFigure&) const = default;
};

/// A line that leads somewhere.
template <class Place>
struct CardLine {
    Place place;
    QString text;

    bool operator==(const CardLine&) const = default;
};

struct CardAction {
    enum class Kind : std::uint8_t {
        Strength,
        Status,
        Ruling, ///< one of the rule set's own
        Change, ///< to the army
    };
    Kind kind = Kind::Change;
    QString title;
    QString hint;
    Request request;
    bool held = false; ///< a status that the unit has, which the request clears

    bool operator==(const CardAction&) const = default;
};

/// All that may be told about one unit. Of a hidden one that is its tag, and what the players can do with it.
struct UnitCard {
    Counter counter;
    QString belongsTo; ///< "Rome · Scipio"
    QString strength;  ///< "Models: 14 of 16"
    QList<CardFigure> profile;
    QList<CardFigure> figures;
    QList<CardLine<QString>> specialRules; ///< with the rule's id
    QList<CardLine<UnitId>> enemies;
    QList<CardLine<UnitId>> company; ///< its characters, or the unit that it is with
    QStringList notes;
    QList<CardLine<int>> history; ///< the latest entries about it, the newest first
    QList<CardAction> actions;

    bool operator==(const UnitCard&) const = default;
};

/// Throws an Error for an unknown unit. Its roster's private notes are there only if the viewer may read them.
UnitCard unitCardOf(const RuleSet& rules, const Journal& journal, const UnitId& unit, const QSet<QString>& hiddenUnits,
                    bool withPrivateNotes = false);

} // namespace adjutant
