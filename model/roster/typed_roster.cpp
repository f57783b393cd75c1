#include "model/roster/typed_roster.h"

#include "model/army/army_face.h"
#include "model/base/csv.h"
#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/army_file.h"
#include "model/roster/cells.h"
#include "model/roster/sifting.h"
#include "model/roster/text_roster.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int rowsAboveHeadings = 40;

/// "24 Spearmen".
bool beginsWithCount(const QString& cell) {
    static const QRegularExpression counted(R"(^\W*+[0-9]{1,3} ?x? \p{L})");
    return counted.match(cell).hasMatch();
}

struct Headings {
    qsizetype row = -1;
    qsizetype known = 1; ///< one word alone, such as "Name", does not make a roster
};

/// "Spearmen, Leader, Musician" names two fields, and "Points, 105, Units, 11" two columns, and neither heads a table.
Headings findHeadings(const QList<Row>& rows, const HeadingReader& reader) {
    constexpr int manyFields = 6;
    Headings best;
    for (qsizetype index = 0; index < qMin<qsizetype>(rows.size(), rowsAboveHeadings); ++index) {
        const QStringList& cells = rows[index].cells;
        if (isOurHeading(cells))
            return {index, widestSheet};
        const auto columns = reader.recognise(cells);
        const auto known = columns.size() - columns.count(Column());
        const auto fields = std::ranges::count(columns, Role::Field, &Column::role);
        const bool hasVital = std::ranges::any_of(columns, [](const Column& column) {
            return column.role != Role::Unused && column.role != Role::Field && column.role != Role::Traits;
        });
        const bool isCounted = beginsWithCount(cells.value(0)) && !commandLabelIn(cells.first());
        if (known > best.known && (hasVital || fields >= manyFields) && !isCounted &&
            std::ranges::count_if(cells, isNumber) < known)
            best = {index, known};
    }
    return best;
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
    if (const QStringList keys = profileKeys(rules); numeric.size() >= keys.size())
        for (auto key = keys.rbegin(); key != keys.rend(); ++key)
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
void findNames(Preview& preview, const QString& troopsKey, bool byBases) {
    const qsizetype named = preview.columnOf(Role::Name);
    const qsizetype text = firstUnusedText(preview);
    const bool hasTypes = preview.columnOf(Role::TroopType) >= 0;
    if (named >= 0 && holdsNumbers(preview, named) == true &&
        (hasTypes || text >= 0 || preview.columnOf(byBases ? Role::Traits : Role::Notes) >= 0))
        preview.columns[named] = {byBases && preview.columnOf(Role::Copies) < 0 ? Role::Copies : Role::Unused};
    // "Troops" is a field of some rule sets, but with no other names it holds them.
    if (const auto troops = preview.columns.indexOf(Column{Role::Field, troopsKey});
        named < 0 && troops >= 0 && !hasTypes) {
        preview.columns[troops] = {Role::Name};
    } else if (preview.columnOf(Role::Name) < 0 && text >= 0 && !hasTypes) {
        preview.columns[text] = {Role::Name};
        preview.warnings << msg("The units' names were taken from column %1", text + 1);
    } else if (const qsizetype notes = preview.columnOf(byBases ? Role::Traits : Role::Notes);
               preview.columnOf(Role::Name) < 0 && !hasTypes && notes >= 0) {
        preview.columns[notes] = {Role::Name}; // "Description"
    }
}

/// "Army, Kushites, Points, 105" as "Army: Kushites" and "Points: 105".
QStringList labelledValues(const Row& row) {
    const QStringList cells = filledCells(row);
    if (cells.size() % 2 != 0 || std::ranges::any_of(cells.mid(0, 1), isNumber))
        return {cells.join(u'\t')};
    QStringList pairs;
    for (qsizetype index = 0; index < cells.size(); index += 2)
        pairs << cells[index].section(u':', 0, 0) + ": " + cells[index + 1];
    return pairs;
}

/// The rows above the headings: a title, what is said of the army, and the first corps.
void readTitle(Preview& preview, const QList<Row>& above, const ListWords& words) {
    static const QStringList labels{"army", "armee", "name", "nom", "army name"};
    qsizetype kept = 0;
    for (const Row& row : above) {
        const QStringList cells = filledCells(row);
        if (kindOfLeadingRow(cells, words) && (kept > 0 || commandLabelIn(cells.first()))) {
            preview.rows.insert(kept++, row);
            continue;
        }
        if (preview.name.isEmpty() && cells.size() == 1) {
            preview.name = cells.first().simplified();
            continue;
        }
        bool isRead = true;
        for (const QString& pair : labelledValues(row)) {
            if (preview.name.isEmpty() && labels.contains(foldedWords(pair.section(u':', 0, 0))))
                preview.name = pair.section(u':', 1).simplified();
            else if (words.isAboutArmy(pair))
                preview.armyFields.insert(words.ofArmies().read(pair).fields);
            else
                isRead = false;
        }
        if (!isRead)
            preview.warnings << msg("Row %1 was left out, as it is above the headings: %2", row.number,
                                    cells.join(", ").left(longestLabel));
    }
}

/// A sheet whose rows explain themselves needs no headings: corps in blocks, or "24 Spearmen" in a cell.
std::optional<Preview> previewOfLoneRows(const QList<Row>& rows, const RuleSet& rules, const ListWords& words) {
    const HeadingReader headings(rules);
    const auto leads = [&](const Row& row) { return kindOfLeadingRow(filledCells(row), words).has_value(); };
    const auto firstBlock = std::ranges::find_if(rows, leads);
    QList<NumberedLine> lines;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        QStringList cells = filledCells(*row);
        if (row->hidden || std::ranges::all_of(cells, isNumber))
            continue;
        if (commandLabelIn(cells.first()) && !words.givesTroops(cells.join(u'\n'))) {
            const QString label = cells.takeFirst();
            cells.removeIf(
                [&](const QString& cell) { return isNumber(cell) || headings.recognise({cell}) != QList{Column()}; });
            cells.prepend(label);
        } else if (commandLabelIn(cells.first())) {
            lines << NumberedLine{row->number, cells.takeFirst()};
        } else if (cells.size() > 2 && cells[1] == "1" && !isNumber(cells[0]) && !isNumber(cells[2])) {
            cells.removeAt(1); // "Commander, 1, Brilliant"
        }
        const bool isHead = firstBlock != rows.end() && row < firstBlock;
        for (const QString& line : isHead ? labelledValues(*row) : QStringList{cells.join(u'\t')})
            lines << NumberedLine{row->number, line.left(limits::textLength).replace(u'\n', ", ")};
    }
    auto preview = previewOfList(lines, rules);
    for (const Row& row : preview ? rows : QList<Row>()) {
        const QStringList cells = filledCells(row);
        const auto isOdd = [](const QString& cell) { return isSheetError(cell) || isDate(cell); };
        if (row.hidden)
            preview->warnings << msg("Row %1 was left out, as it is hidden in the spreadsheet: %2", row.number,
                                     cells.join(", ").left(longestLabel));
        else if (const auto odd = std::ranges::find_if(cells, isOdd); odd != cells.end())
            preview->warnings << msg("Row %1 has a date or an error, “%2”, where a name or a number may belong",
                                     row.number, *odd);
    }
    return preview;
}

