#include "model/roster/catalogue/conversion.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/roster/catalogue/entry.h"
#include "model/roster/catalogue/shape.h"
#include "model/roster/catalogue/variants.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

using lists::ArmyList;
using lists::Limit;
using lists::ListCategory;
using lists::ListEntry;
using lists::ListOption;

/// As the file writes it, before any modifier.
bool hasBound(const Item& item, bool isMost, const std::function<bool(double)>& fits) {
    return std::ranges::any_of(item.constraints, [&](const Constraint& constraint) {
        return constraint.isMost == isMost && constraint.query.scope == u"parent" &&
               constraint.query.field == u"selections" && fits(constraint.query.value);
    });
}

/// A corps or a period: it is no unit, but units are put in it.
bool isContainer(const Item& item) {
    if (item.cost != 0 || item.node->type == u"model")
        return false;
    qsizetype units = 0;
    for (const Item* member : item.members()) {
        const bool isFixed = hasBound(*member, false, [](double least) { return least > 0; });
        const bool isRival =
            member->parent->isGroup() && hasBound(*member->parent, true, [](double most) { return most == 1; });
        if (member->node->type == u"model" && item.node->type == u"unit")
            return false;
        units += member->node->type == u"unit" && !isFixed && !isRival ? 1 : 0;
    }
    return units >= (item.node->type == u"unit" ? 2 : 1);
}

bool isPlainLink(const Item& item) {
    return !item.link ||
           (item.link->children.empty() && item.link->constraints.isEmpty() && item.link->modifiers.isEmpty() &&
            std::ranges::all_of(item.link->costs, [](double cost) { return cost == 0; }));
}

class Conversion {
public:
    Conversion(std::vector<Document> documents, const RuleSet& rules)
        : rules_(rules), lore_(loreOf(rules)), tree_(std::move(documents), omissions_), looks_(rules, context_),
          commands_(Vocabulary::ofCommands(rules)), armies_(Vocabulary::ofArmies(rules)) {}

    ArmyList run() {
        list_ = {.name = tree_.catalogue().name, .rules = rules_.info().id};
        meanings_.given << tree_.catalogue().id;
        assumeEverything();
        const Question* budget = findQuestion(rules_.info().armyFields, lore_.pointsLimitKey);
        forces_ = addForces(budget ? budget->fallback.toInt() : 0, context_);
        for (Item* root : tree_.roots())
            sort(*root);
        addPeriods(containers_, context_);
        addSwitches(switches_, forces_, context_);
        list_.variants = meanings_.variants;
        mergeRepeats();
        for (Item* entry : std::as_const(entries_))
            shape(*entry, !lore_.unitIsOneBase, context_);
        learnIds();
        for (Item* entry : std::as_const(entries_))
            addEntry(*entry);
        if (list_.entries.isEmpty())
            throw Error(Text::sentences(
                {msg("The catalogue “%1” holds no units", list_.name), toText(omissions_.sentences().value(0))}));
        addCategories();
        ranks_.removeDuplicates();
        if (ranks_.size() > 1) // a bare "Commander" says nothing of his ranks
            list_.allows.insert(lore_.commanderKey, ranks_);
        addNotes();
        list_.notRead = omissions_.sentences();
        list_.validate();
        return list_;
    }

private:
    /// Until the entries are known, an army may have anything that the catalogue names.
    void assumeEverything() {
        for (Item* root : tree_.roots()) {
            for (const Item* item : root->flattened())
                for (const QString& id :
                     item->categories + QStringList{item->node->id, item->link ? item->link->id : QString()})
                    meanings_.inList.insert(id, {id});
        }
    }

    bool isSwitch(Item& item) {
        return std::ranges::none_of(item.flattened(), [&](const Item* part) {
            return looks_.hasFigures(*part) || part->cost != 0 || part->node->type == u"unit" ||
                   part->node->type == u"model" ||
                   std::ranges::count(part->modifiers, tree_.points(), &Modifier::field) > 0;
        });
    }

    /// Where commanders and the camp are fields and no units, the rule set prices them.
    bool isLeftToRules(Item& item) {
        if (!lore_.unitIsOneBase)
            return false;
        if (armies_.read(item.name).isWhole())
            return true;
        if (!commands_.read(item.name).isWhole())
            return false;
        for (const Item* offered : item.members() + QList<Item*>{&item}) {
            const Reading reading = commands_.read(offered->name);
            if (const QString rank = reading.fields.value(lore_.commanderKey).toString();
                !rank.isEmpty() && reading.isWhole())
                ranks_ << rank;
            if (!reading.isWhole() || !constraintsOf(*offered, Bound::InArmy, tree_).isEmpty())
                omissions_.add(Omission::Commanders, offered->name);
        }
        return true;
    }

