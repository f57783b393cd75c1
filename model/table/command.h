#pragma once

#include "model/battle/session.h"

#include <variant>

/// All that a client can ask of a Table.
namespace adjutant {

/// A box on the slate, or one die of it.
struct CellId {
    QString ruling;
    QString box;
    int die = -1;

    bool operator==(const CellId&) const = default;
};

namespace ask {

/// Printable keys. They go to the line, prompt or card that is open, and else digits go to the slate, and a letter or
/// "/" opens quick entry.
struct Type {
    QString text;
};
enum class Key : std::uint8_t { Enter, Escape, Tab, Backspace, Left, Right, Up, Down };
struct Press {
    Key key = Key::Enter;
};
/// The whole text of quick entry or of the prompt, after an edit in a text field. It opens quick entry.
struct EditLine {
    QString text;
};
/// One of the choices of the prompt, of quick entry, or of the slate's open question, whichever has the keys.
struct Choose {
    int index = 0;
};
struct Focus {
    CellId cell;
};

/// These five bear on the ruling that has the cursor.
struct Change {}; ///< lists its assumptions
struct AddModifier {};
struct Overrule {};
struct Discard {}; ///< skips it if it is due, and else cancels it
struct RollDice {
    bool theRest = false; ///< every empty box of the slate, and not only the one with the cursor
};
struct PassAllExcept {};
struct ToggleDieByDie {};

/// Puts a ruling on the slate, as it was left if it was parked.
struct Open {
    Request request;
};
/// As a line of quick entry does: they are logged as one action, or all go on the slate if one needs an answer.
struct Order {
    QList<Request> requests;
};
/// The next slate that is due, or with -1 the one before.
struct OpenNextDue {
    int step = 1;
};
/// Everything that can be done with a unit or command; with no id, everything.
struct OfferActions {
    RecordId subject;
};

/// A click on the board. It answers a question that is open, or else opens a unit's card, a command's actions or a
/// side's gauges.
struct Point {
    RecordId at;
};
/// The same as typing the two tags, and the edge if it is not the front.
struct Drag {
    UnitId unit;
    UnitId onto;
    Edge edge = Edge::Front;
};
/// The order of fights, and of counters in their commands.
struct Arrange {
    UnitIds order;
};

struct ShowEntry {
    int sequence = 0;
};
/// Shows what the correction would do. With a replacement, that goes on the slate.
struct PrepareCorrection {
    Correction correction;
};
struct Correct {
    Correction correction;
};

/// On to the next phase with something to do. It warns once before it leaves anything due or half done.
struct Next {
    bool confirmed = false;
};
struct GoTo {
    Moment moment;
};
struct Undo {
    /// The ruling is reopened at the list of its assumptions, even if nothing was typed for it.
    bool toChange = false;
};
struct Redo {};
struct Star {
    int sequence = 0; ///< 0: the last entry
};
struct Note {
    QString text;
    int about = 0;
};
struct Set {
    RecordId record;
    QString key;
    Value value;
};

/// The next four are for programs, which give all that a ruling needs at once, and leave the slate alone.
struct ScriptedDice {
    DiceSource* source = nullptr;
    /// Throws an Error if the ruling, as it turned out, is not to be logged.
    std::function<void(const Outcome&, const Answers&)> check;
};
struct Resolve {
    Request request;
    ScriptedDice dice;
};
/// Just one phase on.
struct Advance {
    bool skipWhatIsDue = false;
};
/// Skips what is due and matches. Either may be empty.
struct Skip {
    ProcedureId procedure;
    RecordId subject;
};
/// Takes an entry back, and with `changes` runs it again.
struct Amend {
    struct Changes {
        RecordId subject;
        Fields facts;
        std::optional<Fields> overrules;
        bool newDice = false;
        ScriptedDice dice;
    };
    int target = 0;
    std::optional<QList<int>> alsoReverse; ///< by default, the rulings that it caused
    std::optional<Changes> changes;
};

} // namespace ask

using TableCommand =
    std::variant<ask::Type, ask::Press, ask::EditLine, ask::Choose, ask::Focus, ask::Change, ask::AddModifier,
                 ask::Overrule, ask::Discard, ask::RollDice, ask::PassAllExcept, ask::ToggleDieByDie, ask::Open,
                 ask::Order, ask::OpenNextDue, ask::OfferActions, ask::Point, ask::Drag, ask::Arrange, ask::ShowEntry,
                 ask::PrepareCorrection, ask::Correct, ask::Next, ask::GoTo, ask::Undo, ask::Redo, ask::Star, ask::Note,
                 ask::Set, ask::Resolve, ask::Advance, ask::Skip, ask::Amend>;

/// What ask::Resolve and ask::Amend came to.
struct Reply {
    std::optional<Outcome> outcome;
    QList<int> reversed;
    QList<int> kept; ///< later rulings that involved the same units
};

} // namespace adjutant
