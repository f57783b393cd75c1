#include "widgets/armies/detail_pane.h"

#include "model/army/army_face.h"
#include "model/base/limits.h"
#include "model/house/prices.h"
#include "model/roster/columns.h"
#include "model/roster/traits.h"
#include "model/storage/library.h"
#include "widgets/armies/list_choice.h"
#include "widgets/armies/options_panel.h"
#include "widgets/common/field_editor.h"
#include "widgets/common/painting.h"
#include "widgets/house/house_choice.h"

#include <QApplication>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace adjutant::ui {
namespace {

constexpr int gridColumns = 2;

QWidget* under(const Text& title, QWidget* editor) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(1);
    layout->addWidget(paragraph(title.toString(), Type::Small, Ink::Muted));
    layout->addWidget(editor);
    layout->insertStretch(0);
    editor->setMinimumWidth(targetSize());
    QWidget* cell = holding(layout);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    cell->setSizePolicy(policy);
    return cell;
}

QWidget* editorOf(const Question& field, const Value& value, const std::function<void(const Value&)>& changed) {
    if (field.kind != AnswerKind::YesNo)
        return under(field.label, fieldEditor(field, value, changed));
    auto* chip = new Button(field.label.toString(), {}, Button::Look::Chip);
    chip->setChosen(value.toBool())->setToolTip(plainTip(field.hint.toString()));
    chip->setAction([chip, changed] { changed(chip->setChosen(!chip->isChosen())->isChosen()); });
    return chip;
}

int spanOf(const Question& field) {
    const auto isLong = [](const Alternative& choice) {
        return textWidth(choice.label.toString(), Type::Body) > px(125);
    };
    if (field.kind == AnswerKind::YesNo)
        return 0;
    if (field.kind == AnswerKind::Words || field.kind == AnswerKind::Picks ||
        std::ranges::any_of(field.alternatives, isLong))
        return gridColumns;
    return 1;
}

} // namespace

DetailPane::DetailPane(OpenArmy& open) : open_(open), form_(new QVBoxLayout) {
    setAccessibleName(words("Details"));
    form_->setSpacing(6);
    area_ = scrolling(holding(form_));
    form_->setContentsMargins(0, 0, 6, 0);
    body()->setContentsMargins(12, 10, 6, 8);
    body()->addWidget(area_);
}

void DetailPane::refresh() {
    if (shown_ != editable() || shownId_ != open_.selection())
        rebuild();
    else
        arrange();
    if (options_)
        options_->refresh();
}

QList<Question> DetailPane::fieldsOf(const Unit& unit) const {
    const RuleSet& rules = open_.rules();
    QList<Question> fields = roster::unitFieldsOf(rules);
    fields.prepend(field::strength.labelled(rules.info().strengthName));
    const lists::ListEntry* entry = open_.selectedEntry();
    if (!entry) {
        if (hasPoints(open_.army(), rules) && unit.fields.contains(field::statedPoints.key))
            fields.insert(1, field::statedPoints);
        return fields;
    }
    const lists::Fitting& fitting = open_.tally()->fitting();
    const ArmyLists& face = lists::faceOf(rules);
    // What it has against the list stays in view, so that it can be taken off.
    const QList<Question> odd = fitting.differences(unit, *entry);
    fields.removeIf([&](const Question& field) {
        const bool isOption = std::ranges::any_of(entry->options, [&](const lists::ListOption& option) {
            return option.sets.contains(field.key) || option.adds.contains(field.key);
        });
        if (field.key == field::strength.key)
            return roster::loreOf(rules).unitIsOneBase ? !entry->limitsOnly
                                                       : entry->models.most == 1 && unit.strength() == 1;
        if (field.key == face.entryNameKey || (entry->points && face.priceKeys.contains(field.key)))
            return true;
        return (entry->limitsOnly ? isOption : fitting.decides(*entry, field.key)) && !findQuestion(odd, field.key);
    });
    return fields;
}

Record DetailPane::editable() const {
    Record record = *findRecord(open_.army(), open_.selection());
    if (!open_.selectedEntry())
        return record;
    const Fields all = std::exchange(record.fields, {});
    for (const Question& field : fieldsOf(*findUnit(open_.army(), open_.selection())) +
                                     QList<Question>{field::notes, field::joined, lists::entryField})
        record.fields.insert(field.key, all.value(field.key));
    return record;
}

