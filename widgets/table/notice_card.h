#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class ChoiceList;
class WorkingView;

/// An old entry, a correction, or what makes up a side's gauges. What is above its buttons scrolls.
class NoticeCard : public QWidget {
public:
    NoticeCard(Send send, const ShowRule& showRule);

    void present(const view::Notice& notice, const QSet<QString>& hiddenUnits);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> parts() const;
    void showButtons(const QList<view::Action>& actions);
    void arrange();

    Send send_;
    QList<view::Action> switches_;
    QScrollArea* area_;
    QLabel* heading_;
    QLabel* text_;
    WorkingView* working_;
    QLabel* listHeading_;
    ChoiceList* list_;
    ButtonSet* buttons_;
};

ButtonSet::Item buttonFor(const view::Action& action, const Send& send);

} // namespace adjutant::ui
