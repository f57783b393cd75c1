#pragma once

#include "widgets/review/reviewed_battle.h"

#include <QAbstractSlider>
#include <QPixmap>

namespace adjutant::ui {

/// A battle from start to end, to scrub through, with its turns, turning points and starred moments marked.
class Timeline : public QAbstractSlider {
public:
    enum class Stride : std::uint8_t { Entry, Phase, Turn, Whole };

    Timeline();

    /// The battle must outlive it. Call this again when the battle has changed.
    void present(const ReviewedBattle& battle);
    /// Moves the handle to that entry, or the last before it that counts, and calls nobody.
    void showEntry(int sequence);
    /// The entry one stride back (a negative `direction`) or on from `sequence`; 0 is the start. Phases and turns are
    /// entered at their beginning.
    int stepFrom(int sequence, Stride stride, int direction) const;

    std::function<void(int sequence)> onMove;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Stop {
        int sequence = 0;
        Moment moment;
        bool starred = false;
        bool marked = false;
    };

    int stopOf(int sequence) const;
    QRect track() const;
    int xOf(qsizetype stop) const;
    void paintMarks(QPainter& painter) const;

    QList<Stop> stops_{{}};
    QPixmap marks_; ///< they stay as they are while the handle moves
};

} // namespace adjutant::ui
