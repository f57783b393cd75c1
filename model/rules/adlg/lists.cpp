// The minima and maxima of army lists, with allies and Greek origins (A21, A29).
#include "model/rules/adlg/lists.h"
#include "model/base/error.h"
#include "model/base/folding.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const Count minimum{"minimum", msg("Minimum"), 0, 999};
const Count maximum{"maximum", msg("Maximum"), 0, 999};
const YesNo ally{"ally", msg("An allied corps")};
const Measure firstAlly = Measure{"first", msg("Points of the first allied corps"), 0, 9999}.withDefault(0);
const Measure secondAlly = Measure{"second", msg("Points of the second allied corps"), 0, 9999}.withDefault(0);
const Words rowName = Words{"name", msg("Row")}.withDefault({});

/// Troops that a row takes in, where one troop type is too narrow or too wide.
struct Group {
    Alternative name;
    QList<Troops> types;
    QList<Weapon> weapons; ///< any, if empty
};

const QList<Group>& groups() {
    static const QList<Group> all{
        {{"cavalry", msg("Medium or heavy cavalry")}, {Troops::MediumCavalry, Troops::HeavyCavalry}},
        {{"knights", msg("Medium or heavy knights")}, {Troops::MediumKnights, Troops::HeavyKnights}},
        {{"light-javelins", msg("Light infantry with javelins")}, {Troops::LightInfantry}, {Weapon::Javelin}},
        {{"light-bows", msg("Light infantry with bows")}, {Troops::LightInfantry}, {Weapon::Bow}},
        {{"light-slings", msg("Light infantry with slings")}, {Troops::LightInfantry}, {Weapon::Sling}},
        {{"light-bows-or-slings", msg("Light infantry with bows or slings")},
         {Troops::LightInfantry},
         {Weapon::Bow, Weapon::Sling}}};
    return all;
}

const OneOf& rowTroops() {
    static const OneOf column = [] {
        QList<Alternative> offered = troops.alternatives;
        offered.first() = {"by-name", msg("Units of that name only")};
        for (const Group& group : groups())
            offered << group.name;
        return OneOf{"troops", msg("Also takes in"), offered}.withDefault("by-name");
    }();
    return column;
}

Choice<Homeland> rowHomeland() {
    Choice<Homeland> column = homeland.hinted(msg("A national row replaces the common row of the same name."));
    column.alternatives.first().label = msg("Common to all");
    return column;
}

Text nameOfRow(const Fields& row) {
    if (!rowName.in(row).trimmed().isEmpty())
        return toText(rowName.in(row));
    return rowTroops().in(row) == rowTroops().fallback.toString() ? msg("A row with no name")
                                                                  : rowTroops().describe(rowTroops().in(row));
}

struct Limits {
    int minimum = 0;
    int maximum = 0;

    Limits forAlly() const { return {(minimum + 1) / 2, (maximum + 1) / 2}; }
};

bool alliesFit(Points together, int points) {
    return together * 100 <= Points(points) * 60;
}

void listLimits(Ruling& ruling) {
    Limits limits;
    limits.minimum = ruling.ask(minimum);
    limits.maximum = ruling.ask(maximum);
    if (limits.minimum > limits.maximum)
        Ruling::refuse(msg("minimum: %1 is more than the maximum of %2", limits.minimum, limits.maximum));
    if (ruling.ask(ally)) {
        ruling.because(A21, msg("An ally's minima and maxima are halved"));
        if (limits.minimum % 2 == 1 || limits.maximum % 2 == 1)
            ruling.because(A21.reading(), msg("Halves are rounded up"));
        limits = limits.forAlly();
    } else {
        ruling.because(A21, msg("The commander-in-chief's own corps keep the list's limits"));
    }
    ruling.report(minimum, limits.minimum);
    ruling.report(maximum, limits.maximum);
}

Text overTheCap(Points together, int points) {
    return msg("The allied corps cost %1 together, over 60% of the budget (%2)", together, points * 60 / 100.0);
}

void twoAllies(Ruling& ruling) {
    const int points = ruling.ask(budget);
    Points together = Points::fromDouble(ruling.ask(firstAlly));
    together += Points::fromDouble(ruling.ask(secondAlly));
    if (ruling.allow(alliesFit(together, points), A21, overTheCap(together, points)))
        ruling.because(A21, msg("Two allied corps may take up to 60% of the budget"));
}

/// So that a row "Hoplites" takes in "Spartan hoplite guard".
QString stemOf(const Fields& row) {
    QString stem = folded(rowName.in(row));
    if (stem.size() > 3 && stem.endsWith(u's'))
        stem.chop(1);
    return stem;
}

