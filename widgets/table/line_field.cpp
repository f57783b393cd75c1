#include "widgets/table/line_field.h"

#include "model/base/limits.h"

#include <QKeyEvent>

namespace adjutant::ui {

LineField::LineField(const Send& send) {
    setMaxLength(limits::textLength);
    connect(this, &QLineEdit::textEdited, this, [send](const QString& line) { send(ask::EditLine{line}); });
}

void LineField::present(const QString& line) {
    if (line != text())
        setText(line);
}

bool LineField::keeps(const QKeyEvent& key) const {
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Escape:
    case Qt::Key_Tab:
    case Qt::Key_Up:
    case Qt::Key_Down:
        return false;
    case Qt::Key_Left:
    case Qt::Key_Right:
        return !text().isEmpty();
    default:
        return hasSelectedText() || cursorPosition() < text().size();
    }
}

} // namespace adjutant::ui
