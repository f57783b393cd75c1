#include "widgets/table/slate_layout.h"

#include "widgets/common/painting.h"
#include "widgets/common/text_cache.h"

namespace adjutant::ui {
namespace {

using view::Cell;
using view::Party;
using view::Row;

constexpr int mostBoxColumns = 3;
constexpr int leastForAName = 130;
constexpr int leastForAResult = 104;

bool isWide(const Cell& cell) {
    constexpr int longestHeading = 26;
    // A figure from the book has a column only where its row tells the look-up, and one word is left to say.
    const bool namesLookUp = cell.kind == Cell::Kind::Book && cell.meaning.contains(u' ');
    return cell.kind == Cell::Kind::Choice || cell.kind == Cell::Kind::Words || namesLookUp ||
           cell.meaning.size() > longestHeading;
}

bool isWanting(const Cell& cell) {
    return cell.state == Box::State::Empty || cell.state == Box::State::Stale;
}

/// Those of its first boxes that stand in columns. The others go on lines below, each with its own label.
QStringList boxHeadings(const Row& row) {
    QStringList headings;
    for (const Cell& cell : row.cells) {
        if (isWide(cell) || (row.opposed && headings.size() == 2))
            break;
        headings << cell.meaning;
    }
    return headings.size() > mostBoxColumns ? QStringList() : headings;
}

/// Its name then shares a line with that question.
bool opensWithAQuestion(const Row& row) {
    return row.scores.isEmpty() && !row.cells.isEmpty() && isWide(row.cells.first());
}

/// Its result then stands under the question, beside the box.
bool isOneQuestion(const Row& row) {
    return row.cells.size() == 1 && opensWithAQuestion(row);
}

QStringList scoreHeadings(const Row& row) {
    QStringList headings;
    for (const auto& score : row.scores)
        headings << score.first;
    return headings;
}

QString noteOf(const Row& row) {
    QStringList notes{row.who.note, row.against.note};
    notes.removeAll({});
    for (const Cell& cell : row.cells)
        notes.removeAll(cell.meaning);
    return notes.join(" · ");
}

bool startsWith(const QStringList& longer, const QStringList& shorter) {
    return longer.mid(0, shorter.size()) == shorter;
}

/// Rows that share their headings.
struct Group {
    qsizetype first = 0;
    qsizetype end = 0;
    bool opposed = false;
    QStringList scores;
    QStringList boxes;

    bool takes(const Row& row) {
        const QStringList itsScores = scoreHeadings(row);
        const QStringList itsBoxes = boxHeadings(row);
        const bool sharesScores = itsScores.isEmpty() || (scores.isEmpty() && !boxes.isEmpty()) || scores == itsScores;
        if (end == first) {
            opposed = row.opposed && itsBoxes.size() == 2;
        } else if (opposed != (row.opposed && itsBoxes.size() == 2) || !sharesScores ||
                   !(opposed || startsWith(boxes, itsBoxes) || startsWith(itsBoxes, boxes))) {
            return false;
        }
        if (scores.isEmpty())
            scores = itsScores;
        if (itsBoxes.size() > boxes.size())
            boxes = itsBoxes;
        ++end;
        return true;
    }
};

struct Column {
    int left = 0;
    int width = 0;

    QRect at(int top, int height) const { return {left, top, width, height}; }
};

struct Columns {
    Column who, against, result;
    std::array<Column, 2> factors;
    QList<Column> scores;
    QList<Column> boxes;
    bool named = true; ///< else opponents go by their tags
    int noteWidth = 0; ///< if notes run on below the scores
};

class Builder {
public:
    Builder(const QList<Row>& rows, const QStringList& armies, const QHash<int, QString>& odds, int width, bool dense)
        : rows_(rows), armies_(armies), odds_(odds), width_(width), dense_(dense) {}

