#pragma once

#include "widgets/common/controls.h"
#include "widgets/review/reviewed_battle.h"

class QComboBox;
class QLineEdit;

namespace adjutant::ui {

class LogView;

/// The log, under its filters.
class LogPane : public Card {
public:
    /// The battle must outlive it.
    explicit LogPane(const ReviewedBattle& battle);

    /// Call this when the battle has changed.
    void refresh();
    void showEntry(int sequence);
    /// A unit's or a command's own story; asking for the same again gives the whole log back.
    void follow(const QString& record);
    void focusSearch();

    const LogFilter& filter() const { return filter_; }
    /// The entry shown before or after that one; itself if there is none.
    int neighbourOf(int sequence, int direction) const;

    std::function<void(int sequence)> onOpen;
    std::function<void()> onFiltered;

private:
    QComboBox* chooser(const Text& name, const QList<Alternative>& alternatives,
                       const std::function<void(int)>& chosen);
    void showEverything();

    const ReviewedBattle& battle_;
    LogFilter filter_;
    QList<int> shown_;
    int entry_ = 0;
    QLineEdit* search_;
    QComboBox* records_;
    QList<QComboBox*> choosers_;
    Button* takenBack_;
    Button* everything_;
    QLabel* nothing_;
    LogView* log_;
};

} // namespace adjutant::ui
