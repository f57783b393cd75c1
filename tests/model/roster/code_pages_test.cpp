#include "model/roster/archive.h"
#include "model/roster/code_pages.h"

#include <gmock/gmock.h>

namespace adjutant::roster {
namespace {

TEST(CodePages, EachReadsFromItsFirstLetterToItsLast) {
    EXPECT_EQ(fromCodePage("Windows-1252", "a\x80\x92\x9c\xff"), "a€’œÿ");
    EXPECT_EQ(fromCodePage("macintosh", "\x80\x8e\xcf\xff"), "Äéœˇ");
    EXPECT_EQ(fromCodePage("IBM850", "\x80\x82\xfd"), "Çé²");
    EXPECT_EQ(fromCodePage("ISO-8859-15", "\xa4\xbd\xff"), "€œÿ");
    EXPECT_FALSE(fromCodePage("UTF-8", "a"));
}

TEST(CodePages, XmlMayDeclareOne) {
    Xml xml(QByteArray("<?xml version='1.0' encoding='windows-1252'?><name>C\x9cur</name>"));
    EXPECT_EQ(xml.text(), "Cœur");
}

} // namespace
} // namespace adjutant::roster
