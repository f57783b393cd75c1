#pragma once

#include "model/base/text.h"

#include <QJsonObject>

#include <optional>
#include <span>

namespace adjutant {

/// Battle files keep these by number, so a new one goes last.
enum class Die : std::uint8_t { D4, D6, Average, D20, D3, D8, D10, D12, D100 };

/// Every side, so the average die lists 3 and 4 twice.
std::span<const int> facesOf(Die die);

/// What a rule wants from its dice. The odds branch on this, not on faces.
enum class DiceUse : std::uint8_t {
    Sum,
    Successes, ///< how many dice meet the goal
    Bands,     ///< how many dice fall in each band of a table
    Faces,     ///< each die on its own, such as one for either side of a melee
};

/// What a sum, or each die of a handful, has to show.
struct Goal {
    enum class Kind : std::uint8_t { None, AtMost, AtLeast };
    Kind kind = Kind::None;
    int score = 0;

    bool isSet() const { return kind != Kind::None; }
    bool metBy(int shown) const { return kind == Kind::AtMost ? shown <= score : shown >= score; }
    bool operator==(const Goal&) const = default;
};

/// A call for dice: Dice::sum("morale", msg("Morale"), 1, Die::D20).atMost(7).
struct Dice {
    QString key;
    Text label;
    int count = 1;
    Die die = Die::D6;
    DiceUse use = DiceUse::Sum;
    Goal goal;
    QList<int> bandTops; ///< the highest face of each band
    QStringList sides;   ///< who rolls: one for all dice, or one a die; the subject's side if empty

    static Dice sum(QString key, Text label, int count = 1, Die die = Die::D6);
    static Dice successes(QString key, Text label, int count, int atLeast);
    static Dice bands(QString key, Text label, int count, QList<int> bandTops);
    static Dice faces(QString key, Text label, int count);

    /// A sum with a goal is a test: it can be passed without a number, and counts in the review's luck.
    Dice atMost(int score) const;
    Dice atLeast(int score) const;
    Dice rolledBy(QStringList rollingSides) const;

    int lowest() const;
    int highest() const;
    /// "D20", "2D6".
    Text name() const;
    /// "Needs 7 or less on a D20".
    Text call() const;

    bool operator==(const Dice&) const = default;
};

enum class RollSource : std::uint8_t {
    Typed,
    Program,
    Waived, ///< the players gave the outcome and no number, so `value` only stands in for one
};

struct Roll {
    Dice dice;
    QList<int> faces; ///< empty when only the total or the successes were called out
    int value = 0;    ///< the total, or the successes
    RollSource source = RollSource::Typed;

    /// These throw an Error for what the dice cannot show.
    static Roll ofFaces(const Dice& dice, QList<int> faces, RollSource source);
    static Roll ofValue(const Dice& dice, int value);
    /// Stands for "it passed", or for no roll at all before an overruled result.
    static Roll waived(const Dice& dice);

    /// This roll as an answer to `asked`, which a changed fact may have altered; nothing if it no longer fits.
    std::optional<Roll> fittedTo(const Dice& asked) const;
    QList<int> bandCounts() const;

    bool operator==(const Roll&) const = default;
};

QJsonObject toJson(const Roll& roll);
Roll rollFromJson(const QJsonObject& json);

} // namespace adjutant
