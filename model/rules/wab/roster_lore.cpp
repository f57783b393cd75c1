// How players and list builders write a Warhammer army.
#include "model/rules/wab/roster_lore.h"

#include "model/rules/wab/fields.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

constexpr const char* mountClue = "mount/horse";
/// A rider's weapon in English, and also any spear in French.
constexpr const char* lanceClue = "weapon/lance";
constexpr const char* frenchClue = "language/french";
constexpr const char* characterClue = "role/character";

template <class Field>
Fields is(const Field& field, const typename Field::Type& value) {
    return {{field.key, field.write(value)}};
}

Fields allOf(const QList<Fields>& meanings) {
    Fields all;
    for (const Fields& meaning : meanings)
        all.insert(meaning);
    return all;
}

QList<Term> unitTerms() {
    using namespace trait;
    const Fields foot = is(troops, Troops::Infantry);
    const Fields horse = is(troops, Troops::Cavalry);
    const Fields french{{frenchClue, true}};
    return {
        {"infantry,infanterie,on foot,à pied,dismounted,elephant escort,chariot runner", foot},
        {"cavalry,cav,horsemen,horseman,rider,heavy cavalry", horse},
        {"cavalerie,cavalier,cavalerie lourde", allOf({horse, french})},
        {"light infantry,infanterie légère", allOf({foot, is(light, true)})},
        {"light cavalry,light horse", allOf({horse, is(light, true)})},
        {"cavalerie légère", allOf({horse, is(light, true), french})},
        {"horse,warhorse,war horse,mounted,destrier", {{mountClue, true}}},
        {"cheval,chevaux,cheval de guerre,monté", {{mountClue, true}, {frenchClue, true}}},
        {"elephant,war elephant,éléphant de guerre", is(troops, Troops::Elephant)},
        {"chariot,char,light chariot,heavy chariot,char léger,char lourd", is(troops, Troops::Chariot)},
        {"general,army general,général d'armée,général de l'armée,c-in-c", is(role, Role::General)},
        {"army standard,army standard bearer,battle standard,battle standard bearer,army battle standard,asb,bsb,"
         "porte-étendard d'armée,étendard d'armée,grande bannière,porteur de la grande bannière",
         is(role, Role::ArmyStandard)},
        {"character,lord,hero,heroes,personnage,seigneur", {{characterClue, true}}},
        {"allies,alliés", is(category, Category::Allies)},
        {"light armor,lt armour,lt armor,armure légère", is(armour, Armour::Light)},
        {"heavy armor,hvy armour,hvy armor,armure lourde", is(armour, Armour::Heavy)},
        {"shield", is(shield, Shield::Plain)},
        {"bouclier", allOf({is(shield, Shield::Plain), french})},
        {"large shield,lg shield,lge shield,grand bouclier", is(shield, Shield::Large)},
        {"hand weapon,hw,sword,arme de base,épée", is(weapon, Weapon::Hand)},
        {"spear,thrusting spear,lance d'arrêt", is(weapon, Weapon::Spear)},
        {"lance", allOf({is(weapon, Weapon::Lance), {{lanceClue, true}}})},
        {"pike,sarissa,pique,sarisse", is(weapon, Weapon::Pike)},
        {"pilum,pila,heavy throwing spear,hts,lance de jet lourde", is(weapon, Weapon::Pilum)},
        {"throwing spear,lance de jet", is(weapon, Weapon::ThrowingSpear)},
        {"halberd,hallebarde", is(weapon, Weapon::Halberd)},
        {"two-handed weapon,double-handed weapon,great weapon,2hw,arme à deux mains", is(weapon, Weapon::TwoHanded)},
        {"javelin,jav,javelot,javeline", is(missile, Missile::Javelin)},
        {"sling,fronde", is(missile, Missile::Sling)},
        {"short bow,shortbow,arc court", is(missile, Missile::ShortBow)},
        {"bow,arc", is(missile, Missile::Bow)},
        {"longbow,long bow,arc long", is(missile, Missile::Longbow)},
        {"leader,ldr,champion,chef", is(leader, true)},
        {"standard,standard bearer,std,banner,étendard,porte-étendard,bannière", is(standard, true)},
        {"musician,mus,musicien", is(musician, true)},
        {"full command,command,command group,full cmd,fc,lsm,état-major,état-major complet,emc",
         allOf({is(leader, true), is(standard, true), is(musician, true)})},
        {"skirmisher,tirailleur", is(skirmishers, true)},
        {"crew,crewman,crewmen,équipage,servant", {{crew.key, Value()}}},
    };
}

