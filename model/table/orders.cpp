#include "model/table/orders.h"

#include "model/base/folding.h"
#include "model/battle/aim.h"
#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/battle/table_actions.h"
#include "model/procedure/matching.h"
#include "model/table/choosing.h"
#include "model/table/slate.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr int longestPhrase = 4;

QStringList spellingsOf(const OrderWord& word) {
    const QString english = word.spellings.toJson()[0].toString().section("##", 0, 0);
    QStringList spellings = (word.spellings.toString() + u',' + english).split(u',', Qt::SkipEmptyParts);
    for (QString& spelling : spellings)
        spelling = folded(spelling);
    return spellings;
}

/// What a phrase would answer in the ruling as it stands: first its open boxes, then what it assumed.
std::optional<Fields> factsIn(const Outcome& outcome, const Fields& given, const QString& phrase,
                              const Battle& battle) {
    QList<std::pair<Question, bool>> questions;
    for (const Box& box : outcome.boxes)
        if (box.question && box.state != Box::State::Moot)
            questions.append({*box.question, true});
    for (const Step& step : outcome.steps)
        if (step.assumed)
            questions.append({step.question, false});
    for (const auto& [question, isOpen] : std::as_const(questions)) {
        if (given.contains(question.key))
            continue;
        const bool isNamed =
            phrase == foldedWords(question.key.section(u'/', -1)) || phrase == foldedWords(question.label.toString());
        if (question.kind == AnswerKind::YesNo && isNamed)
            return Fields{{question.key, true}};
        for (const Alternative& option :
             question.kind == AnswerKind::Picks ? QList<Alternative>() : question.alternatives)
            if (phrase == foldedWords(option.id) || phrase == folded(battle.say(option.label)))
                return Fields{{question.key, option.id}};
        const bool takesAny = question.kind == AnswerKind::Picks || (isOpen && question.kind == AnswerKind::Count);
        if (const auto answer = takesAny ? answerIn(question, phrase, battle) : std::nullopt)
            return Fields{{question.key, *answer}};
    }
    return {};
}

/// Gives the words after an order's units to its ruling. False if one of them means nothing there.
bool answerWith(const RuleSet& rules, const Battle& battle, Request& request, QStringList rest) {
    const Procedure& procedure = *rules.findProcedure(request.procedure);
    while (!rest.isEmpty()) {
        std::optional<Fields> facts;
        qsizetype length = 0;
        const auto tryPhrases = [&](qsizetype longest, const auto& read) {
            for (qsizetype size = std::min(longest, rest.size()); size > 0 && !facts; --size) {
                facts = read(rest.first(size).join(u' '));
                length = size;
            }
        };
        tryPhrases(longestPhrase, [&](const QString& phrase) -> std::optional<Fields> {
            for (const OrderWord& word : procedure.words)
                if (spellingsOf(word).contains(phrase))
                    return word.facts;
            return {};
        });
        if (!facts) {
            const Outcome outcome = playOut(rules, battle, request, runAhead).outcome;
            tryPhrases(rest.size(),
                       [&](const QString& phrase) { return factsIn(outcome, request.answers.facts, phrase, battle); });
        }
        if (!facts)
            return false;
        request.answers.facts.insert(*facts);
        rest.remove(0, length);
    }
    return true;
}

Text tagsOf(const Battle& battle, const UnitIds& units) {
    QList<Text> tags;
    for (const UnitId& unit : units)
        if (!unit.isEmpty())
            tags << (units.size() == 1 ? battle.labelOf(unit) : toText(battle.unit(unit).tag));
    return Text::list(tags);
}

Text withWords(const Text& label, const QStringList& rest) {
    return rest.isEmpty() ? label : msg("%1 (%2)", label, rest.join(u' '));
}

/// The two sides of an attack, place by place. An empty id is an empty place.
struct Ranks {
    UnitIds attackers;
    UnitIds targets;
    bool inLine = false;
    QStringList rest;
};

