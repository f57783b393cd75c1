#include "tests/model/power/disk.h"

#include "tests/support/model/files.h"

#include <QDir>

#include <algorithm>
#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace adjutant::test {
namespace {

constexpr qint64 sector = 512;

std::mutex watching; // a battle is backed up on another thread
Disk* watcher = nullptr;

struct stat statusOf(int handle) {
    struct stat status {};
    fstat(handle, &status);
    return status;
}

/// mt19937 gives the same numbers everywhere, and std::shuffle does not.
template <class Item>
void shuffle(QList<Item>& items, std::mt19937& random) {
    for (qsizetype left = items.size(); left > 1; --left)
        items.swapItemsAt(left - 1, static_cast<qsizetype>(random() % left));
}

} // namespace

Disk::Disk(QString folder, Syncs syncs) : folder_(std::move(folder)), syncs_(syncs) {
    const std::scoped_lock lock(watching);
    root_ = look(folder_);
    first_ = latest_;
    changes_.clear();
    watcher = this;
}

Disk::~Disk() {
    stopWatching();
    for (const int handle : std::as_const(handles_))
        close(handle);
}

void Disk::stopWatching() {
    const std::scoped_lock lock(watching);
    if (watcher == this)
        watcher = nullptr;
}

int Disk::now() {
    const std::scoped_lock lock(watching);
    look(folder_);
    return moment_++;
}

void Disk::called(int synced, bool wrote) {
    const std::scoped_lock lock(watching);
    if (!watcher)
        return;
    Disk& disk = *watcher;
    disk.look(disk.folder_);
    if (synced >= 0 && statusOf(synced).st_nlink == 0) // QSaveFile writes to a file that has no name yet
        disk.look("/proc/self/fd/" + QString::number(synced));
    disk.writes_ += wrote ? 1 : 0;
    ++disk.moment_;
    if (synced < 0 || disk.syncs_ == Syncs::Ignored)
        return;
    // It counts from the next moment, so that the power can also fail while it is under way.
    if (const struct stat status = statusOf(synced); !S_ISDIR(status.st_mode) || disk.syncs_ == Syncs::Honoured)
        disk.changes_ << Change{Change::Kind::Sync, disk.moment_, status.st_ino};
}

Disk::Inode Disk::look(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    struct stat status {};
    if (stat(name.constData(), &status) != 0)
        return 0;
    const Inode inode = status.st_ino;
    if (!handles_.contains(inode)) {
        handles_.insert(inode, open(name.constData(), O_RDONLY | O_CLOEXEC));
        latest_[inode].isFolder = first_[inode].isFolder = S_ISDIR(status.st_mode);
    }
    if (S_ISDIR(status.st_mode)) {
        QMap<QString, Inode> names;
        for (const QString& entry : QDir(path).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            if (const Inode found = look(path + u'/' + entry); found != 0)
                names.insert(entry, found);
        noteNames(inode, names);
    } else {
        QByteArray bytes(status.st_size, '\0');
        bytes.truncate(std::max<qsizetype>(0, pread(handles_[inode], bytes.data(), bytes.size(), 0)));
        noteBytes(inode, bytes);
    }
    return inode;
}

void Disk::noteNames(Inode folder, const QMap<QString, Inode>& names) {
    const QMap<QString, Inode> before = std::exchange(latest_[folder].names, names);
    QMap<Inode, QMap<QString, Inode>> byFile;
    for (auto name = before.begin(); name != before.end(); ++name)
        if (!names.contains(name.key()))
            byFile[*name].insert(name.key(), 0);
    for (auto name = names.begin(); name != names.end(); ++name)
        if (before.value(name.key()) != *name)
            byFile[*name].insert(name.key(), *name);
    for (const QMap<QString, Inode>& together : std::as_const(byFile))
        changes_ << Change{.kind = Change::Kind::Names, .moment = moment_, .inode = folder, .names = together};
}

void Disk::noteBytes(Inode file, const QByteArray& bytes) {
    if (bytes == latest_[file].bytes)
        return;
    const QByteArray before = std::exchange(latest_[file].bytes, bytes);
    if (bytes.size() != before.size())
        changes_ << Change{Change::Kind::Size, moment_, file, bytes.size()};
    for (qint64 place = 0; place < bytes.size(); place += sector)
        if (bytes.mid(place, sector) != before.mid(place, sector))
            changes_ << Change{Change::Kind::Sector, moment_, file, place, bytes.mid(place, sector)};
}

void Disk::cutAt(int moment, std::mt19937& random, const QString& into) const {
    replay(moment, &random, into);
}

void Disk::showAt(int moment, const QString& into) const {
    replay(moment, nullptr, into);
}

void Disk::replay(int moment, std::mt19937* random, const QString& into) const {
    const char rubbish = random && (*random)() % 2 == 0 ? static_cast<char>((*random)()) : '\0';
    QMap<Inode, Node> nodes = first_;
    QMap<Inode, qint64> sizes;
    const auto land = [&](const Change& change) {
        Node& node = nodes[change.inode];
        sizes.insert(change.inode,
                     change.kind == Change::Kind::Size ? change.place : sizes.value(change.inode, node.bytes.size()));
        const qint64 end = change.place + change.bytes.size();
        if (end > node.bytes.size())
            node.bytes.append(end - node.bytes.size(), rubbish);
        std::ranges::copy(change.bytes, node.bytes.begin() + change.place);
        node.names.insert(change.names);
    };
    QMap<Inode, QList<const Change*>> unsynced;
    for (const Change& change : changes_) {
        if (change.moment > moment)
            break;
        if (change.kind != Change::Kind::Sync)
            unsynced[change.inode] << &change;
        else
            for (const Change* safe : unsynced.take(change.inode))
                land(*safe);
    }
    // In the order of their making, since the numbers of inodes differ from run to run.
    QList<const Change*> doubtful;
    for (const QList<const Change*>& ofOneFile : std::as_const(unsynced))
        doubtful << ofOneFile;
    std::ranges::sort(doubtful);
    if (random)
        shuffle(doubtful, *random);
    const auto tenthsKept = random ? (*random)() % 11 : 0;
    for (const Change* change : std::as_const(doubtful))
        if (!random || (*random)() % 10 < tenthsKept)
            land(*change);
    for (auto size = sizes.begin(); size != sizes.end(); ++size)
        nodes[size.key()].bytes.truncate(*size);
    write(nodes, root_, into);
}

void Disk::write(const QMap<Inode, Node>& nodes, Inode inode, const QString& path) {
    const Node node = nodes[inode];
    if (!node.isFolder) {
        overwrite(path, node.bytes);
        return;
    }
    QDir().mkpath(path);
    for (auto name = node.names.begin(); name != node.names.end(); ++name)
        if (*name != 0)
            write(nodes, *name, path + u'/' + name.key());
}

} // namespace adjutant::test
