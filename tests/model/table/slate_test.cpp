// The slate's keys, on a small game of the test's own, so that no rule set's wording bears on them.
#include "model/army/army_face.h"
#include "model/battle/aim.h"
#include "model/battle/contact.h"
#include "model/battle/correction.h"
#include "model/battle/play_face.h"
#include "model/battle/table_actions.h"
#include "model/table/telling.h"
#include "tests/support/model/game.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const UnitPick target{targetKey, Text::verbatim("Target")};
const Count hits{"hits", Text::verbatim("Hits"), 0, 20};
const Count book{"book", Text::verbatim("From the book"), 0, 9};
const YesNo cover{"cover", Text::verbatim("In cover")};
const YesNo dies = YesNo{"dies", Text::verbatim("Does he die?")}.required();
const YesNo passed{"passed", Text::verbatim("Passed")};

Text said(const QString& text) {
    return Text::verbatim(text);
}

Unit enemy(Play& play) {
    const Battle& battle = play.battle();
    return aimAt(play, play.unit(), target,
                 battle.onTable([&](const Unit& unit) { return unit.side != play.unit().side; }));
}

void shoot(Play& play) {
    const Unit victim = enemy(play);
    const int needs = play.assume(cover) ? 5 : 4;
    const auto volley = [&] { return play.roll(Dice::successes("volley", said("Volley"), 15, needs)); };
    play.reduce(victim.id, play.handful(hits.upTo(15), volley));
}

void test(Play& play) {
    if (play.report(passed, play.test(Dice::sum("test", said("Test"), 2).atMost(7 + play.ownModifier()))))
        return;
    play.announce(Gravity::Grave, said(play.unit().tag + " flees"));
    play.instruct(said(QString::number(play.roll(Dice::sum("flight", said("Flight"), 2))) + " inches"));
}

void duel(Play& play) {
    const Engagement fight = play.engagement();
    const QStringList sides{play.unit(fight.units[0]).side, play.unit(fight.units[1]).side};
    const QList<int> faces = play.rollInFull(Dice::faces("duel", said("Duel"), 2).rolledBy(sides)).faces;
    play.reduce(fight.units[faces[0] > faces[1] ? 1 : 0], 1);
}

Procedure made(const char* id, const std::function<void(Play&)>& inBattle, Subject subject = Subject::Unit) {
    return {.id = ProcedureId(QString("toy.") + id),
            .title = said(id),
            .facts = {target, hits, book, cover, dies},
            .inBattle = inBattle,
            .subject = subject};
}

std::shared_ptr<const RuleSet> toyRules() {
    RuleSetInfo info = ruleSet("blank")->info();
    Procedure shot = made("shoot", shoot);
    shot.attack = {Attack::Kind::Shot, {"firing"}};
    shot.phases = QStringList{"firing"};
    shot.permit.often = Often::OnceAPhase;
    shot.offers = [](const Battle& battle) {
        return shotsToRepeat(battle, [&](const Unit& unit) { return unit.side == battle.now.side; });
    };
    Procedure charge =
        made("charge", [](Play& play) { touch(play, play.unit().id, enemy(play).id, play.assume(edgeFact())); });
    charge.attack = {Attack::Kind::Contact, {"movement"}};
    charge.words = edgeWords(edgeFact().key);
    info.procedures = {
        shot,
        charge,
        made("test", test),
        made("duel", duel, Subject::Engagement),
        made("lone",
             [](Play& play) { play.reduce(play.unit().id, play.roll(Dice::successes("lone", said("Lone"), 1, 4))); }),
        made("nerve", [](Play& play) { play.test(Dice::sum("nerve", said("Nerve"), 1, Die::D20).atMost(9)); }),
        made("fate", [](Play& play) { play.reduce(play.unit().id, play.ask(dies) ? 99 : 0); }),
        made("lookup", [](Play& play) {
            const int face = play.roll(Dice::sum("first", said("First")));
            play.reduce(play.unit().id, play.fromBook(book, ChartId("toy"), QString::number(face)));
        })};
    PlayFace face;
    face.enterPhase = [](Play& play) {
        for (const Engagement& fight : QList(play.battle().engagements))
            if (play.battle().now.phase == "melee")
                play.fallsDue(ProcedureId("toy.duel"), fight.id, {});
    };
    face.idleBecause = [](const Battle& battle) {
        return battle.now.phase == "melee" || battle.now.phase == "start" ? said("no " + battle.now.phase) : Text();
    };
    return std::make_shared<RuleSet>(info, face, DisplayFace(), ArmyFace());
}

