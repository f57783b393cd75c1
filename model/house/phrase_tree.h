#pragma once

#include "model/house/phrase.h"

/// What the reading of a phrase and the working out of one share.
namespace adjutant::house {

// clang-format off
enum class Vocabulary::Keyword : std::uint8_t {
    Plus, Minus, Times, Over, Open, Close, Half, RoundedUp, RoundedDown, UpTo,
    Is, AtLeast, AtMost, MoreThan, LessThan, And, Or, Not, If, Otherwise, Target, Enemy, Filler,
};
// clang-format on

struct Phrase::Node {
    // clang-format off
    enum class Op : std::uint8_t {
        Number, Dice, Term, Add, Subtract, Multiply, DivideDown, DivideUp, Least,
        Equal, AtLeast, AtMost, MoreThan, LessThan, And, Or, Not, Choose,
    };
    // clang-format on

    Op op = Op::Number;
    AnswerKind kind = AnswerKind::Count;
    double lowest = 0;
    double highest = 0;
    int number = 0; ///< or the place of its dice among the phrase's
    Amount dice;
    std::shared_ptr<const Term> term;
    bool ofOther = false;
    std::vector<Node> parts;
};

/// No sum goes beyond this, either way.
constexpr int largestSum = 1000000;

/// Folded words and single signs. Commas and the like part them, and are dropped.
QStringList phraseWords(const QString& typed);
/// How a keyword is stored, and how it is shown.
std::pair<QString, QString> spellingsOf(Vocabulary::Keyword keyword);
/// A name within a sentence: "morale", but "WS".
QString inSentence(const Text& name);

} // namespace adjutant::house
