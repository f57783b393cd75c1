#include "widgets/armies/armies_screen.h"

#include "model/army/army_face.h"
#include "model/base/folding.h"
#include "model/house/rules_in_force.h"
#include "model/roster/cells.h"
#include "model/roster/list_finding.h"
#include "model/roster/printing.h"
#include "model/roster/roster_file.h"
#include "model/storage/library.h"
#include "widgets/armies/army_editor.h"
#include "widgets/armies/army_table.h"
#include "widgets/armies/import_page.h"
#include "widgets/armies/list_choice.h"
#include "widgets/armies/list_picker.h"
#include "widgets/armies/lists_page.h"
#include "widgets/common/controls.h"
#include "widgets/common/platform_keys.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QShortcut>

namespace adjutant::ui {
namespace {

constexpr int idRole = Qt::UserRole;
const QString lastArmySetting = "last-army";

bool matches(const Army& army, const QString& search) {
    QStringList texts{army.name, ruleSet(army.rules)->info().name.toString(), army.rules};
    for (const Command& command : army.commands)
        texts << command.name;
    for (const Unit& unit : army.units)
        texts << unit.name;
    const QString all = foldedWords(texts.join(u' '));
    return std::ranges::all_of(foldedWords(search).split(u' '),
                               [&](const QString& word) { return all.contains(word); });
}

void describeIn(QListWidgetItem* item, const Army& army, Shell& shell) {
    auto rules = ruleSet(army.rules);
    shell.attempt([&] { rules = rulesOfArmy(shell.library(), army); });
    const Text size = hasPoints(army, *rules) ? msg("%1 pts", rules->army().points(army))
                                              : plural(army.units.size(), "%n unit", "%n units");
    item->setText(army.name);
    item->setData(idRole, army.id);
    item->setData(Qt::AccessibleDescriptionRole, size.toString() + " · " + rules->info().name.toString());
    item->setToolTip(plainTip(army.name + u'\n' + roster::headline(army, *rules)));
}

} // namespace

ArmiesScreen::ArmiesScreen(Shell& shell) : shell_(shell), body_(new QHBoxLayout) {
    setAcceptDrops(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildHeader());
    layout->addLayout(body_, 1);
    body_->setContentsMargins(10, 8, 10, 8);
    body_->setSpacing(8);
    body_->addWidget(library_ = buildLibrary());
    body_->addWidget(welcome_ = buildWelcome(), 1);
    onKey(this, QKeySequence::Paste, [this] { importData(QGuiApplication::clipboard()->mimeData()); });
    onKey(this, QKeySequence::Open, [this] { chooseFile(); });
    onKey(this, QKeySequence::Find, [this] {
        showPicker(false);
        search_->setFocus();
    });
    onKey(this, Qt::CTRL | Qt::Key_L, [this] {
        showPicker(true);
        if (picker_)
            picker_->focusEntries();
    });
    QString last;
    shell_.attempt([&] { last = shell_.library().setting(lastArmySetting).toString(); });
    reload(last);
}

QWidget* ArmiesScreen::buildHeader() {
    Strip* header = screenHeader(shell_, words("Armies"));
    title_ = header->findChild<QLabel*>();
    QHBoxLayout* line = row({}, 6);
    for (const QString& title : {words("Library"), words("Units"), words("Details")}) {
        const auto pane = static_cast<Pane>(paneButtons_.size());
        paneButtons_ << new Button(
            title,
            [this, pane] {
                pane_ = pane;
                arrange();
            },
            Button::Look::Chip);
        line->addWidget(paneButtons_.last());
    }
    auto* exports = new Button(words("Print or export"));
    exports->setAction([this, exports] { popUpMenu(exports, [this](QMenu* menu) { editor_->addExports(menu); }); });
    auto* battle = new Button(
        words("Start a battle"), [this] { startBattle(); }, Button::Look::Primary);
    needingArmy_ << exports << battle;
    onKey(this, QKeySequence::Print, [exports] { exports->click(); });
    exports->setToolTip(plainTip(words("Ctrl+P")));
    line->addWidget(listsButton_ = new Button(words("Army lists"), [this] { showLists(); }));
    line->addWidget(exports);
    line->addWidget(battle);
    header->line()->addWidget(actions_ = holding(line));
    return header;
}

Card* ArmiesScreen::buildLibrary() {
    auto* card = new Card;
    card->body()->setContentsMargins(10, 10, 10, 6);
    auto* create = new Button(words("New army"));
    create->setAction([this, create] { popUpMenu(create, [this](QMenu* menu) { offerNewArmies(menu); }); });
    create->setToolTip(plainTip(words("Ctrl+N")));
    onKey(this, QKeySequence::New, [this, create] {
        if (!page_)
            create->click();
    });
    auto* importer = new Button(words("Import"));
    importer->setAction([this, importer] {
        popUpMenu(importer, [this](QMenu* menu) {
            menu->addAction(words("From a file…") + u'\t' + words("Ctrl+O"), this, [this] { chooseFile(); });
            menu->addAction(words("Paste a list or cells") + u'\t' + words("Ctrl+V"), this,
                            [this] { importData(QGuiApplication::clipboard()->mimeData()); });
            menu->addSeparator();
            menu->addAction(words("Army lists and catalogues"), this, [this] { showLists(); });
        });
    });
    for (const bool picker : {false, true})
        tabs_ << new Button(
            picker ? words("Its list") : words("Your armies"), [this, picker] { showPicker(picker); },
            Button::Look::Chip);
    tabs_.last()->setToolTip(plainTip(words("Ctrl+L")));
    QLayout* top = flow(6);
    for (Button* button : QList<Button*>{create, importer} + tabs_)
        top->addWidget(button);
    card->body()->addWidget(holding(top));
    card->body()->addWidget(armiesPart_ = buildArmies(), 1);
    return card;
}

QWidget* ArmiesScreen::buildArmies() {
    auto* column = new QVBoxLayout;
    search_ = new QLineEdit;
    search_->setAccessibleName(words("Search the armies"));
    search_->setPlaceholderText(words("Search the armies"));
    search_->setAcceptDrops(false);
    connect(search_, &QLineEdit::textChanged, this, [this] { fillList(); });
    column->addWidget(search_);

    list_ = new QListWidget;
    list_->setAccessibleName(words("Library"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegate(new TwoLineDelegate(list_));
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto chosen = list_->selectedItems(); !chosen.isEmpty())
            openArmy(chosen.first()->data(idRole).toString());
    });
    for (const auto signal : {&QListWidget::activated, &QListWidget::clicked})
        connect(list_, signal, this, [this, signal] {
            if (signal == &QListWidget::clicked && isRoomy(this))
                return;
            pane_ = Pane::Units;
            arrange();
            editor_->focusAddField();
        });
    // Not QKeySequence::Delete, which includes Ctrl+D on X11.
    new QShortcut(
        deleteKey, list_, this, [this] { remove(); }, Qt::WidgetShortcut);
    duplicateKey_ = new QShortcut(
        Qt::CTRL | Qt::Key_D, list_, this, [this] { duplicate(); }, Qt::WidgetShortcut);
    column->addWidget(list_, 1);

