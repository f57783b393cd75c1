#include "model/roster/catalogue/variants.h"

#include "model/base/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

constexpr int mostVariants = 500;

struct Pick {
    QStringList ids;
    QString name;
};

Pick pickOf(const Item& item) {
    return {{item.node->id, (item.link ? item.link : item.node)->id}, item.name};
}

void addSet(QString set, const QList<Pick>& picks, const Context& context) {
    Meanings& meanings = context.meanings;
    if (picks.size() == 1) {
        meanings.given += QSet(picks.first().ids.begin(), picks.first().ids.end());
        return;
    }
    if (meanings.variants.size() + picks.size() > mostVariants)
        throw Error(msg("It has more than %1 periods and compositions", mostVariants))
            .within(context.tree().catalogue().name);
    while (std::ranges::count(meanings.variants, set, &lists::Variant::set) > 0)
        set += u'′';
    for (const Pick& pick : picks) {
        QString id = "variant-" + pick.ids.value(0, "none").left(60);
        while (std::ranges::count(meanings.variants, id, &lists::Variant::id) > 0)
            id += u'+';
        for (const QString& meant : pick.ids)
            meanings.variantOf.insert(meant, meanings.variants.size());
        meanings.variants << lists::Variant{id, pick.name, set, yearsIn(pick.name)};
    }
}

/// In the usual army: the least and the most that its constraints allow.
std::pair<double, double> usualBounds(const QList<Constraint>& constraints, const QList<Modifier>& modifiers,
                                      const Item* at, const Context& context) {
    std::pair<double, double> bounds(0, countless);
    for (const Constraint& constraint : constraints) {
        const auto value = context.anyArmy().bound(constraint, modifiers, at);
        if (value && constraint.query.field == u"selections")
            bounds = constraint.isMost ? std::pair(bounds.first, qMin(bounds.second, *value))
                                       : std::pair(qMax(bounds.first, *value), bounds.second);
    }
    return bounds;
}

void addChoice(const QString& set, const QList<Item*>& among, bool isRequired, const Context& context) {
    QList<Pick> picks;
    for (const Item* item : among) {
        const bool isPreset = item->parent && item->hasId(item->parent->node->preset);
        picks.insert(isPreset && isRequired ? 0 : picks.size(), pickOf(*item));
    }
    if (!isRequired)
        picks.prepend({{}, among.size() == 1 ? words("Without %1", among.first()->name) : words("None##variant")});
    addSet(set, picks, context);
}

void addWithin(const Item& outer, const Context& context);

void addSwitch(Item& item, const Context& context) {
    const auto [least, most] = usualBounds(item.constraints, item.modifiers, &item, context);
    QList<Item*> members = item.members();
    members.removeIf([&](const Item* member) { return !offerOf(*member, context).isEver; });
    if (item.isGroup() && most == 1 && !members.isEmpty()) {
        const Item* owner = item.owner();
        addChoice(owner && owner->children.size() == 1 ? owner->name : item.name, members, least >= 1, context);
        for (const Item* member : std::as_const(members))
            addWithin(*member, context);
    } else if (!members.isEmpty()) {
        addSet({}, {pickOf(item)}, context);
        addWithin(item, context);
    } else if (!item.isGroup()) {
        addChoice(item.name, {&item}, least >= 1, context);
    }
}

void addWithin(const Item& outer, const Context& context) {
    for (Item* child : outer.children)
        if (offerOf(*child, context).isEver)
            addSwitch(*child, context);
}

} // namespace

