#pragma once

#include "model/roster/preview.h"
#include "widgets/house/house_choice.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace adjutant::ui {

class Button;
class NoteList;

/// A roster before it joins the library: its columns, cells and rows can be corrected.
class ImportPage : public QWidget {
public:
    /// `likelyRules` is offered unless the roster tells otherwise. Throws an Error if the bytes are no roster.
    ImportPage(QByteArray bytes, QString fallbackName, const QString& likelyRules, QList<OwnUnitRules> own = {});

    /// The name of those among `own` by which it is being read, if any.
    QString houseRules() const;

    std::function<void(const Army&, bool toPlay)> accepted;
    std::function<void()> cancelled;

private:
    void accept(bool toPlay);
    void read(const std::shared_ptr<const RuleSet>& rules);
    QLayout* buildTop();
    void fill();
    QComboBox* columnChooser(int column);
    void addExtraColumns();
    void showOutcomes();
    void edited(int row, int column);
    void judge();
    roster::Preview& preview() { return previews_[sheet_]; }
    /// The table's first row holds the choosers, unless the file is our own.
    int firstRow() { return preview().exact ? 0 : 1; }

    QByteArray bytes_;
    QString fallbackName_;
    QList<OwnUnitRules> own_;
    std::shared_ptr<const RuleSet> rules_;
    QList<roster::Preview> previews_;
    qsizetype sheet_ = 0;
    roster::Imported imported_;

    QLineEdit* name_ = nullptr;
    QComboBox* sheets_ = nullptr;
    QTableWidget* table_ = nullptr;
    QList<QComboBox*> choosers_;
    /// The column being chosen, and what all held before.
    int choosing_ = -1;
    QList<roster::Column> columnsBefore_;
    QLabel* summary_ = nullptr;
    NoteList* notes_ = nullptr;
    int kindColumn_ = 0;
    Button* play_ = nullptr;
    Button* accept_ = nullptr;
};

} // namespace adjutant::ui
