#include "model/print/paging.h"

#include "model/base/direction.h"
#include "model/base/error.h"
#include "model/print/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QTextDocument>

#include <algorithm>
#include <memory>
#include <vector>

namespace adjutant {
namespace {

constexpr double unitsPerInch = 96;
constexpr double footerHeight = 24;

QFont pageFont(int pixels, const QString& text = {}) {
    QFont font(QGuiApplication::font().family());
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return fontToPrint(font, text);
}

struct Measured {
    const PageBlock* block;
    std::unique_ptr<QTextDocument> text;
    double height;
};

Measured measure(const PageBlock& block, const QSizeF& page) {
    if (block.draw)
        return {&block, nullptr, qMin(block.height, page.height())};
    auto text = std::make_unique<QTextDocument>();
    text->setDefaultFont(pageFont(12, block.html));
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    text->setHtml(block.html);
    text->setTextWidth(page.width());
    const double height = text->size().height();
    if (height > page.height())
        text->setPageSize(page);
    return {&block, std::move(text), height};
}

/// A block, or one page's worth of a very tall one.
struct Placed {
    const Measured* item;
    double top;
    double offset;
};

QList<QList<Placed>> paginate(const std::vector<Measured>& items, double pageHeight) {
    QList<QList<Placed>> pages(1);
    double top = 0;
    const Measured* headings = nullptr;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (item->block->repeats ||
            (item->block->keepWithNext && item + 1 != items.end() && (item + 1)->block->repeats))
            headings = nullptr;
        double needed = item->height;
        for (auto kept = item; kept->block->keepWithNext && kept + 1 != items.end() && needed < pageHeight; ++kept)
            needed += (kept + 1)->height;
        if (needed > pageHeight)
            needed = item->height;
        if (top > 0 && (item->block->startsPage || top + needed > pageHeight)) {
            pages.emplaceBack();
            top = 0;
            if (headings && headings->height + needed <= pageHeight) {
                pages.last() << Placed{headings, 0, 0};
                top = headings->height;
            }
        }
        if (item->block->repeats)
            headings = &*item;

        pages.last() << Placed{&*item, top, 0};
        for (int part = 1; item->height > pageHeight && part < item->text->pageCount(); ++part)
            pages << QList<Placed>{{&*item, 0, part * pageHeight}};
        top += item->height;
    }
    return pages;
}

void paint(QPainter& painter, const Placed& placed, const QSizeF& page) {
    const Measured& item = *placed.item;
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); }); // a drawing may throw, to stop the printing
    if (item.text) {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black); // whatever the screen's theme
        painter.translate(0, placed.top - placed.offset);
        if (item.height > page.height()) {
            context.clip = QRectF(QPointF(0, placed.offset), page);
            painter.setClipRect(context.clip);
        }
        item.text->documentLayout()->draw(&painter, context);
    } else {
        painter.setFont(pageFont(12));
        item.block->draw(painter, QRectF(0, placed.top, page.width(), item.height));
    }
}

void paintFooter(QPainter& painter, const QSizeF& page, const QString& title, const QString& number) {
    const QRectF foot(0, page.height(), page.width(), footerHeight);
    painter.save();
    painter.setFont(pageFont(10, title));
    painter.setPen(Qt::darkGray);
    const QString shown = QFontMetricsF(painter.font()).elidedText(title, Qt::ElideRight, page.width() * 0.75);
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom | Qt::TextSingleLine, shown);
    painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, number);
    painter.restore();
}

/// A printer's own margins are the least that it can manage, which is too little to hold or to punch.
void widenMargins(QPagedPaintDevice& device) {
    const QMarginsF own = device.pageLayout().margins(QPageLayout::Millimeter);
    device.setPageMargins(
        QMarginsF(qMax(own.left(), 14.0), qMax(own.top(), 14.0), qMax(own.right(), 14.0), qMax(own.bottom(), 10.0)),
        QPageLayout::Millimeter);
}

} // namespace

QString escaped(const QString& text) {
    return isolated(text).toHtmlEscaped().replace(u'\n', "<br>");
}

QFont fontToPrint(QFont font, const QString& text) {
    const bool joins = std::ranges::any_of(text, [](QChar letter) { return letter.script() > QChar::Script_Armenian; });
    font.setStyleStrategy(joins ? QFont::PreferDefault : QFont::PreferNoShaping);
    return font;
}

void printPages(QPagedPaintDevice& device, const QString& title, const QList<PageBlock>& blocks) {
    widenMargins(device);
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(msg("The pages could not be printed"));
    const double scale = device.logicalDpiX() / unitsPerInch;
    const QSizeF page(device.width() / scale, device.height() / scale - footerHeight);
    painter.scale(scale, scale);

    std::vector<Measured> items;
    items.reserve(blocks.size());
    for (const PageBlock& block : blocks)
        items.push_back(measure(block, page));
    const auto pages = paginate(items, page.height());
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0 && !device.newPage())
            throw Error(msg("The pages could not be printed"));
        for (const Placed& placed : pages[index])
            paint(painter, placed, page);
        paintFooter(painter, page, title, words("Page %1 of %2", index + 1, pages.size()));
    }
    if (!painter.end())
        throw Error(msg("The pages could not be printed"));
}

void writePdf(QIODevice& output, const QString& title, const QList<PageBlock>& blocks) {
    QPdfWriter writer(&output);
    writer.setTitle(title);
    writer.setCreator("Adjutant");
    writer.setPageSize(paper());
    printPages(writer, title, blocks);
}

QByteArray pdfOf(const QString& title, const QList<PageBlock>& blocks) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writePdf(buffer, title, blocks);
    return buffer.data();
}

} // namespace adjutant
