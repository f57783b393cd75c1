#pragma once

#include "model/report/figures.h"
#include "model/report/log_filter.h"
#include "model/storage/battle_file.h"
#include "model/table/mask.h"

namespace adjutant {
class Library;
}

namespace adjutant::ui {

/// A battle under review. Its file is locked only for as long as it takes to attach something.
class ReviewedBattle {
public:
    /// `inPlay` is the same battle where the Table has it open, and must outlive this. A file has one writer, so notes
    /// then go through the Table's session. Throws an Error for a file that cannot be read.
    explicit ReviewedBattle(const QString& path, OpenBattle* inPlay = nullptr);
    ReviewedBattle(const ReviewedBattle&) = delete;
    ReviewedBattle& operator=(const ReviewedBattle&) = delete;

    const QString& path() const { return file_->path(); }
    const BattleFile& file() const { return *file_; }
    const RuleSet& rules() const { return *rules_; }
    const Journal& journal() const { return stored_.journal; }
    const Figures& figures() const { return *figures_; }
    const LogIndex& index() const { return *index_; }
    const QList<Photograph>& photographs() const { return photographs_; }
    /// The notes that count, among those about that entry.
    QList<int> notesOn(int sequence) const { return notes_.value(sequence); }
    /// As it stood then, but what is hidden now stays hidden.
    Battle at(int sequence) const;

    /// Attaches or removes something, and reads the battle again. Throws an Error if it cannot be written.
    void change(const std::function<void(OpenBattle&)>& action);
    /// Makes a new battle of everything up to that entry, and returns its path.
    QString branch(const Library& library, int sequence) const;

private:
    void adopt(const OpenBattle& open);
    void analyse();

    OpenBattle* inPlay_;
    std::shared_ptr<BattleFile> file_;
    StoredBattle stored_;
    std::shared_ptr<const RuleSet> rules_;
    std::optional<Figures> figures_;
    std::optional<LogIndex> index_;
    QList<Photograph> photographs_;
    QHash<int, QList<int>> notes_;
};

/// The sample battle's file, which is made when it is first asked for.
QString samplePath(const Library& library);

} // namespace adjutant::ui
