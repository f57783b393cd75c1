// The Table's menu.
#include "widgets/table/table_screen.h"

#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "widgets/reference/rules_screen.h"
#include "widgets/table/top_bar.h"
#include "widgets/table/tv_window.h"

#include <QMenu>

namespace adjutant::ui {

void TableScreen::showMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& title, const std::function<void()>& action) {
        QAction* item = menu->addAction(QString(title).replace(u'&', "&&"));
        // Later, since some of these take this screen away.
        connect(item, &QAction::triggered, this, action, Qt::QueuedConnection);
        return item;
    };
    add(words("Keys") + "\t?", [this] { showPage(Page::Keys); });
    add(words("Rules"), [this] { shell_.showRules(table_.battle().rules); });
    if (BookForm(open_->session).size() > 0)
        add(words("Figures from your book"), [this] { showPage(Page::Book); });
    add(words("Print the rules sheet…"), [this] { printRuleSheet(shell_, table_.battle(), this); });
    add(words("Save the rules sheet…"), [this] { saveRuleSheet(shell_, table_.battle()); });
    add(words("Review the battle"), [this] { review(); });
    add(words("Scoreboard for a second screen"), [this] { showTv(); });
    add(words("Phones"), showPhones_);
    add(words("Rename the battle"), [this] {
        send(ask::Open{{action::set, wholeBattle, {.facts = {{"field", "name"}}}}});
    });
    add(words("Send a copy…"), [this] { shell_.sendCopy(); });
    menu->addSeparator();
    for (const BattleField<YesNo>& setting :
         {field::rollForUs, field::dieByDie, field::callFaces, field::showOdds, field::clock}) {
        const bool on = table_.battle().get(setting);
        QAction* item = add(setting.label.toString(), [this, key = setting.key, on] {
            send(ask::Set{wholeBattle, key, !on});
        });
        item->setCheckable(true);
        item->setChecked(on);
    }
    menu->addSeparator();
    add(words("Redo"), [this] { send(ask::Redo{}); })->setEnabled(open_->session.journal().redoTarget().has_value());
    for (const ProcedureId& id : {action::set, action::goTo, action::end})
        add(open_->session.rules().findProcedure(id)->title.toString(), [this, id] { send(ask::Open{{id}}); });
    menu->addSeparator();
    add(words("Settings"), [this] { shell_.showSettings(); });
    add(words("Home"), [this] { shell_.showHome(); });
    const QWidget* button = top_->menuButton();
    menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
}

void TableScreen::review() {
    shell_.showReview(open_->file->path());
}

void TableScreen::showTv() {
    if (!tv_)
        tv_ = new TvWindow(table_, this);
    tv_->show();
}

} // namespace adjutant::ui
