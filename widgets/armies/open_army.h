#pragma once

#include "model/army/army_edit.h"
#include "model/house/rules_in_force.h"
#include "model/lists/tally.h"
#include "widgets/common/shell.h"

#include <memory>

namespace adjutant::ui {

/// Its rule set, with the prices of the house rules that it is built under.
std::shared_ptr<const RuleSet> rulesOfArmy(const Library& library, const Army& army);

/// Whether its rule set or its list gives points.
bool hasPoints(const Army& army, const RuleSet& rules);

/// The army being edited. Each change is in the library before it is on screen, and can be undone.
class OpenArmy {
public:
    OpenArmy(Shell& shell, Army army);

    Shell& shell() const { return shell_; }
    const Army& army() const { return army_; }
    const RuleSet& rules() const { return *rules_; }
    /// The player's own first.
    QList<TroopType> troopTypes() const;

    /// A unit, a command or, if empty, the army.
    const RecordId& selection() const { return selection_; }
    void select(const RecordId& id);
    /// The one that is or holds the selection, or else the last: where new units go.
    CommandId selectedCommand() const;
    /// Of that command's list. Null if it has none. It lasts until the next change.
    const lists::Tally* tally() const;
    /// Null unless a unit is selected that was made from that list.
    const lists::ListEntry* selectedEntry() const;

    /// If `edit` or the library throws an Error, the player is told and nothing changes. Changes in a row with the same
    /// `subject`, such as the letters of one name, are undone together.
    bool change(const std::function<void(Army&)>& edit, const QString& subject = {});
    bool changeAndSelect(const std::function<RecordId(Army&)>& edit);
    void setName(const RecordId& id, const QString& name);
    /// No value removes the field.
    void setField(const RecordId& id, const QString& key, const Value& value);
    void removeSelection();

    /// Takes in what another window has saved. Undoing then leaves that alone.
    void catchUp();

    bool canUndo() const { return !done_.isEmpty(); }
    bool canRedo() const { return !undone_.isEmpty(); }
    void undo() { restore(done_, undone_); }
    void redo() { restore(undone_, done_); }

    /// The optional rules that the army is checked against. The library remembers them beside it.
    const Fields& options() const { return options_; }
    void setOptions(const Fields& options);
    /// The name of the house rules that it is priced by, or empty. The library remembers this too.
    QString houseRules() const;
    void setHouseRules(const QString& name);

    /// After each change of the army, the selection or the options.
    void onChange(const std::function<void()>& listener) { listeners_ << listener; }

private:
    struct Moment {
        Army army;
        RecordId selection;
    };

    bool keep(Moment next, const QString& subject);
    void restore(QList<Moment>& from, QList<Moment>& to);
    void announce();

    Shell& shell_;
    Army army_;
    std::shared_ptr<const RuleSet> rules_;
    Fields options_;
    RecordId selection_;
    QString lastSubject_;
    mutable std::optional<std::shared_ptr<const lists::Tally>> tally_;
    QList<Moment> done_;
    QList<Moment> undone_;
    QList<std::function<void()>> listeners_;
};

} // namespace adjutant::ui
