#pragma once

#include <QStringList>

#include <concepts>

namespace adjutant {

/// A name that says what it names. It reads as the string that is on disk, but no string becomes one unasked, and
/// neither does an id of another kind.
template <class Kind>
class Id : public QString {
public:
    Id() = default;
    explicit Id(QString spelling) : QString(std::move(spelling)) {}
    template <std::derived_from<Kind> Narrower>
    Id(const Id<Narrower>& narrower) : QString(narrower) {}
};

template <class One, class Other>
concept UnrelatedKinds = !std::derived_from<One, Other> && !std::derived_from<Other, One>;

template <class One, class Other>
requires UnrelatedKinds<One, Other>
bool operator==(const Id<One>&, const Id<Other>&) = delete;
template <class One, class Other>
requires UnrelatedKinds<One, Other>
bool operator!=(const Id<One>&, const Id<Other>&) = delete;

namespace named {
struct Record {};
struct Unit : Record {};
struct Command : Record {};
struct Side : Record {};
struct Engagement : Record {};
struct Battle : Record {};
struct Procedure {};
struct Status {};
struct Chart {};
} // namespace named

/// Any of the next five. In a battle these are unique across all of them.
using RecordId = Id<named::Record>;
using UnitId = Id<named::Unit>;
using CommandId = Id<named::Command>;
/// Also an army's, which becomes its side's.
using SideId = Id<named::Side>;
using EngagementId = Id<named::Engagement>;
using BattleId = Id<named::Battle>;

using ProcedureId = Id<named::Procedure>;
using StatusId = Id<named::Status>;
using ChartId = Id<named::Chart>;

using UnitIds = QList<UnitId>;
using RecordIds = QList<RecordId>;

/// The same spellings as another type: respelt<QString>(units) to write them, respelt<UnitId>(strings) to read them.
template <class To, class From>
QList<To> respelt(const QList<From>& ids) {
    QList<To> converted;
    converted.reserve(ids.size());
    for (const From& id : ids)
        converted << To(id);
    return converted;
}

} // namespace adjutant

template <class Kind>
Q_DECLARE_TYPEINFO_BODY(adjutant::Id<Kind>, Q_RELOCATABLE_TYPE);
