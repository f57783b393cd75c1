#include "model/table/table.h"

#include "model/base/error.h"
#include "model/table/desk.h"
#include "model/table/seat_desk.h"

namespace adjutant {

Table::Table(Session& session) : session_(session), desk_(std::make_unique<Desk>(session)) {}

Table::~Table() = default;

Reply Table::send(const TableCommand& command) {
    Reply reply = desk_->take(command);
    tellListeners(Cause::Command);
    return reply;
}

OpenRulings& Table::openRulings() {
    if (!openRulings_)
        openRulings_ = std::make_unique<OpenRulings>(session_);
    return *openRulings_;
}

seat::View Table::seatView(const Viewer& seat, const UnitId& card) {
    return SeatDesk(session_, openRulings(), seat).view(card);
}

void Table::tap(const Viewer& seat, const seat::Tap& tap) {
    desk_->undisturbedBy([&] { SeatDesk(session_, openRulings(), seat).take(tap); });
    tellListeners(Cause::Tap);
}

void Table::tellListeners(Cause cause) {
    lastCause_ = cause;
    listeners_.removeIf([](const Subscription::weak_type& listener) { return listener.expired(); });
    for (const auto& listener : Snapshot(listeners_))
        if (const Subscription held = listener.lock())
            (*held)();
}

void Table::allOrNothing(const std::function<void()>& commands) {
    const QList<Request> drafts = session_.drafts();
    const int entries = session_.journal().size();
    try {
        commands();
    } catch (const Error&) {
        if (session_.journal().size() == entries && session_.drafts() != drafts)
            session_.commit({}, drafts);
        desk_ = std::make_unique<Desk>(session_);
        throw;
    }
}

view::View Table::view(const Viewer& viewer) const {
    return desk_->view(viewer);
}

Table::Subscription Table::onChange(std::function<void()> listener) {
    auto subscription = std::make_shared<std::function<void()>>(std::move(listener));
    listeners_ << subscription;
    return subscription;
}

} // namespace adjutant
