// A round of melee in a battle: factors from the two troop types (A25), scythed chariots (A1, A2), and light infantry
// that is ridden down (A12).
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const UnitPick opponent{"target", msg("Against whom?")};
const EngagementField<YesNo> rough{"rough", msg("In rough terrain")};
const OneOf flankVictim{"flanked", msg("Attacked in flank or rear")};
const OneOf uphill{"uphill", msg("Higher ground")};
const Count supports{"supports", msg("Supports"), 0, 6};
const EngagementField<YesNo> panicked{"panic", msg("Panic")};
const YesNo frontal{"frontal", msg("The enemy is on the chariot's front")};
const EngagementField<Count> bookFactor = Count{"factor", msg("Basic factor"), 0, 5}.required();
const Count roughModifier{"rough-modifier", msg("Modifier in rough terrain"), -4, 0};

// What a melee remembers, besides its switches.
const EngagementField<Count> roundsFought{"rounds", {}, 0, 999};
const EngagementField<Words> lastPair = Words{"pair", {}}.withDefault({});
const EngagementField<Count> otherSupports{"other-supports", {}, -9, 9};
const EngagementField<YesNo> higher{"higher", {}};

struct Fighter {
    Unit unit;
    QList<Unit> members; ///< itself and its supports in contact
    bool isFlanked = false;
    bool isHigher = false;
    /// Set if the enemy is a scythed chariot.
    std::optional<ScythedFight> scythes;

    bool isScythed() const { return classOf(unit) == Class::ScythedChariots; }
};

class Round {
public:
    Round(Play& play, const EngagementId& id) : play_(play), fight_(play.battle().engagement(id)) {
        const Battle& battle = play.battle();
        const SideId first = battle.sideOf(fight_.units.first());
        for (int place = 0; place < 2; ++place) {
            Fighter& fighter = pair_.at(place);
            fighter.members = membersOf(battle, fight_, place == 0 ? first : battle.enemyOf(first));
            fighter.unit = fighter.members.first();
        }
        // When a support steps into a fallen friend's place, a new fight begins.
        const QString pairing = pair_[0].unit.id + u' ' + pair_[1].unit.id;
        if (!fight_.get(lastPair).isEmpty() && fight_.get(lastPair) != pairing)
            forgetLastPair();
        fight_.set(lastPair, pairing);
        firstRound_ = fight_.get(roundsFought) == 0;
    }

    void fight() {
        const Battle& battle = play_.battle();
        play_.heading(msg("%1 against %2", battle.labelOf(pair_[0].unit.id), battle.labelOf(pair_[1].unit.id)),
                      msg("Melee, round %1", fight_.get(roundsFought) + 1));
        rough_ = remembered(rough, rough);
        if (!rideDown()) {
            askPosition();
            std::array<Combatant, 2> combatants;
            for (int place = 0; place < 2; ++place) {
                const auto scope = play_.scope(place == 0 ? "a" : "b");
                combatants.at(place) = combatant(pair_.at(place), pair_.at(1 - place));
            }
            combatants[0].factor += ownModifier();
            const Clash clash = rollMelee(play_, combatants);
            remember();
            play_.detail(msg("%1 to %2##scores", clash.scores[0], clash.scores[1]));
            if (!clash.loser)
                play_.detail(msg("No loss"));
            else if (const Unit& beaten = pair_.at(*clash.loser).unit; clash.outright)
                routUnit(play_, beaten.id);
            else
                loseCohesion(play_, beaten.id, clash.cohesionLost);
        }
    }

private:
    void forgetLastPair() {
        const QStringList earlier = fight_.get(lastPair).split(u' ');
        fight_.fields.remove(roundsFought.key);
        for (const Fighter& fighter : pair_) {
            const SideId& side = fighter.unit.side;
            for (const Question& field : QList<Question>{ofSide(bookFactor, side), ofSide(uncontrolled, side),
                                                         ofSide(panicked, side), ofSide(Ruling::modifierFact(), side)})
                fight_.fields.remove(field.key);
            if (!earlier.contains(fighter.unit.id))
                for (const Question& field : QList<Question>{ofSide(flanked, side), ofSide(commanderFights, side)})
                    fight_.fields.remove(field.key);
        }
    }

    /// One effect a changed field, so that correcting an old round leaves what was learnt since.
    void remember() {
        const Fields before = play_.battle().engagement(fight_.id).fields;
        fight_.set(roundsFought, fight_.get(roundsFought) + 1);
        for (const QString& key : before.keys() + fight_.fields.keys())
            play_.setValue(fight_.id, key, fight_.fields.value(key));
    }

    template <class Q, class F>
    typename Q::Type remembered(const Q& question, const F& field) {
        const auto answer = play_.assume(question.withDefault(fight_.get(field)));
        if (answer != fight_.get(field))
            fight_.set(field, answer);
        return answer;
    }

