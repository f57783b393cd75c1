#include "model/storage/entry_pack.h"

#include "model/base/error.h"
#include "model/base/limits.h"

#include <QJsonArray>

#include <bit>
#include <cmath>

namespace adjutant {
namespace {

using namespace effect;

enum class TextForm : std::uint8_t { Empty, Message, Counted, Verbatim, Number, UnitName, List, Sentences };

/// The members of each type in their packed order, for writing and reading alike.
template <class Stream, class Item>
void members(Stream& stream, Item& it) {
    if constexpr (std::is_same_v<Item, Entry>) {
        stream.upTo(EntryKind::Redo, it.kind);
        stream(it.sequence, it.time, it.moment, it.side, it.procedure, it.subject, it.due, it.title, it.details);
        stream(it.answers.facts, it.answers.rolls, it.answers.overrules, it.results, it.reasons, it.effects);
        stream(it.targets, it.joined, it.turningPoint);
        Announcement& said = it.announcement;
        stream.upTo(Gravity::Grave, said.gravity);
        stream(said.headline, said.instruction, said.footnote, said.about);
    } else if constexpr (std::is_same_v<Item, Moment>) {
        stream(it.turn, it.phase, it.side);
    } else if constexpr (std::is_same_v<Item, Roll>) {
        stream.upTo(Die::D100, it.dice.die);
        stream.upTo(DiceUse::Faces, it.dice.use);
        stream.upTo(Goal::Kind::AtLeast, it.dice.goal.kind);
        stream.upTo(RollSource::Waived, it.source);
        stream.upTo(limits::diceInRoll, it.dice.count);
        stream(it.dice.key, it.dice.label, it.dice.goal.score, it.dice.bandTops, it.dice.sides, it.faces, it.value);
    } else if constexpr (std::is_same_v<Item, Reason>) {
        stream.upTo(Origin::House, it.origin);
        stream(it.rule, it.text, it.amount);
    } else if constexpr (std::is_same_v<Item, Status>) {
        stream(it.throughTurn, it.offTable);
    } else if constexpr (std::is_same_v<Item, SetField>) {
        stream(it.record, it.key, it.value);
    } else if constexpr (std::is_same_v<Item, AddToField>) {
        stream(it.record, it.key, it.amount);
    } else if constexpr (std::is_same_v<Item, SetStatus>) {
        stream(it.unit, it.id, it.status);
    } else if constexpr (std::is_same_v<Item, SetMoment>) {
        stream(it.moment);
    } else if constexpr (std::is_same_v<Item, AddUnit>) {
        Unit& unit = it.unit;
        stream(unit.id, unit.name, unit.fields, unit.tag, unit.type, unit.command, unit.side, unit.statuses);
    } else if constexpr (std::is_same_v<Item, PutEngagement>) {
        stream(it.engagement.id, it.engagement.name, it.engagement.fields, it.engagement.units, it.engagement.paired);
    } else if constexpr (std::is_same_v<Item, PutContact>) {
        stream.upTo(Edge::Right, it.contact.edge);
        stream(it.contact.unit, it.contact.enemy, it.contact.since, it.contact.inferred);
    } else if constexpr (std::is_same_v<Item, ClearContact>) {
        stream(it.one, it.other);
    } else if constexpr (std::is_same_v<Item, AddDue>) {
        stream(it.due.id, it.due.procedure, it.due.subject, it.due.facts, it.due.why);
    } else if constexpr (std::is_same_v<Item, SetChartCell>) {
        stream(it.chart, it.cell, it.value);
    } else if constexpr (std::is_same_v<Item, SetResult>) {
        stream(it.over, it.winner, it.result);
    } else { // RemoveUnit, ClearEngagement and ClearDue
        auto& [id] = it;
        stream(id);
    }
}

/// Numbers take seven bits to a byte. A string is spelt out once, and after that given by its place.
class Writer {
public:
    template <class... Items>
    void operator()(Items&&... items) {
        (put(items), ...);
    }
    template <class Small>
    void upTo(Small /*last*/, Small item) {
        number(static_cast<quint64>(item));
    }
    const QByteArray& bytes() const { return bytes_; }

private:
    void number(quint64 value) {
        for (; value >= 0x80; value >>= 7)
            bytes_ += static_cast<char>(value | 0x80);
        bytes_ += static_cast<char>(value);
    }

