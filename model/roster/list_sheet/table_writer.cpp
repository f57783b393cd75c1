// Each piece of a list's JSON becomes a row. What no column can hold exactly stays as JSON in the last.
#include "model/base/csv.h"
#include "model/base/json.h"
#include "model/lists/list_json.h"
#include "model/roster/cells.h"
#include "model/roster/kit_reader.h"
#include "model/roster/list_file.h"
#include "model/roster/list_sheet/headings.h"
#include "model/roster/preview.h"

#include <QJsonArray>

#include <algorithm>

namespace adjutant::roster {
namespace {

using list_sheet::Holds;

/// A piece of the list on its way into a row.
struct Piece {
    QJsonObject json;
    QMap<Holds, Value> cells;
    Fields profile;

    void moveText(const char* key, Holds holds) {
        if (const QString text = json.value(QLatin1String(key)).toString();
            cleaned(text) == text && !text.contains(u'\r'))
            cells.insert(holds, json.take(QLatin1String(key)).toString());
    }

    /// With three decimals it could be taken for thousands.
    void moveNumber(QJsonObject& from, const QString& key, Holds holds) {
        if (from.contains(key) && std::llround(from.value(key).toDouble() * 1000) % 10 == 0)
            cells.insert(holds, from.take(key).toDouble());
    }

    void moveRange(QJsonObject& from, Holds least, Holds most) {
        for (const auto& [key, holds] : {std::pair(QString("least"), least), std::pair(QString("most"), most)}) {
            // A spreadsheet would make a date of "1/3".
            const QString share = from.value(key + "-share").toString().replace("1/3", "33.3%").replace("2/3", "66.7%");
            if (from.contains(key)) {
                moveNumber(from, key, holds);
            } else if (share.endsWith(u'%')) {
                cells.insert(holds, share);
                from.remove(key + "-share");
            }
        }
    }
};

class TableWriter {
public:
    TableWriter(const lists::ArmyList& list, const RuleSet& rules)
        : list_(list), rules_(rules), kit_(rules), profile_(profileFields(rules)) {}

    QByteArray write() {
        Piece headings;
        for (int column = 0; column <= static_cast<int>(Holds::Other); ++column)
            headings.cells.insert(static_cast<Holds>(column), list_sheet::headingOf(static_cast<Holds>(column)));
        for (const Question& figure : std::as_const(profile_))
            headings.profile.insert(figure.key, figure.label.toString());
        writeCells(headings);

        QJsonObject whole = lists::toJson(list_);
        QMap<QString, QJsonArray> parts;
        for (const char* key : {"not-read", "variants", "allies", "categories", "entries"})
            parts.insert(key, whole.take(QLatin1String(key)).toArray());
        Piece top{whole};
        top.moveText("notes", Holds::Notes);
        writeRow("list", top);
        for (const auto& sentence : std::as_const(parts["not-read"]))
            writeRow("not-read", {{{"name", sentence}}});
        for (const auto& variant : std::as_const(parts["variants"]))
            writeRow("variant", {variant.toObject()});
        for (const auto& ally : std::as_const(parts["allies"]))
            writeRow("ally", {ally.toObject()});
        for (const auto& category : std::as_const(parts["categories"]))
            writeWithLimits("category", {category.toObject()});
        for (const auto& entry : std::as_const(parts["entries"]))
            writeEntry({entry.toObject()});
        return bytes_;
    }

private:
    void writeCells(const Piece& piece) {
        QList<Value> cells;
        for (int column = 0; column <= static_cast<int>(Holds::Other); ++column) {
            for (const Question& figure : static_cast<Holds>(column) == Holds::Traits ? profile_ : QList<Question>())
                cells << piece.profile.value(figure.key, "");
            cells << piece.cells.value(static_cast<Holds>(column), "");
        }
        bytes_ += csvRow(cells);
    }

    /// Their names, if those would be read back as just these ids.
    template <class Item>
    static QString namesOf(const QJsonValue& ids, const QList<Item>& items) {
        QStringList names;
        for (const auto& id : ids.toArray()) {
            const auto item = std::ranges::find(items, id.toString(), &Item::id);
            const QString name = item == items.end() ? QString() : item->name;
            const auto first =
                std::ranges::find_if(items, [&](const Item& one) { return one.name == name || one.id == name; });
            if (name.isEmpty() || first != item || name.contains(u';') || cleaned(name).simplified() != name ||
                isDash(name))
                return {};
            names << name;
        }
        return names.join("; ");
    }

