#include "model/rules/wab/round_facts.h"

#include "model/rules/wab/flanks.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/strikes.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

/// Only what is assumed of how many touch a lone model, until the players say otherwise.
constexpr int likelyAgainstOne = 3;

const QString neither = "neither";
const QString noChallenge = "none";
const QString accepted = "accepted";
const OneOf highGround{"high-ground", msg("High ground")};
const OneOf challenge{"challenge", msg("Challenge")};
const Count diverted{"diverted", msg("Models that strike at another enemy"), 0, 200};

/// The round so far, and who is in it.
struct Gathering {
    Play& play;
    Engagement fight;
    Round round;
    QMap<UnitId, Aim> aims;
    UnitIds duellists; ///< the two in a challenge, if there is one
    UnitId shirker;    ///< or he who refused it

    const Battle& battle() const { return play.battle(); }
    int placeOf(const UnitId& unit) const {
        return static_cast<int>(std::ranges::find(round.targets, unit, &Target::unit) - round.targets.begin());
    }
    int faceOf(const UnitId& unit, const UnitId& foe) const {
        const auto found = std::ranges::find_if(
            round.faces, [&](const Face& face) { return face.body == placeOf(unit) && face.foe == foe; });
        return found == round.faces.end() ? nobody : static_cast<int>(found - round.faces.begin());
    }
};

void gatherGround(Gathering& all) {
    Play& play = all.play;
    Round& round = all.round;
    if (hasSpara(all.battle(), all.fight)) {
        round.spara = play.assume(state::acrossSpara.withDefault(isAcrossSpara(all.battle(), all.fight)));
        play.set(all.fight.id, state::acrossSpara, round.spara);
    }
    const QList<Alternative> holders =
        QList<Alternative>{{neither, msg("Neither side")}} + all.battle().choices(round.sides);
    const QString holder =
        play.assume(highGround.among(holders).withDefault(all.fight.get(state::highGround.withDefault(neither))));
    play.set(all.fight.id, state::highGround, holder);
    for (int side = 0; side < 2; ++side)
        round.ground.at(side) = {.name = all.battle().nameOf(round.sides[side]),
                                 .wounds = all.fight.get(state::woundsOfTheFallen(round.sides[1 - side])),
                                 .highGround = holder == round.sides[side]};
}

int ranksKeptBy(Play& play, const Unit& unit) {
    if (ranksOf(unit) == 0)
        return 0;
    const auto scope = play.scope(unit.id);
    const YesNo lost = state::ranksLost.labelled(msg("%1 loses its ranks", unit.tag))
                           .hinted(msg("When attacked in flank or rear, or in rough ground."));
    return play.assume(lost.withDefault(unit.get(state::ranksLost) || isOutflanked(play.battle(), unit)))
               ? 0
               : ranksOf(unit);
}

/// `member` is `unit` itself, or a character who may outlive it.
Fighter fighterOf(const Gathering& all, const Unit& unit, const Unit& member) {
    const Battle& battle = all.battle();
    Fighter fighter{.unit = member.id,
                    .side = unit.side == all.round.sides[0] ? 0 : 1,
                    .body = all.placeOf(member.id),
                    .heirTo = member.id == unit.id ? nobody : all.placeOf(unit.id),
                    .elephant = isElephant(member),
                    .rankAndFile = isRankAndFile(member),
                    .stubborn = has(member, trait::stubborn) && !member.get(state::stubbornSpent),
                    .mayTestAnyway = has(member, trait::stubborn),
                    .ferocious = isImpetuous(battle, member) && member.get(state::charging),
                    .nearStandard = likelyNearStandard(battle, unit).value_or(false)};
    for (const Unit& foe : foesOf(battle, unit)) {
        const Edge edge = edgeTouched(battle, foe.id, unit.id);
        fighter.foes << all.placeOf(foe.id);
        fighter.brings.flank |= isFlank(edge);
        fighter.brings.rear |= edge == Edge::Rear;
    }
    for (const Unit& each : charactersWith(battle, member) + QList{member})
        fighter.brings.standard |= (isFormed(each) && has(each, trait::standard)) || roleOf(each) == Role::ArmyStandard;
    fighter.brings.musician = isFormed(member) && has(member, trait::musician);
    fighter.brings.light = has(member, trait::light);
    return fighter;
}

