#pragma once

#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

/// Leadership, and what elephants do to it. These need no battle: each takes plain facts and shows its working.
namespace adjutant::wab {

enum class RanksLostTo : std::uint8_t { None, Elephant, Other };

struct Leadership {
    int own = 0;
    std::optional<int> general; ///< when he is near enough
    bool warband = false;
    int ranks = 0; ///< behind the first
    bool light = false;
    RanksLostTo ranksLostTo = RanksLostTo::None;
};
int leadership(Ruling& ruling, const Leadership& facts);
int elephantLeadership(Ruling& ruling, int beast, std::optional<int> livingMahout);
/// 2D6 against `needs` and the players' own modifier. `side` rolls, if it is not the side whose ruling this is.
bool leadershipTest(Ruling& ruling, const Text& name, int needs, const SideId& side = {});
/// Returns whether it stampedes.
bool elephantStampedes(Ruling& ruling, int ld);

/// `settled` is what a scenario or a campaign chose, if it did.
Familiarity settleFamiliarity(Ruling& ruling, bool hasElephants, Familiarity settled);
bool fearsTheUnknown(Edition edition, Familiarity familiarity);
bool hasScareTactic(Edition edition, Familiarity familiarity, bool facesPoorlyTrained);
/// How many inches it reaches, or nothing if it is not allowed.
std::optional<int> scareRange(Ruling& ruling, Familiarity familiarity, bool facesPoorlyTrained, bool alreadyUsed,
                              const std::function<void()>& announce = {});

enum class Psychology : std::uint8_t { None, Fear, Terror };

/// What bears on how troops meet an elephant or a scythed chariot.
struct Bearing {
    bool cavalry = false;
    bool usedToElephants = false;
    bool indian = false;
    bool drilled = false;
    bool lightOrSkirmishing = false;
    bool armyIsUsed = false;
    bool fearOfUnknown = false;

    bool isUsed() const {
        return usedToElephants || indian || (armyIsUsed && !cavalry && (drilled || lightOrSkirmishing));
    }
    bool mayStand() const { return !cavalry || indian; }
    Psychology psychology() const;
};
/// Bearing::psychology(), with its working.
Psychology facingElephants(Ruling& ruling, const Bearing& troops);

enum class Threat : std::uint8_t { Elephant, ScythedChariot };
/// Why they may not open lanes; its text is empty if they may.
std::pair<Cite, Text> lanesBarred(const Ruling& ruling, Threat threat, const Bearing& troops, bool frontal);
/// The Leadership test, after any fear test.
bool opensLanes(Ruling& ruling, Threat threat, int ld, const SideId& side = {});

QList<Procedure> psychologyProcedures();

} // namespace adjutant::wab
