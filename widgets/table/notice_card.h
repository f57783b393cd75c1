#pragma once

#include "model/procedure/outcome.h"
#include "widgets/common/button_set.h"

namespace adjutant::ui {

class WorkingView;

struct Notice {
    Text heading;
    Text text;
    QList<Reason> working;
    Text listHeading;
    QList<ButtonSet::Item> list; ///< one to a line
    QList<ButtonSet::Item> buttons;
};

/// Takes the open ruling's place: nothing is due, an old entry, a gauge's breakdown.
class NoticeCard : public Card {
public:
    explicit NoticeCard(std::function<void(const QString& rule)> onRule);

    void present(const Notice& notice, const QSet<QString>& hiddenUnits);
    void takeFocus();

private:
    QLabel* heading_;
    QLabel* text_;
    WorkingView* working_;
    QLabel* listHeading_;
    ButtonSet* list_;
    ButtonSet* buttons_;
};

} // namespace adjutant::ui
