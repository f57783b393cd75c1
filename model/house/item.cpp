#include "model/house/item.h"

#include "model/base/folding.h"
#include "model/procedure/question.h"

#include <QRegularExpression>

namespace adjutant::house {
namespace {

constexpr std::array dieSpellings{"D4", "D6", "DAV", "D20", "D3", "D8", "D10", "D12", "D100"};

bool isPlainId(const QString& id) {
    static const QRegularExpression plainWord(R"(\A[a-z][a-z0-9-]{0,39}\z)");
    return plainWord.match(id).hasMatch();
}

} // namespace

Amount Amount::parse(const QString& typed) {
    static const QRegularExpression form(
        R"(^(?:(\d{0,2})(D(?:3|4|6|8|10|12|20|100|AV))([+-]\d{1,3})?|([+-]?\d{1,3}))$)");
    const auto match = form.match(typed.simplified().remove(u' ').replace(u'−', u'-').toUpper());
    Amount amount{.plus = (match.captured(3) + match.captured(4)).toInt()};
    const bool rolled = !match.captured(2).isEmpty();
    if (rolled) {
        amount.dice = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
        amount.die = static_cast<Die>(QStringList(dieSpellings.begin(), dieSpellings.end()).indexOf(match.captured(2)));
    }
    if (!match.hasMatch() || (rolled && (amount.dice < 1 || amount.dice > mostDice)))
        throw Error(msg("“%1” is not a number or dice. Write 2, D6 or 2D6+1, with up to %2 of D3, D4, D6, D8, D10, "
                        "D12, D20, D100 or DAV (average).",
                        typed.left(40), mostDice));
    return amount;
}

QString Amount::spelling() const {
    if (dice == 0)
        return QString::number(plus);
    return (dice > 1 ? QString::number(dice) : QString()) + stored::idIn(dieSpellings, die) +
           (plus == 0 ? QString() : QString::asprintf("%+d", plus));
}

QString idFrom(const QString& name, const QString& stem, const QStringList& taken) {
    const QString spelt = foldedWords(name).left(34).trimmed().replace(u' ', u'-');
    const QString wanted = isPlainId(spelt) ? spelt : stem;
    QString id = wanted;
    for (int number = 2; taken.contains(id); ++number)
        id = wanted + u'-' + QString::number(number);
    return id;
}

int stored::number(const QJsonObject& json, const char* key, int lowest, std::optional<int> fallback) {
    return Count(key, {}, lowest, highestNumber).checked(json::integer(json, key, fallback)).toInt();
}

QString stored::optionalText(const QJsonObject& json, const char* key) {
    return json::string(json, key, QString());
}

std::optional<Amount> stored::amountIn(const QJsonObject& json, const char* key) {
    try {
        const Value value = Value::fromJson(json[key]);
        return value.isNone() ? std::nullopt : std::optional(Amount::parse(value.spelling()));
    } catch (const Error& error) {
        throw error.within(key);
    }
}

Item stored::readItem(const QJsonObject& json, const QStringList& otherKeys) {
    json::refuseOtherKeys(json, QStringList{"id", "name"} + otherKeys);
    return {json::string(json, "id"), json::string(json, "name")};
}

QJsonObject stored::writeItem(const Item& item, QJsonObject others) {
    others.insert("id", item.id);
    others.insert("name", item.name);
    return others;
}

void require(bool holds, const Text& problem) {
    if (!holds)
        throw Error(problem);
}

void at(const Text& place, const std::function<void()>& check) {
    try {
        check();
    } catch (const Error& error) {
        throw Error(msg("%1: %2", place, error.text()));
    }
}

void checkItem(const Item& item, QSet<QString>& ids) {
    require(!item.name.trimmed().isEmpty(), msg("it needs a name"));
    require(isPlainId(item.id),
            msg("its id, “%1”, must be a word of small letters, digits and hyphens", item.id.left(40)));
    require(!ids.contains(item.id), msg("its id, “%1”, is used twice", item.id));
    ids << item.id;
}

} // namespace adjutant::house
