#pragma once

#include "model/dice/dice.h"
#include "model/procedure/question.h"

/// What a procedure that is run ahead leaves for the slate.
namespace adjutant {

enum class Tone : std::uint8_t { Plain, Good, Bad };

/// Something that only the players can know: dice, or a fact.
struct Box {
    enum class State : std::uint8_t {
        Empty,
        Stale,     ///< its answer no longer fits, and counts as none
        Suggested, ///< its default stands unless it is changed
        Filled,
        Moot, ///< no answer could change anything
    };

    State state = State::Empty;
    int row = -1; ///< in Outcome::rows; -1 before the first
    std::optional<Dice> dice;
    std::optional<Roll> roll;
    std::optional<Question> question;
    Value value; ///< the answer, the stale answer or the default
    bool fromBook = false;
    QString handful;      ///< at the end of a handful, the key of the handful's first box
    QStringList rollKeys; ///< of the handful's dice, if they were rolled

    const QString& key() const { return dice ? dice->key : question->key; }
    bool isWanting() const { return state == State::Empty || state == State::Stale; }
};

/// Somebody in a row.
struct Party {
    RecordId id; ///< gives the tag and the colour, and is outlined on the board
    Text name;   ///< the record's own if empty
    Text note;   ///< what was assumed: "3 in contact + leader"
    Text factor; ///< beside its die in an opposed roll: "+2"
};

/// A line of the slate. The boxes asked and the verdicts given after it belong to it.
struct Row {
    Party who;
    Party against;                       ///< whom it rolls against, or shoots at
    QList<std::pair<Text, Text>> scores; ///< a column's heading, and this row's figure: "Hit", "4+"
    Text result;
    Text remark; ///< under the result: "7 to 3"
    Tone tone = Tone::Plain;
};

/// One side's score in a combat, and what makes it up.
struct SideScore {
    SideId side;
    int score = 0;
    Text parts;
};

} // namespace adjutant
