// Holds the odds against counting every face, for each procedure of each rule set, on facts drawn from a fixed seed.
#include "model/base/json.h"
#include "model/battle/contact.h"
#include "model/dice/dice_source.h"
#include "model/house/house_rules.h"
#include "model/odds/odds.h"
#include "tests/support/model/game.h"

#include <cmath>
#include <map>

namespace adjutant::test {
namespace {

/// By "result=value", "asks key" or "refused".
using Table = std::map<std::string, double>;
using RunWith = std::function<Outcome(const Answers&, RunMode)>;

class Draw {
public:
    explicit Draw(std::uint64_t seed) : engine_(seed) {}

    int below(qsizetype bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    template <class Item>
    Item among(const QList<Item>& items) {
        return items[below(items.size())];
    }

    /// Numbers are mostly small, so that pools of dice are.
    Value answerTo(const Question& question) {
        if (question.kind == AnswerKind::YesNo)
            return below(2) == 0;
        if (question.kind == AnswerKind::Words)
            return "words";
        if (question.kind == AnswerKind::Count || question.kind == AnswerKind::Measure)
            return std::clamp<double>(below(below(3) == 0 ? 10 : 4), question.minimum, question.maximum);
        if (question.alternatives.isEmpty())
            return {};
        const QString id = among(question.alternatives).id;
        return question.kind == AnswerKind::Picks ? Value(QStringList{id}) : Value(id);
    }

    Fields someOf(const QList<Question>& questions) {
        Fields fields;
        for (const Question& question : questions)
            if (below(3) == 0)
                fields.insert(question.key, answerTo(question));
        return fields;
    }

private:
    std::mt19937_64 engine_;
};

/// Lets only some rolls vary, so that a long ruling can be counted a part at a time.
class PinnedDice : public DiceSource {
public:
    PinnedDice(int seed, QStringList loose, DiceSource* others)
        : seed_(seed), loose_(std::move(loose)), others_(others) {}

