#include "phone/gate.h"

#include <QCryptographicHash>
#include <QDir>

namespace adjutant::phone {
namespace {

constexpr qsizetype mostAllowances = 1024;

QByteArray fingerprint(const QByteArray& authorization) {
    return QCryptographicHash::hash(authorization, QCryptographicHash::Sha256);
}

QHash<QByteArray, HttpResponse> readPage() {
    const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"png", "image/png"}};
    QHash<QByteArray, HttpResponse> files;
    for (const QFileInfo& each : QDir(":/phone").entryInfoList() + QList{QFileInfo(":/icons/adjutant.png")})
        if (QFile file(each.filePath()); file.open(QIODevice::ReadOnly))
            files.insert(each.suffix() == u"html" ? "/" : '/' + each.fileName().toUtf8(),
                         {Code::Ok, file.readAll(), types[each.suffix()]});
    return files;
}

} // namespace

std::optional<HttpResponse> pageFile(const QByteArray& path) {
    static const QHash<QByteArray, HttpResponse> files = readPage();
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
}

void Gate::setPlace(const QString& place) {
    const std::scoped_lock lock(mutex_);
    hosts_ = {place.toUtf8()};
    if (place.endsWith(":80")) // which browsers leave out
        hosts_ << place.chopped(3).toUtf8();
}

void Gate::setSecrets(const QMap<QString, QString>& secrets) {
    const std::scoped_lock lock(mutex_);
    seats_.clear();
    for (auto secret = secrets.begin(); secret != secrets.end(); ++secret)
        seats_.insert(fingerprint("Bearer " + secret->toUtf8()), secret.key());
}

QString Gate::seatOf(const HttpRequest& request) const {
    const std::scoped_lock lock(mutex_);
    return seats_.value(fingerprint(request.headers.value("authorization")));
}

/// Another name for this address is how a page from elsewhere would get a browser to call it.
bool Gate::isForThisPlace(const HttpRequest& request) const {
    const std::scoped_lock lock(mutex_);
    const QByteArray host = request.headers.value("host");
    return hosts_.contains(host) && request.headers.value("origin", "http://" + host) == "http://" + host;
}

bool Gate::spend(const QByteArray& spender, int cost, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (allowances_.size() > mostAllowances)
        allowances_.clear();
    if (!allowances_.contains(spender))
        allowances_.insert(spender, {.at = now});
    Allowance& allowance = allowances_[spender];
    const std::chrono::duration<double> passed = now - std::exchange(allowance.at, now);
    allowance.left = std::min<double>(limit::allowanceSaved, allowance.left + passed.count() * limit::allowanceASecond);
    if (allowance.left < cost)
        return false;
    allowance.left -= cost;
    return true;
}

std::optional<HttpResponse> Gate::refusal(const HttpRequest& request, Clock::time_point now) {
    if (!isForThisPlace(request))
        return HttpResponse{Code::Foreign};
    const bool isTap = request.path == path::tap;
    const bool isPhotograph = request.path == path::photograph;
    const bool needsLink = isTap || isPhotograph || request.path == path::view;
    const QString seat = needsLink ? seatOf(request) : QString();
    const int cost = isPhotograph ? limit::costOfPhotograph : isTap ? limit::costOfTap : 1;
    if (seat.isEmpty() ? !spend("address " + request.peer, 1, now) : !spend("seat " + seat.toUtf8(), cost, now))
        return HttpResponse{Code::TooOften};
    if (!needsLink && request.path != path::words && !pageFile(request.path))
        return HttpResponse{Code::NotFound};
    if (request.method != (isTap || isPhotograph ? "POST" : "GET"))
        return HttpResponse{Code::WrongMethod};
    if (needsLink && seat.isEmpty())
        return HttpResponse{Code::NoLink};
    bool isNumber = false;
    const qint64 length = request.headers.value("content-length", "0").toLongLong(&isNumber);
    if (!isNumber || length < 0 || request.headers.contains("transfer-encoding"))
        return HttpResponse{Code::NoLength};
    if (length > (isPhotograph ? limit::photographBytes : isTap ? limit::tapBytes : 0))
        return HttpResponse{Code::TooLarge};
    return {};
}

} // namespace adjutant::phone
