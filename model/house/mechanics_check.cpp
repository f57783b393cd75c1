#include "model/house/mechanics_check.h"

#include "model/house/situation.h"

namespace adjutant::house {
namespace {

void checkPhrase(const Text& place, const Phrase& phrase, bool isNeeded = false) {
    at(place, [&] {
        require(phrase.fault().isEmpty(), phrase.fault());
        require(!isNeeded || !phrase.isEmpty(), msg("it says nothing yet"));
    });
}

class MechanicsChecker {
public:
    MechanicsChecker(const Rulebook& book, const RuleSet& base, const QList<Phase>& phases)
        : book_(book), mechanics_(book.sheet.mechanics), base_(base), phases_(phases) {}

    QList<Fault> faults() {
        using Part = Fault::Part;
        note(Part::Phases, 0, [this] {
            require(mechanics_.contactPhase.isEmpty() || itemWithId(phases_, mechanics_.contactPhase) != nullptr,
                    msg("Contact is declared in a phase that is not there: “%1”", mechanics_.contactPhase));
        });
        note(Part::Units, 0, [this] { checkUnits(); });
        note(Part::Questions, 0, [this] {
            for (const OwnValue& question : mechanics_.questions)
                at(msg("Question “%1”", question.name), [&] { checkValue(question); });
        });
        note(Part::Troops, 0, [this] { checkTroops(); });
        for (qsizetype index = 0; index < book_.charts.size(); ++index)
            note(Part::Chart, index,
                 [&] { at(msg("Chart “%1”", mechanics_.charts[index].name), [&] { checkChart(index); }); });
        for (const Item& item : book_.sheet.items())
            procedures_ << item.id;
        for (qsizetype index = 0; index < book_.rolls.size(); ++index)
            note(Part::Roll, index,
                 [&] { at(msg("Roll “%1”", mechanics_.rolls[index].name), [&] { checkRoll(book_.rolls[index]); }); });
        note(Part::Modifiers, 0, [this] { checkAddedModifiers(); });
        note(Part::Victory, 0, [this] { at(msg("Victory"), [this] { checkVictory(); }); });
        return faults_;
    }

private:
    void note(Fault::Part part, qsizetype index, const std::function<void()>& check) {
        try {
            check();
        } catch (const Error& error) {
            faults_ << Fault{part, index, error.text()};
        }
    }

    void checkWord(const Item& item) {
        checkItem(item, words_);
        const Text clash = book_.clashOf(item);
        require(clash.isEmpty(), clash);
    }

    void checkValue(const OwnValue& value) {
        checkWord(value);
        require(!findQuestion(base_.info().unitFields + base_.info().unitState, value.id),
                msg("its id, “%1”, is used twice", value.id));
        QSet<QString> ids;
        for (const Item& option : value.options)
            checkItem(option, ids);
    }

    void checkUnits() {
        for (const OwnValue& value : mechanics_.values)
            at(msg("Value “%1”", value.name), [&] { checkValue(value); });
        for (const OwnStatus& status : mechanics_.statuses)
            at(msg("Status “%1”", status.name), [&] {
                checkWord(status);
                require(isBlank(base_) || !base_.findStatus(StatusId(status.id)),
                        msg("its id, “%1”, is used twice", status.id));
            });
    }

    void checkTroops() const {
        QSet<QString> ids;
        for (const OwnTroops& troops : mechanics_.troops)
            at(msg("Troop type “%1”", troops.name), [&] {
                checkItem(troops, ids);
                const Count strength{field::strength.key, book_.rules->info().strengthName, 1, highestNumber};
                require(troops.fields.contains(strength.key), msg("“%1” is missing", strength.label));
                for (Question field : QList<Question>{strength} + book_.rules->info().unitFields)
                    if (const Value value = troops.fields.value(std::exchange(field.key, field.label.toString()));
                        !value.isNone())
                        field.checked(value);
                require(troops.sample[0] <= mostParts && troops.sample[1] <= mostParts,
                        msg("more than the limit of %1 items", mostParts));
            });
    }

