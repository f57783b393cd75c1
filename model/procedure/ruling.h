#pragma once

#include "model/procedure/charts.h"
#include "model/procedure/outcome.h"

namespace adjutant {

/// What a procedure talks to. A procedure is straight-line code: when it asks for something that has no answer yet,
/// the run stops there, and starts again from the top once the answer is in. So it must have no other effect.
class Ruling {
public:
    Ruling(const Fields& options, const Charts& charts, const Answers& answers, RunMode mode);
    Ruling(const Ruling&) = delete;
    Ruling& operator=(const Ruling&) = delete;
    virtual ~Ruling() = default;

    /// Runs `procedure` as far as it goes. `declared` are the facts that it may be given.
    Outcome run(const QList<Question>& declared, const std::function<void()>& procedure);

    /// Stops to ask at the table, with the default ready under Enter.
    template <class Q>
    typename Q::Type ask(const Q& question) {
        return question.read(answerTo(question, Asking::Stop));
    }
    /// Takes the default without stopping, and shows it as a switch that the players can change. Saves a key.
    template <class Q>
    typename Q::Type assume(const Q& question) {
        return question.read(answerTo(question, Asking::Assume));
    }
    /// A fact that may be absent.
    template <class Q>
    std::optional<typename Q::Type> maybe(const Q& question) {
        const Value value = answerTo(question, Asking::Optional);
        return value.isNone() ? std::nullopt : std::optional(question.read(value));
    }
    /// Fills in a fact that the battle knows, so that it is neither asked nor shown. A given answer still wins.
    template <class Q>
    void know(const Q& question, const typename Q::Type& answer) {
        known_.insert(scoped(question.key), question.write(answer));
    }
    void know(const Fields& facts);
    /// A Book figure: asked once, then kept in the battle's chart and assumed.
    template <class Q>
    typename Q::Type fromBook(const Q& question, const QString& chart, const QString& cell) {
        return question.read(bookAnswer(question, chart, cell, Asking::Assume));
    }
    /// The same where other things may bear on the figure: the kept one is only offered.
    template <class Q>
    typename Q::Type confirmFromBook(const Q& question, const QString& chart, const QString& cell) {
        return question.read(bookAnswer(question, chart, cell, Asking::Stop));
    }
    /// The players' own modifier (the fact `modifier`), added to the working.
    int ownModifier();

    template <class Q>
    typename Q::Type option(const Q& question) const {
        return question.in(options_);
    }
    /// A Base figure. If the players changed it, the working says so.
    Value chart(const QString& id, const QString& cell);
    const Charts& charts() const { return charts_; }

    /// The total or the successes. A call for no dice takes none. Keys are unique in a ruling: see scope().
    int roll(const Dice& dice) { return rollInFull(dice).value; }
    Roll rollInFull(const Dice& dice);
    /// Rolls against the dice's goal, and says by how much it passed or failed.
    bool test(const Dice& dice);
    /// Promises that, of the dice so far, only these numbers bear on what follows, so that the odds can merge branches.
    void dependsOnlyOn(std::initializer_list<int> state);

    /// Gives a result. Go on with the value returned: the players may have overruled it.
    template <class Q>
    typename Q::Type report(const Q& question, const typename Q::Type& value) {
        return question.read(reported(question, question.write(value)));
    }
    /// Reports `allowed`, or `whyNot` as a reason. In a battle the players are warned, and may go on regardless.
    bool allow(bool allowed, Cite cite, const Text& whyNot);
    /// For facts that contradict each other.
    [[noreturn]] static void refuse(const Text& why);

    void because(Cite cite, const Text& text);
    /// These add a line with its number to the working, and return the number.
    int figure(Cite cite, int amount, const Text& text);
    int modifier(Cite cite, int amount, const Text& text);
    /// What the last roll meant.
    void verdict(const Text& text, Tone tone = Tone::Plain);
    void heading(const Text& heading, const Text& subheading = {});
    /// Starts a part of a long ruling. The window then shows this part's working, and folds the earlier away.
    void stage(const Text& name);
    void show(Diagram diagram) { outcome_.diagram = std::move(diagram); }
    /// Called later and perhaps on another thread, so it must capture by value.
    void forecast(std::function<QList<Forecast>()> forecasts) { outcome_.forecasts = std::move(forecasts); }

    /// While it lives, keys of facts, dice and results are "name/key", so that a step can be used again.
    class [[nodiscard]] Scope {
    public:
        Scope(Ruling& ruling, const QString& name);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { ruling_.prefix_.truncate(outerLength_); }

    private:
        Ruling& ruling_;
        qsizetype outerLength_;
    };
    Scope scope(const QString& name) { return {*this, name}; }

    /// The fact that ownModifier() reads. Every procedure takes it.
    static const Count& modifierFact();

protected:
    virtual void keepBookFigure(const QString& /*chart*/, const QString& /*cell*/, const Value& /*value*/) {}
    virtual bool goOnRegardless(const Text& /*warning*/) { return false; }
    virtual QString rollingSide() const { return {}; }
    bool resultsOnly() const { return mode_.resultsOnly; }

private:
    enum class Asking : std::uint8_t { Stop, Assume, Optional };

    QString scoped(const QString& key) const { return prefix_.isEmpty() ? key : prefix_ + key; }
    Question scoped(const Question& question) const;
    Value answerTo(const Question& question, Asking asking);
    Value bookAnswer(Question question, const QString& chart, const QString& cell, Asking onceKept);
    Value reported(const Question& question, const Value& value);
    void checkFacts(const QList<Question>& declared) const;
    void addReason(Cite cite, const Text& text, const Text& amount);

    const Fields& options_;
    const Charts& charts_;
    const Answers& answers_;
    RunMode mode_;
    Fields known_;
    QString prefix_;
    Outcome outcome_;
};

} // namespace adjutant
