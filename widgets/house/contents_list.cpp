#include "widgets/house/contents_list.h"

namespace adjutant::ui {

ContentsList::ContentsList(const std::function<void(const QString&)>& chosen) {
    setAccessibleName(words("Contents"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setIconSize({1, 1});
    connect(this, &QListWidget::currentItemChanged, this, [chosen](const QListWidgetItem* item) {
        if (item)
            chosen(item->data(Qt::UserRole).toString());
    });
}

void ContentsList::present(const QList<HousePage>& pages, const QString& current) {
    const QSignalBlocker quiet(this);
    // Items are kept and relabelled, so that the list stays where it was scrolled to.
    int place = 0;
    const auto nextItem = [&](const QString& title, Type type, Ink ink, Qt::ItemFlags flags) {
        QListWidgetItem* next = place < count() ? item(place) : new QListWidgetItem(this);
        ++place;
        next->setText(title);
        next->setFont(ui::font(type));
        next->setForeground(colourOf(ink));
        next->setFlags(flags);
        next->setData(Qt::DecorationRole, QColor(Qt::transparent)); // a margin
        return next;
    };
    QString group;
    for (const HousePage& page : pages) {
        if (std::exchange(group, page.group) != page.group)
            nextItem(group.toUpper(), Type::Caption, Ink::Muted, Qt::NoItemFlags);
        const bool isReady = page.fault.isEmpty();
        QListWidgetItem* next =
            nextItem(isReady ? page.title.left(80) : words("%1 (not ready)", page.title.left(80)), Type::Body,
                     isReady ? Ink::Text : Ink::Warning, Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        next->setData(Qt::UserRole, page.id);
        if (page.id == current)
            setCurrentItem(next);
    }
    while (count() > place)
        delete takeItem(place);
}

} // namespace adjutant::ui
