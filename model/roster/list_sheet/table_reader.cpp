// Each row becomes a piece of a list's JSON, whose strict reader then checks the whole.
#include "model/roster/list_sheet/table_reader.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/lists/list_json.h"
#include "model/roster/cells.h"
#include "model/roster/kit_reader.h"
#include "model/roster/list_sheet/row_cells.h"
#include "model/roster/row_reader.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster::list_sheet {
namespace {

constexpr int mostOptions = 2000;

void appendTo(QJsonObject& json, const QString& key, const QJsonValue& item) {
    QJsonArray items = json.take(key).toArray();
    items << item;
    json.insert(key, items);
}

QJsonArray arrayOf(const QList<QJsonObject>& items) {
    QJsonArray array;
    for (const QJsonObject& item : items)
        array << item;
    return array;
}

/// Categories, variants or groups, which other rows name and need not declare.
struct Named {
    QString prefix; ///< of the ids that it gives
    QList<QJsonObject> items;

    QJsonObject& find(const QString& name, const QJsonObject& usual = {}) {
        for (QJsonObject& item : items)
            if (item.value("id") == name || item.value("name") == name)
                return item;
        const QString plain = folded(name);
        for (QJsonObject& item : items)
            if (folded(item.value("name").toString()) == plain)
                return item;
        if (items.size() >= mostOptions)
            throw Error(msg("It has more than %1 entries", mostOptions));
        QJsonObject& added = items.emplace_back(usual);
        added.insert("name", name);
        added.insert("id", prefix + plain);
        return added;
    }

    /// With no id, it may be one that an earlier row has named.
    QJsonObject& declare(const QJsonObject& json) {
        if (json.contains("id"))
            return items.emplace_back(json);
        QJsonObject& item = find(json.value("name").toString());
        for (auto member = json.begin(); member != json.end(); ++member)
            item.insert(member.key(), member.value());
        return item;
    }

    QJsonArray idsOf(const QStringList& names, const QJsonObject& usual = {}) {
        QJsonArray ids;
        for (const QString& name : names)
            ids << find(name, usual).value("id");
        return ids;
    }
};

class TableReader {
public:
    TableReader(const Headings& headings, const RuleSet& rules)
        : headings_(headings.columns), rules_(rules), lore_(loreOf(rules)), kit_(rules), profile_(profileKeys(rules)) {}

    lists::ArmyList read(const QString& title, const QList<Row>& rows) {
        for (const Row& row : rows) {
            try {
                if (!row.fault.isEmpty())
                    throw Error(row.fault);
                readRow(row);
            } catch (const Error& error) {
                throw error.within(words("Row %1", row.number));
            }
        }
        closeEntry();
        if (entries_.isEmpty() && list_.isEmpty() && categories_.items.isEmpty())
            throw Error(msg("The list has no rows beneath its headings"));
        if (!list_.contains("name") && !list_.contains("rules"))
            list_.insert("name", title);
        list_.insert("rules", list_.value("rules").toString(rules_.info().id));
        list_.insert("variants", arrayOf(variants_.items));
        list_.insert("categories", arrayOf(categories_.items));
        list_.insert("entries", arrayOf(entries_));
        lists::ArmyList list = lists::listFromJson(list_);
        tell(list.notRead, unread_, msg("These columns were not read"));
        tell(list.notRead, hidden_, msg("These rows are hidden, and were left out"));
        tell(list.notRead, unpriced_, msg("No points are given for these"));
        tell(list.notRead, untyped_, msg("These name no troop type that is known"));
        return list;
    }

private:
    static void tell(QStringList& sentences, QStringList places, const Text& what) {
        places.removeDuplicates();
        if (!places.isEmpty())
            sentences << words("%1: %2", what, firstFew(places));
    }

    /// Whether the row that a player typed is a heading, a limit on a category, an option or an entry.
    QString kindOf(const RowCells& cells, const Row& row) const {
        static const QRegularExpression marked(R"(^[+\-•–>]\s*\p{L})");
        const QString name = cells.text(Holds::Name);
        if (const QString said = folded(cells.text(Holds::Kind)); !said.isEmpty())
            return said;
        if (saysTotal(name) ||
            name ==
                headings_.value(std::ranges::find(headings_, Holds::Name, &Heading::holds) - headings_.begin()).text ||
            std::ranges::all_of(row.cells, [](const QString& cell) {
                return cell.isEmpty() || cell.startsWith("```") || cell.startsWith("---") || cell.startsWith(":-");
            }))
            return {};
        if (name.isEmpty() && !cells.text(Holds::Options).isEmpty())
            return "options";
        if (name.contains(marked))
            return "option";
        QJsonObject limit;
        cells.putRange(limit, Holds::Least, Holds::Most, Holds::Limit);
        if (cells.text(Holds::Points).isEmpty() && (limit.contains("least-share") || limit.contains("most-share")))
            return "category";
        return cells.hasOnlyName() && !(lore_.unitIsOneBase && kit_.isTroopType(name)) ? "category" : "entry";
    }