    auto* copy = new Button(
        words("Duplicate"), [this] { duplicate(); }, Button::Look::Link);
    auto* drop = new Button(
        words("Delete"), [this] { remove(); }, Button::Look::Link);
    needingArmy_ << copy << drop;
    column->addLayout(row({copy, drop, nullptr}));
    return holding(column);
}

QWidget* ArmiesScreen::buildWelcome() {
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(paragraph(words("Build an army"), Type::Heading));
    QLayout* tiles = flow();
    for (const QString& id : ruleSetIds()) {
        const RuleSetInfo& info = ruleSet(id)->info();
        tiles->addWidget((new Button(
                              info.name.toString(), [this, id] { create(id); }, Button::Look::Tile))
                             ->setDetail(info.summary.toString()));
    }
    column->addWidget(holding(tiles));
    column->addSpacing(px(12));
    column->addWidget(paragraph(words("Or import one"), Type::Heading));
    column->addWidget(
        paragraph(words("Drop a file here, or paste a list from a forum, a message or a spreadsheet. Adjutant reads "
                        "text, BattleScribe and New Recruit rosters, spreadsheets and its own JSON."),
                  Type::Body, Ink::Muted));
    column->addLayout(row({new Button(words("From a file…"), [this] { chooseFile(); }), nullptr}));
    column->addStretch(1);
    auto* card = new Card;
    card->body()->addWidget(scrolling(holding(column)));
    return card;
}

