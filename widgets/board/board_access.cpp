#include "widgets/board/board_access.h"

#include "widgets/board/board_widget.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace adjutant::ui {
namespace {

/// It stands for a record, wherever on the board that is now.
class PieceInterface : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    PieceInterface(BoardWidget* board, RecordId id) : board_(board), id_(std::move(id)) {}

    const RecordId& id() const { return id_; }

    bool isValid() const override { return !board_.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QString text(QAccessible::Text part) const override {
        const BoardPiece* piece = board_->arrangement().find(id_);
        return piece && part == QAccessible::Name ? piece->spoken() : QString();
    }
    void setText(QAccessible::Text /*part*/, const QString& /*text*/) override {}
    QRect rect() const override { return board_->placeOf(id_).translated(board_->mapToGlobal(QPoint())); }
    QAccessible::Role role() const override { return board_->onClick ? QAccessible::Button : QAccessible::StaticText; }
    QAccessible::State state() const override {
        QAccessible::State now;
        now.focusable = true;
        now.focused = board_->hasFocus() && board_->current() == id_;
        now.selected = board_->isOutlined(id_);
        now.invisible = !board_->isVisible() || board_->placeOf(id_).isNull();
        now.offscreen = !board_->rect().intersects(board_->placeOf(id_));
        return now;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override {
        return board_->onClick ? QStringList{pressAction(), setFocusAction()} : QStringList{setFocusAction()};
    }
    void doAction(const QString& action) override {
        if (action == setFocusAction()) {
            board_->setCurrent(id_);
            board_->setFocus();
        } else if (action == pressAction() && board_->onClick) {
            board_->onClick(id_);
        }
    }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

private:
    QPointer<BoardWidget> board_;
    RecordId id_;
};

class BoardInterface : public QAccessibleWidget {
public:
    explicit BoardInterface(BoardWidget* board) : QAccessibleWidget(board, QAccessible::Grouping), board_(board) {}
    BoardInterface(const BoardInterface&) = delete;
    BoardInterface& operator=(const BoardInterface&) = delete;
    ~BoardInterface() override {
        for (const QAccessible::Id id : std::as_const(made_))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return static_cast<int>(records().size()); }
    QAccessibleInterface* child(int index) const override { return childFor(records().value(index)); }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* piece = dynamic_cast<const PieceInterface*>(child);
        return piece ? static_cast<int>(records().indexOf(piece->id())) : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        return childFor(board_->recordAt(board_->mapFromGlobal(QPoint(x, y))));
    }
    QAccessibleInterface* focusChild() const override {
        return board_->hasFocus() ? childFor(board_->current()) : nullptr;
    }

    QAccessibleInterface* childFor(const RecordId& record) const {
        if (record.isEmpty())
            return nullptr;
        if (!made_.contains(record))
            made_.insert(record, QAccessible::registerAccessibleInterface(new PieceInterface(board_, record)));
        return QAccessible::accessibleInterface(made_[record]);
    }

private:
    RecordIds records() const {
        RecordIds ids;
        for (const BoardPiece& piece : board_->arrangement().pieces)
            if (!piece.id.isEmpty())
                ids << piece.id;
        return ids;
    }

    BoardWidget* board_;
    mutable QHash<RecordId, QAccessible::Id> made_;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    auto* board = dynamic_cast<BoardWidget*>(object);
    return board ? new BoardInterface(board) : nullptr;
}

void tell(BoardWidget& board, const RecordId& record, QAccessible::Event what) {
    const auto* whole = dynamic_cast<BoardInterface*>(QAccessible::queryAccessibleInterface(&board));
    if (QAccessibleInterface* piece = whole ? whole->childFor(record) : nullptr) {
        QAccessibleEvent event(piece, what);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace

void describeBoardsToReaders() {
    QAccessible::installFactory(interfaceFor); // Qt keeps it only once
}

void tellReadersOfFocus(BoardWidget& board) {
    if (QAccessible::isActive() && board.hasFocus())
        tell(board, board.current(), QAccessible::Focus);
}

void tellReadersOfChange(BoardWidget& board, const RecordIds& changed) {
    if (QAccessible::isActive())
        for (const RecordId& record : changed)
            tell(board, record, QAccessible::NameChanged);
}

} // namespace adjutant::ui