void DetailPane::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->accessibleName() : QString();
    if (!focusedName.isEmpty())
        setFocus(); // or hiding the old fields would pass it on to whatever comes next
    clear(form_);
    cells_.clear();
    options_ = nullptr;
    shownId_ = open_.selection();
    shown_ = editable();
    const Army army = open_.army();
    if (const Unit* unit = findUnit(army, shownId_))
        addUnit(*unit);
    else if (shownId_.isEmpty())
        addArmy(army);
    else
        addCommand(*std::ranges::find(army.commands, shownId_, &Command::id));
    form_->addStretch(1);
    arrange();
    for (int index = 0; index < form_->count() && !focusedName.isEmpty(); ++index) {
        QWidget* part = form_->itemAt(index)->widget();
        for (QWidget* widget : part ? part->findChildren<QWidget*>() : QWidgetList())
            if (widget->accessibleName() == focusedName)
                widget->setFocus();
    }
}

void DetailPane::set(const QString& key, const Value& value) {
    shown_->fields.insert(key, value);
    if (const auto& lore = open_.rules().army().lore; lore && key == lore->roleKey)
        shown_.reset(); // a character has somebody to be with
    open_.setField(shownId_, key, value);
}

QWidget* DetailPane::editorFor(const Record& record, const Question& field) {
    return editorOf(field, roster::valueOf(record, field),
                    [this, key = field.key](const Value& chosen) { set(key, chosen); });
}

void DetailPane::addFields(const Record& record, const QList<Question>& fields) {
    const Question name = Words{"name", msg("Name")};
    form_->addWidget(under(name.label, fieldEditor(name, record.name, [this](const Value& typed) {
                               shown_->name = typed.toString();
                               open_.setName(shownId_, typed.toString());
                           })));
    grid_ = new QGridLayout;
    grid_->setSpacing(6);
    for (int column = 0; column < gridColumns; ++column)
        grid_->setColumnStretch(column, 1);
    QWidget* gridHolder = holding(grid_);
    QWidget* switches = holding(flow(4));
    form_->addWidget(gridHolder);
    form_->addWidget(switches);

    for (const Question& field : fields) {
        if (field.label.isEmpty()) // the rule set keeps it by other means
            continue;
        cells_ << Cell{field.key, editorFor(record, field), spanOf(field)};
        if (cells_.last().span > 0)
            cells_.last().widget->setParent(gridHolder);
        else
            switches->layout()->addWidget(cells_.last().widget);
    }
}

void DetailPane::arrange() {
    const Unit* unit = findUnit(open_.army(), shownId_);
    int line = 0;
    int column = 0;

    for (const Cell& cell : std::as_const(cells_)) {
        const bool applies = !unit || !findQuestion(open_.rules().info().unitFields, cell.key) ||
                             open_.rules().army().applies(*unit, cell.key);
        grid_->removeWidget(cell.widget);
        cell.widget->setVisible(applies);
        if (!applies || cell.span == 0)
            continue;
        if (column + cell.span > gridColumns) {
            ++line;
            column = 0;
        }
        grid_->addWidget(cell.widget, line, column, 1, cell.span);
        column += cell.span;
    }
}

void DetailPane::addNotes(const Record& record) {
    auto* notes = new QPlainTextEdit(field::notes.in(record.fields));
    notes->setAccessibleName(field::notes.label.toString());
    notes->setTabChangesFocus(true);
    notes->setFixedHeight(px(84));
    connect(notes, &QPlainTextEdit::textChanged, this, [this, notes] { set(field::notes.key, notes->toPlainText()); });
    form_->addWidget(under(field::notes.label, notes));
}

void DetailPane::addMoves(QLayout* buttons) {
    for (const bool up : {true, false}) {
        Button* move = link(up ? words("Up") : words("Down"),
                            [this, up] { open_.change([&](Army& army) { nudgeRecord(army, shownId_, up); }); });
        move->setToolTip(plainTip(up ? words("Alt+Up, or drag its row") : words("Alt+Down, or drag its row")));
        buttons->addWidget(move);
    }
    buttons->addWidget(link(words("Remove"), [this] { open_.removeSelection(); }));
    form_->addWidget(holding(buttons));
}

void DetailPane::duplicate() {
    if (const Unit* unit = findUnit(open_.army(), open_.selection()))
        open_.changeAndSelect([&](Army& army) { return addUnits(army, *unit, copies_, unit->id); });
}