void ArmiesScreen::offerNewArmies(QMenu* menu) {
    for (const QString& id : ruleSetIds())
        menu->addAction(menuTitle(ruleSet(id)->info().name.toString()), this, [this, id] { create(id); });
    menu->addSeparator();
    QMenu* listed = menu->addMenu(words("From a list"));
    for (const QString& id : ruleSetIds()) {
        listed->addSeparator();
        for (const lists::ArmyList& list : listsOnOffer(shell_, *ruleSet(id)))
            listed->addAction(menuTitle(list.name) + u'\t' + menuTitle(ruleSet(id)->info().name.toString()), this,
                              [this, list] { createFrom(list); });
    }
    QMenu* copies = menu->addMenu(words("Copy of an example"));
    for (const Scenario& example : examples()) {
        for (Army army : example.armies) {
            army.id.clear();
            army.rules = example.rules;
            copies->addAction(menuTitle(words("%1: %2", example.title, army)), this,
                              [this, army, options = example.options] {
                                  keep(lists::withShippedList(army, *ruleSet(army.rules)), options);
                              });
        }
    }
}

void ArmiesScreen::showPicker(bool shown) {
    showsPicker_ = shown;
    pane_ = Pane::Library;
    arrange();
}

void ArmiesScreen::arrange() {
    const bool roomy = isRoomy(this);
    const bool listAlone = !roomy && editor_ && pane_ == Pane::Library;
    duplicateKey_->setEnabled(listAlone); // the editor has that key while it shows
    title_->setText(dynamic_cast<ListsPage*>(page_) ? words("Army lists") : words("Armies"));
    title_->setVisible(roomy || page_ || !editor_);
    listsButton_->setVisible(roomy || !editor_);
    actions_->setVisible(!page_);
    library_->setVisible(!page_ && (roomy || listAlone));
    library_->setMinimumWidth(roomy ? px(268) : 0);
    library_->setMaximumWidth(roomy ? px(268) : QWIDGETSIZE_MAX);
    const bool picking = showsPicker_ && picker_;
    armiesPart_->setVisible(!picking);
    tabs_.first()->setChosen(!picking)->setVisible(picker_);
    tabs_.last()->setChosen(picking)->setVisible(picker_);
    if (picker_)
        picker_->setVisible(picking);
    welcome_->setVisible(!page_ && !editor_);
    for (qsizetype index = 0; index < paneButtons_.size(); ++index)
        paneButtons_[index]->setChosen(pane_ == static_cast<Pane>(index))->setVisible(!roomy && editor_);
    for (Button* button : std::as_const(needingArmy_))
        button->setEnabled(editor_ && !page_);
    if (editor_) {
        using Panes = ArmyEditor::Panes;
        editor_->showPanes(roomy ? Panes::Both : pane_ == Pane::Details ? Panes::Details : Panes::Units);
        editor_->setVisible(!page_ && !listAlone);
    }
}

void ArmiesScreen::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (event->spontaneous())
        return;
    // Another screen may have changed the library since this one was last on top.
    reload(editor_ ? editor_->open().army().id : SideId());
    if (editor_ && !page_)
        editor_->focusAddField();
}