Journal toyBattle(const RuleSet& rules) {
    Scenario scenario{.rules = "blank", .title = "Toy"};
    for (const QString name : {"Red", "Blue"}) {
        Army army{{{name}, SideId(name.toLower())}, "blank"};
        for (int number = 1; number <= 5; ++number)
            army.units << Unit{{{name + " foot", {{"strength", 16}}}}, name.left(1) + QString::number(number)};
        scenario.armies << army;
    }
    return Journal(muster(scenario, rules));
}

struct Slates : testing::Test {
    std::shared_ptr<const RuleSet> rules = toyRules();
    Session session{rules, toyBattle(*rules)};
    Typist typist{session};

    void keys(const QString& typed) { typist.keys(typed); }
    void owe(const char* procedure, const QStringList& units) {
        const auto raise = [&](Play& play) {
            for (const QString& unit : units)
                play.fallsDue(ProcedureId(QString("toy.") + procedure), UnitId(unit), {});
        };
        session.commit({playOut(*rules, session.battle(), EntryKind::Ruling, raise).entry}, session.drafts());
    }
    int strength(const char* unit) const { return session.battle().unit(UnitId(unit)).strength(); }
    const Entry& last() const { return session.journal().entries().last(); }
    QStringList boxes() const {
        QStringList texts;
        const view::Slate slate = typist.view().slate.value();
        for (const view::Row& row : slate.rows)
            for (const view::Cell& cell : row.cells)
                texts << cell.text + (cell.hasCursor ? "<" : "");
        return texts;
    }
    QStringList due() const {
        QStringList subjects;
        for (const Due& owed : session.battle().dues)
            subjects << owed.subject;
        return subjects;
    }
};

TEST_F(Slates, LikeRulingsAreRowsAndOneEnterSettlesThoseThatAreFull) {
    owe("test", {"r1", "r2", "r3"});
    keys("56");
    EXPECT_THAT(boxes(), ElementsAre("5", "6", "<"));
    keys("\n");
    EXPECT_THAT(due(), ElementsAre("r3"));
    EXPECT_TRUE(last().joined);
}

TEST_F(Slates, AConsequenceGoesBelowSoThatTheNextDigitIsStillTheNextRow) {
    owe("test", {"r1", "r2"});
    keys("95");
    EXPECT_THAT(boxes(), ElementsAre("9", "5", "<"));
    keys("8\n");
    EXPECT_THAT(typist.announcement(), testing::StartsWith("R1 flees. 8 inches."));
    EXPECT_THAT(due(), IsEmpty());
}

TEST_F(Slates, OneWaitsForItsSecondDigitAndPlusGivesFaces) {
    owe("test", {"r1", "r2", "r3"});
    keys("1");
    EXPECT_THAT(boxes(), ElementsAre("1<", "", ""));
    keys("24+31+1");
    EXPECT_THAT(boxes(), ElementsAre("12", "7", "2", "<"));
    keys("\n");
    EXPECT_EQ(session.journal().entry(session.journal().size() - 1).answers.rolls.first().faces, (QList{4, 3}));
}

TEST_F(Slates, TwoFacesWithASpaceAreAskedAbout) {
    owe("test", {"r1", "r2"});
    keys("4 3");
    EXPECT_THAT(typist.slate(), HasSubstr("Were 4 and 3 the faces of one roll?"));
    keys("1\n");
    EXPECT_TRUE(typist.view().prompt);
    keys("{Down}\n");
    EXPECT_THAT(boxes(), ElementsAre("7", "<"));
    keys("\b4 3{Up}\n");
    EXPECT_THAT(boxes(), ElementsAre("4", "3"));
}

TEST_F(Slates, OnAD20OneAndTwoWaitForADigitOrSpace) {
    owe("nerve", {"r1", "r2", "r3", "r4"});
    keys("172 320");
    EXPECT_THAT(boxes(), ElementsAre("17", "2", "3", "20"));
}

TEST_F(Slates, OneDieIsAlwaysItsFace) {
    owe("lone", {"r1", "r2", "r3"});
    keys("124\n");
    EXPECT_EQ((QList{strength("r1"), strength("r2"), strength("r3")}), (QList{16, 16, 15}));
}

TEST_F(Slates, AfterARefusedDigitDigitsWait) {
    owe("lone", {"r1", "r2"});
    keys("745");
    EXPECT_THAT(boxes(), ElementsAre("<", ""));
    EXPECT_THAT(typist.warning(), HasSubstr("Digits wait"));
    keys("\b45");
    EXPECT_THAT(boxes(), ElementsAre("4", "5"));
}

