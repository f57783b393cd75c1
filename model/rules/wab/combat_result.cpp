#include "model/rules/wab/combat_result.h"

#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Winner : std::uint8_t { First, Second, Draw };

const Count winningMargin{"margin", msg("Margin"), 0, 9999};

/// The facts of one side of a combat result.
struct SideFacts {
    Text name;
    Count wounds;
    Count ranks;
    YesNo light;
    YesNo standard;
    YesNo elephant;

    QList<Question> all() const { return {wounds, ranks, light, standard, elephant}; }
};

SideFacts factsOfSide(const QString& letter, const Text& side) {
    return {side,
            {letter + "-wounds", msg("%1: wounds caused", side), 0, 1000},
            {letter + "-ranks", msg("%1: ranks behind the first", side), 0, 99},
            {letter + "-light", msg("%1: light troops", side)},
            {letter + "-standard", msg("%1: a standard", side)},
            {letter + "-elephant", msg("%1: an elephant", side)}};
}

const std::array sideFacts{factsOfSide("a", msg("Side A")), factsOfSide("b", msg("Side B"))};

Score scoreOf(Ruling& ruling, const QString& letter, const Tally& side, bool spara) {
    int total = ruling.figure(W30, side.wounds, msg("%1: wounds caused", side.name));
    QList<Text> parts{side.wounds > 0 ? plural(side.wounds, "%n wound", "%n wounds") : Text()};
    int ranks = rankBonus(ruling.charts(), side.ranks, side.light);
    Text noRanks = ranks == 0 && side.outflanked ? msg("flanked, so no ranks") : Text();
    if (ranks > 0 && (spara || side.facesElephant)) {
        ranks = 0;
        noRanks = spara ? msg("no ranks across a barricade") : msg("no ranks against an elephant");
        ruling.because(spara ? W13 : W7, spara ? msg("%1: no rank bonus across a spara barricade", side.name)
                                               : msg("%1: no rank bonus against an elephant", side.name));
    }
    ranks = ruling.report(Count{letter + "-rank-bonus", msg("%1: rank bonus", side.name), 0, 99}, ranks);
    if (ranks > 0) {
        ruling.chart(chart::combatResult, side.light ? "light-ranks" : "ranks"); // says so if it is the players' own
        total += ruling.modifier(W30, ranks, msg("%1: rank bonus", side.name));
        parts << plural(ranks, "%n rank", "%n ranks");
    }
    const auto add = [&](bool earned, const char* cell, const Text& why, const Text& inShort) {
        if (!earned)
            return;
        total += ruling.modifier(W30, ruling.chart(chart::combatResult, cell).toInt(), why);
        parts << inShort;
    };
    add(side.standard, "standard", msg("%1: a standard", side.name), msg("standard##in a score"));
    add(side.highGround, "high-ground", msg("%1: the high ground", side.name), msg("high ground"));
    add(side.flank, "flank", msg("%1: on the flank", side.name), msg("flank##in a score"));
    add(side.rear, "rear", msg("%1: in the rear", side.name), msg("rear##in a score"));
    return {ruling.report(Count{letter + "-score", msg("%1: score", side.name), 0, 9999}, total),
            dotted({withCommas(parts), noRanks})};
}

void resultAlone(Ruling& ruling) {
    Tallies sides;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const SideFacts& facts = sideFacts.at(index);
        Tally& tally = sides.at(index);
        tally.name = facts.name;
        tally.wounds = ruling.ask(facts.wounds);
        tally.ranks = ruling.ask(facts.ranks);
        tally.light = tally.ranks > 0 && ruling.assume(facts.light);
        tally.standard = ruling.assume(facts.standard);
        sides.at(1 - index).facesElephant = ruling.assume(facts.elephant);
    }
    combatResult(ruling, combatScores(ruling, sides, ruling.assume(state::acrossSpara)), sides);
}

} // namespace

int rankBonus(const Charts& charts, int ranks, bool light) {
    return std::min(ranks, figureOf(charts, chart::combatResult, light ? "light-ranks" : "ranks"));
}

Scores combatScores(Ruling& ruling, const Tallies& sides, bool spara) {
    return {scoreOf(ruling, "a", sides[0], spara), scoreOf(ruling, "b", sides[1], spara)};
}

int marginOf(const std::array<int, 2>& scores, const Tallies& sides) {
    return scores[0] != scores[1] ? scores[0] - scores[1] : int{sides[0].musician} - int{sides[1].musician};
}

int combatResult(Ruling& ruling, const Scores& scores, const Tallies& sides) {
    const int lead = marginOf({scores[0].total, scores[1].total}, sides);
    if (scores[0].total == scores[1].total && lead != 0)
        ruling.because(W30, msg("A musician breaks the tie"));
    const Choice<Winner> winner{
        "winner", msg("Winner"), {{"a", sides[0].name}, {"b", sides[1].name}, {"draw", msg("A draw")}}};
    const Winner ahead = lead > 0 ? Winner::First : Winner::Second;
    const Winner won = ruling.report(winner, lead == 0 ? Winner::Draw : ahead);
    const int by = std::max(1, ruling.report(winningMargin, std::abs(lead)));
    if (won == Winner::Draw)
        return 0;
    return won == Winner::First ? by : -by;
}

QList<Procedure> resultProcedures() {
    return {{.id = ProcedureId("wab.combat-result"),
             .title = msg("Combat result"),
             .summary = msg("Wounds, ranks and standards."),
             .rules = {"W30", "W7", "W13"},
             .facts = QList<Question>{state::acrossSpara} + sideFacts[0].all() + sideFacts[1].all(),
             .alone = resultAlone}};
}

} // namespace adjutant::wab
