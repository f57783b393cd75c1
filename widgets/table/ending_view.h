#pragma once

#include "model/battle/session.h"
#include "model/report/tally.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

/// The result of a battle that is over, and the tally. It stands in the slate's place.
class EndingView : public Card {
public:
    EndingView();

    void present(const Session& session);

    /// Each that is set has a button.
    std::function<void()> onReview;
    std::function<void()> onVerdict; ///< while nobody has won
    std::function<void()> onPlayOn;
    std::function<void()> onHome;

private:
    FinalTally tally_;
    QVBoxLayout* content_;
    QVBoxLayout* foot_;
};

} // namespace adjutant::ui
