#include "model/house/rulebook.h"

#include "model/base/folding.h"

namespace adjutant::house {
namespace {

using Source = Term::Source;

Term countTerm(Source source, const char* key, const Text& label, Knowledge needs, int lowest = 0, int highest = 9999) {
    return {source, Count{key, label, lowest, highest}, needs};
}

Term flagTerm(Source source, const QString& key, const Text& label, Knowledge needs, const char* aliases = "") {
    return {source, YesNo{key, label}, needs, aliases};
}

/// What every game can speak of.
QList<Term> standardTerms(const RuleSetInfo& info) {
    Term losses = countTerm(Source::Losses, "strength-lost", msg("%1 lost##strength", info.strengthName), 0);
    losses.aliases = "losses," + info.strengthName.toString() + " lost";
    Term newLosses = countTerm(Source::NewLosses, "new-losses", msg("new losses"), known::since);
    newLosses.aliases = "losses since last test,losses since its last test,lost strength since the last test";
    return {countTerm(Source::Hits, "hits", msg("hits"), known::hits, 0, mostInPool),
            countTerm(Source::Wounds, "wounds", msg("wounds"), known::wounds, 0, mostInPool),
            flagTerm(Source::Passed, "passed", msg("passed"), known::pass, "passes,pass"),
            flagTerm(Source::Failed, "failed", msg("failed"), known::pass, "fails,fail"),
            flagTerm(Source::Won, "won", msg("won"), known::contest, "wins"),
            flagTerm(Source::Beaten, "beaten", msg("beaten"), known::contest, "loses"),
            flagTerm(Source::Tied, "tied", msg("tied"), known::contest, "tie,drawn"),
            flagTerm(Source::Doubled, "doubled", msg("doubled"), known::contest),
            countTerm(Source::Margin, "margin", msg("margin"), known::margin),
            countTerm(Source::Total, "total", msg("total"), known::total, -9999),
            countTerm(Source::Pool, "dice", msg("dice"), known::pool, 0, mostInPool),
            countTerm(Source::Units, "units", msg("units"), known::army, 1),
            countTerm(Source::UnitsLost, "units-lost", msg("units lost"), known::army),
            newLosses,
            countTerm(Source::Strength, "strength", info.strengthName, 0, 1),
            losses,
            countTerm(Source::StartStrength, "starting-strength", msg("starting strength"), 0, 1),
            flagTerm(Source::FriendLost, "friend-routed", msg("friend routed"), known::since, "friend lost"),
            flagTerm(Source::FriendLostNearby, "friend-routed-nearby", msg("friend routed nearby"), known::since,
                     "friend lost nearby"),
            flagTerm(Source::InContact, "in-contact", msg("in contact"), known::unit, "in melee,engaged"),
            countTerm(Source::Enemies, "enemies-in-contact", msg("enemies in contact"), known::unit, 0, 99),
            flagTerm(Source::Flanked, "flanked", msg("flanked"), known::unit),
            flagTerm(Source::FirstRound, "first-round", msg("first round"), known::round),
            flagTerm(Source::Charging, "charging", msg("charging"), known::round, "charged"),
            countTerm(Source::Round, "round", msg("round##of a melee, in a phrase"), known::round, 1, 999),
            flagTerm(Source::OwnTurn, "own-turn", msg("own turn"), known::unit, "its turn,side to play"),
            countTerm(Source::Turn, "turn", msg("turn##in a phrase"), 0, 1, 999),
            flagTerm(Source::Always, "always", msg("always"), 0)};
}

QList<Term> unitTerms(const RuleSet& rules, const Sheet& sheet) {
    const RuleSetInfo& info = rules.info();
    QList<Term> terms;
    for (const Question& field : info.unitFields + info.unitState) {
        if (field.kind > AnswerKind::Choice || field.label.isEmpty())
            continue;
        terms << Term{Source::Field, field, known::unit};
        if (field.kind == AnswerKind::YesNo)
            terms << Term{.source = Source::MarkedLost,
                          .question = Count{field.key + "-lost", msg("%1 lost##units", field.label), 0, 9999},
                          .needs = known::army,
                          .subject = field.key};
    }
    for (const StatusKind& kind : info.statuses)
        if (!kind.offTable)
            terms << flagTerm(Source::Status, kind.id, kind.name, known::unit);
    for (const OwnValue& question : sheet.mechanics.questions)
        terms << Term{Source::Answer, questionOf(question), known::answers};
    for (const Counter& counter : sheet.counters)
        terms << Term{Source::Counter, Count{counter.id, toText(counter.name), -9999, 9999}};
    return terms;
}

/// As alternatives, so that a troop type never hides a value of the same name.
Term troopTypeTerm(const RuleSet& rules) {
    OneOf types{"troop-type", msg("troop type")};
    for (const TroopType& type : rules.info().troopTypes)
        types.alternatives << Alternative{type.id, type.name};
    return {Source::Type, types, known::unit};
}

Question cellQuestion(const OwnChart& own) {
    OneOf results{own.id, toText(own.name)};
    for (const Item& result : own.results)
        results.alternatives << Alternative{result.id, toText(result.name)};
    if (!own.results.isEmpty())
        return results;
    return Count{own.id, toText(own.name), -highestNumber, highestNumber};
}

std::pair<ReadChart, Term> readOwnChart(const OwnChart& own, const Vocabulary& vocabulary) {
    ReadChart read{{.id = ChartId("sheet." + own.id), .title = toText(own.name), .origin = Origin::House}};
    Term term{Source::Chart, cellQuestion(own)};
    Lookup lookup{.title = toText(own.name)};
    const auto side = [&](const Text& place, const Axis& axis, Lookup::Side& made) {
        at(place, [&] {
            made = Lookup::Side::of({axis.by, Phrase::Wanted::Anything, knownToCharts, vocabulary}, axis.bands);
        });
    };
    try {
        require(!own.rows.by.trimmed().isEmpty(), msg("say what its rows go by"));
        side(msg("rows"), own.rows, lookup.rows);
        read.chart.rows = lookup.rows.headings;
        side(msg("columns"), own.columns, lookup.columns);
        constexpr int mostCells = 1000;
        require(lookup.rows.headings.size() * lookup.columns.headings.size() <= mostCells,
                msg("it has more than the limit of %1 cells", mostCells));
        read.chart.columns = lookup.columns.headings;
        for (const Alternative& row : std::as_const(read.chart.rows))
            for (const Alternative& column :
                 own.columns.by.trimmed().isEmpty() ? QList<Alternative>(1) : lookup.columns.headings)
                if (const QString key = cellKey(row.id, column.id); !own.cells.value(key).isNone()) {
                    require(own.results.isEmpty() || own.cells[key].type() == Value::Type::String,
                            msg("its cells must be all numbers or all words"));
                    lookup.cells.insert(key, term.question.checked(own.cells[key]));
                }
        require(!lookup.cells.isEmpty(), msg("its cells are empty"));
    } catch (const Error& error) {
        read.fault = error.text();
        term.unusable = msg("the chart “%1” is not ready", own.name);
        return {read, term};
    }
    if (own.results.isEmpty()) {
        term.question.minimum = std::ranges::min(lookup.cells.values(), {}, &Value::toInt).toInt();
        term.question.maximum = std::ranges::max(lookup.cells.values(), {}, &Value::toInt).toInt();
    }
    read.chart.cell = term.question;
    read.chart.defaults = lookup.cells;
    read.chart.note = lookup.columns.by.isEmpty()
                          ? msg("By %1.", lookup.rows.by.shown())
                          : msg("Rows by %1, columns by %2.", lookup.rows.by.shown(), lookup.columns.by.shown());
    term.aliases = own.name;
    term.question.label = msg("%1 chart", own.name);
    term.needs = lookup.rows.by.needs() | lookup.columns.by.needs();
    term.chart = std::make_shared<const Lookup>(lookup);
    return {read, term};
}

/// A chart may go by another that itself goes by none. So there is no loop, and no look-up can be slow.
QList<Term> chartTerms(const QList<OwnChart>& own, const QList<Term>& others, QList<ReadChart>& charts) {
    QList<Term> terms;
    for (const OwnChart& chart : own)
        terms << Term{.source = Source::Chart,
                      .question = cellQuestion(chart),
                      .unusable =
                          msg("that could make a loop: “%1” must be ready, and go by no chart itself", chart.name)};
    charts.resize(own.size());
    const auto isUnread = [](const Term& term) { return !term.chart; };
    for (int pass = 0; pass < 2 && std::ranges::any_of(terms, isUnread); ++pass) {
        const Vocabulary vocabulary(others + terms);
        for (qsizetype index = 0; index < own.size(); ++index) {
            if (terms[index].chart)
                continue;
            const auto [read, term] = readOwnChart(own[index], vocabulary);
            charts[index] = read;
            if (term.chart || pass == 1)
                terms[index] = term;
        }
    }
    return terms;
}

ReadRoll readRollIn(const Rulebook& book, const OwnRoll& rule) {
    const RollKnowledge knows(rule);
    const bool isPool = rule.kind == OwnRoll::Kind::Pool;
    const bool isTotalled = rule.kind == OwnRoll::Kind::Opposed || rule.kind == OwnRoll::Kind::LookUp;
    const auto amountIf = [&](bool used, const QString& typed) {
        return used ? book.amount(typed, knows.before) : Phrase();
    };
    ReadRoll read{.rule = rule,
                  .only = book.condition(rule.only, knows.only),
                  .due = rule.isTriggered() ? book.condition(rule.due, knows.due) : Phrase(),
                  .pool = amountIf(isPool, rule.pool),
                  .needs = amountIf(rule.hasScore(), rule.needs),
                  .adds = amountIf(isTotalled, rule.adds),
                  .wound = amountIf(isPool, rule.wound),
                  .save = amountIf(isPool, rule.save)};
    if (isTotalled)
        read.result = {QString(rule.chart).replace(u'-', u' '), Phrase::Wanted::Anything, knows.after, book.vocabulary};
    for (const Modifier& modifier : rule.modifiers)
        read.modifiers << Conditional<Modifier>{modifier, book.amount(modifier.amount, knows.ofModifier(modifier.to)),
                                                book.condition(modifier.when, knows.ofModifier(modifier.to))};
    for (const Upshot& upshot : rule.upshots)
        read.upshots << Conditional<Upshot>{upshot, book.amount(upshot.amount, knows.after | known::dice),
                                            book.condition(upshot.when, knows.after)};
    return read;
}

} // namespace

RollKnowledge::RollKnowledge(const OwnRoll& roll)
    : due(known::unit | known::since), only(known::unit | (roll.who == OwnRoll::Who::Unit ? 0 : known::other) |
                                            (roll.who == OwnRoll::Who::Pair ? known::round : known::answers)),
      before(only | known::answers | known::since), after(before) {
    if (roll.kind == OwnRoll::Kind::Pool)
        after |= known::pool | (roll.hasSecondStep() ? known::wounds : known::hits);
    else if (roll.kind == OwnRoll::Kind::Test)
        after |= known::pass | known::margin | known::total;
    else if (roll.kind == OwnRoll::Kind::Opposed)
        after |= known::contest | known::margin | known::total;
    else if (roll.kind == OwnRoll::Kind::LookUp)
        after |= known::total;
}

QList<Phrase> ReadRoll::phrases() const {
    QList<Phrase> all{only, due, pool, needs, adds, wound, save, result};
    for (const auto& modifier : modifiers)
        all << modifier.howMuch << modifier.condition;
    for (const auto& upshot : upshots)
        all << upshot.howMuch << upshot.condition;
    return all;
}

bool ReadRoll::mentions(Term::Source source) const {
    return std::ranges::any_of(phrases(), [source](const Phrase& phrase) { return phrase.mentions(source); });
}

Rulebook::Rulebook(std::shared_ptr<const RuleSet> units, Sheet whole)
    : rules(std::move(units)), sheet(std::move(whole)) {
    const Mechanics& mechanics = sheet.mechanics;
    QList<Term> terms = standardTerms(rules->info()) + unitTerms(*rules, sheet);
    if (!rules->info().troopTypes.isEmpty())
        terms << troopTypeTerm(*rules);
    terms << chartTerms(mechanics.charts, terms, charts);
    vocabulary = Vocabulary(terms);

    qsizetype numbered = sheet.reminders.size() + sheet.items().size();
    const auto nextNumber = [&numbered] { return "H" + QByteArray::number(++numbered); };
    if (!mechanics.values.isEmpty() || !mechanics.statuses.isEmpty() || !mechanics.questions.isEmpty())
        unitsCited = nextNumber();
    for (const OwnRoll& roll : mechanics.rolls) {
        rolls << readRollIn(*this, roll);
        rolls.last().cited = nextNumber();
    }
    for (const AddedModifier& added : mechanics.modifiers)
        modifiers << Conditional<AddedModifier>{added, amount(added.amount, knownToAddedModifiers),
                                                condition(added.when, knownToAddedModifiers)};
    if (!modifiers.isEmpty())
        modifiersCited = nextNumber();
    for (const Ending& ending : mechanics.endings)
        endings << ReadEnding{ending.wins, amount(ending.amount, knownToEndings),
                              amount(ending.reaches, knownToEndings)};
    lastScore = amount(mechanics.lastScore, knownToEndings);
    victoryCited = nextNumber();
}

Text Rulebook::clashOf(const Item& item) const {
    // The keys of what every unit has, and of what every ruling may ask.
    static const QStringList kept{"start-strength", "stated-points", "arrives",     "hidden", "notes",
                                  "joined",         "name",          "last-target", "beside", "reserve",
                                  "merged",         "destroyed",     "modifier",    "subject"};
    const auto isIt = [&](const auto& term) { return term->question.key == item.id; };
    const bool isTaken =
        Vocabulary::isGrammar(item.id) || kept.contains(item.id) || std::ranges::count_if(vocabulary.terms(), isIt) > 1;
    return isTaken ? msg("“%1” means something else already: remove it, and add it by another name", item.id) : Text();
}

} // namespace adjutant::house
