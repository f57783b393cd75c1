#include "model/storage/kept_lists.h"

#include "model/base/json.h"
#include "model/lists/list_face.h"
#include "model/lists/list_json.h"
#include "model/storage/library.h"
#include "model/storage/merge.h"

#include <QCollator>

#include <algorithm>

namespace adjutant {
namespace {

const QString listKind = "army-list";

lists::ArmyList listOfDocument(const QString& id, const QJsonObject& document, const RuleSet& rules) {
    const auto& ofRows = lists::faceOf(rules).ofRows;
    lists::ArmyList list = document.contains("rows") && ofRows
                               ? ofRows(id, json::list(document, "rows", fieldsFromJson))
                               : lists::listFromJson(document);
    list.id = id;
    list.rules = rules.info().id;
    return list;
}

} // namespace

KeptLists keptLists(const Library& library, const RuleSet& rules) {
    KeptLists kept;
    const QMap<QString, QJsonObject> documents = library.documents(listKind, rules.info().id);
    for (auto document = documents.begin(); document != documents.end(); ++document) {
        try {
            kept.lists << listOfDocument(document.key(), *document, rules);
        } catch (const Error& error) {
            kept.unreadable << msg("The list “%1” cannot be read: %2", document->value("name").toString(document.key()),
                                   error.text());
        }
    }
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::stable_sort(kept.lists, order, &lists::ArmyList::name);
    return kept;
}

void keepList(Library& library, const RuleSet& rules, lists::ArmyList& list,
              const std::optional<lists::ArmyList>& before) {
    lists::ArmyList ours = list;
    ours.id = ours.id.isEmpty() ? lists::freshId() : ours.id;
    ours.rules = rules.info().id;
    lists::ArmyList both;
    library.editDocument(listKind, ours.rules, ours.id, [&](const std::optional<QJsonObject>& kept) {
        QJsonObject written = toJson(ours);
        if (kept && before)
            written = merged(toJson(*before), written, toJson(listOfDocument(ours.id, *kept, rules)));
        both = lists::listFromJson(written);
        return toJson(both);
    });
    list = both;
}

void removeList(Library& library, const lists::ArmyList& list) {
    library.removeDocument(listKind, list.rules, list.id);
}

} // namespace adjutant
