#pragma once

#include "model/base/error.h"
#include "model/roster/list_sheet/headings.h"

namespace adjutant::roster::list_sheet {

/// The cells of one row, by what they hold. Whatever reads one throws an Error that names its column.
class RowCells {
public:
    RowCells(const Row& row, const QList<Heading>& headings) : row_(row), headings_(headings) {}

    /// Empty for a dash too, except in a name or an id.
    QString text(Holds holds) const;
    /// Of every such column, with its heading.
    QList<std::pair<Heading, QString>> all(Holds holds) const;
    /// Those that are parted by semicolons.
    QStringList items(Holds holds) const;
    bool hasOnlyName() const;

    /// Sets `key`, unless the cell is empty.
    void putText(QJsonObject& json, const char* key, Holds holds) const;
    void putPoints(QJsonObject& json, const char* key, Holds holds) const;
    /// Sets "least" and "most", or "least-share" and "most-share", from two columns or from one such as "4–12".
    void putRange(QJsonObject& json, Holds least, Holds most, Holds both) const;
    /// The "Other" column.
    QJsonObject rest() const;

    [[noreturn]] void refuse(Holds holds, const Text& why) const;

private:
    void putBound(QJsonObject& json, const QString& key, const QString& typed, Holds holds) const;

    const Row& row_;
    const QList<Heading>& headings_;
};

/// "Shield +1", "Musician (5 pts a unit)", "Buckler free".
struct PricedWords {
    QString name;
    std::optional<double> points;
    std::optional<bool> isEach; ///< if it says
};
PricedWords pricedWords(const QString& text);

} // namespace adjutant::roster::list_sheet
