#include "model/roster/list_line.h"

#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

using Price = ListLine::Price;

/// Prices at the end of a line are looked for only this far back.
constexpr int longestTail = 60;
/// Up to here, a number with no word beside it may as well be a count as a price.
constexpr int usualMostModels = 60;

/// In these patterns §N is a number, §P the word for points, and §E the word for "each".
QRegularExpression pattern(QString source) {
    source.replace("§N",
                   R"((?:[1-9][0-9]{0,2}[,.][0-9]{3}(?![0-9])(?:\.[0-9]{1,2})?|[0-9]{1,6}(?:[.,][0-9]{1,2})?½?))");
    source.replace("§P", R"((?:(?:pts?|points?|p)\b\.?))");
    source.replace(
        "§E",
        R"((?:(?:each|ea|apiece|chacune?|pièce|ppm|(?:per |par |/ ?|a )(?:model|fig\w*|man|base|unit\w?))\b\.?))");
    return QRegularExpression(source, QRegularExpression::CaseInsensitiveOption |
                                          QRegularExpression::UseUnicodePropertiesOption);
}

double amountIn(const QString& number) {
    return readNumber(number).value_or(TypedNumber()).value;
}

/// Cuts out what matches, if anything does.
QRegularExpressionMatch take(QString& text, const QRegularExpression& what, qsizetype from = 0) {
    QRegularExpressionMatch match = what.match(text, qMax<qsizetype>(0, from));
    if (match.hasMatch())
        text = text.left(match.capturedStart()) + text.mid(match.capturedEnd());
    return match;
}

/// Puts what `replacement` gives in the place of each match.
void replaceEach(QString& text, const QRegularExpression& what,
                 const std::function<QString(const QRegularExpressionMatch&)>& replacement) {
    QString replaced;
    qsizetype from = 0;
    for (const auto& match : what.globalMatch(text)) {
        replaced += text.mid(from, match.capturedStart() - from) + replacement(match);
        from = match.capturedEnd();
    }
    text = replaced + text.mid(from);
}

QString trimmedOf(const QString& text, const QString& leading, const QString& trailing) {
    QStringView view(text);
    while (!view.isEmpty() && leading.contains(view.front()))
        view = view.mid(1);
    while (!view.isEmpty() && trailing.contains(view.back()))
        view.chop(1);
    return view.toString();
}

QString tidied(const QString& text) {
    return trimmedOf(text.simplified().replace(" ,", ","), " ,;:-–—=+", " ,;:-–—=+.…");
}

void stripMarkup(ListLine& line) {
    static const auto tags = pattern(R"(\[/?(?:[bius]|size|colou?r|font|cent(?:er|re)|left|right|list|li|ul|ol|quote|)"
                                     R"(spoiler|code|url|h[1-6r]|indent|table|tr)(?:[= ][^\[\]]{0,200}+)?\]|\[/\*\]|)"
                                     R"(</?(?:[biu]|br|p|li|ul|em|strong) ?/?>|\*\*|(?<!_)__(?!_)|`++)");
    static const auto cell = pattern(R"(\[/?t[dh]\]|\|)");
    static const auto emphasis = pattern(R"((?<![\w*])([*_])(?=[\p{L}0-9])([^*_]{1,200}+)(?<! )\1(?![\w*]))");
    static const auto quote = pattern("^(?:> ?)++");
    static const auto hashes = pattern(R"(^ *+#{1,6}+(?![0-9]) *+)");
    static const auto signs =
        pattern(R"(^ *+([-+=*~])\1{0,40}+ ?(?=[\p{L}0-9])(.{1,200}?)(?<![0-9]) ?(?<![-+=*~])\1++ ?(\[[^\]]*+\])? *+$)");
    static const auto bullet = pattern(R"(^\s*+(?:\[\*\]|[•·◦‣▪●○■→►]|[-–—*+.]++(?=[\s\p{L}])|[-*](?=[0-9])))");
    static const auto ordinal = pattern(R"(^\s*+[0-9]{1,2}[.)](?=\s))");
    static const auto thousands = pattern(R"((?<=[0-9])[\x{a0}\x{202f}\x{2009}](?=[0-9]{3}\b)|)"
                                          R"((?<=[\[(][1-9]|[:=] [1-9]|- [1-9]) (?=[0-9]{3} ?(?:§P|[\])]|$)))");
    static const auto cellsOfWords = pattern(R"((?<=[\p{L})]) ?\t[\t ]*+(?=\p{L}))");
    QString text = line.source;
    text.remove(tags).replace(emphasis, "\\2").remove(quote).replace(cell, "\t").replace("&nbsp;", " ");
    text.replace("&amp;", "&");
    if (take(text, hashes).hasMatch())
        line.frame = ListLine::Frame::Hashes;
    if (const auto framed = signs.match(text); framed.hasMatch()) {
        text = framed.captured(2) + u' ' + framed.captured(3);
        line.frame = ListLine::Frame::Signs;
    }
    const auto firstLetter = std::ranges::find_if(text, [](QChar letter) { return !letter.isSpace(); }) - text.begin();
    line.depth = static_cast<int>(firstLetter + 2 * text.left(firstLetter).count(u'\t')) / 2;
    for (int bullets = 0; bullets < limits::nesting && take(text, bullet).hasMatch(); ++bullets)
        ++line.depth;
    line.text = text.remove(ordinal).remove(thousands).trimmed().replace(cellsOfWords, ", ").simplified();
}

