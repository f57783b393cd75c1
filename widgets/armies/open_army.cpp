#include "widgets/armies/open_army.h"

#include "model/army/army_face.h"
#include "model/house/prices.h"
#include "model/house/rules_in_force.h"
#include "model/storage/library.h"
#include "model/storage/merge.h"
#include "widgets/house/house_choice.h"

namespace adjutant::ui {
namespace {

const QString optionsKind = "army-options";
const QString houseRulesKind = "army-house-rules";

QString houseRulesOf(const Library& library, const Army& army) {
    return library.documents(houseRulesKind, army.rules).value(army.id).value("name").toString();
}

} // namespace

std::shared_ptr<const RuleSet> rulesOfArmy(const Library& library, const Army& army) {
    return pricedUnder(library, {.rules = army.rules}, houseRulesOf(library, army));
}

bool hasPoints(const Army& army, const RuleSet& rules) {
    return rules.info().hasPoints || (army.fields.contains(lists::carriedKey) && rules.army().points(army) != 0);
}

OpenArmy::OpenArmy(Shell& shell, Army army)
    : shell_(shell), army_(std::move(army)), rules_(ruleSet(army_.rules)), options_(rules_->checkedOptions({})) {
    shell_.attempt([&] {
        rules_ = rulesOfArmy(shell_.library(), army_);
        options_ = rules_->checkedOptions(
            fieldsFromJson(shell_.library().documents(optionsKind, army_.rules).value(army_.id)));
    });
}

QList<TroopType> OpenArmy::troopTypes() const {
    QList<TroopType> own;
    shell_.attempt([&] { own = shell_.library().troopTypes(army_.rules); });
    return own + rules_->info().troopTypes;
}

void OpenArmy::select(const RecordId& id) {
    if (id == selection_ || !findRecord(std::as_const(army_), id))
        return;
    selection_ = id;
    lastSubject_.clear();
    announce();
}

CommandId OpenArmy::selectedCommand() const {
    if (const Unit* unit = findUnit(army_, selection_))
        return unit->command;
    return selection_.isEmpty() ? army_.commands.value(army_.commands.size() - 1).id : CommandId(selection_);
}

const lists::Tally* OpenArmy::tally() const {
    if (!tally_) {
        try {
            const auto counted = lists::tallyOf(army_, *rules_, selectedCommand());
            tally_ = counted ? std::make_shared<lists::Tally>(*counted) : nullptr;
        } catch (const Error&) {
            tally_ = nullptr; // the verdict says why
        }
    }
    return tally_->get();
}

const lists::ListEntry* OpenArmy::selectedEntry() const {
    const Unit* unit = findUnit(army_, selection_);
    return unit && tally() ? tally()->list().findEntry(unit->get(lists::entryField)) : nullptr;
}

void OpenArmy::catchUp() {
    shell_.attempt([&] {
        const Army kept = shell_.library().army(army_.id).value_or(army_);
        if (kept == army_)
            return;
        for (QList<Moment>* moments : {&done_, &undone_})
            for (Moment& moment : *moments)
                moment.army = merged(army_, moment.army, kept);
        army_ = kept;
        announce();
    });
}

bool OpenArmy::change(const std::function<void(Army&)>& edit, const QString& subject) {
    catchUp();
    Moment next{army_, selection_};
    return shell_.attempt([&] { edit(next.army); }) && keep(next, subject);
}

bool OpenArmy::changeAndSelect(const std::function<RecordId(Army&)>& edit) {
    catchUp();
    Moment next{army_};
    return shell_.attempt([&] { next.selection = edit(next.army); }) && keep(next, {});
}

bool OpenArmy::keep(Moment next, const QString& subject) {
    if (next.army == army_)
        return true;
    const bool saved = shell_.attempt([&] {
        lists::followEdit(next.army, army_, *rules_);
        shell_.library().saveArmy(next.army, army_);
    });
    if (saved) {
        if (subject.isEmpty() || subject != lastSubject_)
            done_ << Moment{army_, selection_};
        undone_.clear();
        lastSubject_ = subject;
        army_ = next.army;
        selection_ = next.selection;
        shell_.hush();
    }
    announce(); // after a failure too, so that the fields go back to what is kept
    return saved;
}

void OpenArmy::setName(const RecordId& id, const QString& name) {
    change(
        [=](Army& army) {
            if (Record* record = findRecord(army, id))
                record->name = name;
        },
        id + "/");
}

void OpenArmy::setField(const RecordId& id, const QString& key, const Value& value) {
    change(
        [=](Army& army) {
            if (Record* record = findRecord(army, id); record && value.isNone())
                record->fields.remove(key);
            else if (record)
                record->fields.insert(key, value);
        },
        value.type() == Value::Type::Bool ? QString() : id + "/" + key);
}

void OpenArmy::removeSelection() {
    if (selection_.isEmpty())
        return;
    const Unit* unit = findUnit(army_, selection_);
    const Text name = toText(*findRecord(std::as_const(army_), selection_));
    const QList<Unit> fellows = unitsOf(army_, unit ? unit->command : CommandId(selection_));
    RecordId next;
    if (unit) {
        const qsizetype place = fellows.indexOf(*unit);
        next = fellows.size() == 1 ? RecordId(unit->command)
                                   : RecordId(fellows[place + 1 < fellows.size() ? place + 1 : place - 1].id);
    }
    const Text message = unit || fellows.isEmpty()
                             ? msg("Removed %1. Ctrl+Z brings it back.", name)
                             : plural(fellows.size(), "Removed %1 with %n unit. Ctrl+Z brings them back.",
                                      "Removed %1 with %n units. Ctrl+Z brings them back.", name);
    const bool removed = changeAndSelect([&](Army& army) {
        removeRecord(army, selection_);
        return next;
    });
    if (removed)
        shell_.tell(message);
}

void OpenArmy::restore(QList<Moment>& from, QList<Moment>& to) {
    catchUp();
    if (from.isEmpty() || !shell_.attempt([&] { shell_.library().saveArmy(from.last().army, army_); }))
        return;
    to << Moment{army_, selection_};
    army_ = from.last().army;
    selection_ = from.takeLast().selection;
    lastSubject_.clear();
    shell_.hush();
    announce();
}

void OpenArmy::setOptions(const Fields& options) {
    shell_.attempt([&] {
        const Fields checked = rules_->checkedOptions(options);
        Fields both;
        shell_.library().editDocument(optionsKind, army_.rules, army_.id, [&](const std::optional<QJsonObject>& kept) {
            const Fields theirs = rules_->checkedOptions(fieldsFromJson(kept.value_or(toJson(options_))));
            both = fieldsFromJson(merged(toJson(options_), toJson(checked), toJson(theirs)));
            return toJson(both);
        });
        options_ = both;
    });
    announce();
}

QString OpenArmy::houseRules() const {
    QString name;
    shell_.attempt([&] { name = houseRulesOf(shell_.library(), army_); });
    return name;
}

void OpenArmy::setHouseRules(const QString& name) {
    const auto before = rules_;
    shell_.attempt([&] {
        if (name != houseRulesOf(shell_.library(), army_))
            shell_.library().saveDocument(houseRulesKind, army_.rules, army_.id, {{"name", name}});
        rules_ = rulesOfArmy(shell_.library(), army_);
    });
    if (rules_ != before)
        announce();
}

void OpenArmy::announce() {
    tally_.reset();
    if (!findRecord(std::as_const(army_), selection_)) // another window has removed it
        selection_.clear();
    for (const auto& listener : listeners_)
        listener();
}

} // namespace adjutant::ui
