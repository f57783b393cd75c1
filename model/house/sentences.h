#pragma once

#include "model/house/rulebook.h"

/// Each rule as sentences that a player can check against his page. None ends in a full stop.
namespace adjutant::house {

/// "Morale: from 6 to 9".
Text sentenceOf(const OwnValue& value);
Text sentenceOf(const OwnStatus& status);
template <class Element>
QList<Text> sentencesFor(const QList<Element>& elements) {
    QList<Text> all;
    for (const Element& element : elements)
        all << sentenceOf(element);
    return all;
}
/// Its dice, in one sentence.
Text summaryOf(const ReadRoll& roll);
/// Who rolls and when, the dice, then a sentence for each modifier and each effect.
QList<Text> sentencesOf(const Rulebook& book, const ReadRoll& roll, const QList<Phase>& phases);
Text sentenceOf(const Rulebook& book, const Conditional<AddedModifier>& modifier);
/// None if the players have set no way to win.
QList<Text> victorySentences(const Rulebook& book);
Text inOneParagraph(const QList<Text>& sentences);

/// What a modifier is called on a slate: its name, or else its condition.
Text reasonFor(const Modifier& modifier, const Phrase& condition, const Phrase& amount);
/// The name of its status, roll, table or counter, or its words.
Text objectOf(const Rulebook& book, const Upshot& upshot);
Text sentenceOf(const Conditional<Modifier>& modifier);

} // namespace adjutant::house
