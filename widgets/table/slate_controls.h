#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class ChoiceList;
class Keypad;

/// The foot of a slate: its digits or its choices as buttons, what else can be done, and Done.
class SlateControls : public QWidget {
public:
    SlateControls(Send send, ShowRule showRule, std::function<void()> toggleWhy);

    void present(const view::Slate& slate, bool whyIsOpen, bool withKeypad);
    bool isBeingTapped() const;
    /// The most of `room` that it can use without cutting a line of choices. It keeps at least one.
    int heightWithin(int room, int width) const;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Extra {
        QString title;
        QString key;
        std::function<void()> action;
        bool namesItsKey = false;
    };

    std::function<void()> sending(const TableCommand& command);
    void listLinks(const view::Slate& slate, bool whyIsOpen, bool withKeypad);
    /// On one line. Those that do not fit go under "Other…".
    void showLinks(int room);
    void listExtras(const view::Slate& slate);
    void showExtras();
    void arrange();

    Send send_;
    ShowRule showRule_;
    std::function<void()> toggleWhy_;
    QList<Extra> wanted_; ///< as links
    qsizetype linksShown_ = 0;
    QList<Extra> extras_;
    Keypad* keypad_;
    ChoiceList* choices_;
    ButtonSet* links_;
    Button* done_;
    bool isBeingChosen_ = false;
};

} // namespace adjutant::ui
