#pragma once

#include "model/battle/play.h"
#include "model/house/rulebook.h"

namespace adjutant::house {

/// The one or two units or armies that a phrase speaks of, and what their dice have shown so far.
class Situation {
public:
    struct Actor {
        RecordId id; ///< empty with no battle
        QMap<Term::Source, int> shown;
        std::optional<std::pair<QString, int>> result; ///< the roll's own chart, and what it gave or was overruled to
    };

    /// With no `battle`, all that is known of a unit is assumed, for the players to change. With no `ruling`, nothing
    /// may be asked. `roll` is the id of the roll that is in hand.
    Situation(const Rulebook& book, const Battle* battle, Ruling* ruling, QString roll, RecordId one = {},
              RecordId other = {});

    /// From the side of that actor.
    int value(const Phrase& phrase, int actor = 0);
    /// An empty condition holds.
    bool holds(const Phrase& condition, int actor = 0) { return condition.isEmpty() || value(condition, actor) != 0; }
    /// Where nothing may stop or fail, such as between actions: 0 for what cannot be worked out.
    int valueOrNothing(const Phrase& phrase, int actor = 0);
    /// Whether its condition holds, or the players have switched it on.
    bool applies(const Modifier& modifier, const Phrase& condition, int actor = 0);
    /// From now on that chart gives `cell` for that actor. Returns it.
    int decide(const QString& chart, int actor, int cell);
    Value answer(const Question& question, int actor);

    /// The key of one actor's fact, dice or result.
    QString keyOf(const QString& key, int actor) const;
    /// "T1", or "The unit".
    Text shortName(int actor) const;

    std::array<Actor, 2> actors;
    bool isMutual = false; ///< each has answers and dice of its own
    QString diceKey;       ///< for the dice in the next phrase
    /// What the players have been asked so far, for each actor.
    std::array<QList<std::pair<Question, Value>>, 2> answers;

private:
    int read(const Term& term, int actor);
    int ofUnit(const Term& term, const Unit& unit, int actor) const;
    int ofArmy(const Term& term, const SideId& side) const;

    const Rulebook& book_;
    const Battle* battle_;
    Ruling* ruling_;
    QString roll_;
};

/// Routed, destroyed or the like: off the table, and not to come.
bool isLost(const Unit& unit);
/// What a unit is assumed to be with no battle, as facts.
QList<Question> unitFactsOf(const Rulebook& book);

/// What a battle keeps on a unit for these rules.
namespace kept {
UnitField<Count> lossesSeen(const QString& roll);
UnitField<YesNo> friendLost(const QString& roll, bool nearby);
UnitField<Count> rounds(const UnitId& enemy);
/// Its answer when it last made that roll, against that enemy if it is in contact.
QString answerKey(const QString& roll, const QString& fact, const RecordId& enemy = {});
/// The enemy that one of those keys is about, if any.
UnitId enemyIn(const QString& key);
} // namespace kept

/// With a capital.
inline Text asHeading(const QString& shown) {
    return toText(shown.left(1).toUpper() + shown.mid(1));
}

inline int lossesOf(const Unit& unit) {
    return std::max(0, unit.startStrength() - unit.strength());
}

} // namespace adjutant::house
