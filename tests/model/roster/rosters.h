#pragma once

#include "model/army/army_face.h"
#include "model/roster/roster_file.h"
#include "tests/support/model/game.h"

#include <QFile>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <zip.h>

/// What the tests of roster files share.
namespace adjutant::test {

inline roster::Imported imported(const QByteArray& bytes, const QString& rules = "wab") {
    return roster::importRoster(bytes, *ruleSet(rules), "file");
}

/// "Hoplites 24 216; Peltasts 9 49.5": each unit's name, strength and points.
inline std::string listed(const Army& army) {
    QStringList units;
    for (const Unit& unit : army.units)
        units << QString("%1 %2 %3")
                     .arg(unit.name, QString::number(unit.strength()),
                          QString::number(ruleSet(army.rules)->army().points(unit, army).toDouble()));
    return units.join("; ").toStdString();
}

inline std::string profileOf(const Unit& unit) {
    QStringList stats;
    for (const QString& key : roster::profileKeys(*ruleSet("wab")))
        stats << unit.fields.value(key).spelling();
    return stats.join(u' ').toStdString();
}

inline std::string warningsOf(const roster::Imported& read) {
    return Text::sentences(read.warnings).toString().toStdString();
}

inline std::string refusalOf(const QByteArray& bytes, const QString& rules = "wab") {
    try {
        return "accepted: " + listed(imported(bytes, rules).army);
    } catch (const Error& error) {
        return error.what();
    }
}

inline QByteArray zipped(const QList<std::pair<QByteArray, QByteArray>>& entries) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("made.zip");
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : entries)
        zip_set_file_compression(
            archive,
            zip_file_add(archive, name.constData(), zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0),
            ZIP_CM_DEFLATE, 1);
    EXPECT_EQ(zip_close(archive), 0);
    return roster::readRosterFile(path);
}

} // namespace adjutant::test
