#pragma once

#include "model/table/quick_entry.h"
#include "widgets/common/button_set.h"
#include "widgets/table/table.h"

#include <QLineEdit>

namespace adjutant::ui {

/// The line for outcomes and notes, with how it reads shown above it.
class QuickEntryField : public QWidget {
public:
    explicit QuickEntryField(const Table& table);

    /// Takes the focus, with `text` typed.
    void begin(const QString& text = {});
    /// False if there was nothing to drop.
    bool dropText();
    bool isBeingTyped() const { return field_->hasFocus() && !field_->text().isEmpty(); }

    std::function<void(const Request&)> onRequest;
    /// `?` or `*` in the empty field.
    std::function<void(const QString& key)> onStrayKey;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void read();
    void showSuggestions();
    void take(const Suggestion& suggestion);
    bool handle(const QKeyEvent& key);

    const Table& table_;
    QuickReading reading_;
    qsizetype current_ = -1;
    QLabel* question_;
    ButtonSet* suggestions_;
    QLineEdit* field_;
};

} // namespace adjutant::ui
