#pragma once

#include "model/battle/rule_set.h"
#include "model/print/paging.h"

namespace adjutant {

/// The rules for one battle's own troops and options, to lie beside the table. Hidden units are left out.
class RuleSheet {
public:
    RuleSheet(const RuleSet& rules, const Battle& battle);

    const QString& title() const { return title_; }
    /// All that it would say, in Qt's rich text, the most needed first.
    QString html() const;
    /// Always one page: the type shrinks to fit, and past that the last parts are left out, with a line to say so.
    PageBlock page() const;
    QByteArray pdf() const { return pdfOf(title_, {page()}); }

private:
    void addOptions(const RuleSet& rules, const Battle& battle);
    void addPhases(const RuleSet& rules, Battle battle);
    void addTroops(const RuleSet& rules, const Battle& battle);
    void addCharts(const RuleSet& rules, const Battle& battle);
    void addRules(const RuleSet& rules);
    /// The heading goes with the first part, so that it never ends a column.
    void addSection(const QString& heading, QStringList parts);

    QString title_;
    QString subtitle_;
    QStringList parts_;
    QStringList cited_;
};

} // namespace adjutant
