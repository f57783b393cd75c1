#include "model/battle/procedure.h"

#include "model/battle/rule_set.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

template <class List>
RecordIds idsOf(const List& items) {
    RecordIds ids;
    for (const auto& item : items)
        ids << item.id;
    return ids;
}

QString anyOf(const RecordIds& ids) {
    QStringList spellings{"(?!)"};
    for (const RecordId& id : ids)
        spellings << QRegularExpression::escape(id);
    return "(?:" + spellings.join(u'|') + u')';
}

bool fits(const QString& pattern, const Battle& battle, const QString& scope) {
    if (!pattern.contains(u'{'))
        return pattern == scope;
    QString expression = QRegularExpression::escape(pattern);
    expression.replace(R"(\{unit\})", anyOf(idsOf(battle.units)));
    expression.replace(R"(\{command\})", anyOf(idsOf(battle.commands)));
    expression.replace(R"(\{side\})", anyOf(idsOf(battle.sides)));
    expression.replace(R"(\{number\})", "[0-9]+");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(scope).hasMatch();
}

QList<FactScope> scopesOf(const RuleSet& rules, const Procedure& procedure) {
    return procedure.id.startsWith("table.") ? procedure.scopes + rules.info().quickScopes : procedure.scopes;
}

} // namespace

QList<FactScope> within(const QString& pattern, const QStringList& keys, const QList<FactScope>& inner) {
    QList<FactScope> scopes{{pattern, keys}};
    for (const FactScope& scope : inner)
        scopes << FactScope{pattern + u'/' + scope.pattern, scope.keys};
    return scopes;
}

RecordIds Procedure::candidates(const Battle& battle) const {
    if (subjects)
        return subjects(battle);
    switch (subject) {
    case Subject::Unit:
        return respelt<RecordId>(battle.onTable());
    case Subject::Command:
        return idsOf(battle.commands);
    case Subject::Side:
        return idsOf(battle.sides);
    case Subject::Engagement:
        return idsOf(battle.engagements);
    case Subject::None:
        break;
    }
    return {};
}

bool Procedure::isOffered(const Battle& battle) const {
    return inBattle && (!offered || offered(battle)) && (subject == Subject::None || !candidates(battle).isEmpty());
}

bool isInScope(const RuleSet& rules, const Procedure& procedure, const Battle* battle, const QString& key) {
    if (!key.contains(u'/'))
        return true;
    const QString own = key.section(u'/', -1);
    const QString place = key.section(u'/', 0, -2);
    const Battle none;
    return std::ranges::any_of(scopesOf(rules, procedure), [&](const FactScope& scope) {
        return (scope.keys.contains(own) || own.startsWith("go-on")) &&
               fits(scope.pattern, battle ? *battle : none, place);
    });
}

void checkScopes(const RuleSet& rules, const Procedure& procedure, const Battle* battle, const Fields& facts,
                 Outcome& outcome) {
    if (outcome.status == Outcome::Status::Invalid)
        return;
    for (const QString& key : facts.keys()) {
        if (outcome.answered.contains(key) || isInScope(rules, procedure, battle, key))
            continue;
        const QString own = key.section(u'/', -1);
        QStringList known{own};
        for (const FactScope& scope : scopesOf(rules, procedure))
            if (scope.keys.contains(own))
                known << scope.pattern + u'/' + own;
        outcome = {.status = Outcome::Status::Invalid,
                   .problem =
                       msg("unknown fact “%1” (known: %2)", key, known.mid(known.size() > 1 ? 1 : 0).join(", "))};
        return;
    }
}

} // namespace adjutant
