// The data of every rule set and example hang together.
#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "tests/support/model/game.h"

#include <algorithm>

namespace adjutant::test {
namespace {

template <class Item, class Key>
void expectUnique(const QList<Item>& items, Key keyOf) {
    QSet<QString> seen;
    for (const Item& item : items) {
        const QString key = std::invoke(keyOf, item);
        EXPECT_FALSE(key.isEmpty());
        EXPECT_FALSE(seen.contains(key)) << key.toStdString() << " is declared twice";
        seen << key;
    }
}

void expectSound(const QList<Question>& questions) {
    expectUnique(questions, &Question::key);
    for (const Question& question : questions) {
        SCOPED_TRACE(question.key.toStdString());
        EXPECT_FALSE(question.label.isEmpty());
        EXPECT_LE(question.minimum, question.maximum);
        expectUnique(question.alternatives, &Alternative::id);
        if (!question.fallback.isNone()) {
            EXPECT_EQ(errorOf([&] { question.checked(question.fallback); }), "");
        }
    }
}

void expectDeclared(const Fields& fields, const QList<Question>& declared, const QString& owner) {
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const Question* question = findQuestion(declared, field.key());
        ASSERT_NE(question, nullptr) << owner.toStdString() << " has the undeclared field "
                                     << field.key().toStdString();
        EXPECT_EQ(errorOf([&] { question->checked(*field); }), "") << owner.toStdString();
    }
}

class RuleData : public testing::TestWithParam<QString> {
protected:
    void expectRules(const QStringList& cited, const QString& by) const {
        for (const QString& id : cited)
            EXPECT_NE(rules->findRule(id), nullptr) << by.toStdString() << " cites " << id.toStdString();
    }

    QList<Question> unitFields() const {
        return info.unitFields + info.unitState +
               QList<Question>{field::strength, field::arrives, field::startsHidden, field::notes, field::joined};
    }

    std::shared_ptr<const RuleSet> rules = ruleSet(GetParam());
    const RuleSetInfo& info = rules->info();
};

TEST_P(RuleData, IdsAreUniqueAndFieldsSound) {
    EXPECT_EQ(info.id, GetParam());
    expectUnique(info.rules, &Rule::id);
    expectUnique(info.procedures, &Procedure::id);
    expectUnique(info.phases, &Phase::id);
    expectUnique(info.statuses, &StatusKind::id);
    expectUnique(info.charts, &Chart::id);
    expectUnique(info.troopTypes, &TroopType::id);
    expectSound(info.armyFields + info.sideState);
    expectSound(info.commandFields + info.commandState);
    expectSound(info.unitFields + info.unitState);
    for (const QString& key : info.setupFields)
        EXPECT_NE(findQuestion(info.armyFields + info.sideState + info.commandFields + info.commandState, key), nullptr)
            << key.toStdString();
    for (const Rule& rule : info.rules)
        EXPECT_FALSE(rule.title.isEmpty() || rule.text.isEmpty()) << rule.id.toStdString();
}

TEST_P(RuleData, ProceduresAndOptionsCiteRulesAndPhasesThatExist) {
    for (const Procedure& procedure : info.procedures) {
        SCOPED_TRACE(procedure.id.toStdString());
        EXPECT_TRUE(procedure.id.startsWith(info.id + u'.'));
        EXPECT_TRUE(procedure.alone || procedure.inBattle);
        EXPECT_FALSE(procedure.title.isEmpty());
        expectRules(procedure.rules, procedure.id);
        for (const QString& phase : procedure.phases)
            EXPECT_THAT(info.phases, testing::Contains(testing::Field(&Phase::id, phase)));
    }
    QList<Question> options;
    for (const Option& option : info.options) {
        options << option.question;
        EXPECT_FALSE(option.question.fallback.isNone() || option.question.hint.isEmpty())
            << option.question.key.toStdString() << " needs a default and a sentence to explain it";
        expectRules(option.rules, option.question.key);
        for (const auto& row : option.comparison)
            EXPECT_EQ(row.second.size(), option.question.alternatives.size());
    }
    expectSound(options);
}

TEST_P(RuleData, ChartsHoldOnlyTheirOwnCellsAndBookChartsNone) {
    for (const Chart& chart : info.charts) {
        SCOPED_TRACE(chart.id.toStdString());
        expectRules({chart.rule}, chart.id);
        QStringList cells;
        for (const Alternative& row : chart.rows)
            for (const Alternative& column : chart.columns.isEmpty() ? QList<Alternative>(1) : chart.columns)
                cells << cellKey(row.id, column.id);
        for (const QString& cell : chart.defaults.keys() + chart.unconfirmed)
            EXPECT_TRUE(cells.contains(cell)) << cell.toStdString();
        EXPECT_EQ(chart.defaults.isEmpty(), chart.origin == Origin::Book);
    }
}

TEST_P(RuleData, TroopTypesAndExamplesUseOnlyDeclaredFields) {
    for (const TroopType& type : info.troopTypes)
        expectDeclared(type.fields, unitFields(), type.id);
    for (const Scenario& scenario : examples()) {
        if (scenario.rules != info.id || !scenario.sheet.isEmpty()) // whose own fields the house rules' tests check
            continue;
        SCOPED_TRACE(scenario.id.toStdString());
        for (const Army& army : scenario.armies) {
            expectDeclared(army.fields, info.armyFields + info.sideState, army.name);
            for (const Command& command : army.commands)
                expectDeclared(command.fields, info.commandFields + info.commandState, command.name);
            for (const Unit& unit : army.units) {
                expectDeclared(unit.fields, unitFields(), unit.name);
                EXPECT_GT(unit.strength(), 0) << unit.name.toStdString();
                EXPECT_TRUE(unit.type.isEmpty() || std::ranges::count(info.troopTypes, unit.type, &TroopType::id) == 1)
                    << unit.type.toStdString();
            }
            for (const Warning& warning : rules->army().check(army, rules->checkedOptions(scenario.options)))
                expectRules(warning.rule.split(u' ', Qt::SkipEmptyParts), army.name);
        }
        Battle battle = muster(scenario);
        for (const Moment& moment : battle.momentsOf(1)) {
            battle.now = moment;
            for (const Reminder& reminder : rules->display().reminders(battle))
                expectRules(reminder.rule.split(u' ', Qt::SkipEmptyParts), reminder.text.toString());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, RuleData, testing::ValuesIn(ruleSetIds()),
                         [](const auto& tested) { return tested.param.toStdString(); });

} // namespace
} // namespace adjutant::test
