#pragma once

#include "widgets/armies/open_army.h"
#include "widgets/common/controls.h"

class QListWidget;

namespace adjutant::ui {

/// The open army's list, to pick units from, with each price and what is left of each limit. For an army with no
/// list, the lists to choose from.
class ListPicker : public QWidget {
public:
    explicit ListPicker(OpenArmy& open);

    /// Reads the library again.
    void reload();
    void focusEntries();

    /// Asks for the page of lists: with a list to mend, which is that ally's or else the army's, or with none.
    std::function<void(const std::optional<lists::ArmyList>&, const CommandId& ally)> showLists;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row;

    void refresh();
    void showVariants(const lists::Tally* tally);
    void showLinks(const lists::SharedList& list);
    void showRows(const QList<Row>& rows);
    QList<Row> rowsOf(const lists::Tally& tally);
    void pick(int row);
    /// The selected command if it has a list of its own, and else empty.
    CommandId ally() const;

    OpenArmy& open_;
    QBoxLayout* top_;
    QLabel* heading_;
    Button* chooser_;
    QVBoxLayout* variants_;
    QListWidget* entries_;
    QLayout* links_;
    QList<lists::ArmyList> onOffer_;
    QStringList variantsShown_;
    QStringList linksShown_;
    /// Working out a price means making a unit, so they are kept while the list and the rules stay the same.
    QHash<QString, QString> prices_;
    QList<lists::ListEntry> priced_;
    const RuleSet* pricedBy_ = nullptr;
};

} // namespace adjutant::ui
