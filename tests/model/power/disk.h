#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>
#include <QString>

#include <random>

namespace adjutant::test {

/// Watches a folder while it lives, and can then show it as a power cut at any moment might have left it.
///
/// This program has its own pwrite, ftruncate, fsync, unlink and rename, which SQLite and Qt call in place of the C
/// library's. After each, the folder is compared with what it was, so a change is seen however it was made.
class Disk {
public:
    enum class Syncs : std::uint8_t { Honoured, NotOfFolders, Ignored };

    /// What the folder holds already is taken to be safe.
    explicit Disk(QString folder, Syncs syncs = Syncs::Honoured);
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;
    ~Disk();

    /// Notes the present moment, and returns it. Moments are counted from 0: there is one for each call, and this one.
    int now();
    void stopWatching();
    int writes() const { return writes_; }

    /// Fills an empty folder. Whatever was synced by that moment is there. Of the rest, each sector written, each
    /// change of a file's size and each change of a name is kept or not by chance, and they land in any order. Where a
    /// file grew and its data did not follow, there is rubbish.
    void cutAt(int moment, std::mt19937& random, const QString& into) const;

    /// The same, had the power stayed on.
    void showAt(int moment, const QString& into) const;

    /// For the system calls. `synced` is the handle of a file or folder, or -1.
    static void called(int synced, bool wrote);

private:
    using Inode = quint64;

    struct Change {
        enum class Kind : std::uint8_t { Sector, Size, Names, Sync };
        Kind kind = Kind::Sync;
        int moment = 0;
        Inode inode = 0;  ///< of the file; for Names, of the folder
        qint64 place = 0; ///< of the sector, or the new size
        QByteArray bytes;
        QMap<QString, Inode> names; ///< 0 removes one. A renaming is two together.
    };

    /// A file or a folder.
    struct Node {
        bool isFolder = false;
        QByteArray bytes;
        QMap<QString, Inode> names;
    };

    Inode look(const QString& path);
    void noteNames(Inode folder, const QMap<QString, Inode>& names);
    void noteBytes(Inode file, const QByteArray& bytes);
    void replay(int moment, std::mt19937* random, const QString& into) const;
    static void write(const QMap<Inode, Node>& nodes, Inode inode, const QString& path);

    QString folder_;
    Syncs syncs_;
    Inode root_ = 0;
    QMap<Inode, Node> first_;
    QMap<Inode, Node> latest_;
    QMap<Inode, int> handles_; ///< kept open, so that no inode is used twice and SQLite's locks are not dropped
    QList<Change> changes_;
    int moment_ = 0;
    int writes_ = 0;
};

} // namespace adjutant::test
