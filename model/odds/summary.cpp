#include "model/odds/summary.h"

#include "model/odds/distribution.h"

#include <algorithm>
#include <cmath>

namespace adjutant {
namespace {

constexpr double rounding = 1e-9;
constexpr double thinTail = 0.005;
/// Over a wider range, most whole numbers cannot come up: points scored, say.
constexpr double widestRun = 1000;

constexpr int runsForLine = 200;
constexpr int runsForCharts = 10000;
constexpr int runsPastTheStep = 1500;

Text tenths(double number) {
    return Text::number(std::round(number * 10) / 10);
}

bool isWhole(const ResultOdds& result) {
    return result.total() > 1 - rounding;
}

bool isRunOfNumbers(const ResultOdds& result) {
    return result.question.kind == AnswerKind::Count && result.chances.size() > 1 &&
           result.chances.last().value.toDouble() - result.chances.first().value.toDouble() <= widestRun;
}

Text titleOf(const ResultOdds& result, const NameOf& nameOf) {
    for (const QString& scope : result.question.key.split(u'/').mid(0, result.question.key.count(u'/')))
        if (const Text name = nameOf ? nameOf(scope.section(u'-', 0, 0)) : Text(); !name.isEmpty())
            return msg("%1: %2", name, result.question.label);
    return result.question.label;
}

OddsTable tableOf(const Text& title, const Distribution& numbers) {
    int from = numbers.lowest();
    int to = numbers.highest();
    while (from < to && numbers.atMost(from + 1) < thinTail)
        ++from;
    while (to > from && numbers.atLeast(to - 1) < thinTail)
        --to;
    OddsTable table{title, {}, true};
    for (int number = from; number <= to; ++number) {
        if (number == from && from > numbers.lowest())
            table.chances.append({msg("≤%1", number), numbers.atMost(number)});
        else if (number == to && to < numbers.highest())
            table.chances.append({msg("≥%1", number), numbers.atLeast(number)});
        else
            table.chances.append({Text::number(number), numbers.at(number)});
    }
    const double total = numbers.atLeast(numbers.lowest());
    table.note = total > 1 - rounding ? msg("%1 on average", tenths(numbers.mean()))
                                      : msg("The ruling gets this far %1 of the time", percent(total));
    return table;
}

OddsTable tableOf(const ResultOdds& result, const NameOf& nameOf) {
    if (isRunOfNumbers(result)) {
        Distribution numbers;
        for (const Chance& one : result.chances)
            numbers.add(one.value.toInt(), one.chance);
        return tableOf(titleOf(result, nameOf), numbers);
    }
    OddsTable table{titleOf(result, nameOf)};
    for (const Chance& one : result.chances)
        table.chances.append({result.question.describe(one.value), one.chance});
    if (!isWhole(result))
        table.note = msg("The ruling gets this far %1 of the time", percent(result.total()));
    return table;
}

/// Of equals, the last: tables tend to end with what the players hope for.
template <class Item, class ChanceOf>
const Item& likeliest(const QList<Item>& items, ChanceOf chanceOf) {
    const Item* best = &items.first();
    for (const Item& item : items)
        if (std::invoke(chanceOf, item) > std::invoke(chanceOf, *best) - rounding)
            best = &item;
    return *best;
}

void nameChance(OddsSummary& summary, const Text& name, double chance) {
    summary.line = msg("%1: %2", name, percent(chance));
    summary.share = chance;
}

/// A handful is rolled for what comes of it in the end; other dice for the first thing that they decide.
const ResultOdds* tellingResult(const Odds& odds, const Dice& dice) {
    QList<const ResultOdds*> whole;
    for (const ResultOdds& result : odds.results)
        if (result.chances.size() > 1 && isWhole(result))
            whole << &result;
    if (dice.use == DiceUse::Successes) {
        const auto scopeOf = [](const QString& key) { return key.section(u'/', 0, -2); };
        whole.removeIf([&](const ResultOdds* result) {
            return result->question.kind != AnswerKind::Count ||
                   (result->question.key.contains(u'/') != dice.key.contains(u'/')) ||
                   (dice.key.contains(u'/') && scopeOf(result->question.key) != scopeOf(dice.key));
        });
        return whole.isEmpty() ? nullptr : whole.last();
    }
    for (const AnswerKind kind : {AnswerKind::Choice, AnswerKind::YesNo, AnswerKind::Count})
        for (const ResultOdds* result : std::as_const(whole))
            if (result->question.kind == kind)
                return result;
    return nullptr;
}

void wordLine(OddsSummary& summary, const Odds& odds, const Dice& dice) {
    const ResultOdds* result = tellingResult(odds, dice);
    if (!result) {
        summary.line = msg("%1 on average", tenths(Distribution::of(dice).mean()));
    } else if (result->question.kind == AnswerKind::Count) {
        summary.line = msg("%1: %2 on average", result->question.label, tenths(result->mean()));
    } else if (result->question.kind == AnswerKind::YesNo) {
        nameChance(summary, result->question.label, result->of(true));
    } else {
        const Chance& best = likeliest(result->chances, &Chance::chance);
        summary.line =
            msg("%1: %2 (%3)", result->question.label, result->question.describe(best.value), percent(best.chance));
        summary.share = best.chance;
    }
}

bool isAtTest(const Outcome& now) {
    return now.dice && now.dice->use == DiceUse::Sum && now.dice->goal.isSet();
}

Text caveatOf(const OddsStop& stop) {
    if (stop.kind >= OddsStop::Kind::EndOfStep || stop.chance > 1 - rounding)
        return stop.why;
    return stop.question ? msg("%1 of the time, the odds stop at what only you can say, such as: %2",
                               percent(stop.chance), stop.question->label)
                         : msg("%1 of the time, the ruling is refused: %2", percent(stop.chance), stop.why);
}

} // namespace

Text percent(double chance) {
    const int rounded = qRound(chance * 100);
    if (rounded == 0 && chance > 0)
        return msg("<1%");
    return rounded == 100 && chance < 1 - rounding ? msg(">99%") : msg("%1%", rounded);
}

OddsSummary summarise(const Odds& odds, const NameOf& nameOf) {
    OddsSummary summary;
    const Outcome& now = odds.now;
    for (const Forecast& forecast : now.forecasts ? now.forecasts() : QList<Forecast>())
        if (!forecast.chances.isEmpty())
            summary.tables << OddsTable{forecast.title, forecast.chances};
    const qsizetype forecasts = summary.tables.size();
    for (const ResultOdds& result : odds.results)
        if (result.varies())
            summary.tables << tableOf(result, nameOf);
    for (const OddsStop& stop : odds.stops)
        summary.caveats << caveatOf(stop);

    if (isAtTest(now)) {
        summary.share = chanceToPass(*now.dice);
        summary.line = now.dice->goal.kind == Goal::Kind::AtMost ? msg("%1 pass", percent(*summary.share))
                                                                 : msg("%1 chance", percent(*summary.share));
    } else if (forecasts > 0 && now.rolls.isEmpty()) {
        const auto& [name, chance] = likeliest(summary.tables.first().chances, &std::pair<Text, double>::second);
        nameChance(summary, name, chance);
    } else if (now.dice) {
        wordLine(summary, odds, *now.dice);
    }
    if (now.dice && summary.tables.size() == forecasts)
        summary.tables << tableOf(now.dice->label, Distribution::of(*now.dice));
    return summary;
}

OddsSummary oddsAtTheTable(const RulingRun& run, Detail detail, const NameOf& nameOf,
                           const std::function<bool()>& abandoned) {
    OddsMode mode{.interactive = true, .mostRuns = runsForLine, .oneStep = true, .abandoned = abandoned};
    const Outcome now = run({.interactive = true});
    const bool isForecast = now.forecasts && now.rolls.isEmpty();
    if (detail == Detail::Line)
        return summarise(isAtTest(now) || isForecast ? Odds{now} : oddsOf(run, mode), nameOf);
    // A forecast tells the whole story already, so it must not wait behind a long walk.
    if (isForecast) {
        const Odds brief = oddsOf(run, mode);
        return summarise(brief.isTooLarge() ? Odds{now} : brief, nameOf);
    }
    mode.mostRuns = runsForCharts;
    const Odds step = oddsOf(run, mode);
    if (std::ranges::count(step.stops, OddsStop::Kind::EndOfStep, &OddsStop::kind) == 0)
        return summarise(step, nameOf);
    mode.mostRuns = runsPastTheStep;
    mode.oneStep = false;
    const Odds whole = oddsOf(run, mode);
    return summarise(whole.isTooLarge() ? step : whole, nameOf);
}

} // namespace adjutant
