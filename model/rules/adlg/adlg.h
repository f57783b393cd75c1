#pragma once

#include "model/battle/play.h"

/// L'Art de la Guerre, third edition, with its official amendments. The rules' wording is in resources/rules/.
/// This header holds what an army is made of; play.h holds the rulings, and lists.h the army builder's side.
namespace adjutant::adlg {

constexpr Cite A1{"A1", Origin::Published};
constexpr Cite A2{"A2", Origin::Published};
constexpr Cite A3{"A3", Origin::Published};
constexpr Cite A4{"A4", Origin::Published};
constexpr Cite A5{"A5", Origin::Published};
constexpr Cite A6{"A6", Origin::Published};
constexpr Cite A7{"A7", Origin::Published};
constexpr Cite A8{"A8", Origin::Published};
constexpr Cite A9{"A9", Origin::Published};
constexpr Cite A10{"A10", Origin::Published};
constexpr Cite A11{"A11", Origin::Published};
constexpr Cite A12{"A12", Origin::Published};
constexpr Cite A13{"A13", Origin::Published};
constexpr Cite A14{"A14", Origin::Published};
constexpr Cite A15{"A15", Origin::Published};
constexpr Cite A16{"A16", Origin::Published};
constexpr Cite A17{"A17", Origin::Published};
constexpr Cite A18{"A18", Origin::Published};
constexpr Cite A19{"A19", Origin::Reading};
constexpr Cite A20{"A20", Origin::Published};
constexpr Cite A21{"A21", Origin::Published};
constexpr Cite A23{"A23", Origin::Base};
constexpr Cite A24{"A24", Origin::Base};
constexpr Cite A25{"A25", Origin::Base};
constexpr Cite A26{"A26", Origin::Base};
constexpr Cite A27{"A27", Origin::Base};
constexpr Cite A28{"A28", Origin::Base};
constexpr Cite A29{"A29", Origin::Base};
constexpr Cite A30{"A30", Origin::Base};
constexpr Cite A31{"A31", Origin::Base};
constexpr Cite A32{"A32", Origin::Base};
constexpr Cite A33{"A33", Origin::Base};
constexpr Cite A34{"A34", Origin::Base};
constexpr Cite A35{"A35", Origin::Base};

/// `Other` is for troops that our chart lacks, and for a unit imported with only a name: its figures are asked for.
enum class Troops : std::uint8_t {
    Other,
    LightInfantry,
    Javelinmen,
    Bowmen,
    Longbowmen,
    Crossbowmen,
    MediumSwordsmen,
    MediumSpearmen,
    HeavySwordsmen,
    HeavySpearmen,
    FootKnights,
    Pikemen,
    Levy,
    WarWagons,
    LightArtillery,
    MediumArtillery,
    HeavyArtillery,
    LightHorse,
    LightCamelry,
    LightChariots,
    MediumCamelry,
    MediumCavalry,
    HeavyCavalry,
    HeavyChariots,
    Cataphracts,
    MediumKnights,
    HeavyKnights,
    Elephants,
    ScythedChariots,
};
/// What a unit is to its enemy. The camp is only ever an opponent.
enum class Class : std::uint8_t {
    LightInfantry,
    Bowmen,
    Crossbowmen,
    Javelinmen,
    MediumInfantry,
    HeavyInfantry,
    WarWagons,
    Artillery,
    LightHorse,
    Cavalry,
    Knights,
    Elephants,
    ScythedChariots,
    Camp,
};
enum class Quality : std::uint8_t { Mediocre, Ordinary, Elite };
enum class Weapon : std::uint8_t { None, Javelin, Bow, Sling };
enum class Rank : std::uint8_t { Ordinary, Competent, Brilliant, Strategist };
enum class Homeland : std::uint8_t { None, Athenian, Spartan, Theban, Thessalian, Other1, Other2, Other3 };
enum class Camp : std::uint8_t { Plain, Fortified };
enum class Terrain : std::uint8_t { None, Plains, Forest, Mountains, Steppes, Desert };
enum class Role : std::uint8_t { Attacker, Defender };
enum class Resolve : std::uint8_t { Untested, Hesitant, Committed };

namespace phase {
inline const QString initiative = "initiative";
inline const QString deployment = "deployment";
inline const QString movement = "movement";
inline const QString shooting = "shooting";
inline const QString melee = "melee";
inline const QString rout = "rout";
inline const QString armyCheck = "army-check";
} // namespace phase

namespace chart {
inline const ChartId budgets{"budgets"};
inline const ChartId camp{"camp"};
inline const ChartId command{"command"};
inline const ChartId commanders{"commanders"};
inline const ChartId demoralisation{"demoralisation"};
inline const ChartId evade{"evade"};
inline const ChartId factors{"factors"};
inline const ChartId melee{"melee"};
inline const ChartId meleeLosses{"melee-losses"};
inline const ChartId rally{"rally"};
inline const ChartId rough{"rough"};
inline const ChartId shooting{"shooting"};
inline const ChartId shootingPenalties{"shooting-penalties"};
inline const ChartId troops{"troops"};
inline const ChartId upgrades{"upgrades"};
} // namespace chart

/// A unit with no cohesion left routs, so the shared status serves under that name.
inline const StatusId routed{"destroyed"};
inline const StatusId fled{"fled"};
inline const StatusId disordered{"disordered"};
inline const StatusId displaced{"displaced"};

constexpr int standardBudget = 200;

extern const YesNo weightedOption;
extern const YesNo countingOption;

// Of an army.
extern const SideField<Count> budget;
extern const SideField<Words> armyList;
extern const SideField<Measure> year;
extern const SideField<Choice<Camp>> camp;
extern const SideField<Count> scouting;
extern const SideField<Choice<Terrain>> terrain;
// Of a side.
extern const SideField<Choice<Role>> role;
extern const SideField<YesNo> campLost;
extern const SideField<Count> campValue;
// Of a corps.
extern const CommandField<Choice<Rank>> rank;
extern const CommandField<YesNo> inChief;
extern const CommandField<YesNo> allied;
extern const CommandField<YesNo> unreliable;
extern const CommandField<Choice<Homeland>> homeland;
extern const CommandField<Words> allyList;
extern const CommandField<Count> commandPoints;
extern const CommandField<Count> pointsRolled;
extern const CommandField<YesNo> freePoint;
extern const CommandField<Choice<Resolve>> resolve;
extern const CommandField<YesNo> inMeleeAtStart;
extern const CommandField<YesNo> commanderLost;
// Of a unit.
extern const UnitField<Choice<Troops>> troops;
extern const UnitField<Choice<Quality>> quality;
extern const UnitField<Choice<Weapon>> weapon;
extern const UnitField<YesNo> impact;
extern const UnitField<YesNo> armour;
extern const UnitField<YesNo> twoHanded;
extern const UnitField<YesNo> impetuous;
extern const UnitField<YesNo> furiousCharge;
extern const UnitField<YesNo> missileSupport;
extern const UnitField<YesNo> pavise;
extern const UnitField<YesNo> stakes;
extern const UnitField<YesNo> expendable;
extern const UnitField<YesNo> includesCommander;
extern const UnitField<Words> listRow;
extern const UnitField<Count> weight;
// Of a unit or a corps.
extern const Field<Count, UnitId, CommandId> extraPoints;

/// Without the camp.
extern const UnitField<Choice<Class>> troopClass;

template <class Enum>
QString idOf(const Choice<Enum>& choice, Enum value) {
    return choice.write(value).toString();
}

/// Nothing for Troops::Other.
std::optional<Class> classOf(const Unit& unit);
/// The same, or what the players said that it counts as.
std::optional<Class> kindOf(const Unit& unit);
bool isMounted(Class kind);
bool isLight(Class kind);
bool isLightMedium(Class kind);
/// One of the five classes that A11 names, which we take to be A12's heavy units too.
bool isHeavy(const Unit& unit);
/// An upgrade that it has, and that its troop type can use.
bool has(const Unit& unit, const UnitField<YesNo>& upgrade);
bool isDisordered(const Unit& unit);
bool ridesCamels(const Unit& unit);
bool hasSpears(const Unit& unit);
bool hasFuriousCharge(const Unit& unit);
/// True of troops that we do not know.
bool mayEvade(const Unit& unit);
bool hasJavelins(const Unit& unit);
bool hasImpact(const Unit& unit);
bool isExpendable(const Unit& unit);
bool canShoot(const Unit& unit);
bool fieldApplies(const Unit& unit, const QString& key);

/// The name or number of an army's list, or of an ally's, as typed.
QString listNamedBy(const Record& record, const Words& field);
bool isGreek(const Record& army);
/// The corps that is marked so, or else the first that is not allied.
Command chiefOf(const QList<Command>& corps);
/// Marked as allied, from another list, or of another origin than the commander-in-chief's in a Greek list.
bool isAllied(const Command& corps, const Record& army, const QList<Command>& allCorps);
/// The book's number for a list that is given by number or by a name that we know; else its name in lower case.
QString listKey(const QString& typed);
/// Empty for a list that the amendments do not name.
Text listTitle(const QString& key);

} // namespace adjutant::adlg