    void writeRow(const char* kind, Piece piece) {
        piece.cells.insert(Holds::Kind, kind);
        piece.moveText("name", Holds::Name);
        piece.moveText("id", Holds::Id);
        QJsonObject when = piece.json.take("when").toObject();
        if (const QString periods = namesOf(when.value("any"), list_.variants); !periods.isEmpty()) {
            piece.cells.insert(Holds::Period, periods);
            when.remove("any");
        }
        if (!when.isEmpty())
            piece.json.insert("when", when);
        if (!piece.json.isEmpty())
            piece.cells.insert(Holds::Other, QString::fromUtf8(json::compact(piece.json)));
        writeCells(piece);
    }

    /// The first limit shares the row if it is plain, and each other has its own.
    void writeWithLimits(const char* kind, Piece piece) {
        QJsonArray limits = piece.json.take("limits").toArray();
        Piece with = piece;
        QJsonObject first = limits.at(0).toObject();
        with.moveRange(first, Holds::Least, Holds::Most);
        if (!limits.isEmpty() && first.isEmpty())
            limits.removeFirst();
        writeRow(kind, first.isEmpty() ? with : piece);
        for (const auto& limit : std::as_const(limits)) {
            Piece row{limit.toObject()};
            row.moveRange(row.json, Holds::Least, Holds::Most);
            writeRow("limit", row);
        }
    }

    void moveFields(Piece& piece, const char* key, bool isOption) const {
        Fields fields = fieldsFromJson(piece.json.take(QLatin1String(key)).toObject());
        for (const Question& figure : profile_)
            if (const Value value = fields.value(figure.key);
                value.type() == Value::Type::Number && readField(figure, value.spelling(), true) == value)
                piece.profile.insert(figure.key, fields.take(figure.key));
        QStringList traits;
        Fields said;
        for (const Question& field : rules_.info().unitFields) {
            const Value value = fields.value(field.key);
            if (value.isNone() || (field.kind != AnswerKind::Choice && value != Value(true)))
                continue;
            // A word stands for a trait only if it is read back as that and no more.
            const QString word = (value == Value(true) ? field.label : field.describe(value)).toString();
            Fields wanted = said;
            wanted.insert(field.key, value);
            if (kit_.traitsOf({}, kitWordsIn((traits + QStringList{word}).join(", "), isOption), {}, false) == wanted) {
                traits << word;
                said = wanted;
                fields.remove(field.key);
            }
        }
        piece.cells.insert(Holds::Traits, traits.join(", "));
        if (!fields.isEmpty())
            piece.json.insert(QLatin1String(key), toJson(fields));
    }

    void writeEntry(Piece entry) {
        const QJsonArray groups = entry.json.take("groups").toArray();
        const QJsonArray options = entry.json.take("options").toArray();
        if (const QString names = namesOf(entry.json.value("categories"), list_.categories); !names.isEmpty()) {
            entry.cells.insert(Holds::Category, names);
            entry.json.remove("categories");
        }
        entry.moveNumber(entry.json, "points", Holds::Points);
        entry.moveNumber(entry.json, "unit-points", Holds::UnitPoints);
        QJsonObject models = entry.json.take("models").toObject();
        entry.moveRange(models, Holds::LeastModels, Holds::MostModels);
        entry.moveText("notes", Holds::Notes);
        moveFields(entry, "fields", false);
        writeWithLimits("entry", entry);
        for (const auto& json : groups) {
            Piece group{json.toObject()};
            group.moveRange(group.json, Holds::Least, Holds::Most);
            group.moveText("within", Holds::Group);
            writeRow("group", group);
        }
        for (const auto& json : options) {
            Piece option{json.toObject()};
            option.moveNumber(option.json, "points-each", Holds::Points);
            option.moveNumber(option.json, "points", Holds::UnitPoints);
            option.moveRange(option.json, Holds::LeastModels, Holds::MostModels);
            option.moveText("within", Holds::Group);
            option.moveText("notes", Holds::Notes);
            moveFields(option, "sets", true);
            writeWithLimits("option", option);
        }
    }

    const lists::ArmyList& list_;
    const RuleSet& rules_;
    KitReader kit_;
    QList<Question> profile_;
    QByteArray bytes_ = csvStart;
};

} // namespace

QByteArray csvOf(const lists::ArmyList& list, const RuleSet& rules) {
    return TableWriter(list, rules).write();
}

} // namespace adjutant::roster
