#include "model/rules/wab/handful.h"

#include "model/odds/odds.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

constexpr std::array parts{Part::Body, Part::Crew, Part::Character};
constexpr std::array partScopes{"mount", "crew", "character"};

const Count unsavedWounds =
    Count{"wounds", msg("Wounds##caused"), 0, 9999}.hinted(msg("Type those that are not saved."));

/// What hits on one part need.
struct Landing {
    Part part = Part::Body;
    Target target;
    int woundOn = 0;
    std::optional<int> saveOn; ///< unknown until a wound makes it worth reading from the book
};

QString scopeName(Part part) {
    return partScopes.at(static_cast<std::size_t>(part));
}

int saveAgainst(Play& play, const Target& target, const Blow& blow) {
    const Blow landed = blowOn(target.part, blow);
    const Unit unit = play.unit(target.unit);
    if (const Unit* host = hostOf(play.battle(), unit); host && isMount(*host))
        play.because(W9, msg("%1 adds %2 to his save for his mount", target.name,
                             riderSaveBonus(has(*host, trait::howdah) || has(*host, trait::shieldBearer))));
    if (target.part == Part::Crew && has(unit, trait::howdah))
        play.because(W49, msg("A tower shelters its crew"));
    return toSave(play, landed, ignoresSave(play, landed) ? impossible : saveOf(play, target));
}

Landing landingOn(Play& play, Part part, const Target& target, const Blow& blow) {
    Landing landing{part, target, toWound(play, blow.strength, target.toughness)};
    const bool known = target.save || ignoresSave(play, blowOn(target.part, blow));
    if (known || (landing.woundOn < impossible &&
                  (play.isAhead() || givenBookFigure(play, chart::mountSaves, mountSaveRow(play.unit(target.unit))))))
        landing.saveOn = saveAgainst(play, target, blow);
    return landing;
}

Text boxName(const Play& play, const Landing& landing) {
    if (landing.part == Part::Character)
        return msg("Rider");
    if (landing.part == Part::Crew)
        return msg("Crew");
    return isElephant(play.unit(landing.target.unit)) ? msg("Beast") : msg("Chariot");
}

Row rowOf(const Play& play, const Handful& handful, const QList<Landing>& boxes) {
    Text toWound;
    Text toSave;
    const auto append = [](Text& column, const Text& score) {
        column = column.isEmpty() ? score : msg("%1/%2", column, score);
    };
    QList<Text> names;
    for (const Landing& landing : boxes) {
        append(toWound, scoreText(landing.woundOn));
        append(toSave, scoreText(landing.saveOn.value_or(impossible)));
        names << boxName(play, landing);
    }
    Row row{.who = handful.who,
            .against = handful.against,
            .scores = {{msg("Dice"), handful.hitsText.isEmpty() ? Text::number(handful.dice) : handful.hitsText},
                       {msg("Hit##column"), handful.hitsText.isEmpty() ? scoreText(handful.hitOn) : dash()},
                       {msg("Wound##column"), toWound},
                       {msg("Their save"), toSave}}};
    if (boxes.size() == 3)
        row.who.note = dotted({row.who.note, msg("each hit: 1–4 %1, 5 %2, 6 %3", names[0], names[1], names[2])});
    else if (boxes.size() == 2)
        row.who.note = dotted({row.who.note, msg("each hit: 1–4 %1, 5–6 %2", names[0], names[1])});
    return row;
}

ByPart rollDieByDie(Play& play, const Handful& handful, const QList<Landing>& landings) {
    const QStringList rolledBy{handful.side};
    const int hits = handful.hits ? handful.hits()
                                  : rollHits(play, handful.dice, handful.hitOn, rolledBy, handful.blow.rerollsMisses);
    const auto reaches = [&](Part part) { return std::ranges::count(landings, part, &Landing::part) > 0; };
    const bool shared = landings.size() > 1;
    const ByPart struck = shared && hits > 0
                              ? shareHits(play, hits, reaches(Part::Character), reaches(Part::Crew), rolledBy)
                              : ByPart{hits};
    ByPart unsaved{};
    for (const Landing& landing : landings) {
        const auto part = static_cast<std::size_t>(landing.part);
        if (struck.at(part) == 0)
            continue;
        std::optional<Ruling::Scope> scope;
        if (shared)
            scope.emplace(play, scopeName(landing.part));
        const int wounds = rollAfresh(play, Matters::Successes,
                                      [&] { return rollToWound(play, struck.at(part), landing.woundOn, rolledBy); });
        if (wounds == 0)
            continue;
        const int needs = landing.saveOn ? *landing.saveOn : saveAgainst(play, landing.target, handful.blow);
        unsaved.at(part) =
            rollAfresh(play, Matters::Failures, [&] { return rollSaves(play, wounds, needs, {landing.target.side}); });
    }
    return unsaved;
}

} // namespace

