#include "model/rules/wab/wounds.h"

#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {

const YesNo byHand = YesNo{"by-hand", msg("Type the casualties")}.hinted(msg("For dice that you have settled aloud."));

namespace {

const Count casualties{"casualties", msg("Wounds lost"), 0, 9999};
const YesNo mahoutFalls = YesNo{"mahout", msg("Is the mahout among the fallen?")}.hinted(
    msg("The rules do not say which crewman a hit strikes: choose, or dice for it."));
const Count figure{"figure", msg("From your book"), 0, 9};
/// All that a unit with several wounds to a model has lost. Unlike its models and the wounds on the last of them, this
/// can be added back when a ruling is corrected.
const UnitField<Count> woundsLost{"wounds-lost", {}, -9999, 9999};

Count bookQuestion(const Play& play, const ChartId& id, const QString& row) {
    const Chart& book = play.rules().chart(id);
    return Count{figure.key, book.row(row).label, static_cast<int>(book.cell.minimum),
                 static_cast<int>(book.cell.maximum)}
        .required()
        .hinted(Text::sentences({book.note, msg("Read it from your book. It is remembered.")}));
}

Target modelsOf(Play& play, const Unit& unit, Part part, Peril peril) {
    Target target{unit.id, unit.side, part, toText(unit)};
    // Rank and file with no W in the roster have one each, so that losses can be typed with no question.
    const bool stated = unit.fields.value(stat::w.key).type() == Value::Type::Number;
    target.woundsEach =
        stated || (!isRankAndFile(unit) && peril != Peril::None) ? std::max(1, statOf(play, unit, stat::w)) : 1;
    target.wounds = std::max(1, unit.strength() * target.woundsEach - unit.get(state::woundsTaken));
    if (peril == Peril::Missiles || peril == Peril::Blows) {
        target.toughness = statOf(play, unit, stat::t);
        target.save = isMount(unit) ? std::nullopt : std::optional(saveFromKit(play.battle(), unit, peril));
    }
    return target;
}

Target crewOf(Play& play, const Unit& elephant, Peril peril) {
    const int crewmen = crewmenLeft(elephant);
    return {.unit = elephant.id,
            .side = elephant.side,
            .part = Part::Crew,
            .name = msg("Crew of %1", elephant),
            .wounds = crewmen + (elephant.is(mahoutDead) ? 0 : 1),
            .toughness = play.chart(chart::crew, cellKey(crewmen > 0 ? "crewman" : "mahout", "t")).toInt(),
            .save = saveFromKit(play.battle(), elephant, peril)};
}

void woundCrew(Play& play, const Unit& elephant, int wounds) {
    const int crewmen = crewmenLeft(elephant);
    const bool inDoubt = !elephant.is(mahoutDead) && wounds <= crewmen;
    if (inDoubt)
        play.row({.who = {.id = elephant.id, .note = plural(wounds, "%n of its crew falls", "%n of its crew fall")}});
    const bool mahout = inDoubt ? play.ask(mahoutFalls) : !elephant.is(mahoutDead);
    const int fallen = std::min(crewmen, wounds - (mahout ? 1 : 0));
    play.add(elephant.id, state::crewLost, fallen);
    if (fallen > 0) {
        play.detail(plural(fallen, "%1: %n crewman falls", "%1: %n crewmen fall", elephant));
        play.instruct(plural(fallen, "Remove %n crewman from %1", "Remove %n crewmen from %1", elephant));
    }
    if (mahout)
        killMahout(play, elephant);
}

QString scopeOf(const Target& target) {
    return target.part == Part::Crew ? target.unit + "-crew" : QString(target.unit);
}

int woundsEachOf(const Unit& unit) {
    return std::max(1, unit.get(stat::w));
}

int woundsLeftTo(const Unit& unit) {
    return unit.strength() == 0 ? 0 : unit.strength() * woundsEachOf(unit) - unit.get(state::woundsTaken);
}

/// Spreads a unit's wounds over its models, so that one at most is hurt.
void holdWounds(Play& play, const Unit& unit, int wounds) {
    const int each = woundsEachOf(unit);
    const int models = (std::max(0, wounds) + each - 1) / each;
    play.add(unit.id, state::woundsTaken, (models == 0 ? 0 : models * each - wounds) - unit.get(state::woundsTaken));
    if (models != unit.strength())
        play.setStrength(unit.id, models);
}

} // namespace

