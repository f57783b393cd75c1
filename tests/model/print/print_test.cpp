#include "model/print/paging.h"
#include "model/print/paper.h"
#include "tests/support/model/game.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace adjutant::test {
namespace {

TEST(Paper, IsLetterWhereThatIsUsualUnlessAnotherIsChosen) {
    for (const char* place : {"en_US", "en_CA", "fr_CA", "es_MX"})
        EXPECT_EQ(usualPaperIn(QLocale(place)).id(), QPageSize::Letter) << place;
    for (const char* place : {"en_GB", "fr_FR", "es_ES", "C"})
        EXPECT_EQ(usualPaperIn(QLocale(place)).id(), QPageSize::A4) << place;
    choosePaper("letter");
    EXPECT_TRUE(pdfOf("Title", {}).contains("/MediaBox [0 0 612"));
    choosePaper("a4");
    EXPECT_TRUE(pdfOf("Title", {}).contains("/MediaBox [0 0 595"));
    choosePaper({});
    EXPECT_FALSE(chosenPaper());
}

TEST(Pages, WidenADevicesNarrowMarginsAndKeepItsWideOnes) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter printer(&buffer);
    printer.setPageMargins({30, 3.5, 3.5, 3.5}, QPageLayout::Millimeter);
    printPages(printer, "Title", {});
    EXPECT_EQ(printer.pageLayout().margins(QPageLayout::Millimeter), QMarginsF(30, 14, 14, 10));
}

/// Whether those pieces of the line are drawn from left to right.
bool readsInOrder(const QString& line, const QStringList& pieces) {
    QTextDocument document(line);
    document.size(); // which lays it out
    const QTextLine drawn = document.firstBlock().layout()->lineAt(0);
    QList<double> places;
    for (const QString& piece : pieces)
        places << drawn.cursorToX(static_cast<int>(line.indexOf(piece)) + 1);
    return std::ranges::is_sorted(places);
}

TEST(Pages, JoinTheLettersOfArabic) {
    EXPECT_EQ(fontToPrint({}, "K1 المماليك").styleStrategy(), QFont::PreferDefault);
    EXPECT_EQ(fontToPrint({}, "+1: Éléphants → Ἀθῆναι").styleStrategy(), QFont::PreferNoShaping);
}

TEST(Direction, ANameThatReadsFromTheRightTurnsNothingElseRound) {
    for (const QString name : {"המכבים", "المماليك"}) {
        const Text unit = Text::unitName(UnitId("k1"), name);
        const Text loss = msg("%1: %2 → %3", msg("%1 %2", QString("K1"), unit), 16, 14);
        EXPECT_FALSE(readsInOrder("K1 " + name + ": 16 → 14", {name, "16", "14"}));
        EXPECT_TRUE(readsInOrder(loss.toString(), {"K1", name, "16", "14"}));
        EXPECT_TRUE(readsInOrder(msg("%1: %2 → %3", unit, 16, 14).toString(), {name, "16", "14"}));
        EXPECT_TRUE(readsInOrder(Text::sentences({unit, msg("%1 → %2", 16, 14)}).toString(), {name, "16", "14"}));
        EXPECT_TRUE(readsInOrder(escaped(name) + " 16 → 14", {name, "16", "14"}));
        EXPECT_EQ(unit.toString(), name);
        EXPECT_EQ(Text::sentences({toText(name + u'!'), toText(QString("On"))}).toString().count(u'.'), 0);
    }
    EXPECT_EQ(msg("%1: %2 → %3", QString("Éléphants 🐘"), 16, 14).toString(), "Éléphants 🐘: 16 → 14");
}

} // namespace
} // namespace adjutant::test
