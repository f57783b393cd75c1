#include "model/roster/list_outline.h"

#include "model/base/folding.h"
#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

using Frame = ListLine::Frame;
using Price = ListLine::Price;

/// How far ahead a line's meaning is looked for, which keeps the time linear.
constexpr int horizon = 60;
constexpr int longestName = 8; // words; more is a sentence
/// No character costs so much, and no army less.
constexpr int smallestArmy = 400;

bool isTrim(const ListLine& line) {
    static const QRegularExpression signature(R"(^((created|exported|generated|made|cree+|exporte+) (with|by|avec)\b|)"
                                              R"(https? |www |url |data version|end of roster|sent from my))");
    const QString words = foldedWords(line.text.left(2 * qsizetype(horizon)));
    return (words.isEmpty() && line.profile.isEmpty()) || signature.match(words).hasMatch();
}

bool isOnlyPrice(const ListLine& line) {
    static const QStringList labels{"", "points", "pts", "cost", "cout", "unit total", "unit cost", "soit"};
    return line.isPriced() && line.count == 0 && labels.contains(foldedWords(line.words.left(horizon)));
}

class Outliner {
public:
    Outliner(const QList<ListLine>& lines, const ListWords& words, const LineCutter& cutter)
        : words_(words), cutter_(cutter), byBases_(words.lore().unitIsOneBase),
          endsUnitsWithCosts_(std::ranges::count_if(lines, isOnlyPrice) >= 2) {
        for (const ListLine& line : lines)
            lines_ << OutlinedLine{line};
    }

    QList<OutlinedLine> run() {
        for (at_ = 0; at_ < lines_.size(); ++at_) {
            OutlinedLine& line = lines_[at_];
            line.isTrim = isTrim(line) || cutter_.headsProfile(line.text);
            line.kind = line.isTrim ? RowKind::Other : kindOf(line);
            follow(line);
        }
        findUnitTotals();
        findSubtotals();
        findTitles();
        findLoneTotal();
        return lines_;
    }

private:
    void follow(const OutlinedLine& line) {
        if (line.kind == RowKind::Unit) {
            unit_ = at_;
            closed_ = false;
            ended_ = false;
        } else if (line.kind == RowKind::Cost) {
            closed_ = true;
        } else if (!isPart(line.kind) && !line.isTrim) {
            unit_ = -1;
        }
        if (line.kind == RowKind::Section)
            inSettings_ = foldedWords(line.name) == "configuration";
        ended_ |= line.kind == RowKind::Total && begun_;
        begun_ |= line.kind == RowKind::Command || line.kind == RowKind::Commander ||
                  (line.kind == RowKind::Unit && (line.count > 0 || byBases_));
    }

    const ListLine& next() const {
        static const ListLine none{.afterBlank = true};
        return at_ + 1 < lines_.size() ? lines_[at_ + 1] : none;
    }

    RowKind kindOf(OutlinedLine& line) {
        static const QRegularExpression partial("^(sub ?|sous )?total\\b|\\b(sub)?totals?$");
        static const QRegularExpression digits("[0-9]");
        const QString name = foldedWords(line.name.left(horizon));
        if (line.text.startsWith("0 ") || line.text.startsWith("0x") || isTitle(line) ||
            (words_.isAside(line.count > 0 ? line.text.section(u':', 0, 0).remove(digits) : line.name) &&
             !line.text.front().isDigit() && !line.countsTimes) ||
            (inSettings_ && !line.isPriced() && line.frame == Frame::None))
            return RowKind::Other;
        if (saysTotal(line.name) || (name.isEmpty() && saysTotal(line.kit)))
            return takeTotal(line) ? RowKind::Total : RowKind::Other;
        if (isOnlyPrice(line))
            return kindOfPrice(line);
        if (line.count == 0 && line.isPriced() && line.kit.isEmpty() && partial.match(name).hasMatch()) {
            line.isTrim = true;
            return RowKind::Other;
        }
        if (headsCommand(line))
            return RowKind::Command;
        if (line.count <= 1 && (words_.isAboutArmy(line.text) || words_.isAboutArmy(line.words)) &&
            (byBases_ || unit_ < 0))
            return RowKind::Army;
        return byBases_ ? kindAmongBases(line) : kindAmongModels(line);
    }

