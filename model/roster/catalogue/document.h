#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace adjutant::roster {
class Xml;
}

/// A BattleScribe catalogue or game system as it is written, in the words of schema 2.03 whatever its own version.
namespace adjutant::roster::catalogue {

/// What is counted, and where.
struct Query {
    QString field; ///< "selections", "forces", a kind of cost, or "limit::" and one
    QString scope; ///< "self", "parent", "ancestor", "force", "roster" or an id
    QString child; ///< "any", a type such as "model", or an id
    double value = 0;
    bool isPercent = false;
    bool isDeep = false;
};

/// A comparison such as "atLeast" or "instanceOf", or the "and" or "or" of its parts.
struct Test {
    QString type = "and";
    Query query;
    QList<Test> parts;
};

struct Repeat {
    Query query;
    double times = 1;
    bool roundsUp = false;
};

struct Modifier {
    QString type;
    QString field;
    QString value;
    Test when;
    QList<Repeat> repeats;

    bool isConditional() const { return !when.parts.isEmpty() || !repeats.isEmpty(); }
};

struct Constraint {
    QString id;
    bool isMost = false;
    Query query;
};

struct Characteristic {
    QString id;
    QString name;
    QString value;
};

enum class NodeKind : std::uint8_t {
    Entry,
    Group,
    EntryLink,
    Profile,
    Rule,
    InfoGroup,
    InfoLink,
    Category,
    CategoryLink,
    Force,
    CatalogueLink,
};

struct Node {
    NodeKind kind = NodeKind::Entry;
    QString id;
    QString name;
    QString type;   ///< "unit", "model" or "upgrade"
    QString target; ///< of a link
    QString preset; ///< of a group: the child that it starts with
    QString text;
    int line = 0;
    bool isHidden = false;
    bool isPrimary = false; ///< of a category's link; of a catalogue's, that it brings that one's entries
    bool isShared = false;  ///< it is there only to be linked to
    QMap<QString, double> costs;
    QList<Characteristic> characteristics;
    QList<Constraint> constraints;
    QList<Modifier> modifiers;
    std::vector<Node> children;
};

struct Document {
    QString file;
    Node root; ///< a catalogue's target is its game system
    bool isSystem = false;
    bool isLibrary = false;
    /// Each kind of cost, by id and name.
    QList<std::pair<QString, QString>> costKinds;
};

bool isDocument(const Xml& xml);
/// Throws an Error that names the line of what is damaged or past a limit.
Document readDocument(Xml& xml);

} // namespace adjutant::roster::catalogue
