#pragma once

#include "model/battle/play.h"

namespace adjutant {

/// The rounds of a game in which every melee fights one in each melee phase. A round counts once, whether it is played
/// on the slate, typed as losses or settled aloud.
class Rounds {
public:
    /// `melee` is the procedure that fights a round. Its permit should be OnceAPhase.
    Rounds(ProcedureId melee, QString phase) : melee_(std::move(melee)), phase_(std::move(phase)) {}

    /// Asks whom the subject charges and on which edge, and brings them into contact. Nothing if it is not allowed.
    std::optional<UnitId> charge(Play& play, const UnitIds& enemies, Cite cite) const;
    static QList<Question> chargeFacts();
    /// On a slate the first army's units come first, whoever charged. A program is asked in the melee's own order.
    static UnitIds inOrderOfBoxes(const Play& play, const Engagement& fight);
    /// Where the unit touches that enemy, unless on its front.
    static Text noteOnEdge(const Battle& battle, const UnitId& unit, const UnitId& enemy);

    /// In the melee phase, makes a round fall due for each melee that has not had its own.
    void call(Play& play) const;
    QList<Engagement> unfought(const Battle& battle) const;

    /// Takes a typed loss as the unit's part of the round that its melee has yet to fight. False if there is none.
    bool fill(Play& play, const UnitId& unit, int lost) const;
    /// For strength that is given back.
    static void unfill(Play& play, const UnitId& unit, int regained);
    /// What has been typed for its part so far, and so is already off its strength.
    static int filled(const Unit& unit);
    void count(Play& play, const EngagementId& fight) const;
    /// For when a phase is left: a unit that has broken off carries no part into a later round.
    static void forgetParts(Play& play);

    static const EngagementField<Count>& fought();
    /// False ends the melee after this round.
    static const YesNo& goesOn();
    /// That assumption, for a row.
    static Text noteOnContact(bool staying);
    static void breakOff(Play& play, const EngagementId& fight);
    /// "Melee, round 2".
    static Text nameOfNext(const Engagement& fight);

private:
    void call(Play& play, const EngagementId& fight) const;
    bool isUnfought(const Battle& battle, const EngagementId& fight) const;

    ProcedureId melee_;
    QString phase_;
};

} // namespace adjutant
