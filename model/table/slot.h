#pragma once

#include "model/table/view.h"

/// What the keys do to one box of a slate.
namespace adjutant {

/// A box, or one die of it.
struct Slot {
    using Kind = view::Cell::Kind;

    CellId id;
    int ruling = 0;
    Box box;
    Kind kind = Kind::Face;
    Box::State state = Box::State::Empty;
    Text text;

    bool takesDigits() const { return kind != Kind::Choice && kind != Kind::Words; }
    bool isWanting() const { return state == Box::State::Empty || state == Box::State::Stale; }
    /// A list of picks that stands at nobody, and that the cursor passes over.
    bool isUnaskedPick() const {
        return state == Box::State::Suggested && box.question && box.question->kind == AnswerKind::Picks &&
               box.value.toList().isEmpty();
    }
    bool canBeRolled() const { return isWanting() && (box.dice || !box.handful.isEmpty()); }
    /// Whether it is one die of a roll whose others have been typed.
    bool isOfBegunRoll(const Answers& answers) const;
    bool wasRolledByProgram(const Outcome& outcome) const;
    /// Whether its dice are one for each army.
    bool isOpposed() const;
    /// The lowest and highest number of one that takes digits.
    std::pair<int, int> range() const;
    /// The keys that it takes now.
    QString keys(const Answers& answers) const;
};

/// In an opposed roll the first army's die comes first.
QList<Slot> slotsOf(const Box& box, const Answers& answers, const Battle& battle);

enum class Keyed : std::uint8_t {
    Ignored,
    Waiting, ///< for another digit
    Filled,
};

/// Takes a digit, "+", "-" or a space. Throws an Error, and changes nothing, for a number that the box cannot hold.
/// `outcome` is the run that made the slot.
Keyed keyInto(const Slot& slot, QChar key, const Outcome& outcome, Answers& answers);
/// The whole number at once. Throws an Error for one that the box cannot hold.
void fillSlot(const Slot& slot, int number, const Outcome& outcome, Answers& answers);
/// The keys that wait in it.
QString keysIn(const Slot& slot, const Answers& answers);
/// Makes a total that was typed the first of its faces.
void reopenAsFaces(const Slot& slot, int face, Answers& answers);
void emptySlot(const Slot& slot, Answers& answers);

} // namespace adjutant
