#pragma once

#include "model/house/item.h"

/// The parts that make a whole game: what units are, what they roll, and who wins. A member described as a phrase is
/// text for phrase.h to read, so that work which is half done can be kept.
namespace adjutant::house {

/// Of each of these lists.
constexpr int mostParts = 100;
constexpr int mostInPool = 200;

/// Something that each unit has, or that the players are asked when a roll needs it.
struct OwnValue : Item {
    enum class Kind : std::uint8_t { YesNo, Number, Choice };

    Kind kind = Kind::YesNo;
    int lowest = 0;
    int highest = 0;
    QList<Item> options;

    /// Reads "6 to 9", "rifle, musket, gun", or nothing for yes or no. Options that it had keep their ids.
    /// Throws an Error, and changes nothing, for anything else.
    void hold(const QString& typed);
    /// As hold() reads it.
    QString holds() const;
    bool operator==(const OwnValue&) const = default;
};

struct OwnStatus : Item {
    enum class Lasts : std::uint8_t { UntilCleared, UntilRallied, ThisTurn, OffTable };

    Lasts lasts = Lasts::UntilCleared;
    bool operator==(const OwnStatus&) const = default;
};

struct OwnTroops : Item {
    Fields fields;
    std::array<int, 2> sample{}; ///< how many each army has in the sample battle
    bool operator==(const OwnTroops&) const = default;
};

/// The rows or the columns of a chart.
struct Axis {
    QString by;    ///< a phrase; none for a single column
    QString bands; ///< where that is a number: "1-2, 3, 4+"
    bool operator==(const Axis&) const = default;
};

/// Its cells are all numbers, or all ids of its results.
struct OwnChart : Item {
    Axis rows;
    Axis columns;
    QList<Item> results;
    Fields cells;

    /// Takes "4", "4+" or a word, or nothing to empty the cell, and keeps `results` to those in use.
    void write(const QString& cell, const QString& typed);
    QString read(const QString& cell) const;
    bool operator==(const OwnChart&) const = default;
};

/// With no condition it is a switch that the players set, by its name.
struct Modifier : Item {
    enum class To : std::uint8_t { Roll, Score, Dice, DiceInstead, Save };

    To to = To::Roll;
    QString amount; ///< a phrase
    QString when;   ///< a phrase

    bool isSwitch() const { return when.trimmed().isEmpty(); }
    /// Of its switch.
    QString key() const;
    bool operator==(const Modifier&) const = default;
};

/// What follows a roll.
struct Upshot {
    enum class Whom : std::uint8_t { Unit, Target, Loser, Winner, Both };
    enum class Kind : std::uint8_t { Lose, Regain, Mark, Unmark, Say, Part, Roll, Count };

    Whom whom = Whom::Unit;
    Kind kind = Kind::Lose;
    QString what;   ///< the status, roll, table or counter
    QString text;   ///< what is said
    QString amount; ///< a phrase
    QString when;   ///< a phrase; none for always

    bool needsAmount() const { return kind == Kind::Lose || kind == Kind::Regain || kind == Kind::Count; }
    bool operator==(const Upshot&) const = default;
};

struct OwnRoll : Item {
    enum class Kind : std::uint8_t { Pool, Test, Opposed, LookUp, NoDice };
    enum class Who : std::uint8_t { Unit, AtTarget, Pair };
    enum class Limit : std::uint8_t { None, OnceAPhase, OnceATurn, OnceABattle };

    Kind kind = Kind::Pool;
    Who who = Who::AtTarget;
    QString phase; ///< empty for all
    Limit limit = Limit::None;
    bool eitherSide = false;
    QString only; ///< a phrase: who may
    QString due;  ///< a phrase: for whom it falls due. For a pair in contact it always does.

    Amount dice{1}; ///< of a pool, only its die
    bool orLess = false;
    /// These five are phrases.
    QString pool;
    QString needs;
    QString adds;
    QString wound;
    QString save;
    QString chart; ///< which gives its result
    QList<Modifier> modifiers;
    QList<Upshot> upshots;

    bool hasScore() const { return kind == Kind::Pool || kind == Kind::Test; }
    bool hasSecondStep() const { return kind == Kind::Pool && !(wound + save).trimmed().isEmpty(); }
    bool isTriggered() const { return who != Who::Pair && !due.trimmed().isEmpty(); }
    /// Whether both units roll.
    bool isMutual() const { return kind == Kind::Opposed || who == Who::Pair; }
    bool operator==(const OwnRoll&) const = default;
};

/// On a roll of the rule set's own.
struct AddedModifier : Modifier {
    QString ruling;
    bool operator==(const AddedModifier&) const = default;
};

/// An army wins or loses as soon as one amount reaches another. Both are phrases.
struct Ending {
    bool wins = false;
    QString amount;
    QString reaches;
    bool operator==(const Ending&) const = default;
};

struct Mechanics {
    QString strengthName;
    QList<OwnValue> values;
    QList<OwnValue> questions;
    QList<OwnStatus> statuses; ///< in a game of the players' own, all of them, or none to keep the usual ones
    QList<OwnTroops> troops;
    std::array<QString, 2> armies; ///< of the sample battle
    QList<OwnChart> charts;
    QList<OwnRoll> rolls;
    QList<AddedModifier> modifiers;
    QString contactPhase; ///< empty for any in which nobody shoots
    QList<Ending> endings;
    QString lastQuestion; ///< after the last turn: the side that the players name wins
    QString lastScore;    ///< a phrase: or else the army with more of this does

    bool isEmpty() const { return *this == Mechanics(); }
    bool changesUnits() const {
        return !(strengthName.isEmpty() && values.isEmpty() && statuses.isEmpty() && troops.isEmpty());
    }
    bool operator==(const Mechanics&) const = default;
};

/// They are stored among the fields of a sheet.
QStringList mechanicsKeys();
Mechanics mechanicsFromJson(const QJsonObject& json);
QJsonObject toJson(const Mechanics& mechanics);

} // namespace adjutant::house
