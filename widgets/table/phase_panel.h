#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class WorkingView;

/// This phase's actions and reminders; and while nothing is open, what to do next.
class PhasePanel : public QWidget {
public:
    PhasePanel(Send send, const ShowRule& showRule, const RuleSet& rules);

    void present(const view::View& view, bool isIdle);
    /// The action of this phase that goes with Alt and that key.
    std::optional<TableCommand> actionOn(int key) const;
    /// The most of `room` that it can use without cutting a line of actions; 0 if that is none. With too little room
    /// for a few lines of reminders, it leaves them out.
    int heightWithin(int room, int width) const;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showActions(const view::View& view, bool isIdle);
    void showReminders(const view::View& view);
    QList<QWidget*> parts() const;
    void arrange();

    Send send_;
    const RuleSet& rules_;
    QHash<ProcedureId, Qt::Key> keys_;
    QList<view::Action> offered_;
    QList<Reason> shown_;
    QScrollArea* area_;
    QLabel* heading_;
    QLabel* idle_;
    ButtonSet* actions_;
    QLabel* remember_;
    WorkingView* reminders_;
    QList<QWidget*> diagrams_;
};

} // namespace adjutant::ui
