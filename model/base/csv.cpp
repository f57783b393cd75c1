#include "model/base/csv.h"

#include <QRegularExpression>

namespace adjutant {
namespace {

/// Leading apostrophes count too, so that the guard can be taken off again without doubt.
bool needsGuard(const QString& text) {
    static const QRegularExpression formula(R"(^'*(\s*[=+\-@]|[\t\r]))");
    return formula.match(text).hasMatch();
}

QString csvCell(const Value& cell) {
    QString text = cell.spelling();
    if (cell.type() == Value::Type::Number)
        return text;
    if (needsGuard(text))
        text.prepend(u'\'');
    static const QRegularExpression special(R"([",;\t\r\n]|^\s|\s$)");
    return special.match(text).hasMatch() ? '"' + text.replace("\"", "\"\"") + '"' : text;
}

} // namespace

QByteArray csvRow(const QList<Value>& cells) {
    QStringList written;
    for (const Value& cell : cells)
        written << csvCell(cell);
    return written.join(u',').toUtf8() + "\r\n";
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith(u'\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

} // namespace adjutant
