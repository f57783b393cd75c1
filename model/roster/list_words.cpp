#include "model/roster/list_words.h"

#include "model/roster/cells.h"
#include "model/roster/row_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

QSet<QString> stemsIn(const QString& phrases) {
    QSet<QString> stems;
    for (const QString& phrase : phrases.split(u',', Qt::SkipEmptyParts))
        stems << stemmed(phrase);
    return stems;
}

/// Stemmed, and without the words that any heading may have: "core" for "Core units (25%)".
QStringList tellingWords(const QString& heading) {
    static const QSet<QString> idle = stemsIn("units,unités,troops,troupes,choices,choix,and,et,the,les,min,max");
    QStringList stems = stemmed(heading).split(u' ', Qt::SkipEmptyParts);
    stems.removeIf([](const QString& stem) { return idle.contains(stem) || stem.front().isDigit(); });
    if (stems.value(0) == "de")
        stems.removeFirst();
    return stems;
}

} // namespace

std::optional<CommandLabel> commandLabelIn(const QString& text) {
    static const QString ordinal =
        R"((?:\d{1,2}(?:st|nd|rd|th|ere?|ère|re|e|[eè]me|°)?|[ivx]{1,4}(?:er|e)?|first|second|)"
        R"(third|fourth|fifth|premier|deuxi[eè]me|troisi[eè]me|quatri[eè]me|left|right|)"
        R"(cent(?:re|er)|main|reserve|allied|ally))";
    static const QString noun = "(?:corps?|command|commandement|division|brigade|wing|flank|aile)";
    static const QString number = R"((?:(?:n[°o]\.? ?|# ?)?\d{1,2}|[ivx]{1,4}|[a-e]|one|two|three|four|gauche|droite?|)"
                                  R"(central|allié))";
    static const QRegularExpression label(
        "^(" + ordinal + " " + noun + "|" + noun + " ?" + number +
            R"(|corps?(?= *(?:$|[-–:(\[]))|(?:command|cent(?:re|er)|vanguard|rearguard)(?=:?$))(?![\w'’])[-–—:,. ]*+)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto match = label.match(text);
    if (!match.hasMatch())
        return {};
    return CommandLabel{match.captured(1), text.mid(match.capturedEnd())};
}

ListWords::ListWords(const RuleSet& rules)
    : lore_(loreOf(rules)), units_(Vocabulary::ofUnits(rules)), commands_(Vocabulary::ofCommands(rules)),
      armies_(Vocabulary::ofArmies(rules)), sections_(stemsIn(lore_.sections + ",configuration,uncategorised")),
      asides_(stemsIn(lore_.asides + ",player,joueur,date,club,faction,units,unités,number of units,"
                                     "nombre d'unités,models in army,total models,total units,army roster")) {}

bool ListWords::isSection(const QString& text) const {
    if (text.size() > longestLabel || stemmed(text).isEmpty())
        return false;
    const QStringList stems = tellingWords(text);
    return sections_.contains(stems.join(u' ')) ||
           std::ranges::all_of(stems, [&](const QString& stem) { return sections_.contains(stem); });
}

Fields ListWords::sectionSays(const QString& text) const {
    // "Infantry and cavalry" says nothing of any one unit.
    const Reading whole = units_.read(text, Care::Strict);
    const QStringList stems = tellingWords(text);
    if (whole.isWhole() && !text.contains(u'&') && stemmed(text).split(u' ').size() <= 2)
        return whole.fields;
    return stems.size() == 1 ? units_.read(text, Care::Loose).fields : Fields();
}

bool ListWords::isCommander(const QString& text) const {
    return !lore_.commanderKey.isEmpty() && commands_.read(text).fields.contains(lore_.commanderKey) &&
           !givesTroops(text);
}

bool ListWords::isAboutArmy(const QString& text) const {
    return text.size() <= 2 * longestLabel && armies_.read(text, Care::Strict).isWhole();
}

bool ListWords::isAside(const QString& label) const {
    return label.size() <= longestLabel && asides_.contains(stemmed(label));
}

bool ListWords::givesTroops(const QString& text) const {
    return lore_.unitIsOneBase && units_.read(text).fields.contains(lore_.troopsKey);
}

QStringList ListWords::splitAtTroops(const QString& line) const {
    static const QStringList numbers = QString("one two three four five six seven eight nine ten eleven twelve "
                                               "une deux trois quatre cinq six sept huit neuf dix onze douze")
                                           .split(u' ');
    static const QRegularExpression item(R"((^[-*• ]*+|[,;+:] *+| (?:and|et) )(?:([0-9]{1,2}(?: ?[x×])?)|()" +
                                             numbers.join(u'|') +
                                             R"()) (?!hand)(\p{L}[^,;+]{0,80}?)(?=[,;+]| (?:and|et) |$))",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!lore_.unitIsOneBase)
        return {line};
    QStringList lines{QString()};
    qsizetype from = 0;
    for (const auto& match : item.globalMatch(line)) {
        if (!givesTroops(match.captured(4)))
            continue;
        lines.last() += line.mid(from, match.capturedStart() - from);
        const QString before = lines.last().trimmed().right(2 * qsizetype(longestLabel));
        if (givesTroops(before) ? !match.captured(1).startsWith(u':') : commandLabelIn(before) || isCommander(before))
            lines << QString();
        else
            lines.last() += match.captured(1);
        const qsizetype spelt = numbers.indexOf(match.captured(3).toLower());
        lines.last() += spelt < 0 ? match.captured(2) : QString::number(spelt % (numbers.size() / 2) + 1);
        from = match.capturedStart(4) - 1;
    }
    lines.last() += line.mid(from);
    return lines;
}

void setPointsLimit(Fields& army, double limit, const RuleSet& rules) {
    if (const Question* field = findQuestion(rules.info().armyFields, loreOf(rules).pointsLimitKey);
        field && limit > 0 && fits(*field, limit))
        army.insert(field->key, limit);
}

} // namespace adjutant::roster
