#include "widgets/review/sheets.h"

#include "model/base/limits.h"
#include "model/base/write_file.h"
#include "model/house/rules_in_force.h"
#include "model/report/pages.h"
#include "widgets/common/button_set.h"
#include "widgets/common/field_editor.h"
#include "widgets/review/thumbnails.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QProgressBar>
#include <QTextEdit>
#include <QUrl>

namespace adjutant::ui {
namespace {

/// The most that a preview's photograph is read at. With larger text it is stretched, or hundreds would fill the
/// memory.
constexpr QSize thumbnailSize(340, 255);

/// Shown for as long as something is being done.
class Progress : public QWidget {
public:
    explicit Progress(const QString& title) {
        bar_->setAccessibleName(title);
        bar_->setTextVisible(false);
        bar_->setFixedHeight(px(10));
        QPalette strong = bar_->palette();
        strong.setColor(QPalette::Highlight, colours().accent);
        bar_->setPalette(strong);
        setLayout(row({label(title, Type::Small, Ink::Muted), bar_}));
        line()->setStretchFactor(bar_, 1);
        hide();
    }

    QBoxLayout* line() const { return static_cast<QBoxLayout*>(layout()); }
    /// With no steps it only shows that the work goes on.
    void begin(qsizetype steps) {
        bar_->setRange(0, static_cast<int>(steps));
        bar_->setValue(0);
        show();
    }
    /// Returns whether that was the last.
    bool step() {
        bar_->setValue(bar_->value() + 1);
        return bar_->value() == bar_->maximum();
    }

private:
    QProgressBar* bar_ = new QProgressBar;
};

/// In the place that the preview has kept for it, which has the same shape whichever way the camera was held.
QPixmap framed(const QImage& picture) {
    QPixmap frame(thumbnailSize);
    frame.fill(Qt::white);
    QPainter(&frame).drawImage(0, thumbnailSize.height() - picture.height(), picture);
    return frame;
}

class ReportSheet : public QWidget {
public:
    ReportSheet(Shell& shell, ReviewedBattle& battle, bool roomy, std::function<void()> changed)
        : shell_(shell), battle_(battle), changed_(std::move(changed)) {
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
        both->addWidget(choices(), 2);
        both->addWidget(preview_, 3);
        showPreview();
        readPhotographs();
    }

private:
    QWidget* choices() {
        auto* card = new Card;
        card->body()->addWidget(label(words("The report"), Type::Heading));
        card->body()->addWidget(paragraph(words("The forces, each turn's losses and turning points, the charts and the "
                                                "butcher's bill, with your starred moments, notes and photographs."),
                                          Type::Body, Ink::Muted));
        const Battle& now = battle_.journal().battle();
        if (const qsizetype hidden = now.hiddenUnits().size(); hidden > 0)
            card->body()->addWidget(paragraph(
                plural(hidden, "%n hidden unit is kept out of it.", "%n hidden units are kept out of it.").toString()));
        lastWord_->setMaxLength(limits::textLength);
        lastWord_->setPlaceholderText(words("A last word, to end the story with"));
        lastWord_->setAccessibleName(lastWord_->placeholderText());
        connect(lastWord_, &QLineEdit::returnPressed, this, [this] { shell_.attempt([this] { keepLastWord(); }); });
        card->body()->addWidget(lastWord_);
        card->body()->addWidget(fieldEditor(YesNo{"full-log", msg("End the story with the full log")}, {},
                                            [this](const Value& on) { fullLog_ = on.toBool(); }));

        const auto tile = [this](const Text& title, const Text& detail, std::optional<ReportFormat> format,
                                 bool slip = false) {
            return ButtonSet::Item{title.toString(),
                                   [this, format, slip] { shell_.attempt([&] { write(format, slip); }); },
                                   Button::Look::Tile, detail.toString()};
        };
        auto* formats = new ButtonSet(10);
        card->body()->addWidget(formats);
        formats->setItems(
            {tile(msg("Web page"), msg("One HTML file, with its charts and photographs inside."), ReportFormat::Html),
             tile(msg("PDF"), msg("To print, or to send to the club."), ReportFormat::Pdf),
             tile(msg("Result slip"), msg("One page to sign, for an organiser."), ReportFormat::Pdf, true),
             tile(msg("Markdown"), msg("Text and tables, to paste into a forum or a blog."), ReportFormat::Markdown),
             tile(msg("Charts as pictures"), msg("A PNG file for each chart."), {}),
             tile(msg("CSV"), msg("Every entry, for a spreadsheet."), ReportFormat::Csv),
             tile(msg("JSON"), msg("Every entry, for programs."), ReportFormat::Json)},
            2);
        const auto stop = [this] {
            if (export_)
                export_->cancel();
        };
        writing_->line()->addWidget(new Button(words("Stop##writing"), stop, Button::Look::Link));
        card->body()->addWidget(writing_);
        card->body()->addWidget(reading_);
        card->body()->addStretch(1);
        setFocusProxy(formats->at(0));
        return card;
    }

