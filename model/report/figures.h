#pragma once

#include "model/battle/display_face.h"
#include "model/report/history.h"
#include "model/report/luck.h"
#include "model/report/plot.h"

/// The charts of a battle, each with a caption that says in words what it shows.
namespace adjutant {

/// A ladder's step, "3 of 26", or a score.
Text readingOf(const Gauge& gauge);

class Figures {
public:
    /// Reads the whole journal once. Both arguments must outlive it.
    Figures(const RuleSet& rules, const Journal& journal);

    const QList<TurnRecord>& turns() const { return turns_; }
    const Luck& luck() const { return luck_; }

    /// Strength, then each of the rule set's gauges, by turn. With `at`, an entry, they have a cursor there and their
    /// captions tell of that moment.
    QList<Plot> course(std::optional<int> at = {}) const;
    /// Each side's dice against a fair spread, for the kinds most thrown in the battle, counted up to `at`.
    QList<Plot> dice(std::optional<int> at = {}) const;
    /// Tests passed, and successes in handfuls, against the number expected, counted up to `at`.
    QList<Plot> tests(std::optional<int> at = {}) const;
    QList<Plot> all(std::optional<int> at = {}) const { return course(at) + tests(at) + dice(at); }

private:
    /// A side's gauge, and the chart that shows it.
    struct Plotted {
        qsizetype plot = 0;
        std::size_t side = 0;
        Text label;
    };

    double cursorAt(int sequence) const;
    QString sideName(std::size_t side) const { return journal_.battle().sides[static_cast<qsizetype>(side)].name; }
    SideId sideId(std::size_t side) const { return journal_.battle().sides[static_cast<qsizetype>(side)].id; }
    void addByTurn(const QString& id, const QString& topic, const QString& title);
    void addStrength();
    void addGauge(const Gauge& last, std::size_t side);
    Text strengthsIn(const Battle& battle) const;

    const RuleSet& rules_;
    const Journal& journal_;
    QList<TurnRecord> turns_;
    QList<Plot> course_; ///< without captions
    QList<Plotted> plotted_;
    Luck luck_;
    std::array<SideLuck, 2> whole_;
};

} // namespace adjutant
