#include "model/roster/list_sheet/headings.h"

#include "model/base/folding.h"
#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster::list_sheet {
namespace {

constexpr int mostRowsAbove = 20;
constexpr int longestHeading = 100;

/// The first of each is the one that we write, in any language, so that a list opens anywhere.
const QList<std::pair<Holds, QString>>& spellings() {
    static const QList<std::pair<Holds, QString>> all{
        {Holds::Kind, ownHeading + ",kind,row,ligne"},
        {Holds::Name, "Name,entry,entrée,unit,unité,nom"},
        {Holds::Category, "Category,categories,catégorie,section"},
        {Holds::Points, "Points,pts,cost,coût,price,prix,budget"},
        {Holds::UnitPoints, "Points a unit,points per unit,unit points,points par unité"},
        {Holds::Least, "Min,minimum,min units,minimum units,at least,mini"},
        {Holds::Most, "Max,maximum,max units,maximum units,at most,maxi"},
        {Holds::LeastModels, "Min models,minimum models,min size,minimum size,min figurines,effectif min"},
        {Holds::MostModels, "Max models,maximum models,max size,maximum size,max figurines,effectif max"},
        {Holds::Traits, "Traits"},
        {Holds::Group, "Group,groupe,within,one of"},
        {Holds::Period, "Period,periods,période,variant,variante"},
        {Holds::Notes, "Notes"},
        {Holds::Id, "Id"},
        {Holds::Other, "Other as JSON"},
        {Holds::Limit, "Limit,limits,limite,min max,mini maxi,units,unités,allowed"},
        {Holds::Size, "Size,unit size,taille"},
        {Holds::Options, "Options,option,upgrades,améliorations"}};
    return all;
}

/// What the readers of rosters make of it.
Heading likeRoster(const QString& text, const Column& column) {
    switch (column.role) {
    case Role::Name:
        return {Holds::Name, text};
    case Role::Points:
    case Role::PointsEach:
        return {Holds::Points, text, {}, column.role == Role::PointsEach};
    case Role::Strength:
        return {Holds::Size, text};
    case Role::Copies:
        return {Holds::Limit, text};
    case Role::TroopType:
    case Role::Traits:
        return {Holds::Traits, text};
    case Role::Notes:
        return {Holds::Notes, text};
    case Role::Field:
        return {Holds::Field, text, column.field};
    default:
        return {Holds::Unknown, text};
    }
}

QList<Heading> headingsIn(const QStringList& cells, const HeadingReader& reader) {
    static const QHash<QString, Holds> byWords = [] {
        QHash<QString, Holds> found;
        for (const auto& [holds, names] : spellings())
            for (const QString& name : names.split(u','))
                found.insert(foldedWords(name), holds);
        return found;
    }();
    QStringList rest = cells;
    for (QString& cell : rest)
        cell = byWords.contains(foldedWords(cell)) ? QString() : cell;
    const QList<Column> columns = reader.recognise(rest);
    QList<Heading> headings;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        Heading heading = likeRoster(cells[index], columns.value(index));
        heading.holds = byWords.value(foldedWords(heading.text), heading.holds);
        // Beside "Name", a second such column says what the troops are.
        const bool isRepeat = std::ranges::count(headings, heading.holds, &Heading::holds) > 0;
        if (isRepeat && heading.holds != Holds::Field && heading.holds != Holds::Traits)
            heading.holds = heading.holds == Holds::Name ? Holds::Traits : Holds::Unknown;
        headings << heading;
    }
    const auto words = std::ranges::find_if(
        headings, [](const Heading& heading) { return heading.holds == Holds::Traits || heading.field == u"troops"; });
    if (words != headings.end() && std::ranges::count(headings, Holds::Name, &Heading::holds) == 0)
        words->holds = Holds::Name;
    return headings;
}

} // namespace

QString headingOf(Holds holds) {
    return std::ranges::find(spellings(), holds, &std::pair<Holds, QString>::first)->second.section(u',', 0, 0);
}

Headings findListHeadings(const QList<Row>& rows, const RuleSet& rules) {
    const HeadingReader reader(rules);
    Headings best{.known = 1};
    for (qsizetype row = 0; row < qMin<qsizetype>(rows.size(), mostRowsAbove); ++row) {
        QStringList cells = rows[row].cells;
        for (QString& cell : cells)
            cell = cleaned(cell.left(longestHeading));
        const QList<Heading> columns = headingsIn(cells, reader);
        const qsizetype known = columns.size() - std::ranges::count(columns, Holds::Unknown, &Heading::holds);
        if (known > best.known && std::ranges::count(columns, Holds::Name, &Heading::holds) > 0)
            best = {row, columns, known};
    }
    return best;
}

} // namespace adjutant::roster::list_sheet
