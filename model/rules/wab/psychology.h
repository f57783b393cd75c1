#pragma once

#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

/// Leadership, and what elephants do to it. These need no battle: each takes plain facts and shows its working.
namespace adjutant::wab {

enum class RanksLostTo : std::uint8_t { None, Elephant, Other };

/// A general who is near enough, or a character who is with the unit.
struct Lender {
    int ld = 0;
    bool warband = false;
    Text name;
};

struct Leadership {
    int own = 0;
    QList<Lender> lenders;
    bool warband = false;
    int ranks = 0; ///< behind the first
    bool light = false;
    RanksLostTo ranksLostTo = RanksLostTo::None;
};

/// What a unit tests on.
struct Nerve {
    int ld = 0;
    Text why; ///< "Ld 5 + 3 ranks", "Scipio's Ld 9"
};
/// leadership() without its working.
Nerve nerveOf(const Leadership& facts);
Nerve leadership(Ruling& ruling, const Leadership& facts);
Nerve elephantLeadership(Ruling& ruling, int beast, std::optional<int> livingMahout);

/// Who takes a test in a battle, for its row of the slate.
struct Tester {
    UnitId unit;
    SideId side;
};
/// 2D6 against `nerve` and the players' own modifier.
bool leadershipTest(Ruling& ruling, const Text& name, const Nerve& nerve, const Tester& tester = {});
bool elephantStampedes(Ruling& ruling, const Nerve& nerve, const Tester& tester = {});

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
bool opensLanes(Ruling& ruling, Threat threat, const Nerve& nerve, const Tester& tester = {});

QList<Procedure> psychologyProcedures();

} // namespace adjutant::wab
