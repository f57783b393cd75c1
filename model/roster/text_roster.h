#pragma once

#include "model/roster/preview.h"

/// Lists in text, with a row for each line.
namespace adjutant::roster {

struct NumberedLine {
    int number = 0;
    QString text;
};

QList<NumberedLine> numberedLines(const QString& text);

/// From a forum, a message or a list builder. Nothing if the lines are no list.
std::optional<Preview> previewOfList(const QList<NumberedLine>& lines, const RuleSet& rules);

/// What forumText() wrote, in any language. Nothing if it did not.
std::optional<Preview> previewOfForumText(const QString& text, const RuleSet& rules);

/// With the columns that both of those fill, and no rows.
Preview textPreview(const RuleSet& rules, QList<Role> roles, bool withProfile);
/// Fills in a row's cells by their columns' meaning.
QStringList cellsFor(const Preview& preview, const QMap<Role, QString>& cells, const QMap<QString, QString>& profile);

} // namespace adjutant::roster
