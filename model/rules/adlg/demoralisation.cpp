// How near an army is to breaking (A28, A18, A19). It is always derived, and never stored.
#include "model/battle/scenario.h"
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {

const Reference<UnitId> fellWith{"fell-with", {}};

namespace {

const Count unitCount{"units", msg("Units, without expendables"), 0, 9999};
const Count disorderedCount{"disordered", msg("Units disordered"), 0, 9999};
const Count fledCount{"fled", msg("Units fled"), 0, 9999};
const Count routedCount{"routed", msg("Units routed"), 0, 9999};
const Count commanderLosses{"commander-losses", msg("Points for commanders lost"), 0, 99};
const Count lossesResult{"losses", msg("Demoralisation points"), 0, 99999};
const Count thresholdResult{"threshold", msg("Break point"), 0, 99999};
const YesNo demoralised{"demoralised", msg("Demoralised")};
const YesNo confirmed = YesNo{"confirm", msg("Has the camp fallen?")}.withDefault(true);
/// On the battle: the broken sides when it was last ended, so that players who choose to play on are left to.
const BattleField<Words> verdictGiven = Words{"broken-sides", {}}.withDefault({});

/// Under A19 the counts of units are sums of weights.
struct Tally {
    int units = 0;
    int disordered = 0;
    int fled = 0;
    int routed = 0;
    int commanders = 0;
    int budget = standardBudget;
    Camp camp = Camp::Plain;
    bool campLost = false;
    std::optional<int> campFromBook;
    bool weighted = false;
};

struct Standing {
    int losses = 0;
    int threshold = 0;
    QList<Reason> working;

    bool isBroken() const { return threshold > 0 && losses >= threshold; }
};

int cell(const Charts& charts, const QString& row) {
    return charts.at(chart::demoralisation, row).toInt();
}

Cite citeFor(const Charts& charts, const QString& row) {
    return charts.isHouse(chart::demoralisation, row) ? A28.as(Origin::House) : A28;
}

/// Nothing where it is Book.
std::optional<std::pair<int, Cite>> knownCampValue(const Charts& charts, Camp kind, int points) {
    if (points == standardBudget)
        return std::pair(cell(charts, idOf(camp, kind) + "-camp"), citeFor(charts, idOf(camp, kind) + "-camp"));
    if (kind == Camp::Fortified && (points == 300 || points == 400))
        return std::pair(points == 300 ? 9 : 12, A18);
    return {};
}

bool hasCampRow(int points) {
    return points == 100 || points == 300 || points == 400;
}

int campValueFromBook(Ruling& ruling, Camp kind, int points) {
    const QString row = QString::number(points);
    return hasCampRow(points) ? ruling.fromBook(campValue, chart::camp, cellKey(row, idOf(camp, kind)))
                              : ruling.ask(campValue.required().hinted(msg("Read it from your book.")));
}

Standing standingOf(const Tally& tally, const Charts& charts) {
    Standing standing;
    const auto line = [&](Cite cite, const Text& text, const Text& amount) {
        standing.working << Reason{cite.rule, cite.origin, text, amount};
    };
    const auto lose = [&](Cite cite, int points, const Text& text) {
        standing.losses += points;
        if (points != 0)
            line(cite, text, Text::number(points));
    };
    if (tally.weighted) {
        lose(A19, tally.disordered, msg("Disordered, by weight"));
        lose(A19, tally.fled, msg("Fled, by weight"));
        lose(A19, 2 * tally.routed, msg("Routed, at double weight"));
    } else {
        lose(citeFor(charts, "disordered"), tally.disordered * cell(charts, "disordered"),
             plural(tally.disordered, "%n unit disordered", "%n units disordered"));
        lose(citeFor(charts, "fled"), tally.fled * cell(charts, "fled"),
             plural(tally.fled, "%n unit fled", "%n units fled"));
        lose(citeFor(charts, "routed"), tally.routed * cell(charts, "routed"),
             plural(tally.routed, "%n unit routed", "%n units routed"));
    }
    lose(citeFor(charts, "commander"), tally.commanders, msg("Commanders lost"));
    if (tally.campLost) {
        const Text what = tally.camp == Camp::Fortified ? msg("The fortified camp is lost") : campLost.label;
        if (const auto known = knownCampValue(charts, tally.camp, tally.budget))
            lose(known->second, known->first, what);
        else if (tally.campFromBook)
            lose(A28.as(Origin::Book), *tally.campFromBook, what);
        else
            line(A28.as(Origin::Book), msg("The camp is lost, and its value is yet to be read from your book"), {});
    }
    const bool fortified = tally.camp == Camp::Fortified;
    standing.threshold = tally.units + (fortified ? cell(charts, "fortified-bonus") : 0);
    const Text units =
        tally.weighted ? msg("units weighing %1", tally.units) : plural(tally.units, "%n unit", "%n units");
    line(tally.weighted ? A19
         : fortified    ? citeFor(charts, "fortified-bonus")
                        : A28,
         fortified ? msg("Break point: %1 and a fortified camp", units) : msg("Break point: %1", units),
         Text::number(standing.threshold));
    return standing;
}

void countIn(Tally& tally, const Unit& unit) {
    if (isExpendable(unit) || unit.is(status::merged))
        return;
    const int worth = tally.weighted ? unit.get(weight) : 1;
    tally.units += worth;
    if (unit.is(routed))
        tally.routed += worth;
    else if (unit.is(fled))
        tally.fled += worth;
    else if (isDisordered(unit))
        tally.disordered += worth;
}

Tally tallyOf(const Army& army, const Charts& charts, bool weighted) {
    Tally tally{
        .budget = army.get(budget), .camp = army.get(camp), .campLost = army.get(campLost), .weighted = weighted};
    if (army.fields.contains(campValue.key))
        tally.campFromBook = army.get(campValue);
    for (const Unit& unit : army.units)
        countIn(tally, unit);
    for (const Command& corps : army.commands)
        if (corps.get(commanderLost))
            tally.commanders += cell(charts, "commander") +
                                charts.at(chart::commanders, cellKey(idOf(rank, corps.get(rank)), "value")).toInt();
    return tally;
}

Standing standingOf(const Battle& battle, const SideId& side) {
    const Army army{static_cast<Identified<SideId>>(battle.side(side)), battle.rules, battle.commandsOf(side)};
    Tally tally = tallyOf(army, battle.charts, battle.option(weightedOption));
    // Counted where they are, and not in a copy, since this is summed several times for each key.
    for (const Unit& unit : battle.units)
        if (unit.side == side)
            countIn(tally, unit);
    return standingOf(tally, battle.charts);
}

void loneDemoralisation(Ruling& ruling) {
    Tally tally{.weighted = ruling.option(weightedOption)};
    tally.units = ruling.ask(unitCount);
    tally.disordered = ruling.ask(disorderedCount);
    tally.fled = ruling.ask(fledCount);
    tally.routed = ruling.ask(routedCount);
    tally.commanders = ruling.ask(commanderLosses);
    tally.camp = ruling.ask(camp);
    tally.campLost = ruling.ask(campLost);
    if (tally.campLost) {
        tally.budget = ruling.ask(budget);
        if (!knownCampValue(ruling.charts(), tally.camp, tally.budget))
            tally.campFromBook = campValueFromBook(ruling, tally.camp, tally.budget);
    }
    Standing standing = standingOf(tally, ruling.charts());
    for (const Reason& line : std::as_const(standing.working))
        ruling.figure({line.rule.toUtf8().constData(), line.origin}, line.amount.toJson().toInt(), line.text);
    standing.losses = ruling.report(lossesResult, standing.losses);
    standing.threshold = ruling.report(thresholdResult, standing.threshold);
    ruling.report(demoralised, standing.isBroken());
}

bool lacksCampValue(const Battle& battle, const Side& side) {
    return !knownCampValue(battle.charts, side.get(camp), side.get(budget)) && !side.fields.contains(campValue.key);
}

/// A slate gives a costly answer no default. The command line takes the ruling itself for a yes.
bool confirms(Play& play, const YesNo& question) {
    return play.ask(play.isAhead() ? question.required() : question.withDefault(true));
}

void announceLoss(Play& play, const Text& headline, const RecordId& whose, int points) {
    const Text cost = plural(points, "%n demoralisation point", "%n demoralisation points");
    play.detail(cost);
    play.turningPoint();
    play.announce(Gravity::Grave, headline, whose);
    play.instruct(cost);
}

void loseCamp(Play& play) {
    const Side side = play.side();
    const Text what =
        side.get(camp) == Camp::Fortified ? msg("%1: the fortified camp falls", side) : msg("%1: the camp falls", side);
    play.heading(what);
    int points = 0;
    if (const auto known = knownCampValue(play.charts(), side.get(camp), side.get(budget))) {
        points = play.figure(known->second, known->first, msg("Its worth in a game of %1 points", side.get(budget)));
        if (!confirms(play, confirmed)) {
            play.title(msg("%1: the camp holds", side));
            return;
        }
    } else {
        play.because(A28.as(Origin::Book), msg("We do not know its worth in a game of %1 points", side.get(budget)));
        points = campValueFromBook(play, side.get(camp), side.get(budget));
        play.set(side.id, campValue, points);
    }
    play.set(side.id, campLost, true);
    announceLoss(play, what, side.id, points);
}

void loseCommander(Play& play) {
    const Command corps = play.command();
    play.heading(msg("%1: the commander's fate", corps));
    const int points = play.figure(A28,
                                   chartFigure(play, chart::demoralisation, "commander") +
                                       chartFigure(play, chart::commanders, idOf(rank, corps.get(rank)), "value"),
                                   msg("Demoralisation points if he is lost"));
    play.row({{corps.id, {}, plural(points, "costs %n point if lost", "costs %n points if lost")}});
    settleFate(play, corps.id);
    if (!confirms(play, commanderLost.labelled(msg("Is he lost?")).hinted(msg("Your book decides.")))) {
        play.verdict(msg("Escapes"), Tone::Good);
        play.announce(Gravity::Routine, msg("%1 escapes", corps), corps.id);
        play.title(msg("%1 escapes", corps));
        return;
    }
    play.set(corps.id, commanderLost, true);
    play.title(msg("%1 is lost", corps));
    play.verdict(msg("Lost##commander"), Tone::Bad);
    announceLoss(play, msg("%1 is lost", corps), corps.id, points);
}

QList<SideId> brokenSides(const Battle& battle) {
    QList<SideId> ids;
    for (const Side& side : battle.sides)
        if (standingOf(battle, side.id).isBroken())
            ids << side.id;
    return ids;
}

Text verdictFor(const Battle& battle, const QList<SideId>& broken) {
    return broken.size() == 1
               ? msg("Victory for %1: the enemy is demoralised", battle.nameOf(battle.enemyOf(broken[0])))
               : msg("A draw: both armies are demoralised");
}

/// The other army may yet break in this sequence, which would make it a draw.
bool fightingGoesOn(const Battle& battle, const SideId& unbroken) {
    if (battle.over || battle.now.phase == phase::armyCheck)
        return false;
    const bool meleesAhead = battle.now.phase == phase::movement || battle.now.phase == phase::shooting;
    return (meleesAhead && !battle.engagements.isEmpty()) || battle.isDue(procedure::melee) ||
           routsMayHarm(battle, unbroken);
}

/// The ids of the enemy of the side to play first.
template <class Item>
RecordIds enemyFirst(const Battle& battle, QList<Item> items, const std::function<bool(const Item&)>& wanted) {
    std::stable_partition(items.begin(), items.end(),
                          [&](const Item& item) { return battle.sideOf(item.id) != battle.now.side; });
    RecordIds ids;
    for (const Item& item : std::as_const(items))
        if (wanted(item))
            ids << item.id;
    return ids;
}

std::optional<Bar> barToLosingCamp(const Battle& battle, const RecordId& id) {
    const Side side = battle.side(SideId(id));
    if (side.get(campLost) && !lacksCampValue(battle, side))
        return Bar{A28, msg("That camp has fallen already")};
    return {};
}

std::optional<Bar> barToLosingCommander(const Battle& battle, const RecordId& id) {
    if (battle.command(CommandId(id)).get(commanderLost))
        return Bar{A28, msg("He is lost already")};
    return {};
}

bool isStillAtRisk(const Battle& battle, const Due& due) {
    const Unit* with = battle.findUnit(fellWith.in(due.facts));
    return !barToLosingCommander(battle, due.subject) && (!with || with->is(routed));
}

RecordIds campsStanding(const Battle& battle) {
    return enemyFirst<Side>(battle, battle.sides,
                            [&](const Side& side) { return !side.get(campLost) || lacksCampValue(battle, side); });
}

RecordIds commandersAlive(const Battle& battle) {
    return enemyFirst<Command>(battle, battle.commands, [](const Command& corps) { return !corps.get(commanderLost); });
}

} // namespace

Gauge demoralisationGauge(const Battle& battle, const SideId& side) {
    const Standing standing = standingOf(battle, side);
    const int left = standing.threshold - standing.losses;
    // Within a routed unit or two of breaking.
    const bool near = standing.losses > 0 && left <= 4;
    return {.kind = Gauge::Kind::Meter,
            .label = msg("Demoralisation"),
            .value = static_cast<double>(standing.losses),
            .limit = static_cast<double>(standing.threshold),
            .reading = standing.isBroken() ? msg("Broken##army") : msg("%1 more to break", left),
            .tone = near ? Tone::Bad : Tone::Plain,
            .breakdown = standing.working};
}

Text demoralisationSoFar(const Battle& battle) {
    const Standing first = standingOf(battle, battle.sides[0].id);
    const Standing second = standingOf(battle, battle.sides[1].id);
    return msg("So far: %1 %2 of %3, %4 %5 of %6", battle.sides[0], first.losses, first.threshold, battle.sides[1],
               second.losses, second.threshold);
}

bool isCampValueInBook(const Battle& battle, const Side& side) {
    return hasCampRow(side.get(budget)) && !knownCampValue(battle.charts, side.get(camp), side.get(budget));
}

int breakPoint(const Army& army, const Charts& charts, bool weighted) {
    return standingOf(tallyOf(army, charts, weighted), charts).threshold;
}

void watchDemoralisation(Play& play) {
    const Battle& battle = play.battle();
    const QList<SideId> broken = brokenSides(battle);
    for (const Side& side : Snapshot(battle.sides)) {
        if (side.get(campLost) && !play.before().side(side.id).get(campLost) && lacksCampValue(battle, side))
            play.fallsDue(procedure::campLost, side.id, msg("Its worth is in your book"));
        if (broken.contains(side.id) && !standingOf(play.before(), side.id).isBroken()) {
            const Standing standing = standingOf(battle, side.id);
            play.detail(msg("%1: demoralised, at %2 of %3", side, standing.losses, standing.threshold));
            play.turningPoint();
            play.announce(Gravity::Grave, msg("%1: the army breaks", side), side.id);
        }
    }
    const auto earlier = respelt<SideId>(battle.get(verdictGiven).split(u' ', Qt::SkipEmptyParts));
    // A concession or an umpire's verdict stands, whatever is tidied up afterwards.
    const bool endedOtherwise = battle.over && (earlier.isEmpty() || battle.result != verdictFor(battle, earlier));
    if (broken == earlier || endedOtherwise ||
        (broken.size() == 1 && fightingGoesOn(battle, battle.enemyOf(broken[0]))))
        return;
    play.set(wholeBattle, verdictGiven, respelt<QString>(broken).join(u' '));
    if (!broken.isEmpty())
        play.endBattle(broken.size() == 1 ? battle.enemyOf(broken[0]) : SideId(), verdictFor(battle, broken));
    else if (battle.over)
        play.apply(effect::SetResult{.over = false});
}

void judgeBattle(Play& play) {
    const Battle& battle = play.battle();
    const QList<SideId> broken = brokenSides(battle);
    play.endBattle(broken.size() == 1 ? battle.enemyOf(broken[0]) : SideId(),
                   broken.isEmpty() ? msg("A draw: neither army is demoralised") : verdictFor(battle, broken));
}

QList<Procedure> demoralisationProcedures() {
    return {{.id = ProcedureId("adlg.demoralisation"),
             .title = msg("Demoralisation"),
             .summary = msg("An army's losses against its break point."),
             .rules = {"A28", "A18", "A19"},
             .facts = {budget, unitCount, disorderedCount, fledCount, routedCount, commanderLosses, camp, campLost,
                       campValue},
             .alone = loneDemoralisation},
            {.id = procedure::campLost,
             .title = msg("Camp falls"),
             .summary = msg("Its loss counts towards demoralisation."),
             .rules = {"A28", "A18"},
             .facts = {confirmed, campValue},
             .inBattle = loseCamp,
             .subject = Subject::Side,
             .who = msg("Whose camp?"),
             .subjects = campsStanding,
             .permit = {.bar = barToLosingCamp},
             .phases = {phase::melee, phase::rout, phase::armyCheck}},
            {.id = procedure::commanderLost,
             .title = msg("Commander lost"),
             .summary = msg("His loss counts towards demoralisation."),
             .rules = {"A28"},
             .facts = {commanderLost},
             .inBattle = loseCommander,
             .subject = Subject::Command,
             .who = msg("Which commander?"),
             .subjects = commandersAlive,
             .permit = {.bar = barToLosingCommander},
             .phases = {phase::melee, phase::rout, phase::armyCheck},
             .stillDue = isStillAtRisk,
             .slateWith = procedure::rout}};
}

} // namespace adjutant::adlg
