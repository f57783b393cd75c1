#include "model/print/board_heading.h"

#include <QPainter>

namespace adjutant {
namespace {

constexpr int nameType = 18;
constexpr int type = 14;
constexpr int lineHeight = 27;
constexpr int headingGap = 12;

struct Run {
    QString text;
    bool strong = false;
    Tone tone = Tone::Plain;
    bool startsLine = false;
};

struct HeadingPlan {
    HeadingPlan(const SideLabel& side, int width, const BoardStyle& style);

    const BoardGauge* drawn = nullptr; ///< as a bar or a ladder, between `before` and `after`
    QString before;
    QList<Run> after;
    int afterWidth = 0;
    bool drawnBelow = false;
    int linesAfter = 0; ///< that `after` has to itself
};

HeadingPlan::HeadingPlan(const SideLabel& side, int width, const BoardStyle& style) {
    for (const BoardGauge& gauge : side.gauges) {
        const bool isDrawn = !drawn && (gauge.kind == Gauge::Kind::Meter || gauge.kind == Gauge::Kind::Ladder);
        QList<Run> runs;
        if (isDrawn) {
            drawn = &gauge;
            before = gauge.kind == Gauge::Kind::Meter ? (gauge.label + u' ' + gauge.figure).trimmed() : gauge.label;
        } else if (!gauge.figure.isEmpty()) {
            runs << Run{gauge.label} << Run{gauge.figure, true};
        } else if (!gauge.label.isEmpty()) {
            runs << Run{words("%1: %2", gauge.label, gauge.reading), false, gauge.tone};
        }
        if (isDrawn || !gauge.figure.isEmpty() || gauge.label.isEmpty())
            runs << Run{gauge.reading, gauge.tone != Tone::Plain, gauge.tone};
        runs.removeIf([](const Run& run) { return run.text.isEmpty(); });
        if (!runs.isEmpty() && !after.isEmpty())
            runs.insert(isDrawn ? runs.size() : 0, Run{"·"});
        after = isDrawn ? runs + after : after + runs;
    }
    const int size = style.px(type);
    for (const Run& run : std::as_const(after))
        afterWidth += style.width(run.text, size, run.strong) + style.px(4);
    const int first = style.width(side.name, style.px(nameType), true) + style.width(side.player, size) +
                      style.width(before, size) + (3 * style.px(headingGap));
    int drawing = drawn ? style.px(50) : 0;
    for (const QString& step : drawn ? drawn->steps : QStringList())
        drawing += style.width(step, style.px(type - 2), true) + style.px(6);
    drawnBelow = drawn && first + drawing > width;
    if (after.isEmpty() || (drawnBelow ? 0 : first) + drawing + afterWidth <= width)
        return;
    int used = width;
    for (Run& run : after) {
        const int own = style.width(run.text, size, run.strong) + style.px(4);
        run.startsLine = used + own > width && run.text != u"·";
        used = (run.startsLine ? 0 : used) + own;
        linesAfter += run.startsLine ? 1 : 0;
    }
}

void paintLadder(QPainter& painter, const QRect& box, const BoardGauge& gauge, const QColor& colour,
                 const BoardStyle& style) {
    const auto steps = static_cast<int>(gauge.steps.size());
    const int size = style.px(type - 2);
    int spare = box.width();
    for (const QString& step : gauge.steps)
        spare -= style.width(step, size, true);
    QRect rung = box.adjusted(0, style.px(3), 0, -style.px(3));
    for (int step = 0; step < steps; ++step) {
        const bool lit = step == static_cast<int>(gauge.value);
        rung.setWidth(style.width(gauge.steps[step], size, true) + (spare / steps) - style.px(3));
        style.fillBox(painter, rung, lit ? colour : style.middle, {}, 0, style.px(4));
        style.say(painter, rung, gauge.steps[step], {size, lit}, lit ? style.paper : style.muted, Qt::AlignHCenter);
        rung.translate(rung.width() + style.px(3), 0);
    }
}

} // namespace

int headingHeight(const SideLabel& side, int width, const BoardStyle& style) {
    const HeadingPlan plan(side, width, style);
    return (1 + (plan.drawnBelow ? 1 : 0) + plan.linesAfter) * style.px(lineHeight);
}

void paintHeading(QPainter& painter, const QRect& box, const SideLabel& side, const QColor& colour,
                  const BoardStyle& style) {
    const HeadingPlan plan(side, box.width(), style);
    const int size = style.px(type);
    QRect line(box.left(), box.top(), box.width(), style.px(lineHeight));
    const auto add = [&](const QString& text, BoardStyle::Type letters, const QColor& ink, int after) {
        if (!text.isEmpty())
            line.setLeft(line.left() + style.say(painter, line, text, letters, ink) + style.px(after));
    };
    const auto newLine = [&] { line.setRect(box.left(), line.bottom() + 1, box.width(), line.height()); };
    add(side.name, {style.px(nameType), true}, colour, headingGap);
    add(side.player, {size}, style.muted, headingGap);
    add(plan.before, {size}, style.text, headingGap);
    if (plan.drawnBelow)
        newLine();
    const int kept = plan.linesAfter > 0 || plan.after.isEmpty() ? 0 : plan.afterWidth + style.px(headingGap - 4);
    const QRect between = line.adjusted(0, 0, -kept, 0);
    if (plan.drawn && plan.drawn->kind == Gauge::Kind::Ladder)
        paintLadder(painter, between, *plan.drawn, colour, style);
    else if (plan.drawn)
        style.bar(painter, {between.left(), between.center().y() - style.px(3), between.width(), style.px(8)},
                  plan.drawn->limit > 0 ? plan.drawn->value / plan.drawn->limit : 0, colour);
    line.setLeft(qMax(line.left(), line.right() + style.px(4) - plan.afterWidth));
    for (const Run& run : plan.after) {
        if (run.startsLine)
            newLine();
        add(run.text, {size, run.strong}, run.tone == Tone::Bad ? style.bad : run.strong ? colour : style.text, 4);
    }
}

} // namespace adjutant