std::optional<Ranks> ranksIn(const Battle& battle, const QStringList& line) {
    Ranks ranks{.rest = line};
    std::array<SideId, 2> sides;
    int rank = 0;
    for (; !ranks.rest.isEmpty(); ranks.rest.removeFirst()) {
        const QString& word = ranks.rest.first();
        if (rank == 0 && (word == u"v" || word == u"vs" || word == folded(words("v##quick entry: against")))) {
            ranks.inLine = true;
            rank = 1;
            continue;
        }
        const auto units = word == u"-" ? UnitIds(1) : unitsTagged(battle, word);
        if (!units)
            break;
        for (UnitId unit : *units) {
            const SideId side = battle.sideOf(unit);
            if (rank == 0 && !side.isEmpty() && !sides[0].isEmpty() && side != sides[0])
                rank = 1;
            if (!side.isEmpty() && !sides.at(rank).isEmpty() && side != sides.at(rank))
                return {};
            if (!side.isEmpty())
                sides.at(rank) = side;
            if (units->size() > 1 && !battle.unit(unit).onTable())
                unit.clear();
            (rank == 0 ? ranks.attackers : ranks.targets) << unit;
        }
    }
    if (sides[0].isEmpty() || sides[1].isEmpty() || sides[0] == sides[1])
        return {};
    ranks.inLine |= ranks.attackers.size() > 1 && ranks.targets.size() > 1;
    return ranks;
}

QList<std::pair<UnitId, UnitId>> pairsIn(const Ranks& ranks, bool placeByPlace) {
    QList<std::pair<UnitId, UnitId>> pairs;
    for (qsizetype ours = 0; ours < ranks.attackers.size(); ++ours)
        for (qsizetype theirs = 0; theirs < ranks.targets.size(); ++theirs)
            if ((!placeByPlace || ours == theirs) && !ranks.attackers[ours].isEmpty() &&
                !ranks.targets[theirs].isEmpty())
                pairs.append({ranks.attackers[ours], ranks.targets[theirs]});
    return pairs;
}

const Procedure* attackBy(const RuleSet& rules, const Unit& attacker, Attack::Kind kind) {
    for (const Procedure& procedure : rules.info().procedures)
        if (procedure.attack.kind == kind && (!procedure.attack.suits || procedure.attack.suits(attacker)))
            return &procedure;
    return nullptr;
}

struct Meaning {
    Suggestion suggestion;
    bool inPhase = false;
};

std::optional<Meaning> attackOf(const RuleSet& rules, const Battle& battle, const Ranks& ranks, Attack::Kind kind) {
    const bool isShot = kind == Attack::Kind::Shot;
    const bool placeByPlace = isShot ? ranks.attackers.size() > 1 && ranks.targets.size() > 1 : ranks.inLine;
    const auto pairs = pairsIn(ranks, placeByPlace);
    if (pairs.isEmpty() || (isShot && ranks.targets.size() > 1 && ranks.targets.size() != ranks.attackers.size()))
        return {};
    Meaning meaning{{Suggestion::Kind::Action}};
    QList<Request>& requests = meaning.suggestion.requests;
    const Procedure* procedure = nullptr;
    for (const auto& [attacker, target] : pairs) {
        procedure = attackBy(rules, battle.unit(attacker), kind);
        if (!procedure)
            return {};
        const QString& helpers = procedure->attack.helpersFact;
        if (!helpers.isEmpty() && !placeByPlace && !requests.isEmpty()) {
            Fields& facts = requests.first().answers.facts;
            facts.insert(helpers, facts.value(helpers).toList() + QStringList{attacker});
        } else if (isShot || !placeByPlace || !contactBetween(battle, attacker, target)) {
            const bool follows = ranks.inLine && !requests.isEmpty() &&
                                 battle.unit(UnitId(requests.last().subject)).command == battle.unit(attacker).command;
            requests << Request{procedure->id, attacker, {.facts = {{targetKey, target}}}};
            if (follows && findQuestion(procedure->facts, groupKey))
                requests.last().answers.facts.insert(groupKey, true);
        }
    }
    for (Request& request : requests)
        if (!answerWith(rules, battle, request, ranks.rest))
            return {};
    if (requests.isEmpty() && !ranks.rest.isEmpty())
        return {};
    if (!isShot && placeByPlace && std::max(ranks.attackers.size(), ranks.targets.size()) > 1)
        requests << lineRequest(ranks.attackers, ranks.targets);
    meaning.inPhase = procedure->attack.phases.contains(battle.now.phase);
    meaning.suggestion.label = withWords(
        msg("%1: %2 against %3", procedure->title, tagsOf(battle, ranks.attackers), tagsOf(battle, ranks.targets)),
        ranks.rest);
    return requests.isEmpty() ? std::nullopt : std::optional(meaning);
}

