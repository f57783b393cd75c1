// A game's mechanics, as a copy of a rule set with procedures added and hooks wrapped.
#include "model/house/mechanics_rules.h"

#include "model/army/army_face.h"
#include "model/battle/aim.h"
#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/battle/rounds.h"
#include "model/house/consequences.h"
#include "model/house/rolling.h"
#include "model/house/sentences.h"
#include "model/house/triggers.h"
#include "model/house/victory.h"

namespace adjutant::house {
namespace {

using Book = std::shared_ptr<const Rulebook>;

QStringList keysOf(const QList<Question>& facts) {
    QStringList keys{Ruling::modifierFact().key};
    for (const Question& fact : facts)
        keys << fact.key;
    return keys;
}

bool isShot(const OwnRoll& rule) {
    return rule.who == OwnRoll::Who::AtTarget && !rule.isTriggered();
}

/// Last time's shots, with what was said of them then.
QList<Offer> repeatsOf(const Rulebook& book, const ReadRoll& roll, const Battle& battle) {
    const QString& id = roll.rule.id;
    QList<Offer> offers = shotsToRepeat(battle, [&](const Unit& unit) {
        return hasActed(battle, unit.id, procedureOf(id), Often::OnceABattle) &&
               contactsOf(battle, unit.get(field::lastTarget)).isEmpty();
    });
    for (Offer& offer : offers)
        for (const Question& fact : factsOf(book, roll))
            if (const Value said = battle.find(offer.subject)->fields.value(kept::answerKey(id, fact.key));
                !said.isNone())
                offer.facts.insert(roll.rule.isMutual() ? offer.subject + u'/' + fact.key : fact.key, said);
    return offers;
}

void makeShot(Procedure& made, const Book& book, const ReadRoll& roll, const QList<Phase>& phases) {
    made.attack = {.kind = Attack::Kind::Shot, .phases = made.always ? idsOf(phases) : made.phases};
    made.alwaysAsksWho = true;
    if (!made.always && made.permit.often != Often::Freely)
        made.offers = [book, &roll](const Battle& battle) { return repeatsOf(*book, roll, battle); };
    // Where there are several kinds of shot, two tags mean the first that such a unit can make.
    const bool hasRivals = std::ranges::count_if(book->sheet.mechanics.rolls, isShot) > 1;
    if (hasRivals && !roll.only.isEmpty() && (roll.only.needs() & ~known::unit) == 0)
        made.attack.suits = [book, &roll](const Unit& unit) {
            Battle alone;
            alone.units << unit;
            return Situation(*book, &alone, nullptr, roll.rule.id, unit.id).valueOrNothing(roll.only) != 0;
        };
}

/// `roll` is one of the book's, which the procedure keeps alive.
Procedure procedureFor(const Book& book, const ReadRoll& roll, const RuleSetInfo& info, const QList<Phase>& phases) {
    constexpr std::array oftens{Often::Freely, Often::OnceAPhase, Often::OnceATurn, Often::OnceABattle};
    const OwnRoll& rule = roll.rule;
    const bool isPair = rule.who == OwnRoll::Who::Pair;
    const QList<Question> facts = factsOf(*book, roll) + unitFactsOf(*book);
    const QStringList inPhase = rule.phase.isEmpty() ? QStringList() : QStringList{rule.phase};
    const auto bar = [book, &roll](const Battle& battle, const RecordId& unit) {
        return barToRolling(*book, roll, battle, UnitId(unit));
    };
    Procedure made{.id = procedureOf(rule.id),
                   .title = toText(rule.name),
                   .summary = summaryOf(roll),
                   .rules = {QString(roll.cited)},
                   .facts = facts + info.quickFacts,
                   .scopes = consequenceScopes(info) +
                             QList<FactScope>{{"{unit}", keysOf(factsOf(*book, roll))}, {"enemy", keysOf(facts)}},
                   .alone = [book, &roll](Ruling& ruling) { rollAlone(ruling, *book, roll); },
                   .inBattle = [book, &roll](Play& play) { rollInBattle(play, *book, roll); },
                   .subject = Subject::Unit,
                   .who = msg("Which unit?"),
                   .subjects = among([isPair](const Battle& battle) {
                       return battle.likelyFirst(battle.onTable([&](const Unit& unit) {
                           return !isPair || !contactsOf(battle, unit.id).isEmpty();
                       }),
                                                 [&](const Unit& unit) { return unit.side == battle.now.side; });
                   }),
                   .permit = {.cite = roll.cite(),
                              .phases = rule.isTriggered() ? QStringList() : inPhase,
                              .often = isPair ? Often::Freely : oftens.at(static_cast<std::size_t>(rule.limit)),
                              .bar = bar},
                   .phases = inPhase,
                   .always = inPhase.isEmpty(),
                   .stillDue = [book, &roll](const Battle& battle,
                                             const Due& due) { return isStillDue(*book, roll, battle, due); },
                   .whenSkipped = [book, &roll](Play& play) { noteAsSkipped(play, *book, roll); }};
    if (isShot(rule))
        makeShot(made, book, roll, phases);
    return made;
}

bool usesContact(const ReadRoll& roll) {
    return roll.rule.who == OwnRoll::Who::Pair || roll.mentions(Term::Source::InContact) ||
           roll.mentions(Term::Source::Enemies) || roll.mentions(Term::Source::Flanked);
}

Procedure contactProcedure(const Mechanics& mechanics, const QList<Phase>& phases) {
    QStringList declaredIn = mechanics.contactPhase.isEmpty() ? idsOf(phases) : QStringList{mechanics.contactPhase};
    for (const OwnRoll& rule : mechanics.rolls)
        if (isShot(rule) && mechanics.contactPhase.isEmpty())
            declaredIn.removeAll(rule.phase);
    const auto meet = [](Play& play) {
        const SideId side = play.unit().side;
        play.heading(msg("%1 charge", play.unit()));
        Rounds({}, {}).charge(play, play.battle().onTable([&](const Unit& unit) { return unit.side != side; }),
                              playersOwn);
    };
    return {.id = ProcedureId("sheet.make.contact"),
            .title = msg("Charge"),
            .summary = msg("Brings a unit into contact with an enemy."),
            .facts = Rounds::chargeFacts(),
            .inBattle = meet,
            .subject = Subject::Unit,
            .who = msg("Who charges?"),
            .subjects = among([](const Battle& battle) {
                return battle.likelyFirst(battle.onTable(),
                                          [&](const Unit& unit) { return unit.side == battle.now.side; });
            }),
            .permit = {.phases = mechanics.contactPhase.isEmpty() ? QStringList() : declaredIn},
            .phases = declaredIn,
            .attack = {.kind = Attack::Kind::Contact, .phases = declaredIn},
            .words = edgeWords(edgeFact().key)};
}

/// The switches are assumed before the ruling starts, so that their keys are in none of its scopes.
void bringModifiers(Ruling& ruling, const Rulebook& book, const QString& id, const Battle* battle,
                    const RecordId& unit) {
    Situation situation(book, battle, &ruling, {}, unit);
    QList<std::pair<int, Text>> lines;
    for (const auto& modifier : book.modifiers)
        if (modifier.ruling == id && situation.applies(modifier, modifier.condition))
            lines.append(
                {situation.value(modifier.howMuch), reasonFor(modifier, modifier.condition, modifier.howMuch)});
    ruling.addToNextModifier([&ruling, &book, lines] {
        int sum = 0;
        for (const auto& [amount, name] : lines)
            sum += ruling.modifier({book.modifiersCited.constData(), Origin::House}, amount, name);
        return sum;
    });
}

void addModifiers(const Book& book, RuleSetInfo& info) {
    QList<Text> sentences;
    for (const auto& modifier : book->modifiers)
        sentences << sentenceOf(*book, modifier);
    if (sentences.isEmpty())
        return;
    info.rules << Rule{QString(book->modifiersCited), Origin::House, msg("Your modifiers"), inOneParagraph(sentences)};
    for (Procedure& procedure : info.procedures) {
        const QString id = procedure.id;
        if (std::ranges::count(book->modifiers, id, &AddedModifier::ruling) == 0)
            continue;
        procedure.rules << QString(book->modifiersCited);
        for (const auto& modifier : book->modifiers)
            if (modifier.ruling == id && modifier.isSwitch())
                procedure.facts << YesNo{modifier.key(), toText(modifier.name)};
        for (const OwnValue& question : book->sheet.mechanics.questions)
            procedure.facts << questionOf(question);
        if (procedure.inBattle)
            procedure.inBattle = [book, id, inner = procedure.inBattle](Play& play) {
                if (play.battle().findUnit(play.subject()))
                    bringModifiers(play, *book, id, &play.battle(), play.subject());
                inner(play);
            };
    }
}

/// A phase in which the rolls only ever fall due can be passed when none has.
Text idleNow(const Rulebook& book, const RuleSet& base, const Battle& battle) {
    const Mechanics& mechanics = book.sheet.mechanics;
    const auto isNow = [&](const auto& item) { return item.phase == battle.now.phase; };
    QList<OwnRoll> rolls = mechanics.rolls;
    rolls.removeIf(std::not_fn(isNow));
    if (std::ranges::any_of(rolls,
                            [](const OwnRoll& rule) { return rule.who != OwnRoll::Who::Pair && !rule.isTriggered(); }))
        return {};
    if (!isBlank(*book.rules))
        return base.play().idleBecause(battle);
    const bool hasOtherBusiness = mechanics.contactPhase == battle.now.phase ||
                                  std::ranges::any_of(book.sheet.tables, isNow) ||
                                  std::ranges::any_of(book.sheet.reminders, isNow);
    return rolls.isEmpty() || hasOtherBusiness ? Text() : msg("nothing in %1", battle.phaseName(battle.now.phase));
}

/// What a roll needs of this unit as it stands, where the players have nothing to say first.
Text standingOf(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const Unit& unit) {
    const Answers none;
    Play play(*book.rules, battle, none, {});
    Fields results;
    if (roll.rule.kind == OwnRoll::Kind::Test && roll.rule.who == OwnRoll::Who::Unit) {
        play.setSubject(unit.id);
        results = play.run({}, [&] { rollInBattle(play, book, roll); }).resultFields();
    }
    if (!results.contains("needs"))
        return {};
    const Dice dice = roll.rule.dice.call({}, {});
    return (roll.rule.orLess ? dice.atMost(results["needs"].toInt()) : dice.atLeast(results["needs"].toInt())).call();
}

UnitFacts cardFacts(const Rulebook& book, const RuleSet& base, const Battle& battle, const Unit& unit) {
    UnitFacts facts = base.display().facts ? base.display().facts(battle, unit) : UnitFacts();
    const RuleSetInfo& info = book.rules->info();
    for (const Question& field : info.unitFields + info.unitState) {
        const bool isOwn = itemWithId(book.sheet.mechanics.values, field.key) != nullptr;
        const Value value = unit.fields.value(field.key, field.fallback);
        const bool isWorthSaying =
            field.kind == AnswerKind::Choice || value != field.fallback || (isOwn && field.kind == AnswerKind::Count);
        if (isWorthSaying && !value.spelling().isEmpty() && (isOwn || !base.display().facts) &&
            base.army().applies(unit, field.key))
            facts.figures.append({field.label, field.describe(value)});
    }
    for (const ReadRoll& roll : book.rolls) {
        if (const Text needs = standingOf(book, roll, battle, unit); !needs.isEmpty())
            facts.figures.append({msg("%1: the test", roll.rule.name), needs});
        for (const auto& modifier : roll.modifiers)
            if (modifier.condition.mentions(Term::Source::Field) &&
                (modifier.condition.needs() & ~(known::unit | known::round)) == 0 &&
                Situation(book, &battle, nullptr, roll.rule.id, unit.id).valueOrNothing(modifier.condition) != 0)
                facts.specialRules << Reminder{QString(roll.cited),
                                               msg("%1 · %2", roll.rule.name, sentenceOf(modifier))};
    }
    return facts;
}

void addCharts(const Rulebook& book, RuleSetInfo& info) {
    for (const ReadChart& read : book.charts) {
        if (!read.fault.isEmpty())
            continue;
        info.charts << read.chart;
        const auto reads = [&](const ReadRoll& roll) {
            const QString spelt = QString(read.chart.id.section(u'.', 1)).replace(u'-', u' ');
            return std::ranges::any_of(roll.phrases(),
                                       [&](const Phrase& phrase) { return phrase.stored().contains(spelt); });
        };
        if (const auto roll = std::ranges::find_if(book.rolls, reads); roll != book.rolls.end())
            info.charts.last().rule = QString(roll->cited);
    }
}

} // namespace

std::shared_ptr<const RuleSet> withMechanics(const std::shared_ptr<const RuleSet>& base, const Book& book,
                                             const QList<Phase>& phases) {
    RuleSetInfo info = base->info();
    if (const Mechanics& mechanics = book->sheet.mechanics; !book->unitsCited.isEmpty())
        info.rules << Rule{
            QString(book->unitsCited), Origin::House, msg("Values and statuses"),
            inOneParagraph(sentencesFor(mechanics.values + mechanics.questions) + sentencesFor(mechanics.statuses))};
    for (const ReadRoll& roll : book->rolls) {
        info.rules << Rule{QString(roll.cited), Origin::House, toText(roll.rule.name),
                           inOneParagraph(sentencesOf(*book, roll, phases))};
        info.procedures << procedureFor(book, roll, info, phases);
    }
    if (isBlank(*book->rules) && std::ranges::any_of(book->rolls, usesContact))
        info.procedures << contactProcedure(book->sheet.mechanics, phases);
    if (std::ranges::any_of(book->rolls,
                            [](const ReadRoll& roll) { return roll.mentions(Term::Source::FriendLostNearby); }))
        info.procedures << nearbyProcedure(book);
    addModifiers(book, info);
    addCharts(*book, info);

    PlayFace play = base->play();
    play.enterPhase = [base, book](Play& entered) {
        base->play().enterPhase(entered);
        notePhase(entered, *book);
    };
    play.regain = [base, book](Play& regaining, const UnitId& unit, int amount) {
        base->play().regain(regaining, unit, amount);
        noteRecovery(regaining, *book, unit);
    };
    play.settle = [base, book](Play& settled) {
        base->play().settle(settled);
        callForOwnRolls(settled, *book);
    };
    play.idleBecause = [base, book](const Battle& battle) { return idleNow(*book, *base, battle); };
    DisplayFace display = base->display();
    display.facts = [base, book](const Battle& battle, const Unit& unit) {
        return cardFacts(*book, *base, battle, unit);
    };
    addVictory(book, info, play, display);
    return std::make_shared<RuleSet>(info, play, display, base->army());
}

} // namespace adjutant::house
