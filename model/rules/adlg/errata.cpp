// The errata of the army lists (A22). Each is a rule "A22.<list>" in resources/rules/, shown with any army that draws
// on that list. Those that forbid something are also checked here.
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

} // namespace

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
