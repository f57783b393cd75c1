#include "widgets/armies/options_panel.h"

#include <QCheckBox>
#include <QStyle>

namespace adjutant::ui {
namespace {

using OptionLine = OptionsPanel::Line;
using LineKind = OptionLine::Kind;

/// Shortens its name where there is no room.
class TickBox : public QCheckBox {
public:
    explicit TickBox(QString name) : name_(std::move(name)) {
        setAccessibleName(name_);
        setText(QString(name_).replace(u'&', "&&"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumHeight(targetSize());
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QCheckBox::resizeEvent(event);
        const int room = width() - style()->pixelMetric(QStyle::PM_IndicatorWidth) - px(10);
        setText(fontMetrics().elidedText(name_, Qt::ElideRight, room).replace(u'&', "&&"));
    }
    bool hitButton(const QPoint& /*place*/) const override { return true; }

private:
    QString name_;
};

/// An entry's options as lines, in the list's order, each group where its first option stands.
class OptionLines {
public:
    OptionLines(const lists::Tally& tally, const lists::ListEntry& entry, const Unit& unit,
                const QSet<QString>& unfolded)
        : tally_(tally), entry_(entry), unit_(unit), choices_(lists::choicesOf(unit)), unfolded_(unfolded) {
        addWithin({}, 0, false);
        if (!standard_.isEmpty())
            lines.prepend({.kind = LineKind::Standard, .name = words("Comes with: %1", standard_.join(", "))});
    }

    QList<OptionLine> lines;

private:
    /// The group directly within `outer` that holds this option, if it is in one.
    const lists::OptionGroup* groupUnder(const QString& outer, const lists::ListOption& option) const {
        const lists::OptionGroup* group = entry_.findGroup(option.within);
        while (group && group->within != outer)
            group = entry_.findGroup(group->within);
        return group;
    }

    void addWithin(const QString& outer, int depth, bool takenOnly) {
        QSet<QString> groupsDone;
        // Loose options come first, or they would seem to belong to the group above them.
        for (const lists::ListOption& option : entry_.options)
            if (option.within == outer)
                addOption(option, depth, takenOnly);
        for (const lists::ListOption& option : entry_.options) {
            if (const lists::OptionGroup* group = groupUnder(outer, option); group && !groupsDone.contains(group->id)) {
                groupsDone << group->id;
                addGroup(*group, depth, takenOnly);
            }
        }
    }

    void addGroup(const lists::OptionGroup& group, int depth, bool takenOnly) {
        constexpr int mostUnfolded = 7;
        const auto members = membersOf(entry_, group.id);
        const bool holdsGroups = std::ranges::count(entry_.groups, group.id, &lists::OptionGroup::within) > 0;
        const bool folds = !holdsGroups && (members.size() > mostUnfolded || (depth > 0 && members.size() > 3));
        OptionLine line{folds ? LineKind::Fold : LineKind::Group, group.id, group.name, depth};
        if (group.mostPoints) {
            const Points spent = spentWithin(entry_, choices_, group.id, unit_.strength());
            line.price = words("%1 of %2 pts", spent, *group.mostPoints);
        } else if (!group.choices.isOpen()) {
            line.price = group.choices.most == 1
                             ? (group.choices.least == 1 ? words("choose one") : words("one at most"))
                             : describe(group.choices).toString();
        }
        const bool isFolded = folds && !unfolded_.contains(group.id);
        if (folds)
            line.name = isFolded ? words("%1: show all %2", group.name, members.size()) : words("%1: hide", group.name);
        lines << line;
        const qsizetype before = lines.size();
        addWithin(group.id, depth + (holdsGroups ? 1 : 0), takenOnly || isFolded);
        if (lines.size() == before && !isFolded)
            lines.removeLast();
    }

    void addOption(const lists::ListOption& option, int depth, bool takenOnly) {
        const int times = choices_.value(option.id);
        if (option.least > 0 && option.least >= option.most) {
            standard_ << (times > 1 ? words("%1 × %2", times, option.name) : option.name);
            addWithin(option.id, depth, takenOnly);
            return;
        }
        const bool isOnOffer = tally_.holds(option.when, &entry_, choices_);
        const auto isOwn = [&](const QString& id) { return entry_.findOption(id) != nullptr; };
        const bool isWithinReach = std::ranges::any_of(option.when.all + option.when.any + option.when.none, isOwn);
        if (times == 0 && (takenOnly || (!isOnOffer && !isWithinReach)))
            return;
        OptionLine line{option.most > 1 ? LineKind::Counter : LineKind::Tick,      option.id, option.name, depth, times,
                        priceTag(option, unit_, entry_, tally_.rules()).toString()};
        line.tip = (option.name + u'\n' + option.notes.left(600)).trimmed();
        if (!isOnOffer) {
            line.remark = words("Only %1", describe(option.when, tally_.list(), &entry_));
            line.ink = times > 0 ? Ink::Bad : Ink::Muted;
        } else if (const lists::Standing standing = standingOf(tally_, option.kind(), option.limits);
                   !option.limits.isEmpty() && !standing.text.isEmpty() &&
                   (tally_.allowance(option.limits).units.most != 1 || tally_.taken(option.kind()) > times ||
                    standing.fill == lists::Fill::Short)) { // "one in an army" goes without saying until it is gone
            line.remark = words("In the army: %1", standing.text);
            line.ink = inkOf(standing.fill);
        } else if (option.most > 1 && option.most < 99) {
            line.remark = describe(lists::Span{option.least, option.most}).toString();
            line.ink = times > option.most ? Ink::Bad : Ink::Muted;
        }
        lines << line;
        if (times > 0)
            addWithin(option.id, depth + 1, false);
    }

    const lists::Tally& tally_;
    const lists::ListEntry& entry_;
    const Unit& unit_;
    lists::Choices choices_;
    const QSet<QString>& unfolded_;
    QStringList standard_;
};

} // namespace

Ink inkOf(lists::Fill fill) {
    if (fill == lists::Fill::Over)
        return Ink::Bad;
    return fill == lists::Fill::Short ? Ink::Warning : Ink::Muted;
}

class OptionsPanel::LineView : public QWidget {
public:
    LineView(OptionsPanel& panel, const Line& line)
        : line_(line), price_(label({}, Type::Small, line.kind <= LineKind::Fold ? Ink::Muted : Ink::Accent)),
          remark_(paragraph({}, Type::Small)) {
        QHBoxLayout* top = row({}, 4);
        if (line.kind == LineKind::Tick) {
            top->addWidget(box_ = new TickBox(line.name), 1);
            connect(box_, &QCheckBox::clicked, this, [this, &panel](bool on) { panel.choose(line_.id, on ? 1 : 0); });
        } else if (line.kind == LineKind::Fold) {
            fold_ = link(line.name, [this, &panel] {
                if (!panel.unfolded_.remove(line_.id))
                    panel.unfolded_ << line_.id;
                panel.refresh();
            });
            top->addWidget(fold_);
            top->addStretch(1);
        } else {
            name_ = line.kind == LineKind::Standard
                        ? paragraph({}, Type::Small, Ink::Muted)
                        : paragraph({}, line.kind == LineKind::Group ? Type::Strong : Type::Body);
            top->addWidget(name_, 1);
        }
        for (const int step : line.kind == LineKind::Counter ? QList<int>{-1, 1} : QList<int>()) {
            auto* button = new Button(
                step < 0 ? "−" : "+", [this, &panel, step] { panel.choose(line_.id, line_.times + step); },
                Button::Look::Chip);
            button->setAccessibleName(step < 0 ? words("%1: one fewer", line.name) : words("%1: one more", line.name));
            top->addWidget(button);
        }
        top->addWidget(price_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(px(12) * qMin(line.depth, 4), line.kind == LineKind::Group ? px(6) : 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(top);
        layout->addWidget(remark_);
        remark_->setContentsMargins(box_ ? px(26) : 0, 0, 0, 0);
    }

    bool isFor(const Line& line) const {
        return line.kind == line_.kind && line.id == line_.id && line.depth == line_.depth &&
               (!box_ || line.name == line_.name);
    }

    void display(const Line& line) {
        line_ = line;
        if (box_)
            box_->setChecked(line.times > 0);
        if (fold_)
            fold_->setTitle(line.name);
        if (name_)
            name_->setText(line.kind == LineKind::Counter ? words("%1 × %2", line.times, line.name) : line.name);
        price_->setText(line.price);
        price_->setFixedWidth(price_->fontMetrics().horizontalAdvance(line.price) + px(4));
        remark_->setText(line.remark);
        remark_->setVisible(!line.remark.isEmpty());
        setInk(remark_, line.ink);
        setToolTip(plainTip(line.tip));
        if (box_)
            box_->setAccessibleDescription((line.price + u' ' + line.remark).trimmed());
    }

private:
    Line line_;
    QLabel* price_;
    QLabel* remark_;
    QLabel* name_ = nullptr;
    QCheckBox* box_ = nullptr;
    Button* fold_ = nullptr;
};

OptionsPanel::OptionsPanel(OpenArmy& open) : open_(open), layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(0);
}

void OptionsPanel::refresh() {
    const Unit* unit = findUnit(open_.army(), open_.selection());
    const lists::ListEntry* entry = open_.selectedEntry();
    const QList<Line> lines = entry ? OptionLines(*open_.tally(), *entry, *unit, unfolded_).lines : QList<Line>();
    // Lines that stay are kept, and so are the focus and the scrolling.
    QList<LineView*> old = std::exchange(views_, {});
    for (const Line& line : lines) {
        const auto kept = std::ranges::find_if(old, [&](const LineView* view) { return view->isFor(line); });
        LineView* view = kept == old.end() ? new LineView(*this, line) : old.takeAt(kept - old.begin());
        if (layout_->indexOf(view) != views_.size()) {
            layout_->removeWidget(view);
            layout_->insertWidget(static_cast<int>(views_.size()), view);
        }
        view->display(line);
        view->show();
        views_ << view;
    }
    for (LineView* view : std::as_const(old)) {
        layout_->removeWidget(view);
        discard(view);
    }
}

void OptionsPanel::choose(const QString& option, int times) {
    if (const lists::ListEntry* shown = open_.selectedEntry()) {
        open_.change([&, entry = *shown](Army& army) {
            const auto unit = std::ranges::find(army.units, open_.selection(), &Unit::id);
            if (unit != army.units.end())
                equip(*unit, entry, open_.rules(), choosing(entry, lists::choicesOf(*unit), option, times));
        });
    }
    refresh(); // a choice that must be made cannot be unticked
}

} // namespace adjutant::ui
