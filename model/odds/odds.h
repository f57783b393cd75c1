#pragma once

#include "model/battle/request.h"
#include "model/procedure/ruling.h"

namespace adjutant {

struct Chance {
    Value value;
    double chance = 0;
};

/// The distribution of one result. It adds up to less than 1 if the ruling does not always get as far.
struct ResultOdds {
    Question question;
    QList<Chance> chances; ///< no before yes, numbers rising, choices as declared

    double of(const Value& value) const;
    double total() const;
    /// Of a number, counting 0 where the ruling does not give it.
    double mean() const;
    bool varies() const;
};

/// Where the odds can see no further.
struct OddsStop {
    enum class Kind : std::uint8_t {
        Question, ///< a fact or a Book figure that is not known
        Refusal,
        EndOfStep, ///< see OddsMode::oneStep
        TooLarge,
    };
    Kind kind = Kind::Question;
    std::optional<Question> question;
    Text why;          ///< a whole sentence
    double chance = 0; ///< of getting there
};

struct Odds {
    Outcome now; ///< how far the ruling gets with no more dice. If that is invalid, there is nothing else.
    QList<ResultOdds> results; ///< in the order in which they are reported
    QList<OddsStop> stops;
    int runs = 0;

    /// Null if the ruling never reports it.
    const ResultOdds* find(const QString& key) const;
    double chanceOf(const QString& key, const Value& value) const;
    bool isTooLarge() const;
};

struct OddsMode {
    bool interactive = false; ///< as in RunMode: the odds stop at every question that would be put
    /// Past this many runs of the procedure it is too large, and only the results that are wholly known are kept.
    int mostRuns = 100000;
    /// If the next dice are in a scope, such as one unit's blows in a long combat, stop at the first that are not.
    bool oneStep = false;
    std::function<bool()> abandoned; ///< asked before each run
};

/// Runs one ruling, always with the same answers.
using RulingRun = std::function<Outcome(RunMode)>;

/// Exact odds of a ruling, from running it once for each way that its remaining dice can fall.
Odds oddsOf(const RulingRun& run, const OddsMode& mode = {});
Odds oddsAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
               const Answers& answers, const OddsMode& mode = {});
Odds oddsInBattle(const RuleSet& rules, const Battle& battle, const Request& request, const OddsMode& mode = {});
/// For a Forecast that is drawn from a step of a rule.
Odds oddsOfStep(const std::function<void(Ruling&)>& step, const Fields& facts = {}, const Fields& options = {},
                const Charts& charts = {});

enum class Matters : std::uint8_t { Successes, Failures };

/// Runs `step`, which makes one roll or none, with the promise that from then on no earlier dice of this scope matter,
/// but only that roll's successes (or total), or its failures. That spares far more than Ruling::dependsOnlyOn: sixty
/// attacks, with their hits, wounds and saves, take under 200 runs and not 3,800.
int rollAfresh(Ruling& ruling, Matters matters, const std::function<int()>& step);

} // namespace adjutant
