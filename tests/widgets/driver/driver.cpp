#include "tests/widgets/driver/driver.h"

#include "model/dice/seeding.h"
#include "tests/support/model/files.h"
#include "tests/support/model/pictures.h"
#include "tests/support/model/random_play.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QPointer>
#include <QShortcut>
#include <QTest>
#include <QThread>

#include <iostream>

namespace adjutant::test {
namespace {

const QString cells = "Unit\tModels\tPoints\nCretans\t9\t49,5\n=1+1\tsome\t\n";

QString nameOf(const QWidget& widget) {
    return QString(widget.metaObject()->className()) + " “" + widget.accessibleName().left(40) + "”";
}

} // namespace

Driver::Driver(std::uint64_t seed) : engine_(seed) {
    seedProgramsDice(seed);
    QApplication::clipboard()->clear();
    const QMap<QString, QByteArray> contents{
        {"photograph.jpg", phonePhotograph()},
        {"roster.csv", cells.toUtf8()},
        {"army.json", bytesOf(fixture("armies/version-1.json"))},
        {"house.json", bytesOf(fixture("house-rules/version-1.json"))},
        {"old.adjutant", bytesOf(fixture("storage/battle-1.adjutant"))},
        {"cut.adjutant", bytesOf(fixture("storage/battle-1.adjutant")).left(50000)},
        {"junk", "\xff\xfe<"}};
    for (auto file = contents.begin(); file != contents.end(); ++file) {
        overwrite(path(file.key()), *file);
        files_ << path(file.key());
    }
    files_ << path("new") << path("new.adjutant") << path("no/such folder") << QString();
    // A dialog with a loop of its own would keep a step from returning.
    dialogCloser_.callOnTimeout([] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
    });
    dialogCloser_.start(100);
}

Driver::~Driver() {
    regainWindow();
    seedProgramsDice({});
}

void Driver::regainWindow() {
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    window().show();
    window().activateWindow();
    settle();
}

void Driver::step() {
    if (!window().isVisible() || (!window().isActiveWindow() && below(4) == 0))
        regainWindow();
    chooseFile(oneOf(files_));
    const int choice = below(100);
    if (choice < 42)
        clickSomething();
    else if (choice < 62)
        typeSomething();
    else if (choice < 74)
        pressAShortcut();
    else if (choice < 94)
        pressAKey();
    else if (choice < 98)
        scrollOrDrag();
    else
        resizeOrPaste();
    do
        settle();
    while (!window().findChildren<QThread*>().isEmpty());
}

QList<QWidget*> Driver::reachable() {
    QWidget* top = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &window();
    QList<QWidget*> widgets = top->findChildren<QWidget*>() << top;
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
               widget->testAttribute(Qt::WA_TransparentForMouseEvents);
    });
    return widgets;
}

QPoint Driver::placeIn(const QWidget& widget) {
    const int across = below(widget.width());
    return {across, below(widget.height())};
}

void Driver::note(const QString& what) {
    trace_ << what;
    if (qEnvironmentVariableIsSet("ADJUTANT_DRIVER_TRACE")) // before it is done, in case that is the end
        std::cerr << trace_.size() << ' ' << what.toStdString() << '\n';
}

void Driver::clickSomething() {
    // What takes the focus or is a button most likely does something, and the larger it is, the more there is in it.
    QList<QWidget*> weighted;
    for (QWidget* widget : reachable()) {
        const auto* view = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
        const bool isControl = qobject_cast<QAbstractButton*>(widget) || widget->focusPolicy() != Qt::NoFocus ||
                               widget->isWindow() || (view && view->viewport() == widget);
        const bool isLeaf = !widget->findChild<QWidget*>();
        const int area = widget->width() * widget->height();
        weighted << QList<QWidget*>(!isControl ? 1 : isLeaf ? std::clamp(area / 2000, 8, 80) : 4, widget);
    }
    QWidget* widget = oneOf(weighted);
    const QPoint place = placeIn(*widget);
    const int manner = below(12);
    note(QString("%1 on %2 at %3, %4")
             .arg(manner == 0   ? "Double click"
                  : manner == 1 ? "Right click"
                                : "Click",
                  nameOf(*widget), QString::number(place.x()), QString::number(place.y())));
    const QPointer<QWidget> still = widget;
    QTest::mouseClick(widget, manner == 1 ? Qt::RightButton : Qt::LeftButton, {}, place);
    if (manner == 0 && still && still->isVisible())
        QTest::mouseDClick(widget, Qt::LeftButton, {}, place);
}

void Driver::typeSomething() {
    // Words that are on the screen are likely to be the names and tags that it understands.
    static const QRegularExpression word(R"(\p{L}[\p{L}\d]*)");
    QStringList seen{"a"};
    if (const OpenBattle* open = window().playing())
        for (const Unit& unit : open->session.battle().units)
            seen << unit.tag.toLower() << unit.tag.toLower() + " -" + QString::number(unit.strength() / 3 + 1);
    for (const QWidget* widget : reachable())
        if (!widget->accessibleName().contains(u'/')) // a path differs from run to run
            for (const auto& match : word.globalMatch(widget->accessibleName()))
                seen << match.captured().left(5);
    const int kind = below(10);
    QString text = kind < 5   ? QString::number(below(kind < 4 ? 7 : 21))
                   : kind < 8 ? oneOf(seen)
                   : kind < 9 ? oneOf(QStringList{"-1", "99999999999", "1,5", "6 6 1", " ", "המכבים", "?", "+", "0"})
                              : oneOf(awkwardTexts);
    if (below(3) > 0)
        text += u'\n';
    note("Type " + QString(text).replace(u'\n', "⏎"));
    type(text);
}

void Driver::pressAShortcut() {
    QList<QKeySequence> keys;
    for (const QWidget* widget : reachable()) {
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            keys << button->shortcut();
        for (const QShortcut* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly))
            keys << shortcut->key();
    }
    keys.removeAll(QKeySequence());
    const QString key = keys.isEmpty() ? "Esc" : oneOf(keys).toString();
    note("Press " + key);
    press(key);
}

void Driver::pressAKey() {
    static const QStringList keys =
        QString("Return Return Return Return Tab Tab Shift+Tab Space Esc Up Down Down Left Right Home End PgUp PgDown "
                "PgDown Backspace Del F2 Ctrl+A Ctrl+C Ctrl+V Ctrl+Z Ctrl+Y Ctrl+Return")
            .split(u' ');
    const QString key = oneOf(keys);
    note("Press " + key);
    press(key);
}

void Driver::scrollOrDrag() {
    QWidget* widget = oneOf(reachable());
    const QPoint from = placeIn(*widget);
    const QPoint to = placeIn(*widget);
    if (below(2) == 0) {
        note("Scroll " + nameOf(*widget));
        QWheelEvent wheel(from, widget->mapToGlobal(from), {}, {0, to.y() > from.y() ? 360 : -360}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
        return;
    }
    note("Drag over " + nameOf(*widget));
    const QPointer<QWidget> still = widget;
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, still ? still->mapToGlobal(to) : to, Qt::NoButton, Qt::LeftButton, {});
    if (still)
        QApplication::sendEvent(widget, &move);
    if (still)
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void Driver::resizeOrPaste() {
    if (below(2) == 0) {
        note("Paste cells");
        QApplication::clipboard()->setText(cells);
        press("Ctrl+V");
        return;
    }
    const QSize size = oneOf(QList<QSize>{{640, 400}, {1024, 600}, {1366, 768}, {1366, 768}, {1920, 1080}});
    note("Resize to " + QString::number(size.width()));
    window().resize(size);
}

} // namespace adjutant::test
