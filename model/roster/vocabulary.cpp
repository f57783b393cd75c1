#include "model/roster/vocabulary.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"
#include "model/roster/preview.h"
#include "model/roster/spellings.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

QString stemOf(QString word) {
    if (word.size() > 3 && (word.endsWith(u's') || word.endsWith(u'x')))
        word.chop(1);
    while (word.size() > 4 && word.endsWith(u'e'))
        word.chop(1);
    return word;
}

/// Parted at commas, except those in brackets or in a number.
QStringList itemsOf(const QString& text) {
    QStringList items;
    qsizetype from = 0;
    int depth = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar letter = at < text.size() ? text[at] : u'\n';
        const bool inNumber = at > 0 && at + 1 < text.size() && text[at - 1].isDigit() && text[at + 1].isDigit();
        depth = qMax(0, depth + (letter == u'(' || letter == u'[') - (letter == u')' || letter == u']'));
        if (letter == u'\n' || (depth == 0 && (letter == u';' || (letter == u',' && !inNumber)))) {
            items << text.mid(from, at - from).trimmed();
            from = at + 1;
            depth = 0;
        }
    }
    items.removeAll(QString());
    return items;
}

/// "24", "24x" or "x24".
std::optional<int> countIn(const QString& word) {
    static const QRegularExpression count(R"(^x?([0-9]{1,4})x?$)");
    const auto match = count.match(word);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// The words of a clause, folded and as they were written.
struct Clause {
    explicit Clause(const QString& text) {
        static const QRegularExpression word(R"([\p{L}\p{N}\p{M}]+|&)");
        for (const auto& match : word.globalMatch(text)) {
            written << match.captured();
            words << (written.last() == "&" ? "and" : foldedWords(written.last()));
        }
    }

    QStringList words;
    QStringList written;
};

} // namespace

QString stemmed(const QString& text) {
    QStringList stems = wordsOf(text);
    for (QString& stem : stems)
        stem = stemOf(stem);
    return stems.join(u' ');
}

Vocabulary Vocabulary::ofUnits(const RuleSet& rules) {
    return {loreOf(rules), rules.info().unitFields, loreOf(rules).unitTerms};
}

Vocabulary Vocabulary::ofCommands(const RuleSet& rules) {
    return {loreOf(rules), rules.info().commandFields, loreOf(rules).commandTerms};
}

Vocabulary Vocabulary::ofArmies(const RuleSet& rules) {
    return {loreOf(rules), rules.info().armyFields, loreOf(rules).armyTerms};
}

Vocabulary::Vocabulary(const RosterLore& lore, QList<Question> fields, const QList<Term>& terms)
    : lore_(lore), fields_(std::move(fields)) {
    for (const Question& field : std::as_const(fields_))
        learnField(field);
    for (const Term& term : terms)
        for (const QString& phrase : term.phrases.split(u','))
            learn(phrase, term.meaning);
}

void Vocabulary::learn(const QString& phrase, const Fields& meaning) {
    const QString stems = stemmed(phrase);
    const Phrase learnt{wordsOf(phrase), meaning};
    longestPhrase_ = qMax(longestPhrase_, learnt.words.size());
    if (byStems_.contains(stems)) {
        phrases_[byStems_[stems]].meaning = meaning;
    } else {
        byStems_.insert(stems, phrases_.size());
        phrases_ << learnt;
    }
}

void Vocabulary::learnField(const Question& field) {
    const auto learnWhole = [&](const QString& item, const Fields& meaning) {
        const QString stems = stemmed(item);
        wholeItems_.insert(stems, wholeItems_.value(stems, meaning) == meaning ? meaning : Fields());
    };
    const QStringList labels = spellingsOf(field.label);
    for (const QString& label : labels + QStringList{field.key})
        if (!fieldsByLabel_.contains(foldedWords(label)))
            fieldsByLabel_.insert(foldedWords(label), &field - fields_.constData());
    if (field.kind == AnswerKind::YesNo) {
        learnWhole(field.key, {{field.key, true}});
        for (const QString& label : labels)
            learn(label, {{field.key, true}});
    }
    for (const Alternative& choice : field.alternatives) {
        const Fields meaning{{field.key, Value(QString(choice.id))}};
        learnWhole(choice.id, meaning);
        learnWhole(choice.id + u' ' + field.key, meaning);
        for (const QString& name : spellingsOf(choice.label)) {
            learnWhole(name + u' ' + labels.first(), meaning);
            name.size() > 2 ? learn(name, meaning) : learnWhole(name, meaning);
        }
    }
}

