#include "widgets/table/side_list.h"

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "widgets/common/painting.h"
#include "widgets/table/roster_view.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace adjutant::ui {
namespace {

using Row = SideList::Row;

QString fraction(const Row& row) {
    return row.masked ? "?" : QString("%1/%2").arg(row.strength).arg(row.startStrength);
}

QString spoken(const Row& row) {
    QStringList parts = QStringList{(row.tag + u' ' + row.name).trimmed(), row.state, fraction(row)} + row.badges;
    parts.removeAll({});
    return parts.join(", ");
}

Row commandRow(const RuleSet& rules, const Battle& battle, const Command& command) {
    const CommandSummary sums = rules.display().summary(battle, command);
    return {.id = command.id,
            .name = sums.note.isEmpty() ? command.name : words("%1 (%2)", command, sums.note),
            .state = battle.say(sums.state),
            .strength = sums.strength,
            .startStrength = sums.startStrength,
            .marksHalfway = sums.marksHalfway};
}

Row unitRow(const RuleSet& rules, const Battle& battle, const Unit& unit, bool peek) {
    Row row{.id = unit.id, .command = unit.command, .tag = unit.tag, .name = words("Hidden unit"), .masked = true};
    if (unit.is(status::hidden) && !peek)
        return row;
    row.masked = false;
    row.name = unit.name;
    row.strength = unit.strength();
    row.startStrength = unit.startStrength();
    row.gone = !unit.onTable();
    QList<Badge> badges = rules.display().badges(battle, unit);
    if (const Unit* host = battle.findUnit(unit.get(field::joined)))
        badges << Badge{msg("With %1", host->tag)};
    if (battle.engagementOf(unit.id) && badges.isEmpty())
        badges << Badge{msg("In melee")};
    if (!row.gone && std::ranges::any_of(battle.dues, [&](const Due& due) { return due.subject == unit.id; }))
        badges.prepend({msg("Due")});
    for (const Badge& badge : badges.mid(0, row.gone ? 1 : -1))
        row.badges << battle.say(badge.text);
    row.badgeTone = badges.value(0).tone;
    return row;
}

} // namespace

class SideList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return spoken(rows[index.row()]);
        return role == Qt::ToolTipRole ? plainTip(spoken(rows[index.row()])) : QVariant();
    }
    void setRows(const QList<Row>& wanted) {
        if (wanted.size() != rows.size()) {
            beginResetModel();
            rows = wanted;
            endResetModel();
            return;
        }
        const QList<Row> old = std::exchange(rows, wanted);
        for (int at = 0; at < rows.size(); ++at)
            if (old[at] != wanted[at])
                Q_EMIT dataChanged(index(at), index(at));
    }
    QModelIndex find(const QString& id) const {
        const auto found = std::ranges::find(rows, id, &Row::id);
        return found == rows.end() ? QModelIndex() : index(static_cast<int>(found - rows.begin()));
    }
    Row at(const QModelIndex& index) const { return rows.value(index.row()); }

    QList<Row> rows;
};

