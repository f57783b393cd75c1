#include "model/roster/roster_file.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/roster/archive.h"
#include "model/roster/army_file.h"
#include "model/roster/battlescribe.h"
#include "model/roster/typed_roster.h"
#include "model/rules/registry.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int mostProblemsNamed = 5;

Preview previewOfText(const QByteArray& bytes, const RuleSet& rules) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(msg("This is an old or password-protected Office file: save it as .xlsx or CSV"));
    if (bytes.startsWith("%PDF"))
        throw Error(msg("This is not a roster that can be read: it is a PDF"));
    QList<Text> warnings;
    const QString text = decodeText(bytes, warnings);
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        throw Error(msg("The file is empty"));
    static const QRegularExpression markup(R"(^<([?!]|[\w:]{2,}[\s>/]|[\w:]*$))");
    static const QRegularExpression json(R"(^(\{\s*("|\}|$)|\[\s*[\[{"\]]))");
    Preview preview;
    if (markup.match(trimmed.left(200)).hasMatch()) {
        preview = previewOfRosterXml(trimmed, rules);
    } else if (json.match(trimmed.left(200)).hasMatch() || trimmed.contains("\"adjutant-army\"")) {
        const Army army = armyOfJson(trimmed.toUtf8());
        preview = previewOf(army, *ruleSet(army.rules));
    } else {
        preview = previewOf(sheetOfText(text, rules), rules);
    }
    preview.warnings += warnings;
    return preview;
}

QList<Preview> previewsOfWorkbook(Archive& archive, const RuleSet& rules) {
    QList<Preview> previews;
    Text refusal = msg("The workbook is empty");
    const QList<Sheet> sheets = readWorkbook(archive);
    for (const Sheet& sheet : sheets) {
        try {
            Preview preview = previewOf(sheet, rules);
            if (sheets.size() > 1) {
                preview.warnings << msg("Of the workbook's %1 sheets, only “%2” was read", sheets.size(), sheet.name);
                preview.name = preview.name.isEmpty() ? sheet.name : preview.name;
            }
            previews << preview;
        } catch (const Error& error) {
            refusal = error.text(); // a sheet of notes beside the roster is no fault
        }
    }
    if (previews.isEmpty())
        throw Error(refusal);
    std::ranges::stable_sort(previews, std::less(), [](const Preview& preview) {
        return std::pair(preview.columnsGuessed, preview.columnOf(Role::Name) < 0);
    });
    return previews;
}

QList<Preview> previewsOfArchive(const QByteArray& bytes, const RuleSet& rules) {
    Archive archive(bytes);
    QStringList names = archive.names();
    if (names.contains("xl/workbook.xml"))
        return previewsOfWorkbook(archive, rules);
    if (names.contains("content.xml"))
        throw Error(msg("This is an OpenDocument file: save it as .xlsx or CSV, or paste its cells"));
    const qsizetype held = names.size();
    if (held > 1)
        names.removeIf([](const QString& name) { return !name.endsWith(".ros", Qt::CaseInsensitive); });
    if (names.size() != 1)
        throw Error(msg("This is not a roster: it is a zip of %1 files, and a roster's holds one", held));
    return {previewOfText(archive.read(names.first()), rules)};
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
    QList<Preview> previews = zipped ? previewsOfArchive(bytes, rules) : QList{previewOfText(bytes, rules)};
    for (Preview& preview : previews) {
        if (preview.name.isEmpty() && preview.rules.isEmpty())
            preview.name = fallbackName;
        if (!preview.exact && std::ranges::count_if(preview.rows, &Row::taken) > limits::unitsInArmy)
            refuseAsTooManyUnits();
    }
    return previews;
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
