#include "model/rules/wab/round.h"

#include "model/base/limits.h"
#include "model/rules/wab/flows.h"

#include <algorithm>
#include <utility>

namespace adjutant::wab {
namespace {

// Above any Initiative.
constexpr int chargingSpeed = 100;
constexpr int impactSpeed = 200;
/// Only the number first offered when the players are asked how many touch a lone model.
constexpr int likelyAgainstOne = 3;

const QString neither = "neither";
const OneOf highGround{"high-ground", msg("High ground")};
const Count diverted{"diverted", msg("Models that strike at another enemy"), 0, 200};

/// Something that a unit's models can choose to strike at.
struct Mark {
    Unit unit;
    Aim aim;
    int ws = 0;
};

class Planner {
public:
    Planner(Play& play, const Engagement& fight) : play_(play), fight_(fight) {
        for (const UnitId& id : fight.units)
            units_ << play.unit(id);
        round_.sides = {units_.first().side, play.battle().enemyOf(units_.first().side)};
    }

    Round plan(bool withStrikes) {
        round_.fewestModels = play_.chart(chart::morale, "fewest-models").toInt();
        round_.fallBackRatio = play_.chart(chart::morale, "fall-back-ratio").toInt();
        askGround();
        for (const Unit& unit : std::as_const(units_))
            addFighter(unit, withStrikes);
        for (const Unit& unit : withStrikes ? units_ : QList<Unit>())
            addStrikes(unit);
        // The forecast needs every save before the first die.
        for (Target& target : round_.targets)
            if (withStrikes)
                target.save = saveOf(play_, target);
        std::ranges::stable_sort(round_.strikes, std::greater(), &Strike::speed);
        return round_;
    }

private:
    void askGround() {
        const Battle& battle = play_.battle();
        const auto behindSpara = [](const Unit& unit) { return has(unit, trait::spara) && !unit.get(state::charging); };
        if (std::ranges::any_of(units_, behindSpara)) {
            round_.spara =
                play_.assume(state::acrossSpara.withDefault(fight_.get(state::acrossSpara.withDefault(true))));
            play_.set(fight_.id, state::acrossSpara, round_.spara);
        }
        const QList<Alternative> holders =
            QList<Alternative>{{neither, msg("Neither side")}} + battle.choices(round_.sides);
        const QString holder =
            play_.assume(highGround.among(holders).withDefault(fight_.get(state::highGround.withDefault(neither))));
        play_.set(fight_.id, state::highGround, holder);
        for (int side = 0; side < 2; ++side) {
            round_.tallies.at(side).name = battle.nameOf(round_.sides[side]);
            round_.tallies.at(side).highGround = holder == round_.sides[side];
        }
    }

    int askRanks(const Unit& unit) {
        const int ranks = ranksOf(play_, unit);
        if (ranks == 0)
            return 0;
        const auto scope = play_.scope(unit.id);
        const YesNo lost = state::ranksLost.labelled(msg("%1 loses its ranks", unit.tag))
                               .hinted(msg("When attacked in flank or rear, or in rough ground."));
        return play_.assume(lost.withDefault(unit.get(state::ranksLost) || isOutflanked(play_.battle(), unit))) ? 0
                                                                                                                : ranks;
    }

