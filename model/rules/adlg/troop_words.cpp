// How players write a troop type: a weight, a body of troops and its arms, in any order, cut short or in French.
#include "model/rules/adlg/troop_words.h"

#include "model/rules/adlg/adlg.h"

namespace adjutant::adlg {
namespace {

namespace clue {
constexpr const char* weight = "troops/weight";
constexpr const char* body = "troops/body";
constexpr const char* arms = "troops/arms";
/// Names that are a troop type only when nothing else is said: "Cretan archers", "City levy".
constexpr const char* lastResort = "troops/last-resort";
constexpr const char* bow = "bow/kind";
constexpr const char* el = "short/el";
constexpr const char* commander = "commander/named";
} // namespace clue

QList<Term> troopTerms() {
    using namespace clue;
    const auto foot = [](const char* howHeavy) { return Fields{{weight, howHeavy}, {body, "infantry"}}; };
    const auto horse = [](const char* howHeavy) { return Fields{{weight, howHeavy}, {body, "cavalry"}}; };
    const auto shooters = [](const char* type, const char* missile) {
        return Fields{{lastResort, type}, {weapon.key, missile}};
    };
    const auto type = [](const char* id) { return Fields{{troops.key, id}}; };
    return {{"light,lt,léger,légère", {{weight, "light"}}},
            {"medium,med,moyen,moyenne", {{weight, "medium"}}},
            {"heavy,hvy,hv,lourd", {{weight, "heavy"}}},
            {"infantry,inf,foot,infanterie", {{body, "infantry"}}},
            {"li", foot("light")},
            {"lmi,light medium infantry,infanterie moyenne légère", foot("light-medium")},
            {"mi", foot("medium")},
            {"hi", foot("heavy")},
            {"cavalry,cav,cv,horse,horsemen,cavalerie,cavalier,à cheval,mounted,monté", {{body, "cavalry"}}},
            {"lh,lc", horse("light")},
            {"mc,mcv", horse("medium")},
            {"hc,hcv", horse("heavy")},
            {"camelry,camel,chameaux,chamelier", {{body, "camelry"}}},
            {"chariot,chr,char", {{body, "chariots"}}},
            {"knight,kn,chevalier", {{body, "knights"}}},
            {"hkn", type("heavy-knights")},
            {"mkn", type("medium-knights")},
            {"artillery,art,artillerie", {{body, "artillery"}}},
            {"swordsmen,swordsman,sword,sw,swd,fantassin", {{arms, "swordsmen"}}},
            {"spearmen,spearman,spear,sp,lancier", {{arms, "spearmen"}}},
            {"phalanx,phalange,phalangite", {{lastResort, "pikemen"}}},
            {"pike,pk,pikeman,piquier", type("pikemen")},
            {"levy,levies,levée", {{lastResort, "levy"}}},
            {"bowmen,bowman,archer", shooters("bowmen", "bow")},
            {"javelinmen,javelinman,javelinier", shooters("javelinmen", "javelin")},
            {"slinger,frondeur", shooters("light-infantry", "sling")},
            {"crossbowmen,crossbowman,arbalétrier", {{lastResort, "crossbowmen"}, {bow, "crossbowmen"}}},
            {"longbowmen,longbowman", {{lastResort, "longbowmen"}, {bow, "longbowmen"}}},
            {"crossbow,xb,xbow,arbalète", {{bow, "crossbowmen"}}},
            {"longbow,long bow,lb,arc long", {{bow, "longbowmen"}}},
            {"fkn,foot kn,dismounted knight,chevalier à pied", type("foot-knights")},
            {"cat,cataphracte,cataphractaire", type("cataphracts")},
            {"el", {{el, true}}},
            {"sch,char à faux", type("scythed-chariots")},
            {"wwg,wagon,chariot de guerre", type("war-wagons")}};
}

QList<Term> rankTerms() {
    return {{"competent", {{rank.key, "competent"}}},
            {"brilliant,brillant", {{rank.key, "brilliant"}}},
            {"strategist,stratège", {{rank.key, "strategist"}}}};
}

QList<Term> traitTerms() {
    return {{"bow,arc", {{weapon.key, "bow"}}},
            {"javelin,jav,javelot", {{weapon.key, "javelin"}}},
            {"sling,fronde", {{weapon.key, "sling"}}},
            {"ordinary,ord,ordinaire", {{quality.key, "ordinary"}}},
            {"2hw,a2m,two-handed,2 handed,2 handed weapon,arme à deux mains,arme à 2 mains", {{twoHanded.key, true}}},
            {"impetuous,impétueux,impétueuse", {{impetuous.key, true}}},
            {"armor,armoured,armored,armure", {{armour.key, true}}},
            {"heavy armour,heavy armor,armure lourde", {{"armour/heavy", true}}},
            {"support,soutien", {{missileSupport.key, true}}},
            {"included,inclus,general,commander,included general,included commander,ordinary general,"
             "ordinary commander,c-in-c,cinc",
             {{includesCommander.key, true}}}};
}

QList<Term> commandTerms() {
    return rankTerms() +
           QList<Term>{
               {"commander,cmdr,cdr,general,gen,sub,sub-general,sub-commander,commandant,sous-général",
                {{clue::commander, true}}},
               {"c-in-c,cinc,commander-in-chief,général en chef", {{clue::commander, true}, {inChief.key, true}}},
               {"ordinary,ordinaire", {{rank.key, "ordinary"}}},
               {"ally,allied,allié", {{allied.key, true}}},
               {"unreliable,non fiable,peu fiable", {{unreliable.key, true}}},
               {"included,included in unit,included in a unit,inclus", {{includesCommander.key, true}}}};
}

/// The id of the troop type that the clues add up to, which may be none of ours. `guessed` if a part was missing.
QString troopsMeantBy(const Fields& said, bool& guessed) {
    const auto told = [&](const char* key) { return said.value(key).toString(); };
    const QString body = told(clue::body);
    const QString weight = told(clue::weight);
    const QString missile = said.value(weapon.key).toString();
    const auto weighed = [&](const QString& what, const char* usual) {
        guessed = weight.isEmpty();
        return (guessed ? usual : weight) + u'-' + what;
    };
    if (body == "cavalry" && weight == "light")
        return "light-horse";
    if (!body.isEmpty() && body != "infantry")
        return weighed(body, body == "chariots" ? "heavy" : "medium");
    if (weight == "light")
        return "light-infantry";
    if (said.contains(clue::arms) && weight != "light-medium")
        return weighed(told(clue::arms), "medium");
    if (said.contains(clue::lastResort))
        return told(told(clue::lastResort) == "bowmen" && said.contains(clue::bow) ? clue::bow : clue::lastResort);
    if (weight == "medium" || weight == "heavy") {
        guessed = true;
        return weight + "-swordsmen";
    }
    if (said.contains(clue::bow))
        return told(clue::bow);
    if (body.isEmpty())
        return said.contains(clue::el) ? "elephants" : "";
    guessed = missile.isEmpty() || weight.isEmpty();
    return missile == "bow" ? "bowmen" : missile.isEmpty() && weight.isEmpty() ? "medium-swordsmen" : "javelinmen";
}

QList<Text> settleTroopWords(Fields& said) {
    QList<Text> doubts;
    if (said.contains(clue::commander) && !said.contains(rank.key))
        said.insert(rank.key, "ordinary");
    if (!said.contains(troops.key)) {
        bool guessed = false;
        const QString id = troopsMeantBy(said, guessed);
        if (const qsizetype known = troops.indexOf(id); known >= 0) {
            said.insert(troops.key, id);
            if (guessed)
                doubts << msg("the troop type is not given in full, and was taken as “%1”",
                              troops.alternatives[known].label);
        }
    }
    const QString type = said.value(troops.key).toString();
    if (said.contains(clue::el) && type != "elephants")
        said.insert(quality.key, "elite");
    if (type.endsWith("bowmen") || type == "javelinmen") {
        said.remove(weapon.key);
    } else if (said.contains(clue::bow) && !type.isEmpty()) {
        said.insert(weapon.key, "bow");
        doubts << msg("their crossbows or longbows were taken as bows");
    }
    if (said.contains("armour/heavy") && !type.endsWith("knights") && type != "cataphracts") {
        said.insert(armour.key, true);
        doubts << msg("their heavy armour was taken as armour");
    }
    return doubts;
}

} // namespace

RosterLore rosterLore() {
    return {.unitIsOneBase = true,
            .leaderKey = includesCommander.key,
            .commanderKey = rank.key,
            .extraCostKey = extraPoints.key,
            .pointsLimitKey = budget.key,
            .campKey = camp.key,
            .unitTerms = traitTerms() + troopTerms() + rankTerms(),
            .commandTerms = commandTerms(),
            .armyTerms = {{"fortified camp,camp fortifié", {{camp.key, "fortified"}}},
                          {"camp,unfortified camp,camp non fortifié", {{camp.key, "plain"}}},
                          {"list,liste,army list,list no,liste n", {{armyList.key, Value()}}}},
            .asides = "initiative,break point,breakpoint,demoralisation,demoralization,demoralisation level,"
                      "seuil de démoralisation,cohesion,army cohesion,command value,valeur de commandement",
            .settle = settleTroopWords};
}

} // namespace adjutant::adlg
