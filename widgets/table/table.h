#pragma once

#include "model/battle/session.h"
#include "widgets/common/shell.h"

namespace adjutant::ui {

/// What the parts of the Table screen share.
struct Table {
    Shell& shell;
    Session& session;
    /// Runs something that writes to the battle. If it throws, the players are told why, and the screen stays as it is.
    std::function<bool(const std::function<void()>&)> attempt;
    /// Shows the battle as it now stands.
    std::function<void()> refresh;

    const Battle& battle() const { return session.battle(); }
    void act(const std::function<void()>& action) const {
        if (attempt(action))
            refresh();
    }
};

} // namespace adjutant::ui
