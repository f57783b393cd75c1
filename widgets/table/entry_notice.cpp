#include "widgets/table/entry_notice.h"

#include "model/battle/display_face.h"
#include "model/dice/dice_text.h"

namespace adjutant::ui {

Notice noticeOf(const Journal& journal, int sequence) {
    const Entry& entry = journal.entry(sequence);
    QList<Text> lines{journal.battle().describe(entry.moment), entry.details};
    for (const Roll& roll : entry.answers.rolls)
        lines << (roll.source == RollSource::Program
                      ? msg("%1: %2, rolled by the program", roll.dice.label, describe(roll))
                      : msg("%1: %2", roll.dice.label, describe(roll)));
    if (journal.isCorrected(sequence))
        lines << msg("This was taken back");
    return {entry.title, Text::sentences(lines), entry.reasons};
}

Notice noticeOf(const Journal& journal, const Correction& correction,
                const std::function<void(const Correction&)>& changed) {
    constexpr int mostListed = 40;
    Notice notice{msg("Correct: %1", journal.entry(correction.target).title),
                  msg("The log keeps the old entry, and every later die.")};
    for (const Dependent& dependent : dependentsOf(journal, correction.target)) {
        if (!dependent.caused && notice.list.size() >= mostListed)
            continue;
        Correction toggled = correction;
        const bool reversed = toggled.alsoReverse.removeOne(dependent.sequence);
        if (!reversed)
            toggled.alsoReverse << dependent.sequence;
        const Entry& entry = journal.entry(dependent.sequence);
        notice.list << ButtonSet::Item{.title =
                                           journal.battle().say(msg("Turn %1 · %2", entry.moment.turn, entry.title)),
                                       .action = [changed, toggled] { changed(toggled); },
                                       .look = Button::Look::Chip,
                                       .detail = reversed ? words("Reverse") : words("Keep"),
                                       .chosen = reversed,
                                       .tip = dependent.caused ? words("It fell due because of this.")
                                                               : words("It involved something that this changed.")};
    }
    notice.listHeading = notice.list.isEmpty() ? msg("No later ruling leaned on it.")
                                               : msg("These leaned on it. The ticked ones are reversed with it.");
    return notice;
}

Notice noticeOf(const RuleSet& rules, const Battle& battle, const SideId& side) {
    Notice notice{battle.nameOf(side)};
    QList<Text> readings;
    for (const Gauge& gauge : rules.display().gauges(battle, side)) {
        Text figure;
        if (gauge.kind == Gauge::Kind::Ladder)
            figure = gauge.steps.value(static_cast<int>(gauge.value));
        else if (gauge.kind != Gauge::Kind::Fact)
            figure = gauge.kind == Gauge::Kind::Meter ? msg("%1 of %2", gauge.value, gauge.limit)
                                                      : Text::number(gauge.value);
        readings << msg("%1: %2", gauge.label, Text::sentences({figure, gauge.reading}));
        notice.working << gauge.breakdown;
    }
    notice.text = Text::sentences(readings);
    return notice;
}

} // namespace adjutant::ui
