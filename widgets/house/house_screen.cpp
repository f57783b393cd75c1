#include "widgets/house/house_screen.h"

#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/base/file_name.h"
#include "model/base/write_file.h"
#include "model/rules/registry.h"
#include "model/storage/library.h"
#include "model/storage/merge.h"
#include "widgets/common/field_editor.h"
#include "widgets/house/pages.h"

#include <QApplication>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScrollBar>

#include <algorithm>

namespace adjutant::ui {
namespace {

using namespace house;

const QString overviewPage = "overview";
const QString lastEdited = "house-rules/last-rule-set";

QString fileFilter() {
    return words("House rules") + " (*.json)";
}

/// Read back first, so that nothing is kept that could not be opened again.
QJsonObject storedForm(const HouseRules& house) {
    return toJson(houseRulesFromJson(toJson(house)));
}

/// With the changes of both windows.
HouseRules merged(HouseRules base, const HouseRules& ours, const HouseRules& theirs) {
    if (!ours.phases.isEmpty() && !theirs.phases.isEmpty()) // the rule set's phases are written out at the first change
        base.phases = ownPhasesOf(base);
    return houseRulesFromJson(adjutant::merged(toJson(base), toJson(ours), toJson(theirs)));
}

class HouseScreen : public QWidget {
public:
    HouseScreen(Shell& shell, const QString& rules) : shell_(shell), desk_{shell} {
        desk_.keep = [this] { keep(); };
        desk_.redraw = [this](const QString& focus) { redraw(focus); };
        desk_.discard = [this](const Text& done, const std::function<void()>& change) { discard(done, change); };

        Strip* header = screenHeader(shell, words("House rules"));
        header->line()->addWidget(action(words("Import…"), &HouseScreen::importFile));
        header->line()->addWidget(action(words("Export…"), &HouseScreen::exportFile));
        auto* whole = new QVBoxLayout(this);
        whole->setContentsMargins({});
        whole->setSpacing(0);
        whole->addWidget(header);
        auto* columns = new QHBoxLayout;
        columns->setContentsMargins(10, 10, 10, 10);
        columns->setSpacing(10);
        whole->addLayout(columns, 1);
        columns->addWidget(makeContents());
        auto* right = new Card;
        columns->addWidget(right, 1);
        right->body()->addWidget(pageArea_, 1);
        right->body()->addWidget(divider());
        right->body()->addWidget(standing_);
        setFocusProxy(contents_);

        const QString wanted = rules.isEmpty() ? shell.library().setting(lastEdited).toString() : rules;
        openRuleSet(ruleSetIds().contains(wanted) ? wanted : ruleSetIds().first());
    }
    HouseScreen(const HouseScreen&) = delete;
    HouseScreen& operator=(const HouseScreen&) = delete;
    /// A field that loses the focus as it is deleted would write to a desk that has gone.
    ~HouseScreen() override { delete pageArea_; }

private:
    QWidget* makeContents() {
        auto* card = new Card;
        card->setFixedWidth(qMin(px(290), 420));
        card->body()->addLayout(choosers_);
        card->body()->addWidget(contents_, 1);
        contents_->setAccessibleName(words("Contents"));
        contents_->setFrameShape(QFrame::NoFrame);
        contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        contents_->setWordWrap(true);
        contents_->setIconSize({1, 1});
        connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item)
                showPage(item->data(Qt::UserRole).toString());
        });
        return card;
    }

    /// A click on a button leaves the focus where it was, so whatever is being typed is finished first.
    Button* action(const QString& title, void (HouseScreen::*act)()) {
        return new Button(title, [this, act] {
            contents_->setFocus();
            shell_.attempt([&] { (this->*act)(); });
        });
    }

    Library& library() const { return shell_.library(); }
    QMap<QString, QJsonObject> documents(const QString& rules) const {
        return library().documents(documentKind, rules);
    }

    QString freeName(const QString& rules, const QString& wanted) const {
        const auto taken = documents(rules);
        QString name = wanted;
        for (int number = 2; taken.contains(name); ++number)
            name = wanted + u' ' + QString::number(number);
        return name;
    }

    void openRuleSet(const QString& rules) {
        const auto kept = documents(rules);
        if (kept.isEmpty() || !shell_.attempt([&] { open(houseRulesFromJson(kept.first())); }))
            open({freeName(rules, words("Our house rules")), rules});
    }

    /// With no name, it is the book figures that the library keeps for every battle.
    void open(const HouseRules& house) {
        desk_.house = house;
        desk_.libraryCells = library().chartCells(house.rules);
        if (isBookFigures())
            desk_.house.chartCells = std::exchange(desk_.libraryCells, {});
        kept_ = desk_.house;
        page_.clear();
        fillChoosers();
        redraw({});
    }
    bool isBookFigures() const { return desk_.house.name.isEmpty(); }

    void fillChoosers() {
        const QString focused = focusName();
        const QString rules = desk_.house.rules;
        OneOf set{"rules", msg("Rule set")};
        for (const QString& id : ruleSetIds())
            set.alternatives << Alternative{id, ruleSet(id)->info().name};
        QStringList names = documents(rules).keys();
        if (!isBookFigures() && !names.contains(desk_.house.name))
            names << desk_.house.name;
        // By number, because names that differ only in case are different documents.
        OneOf which{"which", msg("Which house rules")};
        for (const QString& name : std::as_const(names))
            which.alternatives << Alternative{QString::number(which.alternatives.size()), toText(name)};
        if (std::ranges::count(ruleSet(rules)->info().charts, Origin::Book, &Chart::origin) > 0)
            which.alternatives << Alternative{"-1", msg("Book figures for every battle")};

        const auto pick = [this, names, rules](const Value& place) {
            const QString name = names.value(place.toString().toInt());
            shell_.attempt([&] {
                const auto kept = documents(rules);
                open(kept.contains(name) ? houseRulesFromJson(kept[name]) : HouseRules{name, rules});
            });
        };
        clear(choosers_);
        choosers_->addWidget(
            fieldEditor(set, rules, [this](const Value& id) { shell_.attempt([&] { openRuleSet(id.toString()); }); }));
        choosers_->addWidget(fieldEditor(which, QString::number(names.indexOf(desk_.house.name)), pick));
        Button* fresh = action(words("New house rules"), &HouseScreen::startNew);
        choosers_->addWidget(fresh);
        for (int index = 0; index < choosers_->count(); ++index) {
            choosers_->itemAt(index)->widget()->show();
            if (index > 0)
                setTabOrder(choosers_->itemAt(index - 1)->widget(), choosers_->itemAt(index)->widget());
        }
        setTabOrder(fresh, contents_);
        focusOn(focused);
    }

    QList<HousePage> pages() {
        QList<HousePage> all;
        if (!isBookFigures())
            all << HousePage{overviewPage, words("Overview"), {}, [this](HouseForm& form) { fillOverview(form); }}
                << phasesPage() << sheetPages(desk_);
        for (const Origin origin : {Origin::Base, Origin::Book})
            for (const Chart& chart : ruleSet(desk_.house.rules)->info().charts)
                if ((chart.origin == Origin::Book) == (origin == Origin::Book) &&
                    (origin == Origin::Book || !isBookFigures()))
                    all << chartPage(chart);
        return all;
    }

    void fillContents() {
        const QSignalBlocker quiet(contents_);
        const QList<HousePage> all = pages();
        if (std::ranges::count(all, page_, &HousePage::id) == 0)
            page_ = all.first().id;
        // Items are kept and relabelled, so that the list stays where it was scrolled to.
        int row = 0;
        const auto nextItem = [&](const QString& title, Type type, Ink ink, Qt::ItemFlags flags) {
            QListWidgetItem* item = row < contents_->count() ? contents_->item(row) : new QListWidgetItem(contents_);
            ++row;
            item->setText(title);
            item->setFont(ui::font(type));
            item->setForeground(colourOf(ink));
            item->setFlags(flags);
            item->setData(Qt::DecorationRole, QColor(Qt::transparent)); // a margin
            return item;
        };
        QString group;
        for (const HousePage& page : all) {
            if (std::exchange(group, page.group) != page.group)
                nextItem(group.toUpper(), Type::Caption, Ink::Muted, Qt::NoItemFlags);
            QListWidgetItem* item =
                nextItem(page.title.left(80), Type::Body, Ink::Text, Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            item->setData(Qt::UserRole, page.id);
            if (page.id == page_)
                contents_->setCurrentItem(item);
        }
        while (contents_->count() > row)
            delete contents_->takeItem(row);
    }

    void showPage(const QString& id) {
        page_ = id;
        auto* body = new QVBoxLayout;
        body->setSpacing(8);
        QWidget* content = holding(body);
        for (const HousePage& page : pages()) {
            if (page.id != id)
                continue;
            HouseForm form(desk_, body);
            page.fill(form);
            if (!page.fillsHeight)
                body->addStretch(1);
        }
        // The old page may hold the control whose signal is being answered.
        if (QWidget* old = pageArea_->takeWidget()) {
            old->setParent(this); // which hides it
            old->deleteLater();
        }
        pageArea_->setWidget(content);
        content->setAutoFillBackground(false);
        content->show();
    }

    QString focusName() const {
        const QWidget* focused = QApplication::focusWidget();
        return focused && isAncestorOf(focused) ? focused->accessibleName() : QString();
    }

    void focusOn(const QString& name) {
        if (name.isEmpty())
            return;
        for (QWidget* control : findChildren<QWidget*>()) {
            if (control->accessibleName() != name || !control->isVisibleTo(this) || !control->isEnabled())
                continue;
            control->setFocus(Qt::TabFocusReason);
            if (pageArea_->isAncestorOf(control))
                pageArea_->ensureWidgetVisible(control);
            return;
        }
        contents_->setFocus();
    }

    void redraw(const QString& focus) {
        const QString focused = focus.isEmpty() ? focusName() : focus;
        const int scrolled = pageArea_->verticalScrollBar()->value();
        fillContents();
        showPage(page_);
        showStanding();
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        pageArea_->verticalScrollBar()->setValue(scrolled);
        focusOn(focused);
    }

    void showStanding() {
        try {
            if (!isBookFigures())
                check(desk_.house);
            setInk(standing_, Ink::Muted);
            standing_->setText(isBookFigures()
                                   ? words("These figures are used in every new battle with these rules.")
                                   : words("Every change is kept. Choose these house rules when you set up a "
                                           "battle; battles already begun do not change."));
        } catch (const Error& error) {
            setInk(standing_, Ink::Warning);
            standing_->setText(words("Kept, but not ready to play. %1.", error.text()));
        }
    }

    /// Returns them as they are now kept, with whatever another window has changed since they were read.
    HouseRules store(const HouseRules& house) const {
        const bool isOpen = house.name == kept_.name && house.rules == kept_.rules;
        HouseRules both = house;
        if (house.name.isEmpty()) {
            library().setChartCells(house.rules, house.chartCells,
                                    isOpen ? std::optional(kept_.chartCells) : std::nullopt);
            QMap<QString, Fields> ours = house.chartCells;
            ours.removeIf([](const auto& chart) { return chart.value().isEmpty(); });
            if (const auto cells = library().chartCells(house.rules); cells != ours)
                both.chartCells = cells;
        } else {
            library().editDocument(documentKind, house.rules, house.name,
                                   [&](const std::optional<QJsonObject>& theirs) {
                                       const bool changed = isOpen && theirs && *theirs != storedForm(kept_);
                                       both = changed ? merged(kept_, house, houseRulesFromJson(*theirs)) : house;
                                       return storedForm(both);
                                   });
        }
        if (library().setting(lastEdited) != Value(house.rules))
            library().setSetting(lastEdited, house.rules);
        return both;
    }

    bool keep() {
        shell_.hush();
        fillContents();
        showStanding();
        if (shell_.attempt([this] { kept_ = store(desk_.house); })) {
            if (std::exchange(desk_.house, kept_) != kept_) {
                redraw({});
                shell_.tell(msg("Another window has changed these rules too. Both changes are kept."));
            }
            return true;
        }
        setInk(standing_, Ink::Bad);
        standing_->setText(words("The last change is not in the library. Export these rules to keep it."));
        return false;
    }

    void offerUndo(const Text& done, const HouseRules& before, const QString& page) {
        shell_.tell(done, Tone::Plain, msg("Undo"), [self = QPointer(this), before, page] {
            if (HouseRules restored; self && self->shell_.attempt([&] { restored = self->store(before); })) {
                self->shell_.hush();
                self->open(restored);
                self->page_ = page;
                self->redraw({});
            }
        });
    }

    void discard(const Text& done, const std::function<void()>& change) {
        const HouseRules before = desk_.house;
        const QString page = page_;
        change();
        const HouseRules ours = desk_.house;
        if (keep())
            offerUndo(done, ours == kept_ || isBookFigures() ? before : merged(ours, before, kept_), page);
        redraw({});
    }

    void fillOverview(HouseForm& form) {
        form.heading(ruleSet(desk_.house.rules)->info().name.toString());
        auto* name = new QLineEdit(desk_.house.name);
        name->setAccessibleName(words("Name"));
        name->setMaxLength(200);
        connect(name, &QLineEdit::editingFinished, name, [this, name] {
            if (name->isModified() && !shell_.attempt([&] { rename(name->text().simplified()); }))
                name->setText(desk_.house.name);
            name->setModified(false);
        });
        form.add(words("Name"), 300, name);
        form.add({}, 0, action(words("Duplicate"), &HouseScreen::duplicate));
        form.add({}, 0, action(words("Delete"), &HouseScreen::remove));
        form.addBelow(divider());
        offerSheetItems(form, [this](const QString& page) {
            contents_->setFocus();
            page_ = page;
            keep();
            redraw({});
            if (auto* first = pageArea_->findChild<QLineEdit*>())
                first->setFocus();
        });
    }

    void rename(const QString& name) {
        if (name == desk_.house.name)
            return;
        if (name.isEmpty())
            throw Error(msg("House rules need a name"));
        if (documents(desk_.house.rules).contains(name))
            throw Error(msg("You have house rules called “%1” already", name));
        if (!keep()) // which takes in another window's changes, before their document goes
            return;
        HouseRules renamed = desk_.house;
        renamed.name = name;
        kept_ = store(renamed);
        library().removeDocument(documentKind, renamed.rules, std::exchange(desk_.house.name, name));
        fillChoosers();
    }

    void add(HouseRules house) {
        house.name = freeName(house.rules, house.name);
        store(house);
        open(house);
    }
    void startNew() {
        add({words("Our house rules"), desk_.house.rules});
        focusOn(words("Name"));
    }
    void duplicate() { add(desk_.house); }

    void remove() {
        const QJsonObject latest = documents(desk_.house.rules).value(desk_.house.name, toJson(desk_.house));
        const HouseRules gone = houseRulesFromJson(latest);
        library().removeDocument(documentKind, gone.rules, gone.name);
        openRuleSet(gone.rules);
        offerUndo(msg("“%1” is deleted.", gone.name), gone, overviewPage);
    }

    void importFile() {
        const QString path = shell_.askFileToOpen(words("Import house rules"), fileFilter());
        if (path.isEmpty())
            return;
        const HouseRules read = readHouseRulesFile(path);
        if (documents(read.rules).value(read.name) == toJson(read))
            open(read);
        else
            add(read);
        shell_.tell(msg("“%1” is in your library.", desk_.house.name), Tone::Good);
    }

    /// With the library's book figures, as the charts show them, since the rest of the club has other libraries.
    void exportFile() {
        HouseRules whole = desk_.house;
        whole.chartCells = laidOver(desk_.libraryCells, whole.chartCells);
        if (isBookFigures())
            whole.name = words("Book figures");
        const QByteArray bytes = writeHouseRules(whole);
        const QString path =
            shell_.askFileToSave(words("Export house rules"), portableFileName(whole.name) + ".json", fileFilter());
        if (path.isEmpty())
            return;
        writeFile(path, bytes);
        shell_.tell(msg("Written to %1", path), Tone::Good);
    }

    Shell& shell_;
    HouseDesk desk_;
    HouseRules kept_; ///< as they were last read or saved
    QString page_;
    QVBoxLayout* choosers_ = new QVBoxLayout;
    QListWidget* contents_ = new QListWidget;
    QScrollArea* pageArea_ = scrolling(new QWidget);
    QLabel* standing_ = paragraph({}, Type::Small, Ink::Muted);
};

} // namespace

QWidget* houseRulesScreen(Shell& shell, const QString& ruleSet) {
    return new HouseScreen(shell, ruleSet);
}

} // namespace adjutant::ui
