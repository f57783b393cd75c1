#include "model/roster/printing.h"

#include "model/army/army_edit.h"
#include "model/army/army_face.h"
#include "model/roster/columns.h"
#include "model/roster/handouts.h"
#include "model/roster/traits.h"

#include <QPainter>

#include <algorithm>

namespace adjutant::roster {
namespace {

const QString dot = " · ";

QString pointsText(Points points) {
    return words("%1 pts", points);
}

QString profileText(const Unit& unit, const RuleSet& rules) {
    QStringList stats;
    for (const Question& field : profileFields(rules))
        if (const Value value = valueOf(unit, field); !value.isNone())
            stats << field.label.toString() + u' ' + field.describe(value).toString();
    return stats.join("  ");
}

QString small(const QString& text, const char* style = "") {
    return text.isEmpty() ? QString()
                          : QString("<div style='font-size:10px;color:#333;") + style + "'>" + escaped(text) + "</div>";
}

QString cell(const QString& html, int width = 0, const char* align = "left") {
    return QString("<td align='%1'%2>%3</td>")
        .arg(align, width > 0 ? " width='" + QString::number(width) + "'" : QString(), html);
}

QString line(const QString& cells, const char* attributes = "") {
    return QString("<table width='100%' cellspacing='0' cellpadding='2' ") + attributes + "><tr>" + cells +
           "</tr></table>";
}

PageBlock gap(double height, bool keepWithNext) {
    return {.draw = [](QPainter&, const QRectF&) {}, .height = height, .keepWithNext = keepWithNext};
}

/// Boxes in fives, and the rule that ends a unit.
PageBlock tickBoxes(int strength) {
    constexpr int inLine = 40;
    constexpr double pitch = 14.5;
    const int boxes = qBound(0, strength, 10 * inLine);
    const int lines = (boxes + inLine - 1) / inLine;
    const auto draw = [boxes](QPainter& painter, const QRectF& area) {
        painter.setPen(QPen(Qt::black, 0.7));
        for (int box = 0; box < boxes; ++box) {
            const int across = box % inLine;
            const int fives = across / 5;
            const int down = box / inLine;
            painter.drawRect(
                QRectF(area.left() + 43 + across * pitch + fives * 6, area.top() + 2 + down * pitch, 11, 11));
        }
        painter.setPen(QPen(Qt::lightGray, 0.7));
        painter.drawLine(area.bottomLeft(), area.bottomRight());
    };
    return {.draw = draw, .height = lines * pitch + 3};
}

class RosterPages {
public:
    RosterPages(const Army& army, const RuleSet& rules, bool own)
        : army_(army), rules_(rules), info_(rules.info()), own_(own), profile_(profileFields(rules)) {}

    QList<PageBlock> blocks() {
        heading();
        for (const Command& command : army_.commands) {
            QList<Unit> units = unitsOf(army_, command.id);
            const bool hidesAny =
                units.removeIf([&](const Unit& unit) { return !own_ && unit.get(field::startsHidden); });
            if (units.isEmpty() && hidesAny)
                continue;
            commandLine(command);
            for (const Unit& unit : std::as_const(units))
                unitLine(unit);
        }
        return blocks_;
    }

private:
    QString notes(const Record& record) const {
        return own_ ? small(field::notes.in(record.fields).replace(u'\n', dot), "font-style:italic") : "";
    }

    void heading() {
        QStringList facts = describe(army_, info_.armyFields);
        QStringList totals;
        for (const Text& total : own_ ? rules_.army().totals(army_) : QList<Text>())
            totals << total.toString();
        // "Budget: 200, with 6 left" says "Budget: 200" too.
        facts.removeIf([&](const QString& fact) { return totals.join(u'\n').contains(fact + u','); });
        facts << totals;
        blocks_ << PageBlock{"<div style='font-size:22px;font-weight:bold'>" + escaped(army_.name) + "</div><div>" +
                             escaped(own_ ? headline(army_, rules_) : info_.name.toString()) + "</div>" +
                             small(facts.join(dot)) + notes(army_)};
    }

    /// The cells that line up down the page.
    QString figures(const QString& strength, const QStringList& stats, const QString& points) const {
        QString cells = cell(strength, 66, "center");
        for (const QString& stat : stats)
            cells += cell(stat, 27, "center");
        return info_.hasPoints ? cells + cell(points, 50, "right") : cells;
    }

    void commandLine(const Command& command) {
        QStringList stats;
        for (const Question& field : profile_)
            stats << small(field.label.toString());
        const QString title = "<b style='font-size:14px'>" + escaped(command.name) + "</b>" +
                              small(describe(command, info_.commandFields).join(dot)) + notes(command);
        blocks_ << gap(10, true)
                << PageBlock{.html = line(cell(title) + figures(small(info_.strengthName.toString()), stats,
                                                                small(words("Points"))),
                                          "bgcolor='#e8e8e8'"),
                             .keepWithNext = true,
                             .repeats = true};
    }

