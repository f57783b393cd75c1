#include "model/storage/battle_file.h"

#include "model/base/limits.h"
#include "model/house/rules_in_force.h"
#include "model/storage/battle_tables.h"
#include "model/storage/entry_pack.h"
#include "model/storage/photograph_file.h"
#include "model/storage/sitting.h"

#include <QFileInfo>
#include <QUuid>

namespace adjutant {
namespace {

QString absolute(const QString& path) {
    return QFileInfo(path).absoluteFilePath();
}

/// The lock on a file that is about to be made.
std::unique_ptr<BattleLock> lockForNew(const QString& path, bool overwrite) {
    if (!overwrite)
        checkAbsent(path);
    return std::make_unique<BattleLock>(path);
}

QString checkedCaption(const QString& caption) {
    return field::notes.keyed("caption").checked(caption).toString();
}

void checkFound(const QVariant& found, int photograph) {
    if (!found.isValid())
        throw Error(msg("there is no photograph %1", photograph));
}

} // namespace

StoredBattle StoredBattle::from(const Scenario& scenario) {
    return {scenario, Journal(muster(scenario))};
}

StoredBattle StoredBattle::upTo(int sequence) const {
    journal.after(sequence); // refuses an entry that is not there
    StoredBattle earlier{scenario, Journal(journal.start())};
    for (const Entry& entry : journal.entries().first(sequence))
        earlier.journal.append(entry);
    if (sequence == journal.size())
        earlier.drafts = drafts;
    return earlier;
}

BattleFile::BattleFile(const QString& path, std::unique_ptr<BattleLock> lock)
    : lock_(std::move(lock)),
      database_(std::make_unique<Database>(path, tables::battleFormat(),
                                           lock_ ? Database::Access::Write : Database::Access::Read)),
      revision_(tables::revision(*database_)),
      sitting_(lock_ ? std::make_unique<Sitting>(path, photographs()) : nullptr) {}

BattleFile::~BattleFile() = default;

std::shared_ptr<BattleFile> BattleFile::create(const QString& path, const StoredBattle& battle,
                                               const BattleFile* copyOf, bool overwrite) {
    auto lock = lockForNew(absolute(path), overwrite);
    const auto fill = [&](Database& database) {
        tables::fill(database, battle);
        if (copyOf)
            copyOf->copyPhotographsTo(database, battle.journal);
    };
    Database::create(absolute(path), tables::battleFormat(), fill, overwrite);
    return std::shared_ptr<BattleFile>(new BattleFile(absolute(path), std::move(lock)));
}

std::shared_ptr<BattleFile> BattleFile::openForWriting(const QString& path, DoubtfulLock doubtful) {
    const QString file = absolute(path);
    std::unique_ptr<BattleLock> lock;
    try {
        if (!QFileInfo(file).isWritable())
            throw FileError(Fault::ReadOnly, file, msg("this file is read-only"));
        lock = std::make_unique<BattleLock>(file, doubtful);
    } catch (const FileError&) {
        openForReading(file); // so that what is missing, or is no battle, is refused as such
        throw;
    }
    return std::shared_ptr<BattleFile>(new BattleFile(file, std::move(lock)));
}

std::shared_ptr<BattleFile> BattleFile::openForReading(const QString& path) {
    return std::shared_ptr<BattleFile>(new BattleFile(absolute(path), nullptr));
}

const QString& BattleFile::path() const {
    return database_->path();
}

bool BattleFile::isStillThere() const {
    try {
        const Database there(path(), tables::battleFormat(), Database::Access::Read);
        return tables::revision(there) == revision_;
    } catch (const FileError&) {
        return false;
    }
}

bool BattleFile::isWrittenOver() const {
    try {
        database_->forgetCache();
        return tables::revision(*database_) != revision_;
    } catch (const FileError&) {
        return true;
    }
}

void BattleFile::copyPhotographsTo(Database& copy, const Journal& journal) const {
    if (!sitting_ || !isWrittenOver())
        tables::copyPhotographs(*database_, copy, journal);
    if (!sitting_)
        return;
    for (const Photograph& photograph : sitting_->photographs()) {
        if (photograph.entry > journal.size() ||
            copy.value("SELECT 1 FROM photographs WHERE id = ?", {photograph.id}).isValid())
            continue;
        if (const QByteArray image = sitting_->spareImage(photograph.id); !image.isEmpty())
            tables::putPhotograph(copy, photograph, image);
    }
}

void BattleFile::beginSitting() {
    // Until something has happened in it, there is nothing that could not be set up again.
    if (sitting_ && (tables::entryCount(*database_) > 0 || !sitting_->photographs().isEmpty()))
        sitting_->backUp(revision_);
}

StoredBattle BattleFile::load() const {
    StoredBattle battle;
    int count = 0;
    database_->read([&] {
        battle = {tables::scenario(*database_), Journal(tables::start(*database_)), tables::drafts(*database_)};
        count = tables::entryCount(*database_);
    });
    // Entries never change, so these are read a few at a time, and a writer need not wait for them all.
    for (int first = 1; first <= count; first += entriesInPack) {
        const int last = std::min(count, first + entriesInPack - 1);
        QList<Entry> run = tables::pack(*database_, first);
        if (run.size() != last - first + 1)
            run = tables::entries(*database_, first, last);
        try {
            for (const Entry& entry : std::as_const(run))
                battle.journal.append(entry);
        } catch (const Error& error) {
            throw database_->damage(error.text());
        }
    }
    return battle;
}

BattleSummary BattleFile::summary() const {
    BattleSummary summary;
    database_->read([&] { summary = tables::summary(*database_); });
    return summary;
}

void BattleFile::save(const QList<Entry>& entries, const QList<Request>& drafts) {
    write([&] {
        tables::append(*database_, entries);
        tables::putDrafts(*database_, drafts);
    });
}

void BattleFile::write(const std::function<void()>& changes) {
    if (!lock_)
        throw FileError(Fault::ReadOnly, path(), msg("this battle is open for reading only"));
    sitting_->awaitBackup();
    const QString revision = QUuid::createUuid().toString(QUuid::Id128);
    bool ours = false;
    try {
        database_->write([&] {
            // SQLite notices a file that has lost its name. The revision shows one that was written over in place.
            if (database_->run("UPDATE head SET revision = ? WHERE revision = ? RETURNING 1", {revision, revision_})
                    .isEmpty())
                throw FileError(Fault::Foreign, path(), {});
            ours = true;
            changes();
        });
    } catch (const FileError& error) {
        if (ours || (error.fault() != Fault::Foreign && error.fault() != Fault::Damaged))
            throw;
        throw replaced(path());
    }
    revision_ = revision;
}

void BattleFile::sendCopy(const QString& path, bool overwrite) const {
    const auto lock = lockForNew(absolute(path), overwrite);
    if (lock_ && isWrittenOver())
        throw replaced(this->path());
    database_->copyTo(absolute(path), overwrite, tables::stripPhotographs);
}

QList<Photograph> BattleFile::photographs() const {
    QList<Photograph> found;
    for (const Database::Row& row : database_->run("SELECT id, entry, caption FROM photographs ORDER BY entry, id"))
        found << Photograph{row[0].toInt(), row[1].toInt(), row[2].toString()};
    return found;
}

QByteArray BattleFile::image(int photograph) const {
    const QVariant image = database_->value("SELECT image FROM photographs WHERE id = ?", {photograph});
    checkFound(image, photograph);
    return image.toByteArray();
}

int BattleFile::addPhotograph(int entry, const QByteArray& image, const QString& caption) {
    if (image.isEmpty())
        throw Error(msg("This photograph is empty"));
    if (image.size() > limits::fileBytes)
        throw Error(msg("larger than the limit of %1 MB", limits::fileBytes >> 20));
    const QByteArray stripped = withoutCameraNotes(image);
    int id = 0;
    write([&] {
        if (const int count = tables::entryCount(*database_); entry < 0 || entry > count)
            throw Error(msg("there is no entry %1: this battle has %2", entry, count));
        id = database_
                 ->value("INSERT INTO photographs (entry, caption, image) VALUES (nullif(?, 0), ?, ?) RETURNING id",
                         {entry, checkedCaption(caption), stripped})
                 .toInt();
    });
    sitting_->keepImage(id, stripped);
    sitting_->setPhotographs(photographs());
    return id;
}

void BattleFile::setCaption(int photograph, const QString& caption) {
    write([&] {
        checkFound(database_->value("UPDATE photographs SET caption = ? WHERE id = ? RETURNING id",
                                    {checkedCaption(caption), photograph}),
                   photograph);
    });
    sitting_->setPhotographs(photographs());
}

void BattleFile::removePhotograph(int photograph) {
    write([&] {
        checkFound(database_->value("DELETE FROM photographs WHERE id = ? RETURNING id", {photograph}), photograph);
    });
    sitting_->setPhotographs(photographs());
}

void OpenBattle::continueIn(const QString& path) {
    file = BattleFile::create(path, {scenario, session.journal(), session.drafts()}, file.get());
    session.setStore(file);
    file->beginSitting();
}

void OpenBattle::sendCopy(const QString& path, bool overwrite) const {
    BattleFile::create(path, {scenario, session.journal(), session.drafts()}, file.get(), overwrite);
}

ReadAhead::ReadAhead(const QString& path, std::function<void()> meanwhile)
    : read_(std::async(std::launch::async,
                       [path] {
                           const auto file = BattleFile::openForReading(path);
                           StoredBattle battle = file->load();
                           ruleSet(battle.journal.battle().rules); // which is built once
                           return std::pair(file->revision(), std::move(battle));
                       })),
      meanwhile_(std::move(meanwhile)) {}

StoredBattle ReadAhead::load(const BattleFile& file) {
    if (meanwhile_)
        meanwhile_();
    if (read_.valid())
        if (auto [revision, battle] = read_.get(); revision == file.revision())
            return std::move(battle);
    return file.load();
}

OpenBattle openBattle(const QString& path, ReadAhead ahead, DoubtfulLock doubtful) {
    const auto file = BattleFile::openForWriting(path, doubtful);
    StoredBattle battle = ahead.load(*file);
    auto rules = rulesOf(battle.journal.battle());
    return {file, battle.scenario, Session(std::move(rules), std::move(battle.journal), battle.drafts, file)};
}

OpenBattle startBattle(const QString& path, const Scenario& scenario) {
    const StoredBattle battle = StoredBattle::from(scenario);
    const auto file = BattleFile::create(path, battle);
    return {file, scenario, Session(rulesOf(battle.journal.battle()), battle.journal, {}, file)};
}

} // namespace adjutant
