#include "widgets/table/log_view.h"

#include "model/battle/signature.h"
#include "model/dice/dice_text.h"
#include "model/table/viewer.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/table/lettering.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace adjutant::ui {
namespace {

constexpr int mostDiceDrawn = 3;
constexpr int mostLines = 4;

int wrappedHeight(const QString& text, Type type, int width) {
    return qMin(textHeight(text, type, width), mostLines * textHeight("x", type, width));
}

/// Where there is no room for all of it the side is left out, since each entry's stripe and names tell that too.
QString headingOf(const Battle& battle, const Moment& moment, int width) {
    const QString whole = battle.describe(moment).toString().toUpper();
    return textWidth(whole, Type::Caption) <= width ? whole
                                                    : battle.describe({moment.turn, moment.phase}).toString().toUpper();
}

} // namespace

class LogView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(sequences.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
            return {};
        const Entry& shown = entry(index.row());
        QList<Text> parts{shown.title, shown.details};
        for (const Roll& roll : shown.answers.rolls)
            parts << (roll.source == RollSource::Program
                          ? msg("%1: %2, rolled by the program", roll.dice.label, describe(roll))
                          : msg("%1: %2", roll.dice.label, describe(roll)));
        const QString text = Text::sentences(parts).toString(hidden);
        return role == Qt::ToolTipRole ? plainTip(text) : text;
    }
    /// Touches only the rows that differ, which are nearly always the last.
    void setSequences(const QList<int>& wanted) {
        const auto same =
            static_cast<int>(std::ranges::mismatch(std::as_const(sequences), wanted).in2 - wanted.begin());
        if (same < sequences.size()) {
            beginRemoveRows({}, same, rowCount({}) - 1);
            sequences.resize(same);
            endRemoveRows();
        }
        if (same < wanted.size()) {
            beginInsertRows({}, same, static_cast<int>(wanted.size()) - 1);
            sequences = wanted;
            endInsertRows();
        }
    }
    const Entry& entry(int row) const {
        static const Entry none;
        return sequences[row] <= journal->size() ? journal->entry(sequences[row]) : none;
    }
    bool startsMoment(int row) const { return row == 0 || entry(row - 1).moment != entry(row).moment; }

    const Journal* journal = nullptr;
    QList<int> sequences;
    QSet<QString> hidden;
    int marked = 0;
};

class LogView::Painter : public QStyledItemDelegate {
public:
    explicit Painter(LogView& view) : QStyledItemDelegate(&view), model_(*view.model_) {}

    struct Layout {
        QRect moment, body, title, details;
    };

    Layout layOut(int row, const QRect& area) const {
        const Entry& entry = model_.entry(row);
        Layout parts;
        parts.moment = {area.left() + px(2), area.top() + px(6), area.width() - px(4),
                        model_.startsMoment(row) ? px(24) : 0};
        const auto dice = static_cast<int>(qMin<qsizetype>(entry.answers.rolls.size(), mostDiceDrawn));
        const int left = area.left() + px(dice > 0 ? 48 : 14);
        const int width = qMax(px(60), area.right() - left - px(model_.journal->isStarred(entry.sequence) ? 22 : 4));
        const int top = model_.startsMoment(row) ? parts.moment.bottom() + 1 : area.top();
        parts.title = {left, top + px(5), width,
                       wrappedHeight(entry.title.toString(model_.hidden), Type::Strong, width)};
        parts.details = {left, parts.title.bottom() + 2, width,
                         wrappedHeight(detailsOf(entry).toString(model_.hidden), Type::Small, width)};
        parts.body = {
            area.left(), top, area.width(),
            qMax(parts.title.height() + parts.details.height() + px(11), qMax(targetSize(), dice * px(30) + px(8)))};
        if (parts.details.height() == 0)
            parts.title.moveTop(
                top +
                (qMin(parts.body.height(), qMax(px(38), parts.title.height() + px(11))) - parts.title.height()) / 2);
        return parts;
    }

    int heightOf(int row, int width) const { return keptFor(row, width).height; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isLit = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver) ||
                           model_.entry(index.row()).sequence == model_.marked;
        if (isLit) {
            draw(painter, option, index);
            return;
        }
        Kept& kept = keptFor(index.row(), option.rect.width());
        if (kept.picture.isNull()) {
            QStyleOptionViewItem alone = option;
            alone.rect = {0, 0, option.rect.width(), kept.height};
            kept.picture = blankPicture(alone.rect.size(), painter->device()->devicePixelRatio(), colours().card);
            QPainter onPicture(&kept.picture);
            draw(&onPicture, alone, index);
        }
        painter->drawPixmap(option.rect.topLeft(), kept.picture,
                            QRect(QPoint(), option.rect.size() * kept.picture.devicePixelRatio()) &
                                kept.picture.rect());
    }

    void forget() { kept_.clear(); }

