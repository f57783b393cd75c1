#include "widgets/review/sheets.h"

#include "model/base/limits.h"
#include "model/exchange/report/campaign.h"
#include "model/exchange/report/report.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/field_editor.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>
#include <QUrl>

namespace adjutant::ui {
namespace {

class ReportSheet : public Card {
public:
    ReportSheet(Shell& shell, ReviewedBattle& battle, std::function<void()> changed)
        : shell_(shell), battle_(battle), changed_(std::move(changed)) {
        body()->addWidget(label(words("The report"), Type::Heading));
        body()->addWidget(paragraph(words("The forces, each turn's losses and turning points, the charts and the butcher's bill, with your starred moments, notes and photographs."), Type::Body, Ink::Muted));
        const Battle& now = battle.journal().battle();
        if (const qsizetype hidden = now.hiddenUnits().size(); hidden > 0)
            body()->addWidget(paragraph(plural(hidden, "%n hidden unit is kept out of it.", "%n hidden units are kept out of it.").toString()));
        lastWord_ = new QLineEdit;
        lastWord_->setMaxLength(limits::textLength);
        lastWord_->setPlaceholderText(words("A last word, to end the story with"));
        lastWord_->setAccessibleName(lastWord_->placeholderText());
        connect(lastWord_, &QLineEdit::returnPressed, this, [this] { shell_.attempt([this] { keepLastWord(); }); });
        body()->addWidget(lastWord_);
        body()->addWidget(fieldEditor(YesNo{"full-log", msg("End the story with the full log")}, {}, [this](const Value& on) { fullLog_ = on.toBool(); }));

        const auto tile = [this](const Text& title, const Text& detail, std::optional<ReportFormat> format) {
            return ButtonSet::Item{title.toString(), [this, format] { shell_.attempt([&] { write(format); }); },
                                   Button::Look::Tile, detail.toString()};
        };
        auto* formats = new ButtonSet(10);
        body()->addWidget(formats);
        formats->setItems({tile(msg("Web page"), msg("One HTML file, with its charts and photographs inside."), ReportFormat::Html),
                           tile(msg("PDF"), msg("To print, or to send to the club."), ReportFormat::Pdf),
                           tile(msg("Markdown"), msg("Text and tables, to paste into a forum or a blog."), ReportFormat::Markdown),
                           tile(msg("Charts as pictures"), msg("A PNG file for each chart."), {}),
                           tile(msg("CSV"), msg("Every entry, for a spreadsheet."), ReportFormat::Csv),
                           tile(msg("JSON"), msg("Every entry, for programs."), ReportFormat::Json)},
                          3);
        body()->addStretch(1);
        setFocusProxy(formats->at(0));
    }

private:
    void keepLastWord() {
        if (lastWord_->text().trimmed().isEmpty())
            return;
        battle_.change([this](OpenBattle& open) { open.session.note(lastWord_->text()); });
        lastWord_->clear();
        changed_();
        shell_.tell(msg("The note is kept with the battle, and will be in its report."), Tone::Good);
    }