class Cutter {
public:
    Cutter(ListLine& line, bool byBases) : line_(line), rest_(line.text), byBases_(byBases) {}

    void run() {
        static const auto slot = pattern(R"(^(?:char|unit|unité) ?[0-9]{1,2} ?[:.-] ?(?=\S))");
        take(rest_, slot);
        takeLeadingPrice();
        takeModels();
        takeSums();
        takeBrackets();
        takeTail();
        line_.words = tidied(rest_);
        rest_ = line_.words;
        takeCounts();
        splitName();
        settlePrice();
    }

private:
    struct Sum {
        int count = 0; ///< 0 if it is the line's own
        double each = 0;
        std::optional<double> total;
    };

    /// "24 models", "Models: 24".
    void takeModels() {
        static const auto models =
            pattern(R"((?<!\w)([0-9]{1,3}) ?(?:models?|figs?|figures?|figurines?|strong|bases|stands)\b|)"
                    R"(\b(?:models|figures|figurines|effectif|unit size) ?: ?([0-9]{1,3})\b)");
        const auto size = take(rest_, models);
        line_.count = (size.captured(1) + size.captured(2)).toInt();
        rest_ = rest_.trimmed();
    }

    void takeLeadingPrice() {
        static const auto worded = pattern(R"(^[\[(]?(§N) ?§P[\])]? ?[-–—:]? ?(?=[\p{L}0-9])|^\[(§N)\] ?(?=\w))");
        static const auto dashed = pattern(R"(^(§N) [-–—] (?=[\p{L}0-9]))");
        if (const auto match = take(rest_, worded); match.hasMatch())
            outright_ = amountIn(match.captured(1) + match.captured(2));
        else if (const auto unsure = take(rest_, dashed); unsure.hasMatch())
            leading_ = amountIn(unsure.captured(1));
    }

    /// "20 @ 6 = 120", "20 x 6 = 120", "@ 6", "6 pts each".
    void takeSums() {
        static const auto sum = pattern(R"((?:(?<![\w.,])([0-9]{1,3}) ?)?@ ?(§N) ?§P? ?(§E)?(?: ?[=:] ?(§N) ?§P?)?|)"
                                        R"((?<![\w.,])([0-9]{1,3}) ?[x×*] ?(§N) ?§P? ?= ?(§N) ?§P?|)"
                                        R"((?:\b(?:at|à) )?(?<![\w.,])(§N) ?§P? ?§E(?: ?= ?(§N) ?§P?)?)");
        replaceEach(rest_, sum, [&](const QRegularExpressionMatch& match) {
            const QString total = match.captured(4) + match.captured(7) + match.captured(9);
            const int count = (match.captured(1) + match.captured(5)).toInt();
            sums_ << Sum{count, amountIn(match.captured(2) + match.captured(6) + match.captured(8)),
                         total.isEmpty() ? std::nullopt : std::optional(amountIn(total))};
            return QString(" ");
        });
    }

