#include "model/house/rules_in_force.h"
#include "model/house/samples.h"
#include "widgets/house/pages.h"
#include "widgets/reference/rules_screen.h"

#include <QLineEdit>

namespace adjutant::ui {
namespace {

using namespace house;

void fillOverview(HouseForm& form, const OverviewActions& actions) {
    HouseDesk& desk = form.desk();
    const auto attempting = [&desk](const std::function<void()>& action) {
        return [&desk, action] { desk.shell.attempt(action); };
    };
    form.heading(ruleSet(desk.house.rules)->info().name.toString());
    auto* name = new QLineEdit(desk.house.name);
    name->setAccessibleName(words("Name"));
    name->setMaxLength(200);
    QObject::connect(name, &QLineEdit::editingFinished, name, [&desk, name, rename = actions.rename] {
        if (name->isModified() && !desk.shell.attempt([&] { rename(name->text().simplified()); }))
            name->setText(desk.house.name);
        name->setModified(false);
    });
    form.add(words("Name"), 300, name);
    form.button(words("Duplicate"), attempting([&desk, add = actions.add] { add(desk.house); }), Button::Look::Plain);
    form.button(words("Delete"), attempting(actions.remove), Button::Look::Plain);

    form.subheading(words("Quick reference sheet"), words("These rules on one page, to lie beside the table."));
    form.button(words("Print…"),
                attempting([&desk] { printRuleSheet(desk.shell, muster(sampleBattle(desk.house)), nullptr); }),
                Button::Look::Plain);
    form.button(words("Save as PDF…"),
                attempting([&desk] { saveRuleSheet(desk.shell, muster(sampleBattle(desk.house))); }),
                Button::Look::Plain);
    if (isBlank(*desk.book->rules)) {
        form.subheading(
            words("Templates"),
            words(
                "Go down the list at the left with your page beside you, or start from a copy of one of these games."));
        for (const HouseRules& game : templates())
            form.button(game.name, attempting([game, add = actions.add] { add(game); }), Button::Look::Plain);
    }
    form.addBelow(divider());
    offerSheetItems(form, actions.open);
}

} // namespace

HousePage overviewPage(const OverviewActions& actions) {
    return {"overview", words("Overview"), {}, [actions](HouseForm& form) { fillOverview(form, actions); }};
}

} // namespace adjutant::ui
