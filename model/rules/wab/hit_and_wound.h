#pragma once

#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

#include <array>

/// Hits, wounds and saves. These need no battle: each takes plain facts and shows its working.
namespace adjutant::wab {

/// A score that no D6 shows.
constexpr int impossible = 7;

/// Skirmishing infantry of an army that is used to elephants, against the beast itself.
enum class Duel : std::uint8_t { ElephantAttacks, SkirmishersAttack };

struct Blow {
    int ws = 0;
    int strength = 0;
    bool afraid = false;
    bool intoPhalanx = false;
    std::optional<Duel> duel;
    bool rerollsMisses = false;
};

int toHit(Ruling& ruling, const Blow& blow, int targetWs);
int toWound(Ruling& ruling, int strength, int toughness);
bool ignoresSave(const Ruling& ruling, const Blow& blow);
int toSave(Ruling& ruling, const Blow& blow, int save);
int rollHits(Ruling& ruling, int attacks, int needs, const QStringList& rolledBy = {}, bool rerollsMisses = false);
int rollToWound(Ruling& ruling, int hits, int needs, const QStringList& rolledBy = {});
/// Returns the wounds left.
int rollSaves(Ruling& ruling, int wounds, int needs, const QStringList& rolledBy = {});

/// What a hit on an elephant or a chariot can strike. All else is its Body.
enum class Part : std::uint8_t { Body, Crew, Character };
using ByPart = std::array<int, 3>;
/// How many faces of a D6 strike each part.
ByPart facesByPart(bool character, bool otherCrew);
ByPart shareHits(Ruling& ruling, int hits, bool character, bool otherCrew, const QStringList& rolledBy = {});
/// What a character's mount adds to his save. `sheltered` is a howdah or a shield bearer.
constexpr int riderSaveBonus(bool sheltered) {
    return sheltered ? 2 : 1;
}
/// Whether a character whose mount is dead fights on.
bool dismounts(Ruling& ruling, bool footModel);

int persianVolley(Ruling& ruling, int models, int files, bool stationary);

QList<Procedure> hitProcedures();

} // namespace adjutant::wab
