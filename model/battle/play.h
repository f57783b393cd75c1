#pragma once

#include "model/battle/journal.h"
#include "model/battle/rule_set.h"
#include "model/procedure/ruling.h"

namespace adjutant {

/// Holds the battle that a Play works on, so that it exists before the Ruling that reads its options and charts.
struct WorkingBattle {
    Battle working;
};

/// A ruling in a battle. It works on a copy: each change shows in battle() at once, and is kept as an effect.
/// Nothing counts until the ruling is done and its entry is on disk.
class Play : private WorkingBattle, public Ruling {
public:
    Play(const RuleSet& rules, const Battle& battle, const Answers& answers, RunMode mode);

    const RuleSet& rules() const { return rules_; }
    /// Copy one of its lists before changing the battle in a loop over it.
    const Battle& battle() const { return working; }
    /// As it stood before this action.
    const Battle& before() const { return before_; }
    int turn() const { return working.now.turn; }

    /// The unit, command, side or engagement that the ruling is about. Its side rolls the dice.
    const QString& subject() const { return entry_.subject; }
    void setSubject(const QString& id);
    /// A copy, as it stands now: fetch it again after changing it.
    Unit unit() const { return working.unit(subject()); }
    Unit unit(const QString& id) const { return working.unit(id); }

    template <class Q>
    void set(const QString& record, const Q& field, const typename Q::Type& value) {
        setValue(record, field.key, field.write(value));
    }
    void setValue(const QString& record, const QString& key, const Value& value);
    void add(const QString& record, const Count& field, int amount);
    /// Takes off strength, logs it, and marks the unit destroyed at 0. It raises no test. Returns what was lost.
    int reduce(const QString& unit, int amount);
    /// `status` is one of the rule set's StatusKinds. With `throughTurn` it lapses when that turn ends.
    void give(const QString& unit, const QString& status, int throughTurn = 0);
    void clear(const QString& unit, const QString& status);
    /// Nothing happens if just the same is due already.
    void fallsDue(const QString& procedure, const QString& subject, const Text& why, const Fields& facts = {});
    /// Returns the new engagement's id. It ends by itself when only one side has units left in it.
    QString engage(const QStringList& units, const Fields& fields = {});
    void disengage(const QString& engagement);
    void endBattle(const QString& winner, const Text& result);
    /// For what the others do not cover.
    void apply(const Effect& change);

    /// The log's bold line, in the present tense: "Rockets veer into Afghan horse". The heading if never called.
    void title(const Text& text) { entry_.title = text; }
    /// Adds a short sentence to the line below it.
    void detail(const Text& text) { details_ << text; }
    void turningPoint() { entry_.turningPoint = true; }

    /// Draws the consequences of the changes so far. The runner calls it last.
    void settle();
    /// The entry so far, without what the Outcome holds.
    Entry entry() const;

protected:
    void keepBookFigure(const QString& chart, const QString& cell, const Value& value) override;
    bool goOnRegardless(const Text& warning) override;
    QString rollingSide() const override { return entry_.side; }

private:
    void dropLapsed();

    const RuleSet& rules_;
    const Battle before_;
    Entry entry_;
    QList<Text> details_;
    int warnings_ = 0;
};

} // namespace adjutant
