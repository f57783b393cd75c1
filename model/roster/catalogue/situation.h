#pragma once

#include "model/lists/army_list.h"
#include "model/roster/catalogue/tree.h"

#include <optional>

/// A catalogue's modifiers are small programs, and a list holds only figures. So each is run in an imagined army, and
/// run again for each answer to whatever it asks of that army. What comes out is a few cases, each with its figure.
namespace adjutant::roster::catalogue {

/// What the ids in conditions have become.
struct Meanings {
    const Tree& tree;
    QList<lists::Variant> variants;
    /// The place among them of the one that an id stands for.
    QHash<QString, qsizetype> variantOf;
    /// Every army has one of each: its catalogue, or its only kind of force.
    QSet<QString> given;
    /// The list's entries, categories and kinds of option that an id stands for. No army has any of an id that is not
    /// here.
    QHash<QString, QStringList> inList;
    /// Those of the list's ids of which an army has one at most.
    QSet<QString> single;
    qint64 steps = 0;

    /// Throws an Error once the work is past the limit.
    void spend(qsizetype work = 1);
};

/// What a run has asked that was not settled.
struct Doubt {
    enum class Kind : std::uint8_t { Has, Variant, Points };
    Kind kind = Kind::Has;
    QString id; ///< in the list; of a variant, its set
    int points = 0;
};

/// An army, and a unit in it, of which only some things are settled. The rest get their usual answer: no, the first
/// variant, the fewest points. A figure is empty if it depends on what a list cannot say, such as a count of units.
class Situation {
public:
    explicit Situation(Meanings& meanings) : meanings_(&meanings) {}

    /// The unit has so many of it, and has whatever it is in.
    Situation with(const Item& item, int number = 1) const;
    /// Conditions on the unit's own options become doubts. Otherwise they cannot be answered.
    Situation withOpenOptions() const;
    /// The unit has only what it must have, and what with() gives it.
    Situation bare() const;

    /// `at` is the item that holds the modifiers, and null for a force or a category.
    std::optional<bool> holds(const Test& test, const Item* at);
    std::optional<double> figure(double start, const QString& field, const QList<Modifier>& modifiers, const Item* at);
    std::optional<bool> isHidden(bool start, const QList<Modifier>& modifiers, const Item* at);
    /// The bound that it sets, which is `countless` for a maximum that is lifted.
    std::optional<double> bound(const Constraint& constraint, const QList<Modifier>& modifiers, const Item* at);
    /// In one of whatever it is in, as few as there can be unless with() says otherwise.
    int numberOf(const Item& item);
    /// Whether the unit has it for certain.
    bool includes(const Item& item) const {
        return item.part != Part::None && (item.least > 0 || numbers_.contains(&item));
    }
    bool isVariant(const QString& id);

    /// The first that was met.
    const std::optional<Doubt>& doubt() const { return doubt_; }
    /// Takes on the doubt of a copy that was run in its stead.
    void adopt(const Situation& copy) { doubt_ = doubt_ ? doubt_ : copy.doubt_; }
    /// Those whose number numberOf() had to assume.
    const QList<const Item*>& assumed() const { return assumed_; }
    /// A copy for each answer, the usual one first.
    QList<Situation> forks(const Doubt& doubt) const;
    /// Adds that the answer is one of these, which are places in forks().
    void narrow(lists::Condition& when, const Doubt& doubt, const QList<qsizetype>& answers) const;

private:
    enum class Options : std::uint8_t { Unknown, Open, Bare };
    struct Range {
        double least = 0;
        double most = 0;
    };

    bool has(const QString& listId);
    bool reaches(double points);
    QStringList variantsIn(const QString& set) const;
    const Item* scopeOf(const Query& query, const Item* at);
    bool isInstance(const Query& query, const Item* at);
    std::optional<bool> compare(const Test& test, const Item* at);
    Range rangeOf(const Item& item, bool isExact);
    bool mentions(const Item& item, const Query& query);
    Range countIn(const Item& scope, const Query& query, double enough, bool inMatch = false);
    Range countInArmy(const Query& query, const Item* at);
    Range count(const Query& query, const Item* at, double enough);
    std::optional<double> timesOf(const Repeat& repeat, const Item* at);

    Meanings* meanings_;
    Options options_ = Options::Unknown;
    QHash<const Item*, int> numbers_;
    QHash<QString, bool> has_;
    QHash<QString, QString> variants_;
    lists::Span points_;
    std::optional<Doubt> doubt_;
    QList<const Item*> assumed_;
};

template <class Result>
struct Case {
    lists::Condition when;
    Result result;

    bool operator==(const Case&) const = default;
};

/// Cases that exclude each other and leave nothing out, the usual one first. None if it would take over `runs` runs.
template <class Run>
auto casesOf(const Situation& start, const Run& run, int& runs)
    -> QList<Case<decltype(run(std::declval<Situation&>()))>> {
    Situation situation = start;
    const auto result = run(situation);
    using Cases = QList<Case<std::remove_const_t<decltype(result)>>>;
    const std::optional<Doubt> doubt = situation.doubt();
    if (!doubt)
        return {{{}, result}};
    QList<std::pair<Cases, QList<qsizetype>>> outcomes;
    const QList<Situation> forks = start.forks(*doubt);
    for (qsizetype answer = 0; answer < forks.size(); ++answer) {
        const Cases cases = --runs < 0 ? Cases() : casesOf(forks[answer], run, runs);
        if (cases.isEmpty())
            return {};
        auto same = outcomes.begin();
        while (same != outcomes.end() && same->first != cases)
            ++same;
        (same == outcomes.end() ? outcomes.emplace_back(cases, QList<qsizetype>()) : *same).second << answer;
    }
    Cases all;
    for (auto& [cases, answers] : outcomes) {
        for (auto& each : cases)
            if (outcomes.size() > 1)
                start.narrow(each.when, *doubt, answers);
        all += cases;
    }
    return all;
}

template <class Run>
auto casesOf(const Situation& start, const Run& run) {
    int runs = 400;
    return casesOf(start, run, runs);
}

} // namespace adjutant::roster::catalogue
