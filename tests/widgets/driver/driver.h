#pragma once

#include "tests/support/widgets/player.h"

#include <QTimer>

#include <random>

namespace adjutant::test {

/// Presses keys and clicks at random on whatever is showing, and knows no screen. A seed gives the same steps and the
/// same dice each time. Its file dialogs are answered with files in its own folder.
class Driver : public Player {
public:
    explicit Driver(std::uint64_t seed);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// One thing that a player might do, after which the window is left to settle.
    void step();
    /// Closes any menu, and shows the window again if it has been closed.
    void regainWindow();
    /// What each step did.
    const QStringList& trace() const { return trace_; }

private:
    int below(qsizetype bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items[below(items.size())];
    }

    QList<QWidget*> reachable();
    QPoint placeIn(const QWidget& widget);
    void note(const QString& what);

    void clickSomething();
    void typeSomething();
    void pressAShortcut();
    void pressAKey();
    void scrollOrDrag();
    void resizeOrPaste();

    std::mt19937_64 engine_;
    QStringList files_;
    QStringList trace_;
    QTimer dialogCloser_;
};

} // namespace adjutant::test
