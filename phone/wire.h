#pragma once

#include "model/table/seat_view.h"

/// What the page is sent. page/wire.d.ts declares the same shapes.
namespace adjutant::phone {

QJsonObject sent(const seat::View& view);

/// The page's own words, in the language in force.
QJsonObject phrases();

} // namespace adjutant::phone
