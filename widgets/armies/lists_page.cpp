#include "widgets/armies/lists_page.h"

#include "model/lists/list_json.h"
#include "model/roster/list_file.h"
#include "model/roster/list_finding.h"
#include "model/rules/registry.h"
#include "model/storage/kept_lists.h"
#include "widgets/armies/list_choice.h"
#include "widgets/armies/list_editor.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPointer>

namespace adjutant::ui {
namespace {

QComboBox* chooserNamed(const QString& name, int letters) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(16);
    box->setMinimumHeight(targetSize());
    return box;
}

} // namespace

ListsPage::ListsPage(Shell& shell, const QString& rules)
    : shell_(shell), status_(paragraph({}, Type::Small, Ink::Warning)),
      empty_(paragraph(
          words("There is no list for this game yet. Load a BattleScribe catalogue with its game system, a "
                "spreadsheet or a list that a friend has shared; paste cells; or type a new one from your book."),
          Type::Body, Ink::Muted)),
      editor_(new ListEditor([this](const ListTable::Edit& edit) { return change(edit); })) {
    setAccessibleName(words("Army lists"));
    setFocusPolicy(Qt::ClickFocus);
    body()->setContentsMargins(12, 10, 8, 6);
    empty_->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(buildBar());
    column->addWidget(status_);
    column->addWidget(empty_, 1);
    column->addWidget(editor_, 1);
    body()->addWidget(scrolling(holding(column)));
    status_->hide();
    onKey(this, QKeySequence::Undo, [this] { restore(done_, undone_); });
    onKey(this, QKeySequence::Redo, [this] { restore(undone_, done_); });
    showRules(rules);
}

QWidget* ListsPage::buildBar() {
    rulesBox_ = chooserNamed(words("Rule set"), 20);
    for (const QString& id : ruleSetIds())
        rulesBox_->addItem(ruleSet(id)->info().name.toString(), id);
    connect(rulesBox_, &QComboBox::activated, this, [this] {
        isRulesChosen_ = true;
        showRules(rulesBox_->currentData().toString());
    });
    listBox_ = chooserNamed(words("List to mend"), 20);
    connect(listBox_, &QComboBox::activated, this, [this](int index) {
        if (index < all_.size())
            open(all_[index]);
    });
    auto* more = new Button(words("Share or delete"));
    more->setAction([this, more] { popUpMenu(more, [this](QMenu* menu) { fillMore(menu); }); });
    auto* build = new Button(words("Build an army from it"), [this] { startArmy(list_.value_or(lists::ArmyList())); });
    undo_ = link(words("Undo"), [this] { restore(done_, undone_); });
    needingList_ = {listBox_, more, build};
    QLayout* bar = flow(6);
    for (QWidget* part : std::initializer_list<QWidget*>{
             rulesBox_, listBox_,
             new Button(words("New list"),
                        [this] {
                            if (add({.name = words("New list"), .rules = rules_->info().id}))
                                editor_->focusName();
                        }),
             new Button(words("Load…"), [this] { chooseFile(); }),
             new Button(words("Paste"), [this] { paste(QGuiApplication::clipboard()->mimeData()); }), more, build,
             undo_,
             new Button(
                 words("Done"), [this] { closed(); }, Button::Look::Primary)})
        bar->addWidget(part);
    return holding(bar);
}

void ListsPage::fillMore(QMenu* menu) {
    const lists::ArmyList list = list_.value_or(lists::ArmyList());
    menu->addAction(words("JSON for another Adjutant…"), this, [this, list] {
        exportFile(shell_, words("Share the list"), list.name, "json", [&] { return fileOf(list); });
    });
    menu->addAction(words("CSV for a spreadsheet…"), this, [this, list] {
        exportFile(shell_, words("Share the list"), list.name, "csv", [&] { return roster::csvOf(list, *rules_); });
    });
    menu->addSeparator();
    menu->addAction(words("Duplicate"), this, [this, list] {
        lists::ArmyList copy = list;
        copy.name = words("%1 (copy)", list.name);
        add(copy);
    });
    menu->addAction(words("Delete"), this, [this] { remove(); });
}

