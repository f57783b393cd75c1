#include "model/table/mask.h"

#include "model/base/json.h"
#include "model/battle/battle_json.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

void collectUnits(const QJsonValue& text, QSet<QString>& ids) {
    const QJsonObject object = text.toObject();
    if (object.contains(QLatin1String("unit")))
        ids << object["unit"].toString();
    for (const auto& part : object)
        collectUnits(part, ids);
    for (const auto& part : text.toArray())
        collectUnits(part, ids);
}

QSet<QString> unitsNamedIn(const Text& text) {
    QSet<QString> ids;
    collectUnits(text.toJson(), ids);
    return ids;
}

QList<Text> sentencesOf(const Text& text) {
    QList<Text> sentences;
    for (const auto& sentence : text.toJson()["sentences"].toArray())
        sentences << Text::fromJson(sentence);
    return sentences.isEmpty() ? QList{text} : sentences;
}

void dropPrivateNotes(Entry& entry) {
    entry.effects.removeIf([](const Effect& change) {
        const auto* set = std::get_if<effect::SetField>(&change);
        return set && set->key == field::notes.key;
    });
    for (Effect& change : entry.effects)
        if (auto* add = std::get_if<effect::AddUnit>(&change))
            add->unit.fields.remove(field::notes.key);
}

} // namespace

bool Mask::isNamedIn(const Text& text) const {
    return unitsNamedIn(text).intersects(hidden_);
}

/// An id may be a value, or a part of a key or value such as "k1/losses".
bool Mask::isHeldIn(const QJsonValue& json) const {
    static const QRegularExpression separators("[/,:; ]");
    const auto isHeld = [this](const QJsonValue& part) { return isHeldIn(part); };
    if (json.isString())
        return std::ranges::any_of(json.toString().split(separators), [this](const QString& id) { return hides(id); });
    const QJsonObject object = json.toObject();
    const QJsonArray array = json.toArray();
    return std::ranges::any_of(object.keys(), isHeld) || std::any_of(object.begin(), object.end(), isHeld) ||
           std::any_of(array.begin(), array.end(), isHeld);
}

bool Mask::isSecret(const Entry& entry) const {
    if (hidden_.isEmpty())
        return false;
    const auto rollTells = [this](const Roll& roll) { return isHeldIn(roll.dice.key) || isNamedIn(roll.dice.label); };
    const auto reasonTells = [this](const Reason& reason) {
        return isNamedIn(reason.text) || isNamedIn(reason.amount);
    };
    return hides(entry.subject) || isNamedIn(entry.title) || isHeldIn(toJson(entry.answers.facts)) ||
           isHeldIn(toJson(entry.results)) || std::ranges::any_of(entry.answers.rolls, rollTells) ||
           std::ranges::any_of(entry.reasons, reasonTells);
}

Entry Mask::operator()(Entry entry) const {
    dropPrivateNotes(entry);
    if (hidden_.isEmpty())
        return entry;
    const bool secret = isSecret(entry);
    const bool anonymous = hides(entry.subject) || isNamedIn(entry.title);
    // Beside a hidden unit, a sentence that names nobody ("Destroyed") may well be about it.
    const bool onlyNamed = anonymous || isNamedIn(entry.details);
    QList<Text> details = sentencesOf(entry.details);
    details.removeIf([&](const Text& sentence) {
        const QSet<QString> named = unitsNamedIn(sentence);
        return named.intersects(hidden_) || (onlyNamed && named.isEmpty());
    });
    entry.details = Text::sentences(details);
    const Announcement& said = entry.announcement;
    if (secret || onlyNamed || hides(said.about) ||
        isNamedIn(Text::sentences({said.headline, said.instruction, said.footnote})))
        entry.announcement = {.gravity = std::min(said.gravity, Gravity::Routine)};
    entry.effects.removeIf([&](const Effect& change) {
        const bool ofTheRuling =
            std::holds_alternative<effect::SetChartCell>(change) || std::holds_alternative<effect::AddDue>(change);
        return (secret && ofTheRuling) || isHeldIn(toJson(change));
    });
    if (secret) {
        entry.answers = {};
        entry.results.clear();
        entry.reasons.clear();
    }
    if (anonymous) {
        entry.title = msg("A hidden unit is involved");
        entry.procedure.clear();
        entry.subject.clear();
        entry.turningPoint = false;
    }
    return entry;
}

} // namespace adjutant
