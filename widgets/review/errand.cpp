#include "widgets/review/errand.h"

#include <QThread>

namespace adjutant::ui {

Errand::Errand(QObject* parent, IfLeft ifLeft, std::function<void(Errand&)> work,
               std::function<void(const std::optional<Error>&)> done)
    : QObject(parent), ifLeft_(ifLeft), thread_(QThread::create([this, work = std::move(work)] {
          try {
              work(*this);
          } catch (const Error& error) {
              failure_ = error;
          }
      })) {
    thread_->setParent(this);
    connect(thread_, &QThread::finished, this, [this, done = std::move(done)] {
        deleteLater();
        if (done)
            done(failure_);
    });
    thread_->start();
}

Errand::~Errand() {
    if (ifLeft_ == IfLeft::Cancel)
        cancel();
    thread_->wait();
}

void Errand::report(const std::function<void()>& news) {
    if (cancelled_)
        throw Error(msg("Stopped. Nothing was written."));
    const auto unlessCancelled = [this, news] {
        if (!cancelled_)
            news();
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

} // namespace adjutant::ui
