#include "model/base/error.h"
#include "model/base/late_library.h"

#include <gmock/gmock.h>

namespace adjutant::test {
namespace {

TEST(LateLibrary, OneThatIsNotInstalledIsNamed) {
    EXPECT_THAT([] { lateFunction("libnot-installed.so.1", "anything"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("libnot-installed.so.1")));
}

} // namespace
} // namespace adjutant::test
