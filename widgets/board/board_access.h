#pragma once

#include "model/base/id.h"

namespace adjutant::ui {

class BoardWidget;

/// Makes each side, command and unit of any board a child that a screen reader can find.
void describeBoardsToReaders();
/// Both cost nothing unless a screen reader is listening.
void tellReadersOfFocus(BoardWidget& board);
void tellReadersOfChange(BoardWidget& board, const RecordIds& changed);

} // namespace adjutant::ui
