#pragma once

#include "model/battle/rule_set.h"

/// Warhammer Ancient Battles, first edition, with its elephant rules. The rules' wording is in resources/rules/.
namespace adjutant::wab {

constexpr Cite W1{"W1", Origin::Published};
constexpr Cite W2{"W2", Origin::Published};
constexpr Cite W3{"W3", Origin::Reading};
constexpr Cite W4{"W4", Origin::Published};
constexpr Cite W5{"W5", Origin::Published};
constexpr Cite W6{"W6", Origin::Published};
constexpr Cite W7{"W7", Origin::Published};
constexpr Cite W8{"W8", Origin::Published};
constexpr Cite W9{"W9", Origin::Published};
constexpr Cite W10{"W10", Origin::Published};
constexpr Cite W11{"W11", Origin::Published};
constexpr Cite W12{"W12", Origin::Published};
constexpr Cite W13{"W13", Origin::Published};
constexpr Cite W14{"W14", Origin::Published};
constexpr Cite W15{"W15", Origin::Published};
constexpr Cite W16{"W16", Origin::Published};
constexpr Cite W17{"W17", Origin::Published};
constexpr Cite W18{"W18", Origin::Published};
constexpr Cite W19{"W19", Origin::Published};
constexpr Cite W20{"W20", Origin::Published};
constexpr Cite W21{"W21", Origin::Published};
constexpr Cite W22{"W22", Origin::Published};
constexpr Cite W23{"W23", Origin::Published};
constexpr Cite W24{"W24", Origin::Base};
constexpr Cite W25{"W25", Origin::Base};
constexpr Cite W26{"W26", Origin::Base};
constexpr Cite W27{"W27", Origin::Base};
constexpr Cite W28{"W28", Origin::Base};
constexpr Cite W29{"W29", Origin::Base};
constexpr Cite W30{"W30", Origin::Base};
constexpr Cite W31{"W31", Origin::Base};
constexpr Cite W32{"W32", Origin::Base};
constexpr Cite W33{"W33", Origin::Base};
constexpr Cite W34{"W34", Origin::Base};
constexpr Cite W35{"W35", Origin::Base};
constexpr Cite W36{"W36", Origin::Base};
constexpr Cite W37{"W37", Origin::Base};
constexpr Cite W38{"W38", Origin::Reading};
constexpr Cite W39{"W39", Origin::Book};
constexpr Cite W40{"W40", Origin::Base};
constexpr Cite W41{"W41", Origin::Base};
constexpr Cite W42{"W42", Origin::Base};
constexpr Cite W43{"W43", Origin::Base};
constexpr Cite W44{"W44", Origin::Base};
constexpr Cite W45{"W45", Origin::Base};
constexpr Cite W46{"W46", Origin::Base};
constexpr Cite W47{"W47", Origin::Base};
constexpr Cite W48{"W48", Origin::Base};
constexpr Cite W49{"W49", Origin::Base};
constexpr Cite W50{"W50", Origin::Base};

enum class Edition : std::uint8_t { Standard, Rampaging, FirstDraft, Updated };
enum class Familiarity : std::uint8_t { NeverMet, Maybe, Used, Unknown };
enum class Troops : std::uint8_t { Infantry, Cavalry, Elephant, Chariot };
enum class Role : std::uint8_t { Troops, General, ArmyStandard, Hero };
enum class Category : std::uint8_t { Common, Uncommon, Allies };
enum class Armour : std::uint8_t { None, Light, Heavy };
enum class Shield : std::uint8_t { None, Plain, Large };
enum class Weapon : std::uint8_t { Hand, Spear, Pike, Pilum, ThrowingSpear, Kontos, Lance, Halberd, TwoHanded };
enum class Missile : std::uint8_t { None, Javelin, Sling, ShortBow, Bow, Longbow };
enum class Facing : std::uint8_t { Front, Flank, Rear };
enum class Cover : std::uint8_t { None, Soft, Hard };

namespace phase {
inline const QString deployment = "deployment";
inline const QString start = "start";
inline const QString charges = "declare-charges";
inline const QString rally = "rally";
inline const QString compulsory = "compulsory-moves";
inline const QString chargers = "move-chargers";
inline const QString moves = "remaining-moves";
inline const QString shooting = "shooting";
inline const QString combat = "close-combat";
} // namespace phase

inline const StatusId fleeing{"fleeing"};
inline const StatusId stampeding{"stampeding"};
inline const StatusId mahoutDead{"mahout-dead"};
inline const StatusId leftTable{"left-table"};

namespace procedure {
inline const ProcedureId armyBroken{"wab.army-broken"};
inline const ProcedureId breakTest{"wab.break-test"};
inline const ProcedureId charge{"wab.charge"};
inline const ProcedureId combat{"wab.combat"};
inline const ProcedureId elephantTest{"wab.elephant-test"};
inline const ProcedureId familiarity{"wab.familiarity"};
inline const ProcedureId flight{"wab.flight"};
inline const ProcedureId impetuous{"wab.impetuous"};
inline const ProcedureId panic{"wab.panic"};
inline const ProcedureId panicNearby{"wab.panic-nearby"};
inline const ProcedureId rally{"wab.rally"};
inline const ProcedureId shoot{"wab.shoot"};
inline const ProcedureId stampede{"wab.stampede"};
inline const ProcedureId terror{"wab.terror"};
inline const ProcedureId terrorNearby{"wab.terror-nearby"};
} // namespace procedure

namespace chart {
inline const ChartId arms{"arms"};
inline const ChartId armour{"armour"};
inline const ChartId combatResult{"combat-result"};
inline const ChartId crew{"crew"};
inline const ChartId distances{"distances"};
inline const ChartId flight{"flight"};
inline const ChartId missiles{"missiles"};
inline const ChartId morale{"morale"};
inline const ChartId mountSaves{"mount-saves"};
inline const ChartId shooting{"shooting"};
inline const ChartId toHit{"to-hit"};
inline const ChartId toWound{"to-wound"};
inline const ChartId troops{"troops"};
inline const ChartId victory{"victory"};
inline const ChartId weapons{"weapons"};
} // namespace chart

namespace option {
extern const Choice<Edition> elephantRules;
extern const YesNo elephantLimit;
extern const YesNo undrilledLanes;
extern const YesNo equalRollCatches;
extern const YesNo trophies;
} // namespace option

constexpr bool hasPoorlyTrained(Edition edition) {
    return edition == Edition::Rampaging || edition == Edition::Updated;
}
constexpr bool hasFamiliarity(Edition edition) {
    return edition == Edition::FirstDraft || edition == Edition::Updated;
}

/// An imported roster may hold text in these, or nothing: in a battle, read them through statOf().
namespace stat {
extern const UnitField<Count> m;
extern const UnitField<Count> ws;
extern const UnitField<Count> bs;
extern const UnitField<Count> s;
extern const UnitField<Count> t;
extern const UnitField<Count> w;
extern const UnitField<Count> i;
extern const UnitField<Count> a;
extern const UnitField<Count> ld;
} // namespace stat

/// What a roster says of an army.
namespace list {
extern const SideField<Choice<Familiarity>> familiarity;
extern const SideField<YesNo> indian;
extern const SideField<Count> pointsLimit;
extern const SideField<Count> charactersAtMost;
extern const SideField<Count> commonAtLeast;
extern const SideField<Count> uncommonAtMost;
} // namespace list

/// What a roster says of a unit.
namespace trait {
extern const UnitField<Choice<Troops>> troops;
extern const UnitField<Choice<Role>> role;
extern const UnitField<Choice<Category>> category;
extern const UnitField<Count> files;
extern const UnitField<Measure> pointsEach;
extern const UnitField<Measure> upgradesEach;
extern const UnitField<Measure> upgrades;
extern const UnitField<Choice<Armour>> armour;
extern const UnitField<Choice<Shield>> shield;
extern const UnitField<Choice<Weapon>> weapon;
extern const UnitField<Choice<Missile>> missile;
extern const UnitField<YesNo> leader;
extern const UnitField<YesNo> standard;
extern const UnitField<YesNo> musician;
extern const UnitField<YesNo> drilled;
extern const UnitField<YesNo> light;
extern const UnitField<YesNo> skirmishers;
extern const UnitField<YesNo> warband;
extern const UnitField<YesNo> impetuous;
extern const UnitField<YesNo> feignedFlight;
extern const UnitField<YesNo> countsRanks;
extern const UnitField<YesNo> barding;
extern const UnitField<YesNo> phalanx;
extern const UnitField<YesNo> stubborn;
extern const UnitField<YesNo> spara;
extern const UnitField<YesNo> persianVolleys;
extern const UnitField<YesNo> usedToElephants;
extern const UnitField<YesNo> indian;
extern const UnitField<Count> crew;
extern const UnitField<Count> mahoutLd;
extern const UnitField<YesNo> poorlyTrained;
extern const UnitField<YesNo> howdah;
extern const UnitField<YesNo> scythed;
extern const UnitField<YesNo> shieldBearer;
extern const UnitField<YesNo> footModel;
} // namespace trait

/// What only play changes.
namespace state {
extern const SideField<Count> otherVictoryPoints;
extern const SideField<Count> quarters;
extern const SideField<Count> scareTurn;
extern const SideField<YesNo> fearOvercome;
extern const SideField<Count> chargeTurn;
extern const SideField<YesNo> generalMourned;
extern const SideField<YesNo> armyBroken;

extern const UnitField<Count> woundsTaken;
extern const UnitField<Count> crewLost;
extern const UnitField<YesNo> ranksLost;
extern const UnitField<YesNo> nearGeneral;
extern const UnitField<YesNo> nearStandard;
extern const UnitField<YesNo> longRange;
extern const UnitField<Choice<Cover>> cover;
/// Models lost to missiles in this phase.
extern const UnitField<Count> shotDown;
extern const UnitField<YesNo> terrorTested;
extern const UnitField<YesNo> stubbornSpent;
extern const UnitField<YesNo> standardTaken;
/// The turns in which it may not charge, and in which it must if it can.
extern const UnitField<Count> restsOnTurn;
extern const UnitField<Count> surgesOnTurn;
/// The enemy that it has pursued into. They come into contact when the phase ends, and so fight next turn.
extern const UnitField<Reference<UnitId>> pursuedInto;

// While a unit is in a combat.
extern const UnitField<YesNo> charging;
extern const UnitField<YesNo> afraid;
/// Follows the contact that the unit made, and changes it when players set it.
extern const UnitField<Choice<Facing>> facing;
extern const UnitField<Count> inContact;
/// Typed ahead of the round's result.
extern const UnitField<Count> woundsThisRound;
extern const UnitField<YesNo> ranksBroken;
extern const UnitField<YesNo> leftSpara;

extern const EngagementField<Count> roundsFought;
extern const EngagementField<YesNo> acrossSpara;
extern const EngagementField<Words> highGround;
extern const EngagementField<Words> challenge;
/// Wounds typed this round for those units of a side that they wiped out.
EngagementField<Count> woundsOfTheFallen(const SideId& side);
} // namespace state

QList<Question> profileFields();
QList<Question> armyFields();
QList<Question> unitFields();
QList<Option> options();
bool fieldApplies(const Unit& unit, const QString& key);

/// A Base figure. A battle that began before its chart had that cell takes the usual one.
int figureOf(const Charts& charts, const ChartId& id, const QString& cell);
/// The same, where the working can say that the players changed it.
int figureOf(Ruling& ruling, const ChartId& id, const QString& cell);

/// A choice whose first alternative is its default.
template <class Enum>
Choice<Enum> choice(const char* key, const Text& label, const QList<Alternative>& inEnumOrder) {
    return Choice<Enum>(key, label, inEnumOrder).withDefault(Enum{});
}

} // namespace adjutant::wab
