#pragma once

#include "model/procedure/question.h"

namespace adjutant {

/// A question that is kept on records, and only on those whose ids are among `Owners`. It can be asked like any other.
template <class Q, class... Owners>
struct Field : Q {
    using Q::Q;
    Field(Q question) : Q(std::move(question)) {}

    template <class IdType>
    static constexpr bool isKeptOn = (std::same_as<IdType, Owners> || ...);

    Field withDefault(const typename Q::Type& answer) const { return Q::withDefault(answer); }
    Field keyed(QString other) const { return Q::keyed(std::move(other)); }
    Field labelled(Text other) const { return Q::labelled(std::move(other)); }
    Field hinted(Text other) const { return Q::hinted(std::move(other)); }
};

template <class F, class IdType>
concept FieldOf = F::template isKeptOn<IdType>;

template <class Q>
using UnitField = Field<Q, UnitId>;
template <class Q>
using CommandField = Field<Q, CommandId>;
/// Of an army, and of its side in a battle.
template <class Q>
using SideField = Field<Q, SideId>;
template <class Q>
using EngagementField = Field<Q, EngagementId>;
template <class Q>
using BattleField = Field<Q, BattleId>;

} // namespace adjutant