    void addFighter(const Unit& unit, bool armed) {
        const int side = unit.side == round_.sides[0] ? 0 : 1;
        const Aim aim = addTargets(play_, round_.targets, unit, armed);
        aims_.insert(unit.id, aim);
        const int ranks = askRanks(unit);
        Fighter fighter{unit.id, side, aim.at(Part::Body), isElephant(unit), isRankAndFile(unit)};
        if (!fighter.elephant) {
            fighter.leadership = leadershipFacts(play_, unit);
            if (ranks == 0 || round_.spara)
                fighter.leadership.ranksLostTo = RanksLostTo::Other;
            else if (fighter.leadership.ranksLostTo == RanksLostTo::Other)
                fighter.leadership.ranksLostTo = RanksLostTo::None;
            fighter.nearStandard = likelyNearStandard(play_.battle(), unit).value_or(false);
        }
        round_.fighters << fighter;

        Tally& tally = round_.tallies.at(side);
        if (rankBonus(play_, ranks, has(unit, trait::light)) > rankBonus(play_, tally.ranks, tally.light)) {
            tally.ranks = ranks;
            tally.light = has(unit, trait::light);
        }
        for (const Unit& member : charactersWith(play_.battle(), unit) + QList{unit}) {
            tally.standard |= has(member, trait::standard) || member.get(trait::role) == Role::ArmyStandard;
            round_.tallies.at(1 - side).wounds += member.get(state::woundsThisRound);
        }
        tally.musician |= has(unit, trait::musician);
        tally.elephant |= isElephant(unit);
        tally.flank |= unit.get(state::facing) == Facing::Flank;
        tally.rear |= unit.get(state::facing) == Facing::Rear;
    }

    int placeOf(const Unit& character) const {
        return static_cast<int>(std::ranges::find(round_.targets, character.id, &Target::unit) -
                                round_.targets.begin());
    }

    /// Its own opponent first. Only on an elephant do the dice choose between a mount and its rider (W8).
    QList<Mark> marksOf(const Unit& unit) const {
        QList<Unit> enemies = enemiesInCombat(play_.battle(), unit);
        std::stable_partition(enemies.begin(), enemies.end(),
                              [&](const Unit& enemy) { return enemy.id == unit.get(state::opponent); });
        QList<Mark> marks;
        for (const Unit& enemy : std::as_const(enemies)) {
            const Aim aim = aims_[enemy.id];
            marks << Mark{enemy, isElephant(enemy) ? aim : Aim{{aim.at(Part::Body), Aim::nobody, Aim::nobody}}};
            for (const Unit& character : isElephant(enemy) ? QList<Unit>() : charactersWith(play_.battle(), enemy))
                marks << Mark{character, {{placeOf(character), Aim::nobody, Aim::nobody}}};
        }
        for (Mark& mark : marks)
            mark.ws = statOf(play_, mark.unit, stat::ws);
        return marks;
    }

    int modelsInContact(const Unit& unit, const Unit& enemy) {
        const int front = frontOf(play_, unit);
        if (unit.strength() == 1)
            return 1;
        const bool squarely = unit.get(state::facing) == Facing::Front &&
                              (enemy.get(state::opponent) != unit.id || enemy.get(state::facing) == Facing::Front);
        if (squarely && isFormed(unit) && isFormed(enemy))
            return std::min(front, frontOf(play_, enemy));
        const auto scope = play_.scope(unit.id);
        const Count question = state::inContact.labelled(msg("%1: models in contact", unit)).upTo(unit.strength());
        const int kept = std::min(unit.get(state::inContact), unit.strength());
        const int guess = std::min(front, std::max(frontOf(play_, enemy), likelyAgainstOne));
        const int models = kept > 0 ? play_.assume(question.withDefault(kept)) : play_.ask(question.withDefault(guess));
        play_.set(unit.id, state::inContact, models);
        return models;
    }

    /// `unit` is the one in the combat, and `fighter` it or a character who is with it.
    Strike strikeBy(const Unit& unit, const Unit& fighter, int initiative) {
        const bool charging = unit.get(state::charging);
        const int place = fighter.id == unit.id ? aims_[unit.id].at(Part::Body) : placeOf(fighter);
        return {.key = fighter.id,
                .name = toText(fighter),
                .order = charging ? msg("Chargers strike first") : msg("They strike at Initiative %1", initiative),
                .speed = initiative + (charging ? chargingSpeed : 0),
                .striker = place,
                .carrier = isMount(unit) ? aims_[unit.id].at(Part::Body) : place,
                .blow = {.afraid = unit.get(state::afraid)},
                .models = 1,
                .rolledBy = {unit.side}};
    }