int crewmenLeft(const Unit& elephant) {
    return std::max(0, elephant.get(trait::crew) * elephant.strength() - elephant.get(state::crewLost));
}

int saveFromKit(const Battle& battle, const Unit& unit, Peril peril) {
    const auto points = [&](bool applies, const QString& cell) {
        return applies ? figureOf(battle.charts, chart::armour, cell) : 0;
    };
    const Armour armour = unit.get(trait::armour);
    const Shield shield = unit.get(trait::shield);
    const Weapon weapon = unit.get(trait::weapon);
    const bool bothHands =
        peril == Peril::Blows && !isMount(unit) && (weapon == Weapon::Halberd || weapon == Weapon::TwoHanded);
    int worth = points(armour != Armour::None, trait::armour.write(armour).toString()) +
                points(shield != Shield::None && !bothHands, trait::shield.write(shield).toString());
    if (const Unit* host = hostOf(battle, unit); host && isMount(*host))
        worth += riderSaveBonus(has(*host, trait::howdah) || has(*host, trait::shieldBearer));
    else if (has(unit, trait::howdah))
        worth = std::max(worth, points(true, shield == Shield::None ? "tower" : "shielded-tower"));
    else
        worth += points(isCavalry(unit), "mounted") + points(has(unit, trait::barding), "barding");
    return std::max(1, impossible - worth);
}

int bookFigure(Play& play, const ChartId& id, const QString& row) {
    if (const Value kept = play.charts().at(id, row); !kept.isNone())
        return kept.toInt();
    const auto scope = play.scope(row);
    return play.fromBook(bookQuestion(play, id, row), id, row);
}

std::optional<int> givenBookFigure(Play& play, const ChartId& id, const QString& row) {
    if (play.charts().at(id, row).isNone()) {
        const auto scope = play.scope(row);
        if (!play.maybe(bookQuestion(play, id, row)))
            return {};
    }
    return bookFigure(play, id, row);
}

Aim addTargets(Play& play, Targets& targets, const Unit& unit, Peril peril) {
    const auto add = [&targets](const Target& target) {
        targets << target;
        return static_cast<int>(targets.size()) - 1;
    };
    Aim aim;
    auto& [body, crew, rider] = aim.targets;
    body = add(modelsOf(play, unit, Part::Body, peril));
    if (isElephant(unit) && crewOf(play, unit, peril).wounds > 0)
        crew = add(crewOf(play, unit, peril));
    for (const Unit& character : charactersWith(play.battle(), unit)) {
        const int index = add(modelsOf(play, character, Part::Character, peril));
        if (isMount(unit) && rider == nobody)
            rider = index;
    }
    // A chariot's crew have no profile apart from it.
    if (!isElephant(unit) && rider != nobody && (unit.get(trait::crew) > 0 || has(unit, trait::shieldBearer)))
        crew = body;
    return aim;
}

QString mountSaveRow(const Unit& mount) {
    return isElephant(mount) ? "elephant" : "chariot";
}

int saveOf(Play& play, const Target& target) {
    return target.save ? *target.save : bookFigure(play, chart::mountSaves, mountSaveRow(play.unit(target.unit)));
}

Wounds askCasualties(Play& play, const Targets& targets) {
    Wounds lost;
    for (const Target& target : targets) {
        const int typed = play.unit(target.unit).get(state::woundsThisRound);
        const auto scope = play.scope(scopeOf(target));
        const Count question = casualties.upTo(target.wounds);
        if (typed == 0 || target.part != Part::Crew)
            play.row({.who = {.id = target.unit, .name = target.name},
                      .result = typed > 0 ? plural(typed, "%n wound lost", "%n wounds lost") : Text()});
        lost.push_back(typed > 0 ? play.assume(question.labelled(msg("%1: further wounds lost", target.name)))
                                 : play.ask(question.hinted(msg("%1: wounds lost", target.name))));
    }
    return lost;
}

