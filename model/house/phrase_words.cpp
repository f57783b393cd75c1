// The words of phrases, and how they are spelt.
#include "model/base/folding.h"
#include "model/house/phrase_tree.h"

#include <QRegularExpression>

namespace adjutant::house {
namespace {

using Keyword = Vocabulary::Keyword;

/// Stored phrases use the first two, which must therefore win in every language.
enum Rank : std::uint8_t { ById, InEnglish, ByName, Translated, AsOption, AsFiller };

struct Spelt {
    const char* english; ///< with commas between; the first is stored
    Text translated;     ///< the same; the first is shown
};

/// In the order of Keyword.
const QList<Spelt>& keywords() {
    static const QList<Spelt> all{
        {"+,plus", {}},
        {"-,minus,less", msg("−, minus##in a phrase")},
        {"*,×,x,times", msg("×, times##in a phrase")},
        {"/,÷,divided by", msg("/, divided by##in a phrase")},
        {"(", {}},
        {")", {}},
        {"half,half of", msg("half, half of##in a phrase")},
        {"rounded up,rounding up,round up", msg("rounded up##in a phrase")},
        {"rounded down,rounding down,round down", msg("rounded down##in a phrase")},
        {"up to", msg("up to##in a phrase")},
        {"is,are,=,has,was", msg("is, are##in a phrase")},
        {"at least,>=,≥", msg("at least##in a phrase")},
        {"at most,<=,≤", msg("at most##in a phrase")},
        {"more than,>,over,above", msg("more than##in a phrase")},
        {"less than,<,under,below,fewer than", msg("less than##in a phrase")},
        {"and,&", msg("and##in a phrase")},
        {"or", msg("or##in a phrase")},
        {"not,no", msg("not##in a phrase")},
        {"if", msg("if##in a phrase")},
        {"otherwise,else", msg("otherwise##in a phrase")},
        {"target", msg("target##in a phrase")},
        {"enemy,opponent", msg("enemy##in a phrase")},
        {"the,it,its,in,a,an,their,already", msg("the, it, its, in##words that a phrase ignores")}};
    return all;
}

} // namespace

QStringList phraseWords(const QString& typed) {
    static const QRegularExpression possessive(R"('s\b)");
    static const QRegularExpression word(R"([\p{L}\p{N}]+|\.(?=\d)|[^\s\p{Cf},;.'\p{L}\p{N}])");
    QStringList found;
    for (auto matches = word.globalMatch(folded(typed).remove(possessive)); matches.hasNext();)
        found << matches.next().captured();
    return found;
}

std::pair<QString, QString> spellingsOf(Keyword keyword) {
    const Spelt& spelt = keywords().at(static_cast<int>(keyword));
    const QString english = QString::fromUtf8(spelt.english).section(u',', 0, 0);
    return {english, spelt.translated.isEmpty() ? english : spelt.translated.toString().section(u',', 0, 0)};
}

QString inSentence(const Text& name) {
    QString shown = name.toString().simplified();
    if (shown.size() > 1 && shown[1].isLower())
        shown[0] = shown[0].toLower();
    return shown;
}

Vocabulary::Vocabulary(const QList<Term>& terms) {
    for (int place = 0; place < keywords().size(); ++place) {
        const auto keyword = static_cast<Keyword>(place);
        const bool isFiller = keyword == Keyword::Filler;
        for (const QString& spelling : QString::fromUtf8(keywords()[place].english).split(u','))
            add(spelling, {.rank = isFiller ? AsFiller : InEnglish, .keyword = keyword});
        for (const QString& spelling : keywords()[place].translated.toString().split(u','))
            add(spelling, {.rank = isFiller ? AsFiller : Translated, .keyword = keyword});
    }
    for (const Term& each : terms) {
        const auto term = std::make_shared<const Term>(each);
        const Question& question = term->question;
        terms_ << term;
        add(QString(question.key).replace(u'-', u' '), {.rank = ById, .term = term});
        for (const QString& spelling : QStringList{question.label.toString()} + term->aliases.split(u','))
            add(spelling, {.rank = ByName, .term = term});
        for (int option = 0; option < question.alternatives.size(); ++option) {
            const Alternative& alternative = question.alternatives[option];
            for (const QString& spelling : {QString(alternative.id).replace(u'-', u' '), alternative.label.toString()})
                add(spelling, {.rank = AsOption, .term = term, .option = option});
        }
    }
    for (QList<Meaning>& meanings : meanings_)
        std::ranges::stable_sort(
            meanings, {}, [](const Meaning& meaning) { return std::pair(-meaning.spelling.size(), meaning.rank); });
}

void Vocabulary::add(const QString& spelling, Meaning meaning) {
    meaning.spelling = phraseWords(spelling);
    if (!meaning.spelling.isEmpty())
        meanings_[meaning.spelling.first()] << meaning;
}

QStringList Vocabulary::offered(Knowledge knowledge) const {
    QStringList names;
    for (const auto& term : terms_) {
        if ((term->needs & ~knowledge) != 0 || !term->unusable.isEmpty() || term->source == Term::Source::Type)
            continue;
        constexpr qsizetype mostListed = 6;
        QStringList options;
        for (const Alternative& option : term->question.alternatives.mid(0, mostListed))
            options << inSentence(option.label);
        if (term->question.alternatives.size() > mostListed)
            options << "…";
        names << inSentence(term->question.label) + (options.isEmpty() ? QString() : " (" + options.join(", ") + ")");
    }
    names.removeDuplicates();
    return names;
}

bool Vocabulary::isGrammar(const QString& name) {
    static const QRegularExpression dice(R"(^\d*d(\d+|av)$)");
    const QString plain = foldedWords(name);
    const auto spells = [&](const Spelt& spelt) {
        return QString::fromUtf8(spelt.english).split(u',').contains(plain);
    };
    return dice.match(plain).hasMatch() || std::any_of(keywords().begin(), keywords().end() - 1, spells);
}

} // namespace adjutant::house