    /// No format is the charts alone.
    void write(std::optional<ReportFormat> format) {
        const QString suffix = format ? reportSuffixes.at(static_cast<std::size_t>(*format)) : "png";
        QString path = shell_.askFileToSave(words("Save the report"), QFileInfo(battle_.path()).completeBaseName() + u'.' + suffix,
                                            words("%1 files (%2)", suffix.toUpper(), "*." + suffix));
        if (path.isEmpty())
            return;
        keepLastWord();
        Text done = msg("The report is in %1", QDir::toNativeSeparators(path));
        if (format) {
            writeReport(path, reportOf(battle_.rules(), battle_.journal(), *format, {fullLog_, photographsIn(battle_.file())}), battle_.path());
        } else {
            const qsizetype count = writeChartImages(battle_.rules(), battle_.journal(), path).size();
            path = QFileInfo(path).absolutePath();
            done = plural(count, "%n chart is in %1", "%n charts are in %1", QDir::toNativeSeparators(path));
        }
        shell_.tell(done, Tone::Good, msg("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    }

    Shell& shell_;
    ReviewedBattle& battle_;
    std::function<void()> changed_;
    QLineEdit* lastWord_;
    bool fullLog_ = false;
};

class CampaignSheet : public Card {
public:
    CampaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy)
        : shell_(shell), battle_(battle), fought_(battle.journal().battle()), shares_(new ButtonSet) {
        body()->addWidget(label(words("Next battle of the campaign"), Type::Heading));
        body()->addWidget(paragraph(words("Survivors carry over, and so do those who fled. Choose how much of the losses is made good, then change any figure. A unit at 0 stays behind."), Type::Body, Ink::Muted));
        body()->addWidget(shares_);
        restore(Restoring::Half);
        auto* next = new Button(words("Set up the next battle"), [this] { shell_.attempt([this] { shell_.showNewBattle(scenario()); }); }, Button::Look::Primary);
        auto* keep = new Button(words("Keep both armies in the library"), [this] { shell_.attempt([this] { keepArmies(); }); });
        QLayout* actions = flow();
        actions->addWidget(next);
        actions->addWidget(keep);
        body()->addWidget(holding(actions));
        auto* armies = new QBoxLayout(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        armies->setSpacing(32);
        body()->addLayout(armies);
        for (const Side& side : fought_.sides)
            armies->addWidget(armyColumn(side), 1);
        body()->addStretch(1);
        setFocusProxy(next);
    }

private:
    QWidget* armyColumn(const Side& side) {
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(label(side.name, Type::Heading));
        for (const Unit& unit : fought_.unitsOf(side.id)) {
            if (!strengths_.contains(unit.id))
                continue;
            QLabel* name = label(fought_.say(fought_.labelOf(unit.id)));
            QHBoxLayout* line = row({name, nullptr});
            column->addLayout(line);
            if (unit.is(status::hidden))
                continue;
            auto* field = new QSpinBox;
            field->setRange(0, static_cast<int>(field::strength.maximum));
            field->setValue(strengths_[unit.id]);
            field->setFixedSize(px(84), targetSize());
            field->setAccessibleName(words("%1: %2", name->text(), battle_.rules().info().strengthName));
            connect(field, &QSpinBox::valueChanged, this, [this, id = unit.id](int value) { strengths_[id] = value; });
            fields_.insert(unit.id, field);
            line->addWidget(label(words("%1 of %2 left", survivors_[unit.id], unit.startStrength()), Type::Small, Ink::Muted));
            line->addWidget(field);
        }
        column->addStretch(1);
        return holding(column);
    }

    void restore(Restoring share) {
        strengths_ = recoveredStrengths(fought_, share);
        for (auto field = fields_.cbegin(); field != fields_.cend(); ++field)
            (*field)->setValue(strengths_.value(field.key()));
        const auto chip = [&](const Text& title, Restoring its) {
            return ButtonSet::Item{.title = title.toString(), .action = [this, its] { restore(its); }, .look = Button::Look::Chip, .chosen = its == share};
        };
        shares_->setItems({chip(msg("Survivors only"), Restoring::None), chip(msg("Half the losses return"), Restoring::Half),
                           chip(msg("Back to full strength"), Restoring::All)});
    }

    Scenario scenario() const {
        return nextBattle(battle_.rules(), battle_.journal(), strengths_, words("After %1", fought_.name));
    }

    void keepArmies() {
        for (Army army : scenario().armies) {
            army.id.clear();
            army.name = words("%1, after %2", army.name, fought_.name);
            shell_.library().saveArmy(army);
        }
        shell_.tell(msg("Both armies are in the library."), Tone::Good, msg("Armies"), [&shell = shell_] { shell.showArmies(); });
    }

    Shell& shell_;
    const ReviewedBattle& battle_;
    const Battle fought_;
    const QHash<QString, int> survivors_ = recoveredStrengths(fought_, Restoring::None);
    ButtonSet* shares_;
    QHash<QString, int> strengths_;
    QHash<QString, QSpinBox*> fields_;
};

} // namespace

QWidget* reportSheet(Shell& shell, ReviewedBattle& battle, const std::function<void()>& changed) {
    return new ReportSheet(shell, battle, changed);
}

QWidget* campaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy) {
    return new CampaignSheet(shell, battle, roomy);
}

} // namespace adjutant::ui
