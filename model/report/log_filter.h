#pragma once

#include "model/base/folding.h"
#include "model/battle/journal.h"

namespace adjutant {

/// Which entries a reader wants. What is left empty lets everything through.
struct LogFilter {
    enum class Kind : std::uint8_t { Any, TurningPoints, Starred, Dice, Losses, Notes, Mended };

    SideId side;
    RecordId record; ///< a unit, or a command with all its units
    Kind kind = Kind::Any;
    QString text;           ///< every word of it must be there, whatever the case or accents
    bool takenBack = false; ///< also those that were undone or corrected

    bool narrows() const { return !side.isEmpty() || !record.isEmpty() || kind != Kind::Any || !text.isEmpty(); }
};

/// For a text that has been through folded().
bool holdsEveryWord(const QString& foldedText, const QString& typed);

class LogIndex {
public:
    /// The journal must outlive it, unchanged. `photographed` are entries that count as notes.
    explicit LogIndex(const Journal& journal, QSet<int> photographed = {});

    /// Their sequences, in order. No search finds a hidden unit's name.
    QList<int> select(const LogFilter& filter) const;

private:
    bool isOfKind(const Entry& entry, LogFilter::Kind kind) const;
    const QString& wordsOf(const Entry& entry) const;

    const Journal& journal_;
    QSet<QString> hidden_;
    QSet<int> photographed_;
    mutable QList<QString> words_; // made when first searched
};

} // namespace adjutant
