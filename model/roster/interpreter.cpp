// From the rows of a preview to an army.
#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"
#include "model/roster/list_words.h"
#include "model/roster/unit_reader.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

/// What the two readers of rows share.
class ArmyReader {
protected:
    ArmyReader(const Preview& preview, const RuleSet& rules, Imported& read)
        : preview_(preview), rules_(rules), read_(read), army_(read.army), rows_(preview, rules, read) {}

    /// Moves to the row. False if it is left out, or cannot be trusted.
    bool enter(qsizetype index) {
        rows_.moveTo(index);
        const Row& row = rows_.row();
        if (row.taken && !row.fault.isEmpty())
            rows_.refuse(row.fault);
        else if (row.taken && !row.doubt.isEmpty())
            rows_.warn(row.doubt);
        return row.taken && row.fault.isEmpty();
    }

    void addUnits(const Unit& unit, int copies) {
        if (copies == 0)
            read_.warnings << msg("%1 was left out: it counts no units", rows_.place());
        if (army_.units.size() + copies > limits::unitsInArmy) {
            rows_.refuse(msg("more than the limit of %1 units an army", limits::unitsInArmy));
            return;
        }
        read_.outcomes[rows_.index()].firstUnit = army_.units.size();
        read_.outcomes[rows_.index()].units = copies;
        army_.units += QList<Unit>(copies, unit);
    }

    const Preview& preview_;
    const RuleSet& rules_;
    Imported& read_;
    Army& army_;
    RowReader rows_;
};

/// Our own table, in which a column says what each row is and nothing is guessed.
class ExactReader : ArmyReader {
public:
    ExactReader(const Preview& preview, const RuleSet& rules, Imported& read) : ArmyReader(preview, rules, read) {}

    void run() {
        unitFields_ << field::statedPoints;
        for (const bool units : {false, true}) { // commands first, so that units find theirs
            for (qsizetype index = 0; index < preview_.rows.size(); ++index) {
                const QString kind = foldedWords(preview_.rows[index].cell(preview_.columnOf(Role::Kind)));
                if (units != (kind != "army" && kind != "command") || !enter(index))
                    continue;
                if (units)
                    readUnit();
                else if (kind == "command")
                    readCommand();
                else
                    readRecord(army_, rules_.info().armyFields);
            }
        }
        army_.name = preview_.name;
        rows_.sumUp();
    }

private:
    template <class IdType>
    void readRecord(Identified<IdType>& record, const QList<Question>& fields) {
        record.id = IdType(rows_.cell(Role::Id));
        record.name = rows_.name();
        rows_.readFields(record, fields);
    }

    void readCommand() {
        Command command;
        readRecord(command, rules_.info().commandFields);
        commandIds_.insert(command.name, commandIds_.value(command.name, command.id));
        commandIds_.insert(command.id, command.id);
        army_.commands << command;
    }

    void readUnit() {
        Unit unit;
        unit.type = rows_.cell(Role::TroopType);
        readRecord(unit, unitFields_);
        unit.tag = rows_.cell(Role::Tag);
        unit.command = CommandId(commandNamed(rows_.cell(Role::Command)));
        if (const auto strength = rows_.number(Role::Strength, field::strength))
            unit.fields.insert(field::strength.key, *strength);
        addUnits(unit, 1);
    }

    /// A blank stays with the command above.
    QString commandNamed(const QString& name) {
        if (name.isEmpty())
            return army_.units.isEmpty() ? QString() : QString(army_.units.last().command);
        if (commandIds_.value(name).isEmpty()) {
            auto found = std::ranges::find(army_.commands, name, &Command::name);
            if (found == army_.commands.end()) {
                army_.commands.emplace_back().name = name;
                found = army_.commands.end() - 1;
            }
            found->id = CommandId("added-" + QString::number(found - army_.commands.begin() + 1));
            commandIds_.insert(name, found->id);
        }
        return commandIds_[name];
    }

    QList<Question> unitFields_ = unitFieldsOf(rules_);
    QHash<QString, QString> commandIds_;
};

/// Anybody else's list, from the top down.
class ListReader : ArmyReader {
public:
    ListReader(const Preview& preview, const RuleSet& rules, Imported& read)
        : ArmyReader(preview, rules, read), lore_(loreOf(rules)), words_(rules), units_(preview, rules, rows_, read) {}

    void run() {
        army_.fields = preview_.armyFields;
        for (qsizetype index = 0; index < preview_.rows.size(); ++index) {
            const Row& row = preview_.rows[index];
            if (!isPart(row.kind) && (row.taken || row.kind == RowKind::Unit))
                owner_ = row.kind;
            // A unit has read its own parts, or taken them out with it.
            if ((!isPart(row.kind) || owner_ != RowKind::Unit) && enter(index))
                readRow();
        }
        for (qsizetype index = 0; index < leaders_.size(); ++index)
            finishCommand(index);
        rows_.sumUp();
        units_.sumUp();
    }

private:
    /// What is known of a command beside its record.
    struct Leader {
        qsizetype row = -1; ///< that speaks of him
        qsizetype unitsBefore = 0;
        bool included = false;
        std::optional<double> cost;
        QList<qsizetype> units;
    };