    void readRow(const Row& row) {
        const RowCells cells(row, headings_);
        if (row.hidden) {
            hidden_ << QString::number(row.number);
            return;
        }
        for (qsizetype column = 0; column < row.cells.size(); ++column)
            if (row.cells[column].size() > limits::textLength && headings_.value(column).holds != Holds::Other)
                throw Error(msg("longer than the limit of %1 characters", limits::textLength));
        const QString kind = kindOf(cells, row);
        if (kind.isEmpty())
            return;
        for (qsizetype column = 0; column < row.cells.size(); ++column)
            if (const Heading heading = headings_.value(column);
                heading.holds == Holds::Unknown && !row.cells[column].isEmpty())
                unread_ << (heading.text.isEmpty() ? QString::number(column + 1) : heading.text.left(60));
        QJsonObject json = cells.rest();
        cells.putText(json, "name", Holds::Name);
        cells.putText(json, "id", Holds::Id);
        const QString name = json.value("name").toString();
        if (!json.contains("id") && name.isEmpty() && kind == u"category")
            throw Error(msg("there is no name"));
        if (!json.contains("id") && kind != u"list" && kind != u"not-read" &&
            (isSheetError(name) || name.startsWith(u'=')))
            cells.refuse(Holds::Name, msg("“%1” is not a name", name.left(40)));
        if ((kind == u"option" || kind == u"options" || kind == u"group") && entry_.isEmpty())
            throw Error(msg("an option must come beneath its entry"));
        if (kind == u"entry" || kind == u"unit") {
            readEntry(cells, json);
        } else if (kind == u"option") {
            readOption(cells, json);
        } else if (kind == u"options") {
            readOptionsCell(cells.text(Holds::Options));
        } else if (kind == u"group") {
            cells.putRange(json, Holds::Least, Holds::Most, Holds::Limit);
            cells.putText(json, "within", Holds::Group);
            groups_.declare(json);
        } else {
            readOther(kind, cells, json);
        }
    }

    void readOther(const QString& kind, const RowCells& cells, QJsonObject json) {
        if (kind == u"list") {
            cells.putText(json, "notes", Holds::Notes);
            for (auto member = json.begin(); member != json.end(); ++member)
                list_.insert(member.key(), member.value());
        } else if (kind == u"not-read") {
            appendTo(list_, "not-read", json.value("name"));
        } else if (kind == u"ally") {
            putPeriods(json, cells);
            appendTo(list_, "allies", json);
        } else if (kind == u"variant" || kind == u"period") {
            if (!json.contains("id") && !json.contains("set"))
                json.insert("set", words("Period"));
            variants_.declare(json);
        } else if (kind == u"category") {
            closeEntry();
            QJsonObject& category = categories_.declare(json);
            addLimit(category, cells, {}, true);
            lastCategory_ = category.value("id").toString();
            section_ = json.contains("id") ? QString() : lastCategory_;
        } else if (kind == u"limit" && !(entry_.isEmpty() && lastCategory_.isEmpty())) {
            addLimit(entry_.isEmpty()     ? categories_.find(lastCategory_)
                     : options_.isEmpty() ? entry_
                                          : options_.last(),
                     cells, json, true);
        } else {
            cells.refuse(Holds::Kind, msg("“%1” is not a kind of row that can stand here", kind.left(40)));
        }
    }

    void putPeriods(QJsonObject& json, const RowCells& cells) {
        if (const QStringList periods = cells.items(Holds::Period); !periods.isEmpty()) {
            QJsonObject when = json.value("when").toObject();
            when.insert("any", variants_.idsOf(periods, {{"set", words("Period")}}));
            json.insert("when", when);
        }
    }

    void addLimit(QJsonObject& owner, const RowCells& cells, QJsonObject limit = {}, bool isOwnRow = false) {
        cells.putRange(limit, Holds::Least, Holds::Most, Holds::Limit);
        if (isOwnRow && !limit.isEmpty())
            putPeriods(limit, cells);
        if (!limit.isEmpty())
            appendTo(owner, "limits", limit);
    }

    /// Words go to `kit`, and a column of one field to what is returned.
    Fields readTraits(const RowCells& cells, QList<KitWord>& kit, bool isOption) const {
        Fields fields;
        for (const auto& [heading, cell] : cells.all(Holds::Traits))
            kit += kitWordsIn(cell, isOption);
        for (const auto& [heading, cell] : cells.all(Holds::Field)) {
            const Question* field = findQuestion(rules_.info().unitFields, heading.field);
            if (const auto value = field ? readField(*field, cell, profile_.contains(field->key)) : std::nullopt;
                value && !(lore_.unitIsOneBase && field->key == lore_.troopsKey) && !isDate(cell))
                fields.insert(field->key, *value);
            else if (field && field->kind == AnswerKind::Choice)
                kit << KitWord{cell, isOption};
            else
                throw Error(msg("“%1” is not a value that it can have", cell.left(40))).within(heading.text);
        }
        return fields;
    }

