#include "model/roster/roster_file.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/roster/archive.h"
#include "model/roster/army_file.h"
#include "model/roster/battlescribe.h"
#include "model/roster/typed_roster.h"
#include "model/roster/workbook.h"
#include "model/rules/registry.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int mostProblemsNamed = 5;

void checkSize(const Preview& preview) {
    const auto isUnit = [](const Row& row) { return row.taken && row.kind == RowKind::Unit; };
    if (!preview.exact && std::ranges::count_if(preview.rows, isUnit) > limits::unitsInArmy)
        refuseAsTooManyUnits();
}

QList<Preview> previewsOfSheets(QList<Sheet> sheets, const RuleSet& rules) {
    constexpr int mostSheets = 100;
    sheets.removeIf([](const Sheet& sheet) { return sheet.rows.isEmpty() && sheet.excess.isEmpty(); });
    QList<Preview> previews;
    Text refusal = msg("The workbook is empty");
    for (const Sheet& sheet : sheets.mid(0, mostSheets)) {
        try {
            Preview preview = previewOf(sheet, rules);
            checkSize(preview);
            if (sheets.size() > 1) {
                preview.warnings << msg("Of the workbook's %1 sheets, only “%2” was read", sheets.size(), sheet.name);
                preview.name = preview.name.isEmpty() ? sheet.name : preview.name;
            }
            previews << preview;
        } catch (const Error& error) {
            refusal = error.text(); // notes, or a long table of prices, beside the roster are no fault
        }
    }
    if (previews.isEmpty())
        throw Error(refusal);
    // A table of prices has names and points, but no counts.
    std::ranges::stable_sort(previews, std::less(), [](const Preview& preview) {
        const auto counts = [&](const Row& row) {
            return row.taken &&
                   !(row.cell(preview.columnOf(Role::Strength)) + row.cell(preview.columnOf(Role::Copies))).isEmpty();
        };
        return std::tuple(preview.columnsGuessed, std::ranges::none_of(preview.rows, counts),
                          preview.columnOf(Role::Name) < 0);
    });
    return previews;
}

QList<Preview> previewsOfXml(const QString& text, const RuleSet& rules) {
    Xml xml(text);
    if (xml.is("document"))
        return previewsOfSheets(readOds(xml), rules);
    if (xml.is("roster") && text.size() > limits::textLength &&
        !text.right(limits::textLength).contains("roster>")) // known at once, however long the file
        throw Error(msg("The file is cut short: it ends on line %1, in the middle of its XML", text.count(u'\n') + 1));
    return {previewOf(readSelections(xml, rules), rules)};
}

Preview previewOfJson(const QByteArray& bytes, const RuleSet& rules) {
    if (bytes.contains("\"roster\"") && !bytes.contains("\"adjutant-army\"")) {
        if (const QJsonValue roster = json::parseObject(bytes).value("roster"); roster.isObject())
            return previewOf(readSelections(roster.toObject(), rules), rules);
    }
    const Army army = armyOfJson(bytes);
    return previewOf(army, *ruleSet(army.rules));
}

QList<Preview> previewsOfText(const QByteArray& bytes, const RuleSet& rules) {
    if (bytes.startsWith("%PDF"))
        throw Error(msg("This is not a roster that can be read: it is a PDF"));
    QList<Text> warnings;
    const QString text = decodeText(bytes, warnings);
    QString trimmed = text.trimmed();
    if (trimmed.startsWith("```") && trimmed.endsWith("\n```")) // as a chat or a forum shows code
        trimmed = trimmed.chopped(3).section(u'\n', 1).trimmed();
    if (trimmed.isEmpty())
        throw Error(msg("The file is empty"));
    static const QRegularExpression markup(R"(^<([?!]|[\w:]{2,}[\s>/]|[\w:]*$))");
    static const QRegularExpression json(R"(^(\{\s*("|\}|$)|\[\s*[\[{"\]]))");
    QList<Preview> previews;
    if (markup.match(trimmed.left(200)).hasMatch())
        previews = previewsOfXml(trimmed, rules);
    else if (json.match(trimmed.left(200)).hasMatch() || trimmed.contains("\"adjutant-army\""))
        previews << previewOfJson(trimmed.toUtf8(), rules);
    else
        previews << previewOfTyped(text, rules);
    for (Preview& preview : previews)
        preview.warnings += warnings;
    return previews;
}

QList<Preview> previewsOfArchive(const QByteArray& bytes, const RuleSet& rules) {
    Archive archive(bytes);
    if (isXlsx(archive))
        return previewsOfSheets(readXlsx(archive), rules);
    if (archive.has("content.xml")) {
        Xml content(archive.read("content.xml"));
        return previewsOfSheets(readOds(content), rules);
    }
    QStringList names = archive.names();
    const qsizetype held = names.size();
    if (held > 1)
        names.removeIf([](const QString& name) { return !name.endsWith(".ros", Qt::CaseInsensitive); });
    if (names.size() != 1)
        throw Error(msg("This is not a roster: it is a zip of %1 files, and a roster's holds one", held));
    return previewsOfText(archive.read(names.first()), rules);
}

} // namespace

QByteArray readRosterFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(msg("The file cannot be opened: %1", file.errorString()));
    if (file.size() > limits::fileBytes)
        refuseAsTooLarge();
    QByteArray bytes = file.read(file.size() > 0 ? file.size() : limits::fileBytes + 1); // a pipe has no size
    if (file.error() != QFile::NoError)
        throw Error(msg("The file cannot be opened: %1", file.errorString()));
    return bytes;
}

