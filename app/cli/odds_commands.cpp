#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/odds/summary.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace adjutant::cli {
namespace {

constexpr int longestBar = 30;

/// Throws an Error for a ruling that is invalid or too large.
Odds oddsFor(const RulingRequest& request) {
    Odds odds = oddsAlone(*request.rules, *request.procedure, request.options, request.charts, request.answers);
    if (odds.now.status == Outcome::Status::Invalid)
        throw Error(odds.now.problem);
    if (odds.isTooLarge())
        throw Error(msg("%1: the limit is %2 runs of its procedure", odds.stops.last().why, OddsMode().mostRuns));
    return odds;
}

QList<Forecast> forecastsOf(const Odds& odds) {
    return odds.now.forecasts ? odds.now.forecasts() : QList<Forecast>();
}

QJsonObject replyOf(const Odds& odds) {
    QJsonObject results;
    for (const ResultOdds& result : odds.results) {
        QJsonObject chances;
        for (const Chance& one : result.chances)
            chances.insert(one.value.spelling(), one.chance);
        results.insert(result.question.key, chances);
    }
    QJsonObject reply{{"status", "done"}, {"odds", results}};
    QJsonArray stops;
    for (const OddsStop& stop : odds.stops) {
        QJsonObject written{{"chance", stop.chance}, {"message", stop.why.toString()}};
        if (stop.question)
            written.insert("question", describeQuestion(*stop.question));
        if (stop.question && !reply.contains("question")) {
            reply.insert("status", "needs");
            reply.insert("question", written.value("question"));
        }
        stops << written;
    }
    QJsonArray forecasts;
    for (const Forecast& forecast : forecastsOf(odds)) {
        QJsonArray chances;
        for (const auto& [outcome, chance] : forecast.chances)
            chances << QJsonObject{{"text", outcome.toString()}, {"chance", chance}};
        forecasts << QJsonObject{{"title", forecast.title.toString()}, {"chances", chances}};
    }
    json::put(reply, "stops", stops);
    json::put(reply, "forecasts", forecasts);
    return reply;
}

QStringList rowOf(const Text& outcome, double chance) {
    const QString share = words("%1%", QLocale().toString(chance * 100, 'f', 1).rightJustified(5));
    return {outcome.toString(), share, QString(qRound(chance * longestBar), u'█')};
}

void printOdds(const Call& call, const Odds& odds) {
    const OddsSummary summary = summarise(odds);
    call.print(odds.now.heading.toString());
    if (odds.now.dice)
        call.print(words("%1 · %2", odds.now.dice->call(), summary.line));
    QList<QStringList> certain;
    for (const ResultOdds& result : odds.results)
        if (!result.varies())
            certain << QStringList{result.question.label.toString(),
                                   result.question.describe(result.chances.first().value).toString()};
    call.printSection(words("Certain"), certain);
    for (const OddsTable& table : summary.tables) {
        QList<QStringList> rows;
        for (const auto& [outcome, chance] : table.chances)
            rows << rowOf(outcome, chance);
        call.printSection(table.heading().toString(), rows);
    }
}

void showOdds(const Call& call) {
    Odds odds;
    try {
        odds = oddsFor(RulingRequest::of(call));
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (call.wantsJson())
            call.printJson(invalidReply(error.text()));
        throw;
    }
    if (call.wantsJson())
        call.printJson(replyOf(odds));
    else if (!odds.results.isEmpty() || !odds.now.question)
        printOdds(call, odds);
    for (const OddsStop& stop : std::as_const(odds.stops))
        if (!stop.question)
            call.warn(stop.why.toString());
    for (const OddsStop& stop : std::as_const(odds.stops))
        if (stop.question)
            requireDone({.status = Outcome::Status::Needs, .question = stop.question});
}

} // namespace

QJsonObject oddsReply(const QJsonObject& line) {
    json::refuseOtherKeys(line, {"odds", "options", "facts", "dice", "overrules"});
    RulingRequest request = RulingRequest::of(line, "odds");
    if (const QList<int> faces = json::integers(line, "dice"); !faces.isEmpty()) {
        GivenFaces rolled(faces);
        const Outcome soFar = resolveAlone(*request.rules, *request.procedure, request.options, request.charts,
                                           request.answers, {.dice = &rolled});
        if (soFar.isDone() || soFar.dice)
            rolled.checkAllUsed();
        if (soFar.status == Outcome::Status::Invalid)
            throw Error(soFar.problem);
        request.answers.rolls = soFar.rolls;
    }
    return replyOf(oddsFor(request));
}

QList<Subcommand> oddsCommands() {
    return {{.name = "odds",
             .synopsis = "PROCEDURE [FACT=VALUE…] [--option ID[=VALUE]]…",
             .summary = msg("Give the exact odds of each result of a ruling."),
             .leastArguments = 1,
             .mostArguments = anyNumber,
             .flags = {optionFlag()},
             .run = showOdds}};
}

} // namespace adjutant::cli
