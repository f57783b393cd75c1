#include "widgets/table/line_field.h"

#include "model/base/limits.h"
#include "widgets/common/painting.h"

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

void LineField::setExample(const QString& example) {
    if (example == accessibleDescription())
        return;
    setAccessibleDescription(example);
    update();
}

void LineField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!text().isEmpty() || hasFrame())
        return;
    QPainter painter(this);
    painter.setPen(colours().muted);
    paintLine(painter, rect().adjusted(px(4), 0, 0, 0), accessibleDescription(), Qt::AlignLeft);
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
