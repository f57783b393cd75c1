#include "model/roster/list_file.h"

#include "model/lists/list_json.h"
#include "model/roster/archive.h"
#include "model/roster/catalogue/conversion.h"
#include "model/roster/list_sheet/table_reader.h"
#include "model/roster/roster_file.h"
#include "model/roster/workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace adjutant::roster {
namespace {

/// What the files turn out to hold.
class ListGatherer {
public:
    explicit ListGatherer(const RuleSet& rules) : rules_(rules) {}

    void add(const ListSource& source) {
        const QByteArray& bytes = source.bytes;
        if (bytes.size() > limits::fileBytes)
            refuseAsTooLarge();
        if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
            addArchive(source);
        else if (bytes.startsWith("\xD0\xCF\x11\xE0"))
            addSheets(readXls(bytes));
        else
            addText(source);
    }

    lists::ArmyList finish() {
        if (lists_.size() + (documents_.empty() ? 0 : 1) != 1)
            throw Error(msg("Choose one list, or one catalogue with its game system"));
        return lists_.isEmpty() ? catalogue::listOf(std::move(documents_), rules_) : lists_.first();
    }

private:
    void addArchive(const ListSource& source) {
        Archive archive(source.bytes);
        if (isXlsx(archive)) {
            addSheets(readXlsx(archive));
        } else if (archive.has("content.xml")) {
            Xml content(archive.read("content.xml"));
            addSheets(readOds(content));
        } else {
            static const QRegularExpression ofCatalogue(R"(\.(cat|gst)$)", QRegularExpression::CaseInsensitiveOption);
            const QStringList all = archive.names();
            const QStringList names = all.size() == 1 ? all : all.filter(ofCatalogue);
            if (names.isEmpty())
                throw Error(msg("This is not an army list: it is a zip with no catalogue in it"));
            for (const QString& name : names)
                addText({all.size() == 1 ? source.name : name, archive.read(name)});
        }
    }

    void addSheets(const QList<Sheet>& sheets) {
        const Sheet* best = nullptr;
        list_sheet::Headings headings;
        int tables = 0;
        for (const Sheet& sheet : sheets) {
            const list_sheet::Headings found = list_sheet::findListHeadings(sheet.rows, rules_);
            tables += found.row >= 0 ? 1 : 0;
            if (found.row >= 0 && found.known > headings.known) {
                headings = found;
                best = &sheet;
            }
        }
        if (!best)
            throw Error(
                msg("This is not an army list: no sheet has headings such as “Name”, “Points”, “Min” and “Max”"));
        lists::ArmyList& list = lists_.emplace_back(list_sheet::listOfSheet(*best, headings, rules_));
        if (tables > 1)
            list.notRead << words("Of the workbook's %1 sheets, only “%2” was read", sheets.size(), best->name);
    }

    void addXml(const QString& file, const QString& text) {
        Xml xml(text);
        if (catalogue::isDocument(xml))
            documents_.emplace_back(catalogue::readDocument(xml)).file = file.isEmpty() ? xml.name() : file;
        else if (xml.is("document"))
            addSheets(readOds(xml));
        else if (xml.is("roster"))
            throw Error(msg("This is an army, and not the list that it was chosen from. Import it as an army"));
        else
            throw Error(msg("This is not an army list: it is XML of another kind (%1)", xml.name().left(40)));
    }

    void addText(const ListSource& source) {
        if (source.bytes.startsWith("%PDF"))
            throw Error(msg("A PDF cannot be read. Paste its text, or type it into a spreadsheet"));
        QList<Text> warnings;
        const QString text = decodeText(source.bytes, warnings);
        const QString trimmed = text.trimmed();
        static const QRegularExpression markup(R"(^<([?!]|[\w:]{2,}[\s>/]|[\w:]*$))");
        if (trimmed.isEmpty())
            throw Error(msg("The file is empty"));
        if (markup.match(trimmed.left(200)).hasMatch()) {
            addXml(source.name, trimmed);
        } else if (trimmed.startsWith(u'{')) {
            lists_ << lists::listOfFile(trimmed.toUtf8());
        } else {
            lists::ArmyList& list = lists_.emplace_back(list_sheet::listOfText(text, rules_));
            if (!warnings.isEmpty())
                list.notes = (list.notes + u'\n' + Text::sentences(warnings).toString()).trimmed();
        }
    }

    const RuleSet& rules_;
    QList<lists::ArmyList> lists_;
    std::vector<catalogue::Document> documents_;
};

} // namespace

QList<ListSource> listSources(const QStringList& paths) {
    QList<ListSource> sources;
    for (const QString& path : paths) {
        try {
            sources << ListSource{QFileInfo(path).fileName(), readRosterFile(path)};
        } catch (const Error& error) {
            throw error.within(path);
        }
    }
    return sources;
}

lists::ArmyList readList(const QList<ListSource>& sources, const RuleSet& rules) {
    ListGatherer gatherer(rules);
    for (const ListSource& source : sources) {
        try {
            gatherer.add(source);
        } catch (const Error& error) {
            throw source.name.isEmpty() ? error : error.within(source.name);
        }
    }
    lists::ArmyList list = gatherer.finish();
    if (list.rules != rules.info().id)
        throw Error(msg("This list is for the rule set “%1”, and not for “%2”", list.rules, rules.info().id));
    if (list.name.isEmpty())
        list.name = QFileInfo(sources.first().name).completeBaseName();
    return list;
}

} // namespace adjutant::roster
