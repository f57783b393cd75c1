// Reads a phrase, and names what is wrong with it.
#include "model/house/phrase_tree.h"

#include <QRegularExpression>

#include <cmath>

namespace adjutant::house {
namespace {

using Node = Phrase::Node;
using Op = Node::Op;
using Word = Vocabulary::Keyword;
using Meaning = Vocabulary::Meaning;

constexpr int mostWords = 60;

Node numberNode(int number) {
    return {.lowest = static_cast<double>(number), .highest = static_cast<double>(number), .number = number};
}

Node truthNode(Op op, std::vector<Node> parts) {
    return {.op = op, .kind = AnswerKind::YesNo, .highest = 1, .parts = std::move(parts)};
}

/// With the range of what it can come to, which is how a division by zero is known before play.
Node sumNode(Op op, const Node& left, const Node& right) {
    std::vector<double> ends;
    for (const double one : {left.lowest, left.highest})
        for (const double other : {right.lowest, right.highest})
            ends.push_back(op == Op::Add        ? one + other
                           : op == Op::Subtract ? one - other
                           : op == Op::Multiply ? one * other
                           : op == Op::Least    ? std::min(one, other)
                           : op == Op::DivideUp ? std::ceil(one / other)
                                                : std::floor(one / other));
    const auto bounded = [](double end) { return std::clamp<double>(end, -largestSum, largestSum); };
    return {.op = op,
            .lowest = bounded(std::ranges::min(ends)),
            .highest = bounded(std::ranges::max(ends)),
            .parts = {left, right}};
}

class PhraseParser {
public:
    PhraseParser(const QString& typed, Knowledge knowledge, const Vocabulary& vocabulary)
        : words_(phraseWords(typed)), knowledge_(knowledge), vocabulary_(vocabulary) {
        require(words_.size() <= mostWords, msg("it is longer than the limit of %1 words", mostWords));
    }

    Node whole(Phrase::Wanted wanted) {
        if (wanted == Phrase::Wanted::Condition)
            skip(Word::If);
        const Node node = choice();
        skipFillers();
        if (at_ < words_.size())
            refuseNext();
        return wanted == Phrase::Wanted::Amount      ? amount(node)
               : wanted == Phrase::Wanted::Condition ? truth(node)
                                                     : node;
    }

    QStringList stored;
    QStringList shown;
    Knowledge needs = 0;

private:
    /// What the next words may mean, the longest and likeliest first.
    QList<Meaning> meanings() const {
        QList<Meaning> found = vocabulary_.meaningsStarting(words_.value(at_));
        found.removeIf(
            [&](const Meaning& meaning) { return words_.mid(at_, meaning.spelling.size()) != meaning.spelling; });
        return found;
    }

    void skipFillers() {
        for (QList<Meaning> next = meanings(); !next.isEmpty() && next.first().keyword == Word::Filler;
             next = meanings())
            at_ += next.first().spelling.size();
    }

    bool isNext(Word keyword) {
        skipFillers();
        return meanings().value(0).keyword == keyword;
    }

    bool skip(Word keyword) {
        if (!isNext(keyword))
            return false;
        at_ += meanings().first().spelling.size();
        return true;
    }

    bool take(Word keyword) {
        if (!skip(keyword))
            return false;
        const auto [english, translated] = spellingsOf(keyword);
        stored << english;
        shown << translated;
        return true;
    }

    void consume(const Meaning& meaning) {
        const Question& question = meaning.term->question;
        const Alternative named =
            meaning.option >= 0 ? question.alternatives[meaning.option] : Alternative{question.key, question.label};
        at_ += meaning.spelling.size();
        stored << QString(named.id).replace(u'-', u' ');
        shown << inSentence(named.label);
    }

    [[noreturn]] void refuseNext() const {
        if (at_ >= words_.size())
            throw Error(shown.isEmpty() ? msg("it says nothing yet") : msg("something must follow “%1”", shown.last()));
        const QString& word = words_[at_];
        if (const QList<Meaning> next = meanings(); !next.isEmpty() || word.front().isDigit()) {
            const QString found = next.isEmpty() ? word : next.first().spelling.join(u' ');
            throw Error(shown.isEmpty() ? msg("it cannot begin with “%1”", found)
                                        : msg("“%1” cannot follow “%2”", found, shown.last()));
        }
        if (word == u".")
            throw Error(msg("only whole numbers can be used"));
        for (const QString& name : word.size() < 2 ? QStringList() : vocabulary_.offered(knowledge_))
            if (phraseWords(name).value(0).startsWith(word.left(4)))
                throw Error(msg("“%1” is not known. Did you mean “%2”?", word.left(40), name.section(" (", 0, 0)));
        throw Error(msg("“%1” is not a value, a status, a question or a chart of these rules", word.left(40)));
    }

