#include "model/rules/wab/hit_and_wound.h"

#include "model/odds/odds.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Mount : std::uint8_t { Chariot, Elephant };
enum class Fate : std::uint8_t { Mounted, OnFoot, Removed };
enum class MeleeHits : std::uint8_t { Chosen, Randomised };

constexpr int mostDice = 1000;

const Count attacks = Count{"attacks", msg("Attacks"), 0, mostDice}.required();
const Count ws = Count{"ws", msg("Weapon Skill"), 0, 10}.required();
const Count targetWs = Count{"target-ws", msg("The target's Weapon Skill"), 0, 10}.required();
const Count strength{"strength", msg("Strength##profile"), 1, 10};
const Count toughness{"toughness", msg("The target's Toughness"), 1, 10};
const Count save{"save", msg("The target's save"), 1, impossible};
const Choice<Duel> duel{
    "skirmishers-and-elephant",
    msg("Skirmishers who are used to elephants"),
    {{"elephant-attacks", msg("The elephant attacks them")}, {"skirmishers-attack", msg("They attack the elephant")}}};
const Count hits{"hits", msg("Hits"), 0, mostDice};
const YesNo character{"character", msg("A character rides it")};
const YesNo otherCrew{"other-crew", msg("It has other crew")};
const Choice<Mount> mount{"mount", msg("Mount"), {{"chariot", msg("Chariot")}, {"elephant", msg("Elephant")}}};
const YesNo mountKilled{"mount-killed", msg("The mount is dead")};
const Count models{"models", msg("Models"), 1, 9999};
const Count files{"files", msg("Frontage"), 1, 9999};
const YesNo stationary{"stationary", msg("They have not moved")};

const Count hitOn{"hit-on", msg("Hits on"), 1, impossible};
const Count woundOn{"wound-on", msg("Wounds on"), 1, impossible};
const Count saveOn{"save-on", msg("Saves on"), 1, impossible};
const Count wounds{"wounds", msg("Wounds##caused"), 0, mostDice};
const Count unsaved{"unsaved", msg("Unsaved wounds"), 0, mostDice};
const std::array partHits{Count{"mount", msg("Hits on the mount"), 0, mostDice},
                          Count{"crew", msg("Hits on the crew"), 0, mostDice},
                          Count{"character", msg("Hits on the character"), 0, mostDice}};
const Choice<Fate> fate{
    "fate",
    msg("The character"),
    {{"mounted", msg("Rides on")}, {"on-foot", msg("Fights on foot")}, {"removed", msg("Is lost with his mount")}}};
const Count saveBonus{"save-bonus", msg("Bonus to his save"), 0, 6};
const Choice<MeleeHits> meleeHits{"melee-hits",
                                  msg("Hits in close combat"),
                                  {{"chosen", msg("The enemy chooses")}, {"randomised", msg("Shared by dice")}}};
const Count shots{"shots", msg("Shots"), 0, 9999};

void attackAlone(Ruling& ruling) {
    const int dice = ruling.ask(attacks);
    Blow blow{.ws = ruling.ask(ws)};
    const int defence = ruling.ask(targetWs);
    blow.strength = ruling.ask(strength);
    const int tough = ruling.ask(toughness);
    const int armour = ruling.maybe(save).value_or(impossible);
    if (hasFamiliarity(ruling.option(option::elephantRules)))
        blow.duel = ruling.maybe(duel);
    const int struck = rollHits(ruling, dice, toHit(ruling, blow, defence));
    const int needs = toWound(ruling, blow.strength, tough);
    const int wounded = rollAfresh(ruling, Matters::Successes, [&] { return rollToWound(ruling, struck, needs); });
    rollAfresh(ruling, Matters::Failures, [&] { return rollSaves(ruling, wounded, toSave(ruling, blow, armour)); });
}

void randomiseAlone(Ruling& ruling) {
    const int struck = ruling.ask(hits);
    const bool rider = ruling.ask(character);
    shareHits(ruling, struck, rider, ruling.ask(otherCrew));
}

