#pragma once

#include "model/house/house_rules.h"

namespace adjutant {
class Library;
} // namespace adjutant

namespace adjutant::ui {

/// The house rules in a library, which another window may be changing too. Those with no name are the book figures
/// that it keeps for every battle.
class HouseShelf {
public:
    explicit HouseShelf(Library& library) : library_(library) {}

    QMap<QString, QJsonObject> documents(const QString& rules) const;
    QString freeName(const QString& rules, const QString& wanted) const;
    /// The rule set whose house rules were changed last.
    QString lastEdited() const;

    /// `read` is what is open, as it was last read or saved. Returns them as they are now kept, with whatever another
    /// window has changed since.
    house::HouseRules store(const house::HouseRules& house, const house::HouseRules& read) const;
    void remove(const QString& rules, const QString& name) const;

    /// With the changes of both windows.
    static house::HouseRules merged(house::HouseRules base, const house::HouseRules& ours,
                                    const house::HouseRules& theirs);

private:
    Library& library_;
};

} // namespace adjutant::ui
