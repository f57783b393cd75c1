#include "model/house/rules_in_force.h"
#include "model/report/report.h"
#include "model/report/sample.h"
#include "model/storage/library.h"
#include "tests/support/model/pictures.h"
#include "widgets/review/review_screen.h"
#include "widgets/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace adjutant {
namespace {

/// The sample battle, fought again and again by fresh armies as the turns go on.
Journal longBattle(int entries) {
    static const Journal sample = sampleBattle();
    Journal journal(sample.start());
    while (journal.size() < entries) {
        const int round = journal.size() / sample.size();
        Entry entry = sample.entries()[journal.size() % sample.size()];
        if (entry.sequence == 1) {
            for (const Unit& unit : sample.start().units)
                entry.effects << effect::RemoveUnit{unit.id} << effect::AddUnit{unit};
            for (const Command& command : sample.start().commands)
                entry.effects << effect::SetField{command.id, "side", command.side};
        }
        entry.sequence = journal.size() + 1;
        entry.moment.turn += round * sample.battle().now.turn;
        for (int& target : entry.targets)
            target += round * sample.size();
        for (Effect& change : entry.effects)
            if (auto* set = std::get_if<effect::SetMoment>(&change))
                set->moment.turn = entry.moment.turn;
        entry.effects.removeIf([](const Effect& change) { return std::holds_alternative<effect::SetResult>(change); });
        journal.append(entry);
    }
    return journal;
}

struct Reviewer {
    explicit Reviewer(const benchmark::State& state) {
        BattleFile::create(path, {sampleScenario(), longBattle(static_cast<int>(state.range(0)))});
        window.showHome();
        window.show();
        benchmark::DoNotOptimize(QTest::qWaitForWindowExposed(&window));
    }

    /// Until it is on the screen.
    ui::ReviewScreen& open() {
        window.showReview(path);
        QApplication::processEvents();
        return dynamic_cast<ui::ReviewScreen&>(*window.screen());
    }

    QTemporaryDir folder;
    QString path = folder.filePath("battle.adjutant");
    Library library{folder.filePath("library.sqlite")};
    ui::MainWindow window{library};
};

/// From the click to the first frame: the file, the analysis, and the widgets.
void openReview(benchmark::State& state) {
    Reviewer reviewer(state);
    for ([[maybe_unused]] auto iteration : state) {
        reviewer.open();
        state.PauseTiming();
        reviewer.window.back();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        state.ResumeTiming();
    }
}

/// To entries far apart, with the armies, charts and log repainted.
void jumpInReview(benchmark::State& state) {
    Reviewer reviewer(state);
    ui::ReviewScreen& screen = reviewer.open();
    QList<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        screen.goTo(static_cast<int>(times.size() * 7919 % state.range(0)));
        QApplication::processEvents();
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

void writeHtmlReport(benchmark::State& state) {
    const Journal journal = longBattle(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(reportOf(*rulesOf(journal.battle()), journal, ReportFormat::Html));
}

/// From the click on Report until its preview has 200 photographs of 12 megapixels.
void previewPhotographs(benchmark::State& state) {
    Reviewer reviewer(state);
    const QByteArray photograph = test::phonePhotograph({4000, 3000});
    for (int added = 0; added < 200; ++added)
        BattleFile::openForWriting(reviewer.path)->addPhotograph(1 + added % 60, photograph);
    const QList<QPushButton*> buttons = reviewer.open().findChildren<QPushButton*>();
    double longest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer busy;
        busy.start();
        (*std::ranges::find(buttons, "Report", &QPushButton::text))->click();
        while (!reviewer.window.findChildren<QThread*>().isEmpty()) {
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            longest = std::max(longest, static_cast<double>(busy.elapsed()));
            QThread::msleep(5);
            busy.start();
        }
    }
    state.counters["longest_pause_ms"] = longest;
}

BENCHMARK(previewPhotographs)->Arg(300)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(openReview)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);
BENCHMARK(jumpInReview)->Arg(1000)->Arg(10000)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(writeHtmlReport)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant
