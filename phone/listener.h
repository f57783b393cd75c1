#pragma once

#include "phone/addresses.h"
#include "phone/http.h"

#include <functional>

struct MHD_Daemon;

namespace adjutant::phone {

/// HTTP on one address, by libmicrohttpd, with a thread for each connection.
class Listener {
public:
    /// Both are called on those threads, and may wait.
    struct Handler {
        /// With the headers alone. If it answers, the body is never read.
        std::function<std::optional<HttpResponse>(const HttpRequest&)> refusal;
        std::function<HttpResponse(const HttpRequest&)> answer;
    };

    /// Port 0 takes a free one. Throws an Error if it cannot listen there.
    Listener(const Address& address, quint16 port, Handler handler);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    /// Waits for the handlers that are running.
    ~Listener();

    quint16 port() const;

private:
    Handler handler_;
    MHD_Daemon* daemon_ = nullptr;
};

} // namespace adjutant::phone
