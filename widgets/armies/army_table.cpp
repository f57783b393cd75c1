#include "widgets/armies/army_table.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/roster/columns.h"
#include "model/roster/traits.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/platform_keys.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace adjutant::ui {
namespace {

constexpr int tagColumn = 0;
constexpr int nameColumn = 1;
constexpr int strengthColumn = 2;
constexpr int headingRole = Qt::UserRole + 1;
constexpr int faultRole = Qt::UserRole + 2;

} // namespace

class ArmyModel : public QAbstractTableModel {
public:
    ArmyModel(OpenArmy& open, QObject* parent) : QAbstractTableModel(parent), open_(open), figures_{field::strength} {
        const RuleSetInfo& info = open.rules().info();
        figures_.first().label = info.strengthName;
        figures_ << roster::profileFields(open.rules());
    }

    void refresh(const QSet<QString>& atFault) {
        const Army& army = open_.army();
        QList<Line> lines{{}};
        for (qsizetype command = 0; command < army.commands.size(); ++command) {
            lines << Line{army.commands[command].id, command};
            for (qsizetype unit = 0; unit < army.units.size(); ++unit)
                if (army.units[unit].command == army.commands[command].id)
                    lines << Line{army.units[unit].id, command, unit};
        }
        const bool priced = hasPoints(army, open_.rules());
        const bool reshaped = lines != lines_ || priced != isPriced_;
        if (reshaped)
            beginResetModel();
        army_ = army;
        lines_ = lines;
        isPriced_ = priced;
        atFault_ = atFault;
        if (reshaped)
            endResetModel();
        else
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    RecordId idAt(int row) const { return lines_.value(row).id; }
    int rowOf(const QString& id) const {
        return static_cast<int>(std::ranges::find(lines_, id, &Line::id) - lines_.begin());
    }
    const Question* figureAt(int column) const {
        const int place = column - strengthColumn;
        return place >= 0 && place < figures_.size() ? &figures_[place] : nullptr;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : strengthColumn + static_cast<int>(figures_.size()) + isPriced_;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const Question* figure = figureAt(section);
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(section);
        if (role == Qt::ToolTipRole && figure)
            return plainTip(figure->hint.toString());
        if (role != Qt::DisplayRole)
            return {};
        if (figure)
            return figure->label.toString();
        return section == tagColumn ? words("Tag") : section == nameColumn ? words("Name") : words("Points");
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid())
            return {};
        const int column = index.column();
        const bool typed =
            column == nameColumn || (lines_[index.row()].unit >= 0 && (column == tagColumn || figureAt(column)));
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (typed ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const Line& line = lines_[index.row()];
        const bool isName = index.column() == nameColumn;
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return textOf(line, index.column());
        case Qt::AccessibleDescriptionRole:
            return isName ? summaryOf(line) : QString();
        case Qt::ToolTipRole:
            return isName ? plainTip((textOf(line, nameColumn) + u'\n' + summaryOf(line)).trimmed()) : QString();
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        case headingRole:
            return line.unit < 0;
        case faultRole:
            return isName && !line.id.isEmpty() && atFault_.contains(line.id);
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        const QString typed = value.toString();
        if (role != Qt::EditRole || typed == data(index, role).toString())
            return false;
        const RecordId id = idAt(index.row());
        return open_.change([&](Army& army) {
            if (const Question* figure = figureAt(index.column())) {
                Question named = *figure;
                named.key = figure->label.toString();
                findRecord(army, id)->fields.insert(figure->key, named.parse(typed));
            } else if (index.column() == tagColumn) {
                setTag(army, UnitId(id), typed);
            } else {
                findRecord(army, id)->name = typed;
            }
        });
    }

private:
    struct Line {
        RecordId id;
        qsizetype command = -1;
        qsizetype unit = -1;

        bool operator==(const Line&) const = default;
    };

    int alignmentOf(int column) const {
        return (column <= nameColumn ? Qt::AlignLeft
                : figureAt(column)   ? Qt::AlignHCenter
                                     : Qt::AlignRight) |
               Qt::AlignVCenter;
    }

    QString textOf(const Line& line, int column) const {
        const Question* figure = figureAt(column);
        if (line.unit >= 0) {
            const Unit& unit = army_.units[line.unit];
            if (figure)
                return figure->describe(roster::valueOf(unit, *figure)).toString();
            if (column <= nameColumn)
                return column == tagColumn ? unit.tag : unit.name;
            return toText(open_.rules().army().points(unit, army_)).toString();
        }
        if (column == nameColumn)
            return line.command < 0 ? army_.name : army_.commands[line.command].name;
        if (column == tagColumn || (figure && column != strengthColumn))
            return {};
        int strength = 0;
        Points points = line.command < 0 ? open_.rules().army().otherCosts(army_) : Points();
        if (const auto& commanderCost = lists::faceOf(open_.rules()).commanderCost; commanderCost && line.command >= 0)
            points = commanderCost(army_.commands[line.command], army_);
        for (const Unit& unit : line.command < 0 ? army_.units : unitsOf(army_, CommandId(line.id))) {
            strength += unit.strength();
            points += figure ? Points() : open_.rules().army().points(unit, army_);
        }
        return (figure ? toText(strength) : toText(points)).toString();
    }

    /// Its options by their own names, and then the traits that they do not account for.
    QStringList kitOf(Unit unit) const {
        lists::SharedList list;
        const lists::Choices choices = lists::choicesOf(unit);
        try {
            list = choices.isEmpty() ? nullptr : lists::listOf(army_, unit.command, open_.rules());
        } catch (const Error&) {
            list = nullptr; // the verdict says why
        }
        const lists::ListEntry* entry = list ? list->findEntry(unit.get(lists::entryField)) : nullptr;
        if (!entry)
            return roster::describe(unit, open_.rules());
        for (const lists::ListOption& option : entry->options)
            for (const QString& key : choices.value(option.id) > option.least ? option.adds.keys() : QStringList())
                unit.fields.remove(key);
        QStringList kit = chosenNames(unit, *entry);
        const QString named = kit.join(u'\n');
        kit.removeAll(unit.name);
        for (const QString& trait : roster::describe(unit, open_.rules()))
            if (!named.contains(trait, Qt::CaseInsensitive))
                kit << trait;
        return kit;
    }

    QString summaryOf(const Line& line) const {
        const RuleSetInfo& info = open_.rules().info();
        QStringList parts;
        if (line.unit >= 0) {
            const Unit& unit = army_.units[line.unit];
            if (const Unit* host = findHost(army_, unit))
                parts << words("With %1", *host);
            parts << roster::describeSecrets(unit) << kitOf(unit);
            parts.removeDuplicates();
        } else if (line.command >= 0) {
            parts << info.commandName.toString() << roster::describe(army_.commands[line.command], info.commandFields);
        } else {
            parts << info.name.toString() << roster::describe(army_, info.armyFields);
        }
        return parts.join(" · ");
    }

    OpenArmy& open_;
    QList<Question> figures_;
    Army army_; ///< as the lines know it
    QList<Line> lines_;
    bool isPriced_ = false;
    QSet<QString> atFault_;
};

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colours& c = colours();
    const bool heading = index.data(headingRole).toBool();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    if (selected || heading)
        painter->fillRect(option.rect, selected ? c.accentSoft : c.window);
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintBox(*painter, option.rect, Qt::transparent, c.accent, 2, px(4));
    const auto alignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()) & Qt::AlignHorizontal_Mask;
    const int margin = alignment == Qt::AlignHCenter ? 0 : px(6);
    QRect room = option.rect.adjusted(margin, px(2), -margin, -px(2));
    if (index.data(faultRole).toBool()) {
        const QString badge = words("Fault");
        const int width = pillWidth(badge);
        paintPill(*painter, QRect(room.right() - width, room.top(), width, room.height()), badge, Ink::Warning);
        room.adjust(0, 0, -width - px(4), 0);
    }
    if (const QString below = index.data(Qt::AccessibleDescriptionRole).toString(); !below.isEmpty()) {
        paintText(*painter, room.adjusted(0, room.height() / 2, 0, 0), below, Type::Small, c.muted);
        room.setHeight(room.height() / 2);
    }
    paintText(*painter, room, index.data().toString(), heading || selected ? Type::Strong : Type::Body, c.text,
              alignment ? alignment : Qt::AlignLeft);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {px(80), px(42)};
}

