#include "widgets/table/slate_controls.h"

#include "widgets/common/painting.h"
#include "widgets/table/choice_list.h"
#include "widgets/table/keypad.h"
#include "widgets/table/stacking.h"
#include "widgets/table/table_keys.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace adjutant::ui {
namespace {

constexpr int controlGap = 4;
constexpr int linkGap = 5;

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
      keypad_(new Keypad(send_)), choices_(new ChoiceList([this](int index) {
          const QScopedValueRollback choosing(isBeingChosen_, true);
          send_(ask::Choose{index});
      })),
      links_(new ButtonSet(px(linkGap))),
      done_(new Button({}, sending(ask::Press{ask::Key::Enter}), Button::Look::Primary)) {
    done_->setObjectName("done");
    for (QWidget* part : std::initializer_list<QWidget*>{keypad_, choices_, links_, done_})
        part->setParent(this);
}

bool SlateControls::isBeingTapped() const {
    return isBeingChosen_ || keypad_->isBeingTapped();
}

std::function<void()> SlateControls::sending(const TableCommand& command) {
    return [this, command] { send_(command); };
}

void SlateControls::present(const view::Slate& slate, bool whyIsOpen, bool withKeypad) {
    choices_->present(slate.choices.value_or(view::Choices()));
    keypad_->setVisible(withKeypad && choices_->isHidden() &&
                        std::ranges::any_of(slate.rows, [](const view::Row& row) { return !row.cells.isEmpty(); }));
    keypad_->present(slate.keys + (isHalfTyped(slate) ? " " : "") + (slate.rulings.size() > 1 ? "\t" : ""));
    done_->setTitle(slate.doneLabel);
    done_->setLook(slate.isReady ? Button::Look::Primary : Button::Look::Plain);
    listLinks(slate, whyIsOpen, withKeypad);
    listExtras(slate);
    arrange();
}

void SlateControls::listLinks(const view::Slate& slate, bool whyIsOpen, bool withKeypad) {
    wanted_.clear();
    if (slate.canChange)
        wanted_ << Extra{words("Change…"), nameOf(shortcut::change), sending(ask::Change{}), true};
    if (withKeypad && keypad_->isHidden() && slate.rulings.size() > 1)
        wanted_ << Extra{words("Pass this row"), words("Tab##key"), sending(ask::Press{ask::Key::Tab})};
    if (slate.canPassAll)
        wanted_ << Extra{words("All passed except…"), nameOf(shortcut::passAll), sending(ask::PassAllExcept{})};
    wanted_ << Extra{whyIsOpen ? words("Hide why") : words("Why?"), nameOf(shortcut::why), toggleWhy_};
    if (slate.canRoll && emptyBoxes(slate) > 1 && !slate.dieByDie)
        wanted_ << Extra{words("Roll the rest"), nameOf(shortcut::rollTheRest), sending(ask::RollDice{true})};
    else if (slate.canRoll)
        wanted_ << Extra{words("Roll"), nameOf(shortcut::roll), sending(ask::RollDice{})};
    if (slate.dieByDie)
        wanted_ << Extra{*slate.dieByDie ? words("Totals only") : words("Die by die"), nameOf(shortcut::dieByDie),
                         sending(ask::ToggleDieByDie{})};
    for (const view::Row& row : withKeypad || slate.keys.isEmpty() ? QList<view::Row>() : slate.rows)
        for (const view::Cell& cell : row.cells)
            if (cell.hasCursor)
                wanted_ << Extra{words("Keypad"), {}, sending(ask::Focus{cell.id})};
}

void SlateControls::showLinks(int room) {
    const auto widthOf = [](const QString& title) { return textWidth(title, Type::Body) + px(8 + linkGap) + 2; };
    const QString other = words("Other…");
    room -= widthOf(other) - px(linkGap);
    QList<ButtonSet::Item> links;
    for (const Extra& link : std::as_const(wanted_)) {
        room -= widthOf(link.title);
        if (room >= 0)
            links << ButtonSet::Item{
                .title = link.title, .action = link.action, .look = Button::Look::Link, .tip = link.key};
    }
    linksShown_ = links.size();
    if (const Extra& first = wanted_.value(0); first.namesItsKey && room >= textWidth(first.key, Type::Caption) + px(7))
        links.first().detail = first.key;
    links_->setItems(links << ButtonSet::Item{other, [this] { showExtras(); }, Button::Look::Link});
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
    extras_.removeIf(
        [this](const Extra& extra) { return std::ranges::count(wanted_, extra.title, &Extra::title) > 0; });
}

void SlateControls::showExtras() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<Extra> extras = wanted_.mid(linksShown_) + extras_;
    for (const Extra& extra : extras)
        connect(menu->addAction(extra.title + u'\t' + extra.key), &QAction::triggered, this, extra.action,
                Qt::QueuedConnection);
    menu->popup(links_->at(linksShown_)->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

int SlateControls::heightForWidth(int width) const {
    return heightWithin(QWIDGETSIZE_MAX, width);
}

int SlateControls::heightWithin(int room, int width) const {
    const int foot = heightAt({keypad_}, width, px(controlGap)) + done_->sizeHint().height();
    if (choices_->isHidden())
        return foot;
    return foot + px(controlGap) + choices_->heightWithin(qMin(room - foot - px(controlGap), px(180)), width);
}

void SlateControls::arrange() {
    const int foot = done_->sizeHint().height();
    const QRect above(0, 0, width(), height() - foot - px(controlGap));
    keypad_->setGeometry(above);
    choices_->setGeometry(above);
    done_->setDetail(width() >= px(460) ? words("Enter##key") : QString());
    const QSize done = done_->sizeHint();
    showLinks(width() - done.width() - px(controlGap));
    links_->setGeometry(0, height() - foot + 1, width() - done.width() - px(controlGap), foot);
    done_->setGeometry({{width() - done.width(), height() - done.height()}, done});
}

void SlateControls::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace adjutant::ui