Reading Vocabulary::read(const QString& text) const {
    return read(text, lore_.unitIsOneBase ? Care::Loose : Care::Strict);
}

Reading Vocabulary::read(const QString& text, Care care, const Fields& known) const {
    static const QRegularExpression caption(
        R"(^(?:equip\w*|équip\w*|options?|upgrades?|weapons?|armes?|armou?r|mount|monture|command|(?:special )?rules?|)"
        R"(règles(?: spéciales)?|selections|kit)\s*:\s*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression breaks(R"([()\[\]:,+|·]|(?<!\bw)/|\s[-–—]\s)");
    Reading reading{known};
    const QStringList items = itemsOf(text);
    const Question* labelled = nullptr;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Question* before = std::exchange(labelled, readLabelled(items[index], reading));
        if (!labelled && !items[index].contains(u':') && items.value(index + 1).contains(u':')) {
            labelled = readLabelled(items[index] + ", " + items[index + 1], reading); // a label with a comma in it
            index += labelled ? 1 : 0;
        }
        if (labelled)
            continue;
        bool understood = true;
        for (const QString& clause : QString(items[index]).remove(caption).split(breaks, Qt::SkipEmptyParts))
            understood &= readClause(clause, care, reading);
        if (understood || care != Care::Strict)
            continue;
        if (before && before->kind == AnswerKind::Words) { // its value goes on: "Traits: battery, veteran"
            const QString longer = reading.fields[before->key].toString() + ", " + items[index];
            reading.fields[before->key] = longer.left(limits::textLength);
            labelled = before;
        } else {
            reading.unknown << items[index];
        }
    }
    if (lore_.settle)
        reading.doubts = lore_.settle(reading.fields);
    reading.fields.removeIf([](const Fields::iterator& field) { return field.key().contains(u'/'); });
    return reading;
}

/// "Frontage: 6". Returns the field, if the item is one.
const Question* Vocabulary::readLabelled(const QString& item, Reading& reading) const {
    const qsizetype colon = item.left(longestLabel).indexOf(u':');
    const qsizetype index = colon < 0 ? -1 : fieldsByLabel_.value(foldedWords(item.left(colon)), -1);
    if (index < 0)
        return nullptr;
    const Question& field = fields_[index];
    const auto value = readField(field, item.mid(colon + 1).trimmed());
    if (!value)
        return nullptr;
    reading.fields.insert(field.key, *value);
    return &field;
}

/// Returns whether all of it was understood.
bool Vocabulary::readClause(const QString& clause, Care care, Reading& reading) const {
    static const QStringList conjunctions{"and", "with", "w", "et", "avec", "on", "sur", "plus"};
    static const QStringList fillers{"a", "an", "the", "x", "armed", "un", "une", "de", "d", "en", "unit", "units"};
    static const QStringList denials{"no", "not", "without", "non", "sans", "pas"};
    const auto [words, written] = Clause(clause);
    bool allKnown = true;
    bool known = true;
    Fields said;
    const auto close = [&] {
        if (known || care != Care::Strict) {
            merge(said, reading.fields);
            reading.namesTroops |= namesTroops(said);
        }
        allKnown &= std::exchange(known, true);
        said.clear();
    };
    if (matchAt(words, 0).length < words.size())
        said = wholeItems_.value(stemmed(words.mid(countIn(words.first()) ? 1 : 0).join(u' ')));
    qsizetype lastUnknown = -2;
    for (qsizetype at = said.isEmpty() ? 0 : words.size(); at < words.size();) {
        Match match = matchAt(words, at);
        const bool idle = conjunctions.contains(words[at]) || fillers.contains(words[at]) ||
                          (countIn(words[at]) && (at + 1 < words.size() || words[at].contains(u'x')));
        if (const Match longer = care == Care::Typing && !idle ? completeAt(words, at, reading.fields) : Match();
            longer.length > match.length)
            match = longer;
        Fields meaning = match.phrase ? match.phrase->meaning : Fields();
        if (meaning.size() == 1 && meaning.first().isNone()) {
            const bool follows = countIn(words.value(at + match.length)).has_value();
            const auto count = countIn(words.value(follows ? at + match.length++ : at - 1));
            const auto value =
                readField(*findQuestion(fields_, meaning.firstKey()), QString::number(count.value_or(0)));
            meaning = count && value ? Fields{{meaning.firstKey(), *value}} : Fields();
        }
        const bool isDenied = lastUnknown == at - 1 && denials.contains(words[at - 1]);
        if (!meaning.isEmpty() && !isDenied) {
            merge(meaning, said);
            at += match.length;
            continue;
        }
        if (conjunctions.contains(words[at])) {
            close();
        } else if (!idle) {
            known = false;
            if (care != Care::Strict && lastUnknown == at - 1)
                reading.unknown.last() += u' ' + written[at];
            else if (care != Care::Strict)
                reading.unknown << written[at];
            lastUnknown = at;
        }
        ++at;
    }
    close();
    return allKnown;
}

