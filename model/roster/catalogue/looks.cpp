#include "model/roster/catalogue/looks.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/catalogue/shape.h"
#include "model/roster/cells.h"
#include "model/roster/preview.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

constexpr int longestNote = 1000;

bool isOptional(const Item* item) {
    for (; item->part != Part::Entry; item = item->parent)
        if (item->part == Part::Option && item->least == 0)
            return true;
    return false;
}

} // namespace

Looks::Looks(const RuleSet& rules, const Context& context)
    : rules_(rules), lore_(loreOf(rules)), context_(context), reader_(rules), statKeys_(profileKeysByHeading(rules)) {}

const QMap<QString, const Characteristic*>& Looks::figuresOf(const Node& profile) {
    const auto [found, isNew] = figures_.try_emplace(&profile);
    if (isNew && !lore_.profile.isEmpty() && profile.characteristics.size() >= lore_.profile.size()) {
        for (const Characteristic& figure : profile.characteristics)
            if (const QString key = statKeys_.value(foldedWords(figure.name)); !key.isEmpty())
                found->second.insert(key, &figure);
        if (found->second.size() < lore_.profile.size())
            found->second.clear();
    }
    return found->second;
}

StatLine Looks::lineOf(const Line& line) {
    StatLine numbers;
    const auto& figures = figuresOf(*line.info->node);
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        numbers.insert(figure.key(), (*figure)->value.toDouble());
    return numbers;
}

bool Looks::hasFigures(const Item& item) {
    return std::ranges::any_of(item.infos, [&](const Info& info) { return !figuresOf(*info.node).isEmpty(); });
}

bool Looks::namesTroops(Item& item) const {
    return std::ranges::any_of(item.flattened(), [&](const Item* part) {
        return reader_.traitsOf(part->name, {}, {}, true).contains(lore_.troopsKey);
    });
}

QStringList Looks::idle() const {
    QStringList names = idle_.values();
    names.sort();
    return names;
}

/// Heavy chariots come with "Armour", free. Our troop type has that already, and our trait is for more.
bool Looks::isInherent(const Item& item, Situation& situation) const {
    if (!lore_.unitIsOneBase || item.part != Part::Folded || !item.isDefinition ||
        situation.figure(item.cost, context_.tree().points(), item.modifiers, &item) != 0 ||
        !reader_.isTroopType(item.owner()->name))
        return false;
    const auto cost = [&](const QList<KitWord>& kit) {
        Unit unit;
        unit.fields = reader_.traitsOf(item.owner()->name, kit, {}, true);
        return rules_.army().cost(unit, {});
    };
    return cost({{item.name, true}}) > cost({});
}

void Looks::gather(const Item& item, Situation& situation, bool isOption, Shown& shown) {
    context_.meanings.spend(1 + (item.infos.size() + item.children.size()) / 4);
    isOption |= item.part == Part::Option && item.least == 0;
    if (item.part == Part::Folded || item.part == Part::Option) {
        // What an option adds to a count is not among what it sets.
        const bool isCounted = item.part == Part::Folded && !isOption && !reader_.addedBy(item.name).isEmpty();
        shown.kit << KitWord{isCounted ? QString::number(item.least) + u' ' + item.name : item.name, isOption};
    }
    QList<KitWord> kit;
    bool isAnotherMan = false;
    for (const Info& info : item.infos) {
        if (situation.isHidden(info.isHidden, info.modifiers, &item).value_or(info.isHidden))
            continue;
        if (figuresOf(*info.node).isEmpty()) {
            kit << KitWord{info.node->name, isOption && lore_.unitIsOneBase};
        } else {
            shown.lines << Line{&item, &info};
            isAnotherMan = isOption && main_.info;
        }
    }
    if (isAnotherMan) // a champion's armour is not the unit's
        return;
    shown.kit += kit;
    // Options come last, since they replace what the unit has without them.
    for (const bool late : {false, true})
        for (const Item* child : item.children)
            if (late == (child->part == Part::Option || child->part == Part::Group) &&
                (child->part == Part::Group || situation.includes(*child)) && !isInherent(*child, situation))
                gather(*child, situation, isOption, shown);
}