/// Who an action is on: some units, or a command or side with all of its own.
struct Actors {
    UnitIds units;
    RecordId owner;
    Text label;
};

std::optional<Actors> actorsIn(const Battle& battle, const QStringList& line) {
    Actors actors;
    for (const QString& word : line) {
        const auto units = unitsTagged(battle, word);
        actors.units << units.value_or(UnitIds(1));
    }
    if (!actors.units.contains(UnitId())) {
        actors.label = tagsOf(battle, actors.units);
        return actors;
    }
    RecordIds owners;
    for (const Side& side : battle.sides)
        owners << side.id;
    for (const Command& command : battle.commands)
        owners << command.id;
    const Matches named = match(line.join(u' '), battle.choices(owners));
    constexpr int shortestName = 3;
    if (!named.certain || line.join(u' ').size() < shortestName)
        return {};
    const RecordId owner(named.found.first().id);
    return Actors{battle.onTable([&](const Unit& unit) { return unit.side == owner || unit.command == owner; }), owner,
                  named.found.first().label};
}

RecordIds subjectsFor(const Procedure& procedure, const Battle& battle, const Actors& actors) {
    if (procedure.subject == Subject::None)
        return {procedure.id == action::set ? (actors.owner.isEmpty() ? RecordId(actors.units.value(0)) : actors.owner)
                                            : RecordId()};
    const RecordIds candidates = procedure.candidates(battle);
    RecordIds subjects;
    for (const UnitId& id : actors.units) {
        const Unit unit = battle.unit(id);
        const Engagement* fight = battle.engagementOf(id);
        const std::array<RecordId, 5> byKind{RecordId(), id, unit.command, unit.side,
                                             fight ? fight->id : EngagementId()};
        const RecordId& subject = byKind.at(static_cast<std::size_t>(procedure.subject));
        // A command or side means those of its own that can; units that are named get the rules' warning instead.
        const bool can = actors.owner.isEmpty() || subject == actors.owner || battle.isDue(procedure.id, subject) ||
                         (candidates.contains(subject) && !barTo(procedure, battle, subject));
        if (!subject.isEmpty() && can && !subjects.contains(subject))
            subjects << subject;
    }
    return subjects;
}

/// For a ruling on a whole side or command, which then asks for its units.
bool pickActors(const RuleSet& rules, const Battle& battle, const Actors& actors, Request& request) {
    for (const Box& box : playOut(rules, battle, request, runAhead).outcome.boxes) {
        if (!box.question || box.question->kind != AnswerKind::Picks)
            continue;
        QStringList picked = respelt<QString>(actors.units);
        picked.removeIf([&](const QString& unit) { return box.question->indexOf(unit) < 0; });
        request.answers.facts.insert(box.key(), picked);
        return !picked.isEmpty();
    }
    return !request.subject.isEmpty();
}

Request dueOr(const Battle& battle, const Request& request) {
    const auto due = std::ranges::find_if(battle.dues, [&](const Due& owed) {
        return owed.procedure == request.procedure && (request.subject.isEmpty() || owed.subject == request.subject);
    });
    return due == battle.dues.end() ? request : Request::forDue(*due);
}

std::optional<Suggestion> actionOf(const RuleSet& rules, const Battle& battle, const Procedure& procedure,
                                   const Actors& actors, const QStringList& rest) {
    Suggestion meaning{Suggestion::Kind::Action, withWords(msg("%1: %2", actors.label, procedure.title), rest)};
    for (const RecordId& subject : subjectsFor(procedure, battle, actors)) {
        Request request = dueOr(battle, {procedure.id, subject});
        if (procedure.id == action::join && !rest.isEmpty())
            request.answers.facts.insert("leaves", false);
        if (procedure.subject != Subject::Unit && rest.isEmpty() && !pickActors(rules, battle, actors, request))
            return {};
        if (!answerWith(rules, battle, request, rest))
            return {};
        meaning.requests << request;
    }
    return meaning.requests.isEmpty() ? std::nullopt : std::optional(meaning);
}

