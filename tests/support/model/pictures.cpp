#include "tests/support/model/pictures.h"

#include <QBuffer>
#include <QImage>

namespace adjutant::test {
namespace {

QByteArray encoded(QSize size, int shade, const char* format) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(QColor(200, shade % 256, 0));
    picture.setPixelColor(0, 0, Qt::blue);
    picture.setText("Place", secretPlace);
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

QByteArray segment(char marker, const QByteArray& body) {
    const qsizetype length = body.size() + 2;
    return QByteArray("\xff") + marker + static_cast<char>(length >> 8) + static_cast<char>(length) + body;
}

} // namespace

QByteArray phonePhotograph(QSize stored, int shade) {
    // Little-endian, with two entries: a description, then the orientation 6.
    const QByteArray exif = QByteArray::fromHex("457869660000 49492a0008000000 0200 0e01 0200 0d000000 26000000"
                                                "1201 0300 01000000 06000000 00000000") +
                            secretPlace;
    return encoded(stored, shade, "JPEG").insert(2, segment('\xe1', exif) + segment('\xe1', "XMP " + secretPlace)) +
           "trailer " + secretPlace;
}

QByteArray screenshot() {
    return encoded({40, 30}, 0, "PNG");
}

} // namespace adjutant::test
