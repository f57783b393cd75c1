#include "model/print/board_painter.h"

#include "model/print/board_heading.h"

#include <QPainter>

namespace adjutant {
namespace {

using Kind = BoardPiece::Kind;

constexpr int radius = 5;

/// "T. hoplites" and "Theban h.", the longer first.
QStringList withInitials(const QString& name) {
    const QStringList parts = name.split(u' ', Qt::SkipEmptyParts);
    QStringList forms;
    for (const qsizetype kept : {parts.size() - 1, qsizetype(0)}) {
        QStringList form = parts;
        for (qsizetype at = 0; at < form.size(); ++at)
            if (at != kept && form[at].size() > 2 && form[at].front().isLetter())
                form[at] = form[at].left(1) + u'.';
        forms << form.join(u' ');
    }
    std::ranges::stable_sort(forms, std::greater(), &QString::size);
    return forms;
}

class PiecePainter {
public:
    PiecePainter(QPainter& painter, const BoardPiece& piece, const CounterSizes& sizes, const BoardStyle& style)
        : painter_(painter), piece_(piece), box_(piece.box), sizes_(sizes), style_(style),
          colour_(style.sides.at(static_cast<std::size_t>(piece.side))) {}

    void paint() {
        switch (piece_.kind) {
        case Kind::Middle:
            style_.fillBox(painter_, box_, style_.middle, {}, 0, px(8));
            say(box_, piece_.spoken(), {px(13)}, style_.muted, Qt::AlignHCenter);
            break;
        case Kind::Caption:
            say(box_, piece_.spoken(), {px(box_.height() < px(20) ? 11 : 12), piece_.outlined},
                piece_.outlined ? style_.accent : style_.muted, Qt::AlignHCenter);
            break;
        case Kind::Side:
            paintHeading(painter_, box_, std::get<SideLabel>(piece_.content), colour_, style_);
            break;
        case Kind::Command:
            paintCommand(std::get<CommandLabel>(piece_.content));
            break;
        case Kind::Counter:
            paintCounter(std::get<Fighter>(piece_.content));
            break;
        case Kind::Character:
            paintCharacter(std::get<UnitLabel>(piece_.content));
            break;
        case Kind::Lost:
            say(box_, std::get<UnitLabel>(piece_.content).tag, {px(12)}, style_.muted, Qt::AlignHCenter);
            break;
        }
    }

private:
    int px(int atNormalSize) const { return style_.px(atNormalSize); }
    int say(const QRect& box, const QString& line, BoardStyle::Type type, const QColor& ink,
            Qt::Alignment alignment = Qt::AlignLeft) const {
        return style_.say(painter_, box, line, type, ink, alignment);
    }
    /// The largest size, down to `least`, at which it fits; or `least`.
    int fitted(const QString& line, BoardStyle::Type type, int least, int width) const {
        while (type.pixels > least && style_.width(line, type.pixels, type.bold) > width)
            --type.pixels;
        return type.pixels;
    }

    void paintCommand(const CommandLabel& command) {
        const int size = px(sizes_.tagType > px(15) ? 13 : 12);
        const int lineHeight = size + px(2);
        const int barHeight = command.marksHalfway ? px(7) : 0;
        const int most = std::max(2, (box_.height() - barHeight) / lineHeight);
        QStringList details;
        for (const QString& detail : {command.state, command.note, command.player}) {
            if (detail.isEmpty())
                continue;
            const QString joined = details.value(details.size() - 1) + " · " + detail;
            if (!details.isEmpty() && (details.size() + 1 == most || style_.width(joined, size) <= box_.width()))
                details.last() = joined;
            else
                details << detail;
        }
        QStringList names{command.name};
        if (style_.width(command.name, size, true) > box_.width() && details.size() + 2 <= most) {
            const auto [upper, lower] = halvesOf(command.name);
            names = lower.isEmpty() ? names : QStringList{upper, lower};
        }
        const int height = (static_cast<int>(names.size() + details.size()) * lineHeight) + barHeight;
        QRect line(box_.left(), box_.top() + ((box_.height() - height) / 2), box_.width(), lineHeight);
        if (piece_.outlined)
            style_.fillBox(painter_, box_.adjusted(-px(outlineReach), 0, px(outlineReach - 1), 0), Qt::transparent,
                           style_.accent, px(2), px(radius));
        for (const QString& text : names + details) {
            const bool isName = line.top() < box_.top() + ((box_.height() - height) / 2) + (names.size() * lineHeight);
            say(line, text, {fitted(text, {size, isName}, px(10), line.width()), isName},
                isName ? style_.text : style_.muted);
            line.translate(0, lineHeight);
        }
        if (command.marksHalfway) {
            const QRect bar(line.left(), line.top() + px(2), line.width() - px(8), px(4));
            style_.bar(painter_, bar, double(command.strength) / std::max(1, command.startStrength), colour_);
            painter_.fillRect(bar.center().x(), bar.top() - px(1), px(2), px(6), style_.text);
        }
    }

