#pragma once

#include "model/table/view.h"

namespace adjutant {

/// A question that is answered by choosing among options, or by typing.
class Choosing {
public:
    explicit Choosing(Question question, const Value& answer = {});

    const Question& question() const { return question_; }
    bool hasOptions() const { return !all().isEmpty(); }
    qsizetype size() const { return shown_.size(); }

    /// Narrows the options to those that fit. A list of picks is not narrowed, since several tags may be typed.
    void search(const QString& typed, const QSet<QString>& hiddenUnits);
    void move(int step);
    /// The answer; or nothing if it only ticked one of several, or there is no such option.
    std::optional<Value> choose(int index);
    /// The same, for a click on the board.
    bool offers(const QString& id) const { return question_.indexOf(id) >= 0; }
    std::optional<Value> choose(const QString& id);
    /// What Enter takes, with that text typed. Throws an Error for text that is no answer.
    std::optional<Value> take(const QString& typed, const Battle& battle) const;

    view::Choices view(const QSet<QString>& hiddenUnits, const Battle& battle) const;

private:
    QList<Alternative> all() const;
    Value valueOf(const Alternative& option) const;

    Question question_;
    QList<Alternative> shown_;
    int current_ = -1;
    QStringList ticked_;
};

/// What a whole line answers, if it surely does: a word of a choice, tags for picks, a number.
std::optional<Value> answerIn(const Question& question, const QString& typed, const Battle& battle);

/// The units that a tag names, or a range such as "e1..5". Nothing if one of them is not in the battle.
std::optional<UnitIds> unitsTagged(const Battle& battle, const QString& word);

} // namespace adjutant