    /// True if light infantry is destroyed with no dice.
    bool rideDown() {
        for (int place = 0; place < 2; ++place) {
            const Unit& light = pair_.at(place).unit;
            if (classOf(light) != Class::LightInfantry || std::ranges::none_of(pair_.at(1 - place).members, isHeavy))
                continue;
            const auto others = rideDownLightInfantry(play_, !rough_, 1);
            if (!others)
                return false;
            remember();
            play_.detail(msg("Caught in the open"));
            routUnit(play_, light.id);
            if (*others > 0)
                play_.detail(plural(*others, "%n more unit is moved 1 UD away", "%n more units are moved 1 UD away"));
            return true;
        }
        return false;
    }

    /// Which of the two has this, if either.
    std::array<bool, 2> askWhich(const OneOf& question, const EngagementField<YesNo>& field, bool mayBeBoth) {
        QList<Alternative> offered{
            {"none", msg("Neither")}, {"a", toText(pair_[0].unit.tag)}, {"b", toText(pair_[1].unit.tag)}};
        if (mayBeBoth)
            offered << Alternative{"both", msg("Both")};
        const std::array fields{ofSide(field, pair_[0].unit.side), ofSide(field, pair_[1].unit.side)};
        const int known = (fight_.get(fields[0]) ? 1 : 0) + (fight_.get(fields[1]) ? 2 : 0);
        const OneOf asked = question.among(offered).withDefault(offered.value(known, offered[0]).id);
        const auto index = asked.indexOf(play_.assume(asked));
        const std::array which{index % 2 == 1, index >= 2};
        for (int place = 0; place < 2; ++place)
            if (which.at(place) != fight_.get(fields.at(place)))
                fight_.set(fields.at(place), which.at(place));
        return which;
    }

    void askPosition() {
        const auto outflanked = askWhich(flankVictim, flanked, true);
        const auto above = askWhich(uphill, higher, false);
        for (int place = 0; place < 2; ++place) {
            pair_.at(place).isFlanked = outflanked.at(place);
            pair_.at(place).isHigher = above.at(place);
        }
        for (int place = 0; place < 2; ++place) {
            Fighter& enemy = pair_.at(1 - place);
            if (!pair_.at(place).isScythed())
                continue;
            // A chariot that is taken in the flank by a second unit still has the first on its front.
            const bool onFront = !pair_.at(place).isFlanked || !firstRound_ ||
                                 play_.assume(frontal.withDefault(enemy.members.size() > 1));
            const Class kind = classOf(enemy.unit) ? *classOf(enemy.unit) : askClass(enemy.unit);
            enemy.scythes = ScythedFight{kind, firstRound_, onFront, rough_};
        }
    }

    /// Of a unit with no troop type: asked once, since its enemy's factor hangs on it.
    Class askClass(const Unit& unit) {
        if (const Unit now = play_.unit(unit.id); now.fields.contains(troopClass.key))
            return now.get(troopClass);
        const Class kind =
            play_.ask(troopClass.labelled(msg("What does %1 count as?", play_.battle().labelOf(unit.id))));
        play_.set(unit.id, troopClass, kind);
        return kind;
    }

    int basicFactor(const Fighter& us, const Fighter& them) {
        const QString& tag = us.unit.tag;
        if (us.isScythed())
            return play_.modifier(A1, 0, msg("%1: a scythed chariot has no factor", tag));
        if (us.isFlanked)
            return play_.modifier(A25, 0, msg("%1: no factor, attacked in flank or rear", tag));
        if (us.scythes && !us.scythes->enemyKeepsFactor())
            return play_.modifier(A1, 0, msg("%1: no factor against the scythes", tag));
        if (!classOf(us.unit) || (!classOf(them.unit) && !play_.unit(them.unit.id).fields.contains(troopClass.key))) {
            const auto field = ofSide(bookFactor, us.unit.side);
            const Count asked =
                bookFactor.labelled(msg("Basic factor of %1", play_.battle().labelOf(us.unit.id)))
                    .hinted(msg("Read it from your book, or give both units their troops with “Set a value”."));
            const int read = fight_.fields.contains(field.key) ? play_.assume(asked.withDefault(fight_.get(field)))
                                                               : play_.ask(asked);
            fight_.set(field, read);
            return play_.modifier(A25.as(Origin::Book), read, msg("%1: basic factor", tag));
        }
        const Class enemy = classOf(them.unit) ? *classOf(them.unit) : askClass(them.unit);
        const Troops type = us.unit.get(troops);
        const bool volley = firstRound_ && (type == Troops::Bowmen || type == Troops::Crossbowmen);
        const int factor = chartFigure(play_, chart::factors, volley ? "bows-first-round" : idOf(troops, type),
                                       idOf(troopClass, enemy));
        return play_.modifier(us.scythes && us.scythes->cutsThrough() ? A1 : A25, factor,
                              msg("%1: %2 against %3", tag, troops.nameOf(type), troopClass.nameOf(enemy)));
    }