TEST_F(Slates, ABookFigureThatTheDiceCallForDoesNotSwallowTheNextDie) {
    owe("lookup", {"r1"});
    keys("35");
    EXPECT_THAT(boxes(), ElementsAre("3", "<"));
    keys("\n2\n");
    EXPECT_EQ(strength("r1"), 14);
}

TEST_F(Slates, TheFirstArmysDieComesFirstWhoeverMadeContact) {
    keys("{PgDown}r1 b1\nb2 r2\n{PgDown}{PgDown}5252\n");
    EXPECT_EQ((QList{strength("r1"), strength("r2"), strength("b1"), strength("b2")}), (QList{16, 16, 15, 15}));
    EXPECT_EQ(typist.view().log.last().dice, "5 2");
}

TEST_F(Slates, EnterNeverAnswersACostlyChoice) {
    owe("fate", {"r1"});
    keys("\n\n1\n");
    EXPECT_THAT(due(), ElementsAre("r1"));
    keys("y\n\n");
    EXPECT_EQ(strength("r1"), 0);
}

TEST_F(Slates, AHandfulIsOneCountUnlessItIsRolledOrTakenDieByDie) {
    keys("{PgDown}{PgDown}r1 b1\n+12\n");
    EXPECT_EQ(strength("b1"), 4);
    EXPECT_THAT(last().answers.rolls, IsEmpty());
    keys("r2 b2 cover\n{Roll}\n");
    ASSERT_EQ(last().answers.rolls.size(), 1);
    EXPECT_EQ(last().answers.rolls[0].dice.goal.score, 5);
    EXPECT_EQ(strength("b2"), 16 - last().answers.rolls[0].value);
    keys("r3 b3\n{DieByDie}6\n");
    EXPECT_EQ(last().answers.rolls.value(0).source, RollSource::Typed);
    EXPECT_EQ(strength("b3"), 10);
}

TEST_F(Slates, LastTurnsShotsAreOfferedAndTabLetsOneLapse) {
    keys("{PgDown}{PgDown}r1 b1\n1\nr2 b2\n1\n");
    EXPECT_FALSE(typist.view().slate);
    keys("{PgDown}{PgDown}{PgDown}{PgDown}\t3\n");
    EXPECT_EQ(session.battle().now.turn, 2);
    EXPECT_EQ((QList{strength("b1"), strength("b2")}), (QList{15, 12}));
    EXPECT_FALSE(typist.view().slate);
}

TEST_F(Slates, AHalfMadeShotDoesNotOutliveItsPhase) {
    keys("{PgDown}{PgDown}r1 b1\n{PgDown}");
    EXPECT_THAT(typist.warning(), HasSubstr("half done"));
    keys("{PgDown}");
    EXPECT_THAT(session.drafts(), IsEmpty());
    EXPECT_FALSE(typist.view().slate);
    EXPECT_EQ(typist.view().heading.passed, "No melee");
}

TEST_F(Slates, WhatIsTypedIsKeptAndUndoReopensTheSlateWithIt) {
    owe("test", {"r1", "r2"});
    keys("51");
    Session reopened(rules, session.journal(), session.drafts());
    EXPECT_THAT(Typist(reopened).slate(), HasSubstr("<2D6 total: 1>"));
    keys("\b6\n{Undo}");
    EXPECT_THAT(boxes(), ElementsAre("5", "6<"));
    keys("7\n");
    EXPECT_EQ(last().answers.rolls.first().value, 7);
}

TEST_F(Slates, AModifierThatMakesATestCertainTakesItsBoxAway) {
    owe("test", {"r1"});
    keys("{Modifier}5\n");
    EXPECT_THAT(boxes(), IsEmpty());
    keys("\n");
    EXPECT_EQ(last().results.value("passed"), Value(true));
}

TEST_F(Slates, AssumptionsAreANumberedListAndResultsCanBeOverruled) {
    keys("{PgDown}{PgDown}r1 b1\n{Change}");
    EXPECT_THAT(typist.slate(), HasSubstr("In cover: No"));
    keys("22\n");
    EXPECT_EQ(last().answers.facts.value("cover"), Value(true));
    owe("test", {"r1"});
    keys("{Overrule}1\n");
    EXPECT_EQ(last().answers.overrules.value("passed"), Value(true));
}

TEST_F(Slates, AllPassedExceptLeavesThoseNamedDue) {
    owe("test", {"r1", "r2", "r3", "r4"});
    keys("{PassAll}r2..3\n");
    EXPECT_THAT(due(), ElementsAre("r2", "r3"));
}

TEST_F(Slates, EscapeParksAndTheListOfWhatWaitsBringsItBack) {
    owe("test", {"r1", "r2"});
    keys("5{Esc}");
    EXPECT_FALSE(typist.view().slate);
    typist.table.send(typist.view().waiting.value(0).command);
    EXPECT_THAT(boxes(), ElementsAre("5", "<"));
}

