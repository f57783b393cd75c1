#include "model/roster/unit_reader.h"

#include "model/base/limits.h"
#include "model/roster/cells.h"
#include "model/roster/spellings.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

/// How much it says for a rule set that it knows a row's troops, or against it that the row makes no sense to it.
constexpr int tellingFit = 3;
constexpr int mostLikelyCopies = 9;

} // namespace

const Count& copiesRange() {
    static const Count range{"", {}, 0, limits::unitsInArmy};
    return range;
}

UnitReader::UnitReader(const Preview& preview, const RuleSet& rules, RowReader& rows, Imported& read)
    : preview_(preview), rules_(rules), lore_(loreOf(rules)), rows_(rows), read_(read),
      vocabulary_(Vocabulary::ofUnits(rules)), fields_(unitFieldsOf(rules)), profile_(profileKeys(rules)) {
    fields_ << field::statedPoints;
    for (const TroopType& type : rules.info().troopTypes)
        for (const QString& name : QStringList{type.id} + spellingsOf(type.name))
            troopTypes_.insert(stemmed(name), &type);
}

UnitReader::Read UnitReader::read(const QList<qsizetype>& rows, const Fields& section) {
    QStringList kit;
    for (const qsizetype row : rows) {
        rows_.moveTo(row);
        kit << wordsOfRow(row != rows.first());
    }
    rows_.moveTo(rows.first());
    const QString name = rows_.name();
    Reading reading;
    Read found{lore_.unitIsOneBase ? startAsBase(name, kit.join(u'\n'), reading)
                                   : start(name, kit.join(u'\n'), reading)};
    Unit& unit = found.unit;
    found.said = reading.fields;
    vocabulary_.apply(reading.fields, unit);
    unit.name = name.isEmpty() ? unit.name : name;
    unit.tag = rows_.cell(Role::Tag);
    if (unit.name.isEmpty())
        rows_.refuse(msg("there is no name"), preview_.columnOf(Role::Name));
    for (const Text& doubt : std::as_const(reading.doubts))
        rows_.warn(doubt);

    for (qsizetype index = 0; index < rows.size(); ++index) {
        rows_.moveTo(rows[index]);
        rows_.keepUnknown(unit, vocabulary_.read(kit[index]).unknown);
        const Fields before = unit.fields;
        rows_.readFields(unit, fields_);
        for (const QString& key : index > 0 ? profile_ : QStringList())
            if (before.contains(key)) // a mount's figures do not replace its rider's
                unit.fields.insert(key, before[key]);
    }
    count(rows, found);
    if (lore_.guess && preview_.describesInFull)
        lore_.guess(unit, {}, {});
    else if (lore_.guess)
        lore_.guess(unit, vocabulary_.read(unit.name, Care::Loose).fields, section);
    price(rows, found);

    const auto stats = std::ranges::count_if(profile_, [&](const QString& key) { return unit.fields.contains(key); });
    if (unit.type.isEmpty() && stats < profile_.size())
        withoutProfile_ << unit.name;
    read_.fit += static_cast<int>(reading.fields.size() + (unit.type.isEmpty() ? stats : 0)) -
                 tellingFit * static_cast<int>(reading.doubts.size() + (found.copies > mostLikelyCopies ? 2 : 0));
    return found;
}

QString UnitReader::wordsOfRow(bool isPart) const {
    QStringList words;
    if (isPart && rows_.row().kind != RowKind::Models && !saysTotal(rows_.cell(Role::Name)))
        words << rows_.cells(Role::Name);
    if (isPart || !troopTypes_.contains(stemmed(rows_.cell(Role::TroopType))))
        words << rows_.cells(Role::TroopType);
    for (qsizetype column = 0; column < preview_.columns.size(); ++column) {
        const QString text = rows_.row().cell(column).left(limits::textLength);
        const Question* field = findQuestion(fields_, preview_.columns[column].field);
        if (field && field->kind == AnswerKind::Choice && !text.isEmpty() && !isDash(text) &&
            (field->key == lore_.troopsKey ? lore_.unitIsOneBase || !readField(*field, text)
                                           : !readField(*field, text)))
            words << text;
    }
    return (words + rows_.cells(Role::Traits)).join(u'\n');
}

