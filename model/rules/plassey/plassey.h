#pragma once

#include "model/battle/display_face.h"
#include "model/battle/play.h"

/// Plassey, 1757: a club's scenario amendments to Principles of War. The rules' wording is in resources/rules/.
namespace adjutant::plassey {

constexpr Cite P1{"P1", Origin::Published};
constexpr Cite P2{"P2", Origin::Published};
constexpr Cite P3{"P3", Origin::Published};
constexpr Cite P4{"P4", Origin::Published};
constexpr Cite P5{"P5", Origin::Published};
constexpr Cite P6{"P6", Origin::Published};
constexpr Cite P7{"P7", Origin::Published};
constexpr Cite P8{"P8", Origin::Published};
constexpr Cite P9{"P9", Origin::Published};
constexpr Cite P10{"P10", Origin::Published};
constexpr Cite P11{"P11", Origin::Published};
constexpr Cite P12{"P12", Origin::Published};
constexpr Cite P13{"P13", Origin::Published};
constexpr Cite P14{"P14", Origin::Published};
constexpr Cite P15{"P15", Origin::Published};
constexpr Cite P16{"P16", Origin::Base};
constexpr Cite P17{"P17", Origin::Base};
constexpr Cite P19{"P19", Origin::Book};

enum class Nation : std::uint8_t { Company, Indian };
enum class Troops : std::uint8_t { Foot, Horse, Elephants, Guns, Rockets };
enum class Weapon : std::uint8_t { SmallArms, LightArtillery, HeavyArtillery, OxenArtillery, Jingals, SiegeArtillery };
/// From the lowest, so that orders compare.
enum class Order : std::uint8_t { Retire, Hold, Engage, Attack };
enum class CommandDie : std::uint8_t { D6, D4, Average };
enum class Temper : std::uint8_t { Steady, Rash, Unreliable };
enum class Commitment : std::uint8_t { None, Indian, Company };
enum class Cause : std::uint8_t { SmallArms, Artillery, Rockets, Melee, Charged, FriendRouted, Stampede, RedoubtLost };

namespace phase {
inline const QString weather = "weather";
inline const QString charges = "charge-reactions";
inline const QString firing = "firing";
inline const QString melee = "melee";
inline const QString command = "command";
} // namespace phase

/// At this strength or less, any loss or charge brings a test (P8).
constexpr int weakAt = 8;

inline const StatusId shaken{"shaken"};
inline const StatusId retiring{"retiring"};
inline const StatusId routed{"routed"};
inline const StatusId wet{"wet"};

namespace chart {
inline const ChartId fire{"fire"};
inline const ChartId failedTest{"failed-test"};
} // namespace chart

namespace option {
extern const YesNo rain;
extern const YesNo unreliable;
extern const YesNo rash;
extern const YesNo redoubt;
extern const YesNo fixedFire;
} // namespace option

// Of an army.
extern const SideField<Choice<Nation>> nation;
// Of a command.
extern const CommandField<Choice<CommandDie>> commandDie;
extern const CommandField<Choice<Temper>> temper;
extern const CommandField<Choice<Order>> order;
extern const CommandField<YesNo> wavers;
extern const CommandField<Choice<Commitment>> committed;
extern const CommandField<Count> commandPoints;
// Of a unit.
extern const UnitField<Choice<Troops>> troops;
extern const UnitField<Choice<Weapon>> weapon;
extern const UnitField<YesNo> irregular;
extern const UnitField<YesNo> skirmishers;
// Of the battle.
extern const BattleField<Count> rainTurn;
extern const BattleField<YesNo> redoubtFallen;

extern const Choice<Cause> cause;

bool isMounted(const Unit& unit);
bool isBattery(const Unit& unit);
/// The side that is that nation's army, or empty.
SideId sideOf(const Battle& battle, Nation wanted);

// firing.cpp
QList<Procedure> firingProcedures();
/// What last fired at this unit, if anything has.
std::optional<Cause> likelyFire(const Battle& battle, const UnitId& target);

// morale.cpp
QList<Procedure> moraleProcedures();
/// Makes a morale test fall due if this cause calls for one.
void considerTest(Play& play, const UnitId& unit, Cause why, const Text& story);
/// `status` is shaken, retiring or routed.
void breakMorale(Play& play, const UnitId& unit, const StatusId& status);
void rallyUnit(Play& play, const UnitId& unit);

// melee.cpp
QList<Procedure> meleeProcedures();

// orders.cpp
QList<Procedure> orderProcedures();
struct Strength {
    int now = 0;
    int start = 0;
    bool isHalved() const { return start > 0 && now * 2 <= start; }
};
Strength strengthOf(const Battle& battle, const CommandId& command);
Gauge ladder(const Battle& battle, const SideId& side);
void callForCommandRolls(Play& play);
void watchOrders(Play& play);

// weather.cpp
QList<Procedure> weatherProcedures();
void watchTheSky(Play& play);

// reminders.cpp
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::plassey
