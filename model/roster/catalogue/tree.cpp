#include "model/roster/catalogue/tree.h"

#include "model/base/error.h"
#include "model/base/folding.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

// A few links can unfold into billions of entries.
constexpr int mostItems = 50000;
constexpr int mostParts = 1000000;
constexpr int deepestItem = 24;

QString placeOfLink(const Node& link, const Item* in, const QString& target) {
    const QString what =
        words("“%1” (line %2, to %3)", link.name.isEmpty() ? link.id.left(40) : link.name, link.line, target.left(60));
    return in ? in->place() + ", " + what : what;
}

bool linksTo(const Document& from, const Document& to) {
    return std::ranges::any_of(from.root.children, [&](const Node& link) {
        return link.kind == NodeKind::CatalogueLink && link.target == to.root.id;
    });
}

} // namespace

bool Item::is(const QString& child) const {
    return hasId(child) || categories.contains(child) ||
           (!isGroup() && (child.isEmpty() || child == u"any" || child == node->type));
}

Item* Item::owner() const {
    return parent && parent->isGroup() ? parent->owner() : parent;
}

QList<Item*> Item::members() const {
    QList<Item*> found;
    for (Item* child : children)
        found += child->isGroup() ? child->members() : QList<Item*>{child};
    return found;
}

QList<Item*> Item::flattened() {
    QList<Item*> all{this};
    for (Item* child : std::as_const(children))
        all += child->flattened();
    return all;
}

QString Item::place() const {
    const Item* top = this;
    while (top->part != Part::Entry && top->parent)
        top = top->parent;
    return top->name == name ? name : top->name + ", " + name;
}

Tree::Tree(std::vector<Document> documents, Omissions& omissions)
    : documents_(std::move(documents)), omissions_(omissions) {
    chooseCatalogue();
    choosePoints();
    index(main_->root);
    for (const Document& document : documents_)
        if (&document != main_)
            index(document.root);
    QSet<const Document*> seen;
    if (system_)
        addRoots(*system_, seen);
    else
        omissions_.add(Omission::NoSystem, main_->root.name);
    addRoots(*main_, seen);
}

void Tree::chooseCatalogue() {
    QList<const Document*> catalogues;
    for (const Document& document : documents_)
        if (!document.isSystem)
            catalogues << &document;
    QList<const Document*> armies = catalogues;
    armies.removeIf([&](const Document* document) {
        return catalogues.size() > 1 &&
               (document->isLibrary || std::ranges::any_of(catalogues, [&](const Document* other) {
                    return linksTo(*other, *document) && !linksTo(*document, *other);
                }));
    });
    if (catalogues.isEmpty())
        throw Error(msg("%1 is a game system. Load it together with an army's catalogue (.cat or .catz)",
                        documents_.front().file));
    // Of catalogues that link to each other, the first is the army's.
    main_ = armies.value(0, catalogues.first());
    for (const Document* other : armies.mid(1))
        if (!linksTo(*main_, *other))
            throw Error(msg("%1 and %2 are two armies' catalogues. Load one at a time", main_->file, other->file));
    const Document* stranger = nullptr;
    for (const Document& document : documents_)
        if (document.isSystem)
            (document.root.id == main_->root.target || main_->root.target.isEmpty() ? system_ : stranger) = &document;
    if (stranger && !system_)
        throw Error(
            msg("%1 is for another game system than “%2” (%3)", main_->file, stranger->root.name, stranger->file));
}

void Tree::choosePoints() {
    static const QStringList names{"pts", "pt", "points", "point", "point s", "puntos", "punti", "punkte", "pkt"};
    const auto kinds = (system_ ? system_ : main_)->costKinds + main_->costKinds;
    const auto named =
        std::ranges::find_if(kinds, [](const auto& kind) { return names.contains(foldedWords(kind.second)); });
    if (!kinds.isEmpty())
        points_ = (named == kinds.end() ? kinds.first() : *named).first;
}

QStringList Tree::otherCostsOf(const Item& item) const {
    QStringList names;
    for (const auto& [id, name] : (system_ ? system_ : main_)->costKinds)
        if (id != points_ && item.node->costs.value(id) != 0)
            names << name;
    return names;
}

void Tree::index(const Node& node) {
    if (!node.id.isEmpty() && !nodes_.contains(node.id))
        nodes_.insert(node.id, &node);
    for (const Node& child : node.children)
        index(child);
}

