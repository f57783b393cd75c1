#include "model/report/prose.h"

#include <QJsonArray>

#include <algorithm>

namespace adjutant {
namespace {

Text inWords(qsizetype count) {
    const QList<Text> small{msg("two"),   msg("three"), msg("four"), msg("five"), msg("six"),
                            msg("seven"), msg("eight"), msg("nine"), msg("ten")};
    return small.value(count - 2, toText(count));
}

/// A hidden unit does not count, or a tag would tell that it has a twin.
bool repeats(const Battle& battle, const QString& name) {
    return std::ranges::count_if(battle.units,
                                 [&](const Unit& unit) { return unit.name == name && !unit.is(status::hidden); }) > 1;
}

/// In the order of the first of each kind.
template <class Kind>
QList<QList<Unit>> grouped(const QList<Unit>& units, Kind kindOf) {
    QList<QList<Unit>> groups;
    for (const Unit& unit : units) {
        const auto like =
            std::ranges::find_if(groups, [&](const auto& group) { return kindOf(group[0]) == kindOf(unit); });
        (like == groups.end() ? groups.emplace_back() : *like) << unit;
    }
    return groups;
}

Text tagsOf(const QList<Unit>& units) {
    QList<Text> tags;
    bool run = units.size() > 2;
    for (qsizetype at = 0; at < units.size(); ++at) {
        tags << toText(units[at].tag);
        const QString& first = units[0].tag;
        run = run && units[at].tag == first.left(1) + QString::number(first.mid(1).toInt() + at);
    }
    return run ? msg("%1 to %2##tags", tags.first(), tags.last()) : Text::list(tags);
}

/// A rule set's first choice about a unit is its kind of troops.
Text troopsOf(const RuleSet& rules, const Unit& unit) {
    const QList<Question>& fields = rules.info().unitFields;
    const auto kind = std::ranges::find(fields, AnswerKind::Choice, &Question::kind);
    return kind == fields.end() ? Text() : kind->describe(unit.fields.value(kind->key, kind->fallback));
}

QJsonValue tagged(const Battle& battle, const QJsonValue& json, const QString& said) {
    if (json.isArray()) {
        QJsonArray parts;
        for (const auto& part : json.toArray())
            parts << tagged(battle, part, said);
        return parts;
    }
    if (!json.isObject())
        return json;
    QJsonObject text = json.toObject();
    if (const Unit* unit = battle.findUnit(UnitId(text.value("unit").toString()))) {
        const QString name = text.value("name").toString();
        if (const QString label = unit->tag + u' ' + name; repeats(battle, name) && !said.contains(label))
            text["name"] = label;
        return text;
    }
    for (const QString& key : text.keys())
        text[key] = tagged(battle, text.value(key), said);
    return text;
}

} // namespace

Text namesOf(const Battle& battle, const UnitIds& units) {
    QList<Unit> named;
    for (const UnitId& id : units)
        named << battle.unit(id);
    QList<Text> parts;
    for (const QList<Unit>& group : grouped(named, [](const Unit& unit) { return unit.name; }))
        parts << (group.size() > 1 ? msg("%1 units of %2 (%3)", inWords(group.size()), group[0].name, tagsOf(group))
                                   : withTags(battle, toText(group[0])));
    return Text::list(parts);
}

Text withTags(const Battle& battle, const Text& text) {
    return Text::fromJson(tagged(battle, text.toJson(), text.toString()));
}

Text rollCallOf(const RuleSet& rules, const QList<Unit>& units) {
    const auto kindOf = [&](const Unit& unit) {
        return std::tuple(unit.name, troopsOf(rules, unit).toString(), unit.strength());
    };
    QList<Text> parts;
    for (const QList<Unit>& group : grouped(units, kindOf)) {
        const auto [name, troops, strength] = kindOf(group[0]);
        const Text each = group.size() > 1 ? msg("%1 each", strength) : toText(strength);
        const bool saysItself = troops.isEmpty() || name.contains(troops, Qt::CaseInsensitive);
        const Text about = msg("%1; %2", tagsOf(group), saysItself ? each : msg("%1, %2", troops, each));
        parts << (group.size() > 1 ? msg("%1 units of %2 (%3)", inWords(group.size()), name, about)
                                   : msg("%1 (%2)", name, about));
    }
    return Text::list(parts);
}

Text commanderOf(const RuleSet& rules, const Command& command) {
    QStringList traits;
    for (const Question& field : rules.info().commandFields) {
        const Value value = command.fields.value(field.key, field.fallback);
        if (value == field.fallback || rules.info().setupFields.contains(field.key))
            continue;
        if (field.kind == AnswerKind::Choice)
            traits << field.describe(value).toString();
        else if (field.kind == AnswerKind::YesNo && value.toBool())
            traits << field.label.toString();
    }
    return traits.isEmpty() ? toText(command) : msg("%1 (%2)", command, traits.join(", "));
}

} // namespace adjutant
