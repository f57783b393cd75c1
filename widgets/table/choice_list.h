#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class OptionButton;

/// Options as buttons, in as many columns as fit. None is left out or cut: they wrap, and the list scrolls.
class ChoiceList : public QWidget {
public:
    /// `choose` is given an option's index.
    explicit ChoiceList(std::function<void(int)> choose);

    /// With `numbered`, the first nine show their key, and all their hint. Hides itself when there are none.
    void present(const view::Choices& choices, bool numbered = false);
    /// The one that Enter takes; null if there is none.
    QWidget* currentButton() const;

    /// The most of `room` that whole lines of options fill, but at least the first line.
    int heightWithin(int room, int width) const;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QRect> places(int width) const;
    void arrange();

    std::function<void(int)> choose_;
    view::Choices choices_;
    bool numbered_ = false;
    QScrollArea* area_;
    QList<OptionButton*> buttons_;
};

/// Actions as options, for a ChoiceList.
view::Choices choicesOf(const QList<view::Action>& actions);

} // namespace adjutant::ui
