#pragma once

#include "model/odds/odds.h"
#include "model/table/board.h"
#include "model/table/command.h"

/// What one viewer's Table shows. Every string is plain text in the viewer's language, with hidden units masked.
/// A `side` is 0 for the first army, 1 for the second, and -1 for neither.
namespace adjutant::view {

/// A button or a link.
struct Action {
    QString label;
    TableCommand command;
    QString tip;
    QString detail; ///< small, after the label
    bool chosen = false;
    bool primary = false;
    ProcedureId procedure; ///< the one that it opens, if any
};

struct Option {
    QString label;
    QString hint;
    QString closedBecause; ///< it may still be taken
    bool ticked = false;   ///< in a list of picks

    bool operator==(const Option&) const = default;
};

/// Options for ask::Choose.
struct Choices {
    QString question;
    QString hint;
    QList<Option> options;
    int current = -1;     ///< the one that Enter takes; -1 if none
    bool several = false; ///< choosing ticks one, and Enter takes those that are ticked
    bool ofUnits = false; ///< they can also be typed by tag or clicked on the board, so that a few may stand for all

    bool operator==(const Choices&) const = default;
};

struct Cell {
    enum class Kind : std::uint8_t { Face, Total, Count, Book, Choice, Words };

    CellId id;
    Kind kind = Kind::Face;
    Box::State state = Box::State::Empty;
    QString meaning; ///< in a word or two, for a heading: "D6", "2D6 total", "Wounds"
    QString label;   ///< in full, for a screen reader and for a box that has the cursor
    QString text;    ///< its answer, or the keys so far
    int side = -1;
    QString initial;     ///< of its side, in an opposed roll
    bool rolled = false; ///< by the program
    bool hasCursor = false;

    bool operator==(const Cell&) const = default;
};

struct Party {
    RecordId id;
    int side = -1;
    QString tag;
    QString name;
    QString note;
    QString factor;

    bool isEmpty() const { return tag.isEmpty() && name.isEmpty(); }
    bool operator==(const Party&) const = default;
};

struct Row {
    int ruling = 0; ///< in Slate::rulings
    Party who;
    Party against;
    bool opposed = false; ///< its first two cells are a die each for `who` and `against`, the first army's first
    QList<std::pair<QString, QString>> scores; ///< heading and figure
    QList<Cell> cells;
    QString result;
    QString remark;
    Tone tone = Tone::Plain;
    bool passed = false; ///< by Tab, or no longer needed

    bool operator==(const Row&) const = default;
};

struct Score {
    int side = 0;
    QString name;
    int score = 0;
    QString parts;

    bool operator==(const Score&) const = default;
};

/// Takes what to ask, now and then, whether it is still wanted.
using OddsLine = std::function<Text(const std::function<bool()>& abandoned)>;

/// For the odds of one ruling on the slate, which may be worked out later and on another thread.
struct RulingOdds {
    int version = 0; ///< the same for as long as the odds are
    RulingRun run;   ///< empty if there are none to chart
    OddsLine line;   ///< for its row; empty if there is none
};

struct Slate {
    QString title;
    QString subtitle;
    QList<Row> rows;
    QList<Score> scores;
    QString soFar;
    QString problem; ///< why the ruling at the cursor cannot be made

    /// What the box with the cursor wants, in a line: "Break test: needs 5 or less on 2D6".
    QString call;
    /// The keys that it takes now, for a keypad: digits, "+" and "-". None at a choice, or while digits wait.
    QString keys;
    std::optional<Choices> choices; ///< at a choice

    /// Of the ruling with the cursor.
    int ruling = 0;
    QList<Reason> working; ///< say it with View::hiddenUnits
    std::optional<Diagram> diagram;
    QString rule;

    QList<RulingOdds> rulings;
    QString doneLabel;    ///< what Enter does
    bool isReady = false; ///< Enter would log something
    bool isDue = false;   ///< ask::Discard skips it
    bool canChange = false;
    bool canAddModifier = false;
    bool canOverrule = false;
    bool canRoll = false;
    bool canPassAll = false;
    std::optional<bool> dieByDie; ///< nothing if the slate has no handful
};

/// A question that takes the keys until Enter or Esc: a menu, the assumptions, a value to change.
struct Prompt {
    QString heading;
    Choices choices;       ///< with no options, the answer is typed
    bool numbered = false; ///< a digit chooses, from 1
    QString text;          ///< typed so far: the answer, or what the options are searched for
    QString placeholder;
};

/// Something to read in place of the slate: an old entry, a correction, a side's gauges.
struct Notice {
    QString heading;
    QString text;
    QList<Reason> working;
    QString listHeading;
    QList<Action> list;
    QList<Action> buttons; ///< Enter takes the primary one
};

/// What the card shows comes from unitCardOf(). While it is open, − and + change the strength, and letters search its
/// actions.
struct Card {
    UnitId unit;
};

struct QuickEntry {
    bool isOpen = false; ///< it has the keys
    QString text;
    QString example;  ///< for an empty field
    Choices meanings; ///< what the line will do
};

/// One result. The worst comes first.
struct Said {
    Gravity gravity = Gravity::Routine;
    int side = -1;
    QString headline;
    QString instruction;
    QString footnote;

    bool operator==(const Said&) const = default;
};

struct LogLine {
    int sequence = 0;
    QString dice; ///< "3 5 2"
    QString text;
    bool corrected = false;
    bool starred = false;
    QString brief; ///< only its result, for where `text` has no room

    bool operator==(const LogLine&) const = default;
};

struct PhaseStep {
    enum class State : std::uint8_t { Past, Now, Ahead };
    Moment moment;
    QString name;
    State state = State::Ahead;

    bool operator==(const PhaseStep&) const = default;
};

struct Heading {
    QString turn; ///< "Turn 2 of 6"
    QString title;
    int side = -1; ///< to play
    QString sideName;
    QList<PhaseStep> phases; ///< of this side's part of the turn, with those that belong to neither
    QString passed;          ///< "No rallies, no compulsory moves"
    bool canUndo = false;
    bool canRedo = false;

    bool operator==(const Heading&) const = default;
};

/// About the last key: a digit that was refused, or what Next would leave undone.
struct Warning {
    QString text;
    std::optional<Action> action;
    bool isRefusal = true; ///< the key did nothing
};

struct View {
    Heading heading;
    Board board;
    RecordIds outlined; ///< the units of the ruling at the cursor, or of the card
    QList<Said> announcement;

    /// Of these four the first that is there is shown, and has the keys unless quick entry is open.
    std::optional<Prompt> prompt;
    std::optional<Card> card;
    std::optional<Notice> notice;
    std::optional<Slate> slate;

    bool over = false;
    QString idle;          ///< what to do when none of the four is there
    QList<Action> waiting; ///< due or parked, and not on the slate; one for each slate
    QList<Action> actions; ///< of this phase
    QList<Reminder> reminders;
    std::optional<Warning> warning;
    QuickEntry quickEntry;
    QList<LogLine> log; ///< the last few, the newest last
    QSet<QString> hiddenUnits;
};

} // namespace adjutant::view
