#include "model/roster/sifting.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

/// What a template shows where nothing was typed.
bool isVoid(const QString& cell) {
    return cell.isEmpty() || isDash(cell) || isFormula(cell) || isSheetError(cell) ||
           readNumber(cell).value_or(TypedNumber{1}).value == 0;
}

QStringList wordsIn(QStringList cells) {
    cells.removeIf([](const QString& cell) { return isNumber(cell) || isVoid(cell); });
    return cells;
}

class Sifter {
public:
    Sifter(Preview& preview, const ListWords& words)
        : preview_(preview), words_(words),
          names_(preview.columnOf(preview.columnOf(Role::Name) < 0 ? Role::TroopType : Role::Name)),
          count_(preview.columnOf(preview.columnOf(Role::Copies) < 0 ? Role::Strength : Role::Copies)),
          headings_(filledCells({0, preview.headings})),
          usuallyFull_(
              2 * std::ranges::count_if(preview.rows, [](const Row& row) { return filledCells(row).size() > 1; }) >=
              preview.rows.size()) {}

    void run() {
        for (Row& row : preview_.rows) {
            findTotalBeside(row);
            sift(row);
            if (row.hidden && row.taken) {
                row.taken = false;
                preview_.warnings << msg("Row %1 was left out, as it is hidden in the spreadsheet: %2", row.number,
                                         filledCells(row).join(", ").left(longestLabel));
            }
            follow(row);
        }
        // Sections may each end in a total, with or without a grand one.
        Points allTotals;
        for (const Points total : std::as_const(totals_))
            allTotals += total;
        if (!totals_.isEmpty())
            preview_.statedPoints = allTotals == sum_ ? sum_ : totals_.last();
        preview_.totalsIncludeKit =
            kit_ != 0 && (preview_.statedPoints ? preview_.statedPoints == sum_ - kit_ : includesKit_);
    }

private:
    QString cell(const Row& row, Role role) const { return row.cell(preview_.columnOf(role)); }

    std::optional<Points> pointsIn(const QString& cell) const {
        const auto number = readNumber(cell);
        if (!number || qAbs(number->value) > field::statedPoints.maximum * limits::unitsInArmy)
            return {};
        const bool decimal = !number->doubtfulMark.isNull() && number->doubtfulMark == preview_.decimalMark;
        return Points::fromDouble(number->value / (decimal ? 1000 : 1));
    }

    int countOf(const Row& row) const {
        return static_cast<int>(qBound(0.0, readNumber(row.cell(count_)).value_or(TypedNumber{1}).value, 9999.0));
    }

    Points byEach(const Row& row) const { return pointsIn(cell(row, Role::PointsEach)).value_or(0) * countOf(row); }

    /// The filled cells of the columns that are read, without any table at their side.
    QStringList ownCells(const Row& row) const {
        QStringList cells;
        for (qsizetype column = 0; column < preview_.columns.size(); ++column)
            if (preview_.columns[column].role != Role::Unused && !row.cell(column).isEmpty())
                cells << row.cell(column);
        return cells;
    }

    void findTotalBeside(const Row& row) {
        for (qsizetype column = preview_.columnOf(Role::Points) + 1; column > 0 && column < row.cells.size(); ++column)
            if (preview_.columns.value(column).role == Role::Unused && saysTotal(row.cell(column).left(longestLabel)))
                if (const auto total = pointsIn(row.cell(column + 1)))
                    preview_.statedPoints = total;
    }

    void sift(Row& row) {
        const QStringList cells = filledCells(row);
        const bool nameless = names_ >= 0 && isVoid(row.cell(names_)) && !isFormula(row.cell(names_)) &&
                              cell(row, Role::TroopType).isEmpty();
        if (std::ranges::all_of(ownCells(row), isVoid) && !saysTotal(cells.value(0)) &&
            !kindOfLeadingRow(cells, words_)) {
            leaveOut(row, ownCells(row).isEmpty() && cells.size() == 1);
        } else if (takeTotal(row, nameless)) {
            leaveOut(row, false);
            row.kind = RowKind::Total;
        } else if (const auto leading = kindOfLeading(row, nameless)) {
            row.kind = *leading;
        } else if (cells == headings_) { // NOLINT(bugprone-branch-clone): it must be told before a section or kit
            leaveOut(row, true);
        } else if (isSection(row, nameless)) {
            row.kind = RowKind::Section;
        } else if (nameless && !isSheetError(row.cell(names_))) {
            siftNameless(row);
        } else if (isKit(row)) {
            row.kind = RowKind::Kit;
        } else if (isUnchosen(row) || (cells.size() == 1 && usuallyFull_ && !isNumber(cells.first()) &&
                                       !words_.givesTroops(cells.first()))) {
            leaveOut(row, true);
        }
    }

