#include "widgets/armies/list_choice.h"

#include "model/base/file_name.h"
#include "model/base/write_file.h"
#include "model/storage/kept_lists.h"

#include <QMenu>

namespace adjutant::ui {

QList<lists::ArmyList> listsOnOffer(Shell& shell, const RuleSet& rules) {
    QList<lists::ArmyList> all;
    shell.attempt([&] { all = keptLists(shell.library(), rules).lists; });
    for (const lists::ArmyList& list : lists::faceOf(rules).shipped())
        if (std::ranges::count(std::as_const(all), list.id, &lists::ArmyList::id) == 0)
            all << list;
    return all;
}

void chooseList(OpenArmy& open, const lists::ArmyList& list, const CommandId& ally) {
    open.change([&](Army& army) { lists::carry(army, list, open.rules(), ally); });
}

void popUpLists(QWidget* button, OpenArmy& open, const CommandId& ally) {
    popUpMenu(button, [&](QMenu* menu) {
        for (const lists::ArmyList& list : listsOnOffer(open.shell(), open.rules()))
            menu->addAction(menuTitle(list.name), button, [&open, list, ally] { chooseList(open, list, ally); });
        menu->addSeparator();
        menu->addAction(ally.isEmpty() ? words("No list") : words("The army's own list"), button,
                        [&open, ally] { open.change([&](Army& army) { lists::dropList(army, open.rules(), ally); }); });
    });
}

void popUpMenu(QWidget* button, const std::function<void(QMenu*)>& fill) {
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(menu);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    menu->setActiveAction(menu->actions().value(0));
}

QString menuTitle(const QString& text) {
    return text.simplified().left(80).replace(u'&', "&&");
}

void exportFile(Shell& shell, const QString& title, const QString& name, const QString& suffix,
                const std::function<QByteArray()>& bytes) {
    const QString path =
        shell.askFileToSave(title, portableFileName(name) + u'.' + suffix, suffix.toUpper() + " (*." + suffix + u')');
    if (!path.isEmpty() && shell.attempt([&] { writeFile(path, bytes()); }))
        shell.tell(msg("Written to %1", path), Tone::Good);
}

} // namespace adjutant::ui
