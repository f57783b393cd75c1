// What the window does when a file lets it down: the ways out that it offers, and copies.
#include "widgets/window/main_window.h"

#include "model/storage/battle_file.h"
#include "model/storage/library.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace adjutant::ui {
namespace {

QString withSuffix(const QString& path) {
    return path.isEmpty() || path.endsWith(battleSuffix) ? path : path + battleSuffix;
}

QString battleFiles() {
    return words("Battles (*.adjutant)");
}

} // namespace

void MainWindow::open(const QString& path, ReadAhead ahead, DoubtfulLock doubtful) {
    try {
        play(adjutant::openBattle(path, std::move(ahead), doubtful));
    } catch (const FileError& error) {
        offer(error.text(), Tone::Bad, waysOut(path, error));
    } catch (const Error& error) {
        tell(error.within(path).text(), Tone::Bad);
    }
}

QList<MainWindow::Offer> MainWindow::waysOut(const QString& path, const FileError& error) {
    const Fault fault = error.fault();
    const std::optional<Backup> backup = isLost(error) ? bestBackupOfBattle(path) : std::nullopt;
    QList<Offer> offers;
    if (fault == Fault::Damaged || (fault == Fault::Foreign && backup))
        offers << Offer{msg("Recover what can be read"), [this, path] { recover(path); }};
    if (backup)
        offers << Offer{msg("Open the backup of %1", whenMade(*backup)),
                        [this, backup] { playOnInCopy(backup->path); }};
    if (fault == Fault::InUse || fault == Fault::ReadOnly || fault == Fault::Locked)
        offers << Offer{msg("Play on in a copy"), [this, path] { playOnInCopy(path); }};
    if (fault == Fault::Locked)
        offers << Offer{msg("Open it anyway"), [this, path] { open(path, {}, DoubtfulLock::Break); }};
    return offers;
}

void MainWindow::recover(const QString& path) {
    try {
        const QString newPath = library_.newBattlePath(words("%1 (recovered)", QFileInfo(path).completeBaseName()));
        const Recovery recovery = recoverBattle(path, newPath);
        play(adjutant::openBattle(newPath));
        if (playing_ && playing_->file->path() == newPath)
            tell(recovery.describe());
    } catch (const Error& error) {
        offer(error.text(), Tone::Bad, waysOut(path, FileError(Fault::Missing, path, {})));
    }
}

void MainWindow::playOnInCopy(const QString& path) {
    attempt([&] {
        const auto original = BattleFile::openForReading(path);
        const QString copy = library_.newBattlePath(original->summary().title);
        original->sendCopy(copy);
        openBattle(copy);
    });
}

void MainWindow::sendCopy() {
    const QString name = QFileInfo(playing_->file->path()).fileName();
    const QString chosen = askFileToSave(words("Send a copy"), name, battleFiles());
    const QString path = withSuffix(chosen);
    // The dialog has asked about replacing the name that was chosen, and no other.
    if (!path.isEmpty() && attempt([&] { playing_->sendCopy(path, path == chosen); }))
        tell(msg("A copy of the battle is in %1", path));
}

bool MainWindow::continueInCopy() {
    const QString name = words("%1 (copy)", QFileInfo(playing_->file->path()).completeBaseName()) + battleSuffix;
    const QString path = withSuffix(askFileToSave(words("Continue in a copy"), name, battleFiles()));
    if (path.isEmpty() || !attempt([&] { playing_->continueIn(path); }))
        return false;
    tell(msg("The battle goes on in %1. Enter your last action again.", path));
    attempt([this] { library_.noteBattle(playing_->file->summary()); });
    return true;
}

Text MainWindow::rescueBattle() {
    if (!playing_ || playing_->file->isStillThere())
        return {};
    const QString old = playing_->file->path();
    playing_->continueIn(library_.newBattlePath(words("%1 (rescued)", QFileInfo(old).completeBaseName())));
    return msg("Another program has replaced or removed %1. The battle as you played it is now in %2.",
               QFileInfo(old).fileName(), playing_->file->path());
}

void MainWindow::whenBattleIsSafe(const std::function<void(const Text& rescue)>& leave) {
    Text rescue;
    try {
        rescue = rescueBattle();
    } catch (const Error& error) {
        const auto save = [this, leave] {
            if (continueInCopy())
                leave({});
        };
        const auto giveUp = [this, leave] {
            leaveBattle();
            leave({});
        };
        offer(msg("Another program has replaced or removed this battle's file, and no copy could be made. %1",
                  error.text()),
              Tone::Bad, {{msg("Save it elsewhere…"), save}, {msg("Leave, and lose it"), giveUp}});
        return;
    }
    leave(rescue);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!playing_ || playing_->file->isStillThere())
        return;
    event->ignore();
    const auto quit = [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); };
    whenBattleIsSafe([this, quit](const Text& rescue) {
        if (rescue.isEmpty())
            quit();
        else
            tell(Text::sentences({rescue, msg("Quit now?")}), Tone::Bad, msg("Quit"), quit);
    });
}

void MainWindow::tellMishap() {
    const std::optional<Mishap> mishap = library_.takeMishap();
    if (!mishap)
        return;
    if (!mishap->backup) {
        tell(mishap->story, Tone::Bad);
        return;
    }
    const QString when = whenMade(*mishap->backup);
    tell(mishap->story, Tone::Bad, msg("Restore the backup of %1", when), [this, backup = *mishap->backup, when] {
        if (!attempt([&] { library_.restore(backup); }))
            return;
        applySettings();
        tell(msg("The library is as it was on %1.", when));
    });
}

} // namespace adjutant::ui
