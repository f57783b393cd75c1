// Works a phrase out, and reads the charts that it names.
#include "model/base/folding.h"
#include "model/house/phrase_tree.h"
#include "model/procedure/charts.h"

#include <QRegularExpression>

#include <cmath>

namespace adjutant::house {
namespace {

int lookedUp(const Term& term, const Reader& reader, bool swapped) {
    if (const auto cell = reader.decided ? reader.decided(term, swapped) : std::nullopt)
        return *cell;
    const Lookup& chart = *term.chart;
    const Alternative row = chart.rows.headingFor(chart.rows.by.value(reader, swapped));
    const Alternative column =
        chart.columns.by.isEmpty() ? Alternative() : chart.columns.headingFor(chart.columns.by.value(reader, swapped));
    const Value cell = chart.cells.value(cellKey(row.id, column.id));
    if (cell.isNone())
        throw Error(msg("The chart “%1” has nothing for %2", chart.title, Text::list({row.label, column.label})));
    return term.question.kind == AnswerKind::Choice ? static_cast<int>(term.question.indexOf(cell.toString()))
                                                    : cell.toInt();
}

int worked(const Phrase::Node& node, const Reader& reader, bool swapped) {
    using Op = Phrase::Node::Op;
    const auto part = [&](std::size_t place) { return worked(node.parts[place], reader, swapped); };
    // These leave unread what cannot matter, so that nothing is asked in vain.
    switch (node.op) {
    case Op::Number:
        return node.number;
    case Op::Dice:
        return reader.roll(node.dice, node.number);
    case Op::Term:
        return node.term->chart ? lookedUp(*node.term, reader, swapped != node.ofOther)
                                : reader.read(*node.term, swapped != node.ofOther);
    case Op::And:
        return part(0) != 0 && part(1) != 0 ? 1 : 0;
    case Op::Or:
        return part(0) != 0 || part(1) != 0 ? 1 : 0;
    case Op::Not:
        return part(0) == 0 ? 1 : 0;
    case Op::Choose:
        return part(part(0) != 0 ? 1 : 2);
    default:
        break;
    }
    const double left = part(0);
    const double right = part(1);
    const auto bounded = [](double sum) { return static_cast<int>(std::clamp<double>(sum, -largestSum, largestSum)); };
    switch (node.op) {
    case Op::Add:
        return bounded(left + right);
    case Op::Subtract:
        return bounded(left - right);
    case Op::Multiply:
        return bounded(left * right);
    case Op::DivideDown:
    case Op::DivideUp:
        require(right != 0, msg("it divides by zero"));
        return bounded(node.op == Op::DivideUp ? std::ceil(left / right) : std::floor(left / right));
    case Op::Least:
        return bounded(std::min(left, right));
    case Op::AtLeast:
        return left >= right ? 1 : 0;
    case Op::AtMost:
        return left <= right ? 1 : 0;
    case Op::MoreThan:
        return left > right ? 1 : 0;
    case Op::LessThan:
        return left < right ? 1 : 0;
    default:
        return left == right ? 1 : 0;
    }
}

bool mentionedIn(const Phrase::Node& node, Term::Source source) {
    if (node.term && node.term->chart)
        return node.term->chart->rows.by.mentions(source) || node.term->chart->columns.by.mentions(source);
    return (node.term && node.term->source == source) ||
           std::ranges::any_of(node.parts, [source](const Phrase::Node& part) { return mentionedIn(part, source); });
}

void addBands(Lookup::Side& side, const QString& bands) {
    static const QRegularExpression band(R"(^(-?\d{1,3})(?: ?(?:-|\.\.|\p{L}+) ?(-?\d{1,3})|\+|[ \p{L}]*)$)");
    static const QRegularExpression between("[,;]");
    const QStringList parts = bands.trimmed().split(between, Qt::SkipEmptyParts);
    require(!parts.isEmpty() && parts.size() <= 40, msg("give up to 40 bands of numbers, such as “1-2, 3, 4+”"));
    for (const QString& part : parts) {
        const auto match = band.match(folded(part));
        require(match.hasMatch(), msg("“%1” is not a band such as 3, 1-2 or 4+", part.simplified().left(40)));
        const int from = match.captured(1).toInt();
        const int to = match.hasCaptured(2) ? match.captured(2).toInt() : from;
        const int next = side.tops.isEmpty() ? from : side.tops.last() + 1;
        require(from <= to, msg("a row runs backwards, from %1 to %2", from, to));
        require(from <= next, msg("there is a gap: no row covers a score of %1", next));
        require(from == next, msg("two rows overlap at a score of %1", from));
        side.headings << Alternative{QString::number(from), toText(part.simplified())};
        side.tops << to;
    }
}

} // namespace

bool Phrase::mentions(Term::Source source) const {
    return root_ && mentionedIn(*root_, source);
}

Question Phrase::gives() const {
    if (!root_)
        return {.kind = AnswerKind::Count};
    return {.kind = root_->kind,
            .minimum = root_->lowest,
            .maximum = root_->highest,
            .alternatives = root_->term ? root_->term->question.alternatives : QList<Alternative>()};
}

int Phrase::value(const Reader& reader, bool swapped) const {
    if (!fault_.isEmpty())
        throw Error(msg("“%1”: %2", shown_, fault_));
    return root_ ? worked(*root_, reader, swapped) : 0;
}

Lookup::Side Lookup::Side::of(const Phrase& by, const QString& bands) {
    require(by.fault().isEmpty(), by.fault());
    Side side{by};
    const Question given = by.gives();
    if (by.isEmpty())
        return side;
    if (given.kind == AnswerKind::Count)
        addBands(side, bands);
    else if (given.kind == AnswerKind::YesNo)
        side.headings = {{"no", msg("Not %1", by.shown())}, {"yes", toText(by.shown())}};
    else
        side.headings = given.alternatives;
    return side;
}

const Alternative& Lookup::Side::headingFor(int value) const {
    const qsizetype place = tops.isEmpty() ? value : std::ranges::lower_bound(tops, value) - tops.begin();
    return headings[std::clamp<qsizetype>(place, 0, headings.size() - 1)];
}

} // namespace adjutant::house
