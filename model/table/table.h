#pragma once

#include "model/table/view.h"
#include "model/table/viewer.h"

#include <memory>

namespace adjutant {

class Desk;
class OpenRulings;
namespace seat {
struct Tap;
struct View;
} // namespace seat

/// A game in progress, with no screen. The window, the command line and the phones are its clients.
class Table {
public:
    /// The session must outlive it.
    explicit Table(Session& session);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table();

    const Session& session() const { return session_; }
    const Battle& battle() const { return session_.battle(); }

    /// Whatever it changed is on disk when it returns. Throws an Error if it is refused or cannot be written; the
    /// battle is then as it was, and so is any line that was being typed.
    Reply send(const TableCommand& command);
    /// Runs commands that must log at most once, and then last. If one throws, what the others typed is taken back.
    void allOrNothing(const std::function<void()>& commands);
    /// Also right after others have written to the session, as Review does with a note.
    view::View view(const Viewer& viewer = {}) const;

    /// A phone's view, with that unit's card if one is named.
    seat::View seatView(const Viewer& seat, const UnitId& card = {});
    /// As send(), for something that the seat's view offered. It is refused, with the reason, if the view no longer
    /// would. What is open at the laptop stays open.
    void tap(const Viewer& seat, const seat::Tap& tap);

    /// The listener is called after each command and tap, for as long as the handle is kept.
    using Subscription = std::shared_ptr<std::function<void()>>;
    [[nodiscard]] Subscription onChange(std::function<void()> listener);
    enum class Cause : std::uint8_t { Command, Tap };
    /// Of the last change.
    Cause lastCause() const { return lastCause_; }

private:
    OpenRulings& openRulings();
    void tellListeners(Cause cause);

    Session& session_;
    std::unique_ptr<Desk> desk_;
    std::unique_ptr<OpenRulings> openRulings_; ///< null until a phone looks
    QList<Subscription::weak_type> listeners_;
    Cause lastCause_ = Cause::Command;
};

} // namespace adjutant
