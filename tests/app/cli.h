#pragma once

#include "tests/support/model/game.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace adjutant::test {

struct Ran {
    int status = -1;
    std::string out;
    std::string err;

    QList<QJsonObject> replies() const;
};

/// Starts the real adjutant-cli, in English and with no display.
void startCli(QProcess& process, const QStringList& arguments);
Ran finish(QProcess& process, const QByteArray& input = {});
Ran runCli(const QStringList& arguments, const QByteArray& input = {});

/// A new battle of Plassey in a folder of its own.
struct WithBattle : testing::Test {
    WithBattle();

    QTemporaryDir folder;
    QString path = folder.filePath("game.adjutant");
};

} // namespace adjutant::test
