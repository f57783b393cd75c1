#pragma once

#include "model/table/view.h"
#include "widgets/table/lettering.h"

namespace adjutant::ui {

/// Where everything in a slate's rows goes at one width.
struct SlateLayout {
    struct Place {
        view::Cell cell;
        QRect box;
        qsizetype row = 0;
    };

    /// Of the columns of some rows.
    struct Heading {
        Lettering words;
        int top = 0;
        int end = 0; ///< of its last row
    };

    Lettering words;
    QList<Heading> headings;
    QList<Place> cells;
    QList<QRect> rows;
    QList<int> rules;      ///< the heights at which lines are drawn across
    QSet<int> oddsShownOf; ///< rulings whose odds found room in a row
    int height = 0;
};

/// `armies` head the columns of opposed rolls. `odds` has a line for some of the slate's rulings. `dense` rows are
/// as low as a finger allows.
SlateLayout layOutSlate(const QList<view::Row>& rows, const QStringList& armies, const QHash<int, QString>& odds,
                        int width, bool dense);

} // namespace adjutant::ui