    int charted(const QString& row, const Text& text, int times = 1) {
        return play_.modifier(A25, times * chartFigure(play_, chart::melee, row), text);
    }

    int firstRoundModifiers(const Fighter& us) {
        const QString& tag = us.unit.tag;
        int total = 0;
        const bool keepsImpact = !us.scythes || us.scythes->enemyKeepsImpact();
        if (hasImpact(us.unit) && keepsImpact)
            total += charted("impact", msg("%1: impact", tag));
        else if (hasJavelins(us.unit))
            total += play_.modifier(us.scythes ? A1 : A25, chartFigure(play_, chart::melee, "javelin"),
                                    msg("%1: javelins", tag));
        if (hasImpact(us.unit) && !keepsImpact)
            play_.modifier(A1, 0, msg("%1: no impact against the scythes", tag));
        if (fight_.get(ofSide(uncontrolled, us.unit.side)))
            total += charted("uncontrolled", msg("%1: an uncontrolled charge", tag));
        return total;
    }

    int supportModifier(const Fighter& us) {
        const QString& tag = us.unit.tag;
        const auto field = ofSide(otherSupports, us.unit.side);
        const int inContact = static_cast<int>(us.members.size()) - 1;
        const int known = std::clamp(inContact + fight_.get(field), 0, static_cast<int>(supports.maximum));
        const int count = play_.assume(supports.labelled(msg("%1: supports", tag)).withDefault(known));
        if (count != known)
            fight_.set(field, count - inContact);
        if (count == 0)
            return 0;
        if (us.scythes && us.scythes->cutsThrough())
            return play_.modifier(A1, 0, msg("%1: no supports against the scythes", tag));
        return charted("support", plural(count, "%1: %n support", "%1: %n supports", tag), count);
    }

    int commanderModifier(const Fighter& us) {
        if (play_.battle().command(us.unit.command).get(commanderLost) || us.isScythed())
            return 0;
        const Text label = msg("%1: commander", us.unit.tag);
        const auto field = ofSide(commanderFights, us.unit.side).withDefault(us.unit.get(includesCommander));
        return remembered(commanderFights.labelled(label), field) ? charted("commander", label) : 0;
    }

    int panicModifier(const Fighter& us, const Fighter& them) {
        const auto isElephant = [](const Unit& unit) { return classOf(unit) == Class::Elephants; };
        const bool facing = std::ranges::any_of(them.members, isElephant);
        const auto kind = classOf(us.unit);
        if (us.isScythed() && facing)
            play_.modifier(A2, 0, msg("%1: scythed chariots are not panicked", us.unit.tag));
        const bool horses = kind == Class::LightHorse || kind == Class::Cavalry || kind == Class::Knights;
        const auto inSight = [&](const Unit& unit) {
            return unit.side == them.unit.side && !unit.is(status::hidden) && isElephant(unit);
        };
        if (!horses || play_.battle().onTable(inSight).isEmpty())
            return 0;
        const Text label = msg("%1: panic", us.unit.tag);
        return remembered(panicked.labelled(label), ofSide(panicked, us.unit.side).withDefault(facing))
                   ? charted("panic", label)
                   : 0;
    }

    int terrainModifier(const Fighter& us) {
        const Text label = msg("%1: rough terrain", us.unit.tag);
        if (us.isScythed())
            return play_.modifier(A2, scythesInRough, label);
        const Count asked =
            roughModifier.labelled(msg("Modifier in rough terrain: %1", troops.nameOf(us.unit.get(troops))));
        const QString row = idOf(troops, us.unit.get(troops));
        const int read = classOf(us.unit) ? play_.fromBook(asked, chart::rough, row)
                                          : play_.confirmFromBook(asked, chart::rough, row);
        return read == 0 ? 0 : play_.modifier(A25.as(Origin::Book), read, label);
    }

    /// Only the difference between the two scores matters, so one number serves both sides.
    int ownModifier() {
        const Unit& first = pair_[0].unit;
        const EngagementField<Count> own =
            Ruling::modifierFact()
                .labelled(msg("%1: your own modifier", first.tag))
                .hinted(msg("A minus favours %1. It is kept for the next round.", pair_[1].unit.tag));
        const int amount = remembered(own, ofSide(own, first.side));
        return amount == 0 ? 0 : play_.modifier(playersOwn, amount, own.label);
    }

    int armourOf(const Unit& unit) {
        const int ofType =
            classOf(unit) ? chartFigure(play_, chart::troops, idOf(troops, unit.get(troops)), "armour") : 0;
        return ofType + (unit.get(armour) && fieldApplies(unit, armour.key) ? 1 : 0);
    }

