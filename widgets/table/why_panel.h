#pragma once

#include "widgets/table/send.h"

#include <QWidget>

class QVBoxLayout;

namespace adjutant::ui {

class Button;
class OddsLine;
class WorkingView;

/// Under a slate's rows: any diagram, and when it is open the working, origins and odds of the ruling at the cursor.
class WhyPanel : public QWidget {
public:
    explicit WhyPanel(const ShowRule& showRule);

    void present(const view::Slate& slate, const QSet<QString>& hiddenUnits);
    bool isOpen() const { return open_; }
    /// It shows at the next present().
    void setOpen(bool open) { open_ = open; }
    void chartTheOdds();

    /// The charts have come or gone.
    std::function<void()> onReshaped;

protected:
    bool event(QEvent* event) override;

private:
    bool open_ = false;
    std::optional<int> oddsVersion_;
    QString rule_;
    QVBoxLayout* diagram_;
    WorkingView* working_;
    Button* ruleLink_;
    QWidget* charts_;
    OddsLine* odds_;
};

} // namespace adjutant::ui
