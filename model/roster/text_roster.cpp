#include "model/roster/text_roster.h"

#include "model/roster/cells.h"
#include "model/roster/list_outline.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

using Price = ListLine::Price;

/// Points are agreed in multiples of this.
constexpr int roundPoints = 50;

QString spelt(double number) {
    return Value(number).spelling();
}

/// The lines of a unit: its own, and then its parts.
using Group = QList<OutlinedLine*>;

class ListTable {
public:
    ListTable(QList<OutlinedLine> lines, const ListWords& words, const RuleSet& rules)
        : lines_(std::move(lines)), words_(words), rules_(rules), byUnits_(rules.info().strengthAsPips) {
        for (OutlinedLine& line : lines_) {
            if (line.kind == RowKind::Unit)
                groups_ << Group{&line};
            else if (isPart(line.kind) && !groups_.isEmpty())
                groups_.last() << &line;
        }
    }

    /// A count or a price here and there does not make prose a list.
    bool isList() const {
        const auto sure = std::ranges::count_if(groups_, [&](const Group& group) {
            return std::ranges::any_of(group, [](const OutlinedLine* line) { return line->price > Price::Bare; }) ||
                   (group.first()->count > 0 && group.first()->isPriced()) || words_.givesTroops(group.first()->words);
        });
        return sure > 0 ||
               std::ranges::count_if(groups_, [](const Group& group) { return group.first()->count > 0; }) > 1;
    }

    Preview run() {
        for (const Group& group : std::as_const(groups_))
            settle(group);
        const bool hasCopies = std::ranges::any_of(
            lines_, [](const OutlinedLine& line) { return line.kind == RowKind::Unit && line.copies > 0; });
        QList<Role> roles{byUnits_ ? Role::Copies : Role::Strength, Role::Name, Role::Points, Role::Traits};
        if (hasCopies && !loreOf(rules_).unitIsOneBase)
            roles.insert(byUnits_ ? 1 : 0, byUnits_ ? Role::Strength : Role::Copies);
        preview_ =
            textPreview(rules_, roles,
                        std::ranges::any_of(lines_, [](const OutlinedLine& line) { return !line.profile.isEmpty(); }));
        readTotals();
        readTitle();
        for (const Group& group : std::as_const(groups_))
            price(group);
        for (const OutlinedLine& line : std::as_const(lines_))
            preview_.rows << rowOf(line);
        return preview_;
    }

private:
    /// Finds a unit's count and cost, if its own line lacks them.
    void settle(const Group& group) {
        OutlinedLine& head = *group.first();
        const auto is = [](RowKind kind) { return [kind](const OutlinedLine* line) { return line->kind == kind; }; };
        if (head.count == 0 && !byUnits_ && std::ranges::none_of(group, is(RowKind::Models)))
            head.count = countInKit(group);
        if (head.count > 0)
            dropOwnModels(head);
        // "Milites (12)", with their cost below.
        if (head.count == 0 && head.price == Price::Basic && group.last()->kind == RowKind::Cost && head.points >= 2 &&
            head.points < roundPoints && 3 * head.points <= group.last()->points &&
            std::ranges::count_if(group, [](const OutlinedLine* line) { return line->isPriced(); }) == 2) {
            head.count = static_cast<int>(std::exchange(head.points, 0));
            head.price = Price::None;
        }
        // A champion is counted only beside the others.
        const bool hasCounted = std::ranges::any_of(
            group, [](const OutlinedLine* line) { return line->kind == RowKind::Models && line->count > 0; });
        for (OutlinedLine* line : group)
            if (line->kind == RowKind::Models && line->count == 0)
                std::tie(line->kind, line->count) =
                    hasCounted ? std::pair(RowKind::Models, 1) : std::pair(RowKind::Kit, 0);
        // "Level 4" has no price.
        for (OutlinedLine* line : group)
            if (line->kind == RowKind::Kit && line->price == Price::Bare &&
                !words_.ofUnits().read(line->words).isWhole())
                std::tie(line->words, line->price, line->points) = std::tuple(line->text, Price::None, 0);
        // One line, broken in two.
        if (!head.isPriced() && group.last()->kind == RowKind::Kit && group.last()->price == Price::Outright &&
            std::ranges::count_if(group, [](const OutlinedLine* line) { return line->isPriced(); }) == 1)
            group.last()->kind = RowKind::Cost;
        if (!hasProfiles(rules_) && !byUnits_ && head.countsTimes && head.copies == 0)
            head.copies = std::exchange(head.count, 0);
        const bool mayBeCount = head.price == Price::Bare || (head.price == Price::Basic && head.kitPoints == 0);
        if (head.count == 0 && mayBeCount && group.size() == 1 && head.points < roundPoints && head.doubt.isEmpty())
            head.doubt = msg("%1 may be a count or a cost, and was taken as a cost", head.points);
        if (head.count == 0 && hasProfiles(rules_) && head.doubt.isEmpty() && !head.name.endsWith(u's') &&
            std::ranges::none_of(group, is(RowKind::Models)))
            head.count = 1;
    }

