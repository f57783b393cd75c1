#include "model/army/army_edit.h"
#include "model/base/error.h"
#include "model/lists/wording.h"
#include "model/roster/columns.h"
#include "model/roster/handouts.h"
#include "model/roster/printing.h"
#include "model/roster/traits.h"
#include "model/roster/vocabulary.h"

#include <QJsonArray>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// Units that would read the same.
struct LikeUnits {
    QString name;
    QString traits;
    QStringList figures;
    Points each;
    QStringList tags;

    bool isLike(const LikeUnits& other) const {
        return name == other.name && traits == other.traits && figures == other.figures && each == other.each;
    }
};

QString sheetCell(const QString& html, const char* attributes = "") {
    return QString("<td ") + attributes + '>' + html + "</td>";
}

QString captioned(const QString& caption, const QString& text) {
    return "<div style='font-size:9px;color:#444'>" + escaped(caption) + "</div><div style='font-size:14px'>" +
           (text.isEmpty() ? "&nbsp;" : escaped(text)) + "</div>";
}

class TournamentSheet {
public:
    TournamentSheet(const Army& army, const RuleSet& rules)
        : army_(army), rules_(rules), info_(rules.info()), face_(lists::faceOf(rules)), profile_(profileFields(rules)) {
    }

    QList<PageBlock> blocks() const {
        QString rows = headings();
        qsizetype lines = 0;
        for (const Command& command : army_.commands) {
            const QList<LikeUnits> groups = groupsOf(command);
            rows += commandRow(command);
            for (const LikeUnits& group : groups) {
                rows += unitRow(group);
                lines += 1 + (group.name.size() + group.traits.size()) / (profile_.isEmpty() ? 55 : 30);
            }
            lines += 2;
        }
        // A long army gets smaller type before it gets a second page.
        const int size = lines <= 32 ? 12 : lines <= 44 ? 10 : 9;
        const int padding = lines <= 32 ? 3 : lines <= 44 ? 2 : 1;
        return {{"<div style='font-size:22px;font-weight:bold'>" + escaped(army_.name) + "</div><div>" +
                 escaped(headline(army_, rules_)) + "</div>" + particulars() + summary() + grid(size, padding) + rows +
                 "</table>"}};
    }

private:
    static QString grid(int size, int padding) {
        return QString("<table width='100%' border='1' cellspacing='0' cellpadding='%1' style='margin-top:8px;"
                       "border-collapse:collapse;border-color:#999;border-style:solid;font-size:%2px'>")
            .arg(QString::number(padding), QString::number(size));
    }

    lists::SharedList listOf(const CommandId& command) const {
        try {
            return command.isEmpty() ? lists::listOf(army_, rules_) : lists::listOf(army_, command, rules_);
        } catch (const Error&) {
            return {}; // the verdict tells of a damaged list, and the army can still be printed
        }
    }

    /// What is not known is left blank, to be written in.
    QString particulars() const {
        const lists::SharedList list = listOf({});
        QString name = list ? list->name : QString();
        QStringList date;
        if (const int year = Value(army_.get(lists::yearField)).toInt(); year != 0)
            date << lists::describeYears({year, year}).toString();
        for (const lists::Variant& variant : list ? lists::variantsOf(army_, *list) : QList<lists::Variant>())
            if (variant.years.isOpen())
                name += " · " + variant.name;
            else
                date << variant.name;
        if (name.isEmpty())
            name = army_.fields.value(face_.nameKey).spelling();
        return grid(12, 4) + "<tr>" +
               sheetCell(captioned(field::player.label.toString(), army_.get(field::player)), "width='34%'") +
               sheetCell(captioned(words("Army list"), name), "width='40%'") +
               sheetCell(captioned(words("Date of the army"), date.join(" · ")), "width='26%'") + "</tr></table>";
    }

    /// The rule set's own figures, such as initiative, camp and break point.
    QString summary() const {
        QStringList facts;
        for (const Text& total : rules_.army().totals(army_)) {
            const QString line = total.toString();
            if (std::ranges::none_of(army_.commands, [&](const Command& command) { return isAbout(total, command); }))
                facts << line;
        }
        for (const Question& field : info_.armyFields) {
            if (field.key == face_.nameKey || field.key == lists::yearField.key ||
                facts.join(u'\n').contains(describe(army_, QList<Question>{field}).value(0, "\n\n") + u','))
                continue;
            facts += stated(army_, field, field.key == loreOf(rules_).campKey);
        }
        return facts.isEmpty()
                   ? QString()
                   : "<div style='margin-top:8px;font-weight:bold'>" + escaped(facts.join("  ·  ")) + "</div>";
    }

    /// A total that a command's own row gives already.
    bool isAbout(const Text& total, const Command& command) const {
        return face_.commanderCost && total.toJson().toArray().at(1) == toText(command).toJson();
    }

    static QStringList stated(const Record& record, const Question& field, bool evenIfUsual) {
        return evenIfUsual ? QStringList{words("%1: %2", field.label, field.describe(valueOf(record, field)))}
                           : describe(record, QList<Question>{field});
    }

