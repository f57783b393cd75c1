#pragma once

#include "model/battle/session.h"
#include "model/dice/dice_source.h"

namespace adjutant::test {

enum class Move : std::uint8_t {
    Due,
    Procedure,   ///< one of the rule set's own that is on offer
    TableAction, ///< losses, statuses, army changes, going to a turn, ending
    Grid,        ///< all that is due, at once
    Next,
    Skip,
    Note,
    Set,
    Star,
    Park,   ///< leaves a ruling half done
    Unpark, ///< finishes or drops one
    Correct,
    Undo,
    Redo,
};

/// Plays any rule set as the window would, with random answers to whatever is asked. A seed gives the same game
/// everywhere. A ruling that is refused is passed over, but an Error from the session is let through.
class RandomPlayer {
public:
    RandomPlayer(Session& session, std::uint64_t seed) : session_(session), engine_(seed), roller_(seed) {}

    /// Makes one move, mostly one that takes the game forward. A battle that is over is soon played on.
    Move move();
    void play(int moves);
    /// False, with nothing changed, if there is no such move now or the rules refuse it.
    bool attempt(Move move);

    /// The request with an answer to every question, or to the first `most`; nothing if the rules refuse it.
    std::optional<Request> answered(Request request, int most = mostQuestions);
    Value answerTo(const Question& question);

private:
    static constexpr int mostQuestions = 2000;

    int below(qsizetype bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    bool oneIn(int chances) { return below(chances) == 0; }
    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items[below(items.size())];
    }

    std::optional<Request> answered(const Battle& battle, Request request, int most);
    Roll rollFor(const Dice& dice);
    std::optional<Request> anyOffered(const QList<Procedure>& procedures);
    std::optional<Request> anyDue();
    bool resolve(const std::optional<Request>& request);
    bool grid();
    bool next();
    bool set();
    bool park();
    bool unpark();
    bool correct();

    Session& session_;
    std::mt19937_64 engine_;
    Roller roller_;
};

/// Text that breaks a careless label, query, page or spreadsheet.
inline const QStringList awkwardTexts{"<b>50%1 & {x}", "=1+1", "O'Brien's \"own\"; --", "Éléphants 🐘", "a|b\\c *d*"};

} // namespace adjutant::test
