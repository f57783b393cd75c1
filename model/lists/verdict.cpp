#include "model/lists/verdict.h"

#include "model/army/army_edit.h"
#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/lists/wording.h"

#include <algorithm>

namespace adjutant::lists {
namespace {

Text describeTraits(const Unit& unit, const QList<Question>& fields) {
    QList<Text> traits;
    for (const Question& field : fields) {
        const Value value = unit.fields.value(field.key, field.fallback);
        traits << (value == Value(true) ? field.label : msg("%1 (%2)", field.label, field.describe(value)));
    }
    return Text::list(traits);
}

/// One contingent against its list.
class Inspection {
public:
    Inspection(const Army& army, const Tally& tally, ArmyVerdict& verdict)
        : army_(army), tally_(tally), list_(tally.list()), rules_(tally.rules()), verdict_(verdict) {}

    void run() {
        if (!faceOf(rules_).scaled(0, army_, false))
            leave(msg("List limits are not checked: at %1 points they are in your book", tally_.whole()));
        checkLimits();
        for (const Tally::Placed& placed : tally_.units())
            if (placed.entry)
                checkUnit(placed);
            else
                strays_ << placed.unit;
        if (tally_.part().ally.isEmpty()) {
            checkDates();
            checkArmyFields();
            for (const Command& command : army_.commands)
                if (hasOwnList(command, rules_))
                    checkAlly(command);
        }
        tellWhatIsLeft();
    }

private:
    Text inPart(const Text& text) const {
        return tally_.part().name.isEmpty() ? text : msg("%1: %2", tally_.part().name, text);
    }
    void fault(const Text& text, const RecordId& record = {}) {
        verdict_.faults << Warning{tally_.part().rule, text, record};
    }
    template <class Culprit>
    void blame(const Culprit& culprit, const Text& text) {
        fault(msg("%1: %2", culprit, text), culprit.id);
    }
    void leave(const Text& text, const RecordId& record = {}) {
        if (std::ranges::count(verdict_.unchecked, text, &Warning::text) == 0)
            verdict_.unchecked << Warning{tally_.part().rule, text, record, true};
    }

    void checkLimit(const QString& id, const QString& name, const QList<Limit>& limits) {
        const Limit limit = tally_.allowance(limits);
        const Span& units = limit.units;
        const int taken = tally_.taken(id);
        if (units.least && units.most && *units.least > *units.most)
            fault(msg("%1: its minimum is above its maximum", name));
        else if (!units.holds(taken))
            fault(inPart(units.least && units.most && units.least != units.most
                             ? msg("%1 must number %2 to %3, not %4", name, *units.least, *units.most, taken)
                             : msg("%1 must number %2, not %3", name, describe(units), taken)),
                  taken > units.most.value_or(taken) ? RecordId(tally_.lastWith(id)) : RecordId(tally_.part().ally));
        const Points whole = tally_.whole();
        const Points spent = tally_.spent(id);
        if (whole <= 0 || army_.units.isEmpty())
            return;
        const double percent = std::round(1000 * spent.toDouble() / whole.toDouble()) / 10;
        const Text standing =
            inPart(tally_.isAgreed() ? msg("%1: %2 points, %3% of the %4 agreed", name, spent, percent, whole)
                                     : msg("%1: %2 points, %3% of the army's %4", name, spent, percent, whole));
        if (limit.leastShare && beyondShare(spent, *limit.leastShare, whole) < 0)
            fault(msg("%1. The list asks for %2 at least", standing, limit.leastShare->spelling()));
        if (limit.mostShare && beyondShare(spent, *limit.mostShare, whole) > 0)
            fault(msg("%1. The list allows %2 at most", standing, limit.mostShare->spelling()), tally_.lastWith(id));
    }

    void checkLimits() {
        for (const ListCategory& category : list_.categories)
            checkLimit(category.id, category.name, category.limits);
        QSet<QString> kinds;
        for (const ListEntry& entry : list_.entries) {
            const bool matters =
                tally_.taken(entry.id) > 0 || std::ranges::any_of(entry.limits, [](const Limit& limit) {
                    return limit.units.least > 0 || limit.leastShare;
                });
            if (matters && tally_.holds(entry.when))
                checkLimit(entry.id, entry.name, entry.limits);
            for (const ListOption& option : entry.options) {
                if (option.limits.isEmpty() || kinds.contains(option.kind()) || !tally_.holds(entry.when))
                    continue;
                kinds << option.kind();
                checkLimit(option.kind(), option.name, option.limits);
            }
        }
    }

