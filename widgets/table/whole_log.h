#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class LogView;

/// Every entry, in the board's place. A click or Enter opens one, to star or correct it.
class WholeLog : public Card {
public:
    WholeLog(const Send& send, const std::function<void()>& review, const std::function<void()>& close);

    void present(const Journal& journal);
    /// The entry that the arrows have reached, while the list has the focus; else 0.
    int currentEntry() const;
    void takeFocus();

private:
    LogView* list_;
    int shownTo_ = -1;
};

} // namespace adjutant::ui
