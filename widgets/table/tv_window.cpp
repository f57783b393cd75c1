#include "widgets/table/tv_window.h"

#include "widgets/board/board_widget.h"
#include "widgets/board/side_ink.h"
#include "widgets/table/announcement_view.h"
#include "widgets/table/ending_view.h"
#include "widgets/table/recent_log.h"
#include "widgets/table/slate_view.h"

#include <QGraphicsProxyWidget>
#include <QKeyEvent>

namespace adjutant::ui {
namespace {

constexpr QSize leastPage(1320, 740);
constexpr int columnWidth = 520;
constexpr int headingHeight = 48;
constexpr int scoreboardGap = 10;

} // namespace

TvWindow::TvWindow(const Table& table, QWidget* owner)
    : QGraphicsView(owner), table_(table), page_(new QWidget), turn_(label({}, Type::Title)),
      phase_(label({}, Type::Title)), board_(new BoardWidget), announcement_(new AnnouncementView),
      slate_(new SlateView), ending_(new EndingView), log_(new RecentLog([](const TableCommand&) {})) {
    setObjectName("tv");
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(words("Adjutant: scoreboard (double-click for full screen)"));
    setFrameShape(NoFrame);
    setInteractive(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::SmoothPixmapTransform);
    setBackgroundBrush(colours().window);
    for (QWidget* part : std::initializer_list<QWidget*>{turn_, phase_, board_, announcement_, slate_, ending_, log_})
        part->setParent(page_);
    phase_->setAlignment(Qt::AlignRight);
    slate_->onReshaped = [this] { arrange(); };
    setScene(new QGraphicsScene(this));
    scene()->addWidget(page_);
    resize(960, 540);
}

void TvWindow::present() {
    if (!isVisible())
        return;
    const view::View view = table_.view({Viewer::Seat::Spectator});
    const view::Heading& heading = view.heading;
    const Battle& battle = table_.battle();
    const QString phase = battle.phaseName(battle.now.phase).toString();
    turn_->setText(words("%1 · %2", heading.turn, heading.title));
    phase_->setText(view.over ? QString() : heading.side < 0 ? phase : words("%1 · %2", heading.sideName, phase));
    setSideInk(phase_, heading.side);
    board_->present(view.board, view.outlined);
    announcement_->present(view.announcement);
    log_->present(view.log);
    slate_->setVisible(view.slate.has_value());
    ending_->setVisible(view.over && !view.slate);
    if (view.slate)
        slate_->present(view);
    else if (view.over)
        ending_->present(table_.session());
    setAccessibleName(words("%1 · %2", heading.turn, phase));
    arrange();
}

void TvWindow::arrange() {
    const int edge = px(scoreboardGap);
    const QRect top(2 * edge, 0, page_->width() - (4 * edge), px(headingHeight));
    QRect column(page_->width() - edge - px(columnWidth), top.bottom(), px(columnWidth),
                 page_->height() - top.bottom() - edge);
    board_->setGeometry(edge, column.top(), column.left() - (2 * edge), column.height());
    turn_->setGeometry(top.left(), 0, column.left() - top.left(), top.height());
    phase_->setGeometry(column.left(), 0, top.right() - column.left(), top.height());
    const int wanted = slate_->isHidden() ? 0 : slate_->heightForWidth(column.width());
    const int most = std::max(column.height() / 3, ending_->isHidden() ? column.height() - wanted - edge : 0);
    const int news = std::min(most, announcement_->heightForWidth(column.width()));
    announcement_->setGeometry(column.left(), column.top(), column.width(), news);
    column.adjust(0, news > 0 ? news + edge : 0, 0, 0);
    slate_->setGeometry(column.left(), column.top(), column.width(), std::min(wanted, column.height()));
    ending_->setGeometry(column);
    const int logHeight = RecentLog::heightOf(log_->lineCount());
    log_->setVisible(log_->lineCount() > 0 && ending_->isHidden() && wanted + edge + logHeight <= column.height());
    log_->setGeometry(column.left(), column.bottom() + 1 - logHeight, column.width(), logHeight);
}

void TvWindow::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    present();
}

void TvWindow::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    const QSize room = viewport()->size().expandedTo({1, 1});
    page_->resize(room.scaled(px(leastPage.width()), px(leastPage.height()), Qt::KeepAspectRatioByExpanding)
                      .boundedTo({px(3 * leastPage.width()), px(3 * leastPage.height())}));
    const double scale = std::min(double(room.width()) / page_->width(), double(room.height()) / page_->height());
    setSceneRect(page_->rect());
    setTransform(QTransform::fromScale(scale, scale));
    arrange();
}

void TvWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void TvWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen()))
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace adjutant::ui
