#pragma once

#include "widgets/common/controls.h"

namespace adjutant::ui {

/// Buttons that change with every action. They are kept and relabelled, which is far quicker than making new ones.
class ButtonSet : public QWidget {
public:
    struct Item {
        QString title;
        std::function<void()> action;
        Button::Look look = Button::Look::Plain;
        QString detail;
        QKeySequence key;
        bool chosen = false;
        QString tip;
    };

    explicit ButtonSet(int spacing = 6);

    /// Hides itself when there are none. With `columns`, the buttons are of one width, that many to a line.
    void setItems(const QList<Item>& items, int columns = 0);
    Button* at(qsizetype index) const { return buttons_.value(index); }

private:
    QList<Button*> buttons_;
    QList<Item> shown_;
};

} // namespace adjutant::ui