    void leaveOut(Row& row, bool saySo) {
        row.taken = false;
        row.kind = RowKind::Other;
        if (saySo)
            preview_.warnings << msg("Row %1 was left out, as it seems to be no unit: %2", row.number,
                                     filledCells(row).join(", ").left(longestLabel));
    }

    /// Returns whether the row is a total of the army or of a part of it.
    bool takeTotal(const Row& row, bool nameless) {
        static const QRegularExpression part("^(sub ?|sous )total\\b|\\b(sub)?totals?$|^total ");
        const QStringList cells = filledCells(row);
        const QString label = row.cell(names_).isEmpty() ? wordsIn(cells).value(0) : row.cell(names_);
        const QString words = label.size() > longestLabel ? QString() : foldedWords(label);
        const auto stated = pointsIn(cell(row, Role::Points));
        const bool isLast = &row == &preview_.rows.constLast();
        const bool endsOnlyUnit = units_ == 1 && hasParts_ && !hasCost_;
        if ((saysTotal(words) && (!nameless || stated || cells.size() == 2)) ||
            (nameless && stated == sum_ && isLast && !endsOnlyUnit && !hasWords(row))) {
            const bool isElsewhere = !stated && cells.size() == 2;
            if (const auto total = isElsewhere ? pointsIn(cells.last()) : stated)
                totals_ << *total;
            return true;
        }
        // A unit may have the word in its name, but then it has a full row.
        if (!part.match(words).hasMatch() || cells.size() > 3)
            return false;
        preview_.warnings << msg("Row %1 was left out, as it seems to be no unit: %2", row.number,
                                 cells.join(", ").left(longestLabel));
        return true;
    }

    std::optional<RowKind> kindOfLeading(const Row& row, bool nameless) const {
        QStringList cells = filledCells(row);
        const QString command = cell(row, Role::Command);
        if (!command.isEmpty() && nameless && !hasWords(row))
            return words_.isCommander(command) && !commandLabelIn(command) && cells.size() > 1 ? RowKind::Commander
                                                                                               : RowKind::Command;
        if (!command.isEmpty())
            cells.removeOne(command);
        cells.removeOne(cell(row, Role::Commander));
        if (words_.isAboutArmy(wordsIn(cells).join(", ")))
            return RowKind::Army;
        const auto kind = kindOfLeadingRow(cells, words_);
        // "1st Brigade" with models and a profile of its own is a unit, and so are the troops beside "Corps 1".
        const bool isCounted = isNumber(row.cell(count_)) && !nameless;
        if (kind == RowKind::Command && isCounted &&
            (!words_.lore().unitIsOneBase || words_.givesTroops(cells.join(u'\n'))))
            return {};
        return kind;
    }

    /// "Cavalry", alone or with the sum of the rows below.
    bool isSection(const Row& row, bool nameless) const {
        constexpr int horizon = 60;
        const QStringList cells = filledCells(row);
        const QStringList words = wordsIn(cells);
        if (words.size() != 1 || hasWords(row) || isNumber(row.cell(count_)) || !words_.isSection(words.first()))
            return false;
        const Points stated = pointsIn(cell(row, Role::Points)).value_or(0);
        Points below;
        const Row* end = preview_.rows.constData() + preview_.rows.size();
        for (const Row* next = &row + 1; next != end && next - &row < horizon && below < stated; ++next)
            below += pointsIn(cell(*next, Role::Points)).value_or(0);
        return nameless || (cells.size() == 1 ? usuallyFull_ : stated > 0 && below == stated);
    }

    bool hasWords(const Row& row) const {
        for (qsizetype column = 0; column < preview_.columns.size(); ++column)
            if (const Role role = preview_.columns[column].role;
                (role == Role::Traits || role == Role::Notes) && !row.cell(column).isEmpty())
                return true;
        return false;
    }

