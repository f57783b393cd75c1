#pragma once

#include "model/table/unit_card.h"
#include "model/table/view.h"

/// What a player sees and does on his own phone. A seat has no cursor and nothing open: all that it may do is in its
/// view, each thing under a token that is good for that seat alone, and only while the thing is as it was shown.
namespace adjutant::seat {

struct Button {
    QString token;
    QString label;
    QString warning; ///< to be confirmed first
    bool primary = false;
    bool on = false; ///< a status that the unit has
};

/// One box, or one assumption.
struct Question {
    enum class Kind : std::uint8_t {
        Number, ///< answered with the number
        Choice, ///< with an option's place
        Picks,  ///< with a list of places
        Words,  ///< with text
    };
    QString token;
    Kind kind = Kind::Number;
    QString label;
    QString hint;
    QString answer; ///< as it stands
    int lowest = 0;
    int highest = 0;
    bool isRoll = false;
    bool fromBook = false;
    QList<view::Option> options;
};

/// A ruling that is due, offered or begun.
struct Task {
    enum class Stand : std::uint8_t {
        Yours,   ///< it waits for this seat
        Theirs,  ///< it waits for another
        Later,   ///< this seat's, once what fell due before it is settled
        Offered, ///< this seat's, if it likes
    };
    QString id; ///< the same while the ruling lasts; it tells nothing about it
    Stand stand = Stand::Yours;
    bool begun = false;
    bool concernsSeat = false;
    QString title;
    QString subtitle;
    QList<view::Row> rows;
    int row = -1; ///< the one that `question` is in
    QList<view::Score> scores;
    QString remark; ///< whom it waits for, how it stands so far, or why it cannot be made
    std::optional<Question> question;
    QList<Question> assumptions;
    QStringList working;
    QList<Button> buttons;
};

struct Piece {
    Counter counter;
    QStringList against; ///< the tags of the enemies that it touches
};

struct Group {
    CommandLabel label;
    bool own = false;
    QList<Piece> pieces;
    QList<UnitLabel> lost;
};

struct Army {
    SideLabel label;
    QList<Group> commands;
};

struct Card {
    UnitCard unit; ///< without its actions
    QList<Button> rulings;
    QList<Button> losses;
    QList<Button> statuses;
    /// Tokens, each empty if the seat may not.
    QString note;
    QString privateNote;
    QString photograph;
};

struct View {
    QString name; ///< of the side, or "Umpire"
    QString commands;
    int side = -1;
    QString battle;
    QString moment;
    QString result; ///< once it is over
    QList<view::Said> announcement;
    QList<Task> tasks;
    QList<Button> actions; ///< of this phase
    std::optional<Button> next;
    std::optional<Button> takeBack;
    QString note; ///< a token
    QStringList reminders;
    std::array<Army, 2> armies;
    std::optional<Card> card;
    QList<view::LogLine> log; ///< the newest last
};

struct Tap {
    QString token;
    Value answer;
    UnitId card; ///< the one that was open
    /// Keeps the photograph that came with the tap, beside that entry.
    std::function<void(int entry, const QString& caption)> keepPhotograph;
};

} // namespace adjutant::seat