void ListsPage::showRules(const QString& rules, const QString& list) {
    rules_ = ruleSet(rules);
    rulesBox_->setCurrentIndex(rulesBox_->findData(rules));
    all_ = listsOnOffer(shell_, *rules_);
    shell_.attempt([&] {
        if (const QList<Text> unreadable = keptLists(shell_.library(), *rules_).unreadable; !unreadable.isEmpty())
            shell_.tell(unreadable.first(), Tone::Bad);
    });
    const auto found = std::ranges::find(std::as_const(all_), list, &lists::ArmyList::id);
    open(all_.isEmpty() ? std::nullopt : std::optional(found == all_.cend() ? all_.first() : *found));
}

void ListsPage::open(const std::optional<lists::ArmyList>& list) {
    list_ = list;
    mended_ = {};
    done_.clear();
    undone_.clear();
    refresh();
}

void ListsPage::mend(const lists::ArmyList& copy, const std::function<void(const lists::ArmyList&)>& mended) {
    lists::ArmyList list = copy;
    const auto kept = std::ranges::find(std::as_const(all_), copy.id, &lists::ArmyList::id);
    if (kept != all_.cend() && *kept != copy)
        list.name = words("%1 (copy)", copy.name);
    if (kept == all_.cend() ? copy.id.isEmpty() : *kept != copy)
        list.id = lists::freshId();
    open(list);
    mended_ = mended;
    editor_->showPart(roster::ListPart::Entries);
}

void ListsPage::catchUp() {
    all_ = listsOnOffer(shell_, *rules_);
    if (const auto kept = std::ranges::find(std::as_const(all_), list_ ? list_->id : QString(), &lists::ArmyList::id);
        kept != all_.cend())
        list_ = *kept;
    refresh();
}

void ListsPage::refresh() {
    listBox_->clear();
    for (const lists::ArmyList& list : std::as_const(all_))
        listBox_->addItem(list.name, list.id);
    if (list_ && listBox_->findData(list_->id) < 0) // an army's copy, which is kept once it is changed
        listBox_->addItem(list_->name, list_->id);
    listBox_->setCurrentIndex(list_ ? listBox_->findData(list_->id) : -1);
    for (QWidget* part : std::as_const(needingList_))
        part->setEnabled(list_.has_value());
    undo_->setEnabled(!done_.isEmpty());
    empty_->setVisible(!list_);
    editor_->setVisible(list_.has_value());
    if (list_)
        editor_->display(*list_, *rules_);
}

bool ListsPage::change(const ListTable::Edit& edit) {
    Step step{list_.value_or(lists::ArmyList())};
    step.after = step.before;
    if (!shell_.attempt([&] { edit(step.after); }) || step.after == step.before) {
        refresh(); // so that a field goes back to what is kept
        return false;
    }
    const bool saved = save(step.after, step.before);
    if (saved) {
        done_ << step;
        undone_.clear();
    }
    refresh();
    return saved;
}

bool ListsPage::save(lists::ArmyList list, const lists::ArmyList& before) {
    if (!shell_.attempt([&] { keepList(shell_.library(), *rules_, list, before); }))
        return false;
    shell_.hush();
    list_ = list;
    if (const auto kept = std::ranges::find(all_, list.id, &lists::ArmyList::id); kept != all_.end())
        *kept = list;
    else
        all_ << list;
    if (mended_)
        mended_(list);
    return true;
}

void ListsPage::restore(QList<Step>& from, QList<Step>& to) {
    // As a change from what that step made, so that another window's work since is left alone.
    if (!from.isEmpty() && save(from.last().before, from.last().after)) {
        const Step step = from.takeLast();
        to << Step{step.after, step.before};
    }
    refresh();
}

