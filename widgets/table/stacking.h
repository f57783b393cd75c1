#pragma once

#include <QLabel>
#include <QScrollArea>

/// The right of the Table is laid out by hand, since which part gives way depends on what is open.
namespace adjutant::ui {

/// 0 while it is hidden.
int heightAt(const QWidget* widget, int width);
/// Of those that are showing, each with `gap` after it.
int heightAt(const QList<QWidget*>& widgets, int width, int gap);
/// One under another from the top of `room`, which is left with what remains.
void stack(const QList<QWidget*>& widgets, QRect& room, int gap);

/// It is hidden while it has no text.
void showText(QLabel* label, const QString& text);

/// A scroll area whose owner sizes the content.
QScrollArea* scrollingByHand(QWidget* content, QWidget* parent);
/// The width that is left for its content, which is `contentHeight` high without a scroll bar.
int contentWidth(const QScrollArea* area, int contentHeight);
/// Scrolls just enough to show that part of its content; the top of it, if it is too tall.
void bringIntoView(QScrollArea* area, const QRect& part);

} // namespace adjutant::ui
