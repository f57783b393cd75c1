#include "widgets/table/quick_entry_field.h"

#include "model/army/army_face.h"
#include "model/base/limits.h"
#include "widgets/ruling/answer_box.h"

#include <QKeyEvent>

namespace adjutant::ui {

QuickEntryField::QuickEntryField(const Table& table)
    : table_(table),
      question_(paragraph(words("Which do you mean? Choose with ↓ and Enter."), Type::Small, Ink::Warning)),
      suggestions_(new ButtonSet(2)), field_(new QLineEdit) {
    const Battle& battle = table_.battle();
    field_->setObjectName("quick-entry");
    field_->setAccessibleName(words("Quick entry"));
    field_->setPlaceholderText(words("Quick entry: %1 -1, or a note", battle.units.value(0).id));
    field_->setToolTip(plainTip(words("A tag or a name, then -2, +1, =7, a status, “not” and a status, or “rally”.")));
    field_->setMaxLength(limits::textLength);
    field_->installEventFilter(this);
    connect(field_, &QLineEdit::textChanged, this, [this] { read(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(question_);
    layout->addWidget(suggestions_);
    layout->addWidget(field_);
    read();
}

void QuickEntryField::begin(const QString& text) {
    field_->setFocus();
    if (!text.isEmpty())
        field_->insert(text);
}

bool QuickEntryField::dropText() {
    const bool hadText = isBeingTyped();
    if (hadText)
        field_->clear();
    return hadText;
}

void QuickEntryField::read() {
    reading_ = readQuickEntry(table_.session.rules(), table_.battle(), field_->text());
    current_ = reading_.certain ? 0 : -1;
    question_->hide();
    showSuggestions();
}

void QuickEntryField::showSuggestions() {
    QList<ButtonSet::Item> items;
    for (const Suggestion& suggestion : std::as_const(reading_.suggestions)) {
        const bool isCurrent = items.size() == current_;
        const bool completes = items.isEmpty() && suggestion.kind != Suggestion::Kind::Note;
        items << ButtonSet::Item{.title = table_.battle().say(suggestion.label),
                                 .action = [this, suggestion] { take(suggestion); },
                                 .detail = isCurrent   ? words("Enter##key")
                                           : completes ? words("Tab##key")
                                                       : " ",
                                 .chosen = isCurrent};
    }
    suggestions_->setItems(items, isRoomy(this) ? 1 : 2);
}

void QuickEntryField::take(const Suggestion& suggestion) {
    const QString typed = field_->text();
    const int entries = table_.session.journal().size();
    field_->clear();
    if (suggestion.kind == Suggestion::Kind::Unit)
        begin(suggestion.completion);
    else if (suggestion.kind == Suggestion::Kind::Note)
        table_.act([&] { table_.session.note(typed.trimmed()); });
    else
        for (const Request& request : suggestion.requests)
            onRequest(request);
    // Still here with nothing logged: it was refused or could not be written, so the words are kept.
    if (suggestion.kind != Suggestion::Kind::Unit && table_.session.journal().size() == entries && field_->hasFocus())
        field_->setText(typed);
}

bool QuickEntryField::handle(const QKeyEvent& key) {
    if (isSpareActionKey(key))
        return true;
    const auto count = reading_.suggestions.size();
    if (field_->text().isEmpty()) {
        const bool isStray = key.text() == "?" || key.text() == "*" || key.text() == "/";
        if (isStray)
            onStrayKey(key.text());
        return isStray;
    }
    if (count == 0)
        return false;
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (current_ >= 0)
            take(Suggestion(reading_.suggestions[current_]));
        else
            question_->show();
        return true;
    case Qt::Key_Tab:
        field_->setText(reading_.suggestions[qMax<qsizetype>(0, current_)].completion);
        return true;
    case Qt::Key_Down:
    case Qt::Key_Up:
        current_ =
            key.key() == Qt::Key_Down ? (current_ + 1) % count : (qMax<qsizetype>(0, current_) + count - 1) % count;
        showSuggestions();
        return true;
    default:
        return false;
    }
}

bool QuickEntryField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) // the field would keep Ctrl+Z and the like for itself
        return field_->text().isEmpty();
    return event->type() == QEvent::KeyPress && handle(*static_cast<QKeyEvent*>(event));
}

} // namespace adjutant::ui