    Strike aimedAt(Strike strike, const Unit& unit, const Mark& mark) {
        strike.aim = mark.aim;
        strike.targetWs = mark.ws;
        strike.blow.intoPhalanx = unit.get(state::facing) == Facing::Front && isPhalanx(play_, mark.unit);
        if (strike.striker == aims_[unit.id].at(Part::Body))
            strike.blow.duel = duelOf(play_.battle(), unit, mark.unit);
        return strike;
    }

    int fromBook(Strike& strike, const QString& row, const Text& what) {
        const int figure = bookFigure(play_, chart::weapons, row);
        if (figure > 0)
            strike.fromBook.append({what, figure});
        return figure;
    }

    Strike profileStrike(const Unit& unit, const Unit& fighter) {
        Strike strike = strikeBy(unit, fighter, statOf(play_, fighter, stat::i));
        strike.blow.ws = statOf(play_, fighter, stat::ws);
        strike.blow.strength = statOf(play_, fighter, stat::s);
        strike.attacksEach = statOf(play_, fighter, stat::a);
        const Weapon weapon = isMount(fighter) ? Weapon::Hand : fighter.get(trait::weapon);
        const bool firstRound = fight_.get(state::roundsFought) == 0 || unit.get(state::charging);
        if (firstRound && (weapon == Weapon::Pilum || weapon == Weapon::ThrowingSpear || weapon == Weapon::Kontos))
            strike.blow.strength += fromBook(strike, trait::weapon.write(weapon).toString(),
                                             msg("%1: Strength in the first round", trait::weapon.nameOf(weapon)));
        return strike;
    }

    /// Models that turn on other enemies make strikes of their own, and the rest go at the first.
    void addSplit(Strike strike, const Unit& unit, const Unit& fighter, const QList<Mark>& marks) {
        const auto outer = play_.scope(fighter.id);
        QList<Strike> parts;
        for (const Mark& mark : marks.mid(1)) {
            const auto scope = play_.scope(mark.unit.id);
            const int models = play_.assume(
                diverted.labelled(msg("%1: models against %2", fighter.tag, play_.battle().labelOf(mark.unit.id)))
                    .upTo(strike.models));
            if (models == 0)
                continue;
            strike.models -= models;
            parts << aimedAt(strike, unit, mark);
            parts.last().key += "-at-" + mark.unit.id;
            parts.last().models = models;
            parts.last().extraAttacks = 0;
        }
        round_.strikes << aimedAt(strike, unit, marks.first());
        int spare = strike.models;
        for (Strike& part : parts) {
            part.spare = std::exchange(spare, spare + part.models);
            round_.strikes << part;
        }
    }

    void addCrew(const Unit& elephant, const Mark& mark) {
        const auto strikeOf = [&](const QString& row, int models) {
            const auto figure = [&](const char* column) {
                return play_.chart(chart::crew, cellKey(row, column)).toInt();
            };
            Strike strike = strikeBy(elephant, elephant, figure("i"));
            strike.key += u'-' + row;
            strike.striker = aims_[elephant.id].at(Part::Crew);
            strike.name = row == "mahout" ? msg("Mahout of %1", elephant) : round_.targets[strike.striker].name;
            strike.blow.ws = figure("ws");
            strike.blow.strength = figure("s");
            strike.attacksEach = figure("a");
            strike.models = models;
            return aimedAt(strike, elephant, mark);
        };
        Strike crew = strikeOf("crewman", crewmenLeft(elephant));
        Strike mahout = strikeOf("mahout", elephant.is(mahoutDead) ? 0 : 1);
        // One handful is quicker than two, where the mahout needs the same scores as his crew.
        const Answers none;
        Ruling unseen(play_.battle().options, play_.charts(), none, {.resultsOnly = true});
        const auto needs = [&](const Strike& strike) {
            return std::array{toHit(unseen, strike.blow, strike.targetWs), strike.blow.strength, strike.speed,
                              strike.attacksEach};
        };
        if (crew.models > 0 && needs(crew) == needs(mahout))
            crew.models += std::exchange(mahout.models, 0);
        mahout.spare = crew.models;
        round_.strikes << crew << mahout;
    }

