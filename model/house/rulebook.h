#pragma once

#include "model/house/phrase.h"
#include "model/house/sheet.h"

/// A sheet's mechanics, with every phrase read once. Nothing here throws for a mistake: it stays with its phrase.
namespace adjutant::house {

/// What each phrase of a roll may speak of.
struct RollKnowledge {
    Knowledge due;
    Knowledge only;
    Knowledge before; ///< the dice
    Knowledge after;

    explicit RollKnowledge(const OwnRoll& roll);
    Knowledge ofModifier(Modifier::To to) const {
        return to == Modifier::To::DiceInstead ? before | known::pool : before;
    }
};
constexpr Knowledge knownToAddedModifiers = known::unit | known::answers;
constexpr Knowledge knownToEndings = known::army | known::other;
constexpr Knowledge knownToCharts = ~(known::dice | known::army);

template <class Part>
struct Conditional : Part {
    Phrase howMuch;
    Phrase condition;
};

struct ReadRoll {
    OwnRoll rule;
    QByteArray cited;
    Phrase only, due, pool, needs, adds, wound, save;
    Phrase result; ///< its chart
    QList<Conditional<Modifier>> modifiers;
    QList<Conditional<Upshot>> upshots;

    Cite cite() const { return {cited.constData(), Origin::House}; }
    QList<Phrase> phrases() const;
    bool mentions(Term::Source source) const;
};

struct ReadEnding {
    bool wins = false;
    Phrase amount, reaches;
};

struct ReadChart {
    Chart chart; ///< as the reference shows it, with the headings that could be made
    Text fault;
};

struct Rulebook {
    /// `units` is the rule set with the sheet's own units: see withOwnUnits().
    Rulebook(std::shared_ptr<const RuleSet> units, Sheet whole);

    Phrase amount(const QString& typed, Knowledge knowledge) const {
        return {typed, Phrase::Wanted::Amount, knowledge, vocabulary};
    }
    Phrase condition(const QString& typed, Knowledge knowledge) const {
        return {typed, Phrase::Wanted::Condition, knowledge, vocabulary};
    }
    /// Why a value, status, question or chart cannot have that name or id; empty if it can.
    Text clashOf(const Item& item) const;

    std::shared_ptr<const RuleSet> rules;
    Sheet sheet;
    Vocabulary vocabulary;
    QList<ReadChart> charts;
    QList<ReadRoll> rolls;
    QList<Conditional<AddedModifier>> modifiers;
    QList<ReadEnding> endings;
    Phrase lastScore;
    /// The numbers of these rules follow those of the sheet's other items.
    QByteArray unitsCited, modifiersCited, victoryCited;
};

Question questionOf(const OwnValue& value);
/// `base`, with the players' values, statuses and troop types: all that an army builder or importer needs of a sheet.
std::shared_ptr<const RuleSet> withOwnUnits(const std::shared_ptr<const RuleSet>& base, const Mechanics& mechanics);
/// Whether it has no rulings, so that the players' statuses and troop types take the place of its own.
bool isBlank(const RuleSet& rules);
/// Those of the players, or else those of a blank rule set, to be changed.
QList<OwnStatus> ownStatusesOf(const RuleSet& base, const Mechanics& mechanics);

} // namespace adjutant::house
