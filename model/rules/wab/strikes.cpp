#include "model/rules/wab/strikes.h"

#include "model/rules/wab/wording.h"

#include <algorithm>
#include <utility>

namespace adjutant::wab {
namespace {

// Each outweighs Initiative and all those below it.
constexpr int impactSpeed = 800;
constexpr int pikeSpeed = 400;
constexpr int kontosSpeed = 200;
constexpr int chargingSpeed = 100;
constexpr int twoHandedSpeed = -200;

bool wields(const Warrior& warrior, Weapon weapon) {
    return warrior.weapon == weapon && !warrior.ownFigure;
}

Text weaponOf(const Warrior& warrior) {
    return trait::weapon.nameOf(warrior.weapon);
}

void setOrder(Strike& strike, const Warrior& warrior, const Mark& mark) {
    strike.speed = warrior.initiative + (warrior.charging ? chargingSpeed : 0);
    strike.working << Clause{W38, warrior.charging ? msg("Chargers strike first")
                                                   : msg("They strike at Initiative %1", warrior.initiative)};
    const auto shift = [&](int speed, Cite cite, const Text& why, const Text& note) {
        strike.speed += speed;
        strike.working << Clause{cite, why};
        strike.notes << note;
    };
    if (wields(warrior, Weapon::Pike) && warrior.formedFoot && mark.on == Facing::Front)
        shift(pikeSpeed, W40, msg("Pikes strike first"), msg("pikes first"));
    else if (wields(warrior, Weapon::Kontos) && warrior.mounted && warrior.firstRound)
        shift(kontosSpeed, W41, msg("The kontos strikes first, except against pikes"), {});
    else if (wields(warrior, Weapon::TwoHanded))
        shift(twoHandedSpeed, W41, fromAnotherEdition(msg("Two-handed weapons strike last")), msg("strikes last"));
}

void addStrength(Ruling& ruling, Strike& strike, const Warrior& warrior) {
    const auto add = [&](Cite cite, int amount, const Text& why) {
        if (amount == 0)
            return;
        strike.blow.strength += amount;
        strike.working << Clause{cite, why, amount};
        strike.notes << msg("%1 %2 S", weaponOf(warrior), Text::signedNumber(amount));
    };
    const auto figure = [&](const char* cell) { return figureOf(ruling, chart::arms, cell); };
    const Text why = msg("%1: Strength", weaponOf(warrior));
    const bool ridesIn = warrior.mounted && warrior.charging;
    const bool longArms = warrior.weapon == Weapon::Spear || warrior.weapon == Weapon::Pike;
    if (warrior.ownFigure && !longArms && warrior.firstRound)
        add(W39, *warrior.ownFigure, msg("%1: Strength in the first round", weaponOf(warrior)));
    else if (wields(warrior, Weapon::Pilum) && warrior.firstRound)
        add(W41, figure("pilum"), msg("%1: Strength in the first round", weaponOf(warrior)));
    else if ((wields(warrior, Weapon::Spear) || wields(warrior, Weapon::Kontos)) && ridesIn)
        add(W41, figure("charging-spear"), why);
    else if (wields(warrior, Weapon::Lance) && ridesIn)
        add(W41, figure("lance"), fromAnotherEdition(why));
    else if (wields(warrior, Weapon::Halberd))
        add(W41, figure("halberd"), why);
    else if (wields(warrior, Weapon::TwoHanded))
        add(W41, figure("two-handed"), fromAnotherEdition(why));
}

bool throwsSpears(const Warrior& warrior) {
    return warrior.firstRound && (wields(warrior, Weapon::ThrowingSpear) || wields(warrior, Weapon::Pilum));
}

/// The ranks that fight behind the first.
int furtherRanks(Strike& strike, const Warrior& warrior, const Mark& mark) {
    if (!warrior.formedFoot || mark.on != Facing::Front)
        return 0;
    const auto add = [&](Cite cite, int ranks) {
        if (ranks > 0)
            strike.working << Clause{cite, msg("%1: further ranks fight", weaponOf(warrior)), ranks};
        return ranks;
    };
    const bool longArms = warrior.weapon == Weapon::Spear || warrior.weapon == Weapon::Pike;
    if (longArms && warrior.ownFigure)
        return add(W39, warrior.outflanked ? 0 : *warrior.ownFigure);
    if (longArms && warrior.charging && !warrior.phalanx) {
        strike.working << Clause{W40, msg("Spears and pikes have no second rank on their own charge")};
        return 0;
    }
    if (longArms)
        return add(W40, 1);
    return throwsSpears(warrior) ? add(W41, 1) : 0;
}

/// All but how many strike.
Strike strikeAt(Ruling& ruling, const Warrior& warrior, const Mark& mark) {
    Strike strike{.key = warrior.key,
                  .unit = warrior.unit,
                  .name = warrior.name,
                  .striker = warrior.place,
                  .carrier = warrior.carrier,
                  .face = mark.face,
                  .onto = mark.onto,
                  .aim = mark.aim,
                  .targetWs = mark.ws,
                  .blow = {.ws = warrior.ws,
                           .strength = warrior.strength,
                           .afraid = warrior.afraid,
                           .intoPhalanx = mark.phalanx,
                           .duel = mark.duel},
                  .models = mark.models,
                  .spare = warrior.spare,
                  .attacksEach = warrior.attacks};
    setOrder(strike, warrior, mark);
    addStrength(ruling, strike, warrior);
    if (throwsSpears(warrior) && (warrior.mounted || warrior.skirmishing)) {
        strike.blow.rerollsMisses = true;
        strike.working << Clause{W41, msg("Cavalry and skirmishers with throwing spears roll their misses again")};
        strike.notes << msg("re-roll misses");
    }
    if (warrior.afraid)
        strike.notes << msg("afraid");
    return strike;
}

Text placeOf(const Mark& mark, int models) {
    if (mark.on != Facing::Front)
        return mark.on == Facing::Flank ? msg("%1 on their flank", models) : msg("%1 at their rear", models);
    if (mark.at != Facing::Front)
        return mark.at == Facing::Flank ? msg("%1 in the flank", models) : msg("%1 in the rear", models);
    return msg("%1 in contact", models);
}

Strike impactOf(Ruling& ruling, Strike strike) {
    strike.key += "-impact";
    strike.who = msg("scythes");
    strike.working = {{W38, msg("Impact hits come first")}};
    strike.speed = impactSpeed;
    strike.impact = true;
    strike.extraAttacks = strike.models * figureOf(ruling, chart::troops, "impact-bonus");
    return strike;
}

QList<Strike> strikesBy(Ruling& ruling, const Warrior& warrior) {
    const Mark& foe = warrior.marks.first();
    Strike main = strikeAt(ruling, warrior, foe);
    QList<Strike> strikes;
    if (warrior.scythed && warrior.charging)
        strikes << impactOf(ruling, main);
    main.models = std::min(foe.models * (1 + furtherRanks(main, warrior, foe)), warrior.models);
    const int behind = main.models - foe.models;

    int idle = warrior.models - main.models;
    QList<Strike> others;
    for (const Mark& mark : warrior.marks.mid(1)) {
        Strike other = strikeAt(ruling, warrior, mark);
        other.key += "-at-" + mark.unit;
        if (mark.face != nobody) {
            other.working << Clause{W42, msg("Models on a flank or the rear fight there, besides those in front")};
            other.models = std::min(mark.models, idle + main.models);
            main.models -= std::max(0, other.models - idle);
            idle = std::max(0, idle - other.models);
        } else {
            other.models = std::min(mark.models, main.models);
            main.models -= other.models;
        }
        other.who = warrior.rankAndFile ? placeOf(mark, other.models) : Text();
        others << other;
    }
    // Those who turn aside are the last of their rank to fall.
    int spare = main.models;
    for (Strike& other : others)
        other.spare = other.face == nobody ? std::exchange(spare, spare + other.models) : 0;

    if (warrior.rankAndFile) {
        const int second = std::clamp(behind, 0, main.models);
        main.who = placeOf(foe, main.models - second);
        if (second > 0)
            main.who = msg("%1 + %2 behind", main.who, second);
    }
    if (warrior.leaderAttacks > 0) {
        main.extraAttacks = warrior.leaderAttacks;
        main.working << Clause{W39, msg("The leader's attacks"), warrior.leaderAttacks};
        main.who = msg("%1 + leader", main.who);
    }
    return strikes << main << others;
}

} // namespace

QList<Strike> strikesOf(Ruling& ruling, const QList<Warrior>& warriors) {
    QList<Strike> strikes;
    for (const Warrior& warrior : warriors)
        if (!warrior.marks.isEmpty())
            strikes << strikesBy(ruling, warrior);
    strikes.removeIf([](const Strike& strike) { return strike.models == 0; });
    std::ranges::stable_sort(strikes, std::greater(), &Strike::speed);
    return strikes;
}

} // namespace adjutant::wab