std::optional<Looks::Line> Looks::mainLineOf(const Shown& shown) {
    if (shown.lines.size() < 2)
        return shown.lines.isEmpty() ? std::nullopt : std::optional(shown.lines.first());
    context_.meanings.spend(shown.lines.size() * shown.lines.size());
    QList<StatLine> all;
    for (const Line& line : shown.lines)
        all << lineOf(line);
    const QString& name = (body_ ? body_ : entry_)->name;
    return *std::ranges::max_element(shown.lines, std::less(), [&](const Line& line) {
        const QString& own = line.info->node->name;
        return std::tuple(!isOptional(line.item), nameStems(own) == nameStems(name), line.item == body_,
                          !lore_.isBeast || !lore_.isBeast(lineOf(line), all), line.item == entry_,
                          sharesStem(own, name));
    });
}

Fields Looks::profileOf(const Line& line, Situation& situation) {
    Fields profile;
    // A profile's "parent" is the unit, also where the unit itself holds it.
    const Item* at = line.item == entry_ && !entry_->children.isEmpty() ? entry_->children.first() : line.item;
    const auto& figures = figuresOf(*line.info->node);
    for (auto found = figures.begin(); found != figures.end(); ++found) {
        const Characteristic& figure = **found;
        const Question* field = findQuestion(rules_.info().unitFields, found.key());
        bool isNumber = false;
        const double start = figure.value.toDouble(&isNumber);
        const auto now = situation.figure(start, figure.id, line.info->modifiers, at);
        if (!now)
            context_.omissions.add(Omission::Profile, entry_->name);
        if (now && (isNumber || *now != 0))
            profile.insert(found.key(), *now);
        else if (field && !figure.value.isEmpty() && !isDash(figure.value))
            profile.insert(found.key(), readField(*field, figure.value.left(20), true).value_or(Value()));
    }
    return profile;
}

Looks::Look Looks::lookOf(Situation situation, const Item& place) {
    Shown shown;
    gather(*entry_, situation, false, shown);
    Look look;
    if (const auto main = mainLineOf(shown)) {
        look.profile = profileOf(*main, situation);
        for (const Line& other : std::as_const(shown.lines)) {
            const Text troops = lore_.troopsWith ? lore_.troopsWith(lineOf(*main), lineOf(other)) : Text();
            if (troops.isEmpty())
                continue;
            shown.kit.prepend({troops.toString(), isOptional(other.item)});
            // Unless the catalogue has changed it itself.
            if (!lore_.moveKey.isEmpty() &&
                look.profile.value(lore_.moveKey) == Value(lineOf(*main).value(lore_.moveKey)))
                look.profile.insert(lore_.moveKey, lineOf(other).value(lore_.moveKey));
        }
        if (&place == entry_)
            main_ = *main;
    }
    const QString name = body_ && body_->name != entry_->name ? body_->name + u'\n' + entry_->name : entry_->name;
    look.traits = reader_.traitsOf(name, shown.kit, categories_, !body_ || body_->most == 1);
    if (situation.doubt()) // it turns on the rest of the army
        context_.omissions.add(Omission::Profile, entry_->name);
    return look;
}

/// What comes with it, its rules and its other stat lines, by name.
QString Looks::notesOn(const Item& item, const Line& main) {
    QStringList names;
    QStringList lines;
    QList<const Item*> parts{&item};
    for (qsizetype next = 0; next < parts.size(); ++next) {
        const Item* part = parts[next];
        if (part->part == Part::Folded)
            names << (part->least > 1 ? QString::number(part->least) + u' ' : QString()) + part->name;
        for (const Info& info : part->infos) {
            const Node& node = *info.node;
            if (info.isHidden || &info == main.info)
                continue;
            if (const auto& figures = figuresOf(node); !figures.isEmpty()) {
                QStringList values;
                for (const Stat& stat : lore_.profile)
                    values << figures[stat.key]->value.left(20);
                lines << words("%1: %2", node.name, values.join(u' '));
            } else if (node.kind == NodeKind::Rule || info.isLinked) {
                names << node.name;
                if (node.kind == NodeKind::Rule && !reader_.understands({node.name}))
                    idle_ << node.name;
            } else if (node.characteristics.size() == 1) {
                lines << node.characteristics.first().value.left(longestNote);
            }
        }
        for (const Item* member : part->members())
            if (member->part == Part::Folded || member->part == Part::Body)
                parts << member;
    }
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return name.compare(item.name, Qt::CaseInsensitive) == 0; });
    lines.prepend(names.join(", "));
    lines.removeAll(QString());
    return lines.join(u'\n').left(longestNote);
}

