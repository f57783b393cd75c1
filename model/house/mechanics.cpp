// What players type for a value or a cell, and the stored form of a game's mechanics.
#include "model/house/mechanics.h"

#include "model/base/folding.h"

#include <QRegularExpression>

namespace adjutant::house {
namespace {

using namespace stored;

constexpr std::array lastsIds{"until-cleared", "until-rallied", "this-turn", "off-table"};
constexpr std::array modifiedIds{"roll", "score", "dice", "dice-instead", "save"};
constexpr std::array affectedIds{"unit", "target", "loser", "winner", "both"};
constexpr std::array upshotIds{"lose", "regain", "mark", "unmark", "say", "part", "roll", "count"};
constexpr std::array rollIds{"pool", "test", "opposed", "look-up", "no-dice"};
constexpr std::array rollerIds{"unit", "at-target", "pair"};
constexpr std::array limitIds{"none", "phase", "turn", "battle"};

/// The first of them if it is left out.
template <class Enum>
Enum enumIn(const QJsonObject& json, const char* key, std::span<const char* const> ids) {
    return static_cast<Enum>(json.contains(QLatin1String(key)) ? json::indexOf(json, key, ids) : 0);
}

template <class Read>
auto partsIn(const QJsonObject& json, const char* key, Read read) {
    return listIn(json, key, read, mostParts);
}

Item readPlainItem(const QJsonObject& json) {
    return readItem(json, {});
}

QJsonObject writePlainItem(const Item& item) {
    return writeItem(item, {});
}

OwnValue readValue(const QJsonObject& json) {
    OwnValue value{readItem(json, {"from", "to", "options"})};
    if (json.contains("from") || json.contains("to")) {
        value.kind = OwnValue::Kind::Number;
        value.lowest = number(json, "from", -highestNumber);
        value.highest = number(json, "to", value.lowest);
    } else if (value.options = partsIn(json, "options", readPlainItem); !value.options.isEmpty()) {
        value.kind = OwnValue::Kind::Choice;
    }
    return value;
}

QJsonObject writeValue(const OwnValue& value) {
    QJsonObject json;
    if (value.kind == OwnValue::Kind::Number)
        json = {{"from", value.lowest}, {"to", value.highest}};
    putList(json, "options", value.options, writePlainItem);
    return writeItem(value, json);
}

OwnStatus readStatus(const QJsonObject& json) {
    return {readItem(json, {"lasts"}), enumIn<OwnStatus::Lasts>(json, "lasts", lastsIds)};
}

QJsonObject writeStatus(const OwnStatus& status) {
    return writeItem(status, {{"lasts", idIn(lastsIds, status.lasts)}});
}

OwnTroops readTroopType(const QJsonObject& json) {
    return {readItem(json, {"fields", "first-army", "second-army"}),
            json::fields(json, "fields"),
            {number(json, "first-army", 0, 0), number(json, "second-army", 0, 0)}};
}

QJsonObject writeTroopType(const OwnTroops& troops) {
    return writeItem(troops, {{"fields", adjutant::toJson(troops.fields)},
                              {"first-army", troops.sample[0]},
                              {"second-army", troops.sample[1]}});
}

OwnChart readChart(const QJsonObject& json) {
    return {readItem(json, {"rows", "row-bands", "columns", "column-bands", "results", "cells"}),
            {optionalText(json, "rows"), optionalText(json, "row-bands")},
            {optionalText(json, "columns"), optionalText(json, "column-bands")},
            partsIn(json, "results", readPlainItem),
            json::fields(json, "cells")};
}

QJsonObject writeChart(const OwnChart& chart) {
    QJsonObject json;
    json::put(json, "rows", chart.rows.by);
    json::put(json, "row-bands", chart.rows.bands);
    json::put(json, "columns", chart.columns.by);
    json::put(json, "column-bands", chart.columns.bands);
    putList(json, "results", chart.results, writePlainItem);
    json::put(json, "cells", adjutant::toJson(chart.cells));
    return writeItem(chart, json);
}

Modifier readModifier(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"id", "name", "to", "amount", "if"});
    return {{optionalText(json, "id"), optionalText(json, "name")},
            enumIn<Modifier::To>(json, "to", modifiedIds),
            optionalText(json, "amount"),
            optionalText(json, "if")};
}

QJsonObject writeModifier(const Modifier& modifier) {
    QJsonObject json{{"to", idIn(modifiedIds, modifier.to)}};
    json::put(json, "id", modifier.id);
    json::put(json, "name", modifier.name);
    json::put(json, "amount", modifier.amount);
    json::put(json, "if", modifier.when);
    return json;
}

AddedModifier readAddedModifier(const QJsonObject& json) {
    QJsonObject rest = json;
    rest.remove("ruling");
    return {readModifier(rest), optionalText(json, "ruling")};
}

