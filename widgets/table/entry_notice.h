#pragma once

#include "model/battle/correction.h"
#include "widgets/table/notice_card.h"

namespace adjutant::ui {

/// An old entry, with its dice and its working. It has no buttons yet.
Notice noticeOf(const Journal& journal, int sequence);

/// The later rulings that leaned on the entry being corrected, each a switch. `changed` gets the new choice.
Notice noticeOf(const Journal& journal, const Correction& correction,
                const std::function<void(const Correction&)>& changed);

/// A side's gauges, with what makes them up.
Notice noticeOf(const RuleSet& rules, const Battle& battle, const SideId& side);

} // namespace adjutant::ui
