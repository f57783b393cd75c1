#include "widgets/home/new_battle_screen.h"

#include "model/army/army_face.h"
#include "model/lists/verdict.h"
#include "model/rules/registry.h"
#include "model/storage/library.h"
#include "widgets/common/columns.h"
#include "widgets/common/field_editor.h"
#include "widgets/home/army_setup.h"
#include "widgets/house/house_choice.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QTimer>

namespace adjutant::ui {
namespace {

constexpr int mostWarnings = 3;

QString usualTitle(const Scenario& scenario) {
    return words("%1 against %2", scenario.armies[0].name, scenario.armies[1].name);
}

QLayout* captioned(const QString& title, QWidget* content) {
    QLabel* name = caption(title);
    name->setFixedWidth(px(96));
    QHBoxLayout* line = row({name, content});
    line->setStretchFactor(content, 1);
    return line;
}

} // namespace

NewBattleScreen::NewBattleScreen(Shell& shell, const Scenario& start) : shell_(shell), form_(new QVBoxLayout) {
    ruleSets_ = new ButtonSet;
    starts_ = new ButtonSet;
    auto* page = new QVBoxLayout;
    page->setSpacing(6);
    page->addLayout(captioned(words("Rule set"), ruleSets_));
    page->addLayout(captioned(words("Start from"), starts_));
    page->addLayout(form_, 1);
    QWidget* content = holding(page);
    page->setContentsMargins(14, 10, 14, 12);

    Strip* header = screenHeader(shell, words("New battle"));
    header->line()->addWidget(new Button(words("Keep as a scenario"), [this] { keep(); }));
    auto* begin = new Button(
        words("Start the battle"), [this] { shell_.attempt([this] { shell_.startBattle(asChosen()); }); },
        Button::Look::Primary);
    begin->setShortcut(Qt::CTRL | Qt::Key_Return);
    begin->setToolTip(words("Ctrl+Enter##key"));
    header->line()->addWidget(begin);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(scrolling(content), 1);
    setFocusProxy(begin);
    chooseRules(start.rules.isEmpty() ? start.armies.value(0, {.rules = ruleSetIds().first()}).rules : start.rules,
                start);
}

QList<Scenario> NewBattleScreen::starts() const {
    QList<Scenario> found = examples() + shell_.library().scenarios();
    found.removeIf([this](const Scenario& scenario) { return scenario.rules != rules_->info().id; });
    return found;
}

QList<Army> NewBattleScreen::armiesOnOffer() const {
    QList<Army> armies = shell_.library().armies(rules_->info().id);
    for (const Scenario& scenario : starts())
        if (!scenario.id.isEmpty() && (scenario.sheet.isEmpty() || scenario.sheet == scenario_.sheet))
            armies << scenario.armies;
    return armies;
}

void NewBattleScreen::chooseRules(const QString& id, const Scenario& start) {
    rules_ = ruleSet(id);
    if (id != scenario_.rules)
        houseRules_.clear();
    // An example that brings its own rules is a game to itself, and no start for another.
    QList<Scenario> plain = starts();
    plain.removeIf([](const Scenario& each) { return !each.id.isEmpty() && !each.sheet.isEmpty(); });
    const Scenario usual = plain.value(0, {.rules = id});
    scenario_ = start.armies.isEmpty() ? usual : start;
    scenario_.rules = id;
    titleIsGiven_ = !start.title.isEmpty() && start.id.isEmpty();
    for (const Army& army : armiesOnOffer())
        if (scenario_.armies.size() < 2 && (scenario_.armies.isEmpty() || scenario_.armies.first().id != army.id))
            scenario_.armies << army;
    while (scenario_.armies.size() < 2)
        scenario_.armies << Army{
            {{.name = words("Side %1", scenario_.armies.size() + 1)}}, id, {Command{{{.name = words("Main body")}}}}};
    if (scenario_.title.isEmpty())
        scenario_.title = usualTitle(scenario_);
    rebuild();
}

void NewBattleScreen::showStarts() {
    QList<ButtonSet::Item> items;
    for (const QString& id : ruleSetIds())
        items << ButtonSet::Item{.title = ruleSet(id)->info().name.toString(),
                                 .action = [this, id] { shell_.attempt([&] { chooseRules(id); }); },
                                 .chosen = id == scenario_.rules,
                                 .tip = ruleSet(id)->info().summary.toString()};
    ruleSets_->setItems(items);
    items.clear();
    for (const Scenario& start : starts()) {
        const bool isChosen = start.id == scenario_.id && (!start.id.isEmpty() || start.title == scenario_.title);
        items << ButtonSet::Item{.title = start.title,
                                 .action = [this, start] { shell_.attempt([&] { chooseRules(start.rules, start); }); },
                                 .look = Button::Look::Chip,
                                 .chosen = isChosen,
                                 .tip = start.summary};
        const auto forget = [this, start] {
            shell_.library().removeScenario(start.rules, start.title);
            showStarts();
        };
        if (isChosen && start.id.isEmpty())
            items << ButtonSet::Item{words("Forget this scenario"), [this, forget] { shell_.attempt(forget); },
                                     Button::Look::Link};
    }
    starts_->setItems(items);
    starts_->show(); // though empty, or its caption would drift
}

void NewBattleScreen::rebuild() {
    rules_ = pricedUnder(shell_.library(), scenario_, houseRules_);
    QSet<QString> takenTags;
    for (Army& army : scenario_.armies)
        army.tidy(takenTags);
    showStarts();
    clear(form_);
    auto* columns = new Columns(1100, 12);
    columns->line()->addWidget(armyCard(0), 9);
    columns->line()->addWidget(armyCard(1), 9);
    columns->line()->addWidget(optionsCard(), 7);
    form_->addWidget(columns, 1);
    showComparisons(*form_);
    showWarnings();
}

QWidget* NewBattleScreen::armyCard(int index) {
    Army& army = scenario_.armies[index];
    auto* card = new Card;
    card->body()->setContentsMargins(12, 12, 8, 8);
    QList<Army> offered = armiesOnOffer();
    offered.removeIf([&](const Army& other) { return other.id == army.id && other.name == army.name; });
    offered.prepend(army);
    QList<Alternative> names;
    for (const Army& other : std::as_const(offered))
        names << Alternative{QString::number(names.size()),
                             rules_->info().hasPoints ? msg("%1 (%2 points)", other, rules_->army().points(other))
                                                      : toText(other)};
    QWidget* choice = fieldEditor(OneOf("army", index == 0 ? msg("First army") : msg("Second army"), names), "0",
                                  [this, index, offered](const Value& chosen) {
                                      scenario_.armies[index] = offered[chosen.toString().toInt()];
                                      scenario_.id.clear();
                                      if (!titleIsGiven_)
                                          scenario_.title = usualTitle(scenario_);
                                      shell_.attempt([this] { rebuild(); });
                                  });
    choice->setFont(ui::font(Type::Heading));
    card->body()->addWidget(choice);

    auto* player =
        static_cast<QLineEdit*>(fieldEditor(field::player, army.get(field::player), [this, index](const Value& name) {
            scenario_.armies[index].fields.insert(field::player.key, name);
        }));
    player->setPlaceholderText(field::player.label.toString());
    auto* first = new Button(
        field::firstSide.label.toString(),
        [this, index] {
            scenario_.firstArmy = index;
            shell_.attempt([this] { rebuild(); });
        },
        Button::Look::Chip);
    card->body()->addLayout(row({player, first->setChosen(scenario_.firstArmy == index)}));
    for (const Question& question : rules_->info().armyFields)
        if (rules_->info().setupFields.contains(question.key))
            card->body()->addWidget(labelledField(question, army.fields.value(question.key),
                                                  [this, index, key = question.key](const Value& value) {
                                                      scenario_.armies[index].fields.insert(key, value);
                                                      showWarnings();
                                                  }));
    card->body()->addWidget(
        new ArmySetup(
            *rules_, army, [this] { showWarnings(); }, [this](const Text& why) { shell_.tell(why, Tone::Bad); }),
        1);
    warnings_.at(index) = paragraph({}, Type::Small, Ink::Warning);
    card->body()->addWidget(warnings_.at(index));
    return card;
}

QWidget* NewBattleScreen::optionsCard() {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(labelledField(Words("title", msg("Title")), scenario_.title, [this](const Value& title) {
        titleIsGiven_ = !title.toString().trimmed().isEmpty();
        scenario_.title = titleIsGiven_ ? title.toString() : usualTitle(scenario_);
    }));
    layout->addWidget(houseRulesChoice(shell_, scenario_, houseRules_, [this](const QString& chosen) {
        houseRules_ = chosen;
        // Later, since the choice may be in the middle of being shown, and goes with the form.
        if (pricedUnder(shell_.library(), scenario_, chosen) != rules_)
            QTimer::singleShot(0, this, [this] { shell_.attempt([this] { rebuild(); }); });
    }));
    if (!rules_->info().options.isEmpty()) {
        layout->addWidget(label(words("Optional rules"), Type::Heading));
        for (const Option& option : rules_->info().options)
            layout->addWidget(labelledField(option.question, scenario_.options.value(option.question.key),
                                            [this, key = option.question.key](const Value& value) {
                                                scenario_.options.insert(key, value);
                                                showWarnings();
                                            }));
        layout->addWidget(optionSets());
    }
    layout->addWidget(label(words("At the table"), Type::Heading));
    for (const YesNo& question : {field::rollForUs, field::showOdds, field::clock})
        layout->addWidget(
            labelledField(question, scenario_.fields.value(question.key),
                          [this, key = question.key](const Value& value) { scenario_.fields.insert(key, value); }));
    const int usual = rules_->info().lastTurn;
    const Count turns =
        Count("turns", msg("Last turn"), usual > 0 ? 1 : 0, 999).hinted(usual > 0 ? Text() : msg("0: no limit"));
    layout->addWidget(labelledField(turns, scenario_.lastTurn > 0 ? scenario_.lastTurn : usual,
                                    [this](const Value& last) { scenario_.lastTurn = last.toInt(); }));
    layout->addStretch(1);
    QWidget* content = holding(layout);
    layout->setContentsMargins(0, 0, 8, 0);
    auto* card = new Card;
    card->body()->setContentsMargins(14, 10, 6, 8);
    card->body()->addWidget(scrolling(content));
    card->setMinimumHeight(px(300));
    return card;
}

QWidget* NewBattleScreen::optionSets() {
    const QMap<QString, Fields> kept = shell_.library().optionSets(scenario_.rules);
    QList<ButtonSet::Item> items;
    for (auto set = kept.begin(); set != kept.end(); ++set) {
        const auto use = [this, options = *set] {
            scenario_.options = rules_->checkedOptions(options);
            rebuild();
        };
        items << ButtonSet::Item{set.key(), [this, use] { shell_.attempt(use); }, Button::Look::Chip};
    }
    auto* sets = new ButtonSet(4);
    auto* name = new QLineEdit;
    name->setPlaceholderText(words("A name for these options"));
    name->setAccessibleName(name->placeholderText());
    const auto save = [this, name] {
        if (name->text().trimmed().isEmpty())
            throw Error(msg("Give the set of options a name first."));
        shell_.library().saveOptionSet(scenario_.rules, name->text().trimmed(),
                                       rules_->checkedOptions(scenario_.options));
        shell_.tell(msg("“%1” is kept for your next battles.", name->text().trimmed()));
        rebuild();
    };
    auto* layout = new QVBoxLayout;
    layout->addWidget(sets);
    layout->addLayout(row({name, new Button(words("Keep"), [this, save] { shell_.attempt(save); })}));
    QWidget* holder = holding(layout);
    sets->setItems(items);
    return holder;
}

void NewBattleScreen::showComparisons(QVBoxLayout& layout) {
    for (const Option& option : rules_->info().options) {
        if (option.comparison.isEmpty())
            continue;
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(14);
        grid->setVerticalSpacing(4);
        const auto addLine = [grid](const Text& title, const QList<Text>& cells, Type type) {
            const int line = grid->rowCount();
            grid->addWidget(paragraph(title.toString(), type, Ink::Muted), line, 0, Qt::AlignTop);
            for (int cell = 0; cell < cells.size(); ++cell) {
                grid->addWidget(paragraph(cells[cell].toString(), type), line, cell + 1, Qt::AlignTop);
                grid->setColumnStretch(cell + 1, 1);
            }
        };
        QList<Text> names;
        for (const Alternative& alternative : option.question.alternatives)
            names << alternative.label;
        addLine(option.question.label, names, Type::Strong);
        for (const auto& [title, cells] : option.comparison)
            addLine(title, cells, Type::Small);
        grid->setColumnStretch(0, 1);
        auto* card = new Card;
        card->body()->addLayout(grid);
        layout.addWidget(card);
    }
}

void NewBattleScreen::showWarnings() {
    for (std::size_t index = 0; index < warnings_.size(); ++index) {
        const QList<Warning> warnings = lists::verdictOn(scenario_.armies.at(static_cast<qsizetype>(index)), *rules_,
                                                         rules_->checkedOptions(scenario_.options))
                                            .faults;
        QStringList lines;
        for (const Warning& warning : warnings.mid(0, mostWarnings))
            lines << (warning.rule.isEmpty() ? warning.text.toString() : words("%1 (%2)", warning.text, warning.rule));
        if (scenario_.armies.at(static_cast<qsizetype>(index)).units.isEmpty())
            lines << words("This army has no units. Build one under Armies, or add units as reinforcements in play.");
        if (warnings.size() > mostWarnings)
            lines << words("%1 more…", warnings.size() - mostWarnings);
        warnings_.at(index)->setText(lines.join(u'\n'));
        warnings_.at(index)->setHidden(lines.isEmpty());
    }
}

Scenario NewBattleScreen::asChosen() const {
    return withChosenHouseRules(shell_.library(), scenario_, houseRules_);
}

void NewBattleScreen::keep() {
    shell_.attempt([this] {
        scenario_.id.clear();
        shell_.library().saveScenario(asChosen());
        showStarts();
        shell_.tell(msg("“%1” is kept, under “Start from”.", scenario_.title));
    });
}

} // namespace adjutant::ui
