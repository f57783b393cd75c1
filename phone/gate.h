#pragma once

#include "phone/http.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace adjutant::phone {

/// Who is let in, and how often. It knows nothing of the battle, and any thread may call it.
class Gate {
public:
    using Clock = std::chrono::steady_clock;

    /// "192.168.1.20:8470". Until it is given, everybody is refused.
    void setPlace(const QString& place);
    /// By seat.
    void setSecrets(const QMap<QString, QString>& secrets);

    /// Empty if the request has no valid secret.
    QString seatOf(const HttpRequest& request) const;
    /// By the headers alone. A request that is let in is counted against its sender's allowance.
    std::optional<HttpResponse> refusal(const HttpRequest& request, Clock::time_point now = Clock::now());

private:
    struct Allowance {
        double left = limit::allowanceSaved;
        Clock::time_point at;
    };
    bool isForThisPlace(const HttpRequest& request) const;
    bool spend(const QByteArray& spender, int cost, Clock::time_point now);

    mutable std::mutex mutex_;
    QList<QByteArray> hosts_;
    QHash<QByteArray, QString> seats_; ///< by a hash of the header, so that a comparison's time tells nothing
    QHash<QByteArray, Allowance> allowances_;
};

/// The file of the page that is served at that path, if there is one.
std::optional<HttpResponse> pageFile(const QByteArray& path);

namespace path {
inline const QByteArray words = "/words";
inline const QByteArray view = "/view";
inline const QByteArray tap = "/tap";
inline const QByteArray photograph = "/photograph";
} // namespace path

} // namespace adjutant::phone