    static void putFields(QJsonObject& json, const char* key, Fields fields, const Fields& own) {
        fields.insert(own);
        fields.insert(fieldsFromJson(json.value(QLatin1String(key)).toObject()));
        json.insert(QLatin1String(key), toJson(fields));
    }

    void readSize(const RowCells& cells, QJsonObject& json) const {
        QJsonObject models;
        cells.putRange(models, Holds::LeastModels, Holds::MostModels, Holds::Size);
        if (const auto one = readNumber(cells.text(Holds::Size)); one && !cells.text(Holds::Size).contains(u'+')) {
            const auto prices = cells.all(Holds::Points);
            if (one->value > 1 && !lore_.unitIsOneBase && !prices.isEmpty() && !prices.first().first.saysEach)
                cells.refuse(Holds::Size,
                             msg("with one size, the points may be a model's or the unit's. Give a range such as "
                                 "10-40, or head the points “Points each”"));
            models.insert("least", models.value("most"));
        }
        if (!models.isEmpty() && (!lore_.unitIsOneBase || json.contains("id")))
            json.insert("models", models);
    }

    void readEntry(const RowCells& cells, QJsonObject json) {
        closeEntry();
        if (entries_.size() >= limits::unitsInArmy)
            throw Error(msg("It has more than %1 entries", limits::unitsInArmy));
        isTyped_ = !json.contains("id");
        name_ = json.value("name").toString();
        if (name_.isEmpty() && isTyped_)
            throw Error(msg("there is no name"));
        cells.putPoints(json, "points", Holds::Points);
        cells.putPoints(json, "unit-points", Holds::UnitPoints);
        cells.putText(json, "notes", Holds::Notes);
        readSize(cells, json);
        addLimit(json, cells);
        putPeriods(json, cells);
        const QStringList named = cells.items(Holds::Category);
        if (!named.isEmpty() || (isTyped_ && !section_.isEmpty()))
            json.insert("categories", categories_.idsOf(named.isEmpty() ? QStringList{section_} : named));
        sections_.clear();
        for (const auto& id : isTyped_ ? json.value("categories").toArray() : QJsonArray())
            sections_ << categories_.find(id.toString()).value("name").toString();
        words_.clear();
        const Fields own = readTraits(cells, words_, false);
        // A character is one model, though the list may not say so.
        const bool isSized = json.contains("models");
        isAlone_ = !isSized || json.value("models").toObject().value("most") == 1;
        putFields(json, "fields", isTyped_ ? traitsWith({}) : kit_.traitsOf({}, words_, {}, false), own);
        const QJsonObject fields = json.value("fields").toObject();
        if (isTyped_ && !isSized && fields.contains(lore_.roleKey))
            json.insert("models", QJsonObject{{"least", 1}, {"most", 1}});
        if (isTyped_ && !json.contains("points") && !lore_.unitIsOneBase && rules_.info().hasPoints)
            unpriced_ << name_;
        entry_ = json;
        readOptionsCell(cells.text(Holds::Options));
        for (const KitWord& word : isTyped_ ? words_ : QList<KitWord>())
            if (!kit_.understands(word))
                entry_.insert("notes", (entry_.value("notes").toString() + u'\n' + word.text).trimmed());
    }

    Fields traitsWith(const QList<KitWord>& options) const {
        return kit_.traitsOf(name_, words_ + options, sections_, isAlone_);
    }

    /// What a typed option's name means, and whether its price is for each model.
    void addTypedOption(QJsonObject json, QList<KitWord> kit, const Fields& own, std::optional<bool> isEach) {
        const QString name = json.value("name").toString();
        kit.prepend({name, true});
        const Fields sets = kit_.changes(traitsWith({}), traitsWith(kit));
        putFields(json, "sets", sets, own);
        const Fields adds = kit_.addedBy(name);
        if (!adds.isEmpty() && !json.contains("adds"))
            json.insert("adds", toJson(adds));
        const bool isOnce = std::ranges::any_of(lore_.onceKeys, [&](const QString& key) { return sets.contains(key); });
        if (!isEach.value_or(!isOnce) && json.contains("points-each") && !json.contains("points"))
            json.insert("points", json.take("points-each"));
        addOption(json);
    }

    void addOption(const QJsonObject& json) {
        if (options_.size() >= mostOptions)
            throw Error(msg("It has more than %1 entries", mostOptions));
        options_ << json;
    }

