#pragma once

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/wording.h"

/// Battles for Empire, 1870–1902, with its author's six optional rules. Their wording is in resources/rules/.
namespace adjutant::bfe {

constexpr Cite B1{"B1", Origin::Published};
constexpr Cite B2{"B2", Origin::Published};
constexpr Cite B3{"B3", Origin::Published};
constexpr Cite B4{"B4", Origin::Published};
constexpr Cite B5{"B5", Origin::Published};
constexpr Cite B6{"B6", Origin::Published};
constexpr Cite B7{"B7", Origin::Base};
constexpr Cite B8{"B8", Origin::Base};
constexpr Cite B9{"B9", Origin::Book};

enum class Allegiance : std::uint8_t { Imperial, Native };
enum class Troops : std::uint8_t {
    Infantry,
    IrregularInfantry,
    RegularCavalry,
    MountedInfantry,
    IrregularCavalry,
    Artillery
};
enum class Weapons : std::uint8_t { Rifles, Mixed, Melee };
enum class Formation : std::uint8_t { Line, Column, Skirmish, SkirmishColumn, Massed, DeepMassed, Square };
enum class Fighting : std::uint8_t { Fire, Melee };

constexpr int standsInUnit = 4;
constexpr int worstRate = 3;

namespace phase {
inline const QString conduct = "conduct";
inline const QString fire = "fire";
inline const QString melee = "melee";
} // namespace phase

inline const StatusId shaken{"shaken"};
inline const StatusId moved{"moved"};
inline const StatusId halted{"halted"};

namespace chart {
inline const ChartId stands{"stands"};
inline const ChartId fire{"fire"};
inline const ChartId melee{"melee"};
inline const ChartId column{"column"};
inline const ChartId shaken{"shaken"};
inline const ChartId kills{"kills"};
inline const ChartId conduct{"conduct"};
inline const ChartId rally{"rally"};
inline const ChartId artillery{"artillery"};
inline const ChartId modifiers{"modifiers"};
inline const ChartId dice{"dice"};
inline const ChartId arcs{"arcs"};
} // namespace chart

namespace option {
inline const YesNo mountedFire = YesNo{"mounted-fire", msg("Fire from the saddle")}.hinted(
    msg("Riders who are used to it may fire mounted, as 3rd Rate and out to effective range."));
inline const YesNo deepMass = YesNo{"deep-mass", msg("Deep masses")}.hinted(
    msg("A native mass may file through a narrow gap in the terrain, one stand wide."));
inline const YesNo mixedRifles = YesNo{"mixed-rifles", msg("Mixed rifles and melee weapons")}.hinted(
    msg("Units with a few rifles may fire with half their eligible stands."));
inline const YesNo skirmishColumn = YesNo{"skirmish-column", msg("Skirmish columns")}.hinted(
    msg("Imperial skirmishers, and dismounted cavalry, may move in column."));
inline const YesNo closeOrder = YesNo{"dismounted-close-order", msg("Dismounted close order")}.hinted(
    msg("Regular cavalry and camelry may form line or column on foot, in two turns from the saddle."));
inline const YesNo frontierFirepower = YesNo{"frontier-firepower", msg("Frontier firepower")}.hinted(
    msg("On the North West Frontier, an Imperial unit fires at −1 for each Kill from earlier turns."));
} // namespace option

// Of an army.
inline const SideField<Choice<Allegiance>> allegiance =
    Choice<Allegiance>{"army", msg("Army"), {{"imperial", msg("Imperial")}, {"native", msg("Native")}}}.withDefault(
        Allegiance::Imperial);

// Of a unit.
inline const UnitField<Choice<Troops>> troops =
    Choice<Troops>("troops", msg("Troops"),
                   {{"infantry", msg("Infantry")},
                    {"irregular-infantry", msg("Irregular or volunteer foot")},
                    {"regular-cavalry", msg("Regular cavalry or camelry")},
                    {"mounted-infantry", msg("Mounted infantry")},
                    {"irregular-cavalry", msg("Irregular or volunteer horse")},
                    {"artillery", msg("Artillery")}})
        .withDefault(Troops::Infantry);
inline const UnitField<Count> rate =
    Count{"rate", msg("Rate"), 1, worstRate}.withDefault(2).hinted(msg("1st Rate is the best."));
inline const UnitField<Choice<Weapons>> weapons =
    Choice<Weapons>("weapons", msg("Weapons"),
                    {{"rifles", msg("Rifles")}, {"mixed", msg("A few rifles")}, {"melee", msg("Melee weapons only")}})
        .withDefault(Weapons::Rifles);
inline const UnitField<Choice<Formation>> formation = Choice<Formation>("formation", msg("Formation"),
                                                                        {{"line", msg("Line##formation")},
                                                                         {"column", msg("Column##formation")},
                                                                         {"skirmish", msg("Skirmish order")},
                                                                         {"skirmish-column", msg("Skirmish column")},
                                                                         {"massed", msg("Mass")},
                                                                         {"deep-massed", msg("Deep mass")},
                                                                         {"square", msg("Square")}})
                                                          .withDefault(Formation::Line);
inline const UnitField<YesNo> mounted{"mounted", msg("Mounted")};
inline const UnitField<YesNo> firesMounted{"fires-mounted", msg("Fires from the saddle")};
inline const UnitField<Count> firedOnTurn{"fired-on-turn", msg("Last fired on turn"), 0, 999};

// Of a shot or a melee.
inline const Count stands = Count{"stands", msg("Eligible stands"), 0, 12}.required();
inline const Count hitOn{"hit-on", msg("Score to hit"), 1, 9};
inline const UnitPick target{"target", msg("Target")};
inline const Choice<Formation> enemyFormation =
    formation.keyed("enemy-formation").labelled(msg("The enemy's formation"));
inline const YesNo isShaken{"is-shaken", msg("It is Shaken")};
inline const UnitField<YesNo> cover{"cover", msg("The enemy is in cover")};

inline bool hasMounts(Troops kind) {
    return kind >= Troops::RegularCavalry && kind <= Troops::IrregularCavalry;
}
inline bool isArtillery(const Unit& unit) {
    return unit.get(troops) == Troops::Artillery;
}
inline bool hasFirearms(const Unit& unit) {
    return isArtillery(unit) || unit.get(weapons) != Weapons::Melee;
}
inline bool isMounted(const Unit& unit) {
    return unit.get(mounted) && hasMounts(unit.get(troops));
}
inline bool isMass(Formation shape) {
    return shape == Formation::Massed || shape == Formation::DeepMassed;
}
inline Allegiance allegianceOf(const Battle& battle, const Unit& unit) {
    return battle.side(unit.side).get(allegiance);
}

// hits.cpp
struct Kills {
    int earlier = 0;
    int thisTurn = 0;
};
Kills killsOf(const Unit& unit, int turn);
/// Returns how many it took.
int takeKills(Play& play, const UnitId& id, int amount);
void regainKills(Play& play, const UnitId& id, int amount);
/// After Kills, which are the headline, it is only an instruction.
void shake(Play& play, const UnitId& id, bool afterKills = false);
/// Asked once, on a row of its own, since the scores of the unit's row wait for it.
int bookFigure(Ruling& ruling, const Count& question, const ChartId& id, const QString& cell);
/// How many stands usually fire or fight in this unit's formation.
int usualStands(Play& play, const Unit& unit, Fighting how);
/// For being Shaken, and for cover and a square.
int bookModifiers(Ruling& ruling, Fighting how, Formation enemyShape);
Text rateName(int rated);
/// One unit's dice.
struct Strike {
    int dice = 0;
    int modifier = 0;
    int score = 0; ///< before the modifier
    Row row;
};
/// From the chart `id`, by rate and `column`. It is not asked for no dice.
int scoreToHit(Ruling& ruling, int dice, const ChartId& id, int rated, const Alternative& column);
/// Starts its row, and reports `modifier` and `hits`.
int rollToHit(Ruling& ruling, const Strike& strike);
/// Reads from the book what the hits do. `typed` Kills have been taken for them already.
void takeHits(Play& play, const UnitId& unit, int hits, Fighting how, int typed = 0);
QList<Question> hitFacts();
QList<OrderWord> coverWords();
/// The units on the table that `wanted` accepts, with the side to play in front.
UnitIds ownFirst(const Battle& battle, const std::function<bool(const Unit&)>& wanted = {});

// fire.cpp
Procedure fireProcedure();
BookNeed fireFiguresFor(const Battle& battle, bool artillery);

// melee.cpp
QList<Procedure> meleeProcedures();
void callForMelees(Play& play);
void endMeleePhase(Play& play);
void typeKills(Play& play, const UnitId& unit, int amount);

// conduct.cpp
QList<Procedure> conductProcedures();
void callForConduct(Play& play);
/// False, after a warning, if the unit has fired or is halted and the players leave it where it is.
bool mayMove(Play& play, const Unit& unit);
void halt(Play& play, const UnitId& unit);
void markMoved(Play& play, const UnitId& unit);

// formations.cpp
QList<Procedure> formationProcedures();
void callForSecondSteps(Play& play);
/// A word that fits a counter.
Badge formationBadge(const Unit& unit);
Text describeFormation(const Unit& unit);
/// Why these troops may not stand so under these options, if they may not.
std::optional<Warning> formationFault(const Unit& unit, Allegiance army, const Fields& options);

// gaps.cpp
QList<Procedure> gapProcedures();
void callForSpreading(Play& play);

// display.cpp
QList<StatusKind> statuses();
DisplayFace displayFace();

} // namespace adjutant::bfe
