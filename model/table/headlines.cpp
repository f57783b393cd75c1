#include "model/table/headlines.h"

#include <QJsonArray>
#include <QJsonObject>

namespace adjutant {
namespace {

/// More units than this go by their tags alone, as do those whose names do not tell them apart.
constexpr int mostNamed = 3;

class Tagger {
public:
    Tagger(const Battle& battle, const QSet<QString>& hidden) : battle_(battle), hidden_(hidden) {}

    QJsonValue operator()(const QJsonValue& text) const {
        if (text.isArray()) {
            QJsonArray parts = text.toArray();
            for (qsizetype at = 0; at < parts.size(); ++at)
                if (const Unit* unit = namesake(parts.at(at)); !unit || at == 0 || parts.at(at - 1) != unit->tag)
                    parts[at] = (*this)(parts.at(at));
            return parts;
        }
        if (const Unit* unit = namesake(text))
            return battle_.labelOf(unit->id).toJson();
        if (!text.isObject())
            return text;
        QJsonObject parts = text.toObject();
        for (const QString& key : parts.keys())
            parts[key] = (*this)(parts.value(key));
        return parts;
    }

private:
    /// The unit that it names, if another in view has that name too.
    const Unit* namesake(const QJsonValue& text) const {
        const Unit* unit = text.isObject() ? battle_.findUnit(UnitId(text["unit"].toString())) : nullptr;
        const auto sharesName = [&](const Unit& other) {
            return &other != unit && other.name == unit->name && !hidden_.contains(other.id);
        };
        return unit && !hidden_.contains(unit->id) && std::ranges::any_of(battle_.units, sharesName) ? unit : nullptr;
    }

    const Battle& battle_;
    const QSet<QString>& hidden_;
};

/// The same words of `several`. Empty unless the headline names that unit and holds nothing else.
Text retoldOf(const Text& headline, const RecordId& unit, const Text& several) {
    const QJsonValue json = headline.toJson();
    const QJsonArray with = json.isArray() ? json.toArray() : json["with"].toArray();
    if (with.size() != (json.isArray() ? 2 : 1) || with.last()["unit"].toString() != unit)
        return {};
    if (json.isArray())
        return Text::message(with.first().toString().toUtf8(), {several});
    const QByteArray many = json["many"].toString().toUtf8();
    return many.contains("%n") ? Text() : Text::counted(2, json["one"].toString().toUtf8(), many, {several});
}

/// Orders that differ only in a unit's tag become one: "Mark 1 on E1 and E2".
class Orders {
public:
    void add(const QJsonValue& text, const QString& tag) {
        if (const QJsonArray sentences = text["sentences"].toArray(); !sentences.isEmpty()) {
            for (const auto& sentence : sentences)
                add(sentence, tag);
            return;
        }
        // One that begins with its unit has a verb that agrees with it.
        QJsonArray words = text.toArray();
        const bool isAnOrder = !words.isEmpty() && !words.first().toString().startsWith(u'%');
        qsizetype place = isAnOrder ? words.size() - 1 : 0;
        while (place > 0 && words.at(place) != tag)
            --place;
        if (place > 0)
            words[place] = QJsonValue();
        const QJsonValue pattern = place > 0 ? QJsonValue(words) : text;
        auto known = std::ranges::find(orders_, pattern, &Order::pattern);
        if (known == orders_.end())
            known = orders_.insert(orders_.end(), {pattern, place});
        if (!known->tags.contains(toText(tag)))
            known->tags << toText(tag);
    }

    Text all() const {
        QList<Text> sentences;
        for (const Order& order : orders_) {
            QJsonArray words = order.pattern.toArray();
            if (order.place > 0)
                words[order.place] = Text::list(order.tags).toJson();
            sentences << Text::fromJson(order.place > 0 ? QJsonValue(words) : order.pattern);
        }
        return Text::sentences(sentences);
    }

private:
    struct Order {
        QJsonValue pattern;
        qsizetype place = 0; ///< of the tag in it; 0 if it has none
        QList<Text> tags;
    };

    QList<Order> orders_;
};

Announcement asOne(const QList<Announcement>& alike, const Battle& battle) {
    Announcement all = alike.first();
    const bool byTag =
        alike.size() > mostNamed || std::ranges::any_of(alike, [&](const Announcement& each) {
            const Unit& unit = *battle.findUnit(each.about);
            return unit.is(status::hidden) || std::ranges::count_if(battle.units, [&](const Unit& other) {
                                                  return other.name == unit.name && !other.is(status::hidden);
                                              }) > 1;
        });
    QList<Text> names;
    Orders orders;
    for (const Announcement& each : alike) {
        const Unit& unit = *battle.findUnit(each.about);
        if (const Text name = byTag ? toText(unit.tag) : toText(unit); !names.contains(name))
            names << name;
        if (!each.instruction.isEmpty())
            orders.add(each.instruction.toJson(), unit.tag);
        if (each.footnote != all.footnote)
            all.footnote = {};
    }
    if (names.size() > 1)
        all.headline = retoldOf(all.headline, all.about, Text::list(names));
    all.instruction = orders.all();
    return all;
}

} // namespace

Text withTags(const Text& text, const Battle& battle, const QSet<QString>& hiddenUnits) {
    return Text::fromJson(Tagger(battle, hiddenUnits)(text.toJson()));
}

QList<Announcement> likeWithLike(const QList<Announcement>& results, const Battle& battle) {
    using Likeness = std::tuple<Text, SideId, Gravity>;
    QList<Likeness> kinds;
    QList<QList<Announcement>> groups;
    for (const Announcement& result : results) {
        const Unit* unit = battle.findUnit(result.about);
        const Text pattern = unit ? retoldOf(result.headline, unit->id, Text::number(0)) : Text();
        const Likeness kind{pattern, battle.sideOf(result.about), result.gravity};
        if (const qsizetype known = pattern.isEmpty() ? -1 : kinds.indexOf(kind); known >= 0) {
            groups[known] << result;
            continue;
        }
        kinds << kind;
        groups << QList<Announcement>{result};
    }
    QList<Announcement> told;
    for (const QList<Announcement>& alike : std::as_const(groups))
        told << (alike.size() == 1 ? alike.first() : asOne(alike, battle));
    return told;
}

} // namespace adjutant
