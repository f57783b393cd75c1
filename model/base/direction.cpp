#include "model/base/direction.h"

namespace adjutant {
namespace {

// A text document takes its paragraph's direction from the first letter, even one that is set apart.
constexpr QChar leftToRightMark(0x200e);
constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar popIsolate(0x2069);

/// What is set apart already does not count.
bool turnsItsNeighbours(const QString& text) {
    constexpr char16_t firstOfHebrew = 0x0590;
    int depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].unicode() < firstOfHebrew || text[at].isLowSurrogate())
            continue;
        const bool isPair = text[at].isHighSurrogate() && at + 1 < text.size();
        switch (
            QChar::direction(isPair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : char32_t(text[at].unicode()))) {
        case QChar::DirFSI:
        case QChar::DirLRI:
        case QChar::DirRLI:
            ++depth;
            break;
        case QChar::DirPDI:
            depth = qMax(0, depth - 1);
            break;
        case QChar::DirR:
        case QChar::DirAL:
        case QChar::DirAN:
        case QChar::DirRLE:
        case QChar::DirRLO:
            if (depth == 0)
                return true;
            break;
        default:
            break;
        }
    }
    return false;
}

} // namespace

QString isolated(const QString& typed) {
    return turnsItsNeighbours(typed) ? leftToRightMark + (firstStrongIsolate + typed) + popIsolate : typed;
}

} // namespace adjutant
