#include "widgets/review/entry_pane.h"

#include "model/base/limits.h"
#include "model/dice/dice_text.h"
#include "model/report/story.h"
#include "widgets/review/thumbnails.h"
#include "widgets/ruling/working_view.h"

#include <QFile>
#include <QLineEdit>
#include <QPointer>

namespace adjutant::ui {
namespace {

QByteArray readPhotograph(const QString& path) {
    // Closing a battle's file would drop SQLite's lock on it.
    if (path.endsWith(battleSuffix))
        throw Error(msg("%1 is not a picture that can be read", path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(msg("%1: %2", path, file.errorString()));
    if (file.size() > limits::fileBytes)
        throw Error(msg("larger than the limit of %1 MB", limits::fileBytes >> 20)).within(path);
    QByteArray bytes = file.read(limits::fileBytes);
    if (pictureOf(bytes, {8, 8}).isNull())
        throw Error(msg("%1 is not a picture that can be read", path));
    return bytes;
}

Text rollsOf(const Entry& entry) {
    QList<Text> rolls;
    for (const Roll& roll : entry.answers.rolls) {
        const Text call = roll.dice.goal.isSet() ? roll.dice.call() : roll.dice.label;
        rolls << (roll.source == RollSource::Program ? msg("%1: %2 (rolled by Adjutant)", call, describe(roll))
                                                     : msg("%1: %2", call, describe(roll)));
    }
    return Text::sentences(rolls);
}

Text standingOf(const Journal& journal, int sequence) {
    if (!journal.isInForce(sequence))
        return msg("This was undone");
    return journal.isCorrected(sequence) ? msg("This was corrected later") : Text();
}

void fill(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QLineEdit* textField(const QString& text, const QString& purpose) {
    auto* field = new QLineEdit(text);
    field->setMaxLength(limits::textLength);
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    return field;
}

} // namespace

EntryPane::EntryPane(Shell& shell, ReviewedBattle& battle)
    : shell_(shell), battle_(battle), title_(paragraph({}, Type::Heading)),
      details_(paragraph({}, Type::Body, Ink::Muted)), dice_(paragraph({}, Type::Strong)), working_(new WorkingView),
      attachments_(new QVBoxLayout) {
    working_->onRule = [this](const QString& rule) { shell_.showRules(battle_.rules().info().id, rule); };
    star_ = new Button(
        words("Star##verb"), [this] { change([this](OpenBattle& open) { open.session.toggleStar(sequence_); }); },
        Button::Look::Chip);
    star_->setToolTip(plainTip(words("A starred moment is told in the report.")));
    note_ = textField({}, words("Add a note to this moment"));
    connect(note_, &QLineEdit::returnPressed, this, [this] { addNote(); });
    photograph_ = new Button(words("Add a photograph…"), [this] { addPhotograph(); });

    auto* content = new QVBoxLayout;
    content->setSpacing(4);
    QHBoxLayout* heading = row({title_, star_});
    heading->setStretch(0, 1);
    heading->setAlignment(star_, Qt::AlignTop);
    content->addLayout(heading);
    content->addWidget(details_);
    content->addLayout(attachments_);
    content->addWidget(dice_);
    content->addWidget(working_);
    content->addStretch(1);
    QScrollArea* area = scrolling(holding(content));
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(words("This moment"));
    body()->setContentsMargins(16, 10, 12, 10);
    body()->addWidget(area, 1);
    body()->addWidget(note_);
    body()->addWidget(photograph_);
}

void EntryPane::present(int sequence) {
    sequence_ = sequence;
    const Journal& journal = battle_.journal();
    const Mask mask(journal.battle());
    const Battle& start = journal.start();
    const Entry entry =
        sequence == 0
            ? Entry{.title = msg("Before the first move"),
                    .details = msg("%1 against %2", sideWithPlayer(start.sides[0]), sideWithPlayer(start.sides[1]))}
            : mask(journal.entry(sequence));
    const Text standing = sequence == 0 ? Text() : standingOf(journal, sequence);
    const bool shownAsNote = entry.kind == EntryKind::Note && standing.isEmpty();
    fill(title_, mask.say(entry.title));
    fill(details_, shownAsNote ? QString() : mask.say(Text::sentences({standing, entry.details})));
    fill(dice_, mask.say(rollsOf(entry)));
    working_->setReasons(entry.reasons);
    const bool takesRemarks = standing.isEmpty();
    star_->setChosen(journal.isStarred(sequence));
    star_->setVisible(takesRemarks && sequence > 0 && entry.kind != EntryKind::Note);
    note_->setEnabled(takesRemarks);
    photograph_->setEnabled(takesRemarks);
    showAttachments();
}

void EntryPane::showAttachments() {
    if (reading_)
        reading_->cancel();
    clear(attachments_);
    QList<int> notes = battle_.notesOn(sequence_);
    if (sequence_ > 0 && battle_.journal().entry(sequence_).kind == EntryKind::Note && !notes.contains(sequence_) &&
        note_->isEnabled())
        notes.prepend(sequence_);
    for (const int note : std::as_const(notes))
        attachments_->addWidget(noteRow(note));
    QHash<int, QLabel*> unread;
    QList<int> order;
    for (const Photograph& photograph : battle_.photographs()) {
        if (photograph.entry != sequence_)
            continue;
        QLabel* picture = paragraph();
        picture->setPixmap(thumbnails_.value(photograph.id));
        attachments_->addWidget(photographRow(photograph, picture));
        if (!thumbnails_.contains(photograph.id)) {
            unread.insert(photograph.id, picture);
            order << photograph.id;
        }
    }
    if (!order.isEmpty())
        reading_ = readThumbnails(this, battle_.path(), order, {px(150), px(150)},
                                  [this, unread](int id, const QImage& picture) {
                                      unread[id]->setPixmap(thumbnails_[id] = QPixmap::fromImage(picture));
                                  });
    // Left alone, what was just made would come last in the whole window's tab order.
    QWidget* previous = star_;
    for (int index = 0; index < attachments_->count(); ++index)
        for (QWidget* control : attachments_->itemAt(index)->widget()->findChildren<QWidget*>())
            if (control->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(previous, control), control);
}

QWidget* EntryPane::noteRow(int note) {
    auto* remove = new Button(
        words("Remove"), [this, note] { change([note](OpenBattle& open) { open.session.correct({.target = note}); }); },
        Button::Look::Link);
    remove->setAccessibleName(words("Remove this note"));
    QHBoxLayout* line = row({paragraph(words("“%1”", battle_.journal().entry(note).details)), remove});
    line->setStretch(0, 1);
    return holding(line);
}

QWidget* EntryPane::photographRow(const Photograph& photograph, QLabel* picture) {
    picture->setAccessibleName(words("Photograph: %1", photograph.caption));
    QLineEdit* caption = textField(photograph.caption, words("Caption"));
    connect(caption, &QLineEdit::editingFinished, this, [this, caption, id = photograph.id] {
        if (!caption->isModified())
            return;
        caption->setModified(false);
        // Nothing else shows a caption, so the screen is left as it is and the focus goes where it was going.
        shell_.attempt([&] { battle_.change([&](OpenBattle& open) { open.file->setCaption(id, caption->text()); }); });
    });
    auto* remove = new Button(
        words("Remove"), [this, photograph] { removePhotograph(photograph); }, Button::Look::Link);
    remove->setAccessibleName(words("Remove this photograph"));
    return holding(row({picture, caption, remove}));
}

bool EntryPane::change(const std::function<void(OpenBattle&)>& action) {
    if (!shell_.attempt([&] { battle_.change(action); }))
        return false;
    onChanged();
    return true;
}

void EntryPane::addNote() {
    // A note on no entry belongs to the battle's end, so one on the start goes with the first entry.
    const int about = sequence_ == 0 ? battle_.journal().inForce().value(0) : sequence_;
    if (!change([&](OpenBattle& open) { open.session.note(note_->text(), about); }))
        return;
    note_->clear();
    shell_.tell(msg("The note is kept with the battle, and will be in its report."), Tone::Good);
}

void EntryPane::addPhotograph() {
    const QString path = shell_.askFileToOpen(words("Add a photograph"),
                                              words("Pictures (%1)", QString("*.jpg *.jpeg *.png *.JPG *.JPEG *.PNG")));
    if (!path.isEmpty())
        change([&](OpenBattle& open) { open.file->addPhotograph(sequence_, readPhotograph(path)); });
}

void EntryPane::removePhotograph(const Photograph& photograph) {
    QByteArray image;
    QString caption;
    const bool removed = change([&](OpenBattle& open) {
        for (const Photograph& kept : open.file->photographs())
            caption = kept.id == photograph.id ? kept.caption : caption;
        image = open.file->image(photograph.id);
        open.file->removePhotograph(photograph.id);
    });
    if (!removed)
        return;
    thumbnails_.remove(photograph.id);
    shell_.tell(msg("The photograph is removed."), Tone::Plain, msg("Put it back"),
                [pane = QPointer<EntryPane>(this), entry = photograph.entry, image, caption] {
                    if (pane)
                        pane->change([&](OpenBattle& open) { open.file->addPhotograph(entry, image, caption); });
                });
}

} // namespace adjutant::ui