    /// "Leader, 24x Spearman, Shield". A hero with two of something is still one.
    int countInKit(const Group& group) const {
        static const QRegularExpression counted(
            R"((?:^|[,:] (?=[0-9]+ ?[x×]))([0-9]{1,3})(?: ?[x×])? (\p{L}[^,:(]*+))");
        int most = 0;
        for (const OutlinedLine* line : group) {
            for (const auto& match : counted.globalMatch(line == group.first() ? line->kit : line->words)) {
                const int count = match.captured(1).toInt();
                const bool isOfSomething =
                    !words_.ofUnits().read(match.captured(2)).isWhole() &&
                    words_.ofUnits().read(match.captured(1) + u' ' + match.captured(2)).isWhole();
                if (!isOfSomething && (count > 2 || sharesStem(match.captured(2), group.first()->name)))
                    most = qMax(most, count);
            }
        }
        return most;
    }

    /// "24x Spearman" among the kit of the Spearmen says nothing more.
    static void dropOwnModels(OutlinedLine& head) {
        QStringList items = head.kit.split(", ");
        items.removeIf([&](const QString& item) {
            return item.startsWith(QString::number(head.count) + "x ") && sharesStem(item, head.name);
        });
        head.kit = items.join(", ");
    }

    /// Whether the prices on a unit's other lines come on top of its own, as far as its form tells.
    static bool addsParts(const Group& group) {
        return group.first()->price == Price::Basic || !group.first()->isPriced();
    }

    static double sumOf(const Group& group, bool withParts) {
        double sum = group.first()->points + (withParts ? group.first()->kitPoints : 0);
        for (const OutlinedLine* line : group.mid(1)) {
            if (line->kind == RowKind::Cost)
                return line->points;
            sum += withParts ? line->points + line->kitPoints : 0;
        }
        return sum;
    }

    void readTotals() {
        double usual = 0;
        double with = 0;
        double without = 0;
        for (const Group& group : std::as_const(groups_)) {
            usual += sumOf(group, addsParts(group));
            with += sumOf(group, true);
            without += sumOf(group, !group.first()->isPriced());
        }
        sum_ = usual;
        double ofSections = 0;
        OutlinedLine* last = nullptr;
        bool unitsBetween = false;
        bool isGrand = true;
        for (OutlinedLine& line : lines_) {
            if (line.kind == RowKind::Total) {
                isGrand = !last || !unitsBetween || line.points >= ofSections + usual / 2 || line.points == usual;
                ofSections += line.points;
                if (last)
                    std::tie(last->kind, last->isTrim) = std::pair(RowKind::Other, true);
                last = &line;
                unitsBetween = false;
            }
            unitsBetween |= line.kind == RowKind::Unit;
        }
        if (!last)
            return;
        const double total = isGrand ? last->points : ofSections;
        if (!isGrand)
            std::tie(last->kind, last->isTrim) = std::pair(RowKind::Other, true);
        preview_.statedPoints = Points::fromDouble(total);
        if (total != usual && (total == with || total == without))
            partsAreExtra_ = total == with;
    }

