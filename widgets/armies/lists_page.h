#pragma once

#include "widgets/armies/list_table.h"
#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

#include <future>

class QComboBox;
class QMenu;
class QMimeData;

namespace adjutant::ui {

class ListEditor;

/// The library's army lists: loading, making, mending and sharing them. Each change is in the library before it is on
/// screen.
class ListsPage : public Card {
public:
    ListsPage(Shell& shell, const QString& rules);

    /// Opens an army's copy, and tells `mended` of each change. One that is not the library's is kept as a new list.
    void mend(const lists::ArmyList& copy, const std::function<void(const lists::ArmyList&)>& mended);
    /// These read on another thread, and open the list when it is ready.
    void load(const QStringList& paths);
    void paste(const QMimeData* data);
    /// Takes in what another window has saved.
    void catchUp();

    std::function<void()> closed;
    std::function<void(const lists::ArmyList&)> startArmy;

private:
    struct Step {
        lists::ArmyList before;
        lists::ArmyList after;
    };

    QWidget* buildBar();
    void fillMore(QMenu* menu);
    void showRules(const QString& rules, const QString& list = {});
    void open(const std::optional<lists::ArmyList>& list);
    void refresh();

    bool change(const ListTable::Edit& edit);
    bool save(lists::ArmyList list, const lists::ArmyList& before);
    void restore(QList<Step>& from, QList<Step>& to);
    bool add(lists::ArmyList list);
    void remove();
    void chooseFile(const QStringList& beside = {});
    void read(const std::function<lists::ArmyList()>& reading, const QStringList& paths);

    Shell& shell_;
    std::shared_ptr<const RuleSet> rules_;
    QList<lists::ArmyList> all_;
    std::optional<lists::ArmyList> list_;
    std::function<void(const lists::ArmyList&)> mended_;
    bool isRulesChosen_ = false; ///< by the player, so that a file is not taken for another game's
    QList<Step> done_;
    QList<Step> undone_;
    QComboBox* rulesBox_ = nullptr;
    QComboBox* listBox_ = nullptr;
    Button* undo_ = nullptr;
    QList<QWidget*> needingList_;
    QLabel* status_;
    QLabel* empty_;
    ListEditor* editor_;
    /// Last, so that the page waits for it before anything else goes.
    std::future<void> reading_;
};

} // namespace adjutant::ui
