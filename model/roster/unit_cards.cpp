#include "model/army/army_face.h"
#include "model/battle/journal.h"
#include "model/battle/scenario.h"
#include "model/roster/handouts.h"
#include "model/table/unit_card.h"

namespace adjutant::roster {
namespace {

QString cardLine(const QString& html) {
    return "<div style='font-size:10px;margin-top:2px'>" + html + "</div>";
}

/// In fives, to tick for each loss.
QString lossBoxes(int count) {
    constexpr int most = 100;
    QStringList fives;
    for (int left = qMin(count, most); left > 0; left -= 5)
        fives << QString(qMin(left, 5), u'□').split(QString(), Qt::SkipEmptyParts).join(QChar(0x2060));
    return "<div style='font-size:15px'>" + fives.join(u' ') + "</div>";
}

QString cardHtml(const UnitCard& card, const QString& belongsTo) {
    QString html = "<div style='font-size:15px;font-weight:bold'>" + escaped(card.counter.full()) + "</div>" +
                   cardLine(escaped(belongsTo)) + cardLine("<b>" + escaped(card.strength) + "</b>") +
                   lossBoxes(qMax(card.counter.left, card.counter.outOf));
    QString labels;
    QString values;
    for (const CardFigure& figure : card.profile) {
        labels += "<td align='center' style='font-size:9px'>" + escaped(figure.label) + "</td>";
        values += "<td align='center'><b>" + escaped(figure.value) + "</b></td>";
    }
    if (!card.profile.isEmpty())
        html += "<table width='100%' cellspacing='0' cellpadding='1' bgcolor='#e8e8e8' style='margin-top:3px'><tr>" +
                labels + "</tr><tr>" + values + "</tr></table>";
    for (const CardFigure& figure : card.figures)
        html += cardLine(words("%1: %2", escaped(figure.label), "<b>" + escaped(figure.value) + "</b>"));
    for (const CardLine<QString>& rule : card.specialRules)
        html += cardLine("• " + escaped(rule.text));
    for (const CardLine<UnitId>& companion : card.company)
        html += cardLine(escaped(companion.text));
    return html;
}

} // namespace

QList<PageBlock> unitCards(const Army& army, const RuleSet& rules) {
    // A card is of a unit in a battle, so the army is drawn up against nobody.
    const Journal journal(muster(Scenario{.rules = army.rules, .armies = {army, Army{.rules = army.rules}}}, rules));
    const Battle& battle = journal.battle();
    QStringList cards;
    for (const Command& command : battle.commandsOf(battle.sides.first().id)) {
        for (const Unit& unit : battle.units) {
            if (unit.command != command.id)
                continue;
            const UnitCard card = unitCardOf(rules, journal, unit.id, {});
            cards << cardHtml(card, rules.info().hasPoints ? words("%1 · %2", card.belongsTo,
                                                                   msg("%1 pts", rules.army().points(unit, army)))
                                                           : card.belongsTo);
        }
    }
    QList<PageBlock> blocks;
    for (qsizetype first = 0; first < cards.size(); first += 2)
        blocks << PageBlock{
            "<table width='100%' border='1' cellspacing='0' cellpadding='8' style='border-collapse:collapse;"
            "border-color:#999;border-style:solid'><tr><td width='50%'>" +
            cards[first] + "</td><td width='50%'>" + cards.value(first + 1) + "</td></tr></table>"};
    return blocks;
}

} // namespace adjutant::roster
