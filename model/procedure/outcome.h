#pragma once

#include "model/procedure/box.h"
#include "model/procedure/diagram.h"
#include "model/procedure/reason.h"

#include <functional>

namespace adjutant {

class DiceSource;

/// All that the players have said about one ruling.
struct Answers {
    Fields facts;
    QList<Roll> rolls;
    Fields overrules; ///< results that the players decided, by the result's key
    Fields keyed;     ///< what has been typed into boxes that are not yet whole, by the box's key

    /// Replaces any roll with the same key.
    void give(const Roll& roll);
    /// Drops the fact or roll.
    void forget(const QString& key);
    bool isEmpty() const { return facts.isEmpty() && rolls.isEmpty() && overrules.isEmpty() && keyed.isEmpty(); }
    bool operator==(const Answers&) const = default;
};

struct RunMode {
    /// At the table a question is put even if it has a default. On the command line the default is taken, and a fact
    /// that the procedure does not know is refused.
    bool interactive = false;
    DiceSource* dice = nullptr;
    /// Only the results are wanted, so no working is kept: for the odds.
    bool resultsOnly = false;
    /// For a slate, and only with `interactive`: each thing asked is a Box, and the run goes on past an empty one that
    /// has a default to stand in. Such a run is not done, and its results are only "so far".
    bool ahead = false;
    bool dieByDie = false; ///< ahead: a box for each step of a handful, and not only for its end
    QStringView rollsBox;  ///< ahead: `dice` serves only the box or handful with this key
};

/// A fact that the ruling used and that the players can change.
struct Step {
    Question question;
    Value value;
    bool assumed = false; ///< taken without asking
    int row = -1;
};

struct Result {
    Question question;
    Value value;
    qsizetype afterRolls = 0;
    bool overruled = false;
};

/// What a roll meant, shown before the player commits to it.
struct Verdict {
    Text text;
    Tone tone = Tone::Plain;
    qsizetype afterRolls = 0;
};

/// Chances that a rule works out by itself, where walking through every roll would be too slow.
struct Forecast {
    Text title;
    QList<std::pair<Text, double>> chances;
};

/// How far a procedure got with the answers so far.
struct Outcome {
    enum class Status : std::uint8_t { Needs, Invalid, Done };

    Status status = Status::Done;
    std::optional<Question> question; ///< when it needs a fact
    std::optional<Dice> dice;         ///< when it needs dice
    Text problem;                     ///< when it is invalid

    Text heading;
    Text subheading;
    QList<Step> steps;
    QList<Roll> rolls;
    QStringList answered; ///< keys of the facts and rolls that the players gave, in the order used
    QList<Result> results;
    QList<Reason> reasons;
    qsizetype stageStart = 0; ///< the first reason of the stage that is open
    QList<Verdict> verdicts;
    std::optional<Diagram> diagram;
    std::function<QList<Forecast>()> forecasts;

    /// Kept only in a run ahead.
    QList<Box> boxes;
    QList<Row> rows;
    QList<SideScore> scores;
    Text soFar;

    bool isDone() const { return status == Status::Done; }
    Value result(const QString& key) const;
    Fields resultFields() const;
};

QJsonObject toJson(const Answers& answers);
Answers answersFromJson(const QJsonObject& json);

} // namespace adjutant
