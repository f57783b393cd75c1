// The least that a Qt Widgets program can do: the floor for Adjutant's start.
#include <QApplication>
#include <QLabel>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel window("A bare window");
    window.resize(1366, 768);
    window.show();
    return QApplication::exec();
}
