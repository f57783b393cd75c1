#include "widgets/table/slate_odds.h"

#include "model/base/error.h"

#include <QThreadPool>
#include <QTimer>

#include <mutex>

namespace adjutant::ui {
namespace {

Text lineOf(const view::OddsLine& line, const std::function<bool()>& abandoned) {
    try {
        return line(abandoned);
    } catch (const Error&) {
        return {}; // the slate itself says what is wrong with the ruling
    }
}

} // namespace

/// Shared with the thread, which may outlast the slate.
struct SlateOdds::Job {
    std::mutex mutex;
    SlateOdds* owner = nullptr; ///< null once it is abandoned
};

SlateOdds::~SlateOdds() {
    abandon();
}

void SlateOdds::follow(const QList<view::RulingOdds>& rulings, const QSet<QString>& hiddenUnits) {
    hiddenUnits_ = hiddenUnits;
    const auto versionOf = [](const view::RulingOdds& ruling) { return std::pair(ruling.version, bool(ruling.line)); };
    if (std::ranges::equal(rulings, rulings_, {}, versionOf, versionOf))
        return;
    abandon();
    rulings_ = rulings;
    known_.removeIf([&](const QHash<int, Text>::iterator& kept) {
        return std::ranges::count(rulings, kept.key(), &view::RulingOdds::version) == 0;
    });
    if (!std::exchange(starting_, true))
        QTimer::singleShot(0, this, [this] { start(); });
}

QHash<int, QString> SlateOdds::lines() const {
    QHash<int, QString> lines;
    for (int index = 0; index < rulings_.size(); ++index)
        if (const Text line = known_.value(rulings_[index].version); rulings_[index].line && !line.isEmpty())
            lines.insert(index, line.toString(hiddenUnits_));
    return lines;
}

void SlateOdds::abandon() {
    if (const auto job = std::exchange(job_, {})) {
        const std::scoped_lock lock(job->mutex);
        job->owner = nullptr;
    }
}

void SlateOdds::start() {
    starting_ = false;
    QList<view::RulingOdds> wanted = rulings_;
    wanted.removeIf([this](const view::RulingOdds& ruling) { return !ruling.line || known_.contains(ruling.version); });
    if (wanted.isEmpty())
        return;
    job_ = std::make_shared<Job>();
    job_->owner = this;
    QThreadPool::globalInstance()->start([job = job_, wanted] {
        const auto abandoned = [&job] {
            const std::scoped_lock lock(job->mutex);
            return job->owner == nullptr;
        };
        QHash<int, Text> found;
        for (const view::RulingOdds& ruling : wanted)
            if (!abandoned())
                found.insert(ruling.version, lineOf(ruling.line, abandoned));
        const std::scoped_lock lock(job->mutex);
        if (SlateOdds* owner = job->owner)
            QMetaObject::invokeMethod(
                owner,
                [owner, job, found] {
                    if (owner->job_ != job)
                        return;
                    owner->known_.insert(found);
                    owner->arrived_();
                },
                Qt::QueuedConnection);
    });
}

} // namespace adjutant::ui