    SlateLayout build() {
        made_.height = start_;
        for (Group group; group.end < rows_.size(); group = {group.end, group.end}) {
            while (group.end < rows_.size() && group.takes(rows_[group.end])) {
            }
            const Columns columns = group.opposed ? opposedColumns(group) : plainColumns(group);
            addHeadings(group, columns);
            for (qsizetype index = group.first; index < group.end; ++index)
                addRow(index, group, columns);
            if (!made_.headings.isEmpty() && made_.headings.last().end == 0)
                made_.headings.last().end = made_.height;
        }
        return std::move(made_);
    }

private:
    int boxWidth() const { return px(42); }
    int headingWidth(const QString& heading) const { return qMin(textWidth(heading, Type::Caption), px(76)); }

    QList<int> scoreWidths(const Group& group) const {
        QList<int> widths;
        for (qsizetype column = 0; column < group.scores.size(); ++column) {
            int wide = qMax(px(26), headingWidth(group.scores[column]));
            for (qsizetype index = group.first; index < group.end; ++index)
                wide = qMax(wide, qMin(px(110), shapedSize(rows_[index].scores.value(column).second, figure_).width()));
            widths << wide + px(12);
        }
        return widths;
    }

    Columns plainColumns(const Group& group) const {
        QList<int> widths = scoreWidths(group);
        for (const QString& heading : group.boxes)
            widths << qMax(boxWidth(), headingWidth(heading)) + px(10);
        int spare = width_ - std::reduce(widths.cbegin(), widths.cend());
        if (spare < px(leastForAName) && !group.boxes.isEmpty()) {
            widths.resize(group.scores.size());
            spare = width_ - std::reduce(widths.cbegin(), widths.cend());
        }
        int names = px(leastForAName + 40);
        for (qsizetype index = group.first; index < group.end; ++index)
            names = qMax(names, nameWidth(rows_[index].who) + px(28) + nameWidth(rows_[index].against));
        const int result =
            spare >= px(leastForAName + leastForAResult + 40) ? qBound(px(leastForAResult), spare - names, px(150)) : 0;
        Columns columns{.who = {0, qMax(px(60), spare - result - px(4))},
                        .result = {width_ - result + px(8), result - px(8)}};
        int left = spare - result;
        for (const int wide : std::as_const(widths)) {
            (columns.scores.size() < group.scores.size() ? columns.scores : columns.boxes) << Column{left, wide};
            left += wide;
        }
        const auto isLong = [&](const Row& row) {
            return !row.scores.isEmpty() && noteWidth(noteOf(row)) > columns.who.width;
        };
        if (std::any_of(rows_.cbegin() + group.first, rows_.cbegin() + group.end, isLong))
            columns.noteWidth = columns.scores.last().left + columns.scores.last().width;
        return columns;
    }

    Columns opposedColumns(const Group& group) const {
        const QList<int> scores = scoreWidths(group);
        const int factor = px(32);
        const int die = boxWidth() + px(6);
        const int spare = width_ - 2 * (factor + die) - std::reduce(scores.cbegin(), scores.cend());
        const int result = spare >= px(2 * 66 + 90) ? qMax(px(90), spare * 33 / 100) : 0;
        // The side with more to say has more of the room.
        std::array needs{px(60), px(60)};
        for (qsizetype index = group.first; index < group.end; ++index)
            needs = {qMax(needs[0], noteWidth(rows_[index].who.note)),
                     qMax(needs[1], noteWidth(rows_[index].against.note))};
        const int names = qMax(px(80), spare - result);
        const int half = names / 2;
        const int name =
            half + qMax(0, qMin(needs[0] - half, half - needs[1])) - qMax(0, qMin(needs[1] - half, half - needs[0]));
        int left = 0;
        const auto next = [&left](int wide) { return Column{std::exchange(left, left + wide), wide}; };
        Columns columns{.who = next(name)};
        for (const int wide : scores)
            columns.scores << next(wide);
        columns.factors[0] = next(factor);
        columns.boxes << next(die);
        columns.boxes << next(die);
        columns.factors[1] = next(factor);
        columns.against = next(names - name);
        columns.result = {left + px(6), result - px(6)};
        columns.named = namesFit(group, qMin(name, names - name));
        return columns;
    }

