#include "tests/app/cli.h"

#include "model/base/json.h"
#include "model/storage/battle_file.h"

#include <QCoreApplication>

namespace adjutant::test {

QList<QJsonObject> Ran::replies() const {
    QList<QByteArray> lines = QByteArray::fromStdString(out).split('\n');
    lines.removeLast(); // nothing, or a line that was cut short
    QList<QJsonObject> objects;
    for (const QByteArray& line : std::as_const(lines))
        objects << json::parseObject(line);
    return objects;
}

void startCli(QProcess& process, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../../bin/adjutant-cli", arguments);
    ASSERT_TRUE(process.waitForStarted()) << process.errorString().toStdString();
}

Ran finish(QProcess& process, const QByteArray& input) {
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

Ran runCli(const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    startCli(process, arguments);
    return finish(process, input);
}

WithBattle::WithBattle() {
    startBattle(path, example("plassey"));
}

} // namespace adjutant::test
