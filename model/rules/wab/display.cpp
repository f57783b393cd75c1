#include "model/rules/wab/display.h"

#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/victory.h"
#include "model/rules/wab/wording.h"
#include "model/rules/wab/wounds.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

bool isOwnTurn(const Battle& battle, const Unit& unit, int turn) {
    return turn == battle.now.turn && battle.now.side == unit.side;
}

QList<Badge> badgesOf(const QList<StatusKind>& statuses, const Battle& battle, const Unit& unit) {
    QList<Badge> shown = statusBadges(statuses, unit);
    if (!unit.onTable())
        return shown.mid(0, 1);
    if (unit.is(status::hidden))
        return shown;
    if (!isSteady(unit))
        shown.first().tone = Tone::Bad;
    const auto add = [&](bool applies, const Text& text) {
        if (applies)
            shown << Badge{text};
    };
    const auto isOffFront = [&](const Contact& contact) { return contact.edgeOf(unit.id) != Edge::Front; };
    add(unit.get(state::afraid), msg("Afraid"));
    add(std::ranges::any_of(contactsOf(battle, unit.id), isOffFront), msg("Flanked"));
    add(unit.get(state::charging), msg("Charging"));
    add(!unit.get(state::pursuedInto).isEmpty(), msg("Pursuing"));
    add(isOwnTurn(battle, unit, unit.get(state::surgesOnTurn)) && !battle.engagementOf(unit.id), msg("Must charge"));
    add(isOwnTurn(battle, unit, unit.get(state::restsOnTurn)) && isSteady(unit), msg("No charge"));
    add(unit.get(state::crewLost) > 0, crewmenLeft(unit) == 0 ? msg("No crew") : msg("Crew %1", crewmenLeft(unit)));
    return shown;
}

Remaining remainingOf(const Battle& /*battle*/, const Unit& unit) {
    const int each = unit.get(stat::w);
    if (each <= 1 || unit.startStrength() != 1)
        return {unit.strength()};
    return {std::max(0, unit.strength() * each - unit.get(state::woundsTaken)), each};
}

CommandSummary summaryOf(const Battle& battle, const Command& command) {
    CommandSummary summary = strengthSummary(battle, command);
    const Unit* general = steadyWithRole(battle, command.side, Role::General);
    if (general && general->command == command.id && !general->is(status::hidden) && general->get(stat::ld) > 0)
        summary.state = msg("Ld %1", general->get(stat::ld));
    return summary;
}

Text savesOf(const Battle& battle, const Unit& unit) {
    const Text kit = scoreText(saveFromKit(battle, unit, Peril::Missiles));
    if (!isMount(unit)) {
        const Text inCombat = scoreText(saveFromKit(battle, unit, Peril::Blows));
        return kit == inCombat ? kit : msg("%1, in combat %2", kit, inCombat);
    }
    const Value book = battle.charts.at(chart::mountSaves, mountSaveRow(unit));
    const Text own = book.isNone() ? msg("in your book") : scoreText(book.toInt());
    return isElephant(unit) ? msg("%1, crew %2", own, kit) : own;
}

Text movesOf(const Battle& battle, const Unit& unit) {
    const int move = unit.get(stat::m) - burdenOf(battle.charts, unit);
    if (isWatchingScare(battle, unit.side) && battle.now.side == unit.side)
        return msg("%1\"; no march and no charge in the turn of the scare tactic", move);
    if (isElephant(unit))
        return msg("%1\", charge %2\", stampede %3D6\"", move, 2 * move,
                   figureOf(battle.charts, chart::flight, "stampede-dice"));
    return msg("%1\", charge %2\", flight %3D6\"", move, 2 * move, runningDice(battle.charts, unit, unit.get(stat::m)));
}

QList<std::pair<Text, Text>> figuresOf(const Battle& battle, const Unit& unit) {
    QList<std::pair<Text, Text>> figures{{msg("Save##armour"), savesOf(battle, unit)}};
    if (unit.get(stat::m) > 0)
        figures.append({msg("Move##distance"), movesOf(battle, unit)});
    if (const Missile missile = unit.get(trait::missile); missile != Missile::None) {
        const QString row = trait::missile.write(missile).toString();
        figures.append({trait::missile.nameOf(missile),
                        msg("%1\", S %2", figureOf(battle.charts, chart::missiles, cellKey(row, "range")),
                            figureOf(battle.charts, chart::missiles, cellKey(row, "strength")))});
    }
    if (isFormed(unit) && unit.get(trait::files) > 0)
        figures.append({trait::files.label, plural(ranksOf(unit), "%1 wide, %n full rank behind",
                                                   "%1 wide, %n full ranks behind", frontOf(unit))});
    if (isElephant(unit))
        figures.append({msg("Crew"), unit.is(mahoutDead) ? msg("%1, and no mahout", crewmenLeft(unit))
                                                         : msg("%1, and the mahout", crewmenLeft(unit))});
    if (const Nerve nerve = likelyNerve(battle, unit); nerve.ld > 0)
        figures.append(
            {msg("Tests on"), nerve.why == msg("Ld %1", nerve.ld) ? nerve.why : msg("%1 (%2)", nerve.ld, nerve.why)});
    return figures;
}