    Node amount(const Node& node) const {
        if (node.kind != AnswerKind::Count)
            throw Error(node.term ? msg("“%1” is not a number", inSentence(node.term->question.label))
                                  : msg("a number is wanted here, and not a condition"));
        return node;
    }

    /// A number holds unless it is 0.
    static Node truth(const Node& node) {
        if (node.kind == AnswerKind::Choice) {
            const Question& question = node.term->question;
            throw Error(msg("say which, as in “%1 %2 %3”", inSentence(question.label), spellingsOf(Word::Is).second,
                            inSentence(question.alternatives.value(0).label)));
        }
        return node;
    }

    /// "4 if gun, otherwise stands".
    Node choice() {
        Node first = either();
        if (!take(Word::If))
            return first;
        const Node then = amount(first);
        const Node condition = truth(either());
        if (isNext(Word::Otherwise))
            shown.last() += u',';
        const Node otherwise = take(Word::Otherwise) ? amount(choice()) : numberNode(0);
        return {.op = Op::Choose,
                .lowest = std::min(then.lowest, otherwise.lowest),
                .highest = std::max(then.highest, otherwise.highest),
                .parts = {condition, then, otherwise}};
    }

    Node either() {
        Node node = both();
        while (take(Word::Or))
            node = truthNode(Op::Or, {truth(node), truth(both())});
        return node;
    }

    Node both() {
        Node node = denial();
        while (take(Word::And))
            node = truthNode(Op::And, {truth(node), truth(denial())});
        return node;
    }

    Node denial() {
        skip(Word::Is); // "it is shaken"
        return take(Word::Not) ? truthNode(Op::Not, {truth(denial())}) : comparison();
    }

    Node comparison() {
        Node left = sum();
        const bool is = take(Word::Is);
        const bool denied = is && take(Word::Not);
        const auto said = [denied](const Node& node) { return denied ? truthNode(Op::Not, {node}) : node; };
        if (is && left.kind == AnswerKind::Choice)
            return said(truthNode(Op::Equal, {left, numberNode(optionOf(*left.term))}));
        for (const auto& [word, op] : {std::pair{Word::AtLeast, Op::AtLeast},
                                       {Word::AtMost, Op::AtMost},
                                       {Word::MoreThan, Op::MoreThan},
                                       {Word::LessThan, Op::LessThan}})
            if (take(word))
                return said(truthNode(op, {amount(left), amount(sum())}));
        return is ? said(truthNode(Op::Equal, {amount(left), amount(sum())})) : left;
    }

    int optionOf(const Term& term) {
        for (int tries = 0; tries < 2; ++tries, skipFillers())
            for (const Meaning& meaning : meanings())
                if (meaning.term.get() == &term && meaning.option >= 0) {
                    consume(meaning);
                    return meaning.option;
                }
        QList<Text> names;
        for (const Alternative& option : term.question.alternatives)
            names << option.label;
        throw Error(msg("“%1” is one of %2", inSentence(term.question.label), Text::list(names)));
    }

    Node sum() {
        Node node = product();
        for (bool adds = take(Word::Plus); adds || take(Word::Minus); adds = take(Word::Plus))
            node = sumNode(adds ? Op::Add : Op::Subtract, amount(node), amount(product()));
        return take(Word::UpTo) ? sumNode(Op::Least, amount(node), amount(sum())) : node;
    }

    Node product() {
        Node node = factor();
        for (bool times = take(Word::Times); times || take(Word::Over); times = take(Word::Times)) {
            const Node right = amount(factor());
            node = times ? sumNode(Op::Multiply, amount(node), right) : quotient(amount(node), right);
        }
        return node;
    }

    Node quotient(const Node& left, const Node& right) {
        require(right.lowest > 0 || right.highest < 0, right.lowest == right.highest
                                                           ? msg("it divides by zero")
                                                           : msg("it divides by something that can be zero"));
        const bool up = take(Word::RoundedUp);
        if (!up)
            take(Word::RoundedDown);
        return sumNode(up ? Op::DivideUp : Op::DivideDown, left, right);
    }

