#include "model/base/json.h"
#include "model/base/limits.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

TEST(Text, NeverRescansWhatItInserts) {
    const QString awkward = "<b>50%1 & %2 %n {x}";
    EXPECT_EQ(words("%1 charge %2", awkward, QString("Gauls")), awkward + " charge Gauls");
    EXPECT_EQ(plural(2, "%n hit on %1", "%n hits on %1", awkward).toString(), "2 hits on " + awkward);
    EXPECT_EQ(words("%1% pass", 35), "35% pass");
}

TEST(Text, WordsNumbersListsAndSentences) {
    EXPECT_EQ(plural(1, "%n die", "%n dice").toString(), "1 die");
    EXPECT_EQ(plural(0, "%n die", "%n dice").toString(), "0 dice");
    EXPECT_EQ(words("Hold##order"), "Hold");
    EXPECT_EQ(words("%1 %2", -7.5, 200000), "−7.5 200000");
    EXPECT_EQ(Text::signedNumber(1).toString(), "+1");
    EXPECT_EQ(Text::signedNumber(-2).toString(), "−2");
    const QList<Text> three{Text::verbatim("A"), {}, Text::verbatim("B?"), Text::verbatim("C")};
    EXPECT_EQ(Text::list(three).toString(), "A, B? and C");
    EXPECT_EQ(Text::sentences(three).toString(), "A. B? C");
    EXPECT_TRUE(Text::list({Text()}).isEmpty());
}

Text nested() {
    const Text scouts = Text::unitName("k1", "Scouts");
    return Text::sentences(
        {plural(3, "%n hit on %1", "%n hits on %1", Text::list({scouts, Text::unitName("k2", "Guns")})),
         msg("%1: %2 → %3", scouts, 2.5, QString("typed"))});
}

TEST(Text, MasksAHiddenUnitAtAnyDepth) {
    EXPECT_EQ(nested().toString(), "3 hits on Scouts and Guns. Scouts: 2.5 → typed");
    EXPECT_EQ(nested().toString({"k1"}), "3 hits on Hidden unit and Guns. Hidden unit: 2.5 → typed");
}

TEST(Text, ComesBackFromJsonAsItWas) {
    EXPECT_EQ(Text::fromJson(nested().toJson()), nested());
    EXPECT_EQ(Text::fromJson(Text().toJson()), Text());
    EXPECT_THAT(errorOf([] { Text::fromJson(true); }), HasSubstr("expected an object"));
    EXPECT_THAT(errorOf([] { Text::fromJson(QJsonObject{{"unit", "k1"}}); }), HasSubstr("“name” is missing"));
}

TEST(Value, KeepsItsTypeThroughJson) {
    const Fields fields{{"yes", true}, {"one", 1}, {"half", 7.5}, {"word", "1"}, {"list", QStringList{"k1", "k2"}}};
    EXPECT_EQ(fieldsFromJson(toJson(fields)), fields);
    EXPECT_NE(fields["yes"], fields["one"]);
    EXPECT_EQ(fields["half"].spelling(), "7.5");
    EXPECT_EQ(fields["list"].spelling(), "k1,k2");
    EXPECT_EQ(Value(1e300).toInt(), 1000000000);
    EXPECT_THAT(errorOf([] { fieldsFromJson({{"range", QJsonObject()}}); }), HasSubstr("range: expected a number"));
}

TEST(Json, ReadsStrictlyAndNamesTheField) {
    const QJsonObject json =
        json::parseObject(R"({"text": "3", "half": 2.5, "huge": 3e9, "three": 3, "dice": [1, "2"]})");
    EXPECT_EQ(json::integer(json, "three"), 3);
    EXPECT_EQ(json::integer(json, "absent", 7), 7);
    EXPECT_EQ(errorOf([&] { json::integer(json, "text"); }), "text: expected a whole number, not \"3\"");
    EXPECT_EQ(errorOf([&] { json::integer(json, "half"); }), "half: expected a whole number, not 2.5");
    EXPECT_THAT(errorOf([&] { json::integer(json, "huge"); }), HasSubstr("huge: expected a whole number"));
    EXPECT_EQ(errorOf([&] { json::integer(json, "absent"); }), "“absent” is missing");
    EXPECT_EQ(errorOf([&] { json::string(json, "three"); }), "three: expected a text, not 3");
    EXPECT_EQ(errorOf([&] { json::flag(json, "three"); }), "three: expected true or false, not 3");
    EXPECT_EQ(errorOf([&] { json::array(json, "three"); }), "three: expected a list, not 3");
    EXPECT_THAT(errorOf([&] { json::integers(json, "dice"); }), HasSubstr("dice: expected a whole number"));
    EXPECT_THAT(errorOf([&] { json::refuseOtherKeys(json, {"dice", "half"}); }), HasSubstr("unknown field “huge”"));
}

TEST(Json, NamesTheItemOfAListAndTheChoicesOfAnEnum) {
    static constexpr std::array kinds{"foot", "horse"};
    const QJsonObject json = json::parseObject(R"({"units": [{"kind": "horse"}, {"kind": "ship"}]})");
    const auto kindOf = [](const QJsonObject& unit) { return json::indexOf(unit, "kind", kinds); };
    EXPECT_EQ(errorOf([&] { json::list(json, "units", kindOf); }), "units[2]: kind: “ship” is not one of: foot, horse");
}

TEST(Json, RefusesWhatIsNotAnObject) {
    EXPECT_THAT(errorOf([] { json::parseObject("{\"cut\": "); }), HasSubstr("not JSON"));
    EXPECT_THAT(errorOf([] { json::parseObject({}); }), HasSubstr("not JSON"));
    EXPECT_EQ(errorOf([] { json::parseObject("[]"); }), "expected a JSON object");
}

TEST(Json, TakesInputAtEachLimitAndRefusesItPast) {
    const auto nestedTo = [](int depth) {
        return errorOf(
            [depth] { json::parseObject("{\"a\":" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + "}"); });
    };
    EXPECT_EQ(nestedTo(limits::nesting), "");
    EXPECT_EQ(nestedTo(limits::nesting + 1), "nested deeper than the limit of 64");
    EXPECT_EQ(errorOf([] { json::parseObject(R"({"a": "\")" + QByteArray(100, '[') + "\"}"); }), "");
    EXPECT_EQ(errorOf([] { json::asString(QString(limits::textLength, u'x')); }), "");
    EXPECT_EQ(errorOf([] { json::asString(QString(limits::textLength + 1, u'x')); }),
              "longer than the limit of 10000 characters");
    EXPECT_EQ(errorOf([] { json::parseObject(QByteArray(limits::fileBytes + 1, ' ')); }),
              "larger than the limit of 32 MB");
}

TEST(Json, LeavesOutWhatIsEmptyButNotZero) {
    QJsonObject json;
    json::put(json, "no", false);
    json::put(json, "blank", "");
    json::put(json, "list", QJsonArray());
    json::put(json, "zero", 0);
    EXPECT_EQ(json::compact(json), R"({"zero":0})");
}

} // namespace
} // namespace adjutant::test