    void readTitle() {
        static const QRegularExpression label(R"(^(?:army|armée|liste?|army name|army list|name|nom|list name) ?: ?)",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression exported(R"(^(?:Army|Army Roster|Roster|Standard) \((.+)\)$)");
        for (const OutlinedLine& line : std::as_const(lines_)) {
            if (!line.isTitle || words_.isAside(line.name))
                continue;
            if (!title_ && !line.words.isEmpty()) {
                title_ = &line;
                const bool isSized = line.price > Price::Bare;
                preview_.name = QString(isSized ? line.words : line.text).remove(label).replace(exported, "\\1");
                readFieldsOfTitle(line);
            }
            if (line.price <= Price::Bare || line.points < sum_ / 2 || (sum_ == 0 && line.points < roundPoints))
                continue;
            const bool isRound = std::fmod(line.points, roundPoints) == 0;
            const bool isExported = line.price == Price::Exported && line.text.contains(u'[');
            if (!preview_.statedPoints && (isExported || !isRound || line.points == sum_) && sum_ > 0)
                preview_.statedPoints = Points::fromDouble(line.points);
            if (isRound && (!isExported || sum_ == 0))
                setPointsLimit(preview_.armyFields, line.points, rules_);
        }
    }

    /// "My 1500 point Romans", "List 60, Classical Greeks".
    void readFieldsOfTitle(const ListLine& line) {
        static const QRegularExpression size(R"(\b([0-9]{1,2}[05]0)[ -]?(?:pts?|points?)\b)");
        setPointsLimit(preview_.armyFields, size.match(line.words).captured(1).toDouble(), rules_);
        const Fields said = words_.ofArmies().read(QString(line.words).remove(size), Care::Loose).fields;
        for (const Question& field : rules_.info().armyFields)
            if (field.kind == AnswerKind::Words && said.contains(field.key))
                preview_.armyFields.insert(field.key, said[field.key]);
    }

    /// Leaves on each line the points that count.
    void price(const Group& group) const {
        OutlinedLine& head = *group.first();
        const bool adds = !head.isPriced() || partsAreExtra_.value_or(addsParts(group));
        if (!adds && head.price != Price::Exported && !preview_.statedPoints && head.doubt.isEmpty() &&
            sumOf(group, true) != sumOf(group, false))
            head.doubt = msg("its %1 points were taken to include those of its kit", head.points);
        for (OutlinedLine* line : group) {
            line->points += adds && line->kind != RowKind::Cost ? line->kitPoints : 0;
            if (line != &head && line->kind != RowKind::Cost && !adds)
                line->price = Price::None;
        }
    }

    Row rowOf(const OutlinedLine& line) const {
        if (&line == title_)
            return {.number = line.number, .kind = RowKind::Army, .source = line.source};
        QMap<Role, QString> cells{{Role::Points, line.isPriced() ? spelt(line.points) : QString()}};
        const QString count = line.count > 0 ? QString::number(line.count) : QString();
        const QString copies = line.copies > 0 ? QString::number(line.copies) : QString();
        if (line.kind == RowKind::Unit || line.kind == RowKind::Models || line.kind == RowKind::Other) {
            cells.insert({{Role::Name, line.name}, {Role::Traits, line.kit}});
            if (loreOf(rules_).unitIsOneBase)
                cells.insert(Role::Copies, line.copies > 0 ? QString::number(line.copies * line.count) : count);
            else if (byUnits_ && line.copies == 0)
                cells.insert(Role::Copies, count);
            else
                cells.insert({{Role::Copies, copies}, {Role::Strength, count}});
        } else if (line.kind == RowKind::Command) {
            const QString name = commandLabelIn(line.text)->name;
            const CommandLabel unpriced = commandLabelIn(line.words).value_or(CommandLabel());
            cells = {{Role::Name, name}, {Role::Traits, unpriced.rest}};
        } else if (line.kind == RowKind::Section) {
            cells = {{Role::Name, line.words}};
        } else if (line.kind == RowKind::Army) {
            cells = {{Role::Traits, words_.isAboutArmy(line.text) ? line.text : line.words}};
        } else if (line.kind == RowKind::Commander) {
            cells.insert(Role::Traits, line.words);
        } else if (line.kind != RowKind::Total) {
            // "Crew: 2" has no price.
            const bool isPlain =
                words_.ofUnits().read(line.text).isWhole() && !words_.ofUnits().read(line.words).isWhole();
            const bool isLabel =
                line.kind == RowKind::Cost && line.kit.isEmpty() && !words_.ofUnits().read(line.name).isKit();
            const bool isCaption = !line.profile.isEmpty() && !line.isPriced() && line.kit.isEmpty();
            if (isPlain)
                cells.clear();
            cells.insert(Role::Traits, isLabel || isCaption ? QString() : isPlain ? line.text : line.words);
        }
        return {.number = line.number,
                .cells = cellsFor(preview_, cells, line.profile),
                .taken = line.kind != RowKind::Other,
                .doubt = line.doubt,
                .kind = line.kind,
                .source = line.source,
                .isStray = line.kind == RowKind::Other && !line.isTrim};
    }

    QList<OutlinedLine> lines_;
    const ListWords& words_;
    const RuleSet& rules_;
    bool byUnits_;
    QList<Group> groups_;
    Preview preview_;
    const OutlinedLine* title_ = nullptr;
    double sum_ = 0;
    /// If the total tells.
    std::optional<bool> partsAreExtra_;
};

} // namespace