    template <class Item>
    void put(Item& item) {
        if constexpr (std::is_same_v<Item, double>)
            number(std::rotl(std::bit_cast<quint64>(item), 20)); // which keeps small whole numbers short
        else if constexpr (std::is_integral_v<Item> || std::is_enum_v<Item>)
            number(static_cast<quint64>(item));
        else
            members(*this, item);
    }
    template <class Item>
    void put(QList<Item>& items) {
        number(items.size());
        for (Item& item : items)
            put(item);
    }
    template <class Kind>
    void put(Id<Kind>& id) {
        put(static_cast<QString&>(id));
    }
    template <class Key, class Item>
    void put(QMap<Key, Item>& items) {
        number(items.size());
        for (auto item = items.begin(); item != items.end(); ++item)
            (*this)(QString(item.key()), *item);
    }
    void put(std::optional<Status>& status) { (*this)(status.has_value(), status.value_or(Status())); }
    void put(Effect& change) {
        number(change.index());
        std::visit([this](auto& kind) { members(*this, kind); }, change);
    }
    void put(QString& string) {
        number(places_.value(string, places_.size()));
        if (places_.contains(string))
            return;
        places_.insert(string, places_.size());
        const QByteArray spelt = string.toUtf8();
        number(spelt.size());
        bytes_ += spelt;
    }
    void put(Value& value) {
        (*this)(value.type());
        if (value.type() == Value::Type::Bool)
            (*this)(value.toBool());
        else if (value.type() == Value::Type::Number)
            (*this)(value.toDouble());
        else if (value.type() == Value::Type::String)
            (*this)(QString(value.toString()));
        else if (value.type() == Value::Type::List)
            (*this)(QStringList(value.toList()));
    }
    void put(Text& text) { (*this)(text.toJson()); }
    void put(QJsonArray& texts) {
        number(texts.size());
        for (const auto& text : std::as_const(texts))
            (*this)(QJsonValue(text));
    }
    void put(QJsonValue& text) {
        if (text.isNull()) {
            (*this)(TextForm::Empty);
        } else if (text.isString()) {
            (*this)(TextForm::Verbatim, text.toString());
        } else if (text.isDouble()) {
            (*this)(TextForm::Number, text.toDouble());
        } else if (text.isArray()) {
            QJsonArray arguments = text.toArray();
            QString id = arguments.takeAt(0).toString();
            (*this)(TextForm::Message, id, arguments);
        } else if (text["unit"].isString()) {
            (*this)(TextForm::UnitName, text["unit"].toString(), text["name"].toString());
        } else if (text["list"].isArray()) {
            (*this)(TextForm::List, text["list"].toArray());
        } else if (text["sentences"].isArray()) {
            (*this)(TextForm::Sentences, text["sentences"].toArray());
        } else {
            (*this)(TextForm::Counted, text["n"].toInt(), text["one"].toString(), text["many"].toString(),
                    text["with"].toArray());
        }
    }

    QByteArray bytes_;
    QHash<QString, qsizetype> places_;
};

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : rest_(bytes) {}

    template <class... Items>
    void operator()(Items&... items) {
        (get(items), ...);
    }
    template <class Small>
    void upTo(Small last, Small& item) {
        const quint64 read = number();
        require(read <= static_cast<quint64>(last));
        item = static_cast<Small>(read);
    }
    template <class Item>
    Item next() {
        Item item{};
        get(item);
        return item;
    }

private:
    struct Spelling {
        QString string;
        QByteArray bytes;
    };

