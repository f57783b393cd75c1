#include "model/rules/wab/wounds.h"

#include "model/odds/odds.h"

#include <algorithm>

namespace adjutant::wab {

const YesNo byHand = YesNo{"by-hand", msg("Type the casualties")}.hinted(msg("For dice that you have settled aloud."));

namespace {

const Count casualties{"casualties", msg("Wounds lost"), 0, 9999};
const YesNo mahoutFalls = YesNo{"mahout", msg("Is the mahout among the fallen?")}.hinted(
    msg("The rules do not say which crewman a hit strikes: choose, or dice for it."));
const Count figure{"figure", msg("From your book"), 0, 9};

int armourSave(Play& play, const Unit& unit) {
    const auto points = [&](bool worn, const QString& cell) {
        return worn ? play.chart(chart::armour, cell).toInt() : 0;
    };
    const Armour armour = unit.get(trait::armour);
    const Shield shield = unit.get(trait::shield);
    return impossible - points(armour != Armour::None, trait::armour.write(armour).toString()) -
           points(shield != Shield::None, trait::shield.write(shield).toString());
}

int saveFromKit(Play& play, const Unit& unit, const Unit* host) {
    int bonus = 0;
    if (host && isMount(*host))
        bonus = riderSaveBonus(has(*host, trait::howdah) || has(*host, trait::shieldBearer));
    else if (unit.get(trait::troops) == Troops::Cavalry)
        bonus = play.chart(chart::armour, "mounted").toInt();
    return std::max(1, armourSave(play, unit) - bonus);
}

Target modelsOf(Play& play, const Unit& unit, const Unit* host, bool armed) {
    Target target{unit.id, unit.side, host ? Part::Character : Part::Body, toText(unit)};
    // Rank and file with no W in the roster have one each, so that losses can be typed with no question.
    const bool stated = unit.fields.value(stat::w.key).type() == Value::Type::Number;
    target.woundsEach = stated || !isRankAndFile(unit) ? std::max(1, statOf(play, unit, stat::w)) : 1;
    target.wounds = std::max(1, unit.strength() * target.woundsEach - unit.get(state::woundsTaken));
    if (armed) {
        target.toughness = statOf(play, unit, stat::t);
        target.save = isMount(unit) ? std::nullopt : std::optional(saveFromKit(play, unit, host));
    }
    return target;
}

Target crewOf(Play& play, const Unit& elephant) {
    const int crewmen = crewmenLeft(elephant);
    return {.unit = elephant.id,
            .side = elephant.side,
            .part = Part::Crew,
            .name = msg("Crew of %1", elephant),
            .wounds = crewmen + (elephant.is(mahoutDead) ? 0 : 1),
            .toughness = play.chart(chart::crew, cellKey(crewmen > 0 ? "crewman" : "mahout", "t")).toInt(),
            .save = std::max(1, armourSave(play, elephant))};
}

void woundCrew(Play& play, const Unit& elephant, int wounds) {
    const int crewmen = crewmenLeft(elephant);
    const bool mahout = !elephant.is(mahoutDead) && (wounds > crewmen || play.ask(mahoutFalls));
    const int fallen = std::min(crewmen, wounds - (mahout ? 1 : 0));
    play.add(elephant.id, state::crewLost, fallen);
    if (fallen > 0)
        play.detail(plural(fallen, "%1: %n crewman falls", "%1: %n crewmen fall", elephant));
    if (mahout) {
        play.give(elephant.id, mahoutDead);
        play.detail(msg("%1: the mahout falls", elephant));
    }
}

void take(Play& play, const Targets& targets, int index, int wounds, Wounds& lost) {
    const int taken = std::min(wounds, targets[index].wounds - lost[index]);
    lost[index] += taken;
    wound(play, targets[index], taken);
}

void explainSave(Play& play, const Target& target) {
    const Unit* host = play.battle().findUnit(play.unit(target.unit).get(field::joined));
    if (target.part == Part::Character && host && isMount(*host))
        play.because(W9, msg("%1 adds %2 to his save for his mount", target.name,
                             riderSaveBonus(has(*host, trait::howdah) || has(*host, trait::shieldBearer))));
}

} // namespace

int crewmenLeft(const Unit& elephant) {
    return std::max(0, elephant.get(trait::crew) * elephant.strength() - elephant.get(state::crewLost));
}

int bookFigure(Play& play, const ChartId& id, const QString& row) {
    if (const Value kept = play.charts().at(id, row); !kept.isNone())
        return kept.toInt();
    const Chart& book = play.rules().chart(id);
    const Text name = book.row(row).label;
    const Count question{figure.key, name, static_cast<int>(book.cell.minimum), static_cast<int>(book.cell.maximum)};
    const auto scope = play.scope(row);
    return play.fromBook(
        question.hinted(Text::sentences({book.note, msg("Read it from your book. It is kept for this battle.")})), id,
        row);
}

Aim addTargets(Play& play, Targets& targets, const Unit& unit, bool armed) {
    const auto add = [&targets](const Target& target) {
        targets << target;
        return static_cast<int>(targets.size()) - 1;
    };
    Aim aim;
    auto& [body, crew, rider] = aim.targets;
    body = add(modelsOf(play, unit, nullptr, armed));
    if (isElephant(unit) && crewOf(play, unit).wounds > 0)
        crew = add(crewOf(play, unit));
    for (const Unit& character : charactersWith(play.battle(), unit)) {
        const int index = add(modelsOf(play, character, &unit, armed));
        if (isMount(unit) && rider == Aim::nobody)
            rider = index;
    }
    // A chariot's crew have no profile apart from it.
    if (!isElephant(unit) && rider != Aim::nobody && (unit.get(trait::crew) > 0 || has(unit, trait::shieldBearer)))
        crew = body;
    return aim;
}

int saveOf(Play& play, const Target& target) {
    return target.save
               ? *target.save
               : bookFigure(play, chart::mountSaves, isElephant(play.unit(target.unit)) ? "elephant" : "chariot");
}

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

void resolveHits(Play& play, const Targets& targets, const Aim& aim, int hits, const Blow& blow, const Wounds& before,
                 Wounds& lost, const QStringList& rolledBy) {
    const bool crew = aim.reaches(Part::Crew, targets, before);
    const bool character = aim.reaches(Part::Character, targets, before);
    const bool shared = hits > 0 && (crew || character);
    const ByPart struck = shared ? shareHits(play, hits, character, crew, rolledBy) : ByPart{hits};
    constexpr std::array scopes{"mount", "crew", "character"};
    for (std::size_t part = 0; part < struck.size(); ++part) {
        const int index = aim.targets.at(part);
        if (struck.at(part) == 0 || index == Aim::nobody)
            continue;
        const Target& target = targets[index];
        std::optional<Ruling::Scope> scope;
        if (shared) {
            scope.emplace(play, scopes.at(part));
            play.stage(plural(struck.at(part), "%1: %n hit", "%1: %n hits", target.name));
        }
        const int wounds = rollAfresh(play, Matters::Successes, [&] {
            return rollToWound(play, struck.at(part), toWound(play, blow.strength, target.toughness), rolledBy);
        });
        if (wounds == 0)
            continue;
        explainSave(play, target);
        const Blow landed = blowOn(target.part, blow);
        const int needs = toSave(play, landed, ignoresSave(play, landed) ? impossible : saveOf(play, target));
        const int unsaved =
            rollAfresh(play, Matters::Failures, [&] { return rollSaves(play, wounds, needs, {target.side}); });
        take(play, targets, index, unsaved, lost);
    }
}

void askCasualties(Play& play, const Targets& targets, Wounds& lost) {
    for (int index = 0; index < targets.size(); ++index) {
        const Target& target = targets[index];
        const bool typedAlready = play.unit(target.unit).get(state::woundsThisRound) > 0;
        const auto scope = play.scope(target.part == Part::Crew ? target.unit + "-crew" : target.unit);
        const Count question = casualties.upTo(target.wounds);
        take(play, targets, index,
             typedAlready ? play.assume(question.labelled(msg("%1: further wounds lost", target.name)))
                          : play.ask(question.labelled(msg("%1: wounds lost", target.name))),
             lost);
    }
}

void wound(Play& play, const Target& target, int wounds) {
    const Unit unit = play.unit(target.unit);
    if (wounds <= 0 || !unit.onTable())
        return;
    if (target.part == Part::Crew) {
        woundCrew(play, unit, wounds);
        return;
    }
    const int carried = unit.get(state::woundsTaken);
    const int models = play.reduce(unit.id, (carried + wounds) / target.woundsEach);
    const int left = models == unit.strength() ? 0 : (carried + wounds) % target.woundsEach;
    play.add(unit.id, state::woundsTaken, left - carried);
    if (left > 0 && !unit.is(status::hidden))
        play.detail(plural(target.woundsEach - left, "%1: %n wound left", "%1: %n wounds left", unit));
}

void settleCharacters(Play& play) {
    for (const Unit& character : QList(play.battle().units)) {
        const Unit* with = character.onTable() ? play.battle().findUnit(character.get(field::joined)) : nullptr;
        if (!with || !(with->is(status::destroyed) || with->is(leftTable)))
            continue;
        const Unit host = *with;
        if (host.is(leftTable)) {
            play.give(character.id, leftTable);
        } else if (isMount(host) && !dismounts(play, character.get(trait::footModel))) {
            play.reduce(character.id, character.strength());
        } else {
            play.setValue(character.id, field::joined.key, {});
            play.detail(isMount(host) ? msg("%1 fights on foot", character) : msg("%1 is on his own", character));
        }
    }
}

QList<FactScope> woundScopes() {
    const QList<FactScope> saves{{"elephant", {figure.key}}, {"chariot", {figure.key}}};
    return profileScopes() + saves + within("mount", {}, saves) + within("crew", {mahoutFalls.key}, saves) +
           QList<FactScope>{{"{unit}", {casualties.key}}, {"{unit}-crew", {casualties.key, mahoutFalls.key}}};
}

QList<Question> woundFacts() {
    return {byHand, casualties, mahoutFalls, figure};
}

} // namespace adjutant::wab
