#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/dice/dice_text.h"

#include <QRegularExpression>

namespace adjutant::cli {
namespace {

Outcome resolved(const RulingRequest& request, RequestDice dice) {
    Outcome outcome = resolveAlone(*request.rules, *request.procedure, request.options, request.charts, request.answers,
                                   {.dice = dice.source()});
    dice.check(outcome, request.answers);
    return outcome;
}

RequestDice diceOf(const Call& call) {
    QJsonObject fields;
    if (const auto seed = call.number("seed"))
        fields.insert("seed", *seed);
    if (call.has("dice")) {
        static const QRegularExpression separators("[\\s,]+");
        QJsonArray faces;
        for (const QString& typed : call.flags["dice"].join(u',').split(separators, Qt::SkipEmptyParts)) {
            bool isNumber = false;
            faces << typed.toInt(&isNumber);
            if (!isNumber)
                throw Error(msg("--dice: expected faces such as 4,3, not “%1”", typed));
        }
        fields.insert("dice", faces);
    }
    return RequestDice(fields);
}

void printRuling(const Call& call, const Outcome& outcome) {
    QList<QStringList> working;
    for (const Reason& reason : outcome.reasons)
        working << QStringList{reason.rule, nameOf(reason.origin).toString(), reason.amount.toString(),
                               reason.text.toString()};
    QList<QStringList> rolls;
    for (const Roll& roll : outcome.rolls)
        rolls << QStringList{roll.dice.call().toString(), describe(roll).toString(),
                             roll.source == RollSource::Program ? words("rolled by Adjutant") : QString()};
    QList<QStringList> results;
    for (const Result& result : outcome.results)
        results << QStringList{result.question.key, result.question.label.toString(),
                               result.question.describe(result.value).toString()};
    call.print(outcome.heading.toString());
    call.printSection(words("Working"), working);
    call.printSection(words("Dice"), rolls);
    call.printSection(words("Result"), results);
}

void resolveRuling(const Call& call) {
    Outcome outcome;
    try {
        outcome = resolved(RulingRequest::of(call), diceOf(call));
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        outcome = {.status = Outcome::Status::Invalid, .problem = error.text()};
    }
    if (call.wantsJson())
        call.printJson(replyFor(outcome));
    requireDone(outcome);
    if (!call.wantsJson())
        printRuling(call, outcome);
}

} // namespace

QJsonObject resolveReply(const QJsonObject& line) {
    const RulingRequest request = RulingRequest::of(line, "resolve");
    return replyFor(resolved(request, RequestDice(line)));
}

QList<Subcommand> rulingCommands() {
    return {{.name = "resolve",
             .synopsis = "PROCEDURE [FACT=VALUE…] [--option ID[=VALUE]]… [--dice 4,3 | --seed N]",
             .summary = msg("Make one ruling, with no battle, and show its working."),
             .leastArguments = 1,
             .mostArguments = anyNumber,
             .flags = {optionFlag(),
                       {"dice", "4,3", msg("The faces that you rolled, in order. Without it the program rolls.")},
                       {"seed", "N", msg("Roll the same dice each time.")}},
             .run = resolveRuling}};
}

} // namespace adjutant::cli
