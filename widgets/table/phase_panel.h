#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/table.h"

namespace adjutant::ui {

class WorkingView;

/// This phase's actions, and its reminders.
class PhasePanel : public QWidget {
public:
    explicit PhasePanel(const Table& table);

    void present();

    std::function<void(const QString& procedure)> onStart;
    std::function<void()> onMore;

private:
    void showActions();
    void showReminders();
    /// The battle's Book figures, laid over the library's.
    QMap<QString, Fields> withBookFigures(QMap<QString, Fields> cells) const;

    const Table& table_;
    QHash<QString, QChar> letters_;
    QMap<QString, Fields> keptCells_;
    ButtonSet* actions_;
    QLabel* remember_;
    Card* card_;
    WorkingView* reminders_;
    QVBoxLayout* diagrams_;
    QList<Reason> shown_;
};

} // namespace adjutant::ui