    /// Among models, "Command" under a unit is its leader and musician, and "1st Brigade - 200" is a unit.
    bool headsCommand(const ListLine& line) const {
        const auto label = commandLabelIn(line.text);
        if (!label || byBases_)
            return label.has_value();
        const bool isKit = unit_ >= 0 && line.depth > lines_[unit_].depth && label->rest.isEmpty();
        return !isKit && (!line.isPriced() || sumsUpWhatFollows(at_));
    }

    /// "Saxons - 1000 pts", at the top. It must be known at once, or what is listed under it would be its kit.
    bool isTitle(const ListLine& line) const {
        constexpr int longestHead = 3;
        constexpr int roundPoints = 50;
        return at_ < longestHead && unit_ < 0 && !begun_ && line.count == 0 && line.kit.isEmpty() &&
               !line.name.isEmpty() && !saysTotal(line.name) && !words_.isSection(line.name) &&
               !commandLabelIn(line.text) && line.points >= smallestArmy &&
               (std::fmod(line.points, roundPoints) == 0 || sumsUpWhatFollows(at_)) &&
               (next().depth <= line.depth || !sharesStem(next().name, line.name)) &&
               !words_.ofUnits().read(next().name).isKit();
    }

    /// "Total: 738 / 750".
    static bool takeTotal(OutlinedLine& line) {
        static const QRegularExpression number(R"([0-9]{1,2}[ ,.][0-9]{3}(?![0-9])|[0-9]{1,6}(?:[.,][0-9]{1,2})?)");
        const auto first = readNumber(number.match(line.text).captured());
        if (first && (!line.isPriced() || line.text.contains(u'/') || (line.count < 10 && first->value >= 1000))) {
            line.price = Price::Outright;
            line.points = first->value;
        }
        return line.isPriced();
    }

    RowKind kindOfPrice(const ListLine& line) const {
        if (unit_ < 0 || closed_)
            return RowKind::Total;
        const ListLine& unit = lines_[unit_];
        const bool endsBlock = endsUnitsWithCosts_ && at_ > unit_ + 1 && !line.afterBlank;
        const bool hasOwn = unit.price >= Price::Outright && !endsBlock;
        return hasOwn || (line.afterBlank && !endsUnitsWithCosts_ && at_ + 1 == lines_.size()) ? RowKind::Total
                                                                                               : RowKind::Cost;
    }

    /// Where a line's words tell whether it is troops.
    RowKind kindAmongBases(const ListLine& line) const {
        const bool isDeeper = unit_ >= 0 && line.depth > lines_[unit_].depth;
        if (words_.isCommander(line.words) && !(isDeeper && words_.ofUnits().read(line.words).isKit()))
            return RowKind::Commander;
        if (at_ > 0 && lines_[at_ - 1].kind == RowKind::Commander && words_.ofCommands().read(line.words).isWhole())
            return RowKind::Commander;
        if (line.frame != Frame::None && line.count == 0)
            return begun_ || !line.isPriced() ? RowKind::Section : RowKind::Other;
        if (words_.givesTroops(line.words)) {
            const bool isGuess = !words_.ofUnits().read(line.words).doubts.isEmpty();
            if (line.count == 0 && !line.isPriced() && isGuess && line.kit.isEmpty() && next().count > 0)
                return begun_ || at_ > 0 ? RowKind::Section : RowKind::Other;
            if (at_ == 0 && line.count == 0 && !words_.ofUnits().read(line.words).isWhole() &&
                (next().afterBlank || commandLabelIn(next().text)))
                return RowKind::Other;
            const bool completes = isDeeper && line.count <= 1 && lines_[at_ - 1].kind == RowKind::Unit;
            return completes ? RowKind::Kit : RowKind::Unit;
        }
        if (unit_ >= 0 && (isDeeper || words_.ofUnits().read(line.words).isKit()) &&
            line.count <= lines_[unit_].count + 1)
            return RowKind::Kit;
        const bool isCompleted = next().depth > line.depth && words_.givesTroops(next().words);
        if (line.count > 0 && line.count < horizon)
            return RowKind::Unit;
        if (isCompleted && next().count <= 1 && begun_)
            return RowKind::Unit;
        return line.isPriced() && begun_ && !ended_ ? RowKind::Unit : RowKind::Other;
    }

