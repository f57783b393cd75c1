#pragma once

#include "model/table/mask.h"
#include "model/table/seat_view.h"
#include "model/table/slate.h"

namespace adjutant {

/// What all seats share: each ruling that is open, run ahead by itself, so that none waits on another's boxes.
class OpenRulings {
public:
    explicit OpenRulings(const Session& session);

    /// A slate each, in the agenda's order.
    const QList<Slate>& now();
    /// Makes tokens that say nothing, and that no later sitting takes.
    const QByteArray& salt() const { return salt_; }

private:
    const Session& session_;
    QByteArray salt_;
    QList<Slate> slates_;
    int journalSize_ = -1;
    QList<Request> drafts_;
};

/// One seat's desk, for one look or one tap. What the seat may do is what its view offers, and nothing else: a tap is
/// carried out by making the view again and finding its token there. Only Table uses it. Its parts are in seat_*.cpp.
class SeatDesk {
public:
    SeatDesk(Session& session, OpenRulings& open, const Viewer& viewer);

    seat::View view(const UnitId& card);
    /// If it throws, nothing has changed.
    void take(const seat::Tap& tap);

private:
    using Deed = std::function<void(const seat::Tap&)>;

    const Battle& battle() const { return session_.battle(); }
    const RuleSet& rules() const { return session_.rules(); }
    QString say(const Text& text) const { return mask_.say(text); }
    bool mayAct() const { return viewer_.seat != Viewer::Seat::Spectator; }
    bool isToPlay() const;

    // seat_desk.cpp: tokens, the armies and cards.
    QString digest(const QStringList& parts) const;
    /// `state` is all that must still hold when the tap comes. `task` is the id of the one that it belongs to.
    QString offer(const QStringList& state, const Deed& deed, const QString& task = {});
    seat::View offers(const UnitId& card);
    seat::Card cardOf(const UnitId& unit);
    seat::Button opening(const QString& label, const Request& request, const QString& state = {});
    void begin(Request request);
    QString offerNote(const QString& tag);
    void notePrivately(const UnitId& unit, const QString& text);

    // seat_tasks.cpp: rulings.
    Slate runAlone(const Battle& state, const Request& request) const;
    bool owns(const Slate& slate, const Slot& slot) const;
    bool leads(const Slate::Ruling& ruling) const;
    std::optional<seat::Task> taskOf(const Slate& slate);
    QStringList stateOf(const Slate::Ruling& ruling) const;
    void addQuestion(seat::Task& task, const Slate& slate, const Slot& slot, bool secret);
    void addAssumptions(seat::Task& task, const Slate::Ruling& ruling);
    void addButtons(seat::Task& task, const Slate& slate);
    seat::Question put(const Question& question, const Value& answer) const;
    void keep(const Request& request, bool settleIfFull);
    const Slot* lastOwnAnswer(const Slate& slate) const;

    // seat_turn.cpp: the phase, and taking back.
    QList<seat::Button> phaseActions();
    std::optional<seat::Button> offerNext();
    std::optional<seat::Button> offerTakeBack();
    void takeBack(int sequence, bool isLatest);
    /// Does on a copy what the session would log unsigned, and logs that as this seat's.
    void signedBySeat(const std::function<void(Session&)>& action);
    QList<view::Said> announcement() const;

    Session& session_;
    OpenRulings& open_;
    Viewer viewer_;
    QSet<QString> hidden_;
    Mask mask_;
    int phaseBegan_ = 0; ///< the entry that last changed the phase, undid or redid
    QHash<QString, Deed> deeds_;
};

} // namespace adjutant
