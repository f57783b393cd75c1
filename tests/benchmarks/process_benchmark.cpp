// The shipped program, measured from outside. This needs Linux's /proc and LD_PRELOAD.
#include "tests/benchmarks/measuring.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

#include <memory>
#include <stdexcept>

namespace adjutant::test {
namespace {

constexpr int usualEntries = 1'000;

/// A program that has shown its first frame.
class Started {
public:
    Started(const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", FIRST_FRAME);
        process_.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        process_.start(program, arguments);
        if (!process_.waitForReadyRead())
            throw std::runtime_error("no frame was shown: " + process_.readAllStandardError().toStdString());
        milliseconds_ = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        title_ = QString::fromLocal8Bit(process_.readLine());
    }
    ~Started() {
        process_.kill();
        process_.waitForFinished();
    }

    double milliseconds() const { return milliseconds_; }
    const QString& title() const { return title_; }
    double peakMebibytes() const { return figure(folder() + "/status", R"(VmHWM:\s*(\d+))") / 1024; }
    double cpuMilliseconds() const { return overThreads("schedstat", R"(^(\d+))") / 1e6; }
    double wakeUps() const { return overThreads("status", R"(\nvoluntary_ctxt_switches:\s*(\d+))"); }

private:
    QString folder() const { return "/proc/" + QString::number(process_.processId()); }

    double overThreads(const QString& file, const char* pattern) const {
        const QDir threads(folder() + "/task");
        double sum = 0;
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            sum += figure(threads.filePath(thread + u'/' + file), pattern);
        return sum;
    }

    static double figure(const QString& path, const char* pattern) {
        QFile file(path);
        const QString content = file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
        const auto match = QRegularExpression(pattern).match(content);
        if (!match.hasMatch())
            throw std::runtime_error("cannot read " + path.toStdString());
        return match.captured(1).toDouble();
    }

    QProcess process_;
    double milliseconds_ = 0;
    QString title_;
};

class UsualBattle {
public:
    UsualBattle() { writeLongBattle(file(), usualEntries); }

    std::unique_ptr<Started> resume() const {
        QFile::remove(folder_.filePath(".usual.adjutant.lock")); // the last run was killed, where a player would quit
        auto started = std::make_unique<Started>(ADJUTANT_PROGRAM,
                                                 QStringList{file(), "--library", folder_.filePath("library.sqlite")});
        if (!started->title().contains("Plassey"))
            throw std::runtime_error("the first frame was not the battle's");
        return started;
    }

private:
    QString file() const { return folder_.filePath("usual.adjutant"); }

    QTemporaryDir folder_;
};

/// The two programs take turns, so that whatever else the machine is doing weighs on both.
void startToFirstFrame(benchmark::State& state) {
    const UsualBattle battle;
    battle.resume(); // makes the library
    QList<double> bare;
    QList<double> ours;
    QList<double> bareMemory;
    QList<double> memory;
    for ([[maybe_unused]] auto start : state) {
        {
            const Started window(BARE_WINDOW, {});
            bare << window.milliseconds();
            bareMemory << window.peakMebibytes();
        }
        const auto adjutant = battle.resume();
        ours << adjutant->milliseconds();
        memory << adjutant->peakMebibytes();
        state.SetIterationTime(ours.last() / 1e3);
    }
    state.counters["median_ms"] = percentile(ours, 0.5);
    state.counters["bare_ms"] = percentile(bare, 0.5);
    state.counters["ratio"] = percentile(ours, 0.5) / percentile(bare, 0.5);
    state.counters["MiB"] = percentile(memory, 1);
    state.counters["bare_MiB"] = percentile(bareMemory, 1);
}
BENCHMARK(startToFirstFrame)->Iterations(21)->UseManualTime()->Unit(benchmark::kMillisecond);

void idleForTenSeconds(benchmark::State& state) {
    const UsualBattle battle;
    const auto adjutant = battle.resume();
    QThread::sleep(3);
    const double cpuBefore = adjutant->cpuMilliseconds();
    const double wakeUpsBefore = adjutant->wakeUps();
    for ([[maybe_unused]] auto wait : state)
        QThread::sleep(10);
    state.counters["cpu_ms"] = adjutant->cpuMilliseconds() - cpuBefore;
    state.counters["wake_ups"] = adjutant->wakeUps() - wakeUpsBefore;
}
BENCHMARK(idleForTenSeconds)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace adjutant::test
