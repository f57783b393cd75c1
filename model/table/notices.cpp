#include "model/table/notices.h"

#include "model/battle/correction.h"
#include "model/battle/signature.h"
#include "model/dice/dice_text.h"
#include "model/table/mask.h"

namespace adjutant {

view::Notice noticeOfEntry(const Journal& journal, int sequence, const Viewer& viewer) {
    const Mask mask(viewer.hiddenUnits(journal.battle()));
    const Entry entry = viewer.isStranger() ? mask(journal.entry(sequence)) : journal.entry(sequence);
    QList<Text> lines{journal.battle().describe(entry.moment), entry.details};
    for (const Roll& roll : entry.answers.rolls)
        lines << (roll.source == RollSource::Program
                      ? msg("%1: %2, rolled by the program", roll.dice.label, describe(roll))
                      : msg("%1: %2", roll.dice.label, describe(roll)));
    lines << enteredBy(entry, journal.battle());
    if (journal.isCorrected(sequence))
        lines << msg("This was taken back");
    view::Notice notice{mask.say(entry.title), mask.say(Text::sentences(lines)), entry.reasons};
    if (canCorrect(journal, sequence))
        notice.buttons << view::Action{words("Correct this"),
                                       ask::PrepareCorrection{usualCorrection(journal, sequence)}};
    if (journal.isInForce(sequence))
        notice.buttons << view::Action{journal.isStarred(sequence) ? words("Take the star off") : words("Star it"),
                                       ask::Star{sequence}};
    return notice;
}

view::Notice noticeOfCorrection(const Session& session, const Correction& correction, const Viewer& viewer) {
    constexpr int mostListed = 40;
    const Journal& journal = session.journal();
    const Mask mask(viewer.hiddenUnits(journal.battle()));
    const auto titleOf = [&](const Entry& entry) { return viewer.isStranger() ? mask(entry).title : entry.title; };
    const Entry& target = journal.entry(correction.target);
    view::Notice notice{mask.say(msg("Correct: %1", titleOf(target))),
                        words("The log keeps the old entry, and every later die.")};
    for (const Dependent& dependent : dependentsOf(journal, correction.target)) {
        if (!dependent.caused && notice.list.size() >= mostListed)
            continue;
        Correction toggled = correction;
        const bool reversed = dependent.bound || toggled.alsoReverse.removeOne(dependent.sequence);
        if (!reversed)
            toggled.alsoReverse << dependent.sequence;
        const Entry& entry = journal.entry(dependent.sequence);
        const QString why = dependent.caused ? words("It fell due because of this.")
                                             : words("It involved something that this changed.");
        notice.list << view::Action{
            .label = mask.say(msg("Turn %1 · %2", entry.moment.turn, titleOf(entry))),
            .command = ask::PrepareCorrection{toggled},
            .tip = dependent.bound ? words("It split or merged the unit that this made, so it cannot be kept.") : why,
            .detail = reversed ? words("Reverse") : words("Keep"),
            .chosen = reversed};
    }
    notice.listHeading = notice.list.isEmpty() ? words("No later ruling leaned on it.")
                                               : words("These leaned on it. The ticked ones are reversed with it.");
    if (target.kind == EntryKind::Ruling) {
        Correction replacing = correction;
        replacing.replacement = replacementFor(session.rules(), journal, correction.target);
        notice.buttons << view::Action{
            .label = words("Change it…"), .command = ask::PrepareCorrection{replacing}, .primary = true};
    }
    notice.buttons << view::Action{words("Just take it back"), ask::Correct{correction}};
    return notice;
}

view::Notice noticeOfGauges(const RuleSet& rules, const Battle& battle, const SideId& side, const Viewer& viewer) {
    const QSet<QString> hidden = viewer.hiddenUnits(battle);
    view::Notice notice{battle.side(side).name};
    QList<Text> readings;
    for (const Gauge& gauge : rules.display().gauges(battle, side)) {
        readings << msg("%1: %2", gauge.label, Text::sentences({gauge.figure(), gauge.reading}));
        notice.working << gauge.breakdown;
    }
    notice.text = Text::sentences(readings).toString(hidden);
    return notice;
}

} // namespace adjutant
