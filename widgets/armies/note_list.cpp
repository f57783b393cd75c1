#include "widgets/armies/note_list.h"

namespace adjutant::ui {

NoteList::NoteList() : lines_(new QVBoxLayout) {
    lines_->setSpacing(2);
    QScrollArea* area = scrolling(holding(lines_));
    area->setAccessibleName(words("Warnings"));
    area->setFocusPolicy(Qt::TabFocus); // so that keys can scroll it
    area->setMinimumHeight(targetSize());
    setLayout(row({area}));
}

void NoteList::setNotes(const QList<Note>& notes) {
    constexpr int mostShown = 40;
    if (notes == notes_)
        return;
    notes_ = notes;
    clear(lines_);
    for (const Note& note : notes.mid(0, mostShown)) {
        QHBoxLayout* line = row({label(note.kind, Type::Caption, note.ink)}, 6);
        line->addWidget(paragraph(note.text, Type::Small), 1);
        if (!note.place.isEmpty())
            line->addWidget(new Button(
                words("Show"), [this, note] { reveal(note.place); }, Button::Look::Link));
        if (!note.rule.isEmpty())
            line->addWidget(new Button(
                words("Rule %1", note.rule), [this, note] { explain(note.rule); }, Button::Look::Link));
        lines_->addWidget(holding(line));
    }
    if (notes.size() > mostShown)
        lines_->addWidget(label(plural(notes.size() - mostShown, "%n other", "%n others").toString(), Type::Small));
    lines_->addStretch(1);
}

} // namespace adjutant::ui
