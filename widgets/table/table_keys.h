#pragma once

#include "model/table/view.h"

#include <QKeyEvent>

namespace adjutant::ui {

/// Shortcuts that more than one part of the screen names.
namespace shortcut {
constexpr QKeyCombination change = Qt::ALT | Qt::Key_C;
constexpr QKeyCombination dieByDie = Qt::ALT | Qt::Key_D;
constexpr QKeyCombination why = Qt::ALT | Qt::Key_W;
constexpr QKeyCombination odds = Qt::CTRL | Qt::Key_B;
constexpr QKeyCombination rule = Qt::CTRL | Qt::Key_I;
constexpr QKeyCombination roll = Qt::CTRL | Qt::Key_R;
constexpr QKeyCombination rollTheRest = Qt::CTRL | Qt::SHIFT | Qt::Key_R;
constexpr QKeyCombination passAll = Qt::CTRL | Qt::Key_P;
constexpr QKeyCombination modifier = Qt::CTRL | Qt::Key_M;
constexpr QKeyCombination overrule = Qt::CTRL | Qt::Key_O;
constexpr QKeyCombination discard = Qt::CTRL | Qt::Key_D;
constexpr QKeyCombination anyAction = Qt::CTRL | Qt::Key_K;
constexpr QKeyCombination log = Qt::CTRL | Qt::Key_L;
constexpr QKeyCombination undo = Qt::CTRL | Qt::Key_Z;
constexpr QKeyCombination redo = Qt::CTRL | Qt::Key_Y;
} // namespace shortcut

QString nameOf(QKeyCombination key);

/// The letter that goes with Alt for each action. It is the same in every phase, so that the fingers can learn it.
QHash<ProcedureId, Qt::Key> actionKeys(const RuleSet& rules);

/// The digit on a key of the top row, whatever the layout gives there without Shift; null for any other key.
QChar topRowDigit(const QKeyEvent& key);

/// What a key asks of the Table, if anything.
std::optional<TableCommand> commandFor(const QKeyEvent& key, bool wantsDigits);

} // namespace adjutant::ui
