#pragma once

#include "model/battle/procedure.h"

#include <memory>

namespace adjutant {

struct ArmyFace;
struct DisplayFace;
struct PlayFace;

/// A rule in our own words, from resources/rules/SET.json.
struct Rule {
    QString id;
    Origin origin = Origin::Published;
    Text title;
    Text text;
    Text reading; ///< the part that is our reading, if any
    QString pages;
};

struct Option {
    Question question; ///< its hint explains it in a sentence
    QStringList rules;
    /// For a choice: what differs, with a cell for each alternative, to be shown side by side.
    QList<std::pair<Text, QList<Text>>> comparison;
};

struct StatusKind {
    StatusId id;
    Text name;
    /// What quick entry takes for it besides the name, with spaces between: msg("rout routs##quick entry").
    Text quickWords;
    bool offTable = false;
    bool rallies = false; ///< a rally clears it
};

/// With those that every rule set has.
QList<StatusKind> withSharedStatuses(QList<StatusKind> own);

/// What a rule set says about itself. No widget knows more of it than this.
struct RuleSetInfo {
    QString id;
    Text name;
    Text summary;
    Text source;       ///< the work that Published rules cite
    Text strengthName; ///< "Strength", "Models", "Cohesion", "Stands"
    Text commandName;  ///< "Command", "Corps"
    bool strengthAsPips = false;
    bool hasPoints = false;
    int lastTurn = 0;

    QList<Phase> phases;
    QList<Option> options;
    QList<StatusKind> statuses; ///< its own; RuleSet adds those that all share
    /// What a roster holds, the most used first. Strength and the shared fields of army.h are not listed.
    QList<Question> armyFields;
    QList<Question> commandFields;
    QList<Question> unitFields;
    /// What only play changes, and "Set a value" may too: orders, formations, counters.
    QList<Question> sideState;
    QList<Question> commandState;
    QList<Question> unitState;
    /// Keys of army and command fields to ask when a battle is set up, such as opening orders.
    QStringList setupFields;
    /// Whatever lose(), suffer() and rally() may ask.
    QList<Question> quickFacts;
    QList<FactScope> quickScopes;
    QList<Procedure> procedures;
    /// Those to which house rules may add a modifier: the first ownModifier() of each is for its subject's own roll.
    QList<ProcedureId> modifiable;

    /// RuleSet loads these from resources/{rules,charts,troops}/ID.json.
    QList<Rule> rules;
    QList<Chart> charts;
    QList<TroopType> troopTypes;
};

/// A game's rules: what it says about itself, and its three faces. It holds no state. A variant is a copy of these
/// with some parts changed.
class RuleSet {
public:
    RuleSet(RuleSetInfo info, PlayFace play, DisplayFace display, ArmyFace army);

    const RuleSetInfo& info() const { return info_; }
    const PlayFace& play() const { return *play_; }
    const DisplayFace& display() const { return *display_; }
    const ArmyFace& army() const { return *army_; }

    /// Null if there is none. Procedures include the `table.` ones that every rule set has.
    const Procedure* findProcedure(const ProcedureId& id) const;
    const StatusKind* findStatus(const StatusId& id) const;
    const Rule* findRule(const QString& id) const;
    /// Throws an Error if there is none.
    const Chart& chart(const ChartId& id) const;
    /// Throws an Error for an unknown option or value, and fills in the defaults.
    Fields checkedOptions(const Fields& options) const;

private:
    RuleSetInfo info_;
    std::shared_ptr<const PlayFace> play_;
    std::shared_ptr<const DisplayFace> display_;
    std::shared_ptr<const ArmyFace> army_;
};

/// Runs a procedure with no battle. Bad options or facts make the outcome invalid.
Outcome resolveAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
                     const Answers& answers, RunMode mode);

} // namespace adjutant