    void checkChart(qsizetype index) {
        checkWord(mechanics_.charts[index]);
        QSet<QString> ids;
        for (const Item& result : mechanics_.charts[index].results)
            checkItem(result, ids);
        require(book_.charts[index].fault.isEmpty(), book_.charts[index].fault);
    }

    void checkSwitch(const Modifier& modifier, const QList<Question>& others) const {
        static const QStringList asked{"target", "subject", "modifier", "hits", "wounds"};
        if (!modifier.isSwitch())
            return;
        const QString key = modifier.key();
        require(!key.isEmpty() && !modifier.name.trimmed().isEmpty(),
                msg("it needs a condition, or a name to be asked by"));
        require(!asked.contains(key) && !key.contains(u'/') && !key.startsWith("go-on") && !findQuestion(others, key),
                msg("“%1” means something else already: make it the condition, or use another name", modifier.name));
    }

    QList<Question> factsBesideSwitches() const {
        QList<Question> facts = unitFactsOf(book_);
        for (const OwnValue& question : mechanics_.questions)
            facts << questionOf(question);
        return facts;
    }

    void checkRoll(const ReadRoll& roll) {
        using Kind = OwnRoll::Kind;
        const OwnRoll& rule = roll.rule;
        checkItem(rule, procedures_);
        require(rule.phase.isEmpty() || itemWithId(phases_, rule.phase) != nullptr,
                msg("there is no phase “%1”", rule.phase));
        require(rule.who != OwnRoll::Who::Pair || !rule.phase.isEmpty(), msg("it needs a phase to fall due in"));
        require(rule.kind != Kind::Opposed || rule.who != OwnRoll::Who::Unit,
                msg("an opposed roll needs a target, or a pair in contact"));
        require(rule.kind == Kind::NoDice || rule.dice.dice > 0, msg("it needs dice, such as D6"));
        require(rule.kind != Kind::Pool || rule.dice.dice == 1,
                msg("give one die, such as D6, and say beside it how many"));
        checkPhrase(msg("Falls due if"), roll.due);
        checkPhrase(msg("Only if"), roll.only);
        checkPhrase(msg("How many dice"), roll.pool, rule.kind == Kind::Pool);
        checkPool(roll.pool);
        checkPhrase(msg("Score needed"), roll.needs, rule.hasScore());
        checkPhrase(msg("Adds"), roll.adds);
        checkPhrase(msg("To wound"), roll.wound);
        checkPhrase(msg("To save"), roll.save);
        require(roll.result.isEmpty() || itemWithId(mechanics_.charts, rule.chart) != nullptr,
                msg("it needs one of these rules' charts"));
        checkPhrase(msg("Chart"), roll.result, rule.kind == Kind::LookUp);
        for (int number = 1; const auto& modifier : roll.modifiers)
            at(msg("modifier %1", number++), [&] {
                require(modifiableIn(rule).contains(modifier.to), msg("this roll has no such thing to modify"));
                checkPhrase(msg("Amount"), modifier.howMuch, true);
                checkPhrase(msg("If"), modifier.condition);
                checkSwitch(modifier, factsBesideSwitches());
                if (modifier.to == Modifier::To::Dice || modifier.to == Modifier::To::DiceInstead)
                    checkPool(modifier.howMuch);
            });
        for (int number = 1; const auto& upshot : roll.upshots)
            at(msg("effect %1", number++), [&] { checkUpshot(rule, upshot); });
        require(!leadsBack(rule), msg("it always leads back to itself, so the loop would never end"));
    }

    static void checkPool(const Phrase& dice) {
        require(dice.gives().minimum <= mostInPool,
                msg("%1 dice is outside the limit of %2 dice a roll", dice.gives().minimum, mostInPool));
    }

