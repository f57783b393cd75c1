#pragma once

#include <QList>
#include <QString>

namespace adjutant::test {

/// Writes a Plassey battle of at least that many entries, spread over twenty turns, with nothing due at its end.
void writeLongBattle(const QString& path, int entries);

/// The least of the samples that `share` of them do not exceed.
double percentile(QList<double> samples, double share);

} // namespace adjutant::test
