#include "model/roster/battlescribe.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/archive.h"
#include "model/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace adjutant::roster {
namespace {

/// By the folded name of each kind of cost.
using Costs = QMap<QString, Points>;

struct Profile {
    QString name;
    QMap<QString, QString> stats; ///< by profile key, if it has them all
    bool ofModel = false;         ///< in any game, and not of a weapon or a spell

    double stat(const char* key) const { return readNumber(stats.value(key)).value_or(TypedNumber()).value; }
};

struct Selection {
    QString name;
    QString customName;
    QString notes;
    QString type;
    QString category;
    int number = 1;
    Costs costs;
    QList<Profile> profiles;
    std::vector<Selection> children;

    bool hasOwnStats() const { return std::ranges::any_of(profiles, &Profile::ofModel); }

    /// Itself and all below it, in the file's order.
    void flatten(QList<const Selection*>& all) const {
        all << this;
        for (const Selection& child : children)
            child.flatten(all);
    }
};

struct Force {
    QString name;
    std::vector<Selection> selections;
};

class Reader {
public:
    explicit Reader(const QString& text) : xml_(text) {
        if (xml_.is("catalogue") || xml_.is("gameSystem"))
            throw Error(msg("This is not a roster: it is a BattleScribe data file, from which rosters are made"));
        if (!xml_.is("roster"))
            throw Error(msg("This is not a roster: it is XML that begins with <%1>", xml_.name().left(40)));
        if (text.size() > limits::textLength &&
            !text.right(limits::textLength).contains("roster>")) // known at once, however long the file
            throw Error(
                msg("The file is cut short: it ends on line %1, in the middle of its XML", text.count(u'\n') + 1));
        name = attribute("name");
        readOldPoints(stated);
        xml_.eachChild([&] {
            if (xml_.is("costs"))
                readCosts(stated);
            else if (xml_.is("forces"))
                readForces(1);
        });
    }

    QString name;
    Costs stated;
    QStringList costNames;
    std::vector<Force> forces;

private:
    QString attribute(const char* key) const { return checked(xml_.attribute(key)).simplified(); }

    QString checked(const QString& text) const {
        if (text.size() > limits::textLength)
            throw Error(msg("longer than the limit of %1 characters", limits::textLength))
                .within(words("Line %1", xml_.line()));
        return cleaned(text);
    }

    double number(const char* key, double fallback) const {
        const QString text = attribute(key);
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!text.isEmpty() && (!isNumber || qIsNaN(value) || qAbs(value) > 1e9))
            throw Error(
                msg("Line %1: “%2” is not a number that “%3” can be", xml_.line(), text.left(40), QString(key)));
        return isNumber ? value : fallback;
    }

    void addCost(Costs& costs, const QString& kind, double value) {
        if (costNames.size() < widestSheet && !costNames.contains(kind))
            costNames << kind;
        costs[kind] += Points::fromDouble(value);
    }

    /// Before its second version BattleScribe had one cost, in an attribute.
    void readOldPoints(Costs& costs) {
        if (!xml_.attribute("points").isEmpty())
            addCost(costs, "points", number("points", 0));
    }

    void readCosts(Costs& costs) {
        xml_.eachChild("cost", [&] { addCost(costs, foldedWords(attribute("name")), number("value", 0)); });
    }

    static void checkDepth(int depth) {
        if (depth > limits::nesting)
            throw Error(msg("nested deeper than the limit of %1", limits::nesting));
    }

    void readForces(int depth) {
        xml_.eachChild("force", [&] {
            checkDepth(depth);
            const std::size_t force = forces.size();
            forces.push_back({attribute("customName").isEmpty() ? attribute("name") : attribute("customName")});
            xml_.eachChild([&] {
                if (xml_.is("forces"))
                    readForces(depth + 1);
                else if (xml_.is("selections"))
                    readUnits(force, {}, depth);
                else if (xml_.is("categories")) // older files keep their selections in these
                    xml_.eachChild("category", [&] {
                        const QString category = attribute("name");
                        xml_.eachChild("selections", [&] { readUnits(force, category, depth); });
                    });
            });
        });
    }