    void addHeadings(const Group& group, const Columns& columns) {
        QList<std::pair<Column, QString>> centred;
        for (qsizetype index = 0; index < columns.scores.size(); ++index)
            centred << std::pair(columns.scores[index], group.scores[index]);
        if (group.opposed)
            centred << std::pair(Column{columns.boxes[0].left, 2 * columns.boxes[0].width}, words("Dice##heading"));
        else
            for (qsizetype index = 0; index < columns.boxes.size(); ++index)
                centred << std::pair(columns.boxes[index], group.boxes[index]);
        if (centred.isEmpty())
            return;
        const QFont caption = font(Type::Caption);
        const int line = px(15);
        const auto isLong = [&](const auto& heading) {
            return textWidth(heading.second, Type::Caption) > heading.first.width;
        };
        Lettering heads;
        const int bottom = line * (std::ranges::any_of(centred, isLong) ? 2 : 1);
        const auto write = [&](const Column& column, const QString& text, int up, Qt::Alignment alignment) {
            heads.addLine({text, caption, colours().muted}, column.at(bottom - up * line, line), alignment);
        };
        for (const auto& heading : std::as_const(centred)) {
            const auto& [column, text] = heading;
            const qsizetype middle = text.indexOf(u' ', text.size() * 2 / 5);
            const qsizetype space = !isLong(heading) ? -1 : middle < 0 ? text.lastIndexOf(u' ') : middle;
            write(column, text.left(qMax<qsizetype>(0, space)), 2, Qt::AlignHCenter);
            write(column, text.mid(space + 1), 1, Qt::AlignHCenter);
        }
        if (group.opposed) {
            write(columns.who, armies_.value(0), 1, Qt::AlignLeft);
            write(columns.against, armies_.value(1), 1, Qt::AlignLeft);
            write(columns.result, words("Result"), 1, Qt::AlignLeft);
        }
        const int top = made_.height + px(group.first > 0 ? 5 : 0);
        made_.words.place(heads, {0, top});
        made_.headings << SlateLayout::Heading{heads, top};
        made_.height = top + bottom + px(2);
    }

    QList<Run> nameOf(const Party& party, bool passed) const {
        return {{party.tag, sizedFont(14, QFont::Bold), passed ? colours().muted : armyColour(party.side)},
                {party.name, font(Type::Body), passed ? colours().muted : colours().text}};
    }

    /// The tags and the notes decide an opposed roll, so the names give way, all together.
    bool namesFit(const Group& group, int width) const {
        const auto fits = [&](const Party& party) {
            return party.tag.isEmpty() || Lettering(nameOf(party, false), width).height() < px(26);
        };
        return std::all_of(rows_.cbegin() + group.first, rows_.cbegin() + group.end,
                           [&](const Row& row) { return fits(row.who) && fits(row.against); });
    }

    Lettering opponent(const Party& party, bool passed, int width, bool named) const {
        return noted(nameOf(party, passed).first(named || party.tag.isEmpty() ? 2 : 1), party.note, width, width);
    }

    int nameWidth(const Party& party) const {
        int width = 0;
        for (const Run& run : nameOf(party, false))
            width += run.text.isEmpty() ? 0 : shapedSize(run.text, run.font).width() + px(4);
        return width;
    }

    int noteWidth(const QString& note) const { return note.isEmpty() ? 0 : shapedSize(note, note_).width(); }

    /// A note is broken only between its phrases. It begins beside the name if that saves a line.
    Lettering noted(const QList<Run>& name, const QString& note, int forName, int width) const {
        Lettering words(name, forName);
        QStringList phrases = note.split(" · ", Qt::SkipEmptyParts);
        const int nameHeight = words.height();
        for (qsizetype count = dense_ || noteWidth(note) > width ? phrases.size() : 0; count > 0; --count) {
            const Run start{phrases.first(count).join(" · "), note_, colours().muted};
            if (const Lettering line(name + QList{start}, forName); line.height() <= nameHeight) {
                words = line;
                phrases.remove(0, count);
                break;
            }
        }
        QStringList lines;
        for (const QString& phrase : std::as_const(phrases)) {
            if (!lines.isEmpty() && noteWidth(lines.last() + " · " + phrase) <= width)
                lines.last() += " · " + phrase;
            else
                lines << phrase;
        }
        for (const QString& line : std::as_const(lines))
            words.add({{line, note_, colours().muted}}, width);
        return words;
    }

