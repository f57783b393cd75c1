#pragma once

#include <QAccessible>
#include <QWidget>

#include <functional>

/// What a screen reader finds and hears.
namespace adjutant::ui {

/// A widget that paints itself is otherwise a nameless "filler". Call it before the widget is shown.
void setRole(QWidget* widget, QAccessible::Role role);
/// What is in a widget whose role is EditableText or ComboBox.
void setSpokenValue(QWidget* widget, const QString& value);

/// Has its accessible name read out, though it has not the focus. Its role must be Notification.
void speak(QWidget* notification);
/// Is given all that is spoken, until it is replaced. Qt tells nobody unless a real screen reader is running.
void overhear(std::function<void(QWidget* notification)> listener);

} // namespace adjutant::ui
