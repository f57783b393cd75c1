#pragma once

#include "widgets/common/shell.h"
#include "widgets/review/reviewed_battle.h"

/// What takes the Review screen's place for a moment. The battle must outlive them. If `roomy`, they have two columns.
namespace adjutant::ui {

/// The report's formats, and a last word to go with it. `changed` is called when that has been attached.
QWidget* reportSheet(Shell& shell, ReviewedBattle& battle, bool roomy, const std::function<void()>& changed);

/// The survivors, with the strength that each takes into the next battle.
QWidget* campaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy);

} // namespace adjutant::ui
