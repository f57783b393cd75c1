#include "model/roster/catalogue/shape.h"

#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

constexpr int largestCrew = 6;
constexpr int largestUnit = 999;

struct Size {
    int least = 0;
    int most = countless;

    void tighten(const Constraint& constraint, double value) {
        if (!constraint.isMost)
            least = qMax(least, static_cast<int>(std::clamp<double>(value, 0, largestUnit)));
        else if (value >= 0 && value < largestUnit)
            most = qMin(most, static_cast<int>(value));
    }
    bool operator==(const Size&) const = default;
};

/// Returns whether it is the same in every army.
bool settleSize(Item& item, const Context& context) {
    const QList<Constraint> constraints = constraintsOf(item, Bound::InUnit, context.tree());
    bool isSure = true;
    auto cases = casesOf(context.anyArmy().withOpenOptions().with(item), [&](Situation& situation) {
        Size size;
        for (const Constraint& constraint : constraints) {
            const qsizetype assumed = situation.assumed().size();
            if (const auto value = situation.bound(constraint, item.modifiers, &item);
                value && situation.assumed().size() == assumed)
                size.tighten(constraint, *value);
            else
                isSure = false;
        }
        return size;
    });
    cases.removeIf([](const Case<Size>& each) { return each.result.most == 0; }); // it is then not on offer
    Size widest = cases.isEmpty() ? Size() : cases.first().result;
    for (const auto& [when, size] : std::as_const(cases)) {
        isSure &= size == widest;
        widest = {qMin(widest.least, size.least), qMax(widest.most, size.most)};
    }
    item.least = widest.least;
    item.most = qMax(widest.least, widest.most);
    return isSure && !cases.isEmpty();
}

bool isInBoundedGroup(const Item& item) {
    for (const Item* group = item.parent; group && group->isGroup(); group = group->parent)
        if (group->least > 0 || group->most < countless || !group->constraints.isEmpty())
            return true;
    return false;
}

void chooseBody(Item& entry) {
    const auto likelihood = [&](const Item* item) {
        const bool isMany = item->most > largestCrew && (item->least > 1 || item->node->type != u"upgrade");
        const bool isModel = item->node->type == u"model" || (item->node->type == u"unit" && item->least > 0);
        // Of "this chief or that one", neither is always there.
        const bool isRival = item->parent->isGroup() && item->parent->most == 1 && item->parent->members().size() > 1;
        return std::tuple(item->part == Part::Option && (isModel || isMany) && !isRival, item->least > 0, isMany,
                          item->cost > 0, sharesStem(item->name, entry.name), isMany ? item->least : item->cost);
    };
    const QList<Item*> members = entry.members();
    const auto best = std::ranges::max_element(members, std::less(), likelihood);
    if (best == members.end() || !std::get<0>(likelihood(*best)))
        return;
    Item& body = **best;
    // An entry with a price of its own is one man or machine, and the models in it are his mount, crew or guard.
    if (entry.cost > 0 && (body.least == 0 || (body.cost == 0 && body.most <= largestCrew && body.most > 1)))
        return;
    body.part = Part::Body;
    body.least = qMax(1, body.least);
}

/// A group around the body bounds the unit's size, and is no choice.
void dissolveGroupsAround(Item& body, const Context& context) {
    for (Item* group = body.parent; group->isGroup(); group = group->parent) {
        if (group->members().size() == 1) {
            body.least = qMax(body.least, group->least);
            body.most = qMax(body.least, qMin(body.most, group->most));
        } else if (group->least > body.least || group->most < countless) {
            context.omissions.add(Omission::Constraint, group->place());
        }
        group->least = 0;
        group->most = countless;
    }
}

} // namespace

QString freshId(const QString& wanted, QSet<QString>& taken) {
    const QString stem = wanted.isEmpty() ? "id" : wanted.left(60);
    QString id = stem;
    for (qsizetype number = taken.size(); taken.contains(id); ++number)
        id = stem + u'-' + QString::number(number);
    taken << id;
    return id;
}

void shape(Item& entry, bool countsModels, const Context& context) {
    const QList<Item*> parts = entry.flattened().mid(1);
    QSet<QString> ids;
    entry.part = Part::Entry;
    entry.least = entry.most = 1;
    for (Item* item : parts) {
        item->part = item->isGroup() ? Part::Group : Part::Option;
        // A condition tells the unit's own option from those of the whole army by its id.
        item->listId = freshId("own-" + (item->link ? item->link : item->node)->id, ids);
        Size size;
        for (const Constraint& constraint : constraintsOf(*item, Bound::InUnit, context.tree()))
            if (std::ranges::count(item->modifiers, constraint.id, &Modifier::field) == 0)
                size.tighten(constraint, constraint.query.value);
        item->least = size.least;
        item->most = qMax(size.least, size.most);
    }
    QSet<const Item*> steady;
    for (Item* item : parts) {
        const Offer offer = item->parent->part == Part::None ? Offer{.isEver = false} : offerOf(*item, context);
        if (!offer.isEver)
            item->part = Part::None;
        else if (!settleSize(*item, context))
            context.omissions.add(Omission::Size, item->place());
        else if (offer.isSure && offer.whenNot.isEmpty())
            steady << item;
    }
    if (countsModels)
        chooseBody(entry);
    for (Item* item : parts) {
        if (item->part == Part::Body)
            dissolveGroupsAround(*item, context);
        else if (item->part == Part::Option && steady.contains(item) && item->least == item->most &&
                 !isInBoundedGroup(*item) && constraintsOf(*item, Bound::InArmy, context.tree()).isEmpty())
            item->part = Part::Folded;
    }
}

const Item* bodyOf(const Item& entry) {
    const QList<Item*> members = entry.members();
    const auto found = std::ranges::find(members, Part::Body, &Item::part);
    return found == members.end() ? nullptr : *found;
}

} // namespace adjutant::roster::catalogue
