#include "widgets/table/quick_entry_bar.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/table/choice_list.h"
#include "widgets/table/lettering.h"
#include "widgets/table/line_field.h"
#include "widgets/table/stacking.h"

namespace adjutant::ui {
namespace {

constexpr int entryMargin = 8;
constexpr int entryGap = 4;

} // namespace

QuickEntryBar::QuickEntryBar(const Send& send)
    : question_(paragraph({}, Type::Strong, Ink::Accent)),
      meanings_(new ChoiceList([send](int index) { send(ask::Choose{index}); })), field_(new LineField(send)),
      links_(new ButtonSet(px(entryGap))) {
    setRole(meanings_, QAccessible::Notification);
    field_->setObjectName("quick-entry");
    field_->setAccessibleName(words("Quick entry"));
    field_->setFrame(false);
    field_->setFont(sizedFont(16));
    for (QWidget* part : std::initializer_list<QWidget*>{question_, meanings_, field_, links_})
        part->setParent(this);
}

void QuickEntryBar::present(const view::QuickEntry& entry) {
    if (std::exchange(isOpen_, entry.isOpen) != entry.isOpen)
        update();
    field_->setExample(entry.example);
    field_->present(entry.text);
    const view::Choices meanings = isOpen_ ? entry.meanings : view::Choices();
    showText(question_, meanings.question);
    meanings_->present(meanings);
    const QString meaning = meanings.current < 0 ? meanings.question : meanings.options.value(meanings.current).label;
    if (meaning != meanings_->accessibleName()) {
        meanings_->setAccessibleName(meaning);
        if (!meaning.isEmpty())
            speak(meanings_);
    }
    arrange();
}

void QuickEntryBar::setLinks(const QList<ButtonSet::Item>& links) {
    links_->setItems(links);
    linksWidth_ = 0;
    for (qsizetype index = 0; index < links.size(); ++index)
        linksWidth_ += links_->at(index)->sizeHint().width() + px(entryGap);
    arrange();
}

int QuickEntryBar::lineHeight() {
    return px(38);
}

int QuickEntryBar::heightForWidth(int width) const {
    const int above = heightAt({question_, meanings_}, width - 2 * px(entryMargin), px(entryGap));
    return lineHeight() + (above > 0 ? qMin(above, px(190)) + px(entryMargin - entryGap) : 0);
}

void QuickEntryBar::arrange() {
    QRect room(px(entryMargin), px(entryMargin), width() - 2 * px(entryMargin),
               height() - lineHeight() - px(entryMargin));
    stack({question_}, room, px(entryGap));
    meanings_->setGeometry(room);
    const QRect line(px(12), height() - lineHeight() + px(3), width() - px(18), targetSize());
    field_->setGeometry(line.adjusted(0, 0, -linksWidth_, 0));
    links_->setGeometry(line.adjusted(line.width() - linksWidth_, 0, 0, 0));
}

void QuickEntryBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void QuickEntryBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, isOpen_ ? colours().accent : colours().border, isOpen_ ? 2 : 1, px(8));
}

WarningStrip::WarningStrip(Send send)
    : send_(std::move(send)), text_(paragraph({}, Type::Strong, Ink::Warning)), action_(new Button({})) {
    setObjectName("warning");
    setRole(this, QAccessible::Notification);
    text_->setFont(sizedFont(15, QFont::DemiBold));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(px(14), px(7), px(8), px(7));
    line->addWidget(text_, 1);
    line->addWidget(action_);
    hide();
}

void WarningStrip::present(const std::optional<view::Warning>& warning) {
    setAccessibleName(warning ? warning->text : QString());
    if (warning) {
        text_->setText(warning->text);
        action_->setVisible(warning->action.has_value());
    }
    if (warning && warning->action) {
        action_->setTitle(warning->action->label);
        action_->setAction([this, command = warning->action->command] { send_(command); });
    }
    setVisible(warning.has_value());
}

void WarningStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().warningSoft, colours().warning, 1, px(8));
}

} // namespace adjutant::ui
