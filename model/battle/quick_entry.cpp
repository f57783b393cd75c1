#include "model/battle/quick_entry.h"

#include "model/base/folding.h"
#include "model/battle/table_actions.h"
#include "model/procedure/matching.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

constexpr int mostSuggestions = 6;
constexpr int shortestAbbreviation = 3;
constexpr int mostWordsInAnOutcome = 4;

/// What can be said of a unit.
struct Saying {
    QStringList words; ///< folded, the usual one first
    Text label;
    ProcedureId procedure;
    Fields facts;
};

QStringList wordsOf(const Text& text) {
    return folded(text.toString()).split(u' ', Qt::SkipEmptyParts);
}

QList<Saying> sayings(const RuleSet& rules) {
    QList<Saying> all{{wordsOf(msg("rally rallies rallied##quick entry")), msg("Rallied"), action::rally}};
    QList<Saying> denials;
    for (const StatusKind& kind : rules.info().statuses) {
        if (kind.id == status::merged)
            continue;
        const QStringList names = QStringList{folded(kind.name.toString()), kind.id} + wordsOf(kind.quickWords);
        QStringList denied;
        for (const QString& name : names)
            denied << folded(words("not %1##quick entry", name));
        all << Saying{names, kind.name, action::mark, {{"status", kind.id}}};
        denials << Saying{denied, msg("No longer marked “%1”", kind.name), action::unmark, {{"status", kind.id}}};
    }
    all << Saying{wordsOf(msg("reveal revealed##quick entry")), msg("Reveal"), action::reveal}
        << Saying{wordsOf(msg("arrive arrives##quick entry")), msg("Arrive"), action::arrive, {{"arrives", true}}};
    return all + denials;
}

class Reader {
public:
    Reader(const RuleSet& rules, const Battle& battle, const QString& typed)
        : rules_(rules), battle_(battle), typed_(typed.simplified()) {}

    QuickReading read() const {
        if (typed_.isEmpty())
            return {};
        static const QRegularExpression sum("^(.*?\\S)\\s*([-−–+=])\\s*([0-9]{1,4})$");
        if (const auto parts = sum.match(typed_); parts.hasMatch())
            return number(parts.captured(1), parts.captured(2).front(), parts.captured(3).toInt());
        const QStringList parts = typed_.split(u' ');
        bool namesAnOutcome = false;
        for (auto split = qMax<qsizetype>(1, parts.size() - mostWordsInAnOutcome); split < parts.size(); ++split) {
            const QString what = folded(parts.mid(split).join(u' '));
            const auto [meant, certain] = sayingsLike(what);
            const Matches who = units(parts.first(split).join(u' '));
            if (!meant.isEmpty() && !who.found.isEmpty())
                return combined(who, meant, certain);
            namesAnOutcome |= certain && meant.first().words.contains(what) && split <= 2;
        }
        if (const Matches who = units(typed_); !who.found.isEmpty())
            return battle_.findUnit(UnitId(typed_.toLower())) ? combined(who, sayings(rules_), false) : unitsOnly(who);
        if (battle_.findUnit(UnitId(parts.first().toLower())) && parts.size() <= 3)
            return combined(units(parts.first()), sayings(rules_), false);
        return withNote({}, !namesAnOutcome);
    }

private:
    Matches units(const QString& who) const {
        // A name that a fallen unit shares means the one that still stands.
        UnitIds ids;
        for (const Unit& unit : battle_.units)
            ids << unit.id;
        const Matches all = match(who, battle_.choices(ids), battle_.hiddenUnits());
        const Matches standing = match(who, battle_.choices(battle_.onTable()), battle_.hiddenUnits());
        Matches best = all.certain || standing.found.isEmpty() ? all : standing;
        if (best.certain)
            best.found.resize(1);
        return best;
    }

    std::pair<QList<Saying>, bool> sayingsLike(const QString& what) const {
        QList<Saying> begun;
        for (const Saying& saying : sayings(rules_)) {
            if (saying.words.contains(what))
                return {{saying}, true};
            if (std::ranges::any_of(saying.words, [&](const QString& word) { return word.startsWith(what); }))
                begun << saying;
        }
        return {begun, begun.size() == 1 && what.size() >= shortestAbbreviation};
    }

    QuickReading number(const QString& who, QChar sign, int amount) const {
        const Matches named = units(who);
        if (sign != u'=' && amount == 0)
            return withNote({}, false);
        const QString spelt = (sign == u'=' || sign == u'+' ? sign : u'-') + QString::number(amount);
        QList<Suggestion> found;
        for (const Alternative& unit : named.found) {
            Request request{
                sign == u'+' ? action::recover : action::lose, UnitId(unit.id), {.facts = {{"amount", amount}}}};
            Text label =
                sign == u'+' ? msg("%1: %2 regained", unit.label, amount) : msg("%1: %2 lost", unit.label, amount);
            if (sign == u'=') {
                request = setRequest(rules_, battle_, UnitId(unit.id), field::strength.key, amount);
                label = msg("%1: set to %2", unit.label, amount);
            }
            found << Suggestion{Suggestion::Kind::Action, label, unit.id + u' ' + spelt, request};
        }
        return withNote(found, named.certain);
    }

    QuickReading combined(const Matches& who, const QList<Saying>& meant, bool certain) const {
        QList<Suggestion> found;
        for (const Alternative& unit : who.found.mid(0, mostSuggestions))
            for (const Saying& saying : meant)
                found << Suggestion{Suggestion::Kind::Action,
                                    msg("%1: %2", unit.label, saying.label),
                                    unit.id + u' ' + saying.words.value(0),
                                    {saying.procedure, UnitId(unit.id), {.facts = saying.facts}}};
        return withNote(found, certain && who.certain);
    }

    QuickReading unitsOnly(const Matches& who) const {
        QList<Suggestion> found;
        for (const Alternative& unit : who.found)
            found << Suggestion{Suggestion::Kind::Unit, unit.label, unit.id + u' '};
        return withNote(found, false);
    }

    QuickReading withNote(const QList<Suggestion>& found, bool certain) const {
        return {found.mid(0, mostSuggestions) << Suggestion{Suggestion::Kind::Note, msg("Keep as a note"), typed_},
                certain};
    }

    const RuleSet& rules_;
    const Battle& battle_;
    QString typed_;
};

} // namespace

QuickReading readQuickEntry(const RuleSet& rules, const Battle& battle, const QString& typed) {
    return Reader(rules, battle, typed).read();
}

} // namespace adjutant
