#pragma once

#include <QStringList>

#include <optional>

/// What people type in one cell of a roster.
namespace adjutant::roster {

inline constexpr int longestLabel = 60;
/// Kit costs less than this a model, and men cost no less.
inline constexpr int cheapestModel = 4;

/// Without padding and invisible characters, and with its accents composed. Line breaks stay.
QString cleaned(const QString& cell);

/// "-", "n/a" and the like: there is no such value.
bool isDash(const QString& cell);

/// "Total", "Grand total", "Total des points" and the like.
bool saysTotal(const QString& cell);

/// What a spreadsheet may leave where a name or a number belongs: "#N/A", "=B2*10", "2024-05-07".
bool isSheetError(const QString& cell);
bool isFormula(const QString& cell);
bool isDate(const QString& cell);

/// Without case, accents or punctuation.
QStringList wordsOf(const QString& text);
/// So that "Orc Boyz" is "Orc Boy", and "Wolves" is "Wolf".
QStringList nameStems(const QString& name);
/// Whether two names have a word in common.
bool sharesStem(const QString& one, const QString& other);

struct TypedNumber {
    double value = 0;
    /// The mark that this number shows to be the decimal one, if it does.
    QChar decimalMark;
    /// In "1,200" the mark may part thousands, as `value` takes it, or decimals.
    QChar doubtfulMark;
};

/// Reads "94,5", "1 200", "1,200.50", "120 pts", "x24", "7½" and "4″".
std::optional<TypedNumber> readNumber(const QString& cell);
inline bool isNumber(const QString& cell) {
    return readNumber(cell).has_value();
}

std::optional<bool> readYesNo(const QString& cell);

} // namespace adjutant::roster
