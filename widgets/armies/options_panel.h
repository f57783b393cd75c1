#pragma once

#include "model/lists/wording.h"
#include "widgets/armies/open_army.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

Ink inkOf(lists::Fill fill);

/// The options of the selected unit's entry, to tick, with each price and what is left of each limit.
class OptionsPanel : public QWidget {
public:
    explicit OptionsPanel(OpenArmy& open);

    void refresh();

    struct Line {
        enum class Kind : std::uint8_t { Group, Fold, Tick, Counter, Standard };

        Kind kind = Kind::Tick;
        QString id;
        QString name;
        int depth = 0;
        int times = 0;
        QString price;
        QString remark;
        Ink ink = Ink::Muted;
        QString tip;
    };

private:
    class LineView;

    void choose(const QString& option, int times);

    OpenArmy& open_;
    QVBoxLayout* layout_;
    QList<LineView*> views_;
    QSet<QString> unfolded_;
};

} // namespace adjutant::ui
