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

enum class Edition : std::uint8_t { Standard, Rampaging, FirstDraft, Updated };
enum class Familiarity : std::uint8_t { NeverMet, Maybe, Used, Unknown };
enum class Troops : std::uint8_t { Infantry, Cavalry, Elephant, Chariot };
enum class Role : std::uint8_t { Troops, General, ArmyStandard, Hero };
enum class Category : std::uint8_t { Common, Uncommon, Allies };
enum class Armour : std::uint8_t { None, Light, Heavy };
enum class Shield : std::uint8_t { None, Plain, Large };
enum class Weapon : std::uint8_t { Hand, Spear, Pike, Pilum, ThrowingSpear, Kontos };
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

inline const QString fleeing = "fleeing";
inline const QString stampeding = "stampeding";
inline const QString mahoutDead = "mahout-dead";
inline const QString leftTable = "left-table";

namespace option {
extern const Choice<Edition> elephantRules;
extern const YesNo elephantLimit;
extern const YesNo undrilledLanes;
extern const YesNo equalRollCatches;
} // namespace option

constexpr bool hasPoorlyTrained(Edition edition) {
    return edition == Edition::Rampaging || edition == Edition::Updated;
}
constexpr bool hasFamiliarity(Edition edition) {
    return edition == Edition::FirstDraft || edition == Edition::Updated;
}

/// An imported roster may hold text in these, or nothing: in a battle, read them through statOf().
namespace stat {
extern const Count m;
extern const Count ws;
extern const Count bs;
extern const Count s;
extern const Count t;
extern const Count w;
extern const Count i;
extern const Count a;
extern const Count ld;
} // namespace stat

/// What a roster says of an army.
namespace list {
extern const Choice<Familiarity> familiarity;
extern const YesNo indian;
extern const Count pointsLimit;
extern const Count charactersAtMost;
extern const Count commonAtLeast;
extern const Count uncommonAtMost;
} // namespace list

/// What a roster says of a unit.
namespace trait {
extern const Choice<Troops> troops;
extern const Choice<Role> role;
extern const Choice<Category> category;
extern const Count files;
extern const Measure pointsEach;
extern const Measure upgradesEach;
extern const Measure upgrades;
extern const Choice<Armour> armour;
extern const Choice<Shield> shield;
extern const Choice<Weapon> weapon;
extern const Choice<Missile> missile;
extern const YesNo leader;
extern const YesNo standard;
extern const YesNo musician;
extern const YesNo drilled;
extern const YesNo light;
extern const YesNo skirmishers;
extern const YesNo warband;
extern const YesNo phalanx;
extern const YesNo stubborn;
extern const YesNo spara;
extern const YesNo persianVolleys;
extern const YesNo usedToElephants;
extern const YesNo indian;
extern const Count crew;
extern const Count mahoutLd;
extern const YesNo poorlyTrained;
extern const YesNo howdah;
extern const YesNo scythed;
extern const YesNo shieldBearer;
extern const YesNo footModel;
} // namespace trait

/// What only play changes.
namespace state {
// Of a side.
extern const Count otherVictoryPoints;
extern const Count scareTurn;
extern const YesNo fearOvercome;
extern const Count chargeTurn;
extern const YesNo generalMourned;
extern const YesNo armyBroken;
// Of a unit.
extern const Count woundsTaken;
extern const Count crewLost;
extern const YesNo ranksLost;
extern const YesNo nearGeneral;
extern const YesNo nearStandard;
extern const Words lastTarget;
extern const YesNo longRange;
extern const Choice<Cover> cover;
extern const Count shotDown;
// Of a unit, while it is in a combat.
extern const YesNo charging;
extern const YesNo afraid;
extern const Words opponent;
extern const Choice<Facing> facing;
extern const Count inContact;
extern const Count woundsThisRound;
// Of a combat.
extern const Count roundsFought;
extern const YesNo acrossSpara;
extern const Words highGround;
} // namespace state

QList<Question> profileFields();
QList<Question> armyFields();
QList<Question> unitFields();
QList<Option> options();
bool fieldApplies(const Unit& unit, const QString& key);

/// A choice whose first alternative is its default.
template <class Enum>
Choice<Enum> choice(const char* key, const Text& label, const QList<Alternative>& inEnumOrder) {
    return Choice<Enum>(key, label, inEnumOrder).withDefault(Enum{});
}

} // namespace adjutant::wab