    void readUnits(std::size_t force, const QString& category, int depth) {
        xml_.eachChild("selection", [&] {
            forces[force].selections.push_back(readSelection(category, depth));
            const Selection& read = forces[force].selections.back();
            // What is typed as an upgrade may be a setting, so the units are counted again later.
            if (int& counted = read.type == "upgrade" ? upgrades_ : units_; ++counted > limits::unitsInArmy)
                refuseAsTooManyUnits();
        });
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
        xml_.eachChild([&] {
            if (xml_.is("costs"))
                readCosts(read.costs);
            else if (xml_.is("customNotes"))
                read.notes = checked(xml_.text());
            else if (xml_.is("profiles"))
                xml_.eachChild("profile", [&] { read.profiles << readProfile(); });
            else if (xml_.is("selections"))
                xml_.eachChild("selection", [&] { read.children.push_back(readSelection({}, depth + 1)); });
            else if (xml_.is("categories"))
                xml_.eachChild("category", [&] {
                    if (xml_.attribute("primary") == "true")
                        read.category = attribute("name");
                });
        });
        return read;
    }

    Profile readProfile() {
        static const QRegularExpression modelType("^(unit|model|hero|warrior|profile|character|troop)s?$");
        Profile profile{attribute("name")};
        const QString type = foldedWords(attribute("typeName") + attribute("profileTypeName"));
        xml_.eachChild("characteristics", [&] {
            xml_.eachChild("characteristic", [&] {
                const QString key = profileKeyOf(attribute("name"));
                if (key.isEmpty())
                    return;
                const QString old = attribute("value");
                const QString value = old + checked(xml_.text()).simplified();
                profile.stats.insert(key, value.isEmpty() ? "-" : value);
            });
        });
        if (profile.stats.size() < profileKeys.size())
            profile.stats.clear();
        profile.ofModel = !profile.stats.isEmpty() || modelType.match(type).hasMatch();
        return profile;
    }

    Xml xml_;
    int units_ = 0;
    int upgrades_ = 0;
};

/// Which of a roster's costs is its points.
std::optional<QString> pointsAmong(const QStringList& names) {
    static const QRegularExpression usual("^(pts?|points?|point s|puntos|ptos|punkte|pkt|punti|pontos)$");
    static const QRegularExpression similar(R"(^(?!command|victory|power|hull).*\b(pts|points)\b)");
    const QStringList likely =
        names.filter(usual) + names.filter(similar) + (names.size() == 1 ? names : QStringList());
    return likely.isEmpty() ? std::nullopt : std::optional(likely.first());
}

/// So that "Orc Boyz" is "Orc Boy", and "Wolves" is "Wolf".
QStringList stemsOf(const QString& name) {
    static const QRegularExpression ending("(ves|f|men|man|ies|ie|y[sz]?|e?s|e)$");
    QStringList stems = foldedWords(name).split(u' ', Qt::SkipEmptyParts);
    for (QString& stem : stems)
        stem.remove(ending);
    return stems;
}

qint64 modelsIn(const Selection& selection) {
    qint64 below = 0;
    for (const Selection& child : selection.children)
        below += modelsIn(child);
    // A model with others below it and no stats of its own only groups them.
    return selection.type == "model" && (below == 0 || selection.hasOwnStats()) ? below + selection.number : below;
}

/// A selection at the top of a force, with all that is below it.
class Entry {
public:
    explicit Entry(const Selection& top) : top_(top) { top.flatten(all_); }

    Points cost(const QString& kind, bool rolledUp) const {
        Points sum;
        for (const Selection* part : rolledUp ? all_.first(1) : all_)
            sum += part->costs.value(kind);
        return sum;
    }

    bool hasFigures() const {
        static const QRegularExpression settings("configuration|setting");
        return std::ranges::any_of(all_, &Selection::hasOwnStats) ||
               (!settings.match(foldedWords(top_.category)).hasMatch() &&
                std::ranges::any_of(
                    all_, [](const Selection* part) { return part->type == "unit" || part->type == "model"; }));
    }

