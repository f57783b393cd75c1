#include "phone/wire.h"

#include <QJsonArray>

namespace adjutant::phone {
namespace {

template <class Enum, std::size_t size>
QString wireName(Enum value, const std::array<const char*, size>& names) {
    return names.at(static_cast<std::size_t>(value));
}

/// Members, so that each can call the others whatever their order.
struct Wire {
    template <class Item>
    static QJsonArray of(const QList<Item>& items) {
        QJsonArray array;
        for (const Item& item : items)
            array << of(item);
        return array;
    }
    template <class Item>
    static QJsonValue of(const std::optional<Item>& item) {
        return item ? QJsonValue(of(*item)) : QJsonValue();
    }
    template <class Place>
    static QString of(const CardLine<Place>& line) {
        return line.text;
    }
    static QString of(const QString& text) { return text; }
    static QString of(Tone tone) { return wireName(tone, std::array{"plain", "good", "bad"}); }

    static QJsonObject of(const seat::Button& button) {
        return {{"token", button.token},
                {"label", button.label},
                {"warning", button.warning},
                {"primary", button.primary},
                {"on", button.on}};
    }
    static QJsonObject of(const view::Option& option) {
        return {{"label", option.label},
                {"hint", option.closedBecause.isEmpty() ? option.hint : option.closedBecause},
                {"closed", !option.closedBecause.isEmpty()},
                {"ticked", option.ticked}};
    }
    static QJsonObject of(const seat::Question& question) {
        return {{"token", question.token},
                {"kind", wireName(question.kind, std::array{"number", "choice", "picks", "words"})},
                {"label", question.label},
                {"hint", question.hint},
                {"answer", question.answer},
                {"lowest", question.lowest},
                {"highest", question.highest},
                {"isRoll", question.isRoll},
                {"fromBook", question.fromBook},
                {"options", of(question.options)}};
    }
    static QJsonObject of(const view::Party& party) {
        return {{"side", party.side},
                {"name", (party.tag + u' ' + party.name).trimmed()},
                {"note", party.note},
                {"factor", party.factor}};
    }
    static QJsonObject of(const view::Cell& cell) {
        return {{"side", cell.side},
                {"meaning", cell.initial.isEmpty() ? cell.meaning : cell.initial},
                {"text", cell.state == Box::State::Moot     ? QString("–")
                         : cell.state == Box::State::Filled ? cell.text
                                                            : QString()}};
    }
    static QJsonObject of(const std::pair<QString, QString>& figure) {
        return {{"label", figure.first}, {"value", figure.second}};
    }
    static QJsonObject of(const CardFigure& figure) { return of(std::pair(figure.label, figure.value)); }
    static QJsonObject of(const view::Row& row) {
        return {{"who", of(row.who)},     {"against", of(row.against)}, {"scores", of(row.scores)},
                {"cells", of(row.cells)}, {"result", row.result},       {"remark", row.remark},
                {"tone", of(row.tone)}};
    }
    static QJsonObject of(const view::Score& score) {
        return {{"side", score.side}, {"name", score.name}, {"score", score.score}, {"parts", score.parts}};
    }
    static QJsonObject of(const seat::Task& task) {
        return {{"id", task.id},
                {"stand", wireName(task.stand, std::array{"yours", "theirs", "later", "offered"})},
                {"begun", task.begun},
                {"concerns", task.concernsSeat},
                {"title", task.title},
                {"subtitle", task.subtitle},
                {"rows", of(task.rows)},
                {"row", task.row},
                {"scores", of(task.scores)},
                {"remark", task.remark},
                {"question", of(task.question)},
                {"assumptions", of(task.assumptions)},
                {"working", of(task.working)},
                {"buttons", of(task.buttons)}};
    }
    static QJsonObject of(const CounterFlag& flag) { return {{"text", flag.text}, {"tone", of(flag.tone)}}; }
    static QJsonObject of(const UnitLabel& unit) { return {{"id", unit.id}, {"tag", unit.tag}, {"name", unit.name}}; }
    static QJsonObject of(const seat::Piece& piece) {
        const Counter& counter = piece.counter;
        return {{"id", counter.id},
                {"tag", counter.tag},
                {"name", counter.name},
                {"figure", counter.figure()},
                {"flags", of(counter.flags)},
                {"characters", of(counter.characters)},
                {"against", piece.against.isEmpty() ? QString() : words("v %1", piece.against.join(", "))}};
    }
    static QJsonObject of(const seat::Group& group) {
        return {{"name", group.label.name}, {"state", group.label.state}, {"player", group.label.player},
                {"own", group.own},         {"pieces", of(group.pieces)}, {"lost", of(group.lost)}};
    }
    static QJsonObject of(const seat::Army& army) {
        int strength = 0;
        int start = 0;
        for (const seat::Group& group : army.commands) {
            strength += group.label.strength;
            start += group.label.startStrength;
        }
        QStringList gauges;
        for (const BoardGauge& gauge : army.label.gauges)
            gauges << gauge.spoken();
        return {{"name", army.label.name},
                {"strength", strength},
                {"start", start},
                {"gauges", of(gauges)},
                {"commands", of(army.commands)}};
    }
    static QJsonObject of(const seat::Card& card) {
        const UnitCard& unit = card.unit;
        return {{"id", unit.counter.id},
                {"side", unit.counter.side},
                {"name", unit.counter.full()},
                {"belongsTo", unit.belongsTo},
                {"strength", unit.strength},
                {"flags", of(unit.counter.flags)},
                {"characters", of(unit.counter.characters)},
                {"profile", of(unit.profile)},
                {"figures", of(unit.figures)},
                {"rules", of(unit.specialRules)},
                {"enemies", of(unit.enemies)},
                {"company", of(unit.company)},
                {"notes", of(unit.notes)},
                {"history", of(unit.history)},
                {"rulings", of(card.rulings)},
                {"losses", of(card.losses)},
                {"statuses", of(card.statuses)},
                {"note", card.note},
                {"privateNote", card.privateNote},
                {"photograph", card.photograph}};
    }
    static QJsonObject of(const view::Said& said) {
        return {{"side", said.side},
                {"headline", said.headline},
                {"instruction", said.instruction},
                {"footnote", said.footnote}};
    }
    static QJsonObject of(const view::LogLine& line) {
        return {{"dice", line.dice}, {"text", line.text}, {"corrected", line.corrected}};
    }
};

} // namespace

QJsonObject sent(const seat::View& view) {
    return {{"name", view.name},
            {"commands", view.commands},
            {"side", view.side},
            {"battle", view.battle},
            {"moment", view.moment},
            {"result", view.result},
            {"announcement", Wire::of(view.announcement)},
            {"tasks", Wire::of(view.tasks)},
            {"actions", Wire::of(view.actions)},
            {"next", Wire::of(view.next)},
            {"takeBack", Wire::of(view.takeBack)},
            {"note", view.note},
            {"reminders", Wire::of(view.reminders)},
            {"armies", QJsonArray{Wire::of(view.armies[0]), Wire::of(view.armies[1])}},
            {"card", Wire::of(view.card)},
            {"log", Wire::of(view.log)}};
}

QJsonObject phrases() {
    const QString slot = "%1";
    return {
        {"now", words("Now")},
        {"armies", words("Armies")},
        {"log", words("Log")},
        {"connecting", words("Looking for the laptop…")},
        {"behind", words("No answer from the laptop, so this may be out of date. Trying again…")},
        {"sending", words("Your tap has not been acknowledged yet. Trying again…")},
        {"noLink", words("This link does not open a seat")},
        {"noLinkHelp", words("It may have been revoked. On the laptop, choose Phones in the menu and scan your code.")},
        {"tooOften", words("Too much at once. Wait a moment, and tap again.")},
        {"tooLarge", words("That is too large to send")},
        {"failed", words("The laptop did not take that")},
        {"notAPicture", words("This phone cannot read that picture")},
        {"noteKept", words("The note is kept")},
        {"photographKept", words("The photograph is kept with the battle")},
        {"yours", words("Your roll")},
        {"yourAnswer", words("Your answer")},
        {"fromBook", words("From your book")},
        {"theirs", words("Waiting")},
        {"later", words("Comes later")},
        {"offered", words("As last time")},
        {"moreOfYours", words("More of yours: %1", slot)},
        {"others", words("Also open")},
        {"nothingDue", words("Nothing is due from you")},
        {"nothingDueHelp", words("To attack or take a loss, open a unit under Armies.")},
        {"nothingOpen", words("No ruling is open")},
        {"why", words("Why?")},
        {"assumed", words("Assumed")},
        {"actions", words("Actions")},
        {"reminders", words("Reminders")},
        {"done", words("Done")},
        {"nobody", words("Nobody")},
        {"cancel", words("Cancel")},
        {"back", words("Back")},
        {"dismiss", words("Dismiss")},
        {"otherNumber", words("From %1 to %2", slot, QString("%2"))},
        {"own", words("Yours: %1", slot)},
        {"lost", words("Lost")},
        {"soFar", words("So far")},
        {"notes", words("Notes")},
        {"losses", words("Losses")},
        {"status", words("Status…")},
        {"note", words("Note…")},
        {"noteText", words("Note")},
        {"noteForAll", words("For everybody")},
        {"noteForSide", words("For our side only")},
        {"photograph", words("Photograph")},
        {"emptyLog", words("Nothing has happened yet")},
        {"takenBack", words("This was taken back")}};
}

} // namespace adjutant::phone
