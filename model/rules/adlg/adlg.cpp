#include "model/army/priced_by_charts.h"
#include "model/rules/adlg/lists.h"
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

RuleSetInfo describeRules() {
    return {
        .id = "adlg",
        .name = msg("L'Art de la Guerre"),
        .summary = msg("Ancient and medieval battles by the third edition, with its official amendments."),
        .source = msg("Official amendments for L'Art de la Guerre, third edition"),
        .strengthName = msg("Cohesion"),
        .commandName = msg("Corps"),
        .strengthAsPips = true,
        .hasPoints = true,
        .phases = {{phase::initiative, msg("Initiative"), PhaseKind::Setup},
                   {phase::deployment, msg("Deployment"), PhaseKind::Setup},
                   {phase::movement, msg("Movement")},
                   {phase::shooting, msg("Shooting")},
                   {phase::melee, msg("Melee")},
                   {phase::rout, msg("Rout and pursuit")},
                   {phase::armyCheck, msg("Army check")}},
        .options = {{weightedOption, {"A19"}}},
        .statuses = {{.id = routed,
                      .name = msg("Routed"),
                      .quickWords = msg("rout routs dead destroyed##quick entry"),
                      .offTable = true},
                     {.id = fled, .name = msg("Fled"), .quickWords = msg("flee flees##quick entry"), .offTable = true},
                     {.id = displaced, .name = msg("Displaced")},
                     {.id = disordered, .name = msg("Disordered"), .quickWords = msg("disorder##quick entry")}},
        .armyFields = {budget, armyList, year, camp, scouting, terrain},
        .commandFields = {rank, inChief, allied, unreliable, homeland, allyList, extraPoints},
        .unitFields = {troops, quality, weapon, impact, armour, twoHanded, impetuous, furiousCharge, missileSupport,
                       pavise, stakes, expendable, includesCommander, listRow, weight, extraPoints},
        .sideState = {campLost, campValue, role},
        .commandState = {commandPoints, freePoint, resolve, inMeleeAtStart, commanderLost},
        .procedures = setupProcedures() + commandProcedures() + chargeProcedures() + chargeStepProcedures() +
                      shootingProcedures() + meleeProcedures() + combatProcedures() + routProcedures() +
                      demoralisationProcedures() + listProcedures()};
}

class Rules : public RuleSet, public ArmyLists, public PricedByCharts {
public:
    explicit Rules(const QMap<QString, Fields>& ownCells = {})
        : RuleSet(describeRules()), ArmyLists(listForm()), prices_(chartsInForce(info().charts, ownCells)) {}

    std::shared_ptr<const RuleSet> withCells(const QMap<QString, Fields>& ownCells) const override {
        return std::make_shared<Rules>(ownCells);
    }

    void begin(Play& play) const override {
        for (const Unit& unit : QList(play.battle().units)) {
            if (unit.strength() > 0 || !classOf(unit))
                continue;
            const int cohesion = chartFigure(play, "troops", idOf(troops, unit.get(troops)), "cohesion");
            play.set(unit.id, field::strength, cohesion);
            play.set(unit.id, field::startStrength, cohesion);
        }
    }

    void enterPhase(Play& play) const override {
        const QString now = play.battle().now.phase;
        if (now == phase::initiative)
            play.fallsDue(procedure::initiative, {}, {});
        else if (now == phase::movement)
            callForCommandRolls(play);
        else if (now == phase::melee)
            for (const Engagement& fight : QList(play.battle().engagements))
                play.fallsDue(procedure::melee, fight.id, {});
    }

    void leavePhase(Play& play) const override {
        if (play.battle().now.phase == phase::movement)
            endMovement(play);
    }

    void settle(Play& play) const override {
        for (const Unit& unit : QList(play.battle().units)) {
            const bool isDisordered = unit.onTable() && unit.strength() < unit.startStrength();
            if (isDisordered != unit.is(disordered))
                isDisordered ? play.give(unit.id, disordered) : play.clear(unit.id, disordered);
        }
        watchDemoralisation(play);
    }

    void judge(Play& play) const override { judgeBattle(play); }

    void lose(Play& play, const QString& unit, int amount) const override {
        loseCohesion(play, unit, amount);
        provoke(play, play.unit(unit));
    }

    void suffer(Play& play, const QString& unit, const QString& status) const override {
        if (status == routed || status == disordered) {
            if (status == routed)
                routUnit(play, unit);
            else if (!play.unit(unit).is(disordered))
                loseCohesion(play, unit, 1);
            provoke(play, play.unit(unit));
        } else {
            RuleSet::suffer(play, unit, status);
        }
    }

    void rally(Play& play, const QString& unit) const override { regainCohesion(play, unit); }

    QList<Gauge> gauges(const Battle& battle, const QString& side) const override {
        return {demoralisationGauge(battle, side)};
    }

    CommandSummary summary(const Battle& battle, const Command& corps) const override {
        CommandSummary sums = RuleSet::summary(battle, corps);
        if (corps.get(commanderLost))
            sums.note = msg("lost##commander");
        else if (corps.get(resolve) == Resolve::Hesitant)
            sums.note = msg("hesitant");
        else if (isAllied(corps, battle.side(corps.side), battle.commandsOf(corps.side)))
            sums.note = msg("allied");
        else if (corps.get(unreliable))
            sums.note = msg("unreliable");
        if (corps.fields.contains(commandPoints.key))
            sums.state = corps.get(freePoint) ? msg("%1+1 CP", corps.get(commandPoints))
                                              : msg("%1 CP", corps.get(commandPoints));
        return sums;
    }

    QList<Badge> badges(const Battle& battle, const Unit& unit) const override {
        QList<Badge> shown = RuleSet::badges(battle, unit);
        // The pips show disorder already, and nothing else shows the opponent.
        if (const Engagement* fight = battle.engagementOf(unit.id))
            if (const QList<Unit> enemies = membersOf(battle, *fight, battle.enemyOf(unit.side)); !enemies.isEmpty())
                shown.prepend({msg("v %1##in melee with", enemies.first().tag)});
        return shown;
    }

    QList<Reminder> reminders(const Battle& battle) const override { return remindersFor(battle); }

    bool applies(const Unit& unit, const QString& key) const override { return fieldApplies(unit, key); }
    Points cost(const Unit& unit, const Army& /*army*/) const override { return unitCost(unit, prices_); }
    Points otherCosts(const Army& army) const override { return commandersAndCampCost(army, prices_); }
    QList<Text> totals(const Army& army) const override { return armyTotals({*this, prices_, army}); }
    QList<Warning> check(const Army& army, const Fields& options) const override {
        return checkArmy({*this, prices_, army}, options);
    }

    QStringList listsOf(const Army& army) const override { return listsUsedBy(army); }
    Text nameOfList(const QString& list) const override { return describeList(list); }
    Text describeRow(const Fields& row) const override { return describeListRow(row); }
    QList<Fields> knownRows(const QString& list) const override { return shippedRows(list); }

private:
    Charts prices_;
};

} // namespace

std::shared_ptr<const RuleSet> rules() {
    return std::make_shared<Rules>();
}

} // namespace adjutant::adlg
