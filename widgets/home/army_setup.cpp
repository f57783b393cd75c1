#include "widgets/home/army_setup.h"

#include "model/base/error.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_editor.h"

#include <QHeaderView>

namespace adjutant::ui {
namespace {

enum Column : std::uint8_t { Tag, Name, Strength, Arrives, Hidden, ColumnCount };
/// A unit's place in the army, or −1 less a command's.
constexpr int placeRole = Qt::UserRole;

QString shown(const Unit& unit, int column) {
    if (column == Name)
        return unit.name;
    const int number = column == Strength ? unit.strength() : unit.get(field::arrives);
    return number == 0 && column == Arrives ? QString() : QString::number(number);
}

} // namespace

ArmySetup::ArmySetup(const RuleSet& rules, Army& army, std::function<void()> changed,
                     std::function<void(const Text&)> refused)
    : QTableWidget(0, ColumnCount), army_(army), changed_(std::move(changed)), refused_(std::move(refused)) {
    setAccessibleName(army.name);
    setHorizontalHeaderLabels(
        {words("Tag"), words("Name"), rules.info().strengthName.toString(), words("Arrives"), words("Hidden")});
    horizontalHeaderItem(Name)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeaderItem(Arrives)->setToolTip(field::arrives.label.toString());
    horizontalHeader()->setFont(ui::font(Type::Small));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const int column : {Tag, Strength, Arrives, Hidden})
        setColumnWidth(column, qMax(px(44), horizontalHeader()->sectionSizeHint(column)));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(px(34));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(px(240));
    for (qsizetype command = 0; command < army.commands.size(); ++command) {
        addCommand(rules, command);
        for (qsizetype unit = 0; unit < army.units.size(); ++unit)
            if (army.units[unit].command == army.commands[command].id)
                addUnit(unit);
    }
    connect(this, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* item) {
        if (isVisible()) // else it has been put away, and its army may have gone
            take(*item);
    });
}

void ArmySetup::addCommand(const RuleSet& rules, qsizetype index) {
    const int line = rowCount();
    insertRow(line);
    auto* name = new QTableWidgetItem(army_.commands[index].name);
    name->setFont(ui::font(Type::Strong));
    name->setData(placeRole, -1 - index);
    setItem(line, Tag, name);
    setSpan(line, Tag, 1, 2);
    setSpan(line, Strength, 1, 3);
    auto* editors = ui::row({}, 4);
    for (const Question& question : rules.info().commandFields) {
        if (!rules.info().setupFields.contains(question.key))
            continue;
        editors->addWidget(fieldEditor(question, army_.commands[index].fields.value(question.key),
                                       [this, index, key = question.key](const Value& value) {
                                           army_.commands[index].fields.insert(key, value);
                                           changed_();
                                       }));
    }
    const bool isFull = editors->count() > 0;
    setCellWidget(line, Strength, holding(editors));
    if (!isFull) {
        editors->addWidget(playerField(index));
        return;
    }
    insertRow(line + 1);
    setItem(line + 1, Tag, new QTableWidgetItem);
    item(line + 1, Tag)->setFlags(Qt::NoItemFlags);
    setSpan(line + 1, Tag, 1, 2);
    setSpan(line + 1, Strength, 1, 3);
    setCellWidget(line + 1, Strength, holding(ui::row({playerField(index)})));
}

QWidget* ArmySetup::playerField(qsizetype index) {
    const Command& command = army_.commands[index];
    auto* player = static_cast<QLineEdit*>(
        fieldEditor(field::player, field::player.in(command.fields), [this, index](const Value& typed) {
            army_.commands[index].fields.insert(field::player.key, typed);
        }));
    player->setPlaceholderText(field::player.label.toString());
    player->setAccessibleName(words("Player of %1", command.name));
    return player;
}

void ArmySetup::addUnit(qsizetype index) {
    const Unit& unit = army_.units[index];
    const int line = rowCount();
    insertRow(line);
    for (const int column : {Tag, Name, Strength, Arrives, Hidden}) {
        auto* item = new QTableWidgetItem(column == Tag      ? unit.tag
                                          : column == Hidden ? QString()
                                                             : shown(unit, column));
        item->setData(placeRole, index);
        if (column == Tag) {
            item->setFlags(Qt::ItemIsEnabled);
            item->setFont(ui::font(Type::Caption));
            item->setForeground(colours().muted);
        } else if (column == Hidden) {
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
            item->setCheckState(unit.get(field::startsHidden) ? Qt::Checked : Qt::Unchecked);
        } else if (column != Name) {
            item->setTextAlignment(Qt::AlignCenter);
        }
        setItem(line, column, item);
    }
}

void ArmySetup::take(QTableWidgetItem& item) {
    const int place = item.data(placeRole).toInt();
    const int column = item.column();
    try {
        if (place < 0) {
            army_.commands[-1 - place].name = item.text();
        } else if (column == Name) {
            army_.units[place].name = item.text();
        } else if (column == Hidden) {
            army_.units[place].set(field::startsHidden, item.checkState() == Qt::Checked);
        } else {
            const UnitField<Count>& count = column == Strength ? field::strength : field::arrives;
            const QString typed = column == Arrives && item.text().trimmed().isEmpty() ? "0" : item.text();
            army_.units[place].set(count, count.keyed(count.label.toString()).parse(typed).toInt());
        }
        changed_();
    } catch (const Error& error) {
        item.setText(shown(army_.units[place], column));
        refused_(error.within(army_.units[place].name).text());
    }
}

} // namespace adjutant::ui
