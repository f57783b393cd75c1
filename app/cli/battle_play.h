#pragma once

#include "model/table/table.h"

namespace adjutant::cli {

/// Carries out one line of `battle play`. Unless the reply's status is "done", nothing has changed. It is "failed"
/// when the action could not be saved.
QJsonObject playReply(Table& table, const QByteArray& line);

/// The turn, the phase, whether it is over, and what is due.
QJsonObject standingOf(const Battle& battle);

} // namespace adjutant::cli
