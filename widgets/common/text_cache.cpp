#include "widgets/common/text_cache.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QHash>
#include <QtMath>

namespace adjutant::ui {
namespace {

constexpr int mostKept = 4000;
constexpr int oneLine = -1;

struct Key {
    QString text;
    int style = 0;
    int width = 0;
    bool shortened = false;

    bool operator==(const Key&) const = default;
};

std::size_t qHash(const Key& key, std::size_t seed) {
    return qHashMulti(seed, key.text, key.style, key.width, key.shortened);
}

QHash<Key, QStaticText>& cache() {
    static QHash<Key, QStaticText> kept;
    // Shaped text holds on to fonts, which go with the application.
    static const bool emptiedAtExit = (qAddPostRoutine([] { kept.clear(); }), true);
    Q_UNUSED(emptiedAtExit)
    return kept;
}

template <class Make>
QStaticText remembered(const QString& text, const QFont& font, int width, bool shortened, Make make) {
    const Key key{text, (font.pixelSize() * 1000 + font.weight()) * 2 + (font.strikeOut() ? 1 : 0), width, shortened};
    if (const auto found = cache().constFind(key); found != cache().cend())
        return *found;
    if (cache().size() >= mostKept)
        cache().clear();
    QStaticText made(make());
    made.setTextFormat(Qt::PlainText);
    if (!shortened && width != oneLine) {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        made.setTextOption(option);
        made.setTextWidth(width);
    }
    made.prepare({}, font);
    return *cache().insert(key, made);
}

} // namespace

QStaticText shaped(const QString& text, const QFont& font, int width) {
    const QStaticText line = remembered(text, font, oneLine, false, [&] { return QString(text).replace(u'\n', u' '); });
    if (width < 0 || (line.size().width() <= width && !text.contains(u'\n')))
        return line;
    return remembered(text, font, width, false, [&] { return QString(text).replace(u'\n', QChar::LineSeparator); });
}

QSize shapedSize(const QString& text, const QFont& font, int width) {
    const QSizeF size = text.isEmpty() ? QSizeF(0, 0) : shaped(text, font, width).size();
    return {qCeil(size.width()), qCeil(size.height())};
}

QStaticText shapedToFit(const QString& text, const QFont& font, int width) {
    const QStaticText line = shaped(text, font);
    if (line.size().width() <= width + 1)
        return line;
    return remembered(text, font, width, true,
                      [&] { return QFontMetrics(font).elidedText(line.text(), Qt::ElideRight, width); });
}

} // namespace adjutant::ui
