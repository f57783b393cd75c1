#include "widgets/ruling/answer_box.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/dice/dice_source.h"
#include "model/dice/dice_text.h"
#include "model/procedure/matching.h"
#include "widgets/common/columns.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace adjutant::ui {
namespace {

constexpr int mostButtons = 9;
constexpr int mostCandidates = 9;

QStringList wordsIn(const QString& typed) {
    static const QRegularExpression separators("[\\s,]+");
    return typed.split(separators, Qt::SkipEmptyParts);
}

} // namespace

bool isSpareActionKey(const QKeyEvent& key) {
    return key.modifiers() == Qt::AltModifier && key.text().size() == 1 && key.text().front().unicode() < 128;
}

AnswerBox::AnswerBox()
    : field_(new QLineEdit), use_(new Button(
                                 {}, [this] { submit(); }, Button::Look::Primary)),
      roll_(new Button(words("Roll for me"), [this] { rollNow(); })), choices_(new ButtonSet) {
    field_->setObjectName("answer");
    field_->setMaxLength(limits::textLength);
    field_->installEventFilter(this);
    connect(field_, &QLineEdit::textEdited, this, [this] {
        current_ = 0;
        readField();
    });
    roll_->setKey(Qt::CTRL | Qt::Key_R);
    // In a narrow card the field goes above its buttons.
    auto* line = new Columns(460, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{field_, use_, roll_})
        part->setFixedHeight(px(46));
    line->line()->addWidget(field_, 1);
    line->line()->addLayout(row({use_, roll_}), 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(line);
    layout->addWidget(choices_);
}

void AnswerBox::begin(Mode mode, const QString& name, const QString& placeholder) {
    mode_ = mode;
    current_ = 0;
    const bool typed = mode == Mode::Dice || mode == Mode::Typed || mode == Mode::Pick || mode == Mode::Picks;
    field_->clear();
    field_->setAccessibleName(name);
    field_->setPlaceholderText(placeholder);
    field_->setVisible(typed);
    use_->setVisible(typed || mode == Mode::Accept);
    use_->setTitle(mode == Mode::Dice ? words("Use my roll") : mode == Mode::Accept ? name : words("OK"));
    use_->setDetail(words("Enter##key"));
    use_->setLook(Button::Look::Primary);
    roll_->setVisible(mode == Mode::Dice);
    if (mode == Mode::Buttons)
        showButtons();
    else if (mode != Mode::Pick && mode != Mode::Picks)
        choices_->setItems({});
    setHidden(mode == Mode::Nothing);
    readField();
}

void AnswerBox::ask(const Question& question, const QSet<QString>& hiddenUnits) {
    question_ = question;
    hidden_ = hiddenUnits;
    const QString name = question.label.toString(hidden_);
    const QString usual =
        question.fallback.isNone() ? QString() : question.describe(question.fallback).toString(hidden_);
    if (question.kind == AnswerKind::YesNo ||
        (question.kind == AnswerKind::Choice && question.alternatives.size() <= mostButtons)) {
        begin(Mode::Buttons, name, {});
    } else if (question.kind == AnswerKind::Choice || question.kind == AnswerKind::Pick) {
        if (const auto index = question.indexOf(question.fallback.toString()); index > 0)
            question_.alternatives.move(index, 0);
        begin(Mode::Pick, name, words("Tag, or part of a name"));
    } else if (question.kind == AnswerKind::Picks) {
        begin(Mode::Picks, name, question.fallback.toList().isEmpty() ? words("Tags, or Enter for none") : usual);
    } else {
        begin(Mode::Typed, name, usual);
    }
}

void AnswerBox::ask(const Dice& dice, bool rollForUs) {
    dice_ = dice;
    rollForUs_ = rollForUs;
    begin(Mode::Dice, dice.call().toString(hidden_), typingHint(dice).toString());
}

void AnswerBox::offer(const QString& title) {
    begin(Mode::Accept, title, {});
}

void AnswerBox::askNothing() {
    begin(Mode::Nothing, {}, {});
}

void AnswerBox::takeFocus() {
    if (mode_ == Mode::Accept)
        use_->setFocus();
    else if (mode_ == Mode::Buttons && current_ >= 0)
        choices_->at(current_)->setFocus();
    else if (mode_ == Mode::Buttons)
        setFocus(); // with no default, Enter must choose nothing
    else if (mode_ != Mode::Nothing)
        field_->setFocus();
}

void AnswerBox::showButtons() {
    const bool yesNo = question_.kind == AnswerKind::YesNo;
    shown_ = yesNo ? QList<Alternative>{{"yes", msg("Yes")}, {"no", msg("No")}} : question_.alternatives;
    const Value usual = question_.fallback;
    current_ = usual.isNone() ? -1 : yesNo ? (usual.toBool() ? 0 : 1) : question_.indexOf(usual.toString());
    const bool explained = std::ranges::any_of(
        shown_, [](const Alternative& it) { return !it.hint.isEmpty() || !it.closedBecause.isEmpty(); });
    QList<ButtonSet::Item> items;
    for (const Alternative& alternative : std::as_const(shown_)) {
        const QString title = alternative.label.toString(hidden_);
        const QString key = yesNo ? title.left(1) : QString::number(items.size() + 1);
        const Value value = yesNo ? Value(items.isEmpty()) : Value(alternative.id);
        const Text why =
            alternative.closedBecause.isEmpty() ? alternative.hint : msg("Not allowed: %1", alternative.closedBecause);
        items << ButtonSet::Item{.title = explained ? key + "  " + title : title,
                                 .action = [this, value] { onValue(value); },
                                 .look = explained ? Button::Look::Tile : Button::Look::Plain,
                                 .detail = explained ? why.toString(hidden_) : key,
                                 .chosen = items.size() == current_};
    }
    choices_->setItems(items, explained ? 2 : 0);
}

void AnswerBox::showCandidates() {
    const bool several = mode_ == Mode::Picks;
    QStringList chosen;
    QString filter = field_->text();
    if (several) {
        const QStringList typed = wordsIn(filter);
        for (const QString& word : typed)
            if (const Matches matches = match(word, question_.alternatives, hidden_); matches.certain)
                chosen << matches.found.first().id;
        const bool midWord = !typed.isEmpty() && filter.endsWith(typed.last());
        filter = midWord ? typed.last() : QString();
    }
    shown_ = match(filter, question_.alternatives, hidden_).found;
    current_ = qBound<qsizetype>(0, current_, qMax<qsizetype>(0, shown_.size() - 1));
    const qsizetype page = several ? 2 * mostCandidates : mostCandidates;
    const qsizetype first = current_ / page * page;
    QList<ButtonSet::Item> items;
    for (const Alternative& alternative : shown_.mid(first, page))
        items << ButtonSet::Item{
            .title = alternative.label.toString(hidden_),
            .action = [this, id = alternative.id] { pick(id); },
            .chosen = several ? chosen.contains(alternative.id) : first + items.size() == current_,
            .tip = Text::sentences({alternative.label, alternative.hint, alternative.closedBecause}).toString(hidden_)};
    if (several && filter.isEmpty() && shown_.size() > 2)
        items << ButtonSet::Item{words("All of them"), [this] { pickAll(); }, Button::Look::Link};
    if (shown_.size() > page)
        items << ButtonSet::Item{words("%1 more…", shown_.size() - items.size()),
                                 [this, next = first + page < shown_.size() ? first + page : 0] {
                                     current_ = next;
                                     readField();
                                 },
                                 Button::Look::Link};
    choices_->setItems(items);
}

QStringList AnswerBox::picked() const {
    QStringList ids;
    for (const QString& word : wordsIn(field_->text())) {
        const Matches matches = match(word, question_.alternatives, hidden_);
        if (!matches.certain)
            throw Error(matches.found.isEmpty() ? msg("Nothing here is called “%1”", word)
                                                : msg("“%1” could be any of %2", word, matches.found.size()));
        ids << matches.found.first().id;
    }
    ids.removeDuplicates();
    return ids;
}

void AnswerBox::togglePicked(const QString& id) {
    QStringList typed = wordsIn(field_->text());
    const auto names = [&](const QString& word) {
        const Matches matches = match(word, question_.alternatives, hidden_);
        return matches.certain && matches.found.first().id == id;
    };
    const bool wasPicked = typed.removeIf(names) > 0;
    typed.removeIf([&](const QString& word) { return !match(word, question_.alternatives, hidden_).certain; });
    if (!wasPicked)
        typed << id;
    field_->setText(typed.isEmpty() ? QString() : typed.join(u' ') + u' ');
    readField();
}

void AnswerBox::pickAll() {
    QString typed;
    for (const Alternative& alternative : std::as_const(question_.alternatives))
        typed += alternative.id + u' ';
    field_->setText(typed);
    takeFocus();
    readField();
}

bool AnswerBox::pick(const QString& id) {
    if ((mode_ != Mode::Pick && mode_ != Mode::Picks) || question_.indexOf(id) < 0)
        return false;
    takeFocus();
    if (mode_ == Mode::Picks)
        togglePicked(id);
    else
        onValue(id);
    return true;
}

Text AnswerBox::aboutCurrent() const {
    const Alternative& current = shown_[current_];
    const Text about = Text::sentences({current.hint, current.closedBecause});
    return about.isEmpty() ? current.label : msg("%1 · %2", current.label, about);
}

void AnswerBox::readField() {
    const bool empty = field_->text().trimmed().isEmpty();
    const bool isNumber = mode_ == Mode::Dice || (mode_ == Mode::Typed && question_.kind != AnswerKind::Words);
    field_->setFont(ui::font(isNumber && (!empty || mode_ == Mode::Typed) ? Type::Title : Type::Body));
    if (mode_ == Mode::Pick || mode_ == Mode::Picks)
        showCandidates();
    if (mode_ == Mode::Dice) {
        const bool enterRolls = empty && rollForUs_;
        use_->setLook(enterRolls ? Button::Look::Plain : Button::Look::Primary);
        use_->setDetail(enterRolls ? QString() : words("Enter##key"));
        roll_->setLook(enterRolls ? Button::Look::Primary : Button::Look::Plain);
        roll_->setDetail(enterRolls ? words("Enter##key") : roll_->shortcut().toString(QKeySequence::NativeText));
    }
    try {
        if (mode_ == Mode::Pick && shown_.isEmpty())
            throw Error(msg("Nothing here is called “%1”", field_->text()));
        if (mode_ == Mode::Dice && !empty)
            onReading(readRoll(dice_, field_->text()), {}, Tone::Plain);
        else if (mode_ == Mode::Picks && !empty)
            onReading({}, question_.describe(picked()), Tone::Plain);
        else if (mode_ == Mode::Pick)
            onReading({}, aboutCurrent(), Tone::Plain);
        else
            onReading({}, {}, Tone::Plain);
    } catch (const Error& error) {
        onReading({}, error.text(), Tone::Bad);
    }
}

void AnswerBox::submit() {
    const QString typed = field_->text();
    const bool empty = typed.trimmed().isEmpty();
    std::optional<Roll> roll;
    Value value;
    try {
        if (mode_ == Mode::Dice && !empty) {
            roll = readRoll(dice_, typed);
        } else if (mode_ == Mode::Pick) {
            value = shown_.isEmpty() ? Value() : Value(shown_[current_].id);
        } else if (mode_ == Mode::Picks) {
            value = empty ? question_.fallback.toList() : picked();
        } else if (mode_ == Mode::Typed) {
            Question named = question_;
            named.key = question_.label.toString(hidden_);
            value = empty ? question_.fallback : named.parse(typed);
        }
    } catch (const Error& error) {
        onReading({}, error.text(), Tone::Bad);
        field_->selectAll();
        return;
    }
    if (mode_ == Mode::Accept)
        onAccept();
    else if (roll)
        onRoll(*roll);
    else if (!value.isNone())
        onValue(value);
    else if (mode_ == Mode::Dice && rollForUs_)
        rollNow();
    else if (mode_ == Mode::Dice)
        onReading({}, msg("Type your roll, or let the program roll"), Tone::Plain);
}

void AnswerBox::rollNow() {
    onRoll(Roller().roll(dice_));
}

bool AnswerBox::isStray(const QString& text) const {
    if (text.isEmpty() || !text.front().isPrint() || !field_->text().isEmpty())
        return false;
    if (mode_ == Mode::Typed && question_.kind == AnswerKind::Words)
        return false;
    const bool takesLetters = mode_ == Mode::Pick || mode_ == Mode::Picks;
    return QStringView(u"/?*").contains(text.front()) || (!takesLetters && text.front().isLetter());
}

bool AnswerBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) // the field would keep Ctrl+Z and the like for itself
        return field_->text().isEmpty();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (isSpareActionKey(*key))
        return true;
    const bool moves = key->key() == Qt::Key_Down || key->key() == Qt::Key_Up;
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        if (!key->isAutoRepeat())
            submit();
    } else if (key->key() == Qt::Key_Backspace && field_->text().isEmpty()) {
        if (!key->isAutoRepeat())
            onBack();
    } else if (moves && mode_ == Mode::Pick) {
        current_ += key->key() == Qt::Key_Down ? 1 : -1;
        readField();
    } else if (isStray(key->text()) && onStrayKey) {
        onStrayKey(key->text());
    } else {
        return false;
    }
    return true;
}

void AnswerBox::keyPressEvent(QKeyEvent* event) {
    if (isSpareActionKey(*event))
        return;
    const QString text = event->text().toLower();
    qsizetype chosen = mode_ == Mode::Buttons ? text.toInt() - 1 : -1;
    if (mode_ == Mode::Buttons && question_.kind == AnswerKind::YesNo && !text.isEmpty() && chosen < 0)
        chosen = QStringList{words("Yes").left(1).toLower(), words("No").left(1).toLower()}.indexOf(text);
    if (chosen >= 0 && chosen < shown_.size())
        choices_->at(chosen)->click();
    else if (event->key() == Qt::Key_Backspace)
        onBack();
    else if (isStray(event->text()) && onStrayKey)
        onStrayKey(event->text());
    else
        QWidget::keyPressEvent(event);
}

} // namespace adjutant::ui