ArmyTable::ArmyTable(OpenArmy& open) : open_(open), model_(new ArmyModel(open, this)) {
    setAccessibleName(words("Commands and units"));
    setModel(model_);
    setItemDelegate(new TwoLineDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(px(60));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(px(38));
    QHeaderView* header = horizontalHeader();
    header->setFont(ui::font(Type::Caption));
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(px(32));
    header->setSectionResizeMode(QHeaderView::Fixed);
}

void ArmyTable::sizeColumns() {
    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    for (int column = 0; column < header->count(); ++column) {
        const QString title = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const bool isStat = column > strengthColumn && model_->figureAt(column);
        setColumnHidden(column, isStat && width() < px(600));
        if (!isColumnHidden(column) && column != nameColumn)
            header->resizeSection(column, isStat ? px(32) : qMax(px(52), textWidth(title, Type::Caption) + px(20)));
    }
}

void ArmyTable::refresh(const QSet<QString>& atFault) {
    const int column = currentIndex().isValid() ? currentIndex().column() : nameColumn;
    refreshing_ = true;
    model_->refresh(atFault);
    if (std::exchange(columnsSized_, model_->columnCount({})) != model_->columnCount({}))
        sizeColumns();
    const QModelIndex chosen = model_->index(model_->rowOf(open_.selection()), column);
    if (chosen != currentIndex()) {
        setCurrentIndex(chosen);
        scrollTo(chosen);
    }
    refreshing_ = false;
}

void ArmyTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!refreshing_ && current.isValid())
        open_.select(model_->idAt(current.row()));
}