QList<Preview> previewsOf(const QByteArray& bytes, const RuleSet& rules, const QString& fallbackName) {
    if (bytes.size() > limits::fileBytes)
        refuseAsTooLarge();
    const bool zipped = bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
    QList<Preview> previews = zipped                                 ? previewsOfArchive(bytes, rules)
                              : bytes.startsWith("\xD0\xCF\x11\xE0") ? previewsOfSheets(readXls(bytes), rules)
                                                                     : previewsOfText(bytes, rules);
    for (Preview& preview : previews) {
        if (preview.name.isEmpty() && preview.rules.isEmpty())
            preview.name = fallbackName;
        checkSize(preview);
    }
    return previews;
}

QString likeliestRules(const QByteArray& bytes, const QString& preferred) {
    QStringList ids = ruleSetIds();
    ids.removeAll(preferred);
    QString best = preferred;
    std::optional<int> bestFit;
    for (const QString& id : QStringList{preferred} + ids) {
        try {
            const auto rules = ruleSet(id);
            const Preview preview = previewsOf(bytes, *rules, {}).first();
            if (!preview.rules.isEmpty())
                return preview.rules;
            if (const int fit = interpret(preview, *rules).fit; !bestFit || fit > *bestFit) {
                best = id;
                bestFit = fit;
            }
        } catch (const Error&) {
            continue; // it is no roster of this game
        }
    }
    return best;
}

bool fitsBetter(const QByteArray& bytes, const RuleSet& rules, const RuleSet& than) {
    try {
        const Preview preview = previewsOf(bytes, rules, {}).first();
        const Imported read = interpret(preview, rules);
        const auto statesMore = [&](const Unit& unit) {
            return std::ranges::any_of(unit.fields.keys(), [&](const QString& key) {
                return findQuestion(rules.info().unitFields, key) && !findQuestion(than.info().unitFields, key);
            });
        };
        const auto doubtsIn = [](const Imported& imported) {
            return imported.warnings.size() + imported.problems.size();
        };
        if ((!preview.rules.isEmpty() && preview.rules != rules.info().id) ||
            std::ranges::none_of(read.army.units, statesMore))
            return false;
        const Imported other = interpret(previewsOf(bytes, than, {}).first(), than);
        return doubtsIn(read) < doubtsIn(other) || (doubtsIn(read) == doubtsIn(other) && read.fit >= other.fit);
    } catch (const Error&) {
        return false; // it is no roster of this game
    }
}

Imported importRoster(const QByteArray& bytes, const RuleSet& rules, const QString& fallbackName) {
    const Preview preview = previewsOf(bytes, rules, fallbackName).first();
    if (preview.columnsGuessed)
        throw Error(msg("This is not a roster: it has no headings such as “Unit”, “Models” and “Points”"));
    Imported imported = interpret(preview, rules);
    QList<Text> causes;
    for (const Problem& problem : imported.problems.mid(0, mostProblemsNamed))
        causes << problem.text;
    if (!causes.isEmpty())
        throw Error(Text::sentences(causes));
    return imported;
}

} // namespace adjutant::roster