void Tree::addRoots(const Document& document, QSet<const Document*>& seen) {
    if (seen.contains(&document))
        return;
    seen << &document;
    QList<const Document*> imported;
    for (const Node& node : document.root.children) {
        if (node.kind != NodeKind::CatalogueLink)
            continue;
        const auto linked = std::ranges::find(documents_, node.target, [](const Document& one) { return one.root.id; });
        if (linked == documents_.end())
            omissions_.add(Omission::NoCatalogue, node.name.isEmpty() ? node.target.left(60) : node.name);
        else if (node.isPrimary)
            imported << &*linked;
    }
    for (const Node& node : document.root.children) {
        if (node.kind == NodeKind::Force)
            forces_ << &node;
        else if (Item* root = node.isShared || node.kind > NodeKind::EntryLink ? nullptr : unfold(node, nullptr, 0))
            roots_ << root;
    }
    for (const Document* other : std::as_const(imported))
        addRoots(*other, seen);
}

const Node* Tree::targetOf(const Node& link, const Item* in, std::initializer_list<NodeKind> kinds) {
    if (const Node* target = find(link.target); target && std::ranges::count(kinds, target->kind) > 0)
        return target;
    const QString place = placeOfLink(link, in, link.target);
    if (!system_ && !main_->root.target.isEmpty())
        throw Error(msg("%1 needs its game system: load it together with the .gst or .gstz file. A link's target is "
                        "missing: %2",
                        main_->file, place));
    omissions_.add(Omission::MissingLink, place);
    return nullptr;
}

Item* Tree::unfold(const Node& written, Item* parent, int depth) {
    const bool isLink = written.kind == NodeKind::EntryLink;
    const Node* node = isLink ? targetOf(written, parent, {NodeKind::Entry, NodeKind::Group}) : &written;
    if (!node)
        return nullptr;
    for (const Item* outer = parent; outer; outer = outer->parent) {
        if (outer->node == node) {
            omissions_.add(Omission::Loop, placeOfLink(written, parent, node->name));
            return nullptr;
        }
    }
    if (depth > deepestItem)
        throw Error(msg("nested deeper than the limit of %1", deepestItem)).within(parent->place());
    if (items_.size() >= mostItems)
        throw Error(msg("Its links unfold into more than %1 entries", mostItems)).within(main_->file);
    Item& item = items_.emplace_back();
    item.node = node;
    item.link = isLink ? &written : nullptr;
    item.parent = parent;
    item.name = node->name.isEmpty() ? written.name : node->name;
    take(*node, item, depth);
    if (isLink) {
        for (Item* child : std::as_const(item.children))
            child->isDefinition = true;
        take(written, item, depth);
    }
    return &item;
}

void Tree::take(const Node& node, Item& item, int depth) {
    spend(std::ssize(node.children) + node.constraints.size() + node.modifiers.size());
    item.isHidden |= node.isHidden;
    item.constraints += node.constraints;
    item.modifiers += node.modifiers;
    if (const double cost = node.costs.value(points_); cost != 0)
        item.cost = cost;
    for (const Node& child : node.children) {
        if (child.kind <= NodeKind::EntryLink) {
            if (Item* inner = unfold(child, &item, depth + 1))
                item.children << inner;
        } else if (child.kind <= NodeKind::InfoLink) {
            addInfo(child, {}, item, {});
        } else if (child.kind == NodeKind::CategoryLink && targetOf(child, &item, {NodeKind::Category})) {
            item.categories.insert(child.isPrimary ? 0 : item.categories.size(), child.target);
        }
    }
    item.categories.removeDuplicates();
}

void Tree::addInfo(const Node& written, Info info, Item& item, QList<const Node*> path) {
    const bool isLink = written.kind == NodeKind::InfoLink;
    info.node = isLink ? targetOf(written, &item, {NodeKind::Profile, NodeKind::Rule, NodeKind::InfoGroup}) : &written;
    if (!info.node)
        return;
    if (path.contains(info.node) || path.size() > deepestItem) {
        omissions_.add(Omission::Loop, placeOfLink(written, &item, info.node->name));
        return;
    }
    info.isLinked |= isLink;
    info.isHidden |= written.isHidden || info.node->isHidden;
    info.modifiers = info.node->modifiers + (isLink ? written.modifiers : QList<Modifier>()) + info.modifiers;
    spend(1 + info.modifiers.size() + std::ssize(info.node->children));
    if (info.node->kind != NodeKind::InfoGroup) {
        item.infos << info;
        return;
    }
    path << info.node;
    for (const Node& child : info.node->children)
        if (child.kind >= NodeKind::Profile && child.kind <= NodeKind::InfoLink)
            addInfo(child, info, item, path);
}

void Tree::spend(qsizetype parts) {
    spent_ += parts;
    if (spent_ > mostParts)
        throw Error(msg("Its links unfold into more than %1 parts", mostParts)).within(main_->file);
}

} // namespace adjutant::roster::catalogue