std::optional<Reminder> weaponRule(const Battle& battle, const Unit& unit) {
    const Weapon weapon = isMount(unit) ? Weapon::Hand : unit.get(trait::weapon);
    const auto rule = [&](Cite cite, const Text& text) {
        return Reminder{cite.rule, msg("%1: %2", trait::weapon.nameOf(weapon), text)};
    };
    const auto strength = [&](const char* cell) {
        return Text::signedNumber(figureOf(battle.charts, chart::arms, cell));
    };
    const Text thrown = isFormed(unit) && !isCavalry(unit) ? msg("a second rank fights in the first round")
                                                           : msg("misses are rolled again in the first round");
    if (!battle.charts.at(chart::weapons, trait::weapon.write(weapon).toString()).isNone())
        return rule(W39, msg("by the figure from your book"));
    switch (weapon) {
    case Weapon::Spear:
        return isCavalry(unit) ? rule(W41, msg("%1 S on a charge", strength("charging-spear")))
                               : rule(W40, msg("a second rank fights to the front, unless they charge"));
    case Weapon::Pike:
        return rule(W40, msg("strikes first, with a second rank to the front"));
    case Weapon::Pilum:
        return rule(W41, msg("%1, at %2 S", thrown, strength("pilum")));
    case Weapon::ThrowingSpear:
        return rule(W41, thrown);
    case Weapon::Kontos:
        return rule(W41, msg("strikes first, and %1 S on a charge", strength("charging-spear")));
    case Weapon::Lance:
        return rule(W41, msg("%1 S on a charge", strength("lance")));
    case Weapon::Halberd:
        return rule(W41, msg("%1 S, with no shield in combat", strength("halberd")));
    case Weapon::TwoHanded:
        return rule(W41, msg("%1 S and strikes last, with no shield in combat", strength("two-handed")));
    case Weapon::Hand:
        break;
    }
    return {};
}

QList<Reminder> specialRulesOf(const Battle& battle, const Unit& unit) {
    QList<Reminder> rules;
    const auto add = [&](bool applies, Cite cite, const Text& text) {
        if (applies)
            rules << Reminder{cite.rule, text};
    };
    if (const std::optional<Reminder> weapon = weaponRule(battle, unit))
        rules << *weapon;
    const bool general = roleOf(unit) == Role::General;
    add(general, W25,
        msg("Units within %1\" of their general use his Leadership.",
            figureOf(battle.charts, chart::distances, "general")));
    add(roleOf(unit) == Role::ArmyStandard, W25,
        msg("Units within %1\" roll a failed break test again.",
            figureOf(battle.charts, chart::distances, "army-standard")));
    add(isElephant(unit), W35, msg("It stampedes if it loses a combat, or fails a test when shooting wounds it."));
    add(isElephant(unit), W7, msg("An elephant cancels its enemy's rank bonus, in the combat result only."));
    add(isPoorlyTrained(battle, unit), W18, msg("Poorly trained: a scare tactic can make it stampede."));
    add(has(unit, trait::drilled), W2, msg("Drilled: may open lanes, fall back by choice, and reform and march."));
    add(isWarband(battle, unit), W6, msg("Warband: ranks add to Leadership."));
    add(isImpetuous(battle, unit), W45,
        msg("Impetuous: surges forward on a 1, and its winning charge breaks a smaller enemy."));
    add(has(unit, trait::stubborn), W46,
        unit.get(state::stubbornSpent) ? msg("Stubborn: ignores fleeing friends. Its one reprieve is spent.")
                                       : msg("Stubborn: ignores fleeing friends, and one failed break test."));
    add(has(unit, trait::phalanx), W34, msg("Phalanx: harder to hit in front, where cavalry cannot charge it."));
    add(has(unit, trait::skirmishers), W28,
        msg("Skirmishers: harder to shoot, with no ranks and no help from the general."));
    add(has(unit, trait::feignedFlight), W44, msg("Feigned flight: rallies at once after fleeing from a charge."));
    add(has(unit, trait::scythed), W34, msg("Scythed: impact hits when it charges."));
    add(has(unit, trait::spara), W13, msg("Across its barricade neither side has a rank bonus."));
    add(has(unit, trait::persianVolleys), W13,
        msg("Persians who stand still shoot with two ranks, and half of the rest."));
    if (!isElephant(unit) && hasElephants(battle, battle.enemyOf(unit.side))) {
        const Bearing bearing = bearingOf(battle, unit);
        const std::array feelings{msg("No fear of elephants."), msg("Fears elephants."),
                                  msg("In terror of elephants.")};
        add(true, W1, feelings.at(static_cast<std::size_t>(bearing.psychology())));
    }
    return rules;
}

UnitFacts factsOf(const Battle& battle, const Unit& unit) {
    UnitFacts facts{.figures = figuresOf(battle, unit), .specialRules = specialRulesOf(battle, unit)};
    for (const Question& stat : profileFields()) {
        const Value value = unit.fields.value(stat.key);
        facts.profile.append({stat.label, value.isNone() ? dash() : Text::verbatim(value.spelling())});
    }
    return facts;
}

} // namespace

DisplayFace displayFace(const QList<StatusKind>& statuses) {
    return {.gauges = gaugesOf,
            .summary = summaryOf,
            .badges = std::bind_front(badgesOf, statuses),
            .reminders = remindersFor,
            .remaining = remainingOf,
            .facts = factsOf};
}

} // namespace adjutant::wab
