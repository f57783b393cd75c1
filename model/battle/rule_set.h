#pragma once

#include "model/army/points.h"
#include "model/battle/battle.h"
#include "model/procedure/outcome.h"

namespace adjutant {

class Play;
class Ruling;

enum class Subject : std::uint8_t { None, Unit, Command, Side, Engagement };

/// One ruling that players can ask for. The window, the command line and the odds all run these same functions.
struct Procedure {
    QString id; ///< "plassey.rocket"
    Text title; ///< short enough for a button
    Text summary;
    QStringList rules;
    QList<Question> facts; ///< all that either function may ask

    /// With no battle: for `resolve`, `odds` and "try it". Empty if it makes no sense so.
    std::function<void(Ruling&)> alone;
    /// In a battle. Empty for a small ruling that is only a step of larger ones there.
    std::function<void(Play&)> inBattle;

    Subject subject = Subject::None;
    Text who; ///< "Who fires?"
    /// Who may be picked, the likeliest first. If empty: every unit on the table, or every command, side or engagement.
    std::function<QStringList(const Battle&)> subjects;

    QStringList phases;  ///< in which it has a button. It is in reach in all the others too.
    bool always = false; ///< it has a button in every phase
    /// False takes it off the screen: its option is off, or it has had its one use.
    std::function<bool(const Battle&)> offered;
    /// It opens again when done, as for one shot after another.
    bool repeats = false;
    /// False drops a due that events have overtaken. If empty, a due lapses when its subject leaves the table.
    std::function<bool(const Battle&, const Due&)> stillDue;

    QStringList candidates(const Battle& battle) const;
    bool isOffered(const Battle& battle) const;
};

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
    QString id;
    Text name;
    /// What quick entry takes for it besides the name, with spaces between: msg("rout routs##quick entry").
    Text quickWords;
    bool offTable = false;
    bool rallies = false; ///< a rally clears it
};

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
};

struct CommandSummary {
    Text note;  ///< after the name: "rash"
    Text state; ///< before the bar: "Hold", "3 points"
    int strength = 0;
    int startStrength = 0;
    bool marksHalfway = false;
};

struct Badge {
    Text text; ///< a word or two
    Tone tone = Tone::Plain;
};

struct Reminder {
    QString rule;
    Text text;
    std::optional<Diagram> diagram;
};

/// About an army. It never blocks.
struct Warning {
    QString rule;
    Text text;
    QString record;        ///< the unit or command at fault, if it is one
    bool isAdvice = false; ///< something to know, such as an erratum, and no fault
};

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
    QList<Procedure> procedures;

    /// RuleSet loads these from resources/{rules,charts,troops}/ID.json.
    QList<Rule> rules;
    QList<Chart> charts;
    QList<TroopType> troopTypes;
};

/// A game's rules. It holds no state. Hooks that take a Play change the battle through it, inside the action in hand.
class RuleSet {
public:
    explicit RuleSet(RuleSetInfo info);
    RuleSet(const RuleSet&) = delete;
    RuleSet& operator=(const RuleSet&) = delete;
    virtual ~RuleSet() = default;

    const RuleSetInfo& info() const { return info_; }
    /// Null if there is none. Procedures include the `table.` ones that every rule set has.
    const Procedure* findProcedure(const QString& id) const;
    const StatusKind* findStatus(const QString& id) const;
    const Rule* findRule(const QString& id) const;
    /// Throws an Error for an unknown option or value, and fills in the defaults.
    Fields checkedOptions(const Fields& options) const;

    /// These four must not ask or roll: they make a ruling fall due instead.
    virtual void begin(Play& /*play*/) const {}
    virtual void enterPhase(Play& /*play*/) const {}
    virtual void leavePhase(Play& /*play*/) const {}
    /// After every action, corrections included: draws the consequences of the state, whatever led to it.
    virtual void settle(Play& /*play*/) const {}
    /// When the last turn ends, or the players stop and leave the verdict to the rules. It must end the battle.
    virtual void judge(Play& play) const;

    /// Quick entry and the − key come through these, and must raise the same tests as the guided rulings. They may ask.
    virtual void lose(Play& play, const QString& unit, int amount) const;
    virtual void regain(Play& play, const QString& unit, int amount) const;
    virtual void suffer(Play& play, const QString& unit, const QString& status) const;
    virtual void rally(Play& play, const QString& unit) const;

    virtual QList<Gauge> gauges(const Battle& /*battle*/, const QString& /*side*/) const { return {}; }
    virtual CommandSummary summary(const Battle& battle, const Command& command) const;
    /// By default, its statuses. The first shown is the most pressing.
    virtual QList<Badge> badges(const Battle& battle, const Unit& unit) const;
    /// For this phase, and only the troops and options in this battle.
    virtual QList<Reminder> reminders(const Battle& /*battle*/) const { return {}; }

    /// Whether a field of `unitFields` means anything for this unit, so that forms and rosters can leave it out.
    virtual bool applies(const Unit& /*unit*/, const QString& /*field*/) const { return true; }
    /// Use points(), which lets a cost stated by an imported roster stand.
    virtual Points cost(const Unit& /*unit*/, const Army& /*army*/) const { return {}; }
    /// Commanders, a camp: whatever is not a unit.
    virtual Points otherCosts(const Army& /*army*/) const { return {}; }
    /// Totals for the army builder: "Break point: 23", "Characters: 18% of the army's 2,000 points".
    virtual QList<Text> totals(const Army& /*army*/) const { return {}; }
    virtual QList<Warning> check(const Army& /*army*/, const Fields& /*options*/) const { return {}; }
    /// Moves an army on to its next battle, after its survivors have been counted.
    virtual void campaign(Army& /*army*/, const Battle& /*fought*/) const {}

    Points points(const Unit& unit, const Army& army) const;
    Points points(const Army& army) const;

private:
    RuleSetInfo info_;
};

/// Runs a procedure with no battle. Bad options or facts make the outcome invalid.
Outcome resolveAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
                     const Answers& answers, RunMode mode);

} // namespace adjutant