bool ArmiesScreen::event(QEvent* event) {
    // The players may be back from another window on the same library.
    if (auto* lists = dynamic_cast<ListsPage*>(page_); lists && event->type() == QEvent::WindowActivate && isVisible())
        lists->catchUp();
    if (event->type() == QEvent::WindowActivate && isVisible() && !page_) {
        if (editor_)
            editor_->open().catchUp();
        shell_.attempt([this] {
            if (!std::ranges::is_permutation(shell_.library().armies(), armies_))
                reload(editor_ ? editor_->open().army().id : SideId());
        });
    }
    return QWidget::event(event);
}

void ArmiesScreen::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrange();
}

void ArmiesScreen::reload(const QString& id) {
    shell_.attempt([&] { armies_ = shell_.library().armies(); });
    armies_.removeIf([](const Army& army) { return !ruleSetIds().contains(army.rules); });
    const bool known = std::ranges::count(armies_, id, &Army::id) > 0;
    openArmy(known ? id : armies_.value(0).id);
    fillList();
}

void ArmiesScreen::fillList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Army& army : std::as_const(armies_)) {
        if (!search_->text().isEmpty() && !matches(army, search_->text()))
            continue;
        auto* item = new QListWidgetItem(list_);
        describeIn(item, army, shell_);
        if (editor_ && editor_->open().army().id == army.id)
            list_->setCurrentItem(item);
    }
}

void ArmiesScreen::openArmy(const QString& id) {
    const auto found = std::ranges::find(armies_, id, &Army::id);
    if (editor_ && found != armies_.end() && *found == editor_->open().army())
        return;
    discard(std::exchange(picker_, nullptr));
    discard(std::exchange(editor_, nullptr));
    if (found != armies_.end()) {
        editor_ = new ArmyEditor(shell_, *found);
        editor_->wantsList = [this] { showPicker(true); };
        body_->addWidget(editor_, 1);
        picker_ = new ListPicker(editor_->open());
        picker_->showLists = [this](const std::optional<lists::ArmyList>& list, const CommandId& ally) {
            if (list)
                mendList(*list, ally);
            else
                showLists();
        };
        library_->body()->addWidget(picker_, 1);
        editor_->open().onChange([this, &army = editor_->open().army()] {
            *std::ranges::find(armies_, army.id, &Army::id) = army;
            for (int index = 0; index < list_->count(); ++index)
                if (list_->item(index)->data(idRole) == army.id)
                    describeIn(list_->item(index), army, shell_);
        });
        shell_.attempt([&] { shell_.library().setSetting(lastArmySetting, id); });
    }
    arrange();
}

void ArmiesScreen::keep(Army army, const Fields& options, const QString& houseRules) {
    if (!shell_.attempt([&] { shell_.library().saveArmy(army); }))
        return;
    closePage();
    search_->clear();
    pane_ = Pane::Units;
    showsPicker_ = army.fields.contains(lists::carriedKey);
    if (!options.isEmpty())
        shell_.attempt([&] { OpenArmy(shell_, army).setOptions(options); });
    if (!houseRules.isEmpty())
        OpenArmy(shell_, army).setHouseRules(houseRules);
    reload(army.id);
    if (editor_)
        editor_->focusAddField();
}

void ArmiesScreen::create(const QString& rules) {
    keep({{{.name = words("New army")}}, rules});
}

void ArmiesScreen::createFrom(const lists::ArmyList& list) {
    Army army{{{.name = list.name}}, list.rules};
    if (shell_.attempt([&] { lists::carry(army, list, *ruleSet(list.rules)); }))
        keep(army);
}

void ArmiesScreen::duplicate() {
    Army copy = editor_->open().army();
    copy.id.clear();
    copy.name = words("%1 (copy)", copy);
    keep(copy, Fields(editor_->open().options()), editor_->open().houseRules());
    showsPicker_ = false; // the copy is seen beside its original
    arrange();
}

void ArmiesScreen::remove() {
    if (!editor_)
        return;
    editor_->open().catchUp(); // so that Undo brings all of it back
    const Army army = editor_->open().army();
    const qsizetype place = armies_.indexOf(army);
    if (!shell_.attempt([&] { shell_.library().removeArmy(army.id); }))
        return;
    reload(armies_.value(place + 1, armies_.value(place - 1)).id);
    shell_.tell(msg("Deleted %1", army), Tone::Plain, msg("Undo"), [screen = QPointer(this), army] {
        if (screen)
            screen->keep(army);
    });
}

