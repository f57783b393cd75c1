#pragma once

#include "model/roster/catalogue/document.h"
#include "model/roster/catalogue/omissions.h"

#include <QHash>

#include <deque>

namespace adjutant::roster::catalogue {

/// More than any unit or army has of anything.
constexpr int countless = 1000000;

/// A profile or a rule, as one entry shows it.
struct Info {
    const Node* node = nullptr;
    bool isLinked = false;
    bool isHidden = false;
    QList<Modifier> modifiers;
};

/// What an item becomes in the list.
enum class Part : std::uint8_t {
    None,
    Entry,
    Body,   ///< the models that make up the entry's strength
    Folded, ///< it always comes with what it is in, which takes its price and its traits
    Option,
    Group,
};

/// An entry or a group in one place, with the link that brought it there merged in.
struct Item {
    const Node* node = nullptr;
    const Node* link = nullptr;
    Item* parent = nullptr;
    bool isDefinition = false; ///< it is part of a shared entry, and was not added by the link to that
    QString name;
    bool isHidden = false;
    double cost = 0;
    QStringList categories; ///< the primary one first
    QList<Constraint> constraints;
    QList<Modifier> modifiers;
    QList<Info> infos;
    QList<Item*> children;

    Part part = Part::None;
    QString listId;
    /// In one of whatever it is in, before any condition.
    int least = 0;
    int most = countless;

    bool isGroup() const { return node->kind == NodeKind::Group; }
    bool hasId(const QString& id) const { return node->id == id || (link && link->id == id); }
    /// Whether a query's `child` means it.
    bool is(const QString& child) const;
    /// The entry that it is in, past any groups. Null at the top.
    Item* owner() const;
    /// Its children, with those of its groups in place of the groups.
    QList<Item*> members() const;
    /// Itself and all below it, in the file's order.
    QList<Item*> flattened();
    /// "Hastati, Heavy armour".
    QString place() const;
};

/// A catalogue with its game system and the catalogues that it links to, and every link followed.
class Tree {
public:
    /// Throws an Error if the documents do not belong together, or if their links unfold past a limit.
    Tree(std::vector<Document> documents, Omissions& omissions);
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    const Node& catalogue() const { return main_->root; }
    const QList<Item*>& roots() const { return roots_; }
    const QList<const Node*>& forces() const { return forces_; }
    /// Null if there is none.
    const Node* find(const QString& id) const { return nodes_.value(id); }
    /// The id of the kind of cost that is points.
    const QString& points() const { return points_; }
    /// The names of the other kinds of cost that an item has.
    QStringList otherCostsOf(const Item& item) const;

private:
    void chooseCatalogue();
    void choosePoints();
    void index(const Node& node);
    void addRoots(const Document& document, QSet<const Document*>& seen);
    const Node* targetOf(const Node& link, const Item* in, std::initializer_list<NodeKind> kinds);
    Item* unfold(const Node& written, Item* parent, int depth);
    void take(const Node& node, Item& item, int depth);
    void addInfo(const Node& written, Info info, Item& item, QList<const Node*> path);
    void spend(qsizetype parts);

    std::vector<Document> documents_;
    Omissions& omissions_;
    const Document* main_ = nullptr;
    const Document* system_ = nullptr;
    QHash<QString, const Node*> nodes_;
    QString points_ = "points";
    std::deque<Item> items_;
    QList<Item*> roots_;
    QList<const Node*> forces_;
    qsizetype spent_ = 0;
};

} // namespace adjutant::roster::catalogue
