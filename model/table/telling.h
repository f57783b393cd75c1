#pragma once

#include "model/table/view.h"
#include "model/table/viewer.h"

/// The journal, as it is told at the table.
namespace adjutant {

/// Markers, stars, plain changes of phase and rulings in which nothing happened are left out of the log.
bool isWorthShowing(const Entry& entry);

/// The results of the last action that had any, the worst first.
QList<view::Said> announcementOf(const Journal& journal, const Viewer& viewer);
view::Said saidOf(const Journal& journal, int sequence, const Viewer& viewer);
/// As one paragraph, for the command line and for a screen reader.
QString spoken(const QList<view::Said>& announcement);

QList<view::LogLine> lastLines(const Journal& journal, const Viewer& viewer, int most);

} // namespace adjutant
