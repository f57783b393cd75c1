#include "model/table/unit_card.h"

#include "model/army/army_face.h"
#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/battle/table_actions.h"
#include "model/table/concerns.h"
#include "model/table/fight_grid.h"
#include "model/table/mask.h"

#include <QRegularExpression>

namespace adjutant {
namespace {

constexpr int mostTold = 12;
/// Keeps an open card quick in a battle of any length. Review has the rest.
constexpr int mostSearched = 1500;

UnitFacts factsFromFields(const RuleSet& rules, const Unit& unit) {
    UnitFacts facts;
    for (const Question& field : rules.info().unitFields + rules.info().unitState) {
        const Value value = unit.fields.value(field.key, field.fallback);
        const bool isUsual = field.kind != AnswerKind::Choice && value == field.fallback;
        if (!isUsual && !value.spelling().isEmpty() && field.key != field::joined.key &&
            rules.army().applies(unit, field.key))
            facts.figures << std::pair(field.label, field.describe(value));
    }
    return facts;
}

void addFacts(UnitCard& card, const UnitFacts& facts, const QSet<QString>& hidden) {
    for (const auto& [label, value] : facts.profile)
        card.profile << CardFigure{label.toString(hidden), value.toString(hidden)};
    for (const auto& [label, value] : facts.figures)
        card.figures << CardFigure{label.toString(hidden), value.toString(hidden)};
    for (const Reminder& rule : facts.specialRules)
        card.specialRules << CardLine<QString>{rule.rule, rule.text.toString(hidden)};
}

void addOthers(UnitCard& card, const Battle& battle, const Unit& unit, const QSet<QString>& hidden) {
    const auto labelOf = [&](const UnitId& id) { return battle.labelOf(id).toString(hidden); };
    for (const Contact& contact : contactsOf(battle, unit.id)) {
        const UnitId& enemy = contact.opponentOf(unit.id);
        card.enemies << CardLine<UnitId>{enemy, describeEnemy(contact, unit.id, labelOf(enemy))};
    }
    for (const Unit& other : battle.units)
        if (other.onTable() && !hidden.contains(other.id) &&
            (other.get(field::joined) == unit.id || unit.get(field::joined) == other.id))
            card.company << CardLine<UnitId>{other.id, words("With %1", labelOf(other.id))};
}

bool namesTag(const QString& note, const QString& tag) {
    static const QRegularExpression between("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return note.split(between).contains(tag, Qt::CaseInsensitive);
}

void addStory(UnitCard& card, const Journal& journal, const QSet<QString>& hidden) {
    const QSet<RecordId> ids{card.counter.id};
    const Mask mask(journal.battle());
    const QList<int>& inForce = journal.inForce();
    const qsizetype oldest = std::max<qsizetype>(0, inForce.size() - mostSearched);
    for (qsizetype at = inForce.size() - 1; at >= oldest && card.history.size() < mostTold; --at) {
        const Entry& whole = journal.entry(inForce[at]);
        if (whole.kind == EntryKind::Note) {
            const bool isAboutIt = std::ranges::any_of(
                whole.targets, [&](int target) { return target > 0 && concerns(journal.entry(target), ids); });
            const QString text = whole.details.toString(hidden);
            if (isAboutIt || namesTag(text, card.counter.tag))
                card.notes << text;
        } else if (whole.kind == EntryKind::Ruling && whole.announcement.gravity != Gravity::Quiet &&
                   !journal.isCorrected(whole.sequence) && concerns(whole, ids)) {
            const Entry entry = hidden.isEmpty() ? whole : mask(whole);
            const Text told = msg("Turn %1: %2", entry.moment.turn, Text::sentences({entry.title, entry.details}));
            card.history << CardLine<int>{entry.sequence, told.toString(hidden)};
        }
    }
}

/// Whether a status that the unit has not could be given to it now.
bool couldBe(const RuleSet& rules, const Battle& battle, const Unit& unit, const StatusId& status) {
    if (!rules.army().applies(unit, status) || !(unit.onTable() || unit.is(status::reserve)))
        return false;
    if (status == status::hidden || status == status::reserve)
        return contactsOf(battle, unit.id).isEmpty();
    return unit.onTable();
}

void addMarks(UnitCard& card, const RuleSet& rules, const Battle& battle, const Unit& unit) {
    using Kind = CardAction::Kind;
    const auto add = [&](Kind kind, const QString& title, const ProcedureId& procedure, const Fields& facts = {}) {
        card.actions << CardAction{kind,
                                   title,
                                   rules.findProcedure(procedure)->summary.toString(),
                                   {procedure, unit.id, {facts}},
                                   procedure == action::unmark};
    };
    for (int amount = 1; amount <= std::min(3, card.counter.left); ++amount)
        add(Kind::Strength, Text::signedNumber(-amount).toString(), action::lose, {{"amount", amount}});
    if (card.counter.left > 3)
        add(Kind::Strength, words("Losses…"), action::lose);
    if (unit.strength() < unit.startStrength() || card.counter.left < card.counter.outOf)
        add(Kind::Strength, Text::signedNumber(1).toString(), action::recover, {{"amount", 1}});
    bool rallies = false;
    for (const StatusKind& kind : rules.info().statuses) {
        if (kind.id == status::merged || (!unit.is(kind.id) && !couldBe(rules, battle, unit, kind.id)))
            continue;
        rallies = rallies || (kind.rallies && unit.is(kind.id));
        add(Kind::Status, kind.name.toString(), unit.is(kind.id) ? action::unmark : action::mark,
            {{"status", QString(kind.id)}});
    }
    if (rallies)
        add(Kind::Change, words("Mark as rallied"), action::rally);
}

void addProcedures(UnitCard& card, const RuleSet& rules, const Battle& battle) {
    const RecordId id = card.counter.id;
    const auto isFor = [&](const Procedure& procedure) {
        return procedure.subject == Subject::Unit && procedure.inBattle && procedure.isOffered(battle) &&
               procedure.candidates(battle).contains(id);
    };
    const auto add = [&](CardAction::Kind kind, const Procedure& procedure) {
        card.actions << CardAction{kind, procedure.title.toString(), procedure.summary.toString(), {procedure.id, id}};
    };
    // Which rulings are open to a unit would tell what it is.
    if (!card.counter.hidden)
        for (const Procedure& procedure : rules.info().procedures)
            if ((procedure.always || procedure.phases.contains(battle.now.phase)) && isFor(procedure) &&
                !barTo(procedure, battle, id))
                add(CardAction::Kind::Ruling, procedure);
    const QList<ProcedureId> marks{action::lose, action::recover, action::mark, action::unmark, action::rally};
    for (const Procedure& procedure : tableActions()) {
        const bool tells = card.counter.hidden && procedure.id == action::arrive;
        if (procedure.id == action::set ||
            (!tells && (card.counter.hidden || !marks.contains(procedure.id)) && isFor(procedure)))
            add(CardAction::Kind::Change, procedure);
    }
}

} // namespace

UnitCard unitCardOf(const RuleSet& rules, const Journal& journal, const UnitId& unit, const QSet<QString>& hiddenUnits,
                    bool withPrivateNotes) {
    const Battle battle = paired(rules, journal.battle());
    const Unit subject = battle.unit(unit);
    UnitCard card{.counter = counterOf(rules, battle, subject, hiddenUnits),
                  .belongsTo = words("%1 · %2", battle.nameOf(subject.side), battle.nameOf(subject.command))};
    if (!card.counter.hidden) {
        card.strength =
            words("%1: %2", rules.info().strengthName, msg("%1 of %2", subject.strength(), subject.startStrength()));
        const auto& facts = rules.display().facts;
        addFacts(card, facts ? facts(battle, subject) : factsFromFields(rules, subject), hiddenUnits);
        addOthers(card, battle, subject, hiddenUnits);
        if (const QString notes = subject.get(field::notes); withPrivateNotes && !notes.isEmpty())
            card.notes << notes;
        addStory(card, journal, hiddenUnits);
        addMarks(card, rules, battle, subject);
    }
    addProcedures(card, rules, battle);
    return card;
}

} // namespace adjutant