void Looks::dress(lists::ListEntry& listed, const Item& entry) {
    entry_ = &entry;
    body_ = bodyOf(entry);
    main_ = {};
    byHost_.clear();
    reprofiled_.clear();
    categories_.clear();
    for (const QString& id : std::as_const(listed.categories))
        if (const Node* category = context_.tree().find(id))
            categories_ << category->name;
    const Look look = lookOf(context_.anyArmy().bare(), entry);
    byHost_.insert(&entry, look);
    listed.fields = look.traits;
    listed.fields.insert(look.profile);
    listed.notes = notesOn(entry, main_);
}

void Looks::changeProfile(lists::ListOption& option, const Item& item, const Look& before, const Look& after) {
    const QStringList traits = option.sets.keys();
    Fields set;
    for (auto figure = after.profile.begin(); figure != after.profile.end(); ++figure) {
        const Value was = before.profile.value(figure.key());
        const bool isWorkedOut =
            lore_.worksOut && !traits.contains(lore_.troopsKey) &&
            std::ranges::any_of(traits, [&](const QString& trait) { return lore_.worksOut(trait, figure.key()); });
        if (*figure == was || isWorkedOut)
            continue;
        QStringList ways;
        for (const Modifier& modifier : main_.info ? main_.info->modifiers : QList<Modifier>())
            if (modifier.field == figuresOf(*main_.info->node)[figure.key()]->id)
                ways << modifier.type;
        if (!ways.isEmpty() && !ways.contains("set") && was.type() == Value::Type::Number)
            option.adds.insert(figure.key(), figure->toDouble() - was.toDouble());
        else
            set.insert(figure.key(), *figure);
    }
    // In a list the later of two options wins, which the catalogue may not mean.
    for (const auto& [other, otherSet] : std::as_const(reprofiled_)) {
        if (set.isEmpty() || (other->parent == item.parent && item.parent->isGroup() && item.parent->most == 1))
            continue;
        const Fields both = lookOf(context_.anyArmy().bare().with(*other).with(item), item).profile;
        for (const QString& key : set.keys() + otherSet.keys())
            if (both.value(key) != set.value(key, otherSet.value(key)))
                context_.omissions.add(Omission::Profile, entry_->name);
    }
    if (!set.isEmpty())
        reprofiled_.append({&item, set});
    option.sets.insert(set);
}

void Looks::dress(lists::ListOption& option, const Item& item) {
    const Item* host = item.owner();
    const Situation bare = context_.anyArmy().bare();
    if (!byHost_.contains(host))
        byHost_.insert(host, lookOf(bare.with(*host, qMax(1, host->least)), item));
    const Look before = byHost_.value(host);
    const Look after = lookOf(bare.with(item, qMax(1, item.least)), item);
    option.sets = reader_.changes(before.traits, after.traits);
    changeProfile(option, item, before, after);
    const Fields added = reader_.addedBy(item.name);
    option.adds.insert(added);
    option.notes = notesOn(item, main_);
    // Another kind of man in the ranks counts in the unit's strength. Crew, mounts and machines do not.
    const auto own =
        std::ranges::find_if(item.infos, [&](const Info& info) { return !figuresOf(*info.node).isEmpty(); });
    if (item.node->type == u"model" && host == entry_ && body_ && body_->most > 1 && added.isEmpty() &&
        (own == item.infos.end() || !main_.info || !lore_.areAlike ||
         lore_.areAlike(lineOf(main_), lineOf({&item, &*own}))))
        option.models = 1;
    if (option.sets.isEmpty() && option.adds.isEmpty() && option.models == 0 && item.children.isEmpty() &&
        !reader_.understands({item.name, true}))
        idle_ << item.name;
}

} // namespace adjutant::roster::catalogue