/// Whether the rows have names and bare numbers in columns, so that only the player can say which number is which.
bool needsHeadings(const QList<Row>& rows, const ListWords& words) {
    qsizetype bare = 0;
    for (const Row& row : rows.mid(0, rowsAboveHeadings)) {
        const QStringList cells = filledCells(row);
        if (cells.size() > 1 && std::ranges::any_of(cells, isNumber) && !words.givesTroops(cells.join(u'\n')) &&
            std::ranges::none_of(cells, beginsWithCount))
            ++bare;
        else if (std::ranges::any_of(cells, beginsWithCount) || words.givesTroops(cells.join(u'\n')))
            bare -= words.lore().unitIsOneBase ? 3 : 1;
    }
    return bare > 0;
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
        } else if (last && sheet.endsMidLine && !isPart(row.kind) && row.cells.size() < width &&
                   std::ranges::count_if(preview.rows, [&](const Row& other) { return other.cells.size() < width; }) ==
                       1) {
            row.fault = msg("it stops before the last column, so the file may have been cut short");
            if (!row.taken && !preview.statedPoints && !row.cells.first().endsWith(u'.'))
                std::tie(row.taken, row.kind) = std::pair(true, RowKind::Unit);
        }
    }
}

QList<Row> cleanedRows(const Sheet& sheet) {
    static const QRegularExpression ruling(R"(^(```\w*|[-=_:|+ ]*)$)");
    QList<Row> rows;
    for (Row row : sheet.rows) {
        row.indented = std::ranges::any_of(row.cells, [](const QString& cell) { return cell.startsWith("  "); });
        for (QString& cell : row.cells) {
            if (cell.size() > limits::textLength)
                throw Error(
                    msg("Row %1: %2", row.number, msg("longer than the limit of %1 characters", limits::textLength)));
            cell = cleaned(withoutFormulaGuard(cell));
            if (sheet.separator == u'|') // a table in Markdown
                cell.remove("**");
        }
        if (!ruling.match(row.cells.join(QString())).hasMatch())
            rows << row;
    }
    return rows;
}

