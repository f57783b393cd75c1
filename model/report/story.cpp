#include "model/report/story.h"

#include "model/army/army_face.h"
#include "model/battle/scenario.h"
#include "model/dice/dice_text.h"
#include "model/house/prices.h"
#include "model/report/board_figure.h"
#include "model/report/figures.h"
#include "model/report/prose.h"
#include "model/report/tally.h"
#include "model/rules/registry.h"
#include "model/table/mask.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDateTime>
#include <QImageReader>
#include <QLocale>

#include <algorithm>

namespace adjutant {
namespace {

using Kind = StoryBlock::Kind;

constexpr int unlikelyRollsTold = 5;
constexpr qsizetype lossesNamed = 4;

Text tellingOf(const UnlikelyRoll& unlikely) {
    constexpr double longestOdds = 1e6;
    const Roll& roll = unlikely.roll;
    const Text thrown = roll.dice.use == DiceUse::Sum ? Text::number(roll.value) : describe(roll);
    const Text shown = roll.dice.goal.isSet() ? msg("%1, and threw %2.", roll.dice.call(), thrown)
                                              : msg("%1: %2 on %3.", roll.dice.label, thrown, roll.dice.name());
    if (unlikely.chance * longestOdds < 1)
        return Text::sentences({shown, msg("Less than one chance in a million.")});
    return Text::sentences({shown, msg("About one chance in %1.", qRound(1 / unlikely.chance))});
}

class Teller {
public:
    Teller(const RuleSet& rules, const Journal& journal, const ReportOptions& options)
        : rules_(rules), journal_(journal), battle_(journal.battle()), mask_(battle_), figures_(rules, journal),
          photographs_(options.photographs), fullLog_(options.fullLog) {
        for (const UnlikelyRoll& roll : figures_.luck().leastLikely(unlikelyRollsTold))
            unlikely_.insert(roll.sequence, roll);
    }

    Story slip() {
        opening();
        const FinalTally tally = tallyOf(rules_, battle_);
        for (std::size_t side = 0; side < tally.sides.size(); ++side)
            if (!tally.fallen.at(side).isEmpty())
                add(Kind::Paragraph, msg("Lost by %1: %2.", tally.sides.at(side), tally.fallen.at(side)));
        add(Kind::Aside, Text::sentences({msg("%1.", rules_.info().name), optionsInForce()}));
        add(Kind::Heading, msg("Agreed by"));
        for (const QString& side : tally.sides)
            add(Kind::Subheading, msg("%1: %2", side, QString(40, u'_')));
        return story_;
    }

    Story tell() {
        opening();
        overview();
        forces();
        turnByTurn();
        luck();
        butchersBill();
        afterword();
        if (fullLog_)
            log();
        add(Kind::Aside, msg("Recorded with Adjutant."));
        return story_;
    }

private:
    void add(Kind kind, const Text& text, int side = -1) {
        if (!text.isEmpty())
            story_ << StoryBlock{.kind = kind, .text = mask_.say(text), .side = side};
    }
    void add(const QList<StoryLine>& lines) {
        if (!lines.isEmpty())
            story_ << StoryBlock{.kind = Kind::Lines, .lines = lines};
    }
    void addInPairs(const QList<Plot>& plots) {
        for (qsizetype first = 0; first < plots.size(); first += 2)
            story_ << StoryBlock{.kind = Kind::Plots, .plots = plots.mid(first, 2)};
    }
    bool isPlayed() const { return !journal_.inForce().isEmpty(); }

    QList<Unit> shownUnits(const Battle& battle, const RecordId& owner) const {
        QList<Unit> units = battle.unitsOf(owner);
        units.removeIf([this](const Unit& unit) { return mask_.hides(unit.id) || unit.is(status::merged); });
        return units;
    }

    void opening() {
        add(Kind::Title, toText(battle_));
        Text byline = msg("%1 against %2", sideWithPlayer(battle_.sides[0]), sideWithPlayer(battle_.sides[1]));
        if (journal_.size() > 0) {
            const QDate played = QDateTime::fromMSecsSinceEpoch(journal_.entry(1).time).date();
            byline = msg("%1 · %2", byline, QLocale().toString(played, "d MMMM yyyy"));
        }
        add(Kind::Byline, byline);
        add(Kind::Result, resultOf(battle_));
        const FinalTally tally = tallyOf(rules_, battle_);
        StoryTable table{{words("Turn %1", battle_.now.turn), tally.sides[0], tally.sides[1]}};
        for (const FinalTally::Line& line : tally.lines)
            table.rows << StoryTable::Row{{line.label, line.figures[0], line.figures[1]}, table.rows.isEmpty()};
        story_ << StoryBlock{.kind = Kind::Table, .table = table};
    }

