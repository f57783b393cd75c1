#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

/// The digits as buttons, so that a mouse or a finger alone can play. Each keeps its place from box to box.
class Keypad : public QWidget {
public:
    explicit Keypad(Send send);

    /// `keys` are those that can be pressed: digits, "+", "-", ".", ",", a space that ends a number, and a tab.
    void present(const QString& keys);
    /// The command in hand came from it.
    bool isBeingTapped() const { return tapping_; }

private:
    Button* addKey(const QString& title, const QString& name, const TableCommand& command);

    Send send_;
    bool tapping_ = false;
    QHash<QChar, Button*> keys_;
};

} // namespace adjutant::ui
