#include "model/table/quick_entry.h"

#include "model/base/folding.h"
#include "model/battle/display_face.h"
#include "model/battle/table_actions.h"
#include "model/procedure/matching.h"
#include "model/table/choosing.h"
#include "model/table/orders.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

constexpr int mostSuggestions = 6;
constexpr int shortestAbbreviation = 3;
constexpr int mostWordsInAnOutcome = 4;
constexpr int mostWordsInAnOrder = 60;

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
        QuickReading single = readOne();
        const Suggestion& first = single.suggestions.first();
        if (single.certain && first.kind == Suggestion::Kind::Action)
            return single;
        if (const auto tagged = unitsTagged(battle_, typed_); tagged && tagged->size() == 1) {
            single.suggestions.prepend({Suggestion::Kind::Card, msg("%1: its card", battle_.labelOf(tagged->first())),
                                        tagged->first() + u' '});
            return {single.suggestions, true};
        }
        static const QRegularExpression glued(R"((\d)([-+=]\d))");
        const QStringList line = folded(typed_).replace(glued, R"(\1 \2)").split(u' ');
        if (line.size() > mostWordsInAnOrder)
            return single;
        // An attack comes first, or "l1 m1 left" would have both leave the table.
        QuickReading order = sumIn(typed_).hasMatch() ? readOutcomes(line) : QuickReading();
        if (order.suggestions.isEmpty())
            order = readAttack(rules_, battle_, line);
        if (order.suggestions.isEmpty())
            order = readOutcomes(line);
        if (order.suggestions.isEmpty())
            order = readNamedAction(rules_, battle_, line);
        if (!order.suggestions.isEmpty() && !order.certain && line.size() == 1) {
            // A word alone keeps its meaning, and an action of that name is offered beside it.
            const qsizetype place = single.certain ? 1 : 0;
            single.suggestions = single.suggestions.first(place) + order.suggestions + single.suggestions.mid(place);
            return single;
        }
        if (!order.suggestions.isEmpty())
            return withNote(order.suggestions, order.certain);
        // Tags that came to nothing are more likely a slip than a note.
        const auto isTag = [this](const QString& word) { return unitsTagged(battle_, word).has_value(); };
        const bool beginsAsAnOrder = line.size() > 1 && isTag(line[0]) && (isTag(line[1]) || line[1].startsWith(u'-'));
        static const QRegularExpression range(R"(^\w+\d\.\.\w*\d$)");
        single.certain &= !beginsAsAnOrder && !range.match(line[0]).hasMatch();
        return single;
    }

private:
    /// Units by their tags, each group followed by what happened to it.
    QuickReading readOutcomes(QStringList line) const {
        Suggestion whole{Suggestion::Kind::Action, {}, typed_};
        QList<Text> labels;
        bool certain = true;
        while (!line.isEmpty()) {
            UnitIds units;
            for (; !line.isEmpty() && unitsTagged(battle_, line.first()); line.removeFirst())
                units << *unitsTagged(battle_, line.first());
            qsizetype size = 0;
            while (size < line.size() && !unitsTagged(battle_, line[size]))
                ++size;
            const QString what = line.first(size).join(u' ');
            line.remove(0, size);
            if (units.isEmpty() || (sumIn("x " + what).captured(1) != u"x" && !sayingsLike(what).second))
                return {};
            for (const UnitId& unit : std::as_const(units)) {
                const QuickReading one = Reader(rules_, battle_, unit + u' ' + what).readOne();
                if (one.suggestions.first().kind != Suggestion::Kind::Action)
                    return {};
                certain &= one.certain;
                labels << one.suggestions.first().label;
                whole.requests << one.suggestions.first().requests;
            }
        }
        whole.label = Text::sentences(labels);
        return {{whole}, certain};
    }

    static QRegularExpressionMatch sumIn(const QString& typed) {
        static const QRegularExpression sum("^(.*?\\S)\\s*([-−–+=])\\s*([0-9]{1,4})$");
        return sum.match(typed);
    }

    /// What happened to one unit, which may go by its name.
    QuickReading readOne() const {
        if (const auto parts = sumIn(typed_); parts.hasMatch())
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
        bool exceeds = false;
        for (const Alternative& unit : named.found) {
            Request request{
                sign == u'+' ? action::recover : action::lose, UnitId(unit.id), {.facts = {{"amount", amount}}}};
            Text label =
                sign == u'+' ? msg("%1: %2 regained", unit.label, amount) : msg("%1: %2 lost", unit.label, amount);
            // "e1-5" may have meant "e1..5".
            if (const int left = whatIsLeft(UnitId(unit.id));
                request.procedure == action::lose && sign != u'=' && amount > left) {
                exceeds = true;
                label = battle_.hiddenUnits().contains(unit.id) ? label : msg("%1, though it has only %2", label, left);
            }
            if (sign == u'=') {
                request = setRequest(rules_, battle_, UnitId(unit.id), field::strength.key, amount);
                label = msg("%1: set to %2", unit.label, amount);
            }
            found << Suggestion{Suggestion::Kind::Action, label, unit.id + u' ' + spelt, {request}};
        }
        return withNote(found, named.certain && !exceeds);
    }

    int whatIsLeft(const UnitId& id) const {
        const Unit unit = battle_.unit(id);
        const auto& remaining = rules_.display().remaining;
        return std::max(unit.strength(), remaining ? remaining(battle_, unit).now : 0);
    }

    QuickReading combined(const Matches& who, const QList<Saying>& meant, bool certain) const {
        QList<Suggestion> found;
        for (const Alternative& unit : who.found.mid(0, mostSuggestions))
            for (const Saying& saying : meant)
                found << Suggestion{Suggestion::Kind::Action,
                                    msg("%1: %2", unit.label, saying.label),
                                    unit.id + u' ' + saying.words.value(0),
                                    {{saying.procedure, UnitId(unit.id), {.facts = saying.facts}}}};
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