    void overview() {
        if (!isPlayed())
            return;
        add(Kind::Paragraph, summary());
        const QList<Plot> course = figures_.course();
        addInPairs(course.first(1));
        addInPairs(course.mid(1));
    }

    Text summary() const {
        const QList<TurnRecord>& turns = figures_.turns();
        const auto lostIn = [](const TurnRecord& turn) { return turn.sides[0].lost + turn.sides[1].lost; };
        std::array<int, 2> lost{};
        for (const TurnRecord& turn : turns)
            lost = {lost[0] + turn.sides[0].lost, lost[1] + turn.sides[1].lost};
        QList<Text> sentences{plural(battle_.now.turn, "In %n turn, %1 lost %2 of %3, and %4 lost %5 of %6.",
                                     "In %n turns, %1 lost %2 of %3, and %4 lost %5 of %6.", battle_.sides[0], lost[0],
                                     lost[0] + turns.last().sides[0].strength, battle_.sides[1], lost[1],
                                     lost[1] + turns.last().sides[1].strength)};
        if (const TurnRecord& worst = *std::ranges::max_element(turns, {}, lostIn);
            turns.size() > 2 && lostIn(worst) > 0)
            sentences << msg("Turn %1 was the bloodiest, with %2 lost.", worst.turn, lostIn(worst));
        return Text::sentences(sentences);
    }

    void forces() {
        const Battle& start = journal_.start();
        add(Kind::Heading, msg("The forces"));
        for (int index = 0; index < 2; ++index) {
            const Side& side = battle_.sides[index];
            add(Kind::Subheading, sideWithPlayer(side), index);
            QList<StoryLine> lines;
            qsizetype units = 0;
            for (const Command& command : start.commandsOf(side.id)) {
                const QList<Unit> members = shownUnits(start, command.id);
                units += members.size();
                if (!members.isEmpty())
                    lines << StoryLine{.lead = words("%1:##lead", commanderOf(rules_, command)),
                                       .text = closed(rollCallOf(rules_, members))};
            }
            const auto hidden = std::ranges::count_if(start.unitsOf(side.id),
                                                      [this](const Unit& unit) { return mask_.hides(unit.id); });
            QList<Text> sums{
                plural(units, "%n unit.", "%n units."),
                msg("%1: %2.", rules_.info().strengthName, figures_.turns().first().sides.at(index).strength)};
            if (hidden > 0)
                sums << plural(hidden, "%n more is hidden.", "%n more are hidden.");
            else if (rules_.info().hasPoints)
                sums << msg(
                    "%1 points.",
                    pricedWith(ruleSet(start.rules), start.charts.cells)->army().points(armyOf(start, side.id)));
            add(Kind::Aside, Text::sentences(sums));
            add(lines);
        }
        add(Kind::Subheading, msg("Rules"));
        add(Kind::Paragraph, Text::sentences({msg("%1.", rules_.info().name), optionsInForce()}));
    }

    Text optionsInForce() const {
        QList<Text> chosen;
        for (const Option& option : rules_.info().options) {
            const Question& question = option.question;
            const Value value = battle_.options.value(question.key, question.fallback);
            if (question.kind != AnswerKind::YesNo)
                chosen << msg("%1 (%2)", question.label, question.describe(value));
            else if (value.toBool())
                chosen << question.label;
        }
        return chosen.isEmpty() ? msg("No optional rules.") : msg("Optional rules: %1.", Text::list(chosen));
    }

    /// Whether the turn took all that the unit had left.
    bool fellIn(const TurnRecord& turn, const UnitId& unit) const {
        const Board board = boards_.value(turn.turn);
        return std::ranges::any_of(board.sides[0].commands + board.sides[1].commands, [&](const BoardCommand& command) {
            return std::ranges::count(command.lost, unit, &UnitLabel::id) > 0;
        });
    }

