// The forms of a scenario sheet.
#include "model/battle/display_face.h"
#include "widgets/common/button_set.h"
#include "widgets/house/pages.h"

namespace adjutant::ui {
namespace {

using namespace house;
using Kind = Consequence::Kind;
using Whom = Consequence::Whom;

Lens<Sheet> sheetOf(HouseDesk& desk) {
    return [&desk]() -> Sheet& { return desk.house.sheet; };
}

void askPhase(HouseForm& form, const Text& whenNone, const Lens<QString>& at) {
    form.oneOf(msg("Phase"), 160, QList<Alternative>{{{}, whenNone}} + namesOf(phasesInForce(form.desk().house)), at);
}

void askTroops(HouseForm& form, const Lens<Troops>& troops) {
    if (const QList<Alternative> traits = traitsOf(*form.desk().book->rules); !traits.isEmpty())
        form.oneOf(msg("Only units that are"), 160, QList<Alternative>{{{}, msg("Of any kind")}} + traits,
                   troops / &Troops::trait);
    form.text(msg("Only units with the word"), 140, troops / &Troops::word)
        ->setToolTip(plainTip(words("In the unit's name or traits. Leave it empty for all units.")));
}

/// The statuses, tables or counters that this kind of effect can name.
QList<Alternative> objectsOf(const HouseDesk& desk, Kind kind) {
    if (kind == Kind::RollOnTable)
        return namesOf(desk.house.sheet.tables);
    if (kind == Kind::Count)
        return namesOf(desk.house.sheet.counters);
    return kind == Kind::Mark || kind == Kind::Unmark ? statusesOnOffer(desk) : QList<Alternative>();
}

/// What the form no longer shows must not linger in the effect.
void startAfresh(Consequence& effect, const HouseDesk& desk) {
    const Kind kind = effect.kind;
    if (!effect.isOnUnits())
        effect = {.kind = kind};
    effect.what = objectsOf(desk, kind).value(0).id;
    effect.amount.reset();
    if (kind == Kind::Lose || kind == Kind::Regain || kind == Kind::Count)
        effect.amount = Amount{.plus = 1};
}

void askSide(HouseForm& form, const Text& title, const Text& neither, const Lens<Consequence>& effect) {
    form.choice(title, 120, {neither, msg("First army"), msg("Second army"), msg("The side acting"), msg("Its enemy")},
                effect / &Consequence::side);
}

void askWhom(HouseForm& form, const Lens<Consequence>& effect) {
    form.choice(msg("To whom"), 160,
                {msg("The unit that rolls"), msg("A target, picked first"), msg("One unit, picked then"),
                 msg("Several, picked then"), msg("All units")},
                effect / &Consequence::whom, [effect] {
                    if (Consequence& changed = effect(); changed.whom < Whom::Pick)
                        changed = {changed.kind, changed.whom, {}, {}, {}, changed.what, changed.amount};
                });
    if (effect().whom < Whom::Pick)
        return;
    askSide(form, msg("Of which side"), msg("Either side"), effect);
    askTroops(form, effect / &Consequence::troops);
    if (effect().whom != Whom::All)
        form.text(msg("Question to ask"), 260, effect / &Consequence::question);
}

void editEffect(HouseForm& form, const Lens<Consequence>& effect) {
    const HouseDesk& desk = form.desk();
    form.choice(msg("Effect"), 150,
                {msg("Lose strength"), msg("Regain strength"), msg("Give a status"), msg("Clear a status"),
                 msg("Roll on a table"), msg("Change a counter"), msg("End the battle")},
                effect / &Consequence::kind, [effect, &desk] { startAfresh(effect(), desk); });
    const Kind kind = effect().kind;
    const auto askAmount = [&](const Text& title, const QString& whenEmpty) {
        form.amount(
            title, effect().amount, [effect](const std::optional<Amount>& amount) { effect().amount = amount; },
            whenEmpty);
    };
    const auto askObject = [&](const Text& title) {
        form.oneOf(title, 120, objectsOf(desk, kind), effect / &Consequence::what);
    };
    if (kind == Kind::Lose || kind == Kind::Regain) {
        askAmount(msg("How much"), {});
    } else if (kind == Kind::Mark || kind == Kind::Unmark) {
        askObject(msg("Status"));
        if (kind == Kind::Mark)
            askAmount(msg("For further turns"), words("until cleared"));
    } else if (kind == Kind::RollOnTable) {
        askObject(msg("Dice table"));
    } else if (kind == Kind::Count) {
        askObject(msg("Counter"));
        askAmount(msg("Change it by"), {});
        askSide(form, msg("If each side has one"), msg("Both sides"), effect);
    } else {
        askSide(form, msg("Winner"), msg("Neither side"), effect);
    }
    if (effect().isOnUnits())
        askWhom(form, effect);
}

void editEffects(HouseForm& form, const Lens<QList<Consequence>>& effects) {
    for (qsizetype index = 0; index < effects().size(); ++index) {
        HouseForm line = form.inset(words("Effect %1", index + 1));
        line.addBelow(divider());
        editEffect(line, effects / index);
        offerToRemove(line, effects, index, words("Remove"));
    }
}

void offerEffect(HouseForm& form, const Lens<QList<Consequence>>& effects, Whom usual) {
    form.button(words("Add an effect"), [form, effects, usual] {
        effects() << Consequence{.whom = usual, .amount = Amount{.plus = 1}};
        form.desk().keep();
        form.desk().redraw(words("%1: %2", form.nameOf(words("Effect %1", effects().size())), words("Effect")));
    });
}

template <class Element>
void editHappening(HouseForm& form, const QString& when, const Lens<Element>& element) {
    HouseForm panel = form.panel({});
    panel.addBelow(label(when, Type::Strong));
    panel.text(msg("Words for the log"), 360, element / &Happening::text);
    offerEffect(panel, element / &Happening::effects, Whom::All);
    editEffects(panel, element / &Happening::effects);
}

void editReminder(HouseForm& form, const Lens<SheetReminder>& reminder) {
    form.text(msg("Reminder"), 400, reminder / &SheetReminder::text);
    askPhase(form, msg("Every phase"), reminder / &SheetReminder::phase);
    form.newLine();
    askTroops(form, reminder / &SheetReminder::troops);
}

void editTable(HouseForm& form, const Lens<Table>& table) {
    form.text(msg("Name"), 240, table / &Item::name);
    form.amount(msg("Dice"), table().dice, [table](const std::optional<Amount>& dice) { table().dice = *dice; });
    askPhase(form, msg("Every phase"), table / &Table::phase);
    form.flag(msg("Falls due in that phase"), table / &Table::fallsDue);
    form.newLine();
    if (table().forUnit)
        form.leaveRoomForLabels();
    form.flag(msg("A unit rolls"), table / &Table::forUnit, HouseForm::Then::Redraw);
    if (table().forUnit)
        askTroops(form, table / &Table::troops);

    const Lens<QList<TableRow>> rows = table / &Table::rows;
    for (qsizetype index = 0; index < rows().size(); ++index) {
        const Lens<TableRow> row = rows / index;
        HouseForm panel = form.panel(words("Row %1", index + 1));
        panel.number(msg("From##score"), -highestNumber, row / &TableRow::from);
        panel.number(msg("To##score"), -highestNumber, row / &TableRow::to);
        panel.text(msg("Result"), 360, row / &Happening::text);
        offerEffect(panel, row / &Happening::effects, table().forUnit ? Whom::Unit : Whom::Pick);
        offerToRemove(panel, rows, index, words("Remove the row"));
        editEffects(panel, row / &Happening::effects);
    }
    const auto addRow = [&desk = form.desk(), table, rows] {
        const int from = rows().isEmpty() ? table().dice.lowest() : qMin(highestNumber, rows().last().to + 1);
        rows() << TableRow{{}, from, qBound(from, table().dice.highest(), highestNumber)};
        desk.keep();
        desk.redraw(words("%1: %2", words("Row %1", rows().size()), words("To##score")));
    };
    form.button(words("Add a row"), addRow, Button::Look::Plain);
}

void editEvent(HouseForm& form, const Lens<Event>& event) {
    form.text(msg("Name"), 240, event / &Item::name);
    form.number(msg("Turn"), 1, event / &Event::turn);
    askPhase(form, msg("The first of the turn"), event / &Event::phase);
    form.newLine();
    if (event().dice)
        form.leaveRoomForLabels();
    form.field(
        YesNo{"rolled", msg("Roll for it, from that turn on")}, 0, event().dice.has_value(),
        [event](const Value& rolled) { event().dice = rolled.toBool() ? std::optional(Amount{1}) : std::nullopt; },
        HouseForm::Then::Redraw);
    if (event().dice) {
        form.amount(msg("Dice"), event().dice, [event](const std::optional<Amount>& dice) { event().dice = dice; });
        form.number(msg("Needs at first"), -highestNumber, event / &Event::needs);
        form.number(msg("Easier each turn by"), 0, event / &Event::eases);
    }
    editHappening(form, words("When it happens"), event);
}

void editAction(HouseForm& form, const Lens<Action>& action) {
    form.text(msg("Name"), 240, action / &Item::name);
    form.flag(msg("Each side has one"), action / &Action::eachSide);
    editHappening(form, words("When it is used"), action);
}

void editCounter(HouseForm& form, const Lens<Counter>& counter) {
    form.text(msg("Name"), 240, counter / &Item::name);
    form.number(msg("Starts at"), 0, counter / &Counter::start);
    form.number(msg("Threshold"), 0, counter / &Counter::threshold);
    form.flag(msg("Each side has one"), counter / &Counter::eachSide);
    editHappening(form, words("When it reaches its threshold"), counter);
}

/// What the screen needs to know of one of the five kinds of thing on a sheet.
struct ItemKind {
    QString addTitle;
    QString explanation;
    std::function<QList<HousePage>()> pages;
    std::function<void()> add;
};

QString titleOf(const Item& item) {
    return item.name;
}
QString titleOf(const SheetReminder& reminder) {
    return reminder.text;
}

template <class Element>
ItemKind itemKind(HouseDesk& desk, const QString& stem, QList<Element> Sheet::*member, const Element& fresh,
                  void (*edit)(HouseForm&, const Lens<Element>&), const QString& name, const QString& addTitle,
                  const QString& explanation) {
    const Lens<QList<Element>> list = sheetOf(desk) / member;
    const auto pages = [=] {
        QList<HousePage> all;
        for (qsizetype index = 0; index < list().size(); ++index) {
            const auto fill = [=](HouseForm& form) {
                form.heading(name, explanation);
                edit(form, list / index);
                form.newLine();
                offerToRemove(form, list, index, words("Remove this from the sheet"));
            };
            const QString title = titleOf(list().at(index)).simplified();
            all << HousePage{stem + u':' + QString::number(index), title.isEmpty() ? name : title,
                             words("Scenario sheet"), fill};
        }
        return all;
    };
    const auto add = [=, sheet = sheetOf(desk)] {
        list() << fresh;
        if constexpr (std::is_base_of_v<Item, Element>)
            list().last().id = sheet().freeId(stem);
    };
    return {addTitle, explanation, pages, add};
}

QList<ItemKind> itemKinds(HouseDesk& desk) {
    return {itemKind(desk, "reminder", &Sheet::reminders, {}, editReminder, words("Reminder"), words("Add a reminder"),
                     words("Shown in its phase, when the side to play has such units.")),
            itemKind(desk, "table", &Sheet::tables, {.rows = {{{}, 1, 6}}}, editTable, words("Dice table"),
                     words("Add a dice table"), words("Each row logs a result, and may apply effects.")),
            itemKind(desk, "event", &Sheet::events, {}, editEvent, words("Event"), words("Add an event"),
                     words("Happens once: on a given turn, or on a score that eases each turn.")),
            itemKind(desk, "action", &Sheet::actions, {}, editAction, words("Once-per-battle action"),
                     words("Add a once-per-battle action"), words("A button that is on offer until it is used.")),
            itemKind(desk, "counter", &Sheet::counters, {}, editCounter, words("Counter"), words("Add a counter"),
                     words("Counts up or down, and does something at its threshold."))};
}

} // namespace

QList<HousePage> sheetPages(HouseDesk& desk) {
    QList<HousePage> pages;
    for (const ItemKind& kind : itemKinds(desk))
        pages << kind.pages();
    return pages;
}

void offerSheetItems(HouseForm& form, const std::function<void(const QString&)>& added) {
    HouseDesk& desk = form.desk();
    form.heading(words("Scenario sheet"), words("Your own tables and events, walked through like any other rule."));
    QList<ButtonSet::Item> tiles;
    for (const ItemKind& kind : itemKinds(desk)) {
        const auto add = [kind, added] {
            kind.add();
            added(kind.pages().last().id);
        };
        tiles << ButtonSet::Item{kind.addTitle, add, Button::Look::Tile, kind.explanation};
    }
    auto* set = new ButtonSet(8);
    form.addBelow(set);
    set->setItems(tiles, textPercent() > 130 ? 1 : 3);
}

} // namespace adjutant::ui