    Lettering parties(const Row& row, int width, int forNote, const QString& question = {}) const {
        QList<Run> names = nameOf(row.who, row.passed);
        names << Run{row.who.factor, font(Type::Strong), colours().text};
        if (!row.against.isEmpty()) {
            const QList<Run> target = nameOf(row.against, row.passed);
            names << Run{"→", font(Type::Body), colours().muted} << target
                  << Run{row.against.factor, font(Type::Strong), colours().text};
        }
        // The title has named the melee, or the action.
        const bool isNameless = row.who.isEmpty() || (row.who.side < 0 && rows_.last().ruling == 0);
        if (!question.isEmpty() && isNameless)
            names.clear();
        if (!question.isEmpty())
            names << Run{isNameless ? question : "· " + question, font(Type::Body), colours().text};
        return noted(names, noteOf(row), width, qMax(width, forNote));
    }

    QList<Run> resultOf(const Row& row) const {
        return {{row.result, font(Type::Strong), colourOf(inkOf(row.tone))}, {row.remark, note_, colours().muted}};
    }

    Lettering resultColumn(const Row& row, int width) {
        Lettering words({{row.result, font(Type::Strong), colourOf(inkOf(row.tone))}}, width);
        QString remark = row.remark;
        if (row.result.isEmpty() && remark.isEmpty() && !row.passed && odds_.contains(row.ruling) &&
            !made_.oddsShownOf.contains(row.ruling) && std::ranges::any_of(row.cells, isWanting)) {
            remark = odds_[row.ruling];
            made_.oddsShownOf << row.ruling;
        }
        words.add({{remark, note_, colours().muted}}, width);
        return words;
    }

    void addRow(qsizetype index, const Group& group, const Columns& columns) {
        const Row& row = rows_[index];
        const int top = made_.height;
        if (top > start_)
            made_.rules << top;
        const qsizetype inColumns = qMin(boxHeadings(row).size(), columns.boxes.size());
        const std::array sides{row.who, row.against};
        const bool isBare = inColumns == 0 && row.scores.isEmpty();
        const bool hasResult = !row.result.isEmpty() || !row.remark.isEmpty();
        const bool resultBeside = columns.result.width > 0 && inColumns == row.cells.size();

        QList<std::pair<Column, Lettering>> parts;
        if (group.opposed) {
            parts << std::pair(columns.who, opponent(sides[0], row.passed, columns.who.width, columns.named))
                  << std::pair(columns.against, opponent(sides[1], row.passed, columns.against.width, columns.named));
        } else if (!opensWithAQuestion(row)) {
            const int room = !isBare                     ? columns.who.width
                             : resultBeside && hasResult ? columns.result.left - px(8)
                                                         : width_;
            parts << std::pair(columns.who, parties(row, room, columns.noteWidth));
        }
        if (resultBeside)
            parts << std::pair(columns.result, resultColumn(row, columns.result.width));
        int height = inColumns > 0 ? box_ : row.scores.isEmpty() ? 0 : px(24);
        for (const auto& part : std::as_const(parts))
            height = qMax(height, part.second.height());
        height += height > 0 ? 2 * pad_ + 1 : 0;

        for (const auto& [column, words] : std::as_const(parts))
            made_.words.place(words, {column.left, top + (height - words.height() + 1) / 2});
        const QColor ink = row.passed ? colours().muted : colours().text;
        // Where notes run on below them, the scores stand level with the name.
        const int lifted =
            columns.noteWidth > 0 && !parts.isEmpty() ? qMax(0, parts.first().second.height() - px(19)) : 0;
        for (qsizetype score = 0; score < row.scores.size(); ++score)
            made_.words.addLine({row.scores[score].second, figure_, ink},
                                columns.scores[score].at(top, height - lifted), Qt::AlignHCenter);
        for (std::size_t side = 0; group.opposed && side < sides.size(); ++side)
            made_.words.addLine({sides.at(side).factor, figure_, ink}, columns.factors.at(side).at(top, height),
                                Qt::AlignHCenter);
        for (qsizetype cell = 0; cell < inColumns; ++cell) {
            const Column& column = columns.boxes[cell];
            made_.cells << SlateLayout::Place{
                row.cells[cell],
                {column.left + (column.width - boxWidth()) / 2, top + (height - box_ + 1) / 2, boxWidth(), box_},
                index};
        }
        made_.height += height;
        addFurtherBoxes(index, inColumns);
        if (!resultBeside && hasResult && !isOneQuestion(row)) {
            const Lettering words(resultOf(row), width_);
            made_.words.place(words, {0, made_.height + (made_.height == top ? pad_ : 0)});
            made_.height = made_.words.height() + pad_ + 1;
        }
        made_.rows << QRect(0, top, width_, made_.height - top);
    }

