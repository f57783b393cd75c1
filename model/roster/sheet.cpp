#include "model/roster/sheet.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/roster/code_pages.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>
#include <csv.h>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// Room for a full army with its commands, headings and totals.
constexpr int longestSheet = 3 * limits::unitsInArmy;
constexpr qsizetype sampleSize = 64 * 1024;

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    const qsizetype pairs = qMin(bytes.size(), sampleSize) / 2;
    qsizetype low = 0;
    qsizetype high = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        low += bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0;
        high += bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0;
    }
    if (2 * qMax(low, high) > pairs)
        return low > high ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    return {};
}

/// Code pages do not name themselves, so take the one in which the most of the text is usual letters.
QString decodeCodePage(const QByteArray& bytes, QList<Text>& warnings) {
    const auto usualIn = [](const QString& text) {
        static const QString usual = "éèêëàâäáçîïíôöóùûüúñßœæøåÉ’–—“”«»½×°\u00a0";
        return std::ranges::count_if(text,
                                     [](QChar letter) { return letter.unicode() > 127 && usual.contains(letter); });
    };
    const QByteArray sample = bytes.left(sampleSize);
    const char* best = nullptr;
    qsizetype most = -1;
    for (const char* name : {"windows-1252", "macintosh", "IBM850"}) {
        if (const qsizetype usual = usualIn(*fromCodePage(name, sample)); usual > most) {
            most = usual;
            best = name;
        }
    }
    warnings << msg("The file does not give its encoding, so %1 was guessed. If names look wrong, save it as UTF-8.",
                    QString(best));
    return *fromCodePage(best, bytes);
}

/// libcsv calls back from C, so nothing may be thrown until it returns.
struct Parsed {
    QList<Row> rows;
    QStringList cells;
    int width = 0;
    int number = 1;
    bool afterReturn = false;

    static void endCell(void* text, std::size_t size, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        ++parsed.width;
        if (size == 0) // a spreadsheet may save a million rows of these
            return;
        parsed.cells.resize(qMin(parsed.width, widestSheet + 1));
        parsed.cells.last() = QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size));
    }
    static void endRow(int ending, void* state) {
        auto& parsed = *static_cast<Parsed*>(state);
        const bool restOfPair = ending == '\n' && parsed.afterReturn && parsed.width == 0;
        parsed.afterReturn = ending == '\r';
        if (!parsed.cells.isEmpty()) {
            parsed.cells.resize(qMax<qsizetype>(parsed.cells.size(), qMin(parsed.width, widestSheet)));
            parsed.rows << Row{parsed.number, std::exchange(parsed.cells, {})};
        }
        parsed.width = 0;
        parsed.number += restOfPair ? 0 : 1;
    }
};

/// A cell such as `"Old Guard" Triarii` is not quoted, though it begins as if it were. This quotes it.
QString withNicknamesQuoted(const QString& text, QChar separator) {
    if (!text.contains(u'"'))
        return text;
    const QString end = QRegularExpression::escape(separator) + R"(\r\n)";
    // A cell that is well quoted is passed over whole, so that nothing in it is taken for the start of another.
    const QRegularExpression cell("(?<![^" + end + R"(]) *+(?:"(?:[^"]++|"")*+" *+(?![^)" + end +
                                  R"(])|("[^"\r\n]++")" + R"((?![\p{L}\p{N}"])(?:[^")" + end + R"(]++|"[^")" + end +
                                  R"(]*+")++)(?![^)" + end + "]))");
    QString mended;
    qsizetype from = 0;
    for (const auto& match : cell.globalMatch(text)) {
        if (match.capturedLength(1) == 0)
            continue;
        mended += text.mid(from, match.capturedStart(1) - from) + u'"' + match.captured(1).replace(u'"', "\"\"") + u'"';
        from = match.capturedEnd(1);
    }
    return mended + text.mid(from);
}

/// The row in which a quotation is left open, or 0.
int parse(const QByteArray& bytes, char quote, Sheet& sheet) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, sheet.separator.toLatin1());
    csv_set_quote(&parser, quote);
    csv_set_blk_size(&parser, sampleSize);
    Parsed parsed;
    const auto collect = [&] {
        for (const Row& row : std::exchange(parsed.rows, {}))
            sheet.add(row.number, row.cells);
    };
    for (qsizetype at = 0; at < bytes.size(); at += sampleSize) {
        csv_parse(&parser, bytes.constData() + at, qMin(sampleSize, bytes.size() - at), Parsed::endCell, Parsed::endRow,
                  &parsed);
        collect();
        if (parsed.cells.size() > widestSheet)
            sheet.add(parsed.number, parsed.cells);
        if (!sheet.excess.isEmpty())
            return 0;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI); // only now, so that a stray 6" in a cell is let through
    if (csv_fini(&parser, Parsed::endCell, Parsed::endRow, &parsed) != 0)
        return parsed.number;
    collect();
    return 0;
}

} // namespace

void refuseAsTooManyUnits() {
    throw Error(msg("more than the limit of %1 units an army", limits::unitsInArmy));
}

void Sheet::add(int number, const QStringList& cells, bool hidden) {
    if (!excess.isEmpty() ||
        std::ranges::all_of(cells, [](const QString& cell) { return QStringView(cell).trimmed().isEmpty(); }))
        return;
    if (cells.size() > widestSheet)
        excess = msg("Row %1 has more than the limit of %2 columns", number, widestSheet);
    else if (rows.size() == longestSheet)
        excess = msg("more than the limit of %1 rows, or %2 units an army", longestSheet, limits::unitsInArmy);
    else
        rows << Row{.number = number, .cells = cells, .hidden = hidden};
}

QString decodeText(const QByteArray& bytes, QList<Text>& warnings) {
    const auto wide = wideEncodingOf(bytes);
    QStringDecoder decoder(wide.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    const QString sample = text.left(sampleSize);
    const auto controls =
        std::ranges::count_if(sample, [](QChar letter) { return letter.unicode() < u' ' && !letter.isSpace(); });
    if (controls > 2 + sample.size() / 20)
        throw Error(msg("This is not a roster: it is neither text, a workbook nor a BattleScribe file"));
    if (decoder.hasError() && wide)
        throw Error(msg("The text is damaged or cut short: some of its letters cannot be read"));
    if (decoder.hasError())
        text = decodeCodePage(bytes, warnings);
    return text;
}

Sheet readDelimited(const QString& text, QChar separator, bool sampled) {
    const QByteArray bytes = withNicknamesQuoted(sampled ? text.left(sampleSize / 8) : text, separator).toUtf8();
    const Sheet blank{.separator = separator, .endsMidLine = !text.endsWith(u'\n') && !text.endsWith(u'\r')};
    Sheet sheet = blank;
    const int unclosed = parse(bytes, '"', sheet);
    if (unclosed == 0 || sampled)
        return sheet;
    // Spreadsheets do not quote the cells that they copy, so a name there may begin with a quotation mark of its own.
    if (separator == u'\t' && bytes.count('"') % 2 == 0) {
        sheet = blank;
        parse(bytes, '\xff', sheet);
        return sheet;
    }
    throw Error(msg("Row %1 opens a quotation that never closes. The file may have been cut short.", unclosed));
}

} // namespace adjutant::roster
