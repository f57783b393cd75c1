#include "model/reference/rule_sheet.h"

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/reference/chart_table.h"
#include "model/report/plot.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

#include <algorithm>
#include <memory>

namespace adjutant {
namespace {

constexpr int largestType = 13;
constexpr int smallestType = 9;
constexpr double gutter = 20;

const QString separator = "&nbsp;· ";

QString escaped(const Text& text) {
    return text.toString().toHtmlEscaped();
}

QString muted(const QString& html) {
    return "<span style='color: #555'>" + html + "</span>";
}

QString sourceMark(const QString& rule, Origin origin) {
    return muted("(" + (rule + u' ' + nameOf(origin).toString()).trimmed().toHtmlEscaped().replace(u' ', "&nbsp;") +
                 ")");
}

/// The battle with its troops fresh and all on the table, so that the sheet holds from first turn to last.
Battle asMustered(Battle battle) {
    battle.units.removeIf([](const Unit& unit) { return unit.is(status::hidden) || unit.is(status::merged); });
    for (Unit& unit : battle.units) {
        unit.statuses.clear();
        unit.set(field::strength, unit.startStrength());
    }
    battle.engagements.clear();
    battle.dues.clear();
    return battle;
}

/// Those that some unit of this battle states.
QList<Question> fieldsInUse(const RuleSet& rules, const Battle& battle) {
    QList<Question> fields = rules.info().unitFields;
    fields.removeIf([&](const Question& field) {
        return std::ranges::none_of(battle.units, [&](const Unit& unit) { return unit.fields.contains(field.key); });
    });
    return fields;
}

/// A chart that is chiefly a row for each kind of troops or weapon keeps only the kinds in this battle.
Chart forTroopsIn(const Battle& battle, const QList<Question>& fields, Chart chart) {
    for (const Question& field : fields) {
        const auto isKind = [&](const Alternative& row) { return field.indexOf(row.id) >= 0; };
        if (std::ranges::count_if(std::as_const(chart.rows), isKind) * 4 < chart.rows.size() * 3)
            continue;
        chart.rows.removeIf([&](const Alternative& row) {
            return isKind(row) && std::ranges::none_of(battle.units, [&](const Unit& unit) {
                       return unit.fields.value(field.key, field.fallback) == Value(row.id);
                   });
        });
        break;
    }
    return chart;
}

/// In a game of the players' own nothing goes without saying, so it is given `inFull`.
QString profileOf(const RuleSet& rules, const QList<Question>& fields, const Unit& unit, bool inFull) {
    QStringList traits;
    if (inFull)
        traits << escaped(rules.info().strengthName) + "&nbsp;" + QString::number(unit.strength());
    for (const Question& field : fields) {
        const Value value = unit.fields.value(field.key, field.fallback);
        const bool unremarkable =
            field.kind == AnswerKind::Choice ? !inFull && value == field.fallback : !value.toBool();
        if (value.isNone() || unremarkable || !rules.army().applies(unit, field.key))
            continue;
        if (field.kind == AnswerKind::YesNo)
            traits << escaped(field.label);
        else if (field.kind == AnswerKind::Choice && !inFull)
            traits << escaped(field.describe(value));
        else
            traits << escaped(field.label) + "&nbsp;" + escaped(field.describe(value));
    }
    return traits.join(separator);
}

/// A chart of one column as a paragraph, which takes a third of the room.
QString runIn(const ChartTable& table) {
    QStringList rows;
    for (const QStringList& row : table.rows)
        rows << row.first().toHtmlEscaped() + "&nbsp;<b>" + row.last().toHtmlEscaped() + "</b>";
    return rows.join(separator);
}

struct Placed {
    std::unique_ptr<QTextDocument> text;
    QPointF at;
};

Placed typeset(const QString& html, int pixels, double width) {
    auto text = std::make_unique<QTextDocument>();
    text->setDefaultFont(fontToPrint(PlotStyle::paperFont(pixels), html));
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    text->setHtml(html);
    text->setTextWidth(width);
    return {std::move(text)};
}

/// Down two columns. A part that finds no room is left out.
std::vector<Placed> flow(const QStringList& parts, int pixels, const QRectF& area) {
    const double width = (area.width() - gutter) / 2;
    std::vector<Placed> placed;
    QPointF at = area.topLeft();
    for (const QString& part : parts) {
        Placed next = typeset(part, pixels, width);
        const QSizeF size = next.text->size();
        const bool overflows = at.y() + size.height() > area.bottom();
        const bool inLastColumn = at.x() > area.left();
        if (size.width() > width + (gutter / 2) || size.height() > area.height())
            continue;
        if (overflows && inLastColumn) {
            if (area.bottom() - at.y() < area.height() / 8)
                break;
            continue; // one tall chart must not cost the rest of the column
        }
        next.at = overflows ? QPointF(area.left() + width + gutter, area.top()) : at;
        at = next.at + QPointF(0, size.height() + (pixels * 0.35));
        placed.push_back(std::move(next));
    }
    return placed;
}

void paint(QPainter& painter, const Placed& placed) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.translate(placed.at);
    placed.text->documentLayout()->draw(&painter, context);
    painter.translate(-placed.at);
}

} // namespace