    void addStrikes(const Unit& unit) {
        const QList<Mark> marks = marksOf(unit);
        Strike strike = profileStrike(unit, unit);
        strike.models = modelsInContact(unit, marks.first().unit);
        if (has(unit, trait::scythed) && unit.get(state::charging)) {
            Strike impact = aimedAt(strike, unit, marks.first());
            impact.key += "-impact";
            impact.order = msg("Impact hits come first");
            impact.speed = impactSpeed;
            impact.impact = true;
            impact.extraAttacks = strike.models * play_.chart(chart::troops, "impact-bonus").toInt();
            round_.strikes << impact;
        }
        const Weapon weapon = unit.get(trait::weapon);
        const bool longArms =
            (weapon == Weapon::Spear || weapon == Weapon::Pike) && unit.get(trait::troops) == Troops::Infantry;
        if (longArms && isFormed(unit) && !isOutflanked(play_.battle(), unit))
            strike.models *= 1 + fromBook(strike, trait::weapon.write(weapon).toString(),
                                          msg("%1: further ranks fight", trait::weapon.nameOf(weapon)));
        strike.models = std::min(strike.models, unit.strength());
        if (has(unit, trait::leader))
            strike.extraAttacks = fromBook(strike, "leader", msg("The leader's attacks"));
        addSplit(strike, unit, unit, marks);
        if (isElephant(unit) && aims_[unit.id].at(Part::Crew) != Aim::nobody)
            addCrew(unit, marks.first());
        for (const Unit& character : charactersWith(play_.battle(), unit))
            addSplit(profileStrike(unit, character), unit, character, marks);
    }

    Play& play_;
    Engagement fight_;
    QList<Unit> units_;
    QMap<UnitId, Aim> aims_;
    Round round_;
};

} // namespace

int Round::attacksOf(const Strike& strike, const Wounds& lost) const {
    const auto isDead = [&](int place) { return lost[place] >= targets[place].wounds; };
    if (isDead(strike.striker) || isDead(strike.carrier) || isDead(strike.aim.at(Part::Body)))
        return 0;
    const Target& striker = targets[strike.striker];
    const int fallen = striker.modelsLeft(0) - striker.modelsLeft(lost[strike.striker]);
    const int models = strike.models - std::max(0, fallen - strike.spare);
    return models > 0 ? std::min(models * strike.attacksEach + strike.extraAttacks, limits::diceInRoll) : 0;
}

int Round::woundsCausedBy(int side, const Wounds& lost) const {
    int wounds = 0;
    for (int place = 0; place < targets.size(); ++place)
        wounds += targets[place].side != sides[side] ? lost[place] : 0;
    return wounds;
}

int Round::modelsOf(const Fighter& fighter, const Wounds& lost) const {
    return targets[fighter.body].modelsLeft(lost[fighter.body]);
}

int Round::modelsOf(int side, const Wounds& lost) const {
    int models = 0;
    for (const Fighter& fighter : fighters)
        models += fighter.side == side ? modelsOf(fighter, lost) : 0;
    return models;
}

Ordeal Round::ordealOf(const Fighter& loser, const Wounds& lost) const {
    if (loser.elephant)
        return Ordeal::Stampedes;
    return loser.rankAndFile && modelsOf(loser, lost) < fewestModels ? Ordeal::TooFew : Ordeal::Tests;
}

bool Round::fallsBack(int side, const Wounds& lost) const {
    return modelsOf(side, lost) > fallBackRatio * modelsOf(1 - side, lost);
}

Round planRound(Play& play, const Engagement& fight, bool withStrikes) {
    return Planner(play, fight).plan(withStrikes);
}

QList<FactScope> roundScopes() {
    QList<FactScope> scopes{{"{unit}", {state::ranksLost.key, state::inContact.key}},
                            {"{unit}/{unit}", {diverted.key}}};
    for (const char* row : {"spear", "pike", "pilum", "throwing-spear", "kontos", "leader"})
        scopes << FactScope{row, {"figure"}};
    return scopes;
}

QList<Question> roundFacts() {
    return {state::acrossSpara, highGround, state::inContact, diverted};
}

} // namespace adjutant::wab
