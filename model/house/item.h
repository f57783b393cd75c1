#pragma once

#include "model/base/error.h"
#include "model/base/json.h"
#include "model/dice/dice.h"

#include <algorithm>

/// What all the parts of the players' own rules are made of.
namespace adjutant::house {

constexpr int highestNumber = 999;
constexpr int mostDice = 20;
constexpr int mostItems = 500;

/// A number, or dice and a number: "2", "D6", "2D6+1".
struct Amount {
    int dice = 0;
    Die die = Die::D6;
    int plus = 0;

    /// Throws an Error that shows what can be typed.
    static Amount parse(const QString& typed);
    QString spelling() const;
    Dice call(const QString& key, const Text& label) const { return Dice::sum(key, label, dice, die); }
    int lowest() const { return call({}, {}).lowest() + plus; }
    int highest() const { return call({}, {}).highest() + plus; }
    bool operator==(const Amount&) const = default;
};

/// Its id is made from its first name, and outlasts a renaming, since armies and phrases refer to it.
struct Item {
    QString id;
    QString name;
    bool operator==(const Item&) const = default;
};

/// "Light horse" gives "light-horse". A name with no Latin letter gives `stem`. A number follows if that is taken.
QString idFrom(const QString& name, const QString& stem, const QStringList& taken = {});

template <class Element>
QStringList idsOf(const QList<Element>& items) {
    QStringList ids;
    for (const Element& item : items)
        ids << item.id;
    return ids;
}

/// Null if there is none.
template <class Element>
const Element* itemWithId(const QList<Element>& items, const QString& id) {
    const auto found = std::ranges::find_if(items, [&](const Element& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// For the stored form. The readers throw an Error that names the field.
namespace stored {

int number(const QJsonObject& json, const char* key, int lowest, std::optional<int> fallback = {});
QString optionalText(const QJsonObject& json, const char* key);
std::optional<Amount> amountIn(const QJsonObject& json, const char* key);
Item readItem(const QJsonObject& json, const QStringList& otherKeys);
QJsonObject writeItem(const Item& item, QJsonObject others);

template <class Enum>
const char* idIn(std::span<const char* const> ids, Enum value) {
    return ids[static_cast<std::size_t>(value)];
}

template <class Read>
auto listIn(const QJsonObject& json, const char* key, Read read, int most = mostItems) {
    if (json::array(json, key).size() > most)
        throw Error(msg("more than the limit of %1 items", most)).within(key);
    return json::list(json, key, read);
}

template <class Element>
void putList(QJsonObject& json, const char* key, const QList<Element>& elements, QJsonObject (*write)(const Element&)) {
    QJsonArray written;
    for (const Element& element : elements)
        written << write(element);
    json::put(json, key, written);
}

} // namespace stored

/// For the checks: throws `problem` as an Error.
void require(bool holds, const Text& problem);
/// Names the place before any Error that `check` throws.
void at(const Text& place, const std::function<void()>& check);
/// It needs a name, and a plain id that is not yet among `ids`, to which it is added.
void checkItem(const Item& item, QSet<QString>& ids);

} // namespace adjutant::house
