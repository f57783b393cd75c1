#pragma once

#include "model/procedure/outcome.h"

#include <QWidget>

namespace adjutant::ui {

/// A ruling's working: each line with its number and its origin. A click on a line asks for its rule.
class WorkingView : public QWidget {
public:
    WorkingView();

    void setReasons(const QList<Reason>& reasons, const QSet<QString>& hiddenUnits = {});
    std::function<void(const QString& rule)> onRule;

    /// The most of `room` that whole lines fill.
    int heightWithin(int room, int width) const;
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Line {
        Reason reason;
        QString text;
        QString amount;
    };
    int textRoom(const Line& line, int width) const;
    int lineHeight(const Line& line, int width) const;
    const Line* lineAt(int y) const;

    QList<Line> lines_;
    int amountWidth_ = 0;
    int originWidth_ = 0;
};

class DiagramView : public QWidget {
public:
    explicit DiagramView(Diagram diagram);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Diagram diagram_;
};

} // namespace adjutant::ui
