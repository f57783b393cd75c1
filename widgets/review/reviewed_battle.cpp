#include "widgets/review/reviewed_battle.h"

#include "model/house/rules_in_force.h"
#include "model/report/sample.h"
#include "model/storage/library.h"

#include <QDir>

namespace adjutant::ui {

ReviewedBattle::ReviewedBattle(const QString& path, OpenBattle* inPlay)
    : inPlay_(inPlay), file_(BattleFile::openForReading(path)) {
    if (inPlay) {
        adopt(*inPlay);
        return;
    }
    stored_ = file_->load();
    rules_ = rulesOf(journal().battle());
    analyse();
}

void ReviewedBattle::adopt(const OpenBattle& open) {
    stored_ = {open.scenario, open.session.journal(), open.session.drafts()};
    rules_ = open.session.sharedRules();
    analyse();
}

void ReviewedBattle::analyse() {
    figures_.emplace(*rules_, journal());
    notes_.clear();
    for (const int sequence : journal().inForce())
        if (const Entry& entry = journal().entry(sequence);
            entry.kind == EntryKind::Note && !journal().isCorrected(sequence))
            notes_[entry.targets.value(0, sequence)] << sequence;
    photographs_ = file_->photographs();
    QSet<int> photographed;
    for (const Photograph& photograph : std::as_const(photographs_))
        photographed << photograph.entry;
    index_.emplace(journal(), photographed);
}

Battle ReviewedBattle::at(int sequence) const {
    Battle battle = journal().after(sequence);
    for (const QString& id : journal().battle().hiddenUnits())
        applyEffect(battle, effect::SetStatus{UnitId(id), status::hidden, Status()});
    return battle;
}

void ReviewedBattle::change(const std::function<void(OpenBattle&)>& action) {
    std::optional<OpenBattle> ours;
    OpenBattle& open = inPlay_ ? *inPlay_ : ours.emplace(openBattle(path()));
    // Another program may have played on since it was read, which only appends. Anything else is another battle.
    if (open.session.journal().size() < journal().size() || open.session.journal().start() != journal().start())
        throw replaced(path());
    action(open);
    adopt(open);
}

QString ReviewedBattle::branch(const Library& library, int sequence) const {
    const StoredBattle earlier = stored_.upTo(sequence);
    const Battle& then = earlier.journal.battle();
    const QString title = words("%1, from turn %2", then.name, then.now.turn);
    // It needs a title of its own, to be told apart in the list of battles.
    Battle start = earlier.journal.start();
    start.name = title;
    StoredBattle renamed{earlier.scenario, Journal(start), earlier.drafts};
    renamed.scenario.title = title;
    for (const Entry& entry : earlier.journal.entries())
        renamed.journal.append(entry);
    return BattleFile::create(library.newBattlePath(title), renamed, (inPlay_ ? inPlay_->file : file_).get())->path();
}

QString samplePath(const Library& library) {
    // Its notes are written in the language of the day, so each language has its own.
    const QDir folder = QFileInfo(library.path()).dir();
    QString path = folder.filePath("sample-" + words("en##language code") + battleSuffix);
    if (!QFileInfo::exists(path))
        BattleFile::create(path, {sampleScenario(), sampleBattle()});
    return path;
}

} // namespace adjutant::ui
