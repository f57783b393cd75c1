#pragma once

#include "model/table/table.h"
#include "phone/gate.h"

#include <QObject>

#include <condition_variable>

namespace adjutant::phone {

/// Answers the phones' requests, with no socket of its own. It is made on the Table's thread, and gives that thread
/// only whole, checked jobs, through its event loop: whatever waits for a phone waits on the caller's.
class Service {
public:
    using KeepPhotograph = std::function<void(int entry, const QByteArray& image, const QString& caption)>;

    /// The Table must outlive it.
    Service(Table& table, KeepPhotograph keepPhotograph);

    Gate& gate() { return gate_; }
    /// From any thread, for a request that the gate has let in. A look that brings nothing new waits for a change.
    HttpResponse answer(const HttpRequest& request);

    /// Makes the looks that are waiting look again.
    void wake();
    /// Ends all waiting, now and later.
    void stop();
    /// How many pages are following that seat.
    int phonesOn(const QString& seat) const;

private:
    struct Follower {
        QString seat;
        int look = 0; ///< its latest: an earlier one need wait no longer
        Gate::Clock::time_point until;
    };
    struct Sight {
        QByteArray tag;
        QByteArray body;
    };

    HttpResponse look(const HttpRequest& request);
    /// Runs it on the Table's thread, for the request's seat and in its language.
    HttpResponse atTable(const HttpRequest& request, const std::function<HttpResponse(const Viewer&)>& job);
    Sight sight(const Viewer& seat, const UnitId& card, const QString& language);
    HttpResponse tap(const Viewer& seat, const HttpRequest& request);

    Table& table_;
    KeepPhotograph keepPhotograph_;
    Gate gate_;
    Table::Subscription changes_;
    QObject postbox_; ///< jobs that are still in it go with it

    // Only on the Table's thread.
    QHash<QString, Sight> sights_;
    int sightsAreOf_ = -1; ///< the journal's size
    QStringList tapsTaken_;

    mutable std::mutex mutex_;
    std::condition_variable woken_;
    quint64 changeCount_ = 0;
    int lookCount_ = 0;
    bool stopping_ = false;
    QHash<QString, Follower> followers_;
};

} // namespace adjutant::phone