/// From the troop type that the row names: in its own column, or else, if it has no profile, in any other.
Unit UnitReader::start(const QString& name, const QString& kit, Reading& reading) {
    reading = vocabulary_.read(kit);
    const QString named = rows_.cell(Role::TroopType);
    const TroopType* type = troopTypes_.value(stemmed(named));
    if (named.isEmpty() && !preview_.describesInFull) {
        type = findNamesake();
        if (type)
            namesakes_ << type->name.toString();
    }
    read_.fit += type ? 1 : 0;
    Unit unit = type ? type->muster() : Unit();
    if (!type && name.isEmpty())
        unit.name = named;
    return unit;
}

/// Its name is read for troop words too, unless it is a proper name and the rest is enough.
Unit UnitReader::startAsBase(const QString& name, const QString& kit, Reading& reading) {
    if (const TroopType* type = troopTypes_.value(stemmed(rows_.cell(Role::TroopType)))) {
        reading = vocabulary_.read(kit, Care::Loose, type->fields);
        read_.fit += tellingFit;
        return type->muster();
    }
    reading = vocabulary_.read(kit);
    const Reading named = vocabulary_.read(name);
    const bool isEnough = reading.fields.contains(lore_.troopsKey) && reading.doubts.isEmpty();
    QStringList unknown;
    if (!preview_.describesInFull && (!isEnough || named.isWhole())) {
        reading = vocabulary_.read(name + u'\n' + kit);
        unknown = named.unknown;
    }
    Unit unit = musterAs(reading.fields, rules_).value_or(Unit());
    if (reading.fields.contains(lore_.troopsKey)) {
        rows_.keepUnknown(unit, unknown, false);
        read_.fit += unknown.isEmpty() && reading.doubts.isEmpty() ? tellingFit : 0;
    } else {
        unit.name = rows_.cell(Role::TroopType);
        reading.doubts << msg("“%1” names no troop type that is known: write one after it",
                              name.isEmpty() ? kit : name);
    }
    return unit;
}

const TroopType* UnitReader::findNamesake() const {
    const TroopType* found = nullptr;
    for (qsizetype column = 0; column < preview_.columns.size(); ++column) {
        const auto& [role, key] = preview_.columns[column];
        const QString text = rows_.row().cell(column);
        if (profile_.contains(key) && !text.isEmpty())
            return nullptr;
        if (role == Role::Field || (role == Role::Name && !found))
            found = troopTypes_.value(stemmed(text), found);
    }
    return found;
}

void UnitReader::count(const QList<qsizetype>& rows, Read& found) {
    std::optional<double> models;
    for (const qsizetype row : rows) {
        rows_.moveTo(row);
        if (row != rows.first() && rows_.row().kind != RowKind::Models)
            continue;
        if (const auto more = rows_.number(Role::Strength, field::strength))
            models = models.value_or(0) + *more;
    }
    rows_.moveTo(rows.first());
    found.copies = static_cast<int>(rows_.number(Role::Copies, copiesRange()).value_or(1));
    if (preview_.columnOf(Role::Copies) >= 0 && rows_.cells(Role::Copies).isEmpty() && !preview_.isText)
        rows_.warn(msg("it does not say how many units, so it was taken as one"));
    if (models && !fits(field::strength, *models)) {
        rows_.refuse(msg("its models add up to more than %1", field::strength.maximum));
    } else if (models) {
        found.unit.set(field::strength, static_cast<int>(*models));
    } else if (!found.unit.fields.contains(field::strength.key)) {
        found.unit.set(field::strength, 1);
        uncounted_ << found.unit.name;
    }
}

