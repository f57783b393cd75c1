#include "model/roster/army_file.h"

#include "model/army/army_face.h"
#include "model/base/csv.h"
#include "model/base/folding.h"
#include "model/base/json.h"
#include "model/roster/cells.h"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int version = 1;
const QString formatName = "adjutant-army";

/// Never translated: a file must open in any language. The columns of fields, headed by their keys, go before the
/// notes.
const QList<std::pair<Role, QString>>& ownHeadings() {
    static const QList<std::pair<Role, QString>> headings{{Role::Kind, "Adjutant army " + QString::number(version)},
                                                          {Role::Name, "Name"},
                                                          {Role::Tag, "Tag"},
                                                          {Role::Command, "Command"},
                                                          {Role::Strength, "Strength"},
                                                          {Role::Computed, "Computed points"},
                                                          {Role::Notes, "Notes"},
                                                          {Role::TroopType, "Troop type"},
                                                          {Role::Rules, "Rules"},
                                                          {Role::Id, "Id"},
                                                          {Role::OtherFields, "Other fields"}};
    return headings;
}

int versionIn(const QString& heading) {
    static const QRegularExpression marker(R"(^adjutant ?army ?(\d{1,6})$)");
    return marker.match(foldedWords(heading.left(40))).captured(1).toInt();
}

void checkVersion(int stated) {
    if (stated > version)
        throw Error(msg("This army was written by a newer Adjutant (format %1; this one reads %2)", stated, version));
}

Column columnHeaded(const QString& heading) {
    if (versionIn(heading) > 0)
        return {Role::Kind};
    for (const auto& [role, own] : ownHeadings())
        if (foldedWords(heading) == foldedWords(own))
            return {role};
    return heading.trimmed().isEmpty() ? Column() : Column{Role::Field, foldedWords(heading).replace(u' ', u'-')};
}

/// Fills in cells by their columns' meaning, and adds a column for each field that has none yet.
class TableWriter {
public:
    explicit TableWriter(const RuleSet& rules) : profile_(profileKeys(rules)) {
        const RuleSetInfo& info = rules.info();
        for (const Question& field :
             QList<Question>{field::statedPoints} + unitFieldsOf(rules) + info.commandFields + info.armyFields)
            if (columnHeaded(field.key) == Column{Role::Field, field.key} && !fieldKeys_.contains(field.key))
                fieldKeys_ << field.key;
    }

    void add(const char* kind, const auto& record, const QList<Question>& declared, QMap<Role, QString> cells) {
        Line line{std::move(cells)};
        line.own.insert({{Role::Kind, kind}, {Role::Name, record.name}, {Role::Id, record.id}});
        Fields others;
        for (auto field = record.fields.begin(); field != record.fields.end(); ++field) {
            const QString text = field->spelling();
            const Question* question = findQuestion(declared, field.key());
            const bool comesBack =
                question && !text.isEmpty() && readField(*question, text, profile_.contains(field.key())) == *field;
            if (comesBack && field.key() == field::strength.key)
                line.own.insert(Role::Strength, text);
            else if (field.key() == field::notes.key && !field->toString().isEmpty())
                line.own.insert(Role::Notes, text);
            else if (comesBack && fieldKeys_.contains(field.key()))
                line.fields.insert(field.key(), text);
            else
                others.insert(field.key(), *field);
        }
        if (!others.isEmpty())
            line.own.insert(Role::OtherFields, QString::fromUtf8(json::compact(toJson(others))));
        lines_ << line;
    }

    void fill(Preview& preview) const {
        for (const auto& [role, heading] : ownHeadings()) {
            for (const QString& key : role == Role::Notes ? fieldKeys_ : QStringList()) {
                if (std::ranges::any_of(lines_, [&](const Line& line) { return line.fields.contains(key); })) {
                    preview.headings << key;
                    preview.columns << Column{Role::Field, key};
                }
            }
            preview.headings << heading;
            preview.columns << Column{role};
        }
        for (const Line& line : lines_) {
            Row row{static_cast<int>(preview.rows.size()) + 2};
            for (const Column& column : std::as_const(preview.columns))
                row.cells << (column.role == Role::Field ? line.fields.value(column.field)
                                                         : line.own.value(column.role));
            preview.rows << row;
        }
    }

private:
    struct Line {
        QMap<Role, QString> own;
        QHash<QString, QString> fields;
    };

    QStringList profile_;
    QStringList fieldKeys_;
    QList<Line> lines_;
};

/// A unit's row names its command, unless that name could mean another.
QHash<QString, QString> commandCells(const Army& army) {
    QHash<QString, int> uses{{QString(), 1}};
    for (const Command& command : army.commands) {
        ++uses[command.name];
        ++uses[command.id];
    }
    QHash<QString, QString> cells;
    for (const Command& command : army.commands)
        cells.insert(command.id, uses[command.name] == 1 ? command.name : command.id);
    return cells;
}

} // namespace

