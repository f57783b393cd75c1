#pragma once

#include "model/battle/rule_set.h"
#include "model/house/mechanics.h"

#include <memory>

/// The players' own rules. Their file is described in docs/house-rules.md.
namespace adjutant::house {

/// A sheet does not know the armies, so it names them by their place in the set-up, or by who is acting.
enum class Sides : std::uint8_t { Any, First, Second, Own, Enemy };

/// A kind of unit. With neither a trait nor a word, every unit is of the kind.
struct Troops {
    QString trait; ///< one of traitsOf()
    QString word;  ///< in the unit's name, or in the traits that were typed for it

    bool isEveryone() const { return trait.isEmpty() && word.isEmpty(); }
    bool operator==(const Troops&) const = default;
};

struct Consequence {
    enum class Kind : std::uint8_t { Lose, Regain, Mark, Unmark, RollOnTable, Count, EndBattle };
    enum class Whom : std::uint8_t { Unit, Target, Pick, Picks, All };

    Kind kind = Kind::Lose;
    Whom whom = Whom::Pick;
    Sides side = Sides::Any; ///< whose units or counter, or who wins
    Troops troops;
    QString question; ///< put when units are picked
    QString what;     ///< the status, table or counter
    /// The strength, or the step of a counter. For a status, the further turns that it lasts, if it lapses.
    std::optional<Amount> amount;

    bool isOnUnits() const { return kind <= Kind::RollOnTable; }
    bool operator==(const Consequence&) const = default;
};

/// What is logged, and what is done.
struct Happening {
    QString text;
    QList<Consequence> effects;
    bool operator==(const Happening&) const = default;
};

struct SheetReminder {
    QString text;
    QString phase; ///< empty for all
    Troops troops;
    bool operator==(const SheetReminder&) const = default;
};

struct TableRow : Happening {
    int from = 1;
    int to = 1;
    bool operator==(const TableRow&) const = default;
};

struct Table : Item {
    Amount dice{1};
    QString phase; ///< empty for all
    bool forUnit = false;
    Troops troops;
    bool fallsDue = false;
    QList<TableRow> rows;
    bool operator==(const Table&) const = default;
};

/// It happens once: on its turn, or from then on when the score is made.
struct Event : Item, Happening {
    int turn = 1;
    QString phase; ///< empty for the first of the turn
    std::optional<Amount> dice;
    int needs = 6;
    int eases = 1;
    bool operator==(const Event&) const = default;
};

/// Once a battle.
struct Action : Item, Happening {
    bool eachSide = false;
    bool operator==(const Action&) const = default;
};

/// It counts up or down, towards its threshold.
struct Counter : Item, Happening {
    bool eachSide = false;
    int start = 0;
    int threshold = 3;

    bool isReachedAt(int value) const { return threshold > start ? value >= threshold : value <= threshold; }
    bool operator==(const Counter&) const = default;
};

struct Sheet {
    int lastTurn = 0; ///< 0 takes the rule set's
    QList<SheetReminder> reminders;
    QList<Table> tables;
    QList<Event> events;
    QList<Action> actions;
    QList<Counter> counters;
    Mechanics mechanics;

    /// Its tables, events, actions and counters.
    QList<Item> items() const;
    /// "table-1", or the next that no item has.
    QString freeId(const QString& stem) const;
    bool operator==(const Sheet&) const = default;
};

/// Throws an Error that names the place of a wrong or unknown field.
Sheet sheetFromJson(const QJsonObject& json);
QJsonObject toJson(const Sheet& sheet);

/// Throws an Error that names the first thing that cannot be played, such as a gap in a table, and its place.
void checkSheet(const Sheet& sheet, const std::shared_ptr<const RuleSet>& base, const QList<Phase>& phases);

/// What this rule set's rosters can say of a unit or its army: "irregular", "troops=rockets".
QList<Alternative> traitsOf(const RuleSet& rules);

/// `base`, with all that the sheet adds. With no `phases`, the rule set's own are in force.
std::shared_ptr<const RuleSet> withSheet(const std::shared_ptr<const RuleSet>& base, const Sheet& sheet,
                                         const QList<Phase>& phases = {});

} // namespace adjutant::house
