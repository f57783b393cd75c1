#include "widgets/common/field_editor.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace adjutant::ui {
namespace {

using Changed = std::function<void(const Value&)>;

QWidget* checkBox(const Question& question, const Value& value, const Changed& changed) {
    auto* box = new QCheckBox(question.label.toString().replace(u'&', "&&"));
    box->setChecked(value.toBool());
    QObject::connect(box, &QCheckBox::toggled, box, [changed](bool on) { changed(on); });
    return box;
}

QWidget* dropDown(const Question& question, const Value& value, const Changed& changed) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    box->setMaxVisibleItems(16);
    box->setFocusPolicy(Qt::StrongFocus);
    for (const Alternative& alternative : question.alternatives)
        box->addItem(alternative.label.toString(), alternative.id);
    box->setCurrentIndex(static_cast<int>(question.indexOf(value.toString())));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, changed] { changed(box->currentData().toString()); });
    return box;
}

/// "202 BC" is -202, and "AD 9" is 9. The French eras are read too.
QString signedYear(const QString& typed) {
    static const QRegularExpression era(R"(^(?:(\d+)(?:(bce?|av(?:ant)?(?:jc)?)|ad|ce|ap(?:r|rès)?(?:jc)?)|ad(\d+))$)");
    static const QRegularExpression marks(R"([\s.]|(?<=[j.])-)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch found = era.match(typed.toLower().remove(marks));
    return found.hasMatch() ? (found.hasCaptured(2) ? "-" : "") + found.captured(1) + found.captured(3) : typed;
}

struct Typing {
    Value before; ///< when it began
    Value told;   ///< the last that was passed on
};

QWidget* textField(const Question& question, const Value& value, const Changed& changed) {
    auto* field = new QLineEdit(value.type() == Value::Type::Number ? Text::number(value.toDouble()).toString()
                                                                    : value.spelling());
    field->setMaxLength(limits::textLength);
    field->setCursorPosition(0);
    const auto typing = std::make_shared<Typing>(Typing{value, value});
    QObject::connect(field, &QLineEdit::editingFinished, field, [typing] { typing->before = typing->told; });
    QObject::connect(field, &QLineEdit::textEdited, field, [field, question, changed, typing](const QString& typed) {
        Value read;
        QString problem;
        try {
            Question named = question;
            named.key = question.label.toString();
            read = named.parse(question.key == "year" ? signedYear(typed) : typed);
        } catch (const Error& error) {
            problem = error.text().toString();
        }
        QFont marked = field->font();
        marked.setStrikeOut(!problem.isEmpty());
        field->setFont(marked);
        QPalette palette = field->palette();
        palette.setColor(QPalette::Text, colourOf(problem.isEmpty() ? Ink::Text : Ink::Bad));
        field->setPalette(palette);
        field->setToolTip(plainTip(problem.isEmpty() ? question.hint.toString() : problem));
        // What is refused must not leave behind the part of it that could be read: "12" of "12 or so".
        if (problem.isEmpty() || typing->told != typing->before)
            changed(typing->told = problem.isEmpty() ? read : typing->before);
    });
    return field;
}

} // namespace

QWidget* fieldEditor(const Question& question, const Value& value, const Changed& changed) {
    const Value shown = value.isNone() ? question.fallback : value;
    const bool listed = question.kind == AnswerKind::Choice || question.kind == AnswerKind::Pick;
    QWidget* editor = (question.kind == AnswerKind::YesNo ? checkBox
                       : listed                           ? dropDown
                                                          : textField)(question, shown, changed);
    editor->setAccessibleName(question.label.toString());
    editor->setToolTip(plainTip(question.hint.toString()));
    return editor;
}

QWidget* labelledField(const Question& question, const Value& value, const Changed& changed) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(2);
    if (question.kind != AnswerKind::YesNo)
        layout->addWidget(paragraph(question.label.toString(), Type::Small, Ink::Muted));
    layout->addWidget(fieldEditor(question, value, changed));
    if (!question.hint.isEmpty())
        layout->addWidget(paragraph(question.hint.toString(), Type::Small, Ink::Muted));
    return holding(layout);
}

} // namespace adjutant::ui
