#include "phone/service.h"

#include "model/base/json.h"
#include "model/base/language.h"
#include "model/storage/file_error.h"
#include "phone/wire.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QThread>

namespace adjutant::phone {
namespace {

constexpr qsizetype tapsRemembered = 2000;
constexpr qsizetype sightsKept = 64;
constexpr qsizetype longestId = 64;
/// A page that is still there asks again at once.
constexpr std::chrono::seconds graceOfFollower{2};

QString languageOf(const HttpRequest& request) {
    QStringList preferred;
    for (const QByteArray& item : request.headers.value("accept-language").left(200).split(','))
        preferred << QString::fromLatin1(item).section(u';', 0, 0).trimmed();
    return bestLanguage(preferred);
}

HttpResponse refusedBecause(Code code, const QString& reason) {
    return {code, json::compact({{"reason", reason}})};
}

bool isPhotograph(QByteArray bytes) {
    if (!bytes.startsWith("\xff\xd8\xff") && !bytes.startsWith("\x89PNG"))
        return false;
    QBuffer buffer(&bytes);
    const QSize size = QImageReader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg").size();
    return !size.isEmpty() && qint64(size.width()) * size.height() <= limit::photographPixels;
}

} // namespace

Service::Service(Table& table, KeepPhotograph keepPhotograph)
    : table_(table), keepPhotograph_(std::move(keepPhotograph)), changes_(table.onChange([this] { wake(); })) {}

void Service::wake() {
    sights_.clear();
    const std::scoped_lock lock(mutex_);
    ++changeCount_;
    woken_.notify_all();
}

void Service::stop() {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
    woken_.notify_all();
}

int Service::phonesOn(const QString& seat) const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(std::count_if(followers_.begin(), followers_.end(), [&](const Follower& follower) {
        return follower.seat == seat && follower.until > Gate::Clock::now();
    }));
}

HttpResponse Service::answer(const HttpRequest& request) {
    if (request.path == path::view)
        return look(request);
    if (request.path == path::words) {
        const InLanguage language(languageOf(request));
        QJsonObject all = phrases();
        all.insert("language", languageOf(request));
        return {Code::Ok, json::compact(all)};
    }
    if (request.path != path::tap && request.path != path::photograph)
        return pageFile(request.path).value_or(HttpResponse{Code::NotFound});
    const bool isReadable = request.path == path::tap || isPhotograph(request.body);
    return atTable(request, [this, request, isReadable](const Viewer& seat) {
        return isReadable ? tap(seat, request)
                          : refusedBecause(Code::Malformed, words("That is not a JPEG or PNG picture of a usual size"));
    });
}

HttpResponse Service::atTable(const HttpRequest& request, const std::function<HttpResponse(const Viewer&)>& job) {
    const auto run = [this, request, job] {
        const InLanguage language(languageOf(request));
        // Asked again here, since the link may have been revoked while the request waited.
        const QList<Viewer> seats = Viewer::seatsOf(table_.battle());
        const auto seat = std::ranges::find(seats, gate_.seatOf(request), &Viewer::id);
        if (seat == seats.end())
            return HttpResponse{Code::NoLink};
        try {
            return job(*seat);
        } catch (const FileError& error) {
            qWarning("A phone's tap was not saved: %s", error.what()); // the path is not the phone's to know
            return refusedBecause(Code::NotSaved, words("The laptop could not save that, so nothing has changed"));
        } catch (const Error& error) {
            return refusedBecause(Code::Refused, error.text().toString(seat->hiddenUnits(table_.battle())));
        }
    };
    if (QThread::currentThread() == postbox_.thread())
        return run();
    const auto result = std::make_shared<std::optional<HttpResponse>>();
    QMetaObject::invokeMethod(
        &postbox_,
        [this, run, result] {
            HttpResponse response = run();
            const std::scoped_lock lock(mutex_);
            *result = std::move(response);
            woken_.notify_all();
        },
        Qt::QueuedConnection);
    std::unique_lock lock(mutex_);
    woken_.wait(lock, [&] { return result->has_value() || stopping_; });
    return result->value_or(HttpResponse{Code::Stopping});
}