    qint64 models() const {
        if (const qint64 counted = modelsIn(top_); counted > 0)
            return counted;
        // Nothing is typed as a model: a character, or troops that are typed as upgrades.
        int most = qMax(1, top_.number);
        const bool costsNothing = std::ranges::all_of(top_.costs, [](Points cost) { return cost == 0; });
        const QStringList stems = stemsOf(top_.name);
        for (const Selection& child : top_.children)
            if (stemsOf(child.name) == stems || child.type == "unit" ||
                (child.hasOwnStats() && costsNothing && !top_.hasOwnStats()))
                most = qMax(most, child.number);
        return most;
    }

    /// Crew and machine, or rider and mount, may both have been counted.
    bool countIsDoubtful() const {
        QSet<QString> kinds;
        for (const Selection* part : all_)
            for (const Profile& profile : part->type == "model" ? part->profiles : QList<Profile>())
                if (!profile.stats.isEmpty())
                    kinds << profile.stats["t"] + u' ' + profile.stats["w"];
        const auto groups = [](const Selection& child) { return child.type == "unit" && child.number > 1; };
        return kinds.size() > 1 || std::ranges::any_of(top_.children, groups);
    }

    /// That of the rank and file, and not of their mounts or their champion. Null if there is none.
    const Profile* mainProfile() const {
        const Selection* commonest = nullptr;
        double bestLeadership = 0;
        for (const Selection* part : all_) {
            if (part->type == "model" && (!commonest || part->number > commonest->number))
                commonest = part;
            for (const Profile& profile : part->profiles)
                bestLeadership = qMax(bestLeadership, profile.stat("ld"));
        }
        const QStringList unitStems = stemsOf(top_.name);
        const QStringList modelStems = commonest ? stemsOf(commonest->name) : unitStems;
        const qint64 count = models();
        const auto likelihood = [&](const Selection& owner, const Profile& profile) {
            const QStringList stems = stemsOf(profile.name);
            const auto strangers = std::ranges::count_if(
                stems, [&](const QString& stem) { return !unitStems.contains(stem) && !modelStems.contains(stem); });
            const bool isMount = profile.stat("bs") == 0 && profile.stat("ld") < bestLeadership;
            return std::tuple(stems == unitStems, stems == modelStems, &owner == &top_ || owner.type != "upgrade",
                              !isMount, &owner == &top_ ? count : qint64(owner.number), -strangers);
        };
        const Profile* best = nullptr;
        decltype(likelihood(top_, {})) bestLikelihood;
        for (const Selection* part : all_) {
            for (const Profile& profile : part->profiles) {
                if (!profile.stats.isEmpty() && (!best || likelihood(*part, profile) > bestLikelihood)) {
                    best = &profile;
                    bestLikelihood = likelihood(*part, profile);
                }
            }
        }
        return best;
    }

    /// It begins with what the file shows without saying it, for a rule set that has such traits.
    QString kit(const Profile* main) const {
        static const QRegularExpression leaders("^(lords?|hero|heroes|characters?)$");
        const auto carries = [main](const Profile& other) {
            return other.stat("m") > main->stat("m") + 1 && other.stat("ld") < main->stat("ld") && other.stat("w") <= 1;
        };
        const bool mounted = main && main->stat("m") > 0 && std::ranges::any_of(all_, [&](const Selection* part) {
                                 return std::ranges::any_of(part->profiles, carries);
                             });
        QStringList items{main && leaders.match(foldedWords(top_.category)).hasMatch() ? "Character" : top_.category,
                          mounted ? "Cavalry" : ""};
        const QStringList stems = stemsOf(top_.name);
        for (const Selection* part : all_.mid(1))
            if (stemsOf(part->name) != stems)
                items << (part->type == "model" && part->number > 1 ? QString::number(part->number) + u' '
                                                                    : QString()) +
                             part->name;
        return joined(items, ", ");
    }

