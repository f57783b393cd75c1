#include "widgets/common/controls.h"

#include "widgets/common/flow_layout.h"
#include "widgets/common/painting.h"
#include "widgets/common/text_cache.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace adjutant::ui {
namespace {

/// QLabel would shape its text again for each question that a layout asks.
class QuickLabel : public QLabel {
public:
    QSize sizeHint() const override {
        const int width = qMin(shapedSize(text(), font()).width() + 1, wordWrap() ? px(420) : QWIDGETSIZE_MAX);
        return QSize(width, wordWrap() ? heightOfText(width) : fontMetrics().height()).grownBy(contentsMargins());
    }
    QSize minimumSizeHint() const override {
        return QSize(qMin(px(40), shapedSize(text(), font()).width()), fontMetrics().height())
            .grownBy(contentsMargins());
    }
    int heightForWidth(int width) const override {
        const QMargins margins = contentsMargins();
        return wordWrap() ? heightOfText(width - margins.left() - margins.right()) + margins.top() + margins.bottom()
                          : -1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (wordWrap())
            paintParagraph(painter, contentsRect(), text(), alignment());
        else
            paintLine(painter, contentsRect(), text(), alignment() & Qt::AlignHorizontal_Mask);
    }

private:
    int heightOfText(int width) const {
        return qMax(fontMetrics().height(), shapedSize(text(), font(), qMax(1, width)).height());
    }
};

QLabel* dressed(QLabel* made, const QString& text, Type type, Ink ink) {
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setFont(font(type));
    setInk(made, ink);
    return made;
}

/// Qt fits the content again whenever fitting has resized it, which never ends if its height goes back and forth.
class SteadyScrollArea : public QScrollArea {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        constexpr int mostRefits = 4;
        if (event->type() != QEvent::Resize)
            return QScrollArea::eventFilter(watched, event);
        const QScopedValueRollback deeper(refits_, refits_ + 1);
        return refits_ <= mostRefits && QScrollArea::eventFilter(watched, event);
    }

private:
    int refits_ = 0;
};

/// A button takes no focus, so a field that keeps its text only when it is left has to be told.
void finishTyping() {
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!field)
        return;
    if (auto* table =
            qobject_cast<QAbstractItemView*>(field->parentWidget() ? field->parentWidget()->parentWidget() : nullptr))
        table->setFocus();
    else if (field->isModified())
        emit field->editingFinished();
}

} // namespace

QLabel* label(const QString& text, Type type, Ink ink) {
    return dressed(new QuickLabel, text, type, ink);
}

QLabel* paragraph(const QString& text, Type type, Ink ink) {
    QLabel* made = dressed(new QuickLabel, text, type, ink);
    made->setWordWrap(true);

    return made;
}

QLabel* caption(const QString& text) {
    return label(text.toUpper(), Type::Caption, Ink::Muted);
}

void setInk(QWidget* widget, Ink ink) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colourOf(ink));
    widget->setPalette(palette);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

Button::Button(const QString& title, std::function<void()> action, Look look) : action_(std::move(action)) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    // A click leaves the focus in the dice field.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setTitle(title);
    setLook(look);
    connect(this, &QPushButton::clicked, this, [this] {
        const auto copy = action_;
        finishTyping();
        if (copy)
            copy();
    });
}

void Button::setTitle(const QString& title) {
    if (title == title_)
        return;
    const QKeySequence key = shortcut(); // setText would drop it
    title_ = title;
    setText(QString(title).replace(u'&', "&&"));
    setShortcut(key);
    setAccessibleName(title);
}

