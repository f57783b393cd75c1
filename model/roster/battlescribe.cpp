#include "model/roster/battlescribe.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/list_words.h"
#include "model/roster/selected_unit.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// Which of a roster's costs is its points.
std::optional<QString> pointsAmong(const QStringList& names) {
    static const QRegularExpression usual("^(pts?|points?|point s|puntos|ptos|punkte|pkt|punti|pontos)$");
    static const QRegularExpression similar(R"(^(?!command|victory|power|hull).*\b(pts|points)\b)");
    const QStringList likely =
        names.filter(usual) + names.filter(similar) + (names.size() == 1 ? names : QStringList());
    return likely.isEmpty() ? std::nullopt : std::optional(likely.first());
}

/// Some programs give each selection the cost of all below it. The stated total tells.
bool isRolledUp(const SelectionTree& tree, const QString& kind) {
    Points whole;
    Points top;
    for (const Force& force : tree.forces) {
        for (const Selection& selection : force.selections) {
            whole += costOf(selection, kind, false);
            top += costOf(selection, kind, true);
        }
    }
    return tree.stated.contains(kind) && whole != tree.stated[kind] && top == tree.stated[kind];
}

QString namesIn(const Selection& selection) {
    QStringList names;
    for (const Selection* part : selection.flattened())
        names << part->name;
    return names.join(", ").left(limits::textLength / 2);
}

class RowMaker {
public:
    RowMaker(const SelectionTree& tree, const RuleSet& rules)
        : tree_(tree), rules_(rules), words_(rules), byBases_(loreOf(rules).unitIsOneBase),
          kind_(pointsAmong(tree.costNames)), rolledUp_(kind_ && isRolledUp(tree, *kind_)) {}

    Preview run() {
        readHead();
        preview_.columns = {{Role::Name}, {byBases_ ? Role::Copies : Role::Strength}, {Role::Points}};
        for (const QString& key : profileKeys(rules_))
            preview_.columns << Column{Role::Field, key};
        if (tree_.forces.size() > 1 && !byBases_)
            preview_.columns << Column{Role::Command};
        preview_.columns << Column{Role::Traits} << Column{Role::Notes};
        preview_.headings = headingsOf(preview_.columns, rules_);
        for (const Force& force : tree_.forces) {
            force_ = numbered(force.name);
            const auto holdsUnits = [this](const Selection& selection) { return isCorps(selection); };
            if (byBases_ && tree_.forces.size() > 1 && !force.selections.empty() &&
                std::ranges::none_of(force.selections, holdsUnits))
                addRow(RowKind::Command, {{Role::Name, force_}});
            for (const Selection& selection : force.selections)
                byBases_ ? addBases(selection, {}, 0) : addModels(selection);
        }
        if (!settings_.isEmpty())
            preview_.warnings << msg("Left out as settings, with no models and no points: %1", Text::list(settings_));
        return preview_;
    }

private:
    void readHead() {
        preview_.name = tree_.name;
        preview_.decimalMark = u'.';
        if (!tree_.notes.isEmpty())
            preview_.armyFields.insert(field::notes.key, tree_.notes);
        if (kind_ && tree_.stated.contains(*kind_))
            preview_.statedPoints = tree_.stated[*kind_];
        if (kind_)
            setPointsLimit(preview_.armyFields, tree_.limits.value(*kind_).toDouble(), rules_);
        else if (!tree_.costNames.isEmpty())
            preview_.warnings << msg("None of the roster's costs is called points: %1", tree_.costNames.join(", "));
    }

    /// Two forces are often of one kind, and must not become one command.
    QString numbered(const QString& name) {
        const int use = ++uses_[name];
        return use == 1 ? name : name + u' ' + QString::number(use);
    }

    Points cost(const Selection& selection) const { return kind_ ? costOf(selection, *kind_, rolledUp_) : Points(); }
    QString spelt(Points points) const { return kind_ ? Value(points.toDouble()).spelling() : QString(); }

    Row& addRow(RowKind kind, const QMap<Role, QString>& cells, const Profile* profile = nullptr) {
        if (preview_.rows.size() > 3 * qsizetype(limits::unitsInArmy))
            refuseAsTooManyUnits();
        Row row{.number = static_cast<int>(preview_.rows.size()) + 1, .kind = kind};
        for (const Column& column : std::as_const(preview_.columns))
            row.cells << (profile && column.role == Role::Field ? profile->stats[column.field]
                                                                : cells.value(column.role));
        return preview_.rows.emplace_back(row);
    }

