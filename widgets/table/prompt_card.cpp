#include "widgets/table/prompt_card.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/table/choice_list.h"
#include "widgets/table/keypad.h"
#include "widgets/table/lettering.h"
#include "widgets/table/line_field.h"
#include "widgets/table/stacking.h"

namespace adjutant::ui {
namespace {

constexpr int promptGap = 6;

QMargins promptMargins() {
    return {px(14), px(9), px(14), px(6)};
}

} // namespace

PromptCard::PromptCard(const Send& send)
    : heading_(paragraph()), question_(paragraph({}, Type::Strong, Ink::Accent)),
      hint_(paragraph({}, Type::Small, Ink::Muted)), field_(new LineField(send)),
      accept_(new Button(
          words("Done"), [send] { send(ask::Press{ask::Key::Enter}); }, Button::Look::Primary)),
      line_(holding(row({field_, accept_,
                         (new Button(words("Close"), [send] { send(ask::Press{ask::Key::Escape}); }))
                             ->setDetail(words("Esc##key"))}))),
      choices_(new ChoiceList([send](int index) { send(ask::Choose{index}); })),
      optionHint_(paragraph({}, Type::Small, Ink::Muted)), keypad_(new Keypad(send)) {
    setObjectName("prompt");
    setRole(this, QAccessible::Grouping);
    setRole(optionHint_, QAccessible::Notification);
    heading_->setFont(sizedFont(18, QFont::Bold));
    accept_->setDetail(words("Enter##key"));
    keypad_->present("1234567890-.");
    for (QWidget* part : head() + foot() + QList<QWidget*>{choices_})
        part->setParent(this);
}

QList<QWidget*> PromptCard::head() const {
    return {heading_, question_, hint_, line_};
}

QList<QWidget*> PromptCard::foot() const {
    return {optionHint_, keypad_};
}

void PromptCard::present(const view::Prompt& prompt) {
    const view::Choices& choices = prompt.choices;
    setAccessibleName(prompt.heading);
    showText(heading_, prompt.heading);
    showText(question_, choices.question == prompt.heading ? QString() : choices.question);
    showText(hint_, choices.hint);
    field_->setAccessibleName(choices.question.isEmpty() ? prompt.heading : choices.question);
    field_->present(prompt.text);
    const bool isTyped = choices.options.isEmpty();
    const QString howTo = prompt.numbered ? words("Its number, or part of its name") : words("Type to search");
    field_->setPlaceholderText(isTyped ? prompt.placeholder : howTo);
    accept_->setVisible(isTyped || choices.several);
    keypad_->setVisible(isTyped);
    choices_->present(choices, prompt.numbered);
    const view::Option current = choices.options.value(choices.current);
    optionHint_->setText(current.hint);
    optionHint_->setHidden(isTyped || prompt.numbered);
    // The focus stays in the field, so the option under Enter has to be read out.
    if (const QString said = (current.label + u' ' + current.hint).trimmed(); said != optionHint_->accessibleName()) {
        optionHint_->setAccessibleName(said);
        speak(optionHint_);
    }
    arrange();
}

int PromptCard::heightForWidth(int width) const {
    const QMargins edge = promptMargins();
    return edge.top() +
           heightAt(head() + foot() + QList<QWidget*>{choices_}, width - edge.left() - edge.right(), px(promptGap)) +
           edge.bottom();
}

void PromptCard::arrange() {
    QRect room = rect().marginsRemoved(promptMargins());
    stack(head(), room, px(promptGap));
    if (!choices_->isHidden()) {
        choices_->setGeometry(room.adjusted(0, 0, 0, -heightAt(foot(), room.width(), px(promptGap)) - px(promptGap)));
        room.setTop(room.top() + choices_->height() + px(promptGap));
    }
    stack(foot(), room, px(promptGap));
}

void PromptCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PromptCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, colours().accent, 2, px(8));
}

} // namespace adjutant::ui
