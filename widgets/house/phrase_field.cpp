// The fields of a form that read what is typed, and name a mistake under their line.
#include "widgets/common/painting.h"
#include "widgets/house/form.h"

#include <QLineEdit>

namespace adjutant::ui {
namespace {

class WatchedField : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    std::function<void(bool)> focused;

protected:
    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        if (focused)
            focused(true);
    }
    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (focused)
            focused(false);
    }
};

void showFault(QLineEdit* field, QLabel* line, const Text& title, const Text& fault) {
    QPalette palette = field->palette();
    palette.setColor(QPalette::Text, colourOf(fault.isEmpty() ? Ink::Text : Ink::Bad));
    field->setPalette(palette);
    field->setAccessibleDescription(fault.toString());
    line->setText(fault.isEmpty() ? QString() : words("%1: %2", title, fault));
    line->setVisible(!fault.isEmpty());
}

QString wordsOnOffer(const HouseDesk& desk, house::Knowledge known, qsizetype longest) {
    QString names = desk.book->vocabulary.offered(known).join(", ");
    if (names.size() > longest)
        names = names.left(names.lastIndexOf(u',', longest)) + "…";
    const bool hasOther = (known & house::known::other) != 0;
    return words("%1.##a paragraph",
                 Text::sentences({msg("You can write: %1", names),
                                  hasOther ? msg("Put “target” or “enemy” first for the other's") : Text(),
                                  msg("Join them with and, or, not, is, at least, at most, + − × /, half, rounded up, "
                                      "up to, if … otherwise")}));
}

} // namespace

QLabel* HouseForm::addChecked(const Text& title, int width, QLineEdit* editor, const QString& example) {
    editor->setAccessibleName(nameOf(title.toString()));
    editor->setPlaceholderText(example);
    editor->setMaxLength(1000);
    editor->setCursorPosition(0);
    add(title.toString(), width, editor);
    QLabel* fault = paragraph({}, Type::Small, Ink::Bad);
    body_->addWidget(fault); // under the line, which goes on
    fault->hide();
    return fault;
}

QLineEdit* HouseForm::phrase(const Text& title, int width, const Lens<QString>& at, house::Phrase::Wanted wanted,
                             const std::function<house::Knowledge()>& knowledge, const QString& example) {
    const auto read = [&desk = desk_, wanted, knowledge](const QString& typed) {
        return house::Phrase(typed, wanted, knowledge(), desk.book->vocabulary);
    };
    auto* editor = new WatchedField(read(at()).shown());
    const int wordsWidth =
        textWidth(editor->text().isEmpty() ? example : editor->text(), Type::Body) * 100 / textPercent();
    QLabel* fault = addChecked(title, keepsWidths_ ? width : qBound(width, wordsWidth + 24, 560), editor, example);
    QObject::connect(editor, &QLineEdit::textEdited, editor, [&desk = desk_, at, read](const QString& typed) {
        at() = read(typed).stored();
        desk.keep();
    });
    editor->focused = [&desk = desk_, knowledge, editor](bool has) {
        if (has)
            editor->setToolTip(plainTip(wordsOnOffer(desk, knowledge(), 2000)));
        desk.hint(has ? wordsOnOffer(desk, knowledge(), 400) : QString());
    };
    desk_.follow([=] { showFault(editor, fault, title, read(at()).fault()); });
    return editor;
}

QLineEdit* HouseForm::whenDone(const Text& title, int width, const QString& value,
                               const std::function<void(const QString&)>& change, const QString& example) {
    auto* editor = new QLineEdit(value);
    QLabel* fault = addChecked(title, width, editor, example);
    QObject::connect(editor, &QLineEdit::editingFinished, editor, [=, &desk = desk_] {
        if (!editor->isModified())
            return;
        editor->setModified(false);
        try {
            change(editor->text());
        } catch (const Error& error) {
            showFault(editor, fault, title, error.text());
            return;
        }
        showFault(editor, fault, title, {});
        desk.keep();
    });
    return editor;
}

void HouseForm::adder(const Text& title, const QString& example, const std::function<QString(const QString&)>& added) {
    newLine();
    auto* editor = new QLineEdit;
    QLabel* fault = addChecked(title, 260, editor, words("such as: %1", example));
    editor->setMaxLength(100);
    const auto addIt = [=, &desk = desk_] {
        if (editor->text().trimmed().isEmpty()) {
            editor->setFocus();
            return;
        }
        try {
            const QString next = added(editor->text().simplified());
            editor->clear();
            desk.keep();
            desk.redraw(next);
        } catch (const Error& error) {
            showFault(editor, fault, title, error.text());
        }
    };
    QObject::connect(editor, &QLineEdit::returnPressed, editor, addIt);
    Button* made = button(words("Add"), addIt, Button::Look::Plain);
    made->setAccessibleName(words("%1: %2", title, words("Add")));
    newLine();
}

} // namespace adjutant::ui
