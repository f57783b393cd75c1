#pragma once

#include "model/table/seat_view.h"
#include "model/table/table.h"

#include <random>

namespace adjutant::test {

/// One seat's phone, with no server between it and the Table. Each of these throws if there is no such thing to tap.
class Tapper {
public:
    Tapper(Table& table, const QString& seat) : table_(table), viewer_(Viewer::inSeat(table.battle(), seat)) {}

    seat::View view(const QString& card = {}) const { return table_.seatView(viewer_, UnitId(card)); }
    /// The rulings that wait for this seat.
    QList<seat::Task> owed() const;
    /// The first of them that has that text in its title or one of its rows' tags.
    seat::Task task(const QString& about = {}) const;

    void tap(const QString& token, const Value& answer = {}, const QString& card = {}) const;
    /// Answers a task's box with a number, or with the option whose label has that text.
    void answer(const Value& answer, const QString& about = {}) const;
    /// The button with that text: on the card if one is named, and else on a task or for the phase.
    void press(const QString& label, const QString& card = {}) const;

    /// Answers or settles the first ruling that it owes. False if it owes none.
    bool playOwed(std::mt19937_64& engine) const;
    /// Taps anything at all in the view, or on some unit's card. A refusal is let through.
    void tapAnything(std::mt19937_64& engine) const;

private:
    Table& table_;
    Viewer viewer_;
};

} // namespace adjutant::test
