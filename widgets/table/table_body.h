#pragma once

#include "widgets/table/send.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace adjutant::ui {

class AnnouncementView;
class ChoiceList;
class PhasePanel;
class QuickEntryBar;
class RecentLog;
class WarningStrip;

/// All that is under the top bar: the board on the left, and on the right the announcement, what is open, what waits,
/// this phase, the log and quick entry. It shares out the room, and what is open is served first.
class TableBody : public QWidget {
public:
    TableBody(const Send& send, const ShowRule& showRule, const RuleSet& rules, QWidget* board);

    /// The panel becomes its child, and the one that was there before is hidden. It may be null.
    void setPanel(QWidget* panel, bool takesAllTheHeight = false);
    /// With `steady` the panel keeps its height, since a finger is on it.
    void present(const view::View& view, bool steady);
    void arrange();
    /// Puts a page in the board's place, or with null takes it away.
    void cover(QWidget* page);
    /// Gives the left all the width, with only quick entry below it.
    void setWide(bool wide) { wide_ = wide; }
    bool isWide() const { return wide_; }
    /// Has a screen reader say what is new, once the focus has moved: a move would cut it short.
    void speakNews();

    std::function<void()> onResized;

    /// With large text or a small window: the board is narrow, and the log is left out.
    bool isTight() const;
    QuickEntryBar& quickEntry() const { return *quick_; }
    const PhasePanel& phase() const { return *phase_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The least that the panel can do with, if it is a slate.
    int leastForSlate(int width, int room) const;
    /// It takes smaller type to keep within `liked`, and scrolls to keep within `most`.
    void placeNews(QRect& room, int liked, int most);
    /// Heights, from the top. The foot is the warning and quick entry.
    struct Column {
        int panel = 0;
        int waiting = 0;
        int phase = 0;
        int log = 0;
        int warning = 0;
        int foot = 0;
    };
    int captionWidth() const;
    Column shareColumn(const QRect& room, int quick) const;
    void placeColumn(QRect room);

    Send send_;
    QWidget* board_;
    QWidget* panel_ = nullptr;
    QWidget* page_ = nullptr;
    bool wide_ = false;
    bool panelIsTall_ = false;
    bool steady_ = false;
    bool hasNews_ = false;
    bool hasPassed_ = false;
    bool warnsAgain_ = false;
    QList<view::Action> waitingActions_;
    QLabel* passed_;
    AnnouncementView* announcement_;
    QScrollArea* announcementArea_;
    QLabel* waitingCaption_;
    ChoiceList* waiting_;
    PhasePanel* phase_;
    RecentLog* log_;
    WarningStrip* warning_;
    QuickEntryBar* quick_;
};

} // namespace adjutant::ui
