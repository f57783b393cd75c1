#include "model/table/agenda.h"

#include "model/battle/permit.h"
#include "model/table/board.h"

#include <algorithm>

namespace adjutant {
namespace {

QString slateOf(const RuleSet& rules, const Request& request) {
    const Procedure* procedure = rules.findProcedure(request.procedure);
    if (!procedure || procedure->ownSlate || request.corrects != 0)
        return keyOf(request);
    return procedure->slateWith.isEmpty() ? procedure->id : procedure->slateWith;
}

void sortMelees(const Battle& battle, const Board& board, QList<Business>& agenda) {
    const auto isMelee = [&](const Business& item) { return battle.findEngagement(item.request.subject) != nullptr; };
    QList<Business> melees = agenda;
    melees.removeIf(std::not_fn(isMelee));
    if (melees.size() < 2)
        return;
    RecordIds leftToRight;
    for (const Fight& fight : board.fights)
        for (const Fighter& fighter : fight.fighters)
            leftToRight << fighter.melee;
    std::ranges::stable_sort(melees, {},
                             [&](const Business& item) { return leftToRight.indexOf(item.request.subject); });
    for (Business& item : agenda)
        if (isMelee(item))
            item = melees.takeFirst();
}

} // namespace

QString keyOf(const Request& request) {
    return request.procedure + u'|' + request.subject + u'|' + QString::number(request.due) + u'|' +
           QString::number(request.corrects);
}

QList<Business> agendaOf(const Session& session, const Board& board) {
    const Battle& battle = session.battle();
    const RuleSet& rules = session.rules();
    QHash<QString, Request> drafts;
    for (const Request& draft : session.drafts())
        drafts.insert(keyOf(draft), draft);
    QList<Business> agenda;
    const auto add = [&](const Request& request, Business::Source source) {
        const bool isDraft = drafts.contains(keyOf(request));
        agenda << Business{isDraft ? drafts.take(keyOf(request)) : request, source, isDraft, slateOf(rules, request)};
    };
    for (const Due& due : battle.dues)
        add(Request::forDue(due), Business::Source::Due);
    sortMelees(battle, board, agenda);
    for (const Procedure& procedure : rules.info().procedures) {
        const bool inPhase = procedure.phases.isEmpty() || procedure.phases.contains(battle.now.phase);
        if (battle.over || !procedure.offers || !inPhase)
            continue;
        for (const Offer& offer : procedure.offers(battle))
            if (!barTo(procedure, battle, offer.subject))
                add({procedure.id, offer.subject, {.facts = offer.facts}}, Business::Source::Offer);
    }
    for (const Request& draft : session.drafts())
        if (drafts.contains(keyOf(draft)))
            add(draft, Business::Source::Begun);
    return agenda;
}

} // namespace adjutant
