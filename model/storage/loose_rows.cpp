// The layout is that of https://www.sqlite.org/fileformat2.html, sections 1.6 and 2.1.
#include "model/storage/loose_rows.h"

#include "model/base/limits.h"
#include "model/storage/file_error.h"

#include <QFile>

#include <array>

namespace adjutant {
namespace {

constexpr qint64 pageSize = 4096; // SQLite's default, which our files keep
constexpr char tableLeaf = 0x0d;

/// Reading past the end gives zeros, and is remembered.
class Cursor {
public:
    Cursor(QByteArray bytes, qint64 at) : bytes_(std::move(bytes)), at_(at) {}

    bool overran() const { return overran_; }
    qint64 place() const { return at_; }

    QByteArray take(qint64 count) {
        overran_ = overran_ || count < 0 || at_ < 0 || count > bytes_.size() - at_;
        return overran_ ? QByteArray() : bytes_.mid(std::exchange(at_, at_ + count), count);
    }

    qint64 number(int width, bool isSigned = false) {
        const QByteArray bytes = take(width);
        quint64 value = isSigned && !bytes.isEmpty() && (bytes[0] & 0x80) != 0 ? ~quint64(0) : 0;
        for (const char byte : bytes)
            value = value << 8 | static_cast<quint8>(byte);
        return static_cast<qint64>(value);
    }

    /// Nothing of ours needs the ninth byte that the format allows.
    qint64 varint() {
        qint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                return value;
        }
        overran_ = true;
        return 0;
    }

private:
    QByteArray bytes_;
    qint64 at_;
    bool overran_ = false;
};

/// The last one may be cut short.
QByteArray pageOf(QFile& file, qint64 number) {
    return number >= 1 && file.seek((number - 1) * pageSize) ? file.read(pageSize) : QByteArray();
}

/// A long row goes on in a chain of other pages. Empty if some of it is missing.
QByteArray payloadAt(QFile& file, Cursor& cell, qint64 size) {
    constexpr qint64 mostOnPage = pageSize - 35;
    constexpr qint64 leastOnPage = (pageSize - 12) * 32 / 255 - 23;
    if (size <= mostOnPage)
        return cell.take(size);
    if (size > qMin(2 * limits::fileBytes, file.size()))
        return {};
    const qint64 remainder = leastOnPage + (size - leastOnPage) % (pageSize - 4);
    QByteArray payload = cell.take(remainder <= mostOnPage ? remainder : leastOnPage);
    for (qint64 next = cell.number(4); payload.size() < size;) {
        Cursor page(pageOf(file, next), 0);
        next = page.number(4);
        payload += page.take(qMin(size - payload.size(), pageSize - 4));
        if (page.overran())
            return {};
    }
    return payload;
}

QVariantList columnsInPayload(const QByteArray& payload) {
    constexpr std::array integerWidths{0, 1, 2, 3, 4, 6, 8};
    constexpr int mostColumns = 8;
    Cursor header(payload, 0);
    const qint64 headerSize = header.varint();
    Cursor body(payload, headerSize);
    QVariantList columns;
    while (header.place() < headerSize) {
        const qint64 type = header.varint();
        if (type == 0)
            columns << QVariant();
        else if (type < std::ssize(integerWidths))
            columns << body.number(integerWidths.at(type), true);
        else if (type == 8 || type == 9)
            columns << type - 8;
        else if (const QByteArray bytes = body.take((type - 12) / 2); type % 2 == 0)
            columns << bytes;
        else
            columns << QString::fromUtf8(bytes);
        if (header.overran() || body.overran() || columns.size() > mostColumns)
            return {};
    }
    return columns;
}

} // namespace

void forEachLooseRow(const QString& path, const std::function<void(qint64, const QVariantList&)>& found) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(Fault::Other, path, Text::verbatim(file.errorString()));
    for (qint64 number = 2; (number - 1) * pageSize < file.size(); ++number) {
        const QByteArray page = pageOf(file, number);
        if (!page.startsWith(tableLeaf))
            continue;
        Cursor places(page, 8);
        for (qint64 left = Cursor(page, 3).number(2); left > 0 && !places.overran(); --left) {
            Cursor cell(page, places.number(2));
            const qint64 size = cell.varint();
            const qint64 rowid = cell.varint();
            if (const QVariantList columns = columnsInPayload(payloadAt(file, cell, size)); !columns.isEmpty())
                found(rowid, columns);
        }
    }
}

} // namespace adjutant
