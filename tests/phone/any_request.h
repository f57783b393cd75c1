#pragma once

#include "tests/phone/unplugged.h"

#include <QRegularExpression>

namespace adjutant::test {

/// Reads any bytes as a request, for the fuzzer and for the test that stands in for it. The first line is the seat, the
/// method, the path and the query, with spaces between; then come headers, an empty line and the body. "token=#7" is
/// the eighth token that `tokensOf` has now, which no fuzzer could guess.
inline phone::HttpRequest anyRequest(const QByteArray& bytes, Unplugged& laptop, const QByteArray& tokensOf = {}) {
    const qsizetype gap = bytes.indexOf("\n\n");
    QList<QByteArray> lines = (gap < 0 ? bytes : bytes.first(gap)).split('\n');
    const QList<QByteArray> first = lines.takeFirst().split(' ');
    phone::HttpRequest request =
        Unplugged::request(first.value(0), first.value(2), {}, gap < 0 ? QByteArray() : bytes.sliced(gap + 2));
    request.method = first.value(1);
    for (const QByteArray& pair : first.mid(3))
        request.query.insert(pair.left(pair.indexOf('=')), pair.mid(pair.indexOf('=') + 1));
    for (const QByteArray& line : std::as_const(lines))
        request.headers.insert(line.left(line.indexOf(':')), line.mid(line.indexOf(':') + 1));
    if (const QByteArray token = request.query.value("token"); token.startsWith('#')) {
        static const QRegularExpression pattern(R"([0-9a-f]*\.[0-9a-f]{24})");
        const phone::HttpRequest look = Unplugged::request(tokensOf.isEmpty() ? first.value(0) : tokensOf, "/view",
                                                           {{"card", request.query.value("card")}});
        QStringList tokens;
        for (const auto& found : pattern.globalMatch(QString::fromUtf8(laptop.send(look).body)))
            tokens << found.captured();
        request.query["token"] = tokens.value(token.mid(1).toUShort() % std::max<qsizetype>(1, tokens.size())).toUtf8();
    }
    return request;
}

} // namespace adjutant::test