void gatherFighters(Gathering& all, const Unit& unit, Blows blows) {
    Play& play = all.play;
    Fighter fighter = fighterOf(all, unit, unit);
    const int ranks = ranksKeptBy(play, unit);
    fighter.ranks = all.round.spara ? 0 : ranks;
    fighter.brings.outflanked = ranksOf(unit) > 0 && isOutflanked(all.battle(), unit);
    if (!isCavalry(unit) || has(unit, trait::countsRanks))
        fighter.brings.ranks = ranks;
    else if (ranks > 0)
        play.because(W30, msg("%1: cavalry count no ranks", unit));
    if (!fighter.elephant && blows != Blows::Settled)
        fighter.ld = likelyNerve(play, unit, fighter.ranks).ld;
    all.round.fighters << fighter;

    Tally& enemy = all.round.ground.at(1 - fighter.side);
    enemy.wounds += unit.get(state::woundsThisRound);
    for (const Unit& character : charactersWith(all.battle(), unit)) {
        enemy.wounds += character.get(state::woundsThisRound);
        if (isMount(unit) && !character.get(trait::footModel))
            continue;
        Fighter heir = fighterOf(all, unit, character);
        heir.ld = blows == Blows::Settled ? 0 : likelyNerve(play, character, 0).ld;
        all.round.fighters << heir;
    }
}

/// The first two characters who can reach each other. One on an elephant is out of reach.
UnitIds rivalsIn(const Battle& battle, const Engagement& fight) {
    const auto championOf = [&](const Unit& unit) {
        const QList<Unit> characters = isCharacter(unit) ? QList{unit} : charactersWith(battle, unit);
        return isElephant(unit) || characters.isEmpty() ? UnitId() : characters.first().id;
    };
    for (const UnitId& id : fight.units)
        for (const Unit& foe : foesOf(battle, battle.unit(id)))
            if (UnitIds pair{championOf(battle.unit(id)), championOf(foe)}; !pair.contains(UnitId()))
                return pair;
    return {};
}

void gatherChallenge(Gathering& all) {
    Play& play = all.play;
    const UnitIds rivals = rivalsIn(all.battle(), all.fight);
    if (rivals.isEmpty())
        return;
    QList<Alternative> answers{{noChallenge, msg("No challenge")},
                               {accepted, msg("%1 fights %2", play.unit(rivals[0]), play.unit(rivals[1]))}};
    for (const UnitId& rival : rivals)
        answers << Alternative{rival, msg("%1 refuses", play.unit(rival))};
    const QString pair = rivals.first() + u' ' + rivals.last();
    const QString answer = play.assume(
        challenge.among(answers).withDefault(all.fight.get(state::challenge) == pair ? accepted : noChallenge));
    play.setValue(all.fight.id, state::challenge.key, answer == accepted ? Value(pair) : Value());
    if (answer == accepted) {
        all.duellists = rivals;
        play.because(W48, fromAnotherEdition(msg("The two in a challenge strike only each other")));
    } else if (answer != noChallenge) {
        all.shirker = UnitId(answer);
        play.because(W48, msg("%1 refuses a challenge, and does not fight this round", play.unit(all.shirker)));
    }
}

/// What `member`, who is `unit` or with it, can strike at. Only on an elephant do the dice choose a rider (W8).
QList<Mark> marksOf(const Gathering& all, const Unit& unit, const Unit& member) {
    const Battle& battle = all.battle();
    QList<Mark> marks;
    for (const Unit& foe : foesOf(battle, unit)) {
        for (const Unit& target : QList{foe} + (isElephant(foe) ? QList<Unit>() : charactersWith(battle, foe))) {
            if (all.duellists.contains(member.id) != all.duellists.contains(target.id))
                continue;
            const Facing at = facingOf(edgeTouched(battle, foe.id, unit.id));
            marks << Mark{.unit = target.id,
                          .aim = isElephant(target) ? all.aims[target.id] : Aim::onlyAt(all.placeOf(target.id)),
                          .ws = statOf(all.play, target, stat::ws),
                          .on = facingOf(edgeTouched(battle, unit.id, foe.id)),
                          .at = at,
                          .phalanx = at == Facing::Front && isPhalanx(all.play, target),
                          .duel = duelOf(battle, member, target),
                          .face = all.faceOf(member.id, target.id),
                          .onto = all.faceOf(target.id, unit.id)};
        }
    }
    return marks;
}