    void paintCounter(const Fighter& fighter) {
        const Counter& counter = fighter.counter;
        const bool faint = counter.hidden || counter.inReserve;
        const bool dashed = faint || fighter.overlaps;
        const QColor fill = faint ? style_.paper : style_.tint(colour_, 0.1F);
        const int reach = px(outlineReach);
        if (piece_.outlined)
            style_.fillBox(painter_, box_.adjusted(-reach, -reach, reach, reach), style_.accent, {}, 0,
                           px(radius) + reach);
        style_.fillBox(painter_, box_, fill, dashed ? QColor() : colour_, 1, px(radius));
        const QRect inside = box_.adjusted(sizes_.padding, 0, -sizes_.padding, 0);
        paintTagLine(counter, {inside.left(), inside.top() + px(1), inside.width(), sizes_.tagLine - px(1)});
        const int flagLines = counter.flags.isEmpty() ? 0 : paintFlags(counter.flags);
        QRect name(inside.left(), inside.top() + sizes_.tagLine, inside.width() - piece_.covered, sizes_.nameLine);
        if (fighter.facing != (counter.side == 0 ? Facing::Down : Facing::Up) && flagLines < (sizes_.squat ? 1 : 2))
            name.setLeft(paintArrow(name, fighter.facing));
        if (flagLines < (sizes_.squat ? 1 : 2))
            paintName(counter, name, flagLines == 0 && counter.characters.isEmpty() && !sizes_.squat);
        if (dashed) {
            painter_.save();
            painter_.setRenderHint(QPainter::Antialiasing);
            painter_.setPen(QPen(colour_, 1, Qt::DashLine));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRoundedRect(QRectF(box_).adjusted(0.5, 0.5, -0.5, -0.5), px(radius), px(radius));
            painter_.restore();
        }
    }

    void paintTagLine(const Counter& counter, const QRect& line) {
        if (!counter.pips) {
            const int size =
                fitted(counter.tag + u' ' + counter.figure(), {sizes_.tagType, true}, sizes_.leastType, line.width());
            const int used = say(line, counter.figure(), {size, true}, style_.text, Qt::AlignRight);
            say(line.adjusted(0, 0, -used, 0), counter.tag, {size, true}, colour_);
            return;
        }
        const int pip = (sizes_.tagType / 4) * 2;
        const int step = pip + std::max(1, pip / 6);
        const int pips = counter.outOf * step;
        const int size = fitted(counter.tag, {sizes_.tagType, true}, sizes_.leastType, line.width() - pips);
        say(line.adjusted(0, 0, -pips, 0), counter.tag, {size, true}, colour_);
        for (int at = 0; at < counter.outOf; ++at)
            style_.fillBox(painter_,
                           {line.right() + 2 - pips + (at * step), line.center().y() + 1 - (pip / 2), pip, pip},
                           at < counter.left ? colour_ : style_.paper, colour_, 1, pip / 2);
    }

    void paintName(const Counter& counter, const QRect& line, bool hasTwoLines) {
        const QColor ink = counter.hidden || counter.inReserve ? style_.muted : style_.text;
        const int least = std::max(px(10), sizes_.nameType * 5 / 6);
        const auto write = [&](const QString& text, const QRect& box, int size) { say(box, text, {size}, ink); };
        const auto fit = [&](const QString& text) { return fitted(text, {sizes_.nameType}, least, line.width()); };
        const auto [upper, lower] = halvesOf(counter.name);
        if (hasTwoLines && !lower.isEmpty() && style_.width(counter.name, sizes_.nameType) > line.width()) {
            const int size = std::min(fit(upper), fit(lower));
            write(upper, line, size);
            write(lower, line.translated(0, size + px(1)), size);
            return;
        }
        const int size = fit(counter.name);
        // "Longbowmen III" is told from its fellows by its last word.
        const QString last = u' ' + counter.name.section(u' ', -1);
        if (lower.isEmpty() || style_.width(counter.name, size) <= line.width()) {
            write(counter.name, line, size);
            return;
        }
        if (last.size() > 4) {
            const QStringList forms = withInitials(counter.name);
            const auto fits = std::ranges::find_if(
                forms, [&](const QString& form) { return style_.width(form, least) <= line.width(); });
            const QString& shown = fits == forms.end() ? counter.name : *fits;
            write(shown, line, fit(shown));
            return;
        }
        const int used = say(line, last, {size}, ink, Qt::AlignRight);
        write(counter.name.chopped(last.size()), line.adjusted(0, 0, -used, 0), size);
    }

