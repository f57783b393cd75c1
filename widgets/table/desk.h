#pragma once

#include "widgets/table/notice_card.h"
#include "widgets/table/table.h"

#include <variant>

namespace adjutant::ui {

class DueList;
class PhasePanel;
class RulingCard;

/// The middle of the Table screen: what is due, the one thing that is open, and this phase's actions.
class Desk : public QWidget {
public:
    explicit Desk(const Table& table);

    /// With nothing else open, it opens the first thing due.
    void present();
    /// Opens a ruling, where it was left if it was parked.
    void open(const Request& request);
    /// Logs it at once if it needs nothing more.
    void run(const Request& request);
    /// Everything that can be done with a unit or command; with no id, everything.
    void offerActions(const QString& id = {});
    void showEntry(int sequence);
    void showGauges(const SideId& side);
    /// Parks or closes whatever is open.
    void putAside();
    void openNextDue(int step);

    bool isOpen() const { return !std::holds_alternative<std::monostate>(open_); }
    /// False if nothing is open.
    bool takeFocus();
    bool pick(const QString& id);
    /// The unit or command that the open ruling is about.
    QString subject() const;

    std::function<void(const QString& key)> onStrayKey;
    std::function<void()> onNext;
    std::function<void()> onReview;

private:
    struct Menu {
        Text heading;
        Question question;
        std::function<void(const Value&)> answered;
    };
    struct OldEntry {
        int sequence = 0;
    };
    struct Gauges {
        SideId side;
    };
    /// A Correction with a replacement is being changed on the ruling card.
    using Open = std::variant<std::monostate, Request, Menu, OldEntry, Correction, Gauges>;

    void switchTo(Open open);
    void chooseWhatIsOpen();
    std::optional<Request> openRequest() const;
    void showRuling(const Request& request, const Battle& battle);
    void showMenu(const Menu& menu);
    Notice idleNotice();
    Notice entryNotice(int sequence);
    Notice correctionNotice(const Correction& correction);
    void showCorrection(const Correction& correction);
    void answer(const Answers& answers, bool forward);
    void finish();
    void discard();

    const Table& table_;
    Open open_;
    QSet<int> parked_;      ///< dues that are not opened by themselves
    ProcedureId repeating_; ///< the procedure to open again when nothing is due
    Moment moment_;         ///< at the last present()
    int journalSize_ = 0;

    DueList* dues_;
    RulingCard* card_;
    NoticeCard* notice_;
    PhasePanel* phase_;
};

} // namespace adjutant::ui