    Text lossesIn(const TurnRecord& turn) const {
        QList<Text> sentences;
        for (int index = 0; index < 2; ++index) {
            const SideRecord& side = turn.sides.at(index);
            UnitIds fallen;
            UnitIds hurt;
            for (const UnitLoss& loss : side.losses)
                if (battle_.findUnit(loss.unit))
                    (fellIn(turn, loss.unit) ? fallen : hurt) << loss.unit;
            if (side.lost == 0)
                continue;
            const auto inOrder = [this](const UnitIds& units) {
                UnitIds listed;
                for (const Unit& unit : battle_.units)
                    if (units.contains(unit.id))
                        listed << unit.id;
                return namesOf(battle_, listed);
            };
            const Side& army = battle_.sides[index];
            if (!fallen.isEmpty() && !hurt.isEmpty())
                sentences << msg("%1 lost %2: the whole of %3, and part of %4.", army, side.lost, inOrder(fallen),
                                 inOrder(hurt));
            else if (hurt.isEmpty())
                sentences << msg("%1 lost %2: the whole of %3.", army, side.lost, inOrder(fallen));
            else if (hurt.size() > lossesNamed)
                sentences << msg("%1 lost %2, above all from %3.", army, side.lost, inOrder(hurt.first(lossesNamed)));
            else
                sentences << msg("%1 lost %2, from %3.", army, side.lost, inOrder(hurt));
        }
        return Text::sentences(sentences);
    }

    /// A note on no entry, written after the last action of a finished battle.
    bool isAfterword(const Entry& entry) const {
        return entry.kind == EntryKind::Note && entry.targets.isEmpty() && journal_.after(entry.sequence).over &&
               battle_.over;
    }

    /// Units that the same thing befell, one after another.
    struct Alike {
        qsizetype line = -1;
        QString lead; ///< with no unit's name in it, like `text`
        QString text;
        UnitIds units;
    };

    /// Tells the last line in the one before it, if they differ only in their unit.
    void gather(QList<StoryLine>& lines, Alike& alike, const Unit* unit) const {
        const QString blank(QChar::ObjectReplacementCharacter);
        const auto blanked = [&](QString said) { return said.replace(unit->tag + u' ' + unit->name, blank); };
        if (!unit || !blanked(lines.last().lead).contains(blank))
            return;
        const Alike next{lines.size() - 1, blanked(lines.last().lead), blanked(lines.last().text), {unit->id}};
        if (next.line != alike.line + 1 || next.lead != alike.lead || next.text != alike.text ||
            alike.units.contains(unit->id)) {
            alike = next;
            return;
        }
        alike.units << unit->id;
        lines.removeLast();
        const auto filled = [&](QString said) {
            said.replace(blank, mask_.say(namesOf(battle_, alike.units)));
            return said.left(1).toUpper() + said.mid(1);
        };
        lines.last().lead = filled(alike.lead);
        lines.last().text = filled(alike.text);
    }

    QList<StoryLine> eventsOf(const TurnRecord& turn) {
        QList<StoryLine> lines;
        Alike alike;
        for (const int sequence : turn.entries) {
            const Entry& whole = journal_.entry(sequence);
            const bool starred = journal_.isStarred(sequence);
            if (whole.kind == EntryKind::Note) {
                (isAfterword(whole) ? afterword_ : lines)
                    << StoryLine{.kind = StoryLine::Kind::Quotation, .text = mask_.say(whole.details)};
            } else if (whole.turningPoint || starred || unlikely_.contains(sequence) || isCommentedOn(sequence)) {
                const Entry entry = mask_(whole);
                const Text odds = unlikely_.contains(sequence) ? tellingOf(unlikely_[sequence]) : Text();
                lines << StoryLine{starred ? StoryLine::Kind::Starred : StoryLine::Kind::Event, closed(entry.title),
                                   closed(Text::sentences({causeOf(whole), entry.details, odds}))};
                const bool standsOut = starred || !odds.isEmpty() || isCommentedOn(sequence);
                gather(lines, alike, standsOut ? nullptr : battle_.findUnit(entry.subject));
            }
        }
        return lines;
    }

    /// With its full stop.
    QString closed(const Text& text) const {
        const QString said = mask_.say(withTags(battle_, text));
        return said.isEmpty() || QStringView(u".!?").contains(said.back()) ? said : said + u'.';
    }

    /// Why the ruling fell due: "Under fire from Howitzers".
    Text causeOf(const Entry& entry) const {
        if (entry.due == 0 || entry.kind != EntryKind::Ruling || mask_.isSecret(entry))
            return {};
        const Battle before = journal_.before(entry.sequence);
        const Due* due = before.findDue(entry.due);
        return due && !mask_.isNamedIn(due->why) ? due->why : Text();
    }

    bool isCommentedOn(int sequence) const {
        return commented_.contains(sequence) && journal_.entry(sequence).kind == EntryKind::Ruling;
    }