    /// Returns where the name may begin.
    int paintArrow(const QRect& line, Facing facing) {
        const double half = sizes_.nameType * 0.36;
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.translate(line.left() + half, line.top() + (line.height() / 2.0));
        painter_.rotate(90 * static_cast<int>(facing));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(style_.text);
        painter_.drawPolygon(QPolygonF({{-half, -half}, {half, -half}, {0, half}}));
        painter_.restore();
        return line.left() + qRound(2 * half) + px(3);
    }

    void paintFoot(const QRect& foot, const QColor& fill) {
        style_.fillBox(painter_, foot, fill, {}, 0, px(radius - 1));
        painter_.fillRect(foot.left(), foot.top(), foot.width(), px(radius), fill);
    }

    /// Returns how many lines it took. The layout has left room for it, so it is never shortened.
    int paintFlags(const QList<CounterFlag>& flags) {
        const CounterFlag& flag = flags.first();
        const int room = box_.width() - (2 * px(3));
        const auto fit = [&](const QString& text, int within) {
            return fitted(text, {sizes_.flagType, true}, sizes_.leastType, within);
        };
        QStringList lines{flag.text};
        if (style_.width(flag.text, sizes_.leastType, true) > room) {
            const auto [upper, lower] = halvesOf(flag.text);
            lines = {upper, lower};
        }
        const int size = std::min(fit(lines.first(), room), fit(lines.last(), room));
        const int lineHeight = lines.size() == 1 ? sizes_.flagLine : size + px(3);
        const int height = lineHeight * static_cast<int>(lines.size());
        QRect foot(box_.left() + 1, box_.bottom() - height, box_.width() - 2, height);
        const auto tone = static_cast<std::size_t>(flag.tone);
        paintFoot(foot, std::array{style_.warningSoft, style_.tint(colour_, 0.04F), style_.text}.at(tone));
        const QColor ink = std::array{style_.warning, style_.muted, style_.paper}.at(tone);
        foot.setHeight(lineHeight);
        for (const QString& line : std::as_const(lines)) {
            const int indent = std::min(sizes_.padding - 1, (foot.width() - style_.width(line, size, true)) / 2);
            say(foot.adjusted(indent, 0, 0, 0), line, {size, flag.tone != Tone::Good}, ink);
            foot.translate(0, lineHeight);
        }
        // What is no trouble, such as a formation, stays in view beside what is.
        const auto calm = std::ranges::find(flags, Tone::Good, &CounterFlag::tone);
        if (calm != flags.begin() && calm != flags.end() && lines.size() == 1) {
            const QRect rest =
                foot.translated(0, -lineHeight)
                    .adjusted(style_.width(flag.text, size, true) + (2 * sizes_.padding), 0, -sizes_.padding, 0);
            const int smaller = fitted(calm->text, {size}, sizes_.leastType, rest.width());
            if (style_.width(calm->text, smaller) <= rest.width())
                say(rest, calm->text, {smaller}, ink, Qt::AlignRight);
        }
        return static_cast<int>(lines.size());
    }

    void paintCharacter(const UnitLabel& character) {
        QString text = u'+' + character.tag;
        if (box_.width() < sizes_.cell.width() - 2) {
            style_.fillBox(painter_, box_, colour_, {}, 0, px(3));
            say(box_, text, {sizes_.flagType, true}, style_.paper, Qt::AlignHCenter);
            return;
        }
        paintFoot(box_, style_.warningSoft);
        const QRect line = box_.adjusted(sizes_.padding - 1, 0, -px(2), 0);
        for (const QString& longer : {words("With %1", character.tag), words("With %1", character.full())})
            if (style_.width(longer, sizes_.flagType, true) <= line.width())
                text = longer;
        say(line, text, {sizes_.flagType, true}, style_.warning);
    }

    QPainter& painter_;
    const BoardPiece& piece_;
    QRect box_;
    const CounterSizes& sizes_;
    const BoardStyle& style_;
    QColor colour_;
};

} // namespace

QRect inkedBy(const BoardPiece& piece, const BoardStyle& style) {
    const int reach = piece.kind == Kind::Counter && !piece.outlined ? 0 : style.px(outlineReach) + 1;
    return piece.box.adjusted(-reach, -reach, reach, reach);
}

void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardStyle& style, const QRegion& part) {
    for (const BoardPiece& piece : layout.pieces)
        if (part.isEmpty() || part.intersects(inkedBy(piece, style)))
            paintPiece(painter, piece, layout.sizes, style);
}

void paintPiece(QPainter& painter, const BoardPiece& piece, const CounterSizes& sizes, const BoardStyle& style) {
    PiecePainter(painter, piece, sizes, style).paint();
}

} // namespace adjutant
