#include "tests/support/model/typist.h"

#include "model/table/telling.h"
#include "model/table/view_text.h"

#include <map>

namespace adjutant::test {

int Typist::keys(const QString& typed) {
    using ask::Key;
    using ask::Press;
    static const std::map<QString, TableCommand> named{{"\n", Press{Key::Enter}},
                                                       {"\t", Press{Key::Tab}},
                                                       {"\b", Press{Key::Backspace}},
                                                       {"{Esc}", Press{Key::Escape}},
                                                       {"{Left}", Press{Key::Left}},
                                                       {"{Right}", Press{Key::Right}},
                                                       {"{Up}", Press{Key::Up}},
                                                       {"{Down}", Press{Key::Down}},
                                                       {"{PgDown}", ask::Next()},
                                                       {"{Undo}", ask::Undo()},
                                                       {"{Redo}", ask::Redo()},
                                                       {"{Change}", ask::Change()},
                                                       {"{Modifier}", ask::AddModifier()},
                                                       {"{Overrule}", ask::Overrule()},
                                                       {"{Discard}", ask::Discard()},
                                                       {"{Roll}", ask::RollDice()},
                                                       {"{RollRest}", ask::RollDice{true}},
                                                       {"{PassAll}", ask::PassAllExcept()},
                                                       {"{DieByDie}", ask::ToggleDieByDie()}};
    const int before = count;
    for (qsizetype at = 0; at < typed.size(); ++count) {
        const QString key = typed.mid(at, typed[at] == u'{' ? typed.indexOf(u'}', at) - at + 1 : 1);
        at += key.size();
        table.send(key.size() > 1 || named.contains(key) ? named.at(key) : ask::Type{key});
    }
    return count - before;
}

std::string Typist::slate() const {
    const view::View seen = view();
    QStringList lines;
    if (seen.prompt) {
        lines << seen.prompt->heading << seen.prompt->choices.question;
        for (const view::Option& option : seen.prompt->choices.options)
            lines << option.label;
    } else if (seen.slate) {
        lines << seen.slate->title << seen.slate->subtitle;
        for (const QStringList& row : rowsOf(*seen.slate))
            lines << row.join(u' ').simplified();
        lines << linesUnder(*seen.slate);
    }
    return lines.join(u'\n').toStdString();
}

std::string Typist::announcement() const {
    return spoken(view().announcement).toStdString();
}

std::string Typist::warning() const {
    return view().warning.value_or(view::Warning()).text.toStdString();
}

} // namespace adjutant::test
