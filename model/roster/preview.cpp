#include "model/roster/preview.h"

#include "model/army/army_face.h"
#include "model/base/folding.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"
#include "model/roster/traits.h"

#include <QHash>
#include <QRegularExpression>

namespace adjutant::roster {
namespace {

constexpr int longestExcerpt = 40;
constexpr int mostNamed = 8;

bool fits(const Question& field, const Value& value) {
    try {
        field.checked(value);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Text firstFew(const QStringList& names) {
    QList<Text> shown;
    for (const QString& name : names.mid(0, mostNamed))
        shown << toText(name);
    if (names.size() > mostNamed)
        shown << plural(names.size() - mostNamed, "%n other", "%n others");
    return Text::list(shown);
}

QString singular(const QString& words) {
    QString plain = foldedWords(words);
    return plain.endsWith(u's') ? plain.chopped(1) : plain;
}

/// What an item in a list of kit stands for: "Musician", "Light armour". A word with two meanings has none.
QHash<QString, std::pair<QString, Value>> traitsByName(const RuleSet& rules) {
    QHash<QString, std::pair<QString, Value>> traits;
    for (const Trait& trait : traitsOf(rules.info().unitFields)) {
        const std::pair meaning(trait.field, trait.value);
        for (const QString& name : trait.names) {
            const bool clashes = traits.value(singular(name), meaning) != meaning;
            traits.insert(singular(name), clashes ? std::pair(QString(), Value()) : meaning);
        }
    }
    return traits;
}

class Interpreter {
public:
    Interpreter(const Preview& preview, const RuleSet& rules)
        : preview_(preview), rules_(rules), info_(rules.info()), traits_(traitsByName(rules)),
          unitFields_(unitFieldsOf(rules) + QList<Question>{field::statedPoints}), hasProfiles_(hasProfiles(rules)) {
        for (const TroopType& type : info_.troopTypes)
            for (const QString& name : {type.id, type.name.toString()})
                troopTypes_.insert(singular(name), &type);
    }

    Imported run() {
        read_ = {{{{.name = preview_.name}}, info_.id}, preview_.statedPoints, preview_.warnings};
        if (!preview_.rules.isEmpty() && preview_.rules != info_.id)
            read_.problems << Problem{msg("This army is for the rules “%1”, not “%2”", preview_.rules, info_.id)};
        else if (preview_.columnOf(Role::Name) < 0 && preview_.columnOf(Role::TroopType) < 0)
            read_.problems << Problem{msg("No column holds the units' names: head one “Unit” or “Name”")};
        else
            readRows();
        return read_;
    }

private:
    void readRows() {
        for (const bool units : {false, true}) // commands first, so that units find theirs
            for (row_ = 0; row_ < preview_.rows.size(); ++row_)
                if (const QString kind = foldedWords(cell(Role::Kind));
                    row().taken && units == (kind != "army" && kind != "command"))
                    readRow(kind);
        Army& army = read_.army;
        QStringList tags;
        for (const Unit& unit : std::as_const(army.units))
            tags << unit.tag;
        army.tidy();
        for (qsizetype index = 0; index < tags.size(); ++index)
            if (!tags[index].isEmpty() && tags[index].compare(army.units[index].tag, Qt::CaseInsensitive) != 0)
                warn(msg("%1 is tagged %2 in place of %3", army.units[index], army.units[index].tag, tags[index]));
        sumUp();
    }

    void readRow(const QString& kind) {
        if (!row().fault.isEmpty()) {
            refuse(row().fault);
        } else if (kind == "army") {
            readRecord(read_.army, info_.armyFields);
            read_.army.name = preview_.name;
        } else if (kind == "command") {
            Command command;
            readRecord(command, info_.commandFields);
            commandIds_.insert(command.name, commandIds_.value(command.name, command.id));
            commandIds_.insert(command.id, command.id);
            read_.army.commands << command;
        } else {
            readUnit();
        }
    }

    void readUnit() {
        Unit unit = startUnit();
        readRecord(unit, unitFields_);
        if (unit.name.isEmpty() && !preview_.exact)
            refuse(msg("there is no name"), preview_.columnOf(Role::Name));
        unit.tag = cell(Role::Tag);
        unit.command = CommandId(commandNamed(cell(Role::Command)));
        if (const auto strength = number(Role::Strength, field::strength))
            unit.fields.insert(field::strength.key, *strength);
        const Count howMany{"", {}, 0, limits::unitsInArmy};
        const int copies = static_cast<int>(number(Role::Copies, howMany).value_or(1));
        if (!preview_.exact)
            complete(unit, copies);
        if (copies == 0)
            warn(msg("Row %1 was left out: it counts no units", row().number));
        if (read_.army.units.size() + copies > limits::unitsInArmy)
            refuse(msg("more than the limit of %1 units an army", limits::unitsInArmy));
        else
            read_.army.units += QList<Unit>(copies, unit);
    }

    /// From the troop type that the row names: in its own column, or else, if it has no profile, in any other.
    Unit startUnit() {
        const QString named = cell(Role::TroopType);
        Unit unit;
        if (preview_.exact) {
            unit.type = named;
        } else if (const TroopType* type = troopTypes_.value(singular(named))) {
            unit = type->muster();
        } else if (!named.isEmpty()) {
            unit.name = named;
            readTraits(unit, named);
            if (unit.fields.contains(field::notes.key))
                unknownTypes_ << named;
        } else if (const TroopType* namesake = findNamesake()) {
            unit = namesake->muster();
            namesakes_ << unit.name;
        }
        return unit;
    }

    const TroopType* findNamesake() const {
        const TroopType* found = nullptr;
        for (qsizetype column = 0; column < preview_.columns.size(); ++column) {
            const auto& [role, key] = preview_.columns[column];
            if (hasProfiles_ && profileKeys.contains(key) && !row().cell(column).isEmpty())
                return nullptr;
            if (role == Role::Field || (role == Role::Name && !found))
                found = troopTypes_.value(singular(row().cell(column)), found);
        }
        return found;
    }

    template <class IdType>
    void readRecord(Identified<IdType>& record, const QList<Question>& fields) {
        record.id = IdType(cell(Role::Id));
        if (const QString name = cell(Role::Name); !name.isEmpty())
            record.name = preview_.exact ? name : name.simplified();
        readOtherFields(record, fields);
        for (qsizetype column = 0; column < preview_.columns.size(); ++column) {
            const QString text = row().cell(column);
            const Role role = text.isEmpty() ? Role::Unused : preview_.columns[column].role;
            if (role != Role::OtherFields && text.size() > limits::textLength)
                refuse(msg("longer than the limit of %1 characters", limits::textLength), column);
            else if (role == Role::Notes)
                addNote(record, text);
            else if (role == Role::Traits)
                readTraits(record, text);
            else if (role == Role::Field)
                readValue(record, findQuestion(fields, preview_.columns[column].field), column);
        }
    }

    void readOtherFields(Record& record, const QList<Question>& fields) {
        if (cell(Role::OtherFields).isEmpty())
            return;
        try {
            record.fields = fieldsFromJson(json::parseObject(cell(Role::OtherFields).toUtf8()));
            checkVitalFields(record.fields);
        } catch (const Error& error) {
            refuse(error.text(), preview_.columnOf(Role::OtherFields));
        }
        for (const Question& field : fields)
            if (const Value value = record.fields.value(field.key); !value.isNone() && !fits(field, value))
                warnOfOddValue(field, value.spelling());
    }

    void readValue(Record& record, const Question* field, qsizetype column) {
        const QString text = row().cell(column);
        const auto value = field ? readField(*field, text) : std::nullopt;
        if (value) {
            record.fields.insert(field->key, *value);
            if (!fits(*field, *value) && !isDash(text))
                warnOfOddValue(*field, text);
        } else if (!isDash(text)) {
            addNote(record, words("%1: %2", headingOf(column), text));
            warn(msg("Row %1: “%2” means nothing under “%3”, so it went into the notes", row().number,
                     text.left(longestExcerpt), headingOf(column)));
        }
    }

    void warnOfOddValue(const Question& field, const QString& text) {
        warn(msg("Row %1: “%2” is no usual value for %3, and is kept as it is", row().number, text.left(longestExcerpt),
                 field.label));
    }

    void readTraits(Record& record, const QString& text) {
        static const QRegularExpression separators(R"(\s*[,;\n]\s*)");
        static const QRegularExpression conjunctions(" (and|with|et|&) ");
        QStringList unknown;
        for (const QString& item : text.split(separators, Qt::SkipEmptyParts)) {
            bool known = true;
            for (const QString& part :
                 traits_.contains(singular(item)) ? QStringList{item} : item.split(conjunctions)) {
                const auto [key, value] = traits_.value(singular(part));
                known &= !key.isEmpty();
                if (!key.isEmpty() &&
                    value != findQuestion(unitFields_, key)->fallback) // a hand weapon does not undo a spear
                    record.fields.insert(key, value);
            }
            if (!known)
                unknown << item;
        }
        if (!unknown.isEmpty())
            addNote(record, unknown.join(", "));
    }

    static void addNote(Record& record, const QString& note) {
        const QString before = field::notes.in(record.fields);
        record.fields.insert(field::notes.key,
                             (before.isEmpty() ? note : before + u'\n' + note).left(limits::textLength));
    }

    /// Gives a unit from another program its cost, and notes what its row did not say.
    void complete(Unit& unit, int copies) {
        if (!unit.fields.contains(field::strength.key)) {
            unit.set(field::strength, 1);
            uncounted_ << unit.name;
        }
        const auto whole = number(Role::Points, field::statedPoints);
        const auto each = number(Role::PointsEach, field::statedPoints);
        const bool byUnit = preview_.columnOf(Role::Copies) >= 0 || info_.strengthAsPips;
        const double stated = whole ? *whole / qMax(1, copies) : each.value_or(0) * (byUnit ? 1 : unit.strength());
        if (!fits(field::statedPoints, stated))
            refuse(expected(field::statedPoints, Value(stated).spelling()), preview_.columnOf(Role::PointsEach));
        else if (whole || each)
            unit.set(field::statedPoints, stated);
        else if (info_.hasPoints)
            unpriced_ << unit.name;
        // "War elephants" are no infantry.
        for (const QString& word : hasProfiles_ ? unit.name.split(u' ') : QStringList())
            if (const auto [key, value] = traits_.value(singular(word)); key == troopsKey && !unit.fields.contains(key))
                unit.fields.insert(key, value);
        const auto isSet = [&](const QString& key) { return unit.fields.contains(key); };
        if (hasProfiles_ && unit.type.isEmpty() && !std::ranges::all_of(profileKeys, isSet))
            withoutProfile_ << unit.name;
    }

    std::optional<double> number(Role role, const Question& range) {
        const QString text = cell(role).trimmed();
        if (text.isEmpty() || isDash(text))
            return {};
        const auto typed = readNumber(text);
        double value = typed ? typed->value : 0;
        const QChar mark = typed ? typed->doubtfulMark : QChar();
        if (!mark.isNull() && mark == preview_.decimalMark) {
            value /= 1000;
        } else if (!mark.isNull() && preview_.decimalMark.isNull() && mark == preview_.likelyDecimalMark) {
            refuse(msg("“%1” may be %2 or %3: write it without a thousands separator or with fewer decimals", text,
                       value, value / 1000),
                   preview_.columnOf(role));
            return {};
        }
        if (typed && fits(range, value))
            return value;
        refuse(expected(range, text), preview_.columnOf(role));
        return {};
    }

    static Text expected(const Question& range, const QString& text) {
        return range.kind == AnswerKind::Count ? msg("“%1” is not a whole number from %2 to %3",
                                                     text.left(longestExcerpt), range.minimum, range.maximum)
                                               : msg("“%1” is not a number of points", text.left(longestExcerpt));
    }

    /// A blank stays with the command above, as under a merged cell.
    QString commandNamed(const QString& name) {
        if (name.isEmpty())
            return read_.army.units.isEmpty() ? QString() : read_.army.units.last().command;
        const QString key = preview_.exact ? name : name.toCaseFolded();
        if (commandIds_.value(key).isEmpty()) {
            auto& commands = read_.army.commands;
            auto found = preview_.exact ? std::ranges::find(commands, name, &Command::name) : commands.end();
            if (found == commands.end())
                found = commands.insert(commands.end(), Command{{{.name = name}}});
            found->id =
                CommandId((preview_.exact ? "added-" : "command-") + QString::number(found - commands.begin() + 1));
            commandIds_.insert(key, found->id);
        }
        return commandIds_[key];
    }

    void sumUp() {
        for (qsizetype column = 0; column < preview_.columns.size(); ++column)
            if (preview_.columns[column].role == Role::Unused &&
                std::ranges::any_of(preview_.rows,
                                    [&](const Row& row) { return row.taken && !row.cell(column).isEmpty(); }))
                warn(msg("The column “%1” was left out", headingOf(column)));
        unknownTypes_.removeDuplicates();
        namesakes_.removeDuplicates();
        if (!unknownTypes_.isEmpty())
            warn(msg("Unknown troop types went into the notes: %1", firstFew(unknownTypes_)));
        if (!namesakes_.isEmpty())
            warn(msg("Filled in from the troop types of the same name: %1", firstFew(namesakes_)));
        if (!uncounted_.isEmpty())
            warn(msg("“%1” is not given, and was taken as 1, for %2", info_.strengthName, firstFew(uncounted_)));
        if (!unpriced_.isEmpty())
            warn(msg("No points are given, so the rules' own cost stands, for %1", firstFew(unpriced_)));
        if (!withoutProfile_.isEmpty())
            warn(msg("No whole profile (M WS BS S T W I A Ld) is given for %1", firstFew(withoutProfile_)));
        if (!read_.problems.isEmpty())
            return;
        if (read_.army.units.isEmpty())
            warn(msg("The roster is empty: it has no units"));
        if (const Points sum = rules_.army().points(read_.army); read_.statedPoints.value_or(sum) != sum)
            warn(msg("The file states a total of %1 points, but its units add up to %2", *read_.statedPoints, sum));
    }

    const Row& row() const { return preview_.rows[row_]; }
    QString cell(Role role) const { return row().cell(preview_.columnOf(role)); }
    QString headingOf(qsizetype column) const {
        const QString heading = preview_.headings.value(column).left(longestExcerpt);
        return heading.isEmpty() ? words("Column %1", column + 1) : heading;
    }
    void warn(const Text& text) { read_.warnings << text; }
    void refuse(const Text& cause, qsizetype column = -1) {
        read_.problems << Problem{column < 0 ? msg("Row %1: %2", row().number, cause)
                                             : msg("Row %1, under “%2”: %3", row().number, headingOf(column), cause),
                                  row_, column};
    }

    const Preview& preview_;
    const RuleSet& rules_;
    const RuleSetInfo& info_;
    QHash<QString, std::pair<QString, Value>> traits_;
    QList<Question> unitFields_;
    bool hasProfiles_;
    QHash<QString, const TroopType*> troopTypes_;
    QHash<QString, QString> commandIds_;
    qsizetype row_ = 0;
    Imported read_;
    QStringList unknownTypes_;
    QStringList namesakes_;
    QStringList uncounted_;
    QStringList unpriced_;
    QStringList withoutProfile_;
};

} // namespace

void Preview::setColumn(qsizetype index, const Column& column) {
    if (column.role != Role::Notes && column.role != Role::Traits)
        std::ranges::replace(columns, column, Column());
    columns[index] = column;
}

void Preview::setCell(qsizetype row, qsizetype column, const QString& text) {
    Row& changed = rows[row];
    changed.cells.resize(qMax(changed.cells.size(), column + 1));
    changed.cells[column] = exact ? text : cleaned(text);
    changed.fault = {};
}

Imported interpret(const Preview& preview, const RuleSet& rules) {
    return Interpreter(preview, rules).run();
}

void checkVitalFields(const Fields& fields) {
    for (const Question& vital : QList<Question>{field::strength, field::statedPoints})
        if (fields.contains(vital.key))
            vital.checked(fields[vital.key]);
}

std::optional<Value> readField(const Question& field, const QString& cell) {
    if (field.kind == AnswerKind::YesNo) {
        const auto yes = readYesNo(cell.trimmed());
        return yes ? std::optional(Value(*yes)) : std::nullopt;
    }
    if (field.kind == AnswerKind::Count || field.kind == AnswerKind::Measure) {
        const auto typed = readNumber(cell);
        const Value value = typed ? Value(typed->value / (typed->doubtfulMark == u'.' ? 1000 : 1)) : Value(cell);
        return profileKeys.contains(field.key) || fits(field, value) ? std::optional(value) : std::nullopt;
    }
    if (fits(field, cell))
        return field.checked(cell);
    for (const Alternative& choice : field.alternatives)
        if (singular(cell) == singular(choice.id) || singular(cell) == singular(choice.label.toString()))
            return field.checked(choice.id);
    return {};
}

} // namespace adjutant::roster
