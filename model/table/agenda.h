#pragma once

#include "model/battle/session.h"

namespace adjutant {

struct Board;

/// A ruling that the players owe, are offered, or have begun, with its answers so far.
struct Business {
    enum class Source : std::uint8_t { Due, Offer, Begun };

    Request request;
    Source source = Source::Begun;
    bool isDraft = false; ///< something has been typed for it
    QString slate;        ///< the same for rulings that are rows of one slate
};

/// Tells rulings apart, whatever their answers.
QString keyOf(const Request& request);

/// What is due, then what is offered, then what else was begun. Melees are in their order on the board.
QList<Business> agendaOf(const Session& session, const Board& board);

} // namespace adjutant
