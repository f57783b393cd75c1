#pragma once

#include "model/house/house_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

namespace adjutant::ui {

/// The house rules being edited, and what a page may ask of their screen.
struct HouseDesk {
    Shell& shell;
    house::HouseRules house;
    /// Book figures that the library keeps for every battle, which these rules lie over.
    QMap<QString, Fields> libraryCells;

    /// After any change.
    std::function<void()> keep;
    /// After a change to which controls there are. The focus goes to the one so named, or else stays where it was.
    std::function<void(const QString& focus)> redraw;
    /// Makes a change that loses something, says so, and offers to undo it.
    std::function<void(const Text& done, const std::function<void()>& change)> discard;
};

/// Finds a part of the house rules afresh each time: their lists are shared, so a reference would not last.
template <class Part>
using Lens = std::function<Part&()>;

template <class Whole, class Owner, class Part>
Lens<Part> operator/(const Lens<Whole>& whole, Part Owner::*member) {
    return [=]() -> Part& { return whole().*member; };
}
template <class Part>
Lens<Part> operator/(const Lens<QList<Part>>& list, qsizetype index) {
    return [=]() -> Part& { return list()[index]; };
}

/// Labelled controls in lines that wrap, each of which keeps its change at once.
class HouseForm {
public:
    enum class Then : std::uint8_t { Keep, Redraw };

    /// `place` goes before the accessible names, to tell one row's controls from another's.
    HouseForm(HouseDesk& desk, QVBoxLayout* body, QString place = {})
        : desk_(desk), body_(body), place_(std::move(place)) {}

    HouseDesk& desk() const { return desk_; }
    QString nameOf(const QString& title) const { return place_.isEmpty() ? title : words("%1: %2", place_, title); }

    void heading(const QString& title, const QString& explanation = {});
    /// Ends the line, and puts this below it.
    void addBelow(QWidget* widget, int stretch = 0);
    void newLine() {
        line_ = nullptr;
        hasLabels_ = false;
    }
    /// For a line whose first control has no label above it, and whose later ones have.
    void leaveRoomForLabels() { hasLabels_ = true; }
    /// A panel of its own within this form.
    HouseForm panel(const QString& place);
    /// Set in from the left.
    HouseForm inset(const QString& place, int indent = 24);

    /// Widths are at the normal text size.
    QWidget* field(const Question& question, int width, const Value& value,
                   const std::function<void(const Value&)>& change, Then then = Then::Keep);
    void add(const QString& title, int width, QWidget* control);
    QWidget* text(const Text& title, int width, const Lens<QString>& at);
    void number(const Text& title, int lowest, const Lens<int>& at);
    void flag(const Text& title, const Lens<bool>& at, Then then = Then::Keep);
    void oneOf(const Text& title, int width, const QList<Alternative>& offered, const Lens<QString>& at);
    /// The alternatives are in the enum's order.
    template <class Enum>
    void choice(const Text& title, int width, const QList<Text>& names, const Lens<Enum>& at,
                const std::function<void()>& after = {}) {
        OneOf question{"choice", title};
        for (const Text& name : names)
            question.alternatives << Alternative{QString::number(question.alternatives.size()), name};
        const auto change = [at, after](const Value& value) {
            at() = static_cast<Enum>(value.toString().toInt());
            if (after)
                after();
        };
        field(question, width, QString::number(static_cast<int>(at())), change, after ? Then::Redraw : Then::Keep);
    }
    /// A number or dice. With `whenEmpty`, which is shown in it, it may be left empty.
    void amount(const Text& title, const std::optional<house::Amount>& value,
                const std::function<void(const std::optional<house::Amount>&)>& change, const QString& whenEmpty = {});
    Button* button(const QString& title, const std::function<void()>& action, Button::Look look = Button::Look::Link);

private:
    HouseDesk& desk_;
    QVBoxLayout* body_;
    QString place_;
    QLayout* line_ = nullptr;
    bool hasLabels_ = false;
};

} // namespace adjutant::ui
