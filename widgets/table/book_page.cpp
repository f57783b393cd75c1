#include "widgets/table/book_page.h"

#include "model/print/board_style.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/columns.h"
#include "widgets/common/painting.h"
#include "widgets/table/keypad.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableWidget>

namespace adjutant::ui {
namespace {

const QString keepSetting = "keep-book-figures";

constexpr int halfAPage = 620;

QString asHeading(const QString& text) {
    constexpr int longestLine = 12;
    const auto [upper, lower] = halvesOf(text);
    return text.size() <= longestLine || lower.isEmpty() ? text : upper + u'\n' + lower;
}

} // namespace

BookKeeper::BookKeeper(Shell& shell, const Session& session)
    : shell_(shell), session_(session), opened_(session.battle().charts), seen_(opened_) {}

bool BookKeeper::keeps() const {
    return shell_.library().setting(keepSetting, true).toBool();
}

void BookKeeper::setKeeps(bool keeps) {
    shell_.attempt([&] {
        shell_.library().setSetting(keepSetting, keeps);
        copy();
    });
}

void BookKeeper::follow() {
    if (std::exchange(seen_, session_.battle().charts) != session_.battle().charts)
        shell_.attempt([this] { copy(); });
}

void BookKeeper::copy() {
    const Battle& battle = session_.battle();
    const QMap<QString, Fields> before = shell_.library().chartCells(battle.rules);
    QMap<QString, Fields> cells = before;
    const auto put = [&cells](const QMap<QString, Fields>& figures) {
        QMap<QString, Fields> replaced;
        for (auto chart = figures.begin(); chart != figures.end(); ++chart) {
            Fields& kept = cells[chart.key()];
            for (auto cell = chart->begin(); cell != chart->end(); ++cell) {
                replaced[chart.key()].insert(cell.key(), kept.take(cell.key()));
                if (!cell->isNone())
                    kept.insert(cell.key(), *cell);
            }
            if (kept.isEmpty())
                cells.remove(chart.key());
        }
        return replaced;
    };
    put(replaced_);
    const auto replaced =
        put(keeps() ? changedBookFigures(session_.rules(), opened_, battle.charts) : decltype(cells)());
    if (cells != before)
        shell_.library().setChartCells(battle.rules, cells);
    replaced_ = replaced;
}

/// As high as all its rows, since it is the page that scrolls.
class BookPage::Grid : public QTableWidget {
public:
    Grid(BookPage& page, int index, const BookGrid& grid)
        : QTableWidget(static_cast<int>(grid.rows.size()), static_cast<int>(grid.columns.size())), page_(page),
          index_(index) {
        setAccessibleName(grid.title);
        setCornerButtonEnabled(false);
        setSelectionMode(SingleSelection);
        setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QStringList headings;
        for (const QString& column : grid.columns)
            headings << asHeading(column);
        setHorizontalHeaderLabels(headings);
        headings.clear();
        for (const QString& row : grid.rows)
            headings << "  " + row;
        setVerticalHeaderLabels(headings);
        horizontalHeader()->setMinimumSectionSize(px(84));
        horizontalHeader()->resizeSections(QHeaderView::ResizeToContents);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(targetSize());
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setFixedWidth(verticalHeader()->sizeHint().width() + px(16));
        for (int row = 0; row < rowCount(); ++row) {
            for (int column = 0; column < columnCount(); ++column) {
                auto* cell = new QTableWidgetItem;
                cell->setTextAlignment(Qt::AlignCenter);
                cell->setBackground(colours().window);
                setItem(row, column, cell);
            }
        }
        setCurrentCell(0, 0, QItemSelectionModel::NoUpdate);
        setMaximumWidth(verticalHeader()->width() + horizontalHeader()->length() + (2 * frameWidth()));
        fitHeight();
        connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
            if (!filling_)
                page_.change([&] { page_.form_.type(index_, row, column, item(row, column)->text()); });
        });
    }

    void fill(const BookGrid& grid) {
        filling_ = true;
        for (int row = 0; row < rowCount(); ++row)
            for (int column = 0; column < columnCount(); ++column)
                item(row, column)->setText(grid.cells[row][column]);
        filling_ = false;
    }

    int index() const { return index_; }

    /// Only to be seen: the battle does not have it yet.
    void pencilIn(const QString& keys) {
        const QScopedValueRollback filling(filling_, true);
        currentItem()->setText(keys);
    }

    /// Down a column, as a book's chart is read.
    void moveOn() {
        if (currentRow() + 1 < rowCount())
            setCurrentCell(currentRow() + 1, currentColumn());
        else if (currentColumn() + 1 < columnCount())
            setCurrentCell(0, currentColumn() + 1);
    }

    void paste() {
        setFocus();
        page_.change(
            [this] { page_.form_.paste(index_, currentRow(), currentColumn(), QGuiApplication::clipboard()->text()); });
    }

    QSize sizeHint() const override { return {maximumWidth(), height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTableWidget::resizeEvent(event);
        fitHeight();
    }

    /// Only one cell on the page is marked.
    void focusInEvent(QFocusEvent* event) override {
        QTableWidget::focusInEvent(event);
        for (Grid* grid : std::as_const(page_.grids_))
            grid->currentItem()->setSelected(grid == this);
        page_.turnTo(this);
        reveal();
    }

    void keyPressEvent(QKeyEvent* event) override {
        page_.finishTapping();
        if (event->matches(QKeySequence::Paste))
            paste();
        else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
            currentItem()->setText({});
        else if (event->key() == Qt::Key_Escape)
            event->ignore();
        else
            QTableWidget::keyPressEvent(event);
    }

    /// Tab goes on to the next chart after the last cell.
    bool focusNextPrevChild(bool next) override {
        const bool atTheEnd = next ? currentRow() + 1 == rowCount() && currentColumn() + 1 == columnCount()
                                   : currentRow() == 0 && currentColumn() == 0;
        return atTheEnd ? QWidget::focusNextPrevChild(next) // NOLINT(bugprone-parent-virtual-call)
                        : QTableWidget::focusNextPrevChild(next);
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        const bool goesOn = hint == QAbstractItemDelegate::SubmitModelCache;
        const bool tabs = hint == QAbstractItemDelegate::EditNextItem;
        QTableWidget::closeEditor(editor, tabs ? QAbstractItemDelegate::NoHint : hint);
        if (tabs)
            focusNextPrevChild(true);
        else if (goesOn)
            moveOn();
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        QTableWidget::currentChanged(current, previous);
        page_.finishTapping();
        reveal();
    }

private:
    void reveal() {
        if (auto* area = page_.findChild<QScrollArea*>(); area && area->widget()->isAncestorOf(this)) {
            const QPoint cell = viewport()->mapTo(area->widget(), visualRect(currentIndex()).center());
            area->ensureVisible(cell.x(), cell.y(), 0, px(60));
        }
    }

    void fitHeight() {
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + (2 * frameWidth()) +
                       (width() < maximumWidth() ? horizontalScrollBar()->sizeHint().height() : 0));
    }

    BookPage& page_;
    int index_;
    bool filling_ = false;
};

