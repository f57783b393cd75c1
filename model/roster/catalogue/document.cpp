#include "model/roster/catalogue/document.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/roster/archive.h"
#include "model/roster/cells.h"

#include <QHash>

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

constexpr int longestName = 200;
constexpr int mostCostKinds = 200;

/// Schema 1 has other words for much the same things.
QString inNewWords(const QString& word) {
    static const QHash<QString, QString> renamed{{"direct parent", "parent"},
                                                 {"force type", "force"},
                                                 {"category", "primary-category"},
                                                 {"no parent", "self"},
                                                 {"no child", "any"},
                                                 {"total selections", "selections"},
                                                 {"points limit", "limit::points"},
                                                 {"at least", "atLeast"},
                                                 {"at most", "atMost"},
                                                 {"less than", "lessThan"},
                                                 {"greater than", "greaterThan"},
                                                 {"equal to", "equalTo"},
                                                 {"not equal to", "notEqualTo"},
                                                 {"instance of", "instanceOf"},
                                                 {"not instance of", "notInstanceOf"}};
    return renamed.value(word, word);
}

class DocumentReader {
public:
    explicit DocumentReader(Xml& xml) : xml_(xml), isOld_(xml.attribute("battleScribeVersion").startsWith("1.")) {}

    Document read() {
        document_.isSystem = xml_.is("gameSystem");
        document_.isLibrary = flag("library");
        Node& root = document_.root;
        root = {.id = xml_.attribute("id"), .name = name(), .target = xml_.attribute("gameSystemId")};
        readInto(root, false);
        return std::move(document_);
    }

private:
    bool flag(const char* key) const {
        const QString text = xml_.attribute(key);
        return text == u"true" || text == u"1";
    }

    QString name() const { return cleaned(xml_.attribute("name").left(longestName)).simplified(); }

