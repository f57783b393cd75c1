#include "widgets/home/welcome.h"

#include "model/report/demonstration.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "model/table/table.h"
#include "widgets/board/board_widget.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"

#include <QGridLayout>

namespace adjutant::ui {
namespace {

/// The counters of the ruling, cut out of the real board.
class MeleePicture : public QWidget {
public:
    explicit MeleePicture(const view::View& seen) {
        BoardWidget board;
        board.resize(px(790), px(700));
        board.grab({0, 0, 1, 1}); // a hidden widget learns its size only when it is painted
        board.present(seen.board);
        QRect melee;
        for (const RecordId& record : seen.outlined)
            melee |= board.placeOf(record);
        picture_ = board.grab(melee);
        setFixedHeight(melee.height());
        setAccessibleName(seen.slate->title);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QSizeF whole = picture_.deviceIndependentSize();
        QRectF place({}, whole.scaled(whole.boundedTo(size()), Qt::KeepAspectRatio));
        place.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(place.toRect(), picture_);
    }

private:
    QPixmap picture_;
};

/// What each unit needs, under the slate's own headings.
QLayout* scoresNeeded(const view::Slate& slate) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(px(8));
    grid->setVerticalSpacing(px(2));
    grid->setColumnStretch(0, 1);
    int line = 0;
    for (const view::Row& strike : slate.rows) {
        if (strike.scores.isEmpty() || strike.who.side != slate.rows.first().who.side)
            continue;
        grid->addWidget(label(strike.who.tag, Type::Strong), ++line, 0);
        int column = 0;
        for (const auto& [heading, figure] : strike.scores) {
            grid->addWidget(label(figure, Type::Strong), line, ++column, Qt::AlignHCenter);
            if (line == 1)
                grid->addWidget(label(heading, Type::Caption, Ink::Muted), 0, column, Qt::AlignHCenter);
        }
    }
    return grid;
}

void playDemonstration(Shell& shell) {
    const Scenario scenario = demonstrationScenario();
    const Session played = demonstration();
    const QString path = shell.library().newBattlePath(scenario.title);
    BattleFile::create(path, {scenario, played.journal(), played.drafts()});
    shell.openBattle(path);
}

} // namespace

QWidget* welcomeCard(Shell& shell) {
    Session played = demonstration();
    const view::View seen = Table(played).view();
    auto* card = new Card;
    card->body()->addWidget(label(words("New here?"), Type::Heading));
    card->body()->addWidget(paragraph(words("Say who charges whom. Adjutant tells you what to throw, then what comes "
                                            "of it, and saves every action.")));
    if (seen.slate) {
        card->body()->addWidget(new MeleePicture(seen));
        card->body()->addLayout(scoresNeeded(*seen.slate));
    }
    card->body()->addWidget(new Button(
        words("Try this melee"), [&shell] { shell.attempt([&shell] { playDemonstration(shell); }); },
        Button::Look::Primary));
    return card;
}

} // namespace adjutant::ui
