#pragma once

#include "widgets/common/button_set.h"
#include "widgets/table/send.h"

namespace adjutant::ui {

class ChoiceList;
class LineField;

/// The line for orders, outcomes and notes, with what it will do above it, and links at its right.
class QuickEntryBar : public QWidget {
public:
    explicit QuickEntryBar(const Send& send);

    void present(const view::QuickEntry& entry);
    void setLinks(const QList<ButtonSet::Item>& links);
    LineField* field() const { return field_; }
    /// With nothing above the line.
    static int lineHeight();
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    bool isOpen_ = false;
    QLabel* question_;
    ChoiceList* meanings_;
    LineField* field_;
    ButtonSet* links_;
    int linksWidth_ = 0;
};

/// Why the last key did nothing, or what Next would leave undone.
class WarningStrip : public QWidget {
public:
    explicit WarningStrip(Send send);

    void present(const std::optional<view::Warning>& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Send send_;
    QLabel* text_;
    Button* action_;
};

} // namespace adjutant::ui
