#include "model/roster/typed_roster.h"

#include "model/army/army_face.h"
#include "model/base/csv.h"
#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/army_file.h"
#include "model/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int rowsAboveHeadings = 40;
constexpr int longestLabel = 60;

struct Headings {
    qsizetype row = -1;
    qsizetype known = 1; ///< one word alone, such as "Name", does not make a roster
};

Headings findHeadings(const QList<Row>& rows, const RuleSet& rules) {
    Headings best;
    for (qsizetype index = 0; index < qMin<qsizetype>(rows.size(), rowsAboveHeadings); ++index) {
        if (isOurHeading(rows[index].cells))
            return {index, widestSheet};
        const auto columns = recognise(rows[index].cells, rules);
        if (const auto known = columns.size() - columns.count(Column()); known > best.known)
            best = {index, known};
    }
    return best;
}

QStringList filled(const Row& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

bool isNumber(const QString& cell) {
    return readNumber(cell).has_value();
}

/// Whether most of a column's cells are numbers; nothing if it is empty.
std::optional<bool> holdsNumbers(const Preview& preview, qsizetype column) {
    int numbers = 0;
    int others = 0;
    for (const Row& row : preview.rows.mid(0, rowsAboveHeadings))
        if (!row.cell(column).isEmpty())
            ++(isNumber(row.cell(column)) || isDash(row.cell(column)) ? numbers : others);
    return numbers + others == 0 ? std::nullopt : std::optional(numbers >= others);
}

qsizetype firstUnusedText(const Preview& preview) {
    for (qsizetype column = 0; column < preview.columns.size(); ++column)
        if (preview.columns[column] == Column() && holdsNumbers(preview, column) == false)
            return column;
    return -1;
}

/// Names, then models and points, with a profile last if there is room for one.
void guessColumns(Preview& preview, const RuleSet& rules) {
    QList<qsizetype> numeric;
    for (qsizetype column = 0; column < preview.columns.size(); ++column)
        if (holdsNumbers(preview, column) == true)
            numeric << column;
    const qsizetype names = firstUnusedText(preview);
    if (names < 0 || numeric.isEmpty())
        throw Error(msg("This is not a roster: it has no headings such as “Unit”, “Models” and “Points”"));
    preview.columns[names] = {Role::Name};
    if (hasProfiles(rules) && numeric.size() >= profileKeys.size())
        for (auto key = profileKeys.rbegin(); key != profileKeys.rend(); ++key)
            preview.columns[numeric.takeLast()] = {Role::Field, *key};
    for (const Role role : {Role::Strength, Role::Points})
        if (!numeric.isEmpty())
            preview.columns[numeric.takeFirst()] = {role};
    preview.columnsGuessed = true;
    preview.warnings << msg("No headings were recognised, so the columns are a guess: check each one");
    if (std::ranges::none_of(preview.rows.first().cells, isNumber))
        preview.headings = preview.rows.takeFirst().cells;
}

/// "Units" may head a count, and names may have any heading.
void findNames(Preview& preview) {
    const qsizetype named = preview.columnOf(Role::Name);
    const qsizetype text = firstUnusedText(preview);
    const bool hasTypes = preview.columnOf(Role::TroopType) >= 0;
    if (named >= 0 && holdsNumbers(preview, named) == true && (hasTypes || text >= 0))
        preview.columns[named] = {};
    // "Troops" is a field of some rule sets, but with no other names it holds them.
    if (const auto troops = preview.columns.indexOf(Column{Role::Field, troopsKey});
        named < 0 && troops >= 0 && !hasTypes) {
        preview.columns[troops] = {Role::Name};
    } else if (preview.columnOf(Role::Name) < 0 && text >= 0 && !hasTypes) {
        preview.columns[text] = {Role::Name};
        preview.warnings << msg("The units' names were taken from column %1", text + 1);
    }
}

void readTitle(Preview& preview, const QList<Row>& above) {
    for (const Row& row : above) {
        const QStringList cells = filled(row);
        if (cells.isEmpty())
            continue;
        if (preview.name.isEmpty() && cells.size() == 1)
            preview.name = cells.first().simplified();
        else
            preview.warnings << msg("Row %1 was left out, as it is above the headings: %2", row.number,
                                    cells.join(", ").left(longestLabel));
    }
}

void findDecimalMark(Preview& preview, const Sheet& sheet) {
    QSet<QChar> marks;
    for (const Row& row : std::as_const(preview.rows))
        for (const Role role : {Role::Strength, Role::Points, Role::PointsEach})
            if (const auto number = readNumber(row.cell(preview.columnOf(role)));
                number && !number->decimalMark.isNull())
                marks << number->decimalMark;
    preview.decimalMark = sheet.separator.isNull() ? u'.' : marks.size() == 1 ? *marks.begin() : QChar();
    preview.likelyDecimalMark = sheet.separator == u';' ? u',' : u'.';
}

std::optional<Points> pointsIn(const QString& cell, const Preview& preview) {
    const auto number = readNumber(cell);
    if (!number || qAbs(number->value) > field::statedPoints.maximum * limits::unitsInArmy)
        return {};
    const bool decimal = !number->doubtfulMark.isNull() && number->doubtfulMark == preview.decimalMark;
    return Points::fromDouble(number->value / (decimal ? 1000 : 1));
}

enum class Sum : std::uint8_t { None, Part, Whole };

Sum sumNamedIn(const Row& row, qsizetype names) {
    static const QRegularExpression part("^(sub ?|sous )total\\b|\\b(sub)?totals?$|^total ");
    const QString label = row.cell(names).isEmpty() ? filled(row).value(0) : row.cell(names);
    const QString words = label.size() > longestLabel ? QString() : foldedWords(label);
    if (saysTotal(words))
        return Sum::Whole;
    // A unit may have the word in its name, but then it has a full row.
    return part.match(words).hasMatch() && filled(row).size() <= 3 ? Sum::Part : Sum::None;
}

/// Leaves out totals, repeated headings and the titles of sections, and reads the stated total.
void siftRows(Preview& preview) {
    const qsizetype names = preview.columnOf(preview.columnOf(Role::Name) < 0 ? Role::TroopType : Role::Name);
    const qsizetype points = preview.columnOf(Role::Points);
    const bool usuallyFull =
        2 * std::ranges::count_if(preview.rows, [](const Row& row) { return filled(row).size() > 1; }) >=
        preview.rows.size();
    Points sum;
    QList<Points> totals;
    for (Row& row : preview.rows) {
        const QStringList cells = filled(row);
        const auto stated = pointsIn(row.cell(points), preview);
        const bool nameless =
            names >= 0 && row.cell(names).isEmpty() && row.cell(preview.columnOf(Role::TroopType)).isEmpty();
        const Sum named = sumNamedIn(row, names);
        row.taken = false;
        if (named == Sum::Whole || (nameless && stated == sum && &row == &preview.rows.last())) {
            const auto total = stated || cells.size() != 2 || points < 0 ? stated : pointsIn(cells.last(), preview);
            if (total)
                totals << *total;
        } else if (named == Sum::Part || cells == filled({0, preview.headings}) ||
                   (cells.size() == 1 && usuallyFull && !stated) ||
                   (nameless && std::ranges::none_of(cells, isNumber))) {
            preview.warnings << msg("Row %1 was left out, as it seems to be no unit: %2", row.number,
                                    cells.join(", ").left(longestLabel));
        } else {
            row.taken = true;
            sum += stated.value_or(0);
        }
    }
    // Sections may each end in a total, with or without a grand one.
    Points allTotals;
    for (const Points total : totals)
        allTotals += total;
    if (!totals.isEmpty())
        preview.statedPoints = allTotals == sum ? sum : totals.last();
}

/// In text, a row of another length than the headings has lost its end or gained a separator.
void checkLengths(Preview& preview, const Sheet& sheet, qsizetype width) {
    if (sheet.separator.isNull())
        return;
    for (Row& row : preview.rows) {
        const bool last = row.number == sheet.rows.last().number;
        if (!row.cells.mid(width).join(QString()).isEmpty() && sheet.separator != u'\t') {
            row.fault = msg("it has more cells than there are headings; a name or number with “%1” in it needs "
                            "quotation marks",
                            QString(sheet.separator));
        } else if (last && sheet.endsMidLine && row.cells.size() < width &&
                   std::ranges::count_if(preview.rows, [&](const Row& other) { return other.cells.size() < width; }) ==
                       1) {
            row.fault = msg("it stops before the last column, so the file may have been cut short");
            row.taken |= !preview.statedPoints && !row.cells.first().endsWith(u'.');
        }
    }
}

QList<Row> cleanedRows(const Sheet& sheet) {
    static const QRegularExpression ruling(R"(^(```\w*|[-=_:|+ ]*)$)");
    QList<Row> rows;
    for (Row row : sheet.rows) {
        for (QString& cell : row.cells) {
            if (cell.size() > limits::textLength)
                throw Error(
                    msg("Row %1: %2", row.number, msg("longer than the limit of %1 characters", limits::textLength)));
            cell = cleaned(withoutFormulaGuard(cell));
        }
        if (!ruling.match(row.cells.join(QString())).hasMatch())
            rows << row;
    }
    return rows;
}

} // namespace

