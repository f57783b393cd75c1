#pragma once

#include "model/roster/columns.h"

#include <QHash>

/// The one reader of troop words, for the builder's field, text, spreadsheets and BattleScribe.
namespace adjutant::roster {

struct Reading {
    Fields fields;
    /// As they were written.
    QStringList unknown;
    /// What had to be guessed.
    QList<Text> doubts;
    /// It says what a unit is, and not only what it has.
    bool namesTroops = false;

    bool isWhole() const { return unknown.isEmpty() && !fields.isEmpty(); }
    bool isKit() const { return isWhole() && !namesTroops; }
};

enum class Care : std::uint8_t {
    Strict, ///< an item counts only if all of it is understood: "Fear of elephants" makes no elephant
    Loose,  ///< each word counts on its own: "Gallic heavy cavalry"
    Typing, ///< as Loose, and words may be cut short
};

/// The words for one kind of record: the labels of its fields in every language, and its game's own terms.
class Vocabulary {
public:
    static Vocabulary ofUnits(const RuleSet& rules);
    static Vocabulary ofCommands(const RuleSet& rules);
    static Vocabulary ofArmies(const RuleSet& rules);

    /// `known` is what is settled already: after "cavalry", "el" is elite and not elephants.
    Reading read(const QString& text, Care care, const Fields& known = {}) const;
    /// With the care that this game's lists call for.
    Reading read(const QString& text) const;
    /// Sets those of `said` that are this record's own. A hand weapon does not undo a spear.
    void apply(const Fields& said, Record& record) const;

private:
    struct Phrase {
        QStringList words; ///< folded
        Fields meaning;
    };
    struct Match {
        const Phrase* phrase = nullptr;
        qsizetype length = 0;
    };

    Vocabulary(const RosterLore& lore, QList<Question> fields, const QList<Term>& terms);
    void learn(const QString& phrase, const Fields& meaning);
    void learnField(const Question& field);
    const Question* readLabelled(const QString& item, Reading& reading) const;
    bool readClause(const QString& clause, Care care, Reading& reading) const;
    Match matchAt(const QStringList& words, qsizetype from) const;
    Match completeAt(const QStringList& words, qsizetype from, const Fields& known) const;
    bool namesTroops(const Fields& meaning) const;
    void merge(const Fields& said, Fields& into) const;

    const RosterLore& lore_;
    QList<Question> fields_;
    QList<Phrase> phrases_;
    QHash<QString, qsizetype> byStems_;
    /// Keys and ids, such as "heavy", mean something only as a whole item. One with two meanings has none.
    QHash<QString, Fields> wholeItems_;
    QHash<QString, qsizetype> fieldsByLabel_;
    qsizetype longestPhrase_ = 0;
};

/// Folded and without their endings, so that "Lanciers lourds" is "lancier lourd".
QString stemmed(const QString& text);

/// A new unit of the troop type that has these fields, where a unit is one base and its troops are among them.
std::optional<Unit> musterAs(const Fields& said, const RuleSet& rules);

} // namespace adjutant::roster
