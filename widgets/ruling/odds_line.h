#pragma once

#include "model/odds/summary.h"
#include "widgets/ruling/ruling_card.h"

#include <memory>

namespace adjutant::ui {

/// The odds of the open ruling in one line, worked out on another thread. Pressed, it opens the whole distribution.
class OddsLine : public Button {
public:
    /// The distribution is shown in `charts`, which has to last as long as this does.
    explicit OddsLine(QWidget* charts);
    OddsLine(const OddsLine&) = delete;
    OddsLine& operator=(const OddsLine&) = delete;
    ~OddsLine() override;

    /// Returns at once. `now` is how far the ruling gets with these answers.
    void present(const RulingSource& source, const Answers& answers, const Outcome& now);
    /// Hides the odds, and drops any that are being worked out.
    void withdraw();
    bool isWorking() const { return job_ != nullptr; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Job;

    void start();
    void abandon();
    void show(const OddsSummary& summary);
    int barWidth() const;

    QWidget* charts_;
    RulingSource source_;
    Answers answers_;
    std::shared_ptr<Job> job_;
    std::optional<double> share_;
    bool open_ = false;
};

} // namespace adjutant::ui
