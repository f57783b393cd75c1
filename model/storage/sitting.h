#pragma once

#include "model/storage/battle_file.h"

#include <QTemporaryDir>

namespace adjutant {

/// What a writer keeps outside its battle's file, in case that is damaged or written over: a backup from the start of
/// the sitting, and the photographs added since. The journal needs no such care, being all in memory.
class Sitting {
public:
    static constexpr int backupsKept = 3;

    Sitting(QString battle, QList<Photograph> photographs)
        : battle_(std::move(battle)), photographs_(std::move(photographs)) {}

    /// On another thread, and only if no backup has that revision. A failure is logged, and does not stop play.
    void backUp(const QString& revision);
    /// Before each write, so that the backup is of the sitting's start.
    void awaitBackup();

    const QList<Photograph>& photographs() const { return photographs_; }
    void setPhotographs(QList<Photograph> photographs) { photographs_ = std::move(photographs); }
    void keepImage(int photograph, const QByteArray& image);
    /// Empty if there is none.
    QByteArray spareImage(int photograph);

private:
    QString battle_;
    QList<Photograph> photographs_;
    std::future<QString> backingUp_;
    QString backup_; ///< its path
    std::optional<QTemporaryDir> images_;
};

} // namespace adjutant
