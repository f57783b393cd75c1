#include "widgets/table/tv_window.h"

#include "model/battle/display_face.h"
#include "widgets/common/painting.h"
#include "widgets/table/roster_view.h"

namespace adjutant::ui {

TvWindow::TvWindow(const Session& session, QWidget* owner) : QWidget(owner, Qt::Window), session_(session) {
    setObjectName("tv");
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(words("Adjutant: scoreboard (double-click for full screen)"));
    resize(960, 540);
}

const Entry* TvWindow::lastRoll() const {
    const Journal& journal = session_.journal();
    for (auto sequence = journal.inForce().crbegin(); sequence != journal.inForce().crend(); ++sequence) {
        const Entry& entry = journal.entry(*sequence);
        if (!entry.answers.rolls.isEmpty() && entry.answers.rolls.last().source != RollSource::Waived &&
            !journal.isCorrected(*sequence))
            return &entry;
    }
    return nullptr;
}

void TvWindow::present() {
    const Battle& battle = session_.battle();
    setAccessibleName(
        battle.say(Text::sentences({battle.describe(battle.now), lastRoll() ? lastRoll()->title : Text()})));
    update();
}

void TvWindow::paintSide(QPainter& painter, const QRect& box, const SideId& side) const {
    const Battle& battle = session_.battle();
    paintBox(painter, box, colours().card, colours().border);
    QRect line = box.adjusted(px(8), px(4), -px(8), 0);
    const QList<Gauge> gauges = session_.rules().display().gauges(battle, side);
    line.setHeight(SideHeading::paint(painter, line, battle.side(side), gauges, sideColour(battle, side)));
    for (const Command& command : battle.commandsOf(side)) {
        line = {line.left(), line.bottom() + 1, line.width(), px(19)};
        if (line.bottom() > box.bottom())
            break;
        const CommandSummary sums = session_.rules().display().summary(battle, command);
        paintText(painter, line.adjusted(px(4), 0, -px(150), 0), command.name, Type::Small, colours().text);
        paintText(painter, {line.right() - px(150), line.top(), px(80), line.height()}, battle.say(sums.state),
                  Type::Small, colours().muted, Qt::AlignRight);
        paintBar(painter, {line.right() - px(64), line.top(), px(60), line.height()},
                 double(sums.strength) / qMax(1, sums.startStrength), sideColour(battle, side), sums.marksHalfway);
    }
}

void TvWindow::paintEvent(QPaintEvent* /*event*/) {
    const Battle& battle = session_.battle();
    QPainter painter(this);
    painter.fillRect(rect(), colours().window);
    // Drawn on a small page, and scaled to fill whatever screen it is on.
    const QRect page(0, 0, px(640), px(360));
    const double scale = qMin(double(width()) / page.width(), double(height()) / page.height());
    painter.translate((width() - page.width() * scale) / 2, (height() - page.height() * scale) / 2);
    painter.scale(scale, scale);
    const QRect top(px(14), px(8), px(612), px(36));
    const int used = paintText(painter, top, msg("Turn %1", battle.now.turn).toString(), Type::Title, colours().text);
    const Text phase = battle.now.side.isEmpty()
                           ? battle.phaseName(battle.now.phase)
                           : msg("%1 · %2", battle.nameOf(battle.now.side), battle.phaseName(battle.now.phase));
    paintText(painter, top.adjusted(used + px(16), 0, 0, 0), battle.say(battle.over ? battle.result : phase),
              Type::Heading, battle.now.side.isEmpty() ? colours().text : sideColour(battle, battle.now.side),
              Qt::AlignRight);
    paintSide(painter, {px(12), px(50), px(303), px(232)}, battle.sides[0].id);
    paintSide(painter, {px(325), px(50), px(303), px(232)}, battle.sides[1].id);
    if (const Entry* entry = lastRoll()) {
        paintBox(painter, QRect(px(12), px(292), px(616), px(56)), colours().card, colours().border);
        paintRoll(painter, {px(24), px(301), px(38), px(38)}, entry->answers.rolls.last());
        paintText(painter, {px(76), px(298), px(540), px(24)}, battle.say(entry->title), Type::Heading, colours().text);
        paintText(painter, {px(76), px(322), px(540), px(20)}, battle.say(entry->details), Type::Small,
                  colours().muted);
    }
}

void TvWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace adjutant::ui
