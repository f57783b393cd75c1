#pragma once

#include "model/roster/catalogue/allowances.h"
#include "model/roster/kit_reader.h"

#include <map>

namespace adjutant::roster::catalogue {

/// Gives entries and options the profile and the traits that a unit shows with them.
class Looks {
public:
    Looks(const RuleSet& rules, const Context& context);

    void dress(lists::ListEntry& listed, const Item& entry);
    /// Of the entry that was last dressed.
    void dress(lists::ListOption& option, const Item& item);

    /// Whether it has a stat line of its own.
    bool hasFigures(const Item& item);
    bool namesTroops(Item& item) const;
    bool unitIsOneBase() const { return lore_.unitIsOneBase; }
    /// The names of the options and rules that mean nothing to the rule set.
    QStringList idle() const;

private:
    struct Line {
        const Item* item = nullptr;
        const Info* info = nullptr;
    };
    struct Shown {
        QList<KitWord> kit;
        QList<Line> lines;
    };
    struct Look {
        Fields traits;
        Fields profile;
    };

    /// Its figures by profile key. Empty unless it is a whole stat line.
    const QMap<QString, const Characteristic*>& figuresOf(const Node& profile);
    StatLine lineOf(const Line& line);
    bool isInherent(const Item& item, Situation& situation) const;
    void gather(const Item& item, Situation& situation, bool isOption, Shown& shown);
    std::optional<Line> mainLineOf(const Shown& shown);
    Fields profileOf(const Line& line, Situation& situation);
    Look lookOf(Situation situation, const Item& place);
    QString notesOn(const Item& item, const Line& main);
    void changeProfile(lists::ListOption& option, const Item& item, const Look& before, const Look& after);

    const RuleSet& rules_;
    const RosterLore& lore_;
    const Context& context_;
    KitReader reader_;
    QHash<QString, QString> statKeys_;
    std::map<const Node*, QMap<QString, const Characteristic*>> figures_;
    QSet<QString> idle_;

    const Item* entry_ = nullptr;
    const Item* body_ = nullptr;
    QStringList categories_;
    Line main_;
    QHash<const Item*, Look> byHost_;
    QList<std::pair<const Item*, Fields>> reprofiled_;
};

} // namespace adjutant::roster::catalogue
