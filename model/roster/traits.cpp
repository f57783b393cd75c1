#include "model/roster/traits.h"

#include "model/army/army_face.h"
#include "model/roster/columns.h"

namespace adjutant::roster {
namespace {

/// A default of none or one does; a rate or a budget is worth stating even at its default.
bool goesWithoutSaying(const Question& field, const Value& value) {
    return value == field.fallback && value.toDouble() <= 1;
}

} // namespace

QStringList describe(const Record& record, const QList<Question>& fields) {
    QStringList parts;
    for (const Question& field : fields) {
        const Value value = valueOf(record, field);
        if (goesWithoutSaying(field, value) || value.spelling().isEmpty())
            continue;
        parts << (value == Value(true) ? field.label.toString() : words("%1: %2", field.label, field.describe(value)));
    }
    return parts;
}

QStringList describe(const Unit& unit, const RuleSet& rules) {
    const QStringList profile = profileKeys(rules);
    QStringList parts;
    QList<Question> figures;
    for (const Question& field : rules.info().unitFields) {
        const Value value = valueOf(unit, field);
        if (goesWithoutSaying(field, value) || profile.contains(field.key) || field.key == field::joined.key ||
            !rules.army().applies(unit, field.key))
            continue;
        // "Light armour" explains itself, and "B" does not.
        if (const QString name = field.describe(value).toString(); field.kind == AnswerKind::Choice && name.size() > 2)
            parts << name;
        else if (field.kind == AnswerKind::YesNo)
            parts << describe(unit, QList<Question>{field});
        else
            figures << field;
    }
    parts.removeAll(unit.name);
    return parts + describe(unit, figures);
}

QStringList describeSecrets(const Unit& unit) {
    QStringList parts;
    if (unit.get(field::startsHidden))
        parts << field::startsHidden.label.toString();
    if (unit.get(field::arrives) > 0)
        parts << words("Arrives on turn %1", unit.get(field::arrives));
    return parts;
}

} // namespace adjutant::roster
