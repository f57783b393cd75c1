#include "widgets/common/speech.h"

#include <QAccessibleWidget>

namespace adjutant::ui {
namespace {

constexpr const char* roleProperty = "spokenRole";
constexpr const char* valueProperty = "spokenValue";

/// The Linux bridge has no plain value: it reads a field through the text interface.
class Spoken : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? value() : QAccessibleWidget::text(kind);
    }
    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.editable = role() == QAccessible::EditableText;
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        const bool holdsText = role() == QAccessible::EditableText || role() == QAccessible::ComboBox;
        return type == QAccessible::TextInterface && holdsText ? static_cast<QAccessibleTextInterface*>(this)
                                                               : QAccessibleWidget::interface_cast(type);
    }

    QString text(int from, int to) const override { return value().mid(from, to < 0 ? -1 : to - from); }
    int characterCount() const override { return static_cast<int>(value().size()); }
    int cursorPosition() const override { return characterCount(); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    int offsetAtPoint(const QPoint& /*point*/) const override { return 0; }
    QString attributes(int /*offset*/, int* from, int* to) const override {
        *from = 0;
        *to = characterCount();
        return {};
    }
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int* from, int* to) const override { *from = *to = 0; }
    void addSelection(int /*from*/, int /*to*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*from*/, int /*to*/) override {}
    void setCursorPosition(int /*position*/) override {}
    void scrollToSubstring(int /*from*/, int /*to*/) override {}

private:
    QString value() const { return widget()->property(valueProperty).toString(); }
};

QAccessibleInterface* interfaceOf(const QString& /*className*/, QObject* object) {
    const QVariant role = object && object->isWidgetType() ? object->property(roleProperty) : QVariant();
    return role.isValid() ? new Spoken(static_cast<QWidget*>(object), static_cast<QAccessible::Role>(role.toInt()))
                          : nullptr;
}

std::function<void(QWidget*)> overhearing;

} // namespace

void overhear(std::function<void(QWidget*)> listener) {
    overhearing = std::move(listener);
}

void setRole(QWidget* widget, QAccessible::Role role) {
    QAccessible::installFactory(interfaceOf);
    if (widget->property(roleProperty) == static_cast<int>(role))
        return;
    widget->setProperty(roleProperty, static_cast<int>(role));
    // Qt keeps the interface that it made first, and makes one as soon as a widget is given a name.
    QAccessibleInterface* made = QAccessible::queryAccessibleInterface(widget);
    if (made && made->role() != role)
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(made));
}

void setSpokenValue(QWidget* widget, const QString& value) {
    const QString old = widget->property(valueProperty).toString();
    if (old == value)
        return;
    widget->setProperty(valueProperty, value);
    QAccessibleTextUpdateEvent changed(widget, 0, old, value);
    QAccessible::updateAccessibility(&changed);
}

void speak(QWidget* notification) {
    if (overhearing)
        overhearing(notification);
    // Windows and the Mac read an alert. The Linux bridge drops it, but passes on that a notification has appeared.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(notification, kind);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace adjutant::ui
