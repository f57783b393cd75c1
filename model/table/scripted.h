#pragma once

#include "model/table/command.h"

/// Rulings that a program gives whole.
namespace adjutant {

Reply carryOut(Session& session, const ask::Resolve& resolve);
Reply carryOut(Session& session, const ask::Amend& amend);

} // namespace adjutant
