#include "model/house/victory.h"

#include "model/house/sentences.h"
#include "model/house/situation.h"

namespace adjutant::house {
namespace {

const ProcedureId verdictId{"sheet.last.question"};
const OneOf namedSide{"winner", msg("Who has won?")};
const QString nobody = "nobody";

int forArmy(const Rulebook& book, const Battle& battle, const SideId& side, const Phrase& phrase) {
    return Situation(book, &battle, nullptr, {}, side, battle.enemyOf(side)).valueOrNothing(phrase);
}

/// Each is announced once, so that the players can play on.
void watchEndings(Play& play, const Rulebook& book) {
    const Battle& battle = play.battle();
    QSet<SideId> winners;
    QList<Text> causes;
    for (int number = 1; const ReadEnding& ending : book.endings) {
        const SideField<YesNo> announced{"sheet.ending." + QString::number(number++), {}};
        for (const Side& side : Snapshot(battle.sides)) {
            const int amount = forArmy(book, battle, side.id, ending.amount);
            const int limit = forArmy(book, battle, side.id, ending.reaches);
            // An army that has yet to be given its units has not lost half of them.
            const bool isMet = amount >= limit && !battle.unitsOf(side.id).isEmpty();
            if (isMet == side.get(announced))
                continue;
            play.setValue(side.id, announced.key, isMet ? Value(true) : Value());
            if (!isMet)
                continue;
            winners << (ending.wins ? side.id : battle.enemyOf(side.id));
            causes << msg("%1: %2, %3 of %4", side, ending.amount.shown(), amount, limit);
        }
    }
    if (winners.isEmpty() || battle.over)
        return;
    const SideId winner = winners.size() == 1 ? *winners.begin() : SideId();
    causes.prepend(winner.isEmpty() ? msg("A draw") : msg("Victory for %1", battle.nameOf(winner)));
    play.endBattle(winner, Text::sentences(causes));
}

void endOnScore(Play& play, const Rulebook& book) {
    const Battle& battle = play.battle();
    const int first = forArmy(book, battle, battle.sides[0].id, book.lastScore);
    const int second = forArmy(book, battle, battle.sides[1].id, book.lastScore);
    const SideId winner = first == second ? SideId() : battle.sides[first > second ? 0 : 1].id;
    const Text scores =
        book.lastScore.isEmpty()
            ? Text()
            : msg("%1: %2", asHeading(book.lastScore.shown()),
                  msg("%1 to %2##the scores of a combat", std::max(first, second), std::min(first, second)));
    play.endBattle(
        winner,
        Text::sentences({winner.isEmpty() ? msg("A draw") : msg("Victory for %1", battle.nameOf(winner)), scores}));
}

void askVerdict(Play& play, const Rulebook& book) {
    const Battle& battle = play.battle();
    const Text question = toText(book.sheet.mechanics.lastQuestion.simplified());
    QList<Alternative> sides = battle.choices({battle.sides[0].id, battle.sides[1].id});
    sides << Alternative{nobody, msg("Nobody")};
    const QString answer = play.ask(namedSide.among(sides).labelled(question));
    play.title(msg("The battle is over"));
    if (answer == nobody)
        endOnScore(play, book);
    else
        play.endBattle(SideId(answer), msg("Victory for %1", battle.nameOf(SideId(answer))));
}

/// Nothing may be asked as a phase is left. So the question falls due then, and the battle stays where it was.
void addLastQuestion(const std::shared_ptr<const Rulebook>& book, RuleSetInfo& info, PlayFace& play) {
    info.quickFacts << namedSide;
    info.procedures << Procedure{.id = verdictId,
                                 .title = msg("After the last turn"),
                                 .summary = msg("From your scenario sheet."),
                                 .rules = {QString(book->victoryCited)},
                                 .facts = {namedSide},
                                 .inBattle = [book](Play& asked) { askVerdict(asked, *book); },
                                 .offered = [](const Battle& battle) { return battle.isDue(verdictId); },
                                 .whenSkipped = [](Play& skipped) { usual::judge(skipped); }};
    play.leavePhase = [inner = play.leavePhase](Play& left) {
        inner(left);
        const Battle& battle = left.battle();
        if (!battle.over && battle.lastTurn > 0 && battle.now.turn >= battle.lastTurn &&
            battle.momentAfter(battle.now).turn != battle.now.turn)
            left.fallsDue(verdictId, {}, {});
    };
    play.judge = [book](Play& judged) {
        const bool hasJustFallenDue = judged.battle().isDue(verdictId) && !judged.before().isDue(verdictId);
        if (!hasJustFallenDue)
            askVerdict(judged, *book);
    };
    play.enterPhase = [inner = play.enterPhase](Play& entered) {
        if (entered.battle().lastTurn == 0 || entered.turn() <= entered.battle().lastTurn ||
            !entered.battle().isDue(verdictId)) {
            inner(entered);
            return;
        }
        const QList<Moment> last = entered.battle().momentsOf(std::max(entered.battle().lastTurn, entered.turn() - 1));
        entered.apply(effect::SetMoment{last.last()});
        entered.title(msg("The last turn is over"));
    };
}

QList<Gauge> victoryGauges(const Rulebook& book, const Battle& battle, const SideId& side) {
    QList<Gauge> gauges;
    for (const ReadEnding& ending : book.endings) {
        const int amount = forArmy(book, battle, side, ending.amount);
        const int limit = forArmy(book, battle, side, ending.reaches);
        const int toGo = limit - amount;
        gauges << Gauge{.kind = Gauge::Kind::Meter,
                        .label = asHeading(ending.amount.shown()),
                        .value = static_cast<double>(amount),
                        .limit = static_cast<double>(limit),
                        .reading = toGo <= 0     ? Text()
                                   : ending.wins ? msg("%1 more to win", toGo)
                                                 : msg("%1 more to lose", toGo),
                        .tone = toGo > (amount > 0 ? 1 : 0) ? Tone::Plain
                                : ending.wins               ? Tone::Good
                                                            : Tone::Bad};
    }
    if (!book.lastScore.isEmpty())
        gauges << Gauge{.kind = Gauge::Kind::Score,
                        .label = asHeading(book.lastScore.shown()),
                        .value = static_cast<double>(forArmy(book, battle, side, book.lastScore))};
    return gauges;
}

} // namespace

void addVictory(const std::shared_ptr<const Rulebook>& book, RuleSetInfo& info, PlayFace& play, DisplayFace& display) {
    const QList<Text> sentences = victorySentences(*book);
    if (sentences.isEmpty())
        return;
    info.rules << Rule{QString(book->victoryCited), Origin::House, msg("Victory"), inOneParagraph(sentences)};
    play.settle = [book, inner = play.settle](Play& settled) {
        inner(settled);
        watchEndings(settled, *book);
    };
    if (!book->sheet.mechanics.lastQuestion.trimmed().isEmpty())
        addLastQuestion(book, info, play);
    else if (!book->lastScore.isEmpty() || isBlank(*book->rules))
        play.judge = [book](Play& judged) { endOnScore(judged, *book); };
    display.gauges = [book, inner = display.gauges](const Battle& battle, const SideId& side) {
        return inner(battle, side) + victoryGauges(*book, battle, side);
    };
}

} // namespace adjutant::house
