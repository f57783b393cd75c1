#pragma once

#include "model/roster/preview.h"

namespace adjutant::roster {

/// The bytes of a file. Throws an Error if it cannot be read or is over the limit.
QByteArray readRosterFile(const QString& path);

/// Goes by content, never by a file's name. There is one preview, or one for each sheet of a workbook with the
/// likeliest first. An army that has no name gets `fallbackName`.
/// Throws an Error that names the cause for what is cut short, over a limit or no roster.
QList<Preview> previewsOf(const QByteArray& bytes, const RuleSet& rules, const QString& fallbackName);

/// The rule set that a roster names, or else the one that makes the most sense of it.
QString likeliestRules(const QByteArray& bytes, const QString& preferred);
/// Whether more of it is understood by `rules`, such as some with the players' own values.
bool fitsBetter(const QByteArray& bytes, const RuleSet& rules, const RuleSet& than);

/// With nobody to correct a preview: throws an Error for its problems too, and for columns that were only guessed.
Imported importRoster(const QByteArray& bytes, const RuleSet& rules, const QString& fallbackName = {});

} // namespace adjutant::roster