QJsonObject writeAddedModifier(const AddedModifier& modifier) {
    QJsonObject json = writeModifier(modifier);
    json.insert("ruling", modifier.ruling);
    return json;
}

Upshot readUpshot(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"whom", "do", "what", "text", "amount", "if"});
    return {enumIn<Upshot::Whom>(json, "whom", affectedIds),
            enumIn<Upshot::Kind>(json, "do", upshotIds),
            optionalText(json, "what"),
            optionalText(json, "text"),
            optionalText(json, "amount"),
            optionalText(json, "if")};
}

QJsonObject writeUpshot(const Upshot& upshot) {
    QJsonObject json{{"whom", idIn(affectedIds, upshot.whom)}, {"do", idIn(upshotIds, upshot.kind)}};
    json::put(json, "what", upshot.what);
    json::put(json, "text", upshot.text);
    json::put(json, "amount", upshot.amount);
    json::put(json, "if", upshot.when);
    return json;
}

constexpr std::array<std::pair<const char*, QString OwnRoll::*>, 9> rollTexts{{{"phase", &OwnRoll::phase},
                                                                               {"only-if", &OwnRoll::only},
                                                                               {"due-if", &OwnRoll::due},
                                                                               {"pool", &OwnRoll::pool},
                                                                               {"needs", &OwnRoll::needs},
                                                                               {"adds", &OwnRoll::adds},
                                                                               {"wound", &OwnRoll::wound},
                                                                               {"save", &OwnRoll::save},
                                                                               {"chart", &OwnRoll::chart}}};

OwnRoll readOwnRoll(const QJsonObject& json) {
    QStringList keys{"kind", "who", "once-a", "either-side", "dice", "or-less", "modifiers", "effects"};
    for (const auto& [key, member] : rollTexts)
        keys << key;
    OwnRoll roll{readItem(json, keys)};
    roll.kind = enumIn<OwnRoll::Kind>(json, "kind", rollIds);
    roll.who = enumIn<OwnRoll::Who>(json, "who", rollerIds);
    roll.limit = enumIn<OwnRoll::Limit>(json, "once-a", limitIds);
    roll.eitherSide = json::flag(json, "either-side");
    roll.dice = amountIn(json, "dice").value_or(Amount{1});
    roll.orLess = json::flag(json, "or-less");
    for (const auto& [key, member] : rollTexts)
        roll.*member = optionalText(json, key);
    roll.modifiers = partsIn(json, "modifiers", readModifier);
    roll.upshots = partsIn(json, "effects", readUpshot);
    return roll;
}

QJsonObject writeOwnRoll(const OwnRoll& roll) {
    QJsonObject json{
        {"kind", idIn(rollIds, roll.kind)}, {"who", idIn(rollerIds, roll.who)}, {"dice", roll.dice.spelling()}};
    if (roll.limit != OwnRoll::Limit::None)
        json.insert("once-a", idIn(limitIds, roll.limit));
    json::put(json, "either-side", roll.eitherSide);
    json::put(json, "or-less", roll.orLess);
    for (const auto& [key, member] : rollTexts)
        json::put(json, key, roll.*member);
    putList(json, "modifiers", roll.modifiers, writeModifier);
    putList(json, "effects", roll.upshots, writeUpshot);
    return writeItem(roll, json);
}

Ending readEnding(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"wins", "when", "reaches"});
    return {json::flag(json, "wins"), optionalText(json, "when"), optionalText(json, "reaches")};
}

QJsonObject writeEnding(const Ending& ending) {
    return {{"wins", ending.wins}, {"when", ending.amount}, {"reaches", ending.reaches}};
}

/// {"name": …}, which is how a template's words come to be translated.
QString wordingIn(const QJsonObject& json, const char* key) {
    const QJsonObject named = json::object(json, key);
    try {
        json::refuseOtherKeys(named, {"name"});
        return optionalText(named, "name");
    } catch (const Error& error) {
        throw error.within(key);
    }
}

void putWording(QJsonObject& json, const char* key, const QString& wording) {
    if (!wording.isEmpty())
        json.insert(key, QJsonObject{{"name", wording}});
}

const Item* itemNamed(const QList<Item>& items, const QString& name) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return folded(item.name) == folded(name); });
    return found == items.end() ? nullptr : &*found;
}

/// Those that were there keep their ids, and so does one that is renamed where it stands.
QList<Item> optionsNamed(const QStringList& names, const QList<Item>& before) {
    QList<Item> options;
    for (const QString& name : names) {
        require(!itemNamed(options, name), msg("“%1” is there twice", name));
        const Item* kept = itemNamed(before, name);
        options << Item{kept ? kept->id : QString(), name};
    }
    for (qsizetype place = 0; place < options.size(); ++place) {
        if (!options[place].id.isEmpty())
            continue;
        const bool isRenamed = before.size() == options.size() && !itemWithId(options, before[place].id);
        options[place].id = isRenamed ? before[place].id : idFrom(options[place].name, "option", idsOf(options));
    }
    return options;
}

} // namespace