    /// A question has a line to itself, and dice run on like words.
    void addFurtherBoxes(qsizetype index, qsizetype from) {
        const QList<Cell>& cells = rows_[index].cells;
        const int line = box_ + 2 * pad_;
        int left = 0;
        for (qsizetype at = from; at < cells.size(); ++at) {
            const Cell& cell = cells[at];
            if (isWide(cell)) {
                made_.height += std::exchange(left, 0) > 0 ? line : 0;
                addQuestion(cell, index, at == 0 && opensWithAQuestion(rows_[index]));
                continue;
            }
            const bool repeats =
                at > from && cells[at - 1].meaning == cell.meaning && cells[at - 1].id.box == cell.id.box;
            const int label =
                repeats ? 0 : qMin(textWidth(cell.meaning, Type::Small) + px(left > 0 ? 16 : 8), width_ / 2);
            if (left + label + boxWidth() + px(4) > width_) {
                made_.height += line;
                left = 0;
            }
            if (!repeats)
                made_.words.addLine({cell.meaning, font(Type::Small), colours().muted},
                                    {left, made_.height, label - px(6), line}, Qt::AlignRight);
            made_.cells << SlateLayout::Place{cell, {left + label, made_.height + pad_, boxWidth(), box_}, index};
            left += label + boxWidth() + px(6);
        }
        made_.height += left > 0 ? line + 1 : 0;
    }

    void addQuestion(const Cell& cell, qsizetype index, bool namesTheRow) {
        const int marks = px(cell.kind == Cell::Kind::Book ? 62 : 44);
        const int wide = cell.kind == Cell::Kind::Count
                             ? boxWidth()
                             : qMin(qMax(px(110), textWidth(cell.text, Type::Strong) + marks), width_ * 3 / 5);
        const int room = width_ - wide - px(14);
        Lettering label = namesTheRow ? parties(rows_[index], room, room, cell.meaning)
                                      : Lettering({{cell.meaning, font(Type::Body), colours().text}}, room);
        if (isOneQuestion(rows_[index]))
            label.add(resultOf(rows_[index]), room);
        const int height = qMax(box_, label.height()) + 2 * pad_ + 1;
        made_.words.place(label, {0, made_.height + (height - label.height()) / 2});
        made_.cells << SlateLayout::Place{
            cell, {width_ - wide - px(4), made_.height + (height - box_) / 2, wide, box_}, index};
        made_.height += height;
    }

    const QList<Row>& rows_;
    const QStringList& armies_;
    const QHash<int, QString>& odds_;
    int width_;
    bool dense_;
    int box_ = px(dense_ ? 29 : 35);
    int pad_ = px(dense_ ? 1 : 3);
    int start_ = px(dense_ ? 2 : 0); ///< room for the glow around a box in the first row
    QFont figure_ = sizedFont(18, QFont::DemiBold);
    QFont note_ = sizedFont(12);
    SlateLayout made_;
};

} // namespace

SlateLayout layOutSlate(const QList<Row>& rows, const QStringList& armies, const QHash<int, QString>& odds, int width,
                        bool dense) {
    return Builder(rows, armies, odds, width, dense).build();
}

} // namespace adjutant::ui