private:
    /// Each action moves every row in view, and hardly ever changes one.
    struct Kept {
        std::array<int, 5> looks{};
        int height = 0;
        QPixmap picture;
    };

    Text detailsOf(const Entry& entry) const {
        return Text::sentences({entry.details, enteredBy(entry, model_.journal->battle())});
    }

    Kept& keptFor(int row, int width) const {
        constexpr int mostKept = 150;
        const Journal& journal = *model_.journal;
        const Entry& entry = model_.entry(row);
        const std::array<int, 5> looks{width, model_.startsMoment(row), journal.isStarred(entry.sequence),
                                       journal.isCorrected(entry.sequence), journal.isInForce(entry.sequence)};
        if (kept_.size() >= mostKept && !kept_.contains(entry.sequence))
            kept_.clear();
        Kept& kept = kept_[entry.sequence];
        if (kept.looks != looks)
            kept = {looks, layOut(row, {0, 0, width, 0}).body.bottom() + 1};
        return kept;
    }

    void draw(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const Entry& entry = model_.entry(index.row());
        const Journal& journal = *model_.journal;
        const Colours& c = colours();
        const Layout parts = layOut(index.row(), option.rect);
        if (parts.moment.height() > 0)
            paintText(*painter, parts.moment, headingOf(journal.battle(), entry.moment, parts.moment.width()),
                      Type::Caption, c.muted);
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        if (current || entry.sequence == model_.marked || option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, parts.body, entry.sequence == model_.marked ? c.accentSoft : c.window,
                     current ? c.accent : QColor());
        paintBox(*painter,
                 QRect(parts.body.left() + px(2), parts.body.top() + px(4), px(3), parts.body.height() - px(8)),
                 armyColour(placeOfSide(journal.battle(), entry.side)), {}, 0, 1);
        for (qsizetype die = 0; die < qMin<qsizetype>(entry.answers.rolls.size(), mostDiceDrawn); ++die)
            paintRoll(*painter,
                      QRect(parts.body.left() + px(13), parts.body.top() + px(6) + static_cast<int>(die) * px(30),
                            px(27), px(27)),
                      entry.answers.rolls[die]);
        const bool struck =
            journal.isCorrected(entry.sequence) || (!entry.isMarker() && !journal.isInForce(entry.sequence));
        const auto write = [&](const QRect& box, const Text& text, Type type, const QColor& ink) {
            QFont chosen = ui::font(type);
            chosen.setStrikeOut(struck);
            painter->setFont(chosen);
            painter->setPen(struck ? c.muted : ink);
            paintParagraph(*painter, box, text.toString(model_.hidden));
        };
        write(parts.title, entry.title, Type::Strong, c.text);
        write(parts.details, detailsOf(entry), Type::Small, c.muted);
        if (journal.isStarred(entry.sequence))
            paintMark(*painter, QRect(parts.body.right() - px(22), parts.body.top(), px(22), px(28)), Mark::Star,
                      c.warning);
    }

    const Model& model_;
    mutable QHash<int, Kept> kept_;
};

LogView::LogView() : model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new Painter(*this));
    setAccessibleName(words("Log"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming would rewrap every row
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(px(16));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(px(46));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (onOpen)
            onOpen(model_->sequences[index.row()]);
    });
}

void LogView::present(const Journal& journal, const QList<int>& sequences, const QSet<QString>& hiddenUnits) {
    if (model_->journal != &journal || model_->hidden != hiddenUnits)
        static_cast<Painter*>(itemDelegate())->forget();
    model_->journal = &journal;
    model_->hidden = hiddenUnits;
    model_->setSequences(sequences);
    fitScreenful(qMax(0, rowAt(0)), 1);
    viewport()->update();
}

void LogView::showLast() {
    const int last = model_->rowCount({}) - 1;
    model_->marked = 0;
    fitScreenful(last, -1);
    updateGeometries();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogView::showEntry(int sequence) {
    const auto row = static_cast<int>(std::ranges::upper_bound(std::as_const(model_->sequences), sequence) -
                                      model_->sequences.cbegin()) -
                     1;
    model_->marked = model_->sequences.value(row);
    fitScreenful(row, row > rowAt(0) ? -1 : 1);
    updateGeometries();
    if (row >= 0)
        scrollTo(model_->index(row));
    else
        scrollToTop();
    viewport()->update();
}

int LogView::currentEntry() const {
    return model_->sequences.value(currentIndex().row());
}

void LogView::fitScreenful(int from, int step) {
    if (std::exchange(fitting_, true))
        return;
    const auto* painter = static_cast<const Painter*>(itemDelegate());
    // The first row may be nearly out of view, so its height does not count.
    for (int row = from, filled = 0; row >= 0 && row < model_->rowCount({}) && filled < viewport()->height();
         row += step) {
        setRowHeight(row, painter->heightOf(row, viewport()->width()));
        filled += row == from ? 0 : rowHeight(row);
    }
    fitting_ = false;
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && onOpen && currentEntry() > 0)
        onOpen(currentEntry());
    else if (event->text().isEmpty())
        QTableView::keyPressEvent(event);
    else
        event->ignore();
}

void LogView::resizeEvent(QResizeEvent* event) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTableView::resizeEvent(event);
    if (model_->marked > 0)
        showEntry(model_->marked);
    else if (atEnd)
        showLast();
    else
        fitScreenful(qMax(0, rowAt(0)), 1);
}

void LogView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    fitScreenful(qMax(0, rowAt(0)), 1);
}

} // namespace adjutant::ui
