#pragma once

#include "widgets/table/send.h"

#include <QLineEdit>

namespace adjutant::ui {

/// Shows a line of text that the Table owns. Keys at its end go to the Table as keys, and any other edit as the new
/// text.
class LineField : public QLineEdit {
public:
    explicit LineField(const Send& send);

    void present(const QString& line);
    /// Whether it deals with that key itself: moving in the text, or an edit that is not at its end.
    bool keeps(const QKeyEvent& key) const;
    /// A placeholder for a field with no frame. Qt's own would be shaped anew, twice, after every action.
    void setExample(const QString& example);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace adjutant::ui