    void unitLine(const Unit& unit) {
        QStringList stats;
        for (const Question& field : profile_)
            stats << escaped(field.describe(valueOf(unit, field)).toString());
        const QStringList traits = describe(unit, rules_) + (own_ ? describeSecrets(unit) : QStringList());
        const QString details = small(traits.join(dot)) + notes(unit);
        const QString top = line(
            cell("<b>" + escaped(unit.tag) + "</b>", 40) + cell("<b>" + escaped(unit.name) + "</b>") +
            figures(QString::number(unit.strength()), stats, toText(rules_.army().points(unit, army_)).toString()));
        const int wounds = unit.fields.value(loreOf(rules_).woundsKey).toInt();
        blocks_ << PageBlock{.html = top, .keepWithNext = true};
        if (!details.isEmpty())
            blocks_ << PageBlock{.html = "<table style='margin-left:42px' cellspacing='0'><tr><td>" + details +
                                         "</td></tr></table>",
                                 .keepWithNext = true};
        // A lone general or elephant is lost wound by wound.
        blocks_ << tickBoxes(unit.strength() == 1 ? qMax(1, wounds) : unit.strength());
    }

    const Army& army_;
    const RuleSet& rules_;
    const RuleSetInfo& info_;
    bool own_;
    QList<Question> profile_;
    QList<PageBlock> blocks_;
};

/// 40 mm by 8 mm, to go along the back of a usual base.
QList<PageBlock> baseLabels(const Army& army) {
    constexpr double millimetre = 96 / 25.4;
    constexpr QSizeF size(40 * millimetre, 8 * millimetre);
    constexpr int across = 4;
    QList<Unit> units;
    for (const Command& command : army.commands)
        units += unitsOf(army, command.id);
    QList<PageBlock> blocks{{"<b>" + escaped(army.name) + "</b>"}, gap(8, true)};
    for (qsizetype first = 0; first < units.size(); first += across) {
        const auto draw = [size, some = units.mid(first, across)](QPainter& painter, const QRectF& area) {
            QRectF label(area.topLeft() + QPointF(1, 0), size);
            QFont font = painter.font();
            for (const Unit& unit : some) {
                painter.setPen(QPen(Qt::gray, 0.5));
                painter.drawRect(label);
                painter.setPen(Qt::black);
                font.setBold(true);
                font.setPixelSize(17);
                painter.setFont(font);
                QRectF room = label.adjusted(4, 1, -3, -1);
                painter.drawText(room, Qt::AlignVCenter, unit.tag);
                room.setLeft(room.left() + QFontMetricsF(font).horizontalAdvance(unit.tag) + 5);
                font.setBold(false);
                font.setPixelSize(10);
                painter.setFont(font);
                painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                                 QFontMetricsF(font).elidedText(unit.name, Qt::ElideRight, room.width() * 1.6));
                label.translate(size.width(), 0);
            }
        };
        blocks << PageBlock{.draw = draw, .height = size.height()};
    }
    return blocks;
}

} // namespace

QString headline(const Army& army, const RuleSet& rules) {
    QStringList parts{rules.info().name.toString(), plural(army.units.size(), "%n unit", "%n units").toString()};
    if (rules.info().hasPoints)
        parts << pointsText(rules.army().points(army));
    return parts.join(dot);
}

QString forumText(const Army& army, const RuleSet& rules, HiddenUnits hidden) {
    const RuleSetInfo& info = rules.info();
    const auto isLeftOut = [&](const Unit& unit) {
        return hidden == HiddenUnits::LeftOut && unit.get(field::startsHidden);
    };
    const qsizetype shown = army.units.size() - std::ranges::count_if(army.units, isLeftOut);
    const bool isWhole = shown == army.units.size();
    const auto bracketed = [](const QStringList& parts) {
        return parts.isEmpty() ? "" : " (" + parts.join(", ") + u')';
    };
    QStringList lines{army.name + bracketed(describe(army, info.armyFields)),
                      isWhole ? headline(army, rules)
                              : info.name.toString() + dot + plural(shown, "%n unit", "%n units").toString()};
    for (const Command& command : army.commands) {
        QList<Unit> units = unitsOf(army, command.id);
        if (units.removeIf(isLeftOut) > 0 && units.isEmpty())
            continue;
        lines << QString() << command.name + bracketed(describe(command, info.commandFields));
        for (const Unit& unit : std::as_const(units)) {
            QStringList parts{unit.tag + u' ' + unit.name, words("%1: %2", info.strengthName, unit.strength()),
                              profileText(unit, rules), describe(unit, rules).join(", "),
                              info.hasPoints ? pointsText(rules.army().points(unit, army)) : QString()};
            parts.removeAll(QString());
            lines << "- " + parts.join(dot);
        }
    }
    lines << QString();
    for (const Text& total : isWhole ? rules.army().totals(army) : QList<Text>())
        lines << total.toString();
    return lines.join(u'\n').trimmed() + u'\n';
}

QList<PageBlock> pagesOf(const Army& army, const RuleSet& rules, Printout printout) {
    if (printout == Printout::TournamentSheet)
        return tournamentSheet(army, rules);
    if (printout == Printout::UnitCards)
        return unitCards(army, rules);
    return printout == Printout::BaseLabels ? baseLabels(army)
                                            : RosterPages(army, rules, printout == Printout::Roster).blocks();
}

} // namespace adjutant::roster
