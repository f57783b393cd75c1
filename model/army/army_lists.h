#pragma once

#include "model/army/army.h"

namespace adjutant {

/// What players are shown when they enter the rows of an army list from their book.
struct ListForm {
    Text hint;
    /// Shown when the army names no list.
    Text noList;
    QList<Question> columns;
};

/// For a rule set whose armies are drawn from lists that players may enter: see ArmyFace::lists.
/// An army carries the rows of its lists among its fields, so they go wherever it goes.
class ArmyLists {
public:
    explicit ArmyLists(ListForm form) : form_(std::move(form)) {}
    ArmyLists(const ArmyLists&) = delete;
    ArmyLists& operator=(const ArmyLists&) = delete;
    virtual ~ArmyLists() = default;

    const ListForm& form() const { return form_; }
    /// Keys of the lists that an army draws on, its own first.
    virtual QStringList listsOf(const Army& army) const = 0;
    virtual Text nameOfList(const QString& list) const = 0;
    /// In a few words: "Hoplites 8–24".
    virtual Text describeRow(const Fields& row) const = 0;
    /// The rows that ship with the rule set, if any.
    virtual QList<Fields> knownRows(const QString& list) const = 0;

    /// The army's own rows, or else the known ones.
    QList<Fields> rowsInForce(const Army& army, const QString& list) const;

private:
    ListForm form_;
};

/// The rows that an army carries for a list. Throws an Error if a damaged file has left them unreadable.
QList<Fields> carriedRows(const Record& army, const QString& list);
/// With no rows, the army carries none for that list.
void carryRows(Record& army, const QString& list, const QList<Fields>& rows);
Record withoutRows(Record army);

} // namespace adjutant
