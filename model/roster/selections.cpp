#include "model/roster/selections.h"

#include "model/base/folding.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/roster/archive.h"
#include "model/roster/cells.h"
#include "model/roster/sheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// New Recruit's JSON is BattleScribe's XML in other clothes, so it is walked as XML is: a list is an element whose
/// children are its items.
class JsonWalker {
public:
    explicit JsonWalker(const QJsonObject& root) : value_(root), name_("roster") {}

    bool is(const char* name) const { return name_ == QLatin1String(name); }
    QString attribute(const char* name) const { return spelt(value_[QLatin1String(name)]); }
    QString text() const { return value_.isObject() ? attribute("$text") : spelt(value_); }
    Text place() const { return toText(value_["name"].toString(name_).left(60)); }

    void eachChild(const std::function<void()>& visit) {
        const QJsonObject object = value_.toObject();
        for (auto child = object.begin(); child != object.end(); ++child)
            enter(child.key(), child.value(), visit);
    }

    void eachChild(const char* name, const std::function<void()>& visit) {
        if (!value_.isArray() && !value_.isNull())
            throw Error(msg("%1: %2", place(), msg("expected a list, not %1", spelt(value_).left(40))));
        for (const auto& item : value_.toArray())
            enter(name, item, visit);
    }

private:
    static QString spelt(const QJsonValue& value) {
        return value.isArray()    ? "[…]"
               : value.isObject() ? "{…}"
                                  : Value::fromJson(value.isUndefined() ? QJsonValue() : value).spelling();
    }

    void enter(const QString& name, const QJsonValue& value, const std::function<void()>& visit) {
        const QJsonValue outer = std::exchange(value_, value);
        const QString outerName = std::exchange(name_, name);
        visit();
        value_ = outer;
        name_ = outerName;
    }

    QJsonValue value_;
    QString name_;
};

Text placeIn(const Xml& xml) {
    return msg("Line %1", xml.line());
}

Text placeIn(const JsonWalker& json) {
    return json.place();
}

template <class Walker>
class Reader {
public:
    Reader(Walker& walker, const RuleSet& rules)
        : at_(walker), stats_(profileKeysByHeading(rules)), statCount_(loreOf(rules).profile.size()) {}

    SelectionTree read() {
        tree_.name = attribute("name");
        readOldPoints(tree_.stated);
        if (!attribute("pointsLimit").isEmpty())
            addCost(tree_.limits, "points", number("pointsLimit", 0));
        at_.eachChild([&] {
            if (at_.is("costs"))
                readCosts("cost", tree_.stated);
            else if (at_.is("costLimits"))
                readCosts("costLimit", tree_.limits);
            else if (at_.is("customNotes"))
                tree_.notes = checked(at_.text());
            else if (at_.is("forces"))
                readForces(1);
            else if (at_.is("catalogueLinks"))
                readLinks(1);
            else if (at_.is("selections"))
                readLinkedUnits();
        });
        return std::move(tree_);
    }

private:
    QString attribute(const char* key) const { return checked(at_.attribute(key)).simplified(); }

    QString checked(const QString& text) const {
        if (text.size() > limits::textLength)
            throw Error(msg("%1: %2", placeIn(at_), msg("longer than the limit of %1 characters", limits::textLength)));
        return cleaned(text);
    }

