#pragma once

#include "model/army/army_face.h"
#include "model/battle/rule_set.h"

namespace adjutant::lists {

enum class Legality : std::uint8_t { Legal, NotLegal, NotChecked };

/// By the rules and the army's lists. It never blocks.
struct ArmyVerdict {
    QList<Warning> faults;
    QList<Warning> unchecked; ///< what is missing for a full check
    QList<Warning> notes;
    bool wantsPricing = false; ///< priceByList() would settle some of what is unchecked

    Legality legality() const;
    /// The faults, and then the rest as advice.
    QList<Warning> warnings() const { return faults + unchecked + notes; }
};

using adjutant::toText;
/// "Legal", "Not legal", "Not checked".
Text toText(Legality legality);

/// `options` are the optional rules in force.
ArmyVerdict verdictOn(const Army& army, const RuleSet& rules, const Fields& options);

} // namespace adjutant::lists
