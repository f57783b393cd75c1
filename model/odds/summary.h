#pragma once

#include "model/odds/odds.h"

namespace adjutant {

/// One distribution, in words.
struct OddsTable {
    Text title;
    QList<std::pair<Text, double>> chances;
    bool numbers = false; ///< a run of whole numbers, with each thin tail drawn together
    Text note;            ///< "2.3 on average"

    Text heading() const { return note.isEmpty() ? title : msg("%1 · %2", title, note); }
};

/// What a player is told of a ruling's odds.
struct OddsSummary {
    Text line;                   ///< "35% pass"; empty with neither dice to roll nor a forecast
    std::optional<double> share; ///< the chance that the line names, if it names one
    QList<OddsTable> tables;     ///< the forecasts, then each result that the dice bear on
    QList<Text> caveats;         ///< where the odds stop, and why
};

/// The name of the unit with this id, or nothing.
using NameOf = std::function<Text(const QString& id)>;

/// Works out any forecasts too. A result in a scope that starts with a unit's id ("k1-tests") is named after the unit.
OddsSummary summarise(const Odds& odds, const NameOf& nameOf = {});

/// The line is worked out after every key, on a battery, so it takes far less work than the charts.
enum class Detail : std::uint8_t { Line, Charts };

/// The odds of an open ruling: of all of it if that is quick, or else of the step in hand.
OddsSummary oddsAtTheTable(const RulingRun& run, Detail detail, const NameOf& nameOf = {},
                           const std::function<bool()>& abandoned = {});

/// "35%". What is possible never reads as 0%, nor what is uncertain as 100%.
Text percent(double chance);

} // namespace adjutant