QByteArray jsonOf(const Army& army) {
    return QJsonDocument(QJsonObject{{"format", formatName}, {"version", version}, {"army", toJson(army)}}).toJson();
}

Army armyOfJson(const QByteArray& bytes) {
    const bool hasArmy = bytes.contains("\"army\""); // spares parsing a large file of something else
    const QJsonObject file = hasArmy ? json::parseObject(bytes) : QJsonObject();
    if (file.value("format") != formatName)
        throw Error(msg("This is not a roster: it is JSON, but not an army that Adjutant exported"));
    checkVersion(json::integer(file, "version"));
    const QJsonObject army = json::object(file, "army");
    json::string(army, "rules");
    json::refuseOtherKeys(army, {"id", "name", "rules", "fields", "commands", "units"});
    for (const char* list : {"commands", "units"})
        json::list(army, list, [](const QJsonObject& record) {
            json::refuseOtherKeys(record, {"id", "name", "tag", "type", "command", "fields", "side", "statuses"});
            checkVitalFields(json::fields(record, "fields"));
            return true;
        });
    return armyFromJson(army);
}

Preview previewOf(const Army& army, const RuleSet& rules) {
    const RuleSetInfo& info = rules.info();
    const auto computed = [&](Points points) { return info.hasPoints ? Value(points.toDouble()).spelling() : ""; };
    const auto unitFields = unitFieldsOf(rules) + QList<Question>{field::strength, field::statedPoints};
    const auto commands = commandCells(army);
    TableWriter writer(rules);
    writer.add("army", army, info.armyFields, {{Role::Rules, army.rules}});
    for (const Command& command : army.commands)
        writer.add("command", command, info.commandFields, {});
    for (const Unit& unit : army.units)
        writer.add("unit", unit, unitFields,
                   {{Role::Tag, unit.tag},
                    {Role::Command, commands.value(unit.command)},
                    {Role::TroopType, unit.type},
                    {Role::Computed, computed(rules.army().points(unit, army))}});
    Preview preview{.name = army.name, .rules = army.rules, .decimalMark = u'.', .exact = true};
    writer.fill(preview);
    return preview;
}

QByteArray csvOf(const Army& army, const RuleSet& rules) {
    const auto line = [](const QStringList& cells) {
        QList<Value> values;
        for (const QString& cell : cells) {
            const Value number(cell.toDouble());
            values << (cell.startsWith(u'-') && cell.back().isDigit() && number.spelling() == cell ? number : cell);
        }
        return csvRow(values);
    };
    const Preview table = previewOf(army, rules);
    QByteArray written = csvStart + line(table.headings);
    for (const Row& row : table.rows)
        written += line(row.cells);
    return written;
}

bool isOurHeading(const QStringList& cells) {
    return std::ranges::any_of(cells, [](const QString& cell) { return versionIn(cell) > 0; });
}

Preview previewOfOurSheet(const QList<Row>& rows, bool endsMidLine) {
    Preview preview{.headings = rows.first().cells, .rows = rows.mid(1), .decimalMark = u'.', .exact = true};
    for (const QString& heading : std::as_const(preview.headings)) {
        checkVersion(versionIn(heading));
        preview.columns << columnHeaded(heading);
    }
    for (Row& row : preview.rows) {
        for (QString& cell : row.cells)
            cell = withoutFormulaGuard(cell);
        if (!row.cells.mid(preview.headings.size()).join(QString()).isEmpty()) {
            row.fault = msg("it has more cells than there are headings");
        } else if (endsMidLine && &row == &preview.rows.last() && row.cells.size() < preview.headings.size()) {
            row.fault = msg("it stops before the last column, so the file may have been cut short");
        } else if (const QString kind = foldedWords(row.cell(preview.columnOf(Role::Kind))); kind == "army") {
            preview.name = row.cell(preview.columnOf(Role::Name));
            preview.rules = row.cell(preview.columnOf(Role::Rules)).trimmed();
        } else if (saysTotal(kind.isEmpty() ? row.cell(preview.columnOf(Role::Name)) : kind) ||
                   (kind.isEmpty() && !readNumber(row.cell(preview.columnOf(Role::Strength))))) {
            row.taken = false;
            preview.warnings << msg("Row %1 was left out, as it seems to be no unit: %2", row.number,
                                    row.cells.join(u' ').simplified().left(60));
        } else if (!QStringList{"command", "unit", ""}.contains(kind)) {
            row.fault = msg("it is marked as neither “army”, “command” nor “unit”");
        }
    }
    return preview;
}

} // namespace adjutant::roster
