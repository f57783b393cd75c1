#include "model/rules/adlg/campaign.h"

#include "model/rules/adlg/adlg.h"

namespace adjutant::adlg {

Survivors survivors(const Battle& fought, const SideId& side, Restoring share) {
    Survivors army{.rule = msg("A loss is a routed unit, and it returns whole or not at all: with half, every second "
                               "one. Disorder ends with the battle.")};
    int lost = 0;
    for (const Unit& unit : fought.unitsOf(side)) {
        if (unit.is(status::merged))
            continue;
        const bool counts = unit.is(routed) && !unit.is(status::hidden);
        const bool returns = counts ? shareOf(lost + 1, share) > shareOf(lost, share) : share == Restoring::All;
        lost += counts ? 1 : 0;
        army.strengths.insert(unit.id, !unit.is(routed) || returns ? unit.startStrength() : 0);
    }
    if (lost > 0)
        army.notes << msg("Routed units that return: %1 of %2.", shareOf(lost, share), lost);
    for (const Command& corps : fought.commandsOf(side))
        if (corps.get(commanderLost))
            army.notes << msg("%1 was lost. A successor leads the corps, with the same rating unless you change it.",
                              corps);
    return army;
}

void appointSuccessors(Army& army, const Battle& fought) {
    for (Command& corps : army.commands)
        if (fought.command(corps.id).get(commanderLost))
            corps.name = words("Successor to %1", corps.name);
}

} // namespace adjutant::adlg
