#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {

const YesNo option::rain = YesNo{"rain", msg("Rain")}.withDefault(true).hinted(
    msg("From turn 8 a storm may break, shaking the Company's troops and soaking the Indian guns."));
const YesNo option::unreliable = YesNo{"unreliable-commanders", msg("Unreliable commanders")}.withDefault(true).hinted(
    msg("An unreliable Indian commander who rolls 6 lowers his own order."));
const YesNo option::rash = YesNo{"rash-commanders", msg("Rash commanders")}.withDefault(true).hinted(
    msg("A rash commander who rolls his highest face raises his own order."));
const YesNo option::redoubt = YesNo{"redoubt", msg("The redoubt")}.withDefault(true).hinted(
    msg("Its guns ignore cover, and its fall makes the whole Indian army test morale."));
const YesNo option::fixedFire = YesNo{"fixed-fire", msg("Fixed fire")}.withDefault(true).hinted(
    msg("Only rockets roll to fire. For all others the die counts as 3."));

const SideField<Choice<Nation>> nation =
    Choice<Nation>{"army", msg("Army"), {{"eic", msg("East India Company")}, {"indian", msg("Indian")}}}.withDefault(
        Nation::Company);

const CommandField<Choice<CommandDie>> commandDie =
    Choice<CommandDie>{
        "die", msg("Command die"), {{"d6", msg("D6")}, {"d4", msg("D4")}, {"average", msg("Average die")}}}
        .withDefault(CommandDie::D6);
const CommandField<Choice<Temper>> temper =
    Choice<Temper>{
        "temper", msg("Temper"), {{"steady", msg("Steady")}, {"rash", msg("Rash")}, {"unreliable", msg("Unreliable")}}}
        .withDefault(Temper::Steady);
const CommandField<Choice<Order>> order = Choice<Order>{
    "order",
    msg("Order"),
    {{"retire", msg("Retire##order")},
     {"hold", msg("Hold##order")},
     {"engage", msg("Engage##order")},
     {"attack", msg("Attack##order")}}}.withDefault(Order::Hold);
const CommandField<YesNo> wavers = YesNo{"wavers", msg("May change sides")}.hinted(msg("As Mir Jafar may."));
const CommandField<Choice<Commitment>> committed = Choice<Commitment>{
    "committed",
    msg("Committed to"),
    {{"none", msg("Neither side")},
     {"indian", msg("The Indian army")},
     {"eic", msg("The Company")}}}.withDefault(Commitment::None);
const CommandField<Count> commandPoints{"points", msg("Command points"), 0, 6};
const CommandField<Count> loweredOnTurn{"lowered-on-turn", {}, 0, 999};

const UnitField<Choice<Troops>> troops = Choice<Troops>{
    "troops",
    msg("Troops"),
    {{"foot", msg("Foot")},
     {"horse", msg("Horse")},
     {"elephants", msg("Elephants")},
     {"guns", msg("Guns")},
     {"rockets", msg("Rockets")}}}.withDefault(Troops::Foot);
const UnitField<Choice<Weapon>> weapon = Choice<Weapon>{
    "weapon",
    msg("Weapon"),
    {{"small-arms", msg("Small arms")},
     {"light-artillery", msg("Light artillery")},
     {"heavy-artillery", msg("Heavy artillery")},
     {"oxen-artillery", msg("Oxen artillery")},
     {"jingals", msg("Jingals")},
     {"siege-artillery",
      msg("Siege artillery")}}}.withDefault(Weapon::SmallArms);
const UnitField<YesNo> irregular{"irregular", msg("Irregular")};
const UnitField<YesNo> skirmishers{"skirmishers", msg("Skirmishers")};

const BattleField<Count> rainTurn{"rain-turn", msg("Turn of the rain"), 0, 999};
const BattleField<YesNo> redoubtFallen{"redoubt-fallen", msg("The redoubt has fallen")};

const Choice<Cause> cause{"cause",
                          msg("Cause"),
                          {{"small-arms", msg("Small arms")},
                           {"artillery", msg("Artillery")},
                           {"rockets", msg("Rockets")},
                           {"melee", msg("Melee")},
                           {"charged", msg("Charged")},
                           {"friend-routed", msg("A friend routed")},
                           {"stampede", msg("A stampede")},
                           {"redoubt-lost", msg("The redoubt fell")}}};

bool isMounted(const Unit& unit) {
    return unit.get(troops) == Troops::Horse || unit.get(troops) == Troops::Elephants;
}

bool isBattery(const Unit& unit) {
    return unit.get(troops) == Troops::Guns || unit.get(troops) == Troops::Rockets;
}

SideId sideOf(const Battle& battle, Nation wanted) {
    for (const Side& side : battle.sides)
        if (side.get(nation) == wanted)
            return side.id;
    return {};
}

UnitIds askWho(Play& play, const UnitPicks& question) {
    return play.ask(play.isAhead() ? question.withDefault({}) : question);
}

} // namespace adjutant::plassey