void DetailPane::addUnit(const Unit& unit) {
    copies_ = 1;
    Button* copy = link(words("Duplicate ×"), [this] { duplicate(); });
    copy->setToolTip(plainTip(words("Ctrl+D")));
    QWidget* copies = fieldEditor(Count{"copies", msg("Number of copies"), 1, limits::unitsInArmy}, copies_,
                                  [this](const Value& typed) { copies_ = typed.toInt(); });
    copies->setFixedWidth(px(42));
    QLayout* buttons = flow(4);
    buttons->addWidget(copy);
    buttons->addWidget(copies);
    addMoves(buttons);

    QList<Question> fields = fieldsOf(unit);
    QList<Question> profile = roster::profileFields(open_.rules());
    profile.removeIf([&](const Question& figure) { return !findQuestion(fields, figure.key); });
    fields.removeIf([&](const Question& field) { return findQuestion(profile, field.key); });
    addFields(unit, fields);
    // The profile has its columns in the table, so here it comes after what has none.
    auto* stats = new QGridLayout;
    stats->setSpacing(6);
    for (int index = 0; index < profile.size(); ++index)
        stats->addWidget(editorFor(unit, profile[index]), index / 5, index % 5);
    form_->addWidget(holding(stats));
    addNotes(unit);
    if (const lists::ListEntry* entry = open_.selectedEntry()) {
        addListEntry(*entry);
    } else {
        addStatedPoints(unit);
        addTroopTypeButtons(unit);
    }
    addHosts(unit);
    // Tab follows the order in which widgets came to their parent, and some were put in above others.
    for (int index = 0; index < form_->count(); ++index) {
        if (QWidget* part = form_->itemAt(index)->widget()) {
            form_->removeWidget(part);
            part->setParent(nullptr);
            form_->insertWidget(index, part);
        }
    }
}

void DetailPane::addListEntry(const lists::ListEntry& entry) {
    // The size and the options are what is changed most, so they come first.
    int place = 2;
    if (const auto size = std::ranges::find(cells_, field::strength.key, &Cell::key);
        size != cells_.end() && lists::countsModels(open_.rules())) {
        QWidget* models = size->widget;
        cells_.erase(size);
        const QString allowed = entry.models.isOpen() ? QString() : words("The list allows %1", describe(entry.models));
        QHBoxLayout* line = row({models, paragraph(allowed, Type::Small, Ink::Muted)}, 6);
        line->setStretch(0, 1);
        line->setStretch(1, 1);
        line->itemAt(1)->setAlignment(Qt::AlignBottom);
        form_->insertWidget(place++, holding(line));
    }
    form_->insertWidget(place, options_ = new OptionsPanel(open_));
    if (!entry.notes.isEmpty())
        form_->addWidget(paragraph(entry.notes, Type::Small, Ink::Muted));
    Button* detach = link(words("Edit it without the list"), [this] {
        open_.change([this](Army& army) {
            if (const auto unit = std::ranges::find(army.units, shownId_, &Unit::id); unit != army.units.end())
                lists::detach(*unit);
        });
    });
    form_->addWidget(holding(row({detach, nullptr})));
}

void DetailPane::addHosts(const Unit& unit) {
    const auto& mayJoin = lists::faceOf(open_.rules()).mayJoin;
    const Unit* host = findHost(open_.army(), unit);
    OneOf with{field::joined.key, field::joined.label, {{{}, msg("Nobody: he is on his own")}}};
    for (const Unit& other : mayJoin ? open_.army().units : QList<Unit>())
        if (mayJoin(unit, other) || (host && other.id == host->id))
            with.alternatives << Alternative{other.id, msg("%1 %2", other.tag, other)};
    if (with.alternatives.size() > 1)
        form_->insertWidget(2, under(with.label, fieldEditor(with, host ? QString(host->id) : QString(""),
                                                             [this](const Value& id) { set(field::joined.key, id); })));
}

void DetailPane::addStatedPoints(const Unit& unit) {
    if (!hasPoints(open_.army(), open_.rules()) || !unit.fields.contains(field::statedPoints.key))
        return;
    const int belowName = 2;
    form_->insertWidget(belowName, paragraph(words("Its points are as stated, and do not follow its fields."),
                                             Type::Small, Ink::Muted));
    form_->insertWidget(belowName + 1,
                        holding(row({link(words("Work out its points by the rules"),
                                          [this] { open_.setField(shownId_, field::statedPoints.key, {}); }),
                                     nullptr})));
}

