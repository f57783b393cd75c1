// Whenever the power fails, every file opens and has all that was acknowledged.
// ADJUTANT_POWER_CUTS=N makes N cuts in each script, going through its moments in turn; without it, a sample is taken.
#include "model/base/json.h"
#include "model/base/write_file.h"
#include "model/battle/battle_json.h"
#include "model/battle/table_actions.h"
#include "model/storage/battle_tables.h"
#include "model/storage/entry_pack.h"
#include "model/storage/library.h"
#include "tests/model/power/disk.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/pictures.h"
#include "tests/support/model/random_play.h"

#include <QDir>
#include <QTemporaryDir>

#include <iostream>

namespace adjutant::test {
namespace {

using Syncs = Disk::Syncs;
/// All that matters of the files in a folder, found by opening them as a user would.
using Reading = std::function<QStringList(const QDir&)>;

constexpr int usualCuts = 60;

QString digestOf(const QByteArray& bytes) {
    return QString::number(qHash(bytes, 0), 16);
}

QString battleAt(const QString& path) {
    if (!QFile::exists(path))
        return "no battle";
    const auto file = BattleFile::openForWriting(path); // which checks every page
    const StoredBattle battle = file->load();
    QByteArray all =
        json::compact({{"entries", json::arrayOf(battle.journal.entries())}, {"drafts", json::arrayOf(battle.drafts)}});
    for (const Photograph& photograph : file->photographs())
        all += file->image(photograph.id);
    return QString::number(battle.journal.size()) + " entries " + digestOf(all);
}

/// Steps that are taken on a watched disk. After a cut, each thing read must be as it was when the last step had been
/// acknowledged, or as the step under way would leave it.
class Script {
public:
    QTemporaryDir folder;

    void watch(Syncs syncs, const Reading& reading) {
        reading_ = reading;
        disk_.emplace(folder.path(), syncs);
        step([] {});
    }
    void step(const std::function<void()>& action) {
        action();
        acknowledged_ << disk_->now();
    }
    QString path(const QString& name) const { return folder.filePath(name); }

    /// Describes each cut that lost something.
    QStringList losses(int cuts, bool inTurn) {
        disk_->stopWatching();
        EXPECT_GT(disk_->writes(), 10) << "SQLite's writes were not seen";
        for (const int moment : std::as_const(acknowledged_)) {
            const QTemporaryDir whole;
            disk_->showAt(moment, whole.path());
            expected_ << reading_(QDir(whole.path()));
        }
        EXPECT_NE(expected_.first(), expected_.last());
        const int moments = acknowledged_.last() + 1;
        QStringList found;
        for (int cut = 0; cut < cuts; ++cut) {
            std::mt19937 random(cut);
            // A sample favours the moments when a step has just been acknowledged.
            const int moment = inTurn         ? cut % moments
                               : cut % 4 == 0 ? acknowledged_[static_cast<qsizetype>(random() % acknowledged_.size())]
                                              : static_cast<int>(random() % moments);
            if (const QString loss = lossAt(moment, random); !loss.isEmpty())
                found << QString("cut %1, at moment %2: %3").arg(cut).arg(moment).arg(loss);
        }
        if (inTurn)
            std::cout << cuts << " cuts over " << moments << " moments, " << found.size() << " with a loss\n";
        return found;
    }

private:
    QString lossAt(int moment, std::mt19937& random) const {
        const QTemporaryDir after;
        disk_->cutAt(moment, random, after.path());
        const qsizetype done = std::ranges::count_if(acknowledged_, [&](int at) { return at <= moment; }) - 1;
        const QStringList& least = expected_[done];
        const QStringList most = acknowledged_[done] == moment ? least : expected_[done + 1];
        try {
            const QStringList found = reading_(QDir(after.path()));
            for (qsizetype index = 0; index < least.size(); ++index)
                if (found[index] != least[index] && found[index] != most[index])
                    return found[index] + ", and not " + least[index];
            return {};
        } catch (const Error& error) {
            return error.text().toString();
        }
    }

    Reading reading_;
    std::optional<Disk> disk_;
    QList<int> acknowledged_;
    QList<QStringList> expected_; ///< after each step, had the power stayed on
};

class Stepping : public JournalStore {
public:
    Stepping(Script& script, std::shared_ptr<JournalStore> file) : script_(script), file_(std::move(file)) {}