TEST_F(Slates, ACorrectionIsMadeOnTheSlateWithTheOldAnswers) {
    keys("{PgDown}{PgDown}r1 b1\n5\n");
    typist.table.send(ask::ShowEntry{session.journal().size()});
    typist.table.send(typist.view().notice.value().buttons.first().command);
    keys("\n\b2\n");
    EXPECT_EQ(strength("b1"), 14);
}

TEST_F(Slates, ACardTakesTheKeysWhateverWasHalfTyped) {
    keys("hello");
    typist.table.send(ask::Point{UnitId("r2")});
    EXPECT_EQ(typist.view().quickEntry.text, "");
    keys("--+{Esc}");
    EXPECT_EQ(strength("r2"), 15);
    keys("b1\n");
    EXPECT_EQ(typist.view().card.value().unit, "b1");
}

TEST_F(Slates, ALineIsLaidOutPlaceByPlaceAndUndoneAsOne) {
    keys("{PgDown}r1..4 v - b1..2\nr5 b2 left\n");
    const Battle& battle = session.battle();
    EXPECT_THAT(enemiesTouching(battle, UnitId("b2")), ElementsAre("r3", "r5"));
    EXPECT_EQ(contactBetween(battle, UnitId("r5"), UnitId("b2"))->edge, Edge::Left);
    EXPECT_EQ(leftOf(battle, UnitId("r2")), "r1");
    EXPECT_EQ(rightOf(battle, UnitId("r3")), "r4");
    EXPECT_THAT(enemiesTouching(battle, UnitId("r1")), IsEmpty());
    keys("{Undo}{Undo}");
    EXPECT_THAT(session.battle().contacts, IsEmpty());
}

TEST_F(Slates, ALineActsOnlyIfEveryWordIsUnderstood) {
    keys("{PgDown}");
    const int entries = session.journal().size();
    for (const char* line : {"r1 b1 sideways", "r1 r2", "r1-17", "r1..9 b1..9", "r1 -1 b9 -2"}) {
        keys(QString(line) + "\n");
        EXPECT_EQ(session.journal().size(), entries) << line;
        keys("{Esc}");
    }
    keys("r1 -1 b1..2 -2 b3 rout\n");
    EXPECT_EQ((QList{strength("r1"), strength("b1"), strength("b2")}), (QList{15, 14, 14}));
    keys("{Undo}");
    EXPECT_TRUE(session.battle().unit(UnitId("b3")).onTable());
    EXPECT_EQ(strength("r1"), 16);
}

TEST_F(Slates, OutsideAnAttackPhaseTwoTagsAskWhichIsMeant) {
    keys("r1 b1\n");
    const view::Choices meanings = typist.view().quickEntry.meanings;
    EXPECT_EQ(meanings.current, -1);
    EXPECT_EQ(meanings.options.size(), 3);
}

TEST_F(Slates, AnyActionGoesByItsName) {
    keys("r1 join r2\nr1 join r3\n");
    EXPECT_EQ(session.battle().unit(UnitId("r1")).get(field::joined), "r3");
    keys("b1..2 shaken\nblue rally\n");
    EXPECT_FALSE(session.battle().unit(UnitId("b2")).is(StatusId("shaken")));
    keys("blue lone\n");
    EXPECT_EQ(boxes().size(), 5);
}

TEST_F(Slates, ASeatSeesItsOwnHiddenUnitsAndNothingOfTheEnemys) {
    session.set(UnitId("b1"), "name", "Ambushers");
    keys("b1 hide\n");
    owe("test", {"b1"});
    const auto seenBy = [this](const char* seat) {
        const view::Row row = typist.table.view(Viewer::inSeat(session.battle(), seat)).slate.value().rows.first();
        return (row.who.name + u' ' + row.scores.value(0).second).toStdString();
    };
    EXPECT_EQ(seenBy("blue"), "Ambushers ≤7");
    EXPECT_EQ(seenBy("umpire"), "Ambushers ≤7");
    EXPECT_EQ(seenBy("red"), "Hidden unit ");
    EXPECT_EQ(seenBy("spectator"), "Hidden unit ");
}

TEST_F(Slates, ListenersHearOfEachCommandWhileTheyAreKept) {
    int heard = 0;
    auto subscription = typist.table.onChange([&heard] { ++heard; });
    keys("ab");
    subscription.reset();
    keys("c");
    EXPECT_EQ(heard, 2);
}

} // namespace
} // namespace adjutant::test