std::optional<Duel> duelOf(const Battle& battle, const Unit& attacker, const Unit& defender) {
    const auto isPractised = [&](const Unit& unit) {
        return unit.get(trait::troops) == Troops::Infantry && has(unit, trait::skirmishers) &&
               familiarityOf(battle, unit.side) == Familiarity::Used;
    };
    if (isElephant(attacker) && isPractised(defender))
        return Duel::ElephantAttacks;
    return isElephant(defender) && isPractised(attacker) ? std::optional(Duel::SkirmishersAttack) : std::nullopt;
}

Blow blowOn(Part part, Blow blow) {
    if (part != Part::Body)
        blow.duel.reset();
    return blow;
}

ByPart rollHandful(Play& play, const Handful& handful, const Targets& targets, const Wounds& before) {
    const Aim& aim = handful.aim;
    const auto isReached = [&](Part part) { return part == Part::Body || aim.reaches(part, targets, before); };
    const bool shared = std::ranges::count_if(parts, isReached) > 1;
    // A box stays on the slate when its part has been killed by an earlier row, so that no digit changes its meaning.
    QList<Landing> landings;
    QList<Landing> boxes;
    for (const Part part : parts) {
        if (aim.at(part) == nobody)
            continue;
        std::optional<Ruling::Scope> scope;
        if (shared || part != Part::Body)
            scope.emplace(play, scopeName(part));
        const Landing landing = isReached(part) ? landingOn(play, part, targets[aim.at(part)], handful.blow)
                                                : Landing{part, targets[aim.at(part)], impossible};
        if (isReached(part))
            landings << landing;
        if (part != Part::Crew || aim.at(part) != aim.at(Part::Body))
            boxes << landing;
    }
    play.row(rowOf(play, handful, boxes));

    QList<Count> ends;
    for (const Landing& box : std::as_const(boxes)) {
        const Count end = unsavedWounds.upTo(handful.hitOn < impossible && box.woundOn < impossible ? handful.dice : 0);
        ends << (boxes.size() == 1 ? end
                                   : end.keyed(scopeName(box.part) + u'/' + end.key).labelled(boxName(play, box)));
    }
    const QList<int> counts = play.handful(ends, [&] {
        ByPart rolled = rollDieByDie(play, handful, landings);
        if (aim.at(Part::Crew) == aim.at(Part::Body))
            rolled[0] += rolled[1];
        QList<int> byBox;
        for (const Landing& box : std::as_const(boxes))
            byBox << rolled.at(static_cast<std::size_t>(box.part));
        return byBox;
    });
    ByPart dealt{};
    for (int box = 0; box < boxes.size(); ++box)
        dealt.at(static_cast<std::size_t>(boxes[box].part)) = counts[box];
    return dealt;
}

int takeWounds(Play& play, const Targets& targets, const Aim& aim, Part part, int wounds) {
    if (wounds == 0)
        return 0;
    const Target& target = targets[aim.at(part)];
    const auto scope = play.scope(scopeName(part));
    wound(play, target, std::min(wounds, target.wounds));
    return std::min(wounds, target.wounds);
}

int strikeHome(Play& play, const Handful& handful, const Targets& targets) {
    const ByPart dealt = rollHandful(play, handful, targets, Wounds(targets.size()));
    play.awaitBoxes();
    const int all = dealt[0] + dealt[1] + dealt[2];
    play.verdict(all == 0 ? msg("no harm") : plural(all, "%n wound", "%n wounds"));
    int taken = 0;
    for (const Part part : parts)
        taken += takeWounds(play, targets, handful.aim, part, dealt.at(static_cast<std::size_t>(part)));
    return taken;
}

QList<Question> handfulFacts() {
    return woundFacts() << unsavedWounds;
}

QList<FactScope> handfulScopes() {
    QList<FactScope> scopes = woundScopes();
    for (const char* part : partScopes)
        scopes << within(part, keysOf(handfulFacts()), {{"elephant", {"figure"}}, {"chariot", {"figure"}}});
    return scopes;
}

} // namespace adjutant::wab
