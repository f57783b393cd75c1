#include "widgets/review/sheets.h"

#include "model/base/limits.h"
#include "model/report/campaign.h"
#include "model/report/pages.h"
#include "model/storage/library.h"
#include "widgets/common/button_set.h"
#include "widgets/common/field_editor.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QTextEdit>
#include <QUrl>

namespace adjutant::ui {
namespace {

class ReportSheet : public QWidget {
public:
    ReportSheet(Shell& shell, ReviewedBattle& battle, bool roomy, std::function<void()> changed)
        : shell_(shell), battle_(battle), changed_(std::move(changed)) {
        auto* card = new Card;
        card->body()->addWidget(label(words("The report"), Type::Heading));
        card->body()->addWidget(paragraph(words("The forces, each turn's losses and turning points, the charts and the "
                                                "butcher's bill, with your starred moments, notes and photographs."),
                                          Type::Body, Ink::Muted));
        const Battle& now = battle.journal().battle();
        if (const qsizetype hidden = now.hiddenUnits().size(); hidden > 0)
            card->body()->addWidget(paragraph(
                plural(hidden, "%n hidden unit is kept out of it.", "%n hidden units are kept out of it.").toString()));
        lastWord_ = new QLineEdit;
        lastWord_->setMaxLength(limits::textLength);
        lastWord_->setPlaceholderText(words("A last word, to end the story with"));
        lastWord_->setAccessibleName(lastWord_->placeholderText());
        connect(lastWord_, &QLineEdit::returnPressed, this, [this] { shell_.attempt([this] { keepLastWord(); }); });
        card->body()->addWidget(lastWord_);
        card->body()->addWidget(fieldEditor(YesNo{"full-log", msg("End the story with the full log")}, {},
                                            [this](const Value& on) { fullLog_ = on.toBool(); }));

        const auto tile = [this](const Text& title, const Text& detail, std::optional<ReportFormat> format) {
            return ButtonSet::Item{title.toString(), [this, format] { shell_.attempt([&] { write(format); }); },
                                   Button::Look::Tile, detail.toString()};
        };
        auto* formats = new ButtonSet(10);
        card->body()->addWidget(formats);
        formats->setItems(
            {tile(msg("Web page"), msg("One HTML file, with its charts and photographs inside."), ReportFormat::Html),
             tile(msg("PDF"), msg("To print, or to send to the club."), ReportFormat::Pdf),
             tile(msg("Markdown"), msg("Text and tables, to paste into a forum or a blog."), ReportFormat::Markdown),
             tile(msg("Charts as pictures"), msg("A PNG file for each chart."), {}),
             tile(msg("CSV"), msg("Every entry, for a spreadsheet."), ReportFormat::Csv),
             tile(msg("JSON"), msg("Every entry, for programs."), ReportFormat::Json)},
            2);
        card->body()->addStretch(1);
        setFocusProxy(formats->at(0));

        preview_ = new QTextEdit;
        preview_->setReadOnly(true);
        preview_->setTabChangesFocus(true);
        preview_->setAccessibleName(words("The report"));
        preview_->setMinimumHeight(px(roomy ? 620 : 260));
        QPalette paper = preview_->palette(); // whatever the theme
        paper.setColor(QPalette::Base, Qt::white);
        preview_->setPalette(paper);
        auto* both = new QBoxLayout(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
        both->setContentsMargins({});
        both->setSpacing(10);
        both->addWidget(card, 2);
        both->addWidget(preview_, 3);
        showPreview();
    }

private:
    void showPreview() {
        previewIn(*preview_->document(),
                  storyOf(battle_.rules(), battle_.journal(), {.photographs = photographsIn(battle_.file())}),
                  px(115) / 100.0);
        preview_->document()->setDocumentMargin(px(24));
        preview_->moveCursor(QTextCursor::Start);
    }

    void keepLastWord() {
        if (lastWord_->text().trimmed().isEmpty())
            return;
        battle_.change([this](OpenBattle& open) { open.session.note(lastWord_->text()); });
        lastWord_->clear();
        changed_();
        showPreview();
        shell_.tell(msg("The note is kept with the battle, and will be in its report."), Tone::Good);
    }

    /// No format is the charts alone.
    void write(std::optional<ReportFormat> format) {
        const QString suffix = format ? reportSuffixes.at(static_cast<std::size_t>(*format)) : "png";
        QString path =
            shell_.askFileToSave(words("Save the report"), QFileInfo(battle_.path()).completeBaseName() + u'.' + suffix,
                                 words("%1 files (%2)", suffix.toUpper(), "*." + suffix));
        if (path.isEmpty())
            return;
        keepLastWord();
        Text done = msg("The report is in %1", QDir::toNativeSeparators(path));
        if (format) {
            writeReport(
                path, reportOf(battle_.rules(), battle_.journal(), *format, {fullLog_, photographsIn(battle_.file())}),
                battle_.path());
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
    QTextEdit* preview_;
    bool fullLog_ = false;
};

class CampaignSheet : public Card {
public:
    CampaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy)
        : shell_(shell), battle_(battle), fought_(battle.journal().battle()), shares_(new ButtonSet) {
        body()->addWidget(label(words("Next battle of the campaign"), Type::Heading));
        body()->addWidget(paragraph(words("Survivors carry over, and so do those who fled. Choose how much of the "
                                          "losses is made good, then change any figure. A unit at 0 stays behind."),
                                    Type::Body, Ink::Muted));
        body()->addWidget(shares_);
        restore(Restoring::Half);
        auto* next = new Button(
            words("Set up the next battle"), [this] { shell_.attempt([this] { shell_.showNewBattle(scenario()); }); },
            Button::Look::Primary);
        auto* keep =
            new Button(words("Keep both armies in the library"), [this] { shell_.attempt([this] { keepArmies(); }); });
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
            const Text name = fought_.labelOf(unit.id);
            if (unit.is(status::hidden)) {
                column->addWidget(label(fought_.say(name)));
                continue;
            }
            const Question question =
                field::strength.labelled(msg("%1: %2", name, battle_.rules().info().strengthName));
            auto* editor = static_cast<QLineEdit*>(
                fieldEditor(question, strengths_[unit.id],
                            [this, id = unit.id](const Value& value) { strengths_[id] = value.toInt(); }));
            editor->setFixedWidth(px(60));
            editor->setAlignment(Qt::AlignRight);
            fields_.insert(unit.id, editor);
            const QString left = words("%1 of %2 left", survivors_[unit.id], unit.startStrength());
            column->addLayout(row({editor, label(name.toString()), label(left, Type::Small, Ink::Muted), nullptr}));
        }
        column->addStretch(1);
        return holding(column);
    }

    void restore(Restoring share) {
        strengths_ = recoveredStrengths(fought_, share);
        for (auto field = fields_.cbegin(); field != fields_.cend(); ++field) {
            // As if typed, so that a field that was marked as wrong is so no longer.
            (*field)->selectAll();
            (*field)->insert(QString::number(strengths_.value(field.key())));
        }
        const auto chip = [&](const Text& title, Restoring its) {
            return ButtonSet::Item{.title = title.toString(),
                                   .action = [this, its] { restore(its); },
                                   .look = Button::Look::Chip,
                                   .chosen = its == share};
        };
        shares_->setItems({chip(msg("Survivors only"), Restoring::None),
                           chip(msg("Half the losses return"), Restoring::Half),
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
        shell_.tell(msg("Both armies are in the library."), Tone::Good, msg("Armies"),
                    [&shell = shell_] { shell.showArmies(); });
    }

    Shell& shell_;
    const ReviewedBattle& battle_;
    const Battle fought_;
    const QHash<QString, int> survivors_ = recoveredStrengths(fought_, Restoring::None);
    ButtonSet* shares_;
    QHash<QString, int> strengths_;
    QHash<QString, QLineEdit*> fields_;
};

} // namespace

QWidget* reportSheet(Shell& shell, ReviewedBattle& battle, bool roomy, const std::function<void()>& changed) {
    return new ReportSheet(shell, battle, roomy, changed);
}

QWidget* campaignSheet(Shell& shell, const ReviewedBattle& battle, bool roomy) {
    return new CampaignSheet(shell, battle, roomy);
}

} // namespace adjutant::ui
