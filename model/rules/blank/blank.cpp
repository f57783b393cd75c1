// For a game that we do not know: the players bring the phases and the tables, as house rules.
#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/wording.h"

#include <memory>

namespace adjutant::blank {
namespace {

const Words traits = Words{"traits", msg("Traits")}.withDefault({}).hinted(
    msg("Your own words, such as “battery, veteran”. A scenario sheet finds units by them."));

RuleSetInfo describeRules() {
    return {.id = "blank",
            .name = msg("A game of your own"),
            .summary = msg("Turns, losses and the log for any game. Enter its rules as house rules."),
            .source = msg("Your own rules"),
            .strengthName = msg("Strength"),
            .commandName = msg("Command"),
            .phases = {{"start", msg("Start of the turn"), PhaseKind::Start},
                       {"movement", msg("Movement")},
                       {"firing", msg("Firing")},
                       {"melee", msg("Melee")}},
            .statuses = {{.id = StatusId("routed"),
                          .name = msg("Routed"),
                          .quickWords = msg("rout routs##quick entry"),
                          .offTable = true},
                         {.id = StatusId("retiring"),
                          .name = msg("Retiring"),
                          .quickWords = msg("retire retires##quick entry"),
                          .rallies = true},
                         {.id = StatusId("shaken"),
                          .name = msg("Shaken"),
                          .quickWords = msg("shake##quick entry"),
                          .rallies = true},
                         {.id = StatusId("disordered"), .name = msg("Disordered"), .rallies = true},
                         {.id = StatusId("pinned"), .name = msg("Pinned"), .rallies = true}},
            .unitFields = {traits}};
}

} // namespace

std::shared_ptr<const RuleSet> rules() {
    return std::make_shared<RuleSet>(describeRules(), PlayFace{.lose = takeLoss, .suffer = takeStatus}, DisplayFace(),
                                     ArmyFace());
}

} // namespace adjutant::blank