    void addPhotographs(const std::function<bool(const ReportPhotograph&)>& wanted) {
        for (const ReportPhotograph& photograph : std::as_const(photographs_))
            if (wanted(photograph))
                story_ << StoryBlock{.kind = Kind::Photograph, .text = photograph.caption, .photograph = photograph};
        photographs_.removeIf(wanted);
    }

    void addBoard(int turn) {
        if (const auto board = boards_.constFind(turn); board != boards_.cend())
            story_ << StoryBlock{.kind = Kind::Board, .text = fightsOn(*board).toString(), .board = *board};
    }

    void turnByTurn() {
        if (!isPlayed())
            return;
        add(Kind::Heading, msg("How it went"));
        boards_ = boardsByTurn(rules_, journal_);
        const QList<TurnRecord> turns = figures_.turns().mid(1);
        for (const TurnRecord& turn : turns)
            for (const int sequence : turn.entries)
                if (const Entry& entry = journal_.entry(sequence); entry.kind == EntryKind::Note)
                    commented_ << entry.targets.value(0);
        QList<int> quiet;
        const auto tellQuietTurns = [&] {
            if (quiet.isEmpty())
                return;
            add(Kind::Subheading,
                quiet.size() == 1 ? msg("Turn %1", quiet.first()) : msg("Turns %1 to %2", quiet.first(), quiet.last()));
            add(Kind::Aside, msg("No losses."));
            addBoard(quiet.last());
            quiet.clear();
        };
        for (const TurnRecord& turn : turns) {
            const auto isOfThisTurn = [&](const ReportPhotograph& photograph) {
                return photograph.entry > 0 && photograph.entry <= journal_.size() &&
                       journal_.entry(photograph.entry).moment.turn == turn.turn;
            };
            const QList<StoryLine> events = eventsOf(turn);
            const Text losses = lossesIn(turn);
            if (events.isEmpty() && losses.isEmpty() && std::ranges::none_of(photographs_, isOfThisTurn)) {
                quiet << turn.turn;
                continue;
            }
            tellQuietTurns();
            add(Kind::Subheading, msg("Turn %1", turn.turn));
            add(events);
            add(Kind::Paragraph, losses);
            addPhotographs(isOfThisTurn);
            addBoard(turn.turn);
        }
        tellQuietTurns();
    }

    void luck() {
        const QList<Plot> tests = figures_.tests();
        const QList<Plot> dice = figures_.dice();
        if (tests.isEmpty() && dice.isEmpty())
            return;
        add(Kind::Heading, msg("Were the dice to blame?"));
        addInPairs(tests);
        addInPairs(dice);
        QList<StoryLine> lines;
        for (const UnlikelyRoll& roll : figures_.luck().leastLikely(unlikelyRollsTold)) {
            const Entry& entry = journal_.entry(roll.sequence);
            lines << StoryLine{.lead = closed(msg("Turn %1: %2", entry.moment.turn, entry.title)),
                               .text = mask_.say(tellingOf(roll))};
        }
        if (lines.isEmpty())
            return;
        add(Kind::Subheading, msg("The least likely rolls"));
        add(lines);
        add(Kind::Aside, msg("Among so many rolls, a few long shots are to be expected."));
    }

    StoryTable::Row billRow(const QString& name, const QList<Unit>& units, const QString& fate, bool isHeading) const {
        int start = 0;
        int left = 0;
        for (const Unit& unit : units) {
            start += unit.startStrength();
            left += standingStrength(unit);
        }
        const QString lost = start > left ? QString::number(start - left) : "–";
        return {{name, QString::number(start), lost, QString::number(left), fate}, isHeading};
    }

    QString fateOf(const Unit& unit) const {
        QStringList fates;
        for (const StatusKind& kind : rules_.info().statuses)
            if (unit.is(kind.id) && (kind.offTable || unit.onTable()))
                fates << kind.name.toString();
        const bool fled = standingStrength(unit) == 0 && unit.strength() > 0;
        return fled ? words("%1, with %2 left", fates.join(", "), unit.strength()) : fates.join(", ");
    }

