// Where a key goes: to quick entry, a prompt, a card, or else the slate.
#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/battle/table_actions.h"
#include "model/table/desk.h"
#include "model/table/orders.h"

#include <algorithm>

namespace adjutant {

using ask::Key;

namespace {

/// Lists have the likeliest first, so the row that lists a unit earliest is most likely the one that is meant.
qsizetype placeAmongPicks(const Question& question, const Value& picked) {
    const qsizetype place = question.indexOf(picked.toList().value(0));
    const bool isOpen = place >= 0 && question.alternatives[place].closedBecause.isEmpty();
    return isOpen ? place : std::numeric_limits<qsizetype>::max();
}

} // namespace

void Desk::on(const ask::Type& type) {
    for (const QChar key : type.text) {
        catchUp();
        this->type(key);
        upToDate_ = false;
    }
}

void Desk::type(QChar key) {
    const Card* card = std::get_if<Card>(&state_.aside);
    const bool isForSlate = (key >= u'0' && key <= u'9') || key == u'+' || key == u'-' || key == u' ';
    if (state_.line.isOpen) {
        on(ask::EditLine{state_.line.text + key});
    } else if (state_.prompt) {
        if (state_.prompt->ignoresDigits && isForSlate)
            warn(msg("Digits wait until this is answered: %1", state_.prompt->choosing.question().label));
        else if (state_.prompt->numbered && state_.prompt->text.isEmpty() && key.isDigit())
            answerPrompt(state_.prompt->choosing.choose(key == u'0' ? 9 : key.digitValue() - 1));
        else if (key == u' ' && state_.prompt->text.isEmpty())
            answerPrompt(state_.prompt->choosing.question().kind == AnswerKind::Picks
                             ? state_.prompt->choosing.choose(-1)
                             : std::nullopt);
        else
            on(ask::EditLine{state_.prompt->text + key});
    } else if (card && (key == u'-' || key == u'+')) {
        on(ask::Order{{{key == u'-' ? action::lose : action::recover, card->unit, {.facts = {{"amount", 1}}}}}});
    } else if (card) {
        if (!key.isLetter())
            return;
        on(ask::OfferActions{card->unit});
        on(ask::EditLine{key});
    } else if (!isForSlate) {
        state_.aside = {};
        on(ask::EditLine{key == u'/' ? QString() : QString(key)});
    } else if (std::holds_alternative<std::monostate>(state_.aside)) {
        keyOnSlate(key);
    }
}

void Desk::on(const ask::EditLine& edit) {
    const QString text = edit.text.left(limits::textLength);
    if (state_.prompt && !state_.line.isOpen) {
        state_.prompt->text = text;
        state_.prompt->choosing.search(text, battle().hiddenUnits());
        return;
    }
    state_.aside = {};
    state_.line = {.isOpen = true, .text = text};
    readLine();
}

void Desk::readLine() {
    Line& line = state_.line;
    line.reading = readQuickEntry(rules(), battle(), line.text);
    // The question at the cursor has the first claim on a line, and then a list of picks that was left as it is.
    QList<const Slot*> open;
    if (const Slot* slot = slotAtCursor(); slot && !slot->takesDigits())
        open << slot;
    for (const Slot& slot : std::as_const(slate_.boxes))
        if (slot.box.question && slot.box.question->kind == AnswerKind::Picks && slot.state != Box::State::Filled)
            open << &slot;
    std::stable_partition(open.begin(), open.end(),
                          [this](const Slot* slot) { return slot->ruling == rulingAtCursor(); });
    struct Claim {
        const Slot* slot;
        Value value;
    };
    QList<Claim> claims;
    for (const Slot* slot : std::as_const(open)) {
        const Question& question = *slot->box.question;
        const Procedure& procedure = *rules().findProcedure(slate_.rulings[slot->ruling].request().procedure);
        auto value = answerByWord(procedure, question.key, line.text);
        if (!value)
            value = answerIn(question, line.text, battle());
        if (value && std::ranges::count(claims, slot, &Claim::slot) == 0)
            claims << Claim{slot, *value};
    }
    if (cursor_ < 0)
        std::ranges::stable_sort(
            claims, {}, [](const Claim& claim) { return placeAmongPicks(*claim.slot->box.question, claim.value); });
    // A distance is no part of a tag.
    if (!claims.isEmpty() && claims.first().slot->kind == Slot::Kind::Words && line.text.front().isDigit())
        line.reading.suggestions.clear();
    for (const auto& [slot, value] : std::as_const(claims)) {
        const Question& question = *slot->box.question;
        Request request = slate_.rulings[slot->ruling].request();
        request.answers.facts.insert(question.key, value);
        line.reading.suggestions.insert(
            line.answers.size(),
            {Suggestion::Kind::Answer, msg("%1 → %2", question.label, question.describe(value)), line.text, {request}});
        line.reading.certain = true;
        line.answers << slot->id;
    }
    line.current = line.reading.certain ? 0 : -1;
}

void Desk::pressInLine(Key key) {
    Line& line = state_.line;
    const int count = static_cast<int>(line.reading.suggestions.size());
    if (key == Key::Escape || (line.text.trimmed().isEmpty() && (key == Key::Enter || key == Key::Backspace))) {
        line = {};
    } else if (key == Key::Backspace) {
        on(ask::EditLine{line.text.chopped(1)});
    } else if (count == 0) {
        return;
    } else if (key == Key::Enter && line.current < 0) {
        warn(msg("Which do you mean? Choose with ↓ and Enter."));
    } else if (key == Key::Enter) {
        takeSuggestion(line.current);
    } else if (key == Key::Tab) {
        on(ask::EditLine{line.reading.suggestions[std::max(0, line.current)].completion});
    } else if (key == Key::Down || key == Key::Up) {
        line.current = key == Key::Down ? (line.current + 1) % count : (std::max(0, line.current) + count - 1) % count;
    }
}

void Desk::takeSuggestion(int index) {
    const Line line = std::exchange(state_.line, {});
    const Suggestion& suggestion = line.reading.suggestions[index];
    switch (suggestion.kind) {
    case Suggestion::Kind::Action:
        on(ask::Order{suggestion.requests});
        break;
    case Suggestion::Kind::Unit:
        on(ask::EditLine{suggestion.completion});
        break;
    case Suggestion::Kind::Card:
        closeAsides();
        state_.aside = Card{UnitId(suggestion.completion.trimmed())};
        break;
    case Suggestion::Kind::Answer:
        if (const int place = slate_.placeOf(line.answers[index]); place >= 0)
            answer(slate_.boxes[place], suggestion.requests.first().answers.facts.value(line.answers[index].box));
        break;
    case Suggestion::Kind::Note:
        session_.note(line.text.trimmed());
        break;
    }
}

void Desk::pressInPrompt(Key key) {
    Prompt& open = *state_.prompt;
    if (key == Key::Escape)
        state_.prompt.reset();
    else if (key == Key::Backspace)
        on(ask::EditLine{open.text.left(open.text.size() - 1)});
    else if (key == Key::Enter)
        answerPrompt(open.choosing.take(open.text, battle()));
    else
        open.choosing.move(key == Key::Up || key == Key::Left ? -1 : 1);
}

void Desk::answerPrompt(const std::optional<Value>& answer) {
    if (answer)
        std::exchange(state_.prompt, {})->answered(*answer);
}

void Desk::on(const ask::Press& press) {
    if (state_.line.isOpen) {
        pressInLine(press.key);
    } else if (state_.prompt) {
        pressInPrompt(press.key);
    } else if (std::holds_alternative<std::monostate>(state_.aside)) {
        pressOnSlate(press.key);
    } else if (press.key == Key::Escape || press.key == Key::Enter) {
        const QList<view::Action> buttons = noticeView({}).value_or(view::Notice()).buttons;
        const auto primary = std::ranges::find(buttons, true, &view::Action::primary);
        state_.aside = {};
        if (press.key == Key::Enter && primary != buttons.end())
            take(primary->command);
    }
}

void Desk::on(const ask::Choose& choose) {
    if (choose.index < 0)
        return;
    if (state_.line.isOpen) {
        if (choose.index < state_.line.reading.suggestions.size())
            takeSuggestion(choose.index);
    } else if (state_.prompt) {
        answerPrompt(state_.prompt->choosing.choose(choose.index));
    } else if (const auto chosen = state_.choosing ? state_.choosing->choose(choose.index) : std::nullopt) {
        answer(*slotAtCursor(), *chosen);
    }
}

} // namespace adjutant
