#pragma once

#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/wording.h"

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
constexpr Cite P18{"P18", Origin::Base};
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
constexpr int strongest = 18;

inline const StatusId shaken{"shaken"};
inline const StatusId retiring{"retiring"};
inline const StatusId routed{"routed"};
inline const StatusId wet{"wet"};

namespace chart {
inline const ChartId fire{"fire"};
inline const ChartId failedTest{"failed-test"};
inline const ChartId charges{"charges"};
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
extern const CommandField<Count> loweredOnTurn;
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

QList<StatusKind> statuses();
/// On a slate the list may be left at nobody. A program has to say so.
UnitIds askWho(Play& play, const UnitPicks& question);

// firing.cpp
QList<Procedure> firingProcedures();
Cause causeOfFireBy(const Unit& firer);
/// What fired at this unit in this turn or the last, if just one kind of weapon did.
std::optional<Cause> recentFireAt(const Battle& battle, const UnitId& victim);
BookNeed fireFiguresFor(const Battle& battle);

// losses.cpp
/// The verdict of a row, before the loss is taken. `typed` is off its strength already.
void tellLoss(Play& play, const Unit& unit, int amount, int typed = 0);
void typeLoss(Play& play, const UnitId& id, int amount);
void typeRecovery(Play& play, const UnitId& id, int amount);
void typeDestruction(Play& play, const UnitId& id);

// morale.cpp
QList<Procedure> moraleProcedures();
/// Makes a morale test fall due if this cause calls for one.
void considerTest(Play& play, const UnitId& unit, Cause why, const Text& story);
/// `status` is shaken, retiring or routed. It stands for the result of a test that is due.
void typeFailure(Play& play, const UnitId& unit, const StatusId& status);

// rally.cpp
Procedure rallyProcedure();
void rallyUnit(Play& play, const UnitId& id);
void callForRally(Play& play);

// melee.cpp
QList<Procedure> meleeProcedures();
void callForMelees(Play& play);
void endMeleePhase(Play& play);
void typeMeleeLoss(Play& play, const UnitId& unit, int lost);
QList<Contact> inferContacts(const Battle& battle, const Engagement& fight);

// ladder.cpp
enum class Following : std::uint8_t { Indian, Company, MirJafar };
struct Strength {
    int now = 0;
    int start = 0;
    bool isHalved() const { return start > 0 && now * 2 <= start; }
};
Strength strengthOf(const Battle& battle, const CommandId& command);
Following following(const Battle& battle, const Command& command);
bool isInPlay(const Battle& battle, const CommandId& command);
/// Those with units on the table, with the side to play in front.
QList<CommandId> commandsInPlay(const Battle& battle);
Gauge ladder(const Battle& battle, const SideId& side);
/// Lets an order that a rash commander has raised stand, until his army drops another step.
void excuseRashOrder(Play& play, const Command& command);
void callForLowerOrder(Play& play, const Command& command);
void watchOrders(Play& play);
Procedure ordersProcedure();

// command.cpp
QList<Procedure> commandProcedures();
/// "rash", where it bears on play.
Text temperOf(const Battle& battle, const Command& command);
bool hasRolled(const Battle& battle, const Command& command);
/// The phase of its side. One that has changed sides too late for that acts in its old side's.
bool isItsCommandPhase(const Battle& battle, const Command& command);
/// A command that changes sides acts once in that turn, though both sides play.
std::optional<Bar> barToActingAgain(const Battle& battle, const Unit& unit, const ProcedureId& procedure);
void callForCommandRolls(Play& play);
void watchTurncoats(Play& play);

// weather.cpp
QList<Procedure> weatherProcedures();
void watchTheSky(Play& play);

// display.cpp
DisplayFace displayFace();

// reminders.cpp
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::plassey
