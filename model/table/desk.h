#pragma once

#include "model/table/choosing.h"
#include "model/table/quick_entry.h"
#include "model/table/slate.h"
#include <QLocale>

namespace adjutant {

/// What is open at the Table, and what each command does to it. Only Table uses it. Its parts are in desk*.cpp.
class Desk {
public:
    explicit Desk(Session& session);

    /// If it throws, nothing has changed.
    Reply take(const TableCommand& command);
    view::View view(const Viewer& viewer);
    /// Keeps what is open, and the cursor, while a seat writes to the session.
    void undisturbedBy(const std::function<void()>& seatWrites);

private:
    struct Prompt {
        Text heading;
        Choosing choosing;
        std::function<void(const Value&)> answered;
        bool numbered = false;
        bool ignoresDigits = false; ///< it came up among dice that are being typed
        QString text;
    };
    struct Card {
        UnitId unit;
    };
    struct OldEntry {
        int sequence = 0;
    };
    struct Gauges {
        SideId side;
    };
    /// What is shown in place of the slate.
    using Aside = std::variant<std::monostate, Card, OldEntry, Gauges, Correction>;

    struct Cursor {
        enum class Place : std::uint8_t { First, At, After };
        Place place = Place::First;
        CellId cell; ///< with First, only its ruling counts, if it has one
    };
    /// The digit that has just filled a total, which "+" or a space and another digit would make a face.
    struct LastTotal {
        CellId cell;
        int digit = 0;
        bool spaced = false;
    };
    struct Line {
        bool isOpen = false;
        QString text;
        QuickReading reading;
        int current = -1;
        QList<CellId> answers; ///< the boxes that its first meanings would fill
    };
    struct State {
        QList<Request> ordered; ///< asked for by name; while there are any, they are the slate
        QString slate;          ///< otherwise the one that is open, as in Business::slate
        QSet<QString> parked;   ///< these three hold keys of rulings
        QSet<QString> passed;
        QSet<QString> reopened; ///< by the last undo
        std::optional<Correction> correcting;
        std::optional<bool> dieByDie;

        Cursor cursor;
        std::optional<Choosing> choosing; ///< at the cursor's box
        CellId choosingAt;
        std::optional<LastTotal> lastTotal;
        bool digitsWait = false;

        std::optional<Prompt> prompt;
        Aside aside;
        Line line;
        std::optional<view::Warning> warning;
        bool warnedOfNext = false;

        Moment moment;
        int journalSize = 0;
    };

    const Battle& battle() const { return session_.battle(); }
    const RuleSet& rules() const { return session_.rules(); }

    // desk.cpp: what is open.
    void catchUp();
    /// Kept until the next entry: it is most of the cost of a view, and a digit never changes it.
    const Board& board(const QSet<QString>& hiddenUnits);
    void chooseSlate();
    void placeCursor();
    void closeAsides();
    void warn(const Text& text, const std::optional<view::Action>& action = {});
    void putAside();
    void putOnSlate(const QList<Request>& requests);
    void on(const ask::Open& open);
    void on(const ask::Order& order);
    void on(const ask::OpenNextDue& next);
    void on(const ask::Point& point);
    void on(const ask::Drag& drag);
    void on(const ask::Arrange& arrange);
    void on(const ask::ShowEntry& show);
    void on(const ask::PrepareCorrection& prepare);
    void on(const ask::Correct& correct);
    void on(const ask::Star& star);
    void on(const ask::Note& note);
    void on(const ask::Set& set);

    // desk_keys.cpp: where a key goes, and quick entry.
    void on(const ask::Type& type);
    void on(const ask::Press& press);
    void on(const ask::EditLine& edit);
    void on(const ask::Choose& choose);
    void type(QChar key);
    void readLine();
    void pressInLine(ask::Key key);
    void takeSuggestion(int index);
    void pressInPrompt(ask::Key key);
    void answerPrompt(const std::optional<Value>& answer);

    // desk_slate.cpp: boxes.
    const Slot* slotAtCursor() const { return cursor_ < 0 ? nullptr : &slate_.boxes[cursor_]; }
    /// The one with the cursor. Throws an Error if there is no slate.
    const Slate::Ruling& ruling() const { return slate_.rulings[rulingAtCursor()]; }
    int rulingAtCursor() const;
    void save(const QList<Request>& requests);
    /// Of a unit that the question in the slate's call does not take, and another row does.
    void tellIfNotAsCalled(const Slot& slot, const Value& value);
    void answer(const Slot& slot, const Value& value);
    void keyOnSlate(QChar key);
    bool keyAfterTotal(QChar key);
    void keyAtCursor(QChar key);
    void pressOnSlate(ask::Key key);
    void enter();
    void settle();
    void goBack();
    void passRow();
    void moveCursor(int step, bool byLine);
    void on(const ask::Focus& focus);
    void on(const ask::Discard& discard);
    void on(const ask::RollDice& roll);
    void on(const ask::ToggleDieByDie& toggle);

    // desk_prompts.cpp: questions put aside from the slate.
    void prompt(const Text& heading, const Question& question, bool numbered,
                std::function<void(const Value&)> answered);
    void change(const Request& request, const Step& step);
    void on(const ask::Change& change);
    void on(const ask::AddModifier& add);
    void on(const ask::Overrule& overrule);
    QList<const Slot*> testsToPass() const;
    void on(const ask::PassAllExcept& pass);
    QList<const Procedure*> actionsOn(const RecordId& subject) const;
    void on(const ask::OfferActions& offer);

    // desk_turn.cpp: phases, undo and redo.
    void on(const ask::Next& next);
    void on(const ask::GoTo& go);
    void on(const ask::Undo& undo);
    void on(const ask::Redo& redo);
    void on(const ask::Advance& advance);
    void on(const ask::Skip& skip);

    // desk_view.cpp
    std::optional<view::Slate> slateView(const Viewer& viewer) const;
    std::optional<view::Notice> noticeView(const Viewer& viewer) const;
    QList<view::Action> waiting(const QSet<QString>& hidden) const;
    RecordIds outlined() const;

    Session& session_;
    State state_;
    QList<Business> agenda_; ///< these three follow from the state and the session
    Slate slate_;
    int cursor_ = -1;
    bool upToDate_ = false;
    QList<Request> draftsSeen_;
    Board board_;
    std::tuple<int, QSet<QString>, QLocale> boardIsOf_{
        -1, {}, {}}; ///< the journal's size, who was hidden, the language
};

} // namespace adjutant