BookPage::BookPage(Shell& shell, Session& session, BookKeeper& keeper, const std::function<void()>& close)
    : shell_(shell), keeper_(keeper), form_(session), close_(close), standing_(paragraph({}, Type::Body, Ink::Muted)),
      keypad_(new Keypad([this](const TableCommand& key) { tap(key); })), options_(new ButtonSet(px(5))) {
    setObjectName("book");
    setAccessibleName(words("Figures from your book"));
    setAutoFillBackground(true);
    auto* top = new Strip;
    top->line()->addWidget(label(accessibleName(), Type::Title), 1);
    auto* done = new Button(
        words("To the table"),
        [this] {
            if (finishTapping())
                close_();
        },
        Button::Look::Primary);
    top->line()->addWidget(done->setDetail(words("Esc")));
    auto* keep = new QCheckBox(words("Keep them for later battles"));
    keep->setChecked(keeper.keeps());
    connect(keep, &QCheckBox::toggled, this, [this](bool keeps) { keeper_.setKeeps(keeps); });

    auto* charts = new QVBoxLayout;
    charts->setSpacing(px(10));
    charts->addWidget(standing_);
    charts->addWidget(keep);
    Columns* pair = nullptr; // while it has room for another narrow chart
    for (int index = 0; index < form_.size(); ++index) {
        const BookGrid shown = form_.grid(index);
        auto* card = new Card;
        auto* grid = new Grid(*this, index, shown);
        card->body()->addLayout(row({label(shown.title, Type::Heading),
                                     link(words("Paste from this cell"), [grid] { grid->paste(); }), nullptr}));
        if (!shown.note.isEmpty())
            card->body()->addWidget(paragraph(shown.note, Type::Small, Ink::Muted));
        card->body()->addWidget(grid);
        card->body()->addStretch(1);
        if (grid->maximumWidth() > px(halfAPage - 40)) {
            charts->addWidget(card);
            pair = nullptr;
        } else if (pair) {
            std::exchange(pair, nullptr)->line()->addWidget(card, 1);
        } else {
            charts->addWidget(pair = new Columns(2 * halfAPage, px(10)));
            pair->line()->addWidget(card, 1);
        }
        grids_ << grid;
    }
    charts->addStretch(1);
    QWidget* content = holding(charts);
    charts->setContentsMargins(16, 10, 16, 16);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(top);
    page->addWidget(scrolling(content), 1);
    auto* foot = new Strip;
    foot->line()->addWidget(keypad_, 1);
    foot->line()->addWidget(options_, 1);
    page->addWidget(foot);
    foot->setHidden(grids_.isEmpty());
    keypad_->present("0123456789+-., ");
    if (!grids_.isEmpty())
        turnTo(grids_.first());
    setFocusProxy(grids_.isEmpty() ? static_cast<QWidget*>(done) : grids_.first());
    refresh();
}

void BookPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close_();
}

void BookPage::turnTo(Grid* grid) {
    if (std::exchange(current_, grid) == grid)
        return;
    finishTapping();
    QList<ButtonSet::Item> items;
    for (const QString& option : form_.grid(grid->index()).options)
        items << ButtonSet::Item{option, [this, option] {
                                     current_->currentItem()->setText(option);
                                     current_->moveOn();
                                 }};
    options_->setItems(items);
    keypad_->setVisible(items.isEmpty());
}

void BookPage::tap(const TableCommand& key) {
    const auto* typed = std::get_if<ask::Type>(&key);
    if (typed && typed->text == u" ") {
        if (finishTapping())
            current_->moveOn();
        return;
    }
    const QString keys = tappedCell_ ? tappedCell_->text() : QString();
    tappedCell_ = current_->currentItem();
    current_->pencilIn(typed ? keys + typed->text : keys.left(keys.size() - 1));
}

bool BookPage::finishTapping() {
    const QTableWidgetItem* cell = std::exchange(tappedCell_, nullptr);
    return !cell || change([&] {
        form_.type(static_cast<Grid*>(cell->tableWidget())->index(), cell->row(), cell->column(), cell->text());
    });
}

bool BookPage::change(const std::function<void()>& edit) {
    const bool isTaken = shell_.attempt(edit);
    if (isTaken) {
        shell_.hush();
        keeper_.follow();
    }
    refresh();
    return isTaken;
}

void BookPage::refresh() {
    for (int index = 0; index < grids_.size(); ++index)
        grids_[index]->fill(form_.grid(index));
    standing_->setText(form_.size() == 0
                           ? words("These armies need no figure from your book.")
                           : words("Known: %1 of the %2 figures that these armies can need. Fill in or paste what you "
                                   "like; the rest is asked when it is first wanted.",
                                   form_.needed() - form_.missing(), form_.needed()));
}

} // namespace adjutant::ui
