#include "widgets/ruling/working_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/speech.h"

#include <QMouseEvent>
#include <QToolTip>

namespace adjutant::ui {
namespace {

QString originOf(const Reason& reason) {
    return nameOf(reason.origin).toString();
}

QLineF frontEdge(const QRectF& box, Diagram::Facing facing) {
    switch (facing) {
    case Diagram::Facing::Up:
        return {box.topLeft(), box.topRight()};
    case Diagram::Facing::Down:
        return {box.bottomLeft(), box.bottomRight()};
    case Diagram::Facing::Left:
        return {box.topLeft(), box.bottomLeft()};
    case Diagram::Facing::Right:
        return {box.topRight(), box.bottomRight()};
    case Diagram::Facing::None:
        break;
    }
    return {};
}

void paintShape(QPainter& painter, const Diagram::Shape& shape, const QLineF& span) {
    const Ink ink = std::array{Ink::Accent, Ink::Bad, Ink::Muted}.at(static_cast<std::size_t>(shape.ink));
    QRectF box = QRectF(span.p1(), span.p2()).normalized();
    const bool dashed = shape.kind == Diagram::Kind::Zone || shape.kind == Diagram::Kind::Line;
    painter.setPen(
        QPen(colourOf(ink), shape.kind == Diagram::Kind::Arrow ? 2 : 1, dashed ? Qt::DashLine : Qt::SolidLine));
    if (shape.kind == Diagram::Kind::Base || shape.kind == Diagram::Kind::Zone) {
        QColor fill = softColourOf(ink);
        fill.setAlpha(dashed ? 120 : 255);
        painter.setBrush(fill);
        painter.drawRect(box);
        painter.setPen(QPen(colourOf(ink), 3, Qt::SolidLine, Qt::FlatCap));
        if (shape.facing != Diagram::Facing::None)
            painter.drawLine(frontEdge(box, shape.facing));
    } else if (shape.kind != Diagram::Kind::Label) {
        painter.drawLine(span);
        for (const int turn : {150, -150})
            if (shape.kind == Diagram::Kind::Arrow)
                painter.drawLine(QLineF::fromPolar(px(8), span.angle() + turn).translated(span.p2()));
        const bool level = box.width() >= box.height();
        const int width = textWidth(shape.label.toString(), Type::Caption) + px(8);
        box = {span.center() + (level ? QPointF(-width / 2.0, -px(18)) : QPointF(0, -px(8))), QSizeF(width, px(16))};
    }
    painter.setPen(colourOf(ink));
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, shape.label.toString());
}

} // namespace

WorkingView::WorkingView() {
    setRole(this, QAccessible::StaticText);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void WorkingView::setReasons(const QList<Reason>& reasons, const QSet<QString>& hiddenUnits) {
    lines_.clear();
    amountWidth_ = 0;
    originWidth_ = 0;
    QStringList spoken;
    for (const Reason& reason : reasons) {
        const Line line{reason, reason.text.toString(hiddenUnits), reason.amount.toString(hiddenUnits)};
        if (line.amount.isEmpty() &&
            std::ranges::any_of(lines_, [&](const Line& earlier) { return earlier.reason == reason; }))
            continue;
        lines_ << line;
        spoken << QStringList{line.text, line.amount, originOf(reason)}.join(u' ');
        amountWidth_ = qMax(amountWidth_, textWidth(line.amount, Type::Strong) + px(12));
        originWidth_ = qMax(originWidth_, pillWidth(originOf(reason)));
    }
    setAccessibleName(spoken.join(u'\n'));
    setHidden(lines_.isEmpty());
    updateGeometry();
    update();
}

int WorkingView::textRoom(const Line& line, int width) const {
    return width - originWidth_ - px(14) - (line.amount.isEmpty() ? 0 : amountWidth_);
}

int WorkingView::lineHeight(const Line& line, int width) const {
    return textHeight(line.text, Type::Body, textRoom(line, width)) + px(8);
}

int WorkingView::heightWithin(int room, int width) const {
    int height = 0;
    for (const Line& line : lines_) {
        const int more = lineHeight(line, width);
        if (height + more > room)
            break;
        height += more;
    }
    return height;
}

int WorkingView::heightForWidth(int width) const {
    return heightWithin(QWIDGETSIZE_MAX, width);
}

QSize WorkingView::sizeHint() const {
    return {px(300), heightForWidth(qMax(width(), px(300)))};
}

void WorkingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    int top = 0;
    for (const Line& line : std::as_const(lines_)) {
        const QRect text(0, top, textRoom(line, width()), lineHeight(line, width()));
        painter.setFont(ui::font());
        painter.setPen(colours().text);
        paintParagraph(painter, text, line.text, Qt::AlignVCenter);
        paintText(painter, {text.right(), top, amountWidth_, text.height()}, line.amount, Type::Strong, colours().text,
                  Qt::AlignRight);
        const QString origin = originOf(line.reason);
        paintPill(painter, {width() - originWidth_, top, pillWidth(origin), text.height()}, origin,
                  inkOf(line.reason.origin));
        top += text.height();
    }
}

const WorkingView::Line* WorkingView::lineAt(int y) const {
    for (const Line& line : lines_) {
        y -= lineHeight(line, width());
        if (y < 0)
            return &line;
    }
    return nullptr;
}

void WorkingView::mouseReleaseEvent(QMouseEvent* event) {
    const Line* line = lineAt(event->pos().y());
    if (line && onRule && !line->reason.rule.isEmpty())
        onRule(QString(line->reason.rule));
}

bool WorkingView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const Line* line = lineAt(help->pos().y()))
        QToolTip::showText(
            help->globalPos(),
            plainTip(Text::sentences({Text::verbatim(line->reason.rule), meaningOf(line->reason.origin)}).toString()));
    return true;
}

DiagramView::DiagramView(Diagram diagram) : diagram_(std::move(diagram)) {
    setRole(this, QAccessible::Graphic);
    setFixedHeight(px(134));
    setAccessibleName(diagram_.caption.toString());
    setToolTip(plainTip(diagram_.caption.toString()));
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    if (diagram_.width <= 0 || diagram_.height <= 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(ui::font(Type::Caption));
    const double scale = qMin((width() - 4) / diagram_.width, (height() - 4) / diagram_.height);
    const QTransform toScreen =
        QTransform::fromTranslate((width() - diagram_.width * scale) / 2, (height() - diagram_.height * scale) / 2)
            .scale(scale, scale);
    for (const Diagram::Shape& shape : std::as_const(diagram_.shapes))
        paintShape(painter, shape, toScreen.map(shape.span));
}

} // namespace adjutant::ui
