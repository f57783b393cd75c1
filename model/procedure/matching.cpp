#include "model/procedure/matching.h"

#include "model/base/folding.h"

#include <algorithm>
#include <array>

namespace adjutant {
namespace {

enum Fit : std::uint8_t { ByTag, ByWholeName, ByStart, ByStartsOfWords, ByParts, NoFit };

Fit fitOf(const QString& typed, const QString& id, const QString& label) {
    if (typed == id)
        return ByTag;
    if (typed == label || label == id + u' ' + typed)
        return ByWholeName;
    if (label.startsWith(typed))
        return ByStart;
    const QStringList parts = typed.split(u' ', Qt::SkipEmptyParts);
    const QString spaced = u' ' + label;
    if (std::ranges::all_of(parts, [&](const QString& part) { return spaced.contains(u' ' + part); }))
        return ByStartsOfWords;
    return std::ranges::all_of(parts, [&](const QString& part) { return label.contains(part); }) ? ByParts : NoFit;
}

} // namespace

Matches match(const QString& typed, const QList<Alternative>& among, const QSet<QString>& hiddenUnits) {
    const QString wanted = folded(typed);
    if (wanted.isEmpty())
        return {among, false};
    std::array<QList<Alternative>, NoFit + 1> byFit;
    for (const Alternative& alternative : among)
        byFit.at(fitOf(wanted, folded(alternative.id), folded(alternative.label.toString(hiddenUnits)))) << alternative;
    const QList<Alternative> found =
        byFit[ByTag] + byFit[ByWholeName] + byFit[ByStart] + byFit[ByStartsOfWords] + byFit[ByParts];
    return {found, found.size() == 1 || byFit[ByTag].size() == 1 || byFit[ByWholeName].size() == 1};
}

} // namespace adjutant