/// A guess at how many of a unit's models touch that mark.
int likelyTouching(const Unit& unit, const Unit& foe, Facing on) {
    const int depth = (unit.strength() + frontOf(unit) - 1) / frontOf(unit);
    return std::min(on == Facing::Flank && isFormed(unit) ? depth : frontOf(unit),
                    std::max(frontOf(foe), likelyAgainstOne));
}

int modelsInContact(Play& play, const Unit& unit, const Mark& mark) {
    const Unit foe = play.unit(mark.unit);
    if (unit.strength() == 1)
        return 1;
    if (mark.on == Facing::Front && mark.at == Facing::Front && isFormed(unit) && isFormed(foe))
        return std::min(frontOf(unit), frontOf(foe));
    const auto scope = play.scope(unit.id);
    const int kept = std::min(unit.get(state::inContact), unit.strength());
    const int likely = kept > 0 ? kept : likelyTouching(unit, foe, mark.on);
    const int models = play.assume(
        state::inContact.labelled(msg("%1: models in contact", unit)).upTo(unit.strength()).withDefault(likely));
    if (models != likely)
        play.set(unit.id, state::inContact, models);
    return models;
}

int modelsDiverted(Play& play, const Unit& unit, const Mark& mark) {
    const Unit foe = play.unit(mark.unit);
    int likely = 0;
    if (mark.face != nobody) {
        // The model on the corner is counted with the front rank.
        const int beside =
            mark.on == Facing::Flank ? (unit.strength() - 1) / frontOf(unit) : unit.strength() - frontOf(unit);
        likely = std::min(beside, likelyTouching(unit, foe, mark.on));
    }
    const auto outer = play.scope(unit.id);
    const auto scope = play.scope(mark.unit);
    return play.assume(diverted.labelled(msg("%1: models against %2", unit.tag, play.battle().labelOf(foe.id)))
                           .upTo(unit.strength())
                           .withDefault(likely));
}

std::optional<int> ownFigureFor(Play& play, const Unit& unit) {
    const QString row = trait::weapon.write(unit.get(trait::weapon)).toString();
    const bool listed = std::ranges::count(play.rules().chart(chart::weapons).rows, row, &Alternative::id) > 0;
    return listed && !isMount(unit) ? givenBookFigure(play, chart::weapons, row) : std::nullopt;
}

Warrior warriorOf(const Gathering& all, const Unit& unit, const Unit& member) {
    Play& play = all.play;
    Warrior warrior{.key = member.id,
                    .unit = member.id,
                    .name = toText(member),
                    .place = all.placeOf(member.id),
                    .carrier = all.placeOf(isMount(unit) ? unit.id : member.id),
                    .ws = statOf(play, member, stat::ws),
                    .strength = statOf(play, member, stat::s),
                    .initiative = statOf(play, member, stat::i),
                    .attacks = statOf(play, member, stat::a),
                    .models = member.strength(),
                    .weapon = isMount(member) ? Weapon::Hand : member.get(trait::weapon),
                    .ownFigure = ownFigureFor(play, member),
                    .leaderAttacks = has(member, trait::leader) ? bookFigure(play, chart::weapons, "leader") : 0,
                    .rankAndFile = isRankAndFile(member),
                    .formedFoot = isFormed(member) && !isCavalry(member),
                    .mounted = isCavalry(member),
                    .skirmishing = has(member, trait::skirmishers),
                    .phalanx = isPhalanx(play, member),
                    .scythed = has(member, trait::scythed),
                    .charging = unit.get(state::charging),
                    .firstRound = unit.get(state::charging) || !isLongEngaged(all.battle(), unit),
                    .afraid = unit.get(state::afraid),
                    .outflanked = isOutflanked(all.battle(), unit),
                    .marks = member.id == all.shirker ? QList<Mark>() : marksOf(all, unit, member)};
    for (int index = 0; index < warrior.marks.size(); ++index) {
        Mark& mark = warrior.marks[index];
        mark.models = index == 0 ? modelsInContact(play, member, mark) : modelsDiverted(play, member, mark);
    }
    return warrior;
}