    static void require(bool holds) {
        if (!holds)
            throw Error(msg("it is not as it was written"));
    }
    quint64 number() {
        quint64 value = 0;
        for (int shift = 0;; shift += 7) {
            require(!rest_.isEmpty() && shift < 64);
            const auto byte = static_cast<quint8>(rest_.front());
            rest_ = rest_.sliced(1);
            value |= static_cast<quint64>(byte & 0x7f) << shift;
            if (byte < 0x80)
                return value;
        }
    }
    template <class Small>
    Small atMost(Small last) {
        Small item{};
        upTo(last, item);
        return item;
    }
    qsizetype count() {
        const auto size = atMost(rest_.size());
        require(size <= rest_.size()); // the count itself has taken some
        return size;
    }
    const Spelling& spelling() {
        const qsizetype place = atMost(spellings_.size());
        if (place == spellings_.size()) {
            const qsizetype size = count();
            spellings_ << Spelling{QString::fromUtf8(rest_.first(size)), rest_.first(size).toByteArray()};
            rest_ = rest_.sliced(size);
        }
        return spellings_.at(place);
    }

    template <class Item>
    void get(Item& item) {
        if constexpr (std::is_same_v<Item, double>) {
            item = std::bit_cast<double>(std::rotr(number(), 20));
            require(std::isfinite(item));
        } else if constexpr (std::is_integral_v<Item>) {
            item = static_cast<Item>(number());
        } else {
            members(*this, item);
        }
    }
    template <class Item>
    void get(QList<Item>& items) {
        const qsizetype size = count();
        if (size > 0)
            items.reserve(std::min<qsizetype>(size, entriesInPack));
        while (items.size() < size)
            get(items.emplace_back());
    }
    template <class Kind>
    void get(Id<Kind>& id) {
        get(static_cast<QString&>(id));
    }
    template <class Key, class Item>
    void get(QMap<Key, Item>& items) {
        for (qsizetype left = count(); left > 0; --left)
            get(items[Key(spelling().string)]);
    }
    void get(std::optional<Status>& status) {
        const bool given = next<bool>();
        get(status.emplace());
        if (!given)
            status.reset();
    }
    template <std::size_t... Kinds>
    void getOneOf(Effect& change, std::index_sequence<Kinds...> /*kinds*/) {
        const std::size_t kind = atMost(sizeof...(Kinds) - 1);
        ((kind == Kinds ? members(*this, change.emplace<Kinds>()) : void()), ...);
    }
    void get(Effect& change) { getOneOf(change, std::make_index_sequence<std::variant_size_v<Effect>>()); }
    void get(QString& string) { string = spelling().string; }
    void get(Value& value) {
        const Value::Type type = atMost(Value::Type::List);
        if (type == Value::Type::Bool)
            value = next<bool>();
        else if (type == Value::Type::Number)
            value = next<double>();
        else if (type == Value::Type::String)
            value = spelling().string;
        else if (type == Value::Type::List)
            value = next<QStringList>();
    }
    void get(Text& text) {
        const TextForm form = atMost(TextForm::Sentences);
        require(++depth_ <= limits::nesting);
        // One read a statement, since compilers order arguments differently.
        if (form == TextForm::Message) {
            QByteArray id = spelling().bytes;
            text = Text::message(std::move(id), next<QList<Text>>());
        } else if (form == TextForm::Counted) {
            const int many = next<int>();
            const QByteArray singular = spelling().bytes;
            QByteArray id = spelling().bytes;
            text = Text::counted(many, singular, std::move(id), next<QList<Text>>());
        } else if (form == TextForm::Verbatim) {
            text = Text::verbatim(spelling().string);
        } else if (form == TextForm::Number) {
            text = Text::number(next<double>());
        } else if (form == TextForm::UnitName) {
            QString id = spelling().string;
            text = Text::unitName(std::move(id), spelling().string);
        } else if (form != TextForm::Empty) {
            text = (form == TextForm::List ? Text::list : Text::sentences)(next<QList<Text>>());
        }
        --depth_;
    }

    QByteArrayView rest_;
    QList<Spelling> spellings_;
    int depth_ = 0;
};

} // namespace

QByteArray packed(QList<Entry> entries) {
    Writer writer;
    writer(entries);
    return writer.bytes();
}

QList<Entry> unpacked(const QByteArray& bytes) {
    return Reader(bytes).next<QList<Entry>>();
}

} // namespace adjutant
