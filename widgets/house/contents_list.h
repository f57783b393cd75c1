#pragma once

#include "widgets/house/pages.h"

#include <QListWidget>

namespace adjutant::ui {

/// The pages of some house rules, under their groups. One with a mistake on it is marked.
class ContentsList : public QListWidget {
public:
    explicit ContentsList(const std::function<void(const QString& page)>& chosen);

    void present(const QList<HousePage>& pages, const QString& current);
};

} // namespace adjutant::ui
