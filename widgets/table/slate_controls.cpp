#include "widgets/table/slate_controls.h"

#include "widgets/table/choice_list.h"
#include "widgets/table/keypad.h"
#include "widgets/table/stacking.h"
#include "widgets/table/table_keys.h"

#include <QMenu>

namespace adjutant::ui {
namespace {

constexpr int gap = 4;

qsizetype emptyBoxes(const view::Slate& slate) {
    qsizetype count = 0;
    for (const view::Row& row : slate.rows)
        count += std::ranges::count(row.cells, Box::State::Empty, &view::Cell::state);
    return count;
}

/// As after the 1 of a D20, which Space makes whole.
bool isHalfTyped(const view::Slate& slate) {
    return std::ranges::any_of(slate.rows, [](const view::Row& row) {
        return std::ranges::any_of(row.cells, [](const view::Cell& cell) {
            return cell.hasCursor && cell.state != Box::State::Filled && !cell.text.isEmpty();
        });
    });
}

} // namespace

SlateControls::SlateControls(Send send, ShowRule showRule, std::function<void()> toggleWhy)
    : send_(std::move(send)), showRule_(std::move(showRule)), toggleWhy_(std::move(toggleWhy)),
      keypad_(new Keypad(send_)), choices_(new ChoiceList([this](int index) { send_(ask::Choose{index}); })),
      links_(new ButtonSet(px(5))), done_(new Button({}, sending(ask::Press{ask::Key::Enter}), Button::Look::Primary)) {
    done_->setDetail(words("Enter##key"));
    done_->setObjectName("done");
    for (QWidget* part : std::initializer_list<QWidget*>{keypad_, choices_, links_, done_})
        part->setParent(this);
}

bool SlateControls::isBeingTapped() const {
    return keypad_->isBeingTapped();
}

std::function<void()> SlateControls::sending(const TableCommand& command) {
    return [this, command] { send_(command); };
}

void SlateControls::present(const view::Slate& slate, bool whyIsOpen) {
    choices_->present(slate.choices.value_or(view::Choices()));
    keypad_->setVisible(choices_->isHidden() &&
                        std::ranges::any_of(slate.rows, [](const view::Row& row) { return !row.cells.isEmpty(); }));
    keypad_->present(slate.keys + (isHalfTyped(slate) ? " " : ""));
    done_->setTitle(slate.doneLabel);
    done_->setLook(slate.isReady ? Button::Look::Primary : Button::Look::Plain);
    listExtras(slate);
    showLinks(slate, whyIsOpen);
    arrange();
}

void SlateControls::showLinks(const view::Slate& slate, bool whyIsOpen) {
    QList<ButtonSet::Item> links;
    const auto add = [&](const QString& title, const QString& key, const std::function<void()>& action) {
        links << ButtonSet::Item{.title = title, .action = action, .look = Button::Look::Link, .tip = key};
    };
    if (slate.canChange) {
        add(words("Change…"), {}, sending(ask::Change{}));
        links.last().detail = nameOf(shortcut::change);
    }
    if (slate.canRoll && emptyBoxes(slate) > 1 && !slate.dieByDie)
        add(words("Roll the rest"), nameOf(shortcut::rollTheRest), sending(ask::RollDice{true}));
    else if (slate.canRoll)
        add(words("Roll"), nameOf(shortcut::roll), sending(ask::RollDice{}));
    if (slate.canPassAll)
        add(words("All passed except…"), nameOf(shortcut::passAll), sending(ask::PassAllExcept{}));
    if (slate.dieByDie)
        add(*slate.dieByDie ? words("Totals only") : words("Die by die"), nameOf(shortcut::dieByDie),
            sending(ask::ToggleDieByDie{}));
    add(whyIsOpen ? words("Hide why") : words("Why?"), nameOf(shortcut::why), toggleWhy_);
    add(words("Other…"), {}, [this] { showExtras(); });
    links_->setItems(links);
}

void SlateControls::listExtras(const view::Slate& slate) {
    extras_ = {{words("Pass this row"), words("Tab##key"), sending(ask::Press{ask::Key::Tab})}};
    if (slate.canRoll)
        extras_ << Extra{words("Roll"), nameOf(shortcut::roll), sending(ask::RollDice{})}
                << Extra{words("Roll the rest"), nameOf(shortcut::rollTheRest), sending(ask::RollDice{true})};
    if (slate.canAddModifier)
        extras_ << Extra{words("Add a modifier"), nameOf(shortcut::modifier), sending(ask::AddModifier{})};
    if (slate.canOverrule)
        extras_ << Extra{words("Overrule"), nameOf(shortcut::overrule), sending(ask::Overrule{})};
    if (!slate.rule.isEmpty())
        extras_ << Extra{words("Show the rule"), nameOf(shortcut::rule),
                         [this, rule = slate.rule] { showRule_(rule); }};
    extras_ << Extra{words("Park"), words("Esc##key"), sending(ask::Press{ask::Key::Escape})}
            << Extra{slate.isDue ? words("Skip") : words("Cancel"), nameOf(shortcut::discard), sending(ask::Discard{})};
}

void SlateControls::showExtras() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Extra& extra : std::as_const(extras_))
        connect(menu->addAction(extra.title + u'\t' + extra.key), &QAction::triggered, this, extra.action,
                Qt::QueuedConnection);
    menu->popup(mapToGlobal(links_->pos() + QPoint(links_->width() / 2, -menu->sizeHint().height())));
}

int SlateControls::footHeight(int width) const {
    return qMax(done_->sizeHint().height(), links_->heightForWidth(width - done_->sizeHint().width() - px(gap)));
}

int SlateControls::heightForWidth(int width) const {
    const int choices = qMin(heightAt(choices_, width), px(160));
    return heightAt({keypad_}, width, px(gap)) + (choices > 0 ? choices + px(gap) : 0) + footHeight(width);
}

int SlateControls::leastHeight(int width) const {
    return qMin(heightForWidth(width), px(50) + footHeight(width));
}

void SlateControls::arrange() {
    const int foot = footHeight(width());
    const QRect above(0, 0, width(), height() - foot - px(gap));
    keypad_->setGeometry(above);
    choices_->setGeometry(above);
    const QSize done = done_->sizeHint();
    links_->setGeometry(0, height() - foot + 1, width() - done.width() - px(gap), foot);
    done_->setGeometry({{width() - done.width(), height() - done.height()}, done});
}

void SlateControls::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace adjutant::ui
