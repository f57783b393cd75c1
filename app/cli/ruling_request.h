#pragma once

#include "app/cli/subcommand.h"
#include "model/battle/rule_set.h"
#include "model/dice/dice_source.h"

#include <memory>

/// What `resolve`, `odds`, `batch` and `battle play` share: reading a request, and writing its reply.
namespace adjutant::cli {

/// A ruling with no battle.
struct RulingRequest {
    std::shared_ptr<const RuleSet> rules;
    const Procedure* procedure = nullptr;
    Fields options;
    Charts charts;
    Answers answers;

    /// From `PROCEDURE [FACT=VALUE…] [--option ID[=VALUE]]…`.
    static RulingRequest of(const Call& call);
    /// From a line of `batch`, where `verb` is the field that names the procedure.
    static RulingRequest of(const QJsonObject& line, const char* verb);
};

Flag optionFlag();
/// What optionFlag() gathered.
Fields optionsOf(const Call& call, const RuleSet& rules);

/// The faces given, or else the program's dice.
class RequestDice {
public:
    /// From the fields "dice" and "seed".
    explicit RequestDice(const QJsonObject& line);

    DiceSource* source();
    /// Throws an Error for an invalid ruling, and for a done one that leaves dice or overrules unused.
    void check(const Outcome& outcome, const Answers& answers) const;

private:
    std::optional<GivenFaces> given_;
    std::optional<Roller> roller_;
};

QJsonObject describeQuestion(const Question& question, const QSet<QString>& hiddenUnits = {});
/// "0 to 20", "yes|no", "hold|attack".
QString rangeOf(const Question& question);

/// "done" with the result and the reasons, "needs" with the question, or "invalid".
QJsonObject replyFor(const Outcome& outcome, const QSet<QString>& hiddenUnits = {});
QJsonObject invalidReply(const Text& problem);
/// Throws an Error that tells a person what is missing or wrong, unless the ruling is done.
void requireDone(const Outcome& outcome);

/// The reply to one line of `batch`.
QJsonObject batchReply(const QByteArray& line);

} // namespace adjutant::cli
