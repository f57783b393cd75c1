#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

#include <QTimer>

namespace adjutant {
class Table;
}
namespace adjutant::phone {
class Host;
struct Address;
struct SeatLink;
} // namespace adjutant::phone

namespace adjutant::ui {

/// Turns phones on and off for the battle being played, and gives each seat its code.
class PhonesScreen : public QWidget {
public:
    /// `host` is the window's, and null while phones are off.
    PhonesScreen(Shell& shell, Table& table, std::unique_ptr<phone::Host>& host);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rebuild();
    QWidget* networksCard();
    QWidget* seatsCard();
    QWidget* codeCard();
    void showWhoIsConnected();
    void turnOn(const phone::Address& address);

    Shell& shell_;
    Table& table_;
    std::unique_ptr<phone::Host>& host_;
    QVBoxLayout* body_;
    /// One code shows at a time, so that no camera catches the enemy's or the umpire's.
    QString seat_;
    QHash<QString, Button*> seatButtons_;
    QTimer watch_;
};

} // namespace adjutant::ui