void ArmyTable::keyPressEvent(QKeyEvent* event) {
    const Unit* unit = findUnit(open_.army(), open_.selection());
    const int key = event->key();
    const bool editing = state() == EditingState;
    if (editing)
        event->accept(); // the editor's own Enter comes here too
    else if (key == deleteKey)
        open_.removeSelection();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        edit(currentIndex().flags().testFlag(Qt::ItemIsEditable) ? currentIndex()
                                                                 : currentIndex().siblingAtColumn(nameColumn));
    else if (unit && (key == Qt::Key_Plus || key == Qt::Key_Minus))
        open_.setField(
            open_.selection(), field::strength.key,
            qBound(0, unit->strength() + (key == Qt::Key_Plus ? 1 : -1), static_cast<int>(field::strength.maximum)));
    else
        QTableView::keyPressEvent(event);
}

void ArmyTable::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->position().toPoint().y());
    if (row >= 0) // something is always selected
        QTableView::mousePressEvent(event);
    dragged_ = event->button() == Qt::LeftButton ? row : -1;
}

void ArmyTable::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ <= 0)
        return;
    const int y = event->position().toPoint().y();
    const int under = rowAt(qBound(-px(4), y, viewport()->height() + px(4)));
    const int row = qMax(1, under >= 0 || y < 0 ? under : model_->rowCount({}) - 1);
    dropRow_ = row == dragged_ ? -1 : row;
    scrollTo(model_->index(row, nameColumn));
    viewport()->update();
}

void ArmyTable::mouseReleaseEvent(QMouseEvent* event) {
    const int from = std::exchange(dragged_, -1);
    const int to = std::exchange(dropRow_, -1);
    QTableView::mouseReleaseEvent(event);
    if (to > 0)
        open_.change([&](Army& army) { moveRecord(army, model_->idAt(from), model_->idAt(to)); });
    viewport()->update();
}

void ArmyTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (dropRow_ > 0) {
        const bool intoCommand =
            findUnit(open_.army(), model_->idAt(dragged_)) && !findUnit(open_.army(), model_->idAt(dropRow_));
        const int y = rowViewportPosition(dropRow_) + (dropRow_ > dragged_ || intoCommand ? rowHeight(dropRow_) : 0);
        painter.fillRect(0, y - 2, viewport()->width(), 3, colours().accent);
    } else if (open_.army().units.isEmpty()) {
        const int last = model_->rowCount({}) - 1;
        painter.setPen(colours().muted);
        painter.drawText(
            viewport()->rect().adjusted(px(24), rowViewportPosition(last) + px(60), -px(24), 0),
            Qt::AlignHCenter | Qt::TextWordWrap,
            open_.tally()
                ? words("No units yet. Pick them from the list, or type a few letters of a name above and press Enter.")
                : words("No units yet. Type a few letters of a troop type above and press Enter, or choose "
                        "from the troop types."));
    }
}

void ArmyTable::resizeEvent(QResizeEvent* event) {
    // With no room the profile is left to the details.
    sizeColumns();
    QTableView::resizeEvent(event);
}

} // namespace adjutant::ui