void Button::setLook(Look look) {
    if (std::exchange(look_, look) == look)
        return;
    updateGeometry();
    QSizePolicy policy(QSizePolicy::Preferred, look == Look::Tile ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(look == Look::Tile);
    setSizePolicy(policy);
    update();
}

Button* Button::setDetail(const QString& detail) {
    if (detail != detail_) {
        detail_ = detail;
        setAccessibleDescription(detail);
        updateGeometry();
        update();
    }
    return this;
}

Button* Button::setKey(const QKeySequence& key) {
    if (key != shortcut())
        setShortcut(key);
    const bool isReturn = key.count() == 1 && key[0].key() == Qt::Key_Return; // which keyboards call Enter
    const QKeySequence named = isReturn ? QKeySequence(key[0].keyboardModifiers() | Qt::Key_Enter) : key;
    const QString name = named.toString(QKeySequence::NativeText);
    if (look_ == Look::Link || look_ == Look::Chip || look_ == Look::Tile)
        setToolTip(plainTip(name));
    else
        setDetail(name);
    return this;
}

Button* Button::setChosen(bool chosen) {
    if (chosen != chosen_) {
        chosen_ = chosen;
        setCheckable(chosen); // so that a screen reader says it
        setChecked(chosen);
        updateGeometry();
        update();
    }
    return this;
}

int Button::padding() const {
    return px(look_ == Look::Link ? 4 : 12);
}

Type Button::titleType() const {
    if (look_ == Look::Chip)
        return Type::Small;
    return look_ == Look::Primary || look_ == Look::Tile || chosen_ ? Type::Strong : Type::Body;
}

QSize Button::sizeHint() const {
    if (look_ == Look::Tile)
        return {px(260), heightForWidth(px(260))};
    const int detail = detail_.isEmpty() ? 0 : textWidth(detail_, Type::Caption) + px(look_ == Look::Link ? 6 : 10);
    const int tick = look_ == Look::Chip && chosen_ ? px(16) : 0;
    return {qMax(targetSize(), textWidth(title_, titleType()) + detail + tick + 2 * padding() + 2),
            look_ == Look::Link || look_ == Look::Chip ? targetSize() : px(34)};
}

QSize Button::minimumSizeHint() const {
    return {qMin(sizeHint().width(), px(look_ == Look::Tile ? 120 : 72)), targetSize()};
}

int Button::heightForWidth(int width) const {
    if (look_ != Look::Tile)
        return sizeHint().height();
    return px(40) + textHeight(detail_, Type::Small, width - 2 * padding());
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& c = colours();
    const bool strong = look_ == Look::Primary && isEnabled();
    const bool lit = isEnabled() && (underMouse() || isDown());
    const int radius = look_ == Look::Chip ? height() : -1;
    const QRect box = look_ == Look::Chip ? rect().adjusted(0, px(2), 0, -px(2)) : rect();
    if (strong)
        paintBox(painter, box, lit ? c.accent.lighter(115) : c.accent);
    else if (chosen_ || lit)
        paintBox(painter, box, c.accentSoft, chosen_ ? c.accent : QColor(), 1, radius);
    else if (look_ != Look::Link)
        paintBox(painter, box, c.card, isEnabled() && look_ == Look::Plain ? c.field : c.border, 1, radius);
    if (hasFocus())
        paintBox(painter, strong ? box.adjusted(2, 2, -2, -2) : box, Qt::transparent, strong ? c.onStrong : c.accent,
                 strong ? 1 : 2, radius);

    const QColor plainInk = chosen_ || look_ == Look::Link ? c.accent : c.text;
    const QColor ink = strong ? c.onStrong : isEnabled() ? plainInk : c.muted;
    QRect room = rect().adjusted(padding(), 0, -padding(), 0);
    if (look_ == Look::Tile) {
        paintText(painter, {room.left(), px(9), room.width(), px(20)}, title_, Type::Strong, ink);
        painter.setFont(ui::font(Type::Small));
        painter.setPen(c.muted);
        paintParagraph(painter, room.adjusted(0, px(30), 0, 0), detail_);
        return;
    }
    if (look_ == Look::Chip && chosen_) {
        paintMark(painter, QRect(room.left() - px(2), 0, px(14), height()), Mark::Tick, ink);
        room.adjust(px(16), 0, 0, 0);
    }
    // The name of a key gives way to the title; a score does not.
    const bool namesKey = strong || !shortcut().isEmpty();
    const bool crowded = textWidth(title_, titleType()) + textWidth(detail_, Type::Caption) + px(6) > room.width();
    const bool showsDetail = !detail_.isEmpty() && (!namesKey || !crowded);
    if (showsDetail)
        room.adjust(0, 0,
                    -paintText(painter, room, detail_, Type::Caption, strong ? c.onStrong : c.muted, Qt::AlignRight) -
                        px(6),
                    0);
    paintText(painter, room, title_, titleType(), ink, showsDetail ? Qt::AlignLeft : Qt::AlignHCenter);
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPushButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

bool Button::event(QEvent* event) {
    // Qt would animate the press and click 100 ms later, after the keys that a quick player types next.
    if (event->type() == QEvent::Shortcut) {
        click();
        return true;
    }
    return QPushButton::event(event);
}

Button* link(const QString& title, const std::function<void()>& action) {
    return new Button(title, action, Button::Look::Link);
}

Card::Card(QWidget* parent) : QWidget(parent), body_(new QVBoxLayout(this)) {
    body_->setContentsMargins(16, 12, 16, 12);
    body_->setSpacing(8);
}

void Card::setProminent(bool prominent) {
    if (std::exchange(prominent_, prominent) != prominent)
        update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, prominent_ ? colours().accent : colours().border, prominent_ ? 2 : 1,
             px(8));
}

QLayout* flow(int spacing) {
    auto* layout = new FlowLayout;
    layout->setSpacing(spacing);
    return layout;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new SteadyScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* divider() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    return line;
}

void discard(QWidget* widget) {
    if (!widget)
        return;
    widget->hide();
    widget->deleteLater(); // one of its own buttons may have asked for this
}

void clear(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        discard(item->widget());
        if (item->layout())
            clear(item->layout());
        delete item;
    }
}

void onKey(QWidget* screen, const QKeySequence& key, const std::function<void()>& action) {
    QObject::connect(new QShortcut(key, screen), &QShortcut::activated, screen, action);
}

Strip::Strip() : line_(new QHBoxLayout(this)) {
    line_->setContentsMargins(16, 8, 12, 9);
    line_->setSpacing(8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Strip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().card);
    painter.fillRect(0, height() - 1, width(), 1, colours().border);
}

bool isRoomy(const QWidget* widget) {
    return widget->window()->width() >= px(1080);
}

} // namespace adjutant::ui