    RowKind kindAmongModels(const ListLine& line) const {
        const bool isDeeper = unit_ >= 0 && line.depth > lines_[unit_].depth && line.frame == Frame::None &&
                              (!line.afterBlank || line.count == 0 || !line.isPriced());
        if (isDeeper && !standsAlone(line))
            return kindOfPart(line);
        if (isHeading(line))
            return RowKind::Section;
        if (unit_ >= 0 && goesOn(line))
            return kindOfPart(line);
        if (std::ranges::none_of(line.name, [](QChar letter) { return letter.isLetter(); }))
            return RowKind::Other;
        const bool isSentence = line.name.count(u' ') >= longestName;
        if (line.count > 0 && line.isPriced() && !isSentence)
            return RowKind::Unit;
        const bool isTalk = ended_ && !isOnlyPrice(next()) && !totalFollows() &&
                            (line.price < Price::Outright || line.words.count(u' ') >= longestName);
        if (isSentence || isTalk)
            return RowKind::Other;
        if (line.count > 0 || line.isPriced())
            return RowKind::Unit;
        return kindOfBareLine(line);
    }

    /// Troops that are listed under their commander, and are no part of him.
    bool standsAlone(const ListLine& line) const {
        const ListLine& above = lines_[unit_];
        return line.count > 2 && line.isPriced() && above.isPriced() && above.price != Price::Exported &&
               line.count != above.count && line.points >= cheapestModel * line.count && !line.name.isEmpty() &&
               !sharesStem(line.name, above.name) && !isKit(line, above);
    }

    bool totalFollows() const {
        return std::any_of(lines_.begin() + at_ + 1, lines_.begin() + qMin(lines_.size(), at_ + horizon),
                           [](const ListLine& line) { return saysTotal(line.name); });
    }

    bool isHeading(const ListLine& line) const {
        if (line.frame == Frame::Signs && line.count == 0)
            return true;
        if (line.count > 0)
            return false;
        if (!words_.isSection(line.words))
            return line.frame == Frame::Hashes && !line.isPriced() && !looksLikePart(next(), line);
        // "Elephants - 200" may be a unit.
        const Reading said = words_.ofUnits().read(line.words);
        const bool isSingular =
            !line.name.endsWith(u's', Qt::CaseInsensitive) && said.fields.contains(words_.lore().roleKey);
        if (isSingular)
            return false;
        if (!said.fields.contains(words_.lore().troopsKey) && !said.isKit())
            return true;
        return line.isPriced() ? sumsUpWhatFollows(at_)
                               : !looksLikePart(next(), line) && (next().count > 0 || next().isPriced());
    }

    bool looksLikePart(const ListLine& line, const ListLine& unit) const {
        if (line.afterBlank && line.profile.isEmpty())
            return false;
        return isOnlyPrice(line) || line.name.isEmpty() || cutter_.headsProfile(line.text) ||
               (!line.profile.isEmpty() && line.count == 0 && !line.isPriced()) || isKit(line, unit);
    }

    /// "Shields, musician", but not "20 Pikes - 200".
    bool isKit(const ListLine& line, const ListLine& unit) const {
        const Vocabulary& vocabulary = words_.ofUnits();
        if (line.isPriced() && (words_.isSection(line.name) ||
                                (unit.isPriced() && line.points > unit.points && unit.price >= Price::Outright)))
            return false;
        if (vocabulary.read(line.text).isKit() && line.count == 0)
            return true;
        const bool asCounted = line.count > 0 && !vocabulary.read(line.name).isWhole() &&
                               vocabulary.read(QString::number(line.count) + u' ' + line.name).isKit();
        if (asCounted)
            return true;
        if (line.count > 1 && (line.count != unit.count || line.points >= cheapestModel * line.count))
            return false;
        return vocabulary.read(line.name).isKit() ||
               (line.count == 0 && line.hasColon && line.price != Price::Exported &&
                vocabulary.read(line.name + ": " + line.kit.section(u',', 0, 0)).isKit());
    }