void mountedCharacterAlone(Ruling& ruling) {
    const bool elephant = ruling.ask(mount) == Mount::Elephant;
    if (ruling.ask(mountKilled)) {
        ruling.report(fate, dismounts(ruling, ruling.ask(trait::footModel)) ? Fate::OnFoot : Fate::Removed);
        return;
    }
    ruling.report(fate, Fate::Mounted);
    const bool sheltered = ruling.ask(elephant ? trait::howdah : trait::shieldBearer);
    ruling.report(saveBonus, ruling.modifier(W9, riderSaveBonus(sheltered), saveBonus.label));
    ruling.because(W8, elephant ? msg("Blows at an elephant are shared out like missiles")
                                : msg("The enemy chooses between a chariot and its character"));
    ruling.report(meleeHits, elephant ? MeleeHits::Randomised : MeleeHits::Chosen);
}

void volleyAlone(Ruling& ruling) {
    const int archers = ruling.ask(models);
    const int front = ruling.ask(files);
    ruling.report(shots, persianVolley(ruling, archers, front, ruling.ask(stationary)));
}

} // namespace

int toHit(Ruling& ruling, const Blow& blow, int targetWs) {
    constexpr int onlySixes = 6;
    if (blow.duel == Duel::ElephantAttacks)
        return ruling.report(hitOn, ruling.figure(W21, onlySixes, msg("To hit skirmishers who are used to elephants")));
    if (blow.afraid)
        return ruling.report(hitOn, ruling.figure(W27, onlySixes, msg("To hit, after a failed fear test")));
    const char* usual = targetWs > 2 * blow.ws ? "outclassed" : "usual";
    int needs = ruling.figure(W28, ruling.chart(chart::toHit, blow.ws > targetWs ? "higher" : usual).toInt(),
                              msg("To hit: WS %1 against WS %2", blow.ws, targetWs));
    if (blow.intoPhalanx)
        needs -=
            ruling.modifier(W34, ruling.chart(chart::troops, "phalanx-to-hit").toInt(), msg("The front of a phalanx"));
    return ruling.report(hitOn, std::clamp(needs, 1, impossible));
}

int toWound(Ruling& ruling, int strength, int toughness) {
    const int needs = ruling.chart(chart::toWound, QString::number(std::clamp(toughness - strength, -2, 4))).toInt();
    if (needs == impossible)
        ruling.because(W29, msg("S %1 cannot wound T %2", strength, toughness));
    else
        ruling.figure(W29, needs, msg("To wound: S %1 against T %2", strength, toughness));
    return ruling.report(woundOn, needs);
}

bool ignoresSave(const Ruling& ruling, const Blow& blow) {
    return blow.duel == Duel::SkirmishersAttack && ruling.option(option::elephantRules) == Edition::Updated;
}

int toSave(Ruling& ruling, const Blow& blow, int save) {
    if (ignoresSave(ruling, blow)) {
        ruling.because(W22, msg("Skirmishers who are used to elephants ignore its save"));
        return ruling.report(saveOn, impossible);
    }
    if (save >= impossible)
        return ruling.report(saveOn, impossible);
    const int worse = std::max(0, blow.strength - ruling.chart(chart::armour, "pierced-above").toInt());
    if (save + worse >= impossible)
        ruling.because(W29, msg("S %1 leaves nothing of a %2+ save", blow.strength, save));
    else
        ruling.figure(W29, save + worse, msg("To save: %1+ against S %2", save, blow.strength));
    return ruling.report(saveOn, std::min(save + worse, impossible));
}

int rollHits(Ruling& ruling, int attacks, int needs, const QStringList& rolledBy, bool rerollsMisses) {
    int struck = ruling.roll(Dice::successes("to-hit", msg("To hit"), attacks, needs).rolledBy(rolledBy));
    if (rerollsMisses)
        struck += ruling.roll(
            Dice::successes("to-hit-again", msg("Misses, again"), attacks - struck, needs).rolledBy(rolledBy));
    if (attacks > 0)
        ruling.verdict(plural(struck, "%n hit", "%n hits"));
    return ruling.report(hits, struck);
}

int rollToWound(Ruling& ruling, int hits, int needs, const QStringList& rolledBy) {
    const int dice = needs < impossible ? hits : 0;
    const int wounded = ruling.roll(Dice::successes("to-wound", msg("To wound"), dice, needs).rolledBy(rolledBy));
    if (dice > 0)
        ruling.verdict(plural(wounded, "%n wound", "%n wounds"));
    return ruling.report(wounds, wounded);
}

