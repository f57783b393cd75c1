#pragma once

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

/// The controls that screens are made of. None of them reads markup or mnemonics into a player's text.
namespace adjutant::ui {

/// One line, shortened with "…" when there is no room.
QLabel* label(const QString& text = {}, Type type = Type::Body, Ink ink = Ink::Text);
/// Wraps.
QLabel* paragraph(const QString& text = {}, Type type = Type::Body, Ink ink = Ink::Text);
/// A small heading in capitals: "DUE NOW".
QLabel* caption(const QString& text);
void setInk(QWidget* widget, Ink ink);
/// For setToolTip, which would take a player's text for markup.
QString plainTip(const QString& text);

class Button : public QPushButton {
public:
    enum class Look : std::uint8_t {
        Plain,
        Primary,
        Link,
        Chip, ///< small and round, for a switch or a filter
        Tile, ///< its title, and a wrapped line of detail below
    };

    /// `action` may delete the button. Enter presses it when it has the focus.
    explicit Button(const QString& title, std::function<void()> action = {}, Look look = Look::Plain);

    const QString& title() const { return title_; }
    void setTitle(const QString& title);
    void setAction(std::function<void()> action) { action_ = std::move(action); }
    void setLook(Look look);
    /// Small words at the right, such as a key; below, on a tile.
    Button* setDetail(const QString& detail);
    /// Makes it a shortcut while the button is showing, and names it on the button (on a link, in its tooltip).
    Button* setKey(const QKeySequence& key);
    /// Drawn as the chosen one of several, or as a switch that is on.
    Button* setChosen(bool chosen);
    bool isChosen() const { return chosen_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    int padding() const;
    Type titleType() const;

    QString title_;
    QString detail_;
    std::function<void()> action_;
    Look look_ = Look::Plain;
    bool chosen_ = false;
};

/// A white rounded panel, with a vertical layout.
class Card : public QWidget {
public:
    explicit Card(QWidget* parent = nullptr);

    QVBoxLayout* body() const { return body_; }
    /// With the accent for its edge.
    void setProminent(bool prominent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
    bool prominent_ = false;
};

/// Lays widgets out like words in a paragraph.
QLayout* flow(int spacing = 8);
/// A null widget is a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing = 8);
QWidget* holding(QLayout* layout);
/// Scrolls up and down, never sideways.
QScrollArea* scrolling(QWidget* content);
QWidget* divider();
Button* link(const QString& title, const std::function<void()>& action);

/// Hides it at once, and deletes it when that is safe. It may be null.
void discard(QWidget* widget);
/// Discards all that is in it.
void clear(QLayout* layout);
void onKey(QWidget* screen, const QKeySequence& key, const std::function<void()>& action);

/// The white strip across the top of a screen, with a horizontal layout.
class Strip : public QWidget {
public:
    Strip();
    QHBoxLayout* line() const { return line_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* line_;
};

/// Whether three columns fit side by side in the window at this text size.
bool isRoomy(const QWidget* widget);

} // namespace adjutant::ui