    void checkChoices(const Unit& unit, const ListEntry& entry) {
        const Choices choices = choicesOf(unit);
        for (auto choice = choices.begin(); choice != choices.end(); ++choice)
            if (!entry.findOption(choice.key()))
                blame(unit, msg("it has an option that the list no longer offers"));
        const auto isReached = [&](const QString& within) {
            const ListOption* host = hostOf(entry, within);
            return !host || choices.contains(host->id);
        };
        for (const ListOption& option : entry.options) {
            const int times = choices.value(option.id);
            if (times > option.least && !tally_.holds(option.when, &entry, choices))
                blame(unit, msg("%1 is only on offer %2", option.name, describe(option.when, list_, &entry)));
            if (times > qMax(option.least, option.most) || (times < option.least && isReached(option.within)))
                blame(unit,
                      msg("%1 must number %2, not %3", option.name, describe(Span{option.least, option.most}), times));
        }
        for (const OptionGroup& group : entry.groups) {
            int chosen = 0;
            for (const ListOption* member :
                 group.choices.isOpen() ? QList<const ListOption*>() : membersOf(entry, group.id))
                chosen += choices.value(member->id);
            if (!group.choices.holds(chosen) && isReached(group.within))
                blame(unit,
                      msg("its choices of %1 must number %2, not %3", group.name, describe(group.choices), chosen));
            if (!group.mostPoints)
                continue;
            if (const Points spent = spentWithin(entry, choices, group.id, countsModels(rules_) ? unit.strength() : 1);
                spent > *group.mostPoints)
                blame(unit, msg("it has %1 points of %2, and may have %3", spent, group.name, *group.mostPoints));
        }
    }

    void checkUnit(const Tally::Placed& placed) {
        const Unit& unit = placed.asListed;
        const ListEntry& entry = *placed.entry;
        // A unit that was only matched by its name may be another entry's.
        const bool isSure = placed.unit.get(entryField) == entry.id;
        const bool isOnOffer = tally_.holds(entry.when);
        if (!isOnOffer && !isSure) {
            strays_ << unit;
            return;
        }
        if (!isOnOffer)
            blame(unit, msg("%1 is only on offer %2", entry.name, describe(entry.when, list_)));
        if (const int models = paidModels(unit, entry, rules_); countsModels(rules_) && !entry.models.holds(models))
            blame(unit, msg("its models must number %1, not %2", describe(entry.models), models));
        checkChoices(unit, entry);
        if (const auto odd = tally_.fitting().differences(unit, entry); !odd.isEmpty() && isSure && !entry.limitsOnly)
            blame(unit, msg("the list does not give it %1", describeTraits(unit, odd)));
        else if (!odd.isEmpty())
            leave(msg("%1: the list does not say that it may have %2", unit.name, describeTraits(unit, odd)), unit.id);
        if (rules_.army().points(placed.unit, army_) != priceOf(unit, entry, rules_))
            mispriced_ << &placed;
    }

    void checkDates() {
        const int year = Value(army_.get(yearField)).toInt();
        const auto check = [&](const QString& name, const Span& years) {
            if (year != 0 && !years.holds(year))
                fault(msg("The army's year is outside the dates of %1 (%2)", name, describeYears(years)));
        };
        check(list_.name, list_.years);
        for (const Variant& variant : variantsOf(army_, list_))
            check(variant.name, variant.years);
    }

    void checkArmyFields() {
        for (const Question& field : rules_.info().armyFields) {
            const Value value = army_.fields.value(field.key, field.fallback);
            if (list_.allows.contains(field.key) && value != field.fallback &&
                !list_.allows[field.key].contains(value.spelling()))
                fault(msg("%1: the list does not allow %2", field.label, field.describe(value)));
        }
        for (const Question& field : rules_.info().commandFields) {
            for (const Command& command : list_.allows.contains(field.key) ? army_.commands : QList<Command>()) {
                const Value value = command.fields.value(field.key, field.fallback);
                if (value != field.fallback && !hasOwnList(command, rules_) &&
                    !list_.allows[field.key].contains(value.spelling()))
                    blame(command, msg("%1: the list does not allow %2", field.label, field.describe(value)));
            }
        }
    }