    void takeBrackets() {
        static const auto bracket = pattern(R"([\[(]([^\[\]()]{0,80}+)[\])])");
        static const auto price = pattern(R"(^ *(?:[+]? ?(-?§N) ?(§P)?|(?:.*, )?(-?§N) ?§P(?:,.*)?) *$)");
        static const auto count =
            pattern(R"(^ *(?:[x×] ?([0-9]{1,3})|([0-9]{1,3}) ?(?:[x×]|models?|fig\w*\.?|men|bases?|strong)) *$)");
        static const auto separator = pattern("[,;]|: ");
        const qsizetype endOfHead = rest_.indexOf(separator);
        const qsizetype end = trimmedOf(rest_, {}, " .:").size();
        replaceEach(rest_, bracket, [&](const QRegularExpressionMatch& match) {
            const QString inside = match.captured(1);
            if (const auto counted = count.match(inside); counted.hasMatch() && line_.count == 0) {
                line_.count = (counted.captured(1) + counted.captured(2)).toInt();
                line_.countsTimes = !counted.captured(1).isEmpty();
            } else if (const auto priced = price.match(inside); priced.hasMatch()) {
                brackets_ << Bracket{amountIn(priced.captured(1) + priced.captured(3)),
                                     !priced.captured(2).isEmpty() || !priced.captured(3).isEmpty(),
                                     endOfHead < 0 || match.capturedStart() < endOfHead, match.capturedEnd() >= end};
            } else if (!inside.trimmed().isEmpty()) {
                return match.captured();
            }
            return QString();
        });
    }

    /// "- 231", "...231 pts", and the columns of a table: "4 11 44".
    void takeTail() {
        static const auto tail =
            pattern(R"((?:(?<![\w.,])(§N) ?§P? (?:[-–—] )?)??(?:(?<![\w.,])(§N) ?§P? )??)"
                    R"((^|(?:[-–—:=…→>]++ ?|\.{2,}+ ?|, |(?<=[\p{L})])[,;])(?:total ?:? ?)?| |(?<= ))(§N) ?(§P)?\.?$)");
        static const auto counting = pattern(R"((?:^|\W)[x×] ?[0-9]+$|[0-9][-/][0-9]+$|[0-9]:[0-9]{2}$)");
        rest_ = rest_.simplified();
        const qsizetype from = qMax<qsizetype>(0, rest_.size() - longestTail);
        const auto match = tail.match(rest_, from);
        if (!match.hasMatch() || counting.match(rest_, from).hasMatch())
            return;
        const double last = amountIn(match.captured(4));
        const bool worded = !match.captured(5).isEmpty();
        const bool isBare = !worded && QStringList{"", " ", ",", ";"}.contains(match.captured(3));
        const bool isExported = !brackets_.isEmpty() && brackets_.first().isWorded && brackets_.first().inHead;
        const bool followsCount = !brackets_.isEmpty() && brackets_.first().inHead && brackets_.first().value < last;
        if (outright_ || (!worded && isExported) ||
            (isBare && (!sums_.isEmpty() || brackets_.size() > (followsCount ? 1 : 0))))
            return;
        for (const int group : {1, 2})
            if (!match.captured(group).isEmpty())
                columns_ << amountIn(match.captured(group));
        outright_ = last;
        tailIsBare_ = isBare && columns_.isEmpty() && !followsCount && match.capturedStart() > 0;
        rest_.truncate(match.capturedStart());
    }

    void takeCounts() {
        static const auto groups =
            pattern(R"(^([0-9]{1,2}) ?(?:[x×*]|(?:units?|unités?|regiments?) (?:of|de)) ?([0-9]{1,3})\b ?)");
        static const auto leading = pattern(
            R"(^(?:([0-9]{1,4}) ?[x×*](?:(?![a-z])|(?-i)(?=[A-Z]))|[x×] ?([0-9]{1,4})\b|([0-9]{1,4})(?![^ ]))(?: ?(?:units?|unités?) (?:of |de |d['’]))? ?)");
        static const auto trailing =
            pattern(R"((?<!\w)(?:[x×] ?([0-9]{1,3})\b|([0-9]{1,3}) ?[x×](?= ?(?:$|[,:;(-]))))");
        int first = 0;
        bool times = false;
        if (const auto both = take(rest_, groups); both.hasMatch()) {
            line_.copies = both.captured(1).toInt();
            first = both.captured(2).toInt();
        }
        if (const auto match = first > 0 ? QRegularExpressionMatch() : take(rest_, leading); match.hasMatch()) {
            first = (match.captured(1) + match.captured(2) + match.captured(3)).toInt();
            times = match.captured(3).isEmpty();
        }
        // After the name, "x3" is the unit's own only if it comes before the kit, or the kit is troop words.
        const auto after = trailing.match(rest_);
        if (after.hasMatch() && line_.count == 0 && (byBases_ || !rest_.left(after.capturedStart()).contains(u','))) {
            line_.count = (after.captured(1) + after.captured(2)).toInt();
            line_.countsTimes = true;
            rest_.remove(after.capturedStart(), after.capturedLength());
        }
        if (first > 0 && line_.count > 0) // of "2 x Spearmen (24 models)" and "24 Spearmen x2"
            line_.copies = times ? first : std::exchange(line_.count, first);
        else if (first > 0)
            std::tie(line_.count, line_.countsTimes) = std::pair(first, times);
        rest_ = tidied(rest_);
    }

