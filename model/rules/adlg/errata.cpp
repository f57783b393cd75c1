// The errata of the army lists (A22). Each is a rule "A22.<list>" in resources/rules/, shown with any army that draws
// on that list. Those that forbid something are also checked here, and those that allow something mend the list.
#include "model/base/folding.h"
#include "model/rules/adlg/lists.h"
#include "model/rules/registry.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Names are all that an army holds of some things. `stems` are English and French, without accents.
bool mentions(const QString& text, std::initializer_list<const char*> stems) {
    const QString plain = folded(text);
    return std::ranges::any_of(stems, [&](const char* stem) { return plain.contains(QLatin1String(stem)); });
}

class Errata {
public:
    Errata(const Roster& roster, QString rule)
        : roster_(roster), army_(roster.army), rule_(std::move(rule)), year_(static_cast<int>(army_.get(year))) {}

    QList<Warning> check(const QString& list) {
        if (list == "41")
            earlySuccessors();
        else if (list == "86")
            atMostTwo(msg("Cataphracts"), [](const Unit& unit) { return unit.get(troops) == Troops::Cataphracts; });
        else if (list == "101")
            forbidAlly("146", isBefore(580), msg("Welsh allies come only after 580"));
        else if (list == "117")
            forbidAlly("116", isBefore(-53), msg("Southern Hsiung-Nu allies come only from 53 BC"));
        else if (list == "137")
            khurasanian();
        else if (list == "142")
            lombards();
        else if (list == "178")
            angloIrish();
        else if (list == "187")
            forbidAlly("218", true, msg("Mongol allies are from list 255, not 218"));
        else if (list == "226")
            hundredYearsWarFrench();
        else if (list == "ordonnance")
            frenchOrdonnance();
        return warnings_;
    }

private:
    bool isBefore(int date) const { return year_ != 0 && year_ < date; }
    bool isAfter(int date) const { return year_ != 0 && year_ > date; }

    template <class Culprit>
    void warn(const Culprit& culprit, const Text& text) {
        warnings_ << Warning{rule_, msg("%1: %2", culprit, text), culprit.id};
    }

    void forbidAlly(const QString& list, bool forbidden, const Text& why) {
        for (const Command& corps : army_.commands)
            if (forbidden && listKey(listNamedBy(corps, allyList)) == list)
                warn(corps, why);
    }

    void atMostTwo(const Text& what, const std::function<bool(const Unit&)>& counted) {
        qsizetype count = 0;
        for (const Command& corps : army_.commands)
            if (listNamedBy(corps, allyList).isEmpty() ||
                listKey(listNamedBy(corps, allyList)) == listKey(listNamedBy(army_, armyList)))
                count += std::ranges::count_if(roster_.unitsOf(corps), counted);
        if (const auto most = roster_.scaled(2); most && count > *most)
            warnings_ << Warning{rule_, msg("%1: at most %2, not %3", what, *most, count)};
    }

    void earlySuccessors() {
        QString names = army_.name;
        for (const Command& corps : army_.commands)
            names += u' ' + corps.name;
        if (mentions(names, {"lysima"}) && mentions(names, {"seleuc", "seleuk"}))
            atMostTwo(msg("Elite pikemen"), [](const Unit& unit) {
                return unit.get(troops) == Troops::Pikemen && unit.get(quality) == Quality::Elite;
            });
    }

    void khurasanian() {
        if (const Terrain home = army_.get(terrain); home == Terrain::Desert || home == Terrain::Forest)
            warnings_ << Warning{rule_, msg("%1 is not among this list's terrains", terrain.nameOf(home))};
    }

    void lombards() {
        for (const Unit& unit : army_.units)
            if (unit.get(troops) == Troops::MediumSwordsmen && !unit.get(impetuous) &&
                mentions(unit.name + u' ' + unit.get(listRow), {"follower", "suivant"}))
                warn(unit, msg("followers who become medium swordsmen are impetuous"));
    }

    void angloIrish() {
        forbidAlly("151", isAfter(1300), msg("after 1300, Irish allies are from list 223"));
        forbidAlly("223", isBefore(1300), msg("before 1300, Irish allies are from list 151"));
    }

    void hundredYearsWarFrench() {
        for (const Command& corps : roster_.allies())
            if ((isBefore(1419) || isAfter(1429)) &&
                mentions(corps.name + u' ' + listNamedBy(corps, allyList), {"scot", "ecoss"}))
                warn(corps, msg("Scots allies come only from 1419 to 1429"));
    }