void OwnValue::hold(const QString& typed) {
    static const QRegularExpression range(R"(^([+-]?\d{1,3}) ?(?:-|\.\.|\p{L}+) ?([+-]?\d{1,3})$)");
    static const QRegularExpression between("[,;]");
    const QString plain = folded(typed);
    OwnValue read{{id, name}};
    if (const auto match = range.match(plain); match.hasMatch()) {
        read.kind = Kind::Number;
        read.lowest = match.captured(1).toInt();
        read.highest = match.captured(2).toInt();
        require(read.lowest <= read.highest, msg("it runs backwards, from %1 to %2", read.lowest, read.highest));
    } else if (!plain.isEmpty() && plain != u"yes or no" && plain != folded(words("yes or no"))) {
        QStringList names;
        for (const QString& part : typed.split(between))
            if (!part.trimmed().isEmpty())
                names << part.simplified();
        const auto isWord = [](const QString& each) {
            return std::ranges::any_of(each, [](QChar c) { return c.isLetter(); });
        };
        require(names.size() > 1 && names.size() <= mostParts && std::ranges::all_of(names, isWord),
                msg("write a range such as “6 to 9”, or words with commas between, or nothing for yes or no"));
        read.kind = Kind::Choice;
        read.options = optionsNamed(names, options);
    }
    *this = read;
}

QString OwnValue::holds() const {
    if (kind == Kind::Number)
        return words("%1 to %2##a range of numbers", QString::number(lowest), QString::number(highest));
    QStringList names;
    for (const Item& option : options)
        names << option.name;
    return names.join(", ");
}

void OwnChart::write(const QString& cell, const QString& typed) {
    static const QRegularExpression figure(R"(^([+-]?\d{1,3})\+?$)");
    const QString plain = folded(typed);
    cells.remove(cell);
    const auto dropUnused = [this] {
        results.removeIf([this](const Item& result) { return !cells.values().contains(Value(result.id)); });
    };
    if (const auto match = figure.match(plain); match.hasMatch()) {
        cells.insert(cell, match.captured(1).toInt());
    } else if (!plain.isEmpty() && plain != u"-") {
        if (!itemNamed(results, typed)) {
            dropUnused();
            results << Item{idFrom(typed, "result", idsOf(results)), typed.simplified()};
        }
        cells.insert(cell, itemNamed(results, typed)->id);
    }
    dropUnused();
}

QString OwnChart::read(const QString& cell) const {
    const Value value = cells.value(cell);
    const Item* result = itemWithId(results, value.toString());
    return result ? result->name : value.spelling();
}

QString Modifier::key() const {
    return id.isEmpty() ? foldedWords(name).replace(u' ', u'-') : id;
}

QStringList mechanicsKeys() {
    return {"strength", "values", "questions", "statuses",      "troops",  "first-army",    "second-army",
            "charts",   "rolls",  "modifiers", "contact-phase", "endings", "last-question", "last-score"};
}

Mechanics mechanicsFromJson(const QJsonObject& json) {
    return {.strengthName = wordingIn(json, "strength"),
            .values = partsIn(json, "values", readValue),
            .questions = partsIn(json, "questions", readValue),
            .statuses = partsIn(json, "statuses", readStatus),
            .troops = partsIn(json, "troops", readTroopType),
            .armies = {wordingIn(json, "first-army"), wordingIn(json, "second-army")},
            .charts = partsIn(json, "charts", readChart),
            .rolls = partsIn(json, "rolls", readOwnRoll),
            .modifiers = partsIn(json, "modifiers", readAddedModifier),
            .contactPhase = optionalText(json, "contact-phase"),
            .endings = partsIn(json, "endings", readEnding),
            .lastQuestion = wordingIn(json, "last-question"),
            .lastScore = optionalText(json, "last-score")};
}

QJsonObject toJson(const Mechanics& mechanics) {
    QJsonObject json;
    putWording(json, "strength", mechanics.strengthName);
    putList(json, "values", mechanics.values, writeValue);
    putList(json, "questions", mechanics.questions, writeValue);
    putList(json, "statuses", mechanics.statuses, writeStatus);
    putList(json, "troops", mechanics.troops, writeTroopType);
    putWording(json, "first-army", mechanics.armies[0]);
    putWording(json, "second-army", mechanics.armies[1]);
    putList(json, "charts", mechanics.charts, writeChart);
    putList(json, "rolls", mechanics.rolls, writeOwnRoll);
    putList(json, "modifiers", mechanics.modifiers, writeAddedModifier);
    json::put(json, "contact-phase", mechanics.contactPhase);
    putList(json, "endings", mechanics.endings, writeEnding);
    putWording(json, "last-question", mechanics.lastQuestion);
    json::put(json, "last-score", mechanics.lastScore);
    return json;
}

} // namespace adjutant::house