bool takesIn(const Fields& row, const Unit& unit) {
    const QString wanted = rowTroops().in(row);
    for (const Group& group : groups())
        if (group.name.id == wanted)
            return group.types.contains(unit.get(troops)) &&
                   (group.weapons.isEmpty() || group.weapons.contains(unit.get(weapon)));
    return wanted == idOf(troops, unit.get(troops));
}

/// The row that the unit names; or else the one that its name and troops fit best. −1 if there is none.
qsizetype rowOf(const Unit& unit, const QList<Fields>& rows, const QStringList& stems) {
    const bool named = !unit.get(listRow).trimmed().isEmpty();
    const QString name = folded(named ? unit.get(listRow) : unit.name);
    qsizetype best = -1;
    std::pair<qsizetype, bool> bestFit{0, false};
    for (qsizetype place = 0; place < rows.size(); ++place) {
        const std::pair fit{name.contains(stems[place]) ? stems[place].size() : 0,
                            !named && takesIn(rows[place], unit)};
        if (fit > bestFit) {
            best = place;
            bestFit = fit;
        }
    }
    return best;
}

/// National rows replace the common ones of the same name; they are not added to them.
QList<Fields> rowsFor(QList<Fields> rows, Homeland origin) {
    QStringList replaced;
    for (const Fields& row : std::as_const(rows))
        if (origin != Homeland::None && homeland.in(row) == origin)
            replaced << stemOf(row);
    rows.removeIf([&](const Fields& row) {
        const Homeland own = homeland.in(row);
        return own == Homeland::None ? replaced.contains(stemOf(row)) : own != origin;
    });
    return rows;
}

/// Corps that are counted together against one set of rows: an ally, or all the rest.
struct Contingent {
    Text name;
    RecordId record;
    QString list;
    Homeland origin = Homeland::None;
    bool isAlly = false;
    QList<Unit> units;
};

QList<Contingent> contingentsOf(const Roster& roster) {
    const Army& army = roster.army;
    const QString ownList = listKey(listNamedBy(army, armyList));
    QList<Contingent> contingents{{msg("Main army"), {}, ownList, chiefOf(army.commands).get(homeland)}};
    for (const Command& corps : army.commands) {
        if (!isAllied(corps, army, army.commands)) {
            contingents.first().units << roster.unitsOf(corps);
            continue;
        }
        const QString list = listKey(listNamedBy(corps, allyList));
        contingents << Contingent{msg("%1, allied", corps), corps.id, list.isEmpty() ? ownList : list,
                                  corps.get(homeland),      true,     roster.unitsOf(corps)};
    }
    return contingents;
}

QList<Warning> checkContingent(const Roster& roster, const Contingent& part, const QList<Fields>& rows) {
    QList<Warning> warnings;
    QStringList stems;
    for (const Fields& row : rows)
        stems << stemOf(row);
    QList<int> counts(rows.size());
    QList<Unit> strays;
    for (const Unit& unit : part.units) {
        if (const auto place = rowOf(unit, rows, stems); place >= 0)
            ++counts[place];
        else
            strays << unit;
    }
    const char* rule = part.isAlly || isGreek(roster.army) ? A21.rule : A29.rule;
    for (qsizetype place = 0; place < rows.size(); ++place) {
        const Fields& row = rows[place];
        Limits limits{*roster.scaled(minimum.in(row)), *roster.scaled(maximum.in(row))};
        if (part.isAlly)
            limits = limits.forAlly();
        if (minimum.in(row) > maximum.in(row))
            warnings << Warning{rule, msg("%1: its minimum is above its maximum", nameOfRow(row))};
        else if (counts[place] < limits.minimum || counts[place] > limits.maximum)
            warnings << Warning{rule,
                                msg("%1: %2 must number %3 to %4, not %5", part.name, nameOfRow(row), limits.minimum,
                                    limits.maximum, counts[place]),
                                part.record};
    }
    if (!strays.isEmpty())
        warnings << Warning{rule,
                            plural(strays.size(), "%1: %n unit is in no row of the list, such as %2",
                                   "%1: %n units are in no row of the list, such as %2", part.name, strays.first()),
                            strays.first().id, true};
    return warnings;
}

Fields row(const Text& name, const char* takes, int least, int most, Homeland origin = Homeland::None) {
    Fields made{{rowName.key, name.toString()}, {rowTroops().key, takes}, {minimum.key, least}, {maximum.key, most}};
    if (origin != Homeland::None)
        made.insert(homeland.key, homeland.write(origin));
    return made;
}