    void showPreview() {
        previewIn(*preview_->document(),
                  storyOf(battle_.rules(), battle_.journal(), {.photographs = photographsIn(battle_.file())}),
                  px(115) / 100.0);
        for (const Photograph& photograph : battle_.photographs())
            showPhotograph(photograph.id);
        preview_->document()->setDocumentMargin(px(24));
        preview_->moveCursor(QTextCursor::Start);
    }

    void showPhotograph(int id) {
        preview_->document()->addResource(QTextDocument::ImageResource, previewUrlOf(id),
                                          thumbnails_.value(id, blank_));
        preview_->viewport()->update();
    }

    void readPhotographs() {
        QList<int> ids;
        for (const Photograph& photograph : battle_.photographs())
            ids << photograph.id;
        if (ids.isEmpty())
            return;
        reading_->begin(ids.size());
        readThumbnails(this, battle_.path(), ids, thumbnailSize, [this](int id, const QImage& picture) {
            thumbnails_.insert(id, framed(picture));
            showPhotograph(id);
            if (reading_->step())
                reading_->hide();
        });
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
    void write(std::optional<ReportFormat> format, bool slip) {
        if (export_)
            throw Error(msg("A report is still being written."));
        const QString suffix = format ? reportSuffixes.at(static_cast<std::size_t>(*format)) : "png";
        const QString name = QFileInfo(battle_.path()).completeBaseName();
        const QString path =
            shell_.askFileToSave(words("Save the report"), (slip ? words("%1 (result)", name) : name) + u'.' + suffix,
                                 words("%1 files (%2)", suffix.toUpper(), "*." + suffix));
        if (path.isEmpty())
            return;
        keepLastWord();
        if (format) {
            writeInBackground(*format, slip, path);
            return;
        }
        const qsizetype count = writeChartImages(battle_.rules(), battle_.journal(), path).size();
        const QString folder = QFileInfo(path).absolutePath();
        offerToOpen(shell_, folder,
                    plural(count, "%n chart is in %1", "%n charts are in %1", QDir::toNativeSeparators(folder)));
    }

    /// It belongs to the window, and so goes on if the players leave this sheet.
    void writeInBackground(ReportFormat format, bool slip, const QString& path) {
        const QPointer<Progress> progress = writing_;
        const std::function<void()> step = [progress] {
            if (progress)
                progress->step();
        };
        const auto work = [format, slip, path, step, journal = battle_.journal(),
                           rules = rulesOf(battle_.journal().battle()), battle = battle_.path(),
                           fullLog = fullLog_](Errand& errand) {
            const auto file = BattleFile::openForReading(battle);
            const ReportOptions options{fullLog, photographsIn(*file), [&] { errand.report(step); }, slip};
            writeFile(path, [&](QIODevice& output) {
                writeReport(output, *rules, journal, format, options);
                errand.report(step);
            });
        };
        const auto done = [&shell = shell_, path, self = QPointer(this)](const std::optional<Error>& failure) {
            if (self) {
                self->writing_->hide();
                self->export_.clear();
            }
            if (failure)
                shell.tell(failure->text(), Tone::Bad);
            else
                offerToOpen(shell, path, msg("The report is in %1", QDir::toNativeSeparators(path)));
        };
        shell_.hush();
        writing_->begin(battle_.photographs().isEmpty() ? 0 : battle_.photographs().size() + 1);
        export_ = new Errand(window(), Errand::IfLeft::Finish, work, done);
    }

    static void offerToOpen(Shell& shell, const QString& path, const Text& done) {
        shell.tell(done, Tone::Good, msg("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    }

    Shell& shell_;
    ReviewedBattle& battle_;
    std::function<void()> changed_;
    QLineEdit* lastWord_ = new QLineEdit;
    QTextEdit* preview_ = new QTextEdit;
    Progress* reading_ = new Progress(words("Reading the photographs"));
    Progress* writing_ = new Progress(words("Writing the report"));
    QPointer<Errand> export_;
    QHash<int, QPixmap> thumbnails_;
    const QPixmap blank_ = framed({});
    bool fullLog_ = false;
};

} // namespace

QWidget* reportSheet(Shell& shell, ReviewedBattle& battle, bool roomy, const std::function<void()>& changed) {
    return new ReportSheet(shell, battle, roomy, changed);
}

} // namespace adjutant::ui
