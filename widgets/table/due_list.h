#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/table.h"

namespace adjutant::ui {

/// What is due or parked. Like tests that are due together become a grid of units and the scores that they need.
class DueList : public QWidget {
public:
    explicit DueList(const Table& table);

    void present(const std::optional<Request>& open);

    std::function<void(const Request&)> onOpen;
    /// Asks who did not pass.
    std::function<void(const Question&, const std::function<void(const Value&)>&)> onAsk;

private:
    struct Test {
        Request request;
        Dice dice;
    };

    QList<Test> likeTests(const QString& procedure) const;
    void rollTheRest(const QList<Test>& tests) const;
    void passAllExcept(const QList<Test>& tests) const;

    const Table& table_;
    QLabel* caption_;
    ButtonSet* grid_;
    ButtonSet* gridActions_;
    ButtonSet* others_;
};

} // namespace adjutant::ui
