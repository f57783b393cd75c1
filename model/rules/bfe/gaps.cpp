// Narrow gaps, and the deep mass that files through them (B2).
#include "model/rules/bfe/bfe.h"

namespace adjutant::bfe {
namespace {

enum class Gap : std::uint8_t { Terrain, Gate, Units };
enum class Passage : std::uint8_t { Massed, DeepMassed, GateRules, Impassable };

constexpr int widthOfMass = 2;

const ProcedureId spreadId{"bfe.spread-out"};

const Choice<Gap> gap{
    "gap",
    msg("What kind of gap?"),
    {{"terrain", msg("Between impassable terrain")}, {"gate", msg("A gate")}, {"units", msg("Between units")}}};
const Measure width{"width", msg("Its width, in stands"), 0, 999};
const Choice<Passage> passage{"passage",
                              msg("Passage"),
                              {{"massed", msg("It passes as a mass")},
                               {"deep-massed", msg("It passes as a deep mass")},
                               {"gate-rules", msg("Use your book's rules for gates")},
                               {"impassable", msg("It cannot pass")}}};
const YesNo hasRoom{"room", msg("Is there room to spread out?")};

Passage passageThrough(Ruling& ruling) {
    const double wide = ruling.ask(width);
    const auto rule = [&](Passage result, Cite cite, const Text& why) {
        ruling.because(cite, why);
        const Passage decided = ruling.report(passage, result);
        ruling.verdict(passage.nameOf(decided), decided == Passage::Impassable ? Tone::Bad : Tone::Plain);
        return decided;
    };
    if (wide >= widthOfMass)
        return rule(Passage::Massed, B2.reading(), msg("A mass is two stands wide"));
    const Gap kind = ruling.ask(gap);
    if (kind == Gap::Gate)
        return rule(Passage::GateRules, B2, msg("A gate has rules of its own"));
    if (kind == Gap::Units)
        return rule(Passage::Impassable, B2, msg("A mass never narrows to pass between units"));
    if (wide < 1)
        return rule(Passage::Impassable, B2, msg("A gap of less than one stand is impassable"));
    if (!ruling.option(option::deepMass))
        return rule(Passage::Impassable, B2.reading(), msg("A mass cannot narrow: that option is off"));
    return rule(Passage::DeepMassed, B2, msg("One stand wide and four deep, at no cost"));
}

void gapInBattle(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: a narrow gap", unit));
    const Passage result = passageThrough(play);
    play.detail(passage.nameOf(result));
    play.announce(result == Passage::Massed ? Gravity::Routine : Gravity::Notable, msg("%1: a narrow gap", unit),
                  unit.id);
    play.instruct(passage.nameOf(result));
    if ((result != Passage::Massed && result != Passage::DeepMassed) || !mayMove(play, unit))
        return;
    play.set(unit.id, formation, result == Passage::Massed ? Formation::Massed : Formation::DeepMassed);
    markMoved(play, unit.id);
    if (result == Passage::DeepMassed)
        play.instruct(msg("Set %1 one stand wide and four deep", unit.tag));
}

void spreadOut(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1 are in a deep mass", unit));
    play.because(B2, msg("A deep mass spreads out again as soon as there is room."));
    if (!play.ask(hasRoom)) {
        play.passQuietly();
        return;
    }
    play.set(unit.id, formation, Formation::Massed);
    play.title(msg("%1 spread out", unit));
    play.announce(Gravity::Routine, msg("%1 spread out", unit), unit.id);
    play.instruct(msg("The mass spreads out again on its lead stand, at no cost"));
}

bool isDeep(const Unit& unit) {
    return unit.get(formation) == Formation::DeepMassed;
}

std::optional<Bar> barToNarrowing(const Battle& battle, const RecordId& id) {
    const Unit unit = battle.unit(UnitId(id));
    if (isMass(unit.get(formation)) && allegianceOf(battle, unit) == Allegiance::Native)
        return {};
    return Bar{B2, msg("Only a native mass narrows for a gap")};
}

std::optional<Bar> barToSpreading(const Battle& battle, const RecordId& id) {
    const Unit unit = battle.unit(UnitId(id));
    return isDeep(unit) && unit.onTable() ? std::nullopt : std::optional(Bar{B2, msg("They are not in a deep mass")});
}

} // namespace

void callForSpreading(Play& play) {
    const SideId side = play.battle().now.side;
    for (const UnitId& id : play.battle().onTable([&](const Unit& unit) { return unit.side == side && isDeep(unit); }))
        play.fallsDue(spreadId, id, {});
}

QList<Procedure> gapProcedures() {
    return {{.id = ProcedureId("bfe.narrow-gap"),
             .title = msg("Narrow gap"),
             .summary = msg("Whether a mass can pass, and how."),
             .rules = {"B2"},
             .facts = {gap, width},
             .alone = passageThrough,
             .inBattle = gapInBattle,
             .subject = Subject::Unit,
             .who = msg("Which mass?"),
             .subjects = among([](const Battle& battle) {
                 return ownFirst(battle, [](const Unit& unit) { return isMass(unit.get(formation)); });
             }),
             .permit = {.bar = barToNarrowing},
             .phases = {phase::conduct},
             .offered =
                 [](const Battle& battle) {
                     return battle.now.side.isEmpty() ||
                            battle.side(battle.now.side).get(allegiance) == Allegiance::Native;
                 }},
            {.id = spreadId,
             .title = msg("Spread out"),
             .summary = msg("A deep mass spreads out again as soon as there is room."),
             .rules = {"B2"},
             .facts = {hasRoom},
             .inBattle = spreadOut,
             .subject = Subject::Unit,
             .who = msg("Which mass?"),
             .subjects = among([](const Battle& battle) { return ownFirst(battle, isDeep); }),
             .permit = {.bar = barToSpreading},
             .phases = {phase::conduct},
             .stillDue = [](const Battle& battle, const Due& due) { return !barToSpreading(battle, due.subject); }}};
}

} // namespace adjutant::bfe