    QString headings() const {
        const auto heading = [](const QString& text, const char* attributes) {
            return sheetCell("<span style='font-size:9px'>" + escaped(text) + "</span>", attributes);
        };
        QString row = heading(words("Units"), "align='center' width='38'") + heading(words("Troops"), "") +
                      heading(words("Tags"), "width='70'") +
                      heading(info_.strengthName.toString(), "align='center' width='52'");
        for (const Question& figure : profile_)
            row += heading(figure.label.toString(), "align='center' width='24'");
        if (info_.hasPoints)
            row += heading(words("Each"), "align='right' width='42'") +
                   heading(words("Points"), "align='right' width='46'");
        return "<thead><tr>" + row + "</tr></thead>";
    }

    QString commandRow(const Command& command) const {
        QStringList facts;
        for (const Question& field : info_.commandFields)
            facts += stated(command, field, field.key == loreOf(rules_).commanderKey);
        if (const auto list = lists::hasOwnList(command, rules_) ? listOf(command.id) : nullptr;
            list && !facts.join(u'\n').contains(list->name))
            facts << list->name;
        Points points = face_.commanderCost ? face_.commanderCost(command, army_) : Points();
        const QString commander = face_.commanderCost ? toText(points).toString() : QString();
        for (const Unit& unit : unitsOf(army_, command.id))
            points += rules_.army().points(unit, army_);
        QString row = "<td colspan='" + QString::number(4 + profile_.size()) + "'><b>" + escaped(command.name) +
                      "</b>" + (facts.isEmpty() ? QString() : " · " + escaped(facts.join(" · "))) + "</td>";
        if (info_.hasPoints)
            row += sheetCell(commander, "align='right'") +
                   sheetCell("<b>" + toText(points).toString() + "</b>", "align='right'");
        return "<tr bgcolor='#e8e8e8'>" + row + "</tr>";
    }

    /// With the options that are no trait of the rule set, and without the figures of its price.
    QStringList traitsOf(Unit unit, const lists::ArmyList* list) const {
        for (const QString& key : face_.priceKeys + QStringList{face_.entryNameKey})
            unit.fields.remove(key);
        QStringList traits = describe(unit, rules_);
        const lists::ListEntry* entry = list ? list->findEntry(unit.get(lists::entryField)) : nullptr;
        const lists::Choices choices = lists::choicesOf(unit);
        for (const lists::ListOption& option : entry ? entry->options : QList<lists::ListOption>()) {
            const int times = choices.value(option.id);
            const QString said = stemmed(unit.name + u' ' + traits.join(u' '));
            if (times > option.least && option.adds.isEmpty() && !said.contains(stemmed(option.name)) &&
                (option.sets.isEmpty() || !loreOf(rules_).unitIsOneBase))
                traits << (times == 1 ? option.name : option.name + " × " + QString::number(times));
        }
        if (const Unit* host = unit.get(field::joined).isEmpty() ? nullptr : findUnit(army_, unit.get(field::joined)))
            traits << words("With %1", host->tag);
        return traits;
    }

    QList<LikeUnits> groupsOf(const Command& command) const {
        const lists::SharedList list = listOf(command.id);
        QList<LikeUnits> groups;
        for (const Unit& unit : unitsOf(army_, command.id)) {
            LikeUnits own{unit.name,
                          traitsOf(unit, list.get()).join(", "),
                          {QString::number(unit.strength())},
                          rules_.army().points(unit, army_)};
            for (const Question& figure : profile_)
                own.figures << figure.describe(valueOf(unit, figure)).toString();
            const auto like = std::ranges::find_if(groups, [&](const LikeUnits& group) { return group.isLike(own); });
            (like == groups.end() ? groups.emplace_back(own) : *like).tags << unit.tag;
        }
        return groups;
    }

    /// "A1–A4, A7".
    static QString shortened(const QStringList& tags) {
        const auto follows = [](const QString& tag, const QString& before) {
            const qsizetype digits =
                std::ranges::find_if(before, [](QChar letter) { return letter.isDigit(); }) - before.begin();
            return tag == before.left(digits) + QString::number(before.mid(digits).toLongLong() % 100000 + 1);
        };
        QStringList runs;
        for (qsizetype first = 0, last = 0; first < tags.size(); first = ++last) {
            while (last + 1 < tags.size() && follows(tags[last + 1], tags[last]))
                ++last;
            runs << (last == first ? tags[first] : tags[first] + u'–' + tags[last]);
        }
        return runs.join(", ");
    }

    QString unitRow(const LikeUnits& group) const {
        const int count = static_cast<int>(group.tags.size());
        QString row = sheetCell(QString::number(count), "align='center'") +
                      sheetCell("<b>" + escaped(group.name) + "</b>" +
                                (group.traits.isEmpty() ? QString() : " · " + escaped(group.traits))) +
                      sheetCell(escaped(shortened(group.tags)));
        for (const QString& figure : group.figures)
            row += sheetCell(escaped(figure),
                             figure.size() > 2 ? "align='center' style='font-size:8px'" : "align='center'");
        if (info_.hasPoints)
            row += sheetCell(toText(group.each).toString(), "align='right'") +
                   sheetCell(toText(group.each * count).toString(), "align='right'");
        return "<tr>" + row + "</tr>";
    }

    const Army& army_;
    const RuleSet& rules_;
    const RuleSetInfo& info_;
    const ArmyLists& face_;
    QList<Question> profile_;
};

} // namespace

QList<PageBlock> tournamentSheet(const Army& army, const RuleSet& rules) {
    return TournamentSheet(army, rules).blocks();
}

} // namespace adjutant::roster
