#include "widgets/table/due_list.h"

#include "model/dice/dice_source.h"

namespace adjutant::ui {
namespace {

constexpr int fewestForAGrid = 3;
constexpr int mostInTheGrid = 27;
constexpr int mostOthers = 8;

QString scoreOf(const Dice& dice) {
    if (dice.goal.isSet())
        return dice.goal.kind == Goal::Kind::AtMost ? words("≤%1", dice.goal.score) : words("%1+", dice.goal.score);
    const QString die =
        dice.die == Die::Average ? words("Av##the average die") : words("D%1", facesOf(dice.die).size());
    return dice.count == 1 ? die : QString::number(dice.count) + die;
}

/// A melee has too many names for a cell, so it goes by its tags.
Text cellTitle(const Battle& battle, const RecordId& subject) {
    const auto fight = std::ranges::find(battle.engagements, subject, &Engagement::id);
    if (fight == battle.engagements.end())
        return battle.labelOf(subject);
    std::array<QStringList, 2> tags;
    for (const UnitId& id : fight->units)
        tags.at(battle.sideOf(id) == battle.sideOf(fight->units.first()) ? 0 : 1) << battle.unit(id).tag;
    return msg("%1 against %2", tags[0].join(u' '), tags[1].join(u' '));
}

} // namespace

DueList::DueList(const Table& table)
    : table_(table), caption_(caption({})), grid_(new ButtonSet(2)), gridActions_(new ButtonSet(4)),
      others_(new ButtonSet) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{caption_, grid_, gridActions_, others_})
        layout->addWidget(part);
}

QList<DueList::Test> DueList::likeTests(const QString& procedure) const {
    const QList<Due>& dues = table_.battle().dues;
    if (std::ranges::count(dues, procedure, &Due::procedure) < fewestForAGrid)
        return {};
    QList<Test> tests;
    for (const Due& due : dues) {
        if (due.procedure != procedure)
            continue;
        const Request request = table_.session.resumed(Request::forDue(due));
        const Outcome outcome = table_.session.preview(request, {.interactive = true, .resultsOnly = true}).outcome;
        if (outcome.dice && outcome.rolls.isEmpty())
            tests << Test{request, *outcome.dice};
    }
    return tests.size() < fewestForAGrid ? QList<Test>() : tests;
}

void DueList::present(const std::optional<Request>& open) {
    const Battle& battle = table_.battle();
    const RuleSet& rules = table_.session.rules();
    const QSet<QString> hidden = battle.hiddenUnits();
    const auto item = [&](const Request& request, const Text& title) {
        return ButtonSet::Item{.title = title.toString(hidden),
                               .action = [this, request] { onOpen(request); },
                               .chosen = open && isSameRuling(*open, request),
                               .tip = title.toString(hidden)};
    };
    const QString procedure = open && open->due != 0 ? open->procedure : battle.dues.value(0).procedure;
    const QList<Test> tests = likeTests(procedure);
    QList<ButtonSet::Item> cells;
    QSet<int> inGrid;
    for (const Test& test : tests) {
        inGrid << test.request.due;
        if (cells.size() < mostInTheGrid) {
            cells << item(test.request, battle.labelOf(test.request.subject));
            cells.last().title = cellTitle(battle, test.request.subject).toString(hidden);
            cells.last().detail = hidden.contains(test.request.subject) ? QString() : scoreOf(test.dice);
        }
    }
    grid_->setItems(cells, 3);

    QList<ButtonSet::Item> actions;
    if (!tests.isEmpty())
        actions << ButtonSet::Item{.title = words("Roll the rest"),
                                   .action = [this, tests] { rollTheRest(tests); },
                                   .key = Qt::CTRL | Qt::SHIFT | Qt::Key_R};
    if (!tests.isEmpty() && std::ranges::all_of(tests, [](const Test& test) {
            return test.dice.goal.isSet() && test.dice.use == DiceUse::Sum;
        }))
        actions << ButtonSet::Item{.title = words("All passed except…"),
                                   .action = [this, tests] { passAllExcept(tests); },
                                   .key = Qt::CTRL | Qt::Key_P};
    gridActions_->setItems(actions);

    QList<Request> waiting;
    for (const Due& due : battle.dues)
        if (!inGrid.contains(due.id))
            waiting << Request::forDue(due);
    QList<ButtonSet::Item> others;
    for (const Request& request : waiting.mid(0, mostOthers))
        others << item(request, describe(rules, battle, request.procedure, request.subject));
    if (waiting.size() > mostOthers)
        others << item(waiting[mostOthers], msg("%1 more…", waiting.size() - mostOthers));
    for (const Request& draft : table_.session.drafts())
        if ((draft.due == 0 || draft.corrects != 0) && !(open && isSameRuling(*open, draft)))
            others << item(draft, msg("Parked: %1", describe(rules, battle, draft.procedure, draft.subject)));
    others_->setItems(others);

    caption_->setText(
        (tests.isEmpty() ? words("Due now")
                         : words("Due now: %1 × %2", tests.size(), describe(rules, battle, ProcedureId(procedure), {})))
            .toUpper());
    setHidden(cells.isEmpty() && others.isEmpty());
}

void DueList::rollTheRest(const QList<Test>& tests) const {
    Roller roller;
    QList<Request> requests;
    for (const Test& test : tests) {
        requests << test.request;
        requests.last().answers.rolls =
            table_.session.preview(test.request, {.interactive = true, .dice = &roller}).outcome.rolls;
    }
    table_.act([&] { table_.session.resolveAll(requests); });
}

void DueList::passAllExcept(const QList<Test>& tests) const {
    QStringList subjects;
    for (const Test& test : tests)
        subjects << test.request.subject;
    subjects.removeDuplicates();
    const Picks question = Picks("failed", msg("Who did not pass?"))
                               .hinted(msg("The others are logged as passed. These stay due, for their numbers."))
                               .among(table_.battle().choices(subjects));
    onAsk(question, [this, tests](const Value& failed) {
        QList<Request> passed;
        for (const Test& test : tests) {
            if (failed.toList().contains(test.request.subject))
                continue;
            passed << test.request;
            passed.last().answers.give(Roll::waived(test.dice));
        }
        table_.act([&] { table_.session.resolveAll(passed); });
    });
}

} // namespace adjutant::ui
