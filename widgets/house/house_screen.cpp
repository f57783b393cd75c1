#include "widgets/house/house_screen.h"

#include "model/base/file_name.h"
#include "model/base/write_file.h"
#include "model/house/samples.h"
#include "model/rules/registry.h"
#include "model/storage/library.h"
#include "widgets/common/field_editor.h"
#include "widgets/house/contents_list.h"
#include "widgets/house/house_shelf.h"
#include "widgets/house/reading_pane.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QScrollBar>

#include <algorithm>

namespace adjutant::ui {
namespace {

using namespace house;

QString fileFilter() {
    return words("House rules") + " (*.json)";
}

class HouseScreen : public QWidget {
public:
    HouseScreen(Shell& shell, const QString& rules) : shell_(shell), shelf_(shell.library()), desk_{shell} {
        desk_.keep = [this] { keep(); };
        desk_.redraw = [this](const QString& focus) { redraw(focus); };
        desk_.discard = [this](const Text& done, const std::function<void()>& change) { discard(done, change); };

        desk_.hint = [this](const QString& words) {
            hint_->setText(words);
            // Large text leaves no room for it, but the field has it as a tooltip too.
            hint_->setVisible(!words.isEmpty() && textPercent() <= 130);
            QMetaObject::invokeMethod(
                this, [this] { scrollToFocus(); }, Qt::QueuedConnection);
        };

        Strip* header = screenHeader(shell, words("House rules"));
        header->line()->addWidget(action(words("Import…"), &HouseScreen::importFile));
        header->line()->addWidget(action(words("Export…"), &HouseScreen::exportFile));
        play_->setLook(Button::Look::Primary);
        play_->setToolTip(plainTip(words("Start a battle by these rules, with sample units.")));
        header->line()->addWidget(play_);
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
        QHBoxLayout* panes = row({pageArea_, readingArea_}, 12);
        panes->setStretch(0, 1);
        readingArea_->setFixedWidth(px(400));
        right->body()->addLayout(panes, 1);
        right->body()->addWidget(divider());
        right->body()->addWidget(hint_);
        right->body()->addWidget(standing_);
        setFocusProxy(contents_);

        const QString wanted = rules.isEmpty() ? shelf_.lastEdited() : rules;
        openRuleSet(ruleSetIds().contains(wanted) ? wanted : ruleSetIds().first());
    }
    HouseScreen(const HouseScreen&) = delete;
    HouseScreen& operator=(const HouseScreen&) = delete;
    /// A field that loses the focus as it is deleted would write to a desk that has gone.
    ~HouseScreen() override { delete pageArea_; }

private:
    QWidget* makeContents() {
        auto* card = new Card;
        card->setFixedWidth(qMin(px(230), 400));
        card->body()->addLayout(choosers_);
        card->body()->addWidget(contents_, 1);
        QLayout* adders = flow(0);
        for (const auto& [title, add] :
             {std::pair{words("Add a roll"), &addOwnRoll}, {words("Add a chart"), &addOwnChart}})
            adders->addWidget(new Button(
                title, [this, adds = add] { shell_.attempt([&] { openAdded(adds(desk_)); }); }, Button::Look::Link));
        card->body()->addWidget(adders_ = holding(adders));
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

    void openRuleSet(const QString& rules) {
        const auto kept = shelf_.documents(rules);
        if (kept.isEmpty() || !shell_.attempt([&] { open(houseRulesFromJson(kept.first())); }))
            open({shelf_.freeName(rules, words("Our house rules")), rules});
    }

    /// With no name, it is the book figures that the library keeps for every battle.
    void open(const HouseRules& house) {
        desk_.house = house;
        desk_.libraryCells = library().chartCells(house.rules);
        if (isBookFigures())
            desk_.house.chartCells = std::exchange(desk_.libraryCells, {});
        kept_ = desk_.house;
        page_.clear();
        desk_.isFresh = false;
        adders_->setHidden(isBookFigures());
        play_->setHidden(isBookFigures());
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
        QStringList names = shelf_.documents(rules).keys();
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
                const auto kept = shelf_.documents(rules);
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
        const OverviewActions actions{[this](const QString& name) { rename(name); },
                                      [this](const HouseRules& house) { add(house); }, [this] { remove(); },
                                      [this](const QString& page) { openAdded(page); }};
        QList<HousePage> all;
        if (!isBookFigures())
            all << overviewPage(actions) << phasesPage(desk_) << unitPages(desk_) << ownChartPages(desk_)
                << rollPages(desk_) << sheetPages(desk_);
        for (const Origin origin : {Origin::Base, Origin::Book})
            for (const Chart& chart : ruleSet(desk_.house.rules)->info().charts)
                if ((chart.origin == Origin::Book) == (origin == Origin::Book) &&
                    (origin == Origin::Book || !isBookFigures()))
                    all << chartPage(chart);
        return all;
    }

    void fillContents() {
        desk_.reread();
        const QList<HousePage> all = pages();
        if (std::ranges::count(all, page_, &HousePage::id) == 0)
            page_ = all.first().id;
        contents_->present(all, page_);
    }

    void openAdded(const QString& page) {
        contents_->setFocus();
        page_ = page;
        desk_.followers.clear();
        keep();
        redraw({});
        desk_.isFresh = true;
        if (auto* first = pageArea_->findChild<QLineEdit*>())
            first->setFocus();
    }

    void showPage(const QString& id) {
        page_ = id;
        desk_.followers.clear();
        desk_.hint({});
        auto* body = new QVBoxLayout;
        body->setSpacing(6);
        QWidget* content = holding(body);
        const QList<HousePage> all = pages();
        const HousePage& page = *itemWithId(all, id);
        HouseForm form(desk_, body);
        page.fill(form);
        // With large text there is no room beside the form.
        const bool isBeside = page.sentences && isRoomy(this) && textPercent() <= 110;
        if (page.sentences && !isBeside)
            form.addBelow(readingPane(desk_, page));
        if (!page.fillsHeight)
            body->addStretch(1);
        replaceIn(pageArea_, content);
        replaceIn(readingArea_, isBeside ? readingPane(desk_, page) : new QWidget);
        readingArea_->setVisible(isBeside);
        showStanding();
    }

    void replaceIn(QScrollArea* area, QWidget* content) {
        // The old page may hold the control whose signal is being answered.
        if (QWidget* old = area->takeWidget()) {
            old->setParent(this); // which hides it
            old->deleteLater();
        }
        area->setWidget(content);
        content->setAutoFillBackground(false);
        content->show();
    }

    void scrollToFocus() {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (QWidget* focused = QApplication::focusWidget(); hint_->isVisible() && pageArea_->isAncestorOf(focused))
            pageArea_->ensureWidgetVisible(focused, 0, px(40));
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
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        pageArea_->verticalScrollBar()->setValue(scrolled);
        focusOn(focused);
    }

    void showStanding() {
        try {
            const QList<HousePage> all = pages();
            const Text here = itemWithId(all, page_)->fault;
            require(here.isEmpty(), here);
            if (!isBookFigures())
                check(desk_.house);
            setInk(standing_, Ink::Muted);
            standing_->setText(isBookFigures()
                                   ? words("These figures are used in every new battle with these rules.")
                                   : words("Every change is kept. Choose these house rules when you set up a "
                                           "battle; battles already begun do not change."));
        } catch (const Error& error) {
            setInk(standing_, Ink::Warning);
            standing_->setText(words("Kept, but not ready to play. %1.", error.text()).replace("?.", "?"));
        }
    }

    bool keep() {
        shell_.hush();
        fillContents();
        showStanding();
        for (const auto& follower : QList(desk_.followers))
            follower();
        if (shell_.attempt([this] { kept_ = shelf_.store(desk_.house, kept_); })) {
            if (std::exchange(desk_.house, kept_) != kept_) {
                desk_.isFresh = false;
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
            if (HouseRules restored;
                self && self->shell_.attempt([&] { restored = self->shelf_.store(before, self->kept_); })) {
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
        desk_.isFresh = false;
        desk_.followers.clear(); // they may speak of what is about to go
        change();
        const HouseRules ours = desk_.house;
        if (keep())
            offerUndo(done, ours == kept_ || isBookFigures() ? before : HouseShelf::merged(ours, before, kept_), page);
        redraw({});
    }

    void rename(const QString& name) {
        if (name == desk_.house.name)
            return;
        if (name.isEmpty())
            throw Error(msg("House rules need a name"));
        if (shelf_.documents(desk_.house.rules).contains(name))
            throw Error(msg("You have house rules called “%1” already", name));
        if (!keep()) // which takes in another window's changes, before their document goes
            return;
        HouseRules renamed = desk_.house;
        renamed.name = name;
        kept_ = shelf_.store(renamed, kept_);
        shelf_.remove(renamed.rules, std::exchange(desk_.house.name, name));
        fillChoosers();
    }

    void add(HouseRules house) {
        house.name = shelf_.freeName(house.rules, house.name);
        shelf_.store(house, kept_);
        open(house);
    }
    void startNew() {
        add({words("Our house rules"), desk_.house.rules});
        focusOn(words("Name"));
    }
    void play() { shell_.startBattle(sampleBattle(desk_.house)); }

    void remove() {
        const QJsonObject latest = shelf_.documents(desk_.house.rules).value(desk_.house.name, toJson(desk_.house));
        const HouseRules gone = houseRulesFromJson(latest);
        shelf_.remove(gone.rules, gone.name);
        openRuleSet(gone.rules);
        offerUndo(msg("“%1” is deleted.", gone.name), gone, {});
    }

    void importFile() {
        const QString path = shell_.askFileToOpen(words("Import house rules"), fileFilter());
        if (path.isEmpty())
            return;
        const HouseRules read = readHouseRulesFile(path);
        if (shelf_.documents(read.rules).value(read.name) == toJson(read))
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
    HouseShelf shelf_;
    HouseDesk desk_;
    HouseRules kept_; ///< as they were last read or saved
    QString page_;
    QVBoxLayout* choosers_ = new QVBoxLayout;
    ContentsList* contents_ = new ContentsList([this](const QString& page) {
        desk_.isFresh = false;
        showPage(page);
    });
    QWidget* adders_ = nullptr;
    Button* play_ = action(words("Play"), &HouseScreen::play);
    QScrollArea* pageArea_ = scrolling(new QWidget);
    QScrollArea* readingArea_ = scrolling(new QWidget);
    QLabel* hint_ = paragraph({}, Type::Small, Ink::Muted);
    QLabel* standing_ = paragraph({}, Type::Small, Ink::Muted);
};

} // namespace

QWidget* houseRulesScreen(Shell& shell, const QString& ruleSet) {
    return new HouseScreen(shell, ruleSet);
}

} // namespace adjutant::ui
