#include "tests/support/model/tapper.h"

namespace adjutant::test {
namespace {

Value anyAnswerTo(const seat::Question& question, std::mt19937_64& engine) {
    using Kind = seat::Question::Kind;
    const auto below = [&](qsizetype bound) { return static_cast<int>(engine() % std::max<qsizetype>(1, bound)); };
    if (question.kind == Kind::Number)
        return question.lowest + below(std::min(12, question.highest - question.lowest + 1));
    if (question.kind == Kind::Choice)
        return below(question.options.size());
    if (question.kind == Kind::Picks)
        return below(3) == 0 ? QStringList{QString::number(below(question.options.size()))} : QStringList();
    return "4";
}

QList<seat::Button> buttonsIn(const seat::View& view) {
    if (view.card)
        return view.card->rulings + view.card->losses + view.card->statuses;
    QList<seat::Button> buttons = view.actions;
    for (const seat::Task& task : view.tasks)
        buttons << task.buttons;
    for (const auto& button : {view.next, view.takeBack})
        if (button)
            buttons << *button;
    return buttons;
}

} // namespace

QList<seat::Task> Tapper::owed() const {
    QList<seat::Task> tasks = view().tasks;
    tasks.removeIf([](const seat::Task& each) { return each.stand != seat::Task::Stand::Yours; });
    return tasks;
}

seat::Task Tapper::task(const QString& about) const {
    const auto names = [&](const view::Row& row) { return row.who.tag == about || row.against.tag == about; };
    for (const seat::Task& each : owed())
        if (each.title.contains(about) || std::ranges::any_of(each.rows, names))
            return each;
    throw std::logic_error((viewer_.id() + " owes nothing about " + about).toStdString());
}

void Tapper::tap(const QString& token, const Value& answer, const QString& card) const {
    table_.tap(viewer_, {token, answer, UnitId(card)});
}

void Tapper::answer(const Value& answer, const QString& about) const {
    const seat::Question question = task(about).question.value();
    const auto option = std::ranges::find_if(
        question.options, [&](const view::Option& each) { return each.label.contains(answer.toString()); });
    const bool isOption = answer.type() == Value::Type::String && !question.options.isEmpty();
    tap(question.token, isOption ? Value(static_cast<int>(option - question.options.begin())) : answer);
}

void Tapper::press(const QString& label, const QString& card) const {
    QStringList labels;
    for (const seat::Button& button : buttonsIn(view(card))) {
        if (button.label.contains(label)) {
            tap(button.token, {}, card);
            return;
        }
        labels << button.label;
    }
    throw std::logic_error(("no " + label + " among " + labels.join(", ")).toStdString());
}

bool Tapper::playOwed(std::mt19937_64& engine) const {
    const QList<seat::Task> tasks = owed();
    if (tasks.isEmpty())
        return false;
    if (const auto& question = tasks.first().question)
        tap(question->token, anyAnswerTo(*question, engine));
    else
        tap(tasks.first().buttons.value(0).token);
    return true;
}

void Tapper::tapAnything(std::mt19937_64& engine) const {
    const ChunkedList<Unit>& units = table_.battle().units;
    const QString card = engine() % 2 == 0 ? UnitId() : units[static_cast<qsizetype>(engine() % units.size())].id;
    const seat::View seen = view(card);
    QList<seat::Tap> taps;
    for (const seat::Button& button : buttonsIn(seen))
        taps << seat::Tap{button.token};
    for (const seat::Task& each : seen.card ? QList<seat::Task>() : seen.tasks)
        for (const seat::Question& question :
             each.question ? QList{*each.question} + each.assumptions.mid(0, 2) : each.assumptions.mid(0, 2))
            taps << seat::Tap{question.token, anyAnswerTo(question, engine)};
    if (taps.isEmpty())
        return;
    const seat::Tap chosen = taps[static_cast<qsizetype>(engine() % taps.size())];
    tap(chosen.token, chosen.answer, card);
}

} // namespace adjutant::test
