#pragma once

#include "model/base/error.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <optional>

class QThread;

namespace adjutant::ui {

/// Work on another thread, so that the window stays live. It deletes itself when it is done.
class Errand : public QObject {
public:
    /// What becomes of it if its parent goes first. Either way, the parent waits for the work to return.
    enum class IfLeft : std::uint8_t { Cancel, Finish };

    /// `work` must touch no widget. `done` runs on the window's thread, with any Error that `work` threw.
    Errand(QObject* parent, IfLeft ifLeft, std::function<void(Errand&)> work,
           std::function<void(const std::optional<Error>&)> done = {});
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() override;

    void cancel() { cancelled_ = true; }
    /// From the work: has `news` run on the window's thread. Throws an Error once the errand is cancelled.
    void report(const std::function<void()>& news);

private:
    IfLeft ifLeft_;
    std::atomic<bool> cancelled_ = false;
    std::optional<Error> failure_;
    QThread* thread_;
};

} // namespace adjutant::ui
