#pragma once

#include "model/battle/rule_set.h"

#include <QListView>

namespace adjutant::ui {

class RosterView;

/// One army's commands and units.
class SideList : public QListView {
public:
    struct Row {
        QString id;
        QString command; ///< empty on a command's own row
        QString tag;
        QString name;
        QString state; ///< a command's
        QStringList badges;
        Tone badgeTone = Tone::Plain;
        int strength = 0;
        int startStrength = 0;
        bool masked = false;
        bool gone = false;
        bool marksHalfway = false;
        bool open = false;

        bool isCommand() const { return command.isEmpty(); }
        bool operator==(const Row&) const = default;
    };

    explicit SideList(RosterView& roster);

    void present(const RuleSet& rules, const Battle& battle, const SideId& side, bool peek);
    void highlight(const QString& id);
    /// Where − (for a negative `change`) or + is on a row.
    static QRect stepBox(const QRect& row, int change);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Painter;

    void showRows();
    void setOpen(const QString& command, bool open);
    bool offersSteps(const Row& row) const;
    bool step(const QMouseEvent& event);

    RosterView& roster_;
    Model* model_;
    QList<Row> all_;
    QHash<QString, bool> opened_; ///< commands that the players opened or closed themselves
    QString highlighted_;
    QString lastCommand_; ///< that held the highlight, and stays open until another does
    QColor colour_;
    bool pips_ = false;
};

} // namespace adjutant::ui