bool ListsPage::add(lists::ArmyList list) {
    list.id.clear(); // what comes in never replaces a list
    if (!shell_.attempt([&] { keepList(shell_.library(), *ruleSet(list.rules), list); }))
        return false;
    showRules(list.rules, list.id);
    editor_->showPart(roster::ListPart::Entries);
    return true;
}

void ListsPage::remove() {
    catchUp(); // so that Undo brings all of it back
    const lists::ArmyList list = list_.value_or(lists::ArmyList());
    if (!shell_.attempt([&] { removeList(shell_.library(), list); }))
        return;
    showRules(list.rules, list.id);
    if (list_ && list_->id == list.id && *list_ == list) {
        shell_.tell(msg("%1 comes with Adjutant, and cannot be deleted", list.name));
        return;
    }
    shell_.tell(msg("Deleted %1. Armies keep their own copies.", list.name), Tone::Plain, msg("Undo"),
                [&shell = shell_, page = QPointer(this), list] {
                    lists::ArmyList again = list;
                    if (shell.attempt([&] { keepList(shell.library(), *ruleSet(list.rules), again); }) && page)
                        page->showRules(list.rules, list.id);
                });
}

void ListsPage::chooseFile(const QStringList& beside) {
    const QString filter = words("Army lists") +
                           " (*.cat *.catz *.gst *.gstz *.json *.csv *.tsv *.txt *.xlsx *.xls *.ods *.fods);;" +
                           words("All files") + " (*)";
    if (const QString path = shell_.askFileToOpen(words("Load an army list"), filter); !path.isEmpty())
        load(beside + QStringList{path});
}

void ListsPage::load(const QStringList& paths) {
    QList<std::shared_ptr<const RuleSet>> others;
    for (const QString& id : isRulesChosen_ ? QStringList() : ruleSetIds())
        others << ruleSet(id);
    read([paths, rules = rules_, others] { return roster::readListFiles(paths, *rules, others); }, paths);
}

void ListsPage::paste(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (!paths.isEmpty())
        load(paths);
    else if (data && !data->text().trimmed().isEmpty())
        read([bytes = data->text().toUtf8(), rules = rules_] { return roster::readList({{{}, bytes}}, *rules); }, {});
    else
        shell_.tell(msg("There is nothing to paste. Copy a list's cells first, with their headings."), Tone::Bad);
}

void ListsPage::read(const std::function<lists::ArmyList()>& reading, const QStringList& paths) {
    if (reading_.valid()) {
        shell_.tell(msg("Another list is still being read"), Tone::Bad);
        return;
    }
    status_->setText(words("Reading the list…"));
    status_->show();
    const auto arrive = [this, paths](lists::ArmyList list, const Text& failure) {
        reading_.get();
        status_->hide();
        list.name = list.name.isEmpty() ? words("Pasted list") : list.name;
        const bool mayLackAFile = std::ranges::any_of(paths, roster::isCatalogueFile);
        if (!failure.isEmpty() && mayLackAFile)
            shell_.tell(failure, Tone::Bad, msg("Add a file…"), [page = QPointer(this), paths] {
                if (page)
                    page->chooseFile(paths);
            });
        else if (!failure.isEmpty())
            shell_.tell(failure, Tone::Bad);
        else if (const bool added = add(list); added && list.isPartlyChecked())
            shell_.tell(msg("%1 is in the library, partly checked: see “Left out”", list.name));
        else if (added)
            shell_.tell(msg("%1 is in the library", list.name), Tone::Good);
    };
    reading_ = std::async(std::launch::async, [this, reading, arrive] {
        lists::ArmyList list;
        Text failure;
        try {
            list = reading();
        } catch (const Error& error) {
            failure = error.text();
        } catch (const std::exception& error) {
            failure = toText(QString::fromUtf8(error.what()));
        }
        QMetaObject::invokeMethod(
            this, [arrive, list, failure] { arrive(list, failure); }, Qt::QueuedConnection);
    });
}

} // namespace adjutant::ui
