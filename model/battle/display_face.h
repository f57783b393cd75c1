#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// What a side's heading shows, and what the review plots by turn.
struct Gauge {
    enum class Kind : std::uint8_t {
        Ladder, ///< `steps`, with the one numbered `value` lit
        Meter,  ///< a bar of `value` out of `limit`
        Score,  ///< `value` alone
        Fact,   ///< `reading` alone; not plotted
    };
    Kind kind = Kind::Fact;
    Text label;
    double value = 0;
    double limit = 0;
    QList<Text> steps;
    Text reading; ///< "2 more to break"
    Tone tone = Tone::Plain;
    QList<Reason> breakdown;

    /// "Hold", "3 of 26", "120"; nothing for a fact.
    Text figure() const;
};

struct CommandSummary {
    Text note;  ///< after the name: "rash"
    Text state; ///< "Hold", "3 CP", "Ld 9"
    int strength = 0;
    int startStrength = 0;
    bool marksHalfway = false;
};

struct Badge {
    Text text; ///< a word or two, which must fit a counter
    Tone tone = Tone::Plain;
};

struct Reminder {
    QString rule;
    Text text;
    std::optional<Diagram> diagram;
};

/// What a counter counts.
struct Remaining {
    int now = 0;
    int outOf = 0; ///< 0 where only `now` is shown
};

/// What a unit's card tells beyond its name, statuses, enemies and history.
struct UnitFacts {
    QList<std::pair<Text, Text>> profile; ///< a narrow column each: "WS", "3"
    QList<std::pair<Text, Text>> figures; ///< a line each: "Tests on", "9, the general's"
    QList<Reminder> specialRules;         ///< a sentence each
};

/// The strengths of a command's units that can be seen, added up.
CommandSummary strengthSummary(const Battle& battle, const Command& command);
/// A badge for each status, of those given and those that all rule sets share.
QList<Badge> statusBadges(const QList<StatusKind>& own, const Unit& unit);

/// How a rule set shows a battle.
struct DisplayFace {
    std::function<QList<Gauge>(const Battle&, const SideId&)> gauges = [](const Battle&, const SideId&) {
        return QList<Gauge>();
    };
    std::function<CommandSummary(const Battle&, const Command&)> summary = strengthSummary;
    /// The most pressing first, which is the one on the counter. If empty, statusBadges().
    std::function<QList<Badge>(const Battle&, const Unit&)> badges;
    /// For this phase, and only the troops and options in this battle.
    std::function<QList<Reminder>(const Battle&)> reminders = [](const Battle&) { return QList<Reminder>(); };
    /// If empty, its strength.
    std::function<Remaining(const Battle&, const Unit&)> remaining;
    /// If empty, the card lists the unit's fields.
    std::function<UnitFacts(const Battle&, const Unit&)> facts;
};

} // namespace adjutant