QList<NumberedLine> numberedLines(const QString& text) {
    QList<NumberedLine> lines;
    for (const QString& line : linesOf(text)) {
        const int number = lines.isEmpty() ? 1 : lines.last().number + 1;
        lines << NumberedLine{number, line};
    }
    return lines;
}

std::optional<Preview> previewOfList(const QList<NumberedLine>& lines, const RuleSet& rules) {
    const LineCutter cutter(rules);
    const ListWords words(rules);
    QList<ListLine> cut;
    int previous = 0;
    for (const auto& [number, text] : lines) {
        if (QStringView(text).trimmed().isEmpty())
            continue;
        for (const QString& piece : words.splitAtTroops(text)) {
            cut << cutter.cut(piece);
            cut.last().source = text;
            cut.last().number = number;
            cut.last().afterBlank = number > std::exchange(previous, number) + 1;
        }
        if (cut.size() > mostLines)
            refuseAsTooManyUnits();
    }
    // Some forums put a blank line after every line.
    if (cut.size() > 3 && std::ranges::all_of(cut.mid(1), &ListLine::afterBlank))
        for (qsizetype index = 1; index < cut.size(); ++index)
            cut[index].afterBlank = cut[index].number > cut[index - 1].number + 2 || index == 1;
    ListTable table(outline(cut, words, cutter), words, rules);
    return table.isList() ? std::optional(table.run()) : std::nullopt;
}

Preview textPreview(const RuleSet& rules, QList<Role> roles, bool withProfile) {
    Preview preview{.decimalMark = u'.', .isText = true};
    for (const Role role : std::as_const(roles))
        preview.columns << Column{role};
    for (const QString& key : withProfile ? profileKeys(rules) : QStringList())
        preview.columns << Column{Role::Field, key};
    preview.headings = headingsOf(preview.columns, rules);
    return preview;
}

QStringList cellsFor(const Preview& preview, const QMap<Role, QString>& cells, const QMap<QString, QString>& profile) {
    QStringList filled;
    for (const Column& column : preview.columns)
        filled << (column.role == Role::Field ? profile.value(column.field) : cells.value(column.role));
    return filled;
}

} // namespace adjutant::roster
