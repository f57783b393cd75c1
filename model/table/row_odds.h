#pragma once

#include "model/table/slate.h"

namespace adjutant {

/// The odds of one ruling on a slate, in the few words that its row has room for: "58% to 28%", "E2 wins on any die",
/// "42% pass". Averages are left to "Why?". It holds copies of all that it needs, and so can be called on any thread.
view::OddsLine oddsLineOf(const Slate& slate, int ruling, const std::shared_ptr<const RuleSet>& rules);

} // namespace adjutant