lists::Span yearsIn(const QString& name) {
    static const QString era = R"((BCE?|AD|CE|av\.? ?J\.?-?C\.?|ap\.? ?J\.?-?C\.?))";
    static const QRegularExpression range(R"(\b(\d{1,4}) ?)" + era + R"(? ?(?:-|–|—|to|à) ?(AD )?(\d{1,4})(?!\d) ?)" +
                                              era + '?',
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression open(
        R"(\b(from|after|since|before|until|up to|après|avant) (AD )?(\d{1,4})(?!\d) ?)" + era + '?',
        QRegularExpression::CaseInsensitiveOption);
    const auto year = [](const QString& digits, const QString& mark) {
        return mark.startsWith(u'b', Qt::CaseInsensitive) || mark.startsWith("av", Qt::CaseInsensitive)
                   ? -digits.toInt()
                   : digits.toInt();
    };
    // With no era, numbers may as well be points.
    if (const auto found = range.match(name); !(found.captured(2) + found.captured(3) + found.captured(5)).isEmpty()) {
        const int from = year(found.captured(1), found.captured(found.capturedLength(2) > 0 ? 2 : 5));
        const int to = year(found.captured(4), found.captured(5));
        return from <= to ? lists::Span{from, to} : lists::Span();
    }
    const auto found = open.match(name);
    if ((found.captured(2) + found.captured(4)).isEmpty())
        return {};
    const int edge = year(found.captured(3), found.captured(4));
    static const QStringList ends{"before", "until", "up to", "avant"};
    return ends.contains(found.captured(1), Qt::CaseInsensitive) ? lists::Span{std::nullopt, edge}
                                                                 : lists::Span{edge, std::nullopt};
}

QList<const Node*> addForces(int usualPoints, const Context& context) {
    static const QRegularExpression size(R"((\d{2,5}) ?-?(?:points?|pts?)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    QList<const Node*> forces = context.tree().forces();
    forces.removeIf([&](const Node* force) {
        Situation situation = context.anyArmy();
        return situation.isHidden(force->isHidden, force->modifiers, nullptr) == true && !situation.doubt();
    });
    const auto pointsOf = [](const Node* force) { return size.match(force->name).captured(1).toInt(); };
    if (const auto usual = std::ranges::find(forces, usualPoints, pointsOf);
        usual != forces.end() && std::ranges::count(forces, 0, pointsOf) == 0)
        forces = {*usual};
    QList<Pick> picks;
    for (const Node* force : std::as_const(forces)) {
        picks << Pick{{force->id}, force->name};
        const auto isBound = [&](const Constraint& constraint) {
            return constraint.query.field != u"forces" &&
                   boundOf(constraint, force->modifiers, nullptr, context.tree()) != Bound::Idle;
        };
        if (std::ranges::any_of(force->constraints, isBound) ||
            std::ranges::count(force->children, NodeKind::Force, &Node::kind) > 0)
            context.omissions.add(Omission::Constraint, force->name);
    }
    addSet(words("Kind of army"), picks, context);
    return forces;
}

void addSwitches(const QList<Item*>& switches, const QList<const Node*>& forces, const Context& context) {
    QSet<const Item*> done;
    for (Item* item : switches) {
        if (done.contains(item))
            continue;
        const Node* category = item->categories.isEmpty() ? nullptr : context.tree().find(item->categories.first());
        const auto [constraints, modifiers] =
            category ? boundsIn(forces.value(0), *category) : decltype(boundsIn({}, {}))();
        const auto [least, most] = usualBounds(constraints, modifiers, nullptr, context);
        QList<Item*> rivals = switches;
        rivals.removeIf([&](const Item* other) { return !category || other->categories.value(0) != category->id; });
        context.meanings.spend(switches.size());
        if (most != 1 || rivals.size() < 2) {
            addSwitch(*item, context);
            continue;
        }
        addChoice(category->name, rivals, least >= 1, context);
        if (least >= 1)
            context.meanings.given << category->id;
        for (const Item* rival : std::as_const(rivals)) {
            done << rival;
            addWithin(*rival, context);
        }
    }
}

void addPeriods(const QList<Item*>& containers, const Context& context) {
    static const QRegularExpression corps(R"(\s+(?:corps?|command|division)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    QList<Pick> periods;
    for (const Item* container : containers) {
        if (yearsIn(container->name).isOpen())
            addSet({}, {pickOf(*container)}, context);
        else
            periods.emplace_back(pickOf(*container)).name.remove(corps);
    }
    std::ranges::stable_sort(periods, std::less(), [](const Pick& pick) { return yearsIn(pick.name).least; });
    addSet(words("Period"), periods, context);
}

std::pair<QList<Constraint>, QList<Modifier>> boundsIn(const Node* force, const Node& category) {
    std::pair<QList<Constraint>, QList<Modifier>> bounds;
    const auto add = [&](const Node& node) {
        bounds.first += node.constraints;
        bounds.second += node.modifiers;
    };
    // Before schema 2.01 each force has its own categories, which share their ids with those of the others.
    bool isOwn = false;
    for (std::size_t child = 0; force && child < force->children.size(); ++child) {
        const Node& link = force->children[child];
        isOwn |= link.kind == NodeKind::Category;
        if ((link.kind == NodeKind::Category ? link.id : link.target) == category.id)
            add(link);
    }
    if (!isOwn)
        add(category);
    if (force)
        bounds.second += force->modifiers;
    return bounds;
}

} // namespace adjutant::roster::catalogue
