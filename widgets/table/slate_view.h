#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"
#include "widgets/table/slate_odds.h"

namespace adjutant::ui {

class ScoreBoxes;
class SlateControls;
class SlateRows;
class WhyPanel;

/// The open slate, on a card. With less than heightForWidth() its rows close up, and then scroll after the cursor.
class SlateView : public QWidget {
public:
    /// With no `send` it is only to be read, as on the scoreboard: it has no buttons and takes no focus.
    explicit SlateView(const Send& send = {}, const ShowRule& showRule = {});

    /// `view` must have a slate.
    void present(const view::View& view, bool withKeypad = true);
    /// Opens or closes the working; with `andOdds` it opens it, and the charts of the odds.
    void toggleWhy(bool andOdds = false);
    QWidget* keyTaker();
    /// The last command came from the keypad or a choice, and the foot should stay under the finger.
    /// It moves only to show rows that would be out of view, and never in a run of boxes that were all there.
    bool mustStayStill() const;

    /// With its rows as low as they go.
    int leastHeight(int width) const;
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

    /// It wants another height, though it was not presented again.
    std::function<void()> onReshaped;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> head() const;
    QList<QWidget*> foot() const;
    int heightAround(int width) const;
    void showOdds();
    void showCall();
    void arrange();
    void reshape();

    view::Slate slate_;
    bool withKeypad_ = true;
    QStringList armies_;
    QSet<QString> hiddenUnits_;
    SlateOdds odds_;
    QHash<int, QString> oddsShown_;
    bool cursorWasInView_ = false; ///< its box was on the slate before the last command
    QLabel* title_;
    QLabel* subtitle_;
    QScrollArea* area_;
    SlateRows* rows_;
    WhyPanel* why_;
    ScoreBoxes* scores_;
    QLabel* soFar_;
    QLabel* problem_;
    QLabel* call_;
    SlateControls* controls_ = nullptr;
};

} // namespace adjutant::ui
