#include "widgets/reference/rule_view.h"

#include "model/reference/chart_table.h"
#include "model/reference/rule_search.h"
#include "widgets/common/painting.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBrowser>

namespace adjutant::ui {
namespace {

class OriginPill : public QWidget {
public:
    explicit OriginPill(Origin origin) : origin_(origin) {
        setAccessibleName(nameOf(origin).toString());
        setFixedSize(pillWidth(accessibleName()), px(22));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintPill(painter, rect(), accessibleName(), inkOf(origin_));
    }

private:
    Origin origin_;
};

/// As tall as its table, and scrolls sideways only if the table cannot be narrowed to fit.
class TableView : public QTextBrowser {
public:
    TableView(const QString& name, const ChartTable& table) {
        setAccessibleName(name);
        setFrameShape(QFrame::NoFrame);
        setFont(ui::font(Type::Small));
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWordWrapMode(QTextOption::WordWrap);
        document()->setDocumentMargin(1);
        setHtml(htmlOf(table, colours().border.name(), px(4)));
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) {
                    const int bar = size.width() > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
                    setFixedHeight(static_cast<int>(size.height()) + bar + 4);
                });
    }
};

QLayout* withOrigin(Origin origin, QLabel* text) {
    QHBoxLayout* line = row({});
    line->addWidget(new OriginPill(origin), 0, Qt::AlignTop);
    line->addWidget(text, 1);
    return line;
}

void addPart(QVBoxLayout* body) {
    body->addSpacing(4);
    body->addWidget(divider());
    body->addSpacing(4);
}

void addOption(QVBoxLayout* body, const Option& option) {
    const Question& question = option.question;
    addPart(body);
    body->addWidget(paragraph(words("Optional rule: %1", question.label), Type::Strong));
    body->addWidget(paragraph(question.hint.toString(), Type::Small, Ink::Muted));
    ChartTable table;
    for (const Alternative& alternative : question.alternatives)
        table.columns << alternative.label.toString();
    for (const auto& [difference, cells] : option.comparison) {
        table.rows << QStringList{difference.toString()};
        for (const Text& cell : cells)
            table.rows.last() << cell.toString();
    }
    if (!table.rows.isEmpty())
        body->addWidget(new TableView(question.label.toString(), table));
}

void addChart(QVBoxLayout* body, const Chart& chart, const Charts& inForce) {
    const ChartTable table = tableOf(chart, inForce);
    addPart(body);
    body->addLayout(withOrigin(chart.origin, paragraph(chart.title.toString(), Type::Strong)));
    if (!table.rows.isEmpty())
        body->addWidget(new TableView(chart.title.toString(), table));
    for (const QString& note : table.notes)
        body->addWidget(paragraph(note, Type::Small, Ink::Muted));
}

} // namespace

Card* ruleView(const RulesInForce& inForce, const Rule& rule, const std::function<void()>& editCharts) {
    const RuleSetInfo& info = inForce.rules->info();
    auto* card = new Card;
    card->setObjectName("rule");
    QVBoxLayout* body = card->body();
    body->setContentsMargins(20, 14, 20, 14);
    body->addWidget(paragraph(words("%1 · %2", info.name, rule.id), Type::Small, Ink::Muted));
    body->addWidget(paragraph(rule.title.toString(), Type::Title));
    body->addWidget(paragraph(rule.text.toString()));
    if (!rule.reading.isEmpty())
        body->addLayout(withOrigin(Origin::Reading, paragraph(words("Our reading: %1", rule.reading))));
    const Text provenance = Text::sentences({meaningOf(rule.origin), citationOf(info, rule)});
    body->addLayout(withOrigin(rule.origin, paragraph(provenance.toString(), Type::Small, Ink::Muted)));
    for (const Option& option : info.options)
        if (option.rules.contains(rule.id))
            addOption(body, option);
    bool hasCharts = false;
    for (const Chart& chart : info.charts) {
        if (chart.rule == rule.id) {
            addChart(body, chart, inForce.charts);
            hasCharts = true;
        }
    }
    if (hasCharts && editCharts)
        body->addLayout(row({new Button(words("Enter your own figures"), editCharts, Button::Look::Link), nullptr}));
    return card;
}

} // namespace adjutant::ui