    /// Whether a line that is no deeper than the unit above still belongs to it.
    bool goesOn(const ListLine& line) const {
        const ListLine& unit = lines_[unit_];
        if (!line.profile.isEmpty() && line.count == 0 && !line.isPriced())
            return true;
        if (line.afterBlank || closed_ || line.frame != Frame::None || line.depth < unit.depth)
            return false;
        if (looksLikePart(line, unit))
            return true;
        if (line.count > 0 || line.price == Price::Exported)
            return false;
        if (unit.price == Price::Exported && (line.hasColon || line.price <= Price::Basic) && line.frame == Frame::None)
            return true;
        if (line.name.front().isLower() && unit.name.left(1) == unit.name.left(1).toUpper())
            return true;
        if (endsUnitsWithCosts_ && unit.price != Price::Outright && unit.price != Price::Exported)
            return true;
        if (line.isPriced() || !hasKit())
            return line.price == Price::Bare && line.points < cheapestModel;
        // Among lines that have all their points, one with none is no unit. In a list with no points it may well be.
        return unit.isPriced() ? !(line.name == line.name.toUpper() || line.source.trimmed().endsWith(u':'))
                               : !words_.ofUnits().read(line.name, Care::Loose).namesTroops && line.depth == 0;
    }

    bool hasKit() const { return !words_.lore().unitTerms.isEmpty(); }

    RowKind kindOfPart(const ListLine& line) const {
        if (isOnlyPrice(line))
            return RowKind::Cost;
        const ListLine& unit = lines_[unit_];
        if (unit.count > 0 || line.depth > lines_[unit_ + 1].depth)
            return RowKind::Kit;
        const bool isNamesake = sharesStem(line.name, unit.name);
        if (line.count == 0) // a champion, whose line lists what he carries
            return line.hasColon && isNamesake && line.depth > unit.depth ? RowKind::Models : RowKind::Kit;
        const bool isKnown = words_.ofUnits().read(QString::number(line.count) + u' ' + line.name).isKit();
        return line.name.isEmpty() || (line.hasColon && line.depth > unit.depth) ||
                       (!isKnown && (isNamesake || line.count > 2))
                   ? RowKind::Models
                   : RowKind::Kit;
    }

    /// With no count and no price.
    RowKind kindOfBareLine(const ListLine& line) const {
        const Reading named = words_.ofUnits().read(line.name, Care::Loose);
        const bool hasParts =
            looksLikePart(next(), line) || (next().depth > line.depth && !next().afterBlank && !next().isPriced() &&
                                            (next().count == 0 || sharesStem(next().name, line.name)));
        const bool costFollows = endsUnitsWithCosts_ && !next().afterBlank && next().count == 0 && !next().isPriced() &&
                                 !words_.isSection(next().words) && at_ > 0;
        if (hasParts || costFollows || !line.profile.isEmpty() ||
            words_.ofUnits().read(line.kit.section(u',', 0, 0)).isWhole())
            return RowKind::Unit;
        if (named.namesTroops && (named.isWhole() || begun_))
            return RowKind::Unit;
        if (line.hasColon && readNumber(line.kit.section(u' ', 0, 0)) && line.kit.contains(u' '))
            return RowKind::Unit;
        if (!begun_)
            return RowKind::Other;
        return line.kit.isEmpty() && (next().count > 0 || next().isPriced()) && !saysTotal(next().name) && hasKit()
                   ? RowKind::Section
               : hasKit() ? RowKind::Other
                          : RowKind::Unit;
    }

    /// Whether the units right after this line add up to its points.
    bool sumsUpWhatFollows(qsizetype index) const {
        double sum = 0;
        int depth = -1;
        for (qsizetype later = index + 1; later < qMin(lines_.size(), index + horizon); ++later) {
            const ListLine& line = lines_[later];
            if (!line.isPriced() || (depth >= 0 && line.depth > depth))
                continue;
            depth = line.depth;
            sum += line.points;
            if (sum >= lines_[index].points)
                break;
        }
        return sum == lines_[index].points;
    }

    /// "Total: 190" under each unit is that unit's cost.
    void findUnitTotals() {
        QList<qsizetype> found;
        int units = 0;
        int sections = 0;
        for (qsizetype index = 0; index < lines_.size(); ++index) {
            const OutlinedLine& line = lines_[index];
            units += line.kind == RowKind::Unit && (line.count > 0 || index > 0 || !line.isPriced());
            if (line.kind != RowKind::Total)
                continue;
            const bool follows =
                index > 0 && (lines_[index - 1].kind == RowKind::Unit || isPart(lines_[index - 1].kind));
            if (units == 1 && follows)
                found << index;
            sections += std::exchange(units, 0) > 1;
        }
        for (const qsizetype index : found.size() > qMax(1, sections) ? found : QList<qsizetype>())
            lines_[index].kind = RowKind::Cost;
    }

