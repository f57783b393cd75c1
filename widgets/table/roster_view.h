#pragma once

#include "model/battle/display_face.h"
#include "model/battle/rule_set.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

class SideList;

QColor sideColour(const Battle& battle, const SideId& side);

/// A side's name and gauges.
class SideHeading : public QWidget {
public:
    void present(const RuleSet& rules, const Battle& battle, const SideId& side);
    /// From the top of `box`. Returns the height used.
    static int paint(QPainter& painter, const QRect& box, const Side& side, const QList<Gauge>& gauges,
                     const QColor& colour);
    /// A gauge was clicked, for its breakdown.
    std::function<void(const SideId& side)> onGauge;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Side side_;
    QColor colour_;
    QList<Gauge> gauges_;
};

/// Both armies by command, with strengths, statuses and gauges.
class RosterView : public Card {
public:
    RosterView();

    /// With `peek`, hidden units are shown.
    void present(const RuleSet& rules, const Battle& battle, bool peek = false);
    /// Tints a unit or command, and brings it into view.
    void highlight(const QString& id);
    void takeFocus();

    /// A click on a unit or command. True means that it was taken as an answer.
    std::function<bool(const QString& id)> onClick;
    /// Enter, a double click or the menu key.
    std::function<void(const QString& id)> onOpen;
    /// If set, a unit's row has − and +.
    std::function<void(const QString& unit, int change)> onStep;
    std::function<void(const SideId& side)> onGauge;

private:
    QBoxLayout* armies_ = nullptr;
    std::array<SideHeading*, 2> headings_{};
    std::array<SideList*, 2> lists_{};
};

} // namespace adjutant::ui
