#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// A list as tables of cells to type over, so that the window needs to know none of its terms.
namespace adjutant::roster {

enum class ListPart : std::uint8_t { Entries, Categories, Variants, Allies, NotRead, Options, Groups };

struct GridColumn {
    Text heading;
    Text hint;
    int width = 10;        ///< in letters
    bool isSwitch = false; ///< its cells are "1" or empty
};

class ListGrid {
public:
    /// Options and groups are those of `entry`. `rules` must outlast it.
    static std::shared_ptr<const ListGrid> of(ListPart part, const RuleSet& rules, const QString& entry = {});
    virtual ~ListGrid() = default;

    virtual QList<GridColumn> columns() const = 0;
    virtual QList<QStringList> cells(const lists::ArmyList& list) const = 0;
    /// One past the last row adds a row. Throws an Error that names the column; the list is then to be dropped.
    virtual void set(lists::ArmyList& list, int row, int column, const QString& typed) const = 0;
    /// Throws an Error if a condition still names it.
    virtual void remove(lists::ArmyList& list, int row) const = 0;
    virtual void move(lists::ArmyList& list, int from, int to) const = 0;
};

/// What a list allows the choices of an army and its commands to be: "Plains, Forest, Brilliant".
QString allowedText(const lists::ArmyList& list, const RuleSet& rules);
void readAllowed(lists::ArmyList& list, const RuleSet& rules, const QString& typed);

} // namespace adjutant::roster
