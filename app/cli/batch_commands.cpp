#include "app/cli/ruling_request.h"
#include "model/base/json.h"

namespace adjutant::cli {

// Each is defined beside the command of its name, and throws an Error for a bad request.
QJsonObject resolveReply(const QJsonObject& line);
QJsonObject oddsReply(const QJsonObject& line);

namespace {

/// By the field that names the procedure.
const QMap<QString, QJsonObject (*)(const QJsonObject&)> verbs{
    {"resolve", resolveReply},
    {"odds", oddsReply},
};

} // namespace

QJsonObject batchReply(const QByteArray& line) {
    try {
        const QJsonObject request = json::parseObject(line);
        for (auto verb = verbs.begin(); verb != verbs.end(); ++verb)
            if (request.contains(verb.key()))
                return verb.value()(request);
        return invalidReply(msg("a request needs one of these fields: %1", verbs.keys().join(", ")));
    } catch (const Error& error) {
        return invalidReply(error.text());
    }
}

QList<Subcommand> batchCommands() {
    return {{.name = "batch",
             .summary = msg("Answer many requests, one JSON object a line, from standard input."),
             .run = [](const Call& call) { call.answerLines(batchReply); }}};
}

} // namespace adjutant::cli
