#pragma once

#include "model/battle/journal.h"

#include <QTableView>

namespace adjutant::ui {

/// Entries under their turn and phase, with dice drawn as dice. Only the rows in view are ever measured, so it is as
/// quick at 10,000 entries as at ten. Undone and corrected entries are struck through.
class LogView : public QTableView {
public:
    LogView();

    /// The journal must outlive the view, or the next call. `hiddenUnits` are masked.
    void present(const Journal& journal, const QList<int>& sequences, const QSet<QString>& hiddenUnits);
    void showLast();
    /// Marks that entry, or the last shown before it, and brings it into view.
    void showEntry(int sequence);
    /// 0 if there is none.
    int currentEntry() const;

    /// A click, or Enter.
    std::function<void(int sequence)> onOpen;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    class Model;
    class Painter;

    void fitScreenful(int from, int step);

    Model* model_;
    bool fitting_ = false;
};

} // namespace adjutant::ui
