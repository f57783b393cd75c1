#include "model/battle/signature.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr QChar signatureMark = u'@';
const QString rolledForSeat = "rolled";

QString signatureKey(const QString& box, int die) {
    return signatureMark + box + (die < 0 ? QString() : u'#' + QString::number(die));
}

/// The question or dice that a seat answered, and its answer.
std::pair<Text, Text> signedAnswer(const Signature& signature, const Outcome& outcome, const Battle& battle) {
    const auto whose = [&](int row, const Text& label) {
        const RecordId who = outcome.rows.value(row).who.id;
        return who.isEmpty() || signature.die >= 0 ? label : msg("%1: %2", battle.labelOf(who), label);
    };
    for (const Box& box : outcome.boxes) {
        if (box.key() != signature.box)
            continue;
        if (box.question)
            return {whose(box.row, box.question->label), box.question->describe(box.value)};
        if (box.roll)
            return {whose(box.row, box.dice->label), toText(box.roll->faces.value(signature.die, box.roll->value))};
    }
    for (const Step& step : outcome.steps)
        if (step.question.key == signature.box && !step.value.isNone())
            return {whose(step.row, step.question.label), step.question.describe(step.value)};
    return {};
}

} // namespace

void sign(Answers& answers, const Signature& signature) {
    answers.facts.insert(signatureKey(signature.box, signature.die),
                         signature.rolled ? QStringList{signature.seat, rolledForSeat} : QStringList{signature.seat});
}

void unsign(Answers& answers, const QString& box, int die) {
    answers.facts.remove(signatureKey(box, die));
}

QList<Signature> signaturesOf(const Answers& answers) {
    QList<Signature> found;
    for (auto fact = answers.facts.lowerBound(signatureMark);
         fact != answers.facts.end() && fact.key().startsWith(signatureMark); ++fact) {
        const QString die = fact.key().section(u'#', 1);
        found << Signature{fact->toList().value(0), fact.key().mid(1).section(u'#', 0, 0),
                           die.isEmpty() ? -1 : die.toInt(), fact->toList().value(1) == rolledForSeat};
    }
    return found;
}

bool isSignedBy(const Entry& entry, const QString& seat) {
    return std::ranges::count(signaturesOf(entry.answers), seat, &Signature::seat) > 0;
}

Answers withoutSignatures(Answers answers) {
    for (const Signature& signature : signaturesOf(answers))
        unsign(answers, signature.box, signature.die);
    return answers;
}

void handOnSignatures(const Answers& answers, const Outcome& outcome, const Battle& battle, Entry& entry) {
    for (const Signature& signature : signaturesOf(answers)) {
        sign(entry.answers, signature);
        const auto [asked, answer] = signedAnswer(signature, outcome, battle);
        if (asked.isEmpty())
            continue;
        const Text seat = nameOfSeat(battle, signature.seat);
        entry.reasons << Reason{{},
                                Origin::House,
                                signature.rolled ? msg("%1 (%2), rolled by the program for %3", asked, answer, seat)
                                                 : msg("%1 (%2), entered by %3", asked, answer, seat)};
    }
}

Text nameOfSeat(const Battle& battle, const QString& seat) {
    if (seat == umpireSeat)
        return msg("Umpire");
    if (seat == spectatorSeat)
        return msg("Spectator");
    const Record* side = battle.find(RecordId(seat.section(u':', 0, 0)));
    const QString player = seat.section(u':', 1);
    if (!side)
        return toText(seat);
    return player.isEmpty() ? toText(side->name) : msg("%1 · %2", side->name, player);
}

Text enteredBy(const Entry& entry, const Battle& battle) {
    QList<Text> names;
    for (const Signature& signature : signaturesOf(entry.answers))
        if (const Text name = nameOfSeat(battle, signature.seat); !names.contains(name))
            names << name;
    return names.isEmpty() ? Text() : msg("Entered by %1", Text::list(names));
}

} // namespace adjutant