int rollSaves(Ruling& ruling, int wounds, int needs, const QStringList& rolledBy) {
    const int dice = needs < impossible ? wounds : 0;
    const int left = wounds - ruling.roll(Dice::successes("to-save", msg("To save"), dice, needs).rolledBy(rolledBy));
    if (dice > 0)
        ruling.verdict(plural(left, "%n wound unsaved", "%n wounds unsaved"));
    return ruling.report(unsaved, left);
}

ByPart facesByPart(bool character, bool otherCrew) {
    if (character)
        return otherCrew ? ByPart{4, 1, 1} : ByPart{4, 0, 2};
    return otherCrew ? ByPart{4, 2, 0} : ByPart{6, 0, 0};
}

ByPart shareHits(Ruling& ruling, int hits, bool character, bool otherCrew, const QStringList& rolledBy) {
    const ByPart faces = facesByPart(character, otherCrew);
    if (character)
        ruling.because(W8, otherCrew ? msg("A die for each hit: 1–4 the mount, 5 the crew, 6 the character")
                                     : msg("A die for each hit: 1–4 the mount, 5–6 the character"));
    else
        ruling.because(W8, otherCrew ? msg("A die for each hit: 1–4 the mount, 5–6 the crew")
                                     : msg("With nobody aboard, every hit strikes the mount"));
    QList<int> tops;
    for (const int width : faces)
        if (width > 0)
            tops << tops.value(tops.size() - 1) + width;
    QList<int> counts =
        ruling.rollInFull(Dice::bands("share", msg("Who is hit"), hits, tops).rolledBy(rolledBy)).bandCounts();
    ByPart shared{};
    for (std::size_t part = 0; part < shared.size(); ++part)
        shared.at(part) = ruling.report(partHits.at(part), faces.at(part) > 0 ? counts.takeFirst() : 0);
    if (hits > 0)
        ruling.verdict(character ? msg("mount %1, crew %2, character %3", shared[0], shared[1], shared[2])
                                 : msg("mount %1, crew %2", shared[0], shared[1]));
    return shared;
}

bool dismounts(Ruling& ruling, bool footModel) {
    ruling.because(W9, footModel ? msg("With his mount dead, a character with a foot model fights on")
                                 : msg("A character with no foot model is lost with his mount"));
    return footModel;
}

int persianVolley(Ruling& ruling, int models, int files, bool stationary) {
    if (!stationary)
        return ruling.figure(W13.as(Origin::Base), std::min(models, files),
                             msg("After moving, only the front rank shoots"));
    const int inFull = ruling.figure(W13, std::min(models, 2 * files), msg("Two ranks shoot in full"));
    return models == inFull ? inFull
                            : inFull + ruling.modifier(W13.reading(), (models - inFull + 1) / 2,
                                                       msg("Half of the rest, rounded up"));
}

QList<Procedure> hitProcedures() {
    return {{.id = ProcedureId("wab.attack"),
             .title = msg("Hit, wound and save"),
             .summary = msg("One handful of attacks in close combat."),
             .rules = {"W28", "W29", "W21", "W22"},
             .facts = {attacks, ws, targetWs, strength, toughness, save, duel},
             .alone = attackAlone},
            {.id = ProcedureId("wab.randomise-hits"),
             .title = msg("Share out hits"),
             .summary = msg("Between a mount, its crew and its character."),
             .rules = {"W8"},
             .facts = {hits, character, otherCrew},
             .alone = randomiseAlone},
            {.id = ProcedureId("wab.mounted-character"),
             .title = msg("A character's mount"),
             .summary = msg("His save in a chariot or on an elephant, and his fate when it dies."),
             .rules = {"W8", "W9"},
             .facts = {mount, trait::howdah, trait::shieldBearer, mountKilled, trait::footModel},
             .alone = mountedCharacterAlone},
            {.id = ProcedureId("wab.persian-volley"),
             .title = msg("Persian volley"),
             .summary = msg("How many of a deep unit shoot."),
             .rules = {"W13"},
             .facts = {models, files, stationary},
             .alone = volleyAlone}};
}

} // namespace adjutant::wab
