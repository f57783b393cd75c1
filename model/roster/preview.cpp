#include "model/roster/preview.h"

#include "model/roster/cells.h"
#include "model/roster/row_reader.h"
#include "model/roster/spellings.h"
#include "model/roster/traits.h"

#include <algorithm>

namespace adjutant::roster {

void Preview::setColumn(qsizetype index, const Column& column) {
    if (column.role != Role::Notes && column.role != Role::Traits)
        std::ranges::replace(columns, column, Column());
    columns[index] = column;
}

void Preview::setCell(qsizetype row, qsizetype column, const QString& text) {
    Row& changed = rows[row];
    changed.cells.resize(qMax(changed.cells.size(), column + 1));
    changed.cells[column] = exact ? text : cleaned(text);
    changed.fault = {};
    changed.doubt = {};
}

void Preview::setKind(qsizetype row, RowKind kind) {
    // What was taken for kit may be a unit's name.
    if (const qsizetype name = columnOf(Role::Name), kit = columnOf(Role::Traits);
        kind == RowKind::Unit && isText && name >= 0 && kit >= 0 && rows[row].cell(name).isEmpty()) {
        const QString words = rows[row].cell(kit);
        setCell(row, name, words.section(u',', 0, 0));
        setCell(row, kit, words.section(u',', 1));
    }
    rows[row].kind = kind;
    rows[row].taken = kind != RowKind::Other;
    rows[row].doubt = {};
}

QList<std::pair<RowKind, Text>> rowKinds(const RuleSet& rules) {
    return {{RowKind::Unit, msg("Unit")},
            {RowKind::Kit, msg("Its kit")},
            {RowKind::Models, msg("Its models")},
            {RowKind::Cost, msg("Its cost")},
            {RowKind::Command, rules.info().commandName},
            {RowKind::Commander, msg("Commander")},
            {RowKind::Section, msg("Heading##in a list")},
            {RowKind::Army, msg("Army")},
            {RowKind::Total, msg("Total")},
            {RowKind::Other, msg("Left out")}};
}

QString describeOutcome(const RowOutcome& outcome, const Army& army, const RuleSet& rules) {
    const RuleSetInfo& info = rules.info();
    QStringList parts;
    QString traits;
    if (outcome.units > 0) {
        const Unit& unit = army.units[outcome.firstUnit];
        const bool byUnits = outcome.units > 1 || info.strengthAsPips;
        parts << words("%1 × %2", byUnits ? outcome.units : unit.strength(), unit.name);
        if (info.hasPoints)
            parts << words("%1 pts", rules.army().points(unit, army) * outcome.units);
        traits = describe(unit, rules).join(", ");
    } else if (outcome.command >= 0) {
        const Command& command = army.commands[outcome.command];
        parts << command.name;
        traits = describe(command, info.commandFields).join(", ");
    }
    if (!outcome.unknown.isEmpty())
        parts << words("Not understood: %1", outcome.unknown.join(", "));
    parts << traits;
    parts.removeAll(QString());
    return parts.join(" · ");
}

void checkVitalFields(const Fields& fields) {
    for (const Question& vital : QList<Question>{field::strength, field::statedPoints})
        if (fields.contains(vital.key))
            vital.checked(fields[vital.key]);
}

std::optional<Value> readField(const Question& field, const QString& cell, bool ofProfile) {
    if (field.kind == AnswerKind::YesNo) {
        const auto yes = readYesNo(cell.trimmed());
        return yes ? std::optional(Value(*yes)) : std::nullopt;
    }
    if (field.kind == AnswerKind::Count || field.kind == AnswerKind::Measure) {
        const auto typed = readNumber(cell);
        const Value value = typed ? Value(typed->value / (typed->doubtfulMark == u'.' ? 1000 : 1)) : Value(cell);
        return ofProfile || fits(field, value) ? std::optional(value) : std::nullopt;
    }
    if (fits(field, cell))
        return field.checked(cell);
    const QString stems = stemmed(cell);
    for (const Alternative& choice : field.alternatives)
        for (const QString& name : QStringList{choice.id} + spellingsOf(choice.label))
            if (stemmed(name) == stems)
                return field.checked(choice.id);
    return {};
}

} // namespace adjutant::roster
