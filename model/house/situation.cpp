#include "model/house/situation.h"

#include "model/army/army_face.h"
#include "model/battle/contact.h"
#include "model/house/consequences.h"

namespace adjutant::house {
namespace {

const QString againstPrefix = "sheet.against/";

/// A question whose type is known only when it is asked.
struct AnyFact : Question {
    using Type = Value;
    static Value read(const Value& value) { return value; }
};

int asNumber(const Question& question, const Value& value) {
    return question.kind == AnswerKind::Choice ? static_cast<int>(question.indexOf(value.toString())) : value.toInt();
}

bool isFromDice(const Term& term) {
    return term.source >= Term::Source::Pool && term.source <= Term::Source::Doubled;
}

/// Its default is that of the first troop type.
Question assumedFact(const Rulebook& book, const Term& term) {
    Question fact = term.question;
    fact.label = asHeading(fact.label.toString());
    const Value typical = book.rules->info().troopTypes.value(0).fields.value(fact.key);
    const bool isStrength = term.source == Term::Source::Strength || term.source == Term::Source::StartStrength;
    if (isStrength)
        fact.fallback = std::max(1, book.rules->info().troopTypes.value(0).fields.value(field::strength.key).toInt());
    else if (term.source == Term::Source::Field && !typical.isNone())
        fact.fallback = typical;
    else if (fact.fallback.isNone())
        fact.fallback = fact.alternatives.isEmpty() ? Value(fact.minimum) : Value(fact.alternatives.first().id);
    return fact;
}

} // namespace

UnitField<Count> kept::lossesSeen(const QString& roll) {
    return {procedureOf(roll) + ".losses-seen", {}, 0, 9999};
}

UnitField<YesNo> kept::friendLost(const QString& roll, bool nearby) {
    return {procedureOf(roll) + (nearby ? ".friend-nearby" : ".friend"), {}};
}

UnitField<Count> kept::rounds(const UnitId& enemy) {
    return {againstPrefix + enemy + "/rounds", {}, 0, 9999};
}

QString kept::answerKey(const QString& roll, const QString& fact, const RecordId& enemy) {
    return (enemy.isEmpty() ? QString() : againstPrefix + enemy + u'/') + procedureOf(roll) + ".said." + fact;
}

UnitId kept::enemyIn(const QString& key) {
    return key.startsWith(againstPrefix) ? UnitId(key.section(u'/', 1, -2)) : UnitId();
}

bool isLost(const Unit& unit) {
    for (auto held = unit.statuses.begin(); held != unit.statuses.end(); ++held)
        if (held->offTable && held.key() != status::reserve && held.key() != status::merged)
            return true;
    return false;
}

QList<Question> unitFactsOf(const Rulebook& book) {
    QList<Question> facts;
    for (const auto& term : book.vocabulary.terms())
        if (!isFromDice(*term) && (term->needs & known::army) == 0 && term->source != Term::Source::Chart &&
            term->source != Term::Source::Always && term->source != Term::Source::Answer)
            facts << assumedFact(book, *term);
    return facts;
}

Situation::Situation(const Rulebook& book, const Battle* battle, Ruling* ruling, QString roll, RecordId one,
                     RecordId other)
    : actors{Actor{std::move(one)}, Actor{std::move(other)}}, book_(book), battle_(battle), ruling_(ruling),
      roll_(std::move(roll)) {}

int Situation::value(const Phrase& phrase, int actor) {
    const auto roll = [&](const Amount& dice, int place) {
        const Dice call = dice.call(keyOf(diceKey + u'-' + QString::number(place + 1), actor), msg("How much"));
        return ruling_->roll(battle_ ? call.rolledBy({battle_->sideOf(actors.at(actor).id)}) : call);
    };
    const auto decided = [this](const Term& chart, bool ofOther) -> std::optional<int> {
        const auto& result = actors.at(ofOther ? 1 : 0).result;
        return result && result->first == chart.question.key ? std::optional(result->second) : std::nullopt;
    };
    return phrase.value({[this](const Term& term, bool ofOther) { return read(term, ofOther ? 1 : 0); }, roll, decided},
                        actor == 1);
}

int Situation::decide(const QString& chart, int actor, int cell) {
    actors.at(actor).result = {chart, cell};
    return cell;
}

int Situation::valueOrNothing(const Phrase& phrase, int actor) {
    try {
        return value(phrase, actor);
    } catch (const Error&) {
        return 0;
    }
}

bool Situation::applies(const Modifier& modifier, const Phrase& condition, int actor) {
    return modifier.isSwitch() ? answer(YesNo{modifier.key(), toText(modifier.name)}, actor).toBool()
                               : holds(condition, actor);
}

QString Situation::keyOf(const QString& key, int actor) const {
    if (!battle_)
        return actor == 1 ? "enemy/" + key : key;
    return isMutual ? actors.at(actor).id + u'/' + key : key;
}

Text Situation::shortName(int actor) const {
    if (const Unit* unit = battle_ ? battle_->findUnit(actors.at(actor).id) : nullptr)
        return toText(unit->tag);
    return actor == 0 ? msg("The unit") : isMutual ? msg("The enemy") : msg("The target");
}

Value Situation::answer(const Question& question, int actor) {
    actor = isMutual ? actor : 0;
    for (const auto& [asked, given] : std::as_const(answers.at(actor)))
        if (asked.key == question.key)
            return given;
    if (!ruling_)
        return question.fallback;
    AnyFact fact{question};
    fact.key = keyOf(question.key, actor);
    if (isMutual) {
        fact.label = msg("%1: %2", shortName(actor), question.label);
        // A melee is fought on as it stood in its last round.
        if (const Unit* unit = battle_ ? battle_->findUnit(actors.at(actor).id) : nullptr)
            fact.fallback =
                unit->fields.value(kept::answerKey(roll_, question.key, actors.at(1 - actor).id), fact.fallback);
    }
    // A choice would stop the digits, but a number is only one more of them.
    const Value given = question.kind == AnswerKind::Count ? ruling_->ask(fact) : ruling_->assume(fact);
    answers.at(actor).append({question, given});
    return given;
}

int Situation::read(const Term& term, int actor) {
    using Source = Term::Source;
    if (term.source == Source::Always)
        return 1;
    if (isFromDice(term))
        return actors.at(actor).shown.value(term.source);
    if (term.source == Source::Answer)
        return asNumber(term.question, answer(term.question, actor));
    if (!battle_) {
        const bool isShared =
            term.source == Source::Turn || term.source == Source::Round || term.source == Source::FirstRound;
        AnyFact fact{assumedFact(book_, term)};
        if (actor == 1 && !isShared) {
            fact.key = keyOf(fact.key, actor);
            fact.label = msg("%1: %2", shortName(actor), fact.label);
        }
        return asNumber(fact, ruling_->assume(fact));
    }
    const RecordId& id = actors.at(actor).id;
    if (term.source == Source::Turn)
        return battle_->now.turn;
    if (term.source == Source::Counter) {
        const Counter& counter = *itemWithId(book_.sheet.counters, term.question.key);
        return valueOf(*battle_, counter.eachSide ? RecordId(battle_->sideOf(id)) : RecordId(wholeBattle),
                       fieldOf(counter));
    }
    const Unit* unit = battle_->findUnit(id);
    return unit ? ofUnit(term, *unit, actor) : ofArmy(term, SideId(id));
}

int Situation::ofUnit(const Term& term, const Unit& unit, int actor) const {
    using Source = Term::Source;
    const Question& question = term.question;
    const UnitId enemy(actors.at(1 - actor).id);
    const auto flag = [](bool holds) { return holds ? 1 : 0; };
    switch (term.source) {
    case Source::Strength:
        return unit.strength();
    case Source::StartStrength:
        return unit.startStrength();
    case Source::Losses:
        return lossesOf(unit);
    case Source::Field:
        return book_.rules->army().applies(unit, question.key)
                   ? asNumber(question, unit.fields.value(question.key, question.fallback))
                   : asNumber(question, {});
    case Source::Status:
        return flag(unit.is(StatusId(question.key)));
    case Source::Type:
        return asNumber(question, unit.type);
    case Source::InContact:
        return flag(!contactsOf(*battle_, unit.id).isEmpty());
    case Source::Enemies:
        return static_cast<int>(contactsOf(*battle_, unit.id).size());
    case Source::Flanked:
        return flag(std::ranges::any_of(contactsOf(*battle_, unit.id), [&](const Contact& contact) {
            return contact.edgeOf(unit.id) != Edge::Front;
        }));
    case Source::OwnTurn:
        return flag(battle_->now.side.isEmpty() || battle_->now.side == unit.side);
    case Source::Round:
        return unit.get(kept::rounds(enemy)) + 1;
    case Source::FirstRound:
        return flag(unit.get(kept::rounds(enemy)) == 0);
    case Source::Charging: {
        const Contact* contact = contactBetween(*battle_, unit.id, enemy);
        return flag(contact && contact->unit == unit.id && unit.get(kept::rounds(enemy)) == 0);
    }
    case Source::NewLosses:
        return std::max(0, lossesOf(unit) - unit.get(kept::lossesSeen(roll_)));
    default:
        return flag(unit.get(kept::friendLost(roll_, term.source == Source::FriendLostNearby)));
    }
}

int Situation::ofArmy(const Term& term, const SideId& side) const {
    using Source = Term::Source;
    int sum = 0;
    for (const Unit& unit : battle_->units) {
        if (unit.side != side || unit.is(status::merged))
            continue;
        const int left = isLost(unit) ? 0 : unit.strength();
        if (term.source == Source::Strength)
            sum += left;
        else if (term.source == Source::StartStrength)
            sum += unit.startStrength();
        else if (term.source == Source::Losses)
            sum += std::max(0, unit.startStrength() - left);
        else if (term.source == Source::Units ||
                 (isLost(unit) && (term.source == Source::UnitsLost || unit.fields.value(term.subject).toBool())))
            ++sum;
    }
    return sum;
}

} // namespace adjutant::house
