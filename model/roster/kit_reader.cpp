#include "model/roster/kit_reader.h"

#include <QRegularExpression>

namespace adjutant::roster {
namespace {

/// "May ride a horse" is a horse, and "Sling instead of javelins" is a sling.
QString thingIn(const QString& text) {
    static const QRegularExpression verb(
        R"(^(?:may |can )?(?:(?:exchange|replace|swap|change) .*? (?:for|with|by|to)|upgraded? to|downgraded? to|)"
        R"(mounted (?:on|in)|rides?(?: in| on)?|add|take|have|be|equip(?:ped)? with) )",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rest(R"( (?:instead of|in place of|replac\w+|au lieu d\w*)\b.*)",
                                         QRegularExpression::CaseInsensitiveOption);
    return QString(text).remove(verb).remove(rest);
}

} // namespace

QList<KitWord> kitWordsIn(const QString& cell, bool areOptions) {
    static const QRegularExpression between(R"([;\n]|,(?!\d))");
    QList<KitWord> kit;
    for (const QString& word : cell.split(between))
        if (!word.trimmed().isEmpty())
            kit << KitWord{word.trimmed(), areOptions};
    return kit;
}

KitReader::KitReader(const RuleSet& rules)
    : rules_(rules), lore_(loreOf(rules)), vocabulary_(Vocabulary::ofUnits(rules)) {}

Fields KitReader::loosely(const QString& text) const {
    const QString key = u'~' + text;
    if (!meanings_.contains(key))
        meanings_.insert(key, vocabulary_.read(text, Care::Loose).fields);
    return meanings_.value(key);
}

Fields KitReader::readAsBase(const QString& text, const Fields& known) const {
    // "Crossbows" are a troop type on their own, and a weapon after "Heavy cavalry".
    const Reading alone = vocabulary_.read(text, Care::Loose);
    Fields fields =
        alone.namesTroops && alone.doubts.isEmpty() ? alone.fields : vocabulary_.read(text, Care::Loose, known).fields;
    fields.remove(lore_.leaderKey); // "General's guard" need not hold him
    return fields;
}

Fields KitReader::readAsKit(const KitWord& word, const Fields& known) const {
    // "Spear (mounted)" gives no horse.
    static const QRegularExpression aside(R"(\([^()]*\))");
    const QString text = thingIn(word.text).remove(aside);
    const Reading reading = vocabulary_.read(text, Care::Strict, known);
    if (!word.isOption || reading.unknown.isEmpty())
        return reading.fields;
    // "Composite bow" is a bow, but "Chariot runners" are no chariot.
    Fields fields = loosely(text);
    fields.remove(lore_.troopsKey);
    fields.remove(lore_.roleKey);
    fields.insert(reading.fields);
    return fields;
}

Fields KitReader::meaningOf(const KitWord& word, const Fields& unit) const {
    Fields known;
    QString key = (word.isOption ? u'+' : u'=') + word.text;
    for (const QString& settled : {lore_.troopsKey, lore_.roleKey}) {
        if (unit.contains(settled))
            known.insert(settled, unit[settled]);
        key += u'\n' + unit.value(settled).toString();
    }
    if (!meanings_.contains(key))
        meanings_.insert(key, lore_.unitIsOneBase ? readAsBase(thingIn(word.text), known) : readAsKit(word, known));
    return meanings_.value(key);
}

Fields KitReader::traitsOf(const QString& name, const QList<KitWord>& kit, const QStringList& categories,
                           bool isAlone) const {
    Unit unit;
    const auto addKit = [&](bool ofOptions) {
        for (const KitWord& word : kit)
            if (word.isOption == ofOptions)
                vocabulary_.apply(meaningOf(word, unit.fields), unit);
    };
    addKit(false);
    if (lore_.unitIsOneBase && !unit.fields.contains(lore_.troopsKey)) {
        unit.fields.clear();
        vocabulary_.apply(meaningOf({name}, {}), unit);
        addKit(false);
    }
    Fields section;
    for (const QString& category : lore_.guess ? categories : QStringList()) {
        static const QRegularExpression several(R"(\b(?:and|or|et|ou)\b|[&/,])");
        Fields said = loosely(category);
        if (category.contains(several)) // "Cavalry and chariots" does not say which
            said.remove(lore_.troopsKey);
        said.insert(section);
        section = said;
    }
    if (lore_.guess) {
        unit.set(field::strength, isAlone ? 1 : 2);
        lore_.guess(unit, loosely(name), section);
        unit.fields.remove(field::strength.key);
    }
    addKit(true);
    unit.fields.removeIf([&](const Fields::iterator& trait) {
        const Question* question = findQuestion(rules_.info().unitFields, trait.key());
        return !question || *trait == question->fallback;
    });
    return unit.fields;
}

Fields KitReader::changes(const Fields& before, const Fields& after) const {
    Fields changed;
    for (const Question& field : rules_.info().unitFields)
        if (const Value now = after.value(field.key, field.fallback);
            now != before.value(field.key, field.fallback) && !now.isNone())
            changed.insert(field.key, now);
    return changed;
}

Fields KitReader::addedBy(const QString& name) const {
    static const QRegularExpression more(R"(^(?:extra|additional|third|fourth|second)\s+)",
                                         QRegularExpression::CaseInsensitiveOption);
    Fields added = loosely("1 " + QString(name).remove(more));
    added.removeIf([](const Fields::iterator& field) { return field->type() != Value::Type::Number; });
    return added;
}

bool KitReader::isTroopType(const QString& name) const {
    const Reading reading = vocabulary_.read(name);
    return reading.isWhole() && reading.namesTroops && reading.doubts.isEmpty();
}

} // namespace adjutant::roster
