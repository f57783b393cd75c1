#include "model/report/pages.h"

#include "model/print/paging.h"
#include "model/print/svg.h"
#include "model/report/board_figure.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>
#include <QUrl>

namespace adjutant {
namespace {

using Kind = StoryBlock::Kind;

constexpr QSize widePlot(760, 280);
constexpr QSize narrowPlot(370, 220);
constexpr QSize largestPhotograph(1400, 1400);
constexpr QSize previewedPhotograph(296, 222);

QString element(const char* tag, const QString& attributes, const QString& html) {
    return QString("<%1%2>%3</%1>\n").arg(tag, attributes.isEmpty() ? QString() : u' ' + attributes, html);
}

QString styleSheet(const QString& name) {
    QFile file(":/report/" + name + ".css");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString htmlOf(const StoryLine& line) {
    if (line.kind == StoryLine::Kind::Quotation)
        return element("p", "class=\"quotation\"", escaped(words("“%1”", line.text)));
    const QString star = line.kind == StoryLine::Kind::Starred ? "<span class=\"star\">★</span> " : "";

    return element("p", "class=\"line\"", star + "<b>" + escaped(line.lead) + "</b> " + escaped(line.text));
}

QString htmlOf(const StoryTable& table) {
    const auto rowOf = [&table](const QStringList& cells, const char* tag, const QString& look) {
        QString html;
        for (int column = 0; column < cells.size(); ++column) {
            const bool isNumber = table.numberColumns.contains(column);
            html += element(tag, (isNumber ? "align=\"right\" width=\"11%\"" : "align=\"left\"") + look,
                            escaped(cells[column]))
                        .trimmed();
        }
        return element("tr", {}, html);
    };
    QString rows;
    for (const StoryTable::Row& row : table.rows)
        rows += rowOf(row.cells, "td", row.isHeading ? " class=\"heading\"" : "");
    return element("table", "width=\"100%\" cellspacing=\"0\"",
                   element("thead", {}, rowOf(table.header, "th", {})) + rows);
}

/// Markup that a browser and Qt's rich text both understand: all but pictures.
QString textOf(const StoryBlock& block) {
    const QString text = escaped(block.text);
    switch (block.kind) {
    case Kind::Title:
        return element("h1", {}, text);
    case Kind::Byline:
        return element("p", "class=\"byline\"", text);
    case Kind::Result:
        return element("p", "class=\"result\"", text);
    case Kind::Heading:
        return element("h2", {}, text);
    case Kind::Subheading:
        return element("h3", block.side < 0 ? QString() : QString("class=\"side%1\"").arg(block.side + 1), text);
    case Kind::Aside:
        return element("p", "class=\"aside\"", text);
    case Kind::Table:
        return htmlOf(block.table);
    case Kind::Lines: {
        QString html;
        for (const StoryLine& line : block.lines)
            html += htmlOf(line);
        return html;
    }
    default:
        return element("p", {}, text);
    }
}

QString figureOf(const QString& picture, const QString& caption) {
    return element("figure", {},
                   picture + (caption.isEmpty() ? QString() : element("figcaption", {}, escaped(caption))));
}

QImage pictureIn(const StoryBlock& block, const std::function<void()>& onPhotograph) {
    if (onPhotograph)
        onPhotograph();
    return pictureOf(block.photograph.image(), largestPhotograph);
}

QString webOf(const StoryBlock& block, const std::function<void()>& onPhotograph) {
    if (block.kind == Kind::Photograph) {
        QBuffer jpeg;
        if (!pictureIn(block, onPhotograph).save(&jpeg, "JPEG", 85))
            return {};
        return figureOf(QString("<img alt=\"%1\" src=\"data:image/jpeg;base64,%2\">")
                            .arg(block.text.toHtmlEscaped(), QString::fromLatin1(jpeg.data().toBase64())),
                        block.text);
    }
    if (block.kind == Kind::Board) {
        const BoardFigure board(block.board);
        return figureOf(element("div", QString(R"(role="img" aria-label="%1")").arg(words("Board").toHtmlEscaped()),
                                svgOf(board.size(), [&](QPainter& painter) { board.paint(painter); })),
                        block.text);
    }
    if (block.kind != Kind::Plots)
        return textOf(block);
    QString figures;
    for (const Plot& plot : block.plots)
        figures += figureOf(element("div", QString("role=\"img\" aria-label=\"%1\"").arg(plot.title.toHtmlEscaped()),
                                    plotSvg(plot, block.plots.size() == 1 ? widePlot : narrowPlot)),
                            plot.caption);
    return element("div", "class=\"plots\"", figures);
}

class Pages {
public:
    QList<PageBlock> of(const Story& story, const std::function<void()>& onPhotograph) {
        for (const StoryBlock& block : story) {
            if (block.kind == Kind::Plots)
                addPlots(block.plots);
            else if (block.kind == Kind::Photograph)
                addPhotograph(block, onPhotograph);
            else if (block.kind == Kind::Board)
                addBoard(block);
            else if (block.kind == Kind::Table)
                addTable(block.table);
            else if (block.kind == Kind::Lines)
                for (const StoryLine& line : block.lines)
                    addText(htmlOf(line), 3);
            else
                addWords(block);
        }
        return blocks_;
    }

private:
    /// A text document drops its first and last margins, so space is a block of its own.
    void addSpace(double height, bool keepWithNext) {
        blocks_ << PageBlock{.draw = [](QPainter&, const QRectF&) {}, .height = height, .keepWithNext = keepWithNext};
    }

    void addText(const QString& html, double spaceAbove, bool keepWithNext = false) {
        addSpace(spaceAbove, true);
        blocks_ << PageBlock{.html = style_ + html, .keepWithNext = keepWithNext};
    }

    void addWords(const StoryBlock& block) {
        if (block.kind == Kind::Heading)
            addText(textOf(block), 22, true);
        else if (block.kind == Kind::Subheading)
            addText(textOf(block), 11, true);
        else
            addText(textOf(block), block.kind == Kind::Result ? 12 : 4);
    }

    /// In parts that fit a page, each with the header.
    void addTable(const StoryTable& table) {
        constexpr qsizetype mostRows = 40;
        const qsizetype parts = (table.rows.size() + mostRows - 1) / mostRows;
        for (qsizetype part = 0; part < parts; ++part) {
            const qsizetype rows = (table.rows.size() + parts - 1) / parts;
            addText(htmlOf(StoryTable{table.header, table.numberColumns, table.rows.mid(part * rows, rows)}), 5);
        }
    }

    void addBoard(const StoryBlock& block) {
        constexpr QSizeF largest(600, 800);
        const BoardFigure board(block.board);
        const QSizeF size = QSizeF(board.size()).scaled(largest, Qt::KeepAspectRatio);
        const auto draw = [board, size](QPainter& painter, const QRectF& area) {
            const double scale = std::min(size.width(), area.width()) / board.size().width();
            painter.save();
            painter.translate(area.topLeft());
            painter.scale(scale, scale);
            board.paint(painter);
            painter.restore();
        };
        addSpace(8, true);
        blocks_ << PageBlock{.draw = draw, .height = size.height(), .keepWithNext = !block.text.isEmpty()};
        if (!block.text.isEmpty())
            addText(element("p", "class=\"aside\"", escaped(block.text)), 3);
    }

    void addPlots(const QList<Plot>& plots) {
        constexpr double gap = 24;
        addSpace(14, true);
        const auto draw = [plots](QPainter& painter, const QRectF& area) {
            const double step = (area.width() + gap) / static_cast<double>(plots.size());
            QRectF place(area.topLeft(), QSizeF(step - gap, area.height()));
            for (const Plot& plot : plots) {
                paintPlot(painter, place, plot, {.font = PlotStyle::paperFont(11)});
                place.translate(step, 0);
            }
        };
        blocks_ << PageBlock{.draw = draw, .height = plots.size() == 1 ? 200.0 : 165.0, .keepWithNext = true};
        QString captions;
        for (const Plot& plot : plots)
            captions += element("td", QString("class=\"caption\" width=\"%1%\"").arg(100 / plots.size()),
                                escaped(plot.caption));
        addText(element("table", "width=\"100%\" cellspacing=\"0\"", element("tr", {}, captions)), 2);
    }

    void addPhotograph(const StoryBlock& block, const std::function<void()>& onPhotograph) {
        constexpr QSizeF largest(680, 340);
        const QSizeF whole = pictureSizeOf(block.photograph.image());
        if (whole.isEmpty())
            return;
        const QSizeF size = whole.scaled(largest, Qt::KeepAspectRatio);
        const auto draw = [block, onPhotograph, size](QPainter& painter, const QRectF& area) {
            painter.drawImage(QRectF(area.topLeft(), size.scaled(area.size(), Qt::KeepAspectRatio)),
                              pictureIn(block, onPhotograph));
        };
        addSpace(10, true);
        blocks_ << PageBlock{.draw = draw, .height = size.height(), .keepWithNext = true};
        addText(element("p", "class=\"aside\"", escaped(block.text)), 3);
    }

    const QString style_ = element("style", {}, styleSheet("print"));
    QList<PageBlock> blocks_;
};

/// Anything that could begin markup gets a backslash, and a line break cannot end a cell or begin a block.
QString markdown(const QString& text) {
    static const QRegularExpression markup(
        R"([\\`*_{}\[\]<>#|~&$@!]|^[-+=]|(?<=\d)[.)](?= )(?<=^\d.|^\d\d.|^\d{3}.|^\d{4}.)|:(?=//)|(?<=www)\.)");
    QString safe = text.simplified();
    QList<qsizetype> places;
    for (const auto& match : markup.globalMatch(safe))
        places.prepend(match.capturedStart());
    for (const qsizetype place : std::as_const(places))
        safe.insert(place, u'\\');
    return safe;
}

QString markdownOf(const StoryTable& table) {
    const auto rowOf = [](const QStringList& cells, bool bold) {
        QString line = "|";
        for (const QString& cell : cells)
            line += u' ' + (bold && !cell.isEmpty() ? "**" + markdown(cell) + "**" : markdown(cell)) + " |";
        return line;
    };
    QStringList lines{rowOf(table.header, false), "|"};
    for (int column = 0; column < table.header.size(); ++column)
        lines[1] += table.numberColumns.contains(column) ? "--:|" : "---|";
    for (const StoryTable::Row& row : table.rows)
        lines << rowOf(row.cells, row.isHeading);
    return lines.join(u'\n');
}

QString markdownOf(const Plot& plot) {
    QString text = "**" + markdown(words("%1:##lead", plot.title)) + "** " + markdown(plot.caption);
    if (plot.kind != Plot::Kind::Lines)
        return text;
    StoryTable table{{words("Turn")}};
    for (const Plot::Series& series : plot.series) {
        table.numberColumns << static_cast<int>(table.header.size());
        table.header << series.name;
    }
    for (qsizetype at = 0; at < plot.categories.size(); ++at) {
        table.rows << StoryTable::Row{{plot.categories[at]}};
        for (const Plot::Series& series : plot.series)
            table.rows.last().cells << Text::number(series.values.value(at)).toString();
    }
    return text + "\n\n" + markdownOf(table);
}

QString markdownOf(const StoryLine& line) {
    if (line.kind == StoryLine::Kind::Quotation)
        return "- *" + markdown(words("“%1”", line.text)) + u'*';

    return ((line.kind == StoryLine::Kind::Starred ? "- ★ **" : "- **") + markdown(line.lead) + "** " +
            markdown(line.text))
        .trimmed();
}

QString markdownOf(const StoryBlock& block) {
    QString text = markdown(block.text);
    QStringList parts;
    switch (block.kind) {
    case Kind::Title:
        return "# " + text;
    case Kind::Result:
        return "**" + text + "**";
    case Kind::Heading:
        return "## " + text;
    case Kind::Subheading:
        return "### " + text;
    case Kind::Photograph:
        return block.text.isEmpty() ? QString() : u'*' + markdown(words("Photograph: %1", block.text)) + u'*';
    case Kind::Table:
        return markdownOf(block.table);
    case Kind::Lines:
        for (const StoryLine& line : block.lines)
            parts << markdownOf(line);
        return parts.join(u'\n');
    case Kind::Plots:
        for (const Plot& plot : block.plots)
            parts << markdownOf(plot);
        return parts.join("\n\n");
    default:
        return text;
    }
}

QString titleOf(const Story& story) {
    return story.value(0).text;
}

} // namespace

void writeHtml(QIODevice& output, const Story& story, const std::function<void()>& onPhotograph) {
    const QString head = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
)" + element("title", {}, titleOf(story).toHtmlEscaped()) +
                         element("style", {}, styleSheet("web"));
    output.write(QString("<!DOCTYPE html>\n<html lang=\"%1\">%2<body><main>")
                     .arg(words("en##language code"), element("head", {}, head))
                     .toUtf8());
    for (const StoryBlock& block : story)
        output.write(webOf(block, onPhotograph).toUtf8());
    output.write("</main>\n</body>\n</html>\n");
}

void writePdf(QIODevice& output, const Story& story, const std::function<void()>& onPhotograph) {
    writePdf(output, titleOf(story), Pages().of(story, onPhotograph));
}

QUrl previewUrlOf(int photograph) {
    return {"photograph:" + QString::number(photograph)};
}

void previewIn(QTextDocument& document, const Story& story, double scale) {
    static const QRegularExpression length("(\\d+)px");
    const QString printed =
        styleSheet("print") + "h2 { margin-top: 22px; } h3, p.result { margin-top: 11px; } p { margin-top: 4px; }";
    QString style;
    qsizetype copied = 0;
    for (const auto& match : length.globalMatch(printed)) {
        style += printed.mid(copied, match.capturedStart() - copied) +
                 QString::number(qRound(match.captured(1).toInt() * scale));
        copied = match.capturedEnd(1);
    }
    document.clear();
    document.setDefaultStyleSheet(style + printed.mid(copied));
    int pictures = 0;
    const auto figure = [](const QString& attributes, const QString& caption) {
        return element("td", {}, "<img " + attributes + ">" + element("p", "class=\"aside\"", escaped(caption)));
    };
    QString html;
    for (const StoryBlock& block : story) {
        QString figures;
        for (const Plot& plot : block.plots) {
            const QString name = "picture:" + QString::number(++pictures);
            document.addResource(QTextDocument::ImageResource, QUrl(name),
                                 plotImage(plot, block.plots.size() == 1 ? widePlot : narrowPlot, scale * 0.7));
            figures += figure("src=\"" + name + u'"', plot.caption);
        }
        if (block.kind == Kind::Board) {
            const QString name = "picture:" + QString::number(++pictures);
            document.addResource(QTextDocument::ImageResource, QUrl(name), BoardFigure(block.board).image(scale * 0.7));
            figures = figure("src=\"" + name + u'"', block.text);
        }
        if (const QSize place = previewedPhotograph * scale; block.kind == Kind::Photograph)
            figures = figure(QString(R"(src="%1" width="%2" height="%3")")
                                 .arg(previewUrlOf(block.photograph.id).toString(), QString::number(place.width()),
                                      QString::number(place.height())),
                             block.text);
        html += figures.isEmpty() ? textOf(block) : element("table", "width=\"100%\"", element("tr", {}, figures));
    }
    document.setHtml(html);
}

QByteArray markdownOf(const Story& story) {
    QStringList blocks;
    for (const StoryBlock& block : story)
        blocks << markdownOf(block);
    blocks.removeAll(QString());
    return blocks.join("\n\n").toUtf8() + '\n';
}

} // namespace adjutant
