#pragma once

#include "model/roster/row_reader.h"

namespace adjutant::roster {

/// Makes a unit of a row that another program or a player wrote, and of the rows that belong to it.
class UnitReader {
public:
    struct Read {
        Unit unit;
        int copies = 1;
        /// All that its words said, some of which may be about its commander.
        Fields said;
    };

    UnitReader(const Preview& preview, const RuleSet& rules, RowReader& rows, Imported& read);

    /// `rows` are the unit's own and then its parts. `section` is what the heading above it says.
    Read read(const QList<qsizetype>& rows, const Fields& section);
    /// The warnings about all the units together.
    void sumUp();

private:
    QString wordsOfRow(bool isPart) const;
    Unit start(const QString& name, const QString& kit, Reading& reading);
    Unit startAsBase(const QString& name, const QString& kit, Reading& reading);
    const TroopType* findNamesake() const;
    void count(const QList<qsizetype>& rows, Read& found);
    void price(const QList<qsizetype>& rows, Read& found);
    std::optional<double> priceOfParts(const QList<qsizetype>& rows, std::optional<double> own, bool isTotal);

    const Preview& preview_;
    const RuleSet& rules_;
    const RosterLore& lore_;
    RowReader& rows_;
    Imported& read_;
    Vocabulary vocabulary_;
    QList<Question> fields_;
    QStringList profile_;
    QHash<QString, const TroopType*> troopTypes_;
    QStringList namesakes_;
    QStringList uncounted_;
    QStringList unpriced_;
    QStringList pricedEach_;
    QStringList withoutProfile_;
};

/// The range of a row's number of units.
const Count& copiesRange();

} // namespace adjutant::roster
