#include "model/table/slot.h"

#include "model/base/error.h"
#include "model/battle/signature.h"

#include <algorithm>

namespace adjutant {
namespace {

using Kind = Slot::Kind;

/// A number with a wider range than this is no count of dice, and is typed in full.
constexpr int widestCount = 200;

QString facesKey(const Box& box) {
    return box.key() + "#faces";
}

QStringList facesSoFar(const Box& box, const Answers& answers) {
    QStringList faces = answers.keyed.value(facesKey(box)).toList();
    if (box.roll && box.roll->source != RollSource::Waived && faces.isEmpty())
        for (const int face : box.roll->faces)
            faces << QString::number(face);
    faces.resize(box.dice->count);
    return faces;
}

std::pair<int, int> rangeOf(const Slot& slot) {
    if (slot.box.question)
        return {static_cast<int>(slot.box.question->minimum), static_cast<int>(slot.box.question->maximum)};
    const Dice& dice = *slot.box.dice;
    if (slot.kind == Kind::Face)
        return {facesOf(dice.die).front(), facesOf(dice.die).back()};
    return {dice.lowest(), dice.highest()};
}

/// A D10's ten is printed as 0.
int faceKeyed(const Dice& dice, int number) {
    return dice.die == Die::D10 && number == 0 ? 10 : number;
}

bool isFace(const Dice& dice, int number) {
    return std::ranges::count(facesOf(dice.die), number) > 0;
}

Kind kindOf(const Box& box) {
    const Question& question = *box.question;
    if (question.kind == AnswerKind::Count && (question.maximum <= widestCount || !box.handful.isEmpty()))
        return box.fromBook ? Kind::Book : Kind::Count;
    const bool typed = question.kind == AnswerKind::Count || question.kind == AnswerKind::Measure ||
                       question.kind == AnswerKind::Words;
    return typed ? Kind::Words : Kind::Choice;
}

QList<Slot> diceSlots(const Box& box, const Answers& answers, const Battle& battle) {
    const Dice& dice = *box.dice;
    const bool calledWhole = box.roll && (box.roll->faces.isEmpty() || box.roll->source == RollSource::Waived);
    const bool eachMatters = dice.use == DiceUse::Faces || dice.use == DiceUse::Bands;
    if (dice.count == 1 || (!eachMatters && (calledWhole || !battle.get(field::callFaces)))) {
        Slot slot{.id = {.box = dice.key}, .box = box, .state = box.state};
        if (dice.count > 1)
            slot.kind = dice.use == DiceUse::Sum ? Kind::Total : Kind::Count;
        if (box.roll && box.roll->source == RollSource::Waived)
            slot.text = Text::verbatim("✓");
        else if (box.roll)
            slot.text = Text::number(dice.count == 1 ? box.roll->faces.value(0, box.roll->value) : box.roll->value);
        return {slot};
    }
    QList<Slot> each;
    for (const QString& face : facesSoFar(box, answers)) {
        const bool filled = box.roll || !face.isEmpty();
        each << Slot{.id = {.box = dice.key, .die = static_cast<int>(each.size())},
                     .box = box,
                     .state = filled ? Box::State::Filled : box.state,
                     .text = Text::verbatim(face)};
    }
    if (each.first().isOpposed() && dice.sides.first() != battle.sides.first().id)
        each.swapItemsAt(0, 1);
    return each;
}

void fillDie(const Slot& slot, int face, Answers& answers) {
    const Dice& dice = *slot.box.dice;
    Roll::ofFaces(Dice{.die = dice.die}, {face}, RollSource::Typed);
    QStringList faces = facesSoFar(slot.box, answers);
    faces[slot.id.die] = QString::number(face);
    answers.forget(dice.key);
    answers.keyed.insert(facesKey(slot.box), faces);
    if (faces.contains(QString()))
        return;
    QList<int> numbers;
    for (const QString& typed : std::as_const(faces))
        numbers << typed.toInt();
    answers.keyed.remove(facesKey(slot.box));
    answers.give(Roll::ofFaces(dice, numbers, RollSource::Typed));
}

void fillCount(const Slot& slot, int number, const Outcome& outcome, Answers& answers) {
    const auto [lowest, highest] = rangeOf(slot);
    if (number < lowest || number > highest)
        throw Error(msg("%1: only %2 to %3, not %4", slot.box.question->label, lowest, highest, number));
    // The count takes the place of its handful's dice, so the other counts of that handful must stand by themselves.
    for (const Box& other : outcome.boxes)
        if (!slot.box.rollKeys.isEmpty() && other.handful == slot.box.handful)
            answers.facts.insert(other.key(), other.value);
    for (const QString& key : slot.box.rollKeys)
        answers.forget(key);
    answers.facts.insert(slot.box.key(), number);
}

Keyed fill(const Slot& slot, int number, const Outcome& outcome, Answers& answers) {
    if (slot.box.question)
        fillCount(slot, number, outcome, answers);
    else if (slot.id.die >= 0)
        fillDie(slot, number, answers);
    else if (slot.kind == Kind::Face)
        answers.give(Roll::ofFaces(*slot.box.dice, {number}, RollSource::Typed));
    else
        answers.give(Roll::ofValue(*slot.box.dice, number));
    answers.keyed.remove(slot.box.key());
    unsign(answers, slot.id.box, slot.id.die);
    return Keyed::Filled;
}

Keyed wait(const Slot& slot, const QString& keys, Answers& answers) {
    answers.keyed.insert(slot.box.key(), keys);
    return Keyed::Waiting;
}

/// Whether another digit could make a higher face of it, as on a D12 or a D20.
bool mayGoOn(const Dice& dice, int number) {
    return dice.die != Die::D10 && number > 0 && number * 10 <= facesOf(dice.die).back();
}

/// "4+", and then each further die.
Keyed keyFace(const Slot& slot, const QString& keys, QChar key, Answers& answers) {
    if (key == u'-' || (!key.isDigit() && keys.endsWith(u'+')))
        return Keyed::Ignored;
    const Dice& dice = *slot.box.dice;
    const QString typed = key.isDigit() ? keys + key : keys;
    QList<int> faces;
    for (const QString& face : typed.split(u'+'))
        faces << faceKeyed(dice, face.toInt());
    if (key.isDigit() && mayGoOn(dice, faces.last()))
        return wait(slot, typed, answers);
    Roll::ofFaces(Dice{.count = static_cast<int>(faces.size()), .die = dice.die}, faces, RollSource::Typed);
    if (faces.size() < dice.count)
        return wait(slot, typed + u'+', answers);
    answers.give(Roll::ofFaces(dice, faces, RollSource::Typed));
    answers.keyed.remove(dice.key);
    return Keyed::Filled;
}

Keyed keyDice(const Slot& slot, QChar key, const Outcome& outcome, Answers& answers) {
    const QString keys = keysIn(slot, answers);
    const auto [lowest, highest] = rangeOf(slot);
    if (keys.contains(u'+'))
        return keyFace(slot, keys, key, answers);
    const int number = (key.isDigit() ? keys + key : keys).toInt();
    if (slot.kind == Kind::Face && key.isDigit() && slot.box.dice->die == Die::D10)
        return fill(slot, faceKeyed(*slot.box.dice, number), outcome, answers);
    // Percentile dice are read as two digits, and 00 is a hundred.
    if (slot.kind == Kind::Face && key.isDigit() && slot.box.dice->die == Die::D100)
        return keys.isEmpty() ? wait(slot, key, answers) : fill(slot, number == 0 ? 100 : number, outcome, answers);
    if (slot.kind == Kind::Total && keys.isEmpty() && key == u'0' && slot.box.dice->die == Die::D10)
        return wait(slot, "0+", answers);
    const bool mayBeAFace = slot.kind == Kind::Total && isFace(*slot.box.dice, number);
    if (key.isDigit()) {
        const bool goesOn = (number > 0 && number * 10 <= highest) || (mayBeAFace && number < lowest);
        return goesOn ? wait(slot, keys + key, answers) : fill(slot, number, outcome, answers);
    }
    if (keys.isEmpty() || key == u'-' || (key == u'+' && !mayBeAFace))
        return Keyed::Ignored;
    return mayBeAFace && (key == u'+' || number < lowest) ? wait(slot, keys + u'+', answers)
                                                          : fill(slot, number, outcome, answers);
}

Keyed keyCount(const Slot& slot, QChar key, const Outcome& outcome, Answers& answers) {
    const QString keys = keysIn(slot, answers);
    const auto [lowest, highest] = rangeOf(slot);
    if (key == u' ')
        return keys.size() > 1 ? fill(slot, keys.toInt(), outcome, answers) : Keyed::Ignored;
    if (!key.isDigit())
        return keys.isEmpty() && (key == u'+' || lowest < 0) ? wait(slot, key, answers) : Keyed::Ignored;
    const int number = (keys + key).toInt();
    if (keys.isEmpty())
        return fill(slot, highest <= 0 && lowest < 0 ? -number : number, outcome, answers);
    const bool goesOn = keys == u"+" && number > 0 && number * 10 <= highest;
    const bool third = keys.startsWith(u'+') && keys.size() == 2 && number * 10 <= highest;
    return goesOn || third ? wait(slot, keys + key, answers) : fill(slot, number, outcome, answers);
}

} // namespace

bool Slot::isOpposed() const {
    return id.die >= 0 && box.dice->count == 2 && box.dice->sides.size() == 2 &&
           box.dice->sides[0] != box.dice->sides[1];
}

bool Slot::isOfBegunRoll(const Answers& answers) const {
    return id.die >= 0 && answers.keyed.contains(facesKey(box));
}

bool Slot::wasRolledByProgram(const Outcome& outcome) const {
    return std::ranges::any_of(outcome.rolls, [this](const Roll& roll) {
        return roll.source == RollSource::Program &&
               (roll.dice.key == box.key() || box.rollKeys.contains(roll.dice.key));
    });
}

std::pair<int, int> Slot::range() const {
    return rangeOf(*this);
}

QString Slot::keys(const Answers& answers) const {
    if (!takesDigits())
        return {};
    const auto [lowest, highest] = rangeOf(*this);
    // A refusal is thrown, which is slow, so what is plainly no face of a small die is not tried.
    const bool isSmallDie = kind == Kind::Face && highest < 10;
    QString taken;
    for (const QChar key : QStringLiteral("0123456789+-")) {
        if (isSmallDie && (key.digitValue() < lowest || key.digitValue() > highest))
            continue;
        Answers trial = answers;
        try {
            const bool needless = key == u'+' && kind != Kind::Total && highest < 10;
            if (!needless && keyInto(*this, key, {}, trial) != Keyed::Ignored)
                taken += key;
        } catch (const Error&) {
            continue;
        }
    }
    return taken;
}

QList<Slot> slotsOf(const Box& box, const Answers& answers, const Battle& battle) {
    QList<Slot> made;
    if (box.dice)
        made = diceSlots(box, answers, battle);
    else
        made << Slot{.id = {.box = box.key()},
                     .box = box,
                     .kind = kindOf(box),
                     .state = box.state,
                     .text = box.value.isNone() ? Text() : box.question->describe(box.value)};
    return made;
}

Keyed keyInto(const Slot& slot, QChar key, const Outcome& outcome, Answers& answers) {
    Answers changed = answers;
    const bool isDice = slot.kind == Kind::Face || slot.kind == Kind::Total;
    const Keyed result = isDice ? keyDice(slot, key, outcome, changed) : keyCount(slot, key, outcome, changed);
    answers = changed;
    return result;
}

void fillSlot(const Slot& slot, int number, const Outcome& outcome, Answers& answers) {
    fill(slot, number, outcome, answers);
}

QString keysIn(const Slot& slot, const Answers& answers) {
    return answers.keyed.value(slot.box.key()).toString();
}

void reopenAsFaces(const Slot& slot, int face, Answers& answers) {
    answers.forget(slot.box.key());
    wait(slot, QString::number(face) + u'+', answers);
}

void emptySlot(const Slot& slot, Answers& answers) {
    if (slot.id.die >= 0) {
        QStringList faces = facesSoFar(slot.box, answers);
        faces[slot.id.die].clear();
        answers.keyed.insert(facesKey(slot.box), faces);
        if (faces.join(QString()).isEmpty())
            answers.keyed.remove(facesKey(slot.box));
    }
    for (const QString& key : slot.box.rollKeys)
        answers.forget(key);
    answers.forget(slot.box.key());
    answers.keyed.remove(slot.box.key());
    answers.overrules.clear();
    unsign(answers, slot.id.box, slot.id.die);
}

} // namespace adjutant
