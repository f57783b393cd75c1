#pragma once

#include <QRegularExpression>
#include <gmock/gmock.h>

namespace adjutant::test {

/// As ContainsRegex, which on Windows knows no brackets, groups or counts.
inline testing::Matcher<std::string> hasPattern(const char* pattern) {
    const auto isFound = [expression = QRegularExpression(pattern)](const std::string& text) {
        return QString::fromStdString(text).contains(expression);
    };
    return testing::ResultOf(std::string("search for ") + pattern, isFound, true);
}

} // namespace adjutant::test
