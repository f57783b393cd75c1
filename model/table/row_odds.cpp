#include "model/table/row_odds.h"

#include "model/odds/summary.h"

namespace adjutant {
namespace {

constexpr double nearlyCertain = 1 - 1e-9;

/// An opposed roll of two units, the first army's first.
struct Duel {
    std::shared_ptr<const RuleSet> rules;
    Battle before;
    Request request;
    Dice dice;
    std::array<UnitId, 2> units;
    QList<int> faces; ///< in the order of dice.sides; 0 while it is not known

    /// The winner is the one that harms the other.
    std::array<double, 2> chancesByTrial() const {
        const auto possible = [this](qsizetype die) {
            const auto all = facesOf(dice.die);
            return faces[die] > 0 ? QList<int>{faces[die]} : QList<int>(all.begin(), all.end());
        };
        const double each = 1.0 / static_cast<double>(possible(0).size() * possible(1).size());
        std::array<double, 2> wins{};
        for (const int one : possible(0)) {
            for (const int other : possible(1)) {
                Request trial = request;
                trial.answers.give(Roll::ofFaces(dice, {one, other}, RollSource::Typed));
                const Battle after = playOut(*rules, before, trial, runAhead).battle;
                for (std::size_t loser = 0; loser < units.size(); ++loser) {
                    const Unit unit = after.unit(units.at(loser));
                    if (!unit.onTable() || unit.strength() < before.unit(unit.id).strength())
                        wins.at(1 - loser) += each;
                }
            }
        }
        return wins;
    }

    /// A rule's own forecast of an opposed roll is far quicker. It lists the first roller, a draw, and the second.
    std::optional<std::array<double, 2>> chancesForecast() const {
        if (faces.count(0) < 2)
            return {};
        const Outcome now = playOut(*rules, before, request, {.interactive = true}).outcome;
        const auto chances = now.forecasts ? now.forecasts().value(0).chances : Forecast().chances;
        if (chances.size() != 3)
            return {};
        const bool inOrder = dice.sides.first() == before.sides.first().id;
        return std::array{chances[inOrder ? 0 : 2].second, chances[inOrder ? 2 : 0].second};
    }

    Text line() const {
        const auto forecast = chancesForecast();
        const std::array<double, 2> wins = forecast ? *forecast : chancesByTrial();
        if (wins[0] > 0 && wins[1] > 0)
            return msg("%1 to %2##scores", percent(wins[0]), percent(wins[1]));
        const std::size_t better = wins[0] > 0 ? 0 : 1;
        const QString tag = before.unit(units.at(better)).tag;
        if (wins.at(better) <= 0)
            return msg("No loss on any die");
        return wins.at(better) > nearlyCertain ? msg("%1 wins on any die", tag)
                                               : msg("%1 wins: %2", tag, percent(wins.at(better)));
    }
};

std::optional<Duel> duelOf(const Slate& slate, int index, const std::shared_ptr<const RuleSet>& rules) {
    const Slate::Ruling& ruling = slate.rulings[index];
    const auto open =
        std::ranges::find_if(slate.boxes, [&](const Slot& slot) { return slot.ruling == index && slot.isWanting(); });
    if (open == slate.boxes.end() || !open->isOpposed() || open->box.row < 0)
        return {};
    const Row& row = ruling.outcome().rows[open->box.row];
    const Unit* one = ruling.before.findUnit(row.who.id);
    const Unit* other = ruling.before.findUnit(row.against.id);
    if (!one || !other || one->is(status::hidden) || other->is(status::hidden))
        return {};
    if (one->side != ruling.before.sides.first().id)
        std::swap(one, other);
    Duel duel{rules, ruling.before, ruling.request(), *open->box.dice, {one->id, other->id}, {0, 0}};
    duel.request.answers.keyed.clear();
    for (const Slot& slot : slate.boxes)
        if (slot.ruling == index && slot.id.box == open->id.box && !slot.isWanting())
            duel.faces[slot.id.die] = slot.text.toString().toInt();
    return duel;
}

} // namespace

view::OddsLine oddsLineOf(const Slate& slate, int ruling, const std::shared_ptr<const RuleSet>& rules) {
    if (const auto duel = duelOf(slate, ruling, rules))
        return [duel](const std::function<bool()>& /*abandoned*/) { return duel->line(); };
    const Slate::Ruling& open = slate.rulings[ruling];
    // The odds of all its dice no longer hold once one of them is known.
    if (std::ranges::any_of(slate.boxes, [&](const Slot& slot) {
            return slot.ruling == ruling && slot.isOfBegunRoll(open.request().answers);
        }))
        return {};
    return [rules, before = open.before, request = open.request()](const std::function<bool()>& abandoned) {
        const auto run = [&](RunMode mode) { return playOut(*rules, before, request, mode).outcome; };
        const OddsSummary odds = oddsAtTheTable(run, Detail::Line, {}, abandoned);
        return odds.share ? odds.line : Text();
    };
}

} // namespace adjutant
