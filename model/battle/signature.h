#pragma once

#include "model/battle/journal.h"

/// Which seat entered what. Signatures are kept among a draft's or an entry's facts, under keys that no procedure can
/// ask for, so they go wherever the answers go. What was entered at the laptop has none.
namespace adjutant {

inline const QString umpireSeat = "umpire";
inline const QString spectatorSeat = "spectator";

struct Signature {
    QString seat; ///< "umpire", a side's id, or that and a player: "rome:Ann"
    QString box;  ///< empty for the action as a whole
    int die = -1;
    bool rolled = false; ///< the seat had the program roll it
};

void sign(Answers& answers, const Signature& signature);
void unsign(Answers& answers, const QString& box, int die = -1);
QList<Signature> signaturesOf(const Answers& answers);
bool isSignedBy(const Entry& entry, const QString& seat);
Answers withoutSignatures(Answers answers);

/// Hands the signatures of a request on to its entry, with a line of working for each box.
void handOnSignatures(const Answers& answers, const Outcome& outcome, const Battle& battle, Entry& entry);

/// "Umpire", "Rome", "Rome · Ann".
Text nameOfSeat(const Battle& battle, const QString& seat);
/// "Entered by Rome and Carthage", or nothing.
Text enteredBy(const Entry& entry, const Battle& battle);

} // namespace adjutant