    void addModels(const Selection& selection) {
        const SelectedUnit unit(selection, rules_, words_.ofUnits());
        const QString& name = selection.shownName();
        const Profile* profile = unit.mainProfile();
        Row& row = addRow(RowKind::Unit,
                          {{Role::Name, name},
                           {Role::Strength, QString::number(unit.models())},
                           {Role::Points, spelt(cost(selection))},
                           {Role::Command, force_},
                           {Role::Traits, unit.kit(profile)},
                           {Role::Notes, unit.notes(profile)}},
                          profile);
        row.taken = unit.hasFigures() || cost(selection) != 0;
        if (!row.taken)
            settings_ << toText(name);
        else if (!unit.hasFigures())
            preview_.warnings << msg("%1 costs points but has no models: it was taken as a unit", name);
        else if (unit.countIsDoubtful())
            preview_.warnings << msg("%1: check the count, which takes in crew, mounts and machines alike", name);
    }

    bool isCommander(const Selection& selection) const { return words_.isCommander(selection.name); }

    bool isCorps(const Selection& selection) const {
        static const QRegularExpression corps(R"(\bcorps?\b|^command( \w+)?$)");
        const auto leads = [this](const Selection& child) { return isCommander(child); };
        return !selection.children.empty() && !isCommander(selection) && !words_.givesTroops(selection.name) &&
               (corps.match(foldedWords(selection.name)).hasMatch() ||
                (std::ranges::any_of(selection.children, leads) && troopsAmong(selection).size() > 1));
    }

    QList<const Selection*> troopsAmong(const Selection& selection) const {
        QList<const Selection*> found;
        for (const Selection& child : selection.children)
            if (words_.givesTroops(namesIn(child)))
                found << &child;
        return found;
    }

    /// `entry` is the name of the line of the army list that it was chosen under, if that holds several.
    void addBases(const Selection& selection, const QString& entry, int depth) {
        constexpr int deepestGroup = 3;
        const auto troops = troopsAmong(selection);
        const bool opens = depth < deepestGroup;
        if (opens && isCorps(selection)) {
            const bool isPlain = selection.customName.isEmpty() && stemmed(selection.name).endsWith("corp");
            addRow(RowKind::Command, {{Role::Name, isPlain ? QString() : numbered(selection.shownName())}});
            // Its commander comes first, wherever the file has him.
            for (const bool commanders : {true, false})
                for (const Selection& child : selection.children)
                    if (isCommander(child) == commanders)
                        addBases(child, {}, depth + 1);
        } else if (isCommander(selection) && troops.isEmpty()) {
            addRow(RowKind::Commander, {{Role::Traits, namesIn(selection)}, {Role::Points, spelt(cost(selection))}});
        } else if (words_.isAboutArmy(selection.name)) {
            addRow(RowKind::Army, {{Role::Traits, namesIn(selection)}});
        } else if (opens && troops.size() > 1 && troops.size() == std::ssize(selection.children) &&
                   (rolledUp_ || selection.costs.value(kind_.value_or(QString())) == 0)) {
            for (const Selection* child : troops)
                addBases(*child, selection.shownName(), depth + 1);
        } else {
            addBase(selection, entry);
        }
    }

    void addBase(const Selection& selection, const QString& entry) {
        const SelectedUnit unit(selection, rules_, words_.ofUnits());
        int copies = selection.number;
        for (const Selection* part : selection.flattened())
            if (part->type != "upgrade" || words_.givesTroops(part->name))
                copies = qMax(copies, part->number);
        QStringList kit{entry.isEmpty() && selection.customName.isEmpty() ? QString() : selection.name};
        for (const Selection& child : selection.children)
            kit << namesIn(child);
        kit.removeAll(QString());
        const QString name = entry.isEmpty() || !selection.customName.isEmpty() ? selection.shownName() : entry;
        Row& row = addRow(RowKind::Unit, {{Role::Name, name},
                                          {Role::Copies, QString::number(copies)},
                                          {Role::Points, spelt(cost(selection))},
                                          {Role::Traits, kit.join(", ").left(limits::textLength / 2)},
                                          {Role::Notes, selection.notes}});
        row.taken = unit.hasFigures() || cost(selection) != 0;
        if (!row.taken)
            settings_ << toText(name);
    }

    const SelectionTree& tree_;
    const RuleSet& rules_;
    ListWords words_;
    bool byBases_;
    std::optional<QString> kind_;
    bool rolledUp_;
    Preview preview_;
    QString force_;
    QHash<QString, int> uses_;
    QList<Text> settings_;
};

} // namespace

Preview previewOf(const SelectionTree& tree, const RuleSet& rules) {
    return RowMaker(tree, rules).run();
}

} // namespace adjutant::roster
