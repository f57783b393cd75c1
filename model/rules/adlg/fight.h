#pragma once

#include "model/rules/adlg/play.h"

/// A melee as the rules see it: one unit a side fights, and the others support it.
namespace adjutant::adlg {

struct Supporter {
    Unit unit;
    Edge edge = Edge::Front; ///< the enemy's, which it touches; the front for an overlap too
    bool touches = false;
};

struct Fighter {
    Unit unit;
    std::optional<Class> kind;
    QList<Unit> members;         ///< itself, and its friends in contact
    QList<Supporter> supporters; ///< those that count
    int otherSupports = 0;       ///< given as a number, and not by name
    bool charged = false;        ///< it made the contact
    bool onFlank = false;        ///< it is itself on the enemy's flank or rear
    bool isFlanked = false;      ///< by the enemy or a supporter
    bool isHigher = false;
    bool hasCommander = false;
    bool isPanicked = false;
    bool isUncontrolled = false;
    std::optional<int> bookFactor; ///< where our chart does not know the troops
    int inRough = 0;               ///< its modifier there, from the book
    int ownModifier = 0;

    bool isScythed() const { return kind == Class::ScythedChariots; }
};

struct Fight {
    EngagementId id;
    std::array<Fighter, 2> sides; ///< `a`, which made the first contact, and `b`
    int round = 1;
    bool rough = false;

    bool isFirstRound() const { return round == 1; }
};

/// What a melee's contacts cannot tell, and so is kept on it. Both sides' are kept apart with ofSide().
namespace kept {
extern const EngagementField<Words> pair;
extern const EngagementField<Count> rounds;
extern const EngagementField<YesNo> rough;
/// This sequence's round was settled without the program's dice.
extern const EngagementField<YesNo> aloud;
/// Those that were in it when a round was last fought.
extern const EngagementField<UnitPicks> veterans;
extern const EngagementField<YesNo> flanked;
extern const EngagementField<YesNo> higher;
extern const EngagementField<YesNo> commander;
extern const EngagementField<YesNo> panicked;
extern const EngagementField<YesNo> uncontrolled;
extern const EngagementField<Count> bookFactor;
extern const EngagementField<Count> ownModifier;
extern const EngagementField<Count> otherSupports;
extern const EngagementField<UnitPicks> added;
extern const EngagementField<UnitPicks> struck;

template <class F>
F ofSide(const F& field, const SideId& side) {
    return field.keyed(side + u'/' + field.key);
}
} // namespace kept

// fight.cpp
/// The contact between the two that fight. Nothing if nobody in it touches any more.
std::optional<Contact> mainContact(const Battle& battle, const Engagement& melee);
/// The melee in which this unit is the one that fights for its side, or null.
const Engagement* fightLedBy(const Battle& battle, const UnitId& unit);
/// All that the contacts, the line and the last round tell. It must have a contact.
Fight fightOf(const Battle& battle, const Engagement& melee);
/// The players' word on who is attacked in flank or rear, in place of what the contacts say.
void setFlanked(Fight& fight, int place, bool flanked);
/// Keeps for the next round whatever differs from what the contacts tell.
void remember(Play& play, const Fight& fight);
bool isPanickedBy(const Unit& unit, const Unit& enemy);
bool isCommanderWith(const Battle& battle, const Unit& unit);
bool isCommanderInMelee(const Battle& battle, const CommandId& corps);
QList<Contact> inferContacts(const Battle& battle, const Engagement& melee);
/// Makes a melee of their own of two supporters that touch each other.
void partSupporters(Play& play);

// supports.cpp
/// Those that A30 counts for `us`, before the players add or strike any.
QList<Supporter> supportersOf(const Battle& battle, const Fighter& us, const Fighter& them);
/// The same, made to be just those named.
QList<Supporter> supportersNamed(const Battle& battle, const Fighter& us, const Fighter& them, const UnitIds& named);
UnitIds idsOf(const QList<Supporter>& supporters);
/// In no melee, nor in one when this phase opened.
bool isFreeToOverlap(const Battle& battle, const UnitId& unit);
bool overlaps(const Battle& battle, const UnitId& unit);

// gathering.cpp
QList<Question> gatheredFacts();
QList<FactScope> gatheredScopes();
void gatherGround(Play& play, Fight& fight);
/// Shows all that is taken for granted, and asks for what only the book can tell.
void gatherPosition(Play& play, Fight& fight);

// melee.cpp
bool hasFactor(const Fight& fight, int place);
Combatant combatantOf(Ruling& ruling, const Fight& fight, int place);

// round.cpp
QList<Procedure> meleeProcedures();
void callForMelees(Play& play);
/// Unless it is due already, or has been fought in this sequence.
void callForMelee(Play& play, const EngagementId& melee);
void endMelees(Play& play);
/// A typed loss or rout of a unit whose melee is due is the result of that round. Call it before the loss.
void settleAloud(Play& play, const UnitId& loser, bool routs);

} // namespace adjutant::adlg