void takeCasualties(Play& play, const Targets& targets, const Wounds& lost) {
    for (int place = 0; place < targets.size(); ++place) {
        const auto scope = play.scope(scopeOf(targets[place]));
        wound(play, targets[place], lost[place]);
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
    if (target.woundsEach > 1)
        play.add(unit.id, woundsLost, models * target.woundsEach + left - carried);
    if (models == unit.strength())
        announceDestroyed(play, unit);
    else if (models > 0)
        play.instruct(msg("Remove %1 from %2", models, unit));
    if (left > 0 && !unit.is(status::hidden)) {
        play.detail(plural(target.woundsEach - left, "%1: %n wound left", "%1: %n wounds left", unit));
        play.instruct(plural(target.woundsEach - left, "%1 has %n wound left", "%1 has %n wounds left", unit));
    }
}

void killMahout(Play& play, const Unit& elephant) {
    play.give(elephant.id, mahoutDead);
    play.detail(msg("%1: the mahout falls", elephant));
    play.announce(Gravity::Notable, plural(1, "%1 loses its mahout", "%1 lose their mahouts", elephant), elephant.id);
}

void announceDestroyed(Play& play, const Unit& unit) {
    play.announce(Gravity::Grave,
                  isRankAndFile(unit) ? msg("%1 are destroyed", unit) : plural(1, "%1 is slain", "%1 are slain", unit),
                  unit.id);
}

int heal(Play& play, const Unit& unit, int wounds) {
    const int each = woundsEachOf(unit);
    const int had = woundsLeftTo(unit);
    const int healed = std::clamp(std::max(unit.startStrength(), unit.strength()) * each - had, 0, wounds);
    holdWounds(play, unit, had + healed);
    if (each > 1)
        play.add(unit.id, woundsLost, -healed);
    return healed;
}

void settleWounds(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const int each = woundsEachOf(unit);
        const int taken = unit.get(state::woundsTaken);
        const bool removed = unit.get(field::leftWhenRemoved) > 0 || unit.is(status::merged);
        const int most = std::max(unit.startStrength(), unit.strength()) * each;
        const Unit* was = play.before().findUnit(unit.id);
        const int change = was && each > 1 && was->get(stat::w) == each && was->startStrength() == unit.startStrength()
                               ? unit.get(woundsLost) - was->get(woundsLost)
                               : 0;
        if (!removed && change != 0 && was->get(field::leftWhenRemoved) == 0)
            holdWounds(play, unit, std::min(most, woundsLeftTo(*was) - change));
        else if (!removed && (taken < 0 || (taken >= each && unit.strength() > 0)))
            holdWounds(play, unit, std::min(most, unit.strength() * each - taken));
        for (const UnitField<Count>* count : {&state::crewLost, &state::shotDown, &state::woundsThisRound})
            if (unit.get(*count) < 0)
                play.unset(unit.id, *count);
        // A strength that was set may have brought back models that were counted as lost.
        const int missing = std::max(0, unit.startStrength() - play.unit(unit.id).strength());
        if (unit.get(state::shotDown) > missing)
            play.set(unit.id, state::shotDown, missing);
        if (each == 1 && !isMount(unit) && unit.get(state::woundsThisRound) > missing)
            play.set(unit.id, state::woundsThisRound, missing);
    }
}

void settleCharacters(Play& play) {
    const Battle earlier = play.battle();
    for (const Unit& character : earlier.units) {
        const Unit* host = character.onTable() ? earlier.findUnit(character.get(field::joined)) : nullptr;
        if (!host || !(host->is(status::destroyed) || host->is(leftTable)))
            continue;
        if (host->is(leftTable)) {
            play.give(character.id, leftTable);
        } else if (isMount(*host) && !dismounts(play, character.get(trait::footModel))) {
            play.reduce(character.id, character.strength());
            play.announce(Gravity::Grave,
                          plural(1, "%1 is lost with his mount", "%1 are lost with their mounts", character),
                          character.id);
        } else {
            play.unset(character.id, field::joined);
            const Text news = isMount(*host) ? msg("%1 fights on foot", character) : msg("%1 is on his own", character);
            play.detail(news);
            play.instruct(news);
            if (host->is(fleeing))
                play.give(character.id, fleeing);
            // The first takes the unit's place, and any other stands beside him.
            takePlaceOf(play, character.id, host->id);
            for (const Contact& contact : contactsOf(earlier, host->id))
                if (const UnitId foe = contact.opponentOf(host->id); !contactBetween(play.battle(), character.id, foe))
                    touch(play, character.id, foe, contact.edgeOf(foe), Listed::Last);
        }
    }
}

QList<Question> woundFacts() {
    return {byHand, casualties, mahoutFalls, figure};
}

QList<FactScope> woundScopes() {
    return profileScopes() + QList<FactScope>{{"elephant", {figure.key}},
                                              {"chariot", {figure.key}},
                                              {"{unit}", {casualties.key}},
                                              {"{unit}-crew", {casualties.key, mahoutFalls.key}}};
}

} // namespace adjutant::wab
