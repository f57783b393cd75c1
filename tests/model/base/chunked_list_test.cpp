#include "model/base/chunked_list.h"

#include <gtest/gtest.h>

#include <random>

namespace adjutant::test {
namespace {

TEST(ChunkedList, BehavesAsAListWhoseCopiesNeverChange) {
    std::mt19937 engine(16); // NOLINT(bugprone-random-generator-seed): the same steps each run
    ChunkedList<int> chunked;
    QList<int> plain;
    for (int step = 0; step < 2000; ++step) {
        const ChunkedList<int> earlier = chunked;
        const QList<int> wasPlain = plain;
        const int number = static_cast<int>(engine() % 40);
        if (const auto kind = engine() % 8; kind == 0) {
            const auto isIt = [number](int item) { return item == number; };
            chunked.removeIf(isIt);
            plain.removeIf(isIt);
        } else if (kind == 1 && !plain.isEmpty()) {
            const qsizetype place = step % plain.size();
            chunked[place] = plain[place] = number;
        } else if (kind == 2) {
            std::ranges::replace(chunked, number, number + 1);
            std::ranges::replace(plain, number, number + 1);
        } else {
            chunked << number;
            plain << number;
        }
        ASSERT_EQ(chunked.toList(), plain);
        ASSERT_EQ(chunked.size(), plain.size());
        ASSERT_EQ(earlier.toList(), wasPlain);
        ASSERT_EQ(chunked == earlier, plain == wasPlain);
        ASSERT_TRUE(chunked == ChunkedList(plain)) << "however its chunks are cut";
    }
    EXPECT_GT(plain.size(), 100);
}

TEST(ChunkedList, AChangeToACopyLeavesDistantItemsShared) {
    const ChunkedList<int> original(QList<int>(300, 1));
    ChunkedList<int> copy = original;
    copy[0] = 2;
    copy.removeIf([](int item) { return item == 2; });
    EXPECT_EQ(&copy.last(), &original.last());
    EXPECT_EQ(copy.size(), 299);
}

} // namespace
} // namespace adjutant::test