/// Corps that are set side by side, each under its label, are put one beneath another.
QList<Row> stacked(const QList<Row>& rows, const HeadingReader& reader) {
    const qsizetype headings = findHeadings(rows, reader).row;
    for (qsizetype top = 0; top <= (headings < 0 ? 1 : headings) && top < rows.size(); ++top) {
        const QStringList& cells = rows[top].cells;
        QList<qsizetype> starts;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            // A bare "Corps" heads a column, and what stands next to a label is the corps's name.
            static const QRegularExpression particular(R"([\d\s]|^(?!co))", QRegularExpression::CaseInsensitiveOption);
            const auto label = commandLabelIn(cells[column]);
            if (label && label->name.contains(particular) && !starts.contains(column - 1))
                starts << column;
        }
        // With names to the left of the first label, the corps head columns of counts.
        const auto hasMargin = [&](const Row& row) {
            return !row.cells.mid(0, starts.first()).join(QString()).isEmpty();
        };
        if (starts.size() < 2 || std::ranges::any_of(rows.mid(top), hasMargin))
            continue;
        QList<Row> all = rows.first(top);
        starts << widestSheet;
        for (qsizetype block = 0; block + 1 < starts.size(); ++block) {
            for (Row row : rows.mid(top)) {
                row.cells = row.cells.mid(starts[block], starts[block + 1] - starts[block]);
                row.cells.resize(qMax(row.cells.size(), starts[1] - starts[0]));
                if (!row.cells.join(QString()).isEmpty())
                    all << row;
            }
        }
        return all;
    }
    return rows;
}

} // namespace

Preview previewOfTyped(QString text, const RuleSet& rules) {
    static const QRegularExpression declaration(R"re(^"?sep=([,;|\t])"?)re");
    if (const auto declared = declaration.match(text.left(longestLabel)); declared.hasMatch())
        return previewOf(readDelimited(text.remove(0, declared.capturedLength()), declared.captured(1).front()), rules);
    const HeadingReader reader(rules);
    Sheet best;
    std::pair<qsizetype, qsizetype> bestScore(-1, 0);
    for (const QChar separator : QString("\t;,|")) {
        const Sheet start = readDelimited(text, separator, true);
        const std::pair<qsizetype, qsizetype> score(
            findHeadings(start.rows, reader).known,
            std::ranges::count_if(start.rows, [](const Row& row) { return row.cells.size() > 1; }));
        if (score > bestScore) {
            bestScore = score;
            best = start;
        }
    }
    if (auto own = bestScore.first == widestSheet ? std::nullopt : previewOfForumText(text, rules))
        return *own;
    if (bestScore.first > Headings().known)
        return previewOf(readDelimited(text, best.separator), rules);
    const bool hasCells =
        std::ranges::count_if(best.rows,
                              [](const Row& row) {
                                  return row.cells.size() > 1 &&
                                         std::ranges::any_of(row.cells, [](const QString& cell) {
                                             return cell.isEmpty() || (isNumber(cell) && cell.back().isDigit());
                                         });
                              }) *
            2 >
        best.rows.size();
    if (hasCells)
        return previewOf(readDelimited(text, best.separator), rules);
    if (auto list = previewOfList(numberedLines(text), rules))
        return *list;
    return previewOf(best.rows.size() < rowsAboveHeadings ? readDelimited(text, best.separator) : best, rules);
}

Preview previewOf(const Sheet& sheet, const RuleSet& rules) {
    if (!sheet.excess.isEmpty())
        throw Error(sheet.excess);
    for (qsizetype index = 0; index < qMin<qsizetype>(sheet.rows.size(), rowsAboveHeadings); ++index)
        if (isOurHeading(sheet.rows[index].cells))
            return previewOfOurSheet(sheet.rows.mid(index), sheet.endsMidLine);

    const HeadingReader reader(rules);
    const QList<Row> rows = stacked(cleanedRows(sheet), reader);
    const ListWords words(rules);
    const Headings headings = findHeadings(rows, reader);
    const QList<Column> columns = reader.recognise(rows.value(headings.row).cells);
    const bool headsCorps =
        commandLabelIn(filledCells(rows.value(headings.row)).value(0)) && !columns.contains(Column{Role::Command});
    const bool lacksNames = !columns.contains(Column{Role::Name}) && !columns.contains(Column{Role::TroopType});
    if ((headings.row < 0 && !needsHeadings(rows, words)) || (headsCorps && lacksNames)) {
        if (auto list = previewOfLoneRows(rows, rules, words)) {
            list->warnings += sheet.warnings;
            return *list;
        }
    }
    Preview preview{.rows = rows.mid(headings.row + (headsCorps ? 0 : 1)), .warnings = sheet.warnings};
    qsizetype width = 0;
    for (const Row& row : rows.mid(qMax<qsizetype>(0, headings.row)))
        width = qMax(width, row.cells.size());
    if (headings.row < 0) {
        preview.columns.resize(width);
        guessColumns(preview, rules);
    } else {
        preview.headings = rows[headings.row].cells;
        preview.columns = columns;
        preview.columns.resize(width);
        if (headsCorps)
            preview.headings[preview.headings.indexOf(filledCells(rows[headings.row]).first())].clear();
        findNames(preview, words.lore().troopsKey, words.lore().unitIsOneBase);
        readTitle(preview, rows.first(headings.row), words);
    }
    preview.headings.resize(width);
    findDecimalMark(preview, sheet);
    siftRows(preview, words);
    if (headings.row >= 0)
        checkLengths(preview, sheet, rows[headings.row].cells.size());
    return preview;
}

} // namespace adjutant::roster
