// Preloaded into a Qt Widgets program, it prints a line once the first frame is painted and flushed. So the program
// that is measured is the one that is shipped.
#include <QCoreApplication>
#include <QEvent>
#include <QWidget>

#include <cstdio>

namespace {

class FirstFrame : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->isWidgetType()) {
            QCoreApplication::instance()->removeEventFilter(this);
            QWidget* window = static_cast<QWidget*>(watched)->window();
            QMetaObject::invokeMethod(
                window, [window] { report(*window); }, Qt::QueuedConnection);
        }
        return false;
    }

private:
    static void report(QWidget& window) {
        std::printf("%s\n", qPrintable(window.windowTitle()));
        std::fflush(stdout);
        window.activateWindow(); // as a window manager would, so that a blinking cursor would count against idling
    }
};

void watchForFirstFrame() {
    QCoreApplication::instance()->installEventFilter(new FirstFrame(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForFirstFrame)