class SideList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(SideList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {px(100), targetSize()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row row = list_.model_->at(index);
        const Colours& c = colours();
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        if (row.id == list_.highlighted_ || current || hovered)
            paintBox(*painter, option.rect, row.id == list_.highlighted_ ? c.accentSoft : c.window,
                     current ? c.accent : QColor());
        QRect room = option.rect.adjusted(px(4), 0, -px(4), 0);
        const auto takeRight = [&room](int width, int gap) {
            const QRect taken(room.right() + 1 - width, room.top(), width, room.height());
            room.setRight(taken.left() - gap);
            return taken;
        };
        const Type numbers = row.isCommand() ? Type::Strong : Type::Small;
        const bool showsSteps = (current || hovered) && list_.offersSteps(row);
        // Pips are counted at a glance, and the name needs the figures' room more.
        if (showsSteps || row.gone || row.masked || !hasPips(row))
            paintText(*painter, takeRight(qMax(px(42), textWidth(fraction(row), numbers)), px(4)), fraction(row),
                      numbers, row.isCommand() ? c.text : c.muted, Qt::AlignRight);
        const QRect bar = takeRight(px(row.gone ? 0 : 46), px(6));
        if (showsSteps) {
            for (const int change : {-1, 1}) {
                const QRect box = stepBox(option.rect, change);
                paintBox(*painter, box.adjusted(1, 2, -1, -2), c.card, c.field);
                paintMark(*painter, box, change < 0 ? Mark::Minus : Mark::Plus, c.text);
            }
            room.setRight(stepBox(option.rect, -1).left() - px(4));
        } else if (!row.masked && !row.gone) {
            paintStrength(*painter, bar, row);
        }
        if (row.isCommand()) {
            paintMark(*painter, QRect(room.left(), room.top(), px(10), room.height()),
                      row.open ? Mark::Down : Mark::Right, c.text);
            room.adjust(px(15), 0, 0, 0);
            paintText(*painter, takeRight(qMin(textWidth(row.state, Type::Small), room.width() / 2), px(4)), row.state,
                      Type::Small, c.muted);
        } else {
            const int tagWidth = qMax(px(26), textWidth(row.tag, Type::Caption) + px(4));
            paintText(*painter, room, row.tag, Type::Caption, c.muted);
            room.adjust(tagWidth, 0, 0, 0);
        }
        if (!row.badges.isEmpty()) {
            const int free = room.width() - textWidth(row.name, Type::Body) - px(6);
            const int spare = qMax(room.width() * 11 / 20, free);
            QString badge = row.badges.join(" · ");
            if (row.badges.size() > 1 && pillWidth(badge) > free)
                badge = row.badges.first() + "…";
            paintPill(*painter, takeRight(qMin(pillWidth(badge), spare), px(4)), badge,
                      row.badgeTone == Tone::Plain ? Ink::Warning : inkOf(row.badgeTone));
        }
        paintName(*painter, room, row);
    }

private:
    static void paintName(QPainter& painter, const QRect& room, const Row& row) {
        // A command's note gives way before its name does.
        const qsizetype note = row.isCommand() && row.name.endsWith(u')') ? row.name.lastIndexOf(" (") : -1;
        const int used = paintText(painter, room, row.name.left(note), row.isCommand() ? Type::Strong : Type::Body,
                                   row.gone || row.masked ? colours().muted : colours().text);
        if (note >= 0 && room.width() - used > px(30))
            paintText(painter, room.adjusted(used + px(5), 0, 0, 0), row.name.mid(note + 2).chopped(1), Type::Caption,
                      colours().muted);
    }

    bool hasPips(const Row& row) const {
        constexpr int mostPips = 4;
        return list_.pips_ && !row.isCommand() && row.startStrength <= mostPips && row.strength <= row.startStrength;
    }

    void paintStrength(QPainter& painter, const QRect& box, const Row& row) const {
        if (!hasPips(row)) {
            paintBar(painter, box, row.startStrength > 0 ? double(row.strength) / row.startStrength : 0, list_.colour_,
                     row.marksHalfway);
            return;
        }
        for (int pip = 0; pip < row.startStrength; ++pip)
            paintBox(painter, QRect(box.left() + pip * px(12), box.center().y() - px(4), px(10), px(10)),
                     pip < row.strength ? list_.colour_ : QColor(Qt::transparent), list_.colour_, 1, px(5));
    }

    SideList& list_;
};

SideList::SideList(RosterView& roster) : roster_(roster), model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new Painter(*this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(true);
    viewport()->setAttribute(Qt::WA_Hover);
    setMinimumHeight(targetSize());
}

void SideList::present(const RuleSet& rules, const Battle& battle, const SideId& side, bool peek) {
    colour_ = sideColour(battle, side);
    pips_ = rules.info().strengthAsPips;
    setAccessibleName(battle.side(side).name);
    all_.clear();
    for (const Command& command : battle.commandsOf(side)) {
        all_ << commandRow(rules, battle, command);
        for (const Unit& unit : battle.units)
            if (unit.command == command.id && !unit.is(status::merged))
                all_ << unitRow(rules, battle, unit, peek);
    }
    showRows();
}