    std::optional<Roll> next(const Dice& dice) override {
        if (loose_.contains(dice.key))
            return others_ ? others_->next(dice) : std::nullopt;
        const QByteArray key = dice.key.toUtf8();
        return Roller(qChecksum(key) + (65536ULL * seed_)).roll(dice);
    }
    bool goOnFrom(std::span<const int> state) override { return !others_ || others_->goOnFrom(state); }

private:
    int seed_;
    QStringList loose_;
    DiceSource* others_;
};

/// Counts through the sides of all the dice that a ruling takes, as an odometer does.
class EveryFace : public DiceSource {
public:
    std::optional<Roll> next(const Dice& dice) override {
        const auto sides = facesOf(dice.die);
        QList<int> faces;
        for (int die = 0; die < dice.count; ++die, ++used_) {
            if (used_ == wheels_.size())
                wheels_.emplace_back(0, sides.size());
            faces << sides[wheels_[used_].first];
        }
        return Roll::ofFaces(dice, faces, RollSource::Program);
    }
    double chance() const {
        double chance = 1;
        for (const auto& wheel : wheels_)
            chance /= static_cast<double>(wheel.second);
        return chance;
    }
    bool advance() {
        used_ = 0;
        while (!wheels_.empty() && ++wheels_.back().first == wheels_.back().second)
            wheels_.pop_back();
        return !wheels_.empty();
    }

private:
    std::vector<std::pair<std::size_t, std::size_t>> wheels_;
    std::size_t used_ = 0;
};

std::string lineOf(const QString& key, const Value& value) {
    return (key + u'=' + value.spelling()).toStdString();
}

std::string stopLine(const std::optional<Question>& question) {
    return question ? "asks " + question->key.toStdString() : "refused";
}

std::optional<Table> counted(const RulingRun& run, int mostThrows) {
    Table table;
    EveryFace faces;
    do {
        const Outcome outcome = run({.interactive = true, .dice = &faces});
        if (faces.chance() * mostThrows < 1)
            return {};
        const Fields results = outcome.resultFields();
        for (auto result = results.begin(); result != results.end(); ++result)
            table[lineOf(result.key(), *result)] += faces.chance();
        if (!outcome.isDone())
            table[stopLine(outcome.question)] += faces.chance();
    } while (faces.advance());
    return table;
}

void expectSameTable(const Odds& odds, Table expected) {
    Table found;
    for (const ResultOdds& result : odds.results) {
        double always = 0;
        for (const Chance& one : result.chances) {
            found[lineOf(result.question.key, one.value)] = one.chance;
            always += expected[lineOf(result.question.key, one.value)];
        }
        EXPECT_NEAR(result.total(), always > 1 - 1e-9 ? 1 : always, 1e-11) << result.question.key.toStdString();
    }
    for (const OddsStop& stop : odds.stops)
        found[stopLine(stop.question)] += stop.chance;
    for (const auto& line : expected)
        found.try_emplace(line.first);
    for (const auto& [line, chance] : found)
        EXPECT_NEAR(chance, expected[line], 1e-11) << line;
}

class BruteForce : public testing::TestWithParam<QString> {
protected:
    /// Plays one case through, then counts a stretch of its rolls.
    void check(const Procedure& procedure, const RunWith& runWith, Answers answers, int mostThrows) {
        const int seed = draw.below(1000);
        Outcome sample;
        for (int asked = 0; asked < 60; ++asked) {
            PinnedDice pinned(seed, {}, nullptr);
            sample = runWith(answers, {.interactive = true, .dice = &pinned});
            if (!sample.question)
                break;
            answers.facts.insert(sample.question->key, draw.answerTo(*sample.question));
        }
        for (const Reason& reason : std::as_const(sample.reasons))
            EXPECT_TRUE(reason.rule.isEmpty() || rules->findRule(reason.rule))
                << procedure.id.toStdString() << " cites " << reason.rule.toStdString();
        if (sample.rolls.isEmpty())
            return;
        compared.try_emplace(procedure.id);
        QStringList loose;
        double throws = 1;
        for (const Roll& roll : sample.rolls.mid(draw.below(2) * draw.below(sample.rolls.size()))) {
            const double more = throws * std::pow(facesOf(roll.dice.die).size(), roll.dice.count);
            if (more <= mostThrows) {
                throws = more;
                loose << roll.dice.key;
            }
        }
        const RulingRun run = [&](RunMode mode) {
            PinnedDice pinned(seed, loose, mode.dice);
            mode.dice = &pinned;
            return runWith(answers, mode);
        };
        const auto expected = loose.isEmpty() ? std::nullopt : counted(run, mostThrows);
        if (!expected)
            return;
        SCOPED_TRACE((procedure.id + " " + loose.join(u' ') + " " + json::compact(toJson(answers))).toStdString());
        expectSameTable(oddsOf(run, {.interactive = true}), *expected);
        ++compared[procedure.id];
    }

    bool wantsMore(const Procedure& procedure, int cases) const {
        const auto done = compared.find(procedure.id);
        return done == compared.end() || done->second < cases;
    }

    Fields someOptions() {
        Fields options;
        for (const Option& option : rules->info().options)
            options.insert(option.question.key, draw.answerTo(option.question));
        return options;
    }

    /// The example with small units, and two of them in a fight.
    Battle skirmish(Scenario scenario) {
        scenario.options = someOptions();
        Battle battle = muster(scenario);
        battle.now = draw.among(battle.momentsOf(1 + draw.below(12)));
        for (Unit& unit : battle.units)
            unit.set(field::strength, qMin(unit.strength(), 1 + draw.below(3)));
        UnitIds fighting;
        for (const Side& side : std::as_const(battle.sides))
            fighting << draw.among(battle.onTable([&](const Unit& unit) { return unit.side == side.id; }));
        const auto meet = [&](Play& play) { touch(play, fighting[0], fighting[1]); };
        return playOut(*rulesOf(battle), battle, EntryKind::Ruling, meet).battle;
    }

    void TearDown() override {
        for (const auto& [procedure, cases] : compared) {
            EXPECT_GT(cases, 0) << procedure.toStdString() << " rolls, and no case was small enough to count";
            RecordProperty(procedure.toStdString(), cases);
        }
    }

