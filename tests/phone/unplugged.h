#pragma once

#include "phone/service.h"

namespace adjutant::test {

/// A Service with no socket, whose seats' secrets are their ids.
class Unplugged {
public:
    explicit Unplugged(Table& table)
        : service(table, [this](int, const QByteArray&, const QString& caption) { captions << caption; }) {
        service.gate().setPlace("127.0.0.1:8470");
        QMap<QString, QString> secrets;
        for (const Viewer& seat : Viewer::seatsOf(table.battle()))
            secrets.insert(seat.id(), seat.id());
        service.gate().setSecrets(secrets);
    }

    static phone::HttpRequest request(const QByteArray& seat, const QByteArray& path,
                                      const QMap<QByteArray, QByteArray>& query = {}, const QByteArray& body = {}) {
        return {.method = body.isEmpty() ? "GET" : "POST",
                .path = path,
                .query = query,
                .headers = {{"host", "127.0.0.1:8470"},
                            {"authorization", "Bearer " + seat},
                            {"content-length", QByteArray::number(body.size())}},
                .body = body};
    }

    /// A second later than the last, so that nobody's allowance runs out.
    phone::HttpResponse send(const phone::HttpRequest& sent) {
        const auto refusal = service.gate().refusal(sent, now_ += std::chrono::seconds(1));
        return refusal ? *refusal : service.answer(sent);
    }

    phone::Service service;
    QStringList captions; ///< of the photographs that were kept

private:
    phone::Gate::Clock::time_point now_;
};

} // namespace adjutant::test