    void readRow() {
        const RowKind kind = rows_.row().kind;
        if (kind == RowKind::Unit) {
            readUnit();
        } else if (kind == RowKind::Command) {
            const auto [name, rest] = splitCommandRow();
            addCommand(name);
            describeCommand(rest);
            section_.clear();
        } else if (kind == RowKind::Commander || (isPart(kind) && leadsCommand(owner_))) {
            readCommander();
        } else if (kind == RowKind::Section) {
            section_ = words_.sectionSays(textCells().join(u' '));
        } else if (kind == RowKind::Army) {
            const Reading reading = words_.ofArmies().read(textCells().join(u'\n'));
            words_.ofArmies().apply(reading.fields, army_);
            rows_.keepUnknown(army_, reading.unknown);
        } else if (kind == RowKind::Total) {
            if (const auto total = rows_.number(Role::Points, Measure{"", {}, -1e9, 1e9}))
                read_.statedPoints = Points::fromDouble(*total);
        } else {
            rows_.refuse(msg("there is no unit above it to belong to"));
        }
    }

    static bool leadsCommand(RowKind kind) { return kind == RowKind::Command || kind == RowKind::Commander; }

    /// Wherever they stand, since a row that is no unit seldom keeps to the columns.
    QStringList textCells() const {
        QStringList texts;
        for (qsizetype column = 0; column < rows_.row().cells.size(); ++column)
            if (const QString text = rows_.row().cell(column).left(limits::textLength);
                !text.isEmpty() && !readNumber(text) && !isFormula(text) && !saysTotal(text) &&
                (preview_.isText || text != preview_.headings.value(column)))
                texts << text;
        return texts;
    }

    std::pair<QString, QString> splitCommandRow() const {
        QStringList texts = textCells();
        QString name = texts.isEmpty() ? QString() : texts.takeFirst();
        if (const auto label = preview_.describesInFull ? std::nullopt : commandLabelIn(name)) {
            name = label->name;
            texts.prepend(label->rest);
        }
        return {name.simplified(), texts.join(u'\n')};
    }

    void addCommand(const QString& name) {
        const QString usual = words("%1 %2", rules_.info().commandName, army_.commands.size() + 1);
        const QString key = name.toCaseFolded();
        current_ = army_.commands.size();
        Command& command = army_.commands.emplace_back();
        command.id = CommandId("command-" + QString::number(current_ + 1));
        command.name = name.isEmpty() || key == rules_.info().commandName.toString().toCaseFolded() ? usual : name;
        commandsByName_.insert(key, current_);
        leaders_.emplace_back();
    }

    void describeCommand(const QString& text) {
        const Reading reading = words_.ofCommands().read(text);
        read_.outcomes[rows_.index()].command = current_;
        rows_.keepUnknown(army_.commands[current_], reading.unknown);
        takeWordsOfCommander(reading.fields);
        leaders_[current_].included |= reading.fields.contains(lore_.leaderKey);
        read_.fit += static_cast<int>(reading.fields.size());
    }

    void takeWordsOfCommander(const Fields& said) {
        words_.ofCommands().apply(said, army_.commands[current_]);
        if (Leader& leader = leaders_[current_]; said.contains(lore_.commanderKey) || said.contains(lore_.leaderKey)) {
            leader.row = rows_.index();
            leader.unitsBefore = leader.units.size();
        }
    }

    /// With no heading above him, a second commander begins a command of his own.
    void readCommander() {
        const bool isNext = current_ >= 0 && leaders_[current_].row >= 0 &&
                            leaders_[current_].units.size() > leaders_[current_].unitsBefore;
        QStringList texts = textCells();
        if (const QString named = rows_.cell(Role::Command); !named.isEmpty() && !words_.isCommander(named)) {
            enterCommand(named);
            texts.removeOne(named);
        } else if (current_ < 0 || isNext) {
            addCommand({});
        }
        describeCommand(texts.join(u'\n'));
        for (const Role role : {Role::Points, Role::PointsEach}) {
            if (const auto cost = readNumber(rows_.cell(role))) {
                leaders_[current_].cost = leaders_[current_].cost.value_or(0) + cost->value;
                break;
            }
        }
    }

    /// A blank stays with the command above, as under a merged cell.
    void enterCommand(const QString& cell) {
        if (cell.isEmpty())
            return;
        if (const qsizetype known = commandsByName_.value(cell.toCaseFolded(), -1); known >= 0) {
            current_ = known;
            return;
        }
        addCommand(cell);
        if (words_.isCommander(cell))
            takeWordsOfCommander(words_.ofCommands().read(cell).fields);
    }

