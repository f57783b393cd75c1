#include "model/rules/wab/wording.h"

#include "model/rules/wab/hit_and_wound.h"
#include "model/rules/wab/troops.h"

namespace adjutant::wab {
namespace {

Text joined(const QList<Text>& items, Text (*join)(const Text&, const Text&)) {
    Text all;
    for (const Text& item : items)
        if (!item.isEmpty())
            all = all.isEmpty() ? item : join(all, item);
    return all;
}

} // namespace

Text dotted(const QList<Text>& items) {
    return joined(items, [](const Text& one, const Text& other) { return msg("%1 · %2", one, other); });
}

Text withCommas(const QList<Text>& items) {
    return joined(items, [](const Text& one, const Text& other) { return msg("%1, %2", one, other); });
}

Text dash() {
    return Text::verbatim("–");
}

Text scoreText(int needs) {
    return needs < impossible ? Text::verbatim(QString::number(needs) + u'+') : dash();
}

Text fromAnotherEdition(const Text& rule) {
    return msg("%1 († from another edition)", rule);
}

int heads(const Unit& unit) {
    return isRankAndFile(unit) ? 2 : 1;
}

} // namespace adjutant::wab
