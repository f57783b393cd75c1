#pragma once

#include "model/table/agenda.h"
#include "model/table/slot.h"
#include "model/table/viewer.h"

namespace adjutant {

class Mask;
class Roller;

constexpr RunMode runAhead{.interactive = true, .ahead = true};

/// Like rulings, run ahead in turn on one copy of the battle. Nothing here is saved.
struct Slate {
    struct Ruling {
        Business business;
        QString key;
        Battle before;
        Played played;
        int version = 0;           ///< of the run
        bool passed = false;       ///< by the players
        bool lapsed = false;       ///< an earlier row has made it needless
        bool awaitsFigure = false; ///< from the book, which an earlier row asks for

        const Request& request() const { return business.request; }
        const Outcome& outcome() const { return played.outcome; }
        bool isFull() const { return !passed && !lapsed && outcome().isDone() && request().answers.keyed.isEmpty(); }
    };
    struct Line {
        int ruling = 0;
        int row = -1;         ///< in its ruling's rows
        QList<int> places;    ///< in Slate::boxes
        bool follows = false; ///< it holds a consequence of a row above
    };

    QList<Ruling> rulings;
    QList<Line> lines;
    QList<Slot> boxes; ///< in the order in which digits fill them
    Battle after;      ///< with the rulings that are full
    bool dieByDie = false;

    bool isEmpty() const { return rulings.isEmpty(); }
    RunMode mode() const { return {.interactive = true, .ahead = true, .dieByDie = dieByDie}; }
    int placeOf(const CellId& cell) const;
    /// The first box from that place on where the cursor rests, or -1.
    int stopFrom(qsizetype place) const;
};

/// Runs of `earlier` that still hold are used again. `passed` are keys of rulings.
Slate makeSlate(const RuleSet& rules, const Battle& battle, const QList<Business>& items, const QSet<QString>& passed,
                bool dieByDie, const Slate& earlier);

/// All of its view but what hangs on the cursor's state: the keys, and the choices.
view::Slate viewOf(const Slate& slate, const Session& session, const Viewer& viewer, int cursor, int ruling);

/// The slot's ruling with that box rolled by the program, or with all that are empty.
Request rolledFor(const RuleSet& rules, const Slate& slate, const Slot& slot, bool theRest, Roller& roller);

/// The row that an assumption is about. One in a unit's scope may be made before that unit's row is begun.
Row rowOf(const Step& step, const Outcome& outcome);

/// Whether its rows and working would give away a unit that the mask hides.
bool isSecret(const Slate::Ruling& ruling, const Mask& mask);

/// The answers that were typed for an entry, without those that the program had assumed; nothing if none were typed.
std::optional<Request> typedFor(const RuleSet& rules, const Battle& before, const Entry& entry,
                                bool evenIfNone = false);

} // namespace adjutant
