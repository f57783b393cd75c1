#pragma once

#include "widgets/armies/open_army.h"

class QMenu;

namespace adjutant::ui {

/// The library's lists for a rule set, and then those of its own that the library has no version of.
QList<lists::ArmyList> listsOnOffer(Shell& shell, const RuleSet& rules);

/// Gives the army, or an allied command, its copy. No unit's points change.
void chooseList(OpenArmy& open, const lists::ArmyList& list, const CommandId& ally = {});

/// Drops the lists on offer down from `button`.
void popUpLists(QWidget* button, OpenArmy& open, const CommandId& ally = {});

/// Shows a menu below a button, and deletes it when it closes.
void popUpMenu(QWidget* button, const std::function<void(QMenu*)>& fill);
/// A player's text as the title of a menu's item.
QString menuTitle(const QString& text);
/// Asks where, writes the file, and tells how it went.
void exportFile(Shell& shell, const QString& title, const QString& name, const QString& suffix,
                const std::function<QByteArray()>& bytes);

} // namespace adjutant::ui
