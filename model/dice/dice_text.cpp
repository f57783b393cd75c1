#include "model/dice/dice_text.h"

#include "model/base/error.h"

#include <QRegularExpression>

namespace adjutant {

Roll readRoll(const Dice& dice, const QString& typed) {
    static const QRegularExpression separators("[\\s,+]+");
    QList<int> numbers;
    for (const QString& part : typed.split(separators, Qt::SkipEmptyParts)) {
        bool whole = false;
        numbers << part.toInt(&whole);
        if (!whole)
            throw Error(msg("“%1” is not a number", part.left(20)));
    }
    // With one die in the hand, 0 and 1 count successes, and anything higher can only be its face.
    const bool loneFace = dice.use == DiceUse::Successes && dice.count == 1 && numbers.value(0) > 1;
    if (numbers.size() == 1 && !loneFace)
        return Roll::ofValue(dice, numbers.first());
    return Roll::ofFaces(dice, numbers, RollSource::Typed);
}

Text describe(const Roll& roll) {
    if (roll.source == RollSource::Waived)
        return msg("not rolled");
    QStringList faces;
    for (const int face : roll.faces)
        faces << QString::number(face);
    if (roll.dice.use == DiceUse::Successes)
        return msg("%1 of %2", roll.value, roll.dice.count);
    if (roll.dice.use != DiceUse::Sum)
        return Text::verbatim(faces.join(u' '));
    if (faces.size() > 1)
        return msg("%1 = %2", faces.join(" + "), roll.value);
    return roll.dice.count == 1 ? Text::number(roll.value) : msg("Total %1", roll.value);
}

Text typingHint(const Dice& dice) {
    if (dice.use == DiceUse::Successes)
        return msg("How many, or faces");
    if (dice.count == 1)
        return msg("%1 to %2", dice.lowest(), dice.highest());
    return dice.use == DiceUse::Sum ? msg("Total, or faces") : msg("%1 faces, with spaces", dice.count);
}

} // namespace adjutant
