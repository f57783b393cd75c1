#include "model/roster/catalogue/entry.h"

#include "model/roster/catalogue/prices.h"
#include "model/roster/catalogue/shape.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

using namespace lists;

/// For what is counted and has no maximum.
constexpr int manyTimes = 99;

/// With the modifiers that need nothing of the army.
QString shownName(const Item& item, const Context& context) {
    QString name = item.name;
    for (const Modifier& modifier : item.modifiers) {
        Situation situation = context.anyArmy();
        if (modifier.field != u"name" || !modifier.repeats.isEmpty() || situation.holds(modifier.when, &item) != true ||
            situation.doubt())
            continue;
        if (modifier.type == u"set" || modifier.type == u"append")
            name = (modifier.type == u"set" ? modifier.value : name + u' ' + modifier.value).left(200);
    }
    return name.simplified();
}

QStringList categoriesIn(Situation& situation, const Item& item, const Context& context) {
    QStringList categories = item.categories;
    for (const Modifier& modifier : item.modifiers) {
        const Node* category = modifier.field == u"category" ? context.tree().find(modifier.value) : nullptr;
        if (!category || category->kind != NodeKind::Category || modifier.type == u"unset-primary")
            continue;
        const auto held = situation.holds(modifier.when, &item);
        if (!held)
            context.omissions.add(Omission::Category, item.place());
        if (held != true)
            continue;
        // A unit that is given another primary category is no longer in the first.
        if (modifier.type == u"set-primary" && !item.categories.isEmpty() && item.part == Part::Entry)
            categories.removeAll(item.categories.first());
        categories.removeAll(modifier.value);
        if (modifier.type != u"remove")
            categories.insert(modifier.type == u"set-primary" ? 0 : categories.size(), modifier.value);
    }
    return categories;
}

class EntryWriter {
public:
    EntryWriter(Item& entry, Looks& looks, QList<ListCategory>& categories, const Context& context)
        : entry_(entry), body_(bodyOf(entry)), looks_(looks), categories_(categories), context_(context) {}

    ListEntry write() {
        listed_ = {.id = entry_.listId, .name = shownName(entry_, context_)};
        placeInCategories();
        looks_.dress(listed_, entry_);
        price();
        limit();
        addParts(entry_, {}, {});
        notePricesThatInteract(entry_, context_);
        for (const Item* item : entry_.flattened())
            if (item->part != Part::None)
                noteWhatIsLeft(*item);
        return listed_;
    }

private:
    /// Those of whatever always comes with it.
    static QStringList foldedCategories(const Item& item) {
        QStringList found;
        for (const Item* member : item.members())
            if (member->part == Part::Folded || member->part == Part::Body)
                found += member->categories + foldedCategories(*member);
        return found;
    }

    void placeInCategories() {
        QStringList more = foldedCategories(entry_);
        for (const Item* group = entry_.parent; group && group->isGroup(); group = group->parent)
            more << group->categories << categoryFor(*group, categories_, context_);
        more.removeAll(QString());
        const auto run = [&](Situation& situation) {
            QStringList all = categoriesIn(situation, entry_, context_) + more;
            all.removeDuplicates();
            return all;
        };
        Situation usual = context_.anyArmy();
        listed_.categories = run(usual);
        const auto cases = casesOf(context_.anyArmy(), run);
        const QList<Variant>& variants = context_.meanings.variants;
        bool isSure = !cases.isEmpty();
        for (const auto& [when, categories] : cases) {
            if (categories == listed_.categories)
                continue;
            // Only a choice of one variant can be carried.
            const QStringList named = when.all + when.none;
            const auto first = std::ranges::find(variants, named.value(0), &Variant::id);
            QStringList ofSet;
            for (const Variant& variant : variants)
                if (first != variants.end() && variant.set == first->set)
                    ofSet << variant.id;
            const bool fits = when.points.isOpen() &&
                              std::ranges::all_of(named, [&](const QString& id) { return ofSet.contains(id); });
            isSure &= fits;
            for (const QString& id : !fits ? QStringList() : when.all.isEmpty() ? ofSet : when.all)
                if (!when.none.contains(id))
                    listed_.categoriesIn.insert(id, categories);
        }
        if (!isSure)
            context_.omissions.add(Omission::Category, entry_.name);
    }