void SideList::highlight(const QString& id) {
    const QString earlier = std::exchange(highlighted_, id);
    if (earlier == id)
        return;
    const auto found = std::ranges::find(std::as_const(all_), id, &Row::id);
    if (found != all_.cend() && !found->isCommand()) {
        lastCommand_ = found->command;
        opened_.remove(lastCommand_);
        showRows();
    }
    if (const QModelIndex index = model_->find(id); index.isValid())
        scrollTo(index);
    update(model_->find(earlier));
    update(model_->find(id));
}

void SideList::showRows() {
    // Commands are open while there is room, starting with the one in use.
    QHash<QString, int> sizes;
    QStringList commands;
    for (const Row& row : std::as_const(all_)) {
        if (row.isCommand())
            commands << row.id;
        ++sizes[row.command];
    }
    qsizetype spare = height() / targetSize() - commands.size();
    if (commands.removeOne(lastCommand_))
        commands.prepend(lastCommand_);
    QSet<QString> open;
    for (const QString& command : std::as_const(commands)) {
        if (opened_.value(command, command == commands.first() || sizes[command] <= spare)) {
            open << command;
            spare -= sizes[command];
        }
    }
    QList<Row> rows;
    for (Row row : std::as_const(all_)) {
        row.open = open.contains(row.id);
        if (row.isCommand() || open.contains(row.command))
            rows << row;
    }
    const QString current = model_->at(currentIndex()).id;
    model_->setRows(rows);
    if (const QModelIndex index = model_->find(current); hasFocus() && index != currentIndex())
        setCurrentIndex(index);
}

void SideList::setOpen(const QString& command, bool open) {
    for (const Row& row : std::as_const(model_->rows))
        if (row.isCommand())
            opened_.insert(row.id, row.open);
    opened_.insert(command, open);
    showRows();
}

bool SideList::offersSteps(const Row& row) const {
    return roster_.onStep && !row.isCommand() && !row.masked;
}

QRect SideList::stepBox(const QRect& row, int change) {
    return {row.right() - px(48) - (change < 0 ? 2 : 1) * targetSize(), row.top(), targetSize(), row.height()};
}

void SideList::keyPressEvent(QKeyEvent* event) {
    const Row row = model_->at(currentIndex());
    const int key = event->key();
    if (row.id.isEmpty()) {
        QListView::keyPressEvent(event);
        return;
    }
    if ((key == Qt::Key_Minus || key == Qt::Key_Plus || key == Qt::Key_Equal) && offersSteps(row)) {
        roster_.onStep(row.id, key == Qt::Key_Minus ? -1 : 1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && roster_.onOpen) {
        if (!roster_.onClick || !roster_.onClick(row.id))
            roster_.onOpen(row.id);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        setOpen(row.isCommand() ? row.id : row.command, key == Qt::Key_Right);
    } else if (event->text().isEmpty()) {
        QListView::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

bool SideList::step(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    const Row row = model_->at(index);
    for (const int change : {-1, 1}) {
        if (index.isValid() && offersSteps(row) && stepBox(visualRect(index), change).contains(event.pos())) {
            roster_.onStep(row.id, change);
            return true;
        }
    }
    return false;
}

void SideList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const Row row = model_->at(index);
    if (!index.isValid() || event->button() != Qt::LeftButton || (roster_.onClick && roster_.onClick(row.id)))
        return;
    // A finger has no hover, so its first touch only brings − and + up.
    const bool stepsShowing = event->source() == Qt::MouseEventNotSynthesized || index == currentIndex();
    setCurrentIndex(index);
    if (row.isCommand())
        setOpen(row.id, !row.open);
    else if (stepsShowing)
        step(*event);
}

void SideList::mouseDoubleClickEvent(QMouseEvent* event) {
    const Row row = model_->at(indexAt(event->pos()));
    if (!step(*event) && !row.id.isEmpty() && roster_.onOpen)
        roster_.onOpen(row.id);
}

void SideList::contextMenuEvent(QContextMenuEvent* event) {
    const Row row = model_->at(event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex());
    if (!row.id.isEmpty() && roster_.onOpen)
        roster_.onOpen(row.id);
}

void SideList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    showRows();
}

} // namespace adjutant::ui