    double number(const char* key, double usual = 0) const {
        const QString text = xml_.attribute(key);
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!text.isEmpty() && (!isNumber || !(qAbs(value) <= 1e9)))
            throw Error(msg("%1: “%2” is not a number that “%3” can be", msg("Line %1", xml_.line()), text.left(40),
                            QString(key)));
        return text.isEmpty() ? usual : value;
    }

    Query query(const char* field, const char* scope, const char* child, const char* value) const {
        if (!isOld_)
            return {xml_.attribute(field), xml_.attribute(scope), xml_.attribute(child),
                    number(value),         flag("percentValue"),  flag("includeChildSelections")};
        return {inNewWords(xml_.attribute(field)),
                inNewWords(xml_.attribute(scope)),
                inNewWords(xml_.attribute(child)),
                number(value),
                false,
                true};
    }

    Query query() const { return query("field", isOld_ ? "parentId" : "scope", "childId", "value"); }

    std::optional<NodeKind> kindHere() const {
        static const QHash<QString, NodeKind> kinds{{"selectionEntry", NodeKind::Entry},
                                                    {"entry", NodeKind::Entry},
                                                    {"selectionEntryGroup", NodeKind::Group},
                                                    {"entryGroup", NodeKind::Group},
                                                    {"entryLink", NodeKind::EntryLink},
                                                    {"profile", NodeKind::Profile},
                                                    {"rule", NodeKind::Rule},
                                                    {"infoGroup", NodeKind::InfoGroup},
                                                    {"infoLink", NodeKind::InfoLink},
                                                    {"categoryEntry", NodeKind::Category},
                                                    {"category", NodeKind::Category},
                                                    {"categoryLink", NodeKind::CategoryLink},
                                                    {"forceEntry", NodeKind::Force},
                                                    {"forceType", NodeKind::Force},
                                                    {"catalogueLink", NodeKind::CatalogueLink}};
        if (xml_.is("link"))
            return xml_.attribute("linkType").startsWith("entry") ? NodeKind::EntryLink : NodeKind::InfoLink;
        const auto found = kinds.constFind(xml_.name());
        return found == kinds.constEnd() ? std::nullopt : std::optional(*found);
    }

    void readInto(Node& node, bool isShared) {
        xml_.eachChild([&] {
            if (xml_.is("modifiers") || xml_.is("modifierGroups")) {
                xml_.eachChild([&] { node.modifiers += readModifiers(); });
            } else if (xml_.is("constraint")) {
                node.constraints << Constraint{xml_.attribute("id"), xml_.attribute("type") == u"max", query()};
            } else if (xml_.is("cost")) {
                const QString kind = xml_.attribute("typeId") + xml_.attribute("costTypeId");
                noteCostKind(kind);
                node.costs.insert(kind, number("value"));
            } else if (xml_.is("costType")) {
                noteCostKind(xml_.attribute("id"));
            } else if (xml_.is("characteristic")) {
                readCharacteristic(node);
            } else if (xml_.is("description")) {
                node.text = cleaned(xml_.text().left(limits::textLength));
            } else if (const auto kind = kindHere()) {
                node.children.push_back(readNode(*kind, isShared));
            } else if (const QString list = xml_.name(); list.endsWith(u's') && list != u"profileTypes") {
                readInto(node, list.startsWith("shared"));
            }
        });
    }

    Node readNode(NodeKind kind, bool isShared) {
        Node node{.kind = kind,
                  .id = xml_.attribute("id"),
                  .name = name(),
                  .type = xml_.attribute("type"),
                  .target = xml_.attribute("targetId"),
                  .preset = xml_.attribute(isOld_ ? "defaultEntryId" : "defaultSelectionEntryId"),
                  .line = xml_.line(),
                  .isHidden = flag("hidden"),
                  .isPrimary = flag(kind == NodeKind::CatalogueLink ? "importRootEntries" : "primary"),
                  .isShared = isShared};
        // Before schema 2.01 an entry names its one category.
        if (const QString category = xml_.attribute(isOld_ ? "categoryId" : "categoryEntryId");
            !category.isEmpty() && category != u"(No Category)")
            node.children.push_back(
                {.kind = NodeKind::CategoryLink, .target = category, .line = node.line, .isPrimary = true});
        if (isOld_ && kind != NodeKind::EntryLink)
            readOldFigures(node);
        readInto(node, false);
        return node;
    }

    /// In schema 1 these are attributes, and a modifier names the one that it changes.
    void readOldFigures(Node& node) {
        node.costs.insert("points", number("points"));
        const auto bounds = [&](const QByteArray& what, const char* field, const char* scope) {
            for (const bool isMost : {false, true}) {
                const QByteArray key = (isMost ? "max" : "min") + what;
                if (!xml_.attribute(key.constData()).isEmpty())
                    node.constraints << Constraint{
                        key, isMost, {field, scope, {}, number(key.constData()), what == "Percentage"}};
            }
        };
        bounds("Selections", "selections", "parent");
        bounds("InForce", "selections", "force");
        bounds("InRoster", "selections", "roster");
        bounds("Points", "points", "parent");
        bounds("Percentage", "limit::points", "roster");
    }

    void noteCostKind(const QString& id) {
        auto& kinds = document_.costKinds;
        if (kinds.size() < mostCostKinds &&
            std::ranges::none_of(kinds, [&](const auto& kind) { return kind.first == id; }))
            kinds.append({id, name()});
    }

    void readCharacteristic(Node& node) {
        Characteristic figure{xml_.attribute("typeId") + xml_.attribute("characteristicTypeId") +
                                  xml_.attribute("characteristicId"),
                              name(), xml_.attribute("value")};
        figure.value = (figure.value + xml_.text()).left(limits::textLength).trimmed();
        node.characteristics << figure;
    }

    /// One modifier, or all those of a group with the group's conditions added to their own.
    QList<Modifier> readModifiers() {
        const bool isGroup = xml_.is("modifierGroup");
        Modifier own{xml_.attribute("type"), xml_.attribute("field"), xml_.attribute("value").left(longestName)};
        if (own.type == u"hide" || own.type == u"show")
            own = {"set", "hidden", own.type == u"hide" ? "true" : "false"};
        if (!xml_.attribute("affects").isEmpty()) // New Recruit's, which changes some other entry
            own.type = "affects";
        if (isOld_ && (flag("repeat") || flag("repeating")))
            own.repeats << Repeat{query("incrementField", "incrementParentId", "incrementChildId", "incrementValue"),
                                  number("numRepeats", 1)};
        QList<Modifier> inner;
        xml_.eachChild([&] {
            if (xml_.is("modifiers") || xml_.is("modifierGroups"))
                xml_.eachChild([&] { inner += readModifiers(); });
            else if (xml_.is("repeats"))
                xml_.eachChild([&] { own.repeats << Repeat{query(), number("repeats", 1), flag("roundUp")}; });
            else
                readTests(own.when);
        });
        if (!isGroup)
            return {own};
        for (Modifier& modifier : inner) {
            if (!own.when.parts.isEmpty())
                modifier.when.parts.prepend(own.when);
            if (modifier.repeats.isEmpty())
                modifier.repeats = own.repeats;
        }
        return inner;
    }

    void readTests(Test& group) {
        if (!xml_.is("conditions") && !xml_.name().endsWith("onditionGroups"))
            return;
        xml_.eachChild([&] {
            Test test{inNewWords(xml_.attribute("type"))};
            if (xml_.is("condition"))
                test.query = query();
            else
                xml_.eachChild([&] { readTests(test); });
            group.parts << test;
        });
    }

    Xml& xml_;
    bool isOld_;
    Document document_;
};

} // namespace

bool isDocument(const Xml& xml) {
    return xml.is("catalogue") || xml.is("gameSystem");
}

Document readDocument(Xml& xml) {
    return DocumentReader(xml).read();
}

} // namespace adjutant::roster::catalogue
