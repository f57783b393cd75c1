#include "widgets/table/roster_view.h"

#include "model/battle/display_face.h"
#include "widgets/common/columns.h"
#include "widgets/common/painting.h"
#include "widgets/table/side_list.h"

namespace adjutant::ui {
namespace {

constexpr int nameHeight = 26;

int heightOf(const Gauge& gauge) {
    return px(gauge.kind == Gauge::Kind::Meter ? 34 : gauge.kind == Gauge::Kind::Ladder ? 26 : 20);
}

QString figureOf(const Gauge& gauge) {
    if (gauge.kind == Gauge::Kind::Ladder)
        return gauge.steps.value(static_cast<int>(gauge.value)).toString();
    if (gauge.kind == Gauge::Kind::Meter)
        return words("%1/%2", gauge.value, gauge.limit);
    return gauge.kind == Gauge::Kind::Score ? Text::number(gauge.value).toString() : QString();
}

void paintLadder(QPainter& painter, const QRect& box, const Gauge& gauge, const QColor& colour) {
    const auto steps = static_cast<int>(gauge.steps.size());
    for (int step = 0; step < steps; ++step) {
        const bool lit = step == static_cast<int>(gauge.value);
        const QRect rung(box.left() + step * (box.width() + 3) / steps, box.top() + px(2),
                         (box.width() + 3) / steps - 3, px(23));
        paintBox(painter, rung, lit ? colour : colours().window, {}, 0, px(4));
        paintText(painter, rung, gauge.steps[step].toString(), lit ? Type::Strong : Type::Small,
                  lit ? colours().onStrong : colours().muted, Qt::AlignHCenter);
    }
}

void paintGauge(QPainter& painter, const QRect& box, const Gauge& gauge, const QColor& colour) {
    if (gauge.kind == Gauge::Kind::Ladder) {
        paintLadder(painter, box, gauge, colour);
        return;
    }
    QRect line(box.left(), box.top(), box.width(), px(20));
    line.adjust(paintText(painter, line, gauge.label.toString(), Type::Small, colours().muted) + px(8), 0, 0, 0);
    if (const QString figure = figureOf(gauge); !figure.isEmpty())
        line.adjust(paintText(painter, line, figure, Type::Strong, colours().text) + px(8), 0, 0, 0);
    paintText(painter, line, gauge.reading.toString(), Type::Small, colourOf(inkOf(gauge.tone)), Qt::AlignRight);
    if (gauge.kind == Gauge::Kind::Meter)
        paintBar(painter, box.adjusted(0, px(19), 0, -px(2)), gauge.limit > 0 ? gauge.value / gauge.limit : 0, colour);
}

/// Every command, and the units of the largest.
int rowsWanted(const Battle& battle, const SideId& side) {
    constexpr qsizetype mostUnits = 10;
    const QList<Command> commands = battle.commandsOf(side);
    qsizetype largest = 1;
    for (const Command& command : commands)
        largest = qMax(largest, std::ranges::count(battle.units, command.id, &Unit::command));
    return static_cast<int>(commands.size() + qMin(largest, mostUnits));
}

} // namespace

QColor sideColour(const Battle& battle, const SideId& side) {
    for (std::size_t index = 0; index < colours().sides.size(); ++index)
        if (battle.sides.value(static_cast<qsizetype>(index)).id == side)
            return colours().sides.at(index);
    return colours().muted;
}

void SideHeading::present(const RuleSet& rules, const Battle& battle, const SideId& side) {
    side_ = battle.side(side);
    colour_ = sideColour(battle, side);
    gauges_ = rules.display().gauges(battle, side);
    int height = px(nameHeight);
    QStringList spoken{(side_.name + u' ' + side_.get(field::player)).trimmed()};
    for (const Gauge& gauge : std::as_const(gauges_)) {
        height += heightOf(gauge);
        spoken << words("%1: %2", gauge.label, (figureOf(gauge) + u' ' + battle.say(gauge.reading)).trimmed());
    }
    setFixedHeight(height);
    if (const QString reading = spoken.join(u'\n'); reading != accessibleName()) {
        setAccessibleName(reading);
        setToolTip(plainTip(spoken.join(u'\n')));
        update();
    }
}

int SideHeading::paint(QPainter& painter, const QRect& box, const Side& side, const QList<Gauge>& gauges,
                       const QColor& colour) {
    QRect line(box.left() + px(4), box.top(), box.width() - px(8), px(nameHeight));
    paintBox(painter, QRect(line.left(), line.top() + px(4), px(4), px(18)), colour, {}, 0, 2);
    const int used = paintText(painter, line.adjusted(px(12), 0, 0, 0), side.name, Type::Heading, colours().text);
    paintText(painter, line.adjusted(used + px(20), 0, 0, 0), side.get(field::player), Type::Small, colours().muted,
              Qt::AlignRight);
    for (const Gauge& gauge : gauges) {
        line = {line.left(), line.bottom() + 1, line.width(), heightOf(gauge)};
        paintGauge(painter, line, gauge, colour);
    }
    return line.bottom() + 1 - box.top();
}

void SideHeading::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, rect(), side_, gauges_, colour_);
}

void SideHeading::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (onGauge)
        onGauge(side_.id);
}

RosterView::RosterView() {
    body()->setContentsMargins(8, 5, 6, 3);
    body()->setSpacing(1);
    // With the whole width to themselves, as at large text sizes, the armies stand side by side.
    auto* columns = new Columns(530, 3);
    armies_ = columns->line();
    body()->addWidget(columns, 1);
    for (std::size_t index = 0; index < lists_.size(); ++index) {

        headings_.at(index) = new SideHeading;
        headings_.at(index)->onGauge = [this](const SideId& side) {
            if (onGauge)
                onGauge(side);
        };
        lists_.at(index) = new SideList(*this);
        auto* army = new QVBoxLayout;
        army->setSpacing(1);
        army->addWidget(headings_.at(index));
        army->addWidget(lists_.at(index), 1);
        armies_->addLayout(army, 1);
    }
}

void RosterView::present(const RuleSet& rules, const Battle& battle, bool peek) {
    for (std::size_t index = 0; index < lists_.size(); ++index) {
        const SideId side = battle.sides[static_cast<qsizetype>(index)].id;
        headings_.at(index)->present(rules, battle, side);
        lists_.at(index)->present(rules, battle, side, peek);
        const int wanted = headings_.at(index)->maximumHeight() + targetSize() * rowsWanted(battle, side);
        armies_->setStretch(static_cast<int>(index), isRoomy(this) ? wanted : 1);
    }
}

void RosterView::highlight(const QString& id) {
    for (SideList* list : lists_)
        list->highlight(id);
}

void RosterView::takeFocus() {
    (lists_[0]->hasFocus() ? lists_[1] : lists_[0])->setFocus();
}

} // namespace adjutant::ui
