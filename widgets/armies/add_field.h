#pragma once

#include "model/roster/typed_units.h"
#include "widgets/armies/open_army.h"

#include <QLineEdit>

class QListWidget;

namespace adjutant::ui {

/// Where units and commands are typed. A list below it shows how the line reads before Enter.
class AddField : public QLineEdit {
public:
    /// The list is laid over `host`.
    AddField(OpenArmy& open, QWidget* host);

    /// Shows every troop type, or hides the list again.
    void toggleList();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showExample();
    void offer();
    void add(int offered);

    OpenArmy& open_;
    QListWidget* list_;
    QList<roster::Addition> offers_;
};

} // namespace adjutant::ui
