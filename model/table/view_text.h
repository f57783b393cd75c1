#pragma once

#include "model/table/view.h"

/// A view for programs, and as lines of plain text.
namespace adjutant {

QJsonObject toJson(const view::Slate& slate);
/// The board, the slate and the announcement.
QJsonObject toJson(const view::View& table);

/// A row of text for each of its rows, in columns. The box with the cursor is in angle brackets.
QList<QStringList> rowsOf(const view::Slate& slate);
/// What is under the rows: scores, the question or call at the cursor, and any problem.
QStringList linesUnder(const view::Slate& slate);

} // namespace adjutant
