#include "widgets/house/form.h"

#include "model/base/error.h"
#include "model/rules/registry.h"
#include "widgets/common/field_editor.h"
#include "widgets/common/painting.h"

#include <QLineEdit>

namespace adjutant::ui {

void HouseDesk::reread() {
    const auto base = ruleSet(house.rules);
    if (!book || book->sheet != house.sheet || book->rules->info().id != house.rules)
        book = std::make_shared<const house::Rulebook>(house::withOwnUnits(base, house.sheet.mechanics), house.sheet);
    faults = house::faultsOf(*book, *base, house::phasesInForce(house));
}

Text HouseDesk::faultIn(house::Fault::Part part, qsizetype index) const {
    for (const house::Fault& fault : faults)
        if (fault.part == part && fault.index == index)
            return fault.text;
    return {};
}

void HouseDesk::follow(const std::function<void()>& follower) {
    follower();
    followers << follower;
}

QList<Alternative> statusesOnOffer(const HouseDesk& desk) {
    QList<Alternative> statuses = namesOf(desk.book->rules->info().statuses);
    statuses.removeIf([](const Alternative& kept) { return kept.id == status::merged; });
    return statuses;
}

void HouseForm::subheading(const QString& title, const QString& explanation) {
    body_->addSpacing(px(4));
    addBelow(label(title, Type::Strong));
    if (!explanation.isEmpty())
        addBelow(paragraph(explanation, Type::Small, Ink::Muted));
}

HouseForm HouseForm::line(const QString& place, bool labelled) {
    const bool wraps = textPercent() > 120;
    HouseForm made = wraps ? panel(nameOf(place)) : inset(place, 0);
    made.hidesLabels_ = !labelled && !wraps;
    return made;
}

void HouseForm::heading(const QString& title, const QString& explanation) {
    addBelow(paragraph(title, Type::Heading));
    if (!explanation.isEmpty())
        addBelow(paragraph(explanation, Type::Small, Ink::Muted));
}

void HouseForm::addBelow(QWidget* widget, int stretch) {
    newLine();
    body_->addWidget(widget, stretch);
}

HouseForm HouseForm::panel(const QString& place) {
    auto* card = new Card;
    addBelow(card);
    return {desk_, card->body(), place};
}

HouseForm HouseForm::inset(const QString& place, int indent) {
    auto* inner = new QVBoxLayout;
    addBelow(holding(inner));
    inner->setContentsMargins(px(indent), 0, 0, 0);
    return {desk_, inner, nameOf(place)};
}

void HouseForm::add(const QString& title, int width, QWidget* control) {
    if (!line_) {
        line_ = flow();
        body_->addLayout(line_);
    }
    hasLabels_ = hasLabels_ || !title.isEmpty();
    auto* stack = new QVBoxLayout;
    stack->setSpacing(2);
    // A control with no label of its own lines up with those before it.
    if (hasLabels_ && !hidesLabels_)
        stack->addWidget(label(title, Type::Small, Ink::Muted));
    stack->addWidget(control);
    QWidget* holder = holding(stack);
    if (width > 0)
        holder->setFixedWidth(qMax(px(width), textWidth(title, Type::Small) + 4));
    line_->addWidget(holder);
}

QWidget* HouseForm::field(const Question& question, int width, const Value& value,
                          const std::function<void(const Value&)>& change, Then then) {
    QWidget* editor = fieldEditor(question, value, [&desk = desk_, change, then](const Value& given) {
        change(given);
        desk.keep();
        if (then == Then::Redraw)
            desk.redraw({});
    });
    const QString title = question.label.toString();
    editor->setAccessibleName(nameOf(title));
    for (const Alternative& alternative : question.alternatives)
        width = qMax(width, qMin(340, textWidth(alternative.label.toString(), Type::Body) * 100 / textPercent() + 44));
    add(question.kind == AnswerKind::YesNo ? QString() : title, width, editor);
    return editor;
}

QWidget* HouseForm::text(const Text& title, int width, const Lens<QString>& at) {
    return field(Words{"text", title}, width, at(), [at](const Value& value) { at() = value.toString(); });
}

void HouseForm::number(const Text& title, int lowest, const Lens<int>& at) {
    field(Count{"number", title, lowest, house::highestNumber}, 60, at(),
          [at](const Value& value) { at() = value.toInt(); });
}

void HouseForm::flag(const Text& title, const Lens<bool>& at, Then then) {
    field(
        YesNo{"flag", title}, 0, at(), [at](const Value& value) { at() = value.toBool(); }, then);
}

void HouseForm::oneOf(const Text& title, int width, const QList<Alternative>& offered, const Lens<QString>& at) {
    field(OneOf{"choice", title, offered}, width, at(), [at](const Value& value) { at() = value.toString(); });
}

void HouseForm::amount(const Text& title, const std::optional<house::Amount>& value,
                       const std::function<void(const std::optional<house::Amount>&)>& change,
                       const QString& whenEmpty) {
    auto* editor = new QLineEdit(value ? value->spelling() : QString());
    editor->setAccessibleName(nameOf(title.toString()));
    editor->setPlaceholderText(whenEmpty);
    editor->setToolTip(plainTip(words("A number or dice: 2, D6, 2D6+1.")));
    const auto read = [editor, mayBeEmpty = !whenEmpty.isEmpty()] {
        return mayBeEmpty && editor->text().trimmed().isEmpty() ? std::nullopt
                                                                : std::optional(house::Amount::parse(editor->text()));
    };
    const auto lastGood = std::make_shared<QString>(editor->text());
    QObject::connect(editor, &QLineEdit::textEdited, editor, [=, &desk = desk_] {
        try {
            change(read());
        } catch (const Error&) {
            return; // it may be half typed
        }
        *lastGood = editor->text();
        desk.keep();
    });
    QObject::connect(editor, &QLineEdit::editingFinished, editor, [=, &desk = desk_] {
        if (editor->text() != *lastGood && !desk.shell.attempt(read))
            editor->setText(*lastGood);
    });
    add(title.toString(), qMax(80, textWidth(whenEmpty, Type::Body) * 100 / textPercent() + 28), editor);
}

Button* HouseForm::button(const QString& title, const std::function<void()>& action, Button::Look look) {
    auto* made = new Button(title, action, look);
    made->setAccessibleName(nameOf(title));
    add({}, 0, made);
    return made;
}

} // namespace adjutant::ui