    std::shared_ptr<const RuleSet> rules = ruleSet(GetParam());
    Draw draw{1757};
    std::map<QString, int> compared; ///< cases, for each procedure that rolls
};

TEST_P(BruteForce, AgreesWithNoBattle) {
    const Charts charts = chartsInForce(rules->info().charts);
    for (const Procedure& procedure : rules->info().procedures) {
        for (int tries = 0; procedure.alone && tries < 100 && wantsMore(procedure, 8); ++tries) {
            const Fields options = someOptions();
            const RunWith run = [&](const Answers& answers, RunMode mode) {
                return resolveAlone(*rules, procedure, options, charts, answers, mode);
            };
            check(procedure, run, {draw.someOf(procedure.facts)}, 1296);
        }
    }
    EXPECT_FALSE(compared.empty());
}

TEST_P(BruteForce, AgreesInABattle) {
    QList<Scenario> scenarios = examples();
    scenarios.removeIf([&](const Scenario& scenario) { return scenario.rules != GetParam(); });
    ASSERT_FALSE(scenarios.isEmpty());
    QList<Battle> battles;
    while (battles.size() < 12)
        battles << skirmish(draw.among(scenarios));
    for (const Procedure& procedure : rules->info().procedures) {
        for (int tries = 0; procedure.inBattle && tries < 60 && wantsMore(procedure, 4); ++tries) {
            const Battle battle = draw.among(battles);
            // Nobody has yet fled or routed, so some rulings have no likely subject.
            const bool lacksUnit = procedure.subject == Subject::Unit && procedure.candidates(battle).isEmpty();
            const UnitId subject = lacksUnit ? draw.among(battle.onTable()) : UnitId();
            const RunWith run = [&](const Answers& answers, RunMode mode) {
                return playOut(*rules, battle, {procedure.id, subject, answers}, mode).outcome;
            };
            check(procedure, run, {}, 216);
        }
    }
    EXPECT_FALSE(compared.empty());
}

class SheetBruteForce : public BruteForce {};

TEST_P(SheetBruteForce, AgreesInABattle) {
    const Battle battle = skirmish(
        house::withHouseRules(example("frontier"), house::readHouseRulesFile(fixture("house-rules/version-1.json"))));
    rules = rulesOf(battle);
    for (const Procedure& procedure : rules->info().procedures) {
        for (int tries = 0; procedure.id.startsWith("sheet.") && tries < 60 && wantsMore(procedure, 4); ++tries) {
            const RunWith run = [&](const Answers& answers, RunMode mode) {
                return playOut(*rules, battle, {procedure.id, {}, answers}, mode).outcome;
            };
            check(procedure, run, {}, 216);
        }
    }
    EXPECT_FALSE(compared.empty());
}

INSTANTIATE_TEST_SUITE_P(ClubNight, SheetBruteForce, testing::Values(QString("bfe")),
                         [](const auto& tested) { return tested.param.toStdString(); });

class OwnGameBruteForce : public BruteForce {};

TEST_P(OwnGameBruteForce, AgreesWithAndWithoutABattle) {
    for (const Scenario& scenario : examples()) {
        if (scenario.sheet.isEmpty())
            continue;
        rules = rulesFor(scenario.rules, scenario.sheet, scenario.phases);
        for (const Procedure& procedure : rules->info().procedures) {
            compared.erase(procedure.id); // games share ids
            for (int tries = 0; procedure.alone && tries < 60 && wantsMore(procedure, 6); ++tries) {
                const Battle battle = skirmish(scenario);
                const RunWith run = [&](const Answers& answers, RunMode mode) {
                    return tries % 2 == 0 ? resolveAlone(*rules, procedure, {}, {}, answers, mode)
                                          : playOut(*rules, battle, {procedure.id, {}, answers}, mode).outcome;
                };
                check(procedure, run, {}, 1000);
            }
            EXPECT_FALSE(procedure.alone && wantsMore(procedure, 1)) << procedure.id.toStdString();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Templates, OwnGameBruteForce, testing::Values(QString("blank")),
                         [](const auto& tested) { return tested.param.toStdString(); });

QStringList setsThatRoll() {
    QStringList ids = ruleSetIds();
    ids.removeIf([](const QString& id) { return ruleSet(id)->info().procedures.isEmpty(); });
    return ids;
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, BruteForce, testing::ValuesIn(setsThatRoll()),
                         [](const auto& tested) { return tested.param.toStdString(); });

} // namespace
} // namespace adjutant::test