    void save(const QList<Entry>& entries, const QList<Request>& drafts) override {
        script_.step([&] { file_->save(entries, drafts); });
    }

private:
    Script& script_;
    std::shared_ptr<JournalStore> file_;
};

QString backupsAt(const QString& battle) {
    QStringList all;
    for (const Backup& backup : backupsOfBattle(battle))
        all << battleAt(backup.path);
    return "backups: " + all.join(", ");
}

/// A new battle, with rulings, undoing, drafts and a photograph, played past its first pack and into a second sitting.
void game(Script& script, Syncs syncs) {
    Game begun("plassey");
    while (begun.journal().size() < entriesInPack - 6)
        begun.note("So far");
    script.watch(syncs, [](const QDir& folder) {
        return QStringList{battleAt(folder.filePath("battles/game")), backupsAt(folder.filePath("battles/game"))};
    });
    const QString path = script.path("battles/game");
    script.step([&] {
        makeFolder(script.path("battles"));
        BattleFile::create(path, {example("plassey"), begun.journal()});
    });
    for (int sitting = 0; sitting < 2; ++sitting) {
        OpenBattle open = openBattle(path);
        script.step([&] {
            open.file->beginSitting();
            keepDraft(open.session, {action::lose});
        });
        // Each save is a step, since one move may make several.
        open.session.setStore(std::make_shared<Stepping>(script, open.file));
        RandomPlayer(open.session, sitting).play(9);
        script.step([&] { open.file->addPhotograph(1, phonePhotograph({600, 400})); });
    }
}

/// A copy that is sent, a later one over it, a battle that goes on in a copy, and an export over an older one.
void copies(Script& script, Syncs syncs) {
    OpenBattle open = startBattle(script.path("game"), example("plassey"));
    RandomPlayer(open.session, 1).play(10);
    open.file->addPhotograph(1, phonePhotograph());
    writeFile(script.path("report"), "last week's");
    script.watch(syncs, [](const QDir& folder) {
        return QStringList{battleAt(folder.filePath("game")), battleAt(folder.filePath("sent")),
                           battleAt(folder.filePath("on")), digestOf(bytesOf(folder.filePath("report")))};
    });
    script.step([&] { open.file->sendCopy(script.path("sent")); });
    script.step([&] { open.session.note("Since"); });
    script.step([&] { open.sendCopy(script.path("sent"), true); });
    script.step([&] { open.continueIn(script.path("on")); });
    script.step([&] { open.session.note("In the copy"); });
    script.step([&] { writeFile(script.path("report"), QByteArray(5000, 'x')); });
}

/// A released battle is brought up to date, and then to a made-up format that rewrites every entry.
void migration(Script& script, Syncs syncs) {
    overwrite(script.path("old"), bytesOf(fixture("storage/battle-1.adjutant")));
    Format later = tables::battleFormat();
    later.steps << QStringList{"ALTER TABLE entries ADD COLUMN again TEXT", "UPDATE entries SET again = body"};
    script.watch(syncs, [later](const QDir& folder) {
        const QString copy = folder.filePath("old.v1.backup");
        const QString before = QFile::exists(copy) ? battleAt(copy) : QString();
        const Database database(folder.filePath("old"), later, Database::Access::Write);
        QByteArray bodies;
        for (const Database::Row& row : database.run("SELECT body, again FROM entries"))
            bodies += row[0].toByteArray() + row[1].toByteArray();
        return QStringList{digestOf(bodies), before};
    });
    std::optional<OpenBattle> open;
    script.step([&] { open = openBattle(script.path("old")); });
    script.step([&] { open->session.note("Played on"); });
    script.step([&] { const Database database(script.path("old"), later, Database::Access::Write); });
}

/// Armies are saved, backed up and restored.
void library(Script& script, Syncs syncs) {
    Library library(script.path("library"));
    script.watch(syncs, [](const QDir& folder) {
        const auto armiesIn = [](const QString& path) {
            Library found(path);
            const QByteArray armies = json::compact({{"armies", json::arrayOf(found.armies())}});
            return found.takeMishap() ? "a damaged library" : digestOf(armies);
        };
        QStringList backups;
        for (const Backup& backup : BackupFolder(folder.filePath("library.backups"), ".sqlite").list())
            backups << armiesIn(backup.path);
        return QStringList{armiesIn(folder.filePath("library")), backups.join(u' ')};
    });
    QList<Army> armies = example("plassey").armies;
    Backup backup;
    script.step([&] { library.saveArmy(armies[0]); });
    script.step([&] { backup = library.backUp(); });
    script.step([&] { library.saveArmy(armies[1]); });
    script.step([&] { library.restore(backup); });
}

struct Named {
    const char* name;
    void (*run)(Script&, Syncs);
};

void PrintTo(const Named& named, std::ostream* out) { // NOLINT(readability-identifier-naming): GoogleTest's name
    *out << named.name;
}

struct PowerCuts : testing::TestWithParam<Named> {
    static QStringList lossesWith(Syncs syncs) {
        const int asked = qEnvironmentVariableIntValue("ADJUTANT_POWER_CUTS");
        Script script;
        GetParam().run(script, syncs);
        return script.losses(asked > 0 ? asked : usualCuts, asked > 0);
    }
};

TEST_P(PowerCuts, LoseNothingThatWasAcknowledged) {
    EXPECT_THAT(lossesWith(Syncs::Honoured), testing::IsEmpty());
}

TEST_P(PowerCuts, DoLoseSomethingWithSyncingOff) {
    EXPECT_THAT(lossesWith(Syncs::Ignored), testing::Not(testing::IsEmpty()));
}

TEST_P(PowerCuts, DoLoseSomethingIfOnlyFoldersAreNotSynced) {
    EXPECT_THAT(lossesWith(Syncs::NotOfFolders), testing::Not(testing::IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(, PowerCuts,
                         testing::Values(Named{"Game", game}, Named{"Copies", copies}, Named{"Migration", migration},
                                         Named{"Library", library}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace adjutant::test
