#include "model/base/error.h"
#include "model/lists/list_json.h"

#include <gmock/gmock.h>

namespace adjutant::lists {
namespace {

std::string refusalOf(const QByteArray& list, const char* version = "1") {
    try {
        listOfFile(R"({"format": "adjutant-list", "version": )" + QByteArray(version) + R"(, "list": )" + list + "}");
    } catch (const Error& error) {
        return error.what();
    }
    return "read";
}

TEST(ListJson, EveryMemberComesBack) {
    const Condition when{{"a"}, {"b"}, {"c"}, {-300, 0}, {0, 1999}};
    const Limit limit{{0, 2}, Share{1, 4}, Share{1, 3}, 1000, when};
    const ListOption option{.id = "o",
                            .name = "<b>50%1",
                            .within = "g",
                            .pointsEach = Points(1).half(),
                            .points = -2,
                            .least = 1,
                            .most = 0,
                            .isPreset = true,
                            .models = 1,
                            .sets = {{"x", true}},
                            .adds = {{"ld", 1}},
                            .when = when,
                            .forEach = "o",
                            .limits = {limit},
                            .sameAs = "kind",
                            .categories = {"c"},
                            .notes = "note"};
    const ListEntry entry{.id = "e",
                          .name = "Entry",
                          .categories = {"c"},
                          .categoriesIn = {{"v", {"d"}}},
                          .fields = {{"m", 4}},
                          .points = Points(0),
                          .unitPoints = 5,
                          .models = {10, 30},
                          .limits = {limit},
                          .when = when,
                          .groups = {{"g", "Group", "", {1, 1}, Points(50)}},
                          .options = {option},
                          .limitsOnly = true,
                          .takesIn = {{"troops", {"a", "b"}}},
                          .notes = "note"};
    const ArmyList list{"id",
                        "Name",
                        "wab",
                        {-500, 20},
                        {{"v", "Early", "Period", {1, 2}}},
                        {{"c", "Core", {limit}}},
                        {entry},
                        {{"Ally", when}},
                        {{"terrain", {"plains"}}},
                        {"Not read."},
                        "note"};
    EXPECT_TRUE(isListFile(fileOf(list)));
    EXPECT_EQ(listOfFile(fileOf(list)), list);
}

TEST(ListJson, RefusalsNameThePlace) {
    using testing::HasSubstr;
    EXPECT_EQ(refusalOf(R"({"entries": [{"name": "A"}, {"name": "A"}]})"), "read");
    EXPECT_THAT(refusalOf("{}", "2"), HasSubstr("newer"));
    EXPECT_THAT(refusalOf(R"({"entries": [{"name": "Gauls", "points": "6"}]})"), HasSubstr("Gauls: points"));
    EXPECT_THAT(refusalOf(R"({"entries": [{"name": "Gauls", "pionts": 6}]})"), HasSubstr("pionts"));
    EXPECT_THAT(refusalOf(R"({"entries": [{"id": "a"}, {"id": "a", "name": "B"}]})"), HasSubstr("B: its id"));
    EXPECT_THAT(refusalOf(R"({"entries": [{"options": [{"id": "a", "within": "a"}]}]})"), HasSubstr("within itself"));
    EXPECT_THAT(refusalOf(R"({"entries": [{"options": [{"within": "b"}]}]})"), HasSubstr("no group or option"));
    EXPECT_THAT(refusalOf(R"({"categories": [{"limits": [{"most-share": "1/0"}]}]})"), HasSubstr("not a share"));
}

TEST(Share, AThirdIsExact) {
    for (const char* typed : {"33", "33 %", "33,3%", "1/3", "2/6"})
        EXPECT_EQ(Share::parse(typed), (Share{1, 3})) << typed;
    for (const char* spelt : {"25%", "12.5%", "1/3", "33/100", "0%", "100%"})
        EXPECT_EQ(Share::parse(spelt).spelling(), spelt);
}

} // namespace
} // namespace adjutant::lists
