#pragma once

#include "model/battle/battle.h"
#include "model/procedure/outcome.h"

namespace adjutant {

class Play;
class RuleSet;
class Ruling;

enum class Subject : std::uint8_t { None, Unit, Command, Side, Engagement };

/// Why the rules forbid something.
struct Bar {
    Cite cite;
    Text why;
};

enum class Often : std::uint8_t {
    Freely,
    OnceAPhase,
    OnceASequence, ///< once in each side's part of a turn
    OnceATurn,
    OnceABattle,
};

/// Who may use a procedure, in which phase and how often. barTo() is the one place where it is checked.
struct Permit {
    Cite cite = playersOwn; ///< the rule behind the next three
    QStringList phases;     ///< none: any
    bool ownTurn = false;   ///< only the side to play
    Often often = Often::Freely;
    ProcedureId countsAs;  ///< another procedure whose uses count for this one too
    bool offTable = false; ///< its subject may be a unit that is not on the table
    /// Anything else. The subject is empty for a procedure that has none.
    std::function<std::optional<Bar>(const Battle&, const RecordId& subject)> bar;
};

/// A place where facts are asked under a longer key: "shoot/{unit}-crew" allows "shoot/e1-crew/casualties".
/// {unit}, {command} and {side} stand for any such id in the battle, and {number} for digits.
struct FactScope {
    QString pattern;
    QStringList keys;
};

/// The same scopes inside another, with `keys` directly in it.
QList<FactScope> within(const QString& pattern, const QStringList& keys, const QList<FactScope>& inner);

/// Something that quick entry takes after a ruling's units: "flank", "long", "fire flee".
struct OrderWord {
    Text spellings; ///< with commas between: msg("flees, flee##quick entry")
    Fields facts;
};

/// Makes two tags in quick entry, or a drag on the board, mean this procedure. The second is its fact `target`.
struct Attack {
    enum class Kind : std::uint8_t { None, Contact, Shot };
    Kind kind = Kind::None;
    QStringList phases; ///< in which no word is needed to tell it from the other kind
    /// Whether this is the procedure for that attacker, where a kind has several. If empty, it is.
    std::function<bool(const Unit&)> suits;
    QString helpersFact; ///< lists further shooters at the one target. If empty, each makes a ruling of its own.
};

/// A row that the slate offers although nothing is due, such as last turn's shot. It lapses with the phase.
struct Offer {
    RecordId subject;
    Fields facts;
};

/// One ruling that players can ask for. The window, the command line and the odds all run these same functions.
struct Procedure {
    ProcedureId id; ///< "plassey.rocket"
    Text title;     ///< short enough for a button
    Text summary;
    QStringList rules;
    QList<Question> facts;   ///< all that either function may ask
    QList<FactScope> scopes; ///< and where, besides under their own keys

    /// With no battle: for `resolve`, `odds` and "try it". Empty if it makes no sense so.
    std::function<void(Ruling&)> alone;
    /// In a battle. Empty for a small ruling that is only a step of larger ones there.
    std::function<void(Play&)> inBattle;

    Subject subject = Subject::None;
    Text who; ///< "Who fires?"
    /// Who may be picked, the likeliest first. If empty: every unit on the table, or every command, side or engagement.
    std::function<RecordIds(const Battle&)> subjects;
    Permit permit;

    QStringList phases;  ///< in which it has a button. It is in reach in all the others too.
    bool always = false; ///< it has a button in every phase
    /// False takes it off the screen: its option is off, or it has had its one use.
    std::function<bool(const Battle&)> offered;
    /// Used for one unit after another, as shots are, so who acts is asked even when only one can.
    bool alwaysAsksWho = false;
    /// False drops a due that events have overtaken. If empty, a due lapses when its subject leaves the table.
    std::function<bool(const Battle&, const Due&)> stillDue;
    /// When it is due and the players pass on, having settled it aloud: a round still counts. It must not ask or roll.
    std::function<void(Play&)> whenSkipped;

    Attack attack;
    QList<OrderWord> words;
    std::function<QList<Offer>(const Battle&)> offers;
    Text slateTitle;       ///< over several rows of it: "Melees, left to right". Its title if empty.
    ProcedureId slateWith; ///< its rows stand on that procedure's slate
    bool ownSlate = false; ///< it has many rows itself, so that a slate holds one such ruling

    RecordIds candidates(const Battle& battle) const;
    bool isOffered(const Battle& battle) const;
};

/// Lets `subjects` be a function that lists units, commands or sides.
template <class List>
std::function<RecordIds(const Battle&)> among(List list) {
    return [list](const Battle& battle) { return respelt<RecordId>(list(battle)); };
}

/// Whether a fact's key, such as "k1/losses", is in one of the procedure's scopes. `battle` may be null.
bool isInScope(const RuleSet& rules, const Procedure& procedure, const Battle* battle, const QString& key);
/// Makes the outcome invalid if one of `facts` was not used and is in no scope either, since it must be mistyped.
void checkScopes(const RuleSet& rules, const Procedure& procedure, const Battle* battle, const Fields& facts,
                 Outcome& outcome);

} // namespace adjutant
