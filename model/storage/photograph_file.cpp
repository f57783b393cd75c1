#include "model/storage/photograph_file.h"

#include <QList>
#include <QtEndian>

namespace adjutant {
namespace {

/// 0 past the end.
template <class Number>
qsizetype numberAt(QByteArrayView bytes, qsizetype at, bool bigEndian = true) {
    if (at < 0 || at + qsizetype(sizeof(Number)) > bytes.size())
        return 0;
    return bigEndian ? qFromBigEndian<Number>(bytes.data() + at) : qFromLittleEndian<Number>(bytes.data() + at);
}

QByteArrayView slice(QByteArrayView bytes, qsizetype at, qsizetype length) {
    const qsizetype from = qMin(at, bytes.size());
    return bytes.sliced(from, qMin(length, bytes.size() - from));
}

/// From 1 to 8, or 0 if the Exif data does not say.
int orientationIn(QByteArrayView tiff) {
    constexpr int orientationTag = 0x0112;
    constexpr int entrySize = 12;
    const bool big = tiff.startsWith("MM");
    const qsizetype directory = numberAt<quint32>(tiff, 4, big);
    for (qsizetype index = 0; index < numberAt<quint16>(tiff, directory, big); ++index) {
        const qsizetype entry = directory + 2 + index * entrySize;
        const qsizetype value = numberAt<quint16>(tiff, entry + 8, big);
        if (numberAt<quint16>(tiff, entry, big) == orientationTag && value <= 8)
            return static_cast<int>(value);
    }
    return 0;
}

/// A JPEG's Exif segment that holds the orientation and nothing else.
QByteArray exifSegment(int orientation) {
    return QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00") +
           static_cast<char>(orientation) + QByteArray(6, '\0');
}

namespace marker {
constexpr int firstRestart = 0xd0;
constexpr int startOfImage = 0xd8;
constexpr int endOfImage = 0xd9;
constexpr int firstApplication = 0xe0;
constexpr int comment = 0xfe;
constexpr int fill = 0xff;
} // namespace marker

/// Decoders pass over stray bytes between segments, so this does too.
QByteArray strippedJpeg(QByteArrayView jpeg) {
    QByteArray kept;
    kept.reserve(jpeg.size());
    qsizetype copied = 0;
    for (qsizetype at = 0; (at = jpeg.indexOf('\xff', at)) >= 0;) {
        const qsizetype code = numberAt<quint8>(jpeg, at + 1);
        if (code == marker::endOfImage) // phones put more pictures and films after it
            return kept.append(jpeg.sliced(copied, at + 2 - copied));
        if (code <= 1 || code == marker::fill || (code >= marker::firstRestart && code <= marker::startOfImage)) {
            ++at;
            continue;
        }
        const QByteArrayView segment = slice(jpeg, at, 2 + numberAt<quint16>(jpeg, at + 2));
        const QByteArrayView body = slice(segment, 4, segment.size());
        const bool isNote = code >= marker::firstApplication && code <= marker::comment;
        const bool saysColours = (code == 0xe0 && body.startsWith("JFIF")) ||
                                 (code == 0xe2 && body.startsWith("ICC_PROFILE")) ||
                                 (code == 0xee && body.startsWith("Adobe"));
        if (isNote && !saysColours) {
            kept.append(jpeg.sliced(copied, at - copied));
            copied = at + segment.size();
            if (const int turned = body.startsWith("Exif") ? orientationIn(slice(body, 6, body.size())) : 0; turned > 1)
                kept += exifSegment(turned);
        }
        at += segment.size();
    }
    return kept.append(jpeg.sliced(copied));
}

QByteArray strippedPng(QByteArrayView png) {
    static const QList<QByteArray> wanted{"IHDR", "PLTE", "IDAT", "IEND", "tRNS",
                                          "gAMA", "cHRM", "sRGB", "iCCP", "sBIT"};
    QByteArray kept = png.first(8).toByteArray();
    for (qsizetype at = 8; at < png.size();) {
        const QByteArrayView chunk = slice(png, at, 12 + numberAt<quint32>(png, at));
        const QByteArray type = slice(chunk, 4, 4).toByteArray();
        if (wanted.contains(type))
            kept.append(chunk);
        at = type == "IEND" ? png.size() : at + chunk.size();
    }
    return kept;
}

QByteArray strippedWebp(QByteArrayView webp) {
    static const QList<QByteArray> wanted{"VP8 ", "VP8L", "VP8X", "ALPH", "ICCP", "ANIM", "ANMF"};
    constexpr char exifAndXmpFlags = 0x0c;
    QByteArray kept = webp.first(12).toByteArray();
    for (qsizetype at = 12; at < webp.size();) {
        const qsizetype length = numberAt<quint32>(webp, at + 4, false);
        QByteArray chunk = slice(webp, at, 8 + length + length % 2).toByteArray();
        if (chunk.startsWith("VP8X") && chunk.size() > 8)
            chunk[8] = static_cast<char>(chunk[8] & ~exifAndXmpFlags);
        if (wanted.contains(chunk.left(4)))
            kept += chunk;
        at += chunk.size();
    }
    qToLittleEndian(static_cast<quint32>(kept.size() - 8), kept.data() + 4);
    return kept;
}

} // namespace

QByteArray withoutCameraNotes(const QByteArray& image) {
    if (image.startsWith("\xff\xd8"))
        return strippedJpeg(image);
    if (image.startsWith("\x89PNG\r\n\x1a\n"))
        return strippedPng(image);
    return image.startsWith("RIFF") && image.mid(8, 4) == "WEBP" ? strippedWebp(image) : image;
}

} // namespace adjutant
