#pragma once

#include "model/battle/journal.h"

/// What makes several results read as one announcement.
namespace adjutant {

/// With its tag before each name that several units share: "C3 Spartiates are disordered".
Text withTags(const Text& text, const Battle& battle, const QSet<QString>& hiddenUnits);

/// Results that say the same of several units of one side become one, in the place of the first: "S1, S2, C1 and C3 may
/// not move". So a headline that names one unit and nothing else must also read for several, or else use plural().
QList<Announcement> likeWithLike(const QList<Announcement>& results, const Battle& battle);

} // namespace adjutant
