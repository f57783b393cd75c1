// One of the players' own charts.
#include "widgets/common/painting.h"
#include "widgets/house/pages.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollBar>

namespace adjutant::ui {
namespace {

using namespace house;

/// Returns its last field.
QWidget* editAxis(HouseForm& form, const Text& by, const Text& inBands, const Lens<Axis>& axis,
                  const QString& example) {
    form.newLine();
    form.phrase(
        by, 240, axis / &Axis::by, Phrase::Wanted::Anything, [] { return knownToCharts; }, example);
    auto* bands = static_cast<QLineEdit*>(form.text(inBands, 280, axis / &Axis::bands));
    bands->setPlaceholderText("1-2, 3, 4+");
    form.desk().follow([&desk = form.desk(), axis, bands] {
        const Phrase read(axis().by, Phrase::Wanted::Anything, knownToCharts, desk.book->vocabulary);
        bands->parentWidget()->setVisible(!read.isEmpty() && read.fault().isEmpty() &&
                                          read.gives().kind == AnswerKind::Count);
    });
    return bands;
}

QWidget* cellGrid(HouseDesk& desk, const Lens<OwnChart>& own, const Chart& chart) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    QWidget* whole = holding(grid);
    const QList<Alternative> columns = chart.columns.isEmpty() ? QList<Alternative>(1) : chart.columns;
    const auto heading = [](const Alternative& named) {
        QLabel* made = label(named.label.toString(), Type::Strong);
        made->setMinimumWidth(qMin(px(200), textWidth(named.label.toString(), Type::Strong)) + px(8));
        return made;
    };
    for (int column = 0; column < chart.columns.size(); ++column)
        grid->addWidget(heading(columns[column]), 0, column + 1);
    for (int line = 0; line < chart.rows.size(); ++line) {
        const Alternative& row = chart.rows[line];
        grid->addWidget(heading(row), line + 1, 0);
        for (int column = 0; column < columns.size(); ++column) {
            const QString key = cellKey(row.id, columns[column].id);
            auto* cell = new QLineEdit(own().read(key));
            cell->setAccessibleName(chart.columns.isEmpty() ? row.label.toString()
                                                            : words("%1 · %2", row.label, columns[column].label));
            cell->setMaxLength(100);
            cell->setMinimumWidth(px(56));
            cell->setMaximumWidth(px(150));
            QObject::connect(cell, &QLineEdit::textEdited, cell, [&desk, own, key](const QString& typed) {
                own().write(key, typed);
                desk.keep();
            });
            grid->addWidget(cell, line + 1, column + 1);
        }
    }
    grid->setColumnStretch(static_cast<int>(columns.size()) + 1, 1);
    grid->setRowStretch(static_cast<int>(chart.rows.size()) + 1, 1);
    return whole;
}

void editOwnChart(HouseForm& form, qsizetype index) {
    HouseDesk& desk = form.desk();
    const Lens<QList<OwnChart>> charts = mechanicsOf(desk) / &Mechanics::charts;
    const Lens<OwnChart> chart = charts / index;
    form.heading(words("Chart"),
                 words("Its cells hold numbers, or words such as “recoils”. Write its name in any roll to read it."));
    form.field(Words{"name", msg("Name")}, 240, chart().name, [&desk, charts, chart](const Value& name) {
        chart().name = name.toString();
        if (desk.isFresh)
            chart().id = idFrom(chart().name, "chart", idsOf(charts()).mid(0, charts().size() - 1));
    });
    editAxis(form, msg("A row for each"), msg("Rows, in bands"), chart / &OwnChart::rows, words("weapon"));
    QWidget* last = editAxis(form, msg("A column for each"), msg("Columns, in bands"), chart / &OwnChart::columns,
                             words("one column only"));

    QScrollArea* area = scrolling(new QWidget);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form.addBelow(area);
    const auto drawn = std::make_shared<std::optional<QStringList>>();
    desk.follow([&desk, chart, index, area, last, drawn] {
        const Chart& read = desk.book->charts[index].chart;
        QStringList headings{QString::number(read.rows.size())};
        for (const Alternative& heading : read.rows + read.columns)
            headings << heading.label.toString();
        if (std::exchange(*drawn, headings) == headings)
            return;
        QWidget* grid = cellGrid(desk, chart, read);
        area->setWidget(grid);
        grid->setAutoFillBackground(false);
        area->setFixedHeight(grid->sizeHint().height() + area->horizontalScrollBar()->sizeHint().height());
        QWidget* before = last;
        for (QLineEdit* cell : grid->findChildren<QLineEdit*>())
            QWidget::setTabOrder(std::exchange(before, cell), cell);
    });
    offerToRemove(form, charts, index, words("Remove this chart"));
}

} // namespace

QList<HousePage> ownChartPages(HouseDesk& desk) {
    QList<HousePage> pages;
    for (qsizetype index = 0; const OwnChart& chart : std::as_const(desk.house.sheet.mechanics.charts)) {
        pages << HousePage{.id = "own-chart:" + QString::number(index),
                           .title = chart.name.trimmed().isEmpty() ? words("Chart")
                                                                   : words("%1 (chart)", chart.name.simplified()),
                           .group = ownRulesGroup(desk),
                           .fill = [index](HouseForm& form) { editOwnChart(form, index); },
                           .fault = desk.faultIn(house::Fault::Part::Chart, index)};
        ++index;
    }
    return pages;
}

QString addOwnChart(HouseDesk& desk) {
    QList<OwnChart>& charts = desk.house.sheet.mechanics.charts;
    require(charts.size() < mostParts, msg("more than the limit of %1 items", mostParts));
    charts << OwnChart{{idFrom({}, "chart", idsOf(charts))}};
    return ownChartPages(desk).last().id;
}

} // namespace adjutant::ui
