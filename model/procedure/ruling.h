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

    /// A box on the slate. Its default stands in while it is empty, and with none the run ends there. A list of picks
    /// that defaults to nobody may be left as it is. At the table, a choice of one is assumed.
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
    typename Q::Type fromBook(const Q& question, const ChartId& chart, const QString& cell) {
        return question.read(bookAnswer(question, chart, cell, Asking::Assume));
    }
    /// The same where other things may bear on the figure: the kept one is only offered.
    template <class Q>
    typename Q::Type confirmFromBook(const Q& question, const ChartId& chart, const QString& cell) {
        return question.read(bookAnswer(question, chart, cell, Asking::Suggest));
    }
    /// The players' own modifier (the fact `modifier`), added to the working.
    int ownModifier();
    /// For house rules: the next ownModifier() calls `modifiers` too, which adds its own lines to the working.
    void addToNextModifier(std::function<int()> modifiers) { houseModifiers_ = std::move(modifiers); }

    template <class Q>
    typename Q::Type option(const Q& question) const {
        return question.in(options_);
    }
    /// A Base figure. If the players changed it, the working says so.
    Value chart(const ChartId& id, const QString& cell);
    const Charts& charts() const { return charts_; }

    /// The total or the successes. A call for no dice takes none. Keys are unique in a ruling: see scope().
    int roll(const Dice& dice) { return rollInFull(dice).value; }
    Roll rollInFull(const Dice& dice);
    enum class Margin : std::uint8_t { Ignored, Matters };
    /// Rolls against the dice's goal, and says by how much it passed or failed. At the table no dice are asked for a
    /// certain pass, nor for a certain failure unless its margin matters.
    bool test(const Dice& dice, Margin margin = Margin::Ignored);
    /// A handful of dice, of which a slate asks only the end: the wounds, the hits. `steps` rolls it die by die, for
    /// the command line, the odds, the program's dice and players who want it so. It must give a count for each of
    /// `ends`, and change nothing. Give each end its highest possible count, so that one that must be 0 is not asked.
    QList<int> handful(const QList<Count>& ends, const std::function<QList<int>()>& steps);
    int handful(const Count& end, const std::function<int()>& steps);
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
    void verdict(const Text& text, Tone tone = Tone::Plain, const Text& remark = {});
    void heading(const Text& heading, const Text& subheading = {});
    /// Starts a part of a long ruling. The window then shows this part's working, and folds the earlier away.
    void stage(const Text& name);
    void show(Diagram diagram) { outcome_.diagram = std::move(diagram); }
    /// Called later and perhaps on another thread, so it must capture by value.
    void forecast(std::function<QList<Forecast>()> forecasts) { outcome_.forecasts = std::move(forecasts); }

    /// Whether a slate is being made. The next four do nothing otherwise.
    bool isAhead() const { return mode_.ahead; }
    /// Starts a row of the slate. A ruling that starts none gets one for its subject.
    void row(Row row);
    void score(SideScore score);
    /// "As it stands the Gauls lose by 7".
    void soFar(const Text& text);
    /// Ends the run if a box so far is empty, so that consequences are not asked for before their cause is known.
    void awaitBoxes();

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
    virtual void keepBookFigure(const ChartId& /*chart*/, const QString& /*cell*/, const Value& /*value*/) {}
    virtual bool goOnRegardless(const Text& /*warning*/) { return false; }
    virtual QString rollingSide() const { return {}; }
    bool resultsOnly() const { return mode_.resultsOnly; }
    bool isScoped() const { return !prefix_.isEmpty(); }

private:
    enum class Asking : std::uint8_t { Stop, Suggest, Assume, Optional };
    struct OpenHandful {
        QString key;
        qsizetype firstRoll = 0;
    };

    QString scoped(const QString& key) const { return prefix_.isEmpty() ? key : prefix_ + key; }
    Question scoped(const Question& question) const;
    Value answerTo(const Question& question, Asking asking);
    void addBox(Box box);
    bool isWanting() const;
    std::optional<Roll> givenRoll(const Dice& asked) const;
    std::optional<QList<int>> rolledHandful(const QList<Count>& ends, const std::function<QList<int>()>& steps);
    Value bookAnswer(Question question, const ChartId& chart, const QString& cell, Asking onceKept);
    Value reported(const Question& question, const Value& value);
    void checkFacts(const QList<Question>& declared) const;
    void addReason(Cite cite, const Text& text, const Text& amount);

    const Fields& options_;
    const Charts& charts_;
    const Answers& answers_;
    RunMode mode_;
    Fields known_;
    QString prefix_;
    std::optional<OpenHandful> handful_;
    std::function<int()> houseModifiers_;
    bool readingBook_ = false;
    Outcome outcome_;
};

} // namespace adjutant
