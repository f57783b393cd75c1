#include "model/base/error.h"
#include "model/base/value.h"
#include "model/roster/workbook.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryFile>
#include <freexl.h>

namespace adjutant::roster {
namespace {

[[noreturn]] void refuse() {
    throw Error(msg("This Office file is damaged, protected by a password, or no workbook: save it as .xlsx or CSV"));
}

unsigned int about(const void* book, unsigned short what) {
    unsigned int answer = 0;
    if (freexl_get_info(book, what, &answer) != FREEXL_OK)
        refuse();
    return answer;
}

QString textOf(const FreeXL_CellValue& cell) {
    switch (cell.type) {
    case FREEXL_CELL_INT:
        return QString::number(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return Value(cell.value.double_value).spelling();
    case FREEXL_CELL_TEXT:
    case FREEXL_CELL_SST_TEXT:
    case FREEXL_CELL_DATE:
    case FREEXL_CELL_DATETIME:
    case FREEXL_CELL_TIME:
        return QString::fromUtf8(cell.value.text_value);
    default:
        return {};
    }
}

Sheet readSheet(const void* book, unsigned short index, CellBudget& budget) {
    const char* name = nullptr;
    unsigned int rows = 0;
    unsigned short columns = 0;
    if (freexl_get_worksheet_name(book, index, &name) != FREEXL_OK ||
        freexl_select_active_worksheet(book, index) != FREEXL_OK ||
        freexl_worksheet_dimensions(book, &rows, &columns) != FREEXL_OK)
        refuse();
    SheetBuilder builder(QString::fromUtf8(name), budget);
    for (unsigned int row = 0; row < rows && columns > 0; ++row) {
        for (unsigned short column = 0; column < columns; ++column)
            if (FreeXL_CellValue cell{}; freexl_get_cell_value(book, row, column, &cell) == FREEXL_OK)
                builder.put(column, {textOf(cell)});
        builder.endRow(static_cast<int>(row) + 1, false);
    }
    Sheet sheet = builder.finished();
    sheet.warnings << msg("In an .xls file, formulas and errors read as blanks, and hidden rows as any others. If it "
                          "has those, save it as .xlsx.");
    return sheet;
}

} // namespace

QList<Sheet> readXls(const QByteArray& bytes) {
    QTemporaryFile copy(QDir::temp().filePath("adjutant-XXXXXX.xls")); // FreeXL reads only from a path
    if (!copy.open() || copy.write(bytes) != bytes.size() || !copy.flush())
        throw Error(msg("The file cannot be opened: %1", copy.errorString()));
    copy.close();
    const void* book = nullptr;
    const auto release = qScopeGuard([&] { freexl_close(book); });
    if (freexl_open(QFile::encodeName(copy.fileName()).constData(), &book) != FREEXL_OK ||
        about(book, FREEXL_BIFF_PASSWORD) == FREEXL_BIFF_OBFUSCATED)
        refuse();
    QList<Sheet> sheets;
    CellBudget budget;
    for (unsigned int index = 0; index < about(book, FREEXL_BIFF_SHEET_COUNT); ++index)
        sheets << readSheet(book, static_cast<unsigned short>(index), budget);
    return sheets;
}

} // namespace adjutant::roster
