#pragma once

#include "model/house/item.h"
#include "model/procedure/question.h"

#include <memory>

/// Amounts and conditions in a player's own words: "morale - stands lost", "fanatic and first round". A phrase can
/// only read what a Vocabulary lists and do sums with it, so one from a shared file can run nothing.
namespace adjutant::house {

/// What is known in some place, or what a term needs to be known: any of these together.
using Knowledge = unsigned;
namespace known {
constexpr Knowledge unit = 1U << 0U;
constexpr Knowledge other = 1U << 1U; ///< a target, an opponent or the enemy army
constexpr Knowledge answers = 1U << 2U;
constexpr Knowledge round = 1U << 3U;
constexpr Knowledge since = 1U << 4U; ///< what has happened since the unit last made this roll
constexpr Knowledge pool = 1U << 5U;
constexpr Knowledge hits = 1U << 6U;
constexpr Knowledge wounds = 1U << 7U;
constexpr Knowledge total = 1U << 8U;
constexpr Knowledge pass = 1U << 9U;
constexpr Knowledge contest = 1U << 10U;
constexpr Knowledge margin = 1U << 11U;
constexpr Knowledge army = 1U << 12U;
constexpr Knowledge dice = 1U << 13U; ///< the phrase may roll its own
} // namespace known

struct Lookup;

/// Something that a phrase can name. It reads as a number: 1 or 0 for yes or no, and its place for a choice.
struct Term {
    // clang-format off
    enum class Source : std::uint8_t {
        Strength, StartStrength, Losses, Field, Status, Type, InContact, Enemies, Flanked, OwnTurn,
        Turn, Counter, Answer, Chart, Always,
        Round, FirstRound, Charging,
        NewLosses, FriendLost, FriendLostNearby,
        Pool, Hits, Wounds, Total, Margin, Passed, Failed, Won, Beaten, Tied, Doubled,
        Units, UnitsLost, MarkedLost,
    };
    // clang-format on

    Source source = Source::Field;
    Question question; ///< its key is how a phrase is stored, and its label how it is shown
    Knowledge needs = 0;
    QString aliases;                     ///< other spellings, with commas between
    QString subject;                     ///< the field, status or the like that it reads, if not its key
    std::shared_ptr<const Lookup> chart; ///< null for one that cannot be read
    Text unusable;                       ///< and why not
};

/// All the words that phrases may use in one game.
class Vocabulary {
public:
    enum class Keyword : std::uint8_t;
    struct Meaning {
        QStringList spelling;
        int rank = 0; ///< the lowest is taken where several fit
        std::optional<Keyword> keyword;
        std::shared_ptr<const Term> term;
        int option = -1; ///< of the term
    };

    explicit Vocabulary(const QList<Term>& terms = {});

    const QList<std::shared_ptr<const Term>>& terms() const { return terms_; }
    /// The best first.
    QList<Meaning> meaningsStarting(const QString& word) const { return meanings_.value(word); }
    /// The names of what can be used where that much is known.
    QStringList offered(Knowledge knowledge) const;
    /// Whether an id or a name, as a stored phrase would spell it, is a word of the grammar or dice.
    static bool isGrammar(const QString& name);

private:
    void add(const QString& spelling, Meaning meaning);

    QList<std::shared_ptr<const Term>> terms_;
    QHash<QString, QList<Meaning>> meanings_;
};

/// Where a phrase gets its figures.
struct Reader {
    std::function<int(const Term&, bool ofOther)> read;
    std::function<int(const Amount&, int place)> roll;
    /// A chart that has been read already, and perhaps overruled.
    std::function<std::optional<int>(const Term&, bool ofOther)> decided;
};

class Phrase {
public:
    enum class Wanted : std::uint8_t { Amount, Condition, Anything };
    struct Node;

    Phrase() = default;
    /// Never throws: one that cannot be read has a fault().
    Phrase(const QString& typed, Wanted wanted, Knowledge knowledge, const Vocabulary& vocabulary);

    bool isEmpty() const { return stored_.isEmpty(); }
    const Text& fault() const { return fault_; }
    /// In ids and English, so that it outlasts a renaming or a change of language. As it was typed if it has a fault.
    const QString& stored() const { return stored_; }
    /// In today's names and language.
    const QString& shown() const { return shown_; }
    Knowledge needs() const { return needs_; }
    bool mentions(Term::Source source) const;
    /// What it comes to: a number with its range, yes or no, or one of some alternatives.
    Question gives() const;

    /// 0 if it is empty. `swapped` reads it from the other's side. Throws an Error for a fault or a division by zero.
    int value(const Reader& reader, bool swapped = false) const;

private:
    std::shared_ptr<const Node> root_;
    QString stored_;
    QString shown_;
    Text fault_;
    Knowledge needs_ = 0;
};

/// A chart, ready to be read.
struct Lookup {
    struct Side {
        Phrase by;
        QList<Alternative> headings;
        QList<int> tops; ///< of bands of numbers. The first and last take in all beyond them.

        /// Throws an Error that names what is wrong with the phrase or the bands.
        static Side of(const Phrase& by, const QString& bands);
        const Alternative& headingFor(int value) const;
    };

    Text title;
    Side rows;
    Side columns;
    Fields cells;
};

} // namespace adjutant::house