void ArmiesScreen::startBattle() {
    const OpenArmy& open = editor_->open();
    shell_.showNewBattle({.rules = open.army().rules, .options = open.options(), .armies = {open.army()}});
}

void ArmiesScreen::chooseFile() {
    const QString filter =
        words("Rosters") +
        " (*.ros *.rosz *.csv *.tsv *.txt *.md *.xlsx *.xlsm *.xls *.ods *.fods *.json *.cat *.catz);;" +
        words("All files") + " (*)";
    if (const QString path = shell_.askFileToOpen(words("Import a roster"), filter); !path.isEmpty())
        importFile(path);
}

void ArmiesScreen::importFile(const QString& path) {
    if (roster::isArmyListFile(path) || dynamic_cast<ListsPage*>(page_)) {
        showLists()->load({path});
        return;
    }
    try {
        preview(roster::readRosterFile(path), QFileInfo(path).completeBaseName());
    } catch (const Error& error) {
        shell_.tell(error.within(QFileInfo(path).fileName()).text(), Tone::Bad);
    }
}

void ArmiesScreen::importData(const QMimeData* data) {
    const QList<QUrl> files = data ? data->urls() : QList<QUrl>();
    if (dynamic_cast<ListsPage*>(page_) || (!files.isEmpty() && roster::isArmyListFile(files.first().toLocalFile()))) {
        showLists()->paste(data);
    } else if (!files.isEmpty() && files.first().isLocalFile()) {
        if (files.size() == 1)
            importFile(files.first().toLocalFile());
        else
            shell_.tell(msg("Import one file at a time"), Tone::Bad);
    } else if (data && !data->text().trimmed().isEmpty()) {
        shell_.attempt([&] { preview(data->text().toUtf8(), words("Pasted army")); });
    } else {
        shell_.tell(msg("There is nothing to paste. Copy a list first, or a roster's cells with their headings."),
                    Tone::Bad);
    }
}

void ArmiesScreen::preview(const QByteArray& bytes, const QString& name) {
    auto* page = new ImportPage(bytes, name, editor_ ? editor_->open().army().rules : ruleSetIds().first(),
                                ownUnitRulesIn(shell_.library()));
    page->cancelled = [this] { closePage(); };
    page->accepted = [this, page](Army army, bool toPlay) {
        army.id.clear(); // an import never replaces an army
        keep(army, {}, page->houseRules());
        if (toPlay && !page_)
            startBattle();
    };
    showPage(page);
}

ListsPage* ArmiesScreen::showLists() {
    if (auto* open = dynamic_cast<ListsPage*>(page_))
        return open;
    const auto hasLists = [](const QString& rules) { return ruleSet(rules)->army().lists != nullptr; };
    const QStringList all = ruleSetIds();
    auto* page = new ListsPage(shell_, editor_ ? editor_->open().army().rules : *std::ranges::find_if(all, hasLists));
    page->closed = [this] { closePage(); };
    page->startArmy = [this](const lists::ArmyList& list) { createFrom(list); };
    showPage(page);
    return page;
}

void ArmiesScreen::mendList(const lists::ArmyList& list, const CommandId& ally) {
    showLists()->mend(list, [editor = QPointer(editor_), ally](const lists::ArmyList& mended) {
        if (editor)
            editor->open().change([&](Army& army) { carry(army, mended, editor->open().rules(), ally); },
                                  lists::carriedKey);
    });
}

void ArmiesScreen::showPage(QWidget* page) {
    discard(std::exchange(page_, page));
    body_->addWidget(page, 1);
    shell_.hush();
    arrange();
    page->show();
    page->setFocus();
}

void ArmiesScreen::closePage() {
    discard(std::exchange(page_, nullptr));
    arrange();
}

void ArmiesScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ArmiesScreen::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importData(event->mimeData());
}

} // namespace adjutant::ui
