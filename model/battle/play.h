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
    const RecordId& subject() const { return entry_.subject; }
    void setSubject(const RecordId& id);
    /// Copies, as they stand now: fetch them again after changing them. With no id, the subject.
    Unit unit() const { return working.unit(UnitId(subject())); }
    Unit unit(const UnitId& id) const { return working.unit(id); }
    Command command() const { return working.command(CommandId(subject())); }
    Side side() const { return working.side(SideId(subject())); }
    Engagement engagement() const { return working.engagement(EngagementId(subject())); }

    /// These throw an Error for a record that is not in the battle.
    template <class IdType, FieldOf<IdType> F>
    void set(const IdType& record, const F& field, const typename F::Type& value) {
        setValue(record, field.key, field.write(value));
    }
    template <class IdType, FieldOf<IdType> F>
    void unset(const IdType& record, const F& field) {
        setValue(record, field.key, {});
    }
    template <class IdType, FieldOf<IdType> F>
    void add(const IdType& record, const F& count, int amount) {
        addToValue(record, count, amount);
    }
    /// For a record or field that is known only at run time.
    void setValue(const RecordId& record, const QString& key, const Value& value);
    void addToValue(const RecordId& record, const Count& count, int amount);

    /// Takes off strength, logs it, and marks the unit destroyed at 0. It raises no test. Returns what was lost.
    int reduce(const UnitId& unit, int amount);
    /// Gives strength back, up to the starting strength. Returns how much.
    int restore(const UnitId& unit, int amount);
    /// Makes it just that, and the unit destroyed or not to match.
    void setStrength(const UnitId& unit, int strength);
    /// `status` is one of the rule set's StatusKinds. With `throughTurn` it lapses when that turn ends.
    /// Giving status::destroyed takes all the strength that is left, and clearing it gives that back.
    void give(const UnitId& unit, const StatusId& status, int throughTurn = 0);
    void clear(const UnitId& unit, const StatusId& status);
    /// Nothing happens if just the same is due already. Throws an Error for an unknown procedure or subject.
    void fallsDue(const ProcedureId& procedure, const RecordId& subject, const Text& why, const Fields& facts = {});
    void endBattle(const SideId& winner, const Text& result);
    /// For what the others do not cover.
    void apply(const Effect& change);

    /// The log's bold line, in the present tense: "Rockets veer into Afghan horse". The heading if never called.
    void title(const Text& text) { entry_.title = text; }
    /// Adds a short sentence to the line below it.
    void detail(const Text& text) { details_ << text; }
    void turningPoint() { entry_.turningPoint = true; }

    /// What happened, in a few large words. The gravest of an action is its headline, and the others join the
    /// instruction in their order.
    void announce(Gravity gravity, const Text& headline, const RecordId& about = {});
    /// Adds what to do on the table: "Remove 3".
    void instruct(const Text& text) { said_ << Announcement{.gravity = Gravity::Quiet, .headline = text}; }
    void footnote(const Text& text) { entry_.announcement.footnote = text; }
    /// Nothing happened that is worth a line: nobody was within 8 inches.
    void passQuietly() { entry_.announcement.gravity = Gravity::Quiet; }

    /// Whether it replaces an old entry, and so runs at that entry's moment.
    bool isCorrecting() const { return correcting_; }
    void beginCorrecting() { correcting_ = true; }
    /// Whether the players have drawn back from something illegal, outside any scope, and nothing has changed since.
    /// If the procedure ends so, nothing of it stands.
    bool isVoid() const { return drewBackAt_ == entry_.effects.size(); }

    /// Draws the consequences of the changes so far. The runner calls it last.
    void settle();
    /// The entry so far, without what the Outcome holds.
    Entry entry() const;

protected:
    void keepBookFigure(const ChartId& chart, const QString& cell, const Value& value) override;
    bool goOnRegardless(const Text& warning) override;
    QString rollingSide() const override { return entry_.side; }

private:
    void setStatus(const UnitId& unit, const StatusId& status, const std::optional<Status>& terms);
    /// If not, settle() need not look through the armies.
    bool hasMovedAnybody() const;
    void followHosts();
    void dropLapsedDues();

    const RuleSet& rules_;
    const Battle before_;
    Entry entry_;
    QList<Text> details_;
    QList<Announcement> said_;
    int warnings_ = 0;
    qsizetype drewBackAt_ = -1;
    bool correcting_ = false;
};

} // namespace adjutant
