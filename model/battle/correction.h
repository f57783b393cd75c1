#pragma once

#include "model/battle/session.h"

/// Mending an old mistake by appending to the journal.
namespace adjutant {

/// A later entry that leaned on an earlier one.
struct Dependent {
    int sequence = 0;
    /// True if it fell due because of it. Otherwise it only involved something that the earlier one had changed.
    bool caused = false;
    /// It split or merged a unit that the earlier one made, so it cannot be kept.
    bool bound = false;
};

bool canCorrect(const Journal& journal, int sequence);
QList<Dependent> dependentsOf(const Journal& journal, int sequence);
/// Takes the entry back with the later ones that it caused.
Correction usualCorrection(const Journal& journal, int sequence);

/// The entry as a request to be changed and run again, with the same dice.
Request replacementFor(const RuleSet& rules, const Journal& journal, int sequence);
/// The battle in which the replacement runs: the entries are taken back, and it is the old entry's moment again, so
/// that a loss in the firing phase stays a loss to fire.
Battle battleForReplacement(const RuleSet& rules, const Journal& journal, const Correction& correction);

struct Corrected {
    QList<Entry> entries;
    QList<Request> drafts; ///< rulings that took over old dice but need another answer
    Battle battle;
};

/// Takes the entries back, runs the replacement, and hands the dice of reversed rulings on to the like ones that
/// then fall due, so that no roll is typed again. Throws an Error if the replacement is not complete.
Corrected applyCorrection(const RuleSet& rules, const Journal& journal, const Correction& correction);

} // namespace adjutant
