#pragma once

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "tests/support/model/game.h"

namespace adjutant::test {

inline const QList<int> pass{1, 1};
inline const QList<int> fail{6, 6};

/// An example with figures of the tests' own in its Book charts, so that no ruling stops to ask for one.
inline Scenario withBook(const QString& id, const Fields& options = {}) {
    Scenario scenario = example(id);
    scenario.options.insert(options);
    scenario.chartCells = {
        {"weapons", {{"spear", 1}, {"pike", 1}, {"pilum", 0}, {"throwing-spear", 0}, {"kontos", 0}, {"leader", 0}}},
        {"mount-saves", {{"elephant", 5}, {"chariot", 7}}}};
    return scenario;
}

/// The same with no figure for any weapon, so that they follow W40 and W41.
inline Scenario withBaseWeapons(const QString& id, const Fields& options = {}) {
    Scenario scenario = withBook(id, options);
    scenario.chartCells["weapons"] = {{"leader", 0}};
    return scenario;
}

inline Unit& unitIn(Scenario& scenario, const QString& tag) {
    for (Army& army : scenario.armies)
        for (Unit& unit : army.units)
            if (unit.tag == tag)
                return unit;
    throw Error(Text::verbatim("no unit " + tag));
}

/// `count` dice that all show `face`.
inline QList<int> all(int count, int face) {
    return QList<int>(count, face);
}

class WabGame : public Game {
public:
    explicit WabGame(const Scenario& scenario) : Game(scenario) {}
    explicit WabGame(const QString& id, const Fields& options = {}) : Game(withBook(id, options)) {}

    Outcome charge(const QString& charger, const QString& target, Fields facts = {}, const QList<int>& dice = {}) {
        facts.insert("target", target);
        return play("wab.charge", charger, facts, dice);
    }
    Outcome shoot(const QString& shooter, const QString& target, Fields facts, const QList<int>& dice) {
        facts.insert("target", target);
        return play("wab.shoot", shooter, facts, dice);
    }
    Outcome fight(const QString& unit, const Fields& facts, const QList<int>& dice = {}) {
        return play("wab.combat", meleeOf(unit), facts, dice);
    }
    /// A round whose wounds are typed, by the unit that lost them.
    Outcome fightByHand(const QMap<QString, int>& lost, Fields facts = {}, const QList<int>& dice = {}) {
        facts.insert("by-hand", true);
        for (const QString& unit : lost.keys())
            facts.insert(unit + "/casualties", lost[unit]);
        return fight(lost.firstKey(), facts, dice);
    }
    Outcome peek(const QString& procedure, const QString& subject, const Fields& facts,
                 bool interactive = false) const {
        return preview(request(procedure, subject, facts), {.interactive = interactive}).outcome;
    }
    /// The unit's combat, run ahead.
    Outcome slate(const QString& unit, const Fields& facts = {}) const {
        return preview(request("wab.combat", meleeOf(unit), facts), {.interactive = true, .ahead = true}).outcome;
    }
    /// Its rows, each as "Hastati I: 8 4+ 3+ –".
    QStringList strikes(const QString& unit, const Fields& facts = {}) const {
        QStringList lines;
        for (const Row& row : slate(unit, facts).rows) {
            lines << row.who.name.toString() + u':';
            for (const auto& score : row.scores)
                lines.last() += u' ' + score.second.toString();
        }
        return lines;
    }
    /// What the last entry announced.
    std::string said() const {
        const Announcement& news = journal().entries().last().announcement;
        return Text::sentences({news.headline, news.instruction}).toString().toStdString();
    }
    /// Whether the rules let it through.
    bool allows(const QString& procedure, const QString& subject, const Fields& facts = {}) const {
        return peek(procedure, subject, facts).result("allowed") != Value(false);
    }
    void lose(const QString& unit, int wounds) { play("table.lose", unit, {{"amount", wounds}}); }
    void regain(const QString& unit, int wounds) { play("table.recover", unit, {{"amount", wounds}}); }
    void join(const QString& character, const QString& unit) { play("table.join", character, {{"other", unit}}); }
    void mark(const QString& unit, const char* status) { play("table.status", unit, {{"status", status}}); }
    Gauge gauge(const QString& side, int index) const {
        return rules().display().gauges(battle(), SideId(side)).value(index);
    }
    double victoryPoints(const QString& side) const { return gauge(side, 0).value; }
    QStringList remindedRules() const {
        QStringList ids;
        for (const Reminder& reminder : rules().display().reminders(battle()))
            ids << reminder.rule;
        return ids;
    }
    QList<Warning> warnings(const QString& side) const {
        return rules().army().check(armyOf(battle(), SideId(side)), battle().options);
    }
};

} // namespace adjutant::test