HttpResponse Service::look(const HttpRequest& request) {
    const QString seat = gate_.seatOf(request);
    const QString page = seat + u'\n' + QString::fromUtf8(request.query.value("page").left(longestId));
    const auto deadline = Gate::Clock::now() + limit::wait;
    std::unique_lock lock(mutex_);
    followers_.removeIf([](decltype(followers_)::iterator each) { return each->until < Gate::Clock::now(); });
    const int number = ++lookCount_;
    followers_.insert(page, {seat, number, deadline + graceOfFollower});
    woken_.notify_all();
    const auto isReplaced = [&] { return followers_.value(page).look != number; };
    const auto whatIsNew = [this, request](const Viewer& viewer) {
        const Sight seen = sight(viewer, UnitId(QString::fromUtf8(request.query.value("card"))), languageOf(request));
        return seen.tag == request.query.value("have") ? HttpResponse{Code::Unchanged}
                                                       : HttpResponse{Code::Ok, seen.body};
    };
    HttpResponse response;
    for (bool hasChanged = true; hasChanged;) {
        const quint64 changes = changeCount_;
        lock.unlock();
        response = atTable(request, whatIsNew);
        lock.lock();
        if (response.code != Code::Unchanged || QThread::currentThread() == postbox_.thread())
            break;
        hasChanged =
            woken_.wait_until(lock, deadline, [&] { return changeCount_ != changes || stopping_ || isReplaced(); }) &&
            !stopping_ && !isReplaced() && Gate::Clock::now() < deadline;
    }
    if (!isReplaced())
        followers_[page].until = Gate::Clock::now() + graceOfFollower;
    return stopping_ ? HttpResponse{Code::Stopping} : response;
}

Service::Sight Service::sight(const Viewer& seat, const UnitId& card, const QString& language) {
    // Review and the Book page write to the session without the Table's knowing.
    const int size = table_.session().journal().size();
    if (std::exchange(sightsAreOf_, size) != size || sights_.size() > sightsKept)
        sights_.clear();
    const QString key = QStringList{seat.id(), table_.battle().findUnit(card) ? card : UnitId(), language}.join(u'\n');
    if (!sights_.contains(key)) {
        // A tag of the content, so a phone hears of no change that it cannot see, and a restart needs no special case.
        const QByteArray view = json::compact(sent(table_.seatView(seat, card)));
        const QByteArray tag = QCryptographicHash::hash(view, QCryptographicHash::Sha1).toHex();
        sights_.insert(key, {tag, R"({"tag":")" + tag + R"(","view":)" + view + '}'});
    }
    return sights_[key];
}

HttpResponse Service::tap(const Viewer& seat, const HttpRequest& request) {
    const auto queried = [&](const char* name) { return QString::fromUtf8(request.query.value(name)); };
    seat::Tap tapped{queried("token"), {}, UnitId(queried("card"))};
    const QString id = queried("id");
    try {
        if (id.isEmpty() || id.size() > longestId)
            throw Error(msg("“%1” is missing", QString("id")));
        if (request.path == path::tap)
            tapped.answer = Value::fromJson(json::parseObject(request.body).value("answer"));
        else
            tapped.keepPhotograph = [&](int entry, const QString& caption) {
                keepPhotograph_(entry, request.body, caption);
            };
    } catch (const Error& error) {
        return refusedBecause(Code::Malformed, error.text().toString());
    }
    // One that comes again was taken, and its acknowledgement was lost.
    if (const QString taken = seat.id() + u'\n' + id; !tapsTaken_.contains(taken)) {
        table_.tap(seat, tapped);
        tapsTaken_ << taken;
        if (tapsTaken_.size() > tapsRemembered)
            tapsTaken_.removeFirst();
    }
    // By this the page knows the first view that is surely from after the tap.
    return {Code::Ok, json::compact({{"tag", QString::fromLatin1(sight(seat, tapped.card, languageOf(request)).tag)}})};
}

} // namespace adjutant::phone
