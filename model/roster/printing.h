#pragma once

#include "model/battle/rule_set.h"
#include "model/print/paging.h"

namespace adjutant::roster {

enum class HiddenUnits : std::uint8_t {
    LeftOut, ///< and so are the totals that would betray them
    Shown,
};

/// Plain text for a forum, without private notes.
QString forumText(const Army& army, const RuleSet& rules, HiddenUnits hidden = HiddenUnits::LeftOut);

enum class Printout : std::uint8_t {
    Roster,        ///< with notes, and a box to tick for each loss
    OpponentsCopy, ///< without notes, hidden units, turns of arrival, or totals that would betray them
    BaseLabels,
    TournamentSheet,
    UnitCards,
};

/// For printPages() or pdfOf().
QList<PageBlock> pagesOf(const Army& army, const RuleSet& rules, Printout printout);

/// "Plassey, 1757 · 22 units · 198 points".
QString headline(const Army& army, const RuleSet& rules);

} // namespace adjutant::roster