QList<Text> settleTroopWords(Fields& said) {
    if (said.contains(mountClue) && trait::troops.in(said) == Troops::Infantry)
        said.insert(is(trait::troops, Troops::Cavalry));
    if (said.contains(characterClue) && trait::role.in(said) == Role::Troops)
        said.insert(is(trait::role, Role::Hero));
    if (!said.contains(lanceClue) || trait::weapon.in(said) != Weapon::Lance)
        return {};
    if (!said.contains(trait::troops.key) && !said.contains(frenchClue))
        return {msg("“lance” was taken as a rider's lance, or as a spear if they are on foot")};
    if (trait::troops.in(said) == Troops::Cavalry && !said.contains(frenchClue))
        return {};
    said.insert(is(trait::weapon, Weapon::Spear));
    return {msg("“lance” was taken as a spear")};
}

void guess(Unit& unit, const Fields& named, const Fields& section) {
    const auto take = [&](const Fields& from, const QString& key) {
        if (from.contains(key) && !unit.fields.contains(key))
            unit.fields.insert(key, from[key]);
    };
    // Chariots have horses, and are often listed with the cavalry.
    if (trait::troops.in(unit.fields) == Troops::Cavalry && trait::troops.in(named) > Troops::Cavalry)
        unit.fields.remove(trait::troops.key);
    for (const Fields& from : {named, section}) {
        take(from, trait::troops.key);
        if (unit.strength() == 1) // "General's bodyguard" is no general
            take(from, trait::role.key);
    }
    take(section, trait::category.key);
    take(section, trait::skirmishers.key);
    if (unit.get(trait::weapon) == Weapon::Lance && unit.get(trait::troops) == Troops::Infantry)
        unit.set(trait::weapon, Weapon::Spear);
}

bool isBeast(const StatLine& line, const QList<StatLine>& all) {
    return line[stat::bs.key] == 0 &&
           std::ranges::any_of(all, [&](const StatLine& other) { return other[stat::ld.key] > line[stat::ld.key]; });
}

Text troopsWith(const StatLine& own, const StatLine& other) {
    const bool carries = own[stat::m.key] > 0 && other[stat::m.key] > own[stat::m.key] + 1 &&
                         other[stat::ld.key] < own[stat::ld.key] && other[stat::w.key] <= 1;
    return carries ? trait::troops.nameOf(Troops::Cavalry) : Text();
}

bool areAlike(const StatLine& one, const StatLine& other) {
    return one[stat::t.key] == other[stat::t.key] && one[stat::w.key] == other[stat::w.key];
}

bool worksOut(const QString& kit, const QString& figure) {
    if (kit == trait::weapon.key)
        return figure == stat::s.key || figure == stat::i.key;
    return figure == stat::m.key && (kit == trait::armour.key || kit == trait::shield.key || kit == trait::barding.key);
}

} // namespace

RosterLore rosterLore() {
    return {.profile = {{stat::m.key, "m,mv,mov,move,movement,mvt,mouvement"},
                        {stat::ws.key, "ws,weapon skill,cc,capacite de combat"},
                        {stat::bs.key, "bs,ballistic skill,ct,capacite de tir"},
                        {stat::s.key, "s,str,strength,f,force"},
                        {stat::t.key, "t,toughness,e,endurance"},
                        {stat::w.key, "w,wounds,pv,points de vie"},
                        {stat::i.key, "i,init,initiative"},
                        {stat::a.key, "a,att,attacks,attaques"},
                        {stat::ld.key, "ld,leadership,cd,cdt,commandement"}},
            .roleKey = trait::role.key,
            .woundsKey = stat::w.key,
            .moveKey = stat::m.key,
            .pointsLimitKey = list::pointsLimit.key,
            .onceKeys = {trait::leader.key, trait::standard.key, trait::musician.key},
            .unitTerms = unitTerms(),
            .sections = "characters,lords,heroes,core,special,rare,common,uncommon,allies,mercenaries,infantry,cavalry,"
                        "skirmishers,chariots,elephants,artillery,war machines,personnages,seigneurs,héros,base,"
                        "spéciales,spéciaux,alliés,mercenaires,infanterie,cavalerie,tirailleurs,chars,artillerie,"
                        "machines de guerre",
            .settle = settleTroopWords,
            .guess = guess,
            .isBeast = isBeast,
            .troopsWith = troopsWith,
            .areAlike = areAlike,
            .worksOut = worksOut};
}

} // namespace adjutant::wab