void UnitReader::price(const QList<qsizetype>& rows, Read& found) {
    Unit& unit = found.unit;
    const int copies = qMax(1, found.copies);
    const auto each = rows_.number(Role::PointsEach, field::statedPoints);
    const bool byUnit = preview_.columnOf(Role::Copies) >= 0 || rules_.info().strengthAsPips;
    const auto whole =
        each && isFormula(rows_.cell(Role::Points)) ? std::nullopt : rows_.number(Role::Points, field::statedPoints);
    const auto own = whole || !each ? whole : std::optional(*each * (byUnit ? copies : unit.strength()));
    const auto total = priceOfParts(rows, own, whole.has_value());
    rows_.moveTo(rows.first());
    const double byRules = rules_.info().hasPoints ? rules_.army().points(unit, Army()).toDouble() : 0;
    const bool isPriced = lore_.unitIsOneBase && unit.fields.contains(lore_.troopsKey);
    if (!total) {
        if (rules_.info().hasPoints)
            unpriced_ << unit.name;
        return;
    }
    double stated = *total / copies;
    // "4 Pikemen, 11" gives the cost of one.
    if (isPriced && copies > 1 && !each && qAbs(*total - byRules) < qAbs(*total - byRules * copies) / 2) {
        stated = *total;
        pricedEach_ << unit.name;
    }
    read_.fit += !rules_.info().hasPoints ? 0 : isPriced && stated > 3 * byRules ? -2 * tellingFit : 2;
    if (!fits(field::statedPoints, stated))
        rows_.refuse(msg("“%1” is not a number of points", Value(stated).spelling()),
                     preview_.columnOf(each ? Role::PointsEach : Role::Points));
    else if (!preview_.describesInFull || Points::fromDouble(stated) != Points::fromDouble(byRules))
        unit.set(field::statedPoints, stated);
}

/// With the unit's `own` price. If that `isTotal`, only parts that have totals of their own add to it.
std::optional<double> UnitReader::priceOfParts(const QList<qsizetype>& rows, std::optional<double> own, bool isTotal) {
    std::optional<double> stated;
    double parts = 0;
    for (const qsizetype row : rows.mid(1)) {
        rows_.moveTo(row);
        const RowKind kind = rows_.row().kind;
        auto price =
            isFormula(rows_.cell(Role::Points)) ? std::nullopt : rows_.number(Role::Points, field::statedPoints);
        if (const auto each = rows_.number(Role::PointsEach, field::statedPoints); each && !price && !isTotal)
            price = *each *
                    rows_.number(preview_.columnOf(Role::Copies) >= 0 ? Role::Copies : Role::Strength, field::strength)
                        .value_or(1);
        if (price && kind == RowKind::Cost)
            stated = price;
        else if (price && !(isTotal && preview_.totalsIncludeKit))
            parts += *price;
        if (price && kind == RowKind::Models && !own)
            own = 0;
    }
    return stated || !own ? stated : std::optional(*own + parts);
}

void UnitReader::sumUp() {
    namesakes_.removeDuplicates();
    unpriced_.removeDuplicates();
    QStringList stats;
    for (const Question& field : profileFields(rules_))
        stats << field.label.toString();
    QList<Text>& warnings = read_.warnings;
    if (!namesakes_.isEmpty())
        warnings << msg("Filled in from the troop types of the same name: %1", firstFew(namesakes_));
    if (!uncounted_.isEmpty())
        warnings << msg("“%1” is not given, and was taken as 1, for %2", rules_.info().strengthName,
                        firstFew(uncounted_));
    if (!unpriced_.isEmpty())
        warnings << msg("No points are given, so the rules' own cost stands, for %1", firstFew(unpriced_));
    if (!pricedEach_.isEmpty())
        warnings << msg("The points were taken as those of one unit, and not of the whole row, for %1",
                        firstFew(pricedEach_));
    if (!withoutProfile_.isEmpty())
        warnings << msg("No whole profile (%1) is given for %2", stats.join(u' '), firstFew(withoutProfile_));
}

} // namespace adjutant::roster
