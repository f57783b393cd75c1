#include "widgets/ruling/odds_line.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "widgets/common/painting.h"
#include "widgets/common/plot_view.h"

#include <QThreadPool>

#include <mutex>

namespace adjutant::ui {
namespace {

/// A named outcome's bar and chance. Names are too long to stand under the bars of a plot.
class ChanceBar : public QWidget {
public:
    ChanceBar(const QString& outcome, double chance) : chance_(chance) {
        setAccessibleName(words("%1: %2", outcome, percent(chance)));
        setMinimumSize(px(110), px(20));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBar(painter, rect().adjusted(0, 0, -px(50), 0), chance_, colours().accent);
        paintText(painter, rect(), percent(chance_).toString(), Type::Strong, colours().text, Qt::AlignRight);
    }

private:
    double chance_;
};

void addTable(QLayout* layout, const OddsTable& table, const QSet<QString>& hiddenUnits) {
    const QString heading = table.heading().toString(hiddenUnits);
    layout->addWidget(divider());
    layout->addWidget(paragraph(heading, Type::Strong));
    QList<std::pair<QString, double>> chances;
    for (const auto& [outcome, chance] : table.chances)
        chances.append({outcome.toString(hiddenUnits), chance});
    if (table.numbers) {
        auto* plot = new PlotView(distributionPlot({}, chances));
        plot->setAccessibleName(heading);
        plot->setFixedHeight(px(112));
        layout->addWidget(plot);
        return;
    }
    for (const auto& [outcome, chance] : std::as_const(chances)) {
        QHBoxLayout* line = row({});
        line->addWidget(paragraph(outcome), 1);
        line->addWidget(new ChanceBar(outcome, chance), 1);
        layout->addWidget(holding(line));
    }
}

} // namespace

/// Shared with the thread, which may outlast the line.
struct OddsLine::Job {
    std::mutex mutex;
    OddsLine* line = nullptr; ///< null once it is abandoned
};

OddsLine::OddsLine(QWidget* charts) : Button({}, {}, Look::Link), charts_(charts) {
    setObjectName("odds");
    setKey(Qt::CTRL | Qt::Key_B);
    setAction([this] {
        open_ = !open_;
        charts_->hide();
        start();
    });
    charts_->setObjectName("odds-charts");
    charts_->setLayout(new QVBoxLayout);
    charts_->layout()->setContentsMargins(0, 0, 0, 8);
    charts_->layout()->setSpacing(4);
    withdraw();
}

OddsLine::~OddsLine() {
    abandon();
}

void OddsLine::present(const RulingSource& source, const Answers& answers, const Outcome& now) {
    if (!source.showOdds || !(now.dice || (now.question && now.forecasts))) {
        withdraw();
        return;
    }
    source_ = source;
    answers_ = answers;
    // The last ruling's odds must never stand beside this one's dice.
    share_.reset();
    setTitle("…");
    clear(charts_->layout());
    setVisible(true);
    start();
}

void OddsLine::withdraw() {
    abandon();
    hide();
    charts_->hide();
}

void OddsLine::abandon() {
    if (const auto job = std::exchange(job_, {})) {
        const std::scoped_lock lock(job->mutex);
        job->line = nullptr;
    }
}

void OddsLine::start() {
    abandon();
    job_ = std::make_shared<Job>();
    job_->line = this;
    const Detail detail = open_ ? Detail::Charts : Detail::Line;
    QThreadPool::globalInstance()->start([job = job_, source = source_, answers = answers_, detail] {
        const auto abandoned = [&job] {
            const std::scoped_lock lock(job->mutex);
            return job->line == nullptr;
        };
        if (abandoned())
            return;
        OddsSummary summary;
        try {
            summary = oddsAtTheTable([&](RunMode mode) { return source.run(answers, mode); }, detail, source.nameOf,
                                     abandoned);
        } catch (const Error& error) {
            summary.caveats << error.text();
        }
        const std::scoped_lock lock(job->mutex);
        if (OddsLine* line = job->line)
            QMetaObject::invokeMethod(
                line,
                [line, job, summary] {
                    if (line->job_ == job)
                        line->show(summary);
                },
                Qt::QueuedConnection);
    });
}

void OddsLine::show(const OddsSummary& summary) {
    job_.reset();
    share_ = summary.share;
    const QString line = (summary.line.isEmpty() ? msg("Odds") : summary.line).toString(source_.hiddenUnits);
    const QString key = shortcut().toString(QKeySequence::NativeText);
    const QString offer = open_ ? words("Hide the chart of the odds (%1)", key) : words("Chart all the odds (%1)", key);
    setTitle(line);
    setAccessibleDescription(offer);
    setToolTip(plainTip(line + u'\n' + offer));
    updateGeometry();
    update();

    clear(charts_->layout());
    if (open_) {
        for (const OddsTable& table : summary.tables)
            addTable(charts_->layout(), table, source_.hiddenUnits);
        for (const Text& caveat : summary.caveats)
            charts_->layout()->addWidget(paragraph(caveat.toString(source_.hiddenUnits), Type::Small, Ink::Warning));
    }
    charts_->setVisible(open_);
}

int OddsLine::barWidth() const {
    return !share_ ? 0 : px(textWidth(title(), Type::Strong) > px(120) ? 56 : 120);
}

QSize OddsLine::sizeHint() const {
    // What the ruling needs comes first, so it keeps half of the card.
    const int most = qMax(px(180), parentWidget() ? parentWidget()->width() * 45 / 100 : 0);
    const int width = qMin(most, barWidth() + textWidth(title(), Type::Strong) + px(38));
    const QRect wrapped =
        QFontMetrics(ui::font(Type::Small)).boundingRect({0, 0, width - px(28), 0}, Qt::TextWordWrap, title());
    return {width, qMax(targetSize(), wrapped.height())};
}

void OddsLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& c = colours();
    if (underMouse() || hasFocus())
        paintBox(painter, rect(), c.accentSoft, hasFocus() ? c.accent : QColor(), 2);
    QRect room = rect().adjusted(px(6), 0, -px(22), 0);
    paintMark(painter, QRect(room.right(), 0, px(22), height()), open_ ? Mark::Up : Mark::Down, c.accent);
    if (textWidth(title(), Type::Strong) > room.width()) {
        painter.setFont(ui::font(Type::Small));
        painter.setPen(c.text);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap, title());
        return;
    }
    room.setRight(room.right() - paintText(painter, room, title(), Type::Strong, c.text, Qt::AlignRight) - px(8));
    if (share_ && room.width() >= px(24))
        paintBar(painter, room, *share_, c.accent);
}

} // namespace adjutant::ui