QList<Fields> shippedRows(const QString& list) {
    if (list == "60")
        return {row(msg("Hoplites"), "heavy-spearmen", 8, 24),
                row(msg("Cavalry"), "cavalry", 0, 3),
                row(msg("Thracians"), "by-name", 0, 2),
                row(msg("Peltasts"), "javelinmen", 0, 4),
                row(msg("Slingers"), "light-slings", 0, 6),
                row(msg("Archers"), "light-bows", 0, 6),
                row(msg("Cavalry"), "cavalry", 1, 4, Homeland::Theban),
                row(msg("Cavalry"), "cavalry", 2, 8, Homeland::Thessalian),
                row(msg("Peltasts"), "javelinmen", 4, 8, Homeland::Thessalian)};
    if (list == "61")
        return {row(msg("Cavalry"), "cavalry", 1, 3), row(msg("Thureophoroi"), "medium-spearmen", 6, 24),
                row(msg("Light infantry with bows or slings"), "light-bows-or-slings", 2, 4)};
    return {};
}

ListForm listForm() {
    return {.hint = msg("Copy the limits at 200 points from your book. A unit counts in the row that its name or its "
                        "troops fit. Enter starts the next row."),
            .noList =
                msg("Give the army its list, by number or by name, to have its minima, maxima and errata checked."),
            .columns = {rowName, minimum, maximum, rowTroops(), rowHomeland()}};
}

Text describeList(const QString& list) {
    const Text title = listTitle(list);
    if (list.toInt() == 0)
        return title.isEmpty() ? msg("List “%1”", list) : title;
    return title.isEmpty() ? msg("List %1", list) : msg("List %1, %2", list, title);
}

Text describeListRow(const Fields& row) {
    const Text limits = msg("%1 %2–%3", nameOfRow(row), minimum.in(row), maximum.in(row));
    return homeland.in(row) == Homeland::None ? limits : msg("%1: %2", homeland.nameOf(homeland.in(row)), limits);
}

class Lists : public ArmyLists {
public:
    Lists() : ArmyLists(listForm()) {}

    QStringList listsOf(const Army& army) const override { return listsUsedBy(army); }
    Text nameOfList(const QString& list) const override { return describeList(list); }
    Text describeRow(const Fields& row) const override { return describeListRow(row); }
    QList<Fields> knownRows(const QString& list) const override { return shippedRows(list); }
};

} // namespace

std::shared_ptr<const ArmyLists> armyLists() {
    return std::make_shared<Lists>();
}

QStringList listsUsedBy(const Army& army) {
    QStringList lists{listKey(listNamedBy(army, armyList))};
    for (const Command& corps : army.commands)
        lists << listKey(listNamedBy(corps, allyList));
    lists.removeAll(QString());
    lists.removeDuplicates();
    return lists;
}

QList<Warning> checkLimits(const Roster& roster) {
    const Army& army = roster.army;
    QList<Warning> warnings;
    if (const QList<Command> allies = roster.allies(); allies.size() >= 2 && isGreek(army)) {
        Points together;
        for (const Command& corps : allies)
            together += roster.pointsOf(corps);
        if (!alliesFit(together, army.get(budget)))
            warnings << Warning{A21.rule, overTheCap(together, army.get(budget)), allies.last().id};
    }
    if (!listsUsedBy(army).isEmpty() && !roster.scaled(0))
        return warnings << Warning{
                   A29.rule,
                   msg("List limits are not checked: at %1 points they are in your book", army.get(budget)),
                   {},
                   true};
    QStringList unentered;
    for (const Contingent& part : contingentsOf(roster)) {
        QList<Fields> rows;
        try {
            rows = carriedRows(army, part.list);
        } catch (const Error& error) {
            warnings << Warning{A29.rule, error.text()};
        }
        if (rows.isEmpty())
            rows = shippedRows(part.list);
        if (!rows.isEmpty()) {
            warnings << checkContingent(roster, part, rowsFor(rows, part.origin));
        } else if (!part.list.isEmpty() && !unentered.contains(part.list)) {
            unentered << part.list;
            warnings << Warning{A29.rule,
                                msg("%1: select the army and add the rows from your book, to have its limits checked",
                                    describeList(part.list)),
                                {},
                                true};
        }
    }
    return warnings;
}

QList<Procedure> listProcedures() {
    return {{.id = ProcedureId("adlg.list-limits"),
             .title = msg("List limits"),
             .summary = msg("A row's minimum and maximum, for the main army or an ally."),
             .rules = {"A21"},
             .facts = {minimum, maximum, ally},
             .alone = listLimits},
            {.id = ProcedureId("adlg.two-allies"),
             .title = msg("Two allied corps"),
             .summary = msg("Whether they stay within 60% of the budget."),
             .rules = {"A21"},
             .facts = {budget, firstAlly, secondAlly},
             .alone = twoAllies}};
}

} // namespace adjutant::adlg
