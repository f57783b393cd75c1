// The players' values, statuses and troop types, as a copy of a rule set.
#include "model/army/army_face.h"
#include "model/army/roster_lore.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/wording.h"
#include "model/house/rulebook.h"

namespace adjutant::house {
namespace {

using Lasts = OwnStatus::Lasts;

QList<StatusKind> statusesWith(const RuleSet& base, const QList<OwnStatus>& own) {
    QList<StatusKind> kinds = isBlank(base) && !own.isEmpty() ? QList<StatusKind>() : base.info().statuses;
    for (const OwnStatus& status : own) {
        const StatusKind* usual = base.findStatus(StatusId(status.id));
        kinds << StatusKind{.id = StatusId(status.id),
                            .name = toText(status.name),
                            .quickWords = usual ? usual->quickWords : Text(),
                            .offTable = status.lasts == Lasts::OffTable,
                            .rallies = status.lasts == Lasts::UntilRallied};
    }
    return kinds;
}

/// So that "6 Highlanders, rifle, fanatic" is understood in a typed list.
std::shared_ptr<const RosterLore> loreWith(const RuleSet& base, const QList<OwnValue>& values) {
    RosterLore lore = base.army().lore ? *base.army().lore : RosterLore();
    for (const OwnValue& value : values) {
        const QString name = QString(value.name).replace(u',', u' ');
        if (value.kind != OwnValue::Kind::Choice)
            lore.unitTerms << adjutant::Term{name,
                                             {{value.id, value.kind == OwnValue::Kind::YesNo ? Value(true) : Value()}}};
        for (const Item& option : value.options)
            lore.unitTerms << adjutant::Term{option.name, {{value.id, option.id}}};
    }
    return std::make_shared<const RosterLore>(lore);
}

} // namespace

bool isBlank(const RuleSet& rules) {
    return rules.info().procedures.isEmpty();
}

Question questionOf(const OwnValue& value) {
    const Text name = toText(value.name);
    if (value.kind == OwnValue::Kind::YesNo)
        return YesNo{value.id, name};
    if (value.kind == OwnValue::Kind::Number)
        return Count{value.id, name, value.lowest, value.highest}.withDefault(
            std::clamp(0, value.lowest, value.highest));
    OneOf choice{value.id, name};
    for (const Item& option : value.options)
        choice.alternatives << Alternative{option.id, toText(option.name)};
    return choice.withDefault(value.options.value(0).id);
}

QList<OwnStatus> ownStatusesOf(const RuleSet& base, const Mechanics& mechanics) {
    if (!mechanics.statuses.isEmpty() || !isBlank(base))
        return mechanics.statuses;
    const QList<StatusKind> shared = withSharedStatuses({});
    QList<OwnStatus> usual;
    for (const StatusKind& kind : base.info().statuses)
        if (!itemWithId(shared, kind.id))
            usual << OwnStatus{{kind.id, kind.name.toString()}, kind.offTable ? Lasts::OffTable : Lasts::UntilRallied};
    return usual;
}

std::shared_ptr<const RuleSet> withOwnUnits(const std::shared_ptr<const RuleSet>& base, const Mechanics& mechanics) {
    if (!mechanics.changesUnits())
        return base;
    RuleSetInfo info = base->info();
    if (!mechanics.strengthName.trimmed().isEmpty())
        info.strengthName = toText(mechanics.strengthName.simplified());
    QList<Question> fields;
    for (const OwnValue& value : mechanics.values)
        fields << questionOf(value);
    info.unitFields = isBlank(*base) ? fields + info.unitFields : info.unitFields + fields;
    info.statuses = statusesWith(*base, mechanics.statuses);
    QList<TroopType> types;
    for (const OwnTroops& troops : mechanics.troops) {
        types << TroopType{troops.id, toText(troops.name), troops.fields};
        // What is left of a value that has since been removed.
        types.last().fields.removeIf([&](const auto& held) {
            return held.key() != field::strength.key && !findQuestion(info.unitFields, held.key());
        });
    }
    info.troopTypes = isBlank(*base) && !types.isEmpty() ? types : types + info.troopTypes;

    PlayFace play = base->play();
    play.suffer = [base, own = mechanics.statuses](Play& suffering, const UnitId& unit, const StatusId& status) {
        const OwnStatus* kind = itemWithId(own, status);
        if (kind && !isBlank(*base)) // whose own code knows nothing of it
            takeStatus(suffering, unit, status);
        else
            base->play().suffer(suffering, unit, status);
        if (kind && kind->lasts == Lasts::ThisTurn)
            suffering.give(unit, status, suffering.turn());
    };
    play.rally = [base, own = mechanics.statuses](Play& rallying, const UnitId& unit) {
        base->play().rally(rallying, unit);
        for (const OwnStatus& status : own)
            if (status.lasts == Lasts::UntilRallied)
                rallying.clear(unit, StatusId(status.id));
    };
    DisplayFace display = base->display();
    const QList<StatusKind> added = info.statuses.mid(info.statuses.size() - mechanics.statuses.size());
    display.badges = [base, added](const Battle& battle, const Unit& unit) {
        Unit marked = unit;
        marked.statuses.removeIf([&](const auto& held) { return !itemWithId(added, held.key()); });
        Unit rest = unit;
        rest.statuses.removeIf([&](const auto& held) { return marked.is(held.key()); });
        const QList<Badge> theirs = base->display().badges(battle, rest);
        return marked.onTable() ? theirs + statusBadges(added, marked) : statusBadges(added, marked) + theirs;
    };
    ArmyFace army = base->army();
    army.lore = loreWith(*base, mechanics.values);
    army.applies = [base, own = idsOf(mechanics.values) + idsOf(mechanics.statuses)](const Unit& unit,
                                                                                     const QString& key) {
        return own.contains(key) || base->army().applies(unit, key);
    };
    return std::make_shared<RuleSet>(info, play, display, army);
}

} // namespace adjutant::house
