// What units are in the players' own game: values, statuses and troop types; and what a roll asks.
#include "model/house/sentences.h"
#include "model/rules/registry.h"
#include "widgets/house/pages.h"

#include <QLineEdit>

namespace adjutant::ui {
namespace {

using namespace house;

/// Throws an Error for a name that a phrase could not tell from another.
Item newWord(const HouseDesk& desk, const QString& name, const QString& stem) {
    QStringList taken;
    for (const auto& term : desk.book->vocabulary.terms())
        taken << term->question.key;
    taken << idsOf(desk.book->rules->info().statuses);
    const QString id = idFrom(name, {}).isEmpty() ? idFrom(name, stem, taken) : idFrom(name, stem);
    require(!taken.contains(id) && desk.book->clashOf({id, name}).isEmpty(),
            msg("“%1” means something else already", name));
    return {id, name};
}

void editValues(HouseForm& form, const Lens<QList<OwnValue>>& values, const Text& adding, const QString& example,
                const std::function<QString(qsizetype)>& placeOf) {
    const Text holds = msg("Can be");
    for (qsizetype index = 0; index < values().size(); ++index) {
        const Lens<OwnValue> value = values / index;
        HouseForm line = form.line(placeOf(index), index == 0);
        line.text(msg("Name"), 170, value / &Item::name);
        line.whenDone(
            holds, 300, value().holds(), [value](const QString& typed) { value().hold(typed); }, words("yes or no"));
        offerToRemove(line, values, index);
    }
    form.adder(adding, example, [&desk = form.desk(), values, placeOf, holds](const QString& name) {
        values() << OwnValue{newWord(desk, name, "value")};
        return words("%1: %2", placeOf(values().size() - 1), holds);
    });
}

void editStatuses(HouseForm& form) {
    HouseDesk& desk = form.desk();
    const auto base = ruleSet(desk.house.rules);
    // The usual ones become the players' own only when one of them is changed.
    const Lens<QList<OwnStatus>> statuses = [&desk, base]() -> QList<OwnStatus>& {
        Mechanics& mechanics = desk.house.sheet.mechanics;
        return mechanics.statuses = ownStatusesOf(*base, mechanics);
    };
    const Choice<OwnStatus::Lasts> lasts{"lasts",
                                         msg("Lasts"),
                                         {{"cleared", msg("Until it is cleared")},
                                          {"rallied", msg("Until the unit rallies")},
                                          {"turn", msg("To the end of the turn")},
                                          {"off", msg("The unit leaves the table")}}};
    const auto placeOf = [](qsizetype index) { return words("Status %1", index + 1); };
    const QList<OwnStatus> all = ownStatusesOf(*base, desk.house.sheet.mechanics);
    for (qsizetype index = 0; index < all.size(); ++index) {
        HouseForm line = form.line(placeOf(index), index == 0);
        line.field(Words{"name", msg("Name")}, 170, all[index].name,
                   [=](const Value& name) { statuses()[index].name = name.toString(); });
        line.field(lasts, 220, lasts.write(all[index].lasts),
                   [=](const Value& value) { statuses()[index].lasts = lasts.read(value); });
        if (all.size() > 1 || !isBlank(*base))
            offerToRemove(line, statuses, index);
    }
    form.adder(msg("Another status"), words("Square"), [&desk, statuses, placeOf, lasts](const QString& name) {
        const Item item = newWord(desk, name, "status");
        statuses() << OwnStatus{item};
        return words("%1: %2", placeOf(statuses().size() - 1), lasts.label);
    });
}

void editUnits(HouseForm& form) {
    const Lens<Mechanics> mechanics = mechanicsOf(form.desk());
    form.heading(words("Units"));
    static_cast<QLineEdit*>(form.text(msg("Their strength is counted in"), 200, mechanics / &Mechanics::strengthName))
        ->setPlaceholderText(ruleSet(form.desk().house.rules)->info().strengthName.toString());
    form.subheading(
        words("Values"),
        words("What each unit has: a range such as “6 to 9”, a list such as “rifle, musket”, or yes or no."));
    editValues(form, mechanics / &Mechanics::values, msg("Another value"), words("Morale"),
               [](qsizetype index) { return words("Value %1", index + 1); });
    form.subheading(words("Statuses"), words("The markers that a unit can be given."));
    editStatuses(form);
}

void editQuestions(HouseForm& form) {
    form.heading(words("Questions"),
                 words("What only the players can see, such as the range: “short, long”. A roll that "
                       "names one takes the first of its list, unless the players say otherwise."));
    editValues(form, mechanicsOf(form.desk()) / &Mechanics::questions, msg("Another question"), words("Range"),
               [](qsizetype index) { return words("Question %1", index + 1); });
}

void editTroops(HouseForm& form) {
    HouseDesk& desk = form.desk();
    const RuleSetInfo& info = desk.book->rules->info();
    const bool hasSample = isBlank(*desk.book->rules);
    const Lens<Mechanics> mechanics = mechanicsOf(desk);
    const Lens<QList<OwnTroops>> troops = mechanics / &Mechanics::troops;
    const std::array armies{msg("First army"), msg("Second army")};
    const auto placeOf = [](qsizetype index) { return words("Troop type %1", index + 1); };
    form.heading(words("Troop types"),
                 hasSample ? words("The army builder offers these. For “Play”, say how many each army has.")
                           : words("The army builder offers these."));
    for (std::size_t side = 0; hasSample && side < armies.size(); ++side)
        form.text(msg("%1: name", armies.at(side)), 200,
                  [mechanics, side]() -> QString& { return mechanics().armies.at(side); });
    QList<Question> fields{Count{field::strength.key, info.strengthName, 1, highestNumber}};
    fields << (hasSample ? info.unitFields.first(mechanics().values.size()) : info.unitFields);
    for (qsizetype index = 0; index < troops().size(); ++index) {
        const Lens<OwnTroops> type = troops / index;
        HouseForm line = form.line(placeOf(index), index == 0 || fields.size() > 4 || textPercent() > 120);
        line.text(msg("Name"), 150, type / &Item::name);
        for (const Question& field : std::as_const(fields))
            line.field(field, field.kind == AnswerKind::YesNo ? 0 : 52, type().fields.value(field.key),
                       [type, key = field.key](const Value& value) { type().fields.insert(key, value); });
        for (std::size_t side = 0; hasSample && side < armies.size(); ++side)
            line.number(armies.at(side), 0, [type, side]() -> int& { return type().sample.at(side); });
        offerToRemove(line, troops, index);
    }
    form.adder(msg("Another troop type"), words("Highlanders"),
               [troops, placeOf, strength = info.strengthName](const QString& name) {
                   troops() << OwnTroops{{idFrom(name, "troops", idsOf(troops())), name}, {{field::strength.key, 1}}};
                   return words("%1: %2", placeOf(troops().size() - 1), strength);
               });
}

} // namespace

QList<HousePage> unitPages(HouseDesk& desk) {
    const QString group = ownRulesGroup(desk);
    const auto ofUnits = [&desk] {
        const Mechanics& mechanics = desk.house.sheet.mechanics;
        return sentencesFor(mechanics.values) + sentencesFor(ownStatusesOf(*ruleSet(desk.house.rules), mechanics));
    };
    return {{.id = "units",
             .title = words("Units"),
             .group = group,
             .fill = editUnits,
             .fault = desk.faultIn(house::Fault::Part::Units),
             .sentences = ofUnits},
            {.id = "troops",
             .title = words("Troop types"),
             .group = group,
             .fill = editTroops,
             .fault = desk.faultIn(house::Fault::Part::Troops)},
            {.id = "questions",
             .title = words("Questions"),
             .group = group,
             .fill = editQuestions,
             .fault = desk.faultIn(house::Fault::Part::Questions),
             .sentences = [&desk] { return sentencesFor(desk.house.sheet.mechanics.questions); }}};
}

} // namespace adjutant::ui
