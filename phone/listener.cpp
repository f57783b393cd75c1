#include "phone/listener.h"

#include "model/base/error.h"
#include "model/base/late_library.h"

#include <QtEndian>

#include <microhttpd.h>
#ifndef Q_OS_WIN
#include <netinet/in.h>
#endif

#include <cstring>

namespace adjutant::phone {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 6> guardHeaders{{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
}};

MHD_Result collectValue(void* values, MHD_ValueKind /*kind*/, const char* name, const char* value) {
    // A header that comes twice is read as both, and so matches nothing that is checked.
    QByteArray& held = (*static_cast<QMap<QByteArray, QByteArray>*>(values))[QByteArray(name).toLower()];
    held += (held.isEmpty() ? "" : ",") + QByteArray(value);
    return MHD_YES;
}

HttpRequest headOf(MHD_Connection* connection, const char* method, const char* path) {
    HttpRequest request{.method = method, .path = path};
    LATE(MHD_get_connection_values)(connection, MHD_HEADER_KIND, collectValue, &request.headers);
    LATE(MHD_get_connection_values)(connection, MHD_GET_ARGUMENT_KIND, collectValue, &request.query);
    if (const MHD_ConnectionInfo* info = LATE(MHD_get_connection_info)(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS))
        request.peer = {reinterpret_cast<const char*>(&reinterpret_cast<sockaddr_in*>(info->client_addr)->sin_addr),
                        sizeof(in_addr)};
    return request;
}

MHD_Result sendResponse(MHD_Connection* connection, HttpResponse reply) {
    MHD_Response* response = LATE(MHD_create_response_from_buffer)(static_cast<std::size_t>(reply.body.size()),
                                                                   reply.body.data(), MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    for (const auto& [name, value] : guardHeaders)
        LATE(MHD_add_response_header)(response, name, value);
    LATE(MHD_add_response_header)(response, "Content-Type", reply.type.constData());
    const MHD_Result result = LATE(MHD_queue_response)(connection, static_cast<unsigned>(reply.code), response);
    LATE(MHD_destroy_response)(response);
    return result;
}

/// Called with the headers, then with each part of the body, and then once more.
MHD_Result onRequest(void* handlerHeld, MHD_Connection* connection, const char* path, const char* method,
                     const char* /*version*/, const char* part, std::size_t* partSize, void** requestHeld) try {
    const auto& handler = *static_cast<const Listener::Handler*>(handlerHeld);
    auto* request = static_cast<HttpRequest*>(*requestHeld);
    if (!request) {
        HttpRequest head = headOf(connection, method, path);
        if (const auto refusal = handler.refusal(head))
            return sendResponse(connection, *refusal);
        *requestHeld = new HttpRequest(std::move(head));
        return MHD_YES;
    }
    if (*partSize == 0)
        return sendResponse(connection, handler.answer(*request));
    request->body.append(part, static_cast<qsizetype>(std::exchange(*partSize, 0)));
    return request->body.size() > limit::photographBytes ? MHD_NO : MHD_YES;
} catch (const std::exception& error) { // which must not pass through the library's C
    qWarning("A phone's request failed: %s", error.what());
    return MHD_NO;
}

void onRequestEnded(void* /*unused*/, MHD_Connection* /*connection*/, void** requestHeld,
                    MHD_RequestTerminationCode /*why*/) {
    delete static_cast<HttpRequest*>(std::exchange(*requestHeld, nullptr));
}

} // namespace

Listener::Listener(const Address& address, quint16 port, Handler handler) : handler_(std::move(handler)) {
    if (address == Address{{0, 0, 0, 0}})
        throw Error(msg("0.0.0.0 would be every network at once: name one of this computer's addresses"));
    sockaddr_in place{};
    place.sin_family = AF_INET;
    place.sin_port = qToBigEndian(port);
    std::memcpy(&place.sin_addr, address.bytes.data(), address.bytes.size());
    // clang-format off
    daemon_ = LATE(MHD_start_daemon)(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_AUTO | MHD_USE_ITC,
        port, nullptr, nullptr, onRequest, &handler_,
        MHD_OPTION_SOCK_ADDR, &place,
        MHD_OPTION_NOTIFY_COMPLETED, onRequestEnded, nullptr,
        MHD_OPTION_CONNECTION_LIMIT, limit::connections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, limit::connectionsOfAddress,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, limit::headerBytes,
        MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(limit::silence.count()),
        MHD_OPTION_END);
    // clang-format on
    if (!daemon_)
        throw Error(msg("Cannot listen on %1:%2. That is not an address of this computer, or the port is taken.",
                        address.toString(), port));
}

Listener::~Listener() {
    LATE(MHD_stop_daemon)(daemon_);
}

quint16 Listener::port() const {
    return LATE(MHD_get_daemon_info)(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
}

} // namespace adjutant::phone