    void checkUpshot(const OwnRoll& rule, const Conditional<Upshot>& upshot) const {
        using Kind = Upshot::Kind;
        require(affectedBy(rule).contains(upshot.whom), msg("this roll has no such unit, so choose whom it affects"));
        checkPhrase(msg("Amount"), upshot.howMuch, upshot.needsAmount());
        checkPhrase(msg("If"), upshot.condition);
        if (upshot.kind == Kind::Mark || upshot.kind == Kind::Unmark)
            require(book_.rules->findStatus(StatusId(upshot.what)) != nullptr, msg("unknown status “%1”", upshot.what));
        else if (upshot.kind == Kind::Say)
            require(!upshot.text.trimmed().isEmpty(), msg("it needs some words"));
        else if (upshot.kind == Kind::Count)
            require(itemWithId(book_.sheet.counters, upshot.what) != nullptr,
                    msg("it needs one of this sheet's counters"));
        else if (upshot.kind == Kind::Roll)
            require(itemWithId(book_.sheet.tables, upshot.what) != nullptr ||
                        itemWithId(mechanics_.rolls, upshot.what) != nullptr,
                    msg("it needs one of these rules' rolls or tables"));
    }

    /// By effects that have no condition, or whose roll has no dice to end it.
    bool leadsBack(const OwnRoll& start) const {
        QList<const OwnRoll*> reached{&start};
        for (qsizetype next = 0; next < reached.size(); ++next)
            for (const Upshot& upshot : reached[next]->upshots) {
                const QString when = upshot.when.trimmed();
                const bool isCertain =
                    when.isEmpty() || when == u"always" || reached[next]->kind == OwnRoll::Kind::NoDice;
                const OwnRoll* called = upshot.kind == Upshot::Kind::Roll && isCertain
                                            ? itemWithId(mechanics_.rolls, upshot.what)
                                            : nullptr;
                if (called && called->id == start.id)
                    return true;
                if (called && !reached.contains(called))
                    reached << called;
            }
        return false;
    }

    void checkAddedModifiers() const {
        for (int number = 1; const auto& modifier : book_.modifiers)
            at(msg("Modifier %1", number++), [&] {
                const ProcedureId id(modifier.ruling);
                require(base_.info().modifiable.contains(id),
                        msg("“%1” is not a roll of these rules that takes a modifier", modifier.ruling));
                require(modifier.to == Modifier::To::Roll, msg("this roll has no such thing to modify"));
                checkPhrase(msg("Amount"), modifier.howMuch, true);
                checkPhrase(msg("If"), modifier.condition);
                checkSwitch(modifier, factsBesideSwitches() + base_.findProcedure(id)->facts);
            });
    }

    void checkVictory() const {
        for (int number = 1; const ReadEnding& ending : book_.endings)
            at(msg("condition %1", number++), [&] {
                checkPhrase(msg("When##an army wins or loses"), ending.amount, true);
                checkPhrase(msg("Reaches"), ending.reaches, true);
            });
        checkPhrase(msg("Or else the army with more"), book_.lastScore);
    }

    const Rulebook& book_;
    const Mechanics& mechanics_;
    const RuleSet& base_;
    const QList<Phase>& phases_;
    QSet<QString> words_;
    QSet<QString> procedures_;
    QList<Fault> faults_;
};

} // namespace

QList<Fault> faultsOf(const Rulebook& book, const RuleSet& base, const QList<Phase>& phases) {
    return MechanicsChecker(book, base, phases).faults();
}

QList<Modifier::To> modifiableIn(const OwnRoll& roll) {
    using To = Modifier::To;
    if (roll.kind == OwnRoll::Kind::NoDice)
        return {};
    QList<To> offered{To::Roll};
    if (roll.hasScore())
        offered << To::Score;
    if (roll.kind == OwnRoll::Kind::Pool)
        offered << To::Dice << To::DiceInstead << To::Save;
    return offered;
}

QList<Upshot::Whom> affectedBy(const OwnRoll& roll) {
    using Whom = Upshot::Whom;
    if (roll.kind != OwnRoll::Kind::Opposed)
        return roll.who == OwnRoll::Who::Unit ? QList{Whom::Unit} : QList{Whom::Target, Whom::Unit};
    QList<Whom> offered{Whom::Loser, Whom::Winner, Whom::Both};
    if (roll.who != OwnRoll::Who::Pair)
        offered << Whom::Target << Whom::Unit;
    return offered;
}

} // namespace adjutant::house
