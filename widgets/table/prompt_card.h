#pragma once

#include "widgets/common/controls.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class ChoiceList;
class Keypad;
class LineField;

/// A question that takes the keys: a menu, a ruling's assumptions, a value to change.
class PromptCard : public QWidget {
public:
    explicit PromptCard(const Send& send);

    void present(const view::Prompt& prompt);
    LineField* field() const { return field_; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> head() const;
    QList<QWidget*> foot() const;
    void arrange();

    QLabel* heading_;
    QLabel* question_;
    QLabel* hint_;
    LineField* field_;
    Button* accept_;
    QWidget* line_;
    ChoiceList* choices_;
    QLabel* optionHint_;
    Keypad* keypad_;
};

} // namespace adjutant::ui