/// The longest phrase that begins there.
Vocabulary::Match Vocabulary::matchAt(const QStringList& words, qsizetype from) const {
    Match best;
    QString stems;
    for (qsizetype length = 1; length <= qMin(longestPhrase_, words.size() - from); ++length) {
        stems += (length > 1 ? " " : "") + stemOf(words[from + length - 1]);
        if (const qsizetype index = byStems_.value(stems, -1); index >= 0)
            best = {&phrases_[index], length};
    }
    return best;
}

/// The phrase whose words are begun by the most of those there.
Vocabulary::Match Vocabulary::completeAt(const QStringList& words, qsizetype from, const Fields& known) const {
    Match best;
    std::tuple<qsizetype, bool, bool> bestFit;
    for (const Phrase& phrase : phrases_) {
        qsizetype length = 0;
        while (length < qMin(phrase.words.size(), words.size() - from) &&
               phrase.words[length].startsWith(words[from + length]))
            ++length;
        const bool unsettles = known.contains(lore_.troopsKey) && namesTroops(phrase.meaning);
        if (const std::tuple fit(length, !unsettles, length == phrase.words.size()); length > 0 && fit > bestFit) {
            best = {&phrase, length};
            bestFit = fit;
        }
    }
    return best;
}

bool Vocabulary::namesTroops(const Fields& meaning) const {
    return std::any_of(meaning.keyBegin(), meaning.keyEnd(), [&](const QString& key) {
        const QString field = key.section(u'/', 0, 0);
        return field == lore_.troopsKey || field == lore_.roleKey;
    });
}

void Vocabulary::merge(const Fields& said, Fields& into) const {
    for (auto value = said.begin(); value != said.end(); ++value)
        if (const Question* field = findQuestion(fields_, value.key());
            !field || *value != field->fallback || !into.contains(value.key()))
            into.insert(value.key(), *value);
}

void Vocabulary::apply(const Fields& said, Record& record) const {
    Fields own = said;
    own.removeIf([&](const Fields::iterator& field) { return !findQuestion(fields_, field.key()); });
    merge(own, record.fields);
}

std::optional<Unit> musterAs(const Fields& said, const RuleSet& rules) {
    const QString& key = loreOf(rules).troopsKey;
    std::optional<Unit> found;
    if (!loreOf(rules).unitIsOneBase || !said.contains(key))
        return found;
    for (const TroopType& type : rules.info().troopTypes) {
        if (type.fields.value(key) != said[key])
            continue;
        const Value strength = type.fields.value(field::strength.key);
        Fields shared = type.fields;
        shared.removeIf([&](const Fields::iterator& field) { return said.value(field.key()) != *field; });
        shared.insert(field::strength.key, strength);
        if (shared == type.fields)
            return type.muster();
        // Troops of this kind that carry something else are as strong.
        found.emplace().name = findQuestion(rules.info().unitFields, key)->describe(said[key]).toString();
        found->fields = {{key, said[key]}, {field::strength.key, strength}};
    }
    return found;
}

} // namespace adjutant::roster
