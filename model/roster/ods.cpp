#include "model/base/value.h"
#include "model/roster/archive.h"
#include "model/roster/cells.h"
#include "model/roster/workbook.h"

#include <QSet>

namespace adjutant::roster {
namespace {

constexpr int lastRow = 1 << 29;
constexpr int mostSpaces = 8;

class OdsReader {
public:
    explicit OdsReader(Xml& xml) : xml_(xml) {}

    QList<Sheet> read() {
        QList<Sheet> sheets;
        xml_.eachChild([&] {
            if (xml_.is("automatic-styles"))
                readStyles();
            else if (xml_.is("body"))
                xml_.eachChild("spreadsheet", [&] {
                    xml_.eachChild("table", [&] {
                        if (hiddenStyles_.contains(xml_.attribute("style-name")))
                            return;
                        SheetBuilder sheet(xml_.attribute("name"), budget_);
                        number_ = 1;
                        readRows(sheet);
                        sheets << sheet.finished();
                    });
                });
        });
        return sheets;
    }

private:
    void readStyles() {
        xml_.eachChild("style", [&] {
            const QString name = xml_.attribute("name");
            xml_.eachChild("table-properties", [&] {
                if (xml_.attribute("display") == "false")
                    hiddenStyles_ << name;
            });
        });
    }

    int repeats(const char* attribute, int most) const { return qBound(1, xml_.attribute(attribute).toInt(), most); }

    void readRows(SheetBuilder& sheet) {
        xml_.eachChild([&] {
            if (xml_.is("table-row-group") || xml_.is("table-header-rows") || xml_.is("table-rows"))
                readRows(sheet);
            else if (xml_.is("table-row"))
                readRow(sheet);
        });
    }

    void readRow(SheetBuilder& sheet) {
        const int rows = repeats("number-rows-repeated", lastRow);
        const QString visibility = xml_.attribute("visibility");
        qsizetype column = 0;
        xml_.eachChild([&] {
            const int columns = repeats("number-columns-repeated", widestSheet + 1);
            const SheetCell cell = xml_.is("table-cell") ? readCell() : SheetCell();
            for (int repeat = 0; repeat < columns && !cell.text.isEmpty(); ++repeat) {
                sheet.put(column + repeat, cell);
                if (column + repeat >= widestSheet)
                    break;
            }
            column += columns;
        });
        sheet.endRow(number_, visibility == "collapse" || visibility == "filter", rows);
        number_ = qMin(number_ + rows, lastRow);
    }

    SheetCell readCell() {
        const QString type = xml_.attribute("value-type");
        const QString value = xml_.attribute("value");
        const QString date = xml_.attribute("date-value");
        const QString formula = xml_.attribute("formula");
        QStringList paragraphs;
        xml_.eachChild("p", [&] {
            paragraphs << xml_.text([&] {
                if (xml_.is("s") || xml_.is("tab"))
                    return QString(repeats("c", mostSpaces), u' ');
                return QString(xml_.is("line-break") ? "\n" : "");
            });
        });
        SheetCell cell{paragraphs.join(u'\n'), formula.isEmpty() ? QString() : u'=' + formula.section(u'=', 1)};
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (!date.isEmpty())
            cell.text = date;
        else if (isNumber && type != "string" && !isSheetError(cell.text))
            cell.text = Value(number).spelling(); // what it shows may be rounded, or in another language's way
        else if (type.isEmpty() && paragraphs.isEmpty())
            cell.text = cell.formula;
        return cell;
    }

    Xml& xml_;
    QSet<QString> hiddenStyles_;
    CellBudget budget_;
    int number_ = 1;
};

} // namespace

QList<Sheet> readOds(Xml& xml) {
    return OdsReader(xml).read();
}

} // namespace adjutant::roster