    void sort(Item& item) {
        if (!offerOf(item, context_).isEver || isLeftToRules(item))
            return;
        const bool isKnown = lore_.unitIsOneBase && looks_.namesTroops(item);
        if (!item.owner() && !isKnown && isSwitch(item)) {
            switches_ << &item;
        } else if (item.isGroup() || (isContainer(item) && !looks_.hasFigures(item))) {
            if (!item.isGroup())
                containers_ << &item;
            // How many corps there are is the rule set's to check.
            if (!item.isGroup() && !lore_.unitIsOneBase && !constraintsOf(item, Bound::InArmy, tree_).isEmpty())
                omissions_.add(Omission::Constraint, item.name);
            if (!constraintsOf(item, Bound::Other, tree_).isEmpty())
                omissions_.add(Omission::Constraint, item.name);
            for (Item* child : std::as_const(item.children))
                sort(*child);
        } else if (lore_.unitIsOneBase && !isKnown && item.node->type != u"unit") {
            omissions_.add(Omission::NoTroops, item.name);
        } else if (entries_.size() >= limits::unitsInArmy) {
            throw Error(msg("It has more than %1 entries", limits::unitsInArmy)).within(list_.name);
        } else {
            entries_ << &item;
        }
    }

    /// The variant that a container around it is, if any.
    QString periodOf(const Item& entry) const {
        for (const Item* outer = entry.owner(); outer; outer = outer->owner())
            if (meanings_.variantOf.contains(outer->node->id))
                return meanings_.variants[meanings_.variantOf[outer->node->id]].id;
        return {};
    }

    /// One entry that several corps or periods link to is listed once.
    void mergeRepeats() {
        QHash<const Node*, Item*> firsts;
        QSet<QString> ids;
        QList<Item*> merged;
        for (Item* entry : std::as_const(entries_)) {
            Item* first = isPlainLink(*entry) && entry->owner() ? firsts.value(entry->node) : nullptr;
            if (!first) {
                first = entry;
                merged << entry;
                const Node* namesake = tree_.find(entry->node->id);
                entry->listId =
                    freshId(namesake && namesake->kind == NodeKind::Entry ? entry->node->id : QString(), ids);
                if (isPlainLink(*entry))
                    firsts.insert(entry->node, entry);
            }
            periods_[first] << periodOf(*entry);
        }
        entries_ = merged;
    }

    void learnIds() {
        meanings_.inList.clear();
        QSet<QString> ofManyModels;
        const auto learn = [&](const QString& id, const QString& meant) {
            if (QStringList& known = meanings_.inList[id]; !known.contains(meant))
                known << meant;
        };
        for (Item* entry : std::as_const(entries_)) {
            for (const Item* item : entry->flattened()) {
                if (item->part == Part::None)
                    continue;
                for (const QString& category : item->categories)
                    learn(category, category);
                for (const Modifier& modifier : item->modifiers)
                    if (modifier.field == u"category")
                        learn(modifier.value, modifier.value);
                if (item->isGroup())
                    continue;
                const Item* counted = item;
                while (counted->part != Part::Option && counted != entry)
                    counted = counted->owner();
                const QString meant = counted == entry ? entry->listId : kindOf(*counted, tree_);
                for (const Item* named = item; named && (named == item || named->isGroup()); named = named->parent) {
                    learn(named->node->id, meant);
                    if (named->link)
                        learn(named->link->id, meant);
                }
                // A count of a unit's models is not one of units.
                if (item->part == Part::Body && item->most > 1)
                    ofManyModels << meant;
                for (const Constraint& limit : constraintsOf(*item, Bound::InArmy, tree_))
                    if (limit.isMost && limit.query.value == 1 && item->modifiers.isEmpty())
                        meanings_.single << meant;
            }
        }
        meanings_.single -= ofManyModels;
    }

    void addEntry(Item& entry) {
        ListEntry listed = entryOf(entry, looks_, list_.categories, context_);
        QStringList periods = periods_[&entry];
        periods.removeDuplicates();
        const auto period = std::ranges::find(list_.variants, periods.first(), &lists::Variant::id);
        const bool isAlways = periods.contains(QString()) ||
                              periods.size() == std::ranges::count(list_.variants, period->set, &lists::Variant::set);
        if (!isAlways && listed.when.any.isEmpty())
            listed.when.any = periods;
        for (const lists::Variant& other : std::as_const(list_.variants))
            if (!isAlways && listed.when.any != periods && other.set == period->set && !periods.contains(other.id))
                listed.when.none << other.id;
        list_.entries << listed;
    }

