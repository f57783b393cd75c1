// The minima and maxima of army lists, with allies and Greek origins (A21, A29).
#include "model/rules/adlg/lists.h"
#include "model/base/error.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const Count minimum{"minimum", msg("Minimum"), 0, 999};
const Count maximum{"maximum", msg("Maximum"), 0, 999};
const YesNo ally{"ally", msg("An allied corps")};
const Measure firstAlly = Measure{"first", msg("Points of the first allied corps"), 0, 9999}.withDefault(0);
const Measure secondAlly = Measure{"second", msg("Points of the second allied corps"), 0, 9999}.withDefault(0);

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

QList<lists::Contingent> contingentsOf(const Army& army) {
    const auto originOf = [](const Command& corps) { return QStringList{idOf(homeland, corps.get(homeland))}; };
    QList<lists::Contingent> parts{
        {msg("Main army"), {}, originOf(chiefOf(army.commands)), isGreek(army) ? A21.rule : A29.rule}};
    for (const Command& corps : army.commands)
        if (isAllied(corps, army, army.commands))
            parts << lists::Contingent{msg("%1, allied", corps), corps.id, originOf(corps), A21.rule};
    return parts;
}

void askForChief(const Army& army, lists::ArmyVerdict& verdict) {
    if (!army.commands.isEmpty() && !chiefOf(army.commands).get(inChief))
        verdict.unchecked << Warning{A24.rule, msg("No corps is marked as the commander-in-chief's"),
                                     chiefOf(army.commands).id, true};
}

} // namespace

ArmyLists armyLists(const Charts& charts) {
    ArmyLists face{.rule = A29.rule,
                   .nameKey = armyList.key,
                   .allyNameKey = allyList.key,
                   .entryNameKey = listRow.key,
                   .chiefKey = inChief.key,
                   .kitKeys = {troops.key, quality.key, weapon.key, impact.key, armour.key, twoHanded.key,
                               impetuous.key, furiousCharge.key, missileSupport.key, pavise.key, stakes.key,
                               expendable.key},
                   .priceKeys = {extraPoints.key}};
    face.shipped = [] {
        QList<lists::ArmyList> all = exampleLists();
        for (const char* key : {"60", "61"})
            all << publishedList(key).value_or(lists::ArmyList());
        return all;
    };
    face.implied = [](const Army& army, const Command* corps) {
        return listNamed(army, listKey(corps ? listNamedBy(*corps, allyList) : listNamedBy(army, armyList)));
    };
    face.ofRows = listOfRows;
    face.isSameList = [](const QString& one, const QString& other) { return listKey(one) == listKey(other); };
    face.amend = applyErrata;
    face.ignoresDates = comesAtAnyDate;
    face.contingents = contingentsOf;
    face.scaled = [charts](int units, const Army& army, bool isAlly) {
        const std::optional<int> whole = Roster{charts, army}.scaled(units);
        return whole && isAlly ? Limits{0, *whole}.forAlly().maximum : whole;
    };
    face.commanderCost = [charts](const Command& corps, const Army& army) {
        return Roster{charts, army}.commanderPoints(corps);
    };
    face.review = askForChief;
    return face;
}

QStringList listsUsedBy(const Army& army) {
    QStringList lists{listKey(listNamedBy(army, armyList))};
    for (const Command& corps : army.commands)
        lists << listKey(listNamedBy(corps, allyList));
    lists.removeAll(QString());
    lists.removeDuplicates();
    return lists;
}

QList<Warning> checkAllies(const Roster& roster) {
    const Army& army = roster.army;
    QList<Warning> warnings;
    if (const QList<Command> allies = roster.allies(); allies.size() >= 2 && isGreek(army)) {
        Points together;
        for (const Command& corps : allies)
            together += roster.pointsOf(corps);
        if (!alliesFit(together, army.get(budget)))
            warnings << Warning{A21.rule, overTheCap(together, army.get(budget)), allies.last().id};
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
