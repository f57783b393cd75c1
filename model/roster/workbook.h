#pragma once

#include "model/base/limits.h"
#include "model/roster/sheet.h"

/// The visible sheets of a spreadsheet's file. A date comes as "2024-05-07", and a formula as its saved value or, if
/// it has none, as it was typed. All here throws an Error for bad input.
namespace adjutant::roster {

class Archive;
class Xml;

bool isXlsx(const Archive& archive);
QList<Sheet> readXlsx(Archive& archive);
/// From the root of an .ods file's content, or of a flat .fods.
QList<Sheet> readOds(Xml& xml);
QList<Sheet> readXls(const QByteArray& bytes);

struct SheetCell {
    QString text;
    QString formula;
};

/// A small file can repeat one long cell a million times, so a workbook is also limited by what it unfolds to.
struct CellBudget {
    qint64 left = limits::fileBytes;
};

/// What the readers of the three formats share.
class SheetBuilder {
public:
    SheetBuilder(const QString& name, CellBudget& budget) : sheet_{.name = name}, budget_(budget) {}

    void put(qsizetype column, const SheetCell& cell);
    void endRow(int number, bool hidden, int repeats = 1);
    Sheet finished();

private:
    struct Formula {
        qsizetype row = 0;
        qsizetype column = 0;
        QString text;
    };

    Sheet sheet_;
    CellBudget& budget_;
    QStringList cells_;
    QList<Formula> unworked_; ///< with no value, or 0
    bool hasWorked_ = false;
};

} // namespace adjutant::roster