RuleSheet::RuleSheet(const RuleSet& rules, const Battle& battle)
    : title_(words("%1: rules sheet", battle.name)), subtitle_(rules.info().name.toString()) {
    if (subtitle_ == battle.name)
        subtitle_ = rules.info().source.toString();
    const Battle fresh = asMustered(battle);
    addOptions(rules, fresh);
    addPhases(rules, fresh);
    addTroops(rules, fresh);
    addCharts(rules, fresh);
    addRules(rules);
}

void RuleSheet::addSection(const QString& heading, QStringList parts) {
    if (parts.isEmpty())
        return;
    parts.first().prepend(
        "<table width='100%' cellspacing='0' cellpadding='2' style='margin-top: 5px; margin-bottom: 3px'>"
        "<tr><td bgcolor='#e6e4dc'><b>" +
        heading.toHtmlEscaped() + "</b></td></tr></table>");
    parts_ << parts;
}

void RuleSheet::addOptions(const RuleSet& rules, const Battle& battle) {
    QStringList parts;
    for (const Option& option : rules.info().options) {
        const Question& question = option.question;
        const Value value = battle.options.value(question.key, question.fallback);
        const bool isSwitch = question.kind == AnswerKind::YesNo;
        if (isSwitch ? !value.toBool() : value == question.fallback)
            continue;
        const Text name = isSwitch ? question.label : msg("%1: %2", question.label, question.describe(value));
        const auto chosen = question.indexOf(value.toString());
        QStringList details;
        for (const auto& [difference, cells] : option.comparison)
            details << escaped(msg("%1: %2", difference, cells.value(chosen)));
        if (const Text own = question.alternatives.value(chosen).hint; details.isEmpty())
            details << escaped(own.isEmpty() ? question.hint : own);
        parts << "<div><b>" + escaped(name) + ".</b> " + details.join(separator) + "</div>";
        cited_ << option.rules;
    }
    addSection(words("Optional rules in play"), parts);
}

void RuleSheet::addPhases(const RuleSet& rules, Battle battle) {
    QStringList parts;
    QStringList said;
    for (const Phase& phase : std::as_const(battle.phases)) {
        QStringList lines;
        for (const Moment& moment : battle.momentsOf(1)) {
            battle.now = moment;
            for (const Reminder& reminder :
                 moment.phase == phase.id ? rules.display().reminders(battle) : QList<Reminder>()) {
                const Rule* rule = rules.findRule(reminder.rule);
                const QString line = escaped(reminder.text);
                if (said.contains(line))
                    continue;
                said << line;
                cited_ << reminder.rule;
                lines << "<div style='margin-left: 12px'>" + line +
                             (rule ? " " + sourceMark(rule->id, rule->origin) : "") + "</div>";
            }
        }
        const QString name = "<div><b>" + escaped(phase.name) + "</b></div>";
        parts << name + lines.value(0) << lines.mid(1);
    }
    addSection(words("Sequence of play"), parts);
}