    /// What has no column: the name in the army list, the player's notes, and the other profiles.
    QString notes(const Profile* shown) const {
        QStringList lines{top_.customName.isEmpty() ? QString() : top_.name};
        for (const Selection* part : all_) {
            lines << part->notes;
            for (const Profile& profile : part->profiles) {
                QStringList stats;
                for (const QString& key : profileKeys)
                    stats << profile.stats.value(key);
                if (!profile.stats.isEmpty() && (!shown || profile.stats != shown->stats))
                    lines << words("%1: %2", profile.name, stats.join(u' '));
            }
        }
        return joined(lines, "\n");
    }

private:
    static QString joined(QStringList items, const QString& separator) {
        items.removeAll(QString());
        items.removeDuplicates();
        return items.join(separator).left(limits::textLength / 2);
    }

    const Selection& top_;
    QList<const Selection*> all_;
};

/// Some programs give each selection the cost of all below it. The stated total tells.
bool isRolledUp(const Reader& file, const QString& kind) {
    Points whole;
    Points top;
    for (const Force& force : file.forces) {
        for (const Selection& selection : force.selections) {
            const Entry entry(selection);
            whole += entry.cost(kind, false);
            top += entry.cost(kind, true);
        }
    }
    return file.stated.contains(kind) && whole != file.stated[kind] && top == file.stated[kind];
}

/// Two forces are often of one kind, and must not become one command.
QStringList commandNames(const std::vector<Force>& forces) {
    QStringList names;
    QHash<QString, int> uses;
    for (const Force& force : forces) {
        const int use = ++uses[force.name];
        names << (use == 1 ? force.name : force.name + u' ' + QString::number(use));
    }
    return names;
}

} // namespace

Preview previewOfRosterXml(const QString& text, const RuleSet& rules) {
    const Reader file(text);
    Preview preview{.name = file.name, .decimalMark = u'.'};
    const auto kind = pointsAmong(file.costNames);
    if (kind && file.stated.contains(*kind))
        preview.statedPoints = file.stated[*kind];
    if (!kind && !file.costNames.isEmpty())
        preview.warnings << msg("None of the roster's costs is called points: %1", file.costNames.join(", "));
    const bool rolledUp = kind && isRolledUp(file, *kind);
    const QStringList keys = hasProfiles(rules) ? profileKeys : QStringList();
    const QStringList commands = commandNames(file.forces);

    preview.columns = {{Role::Name}, {Role::Strength}, {Role::Points}};
    for (const QString& key : keys)
        preview.columns << Column{Role::Field, key};
    if (commands.size() > 1)
        preview.columns << Column{Role::Command};
    preview.columns << Column{Role::Traits} << Column{Role::Notes};
    for (const Column& column : std::as_const(preview.columns))
        for (const auto& [choice, label] : columnChoices(rules))
            if (choice == column)
                preview.headings << label.toString();

    QList<Text> settings;
    for (std::size_t force = 0; force < file.forces.size(); ++force) {
        for (const Selection& selection : file.forces[force].selections) {
            const Entry entry(selection);
            const QString name = selection.customName.isEmpty() ? selection.name : selection.customName;
            const Points cost = kind ? entry.cost(*kind, rolledUp) : Points();
            const Profile* profile = keys.isEmpty() ? nullptr : entry.mainProfile();
            Row row{static_cast<int>(preview.rows.size()) + 1,
                    {name, QString::number(entry.models()), kind ? Value(cost.toDouble()).spelling() : QString()},
                    entry.hasFigures() || cost != 0};
            for (const QString& key : keys)
                row.cells << (profile ? profile->stats[key] : QString());
            if (commands.size() > 1)
                row.cells << commands[static_cast<qsizetype>(force)];
            row.cells << entry.kit(profile) << entry.notes(profile);
            preview.rows << row;
            if (!row.taken)
                settings << toText(name);
            else if (!entry.hasFigures())
                preview.warnings << msg("%1 costs points but has no models: it was taken as a unit", name);
            else if (entry.countIsDoubtful())
                preview.warnings << msg("%1: check the count, which takes in crew, mounts and machines alike", name);
        }
    }
    if (!settings.isEmpty())
        preview.warnings << msg("Left out as settings, with no models and no points: %1", Text::list(settings));
    return preview;
}

} // namespace adjutant::roster
