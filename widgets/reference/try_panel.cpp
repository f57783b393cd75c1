#include "widgets/reference/try_panel.h"

#include "widgets/common/field_editor.h"

#include <QComboBox>
#include <QCoreApplication>

namespace adjutant::ui {

TryPanel::TryPanel(RulesInForce inForce, const std::function<void(const QString&)>& onRule)
    : inForce_(std::move(inForce)), chooser_(new QComboBox), none_(paragraph({}, Type::Body, Ink::Muted)),
      card_(new RulingCard) {
    const RuleSetInfo& info = inForce_.rules->info();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    QHBoxLayout* top = row({caption(words("Try it"))}, 12);
    top->addWidget(chooser_, 1);
    layout->addLayout(top);
    layout->addWidget(none_);
    layout->addWidget(card_);

    chooser_->setObjectName("ruling-to-try");
    chooser_->setAccessibleName(words("The ruling to try"));
    chooser_->setPlaceholderText(words("Choose a ruling"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setMaxVisibleItems(20);
    for (const Procedure& procedure : info.procedures)
        if (procedure.alone)
            chooser_->addItem(procedure.title.toString(), procedure.id);
    connect(chooser_, &QComboBox::activated, this,
            [this] { open(inForce_.rules->findProcedure(ProcedureId(chooser_->currentData().toString()))); });
    none_->setText(words("No ruling shows this rule outside a battle. Choose any other to try."));
    card_->onRule = onRule;
    card_->onAnswers = [this](const Answers& answers, bool /*forward*/) {
        present(answers);
        takeFocus();
    };

    if (!info.options.isEmpty()) {
        auto* options = new Card;
        layout->addWidget(options);
        options->body()->setSpacing(0);
        options->body()->addWidget(caption(words("Optional rules")));
        for (const Option& option : info.options) {
            const Question& question = option.question;
            QWidget* editor = fieldEditor(question, inForce_.options.value(question.key),
                                          [this, key = question.key](const Value& value) {
                                              inForce_.options.insert(key, value);
                                              present(Answers(answers_));
                                          });
            if (question.kind == AnswerKind::YesNo)
                options->body()->addWidget(editor);
            else
                options->body()->addLayout(row({paragraph(question.label.toString()), editor}));
        }
    }
    layout->addStretch(1);
    if (chooser_->count() == 0)
        hide();
    open(nullptr);
}

void TryPanel::follow(const QString& rule) {
    if (procedure_ && procedure_->rules.contains(rule))
        return;
    // A procedure lists first the rule that it is chiefly about.
    const Procedure* best = nullptr;
    for (const Procedure& procedure : inForce_.rules->info().procedures) {
        const auto place = procedure.alone ? procedure.rules.indexOf(rule) : -1;
        if (place >= 0 && (!best || place < best->rules.indexOf(rule)))
            best = &procedure;
    }
    open(best);
}

void TryPanel::takeFocus() {
    if (!procedure_)
        chooser_->setFocus();
    else if (card_->outcome().status == Outcome::Status::Needs)
        card_->takeFocus();
    else
        for (QPushButton* button : card_->findChildren<QPushButton*>())
            if (button->isVisible() && button->accessibleName() == words("Try again"))
                button->setFocus();
    // Queued, because the card has yet to be laid out at its new height.
    QMetaObject::invokeMethod(
        this, [this] { scrollToFocus(); }, Qt::QueuedConnection);
}

void TryPanel::scrollToFocus() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QWidget* focused = focusWidget();
    for (QWidget* outer = parentWidget(); outer && focused; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(focused, 0, px(60));
}

void TryPanel::open(const Procedure* procedure) {
    procedure_ = procedure;
    chooser_->setCurrentIndex(procedure ? chooser_->findData(procedure->id) : -1);
    none_->setHidden(procedure != nullptr);
    card_->setVisible(procedure != nullptr);
    present({});
}

void TryPanel::present(const Answers& answers) {
    answers_ = answers;
    if (!procedure_)
        return;
    const auto restart = [this](const QString& title, const Answers& kept) {
        return ButtonSet::Item{title, [this, kept] { card_->onAnswers(kept, false); }};
    };
    card_->links.clear();
    if (!answers.rolls.isEmpty() && !answers.facts.isEmpty())
        card_->links << restart(words("Roll again"), {answers.facts});
    if (!answers.isEmpty())
        card_->links << restart(words("Try again"), {});
    card_->present({.run =
                        [inForce = inForce_, procedure = procedure_](const Answers& given, RunMode mode) {
                            return resolveAlone(*inForce.rules, *procedure, inForce.options, inForce.charts, given,
                                                mode);
                        },
                    .rollForUs = true},
                   answers);
}

} // namespace adjutant::ui