    double number(const char* key, double fallback) const {
        const QString text = attribute(key);
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!text.isEmpty() && (!isNumber || qIsNaN(value) || qAbs(value) > 1e9))
            throw Error(msg("%1: “%2” is not a number that “%3” can be", placeIn(at_), text.left(40), QString(key)));
        return isNumber ? value : fallback;
    }

    void addCost(Costs& costs, const QString& kind, double value) {
        if (tree_.costNames.size() < widestSheet && !tree_.costNames.contains(kind))
            tree_.costNames << kind;
        costs[kind] += Points::fromDouble(value);
    }

    /// Before its second version BattleScribe had one cost, in an attribute.
    void readOldPoints(Costs& costs) {
        if (!at_.attribute("points").isEmpty())
            addCost(costs, "points", number("points", 0));
    }

    void readCosts(const char* item, Costs& costs) {
        at_.eachChild(item, [&] { addCost(costs, foldedWords(attribute("name")), number("value", 0)); });
    }

    static void checkDepth(int depth) {
        if (depth > limits::nesting)
            throw Error(msg("nested deeper than the limit of %1", limits::nesting));
    }

    void readForces(int depth) {
        at_.eachChild("force", [&] {
            checkDepth(depth);
            const std::size_t force = tree_.forces.size();
            tree_.forces.push_back({attribute("customName").isEmpty() ? attribute("name") : attribute("customName")});
            at_.eachChild([&] {
                if (at_.is("forces"))
                    readForces(depth + 1);
                else if (at_.is("selections"))
                    at_.eachChild("selection", [&] { readUnit(force, {}, depth); });
                else if (at_.is("categories")) // older files keep their selections in these
                    at_.eachChild("category", [&] { readCategory(force, depth); });
            });
        });
    }

    void readCategory(std::size_t force, int depth) {
        const QString category = attribute("name");
        at_.eachChild([&] {
            if (at_.is("selections"))
                at_.eachChild("selection", [&] { readUnit(force, category, depth); });
        });
    }

    /// Version 1.14 lists its forces and categories apart, and each selection names its own.
    void readLinks(int depth) {
        at_.eachChild("catalogueLink", [&] {
            checkDepth(depth);
            const QString name = attribute("forceTypeName");
            tree_.forces[linkedForce(attribute("id"))].name = name.isEmpty() ? attribute("catalogueName") : name;
            at_.eachChild([&] {
                if (at_.is("catalogueLinks"))
                    readLinks(depth + 1);
                else if (at_.is("categories"))
                    at_.eachChild("category", [&] {
                        for (const char* key : {"id", "categoryId"})
                            if (!attribute(key).isEmpty())
                                categories_.insert(attribute(key), attribute("name"));
                    });
            });
        });
    }

    std::size_t linkedForce(const QString& id) {
        if (!links_.contains(id)) {
            links_.insert(id, tree_.forces.size());
            tree_.forces.emplace_back();
        }
        return links_[id];
    }

    void readLinkedUnits() {
        at_.eachChild("selection", [&] {
            readUnit(linkedForce(attribute("catalogueLinkId")), categories_.value(attribute("categoryId")), 1);
        });
    }

    void readUnit(std::size_t force, const QString& category, int depth) {
        const Selection& read = tree_.forces[force].selections.emplace_back(readSelection(category, depth));
        // What is typed as an upgrade may be a setting, so the units are counted again later.
        if (int& counted = read.type == "upgrade" ? upgrades_ : units_; ++counted > limits::unitsInArmy)
            refuseAsTooManyUnits();
    }

    Selection readSelection(const QString& category, int depth) {
        checkDepth(depth);
        Selection read{attribute("name"),
                       attribute("customName"),
                       attribute("customNotes"),
                       attribute("type"),
                       category,
                       static_cast<int>(number("number", 1))};
        readOldPoints(read.costs);
        at_.eachChild([&] {
            if (at_.is("costs"))
                readCosts("cost", read.costs);
            else if (at_.is("customNotes"))
                read.notes = checked(at_.text());
            else if (at_.is("profiles"))
                at_.eachChild("profile", [&] { read.profiles << readProfile(); });
            else if (at_.is("rules"))
                at_.eachChild("rule", [&] {
                    if (attribute("hidden") != "true")
                        read.rules << attribute("name");
                });
            else if (at_.is("selections"))
                at_.eachChild("selection", [&] { read.children.push_back(readSelection({}, depth + 1)); });
            else if (at_.is("categories"))
                at_.eachChild("category", [&] {
                    if (attribute("primary") == "true")
                        read.category = attribute("name");
                });
        });
        return read;
    }

    Profile readProfile() {
        static const QRegularExpression modelType("^(unit|model|hero|warrior|profile|character|troop)s?$");
        Profile profile{attribute("name")};
        const QString type = foldedWords(attribute("typeName") + attribute("profileTypeName") + attribute("type"));
        at_.eachChild([&] {
            if (at_.is("characteristics"))
                at_.eachChild("characteristic", [&] { readStat(profile); });
        });
        if (profile.stats.size() < statCount_)
            profile.stats.clear();
        profile.ofModel = !profile.stats.isEmpty() || modelType.match(type).hasMatch();
        return profile;
    }

    void readStat(Profile& profile) {
        const QString key = stats_.value(foldedWords(attribute("name")));
        if (key.isEmpty())
            return;
        const QString old = attribute("value");
        const QString value = old + checked(at_.text()).simplified();
        profile.stats.insert(key, value.isEmpty() ? "-" : value);
    }

    Walker& at_;
    QHash<QString, QString> stats_;
    qsizetype statCount_;
    SelectionTree tree_;
    QHash<QString, std::size_t> links_;
    QHash<QString, QString> categories_;
    int units_ = 0;
    int upgrades_ = 0;
};

void flatten(const Selection& selection, QList<const Selection*>& all) {
    all << &selection;
    for (const Selection& child : selection.children)
        flatten(child, all);
}

} // namespace

StatLine Profile::line() const {
    StatLine figures;
    for (auto stat = stats.begin(); stat != stats.end(); ++stat)
        figures.insert(stat.key(), readNumber(*stat).value_or(TypedNumber()).value);
    return figures;
}

bool Selection::hasOwnStats() const {
    return std::ranges::any_of(profiles, &Profile::ofModel);
}

QList<const Selection*> Selection::flattened() const {
    QList<const Selection*> all;
    flatten(*this, all);
    return all;
}

SelectionTree readSelections(Xml& xml, const RuleSet& rules) {
    if (xml.is("catalogue") || xml.is("gameSystem"))
        throw Error(msg("This is not a roster: it is a BattleScribe data file, from which rosters are made"));
    if (!xml.is("roster"))
        throw Error(msg("This is not a roster: it is XML that begins with <%1>", xml.name().left(40)));
    return Reader(xml, rules).read();
}

SelectionTree readSelections(const QJsonObject& roster, const RuleSet& rules) {
    JsonWalker walker(roster);
    return Reader(walker, rules).read();
}

} // namespace adjutant::roster