    void siftNameless(Row& row) {
        const auto stated = pointsIn(cell(row, Role::Points));
        const QStringList cells = ownCells(row);
        if (unit_ && hasWords(row)) // the last row of kit may carry the unit's total
            row.kind = !unitHasTotal() && group_ > 0 && stated == group_ + byEach(row) ? RowKind::Cost : RowKind::Kit;
        else if (unit_ && stated && cells.size() == 1 && !hasCost_ && (!unitHasTotal() || stated == group_))
            row.kind = stated == sinceTotal_ && stated != group_ ? RowKind::Other : RowKind::Cost;
        else if (stated && (stated == sinceTotal_ || stated == sum_))
            row.kind = RowKind::Other;
        else if (std::ranges::none_of(cells, isNumber) || stated == Points(0))
            leaveOut(row, stated != Points(0));
        if (row.kind == RowKind::Other && row.taken) {
            row.taken = false;
            row.kind = RowKind::Total;
        }
    }

    bool unitHasTotal() const { return pointsIn(cell(*unit_, Role::Points)).has_value(); }

    /// Kit in the column of names: "Shields", "+ Musician".
    bool isKit(const Row& row) const {
        static const QRegularExpression marked(R"(^([+↳]|w/|with |avec ))");
        const QString name = row.cell(names_);
        if (!unit_ || name.isEmpty())
            return false;
        if (marked.match(name).hasMatch())
            return true;
        const int count = countOf(row);
        const Points cost = pointsIn(cell(row, Role::Points)).value_or(byEach(row));
        if (row.indented && !unit_->indented && (count == 1 || count == countOf(*unit_)) &&
            2 * cost.toDouble() < group_.toDouble())
            return true;
        return cell(row, Role::TroopType).isEmpty() && !hasWords(row) && words_.ofUnits().read(name).isKit() &&
               (count == 1 || (count == countOf(*unit_) && cost > 0 && cost < Points(cheapestModel) * count));
    }

    /// A template may list every troop type, with a count only beside those that are taken.
    bool isUnchosen(const Row& row) const {
        return count_ >= 0 && isVoid(row.cell(count_)) && !isSheetError(row.cell(count_)) &&
               !isFormula(row.cell(count_)) && pointsIn(cell(row, Role::Points)) == Points(0);
    }

    /// Keeps the sums with which later rows are compared.
    void follow(const Row& row) {
        const auto stated = pointsIn(cell(row, Role::Points));
        Points added = row.taken && row.kind != RowKind::Command && row.kind != RowKind::Section
                           ? stated.value_or(byEach(row))
                           : Points();
        if (row.kind == RowKind::Unit) {
            unit_ = &row;
            ++units_;
            group_ = added;
            hasParts_ = hasCost_ = false;
        } else if (row.kind == RowKind::Kit) {
            added = !unit_->taken || (unitHasTotal() && !stated) ? Points() : added;
            group_ += added;
            kit_ += unitHasTotal() ? added : Points();
            hasParts_ = true;
            const auto total = pointsIn(cell(*unit_, Role::Points));
            includesKit_ |= total && byEach(*unit_) > 0 && added > 0 && byEach(*unit_) + group_ - *total == *total;
        } else if (row.kind == RowKind::Cost) {
            added = added - std::exchange(group_, added);
            hasCost_ = true;
        } else if (row.kind != RowKind::Other) {
            unit_ = nullptr;
            sinceTotal_ = row.kind == RowKind::Commander ? sinceTotal_ : Points();
        }
        sum_ += added;
        sinceTotal_ += added;
    }

    Preview& preview_;
    const ListWords& words_;
    qsizetype names_;
    qsizetype count_;
    QStringList headings_;
    bool usuallyFull_;

    const Row* unit_ = nullptr; ///< to which the next row may belong
    int units_ = 0;
    bool hasParts_ = false;
    bool hasCost_ = false;
    bool includesKit_ = false;
    Points group_; ///< of that unit and its parts
    Points sinceTotal_;
    Points sum_;
    Points kit_; ///< of units that have totals of their own
    QList<Points> totals_;
};

} // namespace

QStringList filledCells(const Row& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

std::optional<RowKind> kindOfLeadingRow(const QStringList& filled, const ListWords& words) {
    if (commandLabelIn(filled.value(0)))
        return RowKind::Command;
    return words.isCommander(filled.join(u'\n')) ? std::optional(RowKind::Commander) : std::nullopt;
}

void siftRows(Preview& preview, const ListWords& words) {
    Sifter(preview, words).run();
}

} // namespace adjutant::roster