/// Those that have it as their name, or else those that have it in their title. The rule set's own come first.
QList<const Procedure*> proceduresCalled(const RuleSet& rules, const QString& name) {
    constexpr int shortestWord = 4;
    QList<const Procedure*> named;
    QList<const Procedure*> titled;
    for (const QList<Procedure>* procedures : {&rules.info().procedures, &tableActions()})
        for (const Procedure& procedure : *procedures) {
            const QString title = foldedWords(procedure.title.toString());
            if (!procedure.inBattle)
                continue;
            if (name == title || name == foldedWords(procedure.id.section(u'.', 1)))
                named << &procedure;
            else if (name.size() >= shortestWord && (u' ' + title + u' ').contains(u' ' + name + u' '))
                titled << &procedure;
        }
    return named.isEmpty() ? titled : named;
}

} // namespace

Request lineRequest(const UnitIds& rank, const UnitIds& facing) {
    const auto spelt = [](const UnitIds& places) {
        QStringList tags;
        for (const UnitId& unit : places)
            tags << (unit.isEmpty() ? QString("-") : QString(unit));
        return tags.join(u' ');
    };
    return {action::line, {}, {.facts = {{"units", spelt(rank)}, {"enemies", spelt(facing)}}}};
}

std::optional<Value> answerByWord(const Procedure& procedure, const QString& key, const QString& typed) {
    for (const OrderWord& word : procedure.words)
        if (word.facts.contains(key) && spellingsOf(word).contains(folded(typed)))
            return word.facts.value(key);
    return {};
}

QuickReading readAttack(const RuleSet& rules, const Battle& battle, const QStringList& line) {
    const auto ranks = ranksIn(battle, line);
    if (!ranks)
        return {};
    QuickReading reading;
    int inPhase = 0;
    for (const Attack::Kind kind : {Attack::Kind::Contact, Attack::Kind::Shot}) {
        auto meaning = attackOf(rules, battle, *ranks, kind);
        if (!meaning)
            continue;
        meaning->suggestion.completion = line.join(u' ');
        reading.suggestions.insert(meaning->inPhase ? inPhase++ : reading.suggestions.size(), meaning->suggestion);
    }
    reading.certain = inPhase == 1;
    return reading;
}

QuickReading readNamedAction(const RuleSet& rules, const Battle& battle, const QStringList& line) {
    QuickReading reading;
    for (const Procedure* procedure : proceduresCalled(rules, foldedWords(line.join(u' '))))
        if (procedure->subject == Subject::None && procedure->isOffered(battle))
            reading.suggestions << Suggestion{
                Suggestion::Kind::Action, procedure->title, line.join(u' '), {dueOr(battle, {procedure->id})}};
    if (!reading.suggestions.isEmpty()) // never certain, since a word alone may as well be a note
        return reading;
    for (qsizetype start = 1; start < line.size(); ++start) {
        const auto actors = actorsIn(battle, line.first(start));
        for (qsizetype size = std::min<qsizetype>(longestPhrase, line.size() - start); actors && size > 0; --size) {
            const auto procedures = proceduresCalled(rules, foldedWords(line.mid(start, size).join(u' ')));
            for (const Procedure* procedure : procedures)
                if (auto meaning = actionOf(rules, battle, *procedure, *actors, line.mid(start + size))) {
                    meaning->completion = line.join(u' ');
                    reading.suggestions << *meaning;
                }
            if (reading.suggestions.isEmpty())
                continue;
            // The rule set's own ruling outranks the plain action of the same name.
            reading.certain = std::ranges::count_if(reading.suggestions, [&](const Suggestion& meaning) {
                                  return meaning.requests.first().procedure.startsWith("table.") ==
                                         reading.suggestions.first().requests.first().procedure.startsWith("table.");
                              }) == 1;
            return reading;
        }
    }
    return reading;
}

} // namespace adjutant