    void price() {
        const Price price = priceOf(entry_, entry_, context_);
        const int fixed = body_ && body_->least == body_->most ? body_->least : 0;
        const bool isEach = price.per || (body_ && fixed == 0);
        // Models of a fixed number share the whole price, if it divides.
        const double each = isEach ? price.each : fixed > 1 ? std::floor(price.once / fixed) : price.once;
        listed_.points = Points::fromDouble(each);
        listed_.unitPoints = Points::fromDouble(price.once - (isEach ? 0 : each * qMax(1, fixed)));
        if (body_)
            listed_.models = {body_->least, body_->most < countless ? std::optional(body_->most) : std::nullopt};
        else if (!looks_.unitIsOneBase())
            listed_.models = {1, 1};
    }

    QList<Limit> limitsInArmy(const Item& item) const {
        const QList<Constraint> constraints = constraintsOf(item, Bound::InArmy, context_.tree());
        return constraints.isEmpty() ? QList<Limit>()
                                     : limitsOf(constraints, item.modifiers, &item, item.place(), context_);
    }

    void limit() {
        listed_.limits = limitsInArmy(entry_);
        if (const QList<Limit> ofModels = body_ ? limitsInArmy(*body_) : QList<Limit>(); !ofModels.isEmpty()) {
            if (body_->most == 1 && listed_.limits.isEmpty())
                listed_.limits = ofModels;
            else if (ofModels != listed_.limits)
                context_.omissions.add(Omission::Constraint, body_->place());
        }
        const Offer offer = offerOf(entry_, context_);
        listed_.when = offer.when.value_or(Condition());
        for (const Condition& when : offer.when ? QList<Condition>() : offer.whenNot)
            listed_.limits << Limit{.units = {0, 0}, .when = when};
        if (!offer.isSure || (body_ && !offerOf(*body_, context_).whenNot.isEmpty()))
            context_.omissions.add(Omission::Offer, entry_.name);
    }

    /// `categories` are those of the groups around.
    void addParts(const Item& outer, const QString& within, const QStringList& categories) {
        for (const Item* item : outer.children) {
            if (item->part == Part::Group)
                addGroup(*item, within, categories);
            else if (item->part == Part::Option)
                addOption(*item, within, categories);
            else if (item->part != Part::None)
                addParts(*item, item->children.isEmpty() ? QString() : hostIn(within), {});
        }
    }

    /// What is in a folded item is no choice of the groups around that.
    QString hostIn(QString within) const {
        while (const OptionGroup* group = listed_.findGroup(within))
            within = group->within;
        return within;
    }

    void addGroup(const Item& item, const QString& within, QStringList categories) {
        const QList<Item*> members = item.members();
        if (std::ranges::none_of(members, [](const Item* member) { return member->part != Part::None; }))
            return;
        OptionGroup group{item.listId, shownName(item, context_), within};
        // A choice cannot be called for where it may not be on offer.
        if (item.least > 0 && offerOf(item, context_).whenNot.isEmpty())
            group.choices.least = item.least;
        else if (item.least > 0)
            context_.omissions.add(Omission::Size, item.place());
        if (item.most < countless)
            group.choices.most = item.most;
        for (const Constraint& constraint : constraintsOf(item, Bound::UnitPoints, context_.tree())) {
            Situation situation = context_.anyArmy();
            const auto most = situation.bound(constraint, item.modifiers, &item);
            if (!most || situation.doubt() || !situation.assumed().isEmpty())
                context_.omissions.add(Omission::Constraint, item.place());
            else if (*most < countless)
                group.mostPoints = qMin(Points::fromDouble(*most), group.mostPoints.value_or(countless));
        }
        const qsizetype place = listed_.groups.size();
        const qsizetype options = listed_.options.size();
        listed_.groups << group;
        categories << item.categories << categoryFor(item, categories_, context_);
        addParts(item, group.id, categories);
        if (listed_.options.size() == options)
            listed_.groups.resize(place);
    }

    /// Two choices of one name are told apart by what comes with them.
    QString optionName(const Item& item) const {
        QStringList kit;
        if (std::ranges::count(item.parent->children, item.name, &Item::name) > 1)
            for (const Item* member : item.members())
                if (member->part == Part::Folded)
                    kit << member->name;
        return shownName(item, context_) + (kit.isEmpty() ? QString() : " (" + kit.join(", ").left(200) + u')');
    }