    Node factor() {
        if (take(Word::Half))
            return quotient(amount(factor()), numberNode(2));
        if (const bool plus = take(Word::Plus); plus || take(Word::Minus)) {
            const qsizetype sign = stored.size() - 1;
            const Node node = amount(factor());
            stored[sign] += stored.takeAt(sign + 1);
            shown[sign] += shown.takeAt(sign + 1);
            return plus ? node : sumNode(Op::Subtract, numberNode(0), node);
        }
        if (take(Word::Open)) {
            Node node = choice();
            if (take(Word::Close))
                return node;
            require(at_ < words_.size(), msg("a bracket is not closed"));
            refuseNext();
        }
        if (!take(Word::Target) && !take(Word::Enemy))
            return named(false);
        need(known::other, shown.last());
        take(Word::Is);
        return take(Word::Not) ? truthNode(Op::Not, {truth(named(true))}) : named(true);
    }

    void need(Knowledge wanted, const QString& name) {
        require((wanted & ~knowledge_) == 0, msg("“%1” cannot be known here", name));
        needs |= wanted;
    }

    Node figure() {
        static const QRegularExpression form(R"(^(?:([0-9]+)|[0-9]*d(?:[0-9]+|av))$)");
        const QString word = words_.value(at_);
        const auto match = form.match(word);
        if (!match.hasMatch())
            refuseNext();
        require(match.capturedLength(1) <= 3, msg("%1 is more than the limit of %2", word.left(20), highestNumber));
        const Amount read = Amount::parse(word);
        ++at_;
        stored << read.spelling();
        shown << read.spelling();
        if (read.dice == 0)
            return numberNode(read.plus);
        require((knowledge_ & known::dice) != 0, msg("dice cannot be rolled here"));
        needs |= known::dice;
        return {.op = Op::Dice,
                .lowest = static_cast<double>(read.lowest()),
                .highest = static_cast<double>(read.highest()),
                .number = rolls_++,
                .dice = read};
    }

    Node named(bool ofOther) {
        skipFillers();
        QList<Meaning> found = meanings();
        if (found.isEmpty() || !found.first().term)
            return figure();
        found.removeIf([size = found.first().spelling.size()](const Meaning& meaning) {
            return !meaning.term || meaning.spelling.size() != size;
        });
        // What is spelt alike is told apart by what can be known here.
        std::ranges::stable_sort(found, {},
                                 [&](const Meaning& meaning) { return (meaning.term->needs & ~knowledge_) != 0; });
        const Meaning meaning = found.first();
        const Term& term = *meaning.term;
        consume(meaning);
        const auto isRival = [&](const Meaning& other) {
            return other.term != meaning.term && (other.term->needs & ~knowledge_) == 0;
        };
        if (meaning.option >= 0 && std::ranges::any_of(found, isRival))
            throw Error(msg("say which, as in “%1 %2 %3”", inSentence(term.question.label),
                            spellingsOf(Word::Is).second, shown.last()));
        require(term.unusable.isEmpty(), term.unusable);
        need(term.needs, shown.last());
        const bool isNumber = term.question.kind == AnswerKind::Count || term.question.kind == AnswerKind::Measure;
        const Node node{.op = Op::Term,
                        .kind = isNumber ? AnswerKind::Count : term.question.kind,
                        .lowest = std::trunc(term.question.minimum),
                        .highest = isNumber ? std::trunc(term.question.maximum) : 1,
                        .term = meaning.term,
                        .ofOther = ofOther};
        return meaning.option < 0 ? node : truthNode(Op::Equal, {node, numberNode(meaning.option)});
    }

    const QStringList words_;
    Knowledge knowledge_;
    const Vocabulary& vocabulary_;
    qsizetype at_ = 0;
    int rolls_ = 0;
};

QString joinedUp(const QStringList& pieces) {
    return pieces.join(u' ').replace("( ", "(").replace(" )", ")");
}

} // namespace

Phrase::Phrase(const QString& typed, Wanted wanted, Knowledge knowledge, const Vocabulary& vocabulary)
    : stored_(typed.simplified()), shown_(stored_) {
    if (stored_.isEmpty())
        return;
    try {
        PhraseParser parser(stored_, knowledge, vocabulary);
        root_ = std::make_shared<const Node>(parser.whole(wanted));
        stored_ = joinedUp(parser.stored);
        shown_ = joinedUp(parser.shown);
        needs_ = parser.needs;
    } catch (const Error& error) {
        fault_ = error.text();
    }
}

} // namespace adjutant::house