    void readUnit() {
        const qsizetype own = rows_.index();
        QList<qsizetype> rows{own};
        for (qsizetype next = own + 1; next < preview_.rows.size(); ++next) {
            const Row& row = preview_.rows[next];
            if (!isPart(row.kind) && (row.taken || row.kind == RowKind::Unit))
                break;
            if (enter(next))
                rows << next;
        }
        rows_.moveTo(own);
        enterCommand(rows_.cell(Role::Command));
        const bool speaksOfCommander = !rows_.cell(Role::Commander).isEmpty();
        auto [unit, copies, said] = units_.read(rows, section_);
        if (current_ < 0 && (speaksOfCommander || said.contains(lore_.commanderKey)))
            addCommand({});
        if (speaksOfCommander && leaders_[current_].row < 0)
            describeCommand(rows_.cell(Role::Commander));
        if (said.contains(lore_.commanderKey))
            takeWordsOfCommander({{lore_.commanderKey, said[lore_.commanderKey]}});
        const qsizetype first = army_.units.size();
        if (current_ >= 0)
            unit.command = army_.commands[current_].id;
        addUnits(unit, copies);
        for (qsizetype index = first; index < army_.units.size(); ++index) {
            if (index > first)
                army_.units[index].fields.remove(lore_.leaderKey); // he is in one of them
            if (current_ >= 0)
                leaders_[current_].units << index;
        }
    }

    /// Puts an included commander in a unit, and makes him cost what the list says.
    void finishCommand(qsizetype index) {
        const Leader& leader = leaders_[index];
        if (leader.row < 0)
            return;
        rows_.moveTo(leader.row);
        const auto holdsHim = [&](qsizetype unit) { return army_.units[unit].fields.value(lore_.leaderKey).toBool(); };
        if (leader.included && !leader.units.isEmpty() && std::ranges::none_of(leader.units, holdsHim)) {
            Unit& unit = army_.units[leader.units.first()];
            unit.fields.insert(lore_.leaderKey, true);
            rows_.warn(
                msg("it does not say which unit the commander is in, so he was put in the first, %1", unit.name));
        }
        const Question* extra = findQuestion(rules_.info().commandFields, lore_.extraCostKey);
        if (!leader.cost || !extra)
            return;
        Army alone;
        alone.commands << army_.commands[index];
        Points units;
        for (const qsizetype unit : leader.units) {
            alone.units << army_.units[unit];
            units += rules_.army().points(army_.units[unit], alone);
        }
        const double usual = (rules_.army().points(alone) - units).toDouble();
        if (*leader.cost == usual || (preview_.isText && *leader.cost == -usual)) // in text, a minus is a dash
            return;
        rows_.warn(msg("the commander costs %1 points here, and %2 by the rules", *leader.cost, usual));
        if (fits(*extra, *leader.cost - usual))
            army_.commands[index].fields.insert(extra->key, *leader.cost - usual);
    }

    const RosterLore& lore_;
    ListWords words_;
    UnitReader units_;
    QHash<QString, qsizetype> commandsByName_;
    QList<Leader> leaders_; ///< one for each command
    qsizetype current_ = -1;
    RowKind owner_ = RowKind::Army;
    Fields section_;
};

void tidy(Imported& read) {
    Army& army = read.army;
    QStringList tags;
    for (const Unit& unit : std::as_const(army.units))
        tags << unit.tag;
    army.tidy();
    for (qsizetype index = 0; index < tags.size(); ++index)
        if (!tags[index].isEmpty() && tags[index].compare(army.units[index].tag, Qt::CaseInsensitive) != 0)
            read.warnings << msg("%1 is tagged %2 in place of %3", army.units[index], army.units[index].tag,
                                 tags[index]);
}

} // namespace

Imported interpret(const Preview& preview, const RuleSet& rules) {
    Imported read{.statedPoints = preview.statedPoints, .warnings = preview.warnings};
    read.army.name = preview.name;
    read.army.rules = rules.info().id;
    read.outcomes.resize(preview.rows.size());
    if (!preview.rules.isEmpty() && preview.rules != rules.info().id)
        read.problems << Problem{msg("This army is for the rules “%1”, not “%2”", preview.rules, rules.info().id)};
    else if (preview.columnOf(Role::Name) < 0 && preview.columnOf(Role::TroopType) < 0)
        read.problems << Problem{msg("No column holds the units' names: head one “Unit” or “Name”")};
    else if (preview.exact)
        ExactReader(preview, rules, read).run();
    else
        ListReader(preview, rules, read).run();
    tidy(read);
    if (!read.problems.isEmpty())
        return read;
    if (read.army.units.isEmpty())
        read.warnings << msg("The roster is empty: it has no units");
    if (const Points sum = read.statedPoints ? rules.army().points(read.army) : Points();
        read.statedPoints.value_or(sum) != sum)
        read.warnings << msg("The file states a total of %1 points, but its units add up to %2", *read.statedPoints,
                             sum);
    return read;
}

} // namespace adjutant::roster
