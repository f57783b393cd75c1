#pragma once

#include "model/rules/wab/hit_and_wound.h"
#include "model/rules/wab/troops.h"

#include <vector>

/// Who can be wounded in a battle, and what wounds do to them. Every route to a loss ends here.
namespace adjutant::wab {

/// A unit's own models, an elephant's crew, or a character who is with a unit.
struct Target {
    UnitId unit;
    SideId side;
    Part part = Part::Body;
    Text name;
    int wounds = 0; ///< that it has left
    int woundsEach = 1;
    int toughness = 0;
    std::optional<int> save; ///< unknown while an elephant's or chariot's has yet to be read from the book

    int modelsLeft(int woundsLost) const { return (wounds - woundsLost + woundsEach - 1) / woundsEach; }
};
using Targets = QList<Target>;
/// Wounds lost so far, for each of some Targets.
using Wounds = std::vector<int>;

/// In place of a position in some Targets.
constexpr int nobody = -1;

/// Where hits on one model may land: places in some Targets, by Part.
struct Aim {
    ByPart targets{nobody, nobody, nobody};

    static Aim onlyAt(int place) { return {{place, nobody, nobody}}; }
    int at(Part part) const { return targets.at(static_cast<std::size_t>(part)); }
    bool reaches(Part part, const Targets& all, const Wounds& lost) const {
        return at(part) != nobody && lost[at(part)] < all[at(part)].wounds;
    }
};

/// What is about to befall some Targets. Wounds that are only counted need no T and no save, and none need no W.
enum class Peril : std::uint8_t { None, Counted, Missiles, Blows };

/// Adds the unit, its crew and its characters. Returns where missiles land; only an elephant shares out blows so.
Aim addTargets(Play& play, Targets& targets, const Unit& unit, Peril peril);
/// From its armour, shield, horse and mount. For an elephant, its crew's.
int saveFromKit(const Battle& battle, const Unit& unit, Peril peril);
int crewmenLeft(const Unit& elephant);
/// The row of the book's chart that has an elephant's or chariot's save.
QString mountSaveRow(const Unit& mount);
/// Asks for it if it is unknown.
int saveOf(Play& play, const Target& target);

/// A figure from the players' book, asked for once in a battle.
int bookFigure(Play& play, const ChartId& id, const QString& row);
/// The same, but only if the players have given it unasked.
std::optional<int> givenBookFigure(Play& play, const ChartId& id, const QString& row);

/// The wounds that each lost, as counts that the players type.
Wounds askCasualties(Play& play, const Targets& targets);
void takeCasualties(Play& play, const Targets& targets, const Wounds& lost);
/// Takes wounds off and says what to remove. It raises no test.
void wound(Play& play, const Target& target, int wounds);
void killMahout(Play& play, const Unit& elephant);
void announceDestroyed(Play& play, const Unit& unit);
/// Gives wounds back, up to the starting strength. Returns how many.
int heal(Play& play, const Unit& unit, int wounds);
/// Turns wounds into models and back, where a correction or a value that was set has left too many or too few.
void settleWounds(Play& play);
/// Characters follow their unit off the table. Of a dead one they take the place, or are lost with it.
void settleCharacters(Play& play);

extern const YesNo byHand;
/// What the functions above may ask.
QList<Question> woundFacts();
QList<FactScope> woundScopes();

} // namespace adjutant::wab
