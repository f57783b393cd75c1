// Reads back what forumText() wrote.
#include "model/roster/cells.h"
#include "model/roster/list_line.h"
#include "model/roster/spellings.h"
#include "model/roster/text_roster.h"
#include "model/roster/vocabulary.h"
#include "model/rules/registry.h"

namespace adjutant::roster {
namespace {

const QString between = " · ";

/// "- A1 Hoplites · Cohesion: 4 · …". A forum may have changed the bullet.
QRegularExpressionMatch asUnit(const QString& line) {
    static const QRegularExpression unit(
        R"(^\s*+(?:[-•*] )?(\S{1,12}) (.*?) ?· \p{L}{3,12}\s?: ([0-9]{1,4})(?: · (.*))?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return unit.match(line);
}

/// The rule set that a headline begins with.
QString rulesNamedIn(const QString& line) {
    for (const QString& id : line.contains(between) ? ruleSetIds() : QStringList())
        if (spellingsOf(ruleSet(id)->info().name).contains(line.section(between, 0, 0).trimmed()))
            return id;
    return {};
}

std::optional<double> pointsIn(const QString& part) {
    const auto number = part.endsWith("pts") ? readNumber(part) : std::nullopt;
    if (!number)
        return {};
    return number->value / (number->doubtfulMark == u'.' ? 1000 : 1);
}

/// "Pelopidas (Commander: Brilliant)". A name may have brackets of its own.
std::pair<QString, QString> splitTraits(const QString& line, const Vocabulary& vocabulary) {
    constexpr int mostTried = 4;
    qsizetype from = line.endsWith(u')') ? line.size() : 0;
    for (int tried = 0; tried < mostTried && from > 0; ++tried) {
        from = line.lastIndexOf(" (", from - 1);
        if (from < 0)
            break;
        if (const QString traits = line.mid(from + 2).chopped(1); vocabulary.read(traits, Care::Strict).isWhole())
            return {line.left(from), traits};
    }
    return {line, {}};
}

QStringList traitNamesOf(const RuleSet& rules) {
    QStringList names;
    for (const Question& field : rules.info().unitFields) {
        if (field.kind == AnswerKind::YesNo)
            names += spellingsOf(field.label);
        for (const Alternative& choice : field.alternatives)
            names += spellingsOf(choice.label);
    }
    return names;
}

QStringList cellsOfUnit(const QRegularExpressionMatch& unit, const Preview& preview, const LineCutter& cutter,
                        const QStringList& traitNames) {
    QStringList parts = unit.captured(4).split(between, Qt::SkipEmptyParts);
    const auto points = pointsIn(parts.value(parts.size() - 1));
    if (points)
        parts.removeLast();
    QString first = parts.value(0).simplified();
    QMap<QString, QString> profile = cutter.takeProfile(first, 1);
    if (!profile.isEmpty() && first.isEmpty())
        parts.removeFirst();
    else
        profile.clear();
    if (traitNames.contains(unit.captured(2))) // it is not said twice
        parts.prepend(unit.captured(2));
    return cellsFor(preview,
                    {{Role::Tag, unit.captured(1)},
                     {Role::Name, unit.captured(2)},
                     {Role::Strength, unit.captured(3)},
                     {Role::Points, points ? Value(*points).spelling() : QString()},
                     {Role::Traits, parts.join(", ")}},
                    profile);
}

} // namespace

std::optional<Preview> previewOfForumText(const QString& text, const RuleSet& rules) {
    constexpr int longestHead = 4000;
    if (!text.left(longestHead).contains(between.trimmed()))
        return {};
    const QStringList lines = linesOf(QString(text).replace(QChar::Nbsp, u' '));
    Preview preview =
        textPreview(rules, {Role::Tag, Role::Name, Role::Strength, Role::Points, Role::Traits}, hasProfiles(rules));
    preview.describesInFull = true;
    const LineCutter cutter(rules);
    const Vocabulary commands = Vocabulary::ofCommands(rules);
    const QStringList traitNames = traitNamesOf(rules);
    bool hasUnits = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        const QString next = lines.value(index + 1).trimmed();
        if (line.isEmpty())
            continue;
        Row row{.number = static_cast<int>(index) + 1, .source = lines[index]};
        if (const auto unit = asUnit(line); unit.hasMatch()) {
            row.cells = cellsOfUnit(unit, preview, cutter, traitNames);
            hasUnits = true;
        } else if (preview.rules.isEmpty() && !rulesNamedIn(next).isEmpty()) {
            const auto [name, traits] = splitTraits(line, Vocabulary::ofArmies(rules));
            preview.name = name;
            row.kind = RowKind::Army;
            row.cells = cellsFor(preview, {{Role::Traits, traits}}, {});
        } else if (preview.rules.isEmpty() && !rulesNamedIn(line).isEmpty()) {
            preview.rules = rulesNamedIn(line);
            const auto total = pointsIn(line.section(between, -1));
            row.kind = RowKind::Total;
            row.cells = cellsFor(preview, {{Role::Points, total ? Value(*total).spelling() : QString()}}, {});
        } else if (const auto [name, traits] = splitTraits(line, commands);
                   asUnit(next).hasMatch() || (next.isEmpty() && lines.value(index - 1).trimmed().isEmpty() &&
                                               !preview.rules.isEmpty() && index + 1 < lines.size())) {
            row.kind = RowKind::Command;
            row.cells = cellsFor(preview, {{Role::Name, name}, {Role::Traits, traits}}, {});
        } else {
            row.kind = RowKind::Other; // the totals, which are worked out again
            row.taken = false;
            row.isStray = line.startsWith(u'-');
        }
        preview.rows << row;
    }
    return hasUnits || !preview.rules.isEmpty() ? std::optional(preview) : std::nullopt;
}

} // namespace adjutant::roster