    void frenchOrdonnance() {
        constexpr int amendedCost = 7;
        for (const Unit& unit : army_.units) {
            if (unit.get(troops) != Troops::HeavySwordsmen || unit.get(quality) != Quality::Mediocre ||
                !unit.get(twoHanded))
                continue;
            if (const Points cost = roster_.pointsOf(unit); cost != amendedCost)
                warn(unit, msg("these francs archers cost %1, not %2", amendedCost, cost));
            if (isBefore(1466) || isAfter(1479))
                warn(unit, msg("these francs archers serve from 1466, and before 1480"));
        }
    }

    const Roster& roster_;
    const Army& army_;
    QString rule_;
    int year_;
    QList<Warning> warnings_;
};

void letCommanderJoinFrankishKnights(lists::ArmyList& list) {
    const auto includes = [](const lists::ListOption& option) { return option.sets.contains(includesCommander.key); };
    const auto mayInclude = [&](const lists::ListEntry& entry) { return std::ranges::any_of(entry.options, includes); };
    if (std::ranges::none_of(std::as_const(list.entries), mayInclude)) // then the list forbids it to nobody
        return;
    for (lists::ListEntry& entry : list.entries)
        if (mentions(entry.name, {"frankish knight", "chevaliers francs"}) && !mayInclude(entry))
            entry.options << lists::ListOption{
                .id = "A22.189", .name = includesCommander.label.toString(), .sets = {{includesCommander.key, true}}};
}

void endSwissNoteIn1400(lists::ArmyList& list) {
    const auto mend = [](auto& item) {
        if (foldedWords(item.name + u' ' + item.notes).contains("jusqu en 1400"))
            item.when.years.most = 1400;
    };
    for (lists::ListEntry& entry : list.entries) {
        mend(entry);
        std::ranges::for_each(entry.options, mend);
    }
}

void giveYorkistsBodyguards(lists::ArmyList& list) {
    const auto york = std::ranges::find_if(
        std::as_const(list.variants), [](const lists::Variant& faction) { return mentions(faction.name, {"york"}); });
    if (york == list.variants.cend())
        return;
    const auto isFaction = [&](const QString& id) {
        return list.findVariant(id) && list.findVariant(id)->set == york->set;
    };
    for (lists::ListEntry& entry : list.entries) {
        if (!mentions(entry.name, {"royal bodyguard", "garde royale", "gardes roya", "gardes du corps"}))
            continue;
        lists::Condition& when = entry.when;
        when.none.removeAll(york->id);
        if (const auto sole = std::ranges::find_if(when.all, isFaction); sole != when.all.end() && when.any.isEmpty())
            when.any << when.all.takeAt(sole - when.all.begin());
        if (std::ranges::any_of(when.any, isFaction))
            when.any << york->id;
    }
}

} // namespace

bool comesAtAnyDate(const lists::ArmyList& list, const QString& ally) {
    const QString key = listKey(list.name);
    return key == "75" || (key == "151" && (listKey(ally) == "172" || mentions(ally, {"norman"})));
}

void applyErrata(lists::ArmyList& list) {
    const QString key = listKey(list.name);
    // Whatever dates the book printed for these allies, Errata checks the right ones.
    static const QMap<QString, QStringList> redated{{"101", {"146"}}, {"117", {"116"}}, {"178", {"151", "223"}}};
    for (lists::Ally& ally : list.allies) {
        if (key == "75" || redated.value(key).contains(listKey(ally.name)) ||
            (key == "226" && mentions(ally.name, {"scot", "ecoss"})))
            ally.when.years = {};
        if (key == "187" && listKey(ally.name) == "218")
            ally.name = "255";
    }
    if (key == "85" && list.allows.contains(terrain.key))
        list.allows[terrain.key] << idOf(terrain, Terrain::Forest);
    else if (key == "137")
        list.allows.remove(terrain.key);
    else if (key == "189")
        letCommanderJoinFrankishKnights(list);
    else if (key == "220")
        endSwissNoteIn1400(list);
    else if (key == "236")
        giveYorkistsBodyguards(list);
}

QList<Warning> checkErrata(const Roster& roster) {
    QList<Warning> warnings;
    const QString ownList = listKey(listNamedBy(roster.army, armyList));
    for (const QString& list : listsUsedBy(roster.army)) {
        const Rule* erratum = ruleSet("adlg")->findRule("A22." + list);
        if (!erratum)
            continue;
        if (list == ownList)
            warnings << Errata(roster, erratum->id).check(list);
        warnings << Warning{erratum->id, msg("Erratum for %1: %2", listTitle(list), erratum->text), {}, true};
    }
    return warnings;
}

} // namespace adjutant::adlg
