#pragma once

#include "model/base/text.h"

#include <stdexcept>

namespace adjutant {

/// Bad input or a failed write, in words that name the cause and the place. Whatever throws it has changed nothing.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.toString().toStdString()), text_(std::move(text)) {}

    const Text& text() const { return text_; }
    /// The same error, with an outer place named before it.
    Error within(const QString& place) const { return Error(msg("%1: %2", place, text_)); }

private:
    Text text_;
};

} // namespace adjutant
