// libFuzzer targets for the readers that we wrote. Any input may be refused with an Error; anything else is a fault.
#include "model/army/army_face.h"
#include "model/base/json.h"
#include "model/battle/battle_json.h"
#include "model/battle/session.h"
#include "model/dice/dice_source.h"
#include "model/dice/dice_text.h"
#include "model/house/chart_text.h"
#include "model/house/house_rules.h"
#include "model/house/rules_in_force.h"
#include "model/lists/carried.h"
#include "model/lists/choices.h"
#include "model/lists/list_json.h"
#include "model/lists/verdict.h"
#include "model/roster/army_file.h"
#include "model/roster/list_file.h"
#include "model/roster/roster_file.h"
#include "model/roster/typed_units.h"
#include "model/table/quick_entry.h"
#include "tests/phone/any_request.h"

#include <algorithm>

namespace adjutant {
namespace {

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// For what comes after the reading: input that has been accepted must be usable.
void mustWork(const std::function<void()>& use) {
    try {
        use();
    } catch (const Error& error) {
        qFatal("Accepted, and then refused: %s", error.what());
    }
}

/// By the length, so that a seed is a plain sample with no byte of ours in it.
template <class Item>
const Item& chosenBy(const QByteArray& input, const QList<Item>& items) {
    return items[input.size() % items.size()];
}

/// Whatever is accepted will be stored, and has to be read back.
void requireStorable(const Entry& entry) {
    mustWork([&] {
        require(entryFromJson(json::parseObject(json::compact(toJson(entry)))) == entry, "an entry is read back");
    });
}

void rosters(const QByteArray& input) {
    // These two have words and profiles of their own, and so most of the importer's paths.
    const auto rules = ruleSet(chosenBy(input, ruleSetIds() + QStringList{"wab", "adlg", "wab", "adlg"}));
    if (input.size() < 200)
        mustWork([&] { roster::readAdditions(QString::fromUtf8(input), *rules, rules->info().troopTypes); });
    for (const roster::Preview& preview : roster::previewsOf(input, *rules, "Army")) {
        const roster::Imported imported = roster::interpret(preview, *rules);
        for (const roster::RowOutcome& outcome : imported.outcomes)
            roster::describeOutcome(outcome, imported.army, *rules);
        if (!imported.problems.isEmpty())
            continue;
        mustWork([&] {
            const Army& army = imported.army;
            rules->army().points(army);
            lists::verdictOn(army, *rules, rules->checkedOptions({}));
            require(roster::armyOfJson(roster::jsonOf(army)) == army, "an army is read back from its JSON");
            roster::csvOf(army, *rules);
        });
    }
}

/// Two files, such as a catalogue and its game system, are parted by a form feed.
void armyLists(const QByteArray& input) {
    const auto rules = ruleSet(chosenBy(input, QStringList{"wab", "adlg"}));
    QList<roster::ListSource> sources;
    for (const QByteArray& bytes : input.startsWith('<') ? input.split('\f') : QByteArrayList{input})
        sources << roster::ListSource{"List", bytes};
    const lists::ArmyList list = roster::readList(sources, *rules);
    mustWork([&] {
        require(lists::listOfFile(lists::fileOf(list)) == list, "a list is read back from its JSON");
        roster::csvOf(list, *rules);
        Army army{.rules = list.rules};
        lists::carry(army, list, *rules);
        for (const lists::ListEntry& entry : list.entries.mid(0, 5))
            army.units << lists::muster(entry, *rules, lists::presetChoices(entry));
        army.tidy();
        lists::verdictOn(army, *rules, rules->checkedOptions({}));
    });
}

void playWith(const house::HouseRules& rules) {
    static const QList<Scenario> battles = examples();
    const auto found = std::ranges::find(battles, rules.rules, &Scenario::rules);
    Scenario scenario = found == battles.end() ? battles.first() : *found;
    if (std::exchange(scenario.rules, rules.rules) != rules.rules)
        scenario.options.clear();
    const Battle start = muster(house::withHouseRules(scenario, rules));
    Session session(rulesOf(start), Journal(start));
    Roller roller(1);
    for (int phase = 0; phase < 4 && !session.battle().over; ++phase) {
        for (const Due& due : session.battle().dues.toList().mid(0, 2))
            session.resolve(Request::forDue(due), {.dice = &roller});
        if (!session.battle().over)
            session.next(true);
    }
}

void houseRules(const QByteArray& input) {
    if (!input.startsWith('{')) {
        const QList<Chart>& charts = ruleSet(chosenBy(input, ruleSetIds()))->info().charts;
        for (const Chart& chart : charts)
            house::pastedCells(chart, 0, 0, QString::fromUtf8(input));
        return;
    }
    const house::HouseRules rules = house::readHouseRules(input);
    mustWork([&] {
        require(house::readHouseRules(house::writeHouseRules(rules)) == rules, "house rules are read back");
        playWith(rules);
    });
}

void quickEntry(const QByteArray& input) {
    static const QList<Battle> battles = [] {
        QList<Battle> mustered;
        for (const Scenario& scenario : examples())
            mustered << muster(scenario);
        return mustered;
    }();
    const Battle& battle = chosenBy(input, battles);
    const auto rules = rulesOf(battle);
    mustWork([&] {
        const QuickReading reading = readQuickEntry(*rules, battle, QString::fromUtf8(input));
        require(!reading.certain || !reading.suggestions.isEmpty(), "a certain reading has a meaning");
        for (const Suggestion& suggestion : reading.suggestions.mid(0, 2)) {
            battle.say(suggestion.label);
            for (const Request& request : suggestion.requests)
                requireStorable(playOut(*rules, battle, request, {.interactive = true}).entry);
        }
    });
}

void diceText(const QByteArray& input) {
    static const QList<Dice> calls{Dice::sum("one", {}, 1, Die::D20).atMost(7),
                                   Dice::sum("two", {}, 2),
                                   Dice::sum("average", {}, 2, Die::Average),
                                   Dice::successes("lone", {}, 1, 4),
                                   Dice::successes("handful", {}, 5, 4),
                                   Dice::bands("table", {}, 3, {2, 4, 6}),
                                   Dice::faces("melee", {}, 2)};
    const Dice& dice = chosenBy(input, calls);
    const Roll roll = readRoll(dice, QString::fromUtf8(input));
    require(roll.value >= dice.lowest() && roll.value <= dice.highest(), "a roll is one that the dice can show");
    describe(roll).toString();
    requireStorable({.answers = {.rolls = {roll}}});
}

void phones(const QByteArray& input) {
    static const Battle start = muster(example("zama"));
    Session session(rulesOf(start), Journal(start));
    Table table(session);
    test::Unplugged laptop(table);
    mustWork([&] {
        for (const QByteArray& bytes : input.split('\f').mid(0, 8)) {
            const phone::HttpRequest request = test::anyRequest(bytes, laptop);
            const QString seat = laptop.service.gate().seatOf(request);
            const std::pair before(session.journal().size(), session.drafts());
            const phone::HttpResponse reply = laptop.send(request);
            const bool isTaken = reply.code == phone::Code::Ok && !seat.isEmpty() && seat != "spectator";
            require(isTaken || before == std::pair(session.journal().size(), session.drafts()),
                    "only a player's tap that is taken changes the battle");
            require(!seat.isEmpty() || !reply.body.contains("Hastati"), "nothing of the battle goes without a link");
        }
    });
}

using Target = void (*)(const QByteArray&);

Target chosenTarget() {
    const QMap<QString, Target> targets{{"rosters", rosters},        {"lists", armyLists},
                                        {"house-rules", houseRules}, {"quick-entry", quickEntry},
                                        {"dice-text", diceText},     {"phones", phones}};
    const Target target = targets.value(qEnvironmentVariable("ADJUTANT_FUZZ"));
    require(target != nullptr, "ADJUTANT_FUZZ names a target");
    return target;
}

} // namespace
} // namespace adjutant

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const adjutant::Target target = adjutant::chosenTarget();
    try {
        target(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const adjutant::Error& error) {
        adjutant::require(!error.text().isEmpty(), "a refusal names its cause");
    }
    return 0;
}