void RuleSheet::addTroops(const RuleSet& rules, const Battle& battle) {
    const QList<Question> fields = fieldsInUse(rules, battle);
    for (const Side& side : battle.sides) {
        QStringList profiles;
        QHash<QString, QStringList> names;
        for (const Unit& unit : battle.unitsOf(side.id)) {
            const QString profile = profileOf(rules, fields, unit, battle.sheet.contains("values"));
            if (!names.contains(profile))
                profiles << profile;
            if (!names[profile].contains(unit.name))
                names[profile] << unit.name;
        }
        QStringList parts;
        for (const QString& profile : std::as_const(profiles))
            parts << "<div><b>" + names[profile].join(", ").toHtmlEscaped() + ".</b> " + profile + "</div>";
        addSection(side.name, parts);
    }
}

void RuleSheet::addCharts(const RuleSet& rules, const Battle& battle) {
    QStringList parts;
    for (const Chart& chart : rules.info().charts) {
        const ChartTable table = tableOf(forTroopsIn(battle, rules.info().unitFields, chart), battle.charts);
        if (table.rows.isEmpty())
            continue;
        const QString title = "<div><b>" + escaped(chart.title) + "</b> " + sourceMark(chart.rule, chart.origin) + " ";
        const QString notes = muted(table.notes.join(u' ').toHtmlEscaped());
        if (table.columns.isEmpty())
            parts << title + runIn(table) + ". " + notes + "</div>";
        else
            parts << title + notes + "</div>" + htmlOf(table, "#bbb", 0);
    }
    addSection(words("Charts"), parts);
}

void RuleSheet::addRules(const RuleSet& rules) {
    QStringList parts;
    for (const Rule& rule : rules.info().rules) {
        if (!cited_.contains(rule.id) && rule.origin != Origin::House)
            continue;
        // The players' own are checked against their page a sentence at a time.
        const QString text =
            rule.origin == Origin::House ? "<br>" + escaped(rule.text).replace(". ", ".<br>") : escaped(rule.text);
        const Text reading = rule.reading.isEmpty() ? Text() : msg("Our reading: %1", rule.reading);
        parts << "<div><b>" + escaped(rule.title) + "</b> " + sourceMark(rule.id, rule.origin) + " " + text + " <i>" +
                     escaped(reading) + "</i></div>";
    }
    addSection(words("These rules in full"), parts);
}

QString RuleSheet::html() const {
    return parts_.join(u'\n');
}

PageBlock RuleSheet::page() const {
    const auto draw = [sheet = *this](QPainter& painter, const QRectF& page) {
        Placed head = typeset("<big><big><b>" + sheet.title_.left(120).toHtmlEscaped() + "</b></big></big><br>" +
                                  muted(sheet.subtitle_.toHtmlEscaped()),
                              largestType, page.width());
        head.at = page.topLeft();
        paint(painter, head);
        const QRectF area = page.adjusted(0, head.text->size().height() + 4, 0, -2 * smallestType);
        std::vector<Placed> placed;
        for (int pixels = largestType; pixels >= smallestType && std::ssize(placed) < sheet.parts_.size(); --pixels)
            placed = flow(sheet.parts_, pixels, area);
        for (const Placed& part : placed)
            paint(painter, part);
        if (std::ssize(placed) < sheet.parts_.size()) {
            Placed foot = typeset(muted(escaped(msg("What found no room on this page is on the Rules screen."))),
                                  smallestType, page.width());
            foot.at = area.bottomLeft() + QPointF(0, smallestType / 2.0);
            paint(painter, foot);
        }
    };
    return {.draw = draw, .height = std::numeric_limits<double>::max()};
}

} // namespace adjutant
