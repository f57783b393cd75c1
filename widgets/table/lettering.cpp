#include "widgets/table/lettering.h"

#include "widgets/common/painting.h"
#include "widgets/common/text_cache.h"

#include <QRegularExpression>

namespace adjutant::ui {
namespace {

/// How much of `text`, in whole words, fits `room`.
qsizetype wordsThatFit(const QString& text, const QFont& font, int room) {
    if (shapedSize(text, font).width() <= room)
        return text.size();
    qsizetype fits = 0;
    for (qsizetype end = text.indexOf(u' '); end > 0 && shapedSize(text.left(end), font).width() <= room;
         end = text.indexOf(u' ', end + 1))
        fits = end;
    return fits;
}

/// For a word that is longer than a whole line.
qsizetype lettersThatFit(const QString& text, const QFont& font, int room) {
    const QFontMetrics metrics(font);
    int fits = 1;
    while (fits < text.size() && metrics.horizontalAdvance(text, fits + 1) <= room)
        ++fits;
    return fits < text.size() && text[fits].isLowSurrogate() ? fits + 1 : fits;
}

} // namespace

QFont sizedFont(int pixels, QFont::Weight weight) {
    QFont sized = font();
    sized.setPixelSize(px(pixels));
    sized.setWeight(weight);
    return sized;
}

void loadTypefaces() {
    for (const QFont& face : {font(Type::Body), font(Type::Small), font(Type::Strong), font(Type::Caption),
                              font(Type::Title), sizedFont(12), sizedFont(16), sizedFont(12, QFont::Bold),
                              sizedFont(13, QFont::Bold), sizedFont(18, QFont::Bold), sizedFont(24, QFont::Bold)})
        shaped(QStringLiteral("te"), face);
}

QColor armyColour(int side) {
    return side == 0 || side == 1 ? colours().sides.at(static_cast<std::size_t>(side)) : colours().muted;
}

QColor armyTint(int side) {
    const QColor ink = armyColour(side);
    const QColor& ground = colours().card;
    const auto mixed = [](int strong, int faint) { return (strong + 9 * faint) / 10; };
    return {mixed(ink.red(), ground.red()), mixed(ink.green(), ground.green()), mixed(ink.blue(), ground.blue())};
}

QList<Run> withBoldFigures(const Run& run) {
    static const QRegularExpression figure("(?<=^| )[0-9]+(?:[.,][0-9]+)?[^ ]*");
    QFont bold = run.font;
    bold.setWeight(QFont::Bold);
    QList<Run> runs;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : figure.globalMatch(run.text)) {
        runs << Run{run.text.mid(from, match.capturedStart() - from), run.font, run.ink}
             << Run{match.captured(), bold, run.ink};
        from = match.capturedEnd();
    }
    return runs << Run{run.text.mid(from), run.font, run.ink};
}

Lettering::Lettering(const QList<Run>& runs, int width) {
    QList<Piece> line;
    int left = 0;
    for (const Run& run : runs) {
        for (QString rest = run.text.trimmed().replace(u'\n', u' '); !rest.isEmpty();) {
            qsizetype taken = wordsThatFit(rest, run.font, width - left);
            if (taken == 0 && line.isEmpty())
                taken = lettersThatFit(rest, run.font, width);
            if (taken > 0) {
                const QSize size = shapedSize(rest.left(taken), run.font);
                line << Piece{{rest.left(taken), run.font, run.ink}, {{left, 0}, size}};
                left += size.width() + (run.font.pixelSize() + 1) / 4;
                rest = rest.mid(taken).trimmed();
            }
            if (!rest.isEmpty()) {
                endLine(line);
                left = 0;
            }
        }
    }
    endLine(line);
}

void Lettering::endLine(QList<Piece>& line) {
    int baseline = 0;
    for (const Piece& piece : std::as_const(line))
        baseline = qMax(baseline, QFontMetrics(piece.run.font).ascent());
    const int top = height_;
    for (Piece& piece : line) {
        piece.box.moveTop(top + baseline - QFontMetrics(piece.run.font).ascent());
        height_ = qMax(height_, piece.box.bottom() + 1);
    }
    pieces_ << std::exchange(line, {});
}

void Lettering::place(const Lettering& other, QPoint at) {
    for (Piece piece : other.pieces_) {
        piece.box.translate(at);
        pieces_ << piece;
    }
    height_ = qMax(height_, at.y() + other.height_);
}

void Lettering::add(const QList<Run>& runs, int width, int gap) {
    if (const Lettering below(runs, width); below.height() > 0)
        place(below, {0, height_ > 0 ? height_ + gap : 0});
}

void Lettering::addLine(const Run& run, const QRect& box, Qt::Alignment alignment) {
    if (!run.text.isEmpty())
        pieces_ << Piece{run, box, alignment};
    height_ = qMax(height_, box.bottom() + 1);
}

QRegion Lettering::changesFrom(const Lettering& other) const {
    QRegion changes;
    if (pieces_ == other.pieces_)
        return changes;
    for (const auto& [these, those] : {std::pair(&pieces_, &other.pieces_), std::pair(&other.pieces_, &pieces_)})
        for (const Piece& piece : *these)
            if (!those->contains(piece))
                changes += piece.inked();
    return changes;
}

void Lettering::paint(QPainter& painter, const QRegion& exposed) const {
    for (const Piece& piece : pieces_) {
        if (!exposed.intersects(piece.inked()))
            continue;
        painter.setFont(piece.run.font);
        painter.setPen(piece.run.ink);
        paintLine(painter, piece.box, piece.run.text, piece.alignment);
    }
}

} // namespace adjutant::ui