    void butchersBill() {
        if (!isPlayed())
            return;
        add(Kind::Heading, msg("The butcher's bill"));
        for (int index = 0; index < 2; ++index) {
            const Side& side = battle_.sides[index];
            StoryTable table{
                {words("Unit"), words("At the start"), words("Lost##column"), words("Left##remaining"), words("Fate")},
                {1, 2, 3}};
            for (const Command& command : battle_.commandsOf(side.id)) {
                const QList<Unit> units = shownUnits(battle_, command.id);
                if (units.isEmpty())
                    continue;
                const bool turned = journal_.start().sideOf(command.id) != side.id;
                table.rows << billRow(command.name, units, turned ? words("Changed sides") : QString(), true);
                for (const Unit& unit : units)
                    table.rows << billRow(mask_.say(battle_.labelOf(unit.id)), {unit}, fateOf(unit), false);
            }
            table.rows << billRow(words("In all"), shownUnits(battle_, side.id), {}, true);
            add(Kind::Subheading, toText(side), index);
            story_ << StoryBlock{.kind = Kind::Table, .table = table};
        }
        add(Kind::Aside, msg("A unit that has left the table counts as lost in full."));
    }

    void afterword() {
        if (afterword_.isEmpty() && photographs_.isEmpty())
            return;
        add(Kind::Heading, afterword_.isEmpty() ? msg("Photographs") : msg("Afterwards"));
        add(afterword_);
        addPhotographs([](const ReportPhotograph&) { return true; });
    }

    void log() {
        add(Kind::Heading, msg("The full log"));
        for (const TurnRecord& turn : figures_.turns().mid(1)) {
            StoryTable table{{words("No.##entry"), words("What happened"), words("Dice")}, {0}};
            bool lastIsBarePhase = false; // one in which nothing happens is not worth a line
            for (const int sequence : turn.entries) {
                const Entry entry = mask_(journal_.entry(sequence));
                if (lastIsBarePhase && entry.kind == EntryKind::Phase)
                    table.rows.removeLast();
                lastIsBarePhase = entry.kind == EntryKind::Phase && entry.details.isEmpty();
                table.rows << StoryTable::Row{{QString::number(sequence),
                                               mask_.say(Text::sentences({entry.title, entry.details})), diceOf(entry)},
                                              entry.kind == EntryKind::Phase};
            }
            add(Kind::Subheading, msg("Turn %1", turn.turn));
            story_ << StoryBlock{.kind = Kind::Table, .table = table};
        }
    }

    const RuleSet& rules_;
    const Journal& journal_;
    const Battle& battle_;
    Mask mask_;
    Figures figures_;
    QList<ReportPhotograph> photographs_; // those not yet placed
    bool fullLog_;
    QHash<int, UnlikelyRoll> unlikely_;
    QSet<int> commented_;
    QMap<int, Board> boards_;
    QList<StoryLine> afterword_;
    Story story_;
};

/// A drawing such as SVG could refer to other files.
bool isPhotograph(const QImageReader& reader) {
    return QList<QByteArray>{"jpeg", "png", "webp"}.contains(reader.format());
}

bool isOnItsSide(const QImageReader& reader) {
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
}

} // namespace

Story storyOf(const RuleSet& rules, const Journal& journal, const ReportOptions& options) {
    Teller teller(rules, journal, options);
    return options.slip ? teller.slip() : teller.tell();
}

QImage pictureOf(QByteArray bytes, QSize largest) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!isPhotograph(reader))
        return {};
    if (isOnItsSide(reader))
        largest.transpose();
    if (const QSize size = reader.size(); size.boundedTo(largest) != size)
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage read = reader.read();
    // An image keeps its file's comments, and would write them again.
    QImage bare = QImage(read.constBits(), read.width(), read.height(), read.bytesPerLine(), read.format()).copy();
    bare.setColorTable(read.colorTable());
    bare.setColorSpace(read.colorSpace());
    return bare;
}

QSize pictureSizeOf(QByteArray bytes) {
    QBuffer buffer(&bytes);
    const QImageReader reader(&buffer);
    if (!isPhotograph(reader))
        return {};
    return isOnItsSide(reader) ? reader.size().transposed() : reader.size();
}

Text resultOf(const Battle& battle) {
    return battle.over ? battle.result : msg("Unfinished: %1", battle.describe(battle.now));
}

Text sideWithPlayer(const Side& side) {
    const QString player = side.get(field::player);
    return player.isEmpty() ? toText(side) : msg("%1 (%2)", side, player);
}

QString diceOf(const Entry& entry) {
    QStringList rolls;
    for (const Roll& roll : entry.answers.rolls)
        rolls << (roll.source == RollSource::Program
                      ? words("%1: %2 (rolled by Adjutant)", roll.dice.label, describe(roll))
                      : words("%1: %2", roll.dice.label, describe(roll)));
    return rolls.join("; ");
}

} // namespace adjutant
