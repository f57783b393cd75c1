#include "model/house/sentences.h"

#include "model/house/phrase_tree.h"

namespace adjutant::house {
namespace {

/// A gap shows where something has yet to be typed.
Text spoken(const Phrase& phrase) {
    return toText(phrase.isEmpty() ? QString("…") : phrase.shown());
}

Text withSign(const Phrase& phrase) {
    const QString& stored = phrase.stored();
    if (phrase.isEmpty() || stored.startsWith(u'+') || stored.startsWith(u'-'))
        return spoken(phrase);
    return toText(phrase.shown().contains(u' ') ? "+(" + phrase.shown() + ")" : u'+' + phrase.shown());
}

Text provided(const Text& what, const Modifier& modifier, const Phrase& condition) {
    const QString name = modifier.name.simplified();
    if (modifier.isSwitch())
        return msg("%1 for “%2”, if the players say so", what, name.isEmpty() ? QString("…") : name);
    const Text whole = condition.stored() == u"always" ? what : msg("%1, if %2", what, spoken(condition));
    return name.isEmpty() ? whole : msg("%1: %2", name, whole);
}

Text whoRolls(const ReadRoll& roll) {
    const OwnRoll& rule = roll.rule;
    if (rule.who == OwnRoll::Who::Pair)
        return msg("it falls due for each pair in contact");
    const bool aims = rule.who == OwnRoll::Who::AtTarget;
    if (rule.isTriggered())
        return aims ? msg("it falls due for each unit, against a target, if %1", spoken(roll.due))
                    : msg("it falls due for each unit if %1", spoken(roll.due));
    if (rule.eitherSide)
        return aims ? msg("a unit of either side may do this against a target")
                    : msg("a unit of either side may do this");
    return aims ? msg("a unit of the side to play may do this against a target")
                : msg("a unit of the side to play may do this");
}

Text whenItIsRolled(const ReadRoll& roll, const QList<Phase>& phases) {
    const OwnRoll& rule = roll.rule;
    const Phase* phase = itemWithId(phases, rule.phase);
    const Text when = rule.phase.isEmpty()
                          ? msg("In any phase, %1", whoRolls(roll))
                          : msg("In the %1 phase, %2", phase ? phase->name : toText(rule.phase), whoRolls(roll));
    const std::array limits{Text(), msg("%1, once a phase", when), msg("%1, once a turn", when),
                            msg("%1, once a battle", when)};
    return rule.limit == OwnRoll::Limit::None ? when : limits.at(static_cast<std::size_t>(rule.limit));
}

QList<Text> howItIsRolled(const ReadRoll& roll) {
    const OwnRoll& rule = roll.rule;
    const QString dice = rule.dice.spelling();
    const auto score = [&](const Phrase& phrase) {
        return rule.orLess ? msg("%1 or less", spoken(phrase)) : msg("%1 or more", spoken(phrase));
    };
    const Text total = roll.adds.isEmpty() ? toText(dice) : msg("%1 + %2", dice, spoken(roll.adds));
    switch (rule.kind) {
    case OwnRoll::Kind::Pool:
        return {rule.who == OwnRoll::Who::Pair ? msg("Each rolls this many %1: %2", dice, spoken(roll.pool))
                                               : msg("It rolls this many %1: %2", dice, spoken(roll.pool)),
                msg("A die hits on %1", score(roll.needs)),
                roll.wound.isEmpty() ? Text() : msg("A hit is rolled again, and wounds on %1", score(roll.wound)),
                roll.save.isEmpty() ? Text() : msg("Each is saved on %1, and the rest are wounds", score(roll.save))};
    case OwnRoll::Kind::Test:
        return {msg("It rolls %1, and passes on %2", dice, score(roll.needs))};
    case OwnRoll::Kind::Opposed:
        return {msg("Each side rolls %1, and the higher total wins", total),
                roll.result.isEmpty() ? Text() : msg("The loser reads the %1", spoken(roll.result))};
    case OwnRoll::Kind::LookUp:
        return {msg("It rolls %1, and reads the %2", total, spoken(roll.result))};
    case OwnRoll::Kind::NoDice:
        break;
    }
    return {};
}

Text effectSentence(const Rulebook& book, const Conditional<Upshot>& upshot) {
    const std::array whom{msg("The unit"), msg("The target"), msg("The loser"), msg("The winner"),
                          msg("Each of the two")};
    const Text& who = whom.at(static_cast<std::size_t>(upshot.whom));
    const Text object = objectOf(book, upshot);
    const Text amount = spoken(upshot.howMuch);
    const Text strength = toText(inSentence(book.rules->info().strengthName));
    const std::array does{
        msg("%1 loses %2: %3", who, strength, amount),
        msg("%1 regains %2: %3", who, strength, amount),
        msg("%1 is marked %2", who, object),
        msg("%1 is no longer marked %2", who, object),
        msg("%1: %2", who, upshot.howMuch.isEmpty() ? object : msg("%1 %2##words, then an amount", object, amount)),
        msg("%1 leaves contact", who),
        msg("%1 must roll for %2", who, object),
        msg("%1 changes the counter %2 by %3", who, object, amount)};
    const Text& what = does.at(static_cast<std::size_t>(upshot.kind));
    return upshot.condition.isEmpty() ? what : msg("%1, if %2", what, spoken(upshot.condition));
}

} // namespace

Text sentenceOf(const OwnValue& value) {
    if (value.kind == OwnValue::Kind::YesNo)
        return msg("%1: yes or no", value.name);
    return value.kind == OwnValue::Kind::Number ? msg("%1: from %2 to %3", value.name, value.lowest, value.highest)
                                                : msg("%1: one of %2", value.name, value.holds());
}

Text sentenceOf(const OwnStatus& status) {
    const std::array lasts{msg("%1: until it is cleared", status.name), msg("%1: until the unit rallies", status.name),
                           msg("%1: until the end of the turn", status.name),
                           msg("%1: the unit leaves the table", status.name)};
    return lasts.at(static_cast<std::size_t>(status.lasts));
}

Text sentenceOf(const Conditional<Modifier>& modifier) {
    const Text by = withSign(modifier.howMuch);
    const std::array what{
        msg("%1 to the roll", by), msg("%1 to the score needed", by), msg("%1 to the number of dice", by),
        msg("It rolls this many instead: %1", spoken(modifier.howMuch)), msg("%1 to the score to save", by)};
    return provided(what.at(static_cast<std::size_t>(modifier.to)), modifier, modifier.condition);
}

Text summaryOf(const ReadRoll& roll) {
    return roll.rule.kind == OwnRoll::Kind::NoDice ? msg("From your scenario sheet.")
                                                   : inOneParagraph(howItIsRolled(roll).first(1));
}

QList<Text> sentencesOf(const Rulebook& book, const ReadRoll& roll, const QList<Phase>& phases) {
    QList<Text> all{whenItIsRolled(roll, phases)};
    if (!roll.only.isEmpty())
        all << msg("Only if %1", spoken(roll.only));
    all << howItIsRolled(roll);
    for (const auto& modifier : roll.modifiers)
        all << sentenceOf(modifier);
    for (const auto& upshot : roll.upshots)
        all << effectSentence(book, upshot);
    all.removeAll(Text());
    return all;
}

Text sentenceOf(const Rulebook& book, const Conditional<AddedModifier>& modifier) {
    const Procedure* ruling = book.rules->findProcedure(ProcedureId(modifier.ruling));
    const Text what = msg("%1 in the unit's favour", withSign(modifier.howMuch));
    return msg("%1 · %2", ruling ? ruling->title : toText(modifier.ruling),
               provided(what, modifier, modifier.condition));
}

QList<Text> victorySentences(const Rulebook& book) {
    QList<Text> all;
    for (const ReadEnding& ending : book.endings)
        all << (ending.wins ? msg("An army wins when %1 reaches %2", spoken(ending.amount), spoken(ending.reaches))
                            : msg("An army loses when %1 reaches %2", spoken(ending.amount), spoken(ending.reaches)));
    const QString question = book.sheet.mechanics.lastQuestion.simplified();
    if (all.isEmpty() && question.isEmpty() && book.lastScore.isEmpty())
        return {};
    if (book.sheet.lastTurn > 0)
        all << msg("The battle ends after turn %1", book.sheet.lastTurn);
    if (!question.isEmpty())
        all << msg("At the end the players are asked “%1”, and that side wins", question);
    if (!book.lastScore.isEmpty())
        all << msg("If nobody has won, the army with more of this does: %1", spoken(book.lastScore));
    else if (isBlank(*book.rules) && (book.sheet.lastTurn > 0 || !question.isEmpty()))
        all << msg("If nobody has won, it is a draw");
    return all;
}

Text inOneParagraph(const QList<Text>& sentences) {
    return msg("%1.##a paragraph", Text::sentences(sentences));
}

Text reasonFor(const Modifier& modifier, const Phrase& condition, const Phrase& amount) {
    if (!modifier.name.trimmed().isEmpty())
        return toText(modifier.name.simplified());
    return spoken(condition.stored() == u"always" ? amount : condition);
}

Text objectOf(const Rulebook& book, const Upshot& upshot) {
    const auto nameIn = [&](const auto& items) {
        const auto* item = itemWithId(items, upshot.what);
        return item ? toText(item->name) : toText(upshot.what.isEmpty() ? QString("…") : upshot.what);
    };
    if (upshot.kind == Upshot::Kind::Say)
        return toText(upshot.text.trimmed().isEmpty() ? QString("…") : upshot.text.simplified());
    if (upshot.kind == Upshot::Kind::Count)
        return nameIn(book.sheet.counters);
    if (upshot.kind != Upshot::Kind::Roll)
        return nameIn(book.rules->info().statuses);
    return itemWithId(book.sheet.tables, upshot.what) ? nameIn(book.sheet.tables) : nameIn(book.sheet.mechanics.rolls);
}

} // namespace adjutant::house