    QList<Limit> limitsIn(const Node* force, const Node& category) {
        auto [constraints, modifiers] = boundsIn(force, category);
        constraints.removeIf([&, &modifiers = modifiers](const Constraint& constraint) {
            const Bound bound = boundOf(constraint, modifiers, nullptr, tree_);
            if (bound == Bound::Other)
                omissions_.add(Omission::Constraint, category.name);
            return bound != Bound::InArmy;
        });
        return constraints.isEmpty() ? QList<Limit>()
                                     : limitsOf(constraints, modifiers, nullptr, category.name, context_);
    }

    ListCategory categoryOf(const Node& node) {
        ListCategory category{node.id, node.name, limitsIn(forces_.value(0), node)};
        QList<Limit> byForce;
        bool differ = false;
        for (const Node* force : forces_.size() > 1 ? forces_ : QList<const Node*>()) {
            const QList<Limit> limits = limitsIn(force, node);
            differ |= limits != category.limits;
            for (Limit limit : limits) {
                limit.when.all.prepend(list_.variants[meanings_.variantOf[force->id]].id);
                limit.when.all.removeDuplicates();
                byForce << limit;
            }
        }
        category.limits = differ ? byForce : category.limits;
        return category;
    }

    /// Only those that something is in: a game system has the categories of all its armies.
    void addCategories() {
        QStringList used;
        for (const ListEntry& entry : std::as_const(list_.entries)) {
            used += entry.categories;
            for (const QStringList& other : entry.categoriesIn)
                used += other;
            for (const ListOption& option : entry.options)
                used += option.categories;
        }
        QStringList inOrder;
        for (const Node* force : std::as_const(forces_))
            for (const Node& link : force->children)
                if (const QString& id = link.kind == NodeKind::Category ? link.id : link.target; used.contains(id))
                    inOrder << id;
        inOrder += used;
        inOrder.removeDuplicates();
        QList<ListCategory> categories;
        for (const QString& id : std::as_const(inOrder))
            if (const Node* node = tree_.find(id); node && node->kind == NodeKind::Category)
                categories << categoryOf(*node);
        list_.categories = categories + list_.categories;
        for (Item* entry : std::as_const(entries_))
            noteSlots(*entry);
    }

    /// A hero who fills two places, or a mount whose points alone count as a monster's.
    void noteSlots(Item& entry) {
        for (const Item* part : entry.flattened().mid(1)) {
            for (const QString& id : part->part == Part::None ? QStringList() : part->categories) {
                const ListCategory* category = list_.findCategory(id);
                const bool isTwice = entry.categories.contains(id) && (part->part != Part::Body || part->most > 1);
                const bool isApart = !entry.categories.contains(id) && part->part == Part::Option;
                if (category && std::ranges::any_of(category->limits, [&](const Limit& limit) {
                        return (isTwice && !limit.units.isOpen()) || (isApart && (limit.leastShare || limit.mostShare));
                    }))
                    omissions_.add(Omission::Slots, part->place());
            }
        }
    }

    void addNotes() {
        constexpr int longestPart = limits::textLength / 3;
        QStringList rules;
        for (const Node& node : tree_.catalogue().children)
            if (node.kind == NodeKind::Rule && !node.text.isEmpty() &&
                (!node.isShared || node.name.contains(list_.name)))
                rules << node.name + u'\n' + node.text;
        QStringList notes;
        if (const QStringList idle = looks_.idle(); !idle.isEmpty())
            notes << words("These are listed and priced, but Adjutant does not play their rules: %1",
                           idle.join(", ").left(longestPart));
        notes << rules.join("\n\n").left(longestPart);
        list_.notes = notes.join("\n\n").trimmed();
    }

    const RuleSet& rules_;
    const RosterLore& lore_;
    Omissions omissions_;
    Tree tree_;
    Meanings meanings_{tree_};
    Context context_{meanings_, omissions_};
    Looks looks_;
    Vocabulary commands_;
    Vocabulary armies_;
    QList<const Node*> forces_;
    QList<Item*> containers_;
    QList<Item*> switches_;
    QList<Item*> entries_;
    QHash<const Item*, QStringList> periods_;
    QStringList ranks_;
    ArmyList list_;
};

} // namespace

lists::ArmyList listOf(std::vector<Document> documents, const RuleSet& rules) {
    return Conversion(std::move(documents), rules).run();
}

} // namespace adjutant::roster::catalogue