    /// "THE LEFT - 357", before units that come to as much.
    void findSubtotals() {
        for (qsizetype index = 1; index + 1 < lines_.size(); ++index) {
            OutlinedLine& line = lines_[index];
            const bool standsOut =
                line.frame != Frame::None || line.name == line.name.toUpper() || lines_[index + 1].depth > line.depth;
            if (line.kind == RowKind::Unit && line.count == 0 && line.kit.isEmpty() && line.isPriced() && standsOut &&
                !byBases_ && lines_[index + 1].kind == RowKind::Unit && sumsUpWhatFollows(index))
                line.kind = RowKind::Section;
        }
    }

    bool hasRealParts(qsizetype index) const {
        return index + 1 < lines_.size() && isPart(lines_[index + 1].kind) &&
               (lines_[index + 1].depth > lines_[index].depth || looksLikePart(lines_[index + 1], lines_[index]));
    }

    /// "738 points", under the last unit of a list whose others have no such line.
    void findLoneTotal() {
        const auto isCost = [](const OutlinedLine& line) { return line.kind == RowKind::Cost; };
        const auto cost = std::ranges::find_if(lines_, isCost);
        const auto isUnit = [](const OutlinedLine& line) { return line.kind == RowKind::Unit && line.isPriced(); };
        if (std::ranges::count_if(lines_, isCost) != 1 || std::any_of(cost, lines_.end(), isUnit))
            return;
        double sum = 0;
        for (auto line = lines_.begin(); line != cost; ++line)
            sum += isUnit(*line) ? line->points : 0;
        if (std::count_if(lines_.begin(), cost, isUnit) > 1 && cost->points >= sum)
            cost->kind = RowKind::Total;
    }

    /// From the first real unit upwards: a line that costs about as much as all below it is the army.
    void findTitles() {
        constexpr int longestHead = 12;
        double below = 0;
        int units = 0;
        qsizetype first = lines_.size();
        for (qsizetype index = lines_.size() - 1; index >= 0; --index) {
            OutlinedLine& line = lines_[index];
            const bool isWhole =
                line.isPriced() && line.kind == RowKind::Unit && index < longestHead &&
                (line.count == 0 || line.count > horizon) && !hasRealParts(index) &&
                !words_.ofUnits().read(line.kit).isWhole() &&
                ((line.points == below && (units > 1 || (units == 1 && line.price == Price::Exported))) ||
                 (line.points >= smallestArmy && units > 0 && line.points >= 0.8 * below));
            // "2000 Romans".
            if (isWhole || (line.kind == RowKind::Unit && index == 0 && line.count >= smallestArmy)) {
                line.kind = RowKind::Other;
                for (qsizetype next = index + 1;
                     next < lines_.size() && (isPart(lines_[next].kind) || lines_[next].isTrim); ++next)
                    lines_[next].kind = RowKind::Other;
            }
            if (line.kind == RowKind::Unit)
                first = index;
            units += line.kind == RowKind::Unit;
            below += line.kind == RowKind::Unit ? line.points : 0;
        }
        bool named = false;
        for (qsizetype index = 0; index < first; ++index) {
            OutlinedLine& line = lines_[index];
            const bool isFramed = line.kind == RowKind::Section && !words_.isSection(line.words) && !named;
            line.isTitle = !line.isTrim && (line.kind == RowKind::Other || isFramed);
            line.kind = line.isTitle ? RowKind::Other : line.kind;
            named |= line.isTitle || line.kind == RowKind::Section;
        }
    }

    const ListWords& words_;
    const LineCutter& cutter_;
    bool byBases_;
    /// Each unit takes several lines, of which the last is its cost alone.
    bool endsUnitsWithCosts_;
    QList<OutlinedLine> lines_;
    qsizetype at_ = 0;
    qsizetype unit_ = -1; ///< to which the next line may belong
    bool closed_ = false; ///< that unit has had its cost
    bool begun_ = false;
    bool inSettings_ = false;
    bool ended_ = false; ///< by a total, after which people comment
};

} // namespace

QList<OutlinedLine> outline(const QList<ListLine>& lines, const ListWords& words, const LineCutter& cutter) {
    return Outliner(lines, words, cutter).run();
}

} // namespace adjutant::roster