    bool isPreset(const Item& item) const {
        const Item& group = *item.parent;
        if (!group.isGroup())
            return false;
        if (!group.node->preset.isEmpty())
            return item.hasId(group.node->preset);
        const auto isNamesake = [&](const Item* member) { return member->name == entry_.name; };
        const auto first = std::ranges::find_if(group.children, isNamesake);
        return group.least == 1 && first != group.children.end() && *first == &item;
    }

    int mostOf(const Item& item, const Price& price) const {
        int most = item.most;
        for (const Item* group = item.parent; group->isGroup(); group = group->parent)
            most = qMin(most, group->most);
        if (most < countless)
            return qMax(most, item.least);
        // Files often leave the maximum off what nobody would take twice.
        const bool isKit = item.node->type == u"upgrade" && (price.per || price.once == 0);
        return qMax(item.least, isKit ? 1 : manyTimes);
    }

    void addOption(const Item& item, const QString& within, const QStringList& categories) {
        const Price price = priceOf(entry_, item, context_);
        const Offer offer = offerOf(item, context_);
        const bool isAlways = offer.whenNot.isEmpty();
        ListOption option{.id = item.listId,
                          .name = optionName(item),
                          .within = within,
                          .pointsEach = Points::fromDouble(price.each),
                          .points = Points::fromDouble(price.once),
                          .least = isAlways ? item.least : 0,
                          .most = mostOf(item, price),
                          .isPreset = isPreset(item) || (!isAlways && item.least > 0),
                          .when = offer.when.value_or(Condition()),
                          .limits = limitsInArmy(item),
                          .sameAs = kindOf(item, context_.tree())};
        if (price.per && price.per != body_)
            option.forEach = price.per->listId;
        if (!offer.isSure || !offer.when || (!isAlways && item.least > 0))
            context_.omissions.add(Omission::Offer, item.place());
        Situation situation = context_.anyArmy();
        option.categories = categoriesIn(situation, item, context_) + foldedCategories(item) + categories;
        option.categories.removeAll(QString());
        option.categories.removeDuplicates();
        if (situation.doubt())
            context_.omissions.add(Omission::Category, item.place());
        looks_.dress(option, item);
        listed_.options << option;
        addParts(item, option.id, {});
    }

    void noteWhatIsLeft(const Item& item) const {
        const auto objects = [](const Modifier& modifier) {
            return modifier.field == u"error" || modifier.field == u"warning";
        };
        if (!constraintsOf(item, Bound::Other, context_.tree()).isEmpty() ||
            std::ranges::any_of(item.modifiers, objects))
            context_.omissions.add(Omission::Constraint, item.place());
        if (std::ranges::count(item.modifiers, QString("affects"), &Modifier::type) > 0)
            context_.omissions.add(Omission::Profile, item.place());
        for (const QString& name : context_.tree().otherCostsOf(item))
            context_.omissions.add(Omission::OtherCost, name);
    }

    Item& entry_;
    const Item* body_;
    Looks& looks_;
    QList<ListCategory>& categories_;
    const Context& context_;
    ListEntry listed_;
};

} // namespace

QString kindOf(const Item& option, const Tree& tree) {
    // A limit that only the link sets is that link's own.
    const QList<Constraint> limits = constraintsOf(option, Bound::InArmy, tree);
    const bool isOwn = option.link && !limits.isEmpty() && std::ranges::all_of(limits, [&](const Constraint& limit) {
                           return std::ranges::count(option.node->constraints, limit.id, &Constraint::id) == 0;
                       });
    return (isOwn ? option.link : option.node)->id.left(60);
}

lists::ListEntry entryOf(Item& entry, Looks& looks, QList<lists::ListCategory>& categories, const Context& context) {
    return EntryWriter(entry, looks, categories, context).write();
}

QString categoryFor(const Item& group, QList<lists::ListCategory>& categories, const Context& context) {
    const QList<Constraint> constraints = constraintsOf(group, Bound::InArmy, context.tree());
    if (constraints.isEmpty())
        return {};
    QString id = "group-" + kindOf(group, context.tree());
    if (std::ranges::count(categories, id, &ListCategory::id) == 0)
        categories << ListCategory{id, group.name, limitsOf(constraints, group.modifiers, &group, group.name, context)};
    return id;
}

} // namespace adjutant::roster::catalogue