    void checkAlly(const Command& command) {
        const ArmyLists& face = faceOf(rules_);
        SharedList own;
        try {
            own = listOf(army_, command.id, rules_);
        } catch (const Error&) {
            return; // its own inspection says so
        }
        const QString name = command.fields.value(face.allyNameKey, own ? own->name : QString()).spelling();
        QList<Ally> allies = list_.allies;
        allies.removeIf([&](const Ally& ally) {
            return face.isSameList ? !face.isSameList(ally.name, name) : foldedWords(ally.name) != foldedWords(name);
        });
        if (list_.allies.isEmpty())
            leave(msg("%1: the army's list does not say which allies it may have", command), command.id);
        else if (allies.isEmpty())
            blame(command, msg("%1 is not among the list's allies", name));
        else if (std::ranges::none_of(allies, [&](const Ally& ally) { return tally_.holds(ally.when); }))
            blame(command, msg("%1 is only on offer %2", name, describe(allies.first().when, list_)));
        if (!own || (face.ignoresDates && face.ignoresDates(list_, name)))
            return;
        if (!tally_.holds({.years = own->years}))
            blame(command, msg("The army's year is outside the dates of %1 (%2)", name, describeYears(own->years)));
    }

    void tellWhatIsLeft() {
        if (list_.entries.isEmpty())
            leave(inPart(msg("The list has no entries, so the units and their prices are not checked")));
        else if (!strays_.isEmpty())
            leave(inPart(plural(strays_.size(), "%n unit is in no entry of the list: %1",
                                "%n units are in no entry of the list, such as %1", strays_.first())),
                  strays_.first().id);
        if (!mispriced_.isEmpty()) {
            const Tally::Placed& first = *mispriced_.first();
            leave(plural(mispriced_.size(), "%n unit is not priced by the list: %1 would cost %2, not %3",
                         "%n units are not priced by the list: %1 would cost %2, not %3", first.unit,
                         priceOf(first.asListed, *first.entry, rules_), rules_.army().points(first.unit, army_)),
                  first.unit.id);
        }
        verdict_.wantsPricing |= !mispriced_.isEmpty() || (!strays_.isEmpty() && !list_.entries.isEmpty());
        if (tally_.lackedYear())
            leave(msg("Give the army its year, to have the list's dates checked"));
        if (list_.isPartlyChecked())
            leave(plural(list_.notRead.size(), "%1 is partly checked, with %n thing left out. %2",
                         "%1 is partly checked, with %n things left out. The first: %2", list_.name,
                         list_.notRead.first()));
    }

    const Army& army_;
    const Tally& tally_;
    const ArmyList& list_;
    const RuleSet& rules_;
    ArmyVerdict& verdict_;
    QList<Unit> strays_;
    QList<const Tally::Placed*> mispriced_;
};

void checkCompanions(const Army& army, const RuleSet& rules, ArmyVerdict& verdict) {
    for (const Unit& unit : army.units) {
        const Unit* host = findHost(army, unit);
        if (host && faceOf(rules).mayJoin && !faceOf(rules).mayJoin(unit, *host))
            verdict.faults << Warning{{}, msg("%1 cannot be with %2", unit, *host), unit.id};
    }
}

} // namespace

Legality ArmyVerdict::legality() const {
    if (!faults.isEmpty())
        return Legality::NotLegal;
    return unchecked.isEmpty() ? Legality::Legal : Legality::NotChecked;
}

Text toText(Legality legality) {
    if (legality == Legality::Legal)
        return msg("Legal");
    return legality == Legality::NotLegal ? msg("Not legal") : msg("Not checked");
}

ArmyVerdict verdictOn(const Army& army, const RuleSet& rules, const Fields& options) {
    ArmyVerdict verdict;
    for (const Warning& warning : rules.army().check(army, options))
        (warning.isAdvice ? verdict.notes : verdict.faults) << warning;
    if (faceOf(rules).review)
        faceOf(rules).review(army, verdict);
    checkCompanions(army, rules, verdict);
    for (const Contingent& part : contingentsOf(army, rules)) {
        const Record* ally = part.ally.isEmpty() ? nullptr : findRecord(army, part.ally);
        try {
            if (const auto tally = tallyOf(army, rules, part.ally))
                Inspection(army, *tally, verdict).run();
            else if (!ally)
                verdict.unchecked << Warning{part.rule, msg("The army has no list to be checked against"), {}, true};
            else if (hasOwnList(static_cast<const Command&>(*ally), rules))
                verdict.unchecked << Warning{part.rule, msg("%1: its list is not at hand", part.name), part.ally, true};
        } catch (const Error& error) {
            verdict.unchecked << Warning{part.rule, error.text(), part.ally, true};
        }
    }
    if (army.units.isEmpty())
        verdict.unchecked << Warning{{}, msg("The army has no units"), {}, true};
    return verdict;
}

} // namespace adjutant::lists
