#pragma once

#include "model/table/unit_card.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

/// A unit's card, to stand in the slate's place. It scrolls by itself, and has no button whose callback is not set.
class UnitCardWidget : public Card {
public:
    UnitCardWidget();

    /// Costs nothing if the card is the same.
    void present(const UnitCard& card);
    const UnitCard& card() const { return card_; }

    /// Losses, a status, a ruling or an army change: log it if it is whole, and otherwise open its slate.
    std::function<void(const Request& request)> onRequest;
    /// An enemy or a character was clicked, for its own card.
    std::function<void(const UnitId& unit)> onUnit;
    std::function<void(const QString& rule)> onRule;
    std::function<void(int sequence)> onEntry;
    std::function<void()> onClose;

private:
    void addHeading();
    void addFigures();
    void addRules();
    void addActions(std::initializer_list<CardAction::Kind> kinds);
    void addStory();

    UnitCard card_;
    QVBoxLayout* heading_;
    QVBoxLayout* content_;
    QScrollArea* area_;
};

} // namespace adjutant::ui
