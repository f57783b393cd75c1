#pragma once

#include "model/battle/display_face.h"
#include "tests/support/model/game.h"

namespace adjutant::test {

inline QStringList cited(const Outcome& outcome) {
    QStringList rules;
    for (const Reason& reason : outcome.reasons)
        rules << reason.rule;
    return rules;
}

class Battlefield : public testing::Test {
protected:
    explicit Battlefield(const QString& exampleId, const Fields& options = {}) : game(exampleId, options) {}

    Gauge gauge(const QString& side) const {
        return game.rules().display().gauges(game.battle(), SideId(side)).first();
    }
    Value of(const QString& record, const QString& key) const {
        return game.battle().find(RecordId(record))->fields.value(key);
    }
    QStringList reminded() const {
        QStringList rules;
        for (const Reminder& reminder : game.rules().display().reminders(game.battle()))
            rules << reminder.rule;
        return rules;
    }
    Outcome contact(const QString& unit, const QString& target, Fields facts = {}) {
        facts.insert("target", target);
        return game.play("adlg.contact", unit, facts);
    }
    Outcome fight(const QString& unit, const QList<int>& dice, const Fields& facts = {}) {
        return game.play("adlg.melee", game.meleeOf(unit), facts, dice);
    }
    /// What each side adds to its die, with nothing kept.
    std::pair<int, int> factors(const QString& unit, const Fields& facts = {}) {
        const Outcome round = fight(unit, {4, 4}, facts);
        game.undo();
        return {round.result("a-score").toInt() - 4, round.result("b-score").toInt() - 4};
    }
    void rout(const QStringList& units) {
        for (const QString& unit : units)
            game.play("table.status", unit, {{"status", "destroyed"}});
    }
    /// On to the melee phase of the next sequence.
    void nextRound() {
        game.next(true);
        while (game.battle().now.phase != "melee")
            game.next(true);
    }
    void line(const QString& ours, const QString& theirs) {
        game.play("table.line", {}, {{"units", ours}, {"enemies", theirs}});
    }
    QStringList badges(const QString& unit) const {
        QStringList shown;
        for (const Badge& badge : game.rules().display().badges(game.battle(), game.unit(unit)))
            shown << badge.text.toString();
        return shown;
    }
    static bool isRefused(const Outcome& outcome) { return outcome.result("allowed") == Value(false); }

    Game game;
};

} // namespace adjutant::test