void DetailPane::addTroopTypeButtons(const Unit& unit) {
    QLayout* buttons = flow(4);
    buttons->addWidget(link(words("Keep as a troop type"), [this] {
        Shell& shell = open_.shell();
        TroopType type{{}, toText(*shown_), shown_->fields};
        for (const QString& ofThisArmy :
             {field::notes.key, field::joined.key, field::arrives.key, field::startsHidden.key, lists::entryField.key})
            type.fields.remove(ofThisArmy);
        shell.attempt([&] {
            for (const TroopType& own : shell.library().troopTypes(open_.army().rules))
                type.id = own.name == type.name ? own.id : type.id;
            shell.library().saveTroopType(open_.army().rules, type);
            shown_.reset();
            refresh();
            shell.tell(msg("“%1” is now among your troop types", type.name), Tone::Good);
        });
    }));
    QList<TroopType> own;
    open_.shell().attempt([&] { own = open_.shell().library().troopTypes(open_.army().rules); });
    for (const TroopType& type : std::as_const(own)) {
        if (type.id != unit.type && type.name.toString() != unit.name)
            continue;
        buttons->addWidget(link(words("Forget the troop type “%1”", type.name), [this, type] {
            Shell& shell = open_.shell();
            const QString rules = open_.army().rules;
            if (!shell.attempt([&] { shell.library().removeTroopType(rules, type.id); }))
                return;
            shown_.reset();
            refresh();
            shell.tell(msg("“%1” is no longer among your troop types", type.name), Tone::Plain, msg("Undo"),
                       [&shell, rules, type] { shell.attempt([&] { shell.library().saveTroopType(rules, type); }); });
        }));
    }
    form_->addWidget(holding(buttons));
}

void DetailPane::addCommand(const Command& command) {
    QLayout* buttons = flow(4);
    QLabel* kind = label(open_.rules().info().commandName.toString(), Type::Strong);
    kind->setMinimumHeight(targetSize());
    buttons->addWidget(kind);
    addMoves(buttons);
    const bool carriesList = command.fields.contains(lists::carriedKey);
    QList<Question> fields = open_.rules().info().commandFields;
    fields.removeIf(
        [&](const Question& field) { return carriesList && field.key == lists::faceOf(open_.rules()).allyNameKey; });
    addFields(command, fields);
    const lists::Tally* tally = open_.tally();
    Button* ally = link(
        carriesList && tally ? words("An ally from %1", tally->list().name) : words("Draw it from an ally's list"), {});
    ally->setAction([this, ally, id = command.id] { popUpLists(ally, open_, id); });
    form_->addWidget(holding(row({ally, nullptr})));
    addNotes(command);
}

void DetailPane::addOptions() {
    const RuleSetInfo& info = open_.rules().info();
    if (info.options.isEmpty())
        return;
    form_->addSpacing(px(6));
    form_->addWidget(paragraph(words("Check against these optional rules"), Type::Strong));
    QLayout* switches = flow(4);
    for (const Option& option : info.options) {
        const Question& question = option.question;
        QWidget* editor =
            editorOf(question, open_.options().value(question.key), [this, key = question.key](const Value& value) {
                Fields options = open_.options();
                options.insert(key, value);
                open_.setOptions(options);
            });
        (question.kind == AnswerKind::YesNo ? switches : form_)->addWidget(editor);
    }
    QMap<QString, Fields> sets;
    open_.shell().attempt([&] { sets = open_.shell().library().optionSets(info.id); });
    for (auto set = sets.cbegin(); set != sets.cend(); ++set)
        switches->addWidget(link(words("Use “%1”", set.key()), [this, options = *set] {
            shown_.reset();
            open_.setOptions(options);
        }));
    form_->addWidget(holding(switches));
}

void DetailPane::addArmy(const Army& army) {
    form_->addWidget(paragraph(open_.rules().info().name.toString(), Type::Strong));
    const ArmyLists& face = lists::faceOf(open_.rules());
    const bool carriesList = army.fields.contains(lists::carriedKey);
    QList<Question> fields = open_.rules().info().armyFields;
    fields.removeIf([&](const Question& field) {
        return face.retiredKeys.contains(field.key) || (carriesList && field.key == face.nameKey);
    });
    if (carriesList && !findQuestion(fields, lists::yearField.key))
        fields << lists::yearField.hinted(msg("Negative for BC. 0 if it does not matter."));
    addFields(army, fields << field::player.hinted(msg("For the tournament sheet.")));
    form_->addWidget(houseRulesChoice(open_.shell(), {.rules = army.rules}, open_.houseRules(),
                                      [this](const QString& name) { open_.setHouseRules(name); }));
    addOptions();
    addNotes(army);
    form_->addWidget(
        holding(row({link(words("Give the units fresh tags"), [this] { open_.change(retag); }), nullptr})));
}

} // namespace adjutant::ui