    bool isFurious(const Fighter& us, const Fighter& them) const {
        return them.scythes ? them.scythes->isFurious() : firstRound_ && us.unit.get(furiousCharge) && !us.isFlanked;
    }

    static bool wieldsTwoHanded(const Unit& unit) { return unit.get(twoHanded) && fieldApplies(unit, twoHanded.key); }

    bool armourCounts(const Fighter& us, const Fighter& them) {
        if (armourOf(us.unit) <= armourOf(them.unit))
            return false;
        const QString& tag = us.unit.tag;
        const auto kind = us.scythes ? us.scythes->enemy : classOf(us.unit);
        const bool onFoot = kind && !isMounted(*kind);
        if (wieldsTwoHanded(them.unit)) {
            play_.because(A25, msg("%1: two-handed weapons cancel its armour", tag));
        } else if (onFoot && isFurious(them, us)) {
            play_.because(us.scythes ? A2 : A2.reading(), msg("%1: the furious charge cancels its armour", tag));
        } else {
            play_.because(onFoot && us.scythes ? A2.reading() : A25, msg("%1: better armour, if it loses", tag));
            return true;
        }
        return false;
    }

    Combatant combatant(const Fighter& us, const Fighter& them) {
        const Unit& unit = us.unit;
        Combatant made{toText(unit.tag), unit.side, basicFactor(us, them), unit.get(quality)};
        if (firstRound_)
            made.factor += firstRoundModifiers(us);
        made.factor += supportModifier(us);
        if (them.isFlanked)
            made.factor += charted("flank", msg("%1: on the enemy's flank or rear", unit.tag));
        if (us.isHigher)
            made.factor += charted("height", msg("%1: higher ground", unit.tag));
        made.factor += commanderModifier(us);
        if (unit.strength() < unit.startStrength())
            made.factor += charted("disorder", msg("%1: disordered", unit.tag));
        made.factor += panicModifier(us, them);
        if (rough_)
            made.factor += terrainModifier(us);

        if (armourCounts(us, them))
            made.ifLosing = armour.key;
        else if (firstRound_ && unit.get(missileSupport) && fieldApplies(unit, missileSupport.key))
            made.ifLosing = missileSupport.key;
        made.twoHanded = wieldsTwoHanded(unit) && !us.scythes;
        if (wieldsTwoHanded(unit) && us.scythes)
            play_.because(A2, msg("%1: two-handed weapons do nothing against a scythed chariot", unit.tag));
        made.furious = isFurious(us, them);
        if (made.furious)
            play_.because(us.isScythed() ? A2 : A25, msg("%1: a furious charge, if it wins", unit.tag));
        return made;
    }

    Play& play_;
    Engagement fight_;
    std::array<Fighter, 2> pair_;
    bool firstRound_ = true;
    bool rough_ = false;
};

void newMelee(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: a new melee", play.battle().labelOf(unit.id)));
    const EngagementId fight = makeContact(play, unit, askEnemy(play, unit, opponent), Edge::Front);
    for (const Due& due : QList(play.battle().dues))
        if (due.procedure == procedure::melee && due.subject == fight)
            play.apply(effect::ClearDue{due.id});
    Round(play, fight).fight();
}

} // namespace

QList<Procedure> meleeProcedures() {
    const QList<Question> facts = QList<Question>{rough,    flankVictim, uphill,     supports,      commanderFights,
                                                  panicked, frontal,     bookFactor, roughModifier, troopClass} +
                                  rideDownFacts();
    const QStringList eachSide{supports.key,   commanderFights.key, panicked.key,
                               bookFactor.key, roughModifier.key,   troopClass.key};
    const QList<FactScope> scopes{{"a", eachSide}, {"b", eachSide}};
    return {{.id = procedure::melee,
             .title = msg("Melee"),
             .summary = msg("A die each, with factors and modifiers. The loser loses cohesion."),
             .rules = {"A25", "A1", "A2", "A12"},
             .facts = loneMeleeFacts() + facts,
             .scopes = scopes,
             .alone = loneMelee,
             .inBattle = [](Play& play) { Round(play, play.engagement().id).fight(); },
             .subject = Subject::Engagement,
             .who = msg("Which melee?")},
            {.id = ProcedureId("adlg.new-melee"),
             .title = msg("New melee"),
             .summary = msg("Name the two units and roll. The melee is then remembered."),
             .rules = {"A25", "A1", "A2", "A12"},
             .facts = QList<Question>{opponent} + facts,
             .scopes = scopes,
             .inBattle = newMelee,
             .subject = Subject::Unit,
             .who = msg("Who fights?"),
             .subjects = among(freeToCharge),
             .phases = {phase::melee}}};
}

} // namespace adjutant::adlg
