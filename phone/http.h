#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>

#include <chrono>

namespace adjutant::phone {

/// docs/phones.md states these.
namespace limit {
constexpr unsigned connections = 128;
constexpr unsigned connectionsOfAddress = 32;
constexpr std::size_t headerBytes = 16 << 10;
constexpr qint64 tapBytes = 48 << 10;
constexpr qint64 photographBytes = 4 << 20;
constexpr qint64 photographPixels = 25'000'000;
/// A connection that says nothing for this long is closed.
constexpr std::chrono::seconds silence{20};
/// A phone that waits for a change is answered after this long anyway, so that it knows that it is not behind.
constexpr std::chrono::seconds wait{8};
/// For each seat, and for each address that shows no link. A look costs 1.
constexpr int allowanceASecond = 100;
constexpr int allowanceSaved = 300;
constexpr int costOfTap = 5;
constexpr int costOfPhotograph = 100;
} // namespace limit

enum class Code : std::uint16_t {
    Ok = 200,
    Unchanged = 204,
    Malformed = 400,
    NoLink = 401,
    Foreign = 403,
    NotFound = 404,
    WrongMethod = 405,
    Refused = 409,
    NoLength = 411,
    TooLarge = 413,
    TooOften = 429,
    NotSaved = 500,
    Stopping = 503,
};

struct HttpRequest {
    QByteArray peer; ///< tells one sender's address from another's
    QByteArray method;
    QByteArray path;
    QMap<QByteArray, QByteArray> query;
    QMap<QByteArray, QByteArray> headers; ///< by their names in lower case
    QByteArray body;
};

struct HttpResponse {
    Code code = Code::Ok;
    QByteArray body;
    QByteArray type = "application/json";
};

} // namespace adjutant::phone