    void splitName() {
        static const auto end = pattern(R"([,;:(\[]| [-–—+] | (?:with|avec) | w/)");
        static const auto counted = pattern(R"(^([0-9]{1,3})(?:(?: ?[x×])? (?=\p{L})|(, ?|$)))");
        const auto match = end.match(rest_, 1);
        line_.name = match.hasMatch() ? tidied(rest_.left(match.capturedStart())) : rest_;
        line_.kit = match.hasMatch() ? tidied(rest_.mid(match.capturedStart())) : QString();
        line_.hasColon = match.captured() == ":";
        // "Spartans: 4 heavy spearmen", "Helots, 12".
        const auto count = counted.match(line_.kit);
        if (line_.count == 0 && count.hasMatch() && (byBases_ || count.hasCaptured(2))) {
            line_.count = count.captured(1).toInt();
            line_.kit.remove(0, count.capturedLength());
        }
    }

    void settlePrice() {
        if (line_.count == 0 && !sums_.isEmpty())
            line_.count = sums_.first().count;
        if (line_.count == 0 && !columns_.isEmpty() && columns_ != QList{*outright_} &&
            columns_.first() <= field::strength.maximum)
            line_.count = static_cast<int>(columns_.first());
        const bool priced = outright_ || !sums_.isEmpty() || !brackets_.isEmpty();
        if (leading_ && line_.count == 0 && (byBases_ || priced))
            line_.count = static_cast<int>(*leading_);
        else if (leading_ && !outright_)
            outright_ = leading_;
        takeCountInBrackets();
        if (outright_ && tailIsBare_ && byBases_ && line_.count == 0 && *outright_ < 3) {
            line_.count = static_cast<int>(*outright_);
        } else if (outright_) {
            line_.price = tailIsBare_ ? Price::Bare : Price::Outright;
            line_.points = *outright_;
        } else if (!sums_.isEmpty()) {
            addSums();
        } else if (!brackets_.isEmpty()) {
            addBrackets();
        }
    }

    /// "Spearmen (24) - 231", "Spearmen [24] [231 pts]".
    void takeCountInBrackets() {
        if (line_.count > 0 || brackets_.size() != (outright_ ? 1 : 2))
            return;
        const Bracket first = brackets_.first();
        const double total = outright_.value_or(brackets_.last().value);
        if (!first.isWorded && first.inHead && first.value >= 1 && first.value <= usualMostModels &&
            2 * first.value <= total && (outright_ || brackets_.last().inHead)) {
            line_.count = static_cast<int>(first.value);
            brackets_.removeFirst();
        }
    }

    void addSums() {
        line_.price = Price::Basic;
        const int own = qMax(1, line_.count) * qMax(1, line_.copies);
        for (const Sum& sum : std::as_const(sums_)) {
            const bool isWhole = !sum.total && sum.count == 0 && line_.count > 4 && sum.each > usualMostModels;
            const int times = isWhole ? qMax(1, line_.copies) : sum.count > 0 ? sum.count : own;
            const double value = sum.total.value_or(sum.each * times);
            (&sum == sums_.constData() ? line_.points : line_.kitPoints) += value;
            if (isWhole)
                line_.doubt = msg("%1 was taken as the cost of the whole unit, and not of each model", sum.each);
        }
        for (const Bracket& bracket : std::as_const(brackets_))
            line_.kitPoints += bracket.value;
    }

    void addBrackets() {
        double all = 0;
        for (const Bracket& bracket : std::as_const(brackets_))
            all += bracket.value;
        const Bracket first = brackets_.first();
        const Bracket last = brackets_.last();
        if (!first.inHead && last.isLast && 2 * last.value > all) {
            line_.price = last.isWorded || brackets_.size() > 1 ? Price::Outright : Price::Basic;
            line_.points = last.value;
        } else {
            line_.price = first.isWorded && first.inHead ? Price::Exported : Price::Basic;
            line_.points = first.value;
            line_.kitPoints = all - first.value;
        }
    }

