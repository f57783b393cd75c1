#pragma once

#include "model/house/house_rules.h"
#include "model/house/mechanics_check.h"
#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

class QLineEdit;

namespace adjutant::ui {

/// The house rules being edited, and what a page may ask of their screen.
struct HouseDesk {
    Shell& shell;
    house::HouseRules house;
    /// Book figures that the library keeps for every battle, which these rules lie over.
    QMap<QString, Fields> libraryCells;

    /// As `house` was last read.
    std::shared_ptr<const house::Rulebook> book;
    QList<house::Fault> faults;
    /// The page is that of something just added, whose id may still follow its name.
    bool isFresh = false;
    /// What the open page does after each change.
    QList<std::function<void()>> followers;

    void reread();
    Text faultIn(house::Fault::Part part, qsizetype index = 0) const;
    /// Calls it now, and after each change while the page is open.
    void follow(const std::function<void()>& follower);

    /// Shows what can be typed in the field that has the focus.
    std::function<void(const QString&)> hint;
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
    void subheading(const QString& title, const QString& explanation);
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

    /// One of several like lines. Only those that are `labelled` have words above their controls, unless large text
    /// makes them wrap.
    HouseForm line(const QString& place, bool labelled);

    /// Its phrases stay as wide as they are asked to be, so that like lines make columns.
    void keepWidths() { keepsWidths_ = true; }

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
    /// An amount or a condition, checked as it is typed. One with a mistake is kept as it is.
    QLineEdit* phrase(const Text& title, int width, const Lens<QString>& at, house::Phrase::Wanted wanted,
                      const std::function<house::Knowledge()>& knowledge, const QString& example);
    /// Read when it is left. `change` may throw an Error, which is shown.
    QLineEdit* whenDone(const Text& title, int width, const QString& value,
                        const std::function<void(const QString&)>& change, const QString& example);
    /// Takes a name and Enter. `added` returns the control that is to have the focus, or throws an Error.
    void adder(const Text& title, const QString& example, const std::function<QString(const QString&)>& added);
    Button* button(const QString& title, const std::function<void()>& action, Button::Look look = Button::Look::Link);

private:
    /// Returns the line for its fault.
    QLabel* addChecked(const Text& title, int width, QLineEdit* editor, const QString& example);

    HouseDesk& desk_;
    QVBoxLayout* body_;
    QString place_;
    QLayout* line_ = nullptr;
    bool hasLabels_ = false;
    bool hidesLabels_ = false;
    bool keepsWidths_ = false;
};

inline Lens<house::Mechanics> mechanicsOf(HouseDesk& desk) {
    return [&desk]() -> house::Mechanics& { return desk.house.sheet.mechanics; };
}

template <class Element>
QList<Alternative> namesOf(const QList<Element>& elements) {
    QList<Alternative> offered;
    for (const Element& element : elements)
        offered << Alternative{element.id, toText(element.name)};
    return offered;
}

/// Those that an effect may give or clear.
QList<Alternative> statusesOnOffer(const HouseDesk& desk);

/// With no title it is a small cross, at the end of a line.
template <class Element>
void offerToRemove(HouseForm& form, const Lens<QList<Element>>& list, qsizetype index, const QString& title = {}) {
    Button* made = form.button(title.isEmpty() ? QString("×") : title, [&desk = form.desk(), list, index] {
        desk.discard(msg("Removed from the sheet."), [&] { list().removeAt(index); });
    });
    if (title.isEmpty()) {
        made->setAccessibleName(form.nameOf(words("Remove")));
        made->setToolTip(plainTip(words("Remove")));
        made->setMinimumWidth(targetSize());
    }
}

} // namespace adjutant::ui