/// The crew and the mahout, who strike where their beast does.
QList<Warrior> fightingCrewOf(const Gathering& all, const Unit& elephant, const Warrior& beast) {
    const auto menOf = [&](const QString& row, int models) {
        const auto figure = [&](const char* column) { return figureOf(all.play, chart::crew, cellKey(row, column)); };
        Warrior men = beast;
        men.key += u'-' + row;
        men.place = all.aims[elephant.id].at(Part::Crew);
        men.name = row == "mahout" ? msg("Mahout of %1", elephant) : all.round.targets[men.place].name;
        men.ws = figure("ws");
        men.strength = figure("s");
        men.initiative = figure("i");
        men.attacks = figure("a");
        men.marks.resize(1);
        men.marks.first().duel.reset();
        men.marks.first().models = men.models = models;
        return men;
    };
    Warrior crew = menOf("crewman", crewmenLeft(elephant));
    Warrior mahout = menOf("mahout", elephant.is(mahoutDead) ? 0 : 1);
    // One handful is quicker than two, where the mahout needs the same scores as his crew.
    const Answers none;
    Ruling unseen(all.battle().options, all.battle().charts, none, {.resultsOnly = true});
    const auto needs = [&](const Warrior& men) {
        return std::array{toHit(unseen, {.ws = men.ws}, men.marks.first().ws), men.strength, men.initiative,
                          men.attacks};
    };
    if (crew.models > 0 && needs(crew) == needs(mahout))
        return {menOf("crewman", crew.models + mahout.models)};
    mahout.spare = crew.models;
    return {crew, mahout};
}

QList<Warrior> gatherWarriors(Gathering& all, const QList<Unit>& units) {
    gatherChallenge(all);
    for (const Unit& unit : units) {
        for (const Unit& foe : foesOf(all.battle(), unit).mid(1)) {
            // A combat from release 0.1.0 may have dice half rolled, so it is fought out as it began.
            const Contact& contact = *contactBetween(all.battle(), unit.id, foe.id);
            if (isFormed(unit) && contact.edgeOf(unit.id) != Edge::Front && !contact.inferred)
                all.round.faces << Face{all.placeOf(unit.id), foe.id};
        }
    }
    QList<Warrior> warriors;
    for (const Unit& unit : units) {
        const Warrior own = warriorOf(all, unit, unit);
        warriors << own;
        if (isElephant(unit) && all.aims[unit.id].at(Part::Crew) != nobody && !own.marks.isEmpty())
            warriors << fightingCrewOf(all, unit, own);
        for (const Unit& character : charactersWith(all.battle(), unit))
            warriors << warriorOf(all, unit, character);
    }
    return warriors;
}

/// The odds need every save that can matter before the first die.
void gatherSaves(Play& play, Round& round) {
    for (const Strike& strike : std::as_const(round.strikes)) {
        Target& target = round.targets[strike.aim.at(Part::Body)];
        if (!ignoresSave(play, strike.blow))
            target.save = saveOf(play, target);
    }
}

} // namespace

Round gatherRound(Play& play, const Engagement& fight, Blows blows) {
    noteWhoIsOutflanked(play, fight);
    QList<Unit> units;
    for (const UnitId& id : fight.units)
        units << (blows == Blows::Settled ? play.unit(id) : withFrontage(play, play.unit(id)));
    Gathering all{play,
                  fight,
                  {.sides = {units.first().side, play.battle().enemyOf(units.first().side)},
                   .fewestModels = figureOf(play, chart::morale, "fewest-models"),
                   .fallBackRatio = figureOf(play, chart::morale, "fall-back-ratio"),
                   .charts = play.charts()}};
    gatherGround(all);
    constexpr std::array perils{Peril::Blows, Peril::Counted, Peril::None};
    for (const Unit& unit : std::as_const(units))
        all.aims.insert(unit.id, addTargets(play, all.round.targets, unit, perils.at(static_cast<std::size_t>(blows))));
    for (const Unit& unit : std::as_const(units))
        gatherFighters(all, unit, blows);
    if (blows == Blows::Rolled) {
        all.round.strikes = strikesOf(play, gatherWarriors(all, units));
        gatherSaves(play, all.round);
    }
    return all.round;
}

QList<Question> roundFacts() {
    return {state::acrossSpara, highGround, state::inContact, diverted, challenge};
}

QList<FactScope> roundScopes() {
    QList<FactScope> scopes{{"{unit}", {state::ranksLost.key, state::inContact.key}},
                            {"{unit}/{unit}", {diverted.key}}};
    for (const char* row : {"spear", "pike", "pilum", "throwing-spear", "kontos", "leader"})
        scopes << FactScope{row, {"figure"}};
    return scopes;
}

} // namespace adjutant::wab
