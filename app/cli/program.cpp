#include "app/cli/program.h"

#include "model/storage/battle_file.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <algorithm>

namespace adjutant::cli {

// Each group's file defines its `QList<Subcommand> NAME()`. They are listed in the order of --help.
// clang-format off
#define ADJUTANT_COMMAND_GROUPS(GROUP) \
    GROUP(rulesCommands) \
    GROUP(rulingCommands) \
    GROUP(oddsCommands) \
    GROUP(batchCommands) \
    GROUP(battleCommands) \
    GROUP(serveCommands) \
    GROUP(reportCommands) \
    GROUP(rosterCommands) \
    GROUP(listCommands) \
    GROUP(houseCommands) \
    /* one line a group */
// clang-format on

#define ADJUTANT_DECLARE(group) QList<Subcommand> group();
ADJUTANT_COMMAND_GROUPS(ADJUTANT_DECLARE)

namespace {

const QString programName = "adjutant-cli";

QList<Subcommand> subcommands() {
    QList<Subcommand> all;
#define ADJUTANT_ADD(group) all << group();
    ADJUTANT_COMMAND_GROUPS(ADJUTANT_ADD)
    return all;
}

QList<Flag> flagsOf(const Subcommand& command) {
    return command.flags + QList<Flag>{{"json", {}, msg("Print JSON, for programs.")},
                                       {"help", {}, msg("Show this help.")},
                                       {"version", {}, msg("Show the version.")}};
}

/// The flags that every command takes may come before its name.
QStringList nameFirst(QStringList arguments) {
    const auto isShared = [](const QString& word) {
        return QStringList{"--json", "--help", "-h", "--version"}.contains(word);
    };
    const auto end = std::find(arguments.begin(), arguments.end(), "--");
    std::stable_partition(arguments.begin(), end, std::not_fn(isShared));
    std::replace(arguments.begin(), end, QString("-h"), QString("--help"));
    return arguments;
}

std::optional<Subcommand> named(const QStringList& arguments) {
    for (const Subcommand& command : subcommands())
        if (const QStringList name = command.name.split(u' '); arguments.mid(0, name.size()) == name)
            return command;
    return {};
}

QString usageOf(const Subcommand& command) {
    return QStringList{programName, command.name, command.synopsis}.join(u' ').trimmed();
}

void printHelp(const Call& call, const Subcommand& command) {
    call.print(words("Usage: %1", usageOf(command)));
    call.print();
    call.print(command.summary.toString());
    call.print();
    QList<QStringList> rows;
    for (const Flag& flag : flagsOf(command))
        rows << QStringList{("--" + flag.name + u' ' + flag.value).trimmed(), flag.help.toString()};
    call.printTable(rows);
}

void printOverview(const Call& call, const QList<Subcommand>& commands) {
    call.print(words("Usage: %1", programName + " COMMAND [--json] [--help] [--version]"));
    for (const Subcommand& command : commands) {
        call.print();
        call.print("  " + usageOf(command));
        call.print("      " + command.summary.toString());
    }
    call.print();
    call.print(words("Exit status: 0 done, 1 bad input or a failure, 2 wrong usage."));
}

void printVersion(const Call& call) {
    call.print(programName + u' ' + QCoreApplication::applicationVersion());
}

/// With no command, or only a group's first word.
void runWithoutCommand(const Call& call, const QStringList& arguments) {
    QList<Subcommand> group = subcommands();
    group.removeIf([&](const Subcommand& command) { return !command.name.startsWith(arguments.value(0) + u' '); });
    const QString unknown = arguments.value(group.isEmpty() ? 0 : 1, "-");
    if (!unknown.startsWith(u'-'))
        throw UsageError(msg("unknown command “%1”", arguments.mid(0, group.isEmpty() ? 1 : 2).join(u' ')));
    if (group.isEmpty())
        group = subcommands();
    if (arguments.contains("--help")) {
        printOverview(call, group);
    } else if (arguments.contains("--version")) {
        printVersion(call);
    } else {
        QStringList names;
        for (const Subcommand& command : std::as_const(group))
            names << command.name;
        throw UsageError(msg("a command is needed, one of: %1", names.join(", ")));
    }
}

void runCommand(Call& call, const Subcommand& command, const QStringList& arguments) {
    QCommandLineParser parser;
    for (const Flag& flag : flagsOf(command))
        parser.addOption({flag.name, {}, flag.value});
    // The last word of the name stands where the parser expects the program's.
    const bool understood = parser.parse(arguments.mid(command.name.count(u' ')));
    for (const QString& flag : parser.optionNames())
        call.flags.insert(flag, parser.values(flag));
    call.arguments = parser.positionalArguments();
    if (call.has("help"))
        printHelp(call, command);
    else if (call.has("version"))
        printVersion(call);
    else if (!understood)
        throw UsageError(Text::verbatim(parser.errorText()));
    else if (call.arguments.size() < command.leastArguments)
        throw UsageError(msg("an argument is missing"));
    else if (call.arguments.size() > command.mostArguments)
        throw UsageError(msg("unexpected argument “%1”", call.arguments[command.mostArguments]));
    else
        command.run(call);
}

} // namespace

int run(const QStringList& arguments, Console console) {
    const QStringList ordered = nameFirst(arguments);
    const auto command = named(ordered);
    Call call{.console = console};
    try {
        if (command)
            runCommand(call, *command, ordered);
        else
            runWithoutCommand(call, ordered);
        call.write({}); // flushes, so that output lost to a full disk is a failure
        return 0;
    } catch (const UsageError& error) {
        call.warn(programName + ": " + error.text().toString());
        call.warn(words("Usage: %1", command ? usageOf(*command) : programName + " --help"));
        return 2;
    } catch (const FileError& error) {
        call.warn(programName + ": " + error.text().toString());
        if (error.fault() == Fault::Damaged && command->name != "battle recover")
            call.warn(words("To save what can be read: %1", programName + " battle recover FILE NEW-FILE"));
        if (const auto backup = isLost(error) ? bestBackupOfBattle(call.arguments.value(0)) : std::nullopt)
            call.warn(words("Its backup of %1 is %2", whenMade(*backup), backup->path));
        if (error.fault() == Fault::Locked && (command->name == "battle play" || command->name == "battle serve"))
            call.warn(words("If nobody is playing it there, add %1", QString("--anyway")));
        return 1;
    } catch (const Error& error) {
        call.warn(programName + ": " + error.text().toString());
        return 1;
    }
}

bool needsFonts(const QStringList& arguments) {
    const auto command = named(nameFirst(arguments));
    return command && command->needsFonts;
}

} // namespace adjutant::cli
