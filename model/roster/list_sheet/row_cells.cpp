#include "model/roster/list_sheet/row_cells.h"

#include "model/base/csv.h"
#include "model/base/json.h"
#include "model/lists/army_list.h"
#include "model/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster::list_sheet {

QList<std::pair<Heading, QString>> RowCells::all(Holds holds) const {
    const bool isWords = holds == Holds::Name || holds == Holds::Id || holds == Holds::Notes || holds == Holds::Group;
    QList<std::pair<Heading, QString>> found;
    for (qsizetype column = 0; column < headings_.size(); ++column)
        if (const QString cell = row_.cell(column);
            headings_[column].holds == holds && !cell.isEmpty() && (isWords || !isDash(cell)))
            found.append({headings_[column], withoutFormulaGuard(cell)});
    return found;
}

QString RowCells::text(Holds holds) const {
    return all(holds).value(0).second;
}

QStringList RowCells::items(Holds holds) const {
    QStringList found;
    for (const QString& item : text(holds).split(u';'))
        if (!item.trimmed().isEmpty())
            found << item.trimmed();
    return found;
}

bool RowCells::hasOnlyName() const {
    return row_.cells.size() - row_.cells.count(QString()) == 1 && !text(Holds::Name).isEmpty();
}

void RowCells::refuse(Holds holds, const Text& why) const {
    throw Error(why).within(all(holds).value(0).first.text);
}

void RowCells::putText(QJsonObject& json, const char* key, Holds holds) const {
    if (const QString cell = text(holds); !cell.isEmpty())
        json.insert(QLatin1String(key), cell);
}

void RowCells::putPoints(QJsonObject& json, const char* key, Holds holds) const {
    const QString cell = text(holds);
    if (cell.isEmpty())
        return;
    const auto number = readNumber(cell.startsWith(u'+') ? cell.mid(1) : cell);
    const PricedWords worded = number ? PricedWords() : pricedWords("x " + cell);
    if (number ? qAbs(number->value) > 1e6 : (!worded.points || worded.name != u"x"))
        refuse(holds, msg("“%1” is not a number of points", cell.left(40)));
    if (number && !number->doubtfulMark.isNull())
        refuse(holds,
               msg("“%1” may be thousands or decimals. Write it without the mark, or with fewer decimals", cell));
    json.insert(QLatin1String(key), number ? number->value : *worded.points);
}

void RowCells::putBound(QJsonObject& json, const QString& key, const QString& typed, Holds holds) const {
    static const QStringList open{"any", "unlimited", "no limit", "∞", "*", "+", "illimité"};
    if (typed.isEmpty() || open.contains(typed, Qt::CaseInsensitive))
        return;
    if (isDate(typed))
        refuse(holds,
               msg("the spreadsheet has made a date of it (%1). Format the cell as text, and type it again", typed));
    const auto number = readNumber(typed);
    const bool mayShare = holds == Holds::Least || holds == Holds::Most || holds == Holds::Limit;
    if (mayShare && (typed.contains(u'%') || typed.contains(u'/')))
        json.insert(key + "-share", lists::Share::parse(typed).spelling());
    else if (mayShare && number && number->value > 0 && number->value < 1) // as a workbook keeps a percentage
        json.insert(key + "-share", lists::Share::ofPercent(100 * number->value).spelling());
    else if (number && number->value >= 0 && number->value <= 99999 && number->value == std::floor(number->value) &&
             number->doubtfulMark.isNull())
        json.insert(key, number->value);
    else
        refuse(holds, msg("“%1” is not a whole number from 0, or a range such as 4-12", typed.left(40)));
}

void RowCells::putRange(QJsonObject& json, Holds least, Holds most, Holds both) const {
    static const QRegularExpression range(R"(^(\d{1,5}) ?(%?) ?(?:(?:-|–|—|to|à) ?(\d{1,5} ?%?)|\+)$)");
    if (const auto found = range.match(text(both)); found.hasMatch()) {
        const bool isShare = found.captured().contains(u'%');
        putBound(json, "least", found.captured(1) + (isShare ? "%" : ""), both);
        putBound(json, "most", found.captured(3), both);
    } else {
        putBound(json, "most", text(both), both);
    }
    putBound(json, "least", text(least), least);
    putBound(json, "most", text(most), most);
    if (json.contains("most") && json.value("least").toInt() > json.value("most").toInt() && text(Holds::Id).isEmpty())
        throw Error(msg("its minimum is above its maximum"));
}

QJsonObject RowCells::rest() const {
    try {
        return text(Holds::Other).isEmpty() ? QJsonObject() : json::parseObject(text(Holds::Other).toUtf8());
    } catch (const Error& error) {
        refuse(Holds::Other, error.text());
    }
}

PricedWords pricedWords(const QString& text) {
    static const QRegularExpression price(
        R"((?:[\s:(]+|(?=[+]))(?:(free|gratuit)|([+\-−]?) ?(\d{1,5}(?:[.,]\d{1,2})?)) ?(?:pts?\.?|points?)? ?)"
        R"((?:(each|ea|ppm|(?:per |a |/ ?|par )(?:model|fig\w*))|((?:per |a |the |/ ?|par )unit\S?))? ?\)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = text.simplified();
    const auto found = price.match(plain);
    if (!found.hasMatch())
        return {plain};
    const double points = found.captured(3).replace(u',', u'.').toDouble();
    PricedWords words{plain.left(found.capturedStart()),
                      found.captured(2).isEmpty() || found.captured(2) == u"+" ? points : -points};
    if (found.capturedLength(4) + found.capturedLength(5) > 0)
        words.isEach = found.capturedLength(4) > 0;
    return words;
}

} // namespace adjutant::roster::list_sheet