    void readOption(const RowCells& cells, QJsonObject json) {
        static const QRegularExpression mark(R"(^[+\-•–>]\s*)");
        cells.putPoints(json, "points-each", Holds::Points);
        cells.putPoints(json, "points", Holds::UnitPoints);
        cells.putText(json, "notes", Holds::Notes);
        cells.putText(json, "within", Holds::Group);
        cells.putRange(json, Holds::LeastModels, Holds::MostModels, Holds::Size);
        addLimit(json, cells);
        putPeriods(json, cells);
        QList<KitWord> kit;
        const Fields own = readTraits(cells, kit, true);
        if (json.contains("id")) {
            putFields(json, "sets", kit_.traitsOf({}, kit, {}, false), own);
            addOption(json);
            return;
        }
        json.insert("name", json.value("name").toString().remove(mark));
        addTypedOption(json, kit, own, pricedWords("x " + cells.text(Holds::Points)).isEach);
    }

    /// "Shield +1; Light armour +2 or Heavy armour +3".
    void readOptionsCell(const QString& cell) {
        static const QRegularExpression between(R"([;\n]|,(?!\d))");
        static const QRegularExpression rivals(R"(\||\s(?:or|ou)\s)");
        for (const QString& item : cell.split(between)) {
            const QStringList choices = item.trimmed().isEmpty() ? QStringList() : item.split(rivals);
            QStringList names;
            for (const QString& choice : choices)
                names << pricedWords(choice).name;
            for (const QString& choice : choices) {
                const PricedWords priced = pricedWords(choice);
                if (priced.name.isEmpty())
                    throw Error(msg("“%1” has an option with no name", item.trimmed().left(60)));
                QJsonObject json{{"name", priced.name}};
                if (priced.points)
                    json.insert("points-each", *priced.points);
                else if (!lore_.unitIsOneBase || entry_.contains("points"))
                    unpriced_ << name_ + ", " + priced.name;
                if (choices.size() > 1)
                    json.insert("within", names.join(" / "));
                addTypedOption(json, {}, {}, priced.isEach);
            }
        }
    }

    void closeEntry() {
        if (entry_.isEmpty())
            return;
        QSet<QString> optionIds;
        bool hasTroops = entry_.value("fields").toObject().contains(lore_.troopsKey);
        for (const QJsonObject& option : std::as_const(options_))
            optionIds << option.value("id").toString();
        for (QJsonObject& option : options_) {
            hasTroops |= option.value("sets").toObject().contains(lore_.troopsKey);
            if (const QString within = option.value("within").toString();
                !within.isEmpty() && !optionIds.contains(within))
                option.insert("within", groups_.find(within, {{"most", 1}}).value("id"));
        }
        if (isTyped_ && lore_.unitIsOneBase && !hasTroops)
            untyped_ << name_;
        // A table of limits alone does not say that the troops may have nothing else.
        if (isTyped_ && options_.isEmpty() && std::ranges::count(headings_, Holds::Options, &Heading::holds) == 0 &&
            !entry_.contains("points"))
            entry_.insert("limits-only", true);
        entry_.insert("groups", arrayOf(std::exchange(groups_.items, {})));
        entry_.insert("options", arrayOf(std::exchange(options_, {})));
        entries_ << std::exchange(entry_, {});
    }

    const QList<Heading>& headings_;
    const RuleSet& rules_;
    const RosterLore& lore_;
    KitReader kit_;
    QStringList profile_;

    QJsonObject list_;
    Named variants_{"period "};
    Named categories_{"category "};
    QList<QJsonObject> entries_;
    QString lastCategory_;
    QString section_; ///< the heading that the rows are under
    QStringList unread_;
    QStringList hidden_;
    QStringList unpriced_;
    QStringList untyped_;

    // Of the entry that is being read.
    QJsonObject entry_;
    Named groups_{"group "};
    QList<QJsonObject> options_;
    QString name_;
    QList<KitWord> words_;
    QStringList sections_;
    bool isTyped_ = false;
    bool isAlone_ = false;
};

} // namespace

lists::ArmyList listOfSheet(const Sheet& sheet, const Headings& headings, const RuleSet& rules) {
    if (!sheet.excess.isEmpty())
        throw Error(sheet.excess);
    QStringList title = headings.row > 0 ? sheet.rows.first().cells : QStringList();
    title.removeIf([](const QString& cell) { return cell.isEmpty() || cell.startsWith("```"); });
    QList<Row> rows = sheet.rows.mid(headings.row + 1);
    for (Row& row : rows)
        for (QString& cell : row.cells)
            cell = cleaned(cell);
    return TableReader(headings, rules).read(cleaned(title.value(0)).left(limits::textLength), rows);
}

} // namespace adjutant::roster::list_sheet