    struct Bracket {
        double value = 0;
        bool isWorded = false;
        bool inHead = false; ///< it follows the name, and not an item of kit
        bool isLast = false;
    };

    ListLine& line_;
    QString rest_;
    bool byBases_;
    std::optional<double> outright_;
    std::optional<double> leading_;
    bool tailIsBare_ = false;
    QList<double> columns_;
    QList<Sum> sums_;
    QList<Bracket> brackets_;
};

} // namespace

LineCutter::LineCutter(const RuleSet& rules)
    : byBases_(loreOf(rules).unitIsOneBase), keys_(profileKeys(rules)), keysByHeading_(profileKeysByHeading(rules)),
      bareProfile_(pattern(QString(R"((?<![^ (:])(?:(?:[0-9]{1,2}|-)[ /]){%1}(?:[0-9]{1,2}|-)(?![^ ),]))")
                               .arg(qMax<qsizetype>(1, keys_.size() - 1)))) {
    for (const Question& field : rules.info().hasPoints ? QList<Question>() : rules.info().unitFields)
        if (field.kind == AnswerKind::Count)
            figureNames_ << foldedWords(field.label.toString());
}

ListLine LineCutter::cut(const QString& source) const {
    ListLine line{.source = source};
    stripMarkup(line);
    line.profile = takeProfile(line.text, keys_.size() / 2 + 1);
    // In a game without points, the 9 of a closing "morale 9" is no price.
    static const auto closing = pattern(R"(, ?([^,0-9]{1,60}) ([0-9]{1,3})$)");
    if (const auto match = closing.match(line.text); figureNames_.contains(foldedWords(match.captured(1))))
        line.text.replace(closing, R"(, \2 \1)");
    Cutter(line, byBases_).run();
    return line;
}

QMap<QString, QString> LineCutter::takeProfile(QString& text, qsizetype fewest) const {
    static const auto figure =
        pattern(R"((?<!\w)(\p{L}{1,3}) ?[:=(]? ?([0-9]?D[36]|[0-9]{1,2}|[-*])(?![\w+])["”]?\)?[ ,;/]*+)");
    QMap<QString, QString> profile;
    if (keys_.isEmpty())
        return profile;
    qsizetype start = 0;
    qsizetype end = -1;
    for (const auto& match : figure.globalMatch(text)) {
        const QString key = keysByHeading_.value(match.captured(1).toLower());
        if (match.capturedStart() != end || key.isEmpty()) {
            if (profile.size() >= fewest)
                break;
            profile.clear();
            start = match.capturedStart();
        }
        if (!key.isEmpty()) {
            profile.insert(key, match.captured(2));
            end = match.capturedEnd();
        }
    }
    if (profile.size() >= fewest) {
        text = (text.left(start) + u' ' + text.mid(end)).simplified();
        return profile;
    }
    profile.clear();
    const QStringList bare = take(text, bareProfile_).captured().replace(u'/', u' ').split(u' ', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < bare.size(); ++index)
        profile.insert(keys_[index], bare[index]);
    return profile;
}

bool LineCutter::headsProfile(const QString& text) const {
    const QStringList words = foldedWords(text.left(2 * qsizetype(longestTail))).split(u' ');
    return !keys_.isEmpty() && words.size() <= keys_.size() + 3 &&
           std::ranges::count_if(words, [&](const QString& word) { return keysByHeading_.contains(word); }) >=
               keys_.size();
}

QStringList linesOf(const QString& text) {
    QStringList lines;
    for (qsizetype from = 0; from < text.size();) {
        qsizetype end = from;
        while (end < text.size() && text[end] != u'\n' && text[end] != u'\r' && text[end] != QChar::LineSeparator)
            ++end;
        if (lines.size() == mostLines)
            throw Error(msg("more than the limit of %1 lines", mostLines));
        if (end - from > limits::textLength)
            throw Error(msg("%1: %2", msg("Line %1", lines.size() + 1),
                            msg("longer than the limit of %1 characters", limits::textLength)));
        const QString line = text.mid(from, end - from);
        const auto indent = std::ranges::find_if(line, [](QChar letter) { return !letter.isSpace(); }) - line.begin();
        lines << line.left(indent) + cleaned(line);
        from = end + (QStringView(text).mid(end, 2) == u"\r\n" ? 2 : 1);
    }
    return lines;
}

} // namespace adjutant::roster
