#include "model/roster/cells.h"

#include "model/base/folding.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace adjutant::roster {
namespace {

constexpr int longestNumber = 40;

std::optional<TypedNumber> readDigits(QString digits) {
    static const QRegularExpression doubtful(R"(^[1-9]\d{0,2}([.,])\d{3}$)");
    static const QRegularExpression plain(R"(^(?=[.,]?\d)\d*(?:([.,])\d*)?(?:e[+-]?\d+)?$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$)");
    const auto markOf = [](const QString& captured) { return captured.isEmpty() ? QChar() : captured.front(); };
    TypedNumber number;
    if (const auto either = doubtful.match(digits); either.hasMatch()) {
        number.doubtfulMark = markOf(either.captured(1));
        digits.remove(number.doubtfulMark);
    } else if (const auto simple = plain.match(digits); simple.hasMatch()) {
        number.decimalMark = markOf(simple.captured(1));
    } else if (const auto groups = grouped.match(digits); groups.hasMatch()) {
        number.decimalMark = markOf(groups.captured(2));
        digits.remove(groups.captured(1));
    } else {
        return {};
    }
    bool isNumber = false;
    number.value = digits.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number.value) ? std::optional(number) : std::nullopt;
}

} // namespace

QString cleaned(const QString& cell) {
    if (std::ranges::all_of(cell, [](QChar letter) { return letter.unicode() >= u' ' && letter.unicode() <= u'~'; }))
        return cell.trimmed();
    static const QRegularExpression invisible(
        R"(\x{1b}\[[0-9;]*m|[\x{0}-\x{8}\x{b}-\x{1f}\x{7f}\x{ad}\x{200b}\x{200e}\x{200f}\x{2060}\x{feff}])");
    return cell.normalized(QString::NormalizationForm_C).remove(invisible).trimmed();
}

bool saysTotal(const QString& cell) {
    static const QRegularExpression total("^(grand |army |points? |pts |cout )?(totals?|totaux|sum|somme)"
                                          "( (of|de|des|l|points?|pts|cost|army|armee|general|models|\\d+))*$");
    return total.match(foldedWords(cell)).hasMatch();
}

bool isSheetError(const QString& cell) {
    static const QRegularExpression error(R"(^(#(N/A|[A-Z/0]{3,12}[!?]|#{2,})|Err ?:\d{3})$)");
    return error.match(cell).hasMatch();
}

bool isFormula(const QString& cell) {
    return cell.startsWith(u'=');
}

bool isDate(const QString& cell) {
    static const QRegularExpression date(
        R"(^(\d{4}-\d\d-\d\d([T ][\d:.]+)?|\d\d?([/.-])\d\d?\3\d\d(\d\d)?|\d\d?:\d\d:\d\d|)"
        R"(\d\d?-(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nli]|aug|aoû|sep|oct|nov|d[eé]c)\p{L}{0,2}\.?(-\d\d)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return date.match(cell).hasMatch();
}

QStringList wordsOf(const QString& text) {
    return foldedWords(text).split(u' ', Qt::SkipEmptyParts);
}

QStringList nameStems(const QString& name) {
    static const QRegularExpression ending("(ves|f|men|man|ies|ie|y[sz]?|e?s|e)$");
    constexpr int longestName = 200;
    QStringList stems = foldedWords(name.left(longestName)).split(u' ', Qt::SkipEmptyParts);
    for (QString& stem : stems)
        stem.remove(ending);
    return stems;
}

bool sharesStem(const QString& one, const QString& other) {
    const QStringList stems = nameStems(other);
    return std::ranges::any_of(nameStems(one),
                               [&](const QString& stem) { return stem.size() > 2 && stems.contains(stem); });
}

bool isDash(const QString& cell) {
    static const QStringList dashes{"-", "--", "–", "—", "−", "n/a"};
    return dashes.contains(cell, Qt::CaseInsensitive);
}

std::optional<TypedNumber> readNumber(const QString& cell) {
    if (cell.size() > longestNumber)
        return {};
    static const QRegularExpression form(
        R"(^[x×]? ?([+\-−–]?) ?([\d.,][\d.,'’ ]*?(?:e[+-]?\d+)?)?? ?(½?) ?)"
        R"((?:(?:pts?|points?|p|models?|figs?|figures?|figurines?|men|stands?|bases?|in|x|×)\.?|["”]|′′)?$)");
    // Compatibility forms give plain digits and spaces, but would spell a half with three characters.
    const QString typed = cell.normalized(QString::NormalizationForm_KC).replace("1⁄2", "½").simplified().toLower();
    const auto parts = form.match(typed);
    const bool half = !parts.captured(3).isEmpty();
    auto number = half && parts.captured(2).isEmpty() ? TypedNumber() : readDigits(parts.captured(2));
    if (number && half)
        number->value += 0.5;
    if (number && !parts.captured(1).isEmpty() && parts.captured(1) != "+")
        number->value = -number->value;
    return number;
}

std::optional<bool> readYesNo(const QString& cell) {
    static const QStringList yes{"yes", "y", "true", "1", "x", "oui", "o", "vrai", "✓", "✔"};
    static const QStringList no{"no", "n", "false", "0", "non", "faux"};
    if (yes.contains(cell, Qt::CaseInsensitive))
        return true;
    if (no.contains(cell, Qt::CaseInsensitive) || isDash(cell))
        return false;
    return {};
}

} // namespace adjutant::roster
