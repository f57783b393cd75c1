#include "model/report/figures.h"

#include "model/battle/display_face.h"

#include <algorithm>
#include <cmath>

namespace adjutant {
namespace {

constexpr std::array<std::size_t, 2> bothSides{0, 1};

Plot::Ink inkOf(std::size_t side) {
    return side == 0 ? Plot::Ink::FirstSide : Plot::Ink::SecondSide;
}

double tenths(double value) {
    return std::round(value * 10) / 10;
}

Tally sumOf(const std::array<Tally, 2>& sources) {
    Tally both = sources[0];
    return both += sources[1];
}

Text verdictOn(const Tally& tally) {
    constexpr double unusual = 0.05;
    constexpr double rarest = 0.001;
    const std::optional<double> chance = tally.chanceOfStraying();
    if (!chance)
        return msg("That is too few to say anything about luck.");
    if (*chance >= unusual)
        return msg("That is ordinary for fair dice.");
    if (*chance < rarest)
        return msg("Fair dice stray so far less than once in a thousand battles.");
    return msg("Fair dice stray so far in about one battle in %1.", qRound(1 / *chance));
}

/// A rule set may add a gauge in mid-game, so one is known by its label and not by its place.
const Gauge* labelled(const QList<Gauge>& gauges, const Text& label) {
    const auto found = std::ranges::find(gauges, label, &Gauge::label);
    return found == gauges.end() ? nullptr : &*found;
}

Text nameOf(Thrown thrown) {
    if (thrown.count > 1)
        return msg("totals of %1", thrown.dice().name());
    return thrown.die == Die::Average ? msg("average dice") : msg("D%1 rolls", facesOf(thrown.die).size());
}

Plot spreadPlot(Thrown thrown, const std::array<Spread, 2>& sources, std::size_t side, const QString& sideName) {
    const Dice dice = thrown.dice();
    const Distribution fair = Distribution::of(dice);
    // Twenty thin bars say less than five broad ones.
    const int span = dice.highest() - dice.lowest() + 1;
    const int band = span > 11 ? (span + 4) / 5 : 1;
    Plot plot{.id =
                  QString("dice-%1-%2%3")
                      .arg(QString::number(side + 1), QString::number(thrown.count),
                           thrown.die == Die::Average ? "average" : "d" + QString::number(facesOf(thrown.die).size())),
              .title = words("%1: %2", sideName, nameOf(thrown)),
              .topic = words("Dice: %1", nameOf(thrown)),
              .percent = true};
    const auto banded = [&](const std::function<double(int)>& shareOf) {
        QList<double> shares((span + band - 1) / band);
        for (int shown = dice.lowest(); shown <= dice.highest(); ++shown)
            shares[(shown - dice.lowest()) / band] += shareOf(shown);
        return shares;
    };
    for (int low = dice.lowest(); low <= dice.highest(); low += band) {
        const int high = std::min(low + band - 1, dice.highest());
        plot.categories << (low == high ? QString::number(low) : words("%1–%2", low, high));
    }
    QList<Text> caption;
    for (const std::size_t source : {0, 1}) {
        const Tally& pips = sources.at(source).pips;
        if (pips.count == 0)
            continue;
        const double mean = tenths(pips.total / pips.count);
        const double fairMean = tenths(pips.expected / pips.count);
        plot.series << Plot::Series{
            source == 0 ? words("Typed (%1)", pips.count) : words("Rolled by Adjutant (%1)", pips.count),
            banded([&](int shown) { return sources.at(source).counts.value(shown) / double(pips.count); }), inkOf(side),
            source == 0 ? Plot::Look::Solid : Plot::Look::Hollow};
        caption << (source == 0 ? msg("Typed dice average %1, against a fair %2.", mean, fairMean)
                                : msg("Adjutant's dice average %1, against a fair %2.", mean, fairMean))
                << verdictOn(pips);
    }
    plot.series << Plot::Series{words("Fair"), banded([&](int shown) { return fair.at(shown); }), Plot::Ink::Plain,
                                Plot::Look::Reference};
    plot.caption = caption.isEmpty() ? words("None thrown so far.") : Text::sentences(caption).toString();
    return plot;
}

} // namespace

Text readingOf(const Gauge& gauge) {
    if (gauge.kind == Gauge::Kind::Ladder)
        return gauge.steps.value(static_cast<int>(gauge.value));
    return gauge.kind == Gauge::Kind::Meter ? msg("%1 of %2", gauge.value, gauge.limit) : Text::number(gauge.value);
}

Figures::Figures(const RuleSet& rules, const Journal& journal)
    : rules_(rules), journal_(journal), turns_(turnsOf(rules, journal)), luck_(journal),
      whole_(luck_.upTo(journal.size())) {
    addStrength();
    const std::array<SideRecord, 2> last = turns_.last().sides;
    for (qsizetype index = 0; index < std::max(last[0].gauges.size(), last[1].gauges.size()); ++index)
        for (const std::size_t side : bothSides)
            if (index < last.at(side).gauges.size())
                addGauge(last.at(side).gauges[index], side);
}

/// Each category is a turn's end, so a turn is played between the one before it and its own.
double Figures::cursorAt(int sequence) const {
    if (sequence == 0)
        return 0;
    const auto startsLater = [&](const TurnRecord& turn) { return turn.entries.value(0) > sequence; };
    const auto turn = std::find_if(turns_.begin() + 2, turns_.end(), startsLater) - 1;
    const auto played = std::ranges::count_if(turn->entries, [&](int entry) { return entry <= sequence; });
    return static_cast<double>(turn - turns_.begin() - 1) +
           static_cast<double>(played) / static_cast<double>(std::max<qsizetype>(1, turn->entries.size()));
}

void Figures::addByTurn(const QString& id, const QString& topic, const QString& title) {
    course_ << Plot{.kind = Plot::Kind::Lines, .id = id, .title = title, .topic = topic};
    for (const TurnRecord& turn : std::as_const(turns_))
        course_.last().categories << QString::number(turn.turn);
}

void Figures::addStrength() {
    const QString name = rules_.info().strengthName.toString();
    addByTurn("strength", name, words("%1, at the end of each turn", name));
    for (const std::size_t side : bothSides) {
        Plot::Series series{sideName(side), {}, inkOf(side)};
        for (const TurnRecord& turn : std::as_const(turns_))
            series.values << turn.sides.at(side).strength;
        course_.last().series << series;
    }
}

void Figures::addGauge(const Gauge& last, std::size_t side) {
    const QString label = journal_.battle().say(last.label);
    const bool isLadder = last.kind == Gauge::Kind::Ladder;
    // Each side has its own ladder, while meters and scores share a scale.
    if (isLadder || course_.last().topic != label)
        addByTurn("gauge-" + QString::number(course_.size()), label,
                  isLadder ? words("%1: %2", sideName(side), label) : words("%1, at the end of each turn", label));
    Plot& plot = course_.last();
    Plot::Series values{isLadder ? QString() : sideName(side), {}, inkOf(side)};
    Plot::Series limits{words("Its limit"), {}, inkOf(side), Plot::Look::Reference};
    for (const TurnRecord& turn : std::as_const(turns_)) {
        const Gauge* then = labelled(turn.sides.at(side).gauges, last.label);
        values.values << (then ? then->value : 0);
        limits.values << (then ? then : &last)->limit;
    }
    plot.series << values;
    if (last.kind == Gauge::Kind::Meter)
        plot.series << limits;
    if (isLadder) {
        plot.kind = Plot::Kind::Steps;
        for (const Text& step : last.steps)
            plot.levels << step.toString();
    }
    plotted_ << Plotted{course_.size() - 1, side, last.label};
}

Text Figures::strengthsIn(const Battle& battle) const {
    const QSet<QString> hidden = journal_.battle().hiddenUnits();
    QList<Text> sentences;
    for (const std::size_t side : bothSides) {
        int now = 0;
        for (const Unit& unit : battle.unitsOf(sideId(side)))
            now += hidden.contains(unit.id) ? 0 : standingStrength(unit);
        sentences << msg("%1: %2, from %3 at the start.", sideName(side), now, turns_.first().sides.at(side).strength);
    }
    if (!hidden.isEmpty())
        sentences << msg("Hidden units are not counted.");
    return Text::sentences(sentences);
}

QList<Plot> Figures::course(std::optional<int> at) const {
    const Battle battle = at ? journal_.after(*at) : journal_.battle();
    QList<Plot> plots = course_;
    plots.first().caption = strengthsIn(battle).toString();
    const std::array gauges{rules_.display().gauges(battle, sideId(0)), rules_.display().gauges(battle, sideId(1))};
    for (const Plotted& line : plotted_) {
        Plot& plot = plots[line.plot];
        if (const Gauge* now = labelled(gauges.at(line.side), line.label)) {
            const Text reading =
                msg("%1: %2.", plot.levels.isEmpty() ? sideName(line.side) : plot.topic, readingOf(*now));
            plot.caption = Text::sentences({toText(plot.caption), reading}).toString();
        }
    }
    const std::optional<double> cursor = at ? std::optional(cursorAt(*at)) : std::nullopt;
    for (Plot& plot : plots)
        plot.cursor = cursor;
    return plots;
}

QList<Plot> Figures::dice(std::optional<int> at) const {
    constexpr qsizetype mostKinds = 3;
    constexpr int fewestOfARareKind = 30;
    QMap<Thrown, int> counts;
    for (const SideLuck& side : whole_)
        for (auto spread = side.spreads.begin(); spread != side.spreads.end(); ++spread)
            for (const Spread& source : *spread)
                counts[spread.key()] += source.pips.count;
    QList<Thrown> kinds = counts.keys();
    std::ranges::stable_sort(kinds, std::greater(), [&counts](Thrown kind) { return counts.value(kind); });
    const std::array<SideLuck, 2> sides = at ? luck_.upTo(*at) : whole_;
    QList<Plot> plots;
    for (const Thrown kind : kinds.mid(0, mostKinds))
        for (const std::size_t side : bothSides)
            if (whole_.at(side).spreads.contains(kind) && (kind == kinds.first() || counts[kind] >= fewestOfARareKind))
                plots << spreadPlot(kind, sides.at(side).spreads.value(kind), side, sideName(side));
    return plots;
}

QList<Plot> Figures::tests(std::optional<int> at) const {
    const std::array<SideLuck, 2> sides = at ? luck_.upTo(*at) : whole_;
    QList<Plot> plots;
    for (const auto kind : {&SideLuck::tests, &SideLuck::handfuls}) {
        const bool ofTests = kind == &SideLuck::tests;
        if (sumOf(whole_[0].*kind).count + sumOf(whole_[1].*kind).count == 0)
            continue;
        Plot plot{.id = ofTests ? "tests" : "handfuls",
                  .title = ofTests ? words("Tests passed") : words("Successes in handfuls of dice"),
                  .topic = words("Tests"),
                  .categories = {sideName(0), sideName(1)},
                  .series = {{ofTests ? words("Passed##tests") : words("Scored"), {}, Plot::Ink::Accent},
                             {words("Expected"), {}, Plot::Ink::Plain, Plot::Look::Hollow}},
                  .labelsBars = true};
        QList<Text> caption;
        for (const std::size_t side : bothSides) {
            const Tally tally = sumOf(sides.at(side).*kind);
            plot.series[0].values << tally.total;
            plot.series[1].values << tally.expected;
            if (tally.count > 0)
                caption << msg("%1: %2 of %3, where %4 would be expected.", sideName(side), tally.total, tally.count,
                               tenths(tally.expected))
                        << verdictOn(tally);
        }
        if (const int waived = sides[0].waivedTests + sides[1].waivedTests; ofTests && waived > 0)
            caption << plural(waived, "%n test settled without a number is left out, which can skew these figures.",
                              "%n tests settled without a number are left out, which can skew these figures.");
        plot.caption = caption.isEmpty() ? words("None thrown so far.") : Text::sentences(caption).toString();
        plots << plot;
    }
    return plots;
}

} // namespace adjutant
