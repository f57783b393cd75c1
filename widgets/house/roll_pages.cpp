// The players' own rolls, and their modifiers to a rule set's.
#include "model/house/sentences.h"
#include "widgets/house/pages.h"

namespace adjutant::ui {
namespace {

using namespace house;
using Wanted = Phrase::Wanted;
using Knows = std::function<Knowledge()>;

Knows knowing(const Lens<OwnRoll>& roll, Knowledge RollKnowledge::*when, Knowledge also = 0) {
    return [roll, when, also] { return RollKnowledge(roll()).*when | also; };
}

/// Some of an enum's values, by their names in its order.
template <class Enum>
void askAmong(HouseForm& form, const Text& title, const QList<Enum>& offered, const QList<Text>& names,
              const Lens<Enum>& at) {
    OneOf question{"choice", title};
    for (const Enum value : offered)
        question.alternatives << Alternative{QString::number(static_cast<int>(value)), names[static_cast<int>(value)]};
    form.field(question, 90, QString::number(static_cast<int>(at())),
               [at](const Value& value) { at() = static_cast<Enum>(value.toString().toInt()); });
}

/// What the form no longer offers must not linger in the roll.
void fitParts(OwnRoll& roll) {
    for (Upshot& upshot : roll.upshots)
        if (!affectedBy(roll).contains(upshot.whom))
            upshot.whom = affectedBy(roll).first();
    for (Modifier& modifier : roll.modifiers)
        if (!modifiableIn(roll).contains(modifier.to))
            modifier.to = Modifier::To::Roll;
    if (roll.kind == OwnRoll::Kind::Pool)
        roll.dice.dice = 1;
}

void editOccasion(HouseForm& form, const Lens<QList<OwnRoll>>& rolls, const Lens<OwnRoll>& roll) {
    HouseDesk& desk = form.desk();
    form.field(Words{"name", msg("Name")}, 150, roll().name, [&desk, rolls, roll](const Value& name) {
        roll().name = name.toString();
        if (desk.isFresh)
            roll().id = idFrom(roll().name, "roll",
                               idsOf(rolls()).mid(0, rolls().size() - 1) + idsOf(desk.house.sheet.items()));
    });
    form.choice(msg("Kind of roll"), 150,
                {msg("Handful of dice"), msg("Test"), msg("Opposed roll"), msg("Look-up in a chart"), msg("No dice")},
                roll / &OwnRoll::kind, [roll] {
                    OwnRoll& changed = roll();
                    if (changed.upshots.isEmpty())
                        changed.who = changed.kind == OwnRoll::Kind::Opposed ? OwnRoll::Who::Pair
                                      : changed.kind == OwnRoll::Kind::Pool  ? OwnRoll::Who::AtTarget
                                                                             : OwnRoll::Who::Unit;
                    fitParts(changed);
                });
    form.choice(msg("Who rolls"), 150,
                {msg("A unit by itself"), msg("A unit, at a target"), msg("Each pair in contact")},
                roll / &OwnRoll::who, [roll] { fitParts(roll()); });
    form.newLine();
    form.oneOf(msg("Phase"), 150, QList<Alternative>{{{}, msg("Any phase")}} + namesOf(phasesInForce(desk.house)),
               roll / &OwnRoll::phase);
    form.choice(msg("How often"), 150, {msg("No limit"), msg("Once a phase"), msg("Once a turn"), msg("Once a battle")},
                roll / &OwnRoll::limit);
    const bool isPair = roll().who == OwnRoll::Who::Pair;
    if (!isPair)
        form.flag(msg("In the enemy's turn too"), roll / &OwnRoll::eitherSide);
    form.newLine();
    form.phrase(msg("Only if"), 290, roll / &OwnRoll::only, Wanted::Condition, knowing(roll, &RollKnowledge::only),
                words("any unit may"));
    if (!isPair)
        form.phrase(msg("Falls due if"), 290, roll / &OwnRoll::due, Wanted::Condition,
                    knowing(roll, &RollKnowledge::due), words("the players call for it"));
}

void editDice(HouseForm& form, const Lens<OwnRoll>& roll) {
    using Kind = OwnRoll::Kind;
    const Kind kind = roll().kind;
    const auto amount = [&](const Text& title, int width, QString OwnRoll::*member, const QString& example) {
        form.phrase(title, width, roll / member, Wanted::Amount, knowing(roll, &RollKnowledge::before), example);
    };
    if (kind == Kind::NoDice)
        return;
    form.addBelow(divider());
    form.amount(kind == Kind::Pool ? msg("Die") : msg("Dice"), roll().dice,
                [roll](const std::optional<Amount>& dice) { roll().dice = *dice; });
    if (kind == Kind::Pool)
        amount(msg("How many dice"), 250, &OwnRoll::pool,
               words("such as: %1", form.desk().book->rules->info().strengthName.toString().toLower()));
    if (roll().hasScore()) {
        amount(msg("Score needed"), kind == Kind::Pool ? 130 : 250, &OwnRoll::needs, words("such as: %1", 4));
        form.field(OneOf{"way", msg("To succeed"), {{"more", msg("or more")}, {"less", msg("or less")}}}, 90,
                   roll().orLess ? "less" : "more", [roll](const Value& way) { roll().orLess = way == Value("less"); });
    } else {
        amount(msg("Adds"), 250, &OwnRoll::adds, words("nothing"));
        form.oneOf(msg("Chart"), 150,
                   QList<Alternative>{{{}, msg("No chart")}} + namesOf(form.desk().house.sheet.mechanics.charts),
                   roll / &OwnRoll::chart);
    }
    if (kind != Kind::Pool)
        return;
    form.newLine();
    amount(msg("To wound"), 200, &OwnRoll::wound, words("no such roll"));
    amount(msg("To save"), 200, &OwnRoll::save, words("no such roll"));
}

template <class Element>
void editReason(HouseForm& line, const Lens<Element>& modifier, const Knows& knows, int width = 160) {
    line.phrase(msg("If"), width, modifier / &Modifier::when, Wanted::Condition, knows, words("the players say so"));
    line.text(msg("Called"), 95, modifier / &Modifier::name);
}

template <class Element>
void offerAnother(HouseForm& form, const QString& title, const Lens<QList<Element>>& list,
                  const std::function<Element()>& fresh, const std::function<QString(qsizetype)>& focus) {
    form.newLine();
    const auto add = [&desk = form.desk(), list, fresh, focus] {
        list() << fresh();
        desk.keep();
        desk.redraw(focus(list().size() - 1));
    };
    form.button(title, add, Button::Look::Plain)->setEnabled(list().size() < mostParts);
}

void editModifiers(HouseForm& form, const Lens<OwnRoll>& roll) {
    const Lens<QList<Modifier>> modifiers = roll / &OwnRoll::modifiers;
    const auto placeOf = [](qsizetype index) { return words("Modifier %1", index + 1); };
    if (modifiableIn(roll()).isEmpty() && modifiers().isEmpty())
        return;
    form.subheading(words("Modifiers"),
                    words("One with a name and no “If” is a switch, which the players set at the table."));
    for (qsizetype index = 0; index < modifiers().size(); ++index) {
        const Lens<Modifier> modifier = modifiers / index;
        const Knows knows = [roll, modifier] { return RollKnowledge(roll()).ofModifier(modifier().to); };
        HouseForm line = form.line(placeOf(index), index == 0);
        if (textPercent() <= 120)
            line.keepWidths();
        line.phrase(msg("Amount"), roll().kind == OwnRoll::Kind::Pool ? 165 : 110, modifier / &Modifier::amount,
                    Wanted::Amount, knows, "+1");
        if (modifiableIn(roll()).size() > 1)
            askAmong(line, msg("Goes to"), modifiableIn(roll()),
                     {msg("Roll##what is modified"), msg("Score##what is modified"), msg("Extra dice"),
                      msg("Dice instead"), msg("Save##what is modified")},
                     modifier / &Modifier::to);
        editReason(line, modifier, knows, roll().kind == OwnRoll::Kind::Pool ? 155 : 230);
        offerToRemove(line, modifiers, index);
    }
    offerAnother<Modifier>(
        form, words("Add a modifier"), modifiers, [] { return Modifier(); },
        [placeOf](qsizetype index) { return words("%1: %2", placeOf(index), words("Amount")); });
}

QList<Alternative> objectsFor(const HouseDesk& desk, Upshot::Kind kind) {
    const Sheet& sheet = desk.house.sheet;
    if (kind == Upshot::Kind::Roll)
        return namesOf(sheet.mechanics.rolls) + namesOf(sheet.tables);
    if (kind == Upshot::Kind::Count)
        return namesOf(sheet.counters);
    return kind == Upshot::Kind::Mark || kind == Upshot::Kind::Unmark ? statusesOnOffer(desk) : QList<Alternative>();
}

void editUpshot(HouseForm& line, const Lens<OwnRoll>& roll, const Lens<Upshot>& upshot) {
    using Kind = Upshot::Kind;
    HouseDesk& desk = line.desk();
    if (affectedBy(roll()).size() > 1)
        askAmong(line, msg("Who"), affectedBy(roll()),
                 {msg("Unit##who is affected"), msg("Target"), msg("Loser"), msg("Winner"), msg("Both")},
                 upshot / &Upshot::whom);
    line.choice(msg("Effect"), 120,
                {msg("Loses"), msg("Regains"), msg("Becomes"), msg("Is no longer"), msg("Must do"),
                 msg("Parts##leaves contact"), msg("Triggers"), msg("Counts")},
                upshot / &Upshot::kind, [&desk, upshot] {
                    Upshot& changed = upshot();
                    if (const auto offered = objectsFor(desk, changed.kind); !itemWithId(offered, changed.what))
                        changed.what = offered.value(0).id;
                    if (!changed.needsAmount())
                        changed.amount.clear();
                });
    const Kind kind = upshot().kind;
    if (kind == Kind::Say)
        line.text(msg("Words"), 170, upshot / &Upshot::text);
    else if (kind == Kind::Mark || kind == Kind::Unmark || kind == Kind::Roll || kind == Kind::Count)
        line.oneOf(msg("Which"), 120, objectsFor(desk, kind), upshot / &Upshot::what);
    if (upshot().needsAmount() || kind == Kind::Say)
        line.phrase(msg("Amount"), kind == Kind::Say ? 70 : 190, upshot / &Upshot::amount, Wanted::Amount,
                    knowing(roll, &RollKnowledge::after, known::dice), {});
    line.phrase(msg("If"), upshot().needsAmount() ? 110 : 210, upshot / &Upshot::when, Wanted::Condition,
                knowing(roll, &RollKnowledge::after), words("always"));
}

void editUpshots(HouseForm& form, const Lens<OwnRoll>& roll) {
    const Lens<QList<Upshot>> upshots = roll / &OwnRoll::upshots;
    const auto placeOf = [](qsizetype index) { return words("Effect %1", index + 1); };
    form.subheading(words("Effects"), words("Each “If” looks at the units as they were before any of these."));
    for (qsizetype index = 0; index < upshots().size(); ++index) {
        HouseForm line = form.line(placeOf(index), index == 0 || upshots()[index].kind != upshots()[index - 1].kind);
        editUpshot(line, roll, upshots / index);
        offerToRemove(line, upshots, index);
    }
    offerAnother<Upshot>(
        form, words("Add an effect"), upshots, [roll] { return Upshot{affectedBy(roll()).first()}; },
        [placeOf](qsizetype index) { return words("%1: %2", placeOf(index), words("Effect")); });
}

void editRoll(HouseForm& form, qsizetype index) {
    const Lens<QList<OwnRoll>> rolls = mechanicsOf(form.desk()) / &Mechanics::rolls;
    const Lens<OwnRoll> roll = rolls / index;
    editOccasion(form, rolls, roll);
    editDice(form, roll);
    editModifiers(form, roll);
    editUpshots(form, roll);
    form.addBelow(divider());
    offerToRemove(form, rolls, index, words("Remove this roll"));
}

void editAddedModifiers(HouseForm& form) {
    const RuleSet& rules = *form.desk().book->rules;
    const Lens<QList<AddedModifier>> modifiers = mechanicsOf(form.desk()) / &Mechanics::modifiers;
    const auto placeOf = [](qsizetype index) { return words("Modifier %1", index + 1); };
    const Knows knows = [] { return knownToAddedModifiers; };
    QList<Alternative> rulings;
    for (const ProcedureId& id : rules.info().modifiable)
        rulings << Alternative{id, rules.findProcedure(id)->title};
    form.heading(words("Modifiers"),
                 words("For the rule set's own rolls. A plus helps the unit that rolls. One with a name "
                       "and no “If” is a switch, which the players set at the table."));
    for (qsizetype index = 0; index < modifiers().size(); ++index) {
        const Lens<AddedModifier> modifier = modifiers / index;
        HouseForm line = form.line(placeOf(index), index == 0);
        line.oneOf(msg("Roll##what is modified"), 120, rulings, modifier / &AddedModifier::ruling);
        line.phrase(msg("Amount"), 70, modifier / &Modifier::amount, Wanted::Amount, knows, "+1");
        editReason(line, modifier, knows);
        offerToRemove(line, modifiers, index);
    }
    offerAnother<AddedModifier>(
        form, words("Add a modifier"), modifiers,
        [first = rulings.value(0).id] {
            return AddedModifier{{}, first};
        },
        [placeOf](qsizetype index) { return words("%1: %2", placeOf(index), msg("Roll##what is modified")); });
}

void editVictory(HouseForm& form) {
    HouseDesk& desk = form.desk();
    const Lens<Mechanics> mechanics = mechanicsOf(desk);
    const Lens<QList<Ending>> endings = mechanics / &Mechanics::endings;
    const auto placeOf = [](qsizetype index) { return words("Condition %1", index + 1); };
    const Knows knows = [] { return knownToEndings; };
    const Text when = msg("When##an army wins or loses");
    form.heading(
        words("Victory"),
        words("A condition ends the battle as soon as it is met, and each army's heading shows how near it is."));
    for (qsizetype index = 0; index < endings().size(); ++index) {
        const Lens<Ending> ending = endings / index;
        HouseForm line = form.line(placeOf(index), index == 0);
        line.field(OneOf{"wins", msg("An army"), {{"loses", msg("loses")}, {"wins", msg("wins")}}}, 80,
                   ending().wins ? "wins" : "loses",
                   [ending](const Value& value) { ending().wins = value == Value("wins"); });
        line.phrase(when, 170, ending / &Ending::amount, Wanted::Amount, knows,
                    words("such as: %1", words("units lost")));
        line.phrase(msg("Reaches"), 250, ending / &Ending::reaches, Wanted::Amount, knows,
                    words("such as: %1", words("half units rounded up")));
        offerToRemove(line, endings, index);
    }
    offerAnother<Ending>(
        form, words("Add a condition"), endings, [] { return Ending(); },
        [placeOf, when](qsizetype index) { return words("%1: %2", placeOf(index), when); });
    form.subheading(words("After the last turn"), {});
    form.number(msg("Last turn (0 for the rule set's own)"), 0,
                [&desk]() -> int& { return desk.house.sheet.lastTurn; });
    form.newLine();
    form.text(msg("Ask the players who has won, in these words"), 400, mechanics / &Mechanics::lastQuestion);
    form.newLine();
    form.phrase(msg("Or else the army with more"), 400, mechanics / &Mechanics::lastScore, Wanted::Amount, knows,
                words("such as: %1", words("enemy units lost")));
}

} // namespace

QList<HousePage> rollPages(HouseDesk& desk) {
    const QString group = ownRulesGroup(desk);
    QList<HousePage> pages;
    for (qsizetype index = 0; const OwnRoll& roll : std::as_const(desk.house.sheet.mechanics.rolls)) {
        const auto tried = [&desk, index] {
            return desk.faultIn(house::Fault::Part::Roll, index).isEmpty() ? desk.book->rolls[index].rule.id
                                                                           : QString();
        };
        pages << HousePage{
            .id = "roll:" + QString::number(index),
            .title = roll.name.trimmed().isEmpty() ? words("New roll") : roll.name.simplified(),
            .group = group,
            .fill = [index](HouseForm& form) { editRoll(form, index); },
            .fault = desk.faultIn(house::Fault::Part::Roll, index),
            .sentences =
                [&desk, index] { return sentencesOf(*desk.book, desk.book->rolls[index], phasesInForce(desk.house)); },
            .tried = tried};
        ++index;
    }
    const auto ofModifiers = [&desk] {
        QList<Text> all;
        for (const auto& modifier : desk.book->modifiers)
            all << sentenceOf(*desk.book, modifier);
        return all;
    };
    if (!desk.book->rules->info().modifiable.isEmpty())
        pages << HousePage{.id = "modifiers",
                           .title = words("Modifiers"),
                           .group = group,
                           .fill = editAddedModifiers,
                           .fault = desk.faultIn(house::Fault::Part::Modifiers),
                           .sentences = ofModifiers};
    return pages << HousePage{.id = "victory",
                              .title = words("Victory"),
                              .group = group,
                              .fill = editVictory,
                              .fault = desk.faultIn(house::Fault::Part::Victory),
                              .sentences = [&desk] { return victorySentences(*desk.book); }};
}

QString addOwnRoll(HouseDesk& desk) {
    QList<OwnRoll>& rolls = desk.house.sheet.mechanics.rolls;
    require(rolls.size() < mostParts, msg("more than the limit of %1 items", mostParts));
    rolls << OwnRoll{{desk.house.sheet.freeId("roll")}};
    return "roll:" + QString::number(rolls.size() - 1);
}

} // namespace adjutant::ui
