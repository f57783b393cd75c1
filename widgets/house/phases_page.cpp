#include "model/rules/registry.h"
#include "widgets/house/pages.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace adjutant::ui {
namespace {

using namespace house;

QString placeOf(qsizetype index) {
    return words("Phase %1", index + 1);
}

void editPhase(HouseForm& form, const Lens<QList<OwnPhase>>& phases, qsizetype index) {
    HouseDesk& desk = form.desk();
    const auto rules = ruleSet(desk.house.rules);
    const QList<OwnPhase> all = ownPhasesOf(desk.house);
    const OwnPhase& phase = all[index];
    const bool needed = isNeeded(*rules, phase.id);

    const auto rename = [=](const Value& name) { phases()[index].name = name.toString(); };
    auto* name = static_cast<QLineEdit*>(form.field(Words{"name", msg("Name")}, 260, phase.name, rename));
    for (const Phase& standard : rules->info().phases)
        if (standard.id == phase.id)
            name->setPlaceholderText(standard.name.toString());

    const Choice<PhaseKind> when{"when",
                                 msg("When"),
                                 {{"setup", msg("Before the first turn")},
                                  {"start", msg("Once, as the turn starts")},
                                  {"each-side", msg("Each side in turn")},
                                  {"end", msg("Once, as the turn ends")}}};
    const auto retime = [=](const Value& value) { phases()[index].kind = when.read(value); };
    form.field(when, 180, when.write(phase.kind), retime, HouseForm::Then::Redraw)->setEnabled(!needed);

    const auto offerMove = [&](const QString& title, qsizetype to) {
        const auto move = [=, &desk] {
            phases().move(index, to);
            desk.keep();
            desk.redraw(words("%1: %2", placeOf(to), title));
        };
        form.button(title, move)->setEnabled(to >= 0 && to < all.size() && all[to].kind == phase.kind);
    };
    offerMove(words("Earlier"), index - 1);
    offerMove(words("Later"), index + 1);
    if (!needed && all.size() > 1)
        form.button(words("Remove"),
                    [=, &desk] { desk.discard(msg("The phase is removed."), [&] { phases().removeAt(index); }); });
}

void editPhases(HouseForm& form) {
    HouseDesk& desk = form.desk();
    // The rule set's phases become the players' own only when one of them is changed.
    const Lens<QList<OwnPhase>> phases = [&desk]() -> QList<OwnPhase>& {
        return desk.house.phases = ownPhasesOf(desk.house);
    };
    form.heading(words("Phases"), words("Rename them, reorder them, or add your own."));
    for (qsizetype index = 0; index < ownPhasesOf(desk.house).size(); ++index) {
        HouseForm line = form.line(placeOf(index), index == 0);
        editPhase(line, phases, index);
    }
    const auto add = [&desk, phases] {
        QString id;
        for (int number = 1; id.isEmpty() || std::ranges::count(phases(), id, &OwnPhase::id) > 0; ++number)
            id = "phase-" + QString::number(number);
        phases() << OwnPhase{id, words("New phase")};
        desk.keep();
        const QList<OwnPhase>& all = phases();
        desk.redraw(words("%1: %2", placeOf(std::ranges::find(all, id, &OwnPhase::id) - all.begin()), words("Name")));
    };
    form.button(words("Add a phase"), add, Button::Look::Plain);
    form.button(
        words("Restore the defaults"),
        [&desk] { desk.discard(msg("The rule set's own phases are back."), [&] { desk.house.phases.clear(); }); },
        Button::Look::Plain);
    if (!isBlank(*desk.book->rules))
        return;
    form.addBelow(divider());
    const Lens<QString> contact = mechanicsOf(desk) / &Mechanics::contactPhase;
    auto* list = static_cast<QComboBox*>(form.field(OneOf{"phase", msg("Contact is declared in")}, 260, contact(),
                                                    [contact](const Value& phase) { contact() = phase.toString(); }));
    desk.follow([&desk, list] {
        const QSignalBlocker quiet(list);
        list->clear();
        list->addItem(words("Any phase"), QString());
        for (const Phase& phase : phasesInForce(desk.house))
            list->addItem(phase.name.toString(), phase.id);
        list->setCurrentIndex(list->findData(desk.house.sheet.mechanics.contactPhase));
    });
}

} // namespace

HousePage phasesPage(const HouseDesk& desk) {
    return {.id = "phases",
            .title = words("Phases"),
            .fill = editPhases,
            .fault = desk.faultIn(house::Fault::Part::Phases)};
}

} // namespace adjutant::ui