Sheet sheetOfText(QString text, const RuleSet& rules) {
    static const QRegularExpression declaration(R"re(^"?sep=([,;|\t])"?)re");
    if (const auto declared = declaration.match(text.left(longestLabel)); declared.hasMatch())
        return readDelimited(text.remove(0, declared.capturedLength()), declared.captured(1).front());
    QChar best;
    std::pair<qsizetype, qsizetype> bestScore(-1, 0);
    for (const QChar separator : QString("\t;,|")) {
        const auto rows = readDelimited(text, separator, true).rows;
        const std::pair<qsizetype, qsizetype> score(
            findHeadings(rows, rules).known,
            std::ranges::count_if(rows, [](const Row& row) { return row.cells.size() > 1; }));
        if (score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    // A long text that is no roster is refused as such, and by its start.
    if (const Sheet start = readDelimited(text, best, true);
        bestScore.first == Headings().known && !start.rows.isEmpty())
        previewOf(start, rules);
    return readDelimited(text, best);
}

Preview previewOf(const Sheet& sheet, const RuleSet& rules) {
    for (qsizetype index = 0; index < qMin<qsizetype>(sheet.rows.size(), rowsAboveHeadings); ++index)
        if (isOurHeading(sheet.rows[index].cells))
            return previewOfOurSheet(sheet.rows.mid(index), sheet.endsMidLine);

    const QList<Row> rows = cleanedRows(sheet);
    const Headings headings = findHeadings(rows, rules);
    Preview preview{.rows = rows.mid(headings.row + 1)};
    qsizetype width = 0;
    for (const Row& row : rows.mid(qMax<qsizetype>(0, headings.row)))
        width = qMax(width, row.cells.size());
    if (headings.row < 0) {
        preview.columns.resize(width);
        guessColumns(preview, rules);
    } else {
        preview.headings = rows[headings.row].cells;
        preview.columns = recognise(preview.headings, rules);
        preview.columns.resize(width);
        findNames(preview);
        readTitle(preview, rows.first(headings.row));
    }
    preview.headings.resize(width);
    findDecimalMark(preview, sheet);
    siftRows(preview);
    if (headings.row >= 0)
        checkLengths(preview, sheet, rows[headings.row].cells.size());
    return preview;
}

} // namespace adjutant::roster
